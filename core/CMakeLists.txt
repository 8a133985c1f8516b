add_library(fenhao_core STATIC)
add_subdirectory(base)
add_subdirectory(model)
add_subdirectory(config)
add_subdirectory(api)
add_subdirectory(wording)
add_subdirectory(print)
add_subdirectory(formats)
add_subdirectory(files)
add_subdirectory(net)
add_subdirectory(sorting)
add_subdirectory(store)
add_subdirectory(matching)
add_subdirectory(feeds)
add_subdirectory(lookups)
add_subdirectory(access)
add_subdirectory(cases)
add_subdirectory(imports)
add_subdirectory(closing)
add_subdirectory(alerts)
add_subdirectory(engine)
add_subdirectory(queries)
add_subdirectory(reports)
add_subdirectory(evidence)
add_subdirectory(host)

target_link_libraries(fenhao_core
    PUBLIC fenhao_options Qt6::Core Qt6::Gui Qt6::Network nlohmann_json::nlohmann_json tl::expected
    PRIVATE Boost::headers CURL::libcurl ICU::i18n ICU::uc LibArchive::LibArchive OpenSSL::Crypto PkgConfig::Hiredis
        PkgConfig::RdKafka PkgConfig::XxHash PkgConfig::Zstd Qt6::Sql qt6keychain simdjson::simdjson SQLite::SQLite3
        ZLIB::ZLIB
)
if(NOT FENHAO_SANITIZERS)
    target_link_libraries(fenhao_core PRIVATE fenhao_allocator)
    target_compile_definitions(fenhao_core PRIVATE FENHAO_MIMALLOC)
endif()
fenhao_precompile(fenhao_core)
fenhao_compile_in_groups(fenhao_core)

# Apart from core, because Qt HTTP Server is GPL-3 and the command line does not need it.
add_library(fenhao_demo STATIC
    demo/demo.cpp demo/demo.h
    demo/demofault.h
    demo/shop.cpp demo/shop.h
)
target_link_libraries(fenhao_demo PUBLIC fenhao_core PRIVATE Qt6::HttpServer)
fenhao_compile_in_groups(fenhao_demo)
