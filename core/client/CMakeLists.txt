fenhao_group(client MOC
    USES print
    SOURCES
    remoteworkbench.cpp remoteworkbench.h
)
