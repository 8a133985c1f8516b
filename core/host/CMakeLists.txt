fenhao_group(host MOC
    USES suggestion routine
    SOURCES
    adminroutes.cpp
    allowances.cpp allowances.h
    callcontext.cpp callcontext.h
    casesroutes.cpp
    configchange.cpp configchange.h
    daysroutes.cpp
    fundsroutes.cpp
    importsroutes.cpp
    localworkbench.cpp localworkbench.h
    presence.cpp presence.h
    recordsroutes.cpp
    remotecaller.h
    reportsroutes.cpp
    routes.cpp routes.h
    statusroutes.cpp
    withheld.cpp withheld.h
    workspacehost.cpp workspacehost.h
    workspacelocation.cpp workspacelocation.h
)
