cmake_minimum_required(VERSION 3.25)
project(Fenhao VERSION 0.1.0 DESCRIPTION "A desktop workbench for payment reconciliation" LANGUAGES CXX)

option(FENHAO_WINDOW "Build the window, and not only core and the command line" ON)
option(FENHAO_TESTS "Build the tests" OFF)
option(FENHAO_WERROR "Treat warnings as errors" OFF)
set(FENHAO_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

include(cmake/Options.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(translations)
add_subdirectory(core)
if(FENHAO_WINDOW)
    add_subdirectory(resources)
    add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(installer)

if(FENHAO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
