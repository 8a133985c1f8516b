fenhao_group(access
    USES store
    PRIVATE ICU::i18n ICU::uc Qt6::Network
    SOURCES
    namelikeness.cpp namelikeness.h
    roster.cpp roster.h
)
