# EventReader inlines all that it calls. In one unit with the JSON and table readers, that takes GCC many gigabytes.
fenhao_group(formats SPLIT
    USES api
    PRIVATE simdjson::simdjson
    SOURCES
    eventreader.cpp eventreader.h
    layout.cpp layout.h
    namedvalues.cpp namedvalues.h
    payer.cpp payer.h
    recordfields.h
    refundprogress.cpp refundprogress.h
    rowreader.cpp rowreader.h
    spelling.cpp spelling.h
    bills/alipayrows.cpp bills/alipayrows.h
    bills/controlsums.h
    bills/paypalcolumns.cpp bills/paypalcolumns.h
    bills/paypalrows.cpp bills/paypalrows.h
    bills/unionpayrows.cpp bills/unionpayrows.h
    bills/wechatrows.cpp bills/wechatrows.h
    json/binlogreader.cpp json/binlogreader.h
    json/envelope.cpp json/envelope.h
    json/jsonpart.cpp json/jsonpart.h
    json/jsonrecord.cpp json/jsonrecord.h
    json/recordshape.cpp json/recordshape.h
    statements/adyenfunds.cpp statements/adyenfunds.h
    statements/alipayfunds.cpp statements/alipayfunds.h
    statements/bai2.cpp statements/bai2.h
    statements/balancechain.cpp statements/balancechain.h
    statements/bankrows.cpp statements/bankrows.h
    statements/camt053.cpp statements/camt053.h
    statements/mt940.cpp statements/mt940.h
    statements/paypalfunds.cpp statements/paypalfunds.h
    statements/statementrows.cpp statements/statementrows.h
    statements/statementset.cpp statements/statementset.h
    statements/stripefunds.cpp statements/stripefunds.h
    statements/wechatfunds.cpp statements/wechatfunds.h
    tables/cells.cpp tables/cells.h
    tables/cellvalues.cpp tables/cellvalues.h
    tables/mappedcells.cpp tables/mappedcells.h
    tables/mappedrows.cpp tables/mappedrows.h
)
