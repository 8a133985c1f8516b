#include "core/store/index/fusefilter.h"

#include <QObject>
#include <QTest>

#include <algorithm>
#include <random>
#include <ranges>

using namespace fenhao;

namespace {

std::vector<IndexHash> randomHashes(std::size_t count, std::uint64_t seed)
{
    std::vector<IndexHash> hashes(count);
    std::ranges::generate(hashes, [random = std::mt19937_64(seed)]() mutable { return random() & kWholeHash; });
    return hashes;
}

std::size_t passing(const FuseFilter &filter, std::span<const IndexHash> hashes)
{
    return static_cast<std::size_t>(std::ranges::count_if(hashes, [&](auto hash) { return filter.mayContain(hash); }));
}

} // namespace

class TestFuseFilter : public QObject
{
    Q_OBJECT

private slots:
    void hasEveryHashAtEverySize()
    {
        for (std::size_t count = 0; count < 100'000; count += 1 + count / 50) {
            const std::vector<IndexHash> hashes = randomHashes(count, count);
            QCOMPARE(passing(FuseFilter(hashes), hashes), count);
        }
    }

    void isSmallAndTurnsStrangersAway_data()
    {
        QTest::addColumn<std::vector<IndexHash>>("hashes");
        const auto stepping = [](int shift) {
            std::vector<IndexHash> hashes(50'000);
            std::ranges::generate(hashes, [shift, number = IndexHash{0}]() mutable { return number++ << shift; });
            return hashes;
        };
        QTest::newRow("unrelated") << randomHashes(50'000, 1);
        QTest::newRow("of one payment's refunds") << stepping(64 - kHashBits);
        QTest::newRow("alike but for the top") << stepping(48);
    }

    void isSmallAndTurnsStrangersAway()
    {
        QFETCH(std::vector<IndexHash>, hashes);
        const FuseFilter filter(hashes);
        QCOMPARE(passing(filter, hashes), hashes.size());
        QVERIFY(filter.view().size() < hashes.size() * 5 / 2);
        QVERIFY(passing(filter, randomHashes(1'000'000, 2)) < 40);
    }

    void answersFromTheStretchThatItAsksFor()
    {
        for (const std::size_t count : {1U, 40U, 3000U, 50'000U}) {
            const std::vector<IndexHash> hashes = randomHashes(count, 3);
            const FuseFilter stored(hashes);
            for (const IndexHash hash : hashes | std::views::take(100)) {
                FuseFilter filter;
                QVERIFY(filter.resize(std::ssize(stored.view())));
                const std::span<char> stretch = filter.bytesFor(hash);
                QVERIFY(stretch.size() <= 6144);
                std::copy_n(stored.view().begin() + (stretch.data() - filter.bytes().data()), stretch.size(),
                            stretch.begin());
                QVERIFY(filter.mayContain(hash));
            }
        }
    }

    /// The stored workspace in tests/fixtures has only the smallest filters.
    void storedFiltersKeepTheirLayout_data()
    {
        QTest::addColumn<int>("bytes");
        QTest::addColumn<int>("offset");
        QTest::addColumn<int>("length");
        QTest::newRow("192") << 192 << 102 << 70;
        QTest::newRow("8192") << 8192 << 992 << 450;
        QTest::newRow("61440") << 61440 << 17502 << 2658;
        QTest::newRow("122880") << 122880 << 26540 << 1320;
        QTest::newRow("163840") << 163840 << 149862 << 4500;
    }

    void storedFiltersKeepTheirLayout()
    {
        QFETCH(int, bytes);
        FuseFilter filter;
        QVERIFY(filter.resize(bytes));
        const std::span<char> stretch = filter.bytesFor(0x0123'4567'89AB'C000);
        QTEST(static_cast<int>(stretch.data() - filter.bytes().data()), "offset");
        QTEST(static_cast<int>(stretch.size()), "length");
    }

    void refusesSizesThatNoFilterHas()
    {
        for (const std::int64_t bytes : {0, 32, 65, 66, 100'000})
            QVERIFY(!FuseFilter().resize(bytes));
    }
};

QTEST_GUILESS_MAIN(TestFuseFilter)
#include "tst_fusefilter.moc"
