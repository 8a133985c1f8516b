#include "core/store/index/hashindex.h"
#include "core/store/index/ordersweep.h"
#include "tests/support/steppedworkspace.h"

#include <QByteArray>
#include <QDateTime>
#include <QFile>
#include <QIODevice>
#include <QSysInfo>
#include <QTest>

#include <random>
#include <set>

using namespace fenhao;
using test::SteppedWorkspace;

namespace {

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString errorOf(const std::function<void()> &job)
{
    const Result<void> result = attempt(job);
    return result ? QString() : result.error().text;
}

} // namespace

class TestWorkspace : public QObject
{
    Q_OBJECT

private slots:
    void leavesOtherFilesAlone()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("notes.txt");
        const std::string notes(5000, 'x');
        test::overwrite(path, notes);
        QVERIFY(errorOf([&] { Workspace::create(path, {}, {}); }).contains("already exists"));
        QVERIFY(errorOf([&] { const Workspace opened(path); }).contains("not a Fenhao workspace"));
        QCOMPARE(contentsOf(path).toStdString(), notes);
        QVERIFY(errorOf([&] { const Workspace opened(folder.filePath("none")); }).contains("no such workspace"));
        QVERIFY(!QFile::exists(folder.filePath("none")));
    }

    void refusesANewerFormat()
    {
        SteppedWorkspace stepped;
        stepped.workspace().database().run("PRAGMA user_version = 99");
        QVERIFY(errorOf([&] { const Workspace opened(stepped.path()); }).contains("newer Fenhao"));
    }

    void oneProcessRunsIt()
    {
        SteppedWorkspace stepped;
        QVERIFY(!RunLock::holder(stepped.path()));
        stepped.step();
        QCOMPARE(RunLock::holder(stepped.path()), QCoreApplication::applicationPid());
        QVERIFY(errorOf([&] { const RunLock second(stepped.path()); }).contains("already being run"));
    }

    void aLiveLockHoldsAtAnyAge()
    {
        const SteppedWorkspace stepped;
        const RunLock lock(stepped.path());
        QFile file(stepped.path() + ".lock");
        QVERIFY(file.open(QFile::ReadOnly));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-30), QFile::FileModificationTime));
        QCOMPARE(RunLock::holder(stepped.path()), QCoreApplication::applicationPid());
        QVERIFY(errorOf([&] { const RunLock second(stepped.path()); }).contains("already being run"));
    }

    void aDeadLockDoesNotCount_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("killedWhileClearing");
        const QString alive = QString("%1\ntst_workspace\n").arg(QCoreApplication::applicationPid());
        QTest::newRow("killed before it wrote its name") << "" << false;
        QTest::newRow("and the next one while clearing that") << "" << true;
        QTest::newRow("its id is in use again") << alive + QSysInfo::machineHostName() + '\n' << false;
        QTest::newRow("the host has a new name") << alive + "old-container\n" << false;
    }

    void aDeadLockDoesNotCount()
    {
        QFETCH(QString, text);
        QFETCH(bool, killedWhileClearing);
        const SteppedWorkspace stepped;
        test::overwrite(stepped.path() + ".lock", text.toStdString());
        if (killedWhileClearing)
            test::overwrite(stepped.path() + ".lock.rmlock", "");
        QCOMPARE(errorOf([&] { const RunLock lock(stepped.path()); }), "");
    }

    void eachChangeOfConfigurationIsAudited()
    {
        SteppedWorkspace stepped;
        Workspace &workspace = stepped.workspace();
        for (int repeat = 0; repeat < 2; ++repeat)
            workspace.write([&] {
                workspace.configs().add(stepped.configWith(R"({"ttl_s": 5})"), {"li.na", stepped.now()});
            });
        QCOMPARE(workspace.audit().size(), 2);
        const AuditEntry entry = workspace.audit().about("config 2").at(0);
        QCOMPARE(entry.act.actor, "li.na");
        QCOMPARE(entry.text("changed"), "/channels/wechat/ttl_s");
    }

    void indexFindsEverythingThroughMergesAndRestarts_data()
    {
        QTest::addColumn<qint64>("filterBytes");
        QTest::addColumn<qint64>("recordsApart");
        QTest::newRow("with filters") << qint64{1'000'000} << qint64{1};
        QTest::newRow("with room for few filters") << qint64{5000} << qint64{1};
        QTest::newRow("of few of the records") << qint64{1'000'000} << qint64{300};
    }

    void indexFindsEverythingThroughMergesAndRestarts()
    {
        QFETCH(qint64, filterBytes);
        QFETCH(qint64, recordsApart);
        SteppedWorkspace stepped;
        Workspace &workspace = stepped.workspace();
        std::mt19937_64 random(7);
        std::vector<IndexEntry> all;
        std::optional<HashIndex> index;
        for (int commit = 0; commit < 150; ++commit) {
            std::vector<IndexEntry> entries(600 + random() % 1200);
            for (IndexEntry &entry : entries)
                all.push_back(entry = {random() & kWholeHash, (RecordNo{1} << 33) + std::ssize(all) * recordsApart});
            // It is begun on one side of a commit, with any merge that this ends, and finished on the other.
            std::vector<IndexEntry> asked{entries.front()};
            for (int probe = 0; probe < (commit % 2 == 0 ? 2 : 100); ++probe)
                asked.push_back(all[random() % all.size()]);
            const IndexHash stranger = random() & kWholeHash;
            std::vector<IndexHash> hashes{stranger};
            std::ranges::transform(asked, std::back_inserter(hashes), &IndexEntry::hash);
            BatchLookup extract(hashes);
            workspace.read([&] { extract.update(workspace.database(), IndexName::Keys); });
            QCOMPARE(extract.count(entries.front().hash), 0U);

            workspace.write([&] {
                if (commit % 13 == 0)
                    index.emplace(workspace.database(), IndexName::Keys, IndexPlan{.filterBytesInMemory = filterBytes});
                index->add(entries);
            });
            workspace.read([&] { index->update(extract); });
            QCOMPARE(extract.count(stranger), 0U);
            for (const IndexEntry &entry : asked) {
                QCOMPARE(extract.count(entry.hash), 1U);
                QCOMPARE(extract.recordsOf(entry.hash), std::vector{entry.record});
                QCOMPARE(findInIndex(workspace.database(), IndexName::Keys, entry.hash), std::vector{entry.record});
            }
        }
        QVERIFY(IndexRun::all(workspace.database(), IndexName::Keys).size() < 30);

        std::uint64_t digest = 0;
        for (const IndexEntry &entry : all)
            digest += digestOf(entry);
        forEachInIndex(workspace.database(), IndexName::Keys,
                       [&digest](const IndexEntry &entry) { digest -= digestOf(entry); });
        QCOMPARE(digest, 0U);
    }

    void anExtractThatIsStoppedIsFinishedLater()
    {
        SteppedWorkspace stepped;
        Database &database = stepped.workspace().database();
        const Transaction transaction(database, Transaction::Mode::Write);
        HashIndex index(database, IndexName::Keys);
        std::mt19937_64 random(3);
        std::vector<IndexEntry> all;
        while (all.size() < 70'000)
            all.emplace_back(random() & kWholeHash, std::ssize(all) + 1);
        BatchLookup extract(hashesOf(all));
        const auto foundOnce = [&] {
            return std::ranges::count_if(all, [&](const IndexEntry &entry) { return extract.count(entry.hash) == 1; });
        };

        index.add(std::span(all).first(35'000));
        extract.update(database, IndexName::Keys, [steps = 0]() mutable { return ++steps > 1; });
        QVERIFY(foundOnce() > 0 && foundOnce() < 35'000);
        index.add(std::span(all).subspan(35'000));
        index.update(extract);
        QCOMPARE(foundOnce(), std::ssize(all));
    }

    void aCrowdedPageHasEachHashInItsFilterOnce()
    {
        SteppedWorkspace stepped;
        Database &database = stepped.workspace().database();
        const Transaction transaction(database, Transaction::Mode::Write);
        constexpr std::int64_t kRefunds = 20'000;
        std::vector<IndexEntry> all;
        all.reserve(3 * kRefunds);
        for (std::int64_t i = 0; i < 3 * kRefunds; ++i)
            all.emplace_back(hashOfKey({"wechat", "P1", std::to_string(i % kRefunds)}), i + 1);
        HashIndex(database, IndexName::Keys).add(all);

        QVERIFY(IndexRun::all(database, IndexName::Keys).at(0).filterBytes < 3 * kRefunds);
        std::size_t passed = 0;
        forEachInIndex(database, IndexName::Keys, [&passed](const IndexEntry &) { ++passed; });
        QCOMPARE(passed, all.size());
    }

    void longMergesWaitForABacklogButNotForEver()
    {
        SteppedWorkspace stepped;
        Database &database = stepped.workspace().database();
        const Transaction transaction(database, Transaction::Mode::Write);
        HashIndex index(database, IndexName::Keys, {.longMerge = 1000, .mostRuns = 128});
        std::mt19937_64 random(5);
        std::vector<IndexEntry> all;
        const auto runsAfter = [&](int commits) {
            for (int commit = 0; commit < commits; ++commit) {
                for (int entry = 0; entry < 40; ++entry)
                    all.emplace_back(random() & kWholeHash, std::ssize(all) + 1);
                index.add(std::span(all).last(40), Pace::CatchingUp);
            }
            return IndexRun::all(database, IndexName::Keys).size();
        };
        QCOMPARE(runsAfter(8 * 24), 24U);
        do
            index.add({}, Pace::Usual);
        while (index.isMerging());
        QCOMPARE(runsAfter(0), 3U);
        QVERIFY(runsAfter(8 * 200) < 140);
        for (std::size_t i = 0; i < all.size(); i += 997)
            QCOMPARE(findInIndex(database, IndexName::Keys, all[i].hash), std::vector{all[i].record});
    }

    void sweepFindsEachSharedOrderWhileTheIndexGrows_data()
    {
        QTest::addColumn<qint64>("entriesPerStep");
        QTest::newRow("in one step") << qint64{1'000'000};
        QTest::newRow("in slices of many pages") << qint64{2000};
        QTest::newRow("in slices of part of a page") << qint64{60};
    }

    void sweepFindsEachSharedOrderWhileTheIndexGrows()
    {
        QFETCH(qint64, entriesPerStep);
        SteppedWorkspace stepped;
        Workspace &workspace = stepped.workspace();
        Database &database = workspace.database();
        std::mt19937_64 random(11);
        std::vector<IndexHash> hashes; // by record
        std::map<IndexHash, std::set<RecordNo>> records;
        std::set<RecordNo> found;
        const auto sweep = [&] {
            for (const RecordNo record : OrderSweep(database).advance(entriesPerStep))
                QVERIFY(found.insert(record).second);
        };
        workspace.write([&] {
            HashIndex index(database, IndexName::Orders);
            for (int commit = 0; commit < 70; ++commit) {
                std::vector<IndexEntry> entries(1 + random() % 400);
                for (IndexEntry &entry : entries) {
                    const bool shared = !hashes.empty() && random() % 50 == 0;
                    hashes.push_back(shared ? hashes[random() % hashes.size()] : random() & kWholeHash);
                    entry = {hashes.back(), std::ssize(hashes)};
                    records[entry.hash].insert(entry.record);
                }
                index.add(entries);
                QVERIFY(OrderSweep(database).left() > 0);
                if (commit % 20 > 9) // the others are a backlog
                    sweep();
            }
            while (OrderSweep(database).left() > 0)
                sweep();
        });

        QVERIFY(found.size() > 200);
        for (const auto &[hash, own] : records) {
            for (const RecordNo record : own) {
                if (record != *own.begin() || own.size() == 1)
                    QCOMPARE(found.contains(record), own.size() > 1);
            }
        }
    }

    void listsHaveJustTheirRowsInOrder_data()
    {
        QTest::addColumn<KeyFilter>("filter");
        QTest::addColumn<QString>("numbers");
        const auto row = [](const char *name, const KeyFilter &filter, const char *numbers) {
            QTest::newRow(name) << filter << numbers;
        };
        row("everything", {}, "late closed forgiven unpaid lateForgiven waiting");
        row("late", {.onlyLate = true}, "late lateForgiven");
        row("forgiven", {.verdicts = {Verdict::Explained}}, "forgiven lateForgiven");
        row("no money", {.verdicts = {Verdict::NoMoney}}, "closed unpaid");
        row("unconfirmed", {.stages = {Stage::Settled}, .onlyUnconfirmed = true}, "unpaid");
        row("by verdict", {.stages = {Stage::Waiting}, .verdicts = {Verdict::MissingChannel}}, "waiting");
        row("by another", {.stages = {Stage::Waiting}, .verdicts = {Verdict::Mismatch}}, "");
        row("by text", {.text = "FORGIVEN"}, "forgiven lateForgiven");
        row("of another channel", {.scope = {.channel = "alipay"}}, "");
    }

    void listsHaveJustTheirRowsInOrder()
    {
        QFETCH(KeyFilter, filter);
        QFETCH(QString, numbers);
        using namespace std::chrono_literals;
        SteppedWorkspace stepped(R"({"ttl_s": 3600})");
        stepped.step();
        auto write = [&, time = stepped.now()](const QString &ours, const QString &theirs = {}) mutable {
            stepped.writeOurs(test::ours("fee=0.60 " + ours, time += 1s));
            return test::theirs("fee=0.60 " + ours + ' ' + theirs, time);
        };
        std::string late = write("payment_no=late");
        write("payment_no=closed status=closed");
        stepped.writeTheirs(write("payment_no=forgiven", "fee=0.61") + write("payment_no=prompt"));
        write("payment_no=unpaid status=pending");
        late += write("payment_no=lateForgiven", "fee=0.61");
        write("payment_no=waiting");
        stepped.step(10s);
        stepped.writeTheirs(late);
        stepped.step(10min);

        const QStringList expected = numbers.split(' ', Qt::SkipEmptyParts);
        QCOMPARE(stepped.workspace().keys().page(filter, {}).total, expected.size());
        for (qsizetype offset = 0; offset < expected.size(); ++offset) {
            QStringList listed;
            for (const KeyRow &row : stepped.workspace().keys().page(filter, {.offset = offset, .after = 9}).rows)
                listed << toQString(row.key.paymentNo);
            QCOMPARE(listed, expected.mid(offset));
        }
    }

    void pagesStayAnchoredAsRowsComeAndGo()
    {
        SteppedWorkspace stepped;
        for (int i = 10; i < 60; ++i)
            stepped.writeOurs(test::ours(QStringLiteral("payment_no=P%1 amount=%1").arg(i)));
        stepped.step();
        PageRequest request{.sort = {SortKey::AtRisk, true}, .offset = 20, .before = 2, .after = 3};
        Page<KeyRow> page = stepped.workspace().keys().page({}, request);
        QCOMPARE(page.rows.at(2).key.paymentNo, "P39");

        stepped.writeTheirs(test::theirs("payment_no=P59 amount=59") + test::theirs("payment_no=P40 amount=40"));
        stepped.step();
        request.anchor = page.cursors.at(2);
        page = stepped.workspace().keys().page({}, request);
        QCOMPARE(page.total, 48);
        QCOMPARE(page.anchorRank, 18);
        QCOMPARE(page.firstRank, 16);
        QCOMPARE(page.rows.at(1).key.paymentNo, "P41");
        QCOMPARE(page.rows.at(2).key.paymentNo, "P39");
        QCOMPARE(stepped.workspace().keys().page({.text = "p1"}, {}).total, 10);
        QCOMPARE(stepped.workspace().keys().page({.text = "%' OR 1=1 --"}, {}).total, 0);
        QCOMPARE(stepped.workspace().keys().page({.direction = Direction::Long}, {}).total, 0);
        QCOMPARE(stepped.workspace().keys().page({.direction = Direction::Short}, {}).total, 48);
    }

    void pagesOfSeveralStagesKeepOneOrderThroughTies()
    {
        SteppedWorkspace stepped(R"({"ttl_s": 30, "recheck": {"delays_s": []}})");
        const auto write = [&stepped](int first) {
            for (int i = first; i < 60; i += 2)
                stepped.writeOurs(
                    test::ours(QStringLiteral("payment_no=P%1 amount=%2").arg(i).arg(1 + i % 3), stepped.now()));
        };
        write(0);
        stepped.trade(std::chrono::minutes(3));
        write(1);
        stepped.step();
        KeyTable keys = stepped.workspace().keys();
        const KeyFilter both{.stages = {Stage::Waiting, Stage::Suspected}};
        QCOMPARE(keys.page({.stages = {Stage::Waiting}}, {}).total, 30);

        const auto idsOf = [](const Page<KeyRow> &page) {
            std::vector<std::int64_t> ids;
            std::ranges::transform(page.rows, std::back_inserter(ids), &KeyRow::id);
            return ids;
        };
        for (const bool descending : {false, true}) {
            const Page<KeyRow> whole = keys.page(both, {.sort = {SortKey::AtRisk, descending}, .after = 100});
            const std::vector<std::int64_t> ids = idsOf(whole);
            QCOMPARE(std::set(ids.begin(), ids.end()).size(), 60U);
            QVERIFY(std::ranges::is_sorted(whole.rows, {}, [descending](const KeyRow &row) {
                return row.outcome.atRisk.scaled() * (descending ? -1 : 1);
            }));
            for (int offset = 3; offset < 56; ++offset) {
                PageRequest request{.sort = {SortKey::AtRisk, descending}, .offset = offset, .before = 3, .after = 4};
                const Page<KeyRow> page = keys.page(both, request);
                QCOMPARE(idsOf(page), std::vector(ids.begin() + offset - 3, ids.begin() + offset + 4));
                request.anchor = page.cursors.at(3);
                QCOMPARE(keys.page(both, request).anchorRank, offset);
            }
        }
    }

    void percentilesAreWithinAnEighth()
    {
        DelayHistogram histogram;
        for (int second = 1; second <= 1000; ++second)
            histogram.add(std::chrono::seconds(second));
        const DelayHistogram stored = DelayHistogram::fromText(histogram.toText());
        for (const int percent : {50, 95})
            QVERIFY(std::abs(stored.percentile(percent).value().count() - percent * 10'000L) <= percent * 10'000L / 8);
        QVERIFY(!DelayHistogram().percentile(50));
    }
};

QTEST_GUILESS_MAIN(TestWorkspace)
#include "tst_workspace.moc"
