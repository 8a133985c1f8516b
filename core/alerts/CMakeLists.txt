target_sources(fenhao_core PRIVATE
    alertevaluator.cpp alertevaluator.h
    alerthook.cpp alerthook.h
    announcer.cpp announcer.h
)
