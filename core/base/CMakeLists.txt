fenhao_group(base
    PUBLIC fenhao_allocator fenhao_options nlohmann_json::nlohmann_json Qt6::Core tl::expected
    PRIVATE OpenSSL::Crypto
    SOURCES
    assertion.cpp assertion.h
    audience.cpp audience.h
    clock.h
    cores.cpp cores.h
    datetime.h
    filedigest.cpp filedigest.h
    instant.h
    job.cpp job.h
    json.cpp json.h
    language.cpp language.h
    logging.cpp logging.h
    names.h
    outputfile.cpp outputfile.h
    perthread.h
    progress.h
    randomhex.h
    repeater.cpp repeater.h
    result.cpp result.h
    scratchfolder.cpp scratchfolder.h
    sha256.cpp sha256.h
    text.h
    timetext.cpp timetext.h
    wholepath.h
    zone.cpp zone.h
    zonenames.cpp zonenames.h
    platform/allocator.cpp platform/allocator.h
    platform/hugepages.cpp platform/hugepages.h
    platform/lanes.h
    platform/prefetch.h
)
fenhao_system_sources(fenhao_base
    platform/fileaccess platform/files platform/hostinpath platform/process platform/terminal)
if(WIN32)
    target_sources(fenhao_base PRIVATE platform/accesslist_win.cpp platform/accesslist.h platform/windowsapi.h)
else()
    target_sources(fenhao_base PRIVATE platform/keptlocks.cpp platform/keptlocks.h)
endif()
