#include "core/matching/matcher.h"
#include "core/model/eventcodec.h"

#include <QObject>
#include <QTest>

#include <map>
#include <random>
#include <set>

using namespace fenhao;

namespace {

/// A matcher before a workspace that only remembers what was filed.
class Table
{
public:
    explicit Table(std::size_t memoryEntries)
        : m_matcher(
              memoryEntries,
              [this](const Arrival &arrival) {
                  const Filed &filed = m_filed[std::string(arrival.event.key.paymentNo)];

                  return Recalled{filed.packed, filed.rowId};
              },
              [this](IndexHash hash) { return m_filedHashes.contains(hash); })
    {}

    bool isRepeat(const Event &event, IndexHash hash)
    {
        std::string &packed = m_borrowed.emplace_back();
        eventcodec::appendKey(packed, event.key);
        eventcodec::appendFacts(packed, event);
        const std::size_t keySize = eventcodec::keySize(packed);
        const std::string_view bytes = packed;
        return m_matcher.admit({event, bytes.substr(0, keySize), bytes.substr(keySize), hash, ++m_records, {}, {}})
            .repeat;
    }

    /// Returns how many keys came with other earlier events, or another row, than they were last filed with.
    int commit()
    {
        int wrong = 0;
        const Matcher::File file = [&](const KeyChange &change) {
            Filed &filed = m_filed[std::string(change.after.front().key.paymentNo)];
            wrong += pack(change.before) != filed.packed || change.rowId != filed.rowId ? 1 : 0;
            m_filedHashes.insert(change.hash);
            const bool settled = change.after.size() % 2 == 0;
            filed = {pack(change.after), settled ? 0 : change.lastRecord};
            return Matcher::Filing{settled, filed.rowId};
        };
        m_matcher.settleUncommitted([&](const KeyChange &change) {
            return m_records % 2 == 0 && change.after.size() == 2 && file(change).settled;
        });
        m_matcher.drain(file);
        m_borrowed.clear();
        return wrong;
    }

    std::string filedFor(const std::string &paymentNo) { return m_filed[paymentNo].packed; }

private:
    struct Filed
    {
        std::string packed;
        std::int64_t rowId = 0;
    };

    static std::string pack(std::span<const Event> events)
    {
        std::string packed;
        for (const Event &event : events)
            eventcodec::appendFacts(packed, event);
        return packed;
    }

    Matcher m_matcher;
    std::map<std::string, Filed> m_filed;
    std::set<IndexHash> m_filedHashes;
    std::deque<std::string> m_borrowed;
    RecordNo m_records = 0;
};

} // namespace

class TestMatcher : public QObject
{
    Q_OBJECT

private slots:
    void eachEventReachesItsKeyOnce_data()
    {
        QTest::addColumn<uint>("hashes");
        QTest::addColumn<uint>("memoryEntries");
        QTest::addColumn<uint>("eventsPerCommit");
        QTest::newRow("a hash each") << 1000U << 1000U << 20U;
        QTest::newRow("keys that share hashes") << 7U << 1000U << 20U;
        QTest::newRow("one hash, and room for one key") << 1U << 1U << 20U;
        QTest::newRow("many events of a new key in one commit") << 50U << 10U << 700U;
    }

    void eachEventReachesItsKeyOnce()
    {
        QFETCH(uint, hashes);
        QFETCH(uint, memoryEntries);
        QFETCH(uint, eventsPerCommit);
        std::mt19937 random(7);
        Table table(memoryEntries);
        std::set<std::pair<std::string, std::int64_t>> seen;
        std::map<std::string, std::string> expected;
        for (int i = 0; i < 2000; ++i) {
            const std::size_t number = random() % 100;
            const std::string paymentNo = std::to_string(number);
            Event event;
            event.key = {"wechat", paymentNo, {}};
            event.amount = static_cast<std::int64_t>(random() % 12);
            const bool isNew = seen.emplace(paymentNo, event.amount).second;
            if (isNew)
                eventcodec::appendFacts(expected[paymentNo], event);
            QCOMPARE(table.isRepeat(event, IndexHash{number % hashes} << 40U), !isNew);
            if (random() % eventsPerCommit == 0)
                QCOMPARE(table.commit(), 0);
        }
        QCOMPARE(table.commit(), 0);
        for (const auto &[paymentNo, packed] : expected)
            QVERIFY2(table.filedFor(paymentNo) == packed, paymentNo.c_str());
    }

    void packingKeepsEveryNumber_data()
    {
        QTest::addColumn<qint64>("number");
        constexpr qint64 kEdge = qint64{1} << 31;
        for (const qint64 number :
             {qint64{0}, kEdge - 1, kEdge, 1 - kEdge, -kEdge, -kEdge - 1, std::numeric_limits<qint64>::max()})
            QTest::addRow("%lld", number) << number;
    }

    void packingKeepsEveryNumber()
    {
        QFETCH(qint64, number);
        Event plain;
        plain.key = {"wechat", "P1", "R1"};
        plain.orderNo = "O1";
        std::vector<Event> events{plain};
        events.front().amount = number;
        for (const auto member : {&Event::paid, &Event::discount, &Event::fee, &Event::version})
            events.emplace_back(plain).*member = number;

        std::string packed;
        for (const Event &event : events)
            eventcodec::appendFacts(packed, event);
        std::string_view rest = packed;
        for (const Event &event : events) {
            const std::size_t left = rest.size() - eventcodec::factsSize(rest);
            QVERIFY(eventcodec::takeFacts(rest, plain.key) == event);
            QCOMPARE(rest.size(), left);
        }
        QVERIFY(rest.empty());
    }
};

QTEST_GUILESS_MAIN(TestMatcher)
#include "tst_matcher.moc"
