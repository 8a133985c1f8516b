#pragma once

#include "core/api/values/search.h"
#include "core/base/zone.h"
#include "core/cases/incidents.h"
#include "core/closing/days.h"
#include "core/imports/importer.h"
#include "core/imports/withdrawaldesk.h"
#include "core/queries/dossier.h"
#include "core/queries/summary.h"
#include "core/queries/verification.h"

/// What `--json` prints. Scripts depend on every name here: add, but never change.
namespace fenhao::jsonoutput {

std::string summary(const Summary &summary);
std::string result(const KeyRow &row);
std::string known(const std::vector<Dossier> &dossiers, const Hits &hits);
std::string verification(const Verification &verification);

std::string event(const Event &event, const Zone &zone);
/// compared() and the summary() below it are for a comparison of files, which has no stages.
std::string compared(const KeyRow &row, bool nearCutOff);
std::string summary(const Summary &summary, const OtherRows &others);
std::string imported(const Imported &imported);
std::string effect(const Effect &effect);
std::string withdrawn(const Withdrawn &withdrawn);
std::string day(const DayRow &row);
std::string line(const ComparisonLine &line, const Zone &zone);

std::string caseRow(const CaseRow &row, const Zone &zone);
std::string incident(const Incident &incident, const Zone &zone);
std::string proposal(const Proposal &proposal);
std::string decision(const Decision &decision);

} // namespace fenhao::jsonoutput
