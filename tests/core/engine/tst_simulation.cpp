#include "core/cases/decisiondesk.h"
#include "core/imports/withdrawaldesk.h"
#include "tests/support/faultydisk.h"
#include "tests/support/naivecheck.h"
#include "tests/support/steppedworkspace.h"

#include <QTest>

#include <random>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// What happened over all seeds, to show that the trouble was really met.
using Seen = std::map<std::string, int>;

/// One seed's shop, channel, people, clock and disk around the real engine. Throws Failure at the first wrong figure.
class Simulation
{
public:
    Simulation(std::uint64_t seed, Seen &seen)
        : m_random(seed)
        , m_seen(seen)
        , m_bench(SteppedWorkspace::withSources(R"(, "delays_s": [30, 60])"), pick<std::size_t>({1, 3, 1000}))
    {
        m_bench.answer = [this](const Question &question) { return answer(question); };
        Config config = m_bench.workspace().configs().latest();
        config.poolListedKeys = pick<std::int64_t>({0, 2, 1000});
        config.channels["alipay"] = config.channels["wechat"];
        m_bench.workspace().write([&] { m_bench.workspace().configs().add(config, m_bench.act()); });
        for (int order = 0; order < kOrders; ++order)
            plan(order);
    }

    void run()
    {
        for (int step = 0; step < kSteps; ++step) {
            deliver(step);
            makeTrouble();
            live(pick<Duration>({1s, 45s, 2min, 2min, 2min, 12min}));
        }
        m_calm = true;
        m_outageEnds = {};
        deliver(std::numeric_limits<int>::max());
        for (int hour = 0; hour < 5; ++hour)
            live(hour == 0 ? 48h : 1h);
        checkTheEnd();
    }

private:
    static constexpr int kOrders = 24;
    static constexpr int kSteps = 24;

    bool oneIn(std::uint64_t times) { return m_random() % times == 0; }
    template <typename T>
    T pick(const std::vector<T> &choices)
    {
        return choices[m_random() % choices.size()];
    }
    static Side sideOf(const naive::Record &record) { return fromName<Side>(record.at("side")).value(); }
    static void require(bool holds, const QString &what)
    {
        if (!holds)
            throw Failure(what);
    }

    naive::Record twisted(naive::Record record)
    {
        const auto [field, value] = pick<std::pair<std::string, std::string>>({{"amount", "10001"},
                                                                               {"fee", "61"},
                                                                               {"fee", "75"},
                                                                               {"status", "pending"},
                                                                               {"status", "closed"},
                                                                               {"status", "revoked"},
                                                                               {"version", "2"},
                                                                               {"channel_txn_id", "again"},
                                                                               {"currency", "USD"},
                                                                               {"time", "3628800"},
                                                                               {"part", "a"},
                                                                               {"part", "b"},
                                                                               {"order_no", "other"},
                                                                               {"refund_no", "R"}});
        record[field] = value;
        return record;
    }

    void plan(int order)
    {
        const std::string number = std::to_string(order);
        naive::Record record{{"channel", oneIn(4) ? "alipay" : "wechat"},
                             {"payment_no", 'P' + number},
                             {"status", "success"},
                             {"time", std::to_string(order * 120)},
                             {"amount", "10000"},
                             {"currency", "CNY"},
                             {"fee", "60"},
                             {"channel_txn_id", 'T' + number},
                             {"order_no", 'O' + std::to_string(oneIn(10) ? 0 : order)}};
        for (const Side side : allOf<Side>()) {
            record["side"] = nameOf(side);
            for (int events = pick<int>({0, 1, 1, 1, 1, 1, 2, 3}); events > 0; --events) {
                naive::Record event = oneIn(4) ? twisted(record) : record;
                if (oneIn(12))
                    event = twisted(event);
                m_planned.push_back(event);
                for (int copies = pick<int>({1, 1, 1, 2}); copies > 0; --copies)
                    m_inFlight.emplace(order + pick<int>({0, 0, 0, 1, 4, 15, 100}), event);
            }
        }
    }

    void send(const naive::Record &record)
    {
        appendTo(m_bench.feedPath(sideOf(record)), lineOf(record));
        m_known.push_back(record);
        ++m_lines;
    }

    void deliver(int step)
    {
        if (!m_calm && oneIn(12))
            m_outageEnds[pick<Side>({Side::Business, Side::Channel})] = step + 8;
        for (auto next = m_inFlight.begin(); next != m_inFlight.end() && next->first <= step;) {
            const bool held = step < m_outageEnds[sideOf(next->second)];
            if (!held)
                send(next->second);
            next = held ? std::next(next) : m_inFlight.erase(next);
        }
        if (oneIn(10)) {
            m_bench.writeTheirs("{\"side\": \"chan\n");
            ++m_lines;
            ++m_garbage;
        }
    }

    /// A source knows what its feed has yet to bring.
    Reply answer(const Question &question)
    {
        if (!m_calm && oneIn(4)) {
            ++m_seen["unknown answers"];
            return {.answer = Answer::Unknown, .detail = "HTTP 503"};
        }
        for (const auto &[due, record] : m_inFlight) {
            const Key key{record.at("channel"), record.at("payment_no"),
                          record.contains("refund_no") ? record.at("refund_no") : ""};
            if (key == question.key && sideOf(record) == question.side) {
                ++m_seen["found answers"];
                m_found.push_back(record);
                return {.answer = Answer::Found, .body = lineOf(record)};
            }
        }
        return {.answer = Answer::Absent};
    }

    void makeTrouble()
    {
        using enum FaultyDisk::Fault;
        if (oneIn(8))
            m_bench.close();
        if (oneIn(12))
            m_jump = pick<Duration>({-2h, -30s, 3h});
        if (oneIn(8))
            m_disk.strikeAfter(static_cast<std::int64_t>(m_random() % 120),
                               pick<FaultyDisk::Fault>({Error, Full, PowerCut}));
    }

    void decide()
    {
        const std::vector<CaseRow> cases = m_bench.cases();
        if (cases.empty())
            return;
        const CaseRow row = pick(cases);
        const auto reason = pick<Reason>({Reason::Other, Reason::WrittenOff, Reason::OrderRepaired, Reason::Suspense});
        CaseSelection selection;
        selection.add(row);
        DecisionDesk desk(m_bench.workspace());
        // A reason that does not fit is refused, which has to leave as little behind as a failing disk.
        const Result<void> made = attempt([&] {
            m_bench.workspace().write([&] {
                if (row.state == CaseState::Resolved)
                    desk.reopen(selection.cases.front(), "on second thoughts", m_bench.act());
                else
                    desk.resolve({selection.cases, reason, "why"}, m_bench.act());
            });
        });
        if (made) {
            ++m_seen["decisions"];
            m_acknowledged = m_bench.workspace().audit().size();
        }
    }

    void importOrWithdraw()
    {
        Workspace &workspace = m_bench.workspace();
        if (const std::vector<std::int64_t> files = filesInForce(); !files.empty() && oneIn(2)) {
            WithdrawalDesk(workspace).request({WithdrawalKind::File, pick(files)}, "a mistake", m_bench.act());
            ++m_seen["withdrawals"];
        } else {
            const QString path = m_bench.filePath(QStringLiteral("file%1.jsonl").arg(m_files.size()));
            std::vector<naive::Record> &rows = m_files[path];
            for (int count = pick<int>({1, 3, 12}); count > 0; --count) {
                rows.push_back(oneIn(3) ? twisted(pick(m_planned)) : pick(m_planned));
                appendTo(path, lineOf(rows.back()));
            }
            importFiles(workspace, {{path}}, m_bench.act()); // a failing disk refuses it, and leaves nothing
        }
        m_bench.step();
    }

    /// Whether an import or a withdrawal outlived a fault is the workspace's to say. Each has to be whole, though.
    std::vector<std::int64_t> filesInForce()
    {
        std::vector<std::int64_t> ids = m_bench.workspace().imports().wholeIds();
        std::erase_if(
            ids, [this](std::int64_t id) { return m_bench.workspace().imports().read(id).withdrawal.has_value(); });
        return ids;
    }

    void live(Duration elapsed)
    {
        const Result<void> lived = attempt([&] {
            m_bench.step(elapsed + std::exchange(m_jump, {}));
            if (!m_calm && oneIn(2))
                decide();
            if (!m_calm && oneIn(4))
                importOrWithdraw();
        });
        require(lived || m_disk.hasStruck(), lived ? QString() : lived.error().text);
        if (m_disk.hasStruck())
            recover();
        m_disk.mend();
        std::ranges::move(std::exchange(m_found, {}), std::back_inserter(m_known));
        check();
    }

    void recover()
    {
        ++m_seen["disk faults"];
        m_bench.closeAll();
        m_disk.mend(m_random());
        // Nobody can know which of these answers were stored, so the feed settles it.
        for (const naive::Record &record : std::exchange(m_found, {}))
            send(record);
        m_bench.step();
    }

    void check()
    {
        Workspace &workspace = m_bench.workspace();
        std::vector<naive::Record> known = m_known;
        for (const std::int64_t id : filesInForce())
            std::ranges::copy(m_files.at(workspace.imports().read(id).path), std::back_inserter(known));
        const naive::Answer expected = naive::reconcile(known);
        const QStringList wrong = disagreements(workspace, expected);
        require(wrong.isEmpty(), wrong.join("; "));

        const RecordCounts counts = workspace.state().counts;
        const std::int64_t fed =
            workspace.feeds().read("ours").counts.records + workspace.feeds().read("theirs").counts.records;
        require(fed == m_lines, "a line was lost, or read twice");
        require(counts.records == workspace.recordLog().end(), "the journal does not have every record");
        require(counts.quarantined == m_garbage, "the quarantine is wrong");
        require(counts.records - counts.duplicates - counts.quarantined - workspace.withdrawals().recordCount() ==
                    std::ssize(known) - expected.duplicates,
                "a repeat was miscounted");
        require(workspace.audit().size() >= m_acknowledged, "a decision was lost");
    }

    void checkTheEnd()
    {
        std::map<Key, int> casesByKey;
        for (const CaseRow &row : m_bench.cases()) {
            m_seen["cases that closed themselves"] += row.state == CaseState::Cleared ? 1 : 0;
            require(row.kind != CaseKind::Difference || ++casesByKey[row.key] == 1, "a key has two cases");
        }
        for (const KeyRow &row : m_bench.workspace().keys().page({}, {.after = 10 * kOrders}).rows)
            require(settles(row.outcome.verdict) || casesByKey.contains(row.key),
                    toQString(row.key.paymentNo) + " never reached a person");
        const QStringList faults = m_bench.faults();
        require(faults.isEmpty(), faults.join("; "));
    }

    std::mt19937_64 m_random;
    Seen &m_seen;
    FaultyDisk m_disk;
    SteppedWorkspace m_bench;
    /// By the step at which each is due.
    std::multimap<int, naive::Record> m_inFlight;
    PerSide<int> m_outageEnds{};
    /// What the engine has been given, and the answers that it has yet to store.
    std::vector<naive::Record> m_known;
    std::vector<naive::Record> m_found;
    std::vector<naive::Record> m_planned;
    std::map<QString, std::vector<naive::Record>> m_files;
    std::int64_t m_lines = 0;
    std::int64_t m_garbage = 0;
    std::int64_t m_acknowledged = 0;
    Duration m_jump{};
    bool m_calm = false;
};

} // namespace

class TestSimulation : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsLostOrMisjudged()
    {
        const int first = amountFrom("FENHAO_SEED", 1);
        const int seeds = amountFrom("FENHAO_SEEDS", qEnvironmentVariableIsSet("FENHAO_SEED") ? 1 : 40);
        Seen seen;
        for (int seed = first; seed < first + seeds; ++seed) {
            const Result<void> run = attempt([&] { Simulation(static_cast<std::uint64_t>(seed), seen).run(); });
            if (!run)
                QFAIL(qPrintable(QStringLiteral("FENHAO_SEED=%1: %2").arg(seed).arg(run.error().text)));
        }
        for (const char *trouble : {"unknown answers", "found answers", "decisions", "withdrawals", "disk faults",
                                    "cases that closed themselves"}) {
            qInfo() << trouble << seen[trouble];
            QVERIFY2(seeds < 20 || seen[trouble] > 0, trouble);
        }
    }
};

QTEST_GUILESS_MAIN(TestSimulation)
#include "tst_simulation.moc"
