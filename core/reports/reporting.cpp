#include "core/reports/reporting.h"

#include "core/base/timetext.h"
#include "core/store/workspace.h"
#include "core/wording/terms.h"

namespace fenhao {

Reporting::Reporting(Workspace &workspace, const ReportRequest &request, Instant now, TableStream &out,
                     ProgressReport progress)
    : m_workspace(workspace)
    , m_request(request)
    , m_now(now)
    , m_out(out)
    , m_progress(std::move(progress))
    , m_rules(workspace.configs().followed())
    , m_zone(m_rules.config().timeZone(request.range.scope().channel))
{
    for (std::int64_t version = 1; version <= workspace.configs().latestVersion(); ++version)
        m_versions[version == 1 ? Instant::min() : workspace.configs().addedAt(version)] = version;
}

Value Reporting::time(Instant instant) const
{
    return formatReading(instant, m_zone);
}

Day Reporting::dayOf(const std::string &channel, Instant instant) const
{
    const std::int64_t version = std::prev(m_versions.upper_bound(instant))->second;
    auto known = m_earlierRules.find(version);
    if (known == m_earlierRules.end())
        known = m_earlierRules.try_emplace(version, m_workspace.configs().read(version)).first;
    const RuleBook &rules = known->second;
    if (!channel.empty())
        return rules.calendar(rules.channel(channel)).dayOf(instant);
    const std::string own = range().scope().channel;
    const auto &channels = rules.config().channels;
    return rules.calendar(rules.channel(own.empty() && !channels.empty() ? channels.begin()->first : own))
        .zone()
        .dayOf(instant);
}

bool Reporting::covers(const AuditEntry &entry) const
{
    const std::string channel = entry.channel();
    return range().has(channel) && range().has(dayOf(channel, entry.act.at));
}

void Reporting::forEachEntry(EnumSet<AuditAction> actions, const std::function<void(const AuditEntry &)> &visit) const
{
    // No channel's day is further than this from the same date in the report's zone.
    constexpr std::chrono::days kMargin(2);
    AuditFilter filter{.actions = actions};
    if (range().firstDay)
        filter.from = m_zone.toInstant(*range().firstDay - kMargin);
    if (range().lastDay)
        filter.before = m_zone.toInstant(*range().lastDay + std::chrono::days(1) + kMargin);
    m_workspace.audit().forEach(filter, [&](const AuditEntry &entry) {
        if (covers(entry))
            visit(entry);
    });
}

Value cell::of(Day day)
{
    return formatDay(day);
}

TableColumn columnOf(Field field)
{
    using enum TableColumn::Kind;
    const bool id = field == Field::PaymentNo || field == Field::RefundNo || field == Field::OrderNo;
    if (field == Field::Channel)
        return {Terms::of(field), Group};
    return {Terms::of(field), id ? Id : field == Field::Currency ? Currency : field == Field::Amount ? Figure : Text};
}

std::optional<Money> moneyIn(const AuditEntry &entry, const std::string &name)
{
    const std::optional<Currency> currency = Currency::fromCode(entry.text("currency").toStdString());
    const auto minor =
        parseDecimal(entry.text(name).toStdString(), currency.value_or(Currency()).decimals(), kSumDigits);
    return currency && minor ? std::optional(Money{*minor, *currency}) : std::nullopt;
}

} // namespace fenhao
