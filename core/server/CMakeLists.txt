fenhao_group(server
    USES print
    SOURCES
    memorytransport.h
    sessionendpoint.cpp sessionendpoint.h
)
