#include "core/formats/layout.h"

#include "core/formats/json.h"
#include "core/formats/timetext.h"

namespace fenhao {

std::string Layout::toText() const
{
    if (format == Format::JsonLines && profile.empty())
        return {};
    return dump({{"format", nameOf(format)},
                 {"profile", profile},
                 {"header", header},
                 {"separator", std::string(1, separator)},
                 {"decimal_mark", nameOf(spelling.decimalMark)},
                 {"date_order", nameOf(spelling.dateOrder)},
                 {"serial_epoch", spelling.serialEpoch ? formatDay(*spelling.serialEpoch) : ""},
                 {"near", formatDay(near)}});
}

Layout Layout::fromText(const std::string &text)
{
    if (text.empty())
        return {};
    const Json json = Json::parse(text);
    const auto word = [&json](const char *key) { return json.at(key).get<std::string>(); };
    return {fromName<Format>(word("format")).value(),
            word("profile"),
            json.at("header").get<std::vector<std::string>>(),
            word("separator").at(0),
            {fromName<DecimalMark>(word("decimal_mark")).value(), fromName<DateOrder>(word("date_order")).value(),
             false, parseDay(word("serial_epoch"))},
            parseDay(word("near")).value()};
}

} // namespace fenhao
