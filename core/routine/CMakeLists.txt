fenhao_group(routine
    USES evidence
    SOURCES
    comparing.cpp comparing.h
    exportquery.cpp exportquery.h
    fetching.cpp fetching.h
    housekeeping.cpp housekeeping.h
    outbox.cpp outbox.h
    outlet.cpp outlet.h
    round.cpp round.h
    routine.cpp routine.h
)
