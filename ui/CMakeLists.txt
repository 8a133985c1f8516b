add_library(fenhao_ui STATIC
    audit/auditpage.cpp audit/auditpage.h
    audit/chaincard.cpp audit/chaincard.h
    audit/entrydetail.cpp audit/entrydetail.h
    cases/casefilterbar.cpp cases/casefilterbar.h
    cases/casespage.cpp cases/casespage.h
    cases/incidentspage.cpp cases/incidentspage.h
    cases/sheetdialogs.cpp cases/sheetdialogs.h
    closing/closedaydialog.cpp closing/closedaydialog.h
    closing/daycells.cpp closing/daycells.h
    closing/daycloser.cpp closing/daycloser.h
    connections/connectionchoice.cpp connections/connectionchoice.h
    connections/connectiondialog.cpp connections/connectiondialog.h
    connections/connectionform.cpp connections/connectionform.h
    connections/feeddialog.cpp connections/feeddialog.h
    connections/sourcedialog.cpp connections/sourcedialog.h
    days/daydetail.cpp days/daydetail.h
    days/dayspage.cpp days/dayspage.h
    days/linespage.cpp days/linespage.h
    detail/detailpane.cpp detail/detailpane.h
    detail/document.cpp detail/document.h
    detail/listrow.cpp detail/listrow.h
    dossier/answerdetail.cpp dossier/answerdetail.h
    dossier/assigndialog.cpp dossier/assigndialog.h
    dossier/caseactions.cpp dossier/caseactions.h
    dossier/casedetail.cpp dossier/casedetail.h
    dossier/dossierpage.cpp dossier/dossierpage.h
    dossier/linkdialog.cpp dossier/linkdialog.h
    dossier/recorddetail.cpp dossier/recorddetail.h
    dossier/resolvedialog.cpp dossier/resolvedialog.h
    evidence/evidencedialogs.cpp evidence/evidencedialogs.h
    feeds/feeddetail.cpp feeds/feeddetail.h
    feeds/feedspage.cpp feeds/feedspage.h
    funds/fundlists.cpp funds/fundlists.h
    funds/fundrowspage.cpp funds/fundrowspage.h
    funds/fundrulesdialog.cpp funds/fundrulesdialog.h
    funds/fundspage.cpp funds/fundspage.h
    funds/monthbar.cpp funds/monthbar.h
    funds/tiedialog.cpp funds/tiedialog.h
    funds/voucherdialog.cpp funds/voucherdialog.h
    funds/waterfall.cpp funds/waterfall.h
    import/banktabledialog.cpp import/banktabledialog.h
    import/columngrid.cpp import/columngrid.h
    import/columnsstep.cpp import/columnsstep.h
    import/filesstep.cpp import/filesstep.h
    import/importcells.cpp import/importcells.h
    import/importdialog.cpp import/importdialog.h
    import/importplan.cpp import/importplan.h
    import/readoptionsform.cpp import/readoptionsform.h
    import/trialstep.cpp import/trialstep.h
    lists/lazylistmodel.cpp lists/lazylistmodel.h
    lists/listexportdialog.cpp lists/listexportdialog.h
    lists/listform.cpp lists/listform.h
    lists/listpage.cpp lists/listpage.h
    lists/listsums.cpp lists/listsums.h
    lists/listview.cpp lists/listview.h
    lists/savedviews.cpp lists/savedviews.h
    lists/shortlist.cpp lists/shortlist.h
    mappings/binlogform.cpp mappings/binlogform.h
    mappings/mappingform.cpp mappings/mappingform.h
    mappings/mappingsform.cpp mappings/mappingsform.h
    mappings/wordsform.cpp mappings/wordsform.h
    overview/bridgecard.cpp overview/bridgecard.h
    overview/bridgeline.cpp overview/bridgeline.h
    overview/channeltable.cpp overview/channeltable.h
    overview/overviewpage.cpp overview/overviewpage.h
    overview/timechart.cpp overview/timechart.h
    pending/pendingpage.cpp pending/pendingpage.h
    pending/unlistedbar.cpp pending/unlistedbar.h
    quarantine/quarantinepage.cpp quarantine/quarantinepage.h
    rechecks/recheckspage.cpp rechecks/recheckspage.h
    reports/paperview.cpp reports/paperview.h
    reports/reportform.cpp reports/reportform.h
    reports/reportspage.cpp reports/reportspage.h
    results/resultspage.cpp results/resultspage.h
    search/searchpage.cpp search/searchpage.h
    settings/alertsform.cpp settings/alertsform.h
    settings/channelform.cpp settings/channelform.h
    settings/feedsform.cpp settings/feedsform.h
    settings/operatordialogs.cpp settings/operatordialogs.h
    settings/operatorsform.cpp settings/operatorsform.h
    settings/policyform.cpp settings/policyform.h
    settings/rehearsaldialog.cpp settings/rehearsaldialog.h
    settings/rulesform.cpp settings/rulesform.h
    settings/settingspage.cpp settings/settingspage.h
    settings/upkeepform.cpp settings/upkeepform.h
    start/newworkspacedialog.cpp start/newworkspacedialog.h
    start/serverdialogs.cpp start/serverdialogs.h
    start/startpage.cpp start/startpage.h
    theme/theme.cpp theme/theme.h
    today/todaypage.cpp today/todaypage.h
    trends/trendbar.cpp trends/trendbar.h
    trends/trendspage.cpp trends/trendspage.h
    widgets/decisiondialog.cpp widgets/decisiondialog.h
    widgets/elidedlabel.cpp widgets/elidedlabel.h
    widgets/feedconsent.cpp widgets/feedconsent.h
    widgets/filejobdialog.cpp widgets/filejobdialog.h
    widgets/flowlayout.cpp widgets/flowlayout.h
    widgets/jobbar.cpp widgets/jobbar.h
    widgets/parts.cpp widgets/parts.h
    widgets/pathedit.cpp widgets/pathedit.h
    widgets/place.h
    widgets/preferences.cpp widgets/preferences.h
    widgets/proposaldialog.cpp widgets/proposaldialog.h
    widgets/scoping.h
    widgets/sessionmodel.cpp widgets/sessionmodel.h
    widgets/tile.cpp widgets/tile.h
    widgets/withdrawaldialog.cpp widgets/withdrawaldialog.h
    widgets/workpage.h
    window/alertnotifier.cpp window/alertnotifier.h
    window/demofaultbutton.cpp window/demofaultbutton.h
    window/mainwindow.cpp window/mainwindow.h
    window/noticebar.cpp window/noticebar.h
    window/perioddialog.cpp window/perioddialog.h
    window/sidebar.cpp window/sidebar.h
    window/statusline.cpp window/statusline.h
    window/topbar.cpp window/topbar.h
    window/workspaceview.cpp window/workspaceview.h
)
target_link_libraries(fenhao_ui
    PUBLIC Qt6::Widgets
    PRIVATE QCustomPlotQt6::QCustomPlotQt6
    INTERFACE fenhao_resources $<TARGET_OBJECTS:fenhao_resources>
)
fenhao_compile_in_groups(fenhao_ui BY_FOLDER)

fenhao_use_groups(fenhao_ui core_folders print)
set(own_folders theme widgets detail lists dossier mappings closing import connections evidence today trends
    overview pending rechecks cases results quarantine days funds reports audit feeds search settings start window)
list(TRANSFORM own_folders PREPEND ui/)
fenhao_check_includes(fenhao_ui "${core_folders}" ORDERED ${own_folders})

fenhao_precompile(fenhao_ui <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QFutureWatcher> <QLabel>
    <QLineEdit> <QMenu> <QPainter> <QPushButton> <QTableView>)
