fenhao_group(net
    USES formats
    PUBLIC PkgConfig::RdKafka Qt6::Network Qt6::Sql
    PRIVATE Boost::headers CURL::libcurl MySql::Client OpenSSL::Crypto PkgConfig::Hiredis qt6keychain ZLIB::ZLIB
    SOURCES
    backoff.h
    bodycoding.cpp bodycoding.h
    certificate.cpp certificate.h
    eventstream.cpp eventstream.h
    httpclient.cpp httpclient.h
    httpdownload.cpp httpdownload.h
    httpserver.cpp httpserver.h
    httptransfer.cpp httptransfer.h
    kafkaclient.cpp kafkaclient.h
    mysqllibrary.cpp mysqllibrary.h
    redisclient.cpp redisclient.h
    rsakey.cpp rsakey.h
    secrets.cpp secrets.h
    sftpclient.cpp sftpclient.h
    sqlclient.cpp sqlclient.h
    tls.cpp tls.h
)
# This keeps the macros of MySQL's header from the other sources.
set_source_files_properties(mysqllibrary.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
