#include "core/cases/keychecks.h"
#include "core/cases/ticketdesk.h"
#include "core/closing/daycomparison.h"
#include "core/engine/filing.h"
#include "core/engine/listing.h"
#include "core/evidence/bundlereader.h"
#include "core/evidence/bundlewriter.h"
#include "core/imports/withdrawaldesk.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

using Story = std::function<void(SteppedWorkspace &)>;

constexpr int kOrders = 300;

/// One side's payments and refunds. The channel lacks every 50th, and has another amount for every 70th.
std::string linesOf(Side side)
{
    std::string lines;
    for (int order = 1; order <= kOrders; ++order) {
        if (side == Side::Channel && order % 50 == 0)
            continue;
        QString changes = QString("payment_no=P%1 amount=%2 fee=0.60")
                              .arg(order)
                              .arg(side == Side::Channel && order % 70 == 0 ? 99 : order);
        if (order % 9 == 0)
            changes += " kind=refund refund_no=R1 fee=-0.10";
        lines += line(toQString(nameOf(side)), changes, kStart - 100ms * (kOrders - order));
    }
    return lines;
}

/// Everything that a person could find out, whether or not the keys have rows.
QStringList standingOf(SteppedWorkspace &stepped)
{
    QStringList facts = stepped.faults();
    stepped.workspace().keys().forEach([&](const KeyRow &row) {
        facts << toQString(row.key.paymentNo + ' ' + row.key.refundNo + ' ' + std::string(nameOf(row.outcome.verdict)) +
                           ' ' + std::string(nameOf(row.stage)) + ' ' + row.outcome.atRisk.toString() +
                           (row.late ? " late" : ""));
    });
    for (const CaseRow &row : stepped.cases())
        facts << toQString("case " + row.key.paymentNo + ' ' + std::string(nameOf(row.kind)) + ' ' +
                           std::string(nameOf(row.state)) + ' ' + std::string(nameOf(row.verdict)));
    for (const Bridge &bridge : stepped.summary().bridges) {
        for (const Side side : allOf<Side>())
            facts << toQString("total " + bridge.money(bridge.totals[side]).toString());
    }
    facts.sort();
    return facts;
}

std::int64_t unlistedIn(SteppedWorkspace &stepped)
{
    return stepped.workspace().keys().countUnlisted({});
}

void withdrawBill(SteppedWorkspace &stepped)
{
    const std::int64_t id = valueOrThrow(stepped.import(linesOf(Side::Channel))).file.id;
    WithdrawalDesk(stepped.workspace()).request({WithdrawalKind::File, id}, "a mistake", stepped.act());
    stepped.step();
}

} // namespace

class TestFlood : public QObject
{
    Q_OBJECT

private slots:
    void unlistedKeysEndAsListedOnesDo_data()
    {
        QTest::addColumn<Story>("story");
        QTest::addColumn<bool>("endsUnlisted");
        const auto row = [](const char *name, bool endsUnlisted, const Story &story) {
            QTest::newRow(name) << story << endsUnlisted;
        };
        row("nothing more comes", true, [](SteppedWorkspace &stepped) { stepped.step(1h); });
        row("the other feed's backlog", true, [](SteppedWorkspace &stepped) {
            stepped.close();
            stepped.writeTheirs(linesOf(Side::Channel));
            stepped.step(1s);
        });
        row("the other side, an hour late", false, [](SteppedWorkspace &stepped) {
            stepped.step(1h);
            stepped.writeTheirs(linesOf(Side::Channel));
            stepped.trade(1h);
        });
        row("they become overdue", false, [](SteppedWorkspace &stepped) { stepped.trade(1h); });
        row("repeats and corrections", true, [](SteppedWorkspace &stepped) {
            stepped.writeOurs(linesOf(Side::Business) + ours("payment_no=P1 version=1") +
                              ours("payment_no=P2 status=revoked"));
            stepped.step(1s);
        });
        row("the bill is compared", false, [](SteppedWorkspace &stepped) {
            stepped.step(24h);
            valueOrThrow(stepped.import(linesOf(Side::Channel)));
            compareDay(stepped.workspace(), {"wechat", kDay}, stepped.act());
        });
        row("the bill is withdrawn", true, withdrawBill);
        row("the day's cut-off changes", true, [](SteppedWorkspace &stepped) {
            const Config config =
                stepped.configWith(R"({"time_zone": "America/Los_Angeles", "ignore_fields": ["fee"]})");
            stepped.workspace().write([&] { stepped.workspace().configs().add(config, stepped.act()); });
            stepped.step(1s);
        });
        row("a ticket follows its key", true, [](SteppedWorkspace &stepped) {
            stepped.workspace().write([&] {
                TicketDesk(stepped.workspace()).openTicket({"wechat", "P1", {}}, "Paid?", stepped.act());
            });
            valueOrThrow(stepped.import(linesOf(Side::Channel)));
        });
        row("fees drift meanwhile", true, [](SteppedWorkspace &stepped) {
            for (int order = 0; order < kOrders; ++order) {
                stepped.writeOurs(ours(QString("payment_no=F%1 fee=0.60").arg(order)));
                stepped.writeTheirs(theirs(QString("payment_no=F%1 fee=0.61").arg(order)));
            }
            stepped.step(1s);
            QCOMPARE(stepped.cases().at(0).kind, CaseKind::FeeDrift);
        });
        row("a person has them listed", false, [](SteppedWorkspace &stepped) {
            listAllKeys(stepped.workspace(), {}, stepped.now(), {});
            valueOrThrow(stepped.import(linesOf(Side::Channel)));
        });
        row("the clock is set back", false, [](SteppedWorkspace &stepped) {
            stepped.setClock(stepped.now() - 48h);
            stepped.trade(2h);
        });
    }

    void unlistedKeysEndAsListedOnesDo()
    {
        QFETCH(Story, story);
        QFETCH(bool, endsUnlisted);
        SteppedWorkspace listing;
        SteppedWorkspace flooded("{}", 10, 0);
        for (SteppedWorkspace *stepped : {&listing, &flooded}) {
            stepped->writeOurs(linesOf(Side::Business));
            stepped->step(1s);
        }
        QCOMPARE(unlistedIn(listing), 0);
        QCOMPARE(unlistedIn(flooded), kOrders);
        QCOMPARE(flooded.workspace().keys().page({.stages = {Stage::Waiting}}, {}).total, 0);
        story(listing);
        story(flooded);
        QCOMPARE(flooded.faults(), QStringList());
        QCOMPARE(standingOf(flooded), standingOf(listing));
        QCOMPARE(unlistedIn(flooded) > 0, endsUnlisted);
    }

    void theOldestAreListedUpToTheLimitAndTheRestOnceTheFloodEnds()
    {
        constexpr int kKeys = 10'000;
        SteppedWorkspace stepped("{}", 1000, 100);
        std::vector<BillRow> rows;
        rows.reserve(kKeys);
        for (int order = 0; order < kKeys; ++order)
            rows.push_back({"P" + std::to_string(order), kStart - 1s * (kKeys - order)});
        valueOrThrow(stepped.import(businessExport(rows), Side::Business));
        const Page<KeyRow> listed = stepped.workspace().keys().page({.stages = {Stage::Waiting}}, {});
        QCOMPARE(listed.rows.at(0).key.paymentNo, "P0");
        QVERIFY(listed.total >= 100 && listed.total < kKeys / 2);
        QCOMPARE(listed.total + unlistedIn(stepped), kKeys);

        rows.resize(kKeys - 3);
        valueOrThrow(stepped.import(wechatBill(rows)));
        QCOMPARE(unlistedIn(stepped), 0);
        QCOMPARE(stepped.workspace().keys().size(), 3);
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aBundleHasTheUnlistedKeysOfItsDay()
    {
        SteppedWorkspace stepped("{}", 1000, 0);
        stepped.writeOurs(linesOf(Side::Business) + ours("payment_no=EARLIER", kStart - 24h));
        stepped.step(24h);
        const Verification verified = verifyBundle(
            writeBundle(stepped.workspace(), {kDay, stepped.filePath("day.zip")}, stepped.act()).file.path);
        QCOMPARE(verified.faults, QStringList());
        QCOMPARE(verified.keys, kOrders);
    }

    void verifyNoticesALostOrAStrayBit_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::newRow("lost") << "UPDATE unlisted_keys SET bits = zeroblob(512)";
        QTest::newRow("stray")
            << "INSERT INTO unlisted_keys SELECT 7, channel, side, keys, earliest_ms, bits FROM unlisted_keys";
        QTest::newRow("cut short") << "UPDATE unlisted_keys SET bits = x'01'";
    }

    void verifyNoticesALostOrAStrayBit()
    {
        QFETCH(QString, sql);
        SteppedWorkspace stepped("{}", 1000, 0);
        stepped.writeOurs(ours());
        stepped.step();
        stepped.workspace().database().run(sql.toStdString());
        QVERIFY(!stepped.faults().isEmpty());
    }

    void aPaymentsRefundsAreCheckedTogether()
    {
        SteppedWorkspace stepped;
        std::vector<BillRow> rows{{}};
        for (int refund = 0; refund < 5000; ++refund)
            rows.push_back({"P1", kStart, 3, 0, "R" + std::to_string(refund)});
        overwrite(stepped.filePath("bill.csv"), wechatBill(rows));
        valueOrThrow(importFiles(stepped.workspace(), {{stepped.filePath("bill.csv")}}, stepped.act()).front());
        fileInbox(stepped.workspace());
        QVERIFY(stepped.workspace().checks().size() >= 5000);
        stepped.workspace().write([&] { checkSomePayments(stepped.workspace(), stepped.now()); });
        stepped.workspace().write([&] { checkSomePayments(stepped.workspace(), stepped.now()); });
        QCOMPARE(stepped.workspace().checks().size(), 0);
        QCOMPARE(stepped.cases().at(0).atRisk.toString(), "50.00");
    }
};

QTEST_MAIN(TestFlood)
#include "tst_flood.moc"
