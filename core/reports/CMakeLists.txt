target_sources(fenhao_core PRIVATE
    ageing.cpp
    casehistory.cpp casehistory.h
    decisionexceptions.cpp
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
    statement.cpp
    statementasclosed.cpp
    statementdays.cpp statementdays.h
    statementtoday.cpp
    writers.h
)
