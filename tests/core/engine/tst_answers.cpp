#include "core/formats/figures.h"
#include "core/wording/answercard.h"
#include "tests/support/bills.h"
#include "tests/support/desk.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

class TestAnswers : public QObject
{
    Q_OBJECT

private slots:
    void readsTimesAsTyped_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *text, const char *expected) { QTest::newRow(text) << text << expected; };
        row("128 13:30", "128.00 2026-11-11 13:30:00");
        row("¥1,280.5 yesterday 2pm", "1280.50 2026-11-10 14:00:00");
        row("23:10 128.00", "128.00 2026-11-10 23:10:00");
        row("128.00 at 12:05 am", "128.00 2026-11-11 00:05:00");
        row("１２８元昨天下午２点半", "128.00 2026-11-10 14:30:00");
        row("128 2026-11-01 9:00:05", "128.00 2026-11-01 09:00:05");
        row("128 12月3日 9点左右", "128.00 2025-12-03 09:00:00");
        row("128元 昨天中午12点", "128.00 2026-11-10 12:00:00");
        row("128 昨天中午1点", "128.00 2026-11-10 13:00:00");
        row("128 中午11点半", "128.00 2026-11-11 11:30:00");
        row("128 昨天中午", "128.00 2026-11-10 12:00:00");
        row("128 yesterday noon", "128.00 2026-11-10 12:00:00");
        row("128 凌晨2点", "128.00 2026-11-11 02:00:00");
        row("128 昨晚8点", "128.00 2026-11-10 20:00:00");
        row("128 25:00", "");
        row("128 02-30 10:00", "");
        row("4200 0012 3456", "");
        row("128.00", "");
    }

    void readsTimesAsTyped()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Zone zone("Asia/Shanghai");
        const std::optional<AmountAndTime> read = parseAmountAndTime(text, zone, kStart);
        QCOMPARE(read ? toQString(formatTolerance(read->amount)) + ' ' + Figures::dateAndTime(read->period.from, zone)
                      : QString(),
                 expected);
    }

    void findsAMatchedPaymentHoweverItIsAskedFor()
    {
        Desk desk;
        desk.arrive(both("amount=128 discount=8 channel_txn_id=420000123456") +
                    both("payment_no=LATER amount=128", kStart - 2h) + both("payment_no=OTHER"));
        for (const char *typed : {"4200 0012 3456", " `420000123456\t", "４２００００１２３４５６", "p1", "P1，",
                                  "(P1)。", "\u200BP1", "订单号：P1", "Order no.: p1"})
            QCOMPARE(findById(desk.workspace(), typed).keys.at(0).key.paymentNo, "P1");
        for (const char *typed : {"128 13:45", "120.00 14:20"}) {
            const Hits hits = findByAmount(desk.workspace(), typed, desk.now());
            QCOMPARE(hits.keys.size(), 1U);
            QCOMPARE(hits.keys[0].key.paymentNo, "P1");
        }
        QVERIFY(attempt([&] { return findByAmount(desk.workspace(), "128 today", desk.now()); })
                    .error()
                    .contains("rough time"));
    }

    void saysWhereTheMoneyIs_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("refundNo");
        QTest::addColumn<QString>("parts");
        const auto row = [](const char *name, const std::string &lines, const char *refundNo, const char *parts) {
            QTest::newRow(name) << QByteArray::fromStdString(lines) << refundNo << parts;
        };
        row("paid", both(), "",
            "Yes, money was taken: ¥100.00 through wechat, at 14:00:00.|show the order as paid|Good:");
        row("a lost callback", ours("status=pending") + theirs(), "",
            "Yes, money|do not show this payment|no need to pay again");
        row("our books say more", ours("amount=10000") + theirs(), "", "taken: ¥100.00|your payment of ¥100.00");
        row("the order was closed", ours("status=closed") + theirs(), "",
            "show the order as closed|Your order has been closed");
        row("refunded too much", both() + both("refund_no=R1 amount=140"), "",
            "More than all of it|We have refunded ¥140.00");
        row("its refund failed", both() + ours("refund_no=R1") + theirs("refund_no=R1 status=closed"), "",
            "A refund of ¥100.00 failed|did not go through");
        row("its refund is on its way", both() + ours("refund_no=R1 amount=30"), "",
            "Your refund of ¥30.00 has been requested");
        row("only we say so", ours(), "", "not confirmed|Weak:|has not been heard from");
        row("nobody knows", ours("status=pending"), "", "Nothing shows|Weak:");
        row("closed", both("status=closed"), "", "No, wechat took no money|Still with the payer");
        row("revoked", both() + both("status=revoked"), "", "reversed the payment");
        row("part refunded", both() + both("refund_no=R1 amount=30"), "", "¥30.00 of it has been refunded");
        row("all refunded", both() + both("refund_no=R1"), "", "All of it has been refunded");
        row("twice under one number", ours() + theirs("channel_txn_id=1") + theirs("channel_txn_id=2"), "",
            "¥200.00 in all|¥100.00 was taken 2 times for this order, and we still hold 2");
        row("twice, one refunded",
            both("order_no=O") + both("order_no=O payment_no=P2") + both("payment_no=P2 refund_no=R1"), "",
            "taken 2 times for this order, and we still hold 1|1 of those charges went back");
        row("a refund", both() + both("refund_no=R1 amount=30"), "R1",
            "Yes, ¥30.00 was refunded|Your refund of ¥30.00 was sent");
        row("a refund on its way", both() + ours("refund_no=R1"), "R1", "Not yet.|has yet to confirm it");
        row("a failed refund", both("refund_no=R1") + theirs("refund_no=R1 status=revoked"), "R1",
            "the refund failed|Still with us");
    }

    void saysWhereTheMoneyIs()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QString, refundNo);
        QFETCH(QString, parts);
        Desk desk;
        desk.arrive(lines.toStdString());
        const Dossier dossier = readDossier(desk.workspace(), {"wechat", "P1", refundNo.toStdString()});
        const AnswerCard card(dossier, desk.now());
        const QString said = card.answer() + card.whereabouts() + card.firmness() + card.lastChecked() + card.reply();
        for (const QString &part : parts.split('|'))
            QVERIFY2(said.contains(part), qPrintable(part + " in " + said));
    }

    void seesNoSecondChargeWhereThereIsNone()
    {
        Desk desk;
        const auto answer = [&desk](const char *number) {
            const Dossier dossier = readDossier(desk.workspace(), {"wechat", number, {}});
            return AnswerCard(dossier, desk.now()).answer();
        };
        std::string lines = both("order_no=A") + both("order_no=B channel=alipay") +
                            both("payment_no=HALF order_no=C") + both("payment_no=REST order_no=C");
        for (int i = 0; i < 80; ++i)
            lines += both("order_no=0 payment_no=N" + QString::number(i));
        desk.arrive(lines);
        QVERIFY(!answer("P1").contains("times") && !answer("N1").contains("times"));
        QVERIFY(answer("HALF").contains("2 times"));
        desk.configure([](Config &config) { config.cases.splitPayments = true; });
        QVERIFY(!answer("HALF").contains("times"));
    }

    void followsWhatPeopleHaveDecided()
    {
        Desk desk;
        desk.settle(ours() + theirs("payment_no=PI") + ours("payment_no=C status=closed") + theirs("payment_no=C") +
                    ours("payment_no=TWICE") + theirs("payment_no=TWICE channel_txn_id=1") +
                    theirs("payment_no=TWICE channel_txn_id=2"));
        QCOMPARE(desk.resolve(Reason::Linked, {"P1", "PI"}) + desk.resolve(Reason::Refunded, {"C", "TWICE"}), "");
        const auto said = [&desk](const char *number) {
            const Dossier dossier = readDossier(desk.workspace(), {"wechat", number, {}});
            const AnswerCard card(dossier, desk.now());
            return card.answer() + card.whereabouts() + card.reply();
        };
        QVERIFY(
            said("P1").startsWith("Yes, money was taken under another number: ¥100.00. It is linked by hand with PI."));
        QVERIFY(said("PI").contains("show the order as paid"));
        QVERIFY(said("TWICE").contains("and are refunding what you paid too much"));
        QVERIFY(said("C").contains("we are refunding it"));
    }

    void theBillMakesItFirmOrDoubtful()
    {
        Desk desk;
        desk.arrive(both() + both("payment_no=GHOST"));
        QVERIFY(desk.import(wechatBill({{}})));
        const Dossier billed = readDossier(desk.workspace(), {"wechat", "P1", {}});
        const Dossier ghost = readDossier(desk.workspace(), {"wechat", "GHOST", {}});
        QVERIFY(AnswerCard(billed, desk.now()).firmness().startsWith("Firm"));
        QVERIFY(AnswerCard(ghost, desk.now()).firmness().startsWith("Doubtful"));
        QCOMPARE(billed.payer, "oUp••••S6o");
    }
};

QTEST_GUILESS_MAIN(TestAnswers)
#include "tst_answers.moc"
