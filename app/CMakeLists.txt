add_library(fenhao_commands STATIC
    cli/casecommands.cpp cli/casecommands.h
    cli/command.cpp cli/command.h
    cli/commandline.cpp cli/commandline.h
    cli/commands.cpp cli/commands.h
    cli/connectioncommands.cpp cli/connectioncommands.h
    cli/console.cpp cli/console.h
    cli/daycommands.cpp cli/daycommands.h
    cli/filecommands.cpp cli/filecommands.h
    cli/fundcommands.cpp cli/fundcommands.h
    cli/fundjson.cpp cli/fundjson.h
    cli/jsonoutput.cpp cli/jsonoutput.h
    cli/metrics.cpp cli/metrics.h
    cli/monthcommands.cpp cli/monthcommands.h
    cli/operatorcommands.cpp cli/operatorcommands.h
    cli/reportcommands.cpp cli/reportcommands.h
    cli/runner.cpp cli/runner.h
    cli/servecommand.cpp cli/servecommand.h
    cli/suggestcommand.cpp cli/suggestcommand.h
    cli/textoutput.cpp cli/textoutput.h
    cli/withdrawalcommands.cpp cli/withdrawalcommands.h
)
target_link_libraries(fenhao_commands PUBLIC fenhao_client fenhao_server)
fenhao_precompile(fenhao_commands <QCommandLineParser>)
fenhao_compile_in_groups(fenhao_commands)

add_executable(fenhao-cli climain.cpp)
target_link_libraries(fenhao-cli PRIVATE fenhao_commands fenhao_translations)
target_compile_definitions(fenhao-cli PRIVATE FENHAO_VERSION="${PROJECT_VERSION}")

if(FENHAO_WINDOW)
    add_executable(fenhao WIN32 main.cpp headlessdemo.cpp headlessdemo.h)
    target_link_libraries(fenhao PRIVATE fenhao_commands fenhao_demo fenhao_translations fenhao_ui)
    target_compile_definitions(fenhao PRIVATE FENHAO_VERSION="${PROJECT_VERSION}")
endif()
