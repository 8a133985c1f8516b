fenhao_group(reports
    USES print queries
    SOURCES
    ageing.cpp
    casehistory.cpp casehistory.h
    decisionexceptions.cpp
    decisionsheets.cpp decisionsheets.h
    differences.cpp
    exceptionlist.h
    exceptions.cpp
    exportfile.cpp exportfile.h
    fileexceptions.cpp
    logs.cpp
    matched.cpp
    reporting.cpp reporting.h
    reports.cpp reports.h
    rollforward.cpp
    sample.cpp
    scrutiny.h
    settingexceptions.cpp
    shownlist.cpp shownlist.h
    statement.cpp
    statementasclosed.cpp
    statementdays.cpp statementdays.h
    statementtoday.cpp
    writers.h
)
