#include "core/api/wire/wirevalues.h"

#include "core/api/wire/reflection.h"
#include "core/base/datetime.h"

#include <QDateTime>

#include <QStringList>

namespace fenhao {

namespace {

const std::array<std::string, 2> kMoneyMembers{"amount", "currency"};
const std::array<std::string, 2> kErrorMembers{"code", "text"};
const QDate kEpoch(1970, 1, 1);
// A date that has no four-digit year, such as the end of an open period, crosses as a number.
constexpr std::int64_t kFirstDay = -719'162;
constexpr std::int64_t kLastDay = 2'932'896;

bool hasUsualYear(std::chrono::days sinceEpoch)
{
    return sinceEpoch.count() >= kFirstDay && sinceEpoch.count() <= kLastDay;
}

QString textOf(const WireJson &json)
{
    return json.is_string() ? toQString(json.get_ref<const std::string &>()) : QString();
}

std::int64_t anyInteger(const WireJson &json, const WireReader &in)
{
    return in.integer(json, std::numeric_limits<std::int64_t>::min(), std::numeric_limits<std::int64_t>::max());
}

QString listOfWords(std::span<const std::string> words)
{
    QStringList list;
    for (const std::string &word : words)
        list << toQString(word);
    return list.join(QLatin1String(", "));
}

} // namespace

std::string wireText(const WireJson &json)
{
    return json.dump(-1, ' ', false, WireJson::error_handler_t::replace);
}

WireJson parseWireText(std::string_view text)
{
    try {
        return text.empty() ? WireJson::object() : WireJson::parse(text);
    } catch (const WireJson::exception &fault) {
        throw Failure(WireReader::tr("That is not JSON: %1")
                          .arg(QString::fromUtf8(fault.what()).section(u']', 1).trimmed().left(200)));
    }
}

void WireReader::refuse(const QString &cause) const
{
    QString path;
    for (const std::string &step : m_path)
        path += u'/' + toQString(step).left(100);
    throw Failure(path.isEmpty() ? cause : QStringLiteral("%1: %2").arg(path, cause));
}

void WireReader::require(bool holds, const char *expected) const
{
    if (!holds)
        refuse(tr("expected a value such as %1").arg(QLatin1String(expected)));
}

void WireReader::requireList(const WireJson &json, std::optional<std::size_t> size) const
{
    require(json.is_array(), "[]");
    if (size && json.size() != size)
        refuse(tr("expected a list of %1").arg(*size));
}

void WireReader::requireMembersAmong(const WireJson &json, std::span<const std::string> names) const
{
    require(json.is_object(), "{}");
    for (const auto &member : json.items())
        placeOf(member.key(), names);
}

std::int64_t WireReader::integer(const WireJson &json, std::int64_t least, std::int64_t most) const
{
    const bool fits = json.is_number_unsigned() ? std::cmp_less_equal(json.get<std::uint64_t>(), most)
                                                : json.is_number_integer() && json.get<std::int64_t>() >= least &&
                                                      json.get<std::int64_t>() <= most;
    if (!fits)
        refuse(tr("expected a whole number from %1 to %2").arg(least).arg(most));
    return json.get<std::int64_t>();
}

std::size_t WireReader::placeOf(const WireJson &json, std::span<const std::string> words) const
{
    const auto found = json.is_string() ? std::ranges::find(words, json.get_ref<const std::string &>()) : words.end();
    if (found == words.end() || found->empty())
        refuse(tr("“%1” is not one of: %2").arg(textOf(json).left(100), listOfWords(words)));
    return static_cast<std::size_t>(found - words.begin());
}

void WireReader::place(const WireJson &json, ClientFile &file) const
{
    // Without a copy, the host would take the client's path for one of its own.
    require(json.is_string() && m_placeFile != nullptr, "\"bill.csv\"");
    file = textOf(json);
    m_placeFile(file);
}

WireJson WireSchemas::named(const std::string &name, const std::function<WireJson()> &make)
{
    if (!m_all.contains(name)) {
        WireJson schema = make();
        m_all[name] = std::move(schema);
    }
    return {{"$ref", "#/components/schemas/" + name}};
}

WireJson WireSchemas::ofType(const char *type, const char *description)
{
    WireJson schema{{"type", type}};
    if (description != nullptr)
        schema["description"] = description;
    return schema;
}

WireJson WireSchemas::oneOfWords(std::span<const std::string> words)
{
    std::vector named(words.begin(), words.end());
    std::erase(named, "");
    return {{"enum", named}};
}

WireJson WireSchemas::objectWith(std::span<const std::string> names, std::vector<WireJson> members)
{
    WireJson schema{{"type", "object"}, {"properties", WireJson::object()}, {"additionalProperties", false}};
    for (std::size_t i = 0; i < names.size(); ++i)
        schema["properties"][names[i]] = std::move(members.at(i));
    return schema;
}

WireJson WireSchemas::objectOf(WireJson members)
{
    return {{"type", "object"}, {"additionalProperties", std::move(members)}};
}

WireJson WireSchemas::listOf(WireJson items)
{
    return {{"type", "array"}, {"items", std::move(items)}};
}

WireJson WireSchemas::tupleOf(std::vector<WireJson> items)
{
    return {
        {"type", "array"}, {"minItems", items.size()}, {"maxItems", items.size()}, {"prefixItems", std::move(items)}};
}

WireJson WireSchemas::anyOf(std::vector<WireJson> alternatives)
{
    return {{"anyOf", std::move(alternatives)}};
}

namespace leaf {

WireJson toJson(bool value)
{
    return value;
}

void read(const WireJson &json, bool &value, WireReader &in)
{
    in.require(json.is_boolean(), "true");
    value = json.get<bool>();
}

WireJson describe(std::type_identity<bool> /*type*/, WireSchemas & /*schemas*/)
{
    return WireSchemas::ofType("boolean");
}

// A raw record crosses byte for byte, whatever its encoding.
WireJson toJson(const std::string &bytes)
{
    return QByteArrayView(bytes).isValidUtf8()
               ? WireJson(bytes)
               : WireJson{{"base64", QByteArray::fromStdString(bytes).toBase64().toStdString()}};
}

void read(const WireJson &json, std::string &bytes, WireReader &in)
{
    const bool isEncoded = json.is_object() && json.contains("base64") && json["base64"].is_string();
    in.require(isEncoded || json.is_string(), "\"text\"");
    bytes = isEncoded
                ? QByteArray::fromBase64(QByteArray::fromStdString(json["base64"].get<std::string>())).toStdString()
                : json.get<std::string>();
}

WireJson describe(std::type_identity<std::string> /*type*/, WireSchemas &schemas)
{
    return schemas.named("Bytes", [] {
        const std::string member = "base64";
        return WireSchemas::anyOf(
            {WireSchemas::ofType("string"),
             WireSchemas::objectWith({&member, 1}, {WireSchemas::ofType("string", "Bytes that are not UTF-8.")})});
    });
}

WireJson toJson(const QString &text)
{
    return text.toStdString();
}

void read(const WireJson &json, QString &text, WireReader &in)
{
    in.require(json.is_string(), "\"text\"");
    text = textOf(json);
}

WireJson describe(std::type_identity<QString> /*type*/, WireSchemas & /*schemas*/)
{
    return WireSchemas::ofType("string");
}

// Money is never a JSON number, which many readers would take for a double.
WireJson toJson(Minor value)
{
    return formatDecimal(value, 0);
}

void read(const WireJson &json, Minor &value, WireReader &in)
{
    const auto parsed = parseDecimal(textOf(json).toStdString(), 0, kSumDigits);
    in.require(parsed.has_value(), "\"12800\"");
    value = *parsed;
}

WireJson describe(std::type_identity<Minor> /*type*/, WireSchemas &schemas)
{
    return schemas.named("Units", [] {
        return WireSchemas::ofType(
            "string",
            "A whole number: of minor units beside a currency, and otherwise of ten-thousandths of a major unit.");
    });
}

WireJson toJson(Currency currency)
{
    return currency.code();
}

void read(const WireJson &json, Currency &currency, WireReader &in)
{
    const std::optional<Currency> known = Currency::fromAnyCode(textOf(json).toStdString());
    in.require(known.has_value(), "\"CNY\"");
    currency = *known;
}

WireJson describe(std::type_identity<Currency> /*type*/, WireSchemas &schemas)
{
    return schemas.named("Currency", [] { return WireSchemas::ofType("string", "An ISO 4217 code."); });
}

WireJson toJson(const Money &money)
{
    return {{"amount", money.toString()}, {"currency", money.currency.code()}};
}

void read(const WireJson &json, Money &money, WireReader &in)
{
    in.requireMembersAmong(json, kMoneyMembers);
    const char *example = R"({"amount": "128.00", "currency": "CNY"})";
    in.require(json.size() == kMoneyMembers.size(), example);
    read(json["currency"], money.currency, in);
    const auto parsed = parseDecimal(textOf(json["amount"]).toStdString(), money.currency.decimals(), kSumDigits);
    in.require(parsed.has_value(), example);
    money.minor = *parsed;
}

WireJson describe(std::type_identity<Money> /*type*/, WireSchemas &schemas)
{
    return schemas.named("Money", [&schemas] {
        return WireSchemas::objectWith(kMoneyMembers, {WireSchemas::ofType("string", "Major units, as decimal text."),
                                                       describe(std::type_identity<Currency>(), schemas)});
    });
}

WireJson toJson(Duration duration)
{
    return duration.count();
}

void read(const WireJson &json, Duration &duration, WireReader &in)
{
    duration = Duration(anyInteger(json, in));
}

WireJson describe(std::type_identity<Duration> /*type*/, WireSchemas &schemas)
{
    return schemas.named("Milliseconds", [] { return WireSchemas::ofType("integer"); });
}

WireJson toJson(Instant instant)
{
    constexpr std::int64_t kDayMs = 86'400'000;
    const std::int64_t ms = toMillis(instant);
    return ms >= kFirstDay * kDayMs && ms <= kLastDay * kDayMs ? toJson(toDateTime(instant).toString(Qt::ISODateWithMs))
                                                               : WireJson(ms);
}

void read(const WireJson &json, Instant &instant, WireReader &in)
{
    const QDateTime time = QDateTime::fromString(textOf(json), Qt::ISODateWithMs);
    // A time with no offset would be taken in the server's zone.
    in.require(json.is_number() || (time.isValid() && time.timeSpec() != Qt::LocalTime),
               "\"2026-11-11T14:00:00+08:00\"");
    instant = fromMillis(json.is_number() ? anyInteger(json, in) : time.toMSecsSinceEpoch());
}

WireJson describe(std::type_identity<Instant> /*type*/, WireSchemas &schemas)
{
    return schemas.named("Instant", [] {
        return WireSchemas::anyOf({WireSchemas::ofType("string", "ISO 8601, with an offset."),
                                   WireSchemas::ofType("integer", "Unix milliseconds.")});
    });
}

WireJson toJson(Day day)
{
    const std::chrono::days sinceEpoch = day.time_since_epoch();
    return hasUsualYear(sinceEpoch) ? toJson(kEpoch.addDays(sinceEpoch.count()).toString(Qt::ISODate))
                                    : WireJson(sinceEpoch.count());
}

void read(const WireJson &json, Day &day, WireReader &in)
{
    const QDate date = QDate::fromString(textOf(json), Qt::ISODate);
    in.require(json.is_number() || date.isValid(), "\"2026-11-11\"");
    day = Day(std::chrono::days(json.is_number() ? anyInteger(json, in) : kEpoch.daysTo(date)));
}

WireJson describe(std::type_identity<Day> /*type*/, WireSchemas &schemas)
{
    return schemas.named("Day", [] {
        return WireSchemas::anyOf(
            {WireSchemas::ofType("string", "YYYY-MM-DD."), WireSchemas::ofType("integer", "Days since 1970.")});
    });
}

WireJson toJson(const DelayHistogram &delays)
{
    return delays.toText();
}

void read(const WireJson &json, DelayHistogram &delays, WireReader &in)
{
    in.require(json.is_string(), "\"text\"");
    delays = DelayHistogram::fromText(json.get<std::string>());
}

WireJson describe(std::type_identity<DelayHistogram> /*type*/, WireSchemas & /*schemas*/)
{
    return WireSchemas::ofType("string", "A histogram of delays, for Fenhao's own window.");
}

WireJson toJson(const Error &error)
{
    return {{"code", nameOf(error.code)}, {"text", error.text.toStdString()}};
}

void read(const WireJson &json, Error &error, WireReader &in)
{
    in.requireMembersAmong(json, kErrorMembers);
    in.require(json.size() == kErrorMembers.size(), R"({"code": "invalid", "text": ""})");
    error = {textOf(json["text"]), static_cast<ErrorCode>(in.placeOf(json["code"], wireNamesOf<ErrorCode>()))};
}

WireJson describe(std::type_identity<Error> /*type*/, WireSchemas &schemas)
{
    return schemas.named("Error", [] {
        return WireSchemas::objectWith(kErrorMembers, {WireSchemas::oneOfWords(wireNamesOf<ErrorCode>()),
                                                       WireSchemas::ofType("string", "A sentence for people.")});
    });
}

} // namespace leaf

} // namespace fenhao
