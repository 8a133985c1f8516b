fenhao_group(lookups
    USES net store
    SOURCES
    alipaysource.cpp alipaysource.h
    channelevent.cpp channelevent.h
    httpsource.cpp httpsource.h
    lookupservice.cpp lookupservice.h
    question.h
    ratelimiter.cpp ratelimiter.h
    source.cpp source.h
    sourcequeue.cpp sourcequeue.h
    sqlsource.cpp sqlsource.h
    wechatsource.cpp wechatsource.h
)
