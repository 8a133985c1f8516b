target_sources(fenhao_core PRIVATE
    alerttext.cpp alerttext.h
    answercard.cpp answercard.h
    auditstory.cpp auditstory.h
    casestory.cpp casestory.h
    connectionterms.cpp connectionterms.h
    controlstory.cpp controlstory.h
    customerreply.cpp customerreply.h
    daystory.cpp daystory.h
    effectstory.cpp effectstory.h
    figures.cpp figures.h
    notices.cpp notices.h
    orderfacts.cpp orderfacts.h
    searchstory.cpp searchstory.h
    story.cpp story.h
    terms.cpp terms.h
    typedtext.cpp typedtext.h
)
