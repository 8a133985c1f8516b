#include "core/cases/quarantinedesk.h"
#include "core/closing/days.h"
#include "core/engine/inboxreader.h"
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
        SteppedWorkspace stepped;
        const std::string bill = wechatBill({{"P1"}, {"P2"}});
        QVERIFY(!stepped.import(bill).value().repeated);
        const std::int64_t auditEntries = stepped.workspace().audit().size();
        QVERIFY(stepped.import(bill).value().repeated);
        QVERIFY(stepped.import(gzipped(bill), Side::Channel, "other.gz").value().repeated);
        QCOMPARE(stepped.summary().counts, RecordCounts({2, 0, 0}));
        QCOMPARE(stepped.workspace().audit().size(), auditEntries);
    }

    void nothingStaysOfAFileThatIsNotWholeOrIsCancelled()
    {
        SteppedWorkspace stepped;
        std::vector<BillRow> rows;
        rows.reserve(5000);
        for (int i = 0; i < 5000; ++i)
            rows.push_back({"P" + std::to_string(i)});
        const std::string bill = wechatBill(rows);
        QVERIFY(stepped.import(bill.substr(0, bill.size() - 300)).error().text.contains("cut off"));

        overwrite(stepped.filePath("whole"), bill);
        const ProgressReport cancel = [](std::int64_t done, std::int64_t total) {
            if (4 * done > 3 * total)
                throw Cancelled();
        };
        QVERIFY(!attempt([&] {
            importFiles(stepped.workspace(), {{stepped.filePath("whole")}, {stepped.filePath("whole")}}, stepped.act(),
                        cancel);
        }));
        stepped.step();
        QCOMPARE(stepped.summary().counts.records, 0);
        QCOMPARE(stepped.workspace().database().value<int>("SELECT count(*) FROM inbox"), 0);
        QVERIFY(stepped.workspace().imports().coverage().empty());
    }

    void wideRowsAreFiledInBatchesOfBoundedSize()
    {
        SteppedWorkspace stepped;
        const std::string row(std::size_t{512} * 1024, ',');
        BlockWriter writer;
        stepped.workspace().write([&] {
            for (int block = 0; block < 300; ++block) {
                writer.add({row});
                stepped.workspace().inbox().put(writer.finish({}), kStart);
            }
        });
        InboxReader reader(stepped.workspace(), {}, 1, {});
        const std::size_t blocks = reader.next().chunks.size();
        QVERIFY(blocks > 0 && blocks <= 192U);
    }

    void aQuietDayIsAnEmptyBillForTheDayInItsName()
    {
        SteppedWorkspace stepped;
        QVERIFY(stepped.import(wechatBill({})).error().text.contains("say which day"));
        QCOMPARE(stepped.import(wechatBill({}), Side::Channel, "1900All2026-11-10.csv").value().file.describeCoverage(),
                 "2026-11-10 wechat channel");
        QVERIFY(!stepped.import(wechatBill({}), Side::Channel, "1900All2026-11-09.csv").value().repeated);
    }

    void rowsThatBelongToNoOrderAreKeptAndSummed()
    {
        SteppedWorkspace stepped;
        const std::int64_t id =
            stepped
                .import("created,currency,gross,reporting_category,charge_id\n2026-11-11 06:00:00,usd,5,charge,c1\n"
                        "2026-11-11 06:00:00,usd,-0.5,fee,\n2026-11-11 06:00:00,usd,-0.5,fee,\n")
                .value()
                .file.id;
        const auto [rows, amount] =
            stepped.workspace().imports().read(id).others.sums.at({"fee", *Currency::fromCode("USD")});
        QVERIFY(rows == 2 && amount == -100);
        QCOMPARE(stepped.summary().counts, RecordCounts({3, 0, 0}));
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aFolderFeedTakesABillOnceItIsComplete()
    {
        SteppedWorkspace stepped;
        FolderWatch watch(stepped.workspace(), {"bills", stepped.filePath("in"), {}, {}, {}, FeedType::Folder});
        Instant now = kStart;
        const auto look = [&] {
            for (int turn = 0; turn < 2; ++turn)
                watch.poll(now += 10s);
            stepped.step();
            return stepped.workspace().feeds().read("bills");
        };
        QCOMPARE(look().status.state, FeedState::Missing);

        QDir().mkdir(stepped.filePath("in"));
        const std::string bill = wechatBill({{"P1"}, {"P2"}});
        overwrite(stepped.filePath("in/b.csv.crdownload"), bill);
        overwrite(stepped.filePath("in/a.csv"), bill.substr(0, 700));
        QVERIFY(look().status.error.contains("a.csv: the download is cut off"));
        QCOMPARE(stepped.summary().counts.records, 0);

        appendTo(stepped.filePath("in/a.csv"), bill.substr(700));
        QCOMPARE(look().status.state, FeedState::Live);
        QCOMPARE(look().counts, RecordCounts({2, 0, 0}));
    }

    void aQuarantinedRecordIsRetriedOnceItsRuleIsMended()
    {
        SteppedWorkspace stepped(R"({"required": {"channel": ["fee"]}})");
        stepped.writeOurs(ours());
        stepped.writeTheirs(theirs() + "oops\n");
        stepped.step();
        QuarantineDesk desk(stepped.workspace());
        QCOMPARE(desk.retry({}, {}, stepped.act()).unreadable, 2);

        stepped.workspace().write([&] { stepped.workspace().configs().add(stepped.configWith("{}"), stepped.act()); });
        QCOMPARE(desk.retry({}, {}, stepped.act()).readable, 1);
        stepped.step();
        QCOMPARE(stepped.summary().verdicts[Verdict::Matched], 1);
        QCOMPARE(stepped.summary().inQuarantine, 1);

        QVERIFY(!attempt([&] { desk.dismiss({}, " ", stepped.act()); }));
        QCOMPARE(desk.dismiss({}, "a stray log line", stepped.act()).records, 1);
        QCOMPARE(stepped.summary().inQuarantine, 0);
        QCOMPARE(stepped.workspace().audit().about("quarantine").back().text("note"), "a stray log line");
        QCOMPARE(stepped.faults(), QStringList());
    }

    void aFilesRowIsRetriedWithAnotherMapping()
    {
        SteppedWorkspace stepped;
        QVERIFY(
            stepped.import(replaced(businessExport({{"P1"}, {"P2"}}), "P2,,success", "P2,,已支付"), Side::Business));
        QCOMPARE(stepped.summary().inQuarantine, 1);
        Config config = stepped.configWith("{}");
        config.mappings["mine"] = Mapping::plain();
        config.mappings["mine"].statusWords["已支付"] = Status::Success;
        stepped.workspace().write([&] { stepped.workspace().configs().add(config, stepped.act()); });
        QCOMPARE(QuarantineDesk(stepped.workspace()).retry({}, "mine", stepped.act()).readable, 1);
        stepped.step();
        QCOMPARE(stepped.summary().verdicts[Verdict::MissingChannel], 2);
        QCOMPARE(stepped.faults(), QStringList());
    }
};

QTEST_GUILESS_MAIN(TestImports)
#include "tst_imports.moc"
