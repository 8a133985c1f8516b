fenhao_group(demo
    USES closing engine
    SOURCES
    samplefiles.cpp samplefiles.h
    shop.cpp shop.h
    shopdemo.cpp shopdemo.h
)
