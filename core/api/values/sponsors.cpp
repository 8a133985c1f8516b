#include "core/api/values/sponsors.h"

#include <algorithm>

namespace fenhao {

Sponsors Sponsors::after(const std::vector<AuditEntry> &entries)
{
    Sponsors sponsors;
    for (const AuditEntry &entry : entries)
        sponsors.follow(entry);
    return sponsors;
}

void Sponsors::follow(const AuditEntry &entry)
{
    if (entry.subject != kOperatorsSubject)
        return;
    const QString name = entry.text("name").toCaseFolded();
    const Names actors = withSponsors(entry.act.actor);
    if (entry.action == AuditAction::OperatorConfirmed) {
        std::erase_if(m_sponsors[name], [&actors](const QString &sponsor) { return !actors.contains(sponsor); });
    } else if (entry.action == AuditAction::OperatorRemoved) {
        m_listed.erase(name);
        if (m_listed.empty())
            m_sponsorsOfAccounts.insert(actors.begin(), actors.end());
    } else {
        if (entry.text("passphrase") == u"set")
            m_sponsors[name].insert(actors.begin(), actors.end());
        m_sponsors[name].erase(name);
        m_listed.insert(name);
    }
}

bool Sponsors::couldActAs(const QString &person, const QString &other) const
{
    return withSponsors(other).contains(person.toCaseFolded());
}

QStringList Sponsors::commonTo(const QString &one, const QString &other) const
{
    QStringList common;
    for (const QString &name : withSponsors(one)) {
        // Every operator, past or present, has an entry. The system account that added the first has none.
        if (m_sponsors.contains(name) && couldActAs(name, other))
            common << name;
    }
    return common;
}

QStringList Sponsors::of(const QString &name, const std::vector<Operator> &among) const
{
    QStringList sponsors;
    for (const Operator &person : among) {
        if (!person.isNamed(name) && couldActAs(person.name, name))
            sponsors << person.name;
    }
    return sponsors;
}

bool Sponsors::canConfirm(const QString &confirmer, const QString &name, const std::vector<Operator> &among) const
{
    return std::ranges::any_of(of(name, among),
                               [&](const QString &sponsor) { return !couldActAs(sponsor, confirmer); });
}

Sponsors::Names Sponsors::withSponsors(const QString &name) const
{
    Names all = m_listed.empty() ? m_sponsorsOfAccounts : Names();
    if (const auto own = m_sponsors.find(name.toCaseFolded()); own != m_sponsors.end())
        all.insert(own->second.begin(), own->second.end());
    all.insert(name.toCaseFolded());
    return all;
}

} // namespace fenhao
