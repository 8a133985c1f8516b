target_sources(fenhao_core PRIVATE
    namelikeness.cpp namelikeness.h
    roster.cpp roster.h
)
