#include "core/base/filedigest.h"
#include "core/engine/migration.h"
#include "core/files/unpacker.h"
#include "core/queries/dossier.h"
#include "core/queries/search.h"
#include "core/store/schema.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"

#include <QFile>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr int kReleasedFormats = 2;
constexpr std::size_t kMostBytes = std::size_t{16} * 1024 * 1024;

QString fixtureName(int format)
{
    return QStringLiteral("format-%1.fenhao.gz").arg(format);
}

QString fixturePath(int format)
{
    return QStringLiteral(FENHAO_FIXTURES "/") + fixtureName(format);
}

std::string contentsOf(const QString &path)
{
    Unpacker file(path);
    file.next();
    return file.rest(kMostBytes);
}

std::vector<std::string> schemaOf(Database &database)
{
    return database.all(
        +[](SqlStatement &row) { return row.take<std::string>(); },
        "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name");
}

} // namespace

/// Each fixture is a ClosedDay as the first release of its format stored it, and never changes.
class TestFormats : public QObject
{
    Q_OBJECT

private slots:
    void noReleasedFixtureHasChanged()
    {
        const QStringList lines =
            toQString(contentsOf(FENHAO_FIXTURES "/released.sha256")).split('\n', Qt::SkipEmptyParts);
        for (const QString &line : lines)
            QCOMPARE(toQString(digestOfFile(FENHAO_FIXTURES "/" + line.section("  ", 1))), line.section("  ", 0, 0));
        for (int format = 1; format <= kReleasedFormats; ++format)
            QCOMPARE(lines.filter(fixtureName(format)).size(), 1);
    }

    void aMigratedWorkspaceHasTheSchemaOfANewOne()
    {
        ClosedDay day;
        for (int format = 1; format <= kReleasedFormats; ++format) {
            overwrite(day.filePath("stored"), contentsOf(fixturePath(format)));
            migrateWorkspace(day.filePath("stored"), day.act());
            Database stored(day.filePath("stored"));
            QCOMPARE(schemaOf(day.workspace().database()), schemaOf(stored));
        }
        if (!QFile::exists(fixturePath(kReleasedFormats + 1))) { // this is what to release as the next fixture
            day.closeAll();
            overwrite(fixtureName(kWorkspaceFormat), gzipped(contentsOf(day.path())));
        }
    }

    void eachFormatOpensWholeAndGoesOn_data()
    {
        QTest::addColumn<int>("format");
        for (int format = 1; format <= kReleasedFormats; ++format)
            QTest::addRow("%d", format) << format;
    }

    void eachFormatOpensWholeAndGoesOn()
    {
        QFETCH(int, format);
        SteppedCaseDesk desk;
        overwrite(desk.path(), contentsOf(fixturePath(format)));
        desk.setClock(kStart + 21h);
        migrateWorkspace(desk.path(), desk.act());
        QCOMPARE(desk.faults(), QStringList());
        QCOMPARE(desk.summary().verdicts[Verdict::Matched], 29);
        QCOMPARE(desk.summary().counts.quarantined, 1);
        QCOMPARE(desk.caseOf("LONG").state, CaseState::Open);
        QCOMPARE(desk.caseOf("LONG").atRisk.toString(), "40.00");
        const Decision decision = desk.workspace().decisions().read(desk.caseOf("SHORT").decision.value());
        QCOMPARE(decision.reason, Reason::WrittenOff);
        QCOMPARE(decision.made.actor, "maker");
        QVERIFY(desk.workspace().comparisons().closing({"wechat", kDay}));
        QCOMPARE(findById(desk.workspace(), "R1").keys.size(), 1U);
        QCOMPARE(readDossier(desk.workspace(), {"wechat", "SHORT", ""}).evidence.at(0).raw + '\n',
                 ours("payment_no=SHORT amount=25.00"));

        const std::int64_t repeats = desk.summary().counts.duplicates;
        desk.writeOurs(ours("payment_no=LONG amount=40.00") + ours("fee=0.60 payment_no=OK0"));
        desk.configure([&desk](Config &config) { config.feeds = desk.configWith("{}").feeds; });
        desk.step(1s);
        QCOMPARE(desk.summary().counts.duplicates, repeats + 1);
        QCOMPARE(desk.caseOf("LONG").state, CaseState::Cleared);
        QCOMPARE(desk.faults(), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestFormats)
#include "tst_formats.moc"
