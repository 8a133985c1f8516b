#include "core/sorting/keysorter.h"

#include <QObject>
#include <QRandomGenerator>
#include <QTest>

#include <set>

using namespace fenhao;

class TestKeySorter : public QObject
{
    Q_OBJECT

private slots:
    void keysComeTogetherWhenTheyDoNotFitInMemory()
    {
        constexpr std::int64_t kKeys = 20'000;
        KeySorter sorter(2 * kKeys, 0);
        KeySorter::Writer writer(sorter);
        for (int i = 0; i < 2 * kKeys; ++i) {
            const std::string number = std::to_string(i % kKeys);
            Event event;
            event.key = {"wechat", number, {}};
            writer.add(event, {.record = i});
        }
        writer.finish();
        int pairs = 0;
        for (std::size_t partition = 0; partition < sorter.partitions(); ++partition)
            sorter.visit(partition, [&pairs](auto, auto tags) {
                pairs += tags.size() == 2 && tags[1].repeat && tags[1].record == tags[0].record + kKeys ? 1 : 0;
            });
        QCOMPARE(pairs, kKeys);
    }

    void sortedEventsKeepEveryIdAndNumber()
    {
        // Ids end in digits of every length, behind starts that are nearly digits.
        std::vector<std::string> ids{"", "订单", std::string(kMaxIdBytes, 'f'), std::string(kMaxIdBytes, 'x')};
        const std::string digits = "0123456789abcdeffedcba98765432100f1e2d3c4b";
        for (const std::string start : {"", "/", ":", "`", "g", "A", "F", "单", "SO-2026-"}) {
            for (std::size_t size = 1; size <= digits.size(); ++size) {
                ids.push_back(start + digits.substr(0, size));
                ids.push_back(digits.substr(0, size) + start + digits.substr(0, 17));
            }
        }
        // These are the extremes that a record can have as its version.
        std::vector<std::optional<std::int64_t>> numbers{std::nullopt, -std::numeric_limits<std::int64_t>::max(),
                                                         std::numeric_limits<std::int64_t>::max()};
        for (unsigned bit = 0; bit < 63; ++bit)
            numbers.insert(numbers.end(), {1LL << bit, (1LL << bit) - 1, -(1LL << bit), -(1LL << bit) - 1});

        QRandomGenerator random(1);
        const auto anyOf = [&random](const auto &all) -> auto &
        {
            return all[random.generate() % all.size()];
        };
        std::vector<Event> added(20'000);
        KeySorter sorter(std::ssize(added));
        KeySorter::Writer writer(sorter);
        std::set<KeyView> keys;
        for (RecordNo record = 0; Event & event : added) {
            event = {.key = {ids[random.bounded(3U)], anyOf(ids), ids[random.bounded(40U)]},
                     .side = anyOf(allOf<Side>()),
                     .status = anyOf(allOf<Status>()),
                     .time = Instant(Duration(anyOf(numbers).value_or(0))),
                     .currency = Currency::fromCode(record % 2 == 0 ? "JPY" : "KWD").value(),
                     .amount = anyOf(numbers).value_or(0),
                     .paid = anyOf(numbers),
                     .discount = anyOf(numbers),
                     .fee = anyOf(numbers),
                     .version = anyOf(numbers),
                     .orderNo = anyOf(ids),
                     .channelTxnId = anyOf(ids),
                     .part = anyOf(ids)};
            keys.insert(event.key);
            writer.add(event, {.record = record++});
        }
        writer.finish();

        std::size_t visits = 0;
        std::size_t whole = 0;
        for (std::size_t partition = 0; partition < sorter.partitions(); ++partition) {
            sorter.visit(partition, [&](auto events, auto tags) {
                ++visits;
                for (std::size_t i = 0; i < events.size(); ++i)
                    whole += events[i] == added[static_cast<std::size_t>(tags[i].record)] ? 1U : 0U;
            });
        }
        QCOMPARE(whole, added.size());
        QCOMPARE(visits, keys.size());
    }
};

QTEST_GUILESS_MAIN(TestKeySorter)
#include "tst_keysorter.moc"
