fenhao_group(wording
    USES api
    SOURCES
    alerttext.cpp alerttext.h
    answercard.cpp answercard.h
    auditstory.cpp auditstory.h
    casestory.cpp casestory.h
    cell.cpp cell.h
    connectionterms.cpp connectionterms.h
    controlstory.cpp controlstory.h
    customerreply.cpp customerreply.h
    daystory.cpp daystory.h
    effectstory.cpp effectstory.h
    figures.cpp figures.h
    fundstory.cpp fundstory.h
    fundterms.cpp fundterms.h
    keycells.cpp keycells.h
    listcells.cpp listcells.h
    notices.cpp notices.h
    notificationtext.cpp notificationtext.h
    orderfacts.cpp orderfacts.h
    reportterms.cpp reportterms.h
    searchstory.cpp searchstory.h
    story.cpp story.h
    terms.cpp terms.h
    tone.h
    trialstory.cpp trialstory.h
    typedduration.cpp typedduration.h
    typedtext.cpp typedtext.h
)
