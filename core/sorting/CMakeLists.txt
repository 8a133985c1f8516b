fenhao_group(sorting
    USES api
    SOURCES
    keysorter.cpp keysorter.h
    scratchfile.cpp scratchfile.h
    spool.h
)
