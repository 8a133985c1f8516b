fenhao_group(suggestion
    USES wording files
    SOURCES
    billedrows.cpp billedrows.h
    exporttable.cpp exporttable.h
    furthercolumns.cpp furthercolumns.h
    headerchoice.cpp headerchoice.h
    inquiry.cpp inquiry.h
    keyandamount.cpp keyandamount.h
    mappingcheck.cpp mappingcheck.h
    suggestion.cpp suggestion.h
    timechoice.cpp timechoice.h
    wordchoices.cpp wordchoices.h
)
