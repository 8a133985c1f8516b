#include "core/store/records/recordblock.h"
#include "tests/support/lines.h"

#include <QObject>
#include <QTest>

#include <random>

using namespace fenhao;

namespace {

struct Kept
{
    std::string bytes;
    std::int64_t line = 0;
    bool cut = false;

    bool operator==(const Kept &) const = default;
};

RecordBlock blockOf(const std::vector<Kept> &records)
{
    BlockWriter writer;
    for (const Kept &record : records)
        writer.add({record.bytes, record.line, record.cut});
    return writer.finish({});
}

/// Empty if the block is refused.
std::vector<Kept> recordsIn(const RecordBlock &block)
{
    std::vector<Kept> records;
    if (const std::shared_ptr<const OpenBlock> opened = BlockReader().open(1, block)) {
        for (const RawRecord &record : opened->records)
            records.push_back({std::string(record.bytes), record.line, record.cut});
    }
    return records;
}

std::vector<Kept> orders(int count)
{
    std::vector<Kept> records;
    for (int i = 1; i <= count; ++i)
        records.push_back({test::ours(QStringLiteral("payment_no=P%1 amount=%2.50").arg(i * 7919).arg(i)), i});
    return records;
}

std::string drawn(std::mt19937 &random, std::size_t size, std::string_view alphabet)
{
    std::string text(size, '\0');
    for (char &c : text)
        c = alphabet.empty() ? static_cast<char>(random()) : alphabet[random() % alphabet.size()];
    return text;
}

} // namespace

class TestBlocks : public QObject
{
    Q_OBJECT

private slots:
    void likeRecordsShrinkToTheirDifferences()
    {
        const std::vector<Kept> records = orders(300);
        const RecordBlock block = blockOf(records);
        QVERIFY(DeltaBlock::recognises(block.data));
        QVERIFY(block.data.size() < 20 * records.size());
        QVERIFY(recordsIn(block) == records);
    }

    void oneOddRecordLosesNoneBeforeIt_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<bool>("cut");
        QTest::addColumn<bool>("asDeltas");
        constexpr int kLongest = DeltaWriter::kLongestRecord;
        QTest::newRow("the longest for deltas") << kLongest << false << true;
        QTest::newRow("a byte more") << kLongest + 1 << false << false;
        QTest::newRow("empty") << 0 << false << false;
        QTest::newRow("the head of an oversized one") << 100 << true << false;
    }

    void oneOddRecordLosesNoneBeforeIt()
    {
        QFETCH(int, size);
        QFETCH(bool, cut);
        QFETCH(bool, asDeltas);
        std::vector<Kept> records = orders(20);
        records[10] = {std::string(static_cast<std::size_t>(size), 'x'), 11, cut};
        const RecordBlock block = blockOf(records);
        QCOMPARE(DeltaBlock::recognises(block.data), asDeltas);
        QVERIFY(recordsIn(block) == records);
    }

    void anyRecordsComeBackAsTheyWere()
    {
        constexpr std::array<std::string_view, 6> kAlphabets{
            "0123456789", "0123456789abcdef", "-./09:;<=", "\", {}", "a,", ""};
        int asDeltas = 0;
        for (unsigned seed = 0; seed < 600; ++seed) {
            std::mt19937 random(seed);
            const auto word = [&](std::size_t most) {
                const std::string_view alphabet = kAlphabets[random() % kAlphabets.size()];
                return drawn(random, random() % most, alphabet);
            };
            std::string bytes;
            for (std::size_t words = random() % 40; words > 0; --words)
                bytes.append(word(50)).push_back(',');
            std::vector<Kept> records(1 + random() % 30);
            for (Kept &record : records) {
                record = {bytes + '.', static_cast<std::int64_t>(random() >> random() % 32)};
                for (std::size_t edits = random() % 4; edits > 0; --edits) {
                    const std::size_t at = random() % (record.bytes.size() + 1);
                    const std::size_t size = random() % 20;
                    record.bytes.replace(at, size, word(seed % 10 == 0 ? 400 : 40));
                }
            }
            const RecordBlock block = blockOf(records);
            asDeltas += DeltaBlock::recognises(block.data) ? 1 : 0;
            QVERIFY2(recordsIn(block) == records, qPrintable(QString::number(seed)));
        }
        QVERIFY2(asDeltas > 200 && asDeltas < 600, "both forms are tried");
    }

    void damageToAnyByteIsNoticed()
    {
        const RecordBlock sound = blockOf(orders(20));
        for (std::size_t at = 0; at < sound.data.size(); ++at) {
            RecordBlock changed = sound;
            changed.data[at] ^= 1;
            QVERIFY(recordsIn(changed).empty());
            changed.data = sound.data.substr(0, at);
            QVERIFY(recordsIn(changed).empty());
        }
    }
};

QTEST_GUILESS_MAIN(TestBlocks)
#include "tst_blocks.moc"
