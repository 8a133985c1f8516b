target_sources(fenhao_core PRIVATE
    alertrules.h
    alipayrows.cpp alipayrows.h
    binlogreader.cpp binlogreader.h
    calendar.h
    casepolicy.h
    cells.cpp cells.h
    cellvalues.cpp cellvalues.h
    config.cpp config.h
    configreader.cpp
    connection.cpp connection.h
    connectionsettings.cpp connectionsettings.h
    controlsums.h
    envelope.cpp envelope.h
    eventreader.cpp eventreader.h
    eventrow.h
    figures.cpp figures.h
    fileaccess.cpp fileaccess.h
    json.cpp json.h
    jsonpart.cpp jsonpart.h
    jsonrecord.cpp jsonrecord.h
    layout.cpp layout.h
    mappedcells.cpp mappedcells.h
    mappedrows.cpp mappedrows.h
    namedvalues.cpp namedvalues.h
    origin.h
    payer.cpp payer.h
    personalzone.cpp personalzone.h
    policysettings.cpp policysettings.h
    profile.cpp profile.h
    profilesettings.cpp profilesettings.h
    progress.h
    reach.cpp reach.h
    recordfields.h
    recordshape.cpp recordshape.h
    refundprogress.cpp refundprogress.h
    rejection.cpp rejection.h
    result.h
    rowreader.cpp rowreader.h
    rulebook.h
    secretname.h
    setting.h
    sha256.cpp sha256.h
    spelling.cpp spelling.h
    suggestion.cpp suggestion.h
    timetext.cpp timetext.h
    typedtext.cpp typedtext.h
    unionpayrows.cpp unionpayrows.h
    urlsecrets.cpp urlsecrets.h
    urltemplate.cpp urltemplate.h
    wechatrows.cpp wechatrows.h
    words.h
    zone.cpp zone.h
    zonenames.cpp zonenames.h
)
