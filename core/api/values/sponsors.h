#pragma once

#include "core/api/values/audit.h"
#include "core/api/values/operator.h"

#include <QStringList>

#include <map>
#include <set>
#include <tuple>

namespace fenhao {

/// The subject of every audit entry about operators.
inline constexpr std::string_view kOperatorsSubject = "operators";

/// Tracks who might know whose passphrase. Whoever adds an operator or resets a passphrase becomes that operator's
/// sponsor, and so do their own sponsors. A sponsorship ends when the operator is confirmed by someone who does not
/// share that sponsor. All of this is worked out from the audit log, so it cannot be changed without a trace.
class Sponsors
{
public:
    static Sponsors after(const std::vector<AuditEntry> &entries);
    /// Takes the log's entries in order, and passes over those that are not about operators.
    void follow(const AuditEntry &entry);

    /// Whether `person` is `other`, or is a sponsor of `other`.
    bool couldActAs(const QString &person, const QString &other) const;
    /// Returns the operators, in folded case, who could act as both.
    QStringList commonTo(const QString &one, const QString &other) const;
    /// Returns those of `among` who are the operator's sponsors.
    QStringList of(const QString &name, const std::vector<Operator> &among) const;
    /// Whether a confirmation by `confirmer` would free the operator of any sponsor in `among`.
    bool canConfirm(const QString &confirmer, const QString &name, const std::vector<Operator> &among) const;

    /// Lists the members for serialisation, which cannot otherwise see private ones.
    template <typename Self>
    static auto membersOf(Self &self)
    {
        return std::tie(self.m_sponsors, self.m_listed, self.m_sponsorsOfAccounts);
    }

    bool operator==(const Sponsors &) const = default;

private:
    /// Names are kept in folded case.
    using Names = std::set<QString>;

    Names withSponsors(const QString &name) const;

    std::map<QString, Names> m_sponsors;
    Names m_listed;
    /// Whoever removed the last operator can then work under any system account.
    Names m_sponsorsOfAccounts;
};

} // namespace fenhao
