#include "core/api/facets/admin.h"
#include "core/api/facets/cases.h"
#include "core/api/facets/days.h"
#include "core/api/facets/records.h"
#include "core/api/facets/reports.h"
#include "core/api/facets/status.h"
#include "core/config/reach.h"
#include "core/host/localworkbench.h"
#include "core/store/sqlite/runlock.h"
#include "tests/support/closedday.h"
#include "tests/support/httpstub.h"
#include "tests/support/liveworkspace.h"
#include "tests/support/readback.h"

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

#ifdef Q_OS_WIN
// Wine shows the administrators' rights as the group's, so only those of others tell.
constexpr int kTellingBits = 07;
#else
constexpr int kTellingBits = 07777;
#endif

class TestPrivacy : public QObject
{
    Q_OBJECT

private slots:
    void filesArePrivateUnlessTheFolderIsShared_data()
    {
        QTest::addColumn<int>("folder");
        QTest::addColumn<int>("file");
#ifdef Q_OS_WIN
        QTest::newRow("usual") << 0755 << 0;
#else
        QTest::newRow("usual") << 0755 << 0600;
        QTest::newRow("open to all, like /tmp") << 01777 << 0600;
        QTest::newRow("shared") << 02770 << 0660;
        QTest::newRow("shared for reading") << 02755 << 0640;
#endif
    }

    void filesArePrivateUnlessTheFolderIsShared()
    {
        QFETCH(int, folder);
        QFETCH(int, file);
        ClosedDay day;
        day.close();
        const QDir out(day.filePath("out"));
        outputOf("mkdir", {"--mode", QString::number(folder, 8), out.path()});
        LocalWorkbench workbench(day.path());
        QVERIFY(LocalWorkspaces().create(out.filePath("new.fenhao"), {}).result());
        QVERIFY(workbench.ask(call::BackUp{out.filePath("copy")}).result());
        QVERIFY(LocalWorkspaces().restore(out.filePath("copy"), out.filePath("restored.fenhao")).result());
        QVERIFY(workbench.ask(call::ExportReport{{}, out.filePath("list.csv")}).result());
        QVERIFY(workbench.ask(call::ArchiveDay{kDay, {out.filePath("day.zip")}}).result());
        Workspace open(out.filePath("new.fenhao"));
        open.state();
        const QStringList names = out.entryList(QDir::Files);
        QCOMPARE(names.size(), 8);
        for (const QString &name : names) {
            const int mode = outputOf("stat", {"-c", "%a", out.filePath(name)}).trimmed().toInt(nullptr, 8);
            QCOMPARE(name + QString::number(mode & kTellingBits, 8), name + QString::number(file, 8));
        }
    }

    void aBackupIsOnlyLookedAtWhateverItsName()
    {
        ClosedDay day;
        const QString path = day.filePath("innocent.fenhao");
        QVERIFY(LocalWorkbench(day.path()).ask(call::BackUp{path}).result());
        const QByteArray bytes = contentsOf(path);
        {
            LocalWorkbench backup(path);
            QVERIFY(backup.ask(call::Run{RunUntil::Idle}).result().error().text.contains("is a backup"));
            QVERIFY(backup.ask(call::GetStatus{}).result()->isBackup);
            QCOMPARE(backup.ask(call::Find{{"OK1"}}).result()->keys.size(), 2U);
            QVERIFY(backup.ask(call::ExportReport{{}, day.filePath("list.csv")}).result());
            QCOMPARE(backup.ask(call::Verify{{day.seal}}).result()->faults, QStringList());
            QVERIFY(backup.ask(call::Comment{1, "x"}).result().error().text.contains("is a backup"));
            QVERIFY(backup.ask(call::SetConfig{}).result().error().text.contains("is a backup"));
            QVERIFY(
                backup.ask(call::SetOperator{{"me"}, "my own words"}).result().error().text.contains("is a backup"));
        }
        QVERIFY(contentsOf(path) == bytes);
        QCOMPARE(QDir(day.filePath("")).entryList({"innocent*"}).size(), 1);
        QVERIFY(LocalWorkspaces().restore(path, day.filePath("restored.fenhao")).result());
        QVERIFY(LocalWorkbench(day.filePath("restored.fenhao")).ask(call::Comment{1, "x"}).result());
    }

    void supportSeesNeitherTheRevenueNorWhereTheArchiveIs()
    {
        ClosedDay day(3000);
        day.close();
        LocalWorkbench workbench(day.path());
        QVERIFY(workbench.ask(call::ArchiveDay{kDay, {day.filePath("vault.zip")}}).result());
        QVERIFY(workbench.ask(call::SetOperator{{"boss"}, "words of boss"}).result() &&
                workbench.ask(call::SetOperator{{"kim", OperatorRole::Support}, "words of kim"}).result() &&
                workbench.ask(call::SignIn{"kim", "words of kim"}).result());
        const DayRow row = valueOrThrow(workbench.ask(call::GetDay{{"wechat", kDay}}).result());
        QVERIFY(row.isArchived && row.archivePath.isEmpty() &&
                workbench.ask(call::ListDays{{}, DayList::Known}).result()->rows.at(0).archivePath.isEmpty());
        for (const ReportKind kind :
             {ReportKind::Statement, ReportKind::Matched, ReportKind::Audit, ReportKind::Exceptions})
            QVERIFY(!workbench.ask(call::PreviewReport{{kind}}).result());
        QVERIFY(!workbench.ask(call::ListAuditEntries{}).result() && !workbench.ask(call::Verify{}).result());
        // The filter works, and tells nothing of what is in the raw record.
        QCOMPARE(workbench.ask(call::ListQuarantine{{.text = "theirs"}}).result()->total, 1);
        QCOMPARE(workbench.ask(call::ListQuarantine{{.text = "oops"}}).result()->total, 0);

        QVERIFY(QFile::remove(day.filePath("vault.zip")));
        LocalWorkbench later(day.path());
        QVERIFY(later.ask(call::SignIn{"kim", "words of kim"}).result());
        const Result<Hits> hits = later.ask(call::Find{{"OK2000"}}).result();
        QVERIFY(!hits && hits.error().text.contains("archive") && !hits.error().text.contains("vault"));
    }

    void aSecretInAUrlIsNamedAndNotStored()
    {
        HttpStub server;
        server.response = {200, both()};
        const auto feedAt = [&server](const char *query) {
            return LiveWorkspace::withFeed(
                {{"type", "http"}, {"url", server.base().toStdString() + "/events" + query}});
        };
        for (const char *query : {"?token=s3cret", "?a=1&API_KEY=s3cret", "?key=s3cret", "?mch_key=s3cret"}) {
            const Result<void> made = attempt([&] { const LiveWorkspace live(feedAt(query)); });
            QVERIFY2(!made && made.error().text.contains("stored in clear") && !made.error().text.contains("s3cret"),
                     query);
        }
        qputenv("FENHAO_TEST_TOKEN", "s3 &cret");
        LiveWorkspace live(feedAt("?sort_key=time&token=env:FENHAO_TEST_TOKEN"));
        QCOMPARE(reachOf(live.status().config).at(0).secrets(), QStringList{"env:FENHAO_TEST_TOKEN"});
        live.runUntilIdle();
        QCOMPARE(live.records(), 2);
        QCOMPARE(server.requests.at(0).target, "/events?sort_key=time&token=s3%20%26cret");
    }

    void theEngineStopsAtAConnectionThatWasNotAllowed()
    {
        HttpStub server;
        LiveWorkspace live(Json::object());
        LocalWorkbench guarded(live.path(), [](const Config &config) { return reachOf(config).empty(); });
        const Job<void> running = guarded.ask(call::Run{RunUntil::Stopped});
        QTRY_VERIFY(RunLock::holder(live.path()));
        Config config;
        config.feeds.push_back({.name = "theirs",
                                .path = {},
                                .side = {},
                                .channel = {},
                                .required = {},
                                .type = FeedType::Http,
                                .connection = Connection{Connector::HttpFile, {{Option::Url, server.base()}}}});
        QVERIFY(replaceConfig(live.workbench(), config));
        QVERIFY(await(running).error().text.contains("looked over first"));
        QVERIFY(server.requests.empty());
    }
};

QTEST_MAIN(TestPrivacy)
#include "tst_privacy.moc"
