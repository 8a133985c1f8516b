fenhao_group(channels
    USES net
    PRIVATE OpenSSL::Crypto
    SOURCES
    adyencallbacks.cpp
    alipaycallbacks.cpp
    alipaygateway.cpp alipaygateway.h
    bills.cpp bills.h
    callback.cpp callback.h
    channelevent.cpp channelevent.h
    stripecallbacks.cpp
    wechatcallbacks.cpp
    wechatpay.cpp wechatpay.h
)
