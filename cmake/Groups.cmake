# Adds a step before the target's compilation that refuses an include from outside `folders`. All of the source has one
# include root, so the compiler alone would let any include through. With ORDERED, the target's own subfolders are
# listed too, and each may include only those before it.
function(fenhao_check_includes target folders)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "ORDERED")
    get_target_property(sources ${target} SOURCES)
    list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
    set(script "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake")
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${target}.includes")
    add_custom_command(OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${sources}" "-DFOLDERS=${folders}" "-DORDERED=${arg_ORDERED}" -P "${script}"
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        DEPENDS ${sources} "${script}"
        COMMENT "Checking the includes of ${target}"
        VERBATIM
    )
    # As a step of the target's own, it would make the target wait until the libraries that it uses are built.
    add_custom_target(${target}_includes DEPENDS "${stamp}")
    add_dependencies(${target} ${target}_includes)
endfunction()

# Links the target to these groups of core, and sets `result` to the folders that it may therefore include.
function(fenhao_use_groups target result)
    set(folders)
    foreach(group IN LISTS ARGN)
        target_link_libraries(${target} PUBLIC fenhao_${group})
        get_target_property(reached fenhao_${group} FENHAO_FOLDERS)
        list(APPEND folders ${reached})
    endforeach()
    list(REMOVE_DUPLICATES folders)
    set(${result} ${folders} PARENT_SCOPE)
endfunction()

# Makes the library fenhao_NAME of the folder core/NAME. It can include the groups that it USES, and those that they
# use. They have to be defined already, so there can be no circle. MOC is for a group that has a Q_OBJECT. SPLIT
# compiles it in two halves, however few its sources.
function(fenhao_group name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC;SPLIT" "" "USES;PUBLIC;PRIVATE;SOURCES")
    set(target fenhao_${name})
    add_library(${target} STATIC ${arg_SOURCES})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    fenhao_use_groups(${target} folders ${arg_USES})
    list(APPEND folders core/${name})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC} FENHAO_FOLDERS "${folders}")
    if(name STREQUAL "base")
        fenhao_precompile(${target})
    else()
        target_precompile_headers(${target} REUSE_FROM fenhao_base)
    endif()
    if(arg_SPLIT)
        fenhao_compile_in_groups(${target} SPLIT)
    else()
        fenhao_compile_in_groups(${target})
    endif()
    fenhao_check_includes(${target} "${folders}")
endfunction()
