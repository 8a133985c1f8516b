target_sources(fenhao_core PRIVATE
    allocator.cpp allocator.h
    announcer.cpp announcer.h
    bookkeeper.cpp bookkeeper.h
    channelproof.cpp channelproof.h
    clock.cpp clock.h
    decisions.cpp decisions.h
    deletions.cpp deletions.h
    dossier.cpp dossier.h
    engine.cpp engine.h
    filing.cpp filing.h
    folderthread.cpp folderthread.h
    intakethread.cpp intakethread.h
    kinwatch.cpp kinwatch.h
    migration.cpp migration.h
    reconciler.cpp reconciler.h
    recorder.cpp recorder.h
    redistier.cpp redistier.h
    scheduler.cpp scheduler.h
    search.cpp search.h
    status.cpp status.h
    steppedengine.cpp steppedengine.h
    summary.cpp summary.h
    trends.cpp trends.h
    verification.cpp verification.h
    wave.h
    withdrawer.cpp withdrawer.h
)
