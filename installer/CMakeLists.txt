include(GNUInstallDirs)
if(WIN32)
    set(CMAKE_INSTALL_BINDIR .)
    set(CMAKE_INSTALL_DOCDIR manual)
else()
    set(CMAKE_INSTALL_DOCDIR "${CMAKE_INSTALL_DATAROOTDIR}/doc/fenhao")
endif()

install(TARGETS fenhao-cli)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/README.zh-CN.md"
    "${PROJECT_SOURCE_DIR}/CHANGELOG.md" TYPE DOC)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC)
if(FENHAO_WINDOW)
    install(TARGETS fenhao)
endif()
if(WIN32)
    include(windows/Package.cmake)
    return()
endif()

function(fenhao_install_manual page)
    get_filename_component(name "${page}" NAME)
    set(packed "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
    add_custom_command(OUTPUT "${packed}" COMMAND gzip -9 --no-name < "${page}" > "${packed}" DEPENDS "${page}" VERBATIM)
    add_custom_target("manual_${name}" ALL DEPENDS "${packed}")
    install(FILES "${packed}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endfunction()

# The commands are taken from the program's own help, so that the page cannot fall behind it.
set(manual "${CMAKE_CURRENT_BINARY_DIR}/fenhao-cli.1")
add_custom_command(OUTPUT "${manual}"
    COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C.UTF-8 LANGUAGE=en "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:fenhao-cli>"
        "-DOUTPUT=${manual}" -P "${CMAKE_CURRENT_SOURCE_DIR}/man/FromHelp.cmake"
    DEPENDS fenhao-cli man/FromHelp.cmake man/fenhao-cli.1.in
    VERBATIM
)
fenhao_install_manual("${manual}")
install(FILES fenhao@.service fenhao-server@.service DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples")
install(FILES debian/copyright TYPE DOC)

if(NOT FENHAO_WINDOW)
    return()
endif()
fenhao_install_manual("${CMAKE_CURRENT_SOURCE_DIR}/man/fenhao.1")
install(FILES desktop/fenhao.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES desktop/fenhao.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/fenhao.svg"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

include(debian/Package.cmake)
