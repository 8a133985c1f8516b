#include "core/base/clock.h"
#include "core/engine/migration.h"
#include "core/files/unpacker.h"
#include "core/queries/verification.h"
#include "core/store/schema.h"
#include "core/store/sqlite/runlock.h"
#include "core/store/workspace.h"
#include "tests/support/cli.h"
#include "tests/support/faultydisk.h"
#include "tests/support/lines.h"

#include <QFile>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

std::string fixture(const QString &name)
{
    constexpr std::size_t kMostBytes = std::size_t{16} * 1024 * 1024;
    const QString path = FENHAO_FIXTURES "/format-1-parts/" + name;
    if (QFile file(path); !name.endsWith(".gz") && file.open(QIODevice::ReadOnly))
        return file.readAll().toStdString();
    Unpacker file(path);
    file.next();
    return file.rest(kMostBytes);
}

/// The workspace `old`, as the release of format 1 left it. Each of 9, 10 and 11 November has a combined payment (C09…)
/// and a good charge after a failed one (F09…), which that release took for differences. The 9th is archived, the
/// 10th is closed and has a bundle, and the 11th is open and also has two Adyen captures and a chargeback.
class OldBooks : public Cli
{
public:
    OldBooks()
    {
        overwrite(filePath("old"), fixture("books.fenhao.gz"));
        for (const char *name : {"archive.zip", "bundle.zip"})
            overwrite(filePath(name), fixture(name));
    }

    QStringList differences() const
    {
        QStringList numbers;
        for (const QJsonValue &row : run({"results", "old", "--json"}).jsonLines())
            numbers << row["payment_no"].toString();
        return numbers;
    }

    QString faults(const QString &name = "old") const
    {
        const Outcome verified = run({"verify", name, "--seal", closedDay["seal"].toString()});
        return verified.status == 0 ? QString() : verified.out + verified.error;
    }

    const QJsonValue closedDay = Outcome{0, toQString(fixture("closed-day.json")), {}}.json();
};

} // namespace

class TestMigration : public QObject
{
    Q_OBJECT

private slots:
    void anOpenDayIsCorrectedAndAClosedOneKeepsItsFigures()
    {
        const OldBooks books;
        QCOMPARE(books.differences(), QStringList({"C09", "C10", "F09", "F10"}));
        const QJsonValue day = books.run({"day", "old", "wechat", "2026-11-10", "--json"}).json();
        for (const char *member : {"state", "seal", "comparison", "open_cases", "post_close_entries"})
            QCOMPARE(day[member], books.closedDay[member]);
        const QJsonValue summary = books.run({"summary", "old", "--json"}).json();
        QCOMPARE(summary["totals"][0]["channel_total"], "100.00");
        QCOMPARE(summary["totals"][1]["business_total"], "1344.00");
        QCOMPARE(summary["findings"]["chargeback"], 1);
        QCOMPARE(books.run({"cases", "old", "--view", "cleared", "--json"}).jsonLines().size(), 3);
        QCOMPARE(Workspace(books.filePath("old")).imports().learnedAccounts().at("adyen"),
                 std::set<std::string>{"ShopEU"});
        QCOMPARE(Workspace(books.filePath("old")).audit().count(AuditAction::WorkspaceMigrated), 1);
        QVERIFY(Workspace(books.filePath("old")).archives().all().at(0).finished);
        QCOMPARE(books.faults(), "");
    }

    void aClosedDayIsCorrectedWhenItIsReopenedOrHearsNews()
    {
        const OldBooks books;
        overwrite(books.filePath("late.jsonl"), theirs("payment_no=C09 amount=588 fee=1 time=2026-11-09T10:00:00"));
        QCOMPARE(books.run({"import", "old", "late.jsonl"}).status, 0);
        QCOMPARE(books.differences(), QStringList({"C10", "F09", "F10"}));
        QCOMPARE(books.run({"day", "old", "wechat", "2026-11-10", "--reopen", "--note", "why"}).status, 0);
        QCOMPARE(books.differences(), QStringList{"F09"});
        QCOMPARE(books.run({"day", "old", "wechat", "2026-11-09", "--reopen", "--note", "why"}).status, 0);
        QCOMPARE(books.differences(), QStringList());
        QCOMPARE(books.faults(), "");
    }

    void bundlesArchivesAndBackupsAreStillGood()
    {
        const OldBooks books;
        QCOMPARE(books.faults("bundle.zip"), "");
        QCOMPARE(books.run({"verify", "archive.zip"}).status, 0);
        QCOMPARE(books.run({"restore", "old", "restored"}).status, 0);
        QCOMPARE(books.faults("restored"), "");
        QCOMPARE(books.run({"show", "restored", "K09", "--json"}).json()["keys"][0]["verdict"], "matched");
        for (const char *day : {"2026-11-10", "2026-11-11"}) {
            QCOMPARE(books.run({"bundle", "restored", day, "--out", day + QString(".zip")}).status, 0);
            QCOMPARE(books.run({"verify", day + QString(".zip")}).status, 0);
        }
        Database backup(books.filePath("old"));
        QCOMPARE(formatOf(backup), 1);
    }

    void noArchiveIsNeededToMigrateOrRestore()
    {
        const OldBooks books;
        QVERIFY(QFile::rename(books.filePath("archive.zip"), books.filePath("away")));
        const Cli::Outcome restored = books.run({"restore", "old", "restored"});
        QCOMPARE(restored.status, 0);
        QVERIFY(restored.error.contains("Archived days, which were not read: 1"));
        QCOMPARE(books.differences().size(), 4);
        QCOMPARE(books.run({"day", "old", "wechat", "2026-11-11", "--compare", "--close"}).status, 0);
        QVERIFY(QFile::rename(books.filePath("away"), books.filePath("archive.zip")));
        QCOMPARE(books.faults(), "");
    }

    void aWorkspaceThatAnOlderFenhaoRunsIsLeftAlone()
    {
        const OldBooks books;
        const RunLock lock(books.filePath("old"));
        QVERIFY(books.run({"summary", "old"}).error.contains("an older Fenhao is running"));
    }

    void itIsWholeOrNotAtAll_data()
    {
        QTest::addColumn<FaultyDisk::Fault>("fault");
        QTest::newRow("full disk") << FaultyDisk::Fault::Full;
        QTest::newRow("power cut") << FaultyDisk::Fault::PowerCut;
    }

    void itIsWholeOrNotAtAll()
    {
        QFETCH(const FaultyDisk::Fault, fault);
        const OldBooks books;
        const QString path = books.filePath("old");
        const std::string stored = fixture("books.fenhao.gz");
        std::set<int> formatsLeft;
        for (std::int64_t operations = 0;; operations += 7) {
            overwrite(path, stored);
            FaultyDisk disk;
            disk.strikeAfter(operations, fault);
            std::ignore = attempt([&] { migrateWorkspace(path, operatorAct()); });
            const bool struck = disk.hasStruck();
            disk.mend(static_cast<std::uint64_t>(operations));
            {
                Database left(path);
                formatsLeft.insert(formatOf(left));
            }
            migrateWorkspace(path, operatorAct());
            Workspace workspace(path);
            QCOMPARE(workspace.audit().count(AuditAction::WorkspaceMigrated), 1);
            QCOMPARE(workspace.keys().page({.verdicts = kDifferences}, {.after = 9}).rows.size(), 4U);
            QCOMPARE(verifyWorkspace(workspace).faults, QStringList());
            if (!struck)
                break;
        }
        QCOMPARE(formatsLeft, std::set({1, kWorkspaceFormat}));
    }
};

QTEST_GUILESS_MAIN(TestMigration)
#include "tst_migration.moc"
