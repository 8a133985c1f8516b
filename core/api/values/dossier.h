#pragma once

#include "core/api/values/caserow.h"
#include "core/api/values/chargeback.h"
#include "core/api/values/decision.h"
#include "core/api/values/funds.h"
#include "core/api/values/keyrow.h"
#include "core/api/values/quarantinerow.h"
#include "core/api/values/recheck.h"
#include "core/api/values/standing.h"
#include "core/config/config.h"

#include <set>
#include <variant>

namespace fenhao {

using FieldValue = std::variant<std::string, Money, Instant, Status>;

/// A side's view, field by field. A field that its events disagree on has each of their values.
using SideSheet = EnumArray<Field, std::vector<FieldValue>>;

inline constexpr std::array kSheetFields{Field::Status,       Field::Amount,   Field::Paid, Field::Discount,
                                         Field::Fee,          Field::Currency, Field::Time, Field::OrderNo,
                                         Field::ChannelTxnId, Field::Version};

/// One accepted record of a key.
struct Evidence
{
    RecordNo record = 0;
    Origin origin;
    std::int64_t line = 0;
    std::string raw;
    Side side = Side::Business;
    Status status = Status::Pending;
    Instant time;
    Money amount;
    /// Whether the record is part of its side's view, and not overruled by a later status or version.
    bool counts = false;
};

/// One part of a payment, or one order of a combined payment.
struct PaymentPart
{
    std::string part;
    std::string orderNo;
    Status status = Status::Pending;
    Instant time;
    Money amount;
    std::optional<Money> fee;

    const std::string &name() const { return part.empty() ? orderNo : part; }
};

/// Everything known about a key, or about a finding on a whole day. `key` is empty for such a finding, and for a
/// payment with no record that counts.
struct Dossier
{
    ChannelConfig channel;
    std::optional<KeyRow> key;
    /// This is the key that was asked about. It is set even where `key` is empty.
    Key subject;
    PerSide<std::optional<SideSheet>> sheets;
    PerSide<std::vector<PaymentPart>> parts;
    /// These lists are oldest first.
    std::vector<Evidence> evidence;
    std::vector<Evidence> withdrawn;
    std::vector<Chargeback> chargebacks;
    std::vector<RecheckEntry> rechecks;
    std::optional<CaseRow> caseRow;
    std::vector<AuditEntry> caseHistory;
    /// This is the decision that resolved the case, or that awaits approval.
    std::optional<Decision> decision;
    /// The key itself, and the others under the same payment or order number, by time.
    std::vector<Standing> order;
    /// There is a proof for each key in `order`.
    std::map<Key, ChannelProof> proofs;
    /// These are the keys in `order` that a person has linked with this key.
    std::set<Key> linked;
    /// These are the other cases of the keys in `order`, with tickets first.
    std::vector<CaseRow> otherCases;
    /// The payer is masked, with all but the ends of the text hidden.
    QString payer;
    std::vector<QuarantineRow> quarantined;
    /// Whether the channel's bill for the key's day has come.
    bool dayIsBilled = false;
    /// The shop takes orders in parts, so equal payments are no second charge.
    bool splitPayments = false;
    /// This is set once a trade bill has the key and its channel has statements.
    std::optional<Settlement> settlement;
    /// For a case about funds, this has its evidence: the rows of the trade bills, fund bills and bank statements.
    std::vector<FundRow> fundRows;
    /// These other operators have the case open at this moment.
    QStringList alsoOpenBy;

    std::vector<KeyRow> related() const;

    /// Whether an imported bill has the key. Until one does, a match is provisional.
    bool isInBill() const
    {
        return std::ranges::any_of(
            evidence, [](const Evidence &own) { return own.origin.importId != 0 && own.side == Side::Channel; });
    }
};

} // namespace fenhao
