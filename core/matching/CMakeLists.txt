fenhao_group(matching
    USES store
    PRIVATE Boost::headers
    SOURCES
    arrival.h
    ladder.cpp ladder.h
    matcher.cpp matcher.h
    plainsums.cpp plainsums.h
    pool.cpp pool.h
    staging.cpp staging.h
    uncommittedkeys.cpp uncommittedkeys.h
    watermarks.cpp watermarks.h
)
