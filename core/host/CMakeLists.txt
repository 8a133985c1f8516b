fenhao_group(host MOC
    USES suggestion evidence
    SOURCES
    adminroutes.cpp
    callcontext.cpp callcontext.h
    casesroutes.cpp
    commandmemory.cpp commandmemory.h
    configchange.cpp configchange.h
    daysroutes.cpp
    importsroutes.cpp
    localworkbench.cpp localworkbench.h
    recordsroutes.cpp
    reportsroutes.cpp
    routes.cpp routes.h
    statusroutes.cpp
    withheld.cpp withheld.h
    workspacehost.cpp workspacehost.h
    workspacelocation.cpp workspacelocation.h
)
