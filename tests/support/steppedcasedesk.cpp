#include "tests/support/steppedcasedesk.h"

#include <random>

namespace fenhao::test {

using namespace std::chrono_literals;

SteppedCaseDesk::SteppedCaseDesk()
    : SteppedWorkspace(R"({"ttl_s": 60, "recheck": {"delays_s": [1]}})")
{}

void SteppedCaseDesk::settle(std::string_view lines)
{
    writeTheirs(lines);
    trade(4min);
}

void SteppedCaseDesk::arrive(std::string_view lines)
{
    writeTheirs(lines);
    step(1s);
}

CaseRow SteppedCaseDesk::caseOf(const std::string &paymentNo, CaseKind kind)
{
    return workspace().cases().find({"wechat", paymentNo, {}}, {kind}).value();
}

std::vector<CaseStamp> SteppedCaseDesk::stamps(const std::vector<std::string> &paymentNumbers)
{
    CaseSelection selection;
    for (const std::string &number : paymentNumbers)
        selection.add(caseOf(number));
    return selection.cases;
}

QString SteppedCaseDesk::lastCause(const CaseRow &row)
{
    return workspace().audit().about(auditSubject("case", row.id)).back().text("cause");
}

QString SteppedCaseDesk::decide(const std::function<void(DecisionDesk &)> &decision)
{
    DecisionDesk desk(workspace());
    const Result<void> result = attempt([&] { workspace().write([&] { decision(desk); }); });
    return result ? QString() : result.error().text;
}

QString SteppedCaseDesk::resolve(const Resolution &resolution, const QString &actor)
{
    return decide([&](DecisionDesk &desk) { desk.resolve(resolution, act(actor)); });
}

void SteppedCaseDesk::configure(const std::function<void(Config &)> &change, std::optional<Day> firstDay)
{
    Config config = workspace().configs().latest();
    change(config);
    workspace().write([&] { workspace().configs().add(config, act(), firstDay); });
    step();
}

std::string troubledHour()
{
    std::mt19937 random(7);
    std::string lines;
    for (int i = 0; i < 1200; ++i) {
        const Instant time = kStart - 1h + i * 3s;
        const Minor fen = 5000 + random() % 50'000;
        const auto event = [&](const char *name, Minor amount, Minor rate) {
            return QStringLiteral("payment_no=%1%2 amount=%3 fee=%4")
                .arg(name, QString::number(i), toQString(formatDecimal(amount, 2)),
                     toQString(formatDecimal((fen * rate + 5000) / 10'000, 2)));
        };
        if (i == 120 || i == 450)
            lines += theirs(event("LOSS", fen, 55), time);
        else if (i == 130)
            lines += ours(event("LOSS", fen, 55), time) + theirs(event("LOSS", fen, 110), time);
        else if (i == 805)
            lines += ours(event("LOSS", fen, 55), time) + theirs(event("LOSS", fen * 10, 55), time);
        else if (i == 10 || i == 380 || i == 1100)
            lines += ours(event("LOSS", fen, 55), time);
        else if (i >= 100 && i < 160)
            lines += ours(event("RATE", fen, 55), time) + theirs(event("RATE", fen, 60), time);
        else if (i >= 400 && i < 500)
            lines += ours(event("GAP", fen, 55), time);
        else if (i >= 800 && i < 900 && i % 10 == 0)
            lines += ours(event("HUNDRED", fen, 55), time) + theirs(event("HUNDRED", fen * 100, 55), time);
        else
            lines += both(event("OK", fen, 55), time);
    }
    return lines;
}

} // namespace fenhao::test
