#include "core/base/json.h"
#include "core/base/timetext.h"
#include "core/config/connections/urlsecrets.h"
#include "core/config/rulehistory.h"
#include "core/reports/exceptionlist.h"

#include <ranges>
#include <utility>

namespace fenhao {
namespace {

class SettingChanges
{
    Q_DECLARE_TR_FUNCTIONS(ExceptionReport)

public:
    SettingChanges(ExceptionList &list, const AuditEntry &entry, const Config &after)
        : m_list(list)
        , m_entry(entry)
        , m_after(after)
    {}

    void add()
    {
        std::map<QString, Settings> before = sectionsOf(m_list.config);
        std::map<QString, Settings> after = sectionsOf(m_after);
        for (const QString &section : before | std::views::keys)
            after[section];
        for (const auto &[section, values] : after)
            addSection(section, before[section], values);
    }

private:
    /// Maps each setting's path within its section to its value.
    using Settings = std::map<QString, QString>;

    // NOLINTNEXTLINE(misc-no-recursion): A configuration is only a few levels deep.
    static void flatten(const Json &json, const QString &path, Settings &values)
    {
        if (!json.is_object()) {
            values[path] = withSecretsHidden(toQString(json.is_string() ? json.get<std::string>() : dump(json)));
            return;
        }
        for (const auto &member : json.items())
            flatten(member.value(), (path.isEmpty() ? QString() : path + u'.') + toQString(member.key()), values);
    }

    /// Alerts, the pool and the company's name are left out, as they decide no verdict or case.
    std::map<QString, Settings> sectionsOf(Config config) const
    {
        // A channel that is not listed has the default rules, and those are what it is changed from or to.
        for (const Config *other : {&std::as_const(m_list.config), &m_after}) {
            for (const std::string &name : other->channels | std::views::keys)
                config.channels.try_emplace(name);
        }
        Json json = Json::parse(formatConfig(config));
        std::map<QString, Settings> sections;
        const auto addSection = [&sections](const char *group, const std::string &name, const Json &own) {
            flatten(own, {}, sections[QLatin1String(group) + u'.' + toQString(name)]);
        };
        // The earlier rules were listed when they were changed, so only the day on which the present ones start is
        // news.
        for (const auto &[name, channel] : config.channels) {
            if (json["channels"][name].erase("earlier_rules") > 0)
                json["channels"][name]["rules_since"] = formatDay(channel.rulesSince.value());
        }
        for (const char *group : {"channels", "profiles"}) {
            for (const auto &member : json[group].items())
                addSection(group, member.key(), member.value());
        }
        for (const Json &feed : json["feeds"])
            addSection("feeds", feed.at("name"), feed);
        for (const Json &rule : json["cases"]["rules"])
            addSection("cases.rules", rule.at("name"), rule);
        json["cases"].erase("rules");
        json["cases"]["close_approval"] = config.cases.closeApproval;
        flatten(json["cases"], {}, sections[QStringLiteral("cases")]);
        return sections;
    }

    void addSection(const QString &section, Settings before, Settings after)
    {
        const bool isChannel = section.startsWith(u"channels.");
        const std::string channel = isChannel ? section.section(u'.', 1).toStdString() : std::string();
        if (before == after || !m_list.report.range().has(channel))
            return;
        const bool isAdded = before.empty();
        const bool isRemoved = after.empty();
        for (const QString &path : before | std::views::keys)
            after[path];
        QStringList sentences;
        if (isAdded || isRemoved)
            sentences << (isAdded ? tr("Added.") : tr("Removed."));
        const auto shown = [](const QString &value) {
            return value.isEmpty() || value == u"null" ? tr("nothing") : value;
        };
        for (const auto &[path, value] : after) {
            if (shown(before[path]) == shown(value))
                continue;
            sentences << (isAdded || isRemoved ? tr("%1: %2.").arg(path, before[path] + value)
                                               : tr("%1: from %2 to %3.").arg(path, shown(before[path]), shown(value)));
        }
        const bool widens = isChannel ? isWider(m_list.config.channel(channel), m_after.channel(channel))
                                      : (section == u"cases" && isWider(m_list.config.cases, m_after.cases)) ||
                                            (section.startsWith(u"cases.") && !isRemoved);
        m_list.found.push_back({widens ? ExceptionKind::Widening : ExceptionKind::SettingChange, m_entry.act, channel,
                                section, sentences});
    }

    /// Taking the present rules back to an earlier day can widen that day's.
    static bool isWider(const ChannelConfig &before, const ChannelConfig &after)
    {
        std::vector<RulePeriod> periods = periodsOf(before);
        std::ranges::copy(after.earlier, std::back_inserter(periods));
        return std::ranges::any_of(periods, [&](const RulePeriod &period) {
            const Instant last = period.until - Duration(1);
            return isWider(compareRulesAt(before, last), compareRulesAt(after, last));
        });
    }

    static bool isWider(const CompareRules &before, const CompareRules &after)
    {
        return after.feeTolerance > before.feeTolerance || after.timeTolerance > before.timeTolerance ||
               !(after.ignoredFields - before.ignoredFields).empty();
    }

    static bool isWider(const CasePolicy &before, const CasePolicy &after)
    {
        return (before.approval && !after.approval) || (before.closeApproval && !after.closeApproval) ||
               after.approvalAbove > before.approvalAbove || (after.splitPayments && !before.splitPayments);
    }

    ExceptionList &m_list;
    const AuditEntry &m_entry;
    const Config &m_after;
};

} // namespace

void addSettingChanges(ExceptionList &list, const AuditEntry &entry, const Config &after)
{
    SettingChanges(list, entry, after).add();
}

} // namespace fenhao
