#include "core/evidence/archiving.h"
#include "core/queries/verification.h"
#include "tests/support/closedday.h"

#include <QFile>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr Day kNextDay = kDay + std::chrono::days(1);

} // namespace

/// The 11th is closed, and the 12th has a match, a difference and a refund of the 11th's payment.
class TestVerifiedPart : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_day.emplace();
        m_day->arrive(both("payment_no=NEXT", m_day->now()) + ours("payment_no=LONE", m_day->now()) +
                      both("kind=refund payment_no=OK2 refund_no=R2 amount=1", m_day->now()));
    }

    void theDaysAddUpToTheWhole()
    {
        const Verification whole = verifyWorkspace(m_day->workspace());
        const Verification first = verified({kDay, kDay});
        const Verification rest = verified({.since = m_day->seal});
        QCOMPARE(first.faults + rest.faults, QStringList());
        QCOMPARE(rest.firstDay, kNextDay);
        QCOMPARE(rest.keys, 3);
        QCOMPARE(first.keys + rest.keys, whole.keys);
    }

    void aFaultShowsInItsOwnPartOnly_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<bool>("isSinceTheSeal");
        QTest::newRow("an earlier total") << "UPDATE totals SET fees = '9.00' WHERE day = '2026-11-11'" << false;
        QTest::newRow("an earlier entry") << "UPDATE audit SET actor = 'x' WHERE id = 2" << false;
        QTest::newRow("an earlier block") << "UPDATE journal SET received_ms = 1 WHERE first_record = 1" << false;
        QTest::newRow("a later total") << "UPDATE totals SET fees = '9.00' WHERE day = '2026-11-12'" << true;
        QTest::newRow("a later key") << "DELETE FROM keys WHERE payment_no = 'LONE'" << true;
        QTest::newRow("the last entry") << "UPDATE audit SET actor = 'x' WHERE id = (SELECT max(id) FROM audit)"
                                        << true;
        QTest::newRow("the last block")
            << "UPDATE journal SET received_ms = 1 WHERE first_record = (SELECT max(first_record) FROM journal)"
            << true;
    }

    void aFaultShowsInItsOwnPartOnly()
    {
        QFETCH(QString, sql);
        QFETCH(bool, isSinceTheSeal);
        m_day->workspace().database().run(sql.toStdString());
        QVERIFY(verified({kDay}).faultCount > 0);
        QCOMPARE(verified({.since = m_day->seal}).faultCount > 0, isSinceTheSeal);
    }

    void anotherDaysArchiveIsNotNeeded()
    {
        const QString archive = m_day->filePath("day.zip");
        Archiving::archive(m_day->workspace(), {kDay, archive}, m_day->act(), {});
        QVERIFY(QFile::remove(archive));
        QVERIFY(verified({kDay}).faultCount > 0);
        QCOMPARE(verified({kNextDay}).faults, QStringList());
    }

    void aWrongSealIsNotTrusted()
    {
        QVERIFY(verified({.since = Seal{m_day->seal.entry, std::string(64, '0')}}).faults.at(0).contains("seal"));
        QVERIFY(!attempt([this] { return verified({kNextDay, kDay}); }));
        QVERIFY(!attempt([this] { return verified({.lastDay = kDay}); }));
    }

private:
    Verification verified(const VerifiedPart &part) const
    {
        Workspace fresh(m_day->path());
        return fresh.read([&] { return verifyPart(fresh, part, {}, m_day->now()); });
    }

    std::optional<ClosedDay> m_day;
};

QTEST_MAIN(TestVerifiedPart)
#include "tst_verifiedpart.moc"
