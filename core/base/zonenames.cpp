#include "core/base/zonenames.h"

#include "core/base/perthread.h"
#include "core/base/result.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace fenhao {
namespace {

std::map<std::string, Zone, std::less<>> &zonesOfThisThread()
{
    return ofThisThread<std::map<std::string, Zone, std::less<>>>();
}

} // namespace

const ZoneWords &zoneAbbreviations()
{
    static const ZoneWords words{
        {"utc", "UTC"},       {"gmt", "UTC"},        {"wet", "UTC"},        {"west", "UTC+01:00"}, {"bst", "UTC+01:00"},
        {"cet", "UTC+01:00"}, {"cest", "UTC+02:00"}, {"eet", "UTC+02:00"},  {"eest", "UTC+03:00"}, {"hkt", "UTC+08:00"},
        {"sgt", "UTC+08:00"}, {"jst", "UTC+09:00"},  {"aest", "UTC+10:00"}, {"aedt", "UTC+11:00"}, {"brt", "UTC-03:00"},
        {"est", "UTC-05:00"}, {"edt", "UTC-04:00"},  {"cdt", "UTC-05:00"},  {"mst", "UTC-07:00"},  {"mdt", "UTC-06:00"},
        {"pst", "UTC-08:00"}, {"pdt", "UTC-07:00"}};
    return words;
}

std::string zoneNamed(std::string_view word, const ZoneWords *listed)
{
    static const ZoneWords otherWords{{"z", "UTC"}, {"北京时间", "Asia/Shanghai"}, {"中国标准时间", "Asia/Shanghai"}};
    const std::string lower = asciiLower(word);
    for (const ZoneWords *words : {listed, &zoneAbbreviations(), &otherWords}) {
        if (words != nullptr && words->contains(lower))
            return words->at(lower);
    }

    static const QRegularExpression offset(QStringLiteral(R"(^(?:utc|gmt)?\h?([-+])(\d\d?)(?::?([0-5]\d))?$)"));
    static const QRegularExpression place(QStringLiteral(R"(^[A-Za-z]+(/[-+\w]{1,32}){1,2}$)"));
    std::string name;
    if (const QRegularExpressionMatch match = offset.match(toQString(lower)); match.hasMatch())
        name = QStringLiteral("UTC%1%2:%3")
                   .arg(match.captured(1), match.captured(2).rightJustified(2, u'0'),
                        match.captured(3).rightJustified(2, u'0'))
                   .toStdString();
    else if (place.match(toQString(word)).hasMatch())
        name = word;
    // Asking the system for a zone reads a file, so one that is in use is not asked for again.
    return zonesOfThisThread().contains(name) || Zone::exists(name) ? name : std::string();
}

const Zone &cachedZone(std::string_view name)
{
    auto &zones = zonesOfThisThread();
    const auto found = zones.find(name);
    return found != zones.end() ? found->second : zones.try_emplace(std::string(name), name).first->second;
}

} // namespace fenhao
