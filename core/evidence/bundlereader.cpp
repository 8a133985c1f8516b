#include "core/evidence/bundlereader.h"

#include "core/base/json.h"
#include "core/base/timetext.h"
#include "core/config/rulebook.h"
#include "core/evidence/bundlefile.h"
#include "core/files/unpacker.h"
#include "core/matching/staging.h"
#include "core/store/dayexcerpt.h"
#include "core/store/index/hashindex.h"
#include "core/store/records/recordfile.h"
#include "core/store/schema.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

constexpr std::size_t kUnpackingStepBytes = std::size_t{1024} * 1024;
/// The limit leaves room for the largest attachment.
constexpr std::size_t kLongestLine = 64 * kUnpackingStepBytes;
constexpr std::size_t kEntriesOfARun = 500'000;

/// Unpacks a bundle that matches its manifest, but may still be a forgery.
class Unbundler
{
    Q_DECLARE_TR_FUNCTIONS(Unbundler)

public:
    Unbundler(const QString &path, Workspace &workspace)
        : m_path(path)
        , m_workspace(workspace)
    {}

    void run(const ProgressReport &progress)
    {
        m_workspace.makeDisposable();
        m_workspace.write([&] {
            Unpacker index(m_path);
            index.seek(bundle::kIndex);
            naming(bundle::kIndex, [&] { readIndex(index.rest(kLongestLine)); });
            Unpacker zip(m_path);
            while (const std::optional<QString> name = zip.next()) {
                stepOf(progress, 0, 2)(zip.fileBytesRead(), zip.fileBytes());
                naming(*name, [&] { readMember(*name, zip); });
            }
            m_workspace.setState(m_state);
            buildIndexes(stepOf(progress, 1, 2));
            m_workspace.setState(m_state);
        });
        checkCopies();
    }

private:
    static void naming(const QString &name, const std::function<void()> &read)
    {
        if (const Result<void> done = attempt(read); !done)
            throw Failure(QStringLiteral("%1: %2").arg(name, done.error().text), done.error().code);
    }

    void readIndex(std::string_view text)
    {
        m_index = valueOrThrow(parseKeepingNumbers(text));
        if (std::stoll(m_index.at("format").get<std::string>()) > kWorkspaceFormat)
            throw Failure(tr("a newer Fenhao made this bundle"));
        m_state.bundleDay = parseDay(m_index.at("day").get<std::string>()).value();
        m_state.appliedConfig = std::stoll(m_index.at("rules").get<std::string>());
    }

    void readMember(const QString &name, Unpacker &zip)
    {
        if (name.startsWith(recordfile::kFolder)) {
            for (const std::shared_ptr<const OpenBlock> &block : recordfile::parse(zip.rest(recordfile::kMostBytes)))
                addBlock(*block);
        }
        for (const std::string &table : dayexcerpt::tables()) {
            if (name == bundle::kTables + toQString(table) + bundle::kTableEnding)
                readTable(table, zip);
        }
    }

    void addBlock(const OpenBlock &block)
    {
        for (const RawRecord &record : block.records)
            m_writer.add(record);
        RecordBlock stored = m_writer.finish(block.origin);
        // The records' times are not known until they are read, so a search by time has to open every block.
        stored.earliest = Instant(Duration::min() / 4);
        stored.latest = Instant(Duration::max() / 4);
        m_workspace.recordLog().append(block.firstRecord, stored);
        m_state.counts.records += stored.records;
    }

    void readTable(const std::string &table, Unpacker &zip)
    {
        std::int64_t line = 0;
        std::string text;
        while (zip.appendTo(text, kUnpackingStepBytes)) {
            std::string_view rest = text;
            for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos; rest.remove_prefix(end + 1))
                naming(tr("line %1").arg(++line),
                       [&] { dayexcerpt::read(m_workspace.database(), table, rest.substr(0, end)); });
            text.erase(0, text.size() - rest.size());
            if (text.size() > kLongestLine)
                break;
        }
        if (!text.empty())
            throw Failure(tr("line %1 does not end").arg(line + 1));
    }

    /// Only the day's own keys go in, as the others' records may not all be here.
    void buildIndexes(const ProgressReport &progress)
    {
        m_workspace.setState(m_state);
        const RuleBook rules(m_workspace.configs().read(m_state.appliedConfig));
        HashIndex keys(m_workspace.database(), IndexName::Keys);
        HashIndex ids(m_workspace.database(), IndexName::Ids);
        std::vector<IndexEntry> keyEntries;
        std::vector<IndexEntry> idEntries;
        const auto flush = [&] {
            keys.add(std::exchange(keyEntries, {}));
            ids.add(std::exchange(idEntries, {}));
        };
        const KeySorter::Visit index = [&](std::span<const Event> events, std::span<const KeySorter::Tag> tags) {
            const ChannelConfig &channel = rules.channel(events.front().key.channel);
            const std::optional<KeyRow> stored =
                m_workspace.keys().find(events.front().key, Replay::indexedRecords(tags));
            const Judgement judgement = rules.config().edition == Edition::First
                                            ? judge(events, channel, Edition::First)
                                            : judgeAsStored(events, channel, stored);
            if (rules.calendar(channel).dayOf(judgement.time) != m_state.bundleDay)
                return;
            // A bundle has no row for a key that was unlisted. The tallies show whether it should have one.

            if (!stored && isOneSided(judgement.outcome.verdict) && isLone(events.first(1)))
                m_workspace.keys().list({&tags.front().record, 1}, Instant::max());
            for (std::size_t i = 0; i < events.size(); ++i)
                addEntries(events[i], tags[i], keyEntries, idEntries);
            if (keyEntries.size() >= kEntriesOfARun)
                flush();
        };
        m_state.counts = Replay::run(m_workspace, index, {}, progress);
        flush();
    }

    static void addEntries(const Event &event, const KeySorter::Tag &tag, std::vector<IndexEntry> &keys,
                           std::vector<IndexEntry> &ids)
    {
        if (Replay::isIndexed(tag))
            keys.emplace_back(hashOfKey(event.key), tag.record);
        for (const std::string_view id : {event.key.refundNo, event.orderNo, event.channelTxnId}) {
            if (!id.empty() && !tag.repeat)
                ids.emplace_back(hashOfId(id), tag.record);
        }
    }

    /// The bundle has readable copies of some things that its tables also hold. Check that the two agree.
    void checkCopies()
    {
        for (const auto &[name, digest] : bundle::manifestOf(m_path).digests) {
            const std::int64_t id = name.section(u'/', 1).section(u'.', 0, 0).section(u'-', 0, 0).toLongLong();
            naming(name, [&, &own = name, &hash = digest] {
                if ((own.startsWith(u"rules/") &&
                     (id != m_state.appliedConfig || hash != m_workspace.configs().digest(id))) ||
                    (own.startsWith(u"bills/") && hash != m_workspace.imports().read(id).sha256))
                    throw Failure(tr("it is not the file that the audit log records"));
            });
        }
        naming(bundle::kIndex, [this] {
            for (const auto &[channel, text] : m_index.at("seals").items()) {
                const std::vector<AuditEntry> history =
                    m_workspace.audit().about(DayKey{channel, *m_state.bundleDay}.subject());
                if (history.empty() || history.back().seal().toText() != text.get<std::string>())
                    throw Failure(tr("the seal of %1 is not that of its close").arg(toQString(channel)));
            }
        });
    }

    const QString &m_path;
    Workspace &m_workspace;
    Json m_index;
    WorkspaceState m_state;
    BlockWriter m_writer;
};

/// The failure for a bundle that was altered, as distinct from one that could not be read.
class Altered : public Failure
{
public:
    Altered(const QString &path, QStringList all)
        : Failure(QStringLiteral("%1: %2").arg(path, all.constFirst()))
        , faults(std::move(all))
    {}

    QStringList faults;
};

} // namespace

OpenBundle::OpenBundle(const QString &path, const ProgressReport &progress)
{
    if (const QStringList faults = bundle::findAlterations(path, stepOf(progress, 0, 4)); !faults.isEmpty())
        throw Altered(path, faults);
    if (!m_folder.error().isEmpty())
        throw Failure(m_folder.error());
    Workspace::createBare(workspacePath());
    Workspace workspace(workspacePath());
    try {
        Unbundler(path, workspace).run([&progress](std::int64_t done, std::int64_t total) {
            stepOf(progress, 0, 1)(total / 3 + done, total / 3 + total);
        });
    } catch (const Failure &failure) {
        throw Altered(path, {QString::fromUtf8(failure.what()).remove(workspacePath() + QLatin1String(": "))});
    }
}

Verification verifyBundle(const QString &path, const ProgressReport &progress, const std::vector<Seal> &seals)
{
    try {
        const OpenBundle bundle(path, stepOf(progress, 0, 2));
        Workspace workspace(bundle.workspacePath());
        return workspace.read([&] { return verifyWorkspace(workspace, stepOf(progress, 1, 2), seals); });
    } catch (const Altered &altered) {
        Verification verification;
        for (const QString &fault : altered.faults)
            verification.addFault(fault);
        return verification;
    }
}

} // namespace fenhao
