#include "core/wording/controlstory.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/auditstory.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

#include <QFileInfo>

namespace fenhao {

QString ControlStory::of(const Proposal &proposal)
{
    const QString maker = AuditStory::importerOf(proposal.made);
    const QString day = tr("%1, %2").arg(channelName(proposal.day.channel), toQString(formatDay(proposal.day.day)));
    const QString name = QFileInfo(proposal.path).fileName();
    const QString stake = Figures::money(proposal.stake);
    QStringList sentences;
    switch (proposal.kind) {
    case ProposalKind::File:
        sentences << tr("%1 imported %2 for %3, after the comparison. It would clear or shrink cases by %4.")
                         .arg(maker, name, day, stake)
                  << tr("Rows: %1.").arg(Figures::count(proposal.rows));
        break;
    case ProposalKind::Dismissal:
        sentences << tr("%1 proposes to dismiss records in quarantine, from %2. Records: %3.")
                         .arg(maker, name, Figures::count(proposal.rows));
        if (!proposal.stake.empty())
            sentences << tr("Their amounts come to %1.").arg(stake);
        if (proposal.unpriced > 0)
            sentences << tr("With no amount that can be read: %1.").arg(Figures::count(proposal.unpriced));
        break;
    case ProposalKind::QuietDay:
        sentences << tr("%1 says that %2 had no trades, though its records come to %3.").arg(maker, day, stake);
        break;
    case ProposalKind::Tie:
        sentences
            << tr("%1 proposes to tie payouts of %2 to the bank by hand. They come to %3.").arg(maker, day, stake);
        break;
    case ProposalKind::CloseMonth:
        sentences << tr("%1 proposes to close %2.").arg(maker, day.section(u'-', 0, -2));
        break;
    case ProposalKind::Close:
        sentences << tr("%1 proposes to close %2.").arg(maker, day);
        if (proposal.stake.scaled() != 0)
            sentences << tr("Its differences, long and short together, come to %1.").arg(stake);
        break;
    }
    if (!proposal.note.isEmpty())
        sentences << tr("Note: %1").arg(proposal.note.left(1000));
    return Terms::sentences(sentences);
}

QString ControlStory::awaits(std::int64_t proposalId)
{
    return tr("Nothing has changed yet: this awaits a second person, as proposal %1.").arg(proposalId);
}

QString ControlStory::wouldBeHeld(const ImportRow &file)
{
    return tr("%1 would count only once a second person approves it.").arg(QFileInfo(file.path).fileName());
}

QString ControlStory::warningOnApproving(const QString &maker, const WorkspaceStatus &status)
{
    const QString checker = status.operatorName();
    if (maker.compare(checker, Qt::CaseInsensitive) == 0 || !status.sponsors.couldActAs(maker, checker))
        return {};
    return tr("%1 set up %2 or reset the passphrase. Such an approval is taken only where nobody else could give it, "
              "and is then a control exception.")
        .arg(maker, checker);
}

QString ControlStory::purposeOf(const Reach &reach)
{
    switch (reach.purpose) {
    case Reach::Purpose::Feed: return tr("Feed “%1”").arg(toQString(reach.name));
    case Reach::Purpose::Recheck: return tr("Rechecks of %1").arg(toQString(reach.name));
    case Reach::Purpose::Pool: return tr("The pool’s copies");
    case Reach::Purpose::Alerts: return tr("Alerts");
    case Reach::Purpose::Callbacks: return tr("The callbacks of feed “%1”").arg(toQString(reach.name));
    case Reach::Purpose::Fetch: return tr("Fetching the files of %1").arg(toQString(reach.name));
    case Reach::Purpose::Outbox: return tr("News of cases and decisions");
    case Reach::Purpose::Backups: return tr("Daily backups");
    case Reach::Purpose::Archives: return tr("Archives of old days");
    }
    return {};
}

QStringList ControlStory::of(const Reach &reach)
{
    QString first = reach.purpose == Reach::Purpose::Feed ? tr("Reads %1") : tr("Writes to %1");
    if (reach.connection)
        first = reach.connection->connector == Connector::Webhook ? tr("Listens on %1") : tr("Connects to %1");
    QStringList lines;
    if (reach.purpose != Reach::Purpose::Callbacks)
        lines << first.arg(reach.address());
    if (const QStringList files = reach.files(); !files.isEmpty())
        lines << tr("Reads %1").arg(files.join(tr(", ")));
    if (const QStringList secrets = reach.secrets(); !secrets.isEmpty())
        lines << tr("Uses the secrets in %1").arg(secrets.join(tr(", ")));
    return lines;
}

} // namespace fenhao
