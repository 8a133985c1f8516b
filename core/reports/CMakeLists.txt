fenhao_group(reports
    USES print queries
    SOURCES
    ageing.cpp
    bankreconciliation.cpp bankreconciliation.h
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
    monthend.cpp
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
    voucherexport.cpp voucherexport.h
    vouchertemplate.cpp vouchertemplate.h
    writers.h
)
