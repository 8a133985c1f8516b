add_library(fenhao_test_support STATIC
    support/bills.h support/bills.cpp
    support/busyday.h support/busyday.cpp
    support/c11threads.cpp
    support/childusage.h
    support/cli.h support/cli.cpp
    support/closedday.h support/closedday.cpp
    support/faultydisk.h support/faultydisk.cpp
    support/feeders.h support/feeders.cpp
    support/fundbench.h support/fundbench.cpp
    support/fundfiles.h support/fundfiles.cpp
    support/fundworld.h support/fundworld.cpp
    support/httpstub.h support/httpstub.cpp
    support/inventedshop.h support/inventedshop.cpp
    support/lines.h support/lines.cpp
    support/liveworkspace.h support/liveworkspace.cpp
    support/naivecheck.h support/naivecheck.cpp
    support/naivematcher.h support/naivematcher.cpp
    support/printouts.h support/printouts.cpp
    support/readback.h support/readback.cpp
    support/relay.h support/relay.cpp
    support/serverprocess.h support/serverprocess.cpp
    support/servers.h support/servers.cpp
    support/steppedcasedesk.h support/steppedcasedesk.cpp
    support/steppedworkspace.h support/steppedworkspace.cpp
    support/wechatstandin.h support/wechatstandin.cpp
    support/wired.h support/wired.cpp
)
fenhao_compile_in_groups(fenhao_test_support)
fenhao_system_sources(fenhao_test_support support/programs)
target_link_libraries(fenhao_test_support PUBLIC fenhao_client fenhao_host fenhao_server Qt6::Test
    PRIVATE LibArchive::LibArchive OpenSSL::Crypto PkgConfig::RdKafka SQLite::SQLite3)
# Tests write a great deal of literal text.
target_compile_options(fenhao_test_support PUBLIC -UQT_NO_CAST_FROM_ASCII)
target_compile_definitions(fenhao_test_support PUBLIC FENHAO_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
fenhao_precompile(fenhao_test_support <QProcess> <QSignalSpy> <QTest>)

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    # Its QTRY macros narrow a duration to an int. Only a source's own options come after the project's.
    file(GLOB_RECURSE waiting_sources tst_*.cpp bench_*.cpp)
    set_source_files_properties(${waiting_sources} PROPERTIES COMPILE_OPTIONS -Wno-conversion)
endif()

function(fenhao_test_program source)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
    get_filename_component(name "${source}" NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE fenhao_test_support ${arg_LIBRARIES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

function(fenhao_benchmark name precompiled)
    fenhao_test_program(benchmarks/${name}.cpp ${ARGN})
    target_precompile_headers(${name} REUSE_FROM ${precompiled})
endfunction()

# The tests run under `launcher`, where one is set. While `precompiled` is not, the next test takes that place.
function(fenhao_test source)
    fenhao_test_program(${ARGV})
    get_filename_component(name "${source}" NAME_WE)
    target_compile_options(${name} PRIVATE -O0) # optimising a test takes longer than it saves
    if(precompiled)
        target_precompile_headers(${name} REUSE_FROM ${precompiled})
    else()
        fenhao_precompile(${name} <QProcess> <QSignalSpy> <QTest> ${window_headers})
        set(precompiled ${name} PARENT_SCOPE)
    endif()
    fenhao_run_test(${name} ${name})
endfunction()

# Further arguments are added to the environment.
function(fenhao_run_test name program)
    get_directory_property(earlier TESTS)
    list(LENGTH earlier count)
    math(EXPR display "100 + 3 * ${count}")
    string(REPLACE @DISPLAY@ ${display} command "${launcher}")
    add_test(NAME ${name} COMMAND ${command} $<TARGET_FILE:${program}>)
    set(environment TZ=Asia/Shanghai LC_ALL=C.UTF-8 LANGUAGE=en QT_QPA_PLATFORM=${platform} QTEST_FUNCTION_TIMEOUT=800000
        "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data" ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" RESOURCE_LOCK "${desktop}")
endfunction()

if(WIN32)
    set(launcher "${CMAKE_COMMAND}" -E env "WINEPATH=Z:${FENHAO_WINDOWS_LIBRARIES}/bin" "${PROJECT_SOURCE_DIR}/.ci/wine" --test)
endif()
fenhao_test(core/api/tst_wire.cpp)
fenhao_test(core/model/tst_money.cpp)
fenhao_test(core/model/tst_verdict.cpp)
fenhao_test(core/formats/tst_binlog.cpp)
fenhao_test(core/config/tst_config.cpp)
fenhao_test(core/formats/tst_editions.cpp)
fenhao_test(core/formats/tst_eventreader.cpp)
fenhao_test(core/files/tst_bills.cpp)
fenhao_test(core/files/tst_everyfen.cpp)
fenhao_test(core/files/tst_providers.cpp)
fenhao_test(core/files/tst_tables.cpp LIBRARIES PkgConfig::XlsxWriter)
fenhao_test(core/files/tst_workbooks.cpp)
fenhao_test(core/store/tst_blocks.cpp)
fenhao_test(core/store/tst_formats.cpp)
fenhao_test(core/store/tst_fusefilter.cpp)
fenhao_test(core/sorting/tst_keysorter.cpp)
fenhao_test(core/store/tst_storagefaults.cpp)
fenhao_test(core/store/tst_workspace.cpp)
fenhao_test(core/matching/tst_matcher.cpp)
fenhao_test(core/feeds/tst_feedinput.cpp LIBRARIES PkgConfig::RdKafka)
fenhao_test(core/feeds/tst_filefeed.cpp)
fenhao_test(core/feeds/tst_remotefeeds.cpp)
fenhao_test(core/feeds/tst_resuming.cpp)
fenhao_test(core/channels/tst_callbacks.cpp)
fenhao_test(core/lookups/tst_lookups.cpp)
fenhao_test(core/lookups/tst_sources.cpp)
fenhao_test(core/cases/tst_cases.cpp)
fenhao_test(core/cases/tst_decisions.cpp)
fenhao_test(core/cases/tst_findings.cpp)
fenhao_test(core/cases/tst_largedecisions.cpp)
fenhao_test(core/access/tst_operators.cpp)
fenhao_test(core/closing/tst_approvals.cpp)
fenhao_test(core/closing/tst_bulkcomparison.cpp)
fenhao_test(core/closing/tst_days.cpp)
fenhao_test(core/imports/tst_imports.cpp)
fenhao_test(core/imports/tst_withdrawals.cpp)
fenhao_test(core/funds/tst_funds.cpp)
fenhao_test(core/funds/tst_payouts.cpp)
fenhao_test(core/funds/tst_statements.cpp)
fenhao_test(core/alerts/tst_alerts.cpp)
fenhao_test(core/queries/tst_answers.cpp)
fenhao_test(core/queries/tst_lists.cpp)
fenhao_test(core/suggestion/tst_suggestion.cpp)
add_dependencies(tst_suggestion fenhao-cli)
fenhao_test(core/engine/tst_backlog.cpp)
fenhao_test(core/engine/tst_eventtime.cpp)
fenhao_test(core/engine/tst_properties.cpp LIBRARIES rapidcheck)
fenhao_test(core/engine/tst_records.cpp)
fenhao_test(core/engine/tst_redistier.cpp)
fenhao_test(core/engine/tst_rulechanges.cpp)
fenhao_test(core/engine/tst_simulation.cpp)
fenhao_test(core/reports/tst_decisionsheets.cpp)
fenhao_test(core/reports/tst_exceptions.cpp)
fenhao_test(core/reports/tst_statement.cpp)
fenhao_test(core/reports/tst_weeks.cpp)
fenhao_test(core/demo/tst_demo.cpp LIBRARIES fenhao_demo)
# A PDF needs fonts, but no display.
set(platform offscreen)
fenhao_test(core/print/tst_writers.cpp)
fenhao_test(core/reports/tst_reports.cpp LIBRARIES fenhao_translations)
fenhao_test(core/queries/tst_verifiedpart.cpp)
fenhao_test(core/engine/tst_flood.cpp)
fenhao_test(core/evidence/tst_evidence.cpp)
fenhao_test(core/evidence/tst_privacy.cpp)
fenhao_test(core/evidence/tst_retirement.cpp)
fenhao_test(core/funds/tst_monthend.cpp)
add_dependencies(tst_monthend fenhao-cli)
fenhao_test(core/routine/tst_routine.cpp)
fenhao_test(core/server/tst_rights.cpp)
fenhao_test(core/server/tst_server.cpp)
fenhao_test(core/host/tst_contract.cpp LIBRARIES fenhao_translations)

foreach(name tst_commandline tst_fraud tst_inputs tst_kills tst_locks tst_log tst_migration tst_mistakes tst_oversized
        tst_refusals tst_serve)
    fenhao_test(app/${name}.cpp LIBRARIES SQLite::SQLite3)
    add_dependencies(${name} fenhao-cli)
endforeach()

if(WIN32)
    set_tests_properties(tst_log PROPERTIES RUN_SERIAL ON) # There, every program writes to the same log.
endif()

# Every preset compiles the fuzzer, and only the `fuzz` preset can link it.
add_library(fenhao_parsers STATIC fuzz/parsers.h fuzz/parsers.cpp)
add_library(fenhao_fuzzer OBJECT fuzz/fuzzer.cpp)
target_link_libraries(fenhao_parsers PUBLIC fenhao_test_support PRIVATE PkgConfig::XxHash)
target_link_libraries(fenhao_fuzzer PUBLIC fenhao_parsers)
fenhao_test(fuzz/tst_parsers.cpp LIBRARIES fenhao_parsers)
if(FENHAO_SANITIZERS MATCHES fuzzer)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fenhao_fuzzer -fsanitize=fuzzer)
endif()

if(NOT FENHAO_SANITIZERS AND NOT WIN32)
    fenhao_benchmark(bench_bills fenhao_test_support)
    fenhao_benchmark(bench_catchup fenhao_test_support)
    add_dependencies(bench_catchup fenhao-cli)
    fenhao_benchmark(bench_exports fenhao_test_support)
    add_dependencies(bench_exports fenhao-cli)
    fenhao_benchmark(bench_morning fenhao_test_support)
    add_dependencies(bench_morning fenhao-cli)
    fenhao_benchmark(bench_rechecks fenhao_test_support)
    fenhao_benchmark(bench_year fenhao_test_support)
    add_dependencies(bench_year fenhao-cli)
endif()

if(FENHAO_WINDOW)
    # On a display of their own, so that they neither need nor disturb the developer's.
    find_program(XVFB_RUN xvfb-run)
    if(WIN32)
        set(desktop wine) # Wine has one desktop, on which two windows would take the focus from each other.
    elseif(XVFB_RUN)
        # Two at once could pick the same free number, so each test starts to look at a number of its own.
        set(launcher "${XVFB_RUN}" --server-num=@DISPLAY@ --auto-servernum "--server-args=-screen 0 1366x768x24 -nolisten tcp")
        set(platform xcb)
    endif()
    add_library(fenhao_test_user STATIC support/proofreader.h support/proofreader.cpp support/user.h support/user.cpp)
    target_link_libraries(fenhao_test_user PUBLIC fenhao_test_support fenhao_demo fenhao_ui)
    set(window_headers <QApplication> <QTableView>)
    fenhao_precompile(fenhao_test_user <QProcess> <QSignalSpy> <QTest> ${window_headers})
    unset(precompiled)
    set(window fenhao_test_user fenhao_ui fenhao_translations)
    fenhao_test(ui/tst_listview.cpp LIBRARIES ${window})
    fenhao_test(ui/tst_team.cpp LIBRARIES ${window})
    fenhao_test(ui/tst_twosystems.cpp LIBRARIES ${window})
    add_dependencies(tst_twosystems fenhao-cli)
    target_compile_definitions(tst_twosystems PRIVATE
        FENHAO_LINUX_CLI="$<IF:$<BOOL:${WIN32}>,${PROJECT_SOURCE_DIR}/build/test/bin/fenhao-cli,$<TARGET_FILE:fenhao-cli>>")
    fenhao_test(ui/tst_walk.cpp LIBRARIES ${window})
    # Each runs twice: on a session in the same process, and on one behind TLS.
    foreach(name tst_auditor tst_connections tst_desk tst_firstday tst_floods tst_fundspage tst_listwork tst_window)
        fenhao_test(ui/${name}.cpp LIBRARIES ${window})
        fenhao_run_test(${name}_wired ${name} FENHAO_SEAM=wire)
    endforeach()
    add_executable(tst_seam ui/tst_seam.cpp)
    target_link_libraries(tst_seam PRIVATE fenhao_ui Qt6::Test)
    target_compile_options(tst_seam PRIVATE -O0)
    set_target_properties(tst_seam PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    fenhao_run_test(tst_seam tst_seam)
endif()

if(FENHAO_WINDOW AND NOT WIN32)
    fenhao_benchmark(bench_desk fenhao_test_user LIBRARIES ${window})
    fenhao_benchmark(bench_server fenhao_test_user LIBRARIES ${window})
    add_dependencies(bench_server fenhao-cli)
    fenhao_benchmark(bench_window fenhao_test_user LIBRARIES ${window})
    add_dependencies(bench_window fenhao-cli)
endif()
