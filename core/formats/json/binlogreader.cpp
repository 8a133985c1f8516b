#include "core/formats/json/binlogreader.h"

#include "core/base/datetime.h"
#include "core/base/result.h"
#include "core/base/timetext.h"
#include "core/config/mappings/words.h"

namespace fenhao {
namespace {

using Action = Envelope::Action;

constexpr EnumSet<ColumnTarget> kMoney{ColumnTarget::Amount, ColumnTarget::Paid,      ColumnTarget::Discount,
                                       ColumnTarget::Fee,    ColumnTarget::NetCredit, ColumnTarget::NetDebit};
constexpr EnumSet<ColumnTarget> kCorrectable =
    kMoney | EnumSet<ColumnTarget>{ColumnTarget::Currency, ColumnTarget::OrderNo, ColumnTarget::ChannelTxnId};
constexpr int kMostScale = 38;

/// Databases do not mind the letter case of a column's name.
JsonPart columnOf(const JsonPart::Members &row, std::string_view name)
{
    const JsonPart exact = row[name];
    if (exact.exists())
        return exact;
    const std::string lower = asciiLower(name);
    const auto found = std::ranges::find(row.all, lower, [](const auto &member) { return asciiLower(member.first); });
    return found == row.all.end() ? JsonPart() : found->second;
}

QByteArray fromBase64(const std::string &text)
{
    const auto decoded =
        QByteArray::fromBase64Encoding(QByteArray::fromStdString(text), QByteArray::AbortOnBase64DecodingErrors);
    return decoded && text.size() % 4 == 0 ? *decoded : QByteArray();
}

/// Decodes a Debezium decimal, which is the unscaled number in big-endian two's complement, in base64.
tl::expected<std::string, Flaw> decimalOf(const std::string &base64, int scale)
{
    const QByteArray bytes = fromBase64(base64);
    if (bytes.isEmpty() || scale < 0 || scale > kMostScale)
        return tl::unexpected(Flaw::NotAnAmount);
    if (bytes.size() >= static_cast<qsizetype>(sizeof(Minor)))
        return tl::unexpected(Flaw::TooLarge);
    Minor unscaled = (bytes.front() & 0x80) != 0 ? -1 : 0;
    for (const char byte : bytes)
        unscaled = unscaled * 256 + static_cast<unsigned char>(byte);
    std::string digits = formatDecimal(magnitude(unscaled), 0);
    if (const auto decimals = static_cast<std::size_t>(scale); decimals > 0) {
        digits.insert(0, decimals + 1 - std::min(decimals + 1, digits.size()), '0');
        digits.insert(digits.size() - decimals, ".");
    }
    return unscaled < 0 ? '-' + digits : digits;
}

/// A DATETIME is sent as if its wall clock were in UTC. Written with no offset, it is read in the mapping's zone.
std::string wallClockOf(const std::string &ticks, std::int64_t ticksPerMilli)
{
    bool isNumber = false;
    const qint64 number = toQString(ticks).toLongLong(&isNumber);
    return isNumber ? toDateTime(fromMillis(number / ticksPerMilli)).toString(u"yyyy-MM-dd HH:mm:ss.zzz").toStdString()
                    : ticks;
}

std::string timeOf(const std::string &text, std::string_view type)
{
    if (type == "Timestamp")
        return wallClockOf(text, 1);
    if (type == "MicroTimestamp")
        return wallClockOf(text, 1000);
    if (type == "NanoTimestamp")
        return wallClockOf(text, 1'000'000);
    if (type == "IsoTimestamp" && text.ends_with('Z'))
        return text.substr(0, text.size() - 1);
    if (type == "Date")
        return QDate(1970, 1, 1).addDays(toQString(text).toInt()).toString(Qt::ISODate).toStdString();
    return text;
}

} // namespace

BinlogReader::BinlogReader(const Mapping &mapping, std::vector<Column> columns, Edition edition)
    : m_rules(mapping.binlog.value_or(BinlogRules()))
    , m_statusWords(mapping.statusWords)
    , m_hasZone(!mapping.timeZone.empty())
    , m_firstEdition(edition == Edition::First)
    , m_columns(std::move(columns))
    , m_tables(QRegularExpression::fromWildcard(toQString(m_rules.table), Qt::CaseInsensitive))
{}

std::optional<Rejection> BinlogReader::read(std::string_view message, std::vector<std::string> &values,
                                            RecordFields &fields)
{
    values.assign(m_columns.size(), {});
    m_deletedAt.reset();
    RecordFields unused;
    if (auto rejection = m_parser.parse(message, unused); rejection && !rejection->field && trimmed(message) != "null")
        return rejection;
    Envelope envelope = Envelope::open(message);
    // Edition::First skips a row whose operation is unknown. Later editions reject it, except that Canal's snapshot
    // rows (`init`) are inserts.
    if (!m_firstEdition && envelope.action == Action::None && !envelope.row.all.empty() && isWanted(envelope)) {
        if (envelope.operation != "init")
            return Rejection{Flaw::UnknownChange, {}, excerptOf(envelope.operation)};
        envelope.action = Action::Insert;
    }
    if (envelope.action == Action::None || !isWanted(envelope)) {
        m_otherType = envelope.action == Action::None ? envelope.type : envelope.table;
        fields.otherType = m_otherType.empty() ? nameOf(RowKind::Other) : m_otherType;
        return std::nullopt;
    }
    if (envelope.action == Action::Truncate)
        return Rejection{Flaw::TableEmptied, {}, excerptOf(envelope.table)};
    if (envelope.rows > 1)
        return Rejection{Flaw::TooManyRows};

    learnTypes(envelope.schema);
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        const JsonPart part = columnOf(envelope.row, m_columns[i].name);
        const auto value = valueOf(envelope, part, m_columns[i]);
        if (!value)
            return Rejection{value.error(), fromName<Field>(nameOf(m_columns[i].target)), excerptOf(part.text())};
        values[i] = *value;
        if (!m_firstEdition && showsUtc(envelope, m_columns[i]))
            values[i] += 'Z';
    }
    if (envelope.action == Action::Insert)
        fields.change = RowChange::Inserted;
    else if (envelope.action == Action::Delete && m_rules.reportDeletes)
        fields.change = RowChange::Deleted;
    if (envelope.action == Action::Delete)
        m_deletedAt = envelope.changedAt;
    if (isCorrection(envelope))
        fields.text[Field::Version] = m_version = std::to_string(versionOf(envelope, fields.line));
    return std::nullopt;
}

bool BinlogReader::isWanted(const Envelope &envelope) const
{
    const auto fits = [&](const std::string &prefix) {
        return m_tables.match(toQString(prefix + envelope.table)).hasMatch();
    };
    if (m_rules.table.empty() || envelope.table.empty() || fits({}) || fits(envelope.database + '.'))
        return true;
    return !m_firstEdition && !envelope.tableSchema.empty() &&
           (fits(envelope.tableSchema + '.') || fits(envelope.database + '.' + envelope.tableSchema + '.'));
}

void BinlogReader::learnTypes(const JsonPart &schema)
{
    if (schema.raw() == m_schema)
        return;
    m_schema = schema.raw();
    m_types.clear();
    std::vector<JsonPart> columns = schema.members()["fields"].items();
    const auto after = std::ranges::find(columns, "after", [](const JsonPart &own) {
        const JsonPart::Members field = own.members();
        return field["fields"].exists() ? field["field"].text() : std::string();
    });
    if (after != columns.end())
        columns = after->members()["fields"].items();
    for (const JsonPart &column : columns) {
        const JsonPart::Members field = column.members();
        const std::string name = field["name"].text();
        m_types[asciiLower(field["field"].text())] = {name.substr(name.rfind('.') + 1),
                                                      toQString(field["parameters"].members()["scale"].text()).toInt()};
    }
}

tl::expected<std::string, Flaw> BinlogReader::valueOf(const Envelope &envelope, const JsonPart &part,
                                                      const Column &column) const
{
    std::string text = part.text();
    // MySQL's zero date is a time that was never set.
    if (part.isNull() || text.starts_with("0000-00-00") || text == "__debezium_unavailable_value")
        return std::string();
    if (!envelope.isDebezium)
        return text;
    if (const JsonPart::Members own = part.members(); own["scale"].exists())
        return decimalOf(own["value"].text(), toQString(own["scale"].text()).toInt());
    const auto type = m_types.find(asciiLower(column.name));
    if (type == m_types.end())
        return withoutSchema(part, column.target);
    if (type->second.name == "Decimal" && part.isString())
        return decimalOf(text, type->second.scale);
    return timeOf(text, type->second.name);
}

tl::expected<std::string, Flaw> BinlogReader::withoutSchema(const JsonPart &part, ColumnTarget target) const
{
    std::string text = part.text();
    if (kMoney.contains(target) && part.isString() && m_rules.decimals == Decimals::Base64)
        return decimalOf(text, m_rules.scale);
    // `1234` is base64 too, so nothing is guessed.
    if (kMoney.contains(target) && part.isString() && m_rules.decimals == Decimals::Unknown &&
        !fromBase64(text).isEmpty())
        return tl::unexpected(Flaw::MaybeBase64);
    // Debezium never counts in seconds, so ten digits are a number that the application stored.
    constexpr std::size_t kMilliDigits = 13;
    if (target != ColumnTarget::Time || part.isString() || m_rules.unixTimes || text.size() < kMilliDigits - 1)
        return text;
    if (text.size() <= kMilliDigits)
        return wallClockOf(text, 1);
    return wallClockOf(text, text.size() <= kMilliDigits + 3 ? 1000 : 1'000'000);
}

// Returns whether an update replaces a compared value, and so needs a version to overrule the earlier row. An update
// that changes the status needs none, since the status decides which row counts.
bool BinlogReader::isCorrection(const Envelope &envelope) const
{
    if (envelope.action != Action::Update || envelope.changedAt == 0)
        return false;
    EnumSet<ColumnTarget> replaced;
    for (const Column &column : m_columns) {
        const JsonPart old = columnOf(envelope.old, column.name);
        const JsonPart now = columnOf(envelope.row, column.name);
        if (old.isNull() || old.raw() == "\"\"" || old.raw() == now.raw())
            continue;
        if (m_firstEdition || column.target != ColumnTarget::Status || !isSameStatus(old.text(), now.text()))
            replaced.insert(column.target);
    }
    return !replaced.contains(ColumnTarget::Status) && replaced - kCorrectable != replaced;
}

bool BinlogReader::isSameStatus(const std::string &one, const std::string &other) const
{
    return meaningOf(m_statusWords, one, true) == meaningOf(m_statusWords, other, true);
}

// MySQL gives a change's time in whole seconds. So the version is that time in nanoseconds, plus the change's position
// to order the changes within a second: its position in the database's log if the message gives it, or else its line
// number. The result is above any version of Edition::First, which counts milliseconds.
std::int64_t BinlogReader::versionOf(const Envelope &envelope, std::int64_t line) const
{
    constexpr std::int64_t kPlaces = 1'000'000'000;
    constexpr std::int64_t kLatestMillis = 9'000'000'000'000;
    if (m_firstEdition)
        return envelope.changedAt;
    return std::clamp<std::int64_t>(envelope.changedAt, 0, kLatestMillis) * 1'000'000 +
           envelope.place.value_or(line) % kPlaces;
}

// Returns whether a time column with no offset is evidently in UTC. Maxwell, and Canal on a server in UTC, write a
// TIMESTAMP so. The evidence is a change that sets the column to the change's own time in UTC. Canal also names the
// column types, so there one TIMESTAMP column is evidence for all of them.
bool BinlogReader::showsUtc(const Envelope &envelope, const Column &column) const
{
    const auto isChange = [&envelope](std::string_view word) { return envelope.operation == word; };
    if (column.target != ColumnTarget::Time || m_hasZone || envelope.isDebezium ||
        !(isChange("insert") || isChange("update")))
        return false;
    const auto readAsUtc = [&envelope](std::string_view name) {
        return parseTime(columnOf(envelope.row, name).text() + 'Z', cachedZone("UTC"));
    };
    const auto isSetToNow = [&](std::string_view name) {
        const std::optional<Instant> time =
            isChange("insert") || columnOf(envelope.old, name).exists() ? readAsUtc(name) : std::nullopt;
        return time && std::chrono::abs(*time - fromMillis(envelope.changedAt)) <= std::chrono::minutes(2);
    };
    if (!envelope.columnTypes.isObject())
        return isSetToNow(column.name);
    if (asciiLower(envelope.columnTypes.raw()).find("timestamp") == std::string::npos)
        return false;
    const auto isTimestamp = [](const JsonPart &type) { return asciiLower(type.text()).starts_with("timestamp"); };
    const JsonPart::Members types = envelope.columnTypes.members();
    return isTimestamp(columnOf(types, column.name)) && readAsUtc(column.name) &&
           std::ranges::any_of(types.all,
                               [&](const auto &own) { return isTimestamp(own.second) && isSetToNow(own.first); });
}

} // namespace fenhao
