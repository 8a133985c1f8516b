#include "core/formats/config.h"
#include "core/formats/json.h"
#include "core/formats/urltemplate.h"
#include "core/formats/zone.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace fenhao {
namespace {

constexpr qint64 kMaxFileBytes = 4LL * 1024 * 1024;
constexpr std::size_t kMaxFeeds = 1000;

/// A value in the configuration that knows its own path, so that each complaint names it.
class Setting
{
    Q_DECLARE_TR_FUNCTIONS(Config)

public:
    Setting(const Json &json, QString path)
        : m_json(&json)
        , m_path(std::move(path))
    {}

    [[noreturn]] void refuse(const QString &cause) const
    {
        throw Failure(m_path.isEmpty() ? cause : QStringLiteral("%1: %2").arg(m_path, cause));
    }

    bool isList() const { return m_json->is_array(); }

    std::optional<Setting> find(std::string_view key) const
    {
        const auto found = m_json->find(std::string(key));
        return found == m_json->end() || found->is_null() ? std::nullopt : std::optional(child(key, *found));
    }

    std::vector<std::pair<std::string, Setting>> members() const
    {
        if (!m_json->is_object())
            refuse(tr("expected an object, in { }"));
        std::vector<std::pair<std::string, Setting>> all;
        for (auto member = m_json->begin(); member != m_json->end(); ++member)
            all.emplace_back(member.key(), child(member.key(), *member));
        return all;
    }

    void allowOnly(std::initializer_list<std::string_view> keys) const
    {
        for (const auto &[key, member] : members()) {
            if (std::find(keys.begin(), keys.end(), key) == keys.end())
                member.refuse(tr("unknown key; the keys here are %1").arg(joined(keys)));
        }
    }

    std::vector<Setting> items() const
    {
        if (!isList())
            refuse(tr("expected a list, in [ ]"));
        std::vector<Setting> all;
        for (const Json &item : *m_json)
            all.emplace_back(item, QStringLiteral("%1[%2]").arg(m_path, QString::number(all.size())));
        return all;
    }

    std::string text() const
    {
        if (!m_json->is_string())
            refuse(Setting::tr("expected text or a number"));
        return m_json->get<std::string>();
    }

    std::string lowerCaseWord() const { return toQString(text()).trimmed().toLower().toStdString(); }

    void checkName(std::string_view name) const
    {
        if (name.empty() || name.size() > kMaxIdBytes)
            refuse(tr("a name has 1 to %1 bytes").arg(kMaxIdBytes));
    }

    std::int64_t decimal(int decimals, std::int64_t least, std::int64_t most) const
    {
        const auto units = parseDecimal(text(), decimals);
        const auto scaled = [decimals](std::int64_t whole) { return *parseDecimal(std::to_string(whole), decimals); };
        if (!units || *units < scaled(least) || *units > scaled(most)) {
            const QString range = Setting::tr("from %1 to %2").arg(least).arg(most);
            refuse(decimals == 0 ? Setting::tr("“%1” is not a whole number %2").arg(toQString(text()), range)
                                 : Setting::tr("“%1” is not a number %2 with at most %3 decimals")
                                       .arg(toQString(text()), range, QString::number(decimals)));
        }
        return static_cast<std::int64_t>(*units);
    }

    Duration seconds() const { return Duration(decimal(3, 0, 1'000'000'000)); }

    template <Named E>
    E word(const std::vector<E> &allowed) const
    {
        const std::optional<E> value = fromName<E>(lowerCaseWord());
        if (value && std::find(allowed.begin(), allowed.end(), *value) != allowed.end())
            return *value;
        std::vector<std::string_view> words(allowed.size());
        std::transform(allowed.begin(), allowed.end(), words.begin(), nameOf<E>);
        refuse(tr("“%1” is not one of %2").arg(toQString(text()), joined(words)));
    }

private:
    Setting child(std::string_view key, const Json &json) const
    {
        return {json, m_path.isEmpty() ? toQString(key) : m_path + u'.' + toQString(key)};
    }

    static QString joined(std::span<const std::string_view> words)
    {
        QStringList list;
        for (const std::string_view word : words)
            list << toQString(word);
        return list.join(QLatin1String(", "));
    }

    const Json *m_json;
    QString m_path;
};

class ConfigReader
{
    Q_DECLARE_TR_FUNCTIONS(Config)

public:
    static Config config(const Setting &root, const QDir &folder)
    {
        root.allowOnly({"channels", "feeds", "pool"});
        Config config;
        if (const auto channels = root.find("channels")) {
            const auto members = channels->members();
            if (members.size() > kMaxChannels)
                channels->refuse(tr("there are more than %1").arg(kMaxChannels));
            for (const auto &[name, setting] : members) {
                setting.checkName(name);
                config.channels[name] = channel(setting);
            }
        }
        if (const auto feeds = root.find("feeds")) {
            const std::vector<Setting> items = feeds->items();
            if (items.size() > kMaxFeeds)
                feeds->refuse(tr("there are more than %1").arg(kMaxFeeds));
            for (const Setting &setting : items)
                addFeed(config, setting, folder);
        }
        if (const auto pool = root.find("pool")) {
            pool->allowOnly({"memory_entries"});
            if (const auto entries = pool->find("memory_entries"))
                config.poolMemoryEntries = static_cast<std::size_t>(entries->decimal(0, 0, 1'000'000'000));
        }
        return config;
    }

    static QByteArray contents(const QString &path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Failure(file.errorString());
        QByteArray bytes = file.read(kMaxFileBytes + 1);
        if (bytes.size() > kMaxFileBytes)
            throw Failure(tr("a configuration is at most 4 MiB"));
        return bytes;
    }

private:
    static FieldSet fields(const Setting &setting, const std::vector<Field> &allowed)
    {
        FieldSet set;
        for (const Setting &item : setting.items())
            set.insert(item.word(allowed));
        return set;
    }

    static PerSide<FieldSet> required(const Setting &setting)
    {
        constexpr auto kEvery = allOf<Field>();
        const std::vector<Field> every(kEvery.begin(), kEvery.end());
        if (setting.isList())
            return {{fields(setting, every), fields(setting, every)}};
        setting.allowOnly({"business", "channel"});
        PerSide<FieldSet> sets;
        for (const Side side : allOf<Side>()) {
            if (const auto list = setting.find(nameOf(side)))
                sets[side] = fields(*list, every);
        }
        return sets;
    }

    static void requireType(const Setting &setting, std::string_view supported)
    {
        if (const auto type = setting.find("type"); type && type->lowerCaseWord() != supported) {
            type->refuse(tr("“%1” is not supported; the supported type is “%2”")
                             .arg(toQString(type->text()), toQString(supported)));
        }
    }

    static QString neededText(const Setting &parent, std::string_view key)
    {
        const auto setting = parent.find(key);
        if (!setting || setting->text().empty())
            parent.refuse(tr("“%1” is needed").arg(toQString(key)));
        return toQString(setting->text());
    }

    static HttpSourceConfig source(const Setting &setting)
    {
        requireType(setting, "http");
        setting.allowOnly({"type", "url"});
        const QString url = neededText(setting, "url");
        if (const Result<void> checked = checkUrlTemplate(url); !checked)
            setting.find("url")->refuse(checked.error());
        return {url};
    }

    static RecheckRules recheck(const Setting &setting)
    {
        setting.allowOnly({"delays_s", "per_second", "channel", "business"});
        RecheckRules rules;
        if (const auto delays = setting.find("delays_s")) {
            rules.delays.clear();
            for (const Setting &delay : delays->items())
                rules.delays.push_back(delay.seconds());
        }
        if (const auto limit = setting.find("per_second"))
            rules.perSecond = static_cast<int>(limit->decimal(0, 1, 1'000'000));
        for (const Side side : allOf<Side>()) {
            if (const auto own = setting.find(nameOf(side)))
                rules.sources[side] = source(*own);
        }
        return rules;
    }

    static ChannelConfig channel(const Setting &setting)
    {
        setting.allowOnly({"currency", "time_zone", "required", "ignore_fields", "ttl_s", "time_tolerance_s",
                           "fee_tolerance", "recheck"});
        ChannelConfig channel;
        if (const auto code = setting.find("currency")) {
            const std::optional<Currency> currency = Currency::fromCode(code->lowerCaseWord());
            if (!currency)
                code->refuse(tr("“%1” is not an ISO 4217 currency").arg(toQString(code->text())));
            channel.currency = *currency;
        }
        if (const auto zone = setting.find("time_zone")) {
            channel.timeZone = zone->text();
            if (!Zone::exists(channel.timeZone))
                zone->refuse(tr("“%1” is not a time zone such as Asia/Shanghai").arg(toQString(channel.timeZone)));
        }
        if (const auto lists = setting.find("required"))
            channel.required = required(*lists);
        if (const auto list = setting.find("ignore_fields"))
            channel.compare.ignoredFields = fields(*list, kComparedFields.values());
        if (const auto ttl = setting.find("ttl_s"))
            channel.ttl = ttl->seconds();
        if (const auto tolerance = setting.find("time_tolerance_s"))
            channel.compare.timeTolerance = tolerance->seconds();
        if (const auto tolerance = setting.find("fee_tolerance"))
            channel.compare.feeTolerance = tolerance->decimal(Currency::kMaxDecimals, 0, 100'000);
        if (const auto rules = setting.find("recheck"))
            channel.recheck = recheck(*rules);
        return channel;
    }

    static void addFeed(Config &config, const Setting &setting, const QDir &folder)
    {
        requireType(setting, "file");
        setting.allowOnly({"name", "type", "path", "side", "channel", "required"});
        FeedConfig feed;
        const QString path = neededText(setting, "path");
        feed.path = QDir::cleanPath(folder.absoluteFilePath(path));
        const auto name = setting.find("name");
        feed.name = name ? name->text() : path.toStdString();
        name.value_or(setting).checkName(feed.name);
        if (config.feed(feed.name) != nullptr)
            setting.refuse(tr("another feed is named “%1” too").arg(toQString(feed.name)));
        if (const auto side = setting.find("side"))
            feed.side = side->word(kBothSides.values());
        if (const auto own = setting.find("channel")) {
            feed.channel = own->text();
            own->checkName(feed.channel);
        }
        if (const auto lists = setting.find("required"))
            feed.required = required(*lists);
        config.feeds.push_back(feed);
    }
};

} // namespace

Result<Config> parseConfig(std::string_view json, const QString &folder)
{
    return attempt([&] {
        const Json root = valueOrThrow(parseKeepingNumbers(json));
        return ConfigReader::config(Setting(root, {}), QDir(folder));
    });
}

Result<Config> readConfigFile(const QString &path)
{
    Result<Config> config = attempt([&] {
        return valueOrThrow(parseConfig(ConfigReader::contents(path).toStdString(), QFileInfo(path).absolutePath()));
    });
    if (!config)
        return tl::unexpected(QStringLiteral("%1: %2").arg(path, config.error()));
    return config;
}

} // namespace fenhao
