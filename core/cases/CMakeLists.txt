fenhao_group(cases
    USES matching access
    SOURCES
    autorules.cpp autorules.h
    casebook.cpp casebook.h
    casedesk.cpp casedesk.h
    caseverification.cpp caseverification.h
    chargebacks.cpp chargebacks.h
    checkscreen.cpp checkscreen.h
    counterparts.cpp counterparts.h
    decisiondesk.cpp decisiondesk.h
    feedrift.cpp feedrift.h
    finder.cpp finder.h
    incidents.cpp incidents.h
    keychecks.cpp keychecks.h
    latematch.cpp latematch.h
    proposals.cpp proposals.h
    quarantinedesk.cpp quarantinedesk.h
    ticketdesk.cpp ticketdesk.h
)
