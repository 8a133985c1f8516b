fenhao_group(alerts
    USES wording net matching
    SOURCES
    alertevaluator.cpp alertevaluator.h
    alerthook.cpp alerthook.h
    announcer.cpp announcer.h
    faultalert.cpp faultalert.h
)
