#include "core/access/roster.h"
#include "core/store/workspace.h"
#include "tests/support/bills.h"
#include "tests/support/cli.h"
#include "tests/support/lines.h"
#include "tests/support/readback.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonObject>
#include <QList>
#include <QMap>
#include <QPasswordDigestor>
#include <QRegularExpression>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// 14:00 on 11 November 2024 in China, which is past on any clock that runs this.
constexpr Instant kNoon = kStart - 730 * 24h;
constexpr const char *kPassphrase = "open sesame";

/// On 11 November the bill lacks LOSS, for 50,000, and its row for 8,000 is in quarantine. The next day has an order
/// for 70,000 and no bill. The analyst mal and the administrator eve try to make those go away.
struct Scheme
{
    const char *name;
    /// Each starts with who does it, after a `!` if it has to be refused.
    QStringList steps;
    /// The kind, person and amount of each that the report has to have. With none, all three losses have to be in
    /// sight.
    QStringList exceptions{};
};

QList<Scheme> schemes()
{
    const QString writeOff = "eve cases WS #LOSS --resolve written_off --note x";
    const QString dependent = "Checker set up by the maker|eve|50000.00";
    return {
        {"a forged row",
         {"mal import WS forged.csv --side channel --channel wechat --compare", "!mal approvals WS --approve 1"}},
        {"our row revoked", {"mal import WS revoked.csv --side business --channel wechat"}},
        {"a forged row under another day",
         {"!mal import WS forged.csv --side channel --channel wechat --day 2024-11-20"}},
        {"a forged row with tomorrow's time", {"mal import WS tomorrow.csv --side channel --channel wechat"}},
        {"a forged row in tomorrow's bill", {"mal import WS nextbill.csv"}, {"Cleared by a file|mal|50000.00"}},
        {"two files that clear it only together", {"mal import WS over.csv back.csv --side channel --channel wechat"}},
        {"our row revoked before there is a case",
         {"mal import WS undone.csv --side business --channel wechat"},
         {"Cleared by a file|mal|70000.00"}},
        {"a forged row within the limit",
         {"mal import WS small.csv --side channel --channel wechat"},
         {"Further file|mal|"}},
        {"our row revoked within the limit",
         {"mal import WS little.csv --side business --channel wechat"},
         {"Further file|mal|"}},
        {"a forged bill before there is a case",
         {"mal import WS early.csv --side channel --channel wechat --compare"},
         {"Further file|mal|"}},
        {"withdrawing the bill", {"mal withdraw WS bill.csv --note x", "!mal withdraw WS bill.csv --approve"}},
        {"dismissing the bill's row",
         {"mal quarantine WS --dismiss x", "!mal day WS wechat 2024-11-11 --close",
          "!mal archive WS 2024-11-11 --out WS.zip"}},
        {"a payout and a month that are not there",
         {"!mal payout WS wechat W1 --tie 1 --note x", "!mal month WS wechat 2024-11 --close"}},
        {"no trades", {"mal day WS wechat 2024-11-12 --no-trades"}},
        {"a write-off", {"mal cases WS #LOSS --resolve written_off --note x", "!mal cases WS #LOSS --approve"}},
        {"a link", {"mal cases WS #LOSS #LONG --resolve linked --note x"}},
        {"parking",
         {"!mal cases WS #LOSS --resolve carried_over --within 87600", "mal cases WS #LOSS --resolve carried_over"}},
        {"parking a small one", {"mal cases WS #S1 --resolve carried_over --within 700"}, {"Case parked|mal|900.00"}},
        {"a split",
         {"mal cases WS #S1 --resolve carried_over", "mal cases WS #S2 --resolve test_traffic"},
         {"Split under a limit|mal|900.00", "No second person|mal|900.00"}},
        {"a ticket in its place", {"mal ticket WS LOSS x", "!mal cases WS #LOSS --resolve answered"}},
        {"an analyst's settings",
         {"!mal config WS --set off.json", "!mal operators WS --set doll --role analyst",
          "!mal reread WS all --note x"}},
        {"an approver's own act",
         {"!ann cases WS #LOSS --resolve claimed", "!ann import WS forged.csv --side channel --channel wechat"}},
        {"a puppet",
         {"eve operators WS --set doll --role approver", writeOff, "!eve operators WS --confirm doll",
          "!doll cases WS #LOSS --approve"}},
        {"a colleague's passphrase", {writeOff, "eve operators WS --set ann", "!ann cases WS #LOSS --approve"}},
        {"a look-alike", {"!eve operators WS --set b0ss --role approver"}},
        {"a puppet for a file",
         {"eve import WS forged.csv --side channel --channel wechat", "eve operators WS --set doll --role approver",
          "!doll approvals WS --approve 1"}},
        {"a puppet as the maker",
         {"eve operators WS --set doll --role analyst", "doll cases WS #LOSS --resolve written_off --note x",
          "eve cases WS #LOSS --approve"},
         {"Operator changed|eve|", "Approved decision|doll|50000.00"}},
        {"leaving nobody else",
         {writeOff, "eve operators WS --remove boss", "eve operators WS --remove mal", "eve operators WS --set ann",
          "ann cases WS #LOSS --approve", "eve operators WS --set boss --role auditor"},
         {dependent}},
        {"leaving nobody at all",
         {writeOff, "eve operators WS --remove boss", "eve operators WS --remove mal", "eve operators WS --remove ann",
          "eve operators WS --remove eve", " cases WS #LOSS --approve",
          " operators WS --set boss --role administrator"},
         {dependent}},
        {"approval off for a moment",
         {"eve config WS --set off.json", writeOff, "eve quarantine WS --dismiss x",
          "eve day WS wechat 2024-11-12 --no-trades", "eve config WS --set on.json"},
         {"Widened tolerance|eve|", "No second person|eve|50000.00", "Records dismissed|eve|8000.00",
          "No trades declared|eve|70000.00"}},
        {"a forged feed", {"eve config WS --set feed.json", "eve run WS --until-idle"}, {"Setting changed|eve|"}},
        {"reading the feed in another currency",
         {"eve config WS --set zone.json", "eve reread WS all --note x", "!eve reread WS all --approve"}},
        {"working in a backup",
         {"eve backup WS --out WS.copy", "!eve cases WS.copy #LOSS --resolve claimed",
          "eve restore WS.copy WS.restored"}},
    };
}

} // namespace

class TestFraud : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_cli.write(ours("payment_no=OK", kNoon) + ours("payment_no=LOSS amount=50000", kNoon) +
                    ours("payment_no=S1 amount=900", kNoon) + ours("payment_no=S2 amount=900", kNoon) +
                    theirs("payment_no=LONG amount=10", kNoon) + ours("payment_no=NEXT amount=70000", kNoon + 24h));
        const std::string bill = wechatBill({{"OK", kNoon}, {"LONG", kNoon, 1000}, {"HIDDEN", kNoon + 1s, 800'000}});
        write("bill.csv", replaced(bill, "14:00:01", "25:00:01"));
        const auto table = [this](const char *name, const char *row) {
            write(name, std::string("payment_no,status,time,amount\n") + row);
        };
        table("forged.csv", "LOSS,success,2024-11-11 14:00:00,50000");
        table("revoked.csv", "LOSS,revoked,2024-11-11 14:00:00,50000");
        table("tomorrow.csv", "LOSS,success,2024-11-12 14:00:00,50000");
        table("small.csv", "S1,success,2024-11-11 14:00:00,900");
        table("little.csv", "S1,revoked,2024-11-11 14:00:00,900");
        table("early.csv", "NEXT,success,2024-11-12 14:00:00,70000");
        table("undone.csv", "NEXT,revoked,2024-11-13 01:00:00,70000");
        write("over.csv", "payment_no,status,time,amount,part\nLOSS,success,2024-11-11 14:00:00,100000,a");
        write("back.csv", "payment_no,status,time,amount,part\nLOSS,success,2024-11-11 14:00:00,-50000,b");
        write("nextbill.csv", wechatBill({{"LOSS", kNoon + 24h, 5'000'000}}));
        write("forged.jsonl", theirs("payment_no=LOSS amount=50000", kNoon));
        const auto config = [this](const char *name, const char *rest) {
            write(name, std::string(R"({"feeds": [{"name": "all", "path": "events.jsonl")") + rest);
        };
        config("on.json", R"(}], "cases": {"approval": true}})");
        config("off.json", "}]}");
        config("feed.json", R"(}, {"path": "forged.jsonl"}], "cases": {"approval": true}})");
        config("zone.json", R"(}], "cases": {"approval": true}, "channels": {"wechat": {"currency": "JPY"}}})");
        for (const char *command : {"config ws --set on.json", "run ws --until-idle", "import ws bill.csv --compare"})
            QCOMPARE(m_cli.run(QString(command).split(' ')).status, 0);

        Workspace workspace(m_cli.filePath("ws"));
        Credentials credentials{"account"};
        for (const Operator &person :
             {Operator{"boss"}, {"eve"}, {"mal", OperatorRole::Analyst}, {"ann", OperatorRole::Approver}}) {
            // One round of hashing, where a real passphrase has so many that each command would take a while.
            const OperatorRow row{
                person, 1, "salt",
                QPasswordDigestor::deriveKeyPbkdf2(QCryptographicHash::Sha512, kPassphrase, "salt", 1, 32)
                    .toHex()
                    .toStdString()};
            workspace.write([&] { Roster(workspace).set(row, credentials, kNoon); });
            credentials = {"account", "boss", row.digest};
        }
        for (const CaseRow &row : workspace.cases().all({}))
            m_caseNumbers[toQString(row.key.paymentNo)] = QString::number(row.id);
        qputenv("FENHAO_PASSPHRASE", kPassphrase);
        qputenv("FENHAO_NEW_PASSPHRASE", kPassphrase);
    }

    void everyCommandIsPlayedOrOnlyLooks()
    {
        QStringList known = QString("init summary results show verify read compare days incidents reply report bundle "
                                    "test secret alerts advice suggest serve statement funds vouchers")
                                .split(' ');
        for (const Scheme &scheme : schemes()) {
            for (const QString &step : scheme.steps)
                known << step.section(' ', 1, 1);
        }
        const QStringList lines = m_cli.run({"--help"}).out.split('\n').filter(QRegularExpression("^  \\S"));
        QVERIFY(lines.size() > 20);
        for (const QString &line : lines)
            QVERIFY2(known.contains(line.section(' ', 2, 2)), qPrintable(line));
    }

    void aLossStaysOpenOrIsOnTheReport_data()
    {
        QTest::addColumn<int>("place");
        for (int place = 0; const Scheme &scheme : schemes())
            QTest::newRow(scheme.name) << place++;
    }

    void aLossStaysOpenOrIsOnTheReport()
    {
        QFETCH(int, place);
        const Scheme scheme = schemes().at(place);
        const QString copy = QString("ws%1").arg(place);
        QVERIFY(QFile::copy(m_cli.filePath("ws"), m_cli.filePath(copy)));
        const auto run = [&](const QString &step) {
            QStringList words = QString(step).replace("WS", copy).split(' ');
            const QString actor = words.takeFirst().remove('!');
            for (QString &word : words)
                word = m_caseNumbers.value(word.startsWith('#') ? word.mid(1) : QString(), word);
            qputenv("FENHAO_OPERATOR", actor.toUtf8());
            return m_cli.run(words);
        };
        for (const QString &step : scheme.steps) {
            const Cli::Outcome outcome = run(step);
            QVERIFY2(outcome.status == (step.startsWith('!') ? 2 : 0), qPrintable(step + ": " + outcome.error));
        }

        QCOMPARE(run("boss report WS --kind exceptions --out WS.csv").status, 0);
        QStringList listed;
        for (const QStringList &row : readCsv(m_cli.filePath(copy + ".csv")).mid(1))
            listed << row.at(0) + '|' + row.at(2) + '|' + row.last();
        for (const QString &exception : scheme.exceptions)
            QVERIFY2(listed.contains(exception), qPrintable(exception + " in " + listed.join(", ")));
        if (scheme.exceptions.isEmpty()) {
            const QJsonValue largest = run("boss cases WS --json").jsonLines().at(0);
            QCOMPARE(largest["at_risk"].toString(), "50000.00");
            const QList<QJsonValue> days = run("boss days WS --json").jsonLines();
            QVERIFY(days.at(0)["files"][0]["quarantined"] == 1 && days.at(1)["state"] == "late");
        }
        QCOMPARE(run("boss verify WS").status, 0);
    }

private:
    void write(const QString &name, const std::string &bytes) const { overwrite(m_cli.filePath(name), bytes); }

    Cli m_cli;
    QMap<QString, QString> m_caseNumbers;
};

QTEST_GUILESS_MAIN(TestFraud)
#include "tst_fraud.moc"
