#pragma once

#include "core/api/values/dossier.h"
#include "core/base/zone.h"

#include <QCoreApplication>
#include <QStringList>

namespace fenhao {

/// Describes a dossier in plain sentences. Times are on the channel's clock.
class Story
{
    Q_DECLARE_TR_FUNCTIONS(Story)

public:
    struct Moment
    {
        Instant at;
        QString text;
        /// This is the record that arrived at that moment, or zero if none did.
        RecordNo record = 0;
    };

    /// `dossier` must outlive it.
    Story(const Dossier &dossier, Instant now);

    /// What each side says, what was done about it, and where it stands.
    QString headline() const;
    /// Oldest first.
    std::vector<Moment> timeline() const;

private:
    QString time(Instant instant) const;
    QString value(Side side, Field field) const;
    std::optional<Status> statusOf(Side side) const;

    QString channelSays(const KeyRow &key) const;
    QString booksSay(const KeyRow &key) const;
    QStringList comparison(const KeyRow &key) const;
    QString acrossKeys() const;
    QString bill(const KeyRow &key) const;
    QString checks(const KeyRow &key) const;
    QString standing() const;
    static QString feeFinding(const CaseRow &row);

    const Dossier &m_dossier;
    Zone m_zone;
    Instant m_now;
};

} // namespace fenhao
