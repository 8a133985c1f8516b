#include "core/formats/eventreader.h"
#include "core/model/eventcodec.h"
#include "core/model/plainmatch.h"
#include "tests/support/lines.h"

#include <QObject>
#include <QRandomGenerator>
#include <QStringList>
#include <QTest>

using namespace fenhao;

namespace {

/// Events are `ours` or `theirs` and then changes, with `;` between them. Says `verdict fields delta fee paid`.
QString outcomeOf(const QStringList &events, const CompareRules &rules)
{
    EventReader reader({});
    std::string packed;
    for (const QString &text : events) {
        const std::string line =
            test::line(text.trimmed().startsWith("ours") ? "business" : "channel", text.trimmed().section(' ', 1));
        const Event event = reader.read({line}, {}).value();
        eventcodec::appendKey(packed, event.key);
        eventcodec::appendFacts(packed, event);
    }
    std::vector<Event> unpacked;
    for (std::string_view rest = packed; !rest.empty();) {
        const KeyView key = eventcodec::takeKey(rest);
        unpacked.push_back(eventcodec::takeFacts(rest, key));
    }
    const Outcome outcome = judge(unpacked, rules).outcome;
    QStringList words{toQString(nameOf(outcome.verdict))};
    for (const Field field : outcome.fields.values())
        words << toQString(nameOf(field));
    for (const std::optional<Money> &delta : {outcome.delta(), outcome.feeDelta, outcome.paidDelta})
        words << (delta ? toQString(delta->toString()) : "null");
    if (outcome.delta() && outcome.delta()->currency != outcome.amount.currency)
        words << "in another currency than the key's";
    return words.join(' ') + " risk " + toQString(outcome.atRisk.toString());
}

/// Usually a success that agrees with every other.
Event anyEvent(QRandomGenerator &random, Side side)
{
    const auto odd = [&random] { return random.bounded(12) == 0; };
    const auto figure = [&]() -> std::optional<std::int64_t> {
        return odd() ? std::nullopt : std::optional(odd() ? 1 : 2);
    };
    const auto id = [&]() -> std::string_view {
        return std::array{"", "a", "a", "a", "a", "a", "b"}.at(random.bounded(7U));
    };
    return Event{{"wechat", "P1", {}},
                 odd() ? opposite(side) : side,
                 odd() ? (odd() ? Status::Revoked : Status::Pending) : Status::Success,
                 test::kStart + std::chrono::seconds(random.bounded(1100)),
                 odd() ? *Currency::fromCode("USD") : Currency(),
                 odd() ? 99 : 100,
                 figure(),
                 figure(),
                 figure(),
                 figure(),
                 id(),
                 id(),
                 odd() ? id() : ""};
}

} // namespace

class TestVerdict : public QObject
{
    Q_OBJECT

private slots:
    void decidesInAnyOrder_data()
    {
        QTest::addColumn<QString>("events");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *events, const char *expected) { QTest::newRow(events) << events << expected; };
        row("ours; theirs", "matched 0.00 null null risk 0.00");
        row("ours status=pending; ours; theirs fee=0.60", "matched 0.00 null null risk 0.00");
        row("ours status=closed", "no_money 0.00 0.00 0.00 risk 0.00");
        row("ours; ours status=revoked; theirs; theirs status=revoked", "no_money 0.00 0.00 0.00 risk 0.00");
        row("ours fee=0.60 paid=99.00", "missing_channel -100.00 -0.60 -99.00 risk 100.00");
        row("ours; theirs status=pending", "missing_channel -100.00 null null risk 100.00");
        row("ours status=pending; theirs", "missing_business 100.00 null null risk 100.00");
        row("theirs refund_no=R1 fee=-0.60 paid=100", "missing_business -100.00 -0.60 -100.00 risk 100.00");
        row("ours status=closed amount=5; theirs", "mismatch status 100.00 null null risk 100.00");
        row("ours; theirs; theirs status=revoked", "mismatch status -100.00 null null risk 100.00");
        row("ours; theirs amount=100.01", "mismatch amount 0.01 null null risk 0.01");
        row("ours paid=100 discount=0; theirs paid=95 discount=5", "mismatch paid discount 0.00 null -5.00 risk 5.00");
        row("ours order_no=A channel_txn_id=1; theirs order_no=B channel_txn_id=2",
            "mismatch order_no channel_txn_id 0.00 null null risk 0.00");
        row("ours currency=JPY; theirs", "mismatch currency null null null risk 100.00");
        row("ours fee=0.60; theirs fee=0.61", "explained fee 0.00 0.01 null risk 0.01");
        row("ours fee=0.60; theirs fee=0.58", "mismatch fee 0.00 -0.02 null risk 0.02");
        row("ours fee=0.60; theirs fee=0.61 amount=101", "mismatch amount 1.00 0.01 null risk 1.00");
        row("ours; theirs time=2026-11-11T14:15:00", "matched 0.00 null null risk 0.00");
        row("ours; theirs time=2026-11-11T14:15:01", "mismatch time 0.00 null null risk 0.00");
        row("ours; theirs; theirs time=2026-11-12T00:00:00", "matched 0.00 null null risk 0.00");
        row("ours refund_no=R1; theirs refund_no=R1 time=2026-11-14T00:00:00", "matched 0.00 null null risk 0.00");
        row("ours fee=0.60; theirs; theirs fee=0.70", "mismatch fee 0.00 0.10 null risk 0.10");
        row("ours; theirs channel_txn_id=1; theirs channel_txn_id=2 amount=90; theirs",
            "duplicate_payment 90.00 null null risk 90.00");
        row("ours; ours amount=100.01; theirs", "conflict amount -0.01 null null risk 0.01");
        row("ours; theirs channel_txn_id=1; theirs channel_txn_id=2; theirs currency=USD amount=101",
            "duplicate_payment 100.00 null null risk 100.00");
        row("ours channel_txn_id=1; ours channel_txn_id=2", "conflict channel_txn_id -100.00 null null risk 100.00");
        row("ours status=closed; ours status=closed amount=5", "no_money 0.00 0.00 0.00 risk 0.00");
        row("ours amount=101 version=1; ours version=2; theirs", "matched 0.00 null null risk 0.00");
        row("ours amount=101; ours version=1; theirs", "matched 0.00 null null risk 0.00");
        row("ours version=9; ours status=closed version=10", "no_money 0.00 0.00 0.00 risk 0.00");
        row("ours; theirs channel_txn_id=1; theirs channel_txn_id=2 version=1", "matched 0.00 null null risk 0.00");

        const char *const matched = "matched 0.00 null null risk 0.00";
        row("ours; theirs part=a amount=50; theirs part=b amount=50", matched);
        row("ours amount=50; theirs part=a amount=50; theirs part=b amount=50",
            "mismatch amount 50.00 null null risk 50.00");
        row("ours; theirs part=a; theirs part=b amount=-40", "mismatch amount -40.00 null null risk 40.00");
        row("ours fee=1 paid=98; theirs part=a amount=70 fee=0.7 paid=69; theirs part=b amount=30 fee=0.3 paid=29",
            "matched 0.00 0.00 0.00 risk 0.00");
        row("ours paid=100; theirs part=a amount=70 paid=70; theirs part=b amount=30", matched);
        row("ours; theirs part=a; theirs part=b status=pending; theirs part=c status=closed", matched);
        row("ours; theirs part=a; theirs part=b; theirs part=b status=revoked", matched);
        row("ours; theirs part=a amount=60 version=1; theirs part=b version=2; theirs part=b amount=40 version=3",
            matched);
        row("ours; theirs; theirs part=a amount=60; theirs part=b amount=40", matched);
        row("ours; theirs; theirs part=a amount=60", "conflict amount 0.00 null null risk 0.00");
        row("ours; theirs part=a amount=60; theirs part=a", "conflict amount 0.00 null null risk 0.00");
        row("ours; theirs part=a; theirs part=b amount=5 currency=USD",
            "conflict amount currency 0.00 null null risk 0.00");
        row("ours; theirs part=a; theirs status=revoked", "mismatch status -100.00 null null risk 100.00");
        row("ours; theirs part=a channel_txn_id=1; theirs part=r channel_txn_id=1 status=revoked",
            "mismatch status -100.00 null null risk 100.00");
        row("ours; theirs part=a channel_txn_id=1; theirs part=b channel_txn_id=1; "
            "theirs part=r channel_txn_id=1 status=revoked",
            matched);
        row("ours; theirs part=a channel_txn_id=1; theirs part=r channel_txn_id=1 status=revoked amount=30", matched);
        row("ours; theirs; theirs part=a; theirs part=a status=revoked",
            "mismatch status -100.00 null null risk 100.00");
        row("ours; theirs part=a channel_txn_id=1; theirs part=b channel_txn_id=2; theirs part=c channel_txn_id=2 "
            "amount=-30",
            "duplicate_payment 70.00 null null risk 70.00");

        row("ours order_no=A; ours order_no=B amount=200; ours order_no=C amount=288; theirs amount=588 order_no=X",
            matched);
        row("ours order_no=A; ours order_no=B; theirs", "mismatch amount -100.00 null null risk 100.00");
        row("ours order_no=A; ours order_no=B; ours order_no=B status=revoked; theirs", matched);
        row("ours order_no=A; ours order_no=B status=pending; theirs", matched);
        row("ours order_no=A amount=30 version=2; ours order_no=B amount=70 version=5; theirs", matched);
        row("ours order_no=A version=1; ours order_no=B version=1; ours order_no=B version=2; theirs amount=200",
            matched);
        row("ours order_no=A; ours order_no=B version=1; theirs order_no=B", matched);
        row("ours; theirs order_no=A; theirs order_no=B", "conflict order_no 0.00 null null risk 0.00");

        row("ours; theirs channel_txn_id=1; theirs channel_txn_id=1 status=revoked; theirs channel_txn_id=2", matched);
        row("ours; theirs channel_txn_id=1 status=revoked; theirs channel_txn_id=2", matched);
        row("ours; theirs channel_txn_id=1 status=revoked; theirs", "mismatch status -100.00 null null risk 100.00");
        row("ours; theirs status=revoked; theirs channel_txn_id=1; theirs channel_txn_id=2",
            "mismatch status -100.00 null null risk 100.00");
    }

    void decidesInAnyOrder()
    {
        QFETCH(QString, events);
        QFETCH(QString, expected);
        QStringList list = events.split(';');
        list.sort();
        do {
            QCOMPARE(outcomeOf(list, {}), expected);
        } while (std::next_permutation(list.begin(), list.end()));
    }

    void aPlainMatchIsOneThatTheVerdictMatches()
    {
        QRandomGenerator random(1);
        int exact = 0;
        for (int trial = 0; trial < 20'000; ++trial) {
            std::vector events{anyEvent(random, Side::Business), anyEvent(random, Side::Channel)};
            for (int more = trial % 3; more > 0; --more)
                events.push_back(anyEvent(random, more == 1 ? Side::Channel : Side::Business));
            const Judgement judgement = judge(events, CompareRules{});
            const std::optional<PlainMatch> match = plainMatchOf(events, CompareRules{});
            if (events.size() == 2 || match)
                QCOMPARE(match.has_value(), judgement.outcome.verdict == Verdict::Matched);
            if (!match)
                continue;
            QVERIFY(match->time == judgement.time && match->orderNo == judgement.orderNo());
            for (const Side side : allOf<Side>()) {
                const SideView &view = judgement.views[side].value();
                QVERIFY(view.amount == Money({match->amount, match->currency}) &&
                        view.fee.value_or(Money()).minor == match->fees[side]);
            }
            exact += events.size() > 2 ? 1 : 0;
        }
        QVERIFY(exact > 1000);
    }

    void ignoredFieldsAreNeverCompared()
    {
        const CompareRules rules{.ignoredFields = {Field::Discount, Field::Fee, Field::Time}};
        QCOMPARE(
            outcomeOf({"ours discount=1 fee=1", "ours discount=2", "theirs discount=3 fee=1.01 time=2027-01-01T00:00"},
                      rules),
            "matched 0.00 null null risk 0.00");
    }

    void toleranceIsInMajorUnitsOfAnyCurrency()
    {
        QVERIFY(
            outcomeOf({"ours currency=KWD fee=0.100", "theirs currency=KWD fee=0.110"}, {}).startsWith("explained"));
        QVERIFY(outcomeOf({"ours currency=JPY fee=1", "theirs currency=JPY fee=2"}, {}).startsWith("mismatch"));
    }
};

QTEST_GUILESS_MAIN(TestVerdict)
#include "tst_verdict.moc"
