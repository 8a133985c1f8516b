#include "tests/support/liveworkspace.h"

#include "core/api/facets/admin.h"
#include "core/api/facets/records.h"
#include "core/api/facets/reports.h"
#include "core/api/facets/status.h"

#include <random>

namespace fenhao::test {

using namespace std::chrono_literals;

Lines generateDay(int orders)
{
    std::mt19937 random(7);
    std::multimap<Instant, std::string> arriving;
    for (int order = 0; order < orders; ++order) {
        const Instant time = kStart + order * 1s;
        const QString own = QString("payment_no=P%1 order_no=单%1 amount=%2.%3 ")
                                .arg(order)
                                .arg(1 + random() % 900)
                                .arg(10 + random() % 90);
        const auto add = [&](const std::string &line) {
            arriving.emplace(time + 1s * (random() % 40), line.substr(0, line.size() - 1));
        };
        const auto fate = random() % 30;
        if (fate != 0)
            add(ours(own + (fate == 1 ? "status=pending" : "fee=0.60"), time));
        if (fate != 2)
            add(theirs(own + (fate == 3 ? "amount=0.01" : "channel_txn_id=4200000000000000000000000001 fee=0.60"),
                       time));
        if (fate == 4)
            add(theirs(own + "channel_txn_id=T2", time));
        if (fate == 5)
            add(ours(own + "fee=0.60", time));
        if (fate == 6 || fate == 7)
            add(theirs(own + "refund_no=R amount=1.00", time));
        if (fate == 7)
            add(ours(own + "refund_no=R amount=1.00", time));
        if (fate == 8)
            add(ours(own + "status=sideways", time));
    }
    Lines lines;
    for (const auto &[time, line] : arriving)
        lines.push_back(line);
    return lines;
}

std::string joined(const Lines &lines)
{
    std::string text;
    for (const std::string &line : lines)
        text.append(line).append("\n");
    return text;
}

Json merged(Json settings, const Json &more)
{
    settings.update(more, true);
    return settings;
}

LiveWorkspace::LiveWorkspace(const Json &config)
    : m_workbench(std::make_unique<LocalWorkbench>(path()))
{
    valueOrThrow(LocalWorkspaces().create(path(), valueOrThrow(parseConfig(dump(config), m_folder.path()))).result());
}

QStringList LiveWorkspace::outcomeOf(const Lines &lines)
{
    LiveWorkspace live(withFeed({{"path", "day.jsonl"}}));
    overwrite(live.filePath("day.jsonl"), joined(lines));
    live.runUntilIdle();
    return live.outcome();
}

void LiveWorkspace::start()
{
    m_workbench->ask(call::Run{RunUntil::Stopped});
}

void LiveWorkspace::stop()
{
    valueOrThrow(await(m_workbench->ask(call::Stop{})));
    if (const QString failure = status().failure; !failure.isEmpty())
        throw Failure(failure);
    m_workbench = std::make_unique<LocalWorkbench>(path());
}

void LiveWorkspace::runUntilIdle()
{
    valueOrThrow(await(m_workbench->ask(call::Run{RunUntil::Idle})));
}

QStringList LiveWorkspace::alerts()
{
    QStringList kinds;
    for (const Alert &alert : status().alerts) {
        if (alert.kind != AlertKind::LowDisk)
            kinds << toQString(nameOf(alert.kind));
    }
    return kinds;
}

QStringList LiveWorkspace::outcome()
{
    QStringList lines = valueOrThrow(m_workbench->ask(call::Verify{}).result()).faults;
    const auto add = [&lines](const std::vector<KeyRow> &rows) {
        for (const KeyRow &row : rows)
            lines << toQString(row.key.paymentNo + ' ' + row.key.refundNo + ' ' + row.orderNo + ' ' +
                               std::string(nameOf(row.outcome.verdict)) + ' ' +
                               row.outcome.delta().value_or(Money()).toString() + ' ' +
                               std::to_string(toMillis(row.time)));
    };
    valueOrThrow(m_workbench->stream(call::StreamResults{}, add).result());
    const Summary summary = status().summary;
    lines << toQString(dump(countsToJson(summary.verdicts)));
    for (const Bridge &bridge : summary.bridges) {
        for (const Minor total : bridge.totals.values)
            lines << toQString(bridge.money(total).toString());
    }
    return lines;
}

Result<void> replaceConfig(Workbench &workbench, const Config &config, std::optional<Day> firstDay)
{
    const std::int64_t version = valueOrThrow(workbench.ask(call::GetStatus{}).result()).configVersion;
    return workbench.ask(call::SetConfig{config, version, firstDay}).result();
}

} // namespace fenhao::test
