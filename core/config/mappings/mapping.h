#pragma once

#include "core/config/mappings/notation.h"
#include "core/model/currency.h"
#include "core/model/vocabulary.h"

#include <map>
#include <string>
#include <vector>

namespace fenhao {

/// What a column can be mapped to. The first are an event's fields, in the same order.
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
    /// Where `time` holds only the time of day.
    Date,
    Zone,
    /// The channel's id of a refund, where it has a column of its own.
    RefundTxnId,
    /// The currency of the fee and of the next two, where it can differ from the payment's.
    SettlementCurrency,
    /// What a row that belongs to no order adds to the payout or takes from it.
    NetCredit,
    NetDebit,
    /// The channel's id of a payment, where `channel_txn_id` holds each row's own.
    PaymentTxnId,
    /// The row's own id, which names a capture's part and tells chargebacks apart.
    RowId,
    /// The merchant number.
    Account
};
constexpr auto namesOf(ColumnTarget)
{
    return names("side", "channel", "kind", "payment_no", "refund_no", "status", "amount", "paid", "discount",
                 "currency", "order_no", "channel_txn_id", "fee", "time", "version", "part", "date", "zone",
                 "refund_txn_id", "settlement_currency", "net_credit", "net_debit", "payment_txn_id", "row_id",
                 "account");
}

constexpr ColumnTarget targetOf(Field field)
{
    return static_cast<ColumnTarget>(field);
}
static_assert(std::equal(kNames<Field>.begin(), kNames<Field>.end(), kNames<ColumnTarget>.begin()));

enum class RowKind : std::uint8_t {
    Payment,
    Refund,
    /// It belongs to no order.
    Other,
    Chargeback,
    ChargebackReversal,
    /// A part of a payment, which the row's id names.
    Capture,
    /// A part that gives back some of a capture.
    CaptureReversal,
    /// It is quarantined if it names a payment, and otherwise belongs to no order.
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
    /// Among the words, it stands for any that is not listed, and for a column that is not there.
    static constexpr std::string_view kAnyWord = "*";

    template <typename Meaning>
    using Words = std::map<std::string, Meaning, std::less<>>;

    /// Of a role's columns, the first that has a value in the row counts. A fee's are added up.
    EnumArray<ColumnTarget, std::vector<std::string>> columns;
    /// These three go by the word in lower case.
    Words<Status> statusWords;
    Words<RowKind> kindWords;
    Words<std::string> zones;

    std::optional<Side> side;
    /// In place of the channel's.
    std::optional<Currency> currency;
    std::string timeZone;
    std::string encoding;

    bool minorUnits = false;
    bool negativeRefunds = false;
    bool negativeFees = false;
    /// No spreadsheet has touched the ids, so one such as `1001.0` is meant as it is written.
    bool exactIds = false;
    DecimalMark decimalMark = DecimalMark::Auto;
    DateOrder dateOrder = DateOrder::Auto;
    /// Set where the records are change-data messages. The columns are then those of the changed row.
    std::optional<BinlogRules> binlog;

    /// `table`, `stripe` and `adyen`.
    static const Words<Mapping> &builtIn(Edition edition = kCurrentEdition);
    static const Mapping &plain() { return builtIn().find(kPlain)->second; }

    /// A saved mapping holds a copy of the one that it extends. This gives such a copy what the built-in one has
    /// gained since, apart from what its owner changed.
    Mapping upToDate() const;
    /// The roles without which no row can be read.
    EnumSet<ColumnTarget> neededTargets() const;
    bool operator==(const Mapping &) const = default;
};

} // namespace fenhao
