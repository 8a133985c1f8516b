fenhao_group(server
    USES host
    PUBLIC Qt6::Network
    SOURCES
    apiserver.cpp apiserver.h
    apiservice.cpp apiservice.h
    eventhub.cpp eventhub.h
    exchange.cpp exchange.h
    gate.cpp gate.h
    keptuploads.cpp keptuploads.h
    throttles.cpp throttles.h
)
