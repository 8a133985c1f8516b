# Gives every program, the tests too, the icon, the version and the manifest.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(logo "${PROJECT_SOURCE_DIR}/resources/icons/fenhao.svg")
set(FENHAO_ICON "${PROJECT_BINARY_DIR}/fenhao.ico")
foreach(size 16 20 24 32 48 64 256)
    list(APPEND draw_logos COMMAND "${RSVG_CONVERT}" --width ${size} --height ${size} --output logo${size}.png "${logo}")
    list(APPEND logos --raw logo${size}.png)
endforeach()
add_custom_command(OUTPUT "${FENHAO_ICON}"
    ${draw_logos}
    COMMAND "${ICOTOOL}" --create --output "${FENHAO_ICON}" ${logos}
    DEPENDS "${logo}"
    VERBATIM
)

configure_file("${CMAKE_CURRENT_LIST_DIR}/fenhao.rc.in" fenhao.rc @ONLY)
add_library(fenhao_windows_resources OBJECT fenhao.rc)
set_target_properties(fenhao_windows_resources PROPERTIES AUTOMOC OFF)
set_source_files_properties("${PROJECT_BINARY_DIR}/fenhao.rc" PROPERTIES
    OBJECT_DEPENDS "${FENHAO_ICON};${CMAKE_CURRENT_LIST_DIR}/fenhao.manifest")
target_link_libraries(fenhao_options INTERFACE fenhao_windows_resources $<TARGET_OBJECTS:fenhao_windows_resources>)
