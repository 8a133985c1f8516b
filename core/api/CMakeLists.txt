target_sources(fenhao_core PRIVATE
    workbench.h
    values/caseview.cpp values/caseview.h
    values/comparison.cpp values/comparison.h
    values/delayhistogram.cpp values/delayhistogram.h
    values/eventrow.h
    values/keyrow.h
    values/origin.h
    values/page.h
    values/printout.h
    values/readoptions.h
    values/reasons.cpp values/reasons.h
    values/rejection.cpp values/rejection.h
    values/reportrequest.h
    values/sponsors.cpp values/sponsors.h
    values/table.cpp values/table.h
    values/totals.cpp values/totals.h
)
