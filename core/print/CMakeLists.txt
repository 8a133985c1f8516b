target_sources(fenhao_core PRIVATE
    csvwriter.cpp csvwriter.h
    paper.cpp paper.h
    pdfwriter.cpp pdfwriter.h
    tablestream.cpp tablestream.h
    tablewriter.h
    typesetter.cpp typesetter.h
    xlsxwriter.cpp xlsxwriter.h
    zipwriter.cpp zipwriter.h
)
