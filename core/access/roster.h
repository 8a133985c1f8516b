#pragma once

#include "core/api/values/operator.h"
#include "core/store/tables/auditlog.h"
#include "core/store/tables/operatortable.h"

#include <QCoreApplication>

#include <optional>

namespace fenhao {

class Workspace;

/// Who is at the keyboard. A sign-in lasts until the operator's passphrase changes.
struct Credentials
{
    /// The system account's name is used while the workspace lists no operators.
    QString account;
    QString name{};
    std::string digest{};
    /// The client of a server is known only by the SHA-256 of its token, and never by the other three.
    std::optional<std::string> tokenDigest{};
};

/// The workspace's operators. Everything runs inside a transaction, and throws Failure.
class Roster
{
    Q_DECLARE_TR_FUNCTIONS(Roster)

public:
    explicit Roster(Workspace &workspace);

    /// Hashes the passphrase or the token. The former is slow by design, so call it outside any transaction.
    static OperatorRow withPassphrase(const Operator &person, const QString &passphrase);

    std::vector<Operator> operators() const;
    Credentials signIn(Credentials credentials, const QString &name, const QString &passphrase) const;
    /// Stores a session on the server for someone who has just signed in, and returns its token.
    QString openSession(const Credentials &signedIn, const QString &address, Instant now);
    void endSessionsOf(const QString &name);

    /// Empty when a sign-in is needed.
    std::optional<Operator> identify(const Credentials &credentials) const;
    Operator require(const Credentials &credentials, Right right) const;

    /// Adds or changes an operator. A row with no digest keeps its passphrase. Anyone may change their own passphrase.
    OperatorRow set(OperatorRow row, const Credentials &credentials, Instant now);
    void remove(const QString &name, const Credentials &credentials, Instant now);
    /// Vouches that the operator is a real person who alone has the passphrase. See Sponsors.
    void confirm(const QString &name, const Credentials &credentials, Instant now);
    /// Refuses a checker who is the maker, and one whom the maker set up while anybody else could approve.
    void requireSecondPerson(const QString &maker, const QString &checker) const;

    /// Whether the stored operators match the audit log's last entry about them.
    bool matchesAudit() const;

private:
    const OperatorRow *find(const QString &name) const;
    const OperatorRow &existing(const QString &name) const;
    void requireDistinct(const QString &name) const;
    std::string fingerprint() const;
    void logChange(AuditAction action, const Operator &person, const AuditStamp &act, AuditDetail detail = {});

    Workspace &m_workspace;
    std::vector<OperatorRow> m_rows;
};

} // namespace fenhao
