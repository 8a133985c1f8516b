#include "tst_privacy.moc"
#include "core/config/reach.h"
#include "core/host/localworkbench.h"
#include "core/store/sqlite/runlock.h"
#include "tests/support/closedday.h"
#include "tests/support/httpstub.h"
#include "tests/support/liveworkspace.h"
#include "tests/support/readback.h"

#include <QDir>
#include <QTest>

#include <sys/stat.h>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

class TestPrivacy : public QObject
{
    Q_OBJECT

private slots:
    void filesArePrivateUnlessTheFolderIsShared_data()
    {
        QTest::addColumn<int>("folder");
        QTest::addColumn<int>("file");
        QTest::newRow("usual") << 0755 << 0600;
        QTest::newRow("open to all, like /tmp") << 01777 << 0600;
        QTest::newRow("shared") << 02770 << 0660;
        QTest::newRow("shared for reading") << 02755 << 0640;
    }

    void filesArePrivateUnlessTheFolderIsShared()
    {
        QFETCH(int, folder);
        QFETCH(int, file);
        ClosedDay day;
        day.close();
        const QDir out(day.filePath("out"));
        QVERIFY(out.mkpath(".") &&
                ::chmod(QFile::encodeName(out.path()).constData(), static_cast<mode_t>(folder)) == 0);
        LocalWorkbench workbench(day.path());
        QVERIFY(LocalWorkbench::create(out.filePath("new.fenhao"), {}).result());
        QVERIFY(workbench.backUp(out.filePath("copy"), {}).result());
        QVERIFY(LocalWorkbench::restore(out.filePath("copy"), out.filePath("restored.fenhao"), {}).result());
        QVERIFY(workbench.exportReport({}, out.filePath("list.csv"), {}).result());
        QVERIFY(workbench.archiveDay({kDay, out.filePath("day.zip")}, {}).result());
        Workspace open(out.filePath("new.fenhao"));
        open.state();
        const QStringList names = out.entryList(QDir::Files);
        QCOMPARE(names.size(), 8);
        for (const QString &name : names)
            QCOMPARE(name + outputOf("stat", {"-c", " %a", out.filePath(name)}).trimmed(),
                     name + QString::number(file, 8));
    }

    void aBackupIsOnlyLookedAtWhateverItsName()
    {
        ClosedDay day;
        const QString path = day.filePath("innocent.fenhao");
        QVERIFY(LocalWorkbench(day.path()).backUp(path, {}).result());
        const QByteArray bytes = contentsOf(path);
        {
            LocalWorkbench backup(path);
            QVERIFY(backup.run(RunUntil::Idle).result().error().contains("is a backup"));
            QVERIFY(backup.status({}).result()->isBackup);
            QCOMPARE(backup.find({"OK1"}).result()->keys.size(), 2U);
            QVERIFY(backup.exportReport({}, day.filePath("list.csv"), {}).result());
            QCOMPARE(backup.verify({}, {day.seal}).result()->faults, QStringList());
            QVERIFY(backup.comment(1, "x").result().error().contains("is a backup"));
            QVERIFY(backup.setConfig({}).result().error().contains("is a backup"));
            QVERIFY(backup.setOperator({"me"}, "my own words").result().error().contains("is a backup"));
        }
        QVERIFY(contentsOf(path) == bytes);
        QCOMPARE(QDir(day.filePath("")).entryList({"innocent*"}).size(), 1);
        QVERIFY(LocalWorkbench::restore(path, day.filePath("restored.fenhao"), {}).result());
        QVERIFY(LocalWorkbench(day.filePath("restored.fenhao")).comment(1, "x").result());
    }

    void supportSeesNeitherTheRevenueNorWhereTheArchiveIs()
    {
        ClosedDay day(3000);
        day.close();
        LocalWorkbench workbench(day.path());
        QVERIFY(workbench.archiveDay({kDay, day.filePath("vault.zip")}, {}).result());
        QVERIFY(workbench.setOperator({"boss"}, "words of boss").result() &&
                workbench.setOperator({"kim", OperatorRole::Support}, "words of kim").result() &&
                workbench.signIn("kim", "words of kim").result());
        const DayRow row = valueOrThrow(workbench.day({"wechat", kDay}).result());
        QVERIFY(row.isArchived && row.archivePath.isEmpty() &&
                workbench.days({}, DayList::Known, {}).result()->rows.at(0).archivePath.isEmpty());
        for (const ReportKind kind :
             {ReportKind::Statement, ReportKind::Matched, ReportKind::Audit, ReportKind::Exceptions})
            QVERIFY(!workbench.previewReport({kind}, {}).result());
        QVERIFY(!workbench.auditEntries({}, {}).result() && !workbench.verify({}, {}).result());
        // The filter works, and tells nothing of what is in the raw record.
        QCOMPARE(workbench.quarantine({.text = "theirs"}, {}).result()->total, 1);
        QCOMPARE(workbench.quarantine({.text = "oops"}, {}).result()->total, 0);

        QVERIFY(QFile::remove(day.filePath("vault.zip")));
        LocalWorkbench later(day.path());
        QVERIFY(later.signIn("kim", "words of kim").result());
        const Result<Hits> hits = later.find({"OK2000"}).result();
        QVERIFY(!hits && hits.error().contains("archive") && !hits.error().contains("vault"));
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
            QVERIFY2(!made && made.error().contains("stored in clear") && !made.error().contains("s3cret"), query);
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
        LocalWorkbench guarded(live.path());
        guarded.setConsent([](const Config &config) { return reachOf(config).empty(); });
        const Promised<void> running = guarded.run(RunUntil::Stopped);
        QTRY_VERIFY(RunLock::holder(live.path()));
        Config config;
        config.feeds.push_back({.name = "theirs",
                                .path = {},
                                .side = {},
                                .channel = {},
                                .required = {},
                                .type = FeedType::Http,
                                .connection = Connection{Connector::HttpFile, {{Option::Url, server.base()}}}});
        QVERIFY(live.workbench().setConfig(config).result());
        QVERIFY(await(running).error().contains("looked over first"));
        QVERIFY(server.requests.empty());
    }
};

QTEST_MAIN(TestPrivacy)
