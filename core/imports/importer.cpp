#include "core/imports/importer.h"

#include "core/base/filedigest.h"
#include "core/base/language.h"
#include "core/base/outputfile.h"
#include "core/base/scratchfolder.h"
#include "core/base/timetext.h"
#include "core/cases/proposals.h"
#include "core/files/statementfile.h"
#include "core/imports/amendment.h"
#include "core/imports/clearinggauge.h"
#include "core/imports/dayvote.h"
#include "core/imports/importguard.h"
#include "core/imports/inboxpacker.h"
#include "core/imports/statementimport.h"
#include "core/store/keptfiles.h"
#include "core/store/workspace.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QScopeGuard>

#include <atomic>
#include <future>
#include <utility>

namespace fenhao {
namespace {

/// Returns the file's SHA-256. With no `copyPath` it makes no copy.
std::string copyAndHash(const QString &path, const QString &copyPath, Language spoken,
                        const std::atomic<bool> &abandoned)
{
    const ScopedLanguage speaking(spoken);
    const auto giveUp = [&abandoned](std::int64_t, std::int64_t) {
        if (abandoned)
            throw Cancelled();
    };
    if (copyPath.isEmpty())
        return digestOfFile(path, giveUp);
    OutputFile copy(copyPath);
    readInPieces(path, copy.writer(), giveUp);
    copy.commit();
    return copy.digest();
}

/// A file that has been read and proved, and has yet to be let in.
struct ProvedFile
{
    ImportRow row;
    RowPrint print{};
    bool forSaidDay = false;
};

class Importer
{
    Q_DECLARE_TR_FUNCTIONS(Importer)

public:
    explicit Importer(Workspace &workspace, const ImportDraft &draft = {})
        : m_config(draft.appliedTo(workspace.configs().latest()))
        , m_withAccounts(draft.appliedTo(ImportGuard(workspace).config()))
    {
        // Several accounts on one channel imply that their payment numbers never clash. Only a person can know that, so
        // such a list is taken from the configuration and never learned.
        for (auto &[name, channel] : m_withAccounts.channels) {
            if (channel.accounts.size() > 1)
                channel.accounts = m_config.channel(name).accounts;
        }
    }

    /// Hands over each row, and says what the file is. Nothing that was handed over may count unless this returns. The
    /// rows of its statements go into `workspace`, if there is one.
    ProvedFile read(const ImportRequest &request, std::int64_t id, const AuditStamp &act, const InputFile::Visit &visit,
                    const ProgressReport &progress, Workspace *workspace = nullptr, const QString &copyPath = {}) const
    {
        ProvedFile proved;
        ImportRow &row = proved.row;
        proved.forSaidDay = request.options.day.has_value();
        row.id = id;
        row.act = act;
        row.path = request.file.absolutePath();
        const QString source = request.file.onHost();
        if (QFileInfo::exists(source) && !QFileInfo(source).isFile())
            throw Failure(tr("%1 is not a regular file").arg(row.path));
        const QDateTime modified = QFileInfo(source).lastModified();
        Upload named(row.path);
        named.setHostCopy(source);

        // The file is hashed and copied meanwhile, on another core.
        std::atomic<bool> abandoned = false;
        std::future<std::string> digest =
            std::async(std::launch::async, copyAndHash, source, copyPath, language(), std::cref(abandoned));
        const auto abandon = qScopeGuard([&abandoned] { abandoned = true; });
        const FileUse use = useOf(named, request.options, m_withAccounts);
        if (use != FileUse::Statements)
            readTrades(named, request.options, visit, stepOf(progress, 0, use == FileUse::Both ? 2 : 1), proved);
        if (use == FileUse::Statements)
            StatementImport::read(workspace, named, request.options, m_withAccounts, row, progress);
        else if (use == FileUse::Both)
            StatementImport::readBeside(workspace, named, request.options, m_withAccounts, row, stepOf(progress, 1, 2));
        row.sha256 = digest.get();
        if (QFileInfo(source).lastModified() != modified)
            throw Failure(tr("%1: it changed while it was being read").arg(row.path));
        return proved;
    }

    /// Puts the file's rows in the inbox, and a copy of it at `copyPath`.
    ProvedFile stage(Workspace &workspace, const ImportRequest &request, std::int64_t id, const AuditStamp &act,
                     ClearingGauge &gauge, const QString &copyPath, const ProgressReport &progress) const
    {
        InboxPacker packer(
            workspace,
            {.kind = OriginKind::Import, .feed = request.feed, .receivedAt = act.at, .importId = id, .backlog = true});
        const InputFile::Visit pack = [&](const Origin &origin, const RawRecord &record, const auto &event) {
            gauge.notice(event);
            packer.add(origin, record, event ? event->time : Instant());
        };
        ProvedFile proved = read(request, id, act, pack, progress, &workspace, copyPath);
        packer.finish();
        return proved;
    }

private:
    void readTrades(const Upload &named, const ReadOptions &options, const InputFile::Visit &visit,
                    const ProgressReport &progress, ProvedFile &proved) const
    {
        ImportRow &row = proved.row;
        InputFile file(named, options, m_withAccounts);
        DayVote vote(m_config);
        const InputFile::Visit keep = [&](const Origin &origin, const RawRecord &record, const auto &event) {
            ++row.records;
            proved.print.add(record.bytes, event ? &*event : nullptr);
            if (event)
                vote.add(event->key.channel, event->side, event->time);
            else if (event.error().flaw == Flaw::Chargeback)
                vote.add(event.error().channel, Side::Channel, event.error().time);
            visit(origin, record, event);
        };
        EventReader reader(m_config);
        for (FileRecords piece; file.readSome(reader, piece, keep);)
            std::apply(progress, file.progress());
        const FileFacts facts = file.prove();
        row.coverage = vote.coverage(facts, options.day, row.path);
        row.identity = proved.print.identity(row.coverage, facts.kinds);
        row.format = facts.format;
        row.proved = facts.proved;
        row.kinds = facts.kinds;
        row.accounts = facts.accounts;
        row.notes = facts.notes + DayVote::notesOn(row.coverage, row.path);
    }

    Config m_config;
    Config m_withAccounts;
};

/// A file that is refused holds up no other. Any other failure is the whole job's.
Result<ProvedFile> unlessRefused(const std::function<ProvedFile()> &read)
{
    try {
        return read();
    } catch (const Failure &failure) {
        return tl::unexpected(QString::fromUtf8(failure.what()));
    }
}

Result<Imported> admit(ImportGuard &guard, const Result<ProvedFile> &file)
{
    if (!file)
        return tl::unexpected(file.error());
    return attempt([&] {
        const std::optional<ImportRow> earlier = guard.admit(file->row, file->print, file->forSaidDay);
        return Imported{earlier.value_or(file->row), earlier.has_value()};
    });
}

void logImport(Workspace &workspace, const ImportRow &row, const AuditStamp &act, AuditDetail detail = {})
{
    detail.insert({{"path", row.path.toStdString()},
                   {"sha256", row.sha256},
                   {"format", row.format},
                   {"records", std::to_string(row.records)},
                   {"covers", row.describeCoverage()}});
    if (!row.statements.empty())
        detail["statements"] = StatementTable::digestOf(row.statements);
    workspace.audit().append({act, AuditAction::FileImported, auditSubject("import", row.id), detail});
}

/// Returns the gauge of the last file in `results`, after giving it the rows of the earlier files that count.
const ClearingGauge &gaugeAfterEarlier(std::vector<ClearingGauge> &gauges, const std::vector<Result<Imported>> &results)
{
    ClearingGauge &last = gauges.at(results.size() - 1);
    for (std::size_t i = 0; i + 1 < results.size(); ++i) {
        if (results[i] && !results[i]->repeated && !results[i]->file.held)
            last.follow(gauges[i]);
    }
    return last;
}

/// Lets a new file count, or holds it if it would clear cases by more than one person may. Runs inside a write
/// transaction.
Imported completeImport(Workspace &workspace, ImportRow row, const ClearingGauge &gauge, Provenance provenance)
{
    if (const std::optional<std::int64_t> held = workspace.imports().findHeld(row.identity)) {
        const std::vector<Proposal> waiting = workspace.proposals().waiting();
        const auto own = std::ranges::find_if(waiting, [&held](const Proposal &proposal) {
            return proposal.kind == ProposalKind::File && proposal.subjectId == held;
        });
        return {workspace.imports().read(*held), true, own == waiting.end() ? std::nullopt : std::optional(*own)};
    }
    const Amounts cleared = gauge.cleared(workspace, row);
    row.held = provenance == Provenance::Given && workspace.policy().isAboveLimit(cleared);
    workspace.imports().complete(row);
    if (!row.held) {
        logImport(workspace, row, row.act, {{"overruled", formatAmounts(gauge.overruled(workspace))}});
        return {row};
    }
    const std::int64_t id = propose(workspace, {.kind = ProposalKind::File,
                                                .day = row.coverage.at(0).day,
                                                .subjectId = row.id,
                                                .path = row.path,
                                                .rows = row.records,
                                                .stake = cleared,
                                                .made = row.act});
    return {row, false, workspace.proposals().read(id)};
}

/// The larger side's payments and refunds of a day, with no sign.
Amounts tradesOn(Workspace &workspace, const DayKey &day)
{
    Amounts trades;
    for (const auto &[account, sides] : workspace.totalsTable().read({day.channel, day.day, day.day}).totals) {
        const auto gross = [](const SideFigures &side) {
            return magnitude(side.paymentSum) + magnitude(side.refundSum);
        };
        trades.add({std::max(gross(sides[Side::Business]), gross(sides[Side::Channel])), account.currency});
    }
    return trades;
}

} // namespace

std::vector<Result<Imported>> importFiles(Workspace &workspace, const std::vector<ImportRequest> &requests,
                                          const AuditStamp &act, const ProgressReport &progress, Provenance provenance)
{
    std::vector<std::int64_t> ids;
    // Clean up the imports that were not completed. If this fails too, a later import does it.
    const auto clearAway = qScopeGuard([&] {
        std::ignore = attempt([&] {
            for (const std::int64_t id : ids)
                workspace.write([&] { workspace.imports().abandon(id); });
        });
    });

    const Importer importer = workspace.read([&] { return Importer(workspace); });
    const ScratchFolder copies(QFileInfo(workspace.path()).absolutePath());
    if (!copies.error().isEmpty())
        throw Failure(copies.error());
    const auto copyOf = [&copies](std::size_t place) { return copies.filePath(QString::number(place)); };
    std::vector<Result<ProvedFile>> files;
    std::vector gauges(requests.size(), workspace.read([&] { return ClearingGauge(workspace); }));
    for (const ImportRequest &request : requests) {
        ClearingGauge &gauge = gauges[files.size()];
        workspace.write([&] { ids.push_back(workspace.imports().begin(act)); });
        const ProgressReport own = stepOf(progress, std::ssize(files), std::ssize(requests));
        files.push_back(unlessRefused(
            [&] { return importer.stage(workspace, request, ids.back(), act, gauge, copyOf(files.size()), own); }));
    }

    // Admit all files in one transaction, so that the engine files a bill and its export side by side, and few keys
    // wait in between.
    return workspace.write([&] {
        ImportGuard guard(workspace);
        std::vector<Result<Imported>> results;
        for (std::size_t i = 0; i < files.size(); ++i) {
            Result<Imported> &result = results.emplace_back(admit(guard, files[i]));
            if (result && result->file.sha256 == files[i]->row.sha256)
                KeptFiles(workspace.path()).keep(copyOf(i), result->file.sha256);
            if (result && !result->repeated)
                result = completeImport(workspace, result->file, gaugeAfterEarlier(gauges, results), provenance);
        }
        return results;
    });
}

ImportTrial tryImport(Workspace &workspace, const std::vector<ImportRequest> &requests, const ImportDraft &draft,
                      const AuditStamp &act, const ProgressReport &progress)
{
    const Importer importer(workspace, draft);
    ImportGuard guard(workspace);
    ImportTrial trial;
    std::vector gauges(requests.size(), ClearingGauge(workspace));
    std::int64_t records = 0;
    for (const ImportRequest &request : requests) {
        OtherRows others;
        std::int64_t quarantined = 0;
        ClearingGauge &gauge = gauges[trial.files.size()];
        const InputFile::Visit count = [&](const Origin &, const RawRecord &, const auto &event) {
            gauge.notice(event);
            if (!event && event.error().isQuarantined())
                ++quarantined;
            else if (!event)
                others.add(event.error());
        };
        const ProgressReport own = stepOf(stepOf(progress, 0, 3), std::ssize(trial.files), std::ssize(requests));
        Result<Imported> &result = trial.files.emplace_back(
            admit(guard, unlessRefused([&] { return importer.read(request, 0, act, count, own); })));
        if (result && !result->repeated) {
            result->file.others = std::move(others);
            result->file.quarantined = quarantined;
            result->file.held = workspace.policy().isAboveLimit(
                gaugeAfterEarlier(gauges, trial.files).cleared(workspace, result->file));
            records += result->file.coverage.empty() ? 0 : result->file.records;
        }
    }

    // Only now is it known which files would count, so those are read a second time.
    Amendment amendment(workspace, records);
    EffectCounter counter(workspace);
    RecordNo number = workspace.recordLog().end();
    const InputFile::Visit add = [&](const Origin &, const RawRecord &, const auto &event) {
        counter.countRecord(event);
        if (event)
            amendment.add(*event, ++number, true);
    };
    for (std::size_t i = 0; i < requests.size(); ++i) {
        if (trial.files[i] && !trial.files[i]->repeated && !trial.files[i]->file.coverage.empty())
            importer.read(requests[i], 0, act, add,
                          stepOf(stepOf(progress, 1, 3), static_cast<std::int64_t>(i), std::ssize(requests)));
    }
    amendment.forEachKey([&counter](const AmendedKey &key) { counter.countImportedKey(key); }, stepOf(progress, 2, 3));
    trial.effect = counter.result();
    return trial;
}

void releaseImport(Workspace &workspace, std::int64_t id, const AuditStamp &act, const QString &checker)
{
    workspace.imports().release(id, act.at);
    logImport(workspace, workspace.imports().read(id), act, {{"checker", checker.toStdString()}});
}

std::optional<std::int64_t> declareQuietDay(Workspace &workspace, const DayKey &day, const AuditStamp &act)
{
    if (day.channel.empty() || day.channel.size() > kMaxIdBytes)
        throw Failure(Importer::tr("A channel’s name has 1 to %1 bytes.").arg(kMaxIdBytes));
    if (Calendar(workspace.configs().latest().channel(day.channel)).endOf(day.day) > act.at)
        throw Failure(Importer::tr("%1 is not over yet.").arg(toQString(formatDay(day.day))));
    // Each day from a channel's first is listed as due, so a slip in the year would list very many.
    if (day.day < Day(std::chrono::year(2000) / 1 / 1))
        throw Failure(Importer::tr("That day is before the year 2000."));
    if (const Amounts trades = tradesOn(workspace, day);
        workspace.policy().approval && workspace.policy().isAboveLimit(trades))
        return propose(workspace, {.kind = ProposalKind::QuietDay, .day = day, .stake = trades, .made = act});
    recordQuietDay(workspace, day, act);
    return std::nullopt;
}

void recordQuietDay(Workspace &workspace, const DayKey &day, const AuditStamp &act, const QString &checker)
{
    ImportRow row;
    row.act = act;
    row.coverage = {{day, Side::Channel}};
    row.identity = RowPrint().identity(row.coverage, row.kinds);
    if (ImportGuard(workspace).admit(row, {}, true))
        return;
    row.id = workspace.imports().begin(act);
    workspace.imports().complete(row);
    logImport(workspace, row, act,
              {{"checker", checker.toStdString()}, {"stake", formatAmounts(tradesOn(workspace, day))}});
}

} // namespace fenhao
