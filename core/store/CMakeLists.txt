target_sources(fenhao_core PRIVATE
    activitytable.cpp activitytable.h
    alerttable.cpp alerttable.h
    archivetable.cpp archivetable.h
    attachmenttable.cpp attachmenttable.h
    auditlog.cpp auditlog.h
    bloomfilter.h
    books.cpp books.h
    casetable.cpp casetable.h
    chargebacktable.cpp chargebacktable.h
    checkpointer.h
    checkqueue.cpp checkqueue.h
    comparison.cpp comparison.h
    comparisontable.cpp comparisontable.h
    configtable.cpp configtable.h
    database.cpp database.h
    dayexcerpt.cpp dayexcerpt.h
    decisiontable.cpp decisiontable.h
    delayhistogram.cpp delayhistogram.h
    deltacode.cpp deltacode.h
    feedtable.cpp feedtable.h
    filelocks.cpp filelocks.h
    fusefilter.cpp fusefilter.h
    hashindex.cpp hashindex.h
    hugepages.cpp hugepages.h
    importtable.cpp importtable.h
    inbox.cpp inbox.h
    indexextract.cpp indexextract.h
    indexrun.cpp indexrun.h
    journal.cpp journal.h
    journalblock.cpp journalblock.h
    journalreader.cpp journalreader.h
    keyhash.cpp keyhash.h
    keyrow.h
    keysorter.cpp keysorter.h
    keytable.cpp keytable.h
    ledger.cpp ledger.h
    logflusher.cpp logflusher.h
    operatortable.cpp operatortable.h
    ordersweep.cpp ordersweep.h
    origincolumns.cpp origincolumns.h
    page.h
    prefetch.h
    proposaltable.cpp proposaltable.h
    quarantinetable.cpp quarantinetable.h
    rechecklog.cpp rechecklog.h
    recordfile.cpp recordfile.h
    recordranges.h
    replay.cpp replay.h
    runlock.cpp runlock.h
    schema.cpp schema.h
    scratchfile.cpp scratchfile.h
    scratchfolder.cpp scratchfolder.h
    selection.cpp selection.h
    squeezing.cpp squeezing.h
    watermarktable.cpp watermarktable.h
    withdrawaltable.cpp withdrawaltable.h
    workspace.cpp workspace.h
)
