#include "core/routine/fetching.h"

#include "core/alerts/faultalert.h"
#include "core/base/scratchfolder.h"
#include "core/base/timetext.h"
#include "core/channels/bills.h"
#include "core/imports/importer.h"
#include "core/routine/exportquery.h"
#include "core/store/workspace.h"

#include <QFileInfo>

namespace fenhao {

namespace {

using namespace std::chrono_literals;

constexpr std::chrono::days kOneDay(1);

std::string choreOf(const DayKey &day, Side side)
{
    return "fetched " + std::string(nameOf(side)) + ' ' + day.subject();
}

std::string textOf(const SftpClient::Stamp &stamp)
{
    return std::to_string(stamp.bytes) + ' ' + std::to_string(toMillis(stamp.modified));
}

} // namespace

void Fetching::step(const Round &round)
{
    const std::optional<Connection> &source = round.config.channel(m_channel).fetch[m_side];
    if (!source || !m_next.isDue(round))
        return;
    Duration wait = source->seconds(Option::Interval);
    const QString fault = faultOf([&] {
        if (source->connector == Connector::SftpFolder)
            fetchFolder(round, *source);
        else
            wait = std::min(wait, fetchDays(round, *source));
    });
    m_next.wait(round, wait);
    reportFault(round.workspace, {.kind = AlertKind::FetchFailed, .channel = m_channel, .side = m_side}, fault,
                round.now);
}

// A file that a person has withdrawn is not fetched again, as the chore stays noted.
bool Fetching::hasFile(Workspace &workspace, const DayKey &day, Side side)
{
    return !workspace.chores().position(choreOf(day, side)).empty() ||
           !wholeDays(workspace.imports().coverage(day), side).empty();
}

Duration Fetching::fetchDays(const Round &round, const Connection &source)
{
    const ChannelConfig &channel = round.config.channel(m_channel);
    const Calendar calendar(channel);
    const Duration after = std::chrono::minutes(source.count(Option::After));
    const Day running = calendar.dayOf(round.now - after);
    QString firstFault;
    for (Day day = round.firstDayOf(m_channel); day < running && day <= channel.retired.value_or(day); day += kOneDay) {
        const DayKey key{m_channel, day};
        const QString fault = faultOf([&] {
            if (hasFile(round.workspace, key, m_side) || round.workspace.comparisons().closing(key))
                return;
            if (fetchDay(round, source, day))
                round.note(choreOf(key, m_side), "done");
            else if (round.now > calendar.endOf(day) + channel.bill.due)
                throw Failure(source.connector == Connector::AlipayBills
                                  ? tr("Alipay has no bill yet, which it also says of a day with no trades. If there "
                                       "were none, declare that under Days.")
                                  : tr("it is late, and the channel is still making it"));
        });
        const QString fundFault = faultOf([&] { fetchFundBill(round, source, day); });
        if (firstFault.isEmpty() && !(fault + fundFault).isEmpty())
            firstFault = tr("%1: %2").arg(toQString(formatDay(day)), fault.isEmpty() ? fundFault : fault);
    }
    if (!firstFault.isEmpty())
        throw Failure(firstFault);
    return calendar.endOf(running) + after - round.now;
}

bool Fetching::fetchDay(const Round &round, const Connection &source, Day day) const
{
    const Calendar calendar(round.config.channel(m_channel));
    const QString name =
        QStringLiteral("%1/%2-%3").arg(source.address(), toQString(m_channel), toQString(formatDay(day)));
    if (source.connector == Connector::SqlExport) {
        importDownload(round, source, name + QLatin1String(".jsonl"), day, [&](const QString &path) {
            OutputFile file(path);
            const std::int64_t rows = queryExport(source, calendar.startOf(day), calendar.endOf(day), calendar.zone(),
                                                  file.writer(), round.progress);
            file.commit();
            return rows > 0;
        });
        return true;
    }
    const BillOffer offer = ChannelBills::ask(source, day);
    if (offer.state == BillOffer::State::Ready) {
        importBill(round, source, offer, name, day);
        return true;
    }
    // Both channels make their bills in the morning, so until then a missing one proves nothing.
    if (offer.state == BillOffer::State::NotYet || round.now < calendar.endOf(day) + 10h)
        return false;
    round.workspace.write([&] { recordQuietDay(round.workspace, {m_channel, day}, round.act()); });
    return true;
}

void Fetching::fetchFundBill(const Round &round, const Connection &source, Day day) const
{
    const ChannelConfig &channel = round.config.channel(m_channel);
    const std::string chore = "fetched funds " + DayKey{m_channel, day}.subject();
    if (!channel.funds || source.connector == Connector::SqlExport || !round.workspace.chores().position(chore).empty())
        return;
    const BillOffer offer = ChannelBills::ask(source, day, BillKind::Funds);
    const Instant end = Calendar(channel).endOf(day);
    if (offer.state == BillOffer::State::Ready) {
        const QString name =
            QStringLiteral("%1/%2-funds-%3").arg(source.address(), toQString(m_channel), toQString(formatDay(day)));
        importBill(round, source, offer, name, day);
    } else if (round.now < end + (offer.state == BillOffer::State::NoTrades ? 10h : 72h)) {
        return;
    }
    // A day that gets no bill needs no alarm here. If money moved on it, the next bill's balance shows a gap.
    round.note(chore, "done");
}

void Fetching::fetchFolder(const Round &round, const Connection &source)
{
    const Instant since = Calendar(round.config.channel(m_channel)).startOf(round.firstDayOf(m_channel));
    SftpClient client(source, round.progress);
    const std::map<QString, SftpClient::Stamp> seenBefore = std::exchange(m_seen, {});
    const QStringList names = client.names();
    std::erase_if(m_refused, [&names](const auto &own) { return !names.contains(own.first); });
    for (const QString &name : names) {
        const std::optional<SftpClient::Stamp> stamp = client.stampOf(name);
        if (!stamp || stamp->modified < since)
            continue;
        m_seen[name] = *stamp;
        // A file that is still being written differs from one look to the next.
        if (const auto before = seenBefore.find(name); before != seenBefore.end() && before->second == stamp)
            takeFile(round, source, client, name, *stamp);
    }
    if (!m_refused.empty())
        throw Failure(m_refused.begin()->second.cause);
}

void Fetching::takeFile(const Round &round, const Connection &source, SftpClient &client, const QString &name,
                        const SftpClient::Stamp &stamp)
{
    const QString url = client.urlOf(name).toDisplayString();
    const std::string chore = "fetched " + m_channel + ' ' + url.toStdString();
    const auto refused = m_refused.find(name);
    if (round.workspace.chores().position(chore) == textOf(stamp) ||
        (refused != m_refused.end() && refused->second.stamp == stamp &&
         refused->second.configVersion == round.configVersion))
        return;
    bool isDownloaded = false;
    const QString fault = faultOf([&] {
        importDownload(round, source, url, std::nullopt, [&](const QString &path) {
            OutputFile file(path);
            client.download(name, file.writer());
            file.commit();
            return isDownloaded = client.stampOf(name) == stamp;
        });
    });
    m_refused.erase(name);
    // Only a file that came whole and was refused waits for a change. A download that failed is tried again.
    if (!fault.isEmpty())
        m_refused[name] = {stamp, isDownloaded ? round.configVersion : 0,
                           isDownloaded ? fault : tr("%1: %2").arg(url, fault)};
    else if (isDownloaded)
        round.note(chore, textOf(stamp));
}

void Fetching::importBill(const Round &round, const Connection &source, const BillOffer &offer, const QString &stem,
                          Day day) const
{
    const QString name = stem + QLatin1String(source.connector == Connector::WechatBills ? ".csv" : ".zip");
    importDownload(round, source, name, day, [&](const QString &path) {
        ChannelBills::download(source, offer, path, round.progress);
        return true;
    });
}

void Fetching::importDownload(const Round &round, const Connection &source, const QString &name, std::optional<Day> day,
                              const std::function<bool(const QString &path)> &write) const
{
    // A bill can be gigabytes, and the system's temporary folder may be in memory.
    const ScratchFolder folder(QFileInfo(round.workspace.path()).absolutePath());
    if (!folder.error().isEmpty())
        throw Failure(folder.error());
    ImportRequest request{
        name, {.side = m_side, .channel = m_channel, .format = source.text(Option::Profile).toStdString(), .day = day}};
    request.file.setHostCopy(folder.filePath(QStringLiteral("fetched")));
    if (!write(request.file.onHost()))
        return;
    const bool isChannels = source.connector == Connector::WechatBills || source.connector == Connector::AlipayBills;
    valueOrThrow(importFiles(round.workspace, {request}, round.act(), round.progress,
                             isChannels ? Provenance::FromChannel : Provenance::Given)
                     .front());
}

} // namespace fenhao
