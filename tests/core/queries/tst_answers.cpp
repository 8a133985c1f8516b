#include "core/cases/ticketdesk.h"
#include "core/queries/dossier.h"
#include "core/queries/search.h"
#include "core/wording/answercard.h"
#include "core/wording/figures.h"
#include "tests/support/bills.h"
#include "tests/support/steppedcasedesk.h"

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
        SteppedCaseDesk desk;
        desk.arrive(both("amount=128 discount=8 channel_txn_id=420000123456") +
                    both("payment_no=LATER amount=128", kStart - 2h) + both("payment_no=OTHER"));
        for (const char *typed : {"4200 0012 3456", " `420000123456\t", "４２００００１２３４５６", "p1", "P1，",
                                  "(P1)。", "\u200BP1", "订单号：P1", "Order no.: p1"})
            QCOMPARE(findById(desk.workspace(), typed).keys.at(0).key.paymentNo, "P1");
        for (const char *typed : {"128 13:45", "120.00 14:20"}) {
            const Hits hits = findRoughly(desk.workspace(), {typed}, desk.now());
            QCOMPARE(hits.keys.size(), 1U);
            QCOMPARE(hits.keys[0].key.paymentNo, "P1");
        }
        QVERIFY(attempt([&] { return findRoughly(desk.workspace(), {"128 today"}, desk.now()); })
                    .error()
                    .text.contains("rough time"));
    }

    /// A part that starts with `!` must not be said.
    void saysWhereTheMoneyIs_data()
    {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("refundNo");
        QTest::addColumn<QString>("parts");
        const auto row = [](const char *name, const std::string &lines, const char *refundNo, const char *parts) {
            QTest::newRow(name) << QByteArray::fromStdString(lines) << refundNo << parts;
        };
        row("paid", both(), "",
            "Yes, money was taken: ¥100.00 through WeChat Pay, at 14:00:00.|show the order as paid|Good:");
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
        row("only we say so", ours(), "", "not confirmed|Weak:|No record or answer has come");
        row("nobody knows", ours("status=pending"), "", "Nothing shows|Weak:");
        row("closed", both("status=closed"), "", "No, WeChat Pay took no money|Still with the payer");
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
        row("a second attempt was paid",
            both("order_no=O status=closed") + both("order_no=O payment_no=P2", kStart + 1min), "",
            "Yes, money was taken|another attempt at this order, P2|We received your payment of ¥100.00 at 2026-11-11 "
            "14:01:00 (UTC+08:00)|!no money reached us");
        row("the same number on another channel", ours("status=closed") + both("channel=alipay"), "",
            "through Alipay|!no money reached us");
        row("a second attempt is unconfirmed", both("order_no=O status=closed") + ours("order_no=O payment_no=P2"), "",
            "has not confirmed this payment|!no money reached us");
        row("its callback is in quarantine", both("status=closed") + theirs("amount=1OO"), "",
            "Doubtful: a record|!no money reached us");
        row("its second attempt is in quarantine",
            both("order_no=O7 status=closed") + theirs("order_no=O7 payment_no=P2 amount=1OO"), "",
            "Doubtful: a record|!no money reached us");
        row("another order is in quarantine",
            both("order_no=O7 status=closed") + theirs("order_no=O77 payment_no=P2 amount=1OO"), "",
            "no money reached us");
        row("an older state comes last",
            both() + both("refund_no=R1 refund_status=SUCCESS") + theirs("refund_no=R1 fee=0 refund_status=PROCESSING"),
            "R1", "was sent");
        row("a coupon", both("discount=30") + both("refund_no=R1"), "",
            "your payment of ¥70.00|covered another ¥30.00|We have refunded ¥70.00|!¥100.00");
        row("part of a coupon", both("discount=30") + both("refund_no=R1 amount=50"), "R1",
            "¥50.00 less the coupon’s share");
        row("a coupon's stated share", both("discount=30 paid=70") + both("refund_no=R1 amount=50 paid=35"), "",
            "We have refunded ¥35.00");
        row("a refund in progress", both() + ours("refund_no=R1") + theirs("refund_no=R1 refund_status=PROCESSING"), "",
            "has not told us yet that it is complete|!We have refunded|!With us");
        row("a failed refund", both("refund_no=R1") + theirs("refund_no=R1 status=revoked"), "R1",
            "the refund failed|Still with us");
    }

    void saysWhereTheMoneyIs()
    {
        QFETCH(QByteArray, lines);
        QFETCH(QString, refundNo);
        QFETCH(QString, parts);
        SteppedCaseDesk desk;
        desk.arrive(lines.toStdString());
        const Dossier dossier = readDossier(desk.workspace(), {"wechat", "P1", refundNo.toStdString()});
        const AnswerCard card(dossier, Zone("Asia/Shanghai"), desk.now());
        const QString said =
            card.answer() + card.whereabouts() + card.firmness() + card.lastChecked() + card.reply(Language::English);
        for (const QString &part : parts.split('|'))
            QVERIFY2(said.contains(part.section('!', -1)) != part.startsWith('!'), qPrintable(part + " in " + said));
    }

    void seesNoSecondChargeWhereThereIsNone()
    {
        SteppedCaseDesk desk;
        const auto answer = [&desk](const char *number) {
            const Dossier dossier = readDossier(desk.workspace(), {"wechat", number, {}});
            return AnswerCard(dossier, Zone("Asia/Shanghai"), desk.now()).answer();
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
        SteppedCaseDesk desk;
        desk.settle(ours() + theirs("payment_no=PI") + ours("payment_no=C status=closed") + theirs("payment_no=C") +
                    ours("payment_no=TWICE") + theirs("payment_no=TWICE channel_txn_id=1") +
                    theirs("payment_no=TWICE channel_txn_id=2"));
        QCOMPARE(desk.resolve(Reason::Linked, {"P1", "PI"}) + desk.resolve(Reason::Refunded, {"C", "TWICE"}), "");
        const auto said = [&desk](const char *number) {
            const Dossier dossier = readDossier(desk.workspace(), {"wechat", number, {}});
            const AnswerCard card(dossier, Zone("Asia/Shanghai"), desk.now());
            return card.answer() + card.whereabouts() + card.reply(Language::English);
        };
        QVERIFY(
            said("P1").startsWith("Yes, money was taken under another number: ¥100.00. It is linked by hand with PI."));
        QVERIFY(said("PI").contains("show the order as paid"));
        QVERIFY(said("TWICE").contains("and are refunding what you paid too much"));
        QVERIFY(said("C").contains("we are refunding it"));
    }

    void theBillMakesItFirmOrDoubtful()
    {
        SteppedCaseDesk desk;
        const auto said = [&desk](const char *number, const char *refundNo = "") {
            const Dossier dossier = readDossier(desk.workspace(), {"wechat", number, refundNo});
            const AnswerCard card(dossier, Zone("Asia/Shanghai"), desk.now());
            return card.firmness() + card.whereabouts() + card.reply(Language::English);
        };
        desk.arrive(both() + both("payment_no=GHOST") + ours("payment_no=UNPAID status=pending") +
                    ours("payment_no=BROKEN status=pending") +
                    ours("payment_no=EDGE status=pending", kStart + 10h - 30s));
        const std::string bill = wechatBill({{},
                                             {"BROKEN", kStart + 1s},
                                             {"P1", kStart, 1000, 0, "SLOW", 0, "PROCESSING"},
                                             {"P1", kStart, 2000, 0, "STUCK", 0, "CHANGE"}});
        QVERIFY(desk.import(replaced(bill, "14:00:01", "25:00:01")));

        QVERIFY(said("P1").startsWith("Firm") && !said("P1").contains("We have refunded"));
        QCOMPARE(readDossier(desk.workspace(), {"wechat", "P1", {}}).payer, "oUp••••S6o");
        QVERIFY(said("GHOST").startsWith("Doubtful") && !said("GHOST").contains("With us") &&
                !said("GHOST").contains("We received"));
        QVERIFY(said("UNPAID").startsWith("Firm") && said("UNPAID").contains("no money reached us"));
        QVERIFY(said("BROKEN").startsWith("Doubtful") && !said("BROKEN").contains("no money reached us"));
        QVERIFY(said("EDGE").startsWith("Weak") && !said("EDGE").contains("no money reached us"));
        QVERIFY(said("P1", "SLOW").contains("accepted your refund") &&
                said("P1", "STUCK").contains("could not deliver"));
        QVERIFY(desk.import(wechatBill({{"NEXT", kStart + 24h}}), Side::Channel, "next.csv"));
        QVERIFY(said("EDGE").startsWith("Firm"));

        desk.workspace().write([&] {
            desk.workspace().chargebacks().add(0, {{{{"wechat", "P1", {}}, kStart, "D1", "dispute", {}, -10'000}, 1}});
        });
        QVERIFY(said("P1").contains("your bank has since taken ¥100.00 back") && !said("P1").contains("With us"));
    }

    void anAttemptThatTheBillLacksDoesNotHideTheOneThatItHas()
    {
        SteppedCaseDesk desk;
        desk.arrive(both("order_no=O payment_no=GHOST") + both("order_no=O"));
        QVERIFY(desk.import(wechatBill({{}})));
        const Dossier dossier = readDossier(desk.workspace(), {"wechat", "GHOST", {}});
        const AnswerCard card(dossier, Zone("Asia/Shanghai"), desk.now());
        QCOMPARE(card.answer(), "Yes, money was taken: ¥100.00 through WeChat Pay, at 14:00:00. That was another "
                                "attempt at this order, P1. This one is: not in the bill.");
        QCOMPARE(card.reply(Language::English),
                 "Hello, we have looked into O. We received your payment of ¥100.00 at 2026-11-11 14:00:00 "
                 "(UTC+08:00). The payment provider has not confirmed another attempt to pay for this order.");
    }

    void readsTimesInThePersonsZoneWhateverTheChannels()
    {
        SteppedCaseDesk desk;
        desk.configure([](Config &config) { config.channels["adyen"].timeZone = "UTC"; });
        desk.arrive(both("amount=128"));
        const Hits hits = findRoughly(desk.workspace(), {"128 14:05"}, desk.now());
        QCOMPARE(hits.timeZone, "Asia/Shanghai");
        QCOMPARE(hits.keys.size(), 1U);
    }

    void findsANumberByItsLastDigits_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("found");
        const auto row = [](const char *typed, const char *found) { QTest::newRow(typed) << typed << found; };
        row("*8841 today", "TODAY8841");
        row("8841 yesterday", "P2");
        row("尾号８８４１ 昨天", "P2");
        row("…8841", "TODAY8841 P2");
        row("ending in 8841 11-01 to 11-11", "TODAY8841 P2 P3");
        row("8841 2026-11-01至2026-11-05", "P3");
        row("8841", "");
        row("*8841 2026-01-01 to 11-11", "The last digits of a number can be looked for in at most 31 days at a time.");
    }

    void findsANumberByItsLastDigits()
    {
        QFETCH(QString, typed);
        QFETCH(QString, found);
        SteppedCaseDesk desk;
        desk.arrive(both("payment_no=TODAY8841") + both("payment_no=88410 amount=8841") +
                    both("payment_no=P2 channel_txn_id=42008841", kStart - 24h) +
                    both("payment_no=P3 order_no=O8841", kStart - 7 * 24h));
        const Result<Hits> hits = attempt([&] { return findRoughly(desk.workspace(), {typed}, desk.now()); });
        QStringList numbers;
        for (const KeyRow &row : hits ? hits->keys : std::vector<KeyRow>())
            numbers << toQString(row.key.paymentNo);
        QCOMPARE(hits ? numbers.join(' ') : hits.error().text, found);
    }

    void aTicketOnAnUnknownNumberMeetsItsPaymentLater()
    {
        SteppedCaseDesk desk;
        const std::int64_t id = desk.workspace().write([&] {
            return TicketDesk(desk.workspace()).openTicket({{}, "42000777", {}}, "Paid?", desk.act());
        });
        QCOMPARE(findById(desk.workspace(), "4200 0777").findings.at(0).id, id);
        QCOMPARE(readCaseDossier(desk.workspace(), id).caseRow.value().kind, CaseKind::Ticket);
        desk.arrive(theirs("channel_txn_id=42000777"));
        QCOMPARE(readDossier(desk.workspace(), {"wechat", "P1", {}}).otherCases.at(0).id, id);
        QCOMPARE(desk.faults(), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestAnswers)
#include "tst_answers.moc"
