target_sources(fenhao_core PRIVATE
    clock.cpp clock.h
    instant.h
    json.cpp json.h
    language.cpp language.h
    names.h
    outputfile.cpp outputfile.h
    progress.h
    promise.h
    result.h
    scratchfolder.cpp scratchfolder.h
    sha256.cpp sha256.h
    text.h
    timetext.cpp timetext.h
    zone.cpp zone.h
    zonenames.cpp zonenames.h
    platform/allocator.cpp platform/allocator.h
    platform/fileaccess.cpp platform/fileaccess.h
    platform/hugepages.cpp platform/hugepages.h
    platform/lanes.h
    platform/prefetch.h
)
