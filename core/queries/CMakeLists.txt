fenhao_group(queries
    USES closing
    SOURCES
    channelproof.cpp channelproof.h
    dayrecords.cpp dayrecords.h
    differencetrend.cpp differencetrend.h
    dossier.cpp dossier.h
    notifications.cpp notifications.h
    plainrecount.cpp plainrecount.h
    recordverifier.cpp recordverifier.h
    search.cpp search.h
    status.cpp status.h
    summary.cpp summary.h
    trailverifier.cpp trailverifier.h
    trends.cpp trends.h
    ttladvice.cpp ttladvice.h
    verification.cpp verification.h
)
