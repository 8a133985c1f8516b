# The target `installer` gathers what is to be installed in one folder, and packs that.
install(DIRECTORY "${FENHAO_WINDOWS_LIBRARIES}/bin/" DESTINATION . FILES_MATCHING PATTERN *.dll
    REGEX "Qt6Test|xlsxwriter|rdkafka[+]" EXCLUDE)
foreach(plugin platforms/qwindows sqldrivers/qsqlite sqldrivers/qsqlmysql sqldrivers/qsqlpsql tls/qopensslbackend)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES "${FENHAO_WINDOWS_LIBRARIES}/plugins/${plugin}.dll" DESTINATION plugins/${kind})
endforeach()
install(DIRECTORY "${FENHAO_WINDOWS_LIBRARIES}/translations" "${FENHAO_WINDOWS_LIBRARIES}/licences" DESTINATION .
    REGEX "rapidcheck|xlsxwriter" EXCLUDE)
install(FILES windows/qt.conf DESTINATION .)
install(FILES debian/copyright DESTINATION licences RENAME fenhao.txt)

find_program(MAKENSIS makensis REQUIRED)
set(staged "${CMAKE_CURRENT_BINARY_DIR}/staged")
cmake_path(SET setup NORMALIZE "${PROJECT_BINARY_DIR}/../fenhao-${PROJECT_VERSION}-setup.exe")
add_custom_target(installer
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${staged}"
    COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --prefix "${staged}" --strip
    COMMAND "${CMAKE_COMMAND}" "-DSTAGED=${staged}" "-DOUTPUT=${staged}.nsh" -P "${CMAKE_CURRENT_LIST_DIR}/ListRemovals.cmake"
    COMMAND "${MAKENSIS}" -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=${PROJECT_VERSION}" "-DSTAGED=${staged}"
        "-DREMOVALS=${staged}.nsh" "-DICON=${FENHAO_ICON}" "-DSETUP=${setup}" "${CMAKE_CURRENT_LIST_DIR}/fenhao.nsi"
    COMMAND "${CMAKE_COMMAND}" -E echo "Made ${setup}"
    DEPENDS fenhao fenhao-cli
    VERBATIM
)
