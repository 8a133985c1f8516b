#include "core/imports/folderwatch.h"

#include "core/base/json.h"
#include "core/imports/importer.h"
#include "core/store/workspace.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfoList>
#include <QRegularExpression>

namespace fenhao {
namespace {

std::pair<qint64, qint64> stampOf(const QFileInfo &file)
{
    return {file.size(), file.lastModified().toMSecsSinceEpoch()};
}

/// Whether the file is to be ignored: an unfinished download, an editor's lock, a checksum or a workspace.
bool isPassedOver(const QString &name)
{
    static const QRegularExpression pattern(
        QStringLiteral(
            R"(^~|~$|^(thumbs\.db|desktop\.ini)$|\.(part|partial|filepart|crdownload|download|tmp|temp|lock|md5|sha1|sha256|ok|done|fenhao(-wal|-shm)?)$)"),
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name).hasMatch();
}

} // namespace

FolderWatch::FolderWatch(Workspace &workspace, FeedConfig feed)
    : m_workspace(workspace)
    , m_feed(std::move(feed))
    , m_status(workspace.feeds().read(m_feed.name).status)
{
    // A feed that used to follow a file has a position of another shape.
    const Json position = Json::parse(m_status.position, nullptr, false);
    for (const Json &file : position.is_array() ? position : Json::array()) {
        m_taken[toQString(file.at("name").get<std::string>())] = {{file.at("size"), file.at("modified_ms")},
                                                                  toQString(file.at("error").get<std::string>()),
                                                                  file.at("config")};
    }
}

bool FolderWatch::poll(Instant now, const ProgressReport &progress)
{
    const QDir folder(m_feed.path);
    if (m_workspace.feeds().read(m_feed.name).paused || !QFileInfo::exists(m_feed.path)) {
        save(QFileInfo::exists(m_feed.path) ? FeedState::Paused : FeedState::Missing);
        return false;
    }
    if (!folder.isReadable()) {
        save(FeedState::Failing, tr("%1 is not a folder that can be read").arg(m_feed.path));
        return false;
    }

    const std::int64_t config = m_workspace.configs().latestVersion();
    const Config settings = m_workspace.configs().read(config);
    std::map<QString, Taken> present;
    QFileInfoList due;
    bool settling = false;
    for (const QFileInfo &file : folder.entryInfoList(QDir::Files, QDir::Name)) {
        const auto taken = m_taken.find(file.fileName());
        if (isPassedOver(file.fileName()) ||
            std::ranges::count(settings.feeds, file.absoluteFilePath(), &FeedConfig::path) > 0)
            continue;
        if (taken != m_taken.end() && taken->second.stamp == stampOf(file) &&
            (taken->second.error.isEmpty() || taken->second.config == config))
            present.insert(*taken);
        else if (hasSettled(file, now))
            due << file;
        else
            settling = true;
    }
    m_taken = std::move(present);
    if (!due.isEmpty())
        importAll(due, now, progress);

    QStringList errors;
    for (const auto &[name, taken] : m_taken)
        errors << taken.error;
    errors.removeAll(QString());
    save(errors.isEmpty() ? FeedState::Live : FeedState::Failing, errors.mid(0, 3).join(u'\n'));
    return settling;
}

bool FolderWatch::hasSettled(const QFileInfo &file, Instant now)
{
    const Stamp stamp = stampOf(file);
    const auto [seen, isNew] = m_settling.try_emplace(file.fileName(), stamp, now);
    auto &[lastStamp, since] = seen->second;
    if (isNew || lastStamp != stamp) {
        seen->second = {stamp, now};
        return false;
    }
    if (now - std::min(since, fromMillis(stamp.second)) < kSettlingTime)
        return false;
    m_settling.erase(seen);
    return true;
}

void FolderWatch::importAll(const QFileInfoList &files, Instant now, const ProgressReport &progress)
{
    save(FeedState::CatchingUp);
    const std::int64_t config = m_workspace.configs().latestVersion();
    std::vector<ImportRequest> requests;
    for (const QFileInfo &file : files)
        requests.push_back({file.absoluteFilePath(), {m_feed.side, m_feed.channel, m_feed.mapping}, m_feed.name});
    const std::vector<Result<Imported>> results = importFiles(m_workspace, requests, {{}, now}, progress);
    for (qsizetype i = 0; i < files.size(); ++i) {
        const Result<Imported> &result = results[static_cast<std::size_t>(i)];
        m_taken[files[i].fileName()] = {stampOf(files[i]), result ? QString() : result.error().text, config};
        if (result && !result->repeated)
            m_status.readAt = now;
    }
}

void FolderWatch::save(FeedState state, const QString &error)
{
    Json position = Json::array();
    for (const auto &[name, taken] : m_taken) {
        position.push_back({{"name", name.toStdString()},
                            {"size", taken.stamp.first},
                            {"modified_ms", taken.stamp.second},
                            {"error", taken.error.toStdString()},
                            {"config", taken.config}});
    }
    m_status.position = dump(position);
    m_status.state = state;
    m_status.error = error;
    if (m_status != m_workspace.feeds().read(m_feed.name).status)
        m_workspace.write([this] { m_workspace.feeds().save(m_feed.name, m_status); });
}

} // namespace fenhao
