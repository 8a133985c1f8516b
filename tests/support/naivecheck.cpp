#include "tests/support/naivecheck.h"

#include "core/queries/summary.h"
#include "tests/support/lines.h"

namespace fenhao::test {
namespace {

naive::Finding findingOf(const Outcome &outcome)
{
    naive::Finding finding{std::string(nameOf(outcome.verdict)), {}, {}};
    for (const Field field : outcome.verdict == Verdict::Mismatch ? outcome.fields.values() : std::vector<Field>())
        finding.fields.emplace(nameOf(field));
    for (const Money &delta : outcome.gap) {
        if (delta.minor != 0)
            finding.delta[std::string(delta.currency.code())] = static_cast<long long>(delta.minor);
    }
    return finding;
}

std::map<std::string, long long> totalsOf(const Summary &summary)
{
    std::map<std::string, long long> totals;
    for (const Bridge &bridge : summary.bridges) {
        for (const Side side : allOf<Side>()) {
            if (bridge.totals[side] != 0)
                totals[(bridge.channel + '/').append(bridge.currency.code()).append("/").append(nameOf(side))] =
                    static_cast<long long>(bridge.totals[side]);
        }
    }
    return totals;
}

} // namespace

std::string lineOf(const naive::Record &record)
{
    QStringList changes;
    for (const auto &[name, value] : record) {
        const bool money = name == "amount" || name == "paid" || name == "fee";
        if (name != "time")
            changes << toQString(name) + '=' + toQString(value) + (money ? "e-2" : "");
    }
    return line({}, changes.join(' '), kStart + std::chrono::seconds(std::stoll(record.at("time"))));
}

QStringList disagreements(Workspace &workspace, const naive::Answer &expected)
{
    QStringList found;
    const Summary summary = readSummary(workspace, {});
    std::map<std::string, naive::Finding> unmatched = expected.keys;
    std::erase_if(unmatched, [](const auto &entry) { return entry.second.verdict == "matched"; });
    if (summary.verdicts[Verdict::Matched] != std::ssize(expected.keys) - std::ssize(unmatched))
        found << "the count of matches differs";
    std::vector<KeyRow> rows = workspace.keys().page({}, {.after = std::numeric_limits<int>::max()}).rows;
    workspace.keys().forEachUnlisted([&rows](const KeyRow &row) { rows.push_back(row); });
    for (const KeyRow &row : rows) {
        const std::string key = row.key.channel + '/' + row.key.paymentNo + '/' + row.key.refundNo;
        const naive::Finding got = findingOf(row.outcome);
        const auto wanted = expected.keys.find(key);
        if (wanted == expected.keys.end() || got != wanted->second)
            found << toQString(key + " is wrongly " + got.verdict);
        unmatched.erase(key);
    }
    for (const auto &[key, finding] : unmatched)
        found << toQString(key + " is not listed as " + finding.verdict);
    if (totalsOf(summary) != expected.totals)
        found << "the totals differ";
    if (std::ranges::any_of(summary.bridges, [](const Bridge &bridge) { return bridge.unexplained() != 0; }))
        found << "an amount is unexplained";
    return found;
}

} // namespace fenhao::test
