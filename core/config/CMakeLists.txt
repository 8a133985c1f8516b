fenhao_group(config
    USES model
    PRIVATE Qt6::Network
    SOURCES
    alertrules.h
    calendar.cpp calendar.h
    casepolicy.h
    channelname.cpp channelname.h
    config.cpp config.h
    configreader.cpp
    funds.cpp funds.h
    fundsettings.cpp fundsettings.h
    personalzone.cpp personalzone.h
    policysettings.cpp policysettings.h
    reach.cpp reach.h
    rulebook.h
    rulehistory.cpp rulehistory.h
    setting.h
    upkeep.h
    upkeepsettings.cpp upkeepsettings.h
    connections/connection.cpp connections/connection.h
    connections/connectionsettings.cpp connections/connectionsettings.h
    connections/secretname.h
    connections/urlsecrets.cpp connections/urlsecrets.h
    connections/urltemplate.cpp connections/urltemplate.h
    mappings/fieldnames.cpp mappings/fieldnames.h
    mappings/header.cpp mappings/header.h
    mappings/mapping.cpp mappings/mapping.h
    mappings/mappingsettings.cpp mappings/mappingsettings.h
    mappings/notation.h
    mappings/tablesample.cpp mappings/tablesample.h
    mappings/usualwords.cpp mappings/usualwords.h
    mappings/words.h
)
