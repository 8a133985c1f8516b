#include "core/reports/decisionsheets.h"
#include "core/reports/exportfile.h"
#include "tests/support/readback.h"
#include "tests/support/steppedcasedesk.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// A desk with four cases, which have been written to a sheet. They are listed as A, B, C and D.
class SheetDesk : public SteppedCaseDesk
{
public:
    explicit SheetDesk(const QString &ending = "csv")
        : m_path(filePath("cases." + ending))
    {
        settle(ours("payment_no=A amount=90") + ours("payment_no=B amount=80") + theirs("payment_no=C amount=70") +
               theirs("payment_no=D amount=60"));
        ExportFile file(workspace(), m_path);
        file.commit(workspace(),
                    workspace().read([&] { return DecisionSheets::write(workspace(), {}, act(), file.writer()); }),
                    act());
    }

    /// Fills in each row's decision and note, and then lets `change` at the rows.
    void fill(const QStringList &decisions, const std::function<void(Rows &)> &change = {})
    {
        if (m_written.isEmpty())
            m_written = readCsv(m_path);
        Rows rows = m_written;
        for (qsizetype row = 0; row < decisions.size(); ++row) {
            rows[row + 1][rows[0].indexOf("Decision")] = decisions[row].section('/', 0, 0);
            rows[row + 1][rows[0].indexOf("Note")] = decisions[row].section('/', 1);
        }
        if (change)
            change(rows);
        QString text;
        for (const QStringList &row : rows)
            text += row.join(';') + '\n';
        overwrite(m_path, text.toStdString());
    }

    DecisionSheet read()
    {
        return workspace().read([&] { return DecisionSheets::read(workspace(), m_path); });
    }

    QString take()
    {
        return decide([sheet = read(), this](DecisionDesk &desk) {
            desk.resolveAsListed(sheet.decisions, "from a sheet", act("maker"));
        });
    }

private:
    QString m_path;
    Rows m_written;
};

} // namespace

class TestDecisionSheets : public QObject
{
    Q_OBJECT

private slots:
    void anUntouchedWorkbookReadsBackWithNoDecision()
    {
        const DecisionSheet sheet = SheetDesk("xlsx").read();
        QVERIFY(sheet.decisions.empty() && sheet.problems.isEmpty());
        QCOMPARE(sheet.undecided, 4);
    }

    void theRowsAreOneDecisionWithReasonsOfTheirOwn()
    {
        SheetDesk desk;
        desk.configure([](Config &config) { config.cases.approval = true; });
        desk.fill({"written_off/lost", " CLAIMED from the channel /", "", "Moved to suspense/unknown payer"});
        QVERIFY(desk.read().needsApproval);
        QCOMPARE(desk.take(), "");
        QVERIFY(desk.caseOf("A").awaitsApproval() && desk.caseOf("D").decision == 1 && !desk.caseOf("C").decision);

        QVERIFY(desk.decide([&](DecisionDesk &own) { own.approve(1, desk.act("maker")); }) != "");
        QCOMPARE(desk.decide([&](DecisionDesk &own) { own.approve(1, desk.act("checker")); }), "");
        QVERIFY(desk.caseOf("A").reason == Reason::WrittenOff && desk.caseOf("B").reason == Reason::Claimed);
        QCOMPARE(desk.caseOf("D").note, "unknown payer");
        QCOMPARE(desk.faults(), QStringList());

        QCOMPARE(desk.decide([&](DecisionDesk &own) { own.reverse(1, "wrong sheet", desk.act()); }), "");
        QCOMPARE(desk.summary().stages[Stage::Suspected], 4);
    }

    void theLimitAppliesToAllReasonsTogether()
    {
        SheetDesk desk;
        desk.configure([](Config &config) {
            config.cases.approval = true;
            config.cases.approvalAbove = Money{10'000, {}}.scaled();
        });
        desk.fill({"claimed/"});
        QVERIFY(!desk.read().needsApproval);
        desk.fill({"claimed/", "other/why"});
        QVERIFY(desk.read().needsApproval);
    }

    void aRowThatCannotBeTakenIsNamed_data()
    {
        QTest::addColumn<QString>("decision");
        QTest::addColumn<QString>("mistake");
        QTest::addColumn<QString>("problem");
        QTest::newRow("no such word") << "forget it/"
                                      << ""
                                      << "Row 2: “forget it” is not one of";
        QTest::newRow("no note") << "written off/"
                                 << ""
                                 << "needs a note";
        QTest::newRow("does not fit") << "refunded/x"
                                      << ""
                                      << "does not fit";
        QTest::newRow("one column sorted") << "claimed/"
                                           << "sort"
                                           << "There is no case";
        QTest::newRow("twice") << "claimed/"
                               << "repeat"
                               << "listed twice";
        QTest::newRow("changed since") << "claimed/"
                                       << "wait"
                                       << "Row 2: ";
    }

    void aRowThatCannotBeTakenIsNamed()
    {
        QFETCH(QString, decision);
        QFETCH(QString, mistake);
        QFETCH(QString, problem);
        SheetDesk desk;
        desk.fill({decision}, [&](Rows &rows) {
            if (mistake == "sort")
                std::swap(rows[1][0], rows[2][0]);
            if (mistake == "repeat")
                rows << QStringList(rows[1]);
        });
        if (mistake == "wait")
            desk.arrive(theirs("payment_no=A amount=50"));
        const DecisionSheet sheet = desk.read();
        QVERIFY2(sheet.decisions.empty() && sheet.problems.value(0).contains(problem),
                 qPrintable(sheet.problems.join('\n')));
    }
};

QTEST_GUILESS_MAIN(TestDecisionSheets)
#include "tst_decisionsheets.moc"
