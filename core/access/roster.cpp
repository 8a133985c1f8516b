#include "core/access/roster.h"

#include "core/access/namelikeness.h"
#include "core/api/values/sponsors.h"
#include "core/base/randomhex.h"
#include "core/base/sha256.h"
#include "core/store/workspace.h"

#include <QByteArray>
#include <QCryptographicHash>
#include <QPasswordDigestor>

namespace fenhao {
namespace {

constexpr int kRounds = 210'000;
constexpr qsizetype kLongestName = 64;
constexpr std::chrono::hours kSessionLength(12);

std::string digestOf(const QString &passphrase, const OperatorRow &row)
{
    return QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha512,
                                              passphrase.normalized(QString::NormalizationForm_KC).toUtf8(),
                                              QByteArray::fromStdString(row.salt), row.rounds, 32)
        .toHex()
        .toStdString();
}

} // namespace

Roster::Roster(Workspace &workspace)
    : m_workspace(workspace)
    , m_rows(workspace.operators().all())
{}

OperatorRow Roster::withPassphrase(const Operator &person, const QString &passphrase)
{
    if (const qsizetype shortest = person.isToken ? kShortestToken : kShortestPassphrase; passphrase.size() < shortest)
        throw Failure(tr("A passphrase has at least %1 characters.").arg(shortest));
    if (person.isToken)
        return {person, 0, {}, Sha256::of(passphrase.toStdString())};
    OperatorRow row{person, kRounds, randomHex(16)};
    row.digest = digestOf(passphrase, row);
    return row;
}

std::vector<Operator> Roster::operators() const
{
    std::vector<Operator> people(m_rows.size());
    std::ranges::transform(m_rows, people.begin(), &OperatorRow::person);
    return people;
}

Credentials Roster::signIn(Credentials credentials, const QString &name, const QString &passphrase) const
{
    if (m_rows.empty())
        throw Failure(tr("This workspace lists no operators, so there is nobody to sign in as."));
    const OperatorRow *row = find(name);
    // An unknown name takes as long to refuse as a wrong passphrase, so that the time gives no name away.
    const OperatorRow nobody{{}, kRounds, "nobody"};
    const OperatorRow &tried = row != nullptr && !row->person.isToken ? *row : nobody;
    if (digestOf(passphrase, tried) != tried.digest)
        throw Failure(tr("The name or the passphrase is wrong."), ErrorCode::SignInNeeded);
    credentials.name = tried.person.name;
    credentials.digest = tried.digest;
    return credentials;
}

QString Roster::openSession(const Credentials &signedIn, const QString &address, Instant now)
{
    // The passphrase may have been changed while it was being checked.
    const Operator person = require({{}, signedIn.name, signedIn.digest}, Right::Look);
    const std::string token = randomHex(32);
    m_workspace.sessions().add(Sha256::of(token), {person.name, address, now, now + kSessionLength});
    return toQString(token);
}

void Roster::endSessionsOf(const QString &name)
{
    m_workspace.sessions().removeOf(existing(name).person.name);
}

std::optional<Operator> Roster::identify(const Credentials &credentials) const
{
    if (const std::optional<std::string> &digest = credentials.tokenDigest) {
        const std::optional<RemoteSession> session = m_workspace.sessions().find(*digest, wallClock());
        const auto isCaller = [&](const OperatorRow &row) {
            return row.person.isToken ? row.digest == digest : session && row.person.name == session->name;
        };
        const auto found = std::ranges::find_if(m_rows, isCaller);
        return found == m_rows.end() ? std::nullopt : std::optional(found->person);
    }
    if (m_rows.empty())
        return Operator{credentials.account, m_workspace.state().bundleDay ? OperatorRole::Auditor : Operator().role};
    const OperatorRow *row = find(credentials.name);
    return row != nullptr && row->digest == credentials.digest ? std::optional(row->person) : std::nullopt;
}

Operator Roster::require(const Credentials &credentials, Right right) const
{
    const std::optional<Operator> person = identify(credentials);
    if (!person)
        throw Failure(tr("This workspace lists its operators. Sign in first."), ErrorCode::SignInNeeded);
    if (!kRightsToLook.contains(right) && m_workspace.state().isBackup)
        throw Failure(tr("This is a backup, which can only be looked at. Restore it to work in it."),
                      ErrorCode::Forbidden);
    if (allows(person->role, right))
        return *person;
    if (person->role == OperatorRole::Auditor)
        throw Failure(tr("%1 is an auditor, who can look but change nothing.").arg(person->name), ErrorCode::Forbidden);
    if (person->role == OperatorRole::Approver)
        throw Failure(tr("%1 is an approver, who checks what others propose.").arg(person->name), ErrorCode::Forbidden);
    throw Failure((right == Right::Administer ? tr("That takes an administrator, and %1 is not one.")
                                              : tr("That takes an analyst, and %1 works in support."))
                      .arg(person->name),
                  ErrorCode::Forbidden);
}

OperatorRow Roster::set(OperatorRow row, const Credentials &credentials, Instant now)
{
    row.person.name = row.person.name.simplified();
    const OperatorRow *stored = find(row.person.name);
    if (stored != nullptr)
        row.person.name = stored->person.name;
    const Operator actor =
        require(credentials, stored != nullptr && row.person == identify(credentials) && !m_workspace.state().isBackup
                                 ? Right::Look
                                 : Right::Administer);
    if (row.person.name.isEmpty() || row.person.name.size() > kLongestName)
        throw Failure(tr("A name has 1 to %1 characters.").arg(kLongestName));
    if (stored == nullptr)
        requireDistinct(row.person.name);
    else if (stored->person.isToken != row.person.isToken)
        throw Failure(tr("A person and a token cannot have the same name."));
    const bool newPassphrase = !row.digest.empty();
    if (!newPassphrase && stored == nullptr)
        throw Failure(tr("A new operator needs a passphrase."));
    if (!newPassphrase)
        row = {row.person, stored->rounds, stored->salt, stored->digest};
    else
        m_workspace.sessions().removeOf(row.person.name, credentials.tokenDigest.value_or(std::string()));
    m_workspace.operators().save(row);
    logChange(AuditAction::OperatorSet, row.person, {actor.name, now},
              {{"passphrase", newPassphrase ? "set" : "kept"}, {"token", row.person.isToken ? "yes" : ""}});
    return row;
}

void Roster::remove(const QString &name, const Credentials &credentials, Instant now)
{
    const Operator actor = require(credentials, Right::Administer);
    const Operator person = existing(name).person;
    m_workspace.operators().remove(person.name);
    m_workspace.sessions().removeOf(person.name);
    logChange(AuditAction::OperatorRemoved, person, {actor.name, now});
}

void Roster::confirm(const QString &name, const Credentials &credentials, Instant now)
{
    const Operator actor = require(credentials, Right::Approve);
    const Operator person = existing(name).person;
    if (person.isNamed(actor.name))
        throw Failure(tr("Nobody can confirm themselves."), ErrorCode::Forbidden);
    // Whoever made a token knows it for good.
    if (person.isToken)
        throw Failure(tr("A token is no person, and cannot be confirmed."), ErrorCode::Forbidden);
    const Sponsors sponsors = Sponsors::after(m_workspace.audit().about(kOperatorsSubject));
    const QStringList unconfirmed = sponsors.of(person.name, operators());
    if (unconfirmed.isEmpty())
        throw Failure(tr("%1 needs no confirming.").arg(person.name));
    if (!sponsors.canConfirm(actor.name, person.name, operators()))
        throw Failure(tr("%1 was set up by %2. Confirming takes someone else, who was not.")
                          .arg(person.name, unconfirmed.join(tr(", "))),
                      ErrorCode::Forbidden);
    logChange(AuditAction::OperatorConfirmed, person, {actor.name, now});
}

void Roster::requireSecondPerson(const QString &maker, const QString &checker) const
{
    if (maker.compare(checker, Qt::CaseInsensitive) == 0)
        throw Failure(tr("You proposed this, so someone else has to approve it."), ErrorCode::Forbidden);
    const std::vector<AuditEntry> changes = m_workspace.audit().about(kOperatorsSubject);
    const Sponsors sponsors = Sponsors::after(changes);
    // This goes by the log, or removing the token in between would get round it.
    const auto wasToken = [&changes](const QString &name) {
        return std::ranges::any_of(changes, [&name](const AuditEntry &entry) {
            return entry.text("token") == u"yes" && Operator{name}.isNamed(entry.text("name"));
        });
    };
    if ((wasToken(maker) && (sponsors.couldActAs(checker, maker) || wasToken(checker))) ||
        (wasToken(checker) && sponsors.couldActAs(maker, checker)))
        throw Failure(tr("A token is no second person for whoever made it, or for another token."),
                      ErrorCode::Forbidden);
    if (!sponsors.couldActAs(maker, checker))
        return;
    QStringList independent;
    for (const Operator &person : operators()) {
        if (allows(person.role, Right::Approve) && !person.isToken && !sponsors.couldActAs(maker, person.name))
            independent << person.name;
    }
    // If nobody independent could approve, allow it so that the work does not stall. The exceptions report then lists
    // the approval.
    if (!independent.isEmpty())
        throw Failure(tr("%1 proposed this, and also set up %2 or reset the passphrase. One of these can approve it, "
                         "or confirm %2: %3.")
                          .arg(maker, checker, independent.join(tr(", "))),
                      ErrorCode::Forbidden);
}

bool Roster::matchesAudit() const
{
    const std::vector<AuditEntry> entries = m_workspace.audit().about(kOperatorsSubject);
    return entries.empty() ? m_rows.empty() : entries.back().text("roster").toStdString() == fingerprint();
}

const OperatorRow *Roster::find(const QString &name) const
{
    const auto found = std::ranges::find_if(
        m_rows, [typed = name.simplified()](const OperatorRow &row) { return row.person.isNamed(typed); });
    return found == m_rows.end() ? nullptr : &*found;
}

const OperatorRow &Roster::existing(const QString &name) const
{
    const OperatorRow *stored = find(name);
    if (stored == nullptr)
        throw Failure(tr("There is no operator named “%1”.").arg(name), ErrorCode::NotFound);
    return *stored;
}

void Roster::requireDistinct(const QString &name) const
{
    // Former operators' names and the product's name are taken too: reports show both, the latter for what the engine
    // did.
    QStringList known{QStringLiteral("Fenhao"), QStringLiteral("分毫")};
    for (const AuditEntry &entry : m_workspace.audit().about(kOperatorsSubject)) {
        if (entry.text("name").compare(name, Qt::CaseInsensitive) != 0)
            known << entry.text("name");
    }
    if (looksLike(name, {}))
        throw Failure(tr("A name needs a letter or a digit."));
    for (const QString &other : std::as_const(known)) {
        if (looksLike(name, other))
            throw Failure(
                tr("“%1” could be mistaken for “%2”. Choose a name that is plainly different.").arg(name, other));
    }
}

std::string Roster::fingerprint() const
{
    std::string text;
    for (const OperatorRow &row : m_rows)
        text.append(row.person.name.toStdString())
            .append("\n")
            .append(nameOf(row.person.role))
            .append(row.salt)
            .append(row.digest);
    return Sha256::of(text);
}

void Roster::logChange(AuditAction action, const Operator &person, const AuditStamp &act, AuditDetail detail)
{
    m_rows = m_workspace.operators().all();
    const auto isAdministrator = [](const Operator &own) {
        return own.role == OperatorRole::Administrator && !own.isToken;
    };
    if (!m_rows.empty() && std::ranges::none_of(operators(), isAdministrator))
        throw Failure(tr("One of the operators has to be an administrator."));
    detail.insert(
        {{"name", person.name.toStdString()}, {"role", std::string(nameOf(person.role))}, {"roster", fingerprint()}});
    m_workspace.audit().append({act, action, std::string(kOperatorsSubject), std::move(detail)});
}

} // namespace fenhao
