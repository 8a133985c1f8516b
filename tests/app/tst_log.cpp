#include "core/base/assertion.h"
#include "core/base/logging.h"
#include "core/base/result.h"
#include "tests/support/cli.h"
#include "tests/support/lines.h"
#include "tests/support/readback.h"
#include "tests/support/steppedworkspace.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

/// Returns where the log will be. Windows has no variable that moves it, so there it is Wine's own, emptied.
QString startLogFor(const Cli &cli)
{
    qputenv("XDG_DATA_HOME", cli.filePath("data").toUtf8());
    QString path = fenhao::logFilePath();
    QDir().mkpath(QFileInfo(path).path());
    QFile::remove(path);
    QFile::remove(path + ".old");
    return path;
}

} // namespace

class TestLog : public QObject
{
    Q_OBJECT

private slots:
    void itSaysWhatWasDoneAndNothingOfWhom()
    {
        Cli cli;
        const QString path = startLogFor(cli);
        qputenv("FENHAO_NEW_PASSPHRASE", "SECRET words");
        cli.write(ours("payment_no=SECRET1 amount=77.77 openid=SECRET2") + theirs("payment_no=SECRET3 amount=SECRET4"));
        QCOMPARE(cli.run({"run", "ws", "--until-idle"}).status, 0);
        QCOMPARE(cli.run({"ticket", "ws", "SECRET1", "SECRET5"}).status, 0);
        QCOMPARE(cli.run({"import", "ws", "SECRET6.csv"}).status, 2);
        QCOMPARE(cli.run({"operators", "ws", "--set", "SECRET7", "--role", "administrator"}).status, 0);
        const Cli::Outcome refused = cli.run({"cases", "ws"});
        QCOMPARE(refused.error, "fenhao-cli: This workspace lists its operators. Sign in first.\n");

        const QString log = contentsOf(path);
        for (const char *line :
             {"fenhao.engine: has stopped: as asked", "fenhao.host: OpenTicket done", "ListCases sign_in_needed"})
            QVERIFY2(log.contains(line), qPrintable(log));
        QVERIFY2(!log.contains("SECRET") && !log.contains("77.77"), qPrintable(log));
#ifdef Q_OS_UNIX
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
    }

    void itStartsAfreshWhenItIsLarge()
    {
        Cli cli;
        const QString path = startLogFor(cli);
        overwrite(path, std::string(std::size_t{3} * 1024 * 1024, 'x'));
        QCOMPARE(cli.run({"summary", "ws"}).status, 0);
        QVERIFY(QFileInfo(path).size() < 1000 && QFile::exists(path + ".old"));
    }

    void aBrokenInvariantRollsBackAndSaysThatItIsABug()
    {
        SteppedWorkspace stepped;
        const std::int64_t entries = stepped.workspace().audit().size();
        QTest::ignoreMessage(QtCriticalMsg, QRegularExpression("tst_log.cpp:\\d+: it should hold that one is two"));
        const Result<void> done = attempt([&] {
            stepped.workspace().write([&] {
                stepped.workspace().audit().append({stepped.act(), AuditAction::Exported, "export 1"});
                assertThat(false, "one is two");
            });
        });
        QVERIFY(done.error().code == ErrorCode::Internal);
        QCOMPARE(stepped.workspace().audit().size(), entries);
    }
};

QTEST_GUILESS_MAIN(TestLog)
#include "tst_log.moc"
