fenhao_group(model
    USES base
    PRIVATE PkgConfig::XxHash
    SOURCES
    currency.cpp currency.h
    event.h
    eventcodec.cpp eventcodec.h
    keyhash.cpp keyhash.h
    money.cpp money.h
    pieces.cpp pieces.h
    plainmatch.cpp plainmatch.h
    reason.h
    sideview.cpp sideview.h
    usualdecimal.h
    verdict.cpp verdict.h
    vocabulary.h
)
