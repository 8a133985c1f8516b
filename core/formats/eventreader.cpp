#include "core/formats/eventreader.h"

#include "core/base/timetext.h"
#include "core/formats/tables/cellvalues.h"
#include "core/model/usualdecimal.h"

#include <Qt>

#include <limits>

namespace fenhao {
namespace {

/// Returns whether the id is in scientific notation, such as `4.2E+27`, as a spreadsheet leaves a long number.
bool isScientific(std::string_view id)
{
    constexpr std::string_view kDigits = "0123456789";
    if (id.size() < 4 || (id[1] != '.' && id[1] != ',' && id[1] != 'E' && id[1] != 'e'))
        return false;
    const std::size_t mark = id.find_first_not_of("0123456789.,");
    return mark != std::string_view::npos && mark > 0 && mark + 2 < id.size() && (id[mark] == 'E' || id[mark] == 'e') &&
           id[mark + 1] == '+' && id.find_first_not_of(kDigits, mark + 2) == std::string_view::npos;
}

/// Reads typed values from a record's fields, and remembers the first flaw.
class Validator
{
public:
    explicit Validator(const RecordFields &fields)
        : m_fields(fields)
    {}

    const std::optional<Rejection> &rejection() const { return m_rejection; }
    std::string_view text(Field field) const { return trimmed(m_fields.text[field]); }

    [[gnu::cold, gnu::noinline]] void reject(Flaw flaw, Field field)
    {
        if (!m_rejection)
            m_rejection = Rejection{flaw, field, excerptOf(text(field))};
    }

    void need(Field field, bool present)
    {
        if (!present)
            reject(Flaw::Missing, field);
    }

    std::string_view id(Field field)
    {
        const std::string_view value = m_fields.text[field];
        if (text(field).empty())
            return {};
        if (value.size() > kMaxIdBytes)
            reject(Flaw::IdTooLong, field);
        else if (m_fields.numbers.contains(field) && value.find_first_of(".eE") != std::string_view::npos)
            reject(Flaw::IdNotWhole, field);
        else if (isScientific(value))
            reject(Flaw::IdDestroyed, field);
        return value;
    }

    template <Named E>
    E word(Field field, std::optional<E> fallback)
    {
        const std::string_view value = text(field);
        const std::optional<E> read = value.empty() ? fallback : fromLooseName<E>(value);
        if (!read)
            reject(value.empty() ? Flaw::Missing : Flaw::UnknownWord, field);
        return read.value_or(E{});
    }

    Status status()
    {
        const std::string_view value = text(Field::Status);
        if (value == nameOf(Status::Success))
            return Status::Success;
        const bool failed =
            QLatin1String(value.data(), std::ssize(value)).compare(QLatin1String("failed"), Qt::CaseInsensitive) == 0;
        return failed ? Status::Closed : word<Status>(Field::Status, std::nullopt);
    }

    Currency currency(Currency fallback)
    {
        const std::string_view code = text(Field::Currency);
        if (code.empty() || code == fallback.code())
            return fallback;
        const std::optional<Currency> read = Currency::fromCode(code);
        if (!read)
            reject(Flaw::UnknownCurrency, Field::Currency);
        return read.value_or(fallback);
    }

    /// The result goes to `out`, since returning an optional stalls the processor for longer than the parsing takes.
    void readMoney(Field field, Currency currency, std::optional<std::int64_t> &out)
    {
        const std::string_view value = text(field);
        if (value.empty()) {
            need(field, !m_fields.needed.contains(field));
            return;
        }
        std::int64_t minor = amount(field, value, currency);
        if (field == Field::Fee) {
            for (const std::string_view part : m_fields.furtherFees)
                minor += part.empty() ? 0 : amount(field, part, currency);
        }
        if (m_fields.unsignedAmounts.contains(field))
            minor = std::abs(minor);
        out = m_fields.negated.contains(field) ? -minor : minor;
    }

    Instant time(const Zone &channelsZone)
    {
        const std::string_view value = text(Field::Time);
        const Zone &zone = m_fields.zone != nullptr ? *m_fields.zone : channelsZone;
        need(Field::Time, !value.empty());
        if (m_fields.spelling != nullptr) {
            const auto read = parseSpelledTime(value, zone, *m_fields.spelling);
            if (!read)
                reject(read.error(), Field::Time);
            return read.value_or(Instant());
        }
        const std::optional<Instant> read = parseTime(value, zone);
        if (!read)
            reject(Flaw::NotATime, Field::Time);
        return read.value_or(Instant());
    }

    std::optional<std::int64_t> version()
    {
        const std::string_view value = text(Field::Version);
        if (value.empty())
            return std::nullopt;
        const auto number = parseDecimal(value, 0, kSumDigits);
        if (number && magnitude(*number) <= std::numeric_limits<std::int64_t>::max())
            return static_cast<std::int64_t>(*number);
        reject(Flaw::NotAVersion, Field::Version);
        return std::nullopt;
    }

private:
    std::int64_t amount(Field field, std::string_view value, Currency currency)
    {
        const Spelling *spelling = m_fields.spelling;
        const bool plain =
            spelling == nullptr || (spelling->decimalMark == DecimalMark::Point && !spelling->minorUnits);
        const std::int64_t usual = plain ? parseUsualDecimal(value, currency.decimals()) : -1;
        return usual >= 0 ? usual : static_cast<std::int64_t>(unusualAmount(field, value, currency));
    }

    [[gnu::noinline]] Minor unusualAmount(Field field, std::string_view value, Currency currency)
    {
        const auto minor = m_fields.spelling != nullptr ? parseSpelledAmount(value, currency, *m_fields.spelling)
                                                        : parsePlainAmount(value, currency.decimals());
        if (!minor && !m_rejection)
            m_rejection = Rejection{minor.error(), field, excerptOf(value)};
        return minor.value_or(0);
    }

    const RecordFields &m_fields;
    std::optional<Rejection> m_rejection;
};

KeyView readKey(Validator &in, const Origin &origin)
{
    KeyView key{in.id(Field::Channel), in.id(Field::PaymentNo), in.id(Field::RefundNo)};
    if (key.channel.empty())
        key.channel = origin.channel;
    if (key.channel.size() > kMaxIdBytes)
        in.reject(Flaw::IdTooLong, Field::Channel);
    in.need(Field::Channel, !key.channel.empty());
    in.need(Field::PaymentNo, !key.paymentNo.empty());
    if (in.word<Kind>(Field::Kind, Kind::Payment) == Kind::Refund)
        in.need(Field::RefundNo, key.isRefund());
    else if (key.isRefund())
        in.reject(Flaw::RefundNoOnPayment, Field::RefundNo);
    return key;
}

void checkRequired(Validator &in, FieldSet required, const Event &event)
{
    if (required.empty())
        return;
    // A side and a channel are always there by now, if only from the feed, and a payment has no refund number.
    const FieldSet stated = required - (event.key.isRefund() ? FieldSet{Field::Side, Field::Channel}
                                                             : FieldSet{Field::Side, Field::Channel, Field::RefundNo});
    for (const Field field : allOf<Field>()) {
        if (stated.contains(field) && in.text(field).empty())
            in.reject(Flaw::MissingRequired, field);
    }
}

/// Returns the amount of a rejected record, or zero if its amount or currency cannot be read.
Money amountOfRejected(const RecordFields &fields, Currency usual)
{
    Validator in(fields);
    const Currency currency = in.currency(usual);
    std::optional<std::int64_t> minor;
    in.readMoney(Field::Amount, currency, minor);
    return {in.rejection() ? 0 : minor.value_or(0), currency};
}

Rejection readOther(const RecordFields &fields, const Origin &origin, const RuleBook &rules)
{
    Validator in(fields);
    const Currency currency = in.currency(rules.channel(origin.channel).currency);
    std::optional<std::int64_t> minor;
    in.readMoney(Field::Amount, currency, minor);
    const Money amount{minor.value_or(0), currency};
    return in.rejection().value_or(
        Rejection{.flaw = Flaw::NoOrder, .excerpt = excerptOf(fields.otherType), .amount = amount});
}

Rejection readChargeback(const RecordFields &fields, const Origin &origin, const RuleBook &rules)
{
    Validator in(fields);
    const std::string_view named = in.id(Field::Channel);
    in.need(Field::Channel, !named.empty() || !origin.channel.empty());
    in.id(Field::PaymentNo);
    const ChannelConfig &channel = rules.channel(named.empty() ? origin.channel : named);
    const Currency currency = in.currency(channel.currency);
    std::optional<std::int64_t> minor;
    in.readMoney(Field::Amount, currency, minor);
    in.need(Field::Amount, minor.has_value());
    const Rejection chargeback{.flaw = Flaw::Chargeback,
                               .excerpt = excerptOf(fields.otherType),
                               .amount = {minor.value_or(0), currency},
                               .time = in.time(rules.calendar(channel).zone()),
                               .reference = std::string(in.id(Field::Part))};
    return in.rejection().value_or(chargeback);
}

} // namespace

RowReader &EventReader::rowsOf(const Origin &origin)
{
    if (m_lastRows == nullptr || m_lastRows->first != origin.layout) {
        auto found = m_rows.find(origin.layout);
        if (found == m_rows.end())
            found =
                m_rows.emplace(origin.layout, RowReader::open(Layout::fromText(origin.layout), m_rules.config())).first;
        m_lastRows = &*found;
    }
    return *m_lastRows->second;
}

ControlSums EventReader::takeSums(const Origin &origin)
{
    return origin.layout.empty() ? ControlSums() : rowsOf(origin).takeSums();
}

EventReader::Context EventReader::contextOf(const Origin &origin)
{
    return {origin, origin.layout.empty() ? nullptr : &rowsOf(origin), m_rules.config().feed(origin.feed)};
}

const EventReader::Channel &EventReader::channelNamed(std::string_view name)
{
    constexpr std::size_t kMostChannelsKept = 8;
    if (const auto found = std::ranges::find(m_channels, name, &Channel::name); found != m_channels.end())
        return *found;
    if (m_channels.size() == kMostChannelsKept)
        m_channels.clear();
    const ChannelConfig &config = m_rules.channel(name);
    return m_channels.emplace_back(Channel{std::string(name), &config, &m_rules.calendar(config).zone()});
}

void EventReader::noteAccount(const RecordFields &fields)
{
    m_account = {std::string(fields.account), std::string(fields.account.substr(0, kMaxIdBytes)),
                 channelOf(fields.account)};
    if (const std::string_view channel = channelOf(fields.provider); m_account.channel.empty() && !channel.empty())
        m_account = {m_account.named, std::string(fields.provider), channel};
}

// Answers are cached: a service provider's bill changes account at nearly every row, and the configuration searches
// channel by channel.
std::string_view EventReader::channelOf(std::string_view account)
{
    constexpr std::size_t kMostAccountsKept = 10'000;
    if (account.empty() || account.size() > kMaxIdBytes)
        return {};
    if (const auto known = m_channelOfAccount.find(account); known != m_channelOfAccount.end())
        return known->second;
    if (m_channelOfAccount.size() == kMostAccountsKept)
        m_channelOfAccount.clear();
    return m_channelOfAccount.emplace(account, m_rules.config().channelOfAccount(account)).first->second;
}

void EventReader::route(RecordFields &fields, const Context &context)
{
    std::string_view &channel = fields.text[Field::Channel];
    if (!channel.empty() || m_account.number.empty())
        return;
    if (!m_account.channel.empty())
        channel = m_account.channel;
    else if (context.rows->routing() == Routing::Apart)
        channel = m_rewritten[Field::Channel].assign(context.origin.channel).append("-").append(m_account.number);
}

void EventReader::cleanIds(RecordFields &fields)
{
    for (const Field field : {Field::PaymentNo, Field::RefundNo, Field::OrderNo, Field::ChannelTxnId, Field::Part}) {
        if (std::string_view &id = fields.text[field]; !isPlainText(id))
            id = visibleText(id, m_rewritten[field]);
    }
}

// Where refunds are compared by their sum, all of a payment's go under one key, and each is a part of it.
[[gnu::noinline]] void EventReader::sumRefund(RecordFields &fields, const Origin &origin)
{
    auto &text = fields.text;
    const std::string_view channel = text[Field::Channel].empty() ? origin.channel : text[Field::Channel];
    if (fromLooseName<Kind>(text[Field::Kind]) != Kind::Refund ||
        !(fields.isRefundTotal || m_rules.channel(channel).refundsBySum))
        return;
    if (!fields.isRefundTotal) {
        const std::string_view name = text[text[Field::RefundNo].empty() ? Field::Time : Field::RefundNo];
        text[Field::Part] = m_rewritten[Field::Part] = std::string(name).append(text[Field::Part]);
    }
    text[Field::RefundNo] = m_rewritten[Field::RefundNo].assign(text[Field::PaymentNo]).append("-refunds");
    // Several ids of the channel's under one key would be taken for a duplicate.
    text[Field::ChannelTxnId] = {};
}

// Flattening makes the offset of each field a constant.
[[gnu::flatten]] std::optional<Rejection> EventReader::readEvent(const RecordFields &fields, const Context &context,
                                                                 Event &event)
{
    Validator in(fields);
    event.side = in.word<Side>(Field::Side, context.origin.side);
    event.key = readKey(in, context.origin);
    const Channel &channel = channelNamed(event.key.channel);
    event.status = in.status();
    event.time = in.time(*channel.zone);
    event.currency = in.currency(channel.config->currency);
    std::optional<std::int64_t> amount;
    in.readMoney(Field::Amount, event.currency, amount);
    in.need(Field::Amount, amount.has_value());
    event.amount = amount.value_or(0);
    event.part = in.id(Field::Part);
    if (event.amount < 0 && event.part.empty())
        in.reject(Flaw::Negative, Field::Amount);
    in.readMoney(Field::Paid, event.currency, event.paid);
    in.readMoney(Field::Discount, event.currency, event.discount);
    if (fields.feeCurrency.value_or(event.currency) == event.currency)
        in.readMoney(Field::Fee, event.currency, event.fee);
    event.orderNo = in.id(Field::OrderNo);
    event.channelTxnId = in.id(Field::ChannelTxnId);
    event.version = in.version();
    if (fields.isRefundTotal) // A total only grows, so a later export's larger one corrects an earlier one's.
        event.version = event.amount;

    if (context.origin.kind != OriginKind::Recheck && !fields.keyOnly) {
        const FeedConfig *feed = context.feed;
        const PerSide<FieldSet> &required =
            feed != nullptr && feed->required ? *feed->required : channel.config->required;
        checkRequired(in, required[event.side], event);
    }
    return in.rejection();
}

tl::expected<Event, Rejection> EventReader::readIn(const Context &context, const RawRecord &record)
{
    const Origin &origin = context.origin;
    RecordFields fields;
    fields.line = record.line;
    std::optional<Rejection> rejection;
    if (context.rows != nullptr) // Even a row that is too long counts towards its bill's trailer.
        rejection = context.rows->read(record.bytes, fields);
    else if (!record.cut)
        rejection = m_json.parse(record.bytes, fields);

    m_lastHasRefunds = fields.hasRefunds;
    if (fields.account != m_account.named)
        noteAccount(fields);
    if (context.rows != nullptr && context.rows->routing() != Routing::None)
        route(fields, context);
    // Edition::First keeps the spaces in an id, because its stored keys have them.
    if (m_rules.config().edition != Edition::First)
        cleanIds(fields);

    // Every path returns this one variable, so that the event is built in place and not copied.
    tl::expected<Event, Rejection> result;
    if (record.cut) {
        rejection = Rejection{Flaw::TooLong};
    } else if (!rejection && !fields.otherType.empty()) {
        rejection = (fields.isChargeback ? readChargeback : readOther)(fields, origin, m_rules);
    } else if (!rejection) {
        if (m_anyBySum || fields.isRefundTotal)
            sumRefund(fields, origin);
        rejection = readEvent(fields, context, *result);
        m_lastChange = fields.change;
    }
    if (!rejection)
        return result;
    const auto hint = [&fields](Field field, std::string_view fallback) {
        const std::string_view text = fields.text[field];
        return std::string(text.empty() || text.size() > kMaxIdBytes ? fallback : text);
    };
    rejection->channel = hint(Field::Channel, origin.channel);
    rejection->paymentNo = hint(Field::PaymentNo, {});
    if (rejection->isQuarantined())
        rejection->amount = amountOfRejected(fields, m_rules.channel(rejection->channel).currency);
    result = tl::unexpected(std::move(*rejection));
    return result;
}

} // namespace fenhao
