#include "core/wording/notices.h"

#include "core/base/timetext.h"
#include "core/config/connections/urlsecrets.h"
#include "core/config/reach.h"
#include "core/wording/alerttext.h"
#include "core/wording/controlstory.h"
#include "core/wording/figures.h"

namespace fenhao {
namespace {

using Level = Notice::Level;
using Remedy = Notice::Remedy;

QString idOf(std::string_view kind, std::string_view subject = {})
{
    return toQString(kind) + u' ' + toQString(subject);
}

Remedy remedyFor(AlertKind kind)
{
    switch (kind) {
    case AlertKind::Silence:
    case AlertKind::Late:
    case AlertKind::PoolSize:
    case AlertKind::OldestWaiting: return Remedy::OpenPending;
    case AlertKind::ExpiryRate:
    case AlertKind::RecheckGrowth: return Remedy::OpenRechecks;
    case AlertKind::MoneyAtRisk: return Remedy::OpenCases;
    case AlertKind::Quarantine: return Remedy::OpenQuarantine;
    case AlertKind::SourcePaused:
    case AlertKind::RedisDown:
    case AlertKind::FetchFailed:
    case AlertKind::BackupFailed:
    case AlertKind::ArchiveFailed:
    case AlertKind::OutboxDown:
    case AlertKind::WebhookDown: return Remedy::OpenSettings;
    case AlertKind::FeedBehind:
    case AlertKind::FeedDown: return Remedy::OpenFeeds;
    case AlertKind::FeedGap:
    case AlertKind::FeedLoss:
    case AlertKind::CompareFailed:
    case AlertKind::LowDisk: break;
    }
    return Remedy::None;
}

} // namespace

std::vector<Notice> Notices::aboutEngine(const WorkspaceStatus &status)
{
    if (status.bundleDay)
        return {{idOf("bundle"), Level::Information,
                 tr("This is the evidence bundle of %1. It has that day alone, and nothing in it can be changed.")
                     .arg(toQString(formatDay(*status.bundleDay)))}};
    if (status.isBackup)
        return {{idOf("backup"), Level::Information,
                 tr("This is a backup. Nothing in it can be changed, and its feeds are not followed. Restore it to "
                    "work in it.")}};
    switch (status.runState) {
    case RunState::RunElsewhere:
        return {{idOf("elsewhere"), Level::Information,
                 tr("Another program (process %1) is following the feeds. You can look and decide here meanwhile.")
                     .arg(status.runningProcess)}};
    case RunState::Stopped:
        return {{idOf("engine"), Level::Error,
                 status.failure.isEmpty() ? tr("Nothing is following the feeds.")
                                          : tr("Nothing is following the feeds: %1").arg(status.failure),
                 status.isServed ? Remedy::None : Remedy::RunHere}};
    case RunState::Running: break;
    }
    if (status.amendingHeld)
        return {{idOf("held"), Level::Error,
                 tr("A withdrawal or a change of rules is only partly applied. If an archive has been moved, say where "
                    "it is now.")}};
    if (status.withdrawing)
        return {{idOf("withdrawing"), Level::Information,
                 tr("Records are being withdrawn, and the figures are still moving.")}};
    if (status.configPending)
        return {{idOf("applying"), Level::Information, tr("The new settings are being applied.")}};
    if (status.unfiled > 0)
        return {{idOf("filing"), Level::Information,
                 tr("Imported rows are being filed, and the figures are still moving. To go: %1.")
                     .arg(Figures::count(status.unfiled))}};
    // A few payments are always queued for checking, so only a backlog gets a notice.
    if (status.summary.unchecked > 1000)
        return {{idOf("checking"), Level::Information,
                 tr("Refunds and second payments are still being checked, so findings may yet open. To go: %1.")
                     .arg(Figures::count(status.summary.unchecked))}};
    return {};
}

std::vector<Notice> Notices::aboutData(const WorkspaceStatus &status)
{
    std::vector<Notice> notices;
    if (status.isBackup)
        return notices;
    if (status.onNetworkShare) {
        notices.push_back(
            {idOf("share"), Level::Error,
             tr("This workspace is on a network share, where it can be damaged. Move it to a local disk.")});
    }
    if (status.lockedOut) {
        notices.push_back({idOf("locked"), Level::Warning,
                           tr("Intake is waiting for another program to finish writing to the workspace. If that is a "
                              "suspended command, resume or end it. Nothing is lost meanwhile.")});
    }
    for (const Reach &reach : reachOf(status.config)) {
        if (reach.connection && !clearSecretIn(reach.connection->text(Option::Url)).isEmpty())
            notices.push_back({idOf("secret", reach.fingerprint().toStdString()), Level::Warning,
                               tr("The URL of %1 has a secret in it, which is in this workspace and its backups in "
                                  "clear. Have it changed, and name where the new one is kept.")
                                   .arg(reach.address()),
                               Remedy::OpenSettings});
    }
    addProposals(status, notices);
    addFeeds(status, notices);
    addAlerts(status, notices);
    std::stable_sort(notices.begin(), notices.end(),
                     [](const Notice &a, const Notice &b) { return a.level > b.level; });
    return notices;
}

std::vector<Notice> Notices::forPerson(const WorkspaceStatus &status)
{
    std::vector<Notice> notices = aboutEngine(status);
    std::ranges::move(aboutData(status), std::back_inserter(notices));
    if (status.may(Right::SeeBooks) || status.isBackup)
        return notices;
    const bool isBehind =
        status.runState == RunState::Stopped || std::ranges::any_of(status.feeds, [](const FeedRow &feed) {
            return feed.paused || feed.status.state != FeedState::Live;
        });
    if (!isBehind)
        return {};
    return {
        {idOf("behind"), Level::Warning, tr("Not every feed is up to date, so the latest payments may not show yet.")}};
}

Notice Notices::ofInterruption(const Error &error)
{
    if (error.code == ErrorCode::SignInNeeded)
        return {idOf("signed out"), Level::Error, error.text, Remedy::SignIn};
    return {
        idOf("cut off"), Level::Error,
        error.code == ErrorCode::Unreachable
            ? tr("Cut off from the server, so what you see may be out of date. Fenhao keeps trying. %1").arg(error.text)
            : error.text};
}

void Notices::addProposals(const WorkspaceStatus &status, std::vector<Notice> &notices)
{
    for (const Proposal &own : status.proposals)
        notices.push_back(
            {idOf("proposal", std::to_string(own.id)), Level::Warning,
             tr("Proposal %1 awaits a second person: %2").arg(QString::number(own.id), ControlStory::of(own).left(300)),
             Remedy::Review, 0, own.id});
    for (const Withdrawal &own : status.proposedWithdrawals) {
        const bool ofFile = own.source.kind == WithdrawalKind::File;
        const QString text = ofFile
                                 ? tr("%1 has proposed to withdraw a file, which awaits a second person. Note: %2")
                                 : tr("%1 has proposed to read a feed again, which awaits a second person. Note: %2");
        notices.push_back({idOf("withdrawal", std::to_string(own.id)), Level::Information,
                           text.arg(own.made.actor, own.note.left(200)),
                           ofFile ? Remedy::OpenDays : Remedy::OpenFeeds});
    }
}

void Notices::addFeeds(const WorkspaceStatus &status, std::vector<Notice> &notices)
{
    for (const FeedRow &feed : status.feeds) {
        const QString name = toQString(feed.name);
        if (feed.paused) {
            notices.push_back({idOf("paused", feed.name), Level::Information,
                               tr("Feed “%1” is paused. Nothing that waits for it becomes overdue.").arg(name),
                               Remedy::OpenFeeds});
        } else if (feed.status.state == FeedState::Failing) {
            notices.push_back({idOf("failing", feed.name), Level::Error,
                               tr("Feed “%1” cannot be read: %2").arg(name, feed.status.error), Remedy::OpenFeeds});
        } else if (feed.status.state == FeedState::Missing) {
            notices.push_back({idOf("missing", feed.name), Level::Warning,
                               tr("Feed “%1” is waiting for %2, which does not exist.")
                                   .arg(name, status.config.feed(feed.name)->path),
                               Remedy::OpenFeeds});
        }
    }
}

void Notices::addAlerts(const WorkspaceStatus &status, std::vector<Notice> &notices)
{
    for (const Alert &alert : status.alerts) {
        // A feed that is down already has its own notice, which does not wait for the alert.
        if (alert.hidden || alert.kind == AlertKind::FeedDown)
            continue;
        const bool grave = alert.kind == AlertKind::LowDisk || alert.kind == AlertKind::SourcePaused;
        notices.push_back({idOf("alert", std::to_string(alert.id)), grave ? Level::Error : Level::Warning,
                           textOf(alert, status), remedyFor(alert.kind),
                           alert.kind == AlertKind::Silence ? 0 : alert.id});
    }
}

QString Notices::textOf(Alert alert, const WorkspaceStatus &status)
{
    if (alert.kind == AlertKind::Silence)
        alert.count =
            (status.now - status.watermarks.at(alert.channel)[alert.side.value_or(Side::Channel)].heardAt).count();
    return AlertText::of(alert, status.config, status.now);
}

QStringList Notices::raisedSince(const std::vector<Alert> &before, const WorkspaceStatus &status)
{
    QStringList news;
    for (const Alert &alert : status.alerts) {
        if (std::ranges::count(before, alert.id, &Alert::id) == 0)
            news << textOf(alert, status);
    }
    return news;
}

QStringList Notices::clearedSince(const std::vector<Alert> &before, const WorkspaceStatus &status)
{
    QStringList news;
    for (const Alert &alert : before) {
        if (alert.clearsItself() && std::ranges::count(status.alerts, alert.id, &Alert::id) == 0)
            news << AlertText::cleared(alert);
    }
    return news;
}

} // namespace fenhao
