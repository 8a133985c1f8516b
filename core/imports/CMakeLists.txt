fenhao_group(imports
    USES wording cases
    PRIVATE PkgConfig::XxHash
    SOURCES
    amendment.cpp amendment.h
    clearinggauge.cpp clearinggauge.h
    dayvote.cpp dayvote.h
    effect.cpp effect.h
    folderwatch.cpp folderwatch.h
    importer.cpp importer.h
    importguard.cpp importguard.h
    inboxpacker.cpp inboxpacker.h
    preview.cpp preview.h
    statementimport.cpp statementimport.h
    withdrawaldesk.cpp withdrawaldesk.h
    withdrawalscan.cpp withdrawalscan.h
)
