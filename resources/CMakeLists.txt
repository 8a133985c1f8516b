add_library(fenhao_resources OBJECT)
target_link_libraries(fenhao_resources PRIVATE Qt6::Core)
qt_add_resources(fenhao_resources resources PREFIX / FILES
    icons/add.svg
    icons/audit.svg
    icons/cases.svg
    icons/chevron.svg
    icons/days.svg
    icons/demo.svg
    icons/feeds.svg
    icons/funds.svg
    icons/fenhao.svg
    icons/incident.svg
    icons/incidents.svg
    icons/information.svg
    icons/open.svg
    icons/overview.svg
    icons/pending.svg
    icons/quarantine.svg
    icons/rechecks.svg
    icons/remove.svg
    icons/reports.svg
    icons/results.svg
    icons/search.svg
    icons/server.svg
    icons/settings.svg
    icons/tick.svg
    icons/today.svg
    icons/trends.svg
    icons/warning.svg
    style.qss
)
