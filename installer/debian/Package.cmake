set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME fenhao)
set(CPACK_PACKAGE_CONTACT "The Fenhao project <fenhao@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop workbench for payment reconciliation")
set(CPACK_PACKAGE_DESCRIPTION [[
Fenhao matches a merchant's orders with its payment channels' records as they
arrive, rechecks what stays unmatched, and compares each day with the channel's
bill. This package has the window and the command line, in English and Chinese.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    ca-certificates fonts-dejavu-core fonts-noto-cjk fonts-roboto-unhinted fonts-wqy-microhei libqt6sql6-mysql
    libqt6sql6-psql libqt6sql6-sqlite qt6-qpa-plugins qt6-translations-l10n tzdata
)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnome-keyring | kwalletmanager, qt6-wayland, redis-server")

include(CPack)
