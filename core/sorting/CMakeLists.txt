target_sources(fenhao_core PRIVATE
    keysorter.cpp keysorter.h
    scratchfile.cpp scratchfile.h
    sortcodec.cpp sortcodec.h
)
