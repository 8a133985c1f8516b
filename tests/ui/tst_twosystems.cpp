#include "tests/support/cli.h"
#include "tests/support/closedday.h"
#include "tests/support/programs.h"
#include "tests/support/readback.h"
#include "tests/support/servers.h"
#include "tests/support/user.h"
#include "tests/support/wired.h"

#include <QDir>
#include <QLineEdit>
#include <QScopeGuard>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

/// Returns the arguments with which `env` runs the command line of the build for Linux.
QStringList onLinux(const QString &folder, const QStringList &arguments)
{
    return QStringList{"--chdir", folder, "XDG_DATA_HOME=" + folder, FENHAO_LINUX_CLI} + arguments;
}

} // namespace

/// This build works together with the one for Linux. Under Wine those are two systems.
class TestTwoSystems : public QObject
{
    Q_OBJECT

private slots:
    void aWorkspaceGoesThereAndBack()
    {
        const Cli here;
        const auto there = [&here](const QStringList &arguments) {
            return QString(runProgram("env", onLinux(here.filePath({}), arguments)));
        };
        ClosedDay day;
        const QString seal = toQString(day.seal.toText());
        const std::int64_t matched = day.summary().verdicts[Verdict::Matched];
        day.closeAll();
        QVERIFY(QFile::copy(day.path(), here.filePath("账本.fenhao")));
        runProgram("cp", {"-r", day.path() + ".files", here.filePath("账本.fenhao.files")});
        there({"verify", "账本.fenhao", "--seal", seal});
        QCOMPARE(there({"days", "账本.fenhao", "--json"}), here.run({"days", "账本.fenhao", "--json"}).out);

        // Linux stores the shop's side of the payment 订单1, and this build later reads the channel's side. They match
        // only if both systems index a payment's number in the same way.
        overwrite(here.filePath("config.json"), R"({"feeds": [{"name": "both", "path": "events.jsonl"}]})");
        there({"config", "账本.fenhao", "--set", "config.json"});
        here.write(ours("payment_no=订单1") + ours("payment_no=LONG amount=40.00"));
        there({"run", "账本.fenhao", "--until-idle"});
        there({"backup", "账本.fenhao", "--out", "备份"});
        QCOMPARE(here.run({"restore", "备份", "恢复.fenhao"}).status, 0);
        QCOMPARE(here.run({"config", "恢复.fenhao", "--set", "config.json"}).status, 0);
        here.write(theirs("payment_no=订单1"));
        QCOMPARE(here.run({"run", "恢复.fenhao", "--until-idle"}).status, 0);
        const QJsonValue summary = here.run({"summary", "恢复.fenhao", "--json"}).json();
        QCOMPARE(summary["verdicts"]["matched"].toInt(), matched + 2);
        QCOMPARE(summary["duplicates"].toInt(), 0);
        QCOMPARE(here.run({"verify", "恢复.fenhao", "--seal", seal}).status, 0);
        there({"verify", "恢复.fenhao", "--seal", seal});
    }

    void theWindowWorksACaseOnTheServer()
    {
        const QTemporaryDir home;
        keepPreferencesIn(home.path());
        ClosedDay day;
        day.closeAll();
        addTeam(day.path());
        const QString port = QString::number(freePort());
        Daemon server("env", onLinux(home.path(), {"serve", day.path(), "--listen", port}), home.filePath("log"));
        const auto stop = qScopeGuard([&server] { server.stop("TERM"); });
        const auto log = [&home] {
            return QFile::exists(home.filePath("log")) ? contentsOf(home.filePath("log")) : "";
        };
        SEE(log(), port);
        // A client has to have the server's version.
        QCoreApplication::setApplicationVersion(
            runProgram("env", onLinux(home.path(), {"--version"})).trimmed().split(' ').last());

        User user;
        user.click("connectToServer");
        user.type("serverAddress", "127.0.0.1:" + port);
        user.click("confirm");
        SEE(user.text("fingerprint"), ":");
        QVERIFY(log().contains(user.text("fingerprint").replace('\n', ':').toUtf8()));
        user.click("confirm");
        user.type("operatorName", "analyst");
        user.type("passphrase", "words of analyst");
        user.click("confirm");
        SEE(user.text("operator"), "analyst · ");
        user.click("casesEntry");
        SEE(user.text("detailBody"), "¥40.00");
        user.click("resolve");
        user.type("note", "asked the channel");
        user.click("confirm");
        QTRY_VERIFY(user.find("confirm") == nullptr);

        user.click("reportsEntry");
        user.choose("reportKind", "Differences");
        user.choose("reportLanguage", "简体中文");
        user.click("exportReport");
        // The path is as Explorer copies it.
        QTRY_VERIFY(user.find("confirm") != nullptr);
        user.find<QLineEdit>("path")->setText('"' + QDir::toNativeSeparators(home.filePath("差异 清单.pdf")) + '"');
        user.click("confirm");
        QTRY_VERIFY2_WITH_TIMEOUT(user.find("confirm") == nullptr, qPrintable(user.text("error")), 60'000);
        const QString pdf = readPdf(home.filePath("差异 清单.pdf")).join(' ');
        QVERIFY2(pdf.contains("差异清单") && pdf.contains("LONG") && pdf.contains("40.00"), qPrintable(pdf));
        server.stop("TERM");
        QCOMPARE(day.caseOf("LONG").resolvedBy, "analyst");
    }
};

QTEST_MAIN(TestTwoSystems)
#include "tst_twosystems.moc"
