fenhao_group(sorting
    USES api
    PUBLIC Boost::headers
    SOURCES
    keysorter.cpp keysorter.h
    scratchfile.cpp scratchfile.h
    spool.h
    spoolcodec.h
)
