fenhao_group(store
    USES files sorting
    PRIVATE Boost::headers PkgConfig::XxHash PkgConfig::Zstd SQLite::SQLite3
    SOURCES
    dayexcerpt.cpp dayexcerpt.h
    keptfiles.cpp keptfiles.h
    recordreader.cpp recordreader.h
    recordscan.cpp recordscan.h
    replay.cpp replay.h
    schema.cpp schema.h
    unlistedrows.cpp unlistedrows.h
    workspace.cpp workspace.h
    funds/closedmonths.h
    funds/handtietable.cpp funds/handtietable.h
    funds/movementblock.cpp funds/movementblock.h
    funds/statementtable.cpp funds/statementtable.h
    funds/tieentry.cpp funds/tieentry.h
    funds/tietable.cpp funds/tietable.h
    funds/varint.h
    funds/vouchertable.cpp funds/vouchertable.h
    index/batchlookup.cpp index/batchlookup.h
    index/fusefilter.cpp index/fusefilter.h
    index/hashindex.cpp index/hashindex.h
    index/indexrun.cpp index/indexrun.h
    index/ordersweep.cpp index/ordersweep.h
    index/retiredindex.cpp index/retiredindex.h
    records/archivetable.cpp records/archivetable.h
    records/deltacode.cpp records/deltacode.h
    records/inbox.cpp records/inbox.h
    records/origincolumns.cpp records/origincolumns.h
    records/recordblock.cpp records/recordblock.h
    records/recordfile.cpp records/recordfile.h
    records/recordlog.cpp records/recordlog.h
    records/recordranges.h
    records/recordset.h
    records/spanblob.h
    sqlite/checkpointer.h
    sqlite/database.cpp sqlite/database.h
    sqlite/logflusher.cpp sqlite/logflusher.h
    sqlite/runlock.cpp sqlite/runlock.h
    sqlite/selection.cpp sqlite/selection.h
    tables/activitytable.cpp tables/activitytable.h
    tables/alerttable.cpp tables/alerttable.h
    tables/amendingtable.cpp tables/amendingtable.h
    tables/attachmenttable.cpp tables/attachmenttable.h
    tables/auditlog.cpp tables/auditlog.h
    tables/casetable.cpp tables/casetable.h
    tables/chargebacktable.cpp tables/chargebacktable.h
    tables/checkqueue.cpp tables/checkqueue.h
    tables/choretable.cpp tables/choretable.h
    tables/commandtable.cpp tables/commandtable.h
    tables/comparisontable.cpp tables/comparisontable.h
    tables/configtable.cpp tables/configtable.h
    tables/decisionqueue.cpp tables/decisionqueue.h
    tables/decisiontable.cpp tables/decisiontable.h
    tables/feedtable.cpp tables/feedtable.h
    tables/importtable.cpp tables/importtable.h
    tables/keytable.cpp tables/keytable.h
    tables/operatortable.cpp tables/operatortable.h
    tables/proposaltable.cpp tables/proposaltable.h
    tables/quarantinetable.cpp tables/quarantinetable.h
    tables/rechecklog.cpp tables/rechecklog.h
    tables/retirementtable.cpp tables/retirementtable.h
    tables/sessiontable.cpp tables/sessiontable.h
    tables/totalstable.cpp tables/totalstable.h
    tables/unlistedtable.cpp tables/unlistedtable.h
    tables/watermarktable.cpp tables/watermarktable.h
    tables/withdrawaltable.cpp tables/withdrawaltable.h
)
fenhao_system_sources(fenhao_store sqlite/systemcalls)
