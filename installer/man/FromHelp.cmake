# Writes the man page of PROGRAM to OUTPUT: the template, with each command's help in it.

execute_process(COMMAND "${PROGRAM}" --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")
if(NOT names)
    message(FATAL_ERROR "${PROGRAM} --help lists no commands")
endif()

set(commands "")
foreach(name IN LISTS names)
    string(STRIP "${name}" name)
    execute_process(COMMAND "${PROGRAM}" ${name} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" help "${help}")
    string(REGEX REPLACE "^Usage: ([^\n]*)" ".SS ${name}\n.na\n.nh\n\\1\n.ad" help "${help}")
    # A term is indented, and two or more spaces set its meaning off.
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)?)[ \n]  *([^\n]*)" "\n.TP\n.B \\1\n\\3" help "${help}")
    string(REPLACE "\n\n.TP" "\n.TP" help "${help}")
    string(REPLACE "\n\n" "\n.PP\n" help "${help}")
    string(APPEND commands "${help}")
endforeach()
string(STRIP "${commands}" commands)

configure_file("${CMAKE_CURRENT_LIST_DIR}/fenhao-cli.1.in" "${OUTPUT}" @ONLY)
file(TOUCH "${OUTPUT}")
