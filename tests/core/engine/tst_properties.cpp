#include "tests/support/naivecheck.h"
#include "tests/support/steppedworkspace.h"

#include <QTest>

#include <rapidcheck.h>

using namespace fenhao;
using namespace std::chrono_literals;
using test::SteppedWorkspace;

namespace {

/// Usually the first, so that the sides often agree. Empty is absent.
std::string mostly(const std::vector<std::string> &choices)
{
    const std::size_t lot = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, 3 * choices.size()));
    return lot < choices.size() ? choices[lot] : choices.front();
}

naive::Record anyRecord()
{
    naive::Record record{{"side", *rc::gen::element<std::string>("business", "channel")},
                         {"payment_no", *rc::gen::element<std::string>("A", "B", "C", "D", "E", "F")},
                         {"channel", mostly({"wechat", "alipay"})},
                         {"refund_no", mostly({"", "R"})},
                         {"status", mostly({"success", "pending", "closed", "revoked"})},
                         {"time", mostly({"0", "900", "901", "3628800"})},
                         {"amount", mostly({"10000", "10000", "10000", "10001"})},
                         {"currency", mostly({"CNY", "CNY", "CNY", "CNY", "USD"})},
                         {"paid", mostly({"", "9500", "9400"})},
                         {"fee", *rc::gen::element<std::string>("", "", "60", "60", "61", "63")},
                         {"order_no", mostly({"", "O1", "O2"})},
                         {"channel_txn_id", mostly({"T1", "", "T2"})},
                         {"part", mostly({"", "a", "b"})},
                         {"version", mostly({"", "1", "2"})}};
    std::erase_if(record, [](const auto &field) { return field.second.empty(); });
    return record;
}

std::vector<naive::Record> anyRecords()
{
    std::vector<naive::Record> records(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(1, 40)));
    std::generate(records.begin(), records.end(), anyRecord);
    return records;
}

struct Trial
{
    bool shuffles = false;
    bool repeats = false;
    bool restarts = false;
    std::size_t poolEntries = 1000;
    std::int64_t listedKeys = Config::kUsualListedKeys;
};

std::size_t below(std::size_t limit)
{
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit));
}

void deliver(SteppedWorkspace &stepped, const std::vector<naive::Record> &records, const Trial &trial)
{
    for (const naive::Record &record : records) {
        test::appendTo(stepped.feedPath(record.at("side") == "business" ? Side::Business : Side::Channel),
                       test::lineOf(record));
        if (below(4) != 0)
            continue;
        stepped.step(below(2) == 0 ? 1s : 1200s);
        RC_ASSERT(stepped.entriesInMemory() <= trial.poolEntries);
        for (const Bridge &bridge : stepped.summary().bridges)
            RC_ASSERT(static_cast<long long>(bridge.unexplained()) == 0);
        if (trial.restarts && below(2) == 0)
            stepped.close();
    }
    stepped.step();
}

void agreesWithTheNaiveMatcher(const Trial &trial)
{
    std::vector<naive::Record> records = anyRecords();
    for (std::size_t repeats = trial.repeats ? records.size() : 0; repeats > 0; --repeats)
        records.push_back(records[below(records.size())]);
    const naive::Answer expected = naive::reconcile(records);
    for (std::size_t i = trial.shuffles ? records.size() : 0; i > 1; --i)
        std::swap(records[i - 1], records[below(i)]);

    SteppedWorkspace stepped(SteppedWorkspace::withSources(R"(, "delays_s": [1])"), trial.poolEntries,
                             trial.listedKeys);
    deliver(stepped, records, trial);

    RC_ASSERT(test::disagreements(stepped.workspace(), expected).join('\n').toStdString() == std::string());
    const Summary summary = stepped.summary();
    RC_ASSERT(summary.counts.records == std::ssize(records));
    RC_ASSERT(summary.counts.duplicates == expected.duplicates);
    RC_ASSERT(stepped.faults().join('\n').toStdString().empty());
}

} // namespace

class TestProperties : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        // Set RC_PARAMS to try other seeds, or many more.
        if (!qEnvironmentVariableIsSet("RC_PARAMS"))
            qputenv("RC_PARAMS", "seed=20261111 max_success=40 noshrink=1");
    }

    void noVerdictChanges_data()
    {
        QTest::addColumn<Trial>("trial");
        QTest::newRow("shuffled") << Trial{.shuffles = true};
        QTest::newRow("repeated") << Trial{.repeats = true};
        QTest::newRow("a pool of one entry") << Trial{.poolEntries = 1};
        QTest::newRow("restarted") << Trial{.restarts = true};
        QTest::newRow("every lone key unlisted") << Trial{.listedKeys = 0};
        QTest::newRow("all at once") << Trial{true, true, true, 1, 1};
    }

    void noVerdictChanges()
    {
        QFETCH(Trial, trial);
        QVERIFY(rc::check([&trial] { agreesWithTheNaiveMatcher(trial); }));
    }
};

QTEST_GUILESS_MAIN(TestProperties)
#include "tst_properties.moc"
