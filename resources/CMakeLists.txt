# The icons are drawn here, at a size that the usual ones divide, so that the window needs no SVG library.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
set(icons
    add audit cases chevron days demo feeds fenhao funds incident incidents information open overview pending quarantine
    rechecks remove reports results search server settings tick today trends warning
)
foreach(icon IN LISTS icons)
    set(source "${CMAKE_CURRENT_SOURCE_DIR}/icons/${icon}.svg")
    set(drawing "${CMAKE_CURRENT_BINARY_DIR}/${icon}.png")
    add_custom_command(OUTPUT "${drawing}"
        COMMAND "${RSVG_CONVERT}" --width 144 --height 144 --output "${drawing}" "${source}"
        DEPENDS "${source}"
        VERBATIM
    )
    list(APPEND drawings "${drawing}")
endforeach()

add_library(fenhao_resources OBJECT)
target_link_libraries(fenhao_resources PRIVATE Qt6::Core)
qt_add_resources(fenhao_resources icons PREFIX /icons BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${drawings})
qt_add_resources(fenhao_resources style PREFIX / FILES style.qss)
