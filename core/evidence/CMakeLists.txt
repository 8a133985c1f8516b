fenhao_group(evidence
    USES engine reports
    SOURCES
    archiving.cpp archiving.h
    backup.cpp backup.h
    bundlefile.cpp bundlefile.h
    bundlereader.cpp bundlereader.h
    bundlewriter.cpp bundlewriter.h
    indexretirement.cpp indexretirement.h
)
