fenhao_group(engine
    USES feeds lookups imports alerts
    PRIVATE PkgConfig::XxHash
    SOURCES
    commitbatch.h
    crosskeycheckplanner.cpp crosskeycheckplanner.h
    decisions.cpp decisions.h
    deletions.cpp deletions.h
    engine.cpp engine.h
    filing.cpp filing.h
    folderthread.cpp folderthread.h
    intakethread.cpp intakethread.h
    migration.cpp migration.h
    reconciler.cpp reconciler.h
    recorder.cpp recorder.h
    redistier.cpp redistier.h
    scheduler.cpp scheduler.h
    steppedengine.cpp steppedengine.h
    verdictwriter.cpp verdictwriter.h
    withdrawer.cpp withdrawer.h
)
