fenhao_group(print
    USES wording
    PUBLIC Qt6::Gui
    PRIVATE LibArchive::LibArchive
    SOURCES
    csvwriter.cpp csvwriter.h
    paper.cpp paper.h
    pdfwriter.cpp pdfwriter.h
    tablestream.cpp tablestream.h
    tablewriter.h
    typesetter.cpp typesetter.h
    xlsxwriter.cpp xlsxwriter.h
    zipwriter.cpp zipwriter.h
)
