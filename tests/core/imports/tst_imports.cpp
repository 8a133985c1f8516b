#include "tst_imports.moc"
#include "core/cases/quarantinedesk.h"
#include "core/closing/days.h"
#include "core/imports/folderwatch.h"
#include "tests/support/bills.h"
#include "tests/support/steppedworkspace.h"

#include <QDir>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

class TestImports : public QObject
{
    Q_OBJECT

private slots:
    void aFileCountsOnceHoweverItIsPacked()
    {
        Bench bench;
        const std::string bill = wechatBill({{"P1"}, {"P2"}});
        QVERIFY(!bench.import(bill).value().repeated);
        const std::int64_t auditEntries = bench.workspace().audit().size();
        QVERIFY(bench.import(bill).value().repeated);
        QVERIFY(bench.import(gzipped(bill), Side::Channel, "other.gz").value().repeated);
        QCOMPARE(bench.summary().counts, RecordCounts({2, 0, 0}));
        QCOMPARE(bench.workspace().audit().size(), auditEntries);
    }

    void nothingStaysOfAFileThatIsNotWholeOrIsCancelled()
    {
        Bench bench;
        std::vector<BillRow> rows;
        rows.reserve(5000);
        for (int i = 0; i < 5000; ++i)
            rows.push_back({"P" + std::to_string(i)});
        const std::string bill = wechatBill(rows);
        QVERIFY(bench.import(bill.substr(0, bill.size() - 300)).error().contains("cut off"));

        overwrite(bench.filePath("whole"), bill);
        const ProgressReport cancel = [](std::int64_t done, std::int64_t total) {
            if (4 * done > 3 * total)
                throw Cancelled();
        };
        QVERIFY(!attempt([&] {
            importFiles(bench.workspace(), {{bench.filePath("whole")}, {bench.filePath("whole")}}, bench.act(), cancel);
        }));
        bench.step();
        QCOMPARE(bench.summary().counts.records, 0);
        QCOMPARE(bench.workspace().database().value<int>("SELECT count(*) FROM inbox"), 0);
        QVERIFY(bench.workspace().imports().coverage().empty());
    }

    void wideRowsAreFiledInBatchesOfBoundedSize()
    {
        Bench bench;
        const std::string row(std::size_t{512} * 1024, ',');
        BlockWriter writer;
        bench.workspace().write([&] {
            for (int block = 0; block < 100; ++block) {
                writer.add({row});
                bench.workspace().inbox().put(writer.finish({}), kStart);
            }
        });
        QVERIFY(bench.workspace().inbox().next(30'000).size() <= 64U);
    }

    void aQuietDayIsAnEmptyBillForTheDayInItsName()
    {
        Bench bench;
        QVERIFY(bench.import(wechatBill({})).error().contains("say which day"));
        QCOMPARE(bench.import(wechatBill({}), Side::Channel, "1900All2026-11-10.csv").value().file.describeCoverage(),
                 "2026-11-10 wechat channel");
        QVERIFY(!bench.import(wechatBill({}), Side::Channel, "1900All2026-11-09.csv").value().repeated);
    }

    void rowsThatBelongToNoOrderAreKeptAndSummed()
    {
        Bench bench;
        const std::int64_t id =
            bench
                .import("created,currency,gross,reporting_category,charge_id\n2026-11-11 06:00:00,usd,5,charge,c1\n"
                        "2026-11-11 06:00:00,usd,-0.5,fee,\n2026-11-11 06:00:00,usd,-0.5,fee,\n")
                .value()
                .file.id;
        const auto [rows, amount] =
            bench.workspace().imports().read(id).others.sums.at({"fee", *Currency::fromCode("USD")});
        QVERIFY(rows == 2 && amount == -100);
        QCOMPARE(bench.summary().counts, RecordCounts({3, 0, 0}));
        QCOMPARE(bench.faults(), QStringList());
    }

    void aFolderFeedTakesABillOnceItIsComplete()
    {
        Bench bench;
        FolderWatch watch(bench.workspace(), {"bills", bench.filePath("in"), {}, {}, {}, FeedType::Folder});
        Instant now = kStart;
        const auto look = [&] {
            for (int turn = 0; turn < 2; ++turn)
                watch.poll(now += 10s);
            bench.step();
            return bench.workspace().feeds().read("bills");
        };
        QCOMPARE(look().status.state, FeedState::Missing);

        QDir().mkdir(bench.filePath("in"));
        const std::string bill = wechatBill({{"P1"}, {"P2"}});
        overwrite(bench.filePath("in/b.csv.crdownload"), bill);
        overwrite(bench.filePath("in/a.csv"), bill.substr(0, 700));
        QVERIFY(look().status.error.contains("a.csv: the download is cut off"));
        QCOMPARE(bench.summary().counts.records, 0);

        appendTo(bench.filePath("in/a.csv"), bill.substr(700));
        QCOMPARE(look().status.state, FeedState::Live);
        QCOMPARE(look().counts, RecordCounts({2, 0, 0}));
    }

    void aQuarantinedRecordIsRetriedOnceItsRuleIsMended()
    {
        Bench bench(R"({"required": {"channel": ["fee"]}})");
        bench.writeOurs(ours());
        bench.writeTheirs(theirs() + "oops\n");
        bench.step();
        QuarantineDesk desk(bench.workspace());
        QCOMPARE(desk.retry({}, {}, bench.act()).unreadable, 2);

        bench.workspace().write([&] { bench.workspace().configs().add(bench.configWith("{}"), bench.act()); });
        QCOMPARE(desk.retry({}, {}, bench.act()).readable, 1);
        bench.step();
        QCOMPARE(bench.summary().verdicts[Verdict::Matched], 1);
        QCOMPARE(bench.summary().inQuarantine, 1);

        QVERIFY(!attempt([&] { desk.dismiss({}, " ", bench.act()); }));
        QCOMPARE(desk.dismiss({}, "a stray log line", bench.act()).records, 1);
        QCOMPARE(bench.summary().inQuarantine, 0);
        QCOMPARE(bench.workspace().audit().about("quarantine").back().text("note"), "a stray log line");
        QCOMPARE(bench.faults(), QStringList());
    }

    void aFilesRowIsRetriedWithAnotherMapping()
    {
        Bench bench;
        QVERIFY(bench.import(replaced(businessExport({{"P1"}, {"P2"}}), "P2,,success", "P2,,已支付"), Side::Business));
        QCOMPARE(bench.summary().inQuarantine, 1);
        Config config = bench.configWith("{}");
        config.profiles["mine"] = Profile::plain();
        config.profiles["mine"].statusWords["已支付"] = Status::Success;
        bench.workspace().write([&] { bench.workspace().configs().add(config, bench.act()); });
        QCOMPARE(QuarantineDesk(bench.workspace()).retry({}, "mine", bench.act()).readable, 1);
        bench.step();
        QCOMPARE(bench.summary().verdicts[Verdict::MissingChannel], 2);
        QCOMPARE(bench.faults(), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestImports)
