fenhao_group(files
    USES formats
    PRIVATE LibArchive::LibArchive PkgConfig::FreeXl PkgConfig::XxHash simdjson::simdjson
    SOURCES
    accounts.cpp accounts.h
    bytesource.h
    inputfile.cpp inputfile.h
    lookalikes.cpp lookalikes.h
    manifest.cpp manifest.h
    numberformat.cpp numberformat.h
    oldworkbook.cpp oldworkbook.h
    partreader.cpp partreader.h
    recognition.cpp recognition.h
    recordsplitter.cpp recordsplitter.h
    statementfile.cpp statementfile.h
    statementtop.cpp statementtop.h
    tablefile.cpp tablefile.h
    tablesurvey.cpp tablesurvey.h
    unpacker.cpp unpacker.h
    workbook.cpp workbook.h
    xmlmember.cpp xmlmember.h
)
