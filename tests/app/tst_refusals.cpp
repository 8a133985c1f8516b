#include "tests/support/cli.h"
#include "tests/support/lines.h"

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QIODevice>
#include <QObject>
#include <QStringList>
#include <QTest>
#include <QtEndian>

#include <functional>

using namespace fenhao::test;
using Harm = std::function<void(QByteArray &)>;

namespace {

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("none");
}

} // namespace

class TestRefusals : public QObject
{
    Q_OBJECT

private slots:
    void leavesTheFileAsItIs_data()
    {
        constexpr qsizetype kPage = 16384;
        QTest::addColumn<Harm>("harm");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *name, const char *message, const Harm &harm) {
            QTest::newRow(name) << harm << message;
        };
        row("empty", "not a Fenhao workspace", [](QByteArray &bytes) { bytes.clear(); });
        row("text", "not a Fenhao workspace", [](QByteArray &bytes) { bytes.fill('x'); });
        row("another program's database", "not a Fenhao workspace",
            [](QByteArray &bytes) { bytes.replace(68, 4, "ABCD"); });
        row("newer", "a newer Fenhao", [](QByteArray &bytes) { qToBigEndian<quint32>(99, bytes.data() + 60); });
        row("cut short", "damaged", [](QByteArray &bytes) { bytes.truncate(bytes.size() / 2); });
        row("its schema overwritten", "damaged",
            [](QByteArray &bytes) { bytes.replace(100, 200, QByteArray(200, '\xff')); });
        row("its tables overwritten", "damaged",
            [](QByteArray &bytes) { bytes.replace(2 * kPage, 6 * kPage, QByteArray(6 * kPage, '\0')); });
    }

    void leavesTheFileAsItIs()
    {
        QFETCH(Harm, harm);
        QFETCH(QString, message);
        const Cli cli;
        cli.write(ours() + theirs());
        QCOMPARE(cli.run({"run", "ws", "--until-idle"}).status, 0);
        cli.write(ours("payment_no=P2"));
        QByteArray bytes = contentsOf(cli.filePath("ws"));
        harm(bytes);
        overwrite(cli.filePath("ws"), bytes.toStdString());

        for (const QString command :
             {"run ws --until-idle", "summary ws", "ticket ws P1 why", "report ws --out r.csv"}) {
            const Cli::Outcome outcome = cli.run(command.split(' '));
            QVERIFY2(outcome.status == 2 && outcome.error.contains(message),
                     qPrintable(command + ": " + outcome.error));
            QVERIFY(contentsOf(cli.filePath("ws")) == bytes);
        }
        QCOMPARE(QDir(cli.filePath({})).entryList(QDir::Files), QStringList({"config.json", "events.jsonl", "ws"}));
    }
};

QTEST_GUILESS_MAIN(TestRefusals)
#include "tst_refusals.moc"
