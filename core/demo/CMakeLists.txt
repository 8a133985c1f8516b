fenhao_group(demo
    USES closing engine
    SOURCES
    shop.cpp shop.h
    shopdemo.cpp shopdemo.h
)
