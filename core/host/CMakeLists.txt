target_sources(fenhao_core PRIVATE
    dispatch.h
    listexport.h
    localworkbench.cpp localworkbench.h
    localworkbench_cases.cpp
    localworkbench_connections.cpp
    localworkbench_operators.cpp
    localworkbench_reports.cpp
    localworkbench_withdrawals.cpp
)
