#include "core/api/facets/records.h"
#include "core/api/facets/reports.h"
#include "core/api/facets/status.h"
#include "core/api/values/status.h"
#include "core/demo/shop.h"
#include "core/demo/shopdemo.h"
#include "core/host/localworkbench.h"
#include "tests/support/lines.h"

#include <QTest>

using namespace fenhao;
using namespace std::chrono_literals;
using test::kStart;

class TestDemo : public QObject
{
    Q_OBJECT

private slots:
    void everyPageHasSomethingAndRechecksAreReal()
    {
        ShopDemo demo;
        LocalWorkbench workbench(valueOrThrow(demo.start().result()));
        const auto status = [&workbench] { return valueOrThrow(workbench.ask(call::GetStatus{}).result()); };
        const WorkspaceStatus first = status();
        QVERIFY(first.summary.stages[Stage::Waiting] > 0 && first.summary.stages[Stage::Rechecking] > 0);
        QVERIFY(first.openCases() > 0 && first.summary.counts.quarantined > 0 && first.summary.counts.duplicates > 0);
        QVERIFY(valueOrThrow(workbench.ask(call::GetTrends{{}, 15min}).result()).points.front().records > 0);

        workbench.ask(call::Run{RunUntil::Stopped});
        const Key key =
            valueOrThrow(
                workbench.ask(call::ListKeys{{.stages = {Stage::Suspected}, .verdicts = {Verdict::Mismatch}}}).result())
                .rows.at(0)
                .key;
        const auto rechecks = [&] { return valueOrThrow(workbench.ask(call::GetDossier{key}).result()).rechecks; };
        const std::size_t asked = rechecks().size();
        QVERIFY(workbench.ask(call::RecheckNow{key}).result());
        QTRY_COMPARE_WITH_TIMEOUT(rechecks().size(), asked + 2, 60'000);
        QCOMPARE(rechecks().back().answer, Answer::Found);

        demo.setFault(DemoFault::ShardWithoutFee, true);
        const auto lackingFee = [&] {
            const auto newest =
                valueOrThrow(workbench.ask(call::ListQuarantine{{}, {.sort = {SortKey::Time, true}}}).result())
                    .rows.at(0);
            return newest.rejection.flaw == Flaw::MissingRequired;
        };
        QTRY_VERIFY_WITH_TIMEOUT(lackingFee(), 60'000);
        demo.setFault(DemoFault::Burst, true);
        QTRY_VERIFY_WITH_TIMEOUT(status().spilledThrough > first.summary.counts.records, 120'000);
        workbench.ask(call::Stop{}).result();
        QCOMPARE(valueOrThrow(workbench.ask(call::Verify{}).result()).faults, QStringList());
    }

    void theLateChannelIsTenMinutesLate()
    {
        Shop shop(kStart, 1);
        shop.setFault(DemoFault::LateChannel, true, kStart);
        for (Instant now = kStart; now < kStart + 10min; now += 30s)
            QVERIFY(!shop.advance(now).contains("alipay"));
        QVERIFY(shop.advance(kStart + 11min).at("alipay").find("T14:00:0") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(TestDemo)
#include "tst_demo.moc"
