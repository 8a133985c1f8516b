#pragma once

#include "core/config/mappings/notation.h"
#include "core/model/currency.h"
#include "core/model/vocabulary.h"

#include <map>
#include <string>
#include <vector>

namespace fenhao {

/// What a column can be mapped to. The first targets are the values of Field, in the same order.
enum class ColumnTarget : std::uint8_t {
    Side,
    Channel,
    Kind,
    PaymentNo,
    RefundNo,
    Status,
    Amount,
    Paid,
    Discount,
    Currency,
    OrderNo,
    ChannelTxnId,
    Fee,
    Time,
    Version,
    Part,
    /// A date column is used where `time` holds only the time of day.
    Date,
    Zone,
    /// The channel's id of a refund, where it has a column of its own.
    RefundTxnId,
    /// The currency of the fee, NetCredit and NetDebit, where it can differ from the payment's.
    SettlementCurrency,
    /// What a row that belongs to no order adds to the payout or takes from it.
    NetCredit,
    NetDebit,
    /// The channel's id of a payment, where `channel_txn_id` holds each row's own.
    PaymentTxnId,
    /// The row's own id, which names a capture's part and tells chargebacks apart.
    RowId,
    /// The merchant number.
    Account,
    /// How much of the row's payment has been refunded in all, and when. Such a row is also read as a refund.
    RefundAmount,
    RefundTime
};
constexpr auto namesOf(ColumnTarget)
{
    return names("side", "channel", "kind", "payment_no", "refund_no", "status", "amount", "paid", "discount",
                 "currency", "order_no", "channel_txn_id", "fee", "time", "version", "part", "date", "zone",
                 "refund_txn_id", "settlement_currency", "net_credit", "net_debit", "payment_txn_id", "row_id",
                 "account", "refund_amount", "refund_time");
}

constexpr ColumnTarget targetOf(Field field)
{
    return static_cast<ColumnTarget>(field);
}
static_assert(std::equal(kNames<Field>.begin(), kNames<Field>.end(), kNames<ColumnTarget>.begin()));

enum class RowKind : std::uint8_t {
    Payment,
    Refund,
    /// The row belongs to no order.
    Other,
    Chargeback,
    ChargebackReversal,
    /// A part of a payment, which the row's id names.
    Capture,
    /// A part that gives back some of a capture.
    CaptureReversal,
    /// A row of unknown kind is quarantined if it names a payment, and otherwise belongs to no order.
    Unknown
};
constexpr auto namesOf(RowKind)
{
    return names("payment", "refund", "other", "chargeback", "chargeback_reversal", "capture", "capture_reversal",
                 "unknown");
}

/// How Debezium writes decimals, where no schema says.
enum class Decimals : std::uint8_t { Unknown, Base64, Text };
constexpr auto namesOf(Decimals)
{
    return names("unknown", "base64", "text");
}

/// How rows are taken out of Canal's, Debezium's and Maxwell's messages.
struct BinlogRules
{
    /// `table` or `database.table`, where `*` stands for anything. Empty takes every table.
    std::string table{};
    Decimals decimals = Decimals::Unknown;
    int scale = 2;
    /// With no schema, a time that is a number is Unix time, and not a DATETIME's wall clock.
    bool unixTimes = false;
    bool reportDeletes = true;

    bool operator==(const BinlogRules &) const = default;
};

/// How a table's columns, or a JSON record's paths, become an event.
struct Mapping
{
    /// The mapping of a table whose columns have the events' own names.
    static constexpr std::string_view kPlain = "table";
    /// In a table of words, this entry matches any word that is not listed. It also applies if there is no such column.
    static constexpr std::string_view kAnyWord = "*";

    template <typename Meaning>
    using Words = std::map<std::string, Meaning, std::less<>>;

    /// Of a target's columns, the first that has a value in the row counts. The fee's columns are added up instead.
    EnumArray<ColumnTarget, std::vector<std::string>> columns;
    /// The tables of words are keyed by the word in lower case.
    Words<Status> statusWords;
    Words<RowKind> kindWords;
    Words<std::string> zones;
    /// An empty name means that the row went through no channel. With no words at all, a word is a channel's name.
    Words<std::string> channelWords;
    /// The header that it was made for. A table with just these columns is read with it, whichever others would fit.
    std::vector<std::string> header;

    std::optional<Side> side;
    /// If set, the currency and the time zone replace the channel's.
    std::optional<Currency> currency;
    std::string timeZone;
    std::string encoding;

    bool minorUnits = false;
    bool negativeRefunds = false;
    bool negativeFees = false;
    /// No spreadsheet has touched the ids, so one such as `1001.0` is meant as it is written.
    bool exactIds = false;
    /// A row that is not paid, and lacks what only a payment gives it, belongs to no order and is not quarantined.
    bool leavesOutUnpaid = false;
    DecimalMark decimalMark = DecimalMark::Auto;
    DateOrder dateOrder = DateOrder::Auto;
    /// The rules are set if the records are change-data messages. The columns are then those of the changed row.
    std::optional<BinlogRules> binlog;

    /// Returns the built-in mappings: `table`, `stripe` and `adyen`.
    static const Words<Mapping> &builtIn(Edition edition = kCurrentEdition);
    static const Mapping &plain() { return builtIn().find(kPlain)->second; }

    /// A saved mapping holds a copy of the built-in one that it extends. This returns the mapping with what later
    /// editions added to the built-in one, keeping whatever the user changed.
    Mapping upToDate() const;
    /// Whether every row is a refund, as on a sheet of refunds.
    bool isOfRefunds() const;

    /// Returns the targets without which no row can be read.
    EnumSet<ColumnTarget> neededTargets() const;
    bool operator==(const Mapping &) const = default;
};

} // namespace fenhao
