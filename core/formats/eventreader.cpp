#include "core/formats/eventreader.h"

#include "core/formats/timetext.h"

#include <limits>

namespace fenhao {
namespace {

std::string excerptOf(std::string_view value)
{
    constexpr std::size_t kBytes = 60;
    if (value.size() <= kBytes)
        return std::string(value);
    std::size_t end = kBytes;
    while (end > 0 && (static_cast<unsigned char>(value[end]) & 0xC0U) == 0x80U) // inside a UTF-8 character
        --end;
    return std::string(value.substr(0, end)) + "…";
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

    void reject(Flaw flaw, Field field)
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
        const bool failed =
            QLatin1String(value.data(), std::ssize(value)).compare(QLatin1String("failed"), Qt::CaseInsensitive) == 0;
        return failed ? Status::Closed : word<Status>(Field::Status, std::nullopt);
    }

    Currency currency(Currency fallback)
    {
        const std::string_view code = text(Field::Currency);
        const std::optional<Currency> read = code.empty() ? fallback : Currency::fromCode(code);
        if (!read)
            reject(Flaw::UnknownCurrency, Field::Currency);
        return read.value_or(fallback);
    }

    std::optional<std::int64_t> money(Field field, Currency currency)
    {
        const std::string_view value = text(field);
        if (value.empty())
            return std::nullopt;
        const auto minor = parseDecimal(value, currency.decimals());
        if (minor)
            return static_cast<std::int64_t>(*minor);
        switch (minor.error()) {
        case DecimalError::NotANumber: reject(Flaw::NotAnAmount, field); break;
        case DecimalError::TooPrecise: reject(Flaw::TooPrecise, field); break;
        case DecimalError::TooLarge: reject(Flaw::TooLarge, field); break;
        }
        return std::nullopt;
    }

    Instant time(const Zone &zone)
    {
        const std::string_view value = text(Field::Time);
        const std::optional<Instant> read = parseTime(value, zone);
        if (!read)
            reject(value.empty() ? Flaw::Missing : Flaw::NotATime, Field::Time);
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
    const RecordFields &m_fields;
    std::optional<Rejection> m_rejection;
};

KeyView readKey(Validator &in, const Origin &origin)
{
    KeyView key{in.id(Field::Channel), in.id(Field::PaymentNo), in.id(Field::RefundNo)};
    if (key.channel.empty())
        key.channel = origin.channel;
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

Event readEvent(Validator &in, const Origin &origin, const RuleBook &rules)
{
    Event event;
    event.side = in.word<Side>(Field::Side, origin.side);
    event.key = readKey(in, origin);
    const ChannelConfig &channel = rules.channel(event.key.channel);
    event.status = in.status();
    event.time = in.time(rules.zone(channel));
    event.currency = in.currency(channel.currency);
    const std::optional<std::int64_t> amount = in.money(Field::Amount, event.currency);
    in.need(Field::Amount, amount.has_value());
    event.amount = amount.value_or(0);
    if (event.amount < 0)
        in.reject(Flaw::Negative, Field::Amount);
    event.paid = in.money(Field::Paid, event.currency);
    event.discount = in.money(Field::Discount, event.currency);
    event.fee = in.money(Field::Fee, event.currency);
    event.orderNo = in.id(Field::OrderNo);
    event.channelTxnId = in.id(Field::ChannelTxnId);
    event.version = in.version();

    if (origin.kind == OriginKind::Feed) {
        const FeedConfig *feed = rules.config().feed(origin.feed);
        const PerSide<FieldSet> &required = feed != nullptr && feed->required ? *feed->required : channel.required;
        checkRequired(in, required[event.side], event);
    }
    return event;
}

} // namespace

tl::expected<Event, Rejection> EventReader::read(const RawRecord &record, const Origin &origin)
{
    RecordFields fields;
    std::optional<Rejection> rejection = record.cut ? Rejection{Flaw::TooLong} : m_json.parse(record.bytes, fields);
    if (!rejection) {
        Validator validator(fields);
        const Event event = readEvent(validator, origin, m_rules);
        if (!validator.rejection())
            return event;
        rejection = validator.rejection();
    }
    const auto hint = [&fields](Field field, std::string_view fallback) {
        const std::string_view text = fields.text[field];
        return std::string(text.empty() || text.size() > kMaxIdBytes ? fallback : text);
    };
    rejection->channel = hint(Field::Channel, origin.channel);
    rejection->paymentNo = hint(Field::PaymentNo, {});
    return tl::unexpected(std::move(*rejection));
}

} // namespace fenhao
