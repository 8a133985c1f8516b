#include "core/formats/layout.h"

#include "core/base/json.h"
#include "core/base/timetext.h"

namespace fenhao {

std::string Layout::toText() const
{
    if (format == Format::JsonLines && mapping.empty() && !setAside)
        return {};
    Json json{{"format", nameOf(format)},
              {"profile", mapping},
              {"header", header},
              {"separator", std::string(1, separator)},
              {"decimal_mark", nameOf(spelling.decimalMark)},
              {"date_order", nameOf(spelling.dateOrder)},
              {"serial_epoch", spelling.serialEpoch ? formatDay(*spelling.serialEpoch) : ""},
              {"near", formatDay(around)}};
    // The layouts of workspace format 1 lack the following keys, so each is written only when it is set.
    if (width > 0)
        json["width"] = width;
    if (exactIds)
        json["exact_ids"] = true;
    if (!roundedIds.empty())
        json["rounded_ids"] = namesToJson(roundedIds);
    if (routing != Routing::None)
        json["routing"] = nameOf(routing);
    if (asRefunds)
        json["as_refunds"] = true;
    if (setAside)
        json["set_aside"] = nameOf(*setAside);
    return dump(json);
}

Layout Layout::fromText(const std::string &text)
{
    if (text.empty())
        return {};
    const Json json = Json::parse(text);
    const auto word = [&json](const char *key) { return json.at(key).get<std::string>(); };
    FieldSet rounded;
    for (const std::string &name : json.value("rounded_ids", std::vector<std::string>()))
        rounded.insert(fromName<Field>(name).value());
    return {fromName<Format>(word("format")).value(),
            word("profile"),
            json.at("header").get<std::vector<std::string>>(),
            word("separator").at(0),
            {fromName<DecimalMark>(word("decimal_mark")).value(), fromName<DateOrder>(word("date_order")).value(),
             false, parseDay(word("serial_epoch"))},
            parseDay(word("near")).value(),
            json.value("width", std::size_t{0}),
            json.value("exact_ids", false),
            rounded,
            fromName<Routing>(json.value("routing", std::string(nameOf(Routing::None)))).value(),
            json.value("as_refunds", false),
            fromName<Flaw>(json.value("set_aside", std::string()))};
}

} // namespace fenhao
