find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql HttpServer LinguistTools)
find_package(Boost 1.81 REQUIRED)
find_package(LibArchive 3.6 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(Qt6Keychain 0.13 REQUIRED)
find_package(simdjson 3 REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(tl-expected REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Hiredis REQUIRED IMPORTED_TARGET hiredis)
pkg_check_modules(RdKafka REQUIRED IMPORTED_TARGET rdkafka>=2)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET libxxhash>=0.8)

# The engine makes and frees millions of small blocks across threads, which the C library's allocator is slow at.
# A sanitizer brings its own.
add_library(fenhao_allocator INTERFACE)
if(NOT FENHAO_SANITIZERS)
    find_package(mimalloc 2 REQUIRED)
    target_link_libraries(fenhao_allocator INTERFACE mimalloc)
endif()

if(FENHAO_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport Svg)
    find_package(QCustomPlotQt6 REQUIRED)
endif()

if(FENHAO_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    find_package(rapidcheck REQUIRED)
    pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
endif()
