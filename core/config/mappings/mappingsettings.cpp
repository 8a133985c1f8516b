#include "core/config/mappings/mappingsettings.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <algorithm>

namespace fenhao {
namespace {

constexpr std::size_t kMaxColumnsOfATarget = 20;

enum class Unit : std::uint8_t { Major, Minor };
constexpr auto namesOf(Unit)
{
    return names("major", "minor");
}

template <Named Meaning>
Json wordsToJson(const Mapping::Words<Meaning> &words)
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

class MappingReader
{
    Q_DECLARE_TR_FUNCTIONS(Config)

public:
    static Mapping mapping(const std::string &name, const Setting &setting)
    {
        setting.checkName(name);
        // A user's own mapping of PayPal's files may have that name, and comes before the format.
        if (name != Mapping::kPlain && name != nameOf(Format::Paypal) && fromName<Format>(name))
            setting.refuse(tr("this is the name of a format; give the mapping another"));
        setting.allowOnly({"extends", "columns", "status_words", "kind_words", "zones", "side", "currency", "time_zone",
                           "encoding", "unit", "negative_refunds", "negative_fees", "decimal_mark", "date_order",
                           "binlog", "exact_ids", "channel_words", "header", "leave_out_unpaid"});
        Mapping mapping = base(setting);
        if (const auto columns = setting.find("columns"))
            readColumns(*columns, mapping);
        readWords(setting, "status_words", mapping.statusWords, [](const Setting &own) { return own.word<Status>(); });
        readWords(setting, "kind_words", mapping.kindWords, [](const Setting &own) { return own.word<RowKind>(); });
        readWords(setting, "zones", mapping.zones, [](const Setting &own) { return own.zoneName(); });
        readWords(setting, "channel_words", mapping.channelWords, [](const Setting &own) {
            if (!own.text().empty())
                own.checkName(own.text());
            return own.text();
        });
        if (const auto header = setting.find("header"))
            std::ranges::transform(header->items(), std::back_inserter(mapping.header), &Setting::text);
        if (const auto leaveOut = setting.find("leave_out_unpaid"))
            mapping.leavesOutUnpaid = leaveOut->flag();
        if (const auto side = setting.find("side"))
            mapping.side = side->word<Side>();
        if (const auto code = setting.find("currency"))
            mapping.currency = code->currency();
        if (const auto zone = setting.find("time_zone"))
            mapping.timeZone = zone->zoneName();
        readSpelling(setting, mapping);
        if (const auto rules = setting.find("binlog"))
            mapping.binlog = binlog(*rules);
        return mapping;
    }

private:
    static Mapping base(const Setting &setting)
    {
        const std::optional<Setting> extends = setting.find("extends");
        const auto found = Mapping::builtIn().find(extends ? extends->lowerCaseWord() : std::string(Mapping::kPlain));
        if (found == Mapping::builtIn().end())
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
        // The scale is required, since a wrong guess would put amounts out by a power of ten.
        if (rules.decimals == Decimals::Base64)
            rules.scale = static_cast<int>(setting.need("scale").decimal(0, 0, 30));
        if (const auto times = setting.find("unix_times"))
            rules.unixTimes = times->flag();
        if (const auto report = setting.find("report_deletes"))
            rules.reportDeletes = report->flag();
        return rules;
    }

    static void readColumns(const Setting &setting, Mapping &mapping)
    {
        setting.allowOnly(kNames<ColumnTarget>);
        for (const ColumnTarget target : allOf<ColumnTarget>()) {
            const std::optional<Setting> own = setting.find(nameOf(target));
            if (!own)
                continue;
            mapping.columns[target].clear();
            for (const Setting &column : own->isList() ? own->items() : std::vector{*own})
                mapping.columns[target].push_back(column.text());
            if (mapping.columns[target].size() > kMaxColumnsOfATarget)
                own->refuse(tr("there are more than %1").arg(kMaxColumnsOfATarget));
        }
    }

    template <typename Meaning, typename Read>
    static void readWords(const Setting &setting, std::string_view key, Mapping::Words<Meaning> &words, Read read)
    {
        if (const auto listed = setting.find(key)) {
            for (const auto &[word, meaning] : listed->members())
                words[asciiLower(trimmed(word))] = read(meaning);
        }
    }

    static void readSpelling(const Setting &setting, Mapping &mapping)
    {
        if (const auto encoding = setting.find("encoding")) {
            mapping.encoding = encoding->text();
            if (!QStringDecoder(mapping.encoding.c_str()).isValid())
                encoding->refuse(
                    tr("“%1” is not an encoding such as UTF-8 or GB18030").arg(toQString(mapping.encoding)));
        }
        if (const auto unit = setting.find("unit"))
            mapping.minorUnits = unit->word<Unit>() == Unit::Minor;
        if (const auto negative = setting.find("negative_refunds"))
            mapping.negativeRefunds = negative->flag();
        if (const auto negative = setting.find("negative_fees"))
            mapping.negativeFees = negative->flag();
        if (const auto exact = setting.find("exact_ids"))
            mapping.exactIds = exact->flag();
        if (const auto mark = setting.find("decimal_mark"))
            mapping.decimalMark = mark->word<DecimalMark>();
        if (const auto order = setting.find("date_order"))
            mapping.dateOrder = order->word<DateOrder>();
    }
};

} // namespace

Mapping::Words<Mapping> readMappings(const Setting &setting)
{
    Mapping::Words<Mapping> mappings;
    for (const auto &[name, own] : setting.members())
        mappings[name] = MappingReader::mapping(name, own);
    return mappings;
}

Json mappingToJson(const Mapping &mapping)
{
    Json columns = Json::object();
    for (const ColumnTarget target : allOf<ColumnTarget>()) {
        if (mapping.columns[target] != Mapping::plain().columns[target])
            columns[std::string(nameOf(target))] = mapping.columns[target];
    }
    const auto unlessEmpty = [](std::string_view text) { return text.empty() ? Json() : Json(text); };
    Json json{{"columns", columns},
              {"status_words", wordsToJson(mapping.statusWords)},
              {"kind_words", wordsToJson(mapping.kindWords)},
              {"zones", mapping.zones},
              {"side", unlessEmpty(mapping.side ? nameOf(*mapping.side) : "")},
              {"currency", unlessEmpty(mapping.currency ? mapping.currency->code() : "")},
              {"time_zone", unlessEmpty(mapping.timeZone)},
              {"encoding", unlessEmpty(mapping.encoding)},
              {"unit", nameOf(mapping.minorUnits ? Unit::Minor : Unit::Major)},
              {"negative_refunds", mapping.negativeRefunds},
              {"negative_fees", mapping.negativeFees},
              {"decimal_mark", nameOf(mapping.decimalMark)},
              {"date_order", nameOf(mapping.dateOrder)},
              {"binlog", mapping.binlog ? toJson(*mapping.binlog) : Json()}};
    // A comparison hashes this JSON among its inputs, so an unused setting is omitted to keep stored hashes valid.
    if (mapping.exactIds)
        json["exact_ids"] = true;
    if (!mapping.channelWords.empty())
        json["channel_words"] = mapping.channelWords;
    if (!mapping.header.empty())
        json["header"] = mapping.header;
    if (mapping.leavesOutUnpaid)
        json["leave_out_unpaid"] = true;
    return json;
}

} // namespace fenhao
