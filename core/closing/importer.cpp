#include "core/closing/importer.h"

#include "core/closing/dayvote.h"
#include "core/formats/sha256.h"
#include "core/formats/timetext.h"
#include "core/store/workspace.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>

#include <xxhash.h>

namespace fenhao {
namespace {

constexpr std::size_t kParcelBytes = std::size_t{64} * 1024;
constexpr std::size_t kMostHeldBytes = std::size_t{96} * 1024 * 1024;
constexpr std::size_t kParcelsPerTransaction = 200;

/// Gathers a file's rows by the minute of their events, and puts them in the inbox.
class Packer
{
public:
    Packer(Workspace &workspace, Origin shared)
        : m_workspace(workspace)
        , m_shared(std::move(shared))
    {}

    void add(const Origin &part, const RawRecord &record, Instant time)
    {
        if (&part != m_part || m_heldBytes > kMostHeldBytes)
            packAll();
        m_part = &part;
        const auto minute = m_minutes.try_emplace(std::chrono::floor<std::chrono::minutes>(time)).first;
        Rows &rows = minute->second;
        rows.records.push_back({record.bytes.size(), record.line, record.cut});
        rows.bytes.append(record.bytes);
        m_heldBytes += record.bytes.size() + sizeof(Held);
        if (rows.bytes.size() >= kParcelBytes) {
            pack(minute->first, rows);
            seal();
            m_minutes.erase(minute);
        }
    }

    void finish()
    {
        packAll();
        store();
    }

private:
    struct Held
    {
        std::size_t size = 0;
        std::int64_t line = 0;
        bool cut = false;
    };

    struct Rows
    {
        std::string bytes;
        std::vector<Held> records;
    };

    void pack(Instant minute, const Rows &rows)
    {
        std::size_t at = 0;
        for (const Held &held : rows.records) {
            m_writer.add({std::string_view(rows.bytes).substr(at, held.size), held.line, held.cut}, minute);
            at += held.size;
        }
        m_heldBytes -= rows.bytes.size() + rows.records.size() * sizeof(Held);
    }

    void packAll()
    {
        for (const auto &[minute, rows] : std::exchange(m_minutes, {})) {
            pack(minute, rows);
            if (m_writer.isFull())
                seal();
        }
        seal();
    }

    void seal()
    {
        if (m_writer.isEmpty())
            return;
        Origin origin = m_shared;
        origin.location = m_part->location;
        origin.side = m_part->side;
        origin.channel = m_part->channel;
        origin.layout = m_part->layout;
        m_parcels.push_back(m_writer.finish(origin));
        if (m_parcels.size() >= kParcelsPerTransaction)
            store();
    }

    void store()
    {
        m_workspace.write([this] {
            for (const JournalBlock &parcel : std::exchange(m_parcels, {}))
                m_workspace.inbox().put(parcel, parcel.earliest.value_or(Instant()));
        });
    }

    Workspace &m_workspace;
    Origin m_shared;
    const Origin *m_part = nullptr;
    std::map<Instant, Rows> m_minutes;
    std::size_t m_heldBytes = 0;
    BlockWriter m_writer;
    std::vector<JournalBlock> m_parcels;
};

/// Adds up its rows' hashes, so that their order makes no difference.
class Identity
{
public:
    void add(std::string_view row)
    {
        const XXH128_hash_t hash = XXH3_128bits(row.data(), row.size());
        m_sums = {m_sums.first + hash.low64, m_sums.second + hash.high64};
    }

    std::string with(const std::vector<Coverage> &coverage, EnumSet<Kind> kinds) const
    {
        std::string text = std::to_string(m_sums.first) + ' ' + std::to_string(m_sums.second);
        for (const Coverage &own : coverage)
            text.append("\n").append(nameOf(own.side)).append(own.day.subject());
        for (const Kind kind : kinds.values())
            text.append("\n").append(nameOf(kind));
        return Sha256::of(text);
    }

private:
    std::pair<std::uint64_t, std::uint64_t> m_sums;
};

class Importer
{
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    static ImportRow stage(Workspace &workspace, const ImportRequest &request, ImportRow row,
                           const ProgressReport &progress)
    {
        row.path = QFileInfo(request.path).absoluteFilePath();
        if (QFileInfo::exists(row.path) && !QFileInfo(row.path).isFile())
            throw Failure(tr("%1 is not a regular file").arg(row.path));
        const QDateTime modified = QFileInfo(row.path).lastModified();
        const Config config = workspace.configs().latest();
        InputFile file(row.path, request.options, config);
        Packer packer(workspace, {.kind = OriginKind::Import,
                                  .feed = request.feed,
                                  .receivedAt = row.act.at,
                                  .importId = row.id,
                                  .backlog = true});
        DayVote vote(config);
        Identity identity;

        const InputFile::Visit keep = [&](const Origin &origin, const RawRecord &record, const auto &event) {
            ++row.records;
            identity.add(record.bytes);
            packer.add(origin, record, event ? event->time : Instant());
            if (event)
                vote.add(*event);
        };
        EventReader reader(config);
        for (Slab slab; file.readSome(reader, slab, keep);)
            std::apply(stepOf(progress, 0, 2), file.progress());

        const FileFacts facts = file.prove();

        row.coverage = vote.coverage(facts, request.options.day, row.path);
        row.identity = identity.with(row.coverage, facts.kinds);
        row.format = facts.format;
        row.proved = facts.proved;
        row.kinds = facts.kinds;
        row.notes = facts.notes;
        row.sha256 = hashOf(row.path, stepOf(progress, 1, 2));
        if (QFileInfo(row.path).lastModified() != modified)
            throw Failure(tr("%1: it changed while it was being read").arg(row.path));
        packer.finish();
        return row;
    }

    /// Inside a write transaction.
    static Imported complete(Workspace &workspace, const ImportRow &row)
    {
        if (const std::optional<std::int64_t> earlier = workspace.imports().findSame(row.identity)) {
            workspace.imports().abandon(row.id);
            return {workspace.imports().read(*earlier), true};
        }
        workspace.imports().complete(row);
        workspace.audit().append({row.act,
                                  AuditAction::FileImported,
                                  AuditLog::subjectOf("import", row.id),
                                  {{"path", row.path.toStdString()},
                                   {"sha256", row.sha256},
                                   {"format", row.format},
                                   {"records", std::to_string(row.records)},
                                   {"covers", row.describeCoverage()}}});
        return {row, false};
    }

private:
    static std::string hashOf(const QString &path, const ProgressReport &progress)
    {
        QFile file(path);
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (file.open(QIODevice::ReadOnly); file.error() == QFile::NoError && !file.atEnd();
             progress(file.pos(), file.size()))
            hash.addData(file.read(4LL * 1024 * 1024));
        if (file.error() != QFile::NoError)
            throw Failure(QStringLiteral("%1: %2").arg(path, file.errorString()));
        return hash.result().toHex().toStdString();
    }
};

ImportRow blankRow(std::int64_t id, const Act &act)
{
    ImportRow row;
    row.id = id;
    row.act = act;
    return row;
}

} // namespace

std::vector<Result<Imported>> importFiles(Workspace &workspace, const std::vector<ImportRequest> &requests,
                                          const Act &act, const ProgressReport &progress)
{
    std::vector<std::int64_t> ids;
    // This leaves those that were completed. Should it fail too, a later import clears the rest away.
    const auto clearAway = qScopeGuard([&] {
        std::ignore = attempt([&] {
            for (const std::int64_t id : ids)
                workspace.write([&] { workspace.imports().abandon(id); });
        });
    });

    std::vector<Result<Imported>> results;
    for (const ImportRequest &request : requests) {
        workspace.write([&] { ids.push_back(workspace.imports().begin(act)); });
        try {
            const ProgressReport own = stepOf(progress, std::ssize(results), std::ssize(requests));
            results.emplace_back(Imported{Importer::stage(workspace, request, blankRow(ids.back(), act), own)});
        } catch (const Failure &failure) {
            results.emplace_back(tl::unexpected(QString::fromUtf8(failure.what())));
        }
    }
    // All at once, so that the engine files a bill and its export side by side, and few keys wait in between.
    workspace.write([&] {
        for (Result<Imported> &result : results) {
            if (result)
                result = Importer::complete(workspace, result->file);
        }
    });
    return results;
}

std::set<DayKey> daysOf(const std::vector<Result<Imported>> &results)
{
    std::set<DayKey> days;
    for (const Result<Imported> &result : results) {
        for (const Coverage &coverage : result ? result->file.coverage : std::vector<Coverage>())
            days.insert(coverage.day);
    }
    return days;
}

void declareQuietDay(Workspace &workspace, const DayKey &day, const Act &act)
{
    if (day.channel.empty() || day.channel.size() > kMaxIdBytes)
        throw Failure(Importer::tr("A channel’s name has 1 to %1 bytes.").arg(kMaxIdBytes));
    if (Calendar(workspace.configs().latest().channel(day.channel)).endOf(day.day) > act.at)
        throw Failure(Importer::tr("%1 is not over yet.").arg(toQString(formatDay(day.day))));
    ImportRow row = blankRow(workspace.imports().begin(act), act);
    row.coverage = {{day, Side::Channel}};
    row.identity = Identity().with(row.coverage, row.kinds);
    Importer::complete(workspace, row);
}

} // namespace fenhao
