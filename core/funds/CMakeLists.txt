fenhao_group(funds
    USES cases
    PRIVATE Boost::headers PkgConfig::XxHash
    SOURCES
    bankaccount.cpp bankaccount.h
    channelfiles.cpp channelfiles.h
    channelledger.cpp channelledger.h
    disputes.cpp disputes.h
    entryrows.cpp entryrows.h
    entrysorter.cpp entrysorter.h
    fundbooks.cpp fundbooks.h
    fundrows.cpp fundrows.h
    fundverification.cpp fundverification.h
    openitems.cpp openitems.h
    payoutdesk.cpp payoutdesk.h
    payoutmatcher.cpp payoutmatcher.h
    payoutroute.cpp payoutroute.h
    tiefunds.cpp tiefunds.h
    tieinputs.cpp tieinputs.h
    tradegroups.h
    tradekeys.cpp tradekeys.h
    tradetie.cpp tradetie.h
    vouchers.cpp vouchers.h
    windowmatching.cpp windowmatching.h
)
