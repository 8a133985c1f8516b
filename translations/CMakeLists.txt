add_library(fenhao_translations OBJECT)
target_link_libraries(fenhao_translations PRIVATE Qt6::Core)
qt_add_translation(compiled fenhao_zh_CN.ts OPTIONS -silent)
qt_add_resources(fenhao_translations translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I . app core ui -ts translations/fenhao_zh_CN.ts
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM
)
