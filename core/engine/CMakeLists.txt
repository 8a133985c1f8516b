fenhao_group(engine
    USES feeds lookups imports alerts
    PRIVATE Boost::headers PkgConfig::XxHash
    SOURCES
    amender.cpp amender.h
    commitbatch.h
    crosskeycheckplanner.cpp crosskeycheckplanner.h
    decisions.cpp decisions.h
    deletions.cpp deletions.h
    engine.cpp engine.h
    filing.cpp filing.h
    folderthread.cpp folderthread.h
    inboxreader.cpp inboxreader.h
    intakethread.cpp intakethread.h
    listing.cpp listing.h
    migration.cpp migration.h
    plainfiler.cpp plainfiler.h
    recollection.cpp recollection.h
    reconciler.cpp reconciler.h
    recorder.cpp recorder.h
    redistier.cpp redistier.h
    rejudging.cpp rejudging.h
    retiredkeys.cpp retiredkeys.h
    scheduler.cpp scheduler.h
    steppedengine.cpp steppedengine.h
    verdictwriter.cpp verdictwriter.h
    withdrawer.cpp withdrawer.h
)
