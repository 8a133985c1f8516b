#include "core/cases/quarantinedesk.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/evidence/archiving.h"
#include "core/evidence/backup.h"
#include "core/imports/withdrawaldesk.h"
#include "core/queries/dossier.h"
#include "core/queries/search.h"
#include "core/store/index/hashindex.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"

#include <QFile>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr int kOldOrders = 600;

/// A shop whose 11 November is archived, and whose index of that day has gone beside the archive of the 13th. That day
/// has the payments A0, A1 and so on, each of 100.00 and with an order of its own. A3 has a refund of 60.00, and A4 a
/// second record from two days later. Our record of V1 has a version. FUTURE is dated years ahead.
class OldShop : public SteppedCaseDesk
{
public:
    OldShop()
    {
        configure([](Config &config) { config.upkeep.indexDays = 2; });
        writeTheirs(both("payment_no=FUTURE", kStart + 9000h));

        passDay(kOldOrders, true);
        passDay(5);
        writeOurs(ours("payment_no=A4 status=pending", now()));
        passDay(5);
    }

    /// Trades on one more day, and then closes and archives it.
    void passDay(int orders, bool isFirst = false)
    {
        const Day day = kDay + std::chrono::days(m_days);
        const Instant time = kStart + 24h * m_days;
        std::vector<BillRow> bill;
        std::string lines;
        for (int order = 0; order < orders; ++order) {
            const BillRow &row =
                bill.emplace_back(BillRow{static_cast<char>('A' + m_days) + std::to_string(order), time});
            lines += both(QString("payment_no=%1 fee=0.60").arg(toQString(row.paymentNo)), time);
        }
        if (isFirst) {
            bill.push_back({"A3", time, 6000, 36, "R1"});
            lines += both("payment_no=A3 refund_no=R1 amount=60", time);
            bill.push_back({"V1", time});
            lines += ours("payment_no=V1 version=1", time) + theirs("payment_no=V1 fee=0.60", time);
        }
        setClock(time);
        arrive(lines);
        setClock(time + 20h);
        valueOrThrow(import(wechatBill(bill)));
        const Comparison comparison = compareDay(workspace(), {"wechat", day}, act());
        workspace().write([&] { closeDay(workspace(), comparison.day, comparison.id, {}, act()); });
        Archiving::archive(workspace(), {day, filePath(QString("%1.zip").arg(m_days++))}, act());
        step();
        setClock(time + 24h);
    }

    QString indexFile() const { return filePath("2.zip.index"); }
    Verdict verdictOf(const std::string &number)
    {
        return readDossier(workspace(), {"wechat", number, {}}).key->outcome.verdict;
    }

private:
    int m_days = 0;
};

} // namespace

class TestRetirement : public QObject
{
    Q_OBJECT

private slots:
    void anOldDaysIndexLeavesTheWorkspace()
    {
        OldShop shop;
        QVERIFY(QFile::exists(shop.indexFile()));
        QVERIFY(findInIndex(shop.workspace().database(), IndexName::Keys, hashOfKey({"wechat", "A1", {}})).empty());
        QCOMPARE(findById(shop.workspace(), "A3").keys.size(), 2U);
        QCOMPARE(findById(shop.workspace(), "R1").keys.size(), 1U);
        QCOMPARE(shop.verdictOf("A4"), Verdict::Matched);
        QCOMPARE(shop.faults(), QStringList());
        QCOMPARE(verifyPart(shop.workspace(), {kDay, kDay}, {}, shop.now()).keys, kOldOrders + 2);

        shop.passDay(5);
        QCOMPARE(
            shop.workspace().database().value<int>("SELECT count(*) FROM index_runs WHERE entries >= ?", kOldOrders),
            0);
    }

    void aLateRecordReachesItsKey_data()
    {
        QTest::addColumn<QString>("number");
        QTest::addColumn<QString>("changes");
        QTest::addColumn<int>("hoursAfterStart");
        QTest::addColumn<Verdict>("verdict");
        QTest::newRow("a repeat") << "A1"
                                  << "fee=0.60" << 0 << Verdict::Matched;
        QTest::newRow("a correction") << "A1"
                                      << "amount=90 version=2" << 0 << Verdict::Mismatch;
        QTest::newRow("a revocation of today") << "A1"
                                               << "status=revoked" << 72 << Verdict::Mismatch;
        QTest::newRow("a key with a recent record") << "A4"
                                                    << "amount=90" << 72 << Verdict::Conflict;
        QTest::newRow("a key with a wrong year") << "FUTURE"
                                                 << "amount=90" << 9000 << Verdict::Conflict;
        QTest::newRow("another amount, dated today") << "A1"
                                                     << "amount=90" << 72 << Verdict::Conflict;
        QTest::newRow("the same, dated today") << "A1"
                                               << "" << 72 << Verdict::Matched;
    }

    void aLateRecordReachesItsKey()
    {
        QFETCH(const QString, number);
        QFETCH(const QString, changes);
        QFETCH(const int, hoursAfterStart);
        QFETCH(const Verdict, verdict);
        OldShop shop;
        const std::int64_t repeats = shop.summary().counts.duplicates;
        shop.settle(theirs("payment_no=" + number + ' ' + changes, kStart + hoursAfterStart * 1h));
        QCOMPARE(shop.verdictOf(number.toStdString()), verdict);
        QCOMPARE(shop.faults(), QStringList());
        const std::optional<CaseRow> own =
            shop.workspace().cases().findDifference({"wechat", number.toStdString(), {}});
        QVERIFY(!own || (own->state == CaseState::Open ? own->verdict == verdict : settles(verdict)));

        if (shop.summary().counts.duplicates > repeats)
            return;
        // A key that has gained a record stays whole once it has left memory, whatever the next one's time.
        shop.close();
        shop.settle(ours("status=pending payment_no=" + number, shop.now()));
        QCOMPARE(shop.verdictOf(number.toStdString()), verdict);
        QCOMPARE(shop.faults(), QStringList());
    }

    void anOldPaymentThatComesAgainAsUnpaidIsStillShownAsPaid()
    {
        OldShop shop;
        shop.settle(ours("payment_no=A1 status=pending", shop.now()));
        QCOMPARE(shop.verdictOf("A1"), Verdict::Matched);
    }

    void aCorrectionThatClosesAnOldPaymentIsADifference()
    {
        OldShop shop;
        shop.settle(ours("payment_no=V1 status=closed version=2", shop.now()));
        QCOMPARE(shop.caseOf("V1").verdict, Verdict::Mismatch);
        QCOMPARE(shop.faults(), QStringList());
    }

    void aRepeatThatComesWhileItsKeyIsSplitIsCounted()
    {
        OldShop shop;
        const std::int64_t repeats = shop.summary().counts.duplicates;
        shop.arrive(ours("payment_no=A1", shop.now()));
        shop.arrive(theirs("payment_no=A1 fee=0.60"));
        QCOMPARE(shop.summary().counts.duplicates, repeats + 1);
        QCOMPARE(shop.faults(), QStringList());
    }

    void aKeyThatCannotBeJoinedHoldsNothingElseUp()
    {
        OldShop shop;
        shop.closeAll();
        QVERIFY(QFile::rename(shop.filePath("0.zip"), shop.filePath("away.zip")));
        shop.settle(theirs("payment_no=A1 amount=90", shop.now()));
        QCOMPARE(shop.workspace().amending().heldBecause(), "");
        Archiving::relocate(shop.workspace(), kDay, shop.filePath("away.zip"), shop.act());
        shop.step(1s);
        QCOMPARE(shop.caseOf("A1").verdict, Verdict::Conflict);
        QCOMPARE(shop.faults(), QStringList());
    }

    void aRefundIsCheckedAgainstItsOldPaymentAndRefunds()
    {
        OldShop shop;
        shop.arrive(both("payment_no=A3 refund_no=R2 amount=50", shop.now()));
        QCOMPARE(shop.caseOf("A3", CaseKind::OverRefunded).atRisk.toString(), "10.00");
    }

    void aPairWithANewTimeIsReunitedWhenItsOwnIndexGoes()
    {
        OldShop shop;
        shop.writeTheirs(both("payment_no=A1", shop.now()));
        shop.passDay(8 * kOldOrders);
        QVERIFY(!shop.faults().isEmpty());
        shop.passDay(5);
        shop.passDay(5);
        QCOMPARE_GE(shop.workspace().retirements().all().size(), 2U);
        QCOMPARE(shop.faults(), QStringList());
    }

    void anOldFileIsWithdrawn()
    {
        OldShop shop;
        shop.workspace().write([&] { reopenDay(shop.workspace(), {"wechat", kDay}, "why", shop.act()); });
        WithdrawalDesk(shop.workspace()).request({WithdrawalKind::File, 1}, "why", shop.act());
        shop.step();
        QCOMPARE(shop.summary().withdrawn, kOldOrders + 2);
        QCOMPARE(shop.verdictOf("A1"), Verdict::Matched);
        QCOMPARE(shop.faults(), QStringList());
    }

    void withoutTheFileOnlyOldRecordsWait()
    {
        OldShop shop;
        shop.closeAll();
        QVERIFY(QFile::rename(shop.indexFile(), shop.filePath("away")));
        shop.arrive(both("payment_no=NEW", shop.now()) + theirs("payment_no=A1 amount=90"));
        QCOMPARE(shop.verdictOf("NEW"), Verdict::Matched);
        QCOMPARE(findById(shop.workspace(), "NEW").keys.size(), 1U);
        QCOMPARE(shop.workspace().quarantine().forPayment("A1").at(0).rejection.flaw, Flaw::ArchiveAway);
        QVERIFY(attempt([&] { return findById(shop.workspace(), "A2"); }).error().text.contains("2.zip.index"));

        overwrite(shop.indexFile(), "something else");
        QVERIFY(shop.faults().join(' ').contains("2.zip.index, which cannot be read"));

        QVERIFY(QFile::remove(shop.indexFile()) && QFile::rename(shop.filePath("away"), shop.indexFile()));
        QuarantineDesk(shop.workspace()).retry({}, {}, shop.act());
        shop.step(1s);
        QCOMPARE(shop.verdictOf("A1"), Verdict::Conflict);
        QCOMPARE(shop.faults(), QStringList());
    }

    void theFileMovesWithItsArchive()
    {
        OldShop shop;
        const auto relocate = [&shop] {
            return attempt([&] {
                Archiving::relocate(shop.workspace(), kDay + std::chrono::days(2), shop.filePath("moved.zip"),
                                    shop.act());
            });
        };
        QVERIFY(QFile::rename(shop.filePath("2.zip"), shop.filePath("moved.zip")));
        QVERIFY(relocate().error().text.contains("2.zip.index goes with this archive"));
        QVERIFY(QFile::rename(shop.indexFile(), shop.filePath("moved.zip.index")));
        QVERIFY(relocate());
        QCOMPARE(shop.faults(), QStringList());
    }

    void aRestoreReadsNoArchivedDay()
    {
        OldShop shop;
        shop.arrive(both("payment_no=NEW", shop.now()));
        for (const char *name : {"1.zip", "2.zip", "2.zip.index"})
            QVERIFY(QFile::remove(shop.filePath(name)));
        const auto restore = [&shop](const QString &name) {
            Backup::make(shop.workspace(), shop.filePath(name + ".backup"), shop.act());
            return attempt(
                [&] { return Backup::restore(shop.filePath(name + ".backup"), shop.filePath(name), shop.act()); });
        };
        const Verification check = valueOrThrow(restore("first"));
        QCOMPARE(check.archivedDays, 3);
        QCOMPARE_GE(check.keys, 1);

        shop.workspace().database().run("UPDATE totals SET payments = 7 WHERE day = '2026-11-14'");
        QVERIFY(restore("second").error().text.contains("does not verify"));
    }
};

QTEST_MAIN(TestRetirement)
#include "tst_retirement.moc"
