#pragma once

#include "core/base/instant.h"
#include "core/base/names.h"

#include <QString>
#include <Qt>

namespace fenhao {

enum class OperatorRole : std::uint8_t { Administrator, Analyst, Approver, Support, Auditor };
constexpr auto namesOf(OperatorRole)
{
    return names("administrator", "analyst", "approver", "support", "auditor");
}

struct Operator
{
    QString name;
    OperatorRole role = OperatorRole::Administrator;
    /// A script signs in to a server with a token, which takes the place of both the name and the passphrase.
    bool isToken = false;

    bool isNamed(const QString &other) const { return name.compare(other, Qt::CaseInsensitive) == 0; }
    bool operator==(const Operator &) const = default;
};

enum class Right : std::uint8_t {
    Look,
    /// Allows seeing raw records and attachments, which can hold a payer's details.
    SeeRaw,
    /// Allows seeing the statement, the audit log and whatever else tells the revenue or where the evidence is kept.
    SeeBooks,
    /// Allows tickets, comments and rechecks.
    Serve,
    /// Allows approving or rejecting what someone else has proposed.
    Approve,
    /// Allows work on cases other than tickets, and on bills, days, quarantine and feeds.
    Reconcile,
    Administer
};
constexpr auto namesOf(Right)
{
    return names("look", "see_raw", "see_books", "serve", "approve", "reconcile", "administer");
}

inline constexpr EnumSet<Right> kRightsToLook{Right::Look, Right::SeeRaw, Right::SeeBooks};

constexpr bool allows(OperatorRole role, Right right)
{
    switch (role) {
    case OperatorRole::Administrator: return true;
    case OperatorRole::Analyst: return right != Right::Administer;
    case OperatorRole::Approver: return right != Right::Administer && right != Right::Reconcile;
    case OperatorRole::Support: return right == Right::Look || right == Right::Serve;
    case OperatorRole::Auditor: return kRightsToLook.contains(right);
    }
    return false;
}

inline constexpr qsizetype kShortestPassphrase = 8;
inline constexpr qsizetype kShortestToken = 32;

/// Someone's sign-in to a server.
struct RemoteSession
{
    QString name;
    QString address;
    Instant since;
    Instant until;
};

} // namespace fenhao
