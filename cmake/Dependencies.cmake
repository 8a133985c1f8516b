find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Sql LinguistTools)
if(POLICY CMP0167 AND NOT WIN32)
    cmake_policy(SET CMP0167 NEW) # Boost's own package is used. The build for Windows has only its headers.
endif()
find_package(Boost 1.81 REQUIRED)
find_package(CURL 7.85 REQUIRED)
find_package(LibArchive 3.6 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(Qt6Keychain 0.13 REQUIRED)
find_package(simdjson REQUIRED) # It takes no other minor version than the one that is asked for.
find_package(SQLite3 3.38 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_check_modules(RdKafka REQUIRED IMPORTED_TARGET rdkafka>=2)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(FreeXl REQUIRED IMPORTED_TARGET freexl)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash>=0.8)

# This has to be the library that Qt's MySQL driver uses, so it is looked for as Qt's own build does.
find_path(MYSQL_INCLUDE_DIR mysql.h PATH_SUFFIXES mysql mariadb REQUIRED)
find_library(MYSQL_LIBRARY NAMES mysqlclient libmariadb mariadb REQUIRED)
add_library(MySql::Client UNKNOWN IMPORTED)
set_target_properties(MySql::Client PROPERTIES
    IMPORTED_LOCATION "${MYSQL_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${MYSQL_INCLUDE_DIR}")

# The engine makes and frees millions of small blocks across threads, which the C library's allocator is slow at.
# A sanitizer brings its own, and on Windows each DLL would go on freeing with the system's.
add_library(fenhao_allocator INTERFACE)
if(NOT FENHAO_SANITIZERS AND NOT WIN32)
    find_package(mimalloc REQUIRED)
    target_link_libraries(fenhao_allocator INTERFACE mimalloc)
    target_compile_definitions(fenhao_allocator INTERFACE FENHAO_MIMALLOC)
endif()

if(FENHAO_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)
    find_package(QCustomPlotQt6 REQUIRED)
endif()

if(FENHAO_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    find_package(rapidcheck REQUIRED)
    pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
endif()
