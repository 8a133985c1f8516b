#include "core/api/facets/status.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"
#include "tests/support/faultydisk.h"
#include "tests/support/feeders.h"

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;
using Fault = FaultyDisk::Fault;

namespace {

const DayKey kWechatDay{"wechat", kDay};

/// A day's work. Each job can be begun again after it failed.
const std::vector<std::function<void(SteppedCaseDesk &)>> kJobs{
    [](SteppedCaseDesk &desk) { desk.step(); },
    [](SteppedCaseDesk &desk) {
        valueOrThrow(desk.import(wechatBill({{"OK"}, {"LONG", kStart, 4000, 24}, {"UNSEEN"}})));
    },
    [](SteppedCaseDesk &desk) { compareDay(desk.workspace(), kWechatDay, desk.act()); },
    [](SteppedCaseDesk &desk) {
        if (desk.caseOf("SHORT").state != CaseState::Open)
            return;
        if (const QString refusal = desk.resolve(Reason::WrittenOff, {"SHORT"}); !refusal.isEmpty())
            throw Failure(refusal);
    },
    [](SteppedCaseDesk &desk) {
        Workspace &workspace = desk.workspace();
        workspace.write([&] {
            if (const DayRow day = readDay(workspace, kWechatDay, desk.now()); !day.closing)
                closeDay(workspace, kWechatDay, day.comparison()->id, {}, desk.act());
        });
    },
    [](SteppedCaseDesk &desk) { desk.closeAll(); }, // which copies the log into the file
};

QStringList stateOf(SteppedCaseDesk &desk)
{
    const Summary summary = desk.summary();
    QStringList state{QStringLiteral("%1 records, %2 repeats, %3 matched")
                          .arg(summary.counts.records)
                          .arg(summary.counts.duplicates)
                          .arg(summary.verdicts[Verdict::Matched]),
                      toQString(nameOf(readDay(desk.workspace(), kWechatDay, desk.now()).state))};
    for (const Bridge &bridge : summary.bridges)
        state << toQString(formatDecimal(bridge.totals[Side::Business], 2) + ' ' +
                           formatDecimal(bridge.totals[Side::Channel], 2));
    for (const CaseRow &row : desk.cases())
        state << toQString(row.key.paymentNo + ' ' + std::string(nameOf(row.state)));
    state.sort();
    return state + desk.faults();
}

struct Trial
{
    bool struck = false;
    QStringList messages;
    QStringList state;
};

Trial work(Fault fault, std::int64_t operations)
{
    FaultyDisk disk;
    SteppedCaseDesk desk;
    desk.writeOurs(ours("payment_no=OK") + ours("payment_no=SHORT amount=25.00") + "oops\n");
    desk.writeTheirs(theirs("payment_no=OK") + theirs("payment_no=OK") + theirs("payment_no=LONG amount=40.00"));
    desk.setClock(kStart + 20h);
    disk.strikeAfter(operations, fault);

    Trial trial;
    for (const auto &job : kJobs) {
        const Result<void> done = attempt([&] { job(desk); });
        if (!disk.hasStruck()) {
            valueOrThrow(done);
            continue;
        }
        trial.struck = true;
        if (done && fault == Fault::Full)
            continue;
        desk.closeAll();
        disk.mend(static_cast<std::uint64_t>(operations));
        // What was reported as done is not done again, so it has to have lasted.
        if (!done) {
            trial.messages << done.error().text;
            job(desk);
        }
    }
    disk.mend();
    trial.state = stateOf(desk);
    return trial;
}

} // namespace

class TestStorageFaults : public QObject
{
    Q_OBJECT

private slots:
    void aDaysWorkSurvivesAFaultAtAnyWrite_data()
    {
        QTest::addColumn<Fault>("fault");
        QTest::addColumn<QString>("message");
        QTest::newRow("an error") << Fault::Error << "the disk failed";
        QTest::newRow("a full disk") << Fault::Full << "the disk is full";
        QTest::newRow("a power cut") << Fault::PowerCut << "the disk failed";
    }

    void aDaysWorkSurvivesAFaultAtAnyWrite()
    {
        QFETCH(Fault, fault);
        QFETCH(QString, message);
        const QStringList expected{
            "125.00 240.00", "9 records, 1 repeats, 1 matched", "LONG open", "SHORT resolved", "UNSEEN open", "closed"};
        int failures = 0;
        std::int64_t operations = 0;
        for (bool struck = true; struck; operations += amountFrom("FENHAO_STRIDE", 7)) {
            const Result<Trial> trial = attempt([&] { return work(fault, operations); });
            const QString where = QStringLiteral("after %1 operations: ").arg(operations);
            QVERIFY2(trial, trial ? "" : qPrintable(where + trial.error().text));
            QVERIFY2(trial->state == expected, qPrintable(where + trial->state.join("; ")));
            QVERIFY2(trial->messages.filter(message) == trial->messages,
                     qPrintable(where + trial->messages.join("; ")));
            failures += trial->messages.isEmpty() ? 0 : 1;
            struck = trial->struck;
        }
        qInfo() << operations << "operations;" << failures << "trials failed a job";
        QVERIFY(failures > 20);
    }

    void whatAWebhookAcknowledgedLasts_data() { aDaysWorkSurvivesAFaultAtAnyWrite_data(); }

    void whatAWebhookAcknowledgedLasts()
    {
        QFETCH(Fault, fault);
        QFETCH(QString, message);
        FaultyDisk disk;
        qputenv("HOOK_TOKEN", "a-token-for-this-test");
        const QString port = QString::number(freePort());
        LiveWorkspace live(LiveWorkspace::withFeed(
            {{"type", "webhook"}, {"listen", port.toStdString()}, {"token", "env:HOOK_TOKEN"}}));
        const auto send = [&port](int number) {
            return post("http://127.0.0.1:" + port, both(QStringLiteral("payment_no=P%1").arg(number)),
                        "a-token-for-this-test")
                           .status /
                       100 ==
                   2;
        };
        live.start();
        EVENTUALLY(send(0), true);
        disk.strikeAfter(150, fault);
        int acknowledged = 1;
        while (acknowledged < 1000 && send(acknowledged))
            ++acknowledged;
        QVERIFY(disk.hasStruck());
        EVENTUALLY(live.status().failure.contains(message), true);

        valueOrThrow(await(live.workbench().ask(call::Stop{})));
        disk.mend();
        QVERIFY(live.status().summary.verdicts[Verdict::Matched] >= acknowledged);
        live.start();
        EVENTUALLY(send(acknowledged), true);
        EVENTUALLY(live.status().summary.verdicts[Verdict::Matched], acknowledged + 1);
    }
};

QTEST_GUILESS_MAIN(TestStorageFaults)
#include "tst_storagefaults.moc"
