fenhao_group(api MOC
    USES config
    PUBLIC Boost::headers
    SOURCES
    demo.h
    request.h
    servers.cpp servers.h
    topic.h
    workbench.cpp workbench.h
    workspaces.h
    facets/admin.h
    facets/all.h
    facets/cases.h
    facets/days.h
    facets/funds.h
    facets/imports.h
    facets/records.h
    facets/reports.h
    facets/status.h
    values/alert.h
    values/audit.cpp values/audit.h
    values/caserow.h
    values/caseview.cpp values/caseview.h
    values/chargeback.cpp values/chargeback.h
    values/clientfile.cpp values/clientfile.h
    values/comparison.cpp values/comparison.h
    values/counterpart.h
    values/daykey.cpp values/daykey.h
    values/dayrow.cpp values/dayrow.h
    values/decision.h
    values/decisionsheet.cpp values/decisionsheet.h
    values/delayhistogram.cpp values/delayhistogram.h
    values/differencetrend.cpp values/differencetrend.h
    values/dossier.cpp values/dossier.h
    values/effect.cpp values/effect.h
    values/eventrow.h
    values/feedpace.cpp values/feedpace.h
    values/feedrow.h
    values/funds.h
    values/importing.cpp values/importing.h
    values/importrow.cpp values/importrow.h
    values/incident.h
    values/keyrow.h
    values/listquery.h
    values/month.cpp values/month.h
    values/notification.h
    values/operator.h
    values/origin.h
    values/page.h
    values/preview.h
    values/printout.h
    values/proposal.cpp values/proposal.h
    values/quarantinerow.h
    values/readoptions.h
    values/reasons.cpp values/reasons.h
    values/recheck.h
    values/rehearsal.cpp values/rehearsal.h
    values/rejection.cpp values/rejection.h
    values/reportrequest.h
    values/search.h
    values/sponsors.cpp values/sponsors.h
    values/standing.h
    values/statement.h
    values/status.cpp values/status.h
    values/suggestion.cpp values/suggestion.h
    values/summary.cpp values/summary.h
    values/table.cpp values/table.h
    values/totals.cpp values/totals.h
    values/trends.cpp values/trends.h
    values/trials.h
    values/ttladvice.cpp values/ttladvice.h
    values/verification.cpp values/verification.h
    values/watermark.h
    values/withdrawal.h
    wire/callcodec.cpp wire/callcodec.h
    wire/openapi.cpp wire/openapi.h
    wire/protocol.cpp wire/protocol.h
    wire/reflection.cpp wire/reflection.h
    wire/wirefile.h
    wire/wireform.h
    wire/wirevalues.cpp wire/wirevalues.h
)
