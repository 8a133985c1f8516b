#include "tests/fuzz/parsers.h"

#include <QObject>
#include <QRandomGenerator>
#include <QTest>

using namespace fenhao::test;

class TestParsers : public QObject
{
    Q_OBJECT

private slots:
    /// Or the fuzzer would start from nothing.
    void takesItsSeeds()
    {
        for (const auto &[name, parser] : parsers()) {
            for (const std::string &seed : parser.seeds)
                QVERIFY2(parser.parse(seed), name.c_str());
        }
    }

    void survivesItsSeedsDamaged()
    {
        for (const auto &[name, parser] : parsers()) {
            QRandomGenerator random(1);
            const auto below = [&random](std::size_t end) { return static_cast<std::size_t>(random.generate() % end); };
            for (int round = 0; round < 200; ++round) {
                std::string bytes = parser.seeds[below(parser.seeds.size())];
                const std::string piece = bytes.substr(below(bytes.size()), below(8));
                const std::size_t at = below(bytes.size());
                bytes.replace(at, below(8), piece);
                QVERIFY_THROWS_NO_EXCEPTION(parser.parse(bytes));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestParsers)
#include "tst_parsers.moc"
