fenhao_group(feeds
    USES channels store
    PRIVATE PkgConfig::XxHash
    SOURCES
    bookmark.cpp bookmark.h
    callbackfeed.cpp callbackfeed.h
    eventstreamlink.cpp
    feed.cpp feed.h
    filefeed.cpp filefeed.h
    httpfilelink.cpp
    intake.cpp intake.h
    kafkalink.cpp
    lines.cpp lines.h
    link.cpp link.h
    links.h
    pagesize.h
    parsedrecords.cpp parsedrecords.h
    redisstreamlink.cpp
    registryframe.cpp registryframe.h
    remotefeed.cpp remotefeed.h
    rotation.cpp rotation.h
    sqltablelink.cpp
    tail.cpp tail.h
    trial.cpp trial.h
    webhooklink.cpp
)
