#include "core/access/namelikeness.h"
#include "core/access/roster.h"
#include "core/cases/quarantinedesk.h"
#include "core/closing/approvaldesk.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"
#include "tests/support/printouts.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

const std::string kHeader = "payment_no,status,time,amount,version\n";

/// Approval is on. The bill has been compared, and lacks BIG, which only we have, and GHOST, which had matched.
class ComparedDay : public SteppedCaseDesk
{
public:
    ComparedDay()
    {
        configure([](Config &config) { config.cases.approval = true; });
        arrive(both() + ours("payment_no=BIG amount=50000") + both("payment_no=GHOST amount=3000"));
        step(20h);
        valueOrThrow(import(wechatBill({{}})));
        compareDay(workspace(), {"wechat", kDay}, act());
    }

    DayRow day() { return readDay(workspace(), {"wechat", kDay}, now()); }

    /// Returns why it was refused, or nothing.
    QString approve(std::int64_t id, const QString &checker = "ann")
    {
        const Result<Proposal> done = attempt(
            [&] { return workspace().write([&] { return ApprovalDesk(workspace()).approve(id, act(checker)); }); });
        step();
        return done ? QString() : done.error().text;
    }
};

/// Operators whose passphrases are never typed, which spares the time that a sign-in takes.
class Team : public SteppedWorkspace
{
public:
    void set(const QString &actor, const QString &name, OperatorRole role = OperatorRole::Administrator)
    {
        workspace().write([&] {
            Roster(workspace()).set({{name, role}, 1, "salt", "digest"}, credentialsOf(actor), now());
        });
    }

    /// These return why it was refused, or nothing.
    QString confirm(const QString &actor, const QString &name)
    {
        return refusal([&] { Roster(workspace()).confirm(name, credentialsOf(actor), now()); });
    }
    QString check(const QString &maker, const QString &checker)
    {
        return refusal([&] { Roster(workspace()).requireSecondPerson(maker, checker); });
    }

private:
    static Credentials credentialsOf(const QString &name) { return {"account", name, "digest"}; }

    QString refusal(const std::function<void()> &job)
    {
        const Result<void> done = attempt([&] { workspace().write(job); });
        return done ? QString() : done.error().text;
    }
};

} // namespace

class TestApprovals : public QObject
{
    Q_OBJECT

private slots:
    void aFurtherFileIsHeldByWhatItWouldClear_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<bool>("ours");
        QTest::addColumn<QString>("held");
        const auto row = [](const char *name, const char *cells, bool ours, const char *held) {
            QTest::newRow(name) << QByteArray(cells) << ours << held;
        };
        row("the missing row", "BIG,success,2026-11-11 14:00:00,50000,", false, "CNY 50000.00");
        row("our row revoked", "BIG,revoked,2026-11-11 14:00:00,50000,", true, "CNY 50000.00");
        row("revoked on the next day", "BIG,revoked,2026-11-12 01:00:00,50000,", true, "CNY 50000.00");
        row("our row corrected", "BIG,success,2026-11-11 14:00:00,1,2", true, "CNY 49999.00");
        row("a part of it", "BIG,success,2026-11-11 14:00:00,1000.01,", false, "CNY 1000.01");
        row("up to the limit", "BIG,success,2026-11-11 14:00:00,1000.00,", false, "");
        row("a match that the bill lacked", "GHOST,success,2026-11-11 14:00:00,3000,", false, "CNY 3000.00");
        row("our export of that match", "GHOST,success,2026-11-11 14:00:00,3000,", true, "");
        row("a new difference", "NEW,success,2026-11-11 14:00:00,90000,", false, "");
    }

    void aFurtherFileIsHeldByWhatItWouldClear()
    {
        QFETCH(QByteArray, row);
        QFETCH(bool, ours);
        QFETCH(QString, held);
        ComparedDay day;
        const Imported file =
            valueOrThrow(day.import(kHeader + row.toStdString(), ours ? Side::Business : Side::Channel, "further.csv"));
        QCOMPARE(toQString(formatAmounts(file.proposal.value_or(Proposal()).stake)), held);
        QCOMPARE(day.day().state, held.isEmpty() ? DayState::Received : DayState::Compared);
        QCOMPARE(day.faults(), QStringList());
    }

    void aHeldFileCountsOnlyOnceItIsApproved()
    {
        ComparedDay day;
        const std::string bytes = kHeader + "BIG,success,2026-11-11 14:00:00,50000,";
        const std::int64_t first = day.import(bytes, Side::Channel, "a.csv")->proposal.value().id;
        QCOMPARE(day.import(bytes, Side::Channel, "again.csv")->proposal.value().id, first);
        day.workspace().write([&] { ApprovalDesk(day.workspace()).reject(first, "forged", day.act("ann")); });
        QCOMPARE(day.workspace().database().value<int>("SELECT count(*) FROM inbox"), 0);

        const std::int64_t second = day.import(bytes, Side::Channel, "b.csv")->proposal.value().id;
        // An import clears away what unfinished ones left more than a day ago, and a held one is not that.
        day.step(48h);
        QVERIFY(day.import(wechatBill({{"LATER", kStart + 24h}}), Side::Channel, "next.csv"));
        QCOMPARE(day.caseOf("BIG").state, CaseState::Open);
        QVERIFY(day.approve(second, "test").contains("someone else"));
        QCOMPARE(day.approve(second), "");
        QVERIFY(day.approve(second).contains("in the meantime"));
        QCOMPARE(day.caseOf("BIG").state, CaseState::Cleared);
        QVERIFY(rowsOf(printed(day, {ReportKind::Statement}), "Bills and exports", {"File", "Imported by"})
                    .filter("b.csv|test")
                    .at(0)
                    .endsWith("approved by ann"));
        QCOMPARE(day.faults(), QStringList());
    }

    void aDismissalGoesByItsAmount_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<bool>("waits");
        QTest::newRow("small") << QByteArray("X,success,noon,999,") << false;
        QTest::newRow("large") << QByteArray("X,success,noon,8000,") << true;
        QTest::newRow("unreadable") << QByteArray("X,success,2026-11-11 14:00:00,8OOO,") << true;
    }

    void aDismissalGoesByItsAmount()
    {
        QFETCH(QByteArray, row);
        QFETCH(bool, waits);
        ComparedDay day;
        QVERIFY(
            day.import(kHeader + "Y,success,2026-11-11 14:00:00,1,\n" + row.toStdString(), Side::Channel, "more.csv"));
        const Dismissed dismissed = QuarantineDesk(day.workspace()).dismiss({}, "junk", day.act());
        QCOMPARE(day.day().quarantined(), waits ? 1 : 0);
        day.arrive("not seen by the maker\n");
        if (waits)
            QCOMPARE(day.approve(dismissed.proposal.value()), "");
        QCOMPARE(day.day().quarantined(), 0);
        QCOMPARE(day.summary().inQuarantine, 1);
    }

    void noTradesAndClosingCanNeedASecondPerson()
    {
        ComparedDay day;
        const auto write = [&day](const auto &job) { return day.workspace().write(job); };
        const DayKey before{"wechat", kDay - std::chrono::days(1)};
        QVERIFY(!write([&] {
            return declareQuietDay(day.workspace(), {"wechat", kDay - std::chrono::days(2)}, day.act());
        }));
        day.arrive(both("payment_no=EARLIER amount=2000", kStart - 24h));
        const std::int64_t quiet = write([&] { return declareQuietDay(day.workspace(), before, day.act()); }).value();
        QVERIFY(!readDay(day.workspace(), before, day.now()).hasBill);
        QCOMPARE(day.approve(quiet), "");
        QVERIFY(readDay(day.workspace(), before, day.now()).hasBill);

        day.configure([](Config &config) { config.cases.closeApproval = true; });
        QVERIFY(!write(
            [&] { return askToClose(day.workspace(), day.day().key, day.day().versions.back().id, {}, day.act()); }));
        QCOMPARE(day.day().state, DayState::Compared);
        QCOMPARE(day.approve(quiet + 1), "");
        QCOMPARE(day.day().close()->act.actor + ' ' + day.day().close()->text("checker"), "test ann");
        QCOMPARE(day.faults(), QStringList());
    }

    void theLimitIsForEachCurrencyAndALinkCountsOnce()
    {
        SteppedCaseDesk desk;
        desk.configure([](Config &config) { config.cases.approval = true; });
        desk.settle(ours("payment_no=A amount=600") + ours("payment_no=B amount=600 currency=USD") +
                    ours("payment_no=C amount=900") + theirs("payment_no=D amount=900") +
                    ours("payment_no=E amount=1001") + theirs("payment_no=F amount=1001"));
        QCOMPARE(desk.resolve(Reason::Claimed, {"A", "B"}) + desk.resolve(Reason::Linked, {"C", "D"}) +
                     desk.resolve(Reason::Linked, {"E", "F"}),
                 "");
        QVERIFY(desk.caseOf("A").state == CaseState::Resolved && desk.caseOf("C").state == CaseState::Resolved &&
                desk.caseOf("E").awaitsApproval());
    }

    void aCheckerWhomTheMakerSetUpHasToBeConfirmed()
    {
        Team team;
        team.set("", "boss");
        team.set("boss", "eve");
        team.set("boss", "ann", OperatorRole::Approver);
        team.set("eve", "puppet");
        team.set("puppet", "puppet");
        team.set("puppet", "doll");
        QVERIFY(team.check("eve", "puppet").endsWith("confirm puppet: ann, boss."));
        QVERIFY(team.confirm("doll", "puppet").contains("Confirming takes someone else"));
        QVERIFY(!team.check("eve", "doll").isEmpty());
        QCOMPARE(team.confirm("ann", "puppet"), "");
        QCOMPARE(team.check("eve", "puppet") + team.check("eve", "ann"), "");
        team.set("eve", "ann", OperatorRole::Approver);
        QVERIFY(!team.check("eve", "ann").isEmpty());
        // The first administrator has set up everybody, which leaves nobody.
        QCOMPARE(team.check("boss", "ann"), "");
    }

    void namesThatLookAlikeAreRefused()
    {
        for (const char *other : {"Li Na", "lina", "1i.na", "Ii.na", "lі.nа", "li.na\u200B", "ｌｉ．ｎａ", "lí.na"})
            QVERIFY2(looksLike("li.na", other), other);
        for (const auto &[one, other] :
             {std::pair("li.na", "li.nan"), {"李娜", "李纳"}, {"ann", "ana"}, {"wang1", "wang2"}})
            QVERIFY2(!looksLike(one, other), other);
        Team team;
        team.set("", "amy");
        for (const char *name : {"arny", "Fen hao", "\u200B"})
            QVERIFY2(!attempt([&] { team.set("amy", name); }), name);
    }
};

QTEST_GUILESS_MAIN(TestApprovals)
#include "tst_approvals.moc"
