#include "core/base/timetext.h"
#include "core/base/wholepath.h"
#include "core/base/zone.h"
#include "core/config/config.h"
#include "core/config/connections/connectionsettings.h"
#include "core/config/fundsettings.h"
#include "core/config/mappings/mappingsettings.h"
#include "core/config/policysettings.h"
#include "core/config/rulehistory.h"
#include "core/config/upkeepsettings.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QStringList>

namespace fenhao {
namespace {

constexpr qint64 kMaxFileBytes = 4LL * 1024 * 1024;
constexpr std::size_t kMaxFeeds = 1000;
constexpr std::size_t kMaxWebhooks = 20;
/// This limits each object or list in a configuration file. It does not apply to a stored configuration, which may have
/// more members and still has to be read.
constexpr std::size_t kMaxMembers = 1000;

class ConfigReader
{
    Q_DECLARE_TR_FUNCTIONS(Config)

public:
    static Config config(const Setting &root, const QDir &folder)
    {
        root.allowOnly({"company", "channels", "feeds", "profiles", "pool", "cases", "alerts", "backups", "archives",
                        "outbox", "bank_tables"});
        Config config;
        if (const auto company = root.find("company"); company && !company->text().empty()) {
            company->checkName(company->text());
            config.company = toQString(company->text()).simplified();
        }
        if (const auto cases = root.find("cases"))
            config.cases = readPolicy(*cases);
        if (const auto mappings = root.find("profiles"))
            config.mappings = readMappings(*mappings);
        if (const auto tables = root.find("bank_tables"))
            config.bankTables = readBankTables(*tables);
        if (const auto channels = root.find("channels")) {
            const auto members = channels->members();
            if (members.size() > kMaxChannels)
                channels->refuse(tr("there are more than %1").arg(kMaxChannels));
            Owners owners;
            for (const auto &[name, setting] : members) {
                setting.checkName(name);
                config.channels[name] = channel(setting, config, folder, owners);
                for (const std::string &account : config.channels[name].accounts)
                    owners.emplace(account, name);
            }
        }
        if (const auto feeds = root.find("feeds")) {
            const std::vector<Setting> items = feeds->items();
            if (items.size() > kMaxFeeds)
                feeds->refuse(tr("there are more than %1").arg(kMaxFeeds));
            for (const Setting &setting : items)
                addFeed(config, setting, folder);
        }
        if (const auto pool = root.find("pool"))
            readPool(config, *pool, folder);
        if (const auto rules = root.find("alerts"))
            config.alerts = alerts(*rules, folder);
        config.upkeep = readUpkeep(root, folder);
        if (const auto outbox = root.find("outbox"))
            config.outbox = readTypedConnection(*outbox, kOutboxTypes, folder);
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

    static void checkSizes(const Json &root)
    {
        for (std::vector<std::pair<const Json *, QString>> open{{&root, {}}}; !open.empty();) {
            const auto [json, path] = open.back();
            open.pop_back();
            if (json->size() > kMaxMembers)
                Setting(*json, path).refuse(tr("there are more than %1").arg(kMaxMembers));
            for (const auto &member : json->items()) {
                const QString key = toQString(member.key());
                if (!member.value().is_structured() || member.value().empty())
                    continue;
                const QString step = json->is_array() ? QStringLiteral("[%1]").arg(key) : u'.' + key;
                // A path is cut short, or a very long key would be copied for everything under it.
                open.emplace_back(&member.value(), (path.isEmpty() ? key : path + step).left(kMaxIdBytes));
            }
        }
    }

private:
    /// Maps each account read so far to the channel that lists it.
    using Owners = std::map<std::string, std::string>;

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

    static QString neededText(const Setting &parent, std::string_view key)
    {
        const auto setting = parent.find(key);
        if (!setting || setting->text().empty())
            parent.refuse(tr("“%1” is needed").arg(toQString(key)));
        return toQString(setting->text());
    }

    static void checkMapping(const Setting &parent, const Config &config)
    {
        if (const auto name = parent.find("profile"); name && config.mapping(name->text()) == nullptr)
            name->refuse(tr("there is no mapping named “%1”").arg(toQString(name->text())));
    }

    static Connection source(const Setting &setting, Side side, const Config &config, const QDir &folder)
    {
        std::vector<ConnectorType> types(kSourceTypes.begin(), kSourceTypes.end());
        std::erase_if(types, [side](const ConnectorType &type) { return !canAnswerFor(type.second, side); });
        checkMapping(setting, config);
        return setting.find("type") ? readTypedConnection(setting, types, folder)
                                    : readConnection(setting, Connector::HttpQuery, folder, {"type"});
    }

    static PerSide<std::optional<Connection>> fetch(const Setting &setting, const Config &config, const QDir &folder)
    {
        setting.allowOnly({"business", "channel"});
        PerSide<std::optional<Connection>> sources;
        for (const Side side : allOf<Side>()) {
            if (const auto own = setting.find(nameOf(side))) {
                checkMapping(*own, config);
                sources[side] = readTypedConnection(*own, fetchTypesOf(side), folder);
            }
        }
        return sources;
    }

    static AlertRules alerts(const Setting &setting, const QDir &folder)
    {
        std::vector<std::string_view> keys(kNames<Threshold>.begin(), kNames<Threshold>.end());
        keys.emplace_back("webhooks");
        setting.allowOnly(keys);
        AlertRules rules;
        for (const Threshold threshold : allOf<Threshold>()) {
            const bool isWindow = threshold == Threshold::Window;
            if (const auto own = setting.find(nameOf(threshold)))
                rules.thresholds[threshold] =
                    own->decimal(AlertRules::kDecimals, isWindow ? 1 : 0, isWindow ? 86'400 : 1'000'000'000'000);
        }
        if (const auto webhooks = setting.find("webhooks")) {
            if (webhooks->items().size() > kMaxWebhooks)
                webhooks->refuse(tr("there are more than %1").arg(kMaxWebhooks));
            for (const Setting &webhook : webhooks->items())
                rules.webhooks.push_back(readConnection(webhook, Connector::AlertHook, folder));
        }
        return rules;
    }

    static void readPool(Config &config, const Setting &setting, const QDir &folder)
    {
        setting.allowOnly({"memory_entries", "listed_keys", "redis"});
        if (const auto entries = setting.find("memory_entries"))
            config.poolMemoryEntries = static_cast<std::size_t>(entries->decimal(0, 0, 1'000'000'000));
        if (const auto keys = setting.find("listed_keys"))
            config.poolListedKeys = keys->decimal(0, 0, 1'000'000'000);
        if (const auto redis = setting.find("redis"))
            config.poolRedis = readConnection(*redis, Connector::RedisPool, folder);
    }

    static RecheckRules recheck(const Setting &setting, const Config &config, const QDir &folder)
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
                rules.sources[side] = source(*own, side, config, folder);
        }
        return rules;
    }

    static BillRules bill(const Setting &setting)
    {
        setting.allowOnly({"cut_off", "carry_s", "due_s", "only", "fee_rate", "fee_returned"});
        BillRules rules;
        if (const auto time = setting.find("cut_off")) {
            const std::optional<Duration> cutOff = parseCutOff(time->text());
            if (!cutOff)
                time->refuse(tr("“%1” is not a time of day such as 23:00").arg(toQString(time->text())));
            rules.cutOff = *cutOff;
        }
        if (const auto carry = setting.find("carry_s"))
            rules.carry = Duration(carry->decimal(3, 0, 21'600));
        if (const auto due = setting.find("due_s"))
            rules.due = due->seconds();
        if (const auto only = setting.find("only"))
            rules.only = only->flag();
        if (const auto rate = setting.find("fee_rate")) {
            rules.feeRate = parseFeeRate(rate->text());
            if (!rules.feeRate)
                rate->refuse(tr("“%1” is not a rate such as 0.60% or 0.006").arg(toQString(rate->text())));
        }
        if (const auto returned = setting.find("fee_returned"))
            rules.feeReturned = returned->flag();
        return rules;
    }

    static std::vector<std::string> accounts(const Setting &setting, const Owners &owners)
    {
        constexpr std::size_t kMostAccounts = 100;
        if (setting.items().size() > kMostAccounts)
            setting.refuse(tr("there are more than %1").arg(kMostAccounts));
        std::vector<std::string> numbers;
        for (const Setting &item : setting.items()) {
            const std::string &number = numbers.emplace_back(trimmed(item.text()));
            item.checkName(number);
            if (const auto other = owners.find(number); other != owners.end())
                item.refuse(tr("“%1” is an account of %2 already").arg(toQString(number), toQString(other->second)));
        }
        return numbers;
    }

    static Day day(const Setting &setting)
    {
        const std::optional<Day> read = parseDay(setting.text());
        if (!read)
            setting.refuse(tr("“%1” is not a day such as 2026-11-11").arg(toQString(setting.text())));
        return *read;
    }

    /// Reads the settings that a RulePeriod has too, and the rest of the bill's.
    static ChannelConfig judgingRules(const Setting &setting)
    {
        ChannelConfig channel;
        if (const auto zone = setting.find("time_zone"))
            channel.timeZone = zone->zoneName();
        if (const auto list = setting.find("ignore_fields"))
            channel.compare.ignoredFields = fields(*list, kComparedFields.values());
        if (const auto tolerance = setting.find("time_tolerance_s"))
            channel.compare.timeTolerance = tolerance->seconds();
        if (const auto tolerance = setting.find("fee_tolerance"))
            channel.compare.feeTolerance = tolerance->decimal(Currency::kMaxDecimals, 0, 100'000);
        if (const auto rules = setting.find("bill"))
            channel.bill = bill(*rules);
        return channel;
    }

    static void readEarlierRules(const Setting &list, ChannelConfig &channel)
    {
        ChannelConfig past;
        std::optional<Day> since;
        for (const Setting &item : list.items()) {
            item.allowOnly({"before", "time_zone", "ignore_fields", "time_tolerance_s", "fee_tolerance", "bill"});
            ChannelConfig next = judgingRules(item);
            startRulesOn(since, past, next);
            past = std::move(next);
            since = day(item.need("before"));
        }
        startRulesOn(since, past, channel);
    }

    static ChannelConfig channel(const Setting &setting, const Config &config, const QDir &folder, const Owners &owners)
    {
        setting.allowOnly({"currency", "time_zone", "required", "ignore_fields", "ttl_s", "time_tolerance_s",
                           "fee_tolerance", "recheck", "bill", "accounts", "retired", "refunds_by_sum", "earlier_rules",
                           "fetch", "auto_compare", "funds"});
        ChannelConfig channel = judgingRules(setting);
        if (const auto list = setting.find("earlier_rules"))
            readEarlierRules(*list, channel);
        if (const auto code = setting.find("currency"))
            channel.currency = code->currency();
        if (const auto lists = setting.find("required"))
            channel.required = required(*lists);
        if (const auto ttl = setting.find("ttl_s"))
            channel.ttl = ttl->seconds();
        if (const auto rules = setting.find("recheck"))
            channel.recheck = recheck(*rules, config, folder);
        if (const auto list = setting.find("accounts"))
            channel.accounts = accounts(*list, owners);
        if (const auto bySum = setting.find("refunds_by_sum"))
            channel.refundsBySum = bySum->flag();
        if (const auto last = setting.find("retired"))
            channel.retired = day(*last);
        if (const auto sources = setting.find("fetch"))
            channel.fetch = fetch(*sources, config, folder);
        if (const auto funds = setting.find("funds"))
            channel.funds = readFundRules(*funds);
        const auto automatic = setting.find("auto_compare");
        channel.comparesItself = automatic ? automatic->flag() : channel.fetches();
        return channel;
    }

    static void readCallbacks(FeedConfig &feed, const Setting &setting, const QDir &folder)
    {
        feed.callbacks = readTypedConnection(setting, kCallbackTypes, folder);
        if (feed.type == FeedType::Folder || !feed.mapping.empty() || feed.side == Side::Business)
            setting.refuse(tr("callbacks are the channel’s, take no mapping, and do not come in a folder"));
        feed.side = Side::Channel;
        if (feed.channel.empty())
            feed.channel = setting.need("type").lowerCaseWord();
    }

    static void addFeed(Config &config, const Setting &setting, const QDir &folder)
    {
        FeedConfig feed;
        if (const auto type = setting.find("type"))
            feed.type = type->word<FeedType>();
        std::vector<std::string_view> keys{"name", "type", "side", "channel", "required", "profile", "callbacks"};
        if (const std::optional<Connector> connector = connectorOf(feed.type)) {
            feed.connection = readConnection(setting, *connector, folder, keys);
            feed.name = feed.address().toStdString();
        } else {
            keys.emplace_back("path");
            setting.allowOnly(keys);
            const QString path = neededText(setting, "path");
            feed.path = wholePath(path, folder);
            feed.name = path.toStdString();
        }
        checkMapping(setting, config);
        if (const auto mapping = setting.find("profile"))
            feed.mapping = mapping->text();
        const auto name = setting.find("name");
        if (name)
            feed.name = name->text();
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
        if (const auto callbacks = setting.find("callbacks"))
            readCallbacks(feed, *callbacks, folder);
        else if (feed.type == FeedType::Webhook)
            neededText(setting, "token");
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
        const Json root = valueOrThrow(parseKeepingNumbers(ConfigReader::contents(path).toStdString()));
        ConfigReader::checkSizes(root);
        return ConfigReader::config(Setting(root, {}), QFileInfo(path).absoluteDir());
    });
    if (!config)
        return tl::unexpected(QStringLiteral("%1: %2").arg(path, config.error().text));
    return config;
}

} // namespace fenhao
