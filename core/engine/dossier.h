#pragma once

#include "core/formats/config.h"
#include "core/store/auditlog.h"
#include "core/store/casetable.h"
#include "core/store/quarantinetable.h"
#include "core/store/rechecklog.h"

#include <variant>

namespace fenhao {

class Workspace;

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
    /// Part of its side's view, and not overruled by a later status or version.
    bool counts = false;
};

/// Everything known about a key, or about a finding on a whole day, which has a case but no key.
struct Dossier
{
    ChannelConfig channel;
    std::optional<KeyRow> key;
    PerSide<std::optional<SideSheet>> sheets;
    /// These lists are oldest first.
    std::vector<Evidence> evidence;
    std::vector<RecheckEntry> rechecks;
    std::optional<CaseRow> caseRow;
    std::vector<AuditEntry> caseHistory;
    /// Other keys under the same payment or order number.
    std::vector<KeyRow> related;
    std::vector<QuarantineRow> quarantined;
    /// The channel's bill for the key's day has come.
    bool dayIsBilled = false;

    /// Until it is, a match is provisional.
    bool isInBill() const
    {
        return std::ranges::any_of(
            evidence, [](const Evidence &own) { return own.origin.importId != 0 && own.side == Side::Channel; });
    }
};

/// What an id leads to.
struct Hits
{
    std::vector<KeyRow> keys;
    /// There are more keys than one answer holds.
    bool truncated = false;
    std::vector<QuarantineRow> quarantined;
    /// For `#12`, when that case is a finding.
    std::optional<CaseRow> finding;

    bool empty() const { return keys.empty() && quarantined.empty() && !finding; }
};

/// All three run inside a transaction, and throw Failure for a key or case that does not exist.
Dossier readDossier(Workspace &workspace, const Key &key);
Dossier readCaseDossier(Workspace &workspace, std::int64_t caseId);
/// `id` is a payment, refund, order or channel number, or a case's `#12`. Stray spaces and a backtick are forgiven.
Hits findById(Workspace &workspace, const QString &id);

} // namespace fenhao
