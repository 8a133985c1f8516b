#include "core/base/result.h"
#include "core/base/timetext.h"
#include "tests/support/bills.h"
#include "tests/support/cli.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QObject>
#include <QStringList>
#include <QTest>
#include <Qt>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// An analyst at the command line.
class Analyst : public Cli
{
public:
    /// `flags` are separated by spaces.
    Outcome import(const QString &name, const std::string &bytes, const QString &flags = {}) const
    {
        overwrite(filePath(name), bytes);
        return run(QStringList{"import", "ws", name} + flags.split(' ', Qt::SkipEmptyParts));
    }

    Outcome withdraw(const QString &name) const { return run({"withdraw", "ws", name, "--note", "a mistake"}); }
    QJsonValue summary() const { return run({"summary", "ws", "--json"}).json(); }

    /// All that has to be as in a workspace that never had a withdrawn file.
    QStringList books() const
    {
        QJsonObject figures = summary().toObject();
        figures.remove("records");
        figures.remove("withdrawn");
        QStringList all{QJsonDocument(figures).toJson(), run({"results", "ws", "--json"}).out, run({"days", "ws"}).out};
        return all << QString::number(run({"verify", "ws"}).status);
    }
};

constexpr const char *kOurs = "--side business --channel wechat";
constexpr const char *kStripeHeader =
    "balance_transaction_id,source_id,payment_intent_id,created_utc,currency,gross,fee,net,reporting_category\n";

std::string stripeRow(const std::string &id, const std::string &payment, Instant time, const std::string &gross,
                      const std::string &category)
{
    return "txn_" + id + category + ',' + id + ',' + payment + ',' + formatTime(time, Zone("UTC")).substr(0, 19) +
           ",usd," + gross + ",0," + gross + ',' + category + '\n';
}

/// A charge of 10.00 at half past each hour of a UTC day.
std::string stripeDay(int day)
{
    std::string report = kStripeHeader;
    for (int hour = 24 * day; hour < 24 * (day + 1); ++hour)
        report += stripeRow("ch_" + std::to_string(hour), "pi_" + std::to_string(hour), kStart - 6h + hour * 1h + 30min,
                            "10.00", "charge");
    return report;
}

std::string billOfAccount(const std::string &account, const std::vector<BillRow> &rows)
{
    return replaced(wechatBill(rows), "1900000001", account);
}

} // namespace

class TestMistakes : public QObject
{
    Q_OBJECT

private slots:
    void anExportInFenIsTakenBack()
    {
        const std::string bill = wechatBill({{"P1"}, {"P2"}, {"P3"}});
        const std::string books = businessExport({{"P1"}, {"P2"}});
        const Analyst careful;
        careful.import("bill.csv", bill);
        const Analyst hasty;
        hasty.import("bill.csv", bill);
        hasty.import("fen.csv", businessExport({{"P1", kStart, 1'000'000}, {"P2", kStart, 1'000'000}}),
                     kOurs + QString(" --compare"));
        QCOMPARE(hasty.summary()["stages"]["suspected"], 3);

        const QStringList before = hasty.books();
        const QJsonValue tried = hasty.run({"withdraw", "ws", "fen.csv", "--try", "--json"}).json()["effect"];
        QCOMPARE(tried["totals"][0]["business_change"], "-20000.00");
        QCOMPARE(tried["cases_closed"], 3);
        QCOMPARE(hasty.run({"withdraw", "ws", "fen.csv"}).status, 2);
        QCOMPARE(hasty.books(), before);

        const QJsonValue day = hasty.run({"days", "ws", "--json"}).json();
        QCOMPARE(hasty.withdraw(day["files"][0]["sha256"].toString().toUpper()).status, 0);
        QCOMPARE(hasty.books(), careful.books());
        for (const Analyst *analyst : {&careful, &hasty})
            QCOMPARE(analyst->import("yuan.csv", books, kOurs + QString(" --compare")).status, 0);
        QCOMPARE(hasty.books(), careful.books());
        QCOMPARE(hasty.withdraw("fen.csv").status, 2);
    }

    void aLossThatASecondBillHidComesBack()
    {
        const Analyst analyst;
        analyst.write(ours() + theirs() + ours("payment_no=P2") + theirs("payment_no=P2"));
        analyst.run({"run", "ws", "--until-idle"});
        analyst.import("bill.csv", wechatBill({{"P1"}}), "--compare");
        const QStringList before = analyst.books();
        QCOMPARE(analyst.summary()["findings"]["absent_from_bill"], 1);
        for (const Instant time : {kStart, kStart + 10h + 5min}) {
            analyst.import("second.csv", wechatBill({{"P2", time}}), "--compare");
            QCOMPARE(analyst.withdraw("second.csv").status, 0);
            QCOMPARE(analyst.books(), before);
        }
    }

    void whatWasCarriedOverWaitsAgainWhenTheNextBillGoes()
    {
        const Analyst analyst;
        analyst.import("orders.csv", businessExport({{"P1"}, {"LATE", kStart + 9h + 55min}}), kOurs);
        analyst.import("bill.csv", wechatBill({{"P1"}}), "--compare");
        analyst.import("orders2.csv", businessExport({{"P2", kStart + 24h}}), kOurs);
        const QStringList before = analyst.books();
        analyst.import("bill2.csv", wechatBill({{"P2", kStart + 24h}}), "--compare");
        QCOMPARE(analyst.summary()["stages"]["suspected"], 1);
        analyst.withdraw("bill2.csv");
        QCOMPARE(analyst.books(), before);
    }

    void aSparseReportOfSeveralDaysIsWhole()
    {
        const Analyst analyst;
        const std::string report = kStripeHeader + stripeRow("ch_1", "pi_1", kStart + 3h, "1.00", "charge") +
                                   stripeRow("ch_2", "pi_2", kStart + 22h, "1.00", "charge");
        QCOMPARE(analyst.import("report.csv", report, "--channel stripe --json").json()["covers"][0]["extent"],
                 "whole");
    }

    void aFileIsWithdrawnWhileAnotherProcessRunsTheWorkspace()
    {
        const Analyst analyst;
        analyst.write(ours());
        QProcess engine;
        analyst.start(engine, {"run", "ws"});
        const auto stop = qScopeGuard([&engine] {
            engine.kill();
            engine.waitForFinished();
        });
        QTRY_COMPARE(analyst.summary()["records"], 1);
        analyst.import("bill.csv", wechatBill({{"P1", kStart, 9000}}));
        QCOMPARE(analyst.withdraw("bill.csv").status, 0);
        analyst.write(theirs());
        QTRY_COMPARE(analyst.summary()["verdicts"]["matched"], 1);
        QCOMPARE(analyst.run({"verify", "ws"}).status, 0);
    }

    void aTrialSaysWhatAnImportWouldChange()
    {
        const Analyst analyst;
        analyst.import("orders.csv", businessExport({{"P1"}, {"P2"}}), kOurs);
        const QStringList before = analyst.books();
        const Cli::Outcome tried = analyst.import("bill.csv", wechatBill({{"P1"}, {"P3", kStart, 500}}), "--try");
        QCOMPARE(tried.status, 0);
        QVERIFY2(tried.out.contains("The total of WeChat Pay changes by +¥105.00.") &&
                     tried.out.contains("to “Matched”: 1."),
                 qPrintable(tried.out));
        QCOMPARE(analyst.import("orders.csv", businessExport({{"P1"}, {"P2"}}), "--side channel --channel wechat --try")
                     .status,
                 2);
        QCOMPARE(analyst.books(), before);
        QCOMPARE(analyst.summary()["records"], 2);
    }

    void rowsThatCountAlreadyAreNotTakenForAnotherSideOrChannel()
    {
        const Analyst analyst;
        const std::string books = businessExport({{"P1"}, {"P2"}});
        analyst.import("orders.csv", books, kOurs);
        const QStringList before = analyst.books();
        for (const auto &[bytes, flags] :
             {std::pair(gzipped(books), "--side channel --channel wechat"),
              {books, "--side business --channel wx"},
              {businessExport({{"P2"}, {"P1"}, {"P3"}}), "--side business --channel wx"}}) {
            const Cli::Outcome refused = analyst.import("copy", bytes, flags);
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.error.contains("its rows count already"), qPrintable(refused.error));
        }
        QCOMPARE(analyst.books(), before);
        analyst.withdraw("orders.csv");
        QCOMPARE(analyst.import("orders.csv", books, "--side business --channel wx").status, 0);
    }

    void aBillGoesToItsAccountsChannel()
    {
        const Analyst analyst;
        QCOMPARE(analyst.import("a.csv", billOfAccount("1900000001", {{"A1"}})).status, 0);
        const std::string other = billOfAccount("1900000002", {{"B1"}});
        const Cli::Outcome refused = analyst.import("b.csv", other);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.error.contains("account 1900000002, but wechat is account 1900000001"),
                 qPrintable(refused.error));
        QCOMPARE(analyst.import("a2.csv", billOfAccount("1900000001", {{"A2"}}), "--channel shop2").status, 2);

        QCOMPARE(analyst.import("b.csv", other, "--channel shop2").status, 0);
        const QJsonValue next =
            analyst.import("b2.csv", billOfAccount("1900000002", {{"B2", kStart + 24h}}), "--json").json();
        QCOMPARE(next["covers"][0]["channel"], "shop2");
        // What was learned from a bill goes with it.
        analyst.withdraw("a.csv");
        QCOMPARE(analyst.import("c.csv", billOfAccount("1900000003", {{"C1"}})).status, 0);
    }

    void aFileWithAPartOfADayIsNotItsBill()
    {
        const Analyst analyst;
        std::string books = "payment_no,status,time,amount,currency\n";
        for (int hour = 16; hour < 40; ++hour)
            books += "pi_" + std::to_string(hour) + ",success," +
                     formatTime(kStart - 6h + hour * 1h + 30min, Zone("UTC")) + ",10.00,USD\n";
        analyst.import("orders.csv", books, "--side business --channel stripe");
        const Cli::Outcome first = analyst.import("first.csv", stripeDay(0), "--channel stripe --compare");
        QVERIFY2(first.error.contains("only the end of 2026-11-11 and the start of 2026-11-12"),
                 qPrintable(first.error));
        QVERIFY(analyst.run({"day", "ws", "stripe", "2026-11-12", "--compare"}).error.contains("only a part"));
        QCOMPARE(analyst.run({"cases", "ws", "--json"}).out, "");

        QCOMPARE(analyst.import("second.csv", stripeDay(1), "--channel stripe --compare").status, 0);
        const QJsonValue day = analyst.run({"day", "ws", "stripe", "2026-11-12", "--close", "--json"}).json();
        QCOMPARE(day["comparison"]["verdicts"], QJsonValue(QJsonObject{{"matched", 24}}));
        QCOMPARE(analyst.run({"cases", "ws", "--json"}).out, "");
    }

    void aChargebackIsAFindingUntilItIsReversed()
    {
        const Analyst analyst;
        const std::string report = kStripeHeader + stripeRow("ch_1", "pi_1", kStart, "80.00", "charge") +
                                   stripeRow("dp_1", "pi_1", kStart + 1h, "-80.00", "dispute");
        analyst.import("orders.csv",
                       "payment_no,status,time,amount,currency\npi_1,success,2026-11-11 14:00,80.00,USD\n",
                       "--side business --channel stripe");
        analyst.import("report.csv", report, "--channel stripe --compare");
        QCOMPARE(analyst.run({"compare", "orders.csv", "report.csv", "--channel", "stripe"}).status, 1);
        analyst.import("again.csv", report + stripeRow("dp_2", "pi_old", kStart + 2h, "-5.00", "dispute"),
                       "--channel stripe");
        QCOMPARE(analyst.summary()["verdicts"], QJsonValue(QJsonObject{{"matched", 1}}));
        QCOMPARE(analyst.summary()["findings"]["chargeback"], 2);
        QCOMPARE(analyst.run({"show", "ws", "pi_1", "--json"}).json()["keys"][0]["case"]["delta"], "-80.00");
        QVERIFY(analyst.run({"show", "ws", "pi_old"}).out.simplified().contains("took back USD 5.00"));

        const QJsonValue tried = analyst.run({"withdraw", "ws", "again.csv", "--try", "--json"}).json();
        QCOMPARE(tried["effect"]["cases_closed"], 1);
        analyst.withdraw("again.csv");
        QCOMPARE(analyst.summary()["findings"]["chargeback"], 1);
        QCOMPARE(analyst
                     .import("later.csv",
                             kStripeHeader + stripeRow("dp_1", "pi_1", kStart + 240h, "80.00", "dispute_reversal"),
                             "--channel stripe")
                     .status,
                 0);
        QCOMPARE(analyst.summary()["findings"], QJsonValue(QJsonObject()));
        QCOMPARE(analyst.run({"verify", "ws"}).status, 0);
    }

    void eachOrderOfACombinedPaymentLeadsToIt()
    {
        const Analyst analyst;
        analyst.write(ours("order_no=A") + ours("order_no=B amount=200") + ours("order_no=C amount=288") +
                      theirs("amount=588"));
        analyst.run({"run", "ws", "--until-idle"});
        for (const char *order : {"A", "B", "C"}) {
            const QJsonValue key = analyst.run({"show", "ws", order, "--json"}).json()["keys"][0];
            QCOMPARE(key["verdict"], "matched");
            QCOMPARE(key["views"]["business"]["amount"], "588.00");
            QCOMPARE(key["parts"]["business"][1]["amount"], "200.00");
        }
    }
};

QTEST_GUILESS_MAIN(TestMistakes)
#include "tst_mistakes.moc"
