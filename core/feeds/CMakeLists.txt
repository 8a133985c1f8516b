fenhao_group(feeds
    USES net store
    PRIVATE PkgConfig::RdKafka PkgConfig::XxHash
    SOURCES
    bookmark.cpp bookmark.h
    eventstream.cpp eventstream.h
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
