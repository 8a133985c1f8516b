fenhao_group(client MOC
    USES print net
    PRIVATE CURL::libcurl Qt6::Network
    SOURCES
    remotecall.cpp remotecall.h
    remoteworkbench.cpp remoteworkbench.h
    serverlink.cpp serverlink.h
)
