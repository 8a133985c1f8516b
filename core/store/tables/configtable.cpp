#include "core/store/tables/configtable.h"

#include "core/base/json.h"
#include "core/base/sha256.h"
#include "core/config/reach.h"
#include "core/config/rulehistory.h"
#include "core/store/sqlite/database.h"
#include "core/store/tables/amendingtable.h"
#include "core/store/tables/comparisontable.h"

#include <QDir>

namespace fenhao {
namespace {

/// The settings that differ, as JSON pointers.
std::string changedSettings(const std::string &before, const std::string &after)
{
    std::string paths;
    for (const Json &change : Json::diff(Json::parse(before), Json::parse(after)))
        paths.append(paths.empty() ? "" : " ").append(change["path"].get<std::string>());
    return paths;
}

} // namespace

std::int64_t ConfigTable::latestVersion()
{
    return m_database.value<std::int64_t>("SELECT max(version) FROM configs");
}

Config ConfigTable::read(std::int64_t version)
{
    Result<Config> config = parseConfig(json(version), QDir::rootPath());
    if (!config)
        m_database.refuse(
            Database::tr("configuration %1 cannot be read: %2").arg(QString::number(version), config.error().text));
    config->edition = edition(version);
    return std::move(*config);
}

Instant ConfigTable::addedAt(std::int64_t version)
{
    const std::vector<AuditEntry> entries = m_audit.about(auditSubject("config", version));
    return entries.empty() ? Instant() : entries.front().act.at;
}

Config ConfigTable::followed()
{
    Config config = read(m_database.value<std::int64_t>("SELECT applied_config FROM state"));
    for (const RuleLag &lag : AmendingTable(m_database).lags()) {
        const Config before = read(lag.config);
        for (const std::string &name : ruleChangeBetween(before, config).channels)
            keepRulesBefore(lag.until, before.channel(name), config.channels[name]);
    }
    return config;
}

void ConfigTable::dateRules(Config &config, const Config &present, std::optional<Day> firstDay)
{
    for (const auto &[name, channel] : present.channels)
        config.channels.try_emplace(name);
    const auto isChanged = [&present](const auto &own) {
        return judgesOtherwise(present.channel(own.first), own.second);
    };
    const bool onlyReachesBack = firstDay && std::ranges::none_of(config.channels, isChanged);
    for (auto &own : config.channels) {
        auto &[name, channel] = own;
        const ChannelConfig &before = present.channel(name);
        if (isChanged(own) || (onlyReachesBack && firstDay < before.rulesSince)) {
            const std::optional<Day> closed = ComparisonTable(m_database).lastClosedDay(name);
            startRulesOn(firstDay || !closed ? firstDay : *closed + std::chrono::days(1), before, channel);
        } else {
            channel.earlier = before.earlier;
            channel.rulesSince = before.rulesSince;
        }
    }
}

bool ConfigTable::add(Config config, const AuditStamp &act, std::optional<Day> firstDay)
{
    const Config present = latestVersion() == 0 ? Config() : latest();
    const auto listed = config.channels;
    dateRules(config, present, firstDay);
    // A channel that is taken off the list stays on it for as long as some of its days follow earlier rules.
    std::erase_if(config.channels,
                  [&listed](const auto &own) { return own.second.earlier.empty() && !listed.contains(own.first); });
    // Reading it back holds a configuration made in a form to the same rules as one from a file.
    const std::string text = formatConfig(valueOrThrow(parseConfig(formatConfig(config), QDir::currentPath())));
    if (text == json(latestVersion()))
        return false;
    refuseClearSecrets(config, present);
    store(text, act);
    return true;
}

void ConfigTable::addInCurrentEdition(const AuditStamp &act)
{
    store(json(latestVersion()), act);
}

Edition ConfigTable::edition(std::int64_t version)
{
    return m_database.value<bool>("SELECT edition = 1 FROM configs WHERE version = ?", version) ? Edition::First
                                                                                                : Edition::Second;
}

void ConfigTable::store(const std::string &text, const AuditStamp &act)
{
    const std::int64_t latest = latestVersion();
    const std::string previous = json(latest);
    m_database.run("INSERT INTO configs VALUES (?, ?, ?)", latest + 1, text, static_cast<int>(kCurrentEdition));
    AuditEntry entry{act,
                     AuditAction::ConfigSet,
                     auditSubject("config", latest + 1),
                     {{"sha256", Sha256::of(text)}, {"edition", std::to_string(static_cast<int>(kCurrentEdition))}}};
    if (!previous.empty())
        entry.detail["changed"] = changedSettings(previous, text);
    m_audit.append(entry);
}

bool ConfigTable::matchesAudit(std::int64_t version)
{
    const std::vector<AuditEntry> entries = m_audit.about(auditSubject("config", version));
    return entries.size() == 1 && entries.front().text("sha256").toStdString() == digest(version) &&
           std::max(1, entries.front().text("edition").toInt()) == static_cast<int>(edition(version));
}

std::string ConfigTable::digest(std::int64_t version)
{
    return Sha256::of(json(version));
}

std::string ConfigTable::json(std::int64_t version)
{
    return m_database.value<std::string>("SELECT json FROM configs WHERE version = ?", version);
}

} // namespace fenhao
