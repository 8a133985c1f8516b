set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # The moc needs no library, so it need not wait for one.
# The moc of Qt 6.4 cannot parse <concepts> from libstdc++, so it is told that it has seen that header already.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let a second checkout use what the first one compiled. The sloppiness is for precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_INODECACHE=1 "${CCACHE_PROGRAM}")
endif()

# Parsing the libraries' headers is half of the time of a build.
function(fenhao_precompile target)
    target_precompile_headers(${target} PRIVATE
        <QCoreApplication> <QDateTime> <QDir> <QFuture> <QLocale> <QRegularExpression> <QThread> <QTimeZone> <QTimer>
        <QUrl> <nlohmann/json.hpp> <tl/expected.hpp> <algorithm> <chrono> <condition_variable> <deque> <functional>
        <map> <memory> <ranges> <set> <span> <thread> <unordered_map> <unordered_set> <variant> ${ARGN})
endfunction()

# Most of the rest is the same templates again for each source, so a target's sources are compiled together. A large
# target is split by folder or by initial, and not by count, so that a new file leaves the other groups as they were.
function(fenhao_compile_in_groups target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "BY_FOLDER;SPLIT" "" "")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${FENHAO_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(LENGTH sources count)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET source FILENAME name)
        if(arg_BY_FOLDER)
            string(MAKE_C_IDENTIFIER "in_${folder}" group)
        elseif((arg_SPLIT OR count GREATER 24) AND name STRGREATER "j")
            set(group from_j)
        else()
            set(group first)
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Adds each NAME.h with its source for this system. Those stay out of the groups, which keeps the macros of Windows'
# headers from the other sources.
function(fenhao_system_sources target)
    foreach(name IN LISTS ARGN)
        if(WIN32)
            target_sources(${target} PRIVATE ${name}.h ${name}_win.cpp)
        else()
            target_sources(${target} PRIVATE ${name}.h ${name}_unix.cpp)
        endif()
    endforeach()
endfunction()

add_library(fenhao_options INTERFACE)
target_include_directories(fenhao_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(fenhao_options INTERFACE
    _FILE_OFFSET_BITS=64 # Hiredis asks for this, and the groups can share a precompiled header only if all have it.
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_CAST_FROM_ASCII
    QT_NO_CAST_TO_ASCII
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT
)
target_compile_options(fenhao_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual -Wformat=2
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wdouble-promotion -Wzero-as-null-pointer-constant
    $<$<BOOL:${FENHAO_WERROR}>:-Werror>
)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Qt asks for -fPIC, under which GCC would inline no function that another library could replace.
    target_compile_options(fenhao_options INTERFACE -fno-semantic-interposition)
    target_compile_options(fenhao_options INTERFACE -fpch-preprocess) # or ccache would parse those headers after all
    target_compile_options(fenhao_options INTERFACE -Wno-subobject-linkage) # it takes a source in a group for a header
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 sees overlaps in std::string that are not there (bug 105329).
        target_compile_options(fenhao_options INTERFACE -Wno-restrict)
    endif()
    # GCC sees unset values in std::optional and tl::expected that are not there (bug 80635).
    target_compile_options(fenhao_options INTERFACE -Wno-maybe-uninitialized)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
        # GCC clears and copies events with `rep`, which takes longer to start than the C library takes to finish.
        target_compile_options(fenhao_options INTERFACE -mstringop-strategy=libcall)
    endif()
endif()
if(WIN32)
    target_compile_definitions(fenhao_options INTERFACE _WIN32_WINNT=0x0A00 NOGDI NOMINMAX WIN32_LEAN_AND_MEAN)
    target_compile_options(fenhao_options INTERFACE -Wa,-mbig-obj)
    # A thread gets 2 MiB of stack there, and the limits on nesting are chosen for the 8 MiB that it gets on Linux.
    target_link_options(fenhao_options INTERFACE LINKER:--stack,8388608)
endif()
if(FENHAO_SANITIZERS)
    target_compile_definitions(fenhao_options INTERFACE _GLIBCXX_ASSERTIONS)
    target_compile_options(fenhao_options INTERFACE -fsanitize=${FENHAO_SANITIZERS} -fno-sanitize-recover=all)
    target_link_options(fenhao_options INTERFACE -fsanitize=${FENHAO_SANITIZERS})
endif()
