#include "core/evidence/bundlewriter.h"

#include "core/base/filedigest.h"
#include "core/base/json.h"
#include "core/base/platform/hostinpath.h"
#include "core/base/timetext.h"
#include "core/closing/days.h"
#include "core/evidence/bundlefile.h"
#include "core/print/csvwriter.h"
#include "core/queries/dayrecords.h"
#include "core/reports/exportfile.h"
#include "core/reports/reports.h"
#include "core/store/dayexcerpt.h"
#include "core/store/funds/tietable.h"
#include "core/store/keptfiles.h"
#include "core/store/records/recordfile.h"
#include "core/store/schema.h"
#include "core/store/workspace.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace fenhao {
namespace {

class BundleWriter
{
    Q_DECLARE_TR_FUNCTIONS(BundleWriter)

public:
    BundleWriter(Workspace &workspace, const BundleRequest &request, const AuditStamp &act)
        : m_workspace(workspace)
        , m_request(request)
        , m_act(act)
        , m_zip(request.file.onHost())
    {}

    WrittenBundle write(const ProgressReport &progress)
    {
        const QString date = toQString(formatDay(m_request.day));
        m_workspace.read([&] {
            const Scope scope{{}, m_request.day, m_request.day};
            m_days =
                readDays(m_workspace, scope, DayList::Known, {.after = std::numeric_limits<int>::max()}, m_act.at).rows;
            if (m_days.empty())
                throw Failure(tr("The workspace has nothing on %1.").arg(date));
            for (const DayRow &row : m_days) {
                if (const QString obstacle = row.obstacleWhileBusy(); !obstacle.isEmpty())
                    throw Failure(obstacle);
            }
            m_written.blocks = blocksOfDay(m_workspace, m_request.day, stepOf(progress, 0, 3));
            const ScopedLanguage scopedLanguage(m_request.language);
            addIndex(addBills());
            addRules();
            addTables();
            addRecords(stepOf(progress, 1, 3));
            addReports(stepOf(progress, 2, 3));
        });
        m_written.file.path = m_request.file.absolutePath();
        m_written.file.sha256 = m_zip.finish();
        m_written.manifest = m_zip.manifest();
        logExport(m_workspace, m_written.file, tr("Evidence bundle"), date, m_act);
        m_zip.commit();
        return m_written;
    }

private:
    /// Returns where the file is with the bytes that were imported, or nothing. One that the workspace has not kept may
    /// still be at its old path.
    QString findCopyOf(const ImportRow &file) const
    {
        const QString original = namesAHost(file.path) ? QString() : file.path;
        for (const QString &path : {KeptFiles(m_workspace.path()).pathOf(file.sha256), original}) {
            if (QFileInfo(path).isFile() && attempt([&path] { return digestOfFile(path); }) == file.sha256)
                return path;
        }
        return {};
    }

    Json addBills()
    {
        std::map<std::int64_t, ImportRow> files;
        for (const DayRow &day : m_days) {
            for (const std::vector<ImportRow> &side : day.files.values) {
                for (const ImportRow &file : side)
                    files[file.id] = file;
            }
        }
        for (const Statement &own : m_workspace.statements().inForce()) {
            if (own.firstDay <= m_request.day && m_request.day <= own.lastDay)
                files[own.importId] = m_workspace.imports().read(own.importId);
        }
        static const QRegularExpression unportable(QStringLiteral("[^A-Za-z0-9._-]+"));
        Json list = Json::array();
        for (const auto &entry : files) {
            const ImportRow &file = entry.second;
            const QString copy = findCopyOf(file);
            const bool kept = !copy.isEmpty();
            const QString name = QStringLiteral("bills/%1-%2")
                                     .arg(QString::number(file.id),
                                          QFileInfo(file.path).fileName().replace(unportable, QStringLiteral("_")));
            if (kept)
                m_zip.add(name, [&copy](const WriteBytes &write) { readInPieces(copy, write); });
            list.push_back({{"import", file.id},
                            {"path", file.path.toStdString()},
                            {"sha256", file.sha256},
                            {"file", kept ? Json(name.toStdString()) : Json()}});
        }
        return list;
    }

    void addIndex(const Json &bills)
    {
        Json seals = Json::object();
        for (const DayRow &day : m_days) {
            if (const std::optional<Seal> seal = day.seal())
                seals[day.key.channel] = seal->toText();
        }
        const std::int64_t rules = m_workspace.state().appliedConfig;
        m_zip.add(bundle::kIndex,
                  dump({{"format", kWorkspaceFormat},
                        {"day", formatDay(m_request.day)},
                        {"rules", rules},
                        {"made_at", formatTime(m_act.at, Zone(m_workspace.configs().read(rules).timeZone()))},
                        {"made_by", m_act.actor.toStdString()},
                        {"seals", seals},
                        {"bills", bills}},
                       2) +
                      '\n');
        m_zip.add(
            QStringLiteral("README.txt"),
            tr("Evidence of the reconciliation of %1\n\n"
               "reports/   The statement and the lists.\n"
               "bills/     The bills, exports and statements as they were imported, where the workspace has them.\n"
               "records/   Every raw record of the day’s payments and refunds, bills’ rows too. A line of JSON says "
               "where\n"
               "           the next records came from; each then has its number, its line and its length before it.\n"
               "           They are kept in blocks, so some of other days are among them.\n"
               "rules/     The rules that the verdicts follow.\n"
               "tables/    The verdicts, totals, cases, decisions and audit entries, a row to a line.\n\n"
               "To check the files: sha256sum -c SHA256SUMS\n"
               "To work out every verdict and total again: fenhao-cli verify THIS.zip\n")
                .arg(toQString(formatDay(m_request.day)))
                .toStdString());
    }

    void addRules()
    {
        const std::int64_t version = m_workspace.state().appliedConfig;
        m_zip.add(QStringLiteral("rules/%1.json").arg(version), m_workspace.configs().json(version));
    }

    void addTables()
    {
        for (const std::string &table : dayexcerpt::tables()) {
            m_zip.add(bundle::kTables + toQString(table) + bundle::kTableEnding, [&](const WriteBytes &write) {
                dayexcerpt::write(m_workspace.database(), table, m_request.day, m_written.blocks, write);
            });
        }
    }

    void addRecords(const ProgressReport &progress)
    {
        const std::set<RecordNo> &blocks = m_written.blocks;
        std::int64_t done = 0;
        for (auto next = blocks.begin(); next != blocks.end();) {
            progress(done, std::ssize(blocks));
            const QString name = recordfile::nameOf(*next);
            std::string text;
            for (; next != blocks.end() && text.size() < recordfile::kUsualBytes; ++next, ++done) {
                const std::shared_ptr<const OpenBlock> block = m_workspace.recordLog().blockOf(*next);
                m_written.file.rows += std::ssize(block->records);
                recordfile::append(text, *block);
            }
            m_zip.add(name, text);
        }
    }

    void addReports(const ProgressReport &progress)
    {
        using enum ReportKind;
        for (const auto &[kind, format] : {std::pair(Statement, FileFormat::Pdf),
                                           {Statement, FileFormat::Xlsx},
                                           {Differences, FileFormat::Csv},
                                           {RollForward, FileFormat::Csv},
                                           {Exceptions, FileFormat::Csv},
                                           {Quarantine, FileFormat::Csv},
                                           {MonthEnd, FileFormat::Xlsx}}) {
            if (kind == MonthEnd && TieTable::channels(m_workspace.database()).empty())
                continue;
            const ReportRequest request{kind, {{}, m_request.day, m_request.day}, m_request.language};
            const QString name =
                QStringLiteral("reports/%1.%2").arg(toQString(nameOf(kind)), toQString(nameOf(format)));
            Cover cover;
            m_zip.add(name, [&, own = format](const WriteBytes &write) {
                cover = Reports::write(m_workspace, request, m_act, *ExportFile::writerFor(own, write), progress);
            });
            if (format == FileFormat::Csv)
                m_zip.add(CsvWriter::coverPath(name), CsvWriter::coverText(cover, m_zip.manifest().digests.at(name)));
        }
    }

    Workspace &m_workspace;
    const BundleRequest &m_request;
    const AuditStamp &m_act;
    BundleFile m_zip;
    std::vector<DayRow> m_days;
    WrittenBundle m_written;
};

} // namespace

WrittenBundle writeBundle(Workspace &workspace, const BundleRequest &request, const AuditStamp &act,
                          const ProgressReport &progress)
{
    requireAbsent(request.file.onHost());
    if (!request.file.path().endsWith(u".zip", Qt::CaseInsensitive))
        throw Failure(BundleWriter::tr("%1: the name has to end in .zip").arg(request.file.path()));
    if (workspace.state().bundleDay)
        throw Failure(BundleWriter::tr("This is an evidence bundle already."));
    return BundleWriter(workspace, request, act).write(progress);
}

} // namespace fenhao
