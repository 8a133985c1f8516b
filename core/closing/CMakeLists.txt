fenhao_group(closing
    USES imports funds
    SOURCES
    approvaldesk.cpp approvaldesk.h
    daycomparison.cpp daycomparison.h
    days.cpp days.h
    examiner.cpp examiner.h
    feecheck.cpp feecheck.h
    filecomparison.cpp filecomparison.h
    floodguard.cpp floodguard.h
    months.cpp months.h
    pastfindings.cpp pastfindings.h
    plainday.cpp plainday.h
    rehearsal.cpp rehearsal.h
    sightings.cpp sightings.h
)
