fenhao_group(demo
    USES closing engine
    SOURCES
    demofunds.cpp demofunds.h
    samplefiles.cpp samplefiles.h
    shop.cpp shop.h
    shopdemo.cpp shopdemo.h
)
