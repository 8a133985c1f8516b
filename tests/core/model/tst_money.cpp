#include "core/model/money.h"
#include "core/model/usualdecimal.h"
#include "core/wording/figures.h"

#include <QObject>
#include <QRandomGenerator>
#include <QStringList>
#include <QTest>

#include <algorithm>

using namespace fenhao;

class TestMoney : public QObject
{
    Q_OBJECT

private slots:
    void readsExactly_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("decimals");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *text, int decimals, const char *expected) {
            QTest::addRow("'%s' to %d", text, decimals) << text << decimals << expected;
        };
        row("2257.99", 2, "2257.99");
        row("0.1", 2, "0.10");
        row(".5", 2, "0.50");
        row("-0.00", 2, "0.00");
        row("+007", 3, "7.000");
        row("-0.60000", 2, "-0.60");
        row("100.00", 0, "100");
        row("1.5e2", 2, "150.00");
        row("125E-2", 2, "1.25");
        row("0e999999999999", 2, "0.00");
        row("9999999999999.9999", 4, "9999999999999.9999");
        row("10000000000000", 2, "too large");
        row("1e999999999999", 2, "too large");
        row("0.001", 2, "too precise");
        row("1.5", 0, "too precise");
        row("1e-3", 2, "too precise");
        for (const char *text : {"", "-", ".", "1,234.50", "12,5", "1 2", "1e", "NaN", "0x10", "1.2.3"})
            row(text, 2, "not a number");
    }

    void readsExactly()
    {
        QFETCH(QString, text);
        QFETCH(int, decimals);
        QFETCH(QString, expected);
        const auto units = parseDecimal(text.toStdString(), decimals);
        const QStringList errors{"not a number", "too precise", "too large"};
        QCOMPARE(units ? QString::fromStdString(formatDecimal(*units, decimals))
                       : errors[static_cast<int>(units.error())],
                 expected);
    }

    void theQuickReaderNeverDiffersFromTheFullOne()
    {
        QRandomGenerator random(1);
        int taken = 0;
        for (int trial = 0; trial < 50'000; ++trial) {
            std::string text(random.bounded(10U), ' ');
            std::ranges::generate(
                text, [&random] { return std::string_view("000000199999547..-e/:\xB0\xFF").at(random.bounded(23U)); });
            const int decimals = random.bounded(6);
            if (const std::int64_t quick = parseUsualDecimal(text, decimals); quick >= 0) {
                QVERIFY2(parseDecimal(text, decimals) == quick, text.c_str());
                ++taken;
            }
        }
        QVERIFY(taken > 5000);
    }

    void decimalsFollowTheCurrency()
    {
        QCOMPARE(Currency::fromCode("jpy").value().decimals(), 0);
        QCOMPARE(Currency::fromCode("Cny").value(), Currency());
        QCOMPARE(Currency::fromCode("KWD").value().decimals(), 3);
        for (const char *code : {"", "YUAN", "ABC", "F C", "¥"})
            QVERIFY2(!Currency::fromCode(code), code);
    }

    void sumsGoBeyondSixtyFourBits()
    {
        Amounts sums;
        for (int i = 0; i < 100'000; ++i)
            sums.add({999'999'999'999'999, {}});
        QCOMPARE(sums.begin()->toString(), "999999999999999000.00");
    }

    void showsFiguresToPeople()
    {
        QCOMPARE(Figures::signedMoney(Money{120'410, {}}), "+¥1,204.10");
        QCOMPARE(Figures::signedMoney(Money{-5, {}}), "−¥0.05");
        QCOMPARE(Figures::money({1'234'567, Currency::fromCode("JPY").value()}), "JPY\u00A01,234,567");
        QCOMPARE(Figures::share(9'999'999, 10'000'000), "99.99\u00A0%");
        QCOMPARE(Figures::share(0, 0), Figures::none());
    }
};

QTEST_GUILESS_MAIN(TestMoney)
#include "tst_money.moc"
