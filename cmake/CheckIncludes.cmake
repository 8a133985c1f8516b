# Fails if one of SOURCES includes a header of the project's from outside FOLDERS, or from a later one of ORDERED than
# its own. fenhao_check_includes() runs it.
cmake_minimum_required(VERSION 3.25)

foreach(source IN LISTS SOURCES)
    set(allowed ${FOLDERS})
    foreach(folder IN LISTS ORDERED)
        list(APPEND allowed ${folder})
        if(source MATCHES "/${folder}/[^/]+$")
            break()
        endif()
    endforeach()

    file(STRINGS "${source}" lines REGEX "^ *# *include *[\"<](core/|ui/|app/|tests/|\\.\\./)")
    foreach(line IN LISTS lines)
        string(REGEX MATCH "[\"<](([^/]+/[^/]+)[^\">]*)" found "${line}")
        if(NOT CMAKE_MATCH_2 IN_LIST allowed)
            list(JOIN allowed ", " names)
            message(SEND_ERROR "${source} includes ${CMAKE_MATCH_1}, but may include only from ${names}.")
        endif()
    endforeach()
endforeach()
