#include "tests/support/cli.h"

#include <QDir>
#include <QFile>
#include <QIODevice>
#include <QJsonObject>
#include <QObject>
#include <QStringList>
#include <QTest>

using namespace fenhao::test;

namespace {

QString valuesOf(const QJsonValue &object, const QString &names)
{
    QStringList values;
    for (const QString &name : names.split(' ')) {
        if (const QString value = object[name].toVariant().toString(); !value.isEmpty())
            values << value;
    }
    return values.join(' ');
}

} // namespace

/// Each folder of `fixtures/files` has files as some system writes them, and in `cmd` the command that reads them.
class TestInputs : public QObject
{
    Q_OBJECT

private slots:
    void gives_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("message");
        QStringList folders = QDir(FENHAO_FIXTURES "/files").entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        const auto add = [&folders](const char *folder, int status, const QStringList &output,
                                    const QString &message = {}) {
            folders.removeOne(folder);
            QTest::newRow(folder) << status << output.join('\n') << message;
        };
        const QString first = "P1001 success 2026-03-15T10:00:07+08:00 128.00 CNY";
        const QString both = "matched 2, ours 188.00, theirs 188.00";

        add("adyen-accounting-repeated-column", 0, {"adyen P1 success 2026-03-15T17:00:00+08:00 10.00 EUR 0.20"});
        add("adyen-refunds-share-order-ref", 0, {"matched 2, ours -25.00, theirs -25.00"});
        add("adyen-settled-reversed", 1, {"pi_1 mismatch -100.00", "matched 0, ours 100.00, theirs 0.00"});
        add("adyen-two-captures", 1, {"P1 mismatch 50.00", "matched 0, ours 50.00, theirs 100.00"});
        add("alipay-comma-in-title", 0,
            {"alipay " + first + " 0.77", "alipay P1002 success 2026-03-15T11:30:45+08:00 60.00 CNY 0.36"});
        add("alipay-header-variant", 0, {"alipay " + first + " 0.77"});
        add("canal-init", 0, {"wechat P1 success 2026-11-11T14:00:00+08:00 80.00 CNY"});
        add("date-without-time", 0, {"wechat P1001 success 2026-03-15T00:00:00+08:00 128.00 CNY"});
        add("debezium-pg-delete", 0, {"wechat P1 success 2026-11-11T14:00:00+08:00 100.00 CNY"},
            "REPLICA IDENTITY FULL");
        add("gbk-mapping-not-picked", 0, {both});
        add("html-table-named-xls", 2, {}, "save it as XLSX or CSV");
        add("id-with-invisible-space", 0, {both});
        add("json-export-over-several-lines", 2, {}, "records are read one object a line");
        add("line-item-rows", 0, {"matched 1, ours 25.00, theirs 25.00"}, "further item");
        add("maxwell-two-updates-one-second", 0, {"matched 1, ours 80.00, theirs 80.00"});
        add("mysql-zero-date", 0, {"wechat " + first, "wechat P1002 pending 2026-03-15T12:40:00+08:00 9.00 CNY"});
        add("star-status-in-json", 0, {"wechat " + first});
        add("stray-comma-empty-last-column", 0, {"wechat P1003 success 2026-03-15T12:00:00+08:00 10.00 CNY"},
            "(7 / 6)");
        add("stripe-dashboard-fee-currency", 0, {"stripe ch_1 success 2026-03-15T10:00:07+08:00 20.00 USD"});
        add("stripe-partial-capture", 1, {"P1 mismatch -40.00", "matched 0, ours 100.00, theirs 60.00"});
        add("wechat-full-width-colons", 0, {"wechat " + first + " 0.77"});
        add("wechat-portal-order-list", 2, {}, "交易账单");
        const QString shared = " ORDER0001 success 2026-11-11T14:00:00+08:00 10.00 CNY 0.06";
        add("wechat-two-submerchants", 0, {"wechat-1900000101" + shared, "wechat-1900000102" + shared});
        add("xlsx-date-and-time-columns", 0, {"wechat " + first});
        add("xlsx-error-cell-id", 1, {"matched 1, ours 128.00, theirs 128.00"}, "#N/A");
        add("xlsx-formula-noise", 0,
            {"wechat P1001 success 2026-03-15T10:00:07+08:00 8.90 CNY",
             "wechat P1002 success 2026-03-15T11:30:45+08:00 0.10 CNY",
             "wechat P1003 success 2026-03-15T11:30:45+08:00 4.90 CNY"});
        add("xlsx-id-point-zero", 0, {both});
        add("xlsx-merged-order-cells", 0, {both});
        add("xlsx-second-sheet-left-out", 2, {}, "(part2)");
        add("xlsx-without-xl-folder", 0, {"wechat " + first});
        add("zone-column-with-zone-name", 0, {"paypal T1 success 2026-03-15T18:05:56+08:00 49.00 EUR 1.50"});
        QCOMPARE(folders, QStringList());
    }

    void gives()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const QDir folder(QDir(FENHAO_FIXTURES "/files").filePath(QTest::currentDataTag()));
        QFile command(folder.filePath("cmd"));
        QVERIFY(command.open(QIODevice::ReadOnly));
        QStringList arguments = QString(command.readAll()).simplified().split(' ');
        for (QString &argument : arguments)
            argument = folder.exists(argument) ? folder.filePath(argument) : argument;
        const bool compares = arguments.constFirst() == "compare";
        if (compares)
            arguments << "--json"
                      << "--summary"
                      << "summary.json";

        const Cli::Outcome outcome = m_cli.run(arguments);
        QStringList output;
        for (const QJsonValue &line : outcome.jsonLines())
            output << valuesOf(line, compares ? "payment_no verdict delta"
                                              : "channel payment_no status time amount currency fee");
        if (QFile file(m_cli.filePath("summary.json"));
            compares && outcome.status != 2 && file.open(QIODevice::ReadOnly)) {
            const QJsonValue summary = Cli::Outcome{.out = file.readAll(), .error = {}}.json();
            output << QString("matched %1, ours %2, theirs %3")
                          .arg(summary["verdicts"]["matched"].toInt())
                          .arg(summary["totals"][0]["business_total"].toString(),
                               summary["totals"][0]["channel_total"].toString());
        }
        QVERIFY2(outcome.status == status && outcome.error.contains(message), qPrintable(outcome.error));
        QTEST(output.join('\n'), "output");
    }

private:
    Cli m_cli;
};

QTEST_GUILESS_MAIN(TestInputs)
#include "tst_inputs.moc"
