#include "core/base/clock.h"
#include "core/base/scratchfolder.h"
#include "core/store/workspace.h"
#include "tests/support/cli.h"
#include "tests/support/feeders.h"
#include "tests/support/programs.h"
#include "tests/support/servers.h"

#include <QByteArray>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

/// A running engine whose workspace lies beside its file feed, and which also has a webhook.
class RunningCli : public Cli
{
public:
    RunningCli()
    {
        qputenv("FENHAO_TEST_TOKEN", "open-sesame");
        const Json feeds{
            {{"name", "file"}, {"type", "file"}, {"path", "events.jsonl"}},
            {{"name", "hook"}, {"type", "webhook"}, {"listen", m_port}, {"token", "env:FENHAO_TEST_TOKEN"}}};
        Workspace workspace(filePath("ws"));
        workspace.write([&] {
            workspace.configs().add(valueOrThrow(parseConfig(dump({{"feeds", feeds}}), filePath({}))), operatorAct());
        });
        write(ours("payment_no=F1"));
        start(engine, {"run", "ws"});
    }

    ~RunningCli() { kill(); }
    Q_DISABLE_COPY_MOVE(RunningCli)

    void kill()
    {
        engine.kill();
        engine.waitForFinished();
    }

    /// Posts a record until the webhook is there to take it.
    bool send(const QString &paymentNo) const
    {
        const QString url = QString("http://127.0.0.1:%1/").arg(m_port);
        return QTest::qWaitFor(
            [&] { return post(url, theirs("payment_no=" + paymentNo), "open-sesame").status == 200; }, 30'000);
    }

    int records() const { return run({"summary", "ws", "--json"}).json()["records"].toInt(); }

    QProcess engine;

private:
    quint16 m_port = freePort();
};

} // namespace

class TestLocks : public QObject
{
    Q_OBJECT

private slots:
    void aRotationLosesNoAcknowledgedRecord()
    {
        RunningCli cli;
        EVENTUALLY(cli.records(), 1);
        // With the copy in another folder, the feed looks through every file in its own.
        QVERIFY(QFile::resize(cli.filePath("events.jsonl"), 0));
        cli.write(ours("payment_no=F2 amount=1"));
        EVENTUALLY(cli.records(), 2);

        for (const char *number : {"W1", "W2", "W3"})
            QVERIFY(cli.send(number));
        cli.kill();
        QCOMPARE(cli.records(), 5);
        QCOMPARE(cli.run({"verify", "ws"}).status, 0);
    }

    void openingTheWorkspacesFilesDropsNoLock()
    {
        const Cli cli;
        Workspace workspace(cli.filePath("ws"));
        QVERIFY(QFile::link(cli.filePath("ws"), cli.filePath("bill.csv")));
        for (const char *name : {"ws", "ws-wal", "ws-shm", "bill.csv"})
            QVERIFY(QFile(cli.filePath(name)).open(QIODevice::ReadOnly));

        // The last program to close a workspace deletes its log.
        QCOMPARE(cli.run({"summary", "ws"}).status, 0);
        QVERIFY(QFile::exists(cli.filePath("ws-wal")));
        workspace.write([&] { workspace.feeds().setPaused("events", true); });
    }

    void closingOneConnectionLeavesTheLocksOfAnother()
    {
        const Cli cli;
        std::optional<Workspace> first(cli.filePath("ws"));
        const Workspace second(cli.filePath("ws"));
        first.reset();
        QCOMPARE(cli.run({"summary", "ws"}).status, 0);
        QVERIFY(QFile::exists(cli.filePath("ws-wal")));
    }

#ifdef Q_OS_UNIX // Windows does not let the log be deleted.
    void anEngineStopsWhenItsLogIsDeleted_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::newRow("log") << QStringList{"ws-wal"};
        QTest::newRow("log and its index") << QStringList{"ws-wal", "ws-shm"};
    }

    void anEngineStopsWhenItsLogIsDeleted()
    {
        QFETCH(const QStringList, names);
        RunningCli cli;
        QVERIFY(cli.send("W1"));
        EVENTUALLY(cli.records(), 2);
        for (const QString &name : names)
            QVERIFY(QFile::remove(cli.filePath(name)));

        QVERIFY(cli.engine.waitForFinished());
        QCOMPARE(cli.engine.exitCode(), 2);
        QVERIFY(cli.engine.readAllStandardError().contains("was deleted or replaced"));
        QCOMPARE(cli.records(), 2);
        QCOMPARE(cli.run({"verify", "ws"}).status, 0);
    }
#endif

    void anEngineOutwaitsACommandThatIsSuspended()
    {
        RunningCli cli;
        EVENTUALLY(cli.records(), 1);
        Workspace suspended(cli.filePath("ws"));
        QByteArray said;
        const auto saysThatItWaits = [&] {
            return (said += cli.engine.readAllStandardError()).contains("is waiting for");
        };
        suspended.write([&] {
            cli.write(ours("payment_no=F2"));
            QTRY_VERIFY_WITH_TIMEOUT(saysThatItWaits(), 30'000);
        });
        EVENTUALLY(cli.records(), 2);

        suspended.write([&] {
            interrupt(cli.engine);
            QVERIFY(cli.engine.waitForFinished());
        });
        QCOMPARE(cli.engine.exitStatus(), QProcess::NormalExit);
        QCOMPARE(cli.engine.exitCode(), 0);
    }

    void whatAKilledJobLeftGoesWithTheNext()
    {
        const Cli cli;
        const ScratchFolder inUse(cli.filePath({}));
        const auto folders = [&cli] {
            return QDir(cli.filePath({})).entryList({".fenhao-*"}, QDir::Dirs | QDir::Hidden).size();
        };
        {
            // The backup waits here to write its audit entry, with its copy made.
            Workspace workspace(cli.filePath("ws"));
            QProcess backup;
            workspace.write([&] {
                cli.start(backup, {"backup", "ws", "--out", "copy"});
                QTRY_VERIFY_WITH_TIMEOUT(
                    QDirIterator(cli.filePath({}), {"draft"}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories)
                        .hasNext(),
                    30'000);
                backup.kill();
                backup.waitForFinished();
            });
        }
        QCOMPARE(folders(), 2);
        QCOMPARE(cli.run({"backup", "ws", "--out", "copy"}).status, 0);
        QCOMPARE(folders(), 1);
        QVERIFY(QFileInfo::exists(inUse.filePath({})));
    }

    void noCheckpointRunsBesideAWriter()
    {
        const Cli cli;
        Workspace writer(cli.filePath("ws"));
        Workspace other(cli.filePath("ws"));
        const auto sizeOfFile = [&cli] { return QFileInfo(cli.filePath("ws")).size(); };
        const qint64 before = sizeOfFile();
        writer.write([&] { writer.database().run("INSERT INTO index_pages VALUES (1, zeroblob(1000000))"); });

        writer.write([&] { other.database().checkpoint(); });
        QCOMPARE(sizeOfFile(), before);
        other.database().checkpoint();
        QVERIFY(sizeOfFile() > before);
    }
};

QTEST_GUILESS_MAIN(TestLocks)
#include "tst_locks.moc"
