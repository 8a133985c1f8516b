target_sources(fenhao_core PRIVATE
    arrival.h
    ladder.cpp ladder.h
    matcher.cpp matcher.h
    pool.cpp pool.h
    staging.cpp staging.h
    uncommittedkeys.cpp uncommittedkeys.h
    watermarks.cpp watermarks.h
)
