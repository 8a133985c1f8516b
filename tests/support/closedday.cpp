#include "tests/support/closedday.h"

#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "tests/support/bills.h"

namespace fenhao::test {

using namespace std::chrono_literals;

ClosedDay::ClosedDay(int matches)
{
    const QString refund = "kind=refund payment_no=OK1 refund_no=R1 amount=30.00";
    std::string lines = both(refund) + ours("payment_no=FEE fee=0.59") + theirs("payment_no=FEE fee=0.60") +
                        theirs("payment_no=LONG amount=40.00") + ours("payment_no=SHORT amount=25.00") + "oops\n";
    std::vector<BillRow> bill{{"OK1", kStart, 3000, 18, "R1"}, {"FEE"}, {"LONG", kStart, 4000, 24}};
    for (int number = 0; number < matches; ++number) {
        const BillRow &row = bill.emplace_back(BillRow{"OK" + std::to_string(number), kStart - number * 1s});
        lines += both("fee=0.60 payment_no=" + toQString(row.paymentNo), row.time);
    }
    const Instant start = now();
    settle(lines);
    for (int number = 1; start + number * 30s <= now(); ++number)
        bill.push_back({"T" + std::to_string(number), start + number * 30s});
    resolve(Reason::WrittenOff, {"SHORT"});
    step(20h);
    valueOrThrow(import(wechatBill(bill), Side::Channel, "账单 11.csv"));
    seal = closeDay();
}

Seal ClosedDay::closeDay()
{
    const Comparison comparison = compareDay(workspace(), {"wechat", kDay}, act());
    return workspace().write(
        [&] { return fenhao::closeDay(workspace(), comparison.day, comparison.id, {}, act("closer")); });
}

} // namespace fenhao::test
