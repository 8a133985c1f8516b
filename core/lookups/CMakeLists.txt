fenhao_group(lookups
    USES channels store
    SOURCES
    alipaysource.cpp alipaysource.h
    channelreply.cpp channelreply.h
    httpsource.cpp httpsource.h
    lookupservice.cpp lookupservice.h
    question.h
    ratelimiter.cpp ratelimiter.h
    source.cpp source.h
    sourcequeue.cpp sourcequeue.h
    sqlsource.cpp sqlsource.h
    wechatsource.cpp wechatsource.h
)
