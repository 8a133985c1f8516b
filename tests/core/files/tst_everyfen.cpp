#include "core/base/timetext.h"
#include "core/files/inputfile.h"
#include "tests/support/bills.h"

#include <QObject>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace fenhao;
using namespace fenhao::test;

namespace {

constexpr unsigned kSeeds = 25;

/// Writes random rows in one of the formats, spelled in its usual ways, and harms some so that they must not count.
class Author
{
public:
    explicit Author(unsigned seed)
        : m_random(seed)
    {
        // The first row is always sound, as a file with no such row is refused.
        for (std::size_t i = 0, count = 2 + below(30); i < count; ++i) {
            const std::string number = std::to_string(i);
            const bool refund = below(4) == 0;
            m_rows.push_back({.paymentNo = "P" + number,
                              .time = kStart + std::chrono::seconds(below(30'000)),
                              .amount = static_cast<std::int64_t>(100 + below(below(2) == 0 ? 10'000 : 90'000'000)),
                              .fee = refund ? -1 : 1,
                              .refundNo = refund ? "R" + number : ""});
            m_harmed.push_back(i > 0 && below(5) == 0);
        }
    }

    const std::vector<BillRow> &rows() const { return m_rows; }
    bool isHarmed(std::size_t row) const { return m_harmed.at(row); }

    std::string write(const QString &format)
    {
        if (format == "wechat" || format == "alipay" || format == "unionpay")
            return bill(format);
        std::vector<std::string> lines;
        lines.reserve(m_rows.size());
        for (std::size_t i = 0; i < m_rows.size(); ++i)
            lines.push_back(line(format, m_rows[i], m_harmed[i]));
        if (format == "workbook") {
            const auto middle = lines.begin() + static_cast<std::ptrdiff_t>(below(lines.size()));
            std::vector<std::vector<std::string>> sheets{{lines.begin(), middle}, {middle, lines.end()}};
            for (std::vector<std::string> &sheet : sheets)
                sheet.insert(sheet.begin(), "kind|payment_no|refund_no|status|time|amount|note");
            return workbookOf({sheetRows(sheets[0]), anyOf({"", "<!--hidden-->"}) + sheetRows(sheets[1])});
        }
        static const std::map<QString, std::string> headers{
            {"table", "kind,payment_no,refund_no,status,time,amount,note\n"},
            {"stripe", "reporting_category,payment_intent_id,source_id,created,currency,gross,description\n"},
            {"adyen", "Type,Merchant Reference,Modification Reference,Creation Date,Gross Currency,Gross Debit "
                      "(GC),Gross Credit (GC),Reserved4\n"}};
        std::string file = headers.contains(format) ? headers.at(format) : "";
        for (const std::string &own : lines)
            file += own + anyOf({"\n", "\r\n", "\n\n"});
        return file;
    }

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    std::string anyOf(const std::vector<std::string> &choices) { return choices[below(choices.size())]; }

    static std::string kindOf(const BillRow &row) { return row.refundNo.empty() ? "payment" : "refund"; }
    static std::string timeOf(const BillRow &row) { return formatTime(row.time, Zone("Asia/Shanghai")); }
    std::string idOf(const BillRow &row)
    {
        return anyOf({"", "", "\u200B"}) + row.paymentNo + anyOf({"", "", "\u00A0"});
    }

    std::string line(const QString &format, const BillRow &row, bool harmed)
    {
        if (format == "json" || format == "binlog")
            return replaced(format == "json" ? object(row, harmed) : message(object(row, harmed)), "'", "\"");
        return format == "workbook" ? sheetRow(row, harmed) : tableRow(format, row, harmed);
    }

    std::string object(const BillRow &row, bool harmed)
    {
        const std::string plain = formatDecimal(row.amount, 2);
        const std::string amount =
            harmed ? anyOf({plain + '1', "null", "'#N/A'", "-1"}) : anyOf({plain, '\'' + plain + "0'"});
        return "{'kind': '" + kindOf(row) + "', 'payment_no': '" + idOf(row) + "', 'refund_no': '" + row.refundNo +
               "', 'status': 'success', 'time': '" + timeOf(row) + "', 'amount': " + amount + '}';
    }

    std::string message(const std::string &row)
    {
        return anyOf({"{'isDdl': false, 'type': '" + anyOf({"INSERT", "INIT"}) + "', 'data': [" + row + "]}",
                      "{'database': 'd', 'type': 'update', 'ts': 1, 'data': " + row + '}',
                      "{'op': 'r', 'source': {}, 'after': " + row + '}'});
    }

    std::string sheetRow(const BillRow &row, bool harmed)
    {
        const std::string plain = formatDecimal(row.amount, 2);
        const std::string amount =
            harmed ? anyOf({"<c t='e'><v>#N/A</v></c>", "<c><v>" + plain + "5</v></c>", "<c><f>A1</f></c>"})
                   : anyOf({plain, "<c><v>" + plain + "</v></c>", "<c><v>" + plain + "00000000031</v></c>"});
        return kindOf(row) + '|' + idOf(row) + '|' + row.refundNo + "|success|" + timeOf(row) + '|' + amount +
               anyOf({"", "|tea, \"green\""});
    }

    std::string tableRow(const QString &format, const BillRow &row, bool harmed)
    {
        const bool refund = !row.refundNo.empty();
        const std::string plain = formatDecimal(row.amount, 2);
        std::string grouped = plain;
        if (plain.size() > 6)
            grouped.insert(plain.size() - 6, ",");
        const std::string amount =
            harmed ? anyOf({"1," + plain, replaced(plain, ".", ","), "7,12," + plain, "#VALUE!", plain + "7"})
                   : anyOf({plain, '"' + grouped + '"', "CNY " + plain, "¥" + plain});
        const std::string note = anyOf({",", ",", ",tea", ",\"tea,\ncups\""});
        const std::string ids = idOf(row) + ',' + (refund ? row.refundNo : anyOf({"", "-", "NULL"})) + ',';
        if (format == "stripe")
            return (refund ? "refund," : "charge,") + ids + timeOf(row) + ",cny," + amount + note;
        if (format == "adyen")
            return (refund ? "Refunded," : "Settled,") + ids + timeOf(row) + ",CNY," +
                   (refund ? amount + ',' : ',' + amount) + note;
        return kindOf(row) + ',' + ids + "success," + timeOf(row) + ',' + amount + note;
    }

    std::string bill(const QString &format)
    {
        std::string file = format == "wechat"   ? wechatBill(m_rows)
                           : format == "alipay" ? alipayBill(m_rows)
                                                : unionPayFile(m_rows);
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            const std::size_t at = file.find(m_rows[i].paymentNo + (format == "wechat"   ? ","
                                                                    : format == "alipay" ? "\t"
                                                                                         : " "));
            const std::size_t start = file.rfind('\n', at) + 1;
            const std::size_t size = file.find('\n', at) - start;
            file.replace(start, size, changed(format, file.substr(start, size), m_harmed[i]));
        }
        return format == "alipay" ? inGb18030(file) : file;
    }

    std::string changed(const QString &format, const std::string &row, bool harmed)
    {
        if (format == "wechat")
            return harmed ? replaced(row, ",`CNY", anyOf({",`1,`CNY", ",`???"}))
                          : replaced(row, "茶", anyOf({"茶", "茶,1.00"}));
        if (format == "alipay")
            return harmed ? replaced(row, ",\t,", ",7,12,")
                          : replaced(row, "問診", anyOf({"問診", "CO.,LTD", "1,2,3"}));
        return harmed ? std::string(row).insert(below(60), "0") : row;
    }

    std::mt19937 m_random;
    std::vector<BillRow> m_rows;
    std::vector<bool> m_harmed;
};

} // namespace

/// For each file, the sum of its rows is what was counted plus what was quarantined, and no row counts for a wrong
/// amount.
class TestEveryFen : public QObject
{
    Q_OBJECT

private slots:
    void isAccountedFor_data()
    {
        QTest::addColumn<QString>("format");
        for (const char *format :
             {"table", "workbook", "json", "binlog", "wechat", "alipay", "unionpay", "stripe", "adyen"})
            QTest::newRow(format) << format;
    }

    void isAccountedFor()
    {
        QFETCH(QString, format);
        const QTemporaryDir folder;
        const QString path = folder.filePath("file-20261111");
        const Config config = valueOrThrow(
            parseConfig(format == "binlog" ? R"({"profiles": {"log": {"binlog": {"decimals": "text"}}}})" : "{}", {}));
        for (unsigned seed = 1; seed <= kSeeds; ++seed) {
            Author author(seed);
            overwrite(path, author.write(format));
            QStringList expected{"seed " + QString::number(seed)};
            for (std::size_t i = 0; i < author.rows().size(); ++i) {
                const BillRow &row = author.rows()[i];
                expected << (author.isHarmed(i) ? "quarantined"
                                                : entry({{}, row.paymentNo, row.refundNo}, row.amount, row.time));
            }

            QStringList read{expected.constFirst()};
            const InputFile::Visit keep = [&read](const Origin &, const RawRecord &, const auto &event) {
                if (event)
                    read << entry(event->key, event->amount, event->time);
                else
                    read << (event.error().isQuarantined() ? "quarantined" : event.error().describe());
            };
            const Result<void> whole = attempt([&] {
                InputFile file(path, {Side::Channel, "shop", format == "binlog" ? "log" : ""}, config);
                EventReader reader(config);
                for (FileRecords piece; file.readSome(reader, piece, keep);) {
                }
                file.prove();
            });
            if (!whole)
                read << whole.error().text;
            QCOMPARE(read.join(", "), expected.join(", "));
        }
    }

private:
    static QString entry(KeyView key, std::int64_t amount, Instant time)
    {
        return QString("%1/%2 %3 at %4")
            .arg(toQString(key.paymentNo), toQString(key.refundNo))
            .arg(amount)
            .arg(toMillis(time));
    }
};

QTEST_GUILESS_MAIN(TestEveryFen)
#include "tst_everyfen.moc"
