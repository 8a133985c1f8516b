#include "core/config/mappings/mappingsettings.h"

#include "core/formats/layout.h"
#include "core/formats/recordfields.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace fenhao {
namespace {

constexpr std::size_t kMaxColumnsOfARole = 20;

enum class Unit : std::uint8_t { Major, Minor };
constexpr auto namesOf(Unit)
{
    return names("major", "minor");
}

template <Named Meaning>
Json wordsToJson(const Profile::Words<Meaning> &words)
{
    Json json = Json::object();
    for (const auto &[word, meaning] : words)
        json[word] = nameOf(meaning);
    return json;
}

Json toJson(const BinlogRules &rules)
{
    return {{"table", rules.table},
            {"decimals", nameOf(rules.decimals)},
            {"scale", rules.decimals == Decimals::Base64 ? Json(rules.scale) : Json()},
            {"unix_times", rules.unixTimes},
            {"report_deletes", rules.reportDeletes}};
}

class ProfileReader
{
    Q_DECLARE_TR_FUNCTIONS(Config)

public:
    static Profile profile(const std::string &name, const Setting &setting)
    {
        setting.checkName(name);
        if (name != Profile::kPlain && fromName<Format>(name))
            setting.refuse(tr("this is the name of a format; give the mapping another"));
        setting.allowOnly({"extends", "columns", "status_words", "kind_words", "zones", "side", "currency", "time_zone",
                           "encoding", "unit", "negative_refunds", "negative_fees", "decimal_mark", "date_order",
                           "binlog", "exact_ids"});
        Profile profile = base(setting);
        if (const auto columns = setting.find("columns"))
            readColumns(*columns, profile);
        readWords(setting, "status_words", profile.statusWords, [](const Setting &own) { return own.word<Status>(); });
        readWords(setting, "kind_words", profile.kindWords, [](const Setting &own) { return own.word<RowKind>(); });
        readWords(setting, "zones", profile.zones, [](const Setting &own) { return own.zoneName(); });
        if (const auto side = setting.find("side"))
            profile.side = side->word<Side>();
        if (const auto code = setting.find("currency"))
            profile.currency = code->currency();
        if (const auto zone = setting.find("time_zone"))
            profile.timeZone = zone->zoneName();
        readSpelling(setting, profile);
        if (const auto rules = setting.find("binlog"))
            profile.binlog = binlog(*rules);
        return profile;
    }

private:
    static Profile base(const Setting &setting)
    {
        const std::optional<Setting> extends = setting.find("extends");
        const auto found = Profile::builtIn().find(extends ? extends->lowerCaseWord() : std::string(Profile::kPlain));
        if (found == Profile::builtIn().end())
            extends->refuse(tr("the built-in mappings are table, stripe and adyen"));
        return found->second;
    }

    static BinlogRules binlog(const Setting &setting)
    {
        setting.allowOnly({"table", "decimals", "scale", "unix_times", "report_deletes"});
        BinlogRules rules;
        if (const auto table = setting.find("table"))
            rules.table = trimmed(table->text());
        if (const auto decimals = setting.find("decimals"))
            rules.decimals = decimals->word<Decimals>();
        // A scale that was guessed would be wrong by a power of ten.
        if (rules.decimals == Decimals::Base64)
            rules.scale = static_cast<int>(setting.need("scale").decimal(0, 0, 30));
        if (const auto times = setting.find("unix_times"))
            rules.unixTimes = times->flag();
        if (const auto report = setting.find("report_deletes"))
            rules.reportDeletes = report->flag();
        return rules;
    }

    static void readColumns(const Setting &setting, Profile &profile)
    {
        setting.allowOnly(kNames<Role>);
        for (const Role role : allOf<Role>()) {
            const std::optional<Setting> own = setting.find(nameOf(role));
            if (!own)
                continue;
            profile.columns[role].clear();
            for (const Setting &column : own->isList() ? own->items() : std::vector{*own})
                profile.columns[role].push_back(column.text());
            if (profile.columns[role].size() > kMaxColumnsOfARole)
                own->refuse(tr("there are more than %1").arg(kMaxColumnsOfARole));
        }
    }

    template <typename Meaning, typename Read>
    static void readWords(const Setting &setting, std::string_view key, Profile::Words<Meaning> &words, Read read)
    {
        if (const auto listed = setting.find(key)) {
            for (const auto &[word, meaning] : listed->members())
                words[asciiLower(trimmed(word))] = read(meaning);
        }
    }

    static void readSpelling(const Setting &setting, Profile &profile)
    {
        if (const auto encoding = setting.find("encoding")) {
            profile.encoding = encoding->text();
            if (!QStringDecoder(profile.encoding.c_str()).isValid())
                encoding->refuse(
                    tr("“%1” is not an encoding such as UTF-8 or GB18030").arg(toQString(profile.encoding)));
        }
        if (const auto unit = setting.find("unit"))
            profile.minorUnits = unit->word<Unit>() == Unit::Minor;
        if (const auto negative = setting.find("negative_refunds"))
            profile.negativeRefunds = negative->flag();
        if (const auto negative = setting.find("negative_fees"))
            profile.negativeFees = negative->flag();
        if (const auto exact = setting.find("exact_ids"))
            profile.exactIds = exact->flag();
        if (const auto mark = setting.find("decimal_mark"))
            profile.decimalMark = mark->word<DecimalMark>();
        if (const auto order = setting.find("date_order"))
            profile.dateOrder = order->word<DateOrder>();
    }
};

} // namespace

Profile::Words<Profile> readProfiles(const Setting &setting)
{
    Profile::Words<Profile> profiles;
    for (const auto &[name, own] : setting.members())
        profiles[name] = ProfileReader::profile(name, own);
    return profiles;
}

Json profileToJson(const Profile &profile)
{
    Json columns = Json::object();
    for (const Role role : allOf<Role>()) {
        if (profile.columns[role] != Profile::plain().columns[role])
            columns[std::string(nameOf(role))] = profile.columns[role];
    }
    const auto unlessEmpty = [](std::string_view text) { return text.empty() ? Json() : Json(text); };
    Json json{{"columns", columns},
              {"status_words", wordsToJson(profile.statusWords)},
              {"kind_words", wordsToJson(profile.kindWords)},
              {"zones", profile.zones},
              {"side", unlessEmpty(profile.side ? nameOf(*profile.side) : "")},
              {"currency", unlessEmpty(profile.currency ? profile.currency->code() : "")},
              {"time_zone", unlessEmpty(profile.timeZone)},
              {"encoding", unlessEmpty(profile.encoding)},
              {"unit", nameOf(profile.minorUnits ? Unit::Minor : Unit::Major)},
              {"negative_refunds", profile.negativeRefunds},
              {"negative_fees", profile.negativeFees},
              {"decimal_mark", nameOf(profile.decimalMark)},
              {"date_order", nameOf(profile.dateOrder)},
              {"binlog", profile.binlog ? toJson(*profile.binlog) : Json()}};
    // A comparison's inputs are hashed in this form, so a setting that is not in use must leave it as it was.
    if (profile.exactIds)
        json["exact_ids"] = true;
    return json;
}

} // namespace fenhao
