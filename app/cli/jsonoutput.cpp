#include "app/cli/jsonoutput.h"

#include "core/base/json.h"
#include "core/base/timetext.h"

namespace fenhao::jsonoutput {
namespace {

Json toJson(const std::optional<Money> &money)
{
    return money ? Json(money->toString()) : Json();
}

Json toJson(const Bridge &bridge)
{
    const auto text = [&bridge](Minor minor) { return bridge.money(minor).toString(); };
    const Tally &suspected = bridge.stages[Stage::Suspected];
    return {{"channel", bridge.channel},
            {"currency", bridge.currency.code()},
            {"business_total", text(bridge.totals[Side::Business])},
            {"channel_total", text(bridge.totals[Side::Channel])},
            {"unexplained", text(bridge.unexplained())},
            {"long", text(suspected.longSum)},
            {"short", text(suspected.shortSum)},
            {"fees_forgiven_over", text(bridge.explained.feeOver)},
            {"fees_forgiven_under", text(bridge.explained.feeUnder)}};
}

/// Adding members one by one takes half the time of an initialiser list, and a comparison can print millions of rows.
Json toJson(const KeyRow &row, bool withStanding = true)
{
    constexpr std::size_t kMostMembers = 11;
    const Outcome &outcome = row.outcome;
    Json::object_t members;
    members.reserve(kMostMembers);
    members.emplace_back("channel", row.key.channel);
    members.emplace_back("payment_no", row.key.paymentNo);
    members.emplace_back("refund_no", row.key.refundNo);
    members.emplace_back("verdict", nameOf(outcome.verdict));
    members.emplace_back("fields", namesToJson(outcome.fields));
    members.emplace_back("delta", toJson(outcome.delta()));
    members.emplace_back("fee_delta", toJson(outcome.feeDelta));
    members.emplace_back("paid_delta", toJson(outcome.paidDelta));
    if (withStanding)
        members.emplace_back("stage", nameOf(row.stage));
    members.emplace_back("currency", outcome.amount.currency.code());
    if (withStanding)
        members.emplace_back("unconfirmed", outcome.unconfirmed);
    Json json = Json::object();
    json.swap(members);
    return json;
}

Json toJson(const FieldValue &value, const Zone &zone)
{
    if (const auto *money = std::get_if<Money>(&value))
        return money->toString();
    if (const auto *instant = std::get_if<Instant>(&value))
        return formatTime(*instant, zone);
    if (const auto *status = std::get_if<Status>(&value))
        return nameOf(*status);
    return std::get<std::string>(value);
}

Json toJson(const SideSheet &sheet, const Zone &zone)
{
    Json json = Json::object();
    for (const Field field : kSheetFields) {
        Json values = Json::array();
        for (const FieldValue &value : sheet[field])
            values.push_back(toJson(value, zone));
        if (!values.empty())
            json[std::string(nameOf(field))] = values.size() == 1 ? values.front() : values;
    }
    return json;
}

Json toJson(const CaseRow &row, const Zone &zone)
{
    const auto time = [&zone](std::optional<Instant> instant) {
        return instant ? Json(formatTime(*instant, zone)) : Json();
    };
    return {{"id", row.id},
            {"kind", nameOf(row.kind)},
            {"state", nameOf(row.state)},
            {"channel", row.key.channel},
            {"payment_no", row.key.paymentNo},
            {"reference", row.reference},
            {"refund_no", row.key.refundNo},
            {"order_no", row.orderNo},
            {"verdict", nameOf(row.verdict)},
            {"fields", namesToJson(row.fields)},
            {"at_risk", row.atRisk.toString()},
            {"delta", toJson(row.delta)},
            {"currency", row.atRisk.currency.code()},
            {"basis", nameOf(row.basis)},
            {"incident", row.incident ? Json(*row.incident) : Json()},
            {"owner", row.owner.toStdString()},
            {"time", time(row.time)},
            {"opened", time(row.openedAt)},
            {"due", time(row.due)},
            {"reason", row.state == CaseState::Resolved && row.reason ? Json(nameOf(*row.reason)) : Json()},
            {"decision", row.decision ? Json(*row.decision) : Json()},
            {"awaits_approval", row.awaitsApproval()},
            {"record_promised_by", time(row.promisedBy)}};
}

Json toJson(const CaseRow &row, const std::vector<AuditEntry> &history, const Zone &zone)
{
    Json json = toJson(row, zone);
    json["history"] = Json::array();
    for (const AuditEntry &entry : history) {
        json["history"].push_back({{"time", formatTime(entry.act.at, zone)},
                                   {"actor", entry.act.actor.toStdString()},
                                   {"action", nameOf(entry.action)},
                                   {"detail", entry.detail}});
    }
    return json;
}

Json toJson(const std::vector<Evidence> &records, const Zone &zone)
{
    Json json = Json::array();
    for (const Evidence &evidence : records) {
        json.push_back({{"origin", nameOf(evidence.origin.kind)},
                        {"feed", evidence.origin.feed},
                        {"location", evidence.origin.location.toStdString()},
                        {"line", evidence.line},
                        {"received", formatTime(evidence.origin.receivedAt, zone)},
                        {"raw", evidence.raw}});
    }
    return json;
}

Json toJson(const Dossier &dossier)
{
    const Zone zone(dossier.channel.timeZone);
    Json json = dossier.key ? toJson(*dossier.key) : Json::object();
    for (const Side side : allOf<Side>()) {
        const auto &sheet = dossier.sheets[side];
        json["views"][std::string(nameOf(side))] = sheet ? toJson(*sheet, zone) : Json();
    }
    json["records"] = toJson(dossier.evidence, zone);
    json["withdrawn_records"] = toJson(dossier.withdrawn, zone);
    for (const Side side : allOf<Side>()) {
        for (const PaymentPart &part : dossier.parts[side]) {
            json["parts"][std::string(nameOf(side))].push_back({{"part", part.part},
                                                                {"order_no", part.orderNo},
                                                                {"status", nameOf(part.status)},
                                                                {"time", formatTime(part.time, zone)},
                                                                {"amount", part.amount.toString()},
                                                                {"fee", toJson(part.fee)}});
        }
    }
    for (const Chargeback &own : dossier.chargebacks) {
        json["chargebacks"].push_back({{"type", own.type},
                                       {"reference", own.reference},
                                       {"time", formatTime(own.time, zone)},
                                       {"currency", own.currency.code()},
                                       {"amount", Money{own.amount, own.currency}.toString()}});
    }
    json["rechecks"] = Json::array();
    for (const RecheckEntry &entry : dossier.rechecks) {
        json["rechecks"].push_back({{"side", nameOf(entry.side)},
                                    {"time", formatTime(entry.at, zone)},
                                    {"answer", nameOf(entry.answer)},
                                    {"detail", entry.detail.toStdString()}});
    }
    json["case"] = dossier.caseRow ? toJson(*dossier.caseRow, dossier.caseHistory, zone) : Json();
    return json;
}

Json toJson(const Summary &summary)
{
    EnumArray<CaseKind, std::int64_t> findings;
    for (const CaseSum &sum : summary.findings)
        findings[sum.kind] += sum.cases;
    Json json{{"records", summary.counts.records},         {"duplicates", summary.counts.duplicates},
              {"quarantined", summary.counts.quarantined}, {"verdicts", countsToJson(summary.verdicts)},
              {"stages", countsToJson(summary.stages)},    {"unconfirmed", summary.unconfirmed},
              {"provisional", summary.provisional},        {"unchecked", summary.unchecked},
              {"findings", countsToJson(findings)},        {"totals", Json::array()}};
    if (summary.withdrawn > 0)
        json["withdrawn"] = summary.withdrawn;
    for (const Bridge &bridge : summary.bridges)
        json["totals"].push_back(toJson(bridge));
    return json;
}

Json toJson(const std::map<std::pair<std::string, Currency>, OtherRows::Sum> &sums)
{
    Json json = Json::array();
    for (const auto &[type, sum] : sums)
        json.push_back({{"type", type.first},
                        {"currency", type.second.code()},
                        {"rows", sum.rows},
                        {"amount", Money{sum.amount, type.second}.toString()}});
    return json;
}

Json toJson(const ImportRow &file)
{
    Json json{{"path", file.path.toStdString()},
              {"sha256", file.sha256},
              {"format", file.format},
              {"proved", file.proved},
              {"records", file.records},
              {"quarantined", file.quarantined},
              {"other_rows", toJson(file.others.sums)},
              {"chargebacks", toJson(file.others.chargebackSums())},
              {"import", file.id},
              {"imported_by", file.act.actor.toStdString()},
              {"covers", Json::array()}};
    for (const Coverage &own : file.coverage)
        json["covers"].push_back({{"channel", own.day.channel},
                                  {"day", formatDay(own.day.day)},
                                  {"side", nameOf(own.side)},
                                  {"extent", nameOf(own.extent)}});
    return json;
}

Json toJson(const Effect &effect)
{
    const auto verdict = [](Effect::MaybeVerdict own) { return own ? Json(nameOf(*own)) : Json(); };
    Json json{{"records", effect.records},
              {"totals", Json::array()},
              {"keys", Json::array()},
              {"cases_closed", effect.casesClosed.cases},
              {"cases_flagged", effect.casesFlagged.cases},
              {"closed_days", Json::array()}};
    for (const auto &[account, sides] : effect.totals) {
        json["totals"].push_back({{"channel", account.first},
                                  {"currency", account.second.code()},
                                  {"business_change", Money{sides[Side::Business], account.second}.toString()},
                                  {"channel_change", Money{sides[Side::Channel], account.second}.toString()}});
    }
    for (const auto &[verdicts, keys] : effect.keys)
        json["keys"].push_back({{"from", verdict(verdicts.first)}, {"to", verdict(verdicts.second)}, {"count", keys}});
    for (const DayKey &day : effect.closedDays)
        json["closed_days"].push_back({{"channel", day.channel}, {"day", formatDay(day.day)}});
    return json;
}

} // namespace

std::string summary(const Summary &summary)
{
    return dump(toJson(summary));
}

std::string result(const KeyRow &row)
{
    return dump(toJson(row));
}

std::string known(const std::vector<Dossier> &dossiers, const Hits &hits)
{
    Json json{{"keys", Json::array()},
              {"findings", Json::array()},
              {"quarantined", Json::array()},
              {"truncated", hits.truncated}};
    for (const Dossier &dossier : dossiers)
        json[dossier.key ? "keys" : (dossier.withdrawn.empty() ? "findings" : "withdrawn")].push_back(toJson(dossier));
    for (const QuarantineRow &row : hits.quarantined) {
        json["quarantined"].push_back({{"feed", row.feed},
                                       {"location", row.location.toStdString()},
                                       {"line", row.line},
                                       {"flaw", nameOf(row.rejection.flaw)},
                                       {"reason", row.rejection.describe().toStdString()},
                                       {"raw", row.raw}});
    }
    return dump(json);
}

std::string verification(const Verification &verification)
{
    Json json{{"records", verification.records},
              {"keys", verification.keys},
              {"audit_entries", verification.auditEntries},
              {"fault_count", verification.faultCount},
              {"faults", Json::array()},
              {"verdicts", countsToJson(verification.replayed.verdicts)},
              {"totals", Json::array()}};
    for (const Bridge &bridge : verification.replayed.bridges)
        json["totals"].push_back(toJson(bridge));
    for (const QString &fault : verification.faults)
        json["faults"].push_back(fault.toStdString());
    return dump(json);
}

std::string event(const Event &event, const Zone &zone)
{
    Json json = Json::object();
    const auto put = [&json](Field field, std::string_view text) {
        if (!text.empty())
            json[std::string(nameOf(field))] = text;
    };
    const auto money = [&event](std::optional<std::int64_t> minor) {
        return minor ? Money{*minor, event.currency}.toString() : std::string();
    };
    put(Field::Side, nameOf(event.side));
    put(Field::Channel, event.key.channel);
    put(Field::Kind, nameOf(event.key.kind()));
    put(Field::PaymentNo, event.key.paymentNo);
    put(Field::RefundNo, event.key.refundNo);
    put(Field::Status, nameOf(event.status));
    put(Field::Time, formatTime(event.time, zone));
    put(Field::Amount, money(event.amount));
    put(Field::Currency, event.currency.code());
    put(Field::Paid, money(event.paid));
    put(Field::Discount, money(event.discount));
    put(Field::Fee, money(event.fee));
    put(Field::OrderNo, event.orderNo);
    put(Field::ChannelTxnId, event.channelTxnId);
    put(Field::Part, event.part);
    if (event.version)
        json["version"] = *event.version;
    return dump(json);
}

std::string compared(const KeyRow &row, bool nearCutOff)
{
    Json json = toJson(row, false);
    json["near_cut_off"] = nearCutOff;
    return dump(json);
}

std::string summary(const Summary &summary, const OtherRows &others)
{
    Json json = toJson(summary);
    for (const char *live : {"stages", "unconfirmed", "provisional", "unchecked"})
        json.erase(live);
    json["other_rows"] = toJson(others.sums);
    json["chargebacks"] = toJson(others.chargebackSums());
    for (Json &total : json["totals"]) {
        for (const CaseSum &sum : summary.findings) {
            if (sum.kind == CaseKind::FeeOffRate && total["currency"] == sum.atRisk.currency.code())
                total["overcharged"] = sum.atRisk.toString();
        }
    }
    return dump(json);
}

std::string imported(const Imported &imported)
{
    Json json = toJson(imported.file);
    json["repeated"] = imported.repeated;
    json["awaits_approval"] = imported.file.held;
    json["proposal"] = imported.proposal ? Json(imported.proposal->id) : Json();
    return dump(json);
}

std::string effect(const Effect &effect)
{
    return dump({{"effect", toJson(effect)}});
}

std::string withdrawn(const Withdrawn &withdrawn)
{
    const Withdrawal &own = withdrawn.withdrawal;
    return dump({{"withdrawal", own.id == 0 ? Json() : Json(own.id)},
                 {"state", own.id == 0 ? "tried" : nameOf(own.state)},
                 {"effect", toJson(withdrawn.effect)}});
}

std::string day(const DayRow &row)
{
    Json json{{"channel", row.key.channel},
              {"day", formatDay(row.key.day)},
              {"state", nameOf(row.state)},
              {"open_cases", row.openCases},
              {"post_close_entries", row.postCloseEntries},
              {"files", Json::array()},
              {"comparison", Json()},
              {"seal", row.seal() ? Json(row.seal()->toText()) : Json()},
              {"archive", row.archivePath.isEmpty() ? Json() : Json(row.archivePath.toStdString())}};
    for (const std::vector<ImportRow> &files : row.files.values) {
        for (const ImportRow &file : files)
            json["files"].push_back(toJson(file));
    }
    if (const Comparison *comparison = row.comparison()) {
        json["comparison"] = {{"version", comparison->version}, {"outdated", row.isOutdated()}};
        json["comparison"].update(Json::parse(comparison->figures.toText()));
    }
    return dump(json);
}

std::string line(const ComparisonLine &line, const Zone &zone)
{
    return dump(
        {{"cause", nameOf(line.cause)},
         {"side", line.side ? Json(nameOf(*line.side)) : Json()},
         {"channel", line.key.channel},
         {"payment_no", line.key.paymentNo},
         {"refund_no", line.key.refundNo},
         {"time", formatTime(line.time, zone)},
         {"verdict",
          kCrossCheck.contains(line.cause) || line.cause == Cause::FeeOffRate ? Json() : Json(nameOf(line.verdict))},
         {"fields", namesToJson(line.fields)},
         {"other_day", line.otherDay ? Json(formatDay(*line.otherDay)) : Json()},
         {"currency", line.amount.currency.code()},
         {"amount", line.amount.toString()},
         {"delta", toJson(line.delta)}});
}

std::string caseRow(const CaseRow &row, const Zone &zone)
{
    return dump(toJson(row, zone));
}

std::string incident(const Incident &incident, const Zone &zone)
{
    Json json{{"id", incident.id()},
              {"cause", nameOf(incident.cause)},
              {"channel", incident.channel},
              {"first", formatTime(incident.first, zone)},
              {"last", formatTime(incident.last, zone)},
              {"cases", incident.cases}};
    for (const Money &sum : incident.totals.atRisk)
        json["at_risk"][std::string(sum.currency.code())] = sum.toString();
    if (incident.cause != IncidentCause::FeeRate)
        json["side"] = nameOf(incident.side);
    for (const Side side : incident.cause == IncidentCause::FeeRate ? kBothSides.values() : std::vector<Side>())
        json["fee_rates"][std::string(nameOf(side))] = formatFeeRate(incident.feeRates[side] * 100);
    return dump(json);
}

std::string proposal(const Proposal &proposal)
{
    Json json{{"proposal", proposal.id},
              {"kind", nameOf(proposal.kind)},
              {"state", nameOf(proposal.state)},
              {"maker", proposal.made.actor.toStdString()},
              {"note", proposal.note.toStdString()},
              {"path", proposal.path.toStdString()},
              {"rows", proposal.rows},
              {"stake", Json::object()}};
    if (proposal.kind != ProposalKind::Dismissal)
        json.update({{"channel", proposal.day.channel}, {"day", formatDay(proposal.day.day)}});
    for (const Money &sum : proposal.stake)
        json["stake"][std::string(sum.currency.code())] = sum.toString();
    return dump(json);
}

std::string decision(const Decision &decision)
{
    return dump({{"decision", decision.id},
                 {"state", nameOf(decision.state)},
                 {"reason", nameOf(decision.reason)},
                 {"cases", decision.cases}});
}

} // namespace fenhao::jsonoutput
