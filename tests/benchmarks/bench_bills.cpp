#include "core/api/facets/days.h"
#include "core/api/facets/imports.h"
#include "core/closing/filecomparison.h"
#include "core/host/localworkbench.h"
#include "tests/support/bills.h"

#include <QTemporaryDir>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

constexpr std::int64_t kOrders = 1'000'000;

} // namespace

class BenchBills : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        constexpr int kShards = 10;
        std::string books;
        for (int shard = 0; shard < kShards; ++shard) {
            std::vector<BillRow> rows;
            for (std::int64_t order = shard; order < kOrders; order += kShards)
                rows.push_back({"P" + std::to_string(order * 2'654'435'761 % 1'000'000'007),
                                kStart - 14h + Duration(24h) * order / kOrders, 1000 + order % 50'000});
            const std::string table = businessExport(rows);
            books += table.substr(shard == 0 ? 0 : table.find('\n') + 1);
            m_files.push_back({m_folder.filePath(QString::number(shard))});
            overwrite(m_files.back().file.path(), wechatBill(rows));
        }
        m_files.push_back({m_folder.filePath("books"), {Side::Business, "wechat"}});
        overwrite(m_files.back().file.path(), books);
        QVERIFY(LocalWorkspaces().create(m_folder.filePath("day.fenhao"), {}).result());
    }

    void compareFiles()
    {
        FileComparison::Request request{"wechat", {}, {}};
        for (const ImportRequest &file : m_files)
            request.files.emplace_back(file.file.path(), file.options);
        QBENCHMARK_ONCE
        {
            QCOMPARE(FileComparison::run(request, {}).books.tallies.begin()->second.keys, kOrders);
        }
    }

    void import()
    {
        QBENCHMARK_ONCE
        {
            QVERIFY(LocalWorkbench(m_folder.filePath("day.fenhao")).ask(call::ImportFiles{m_files}).result());
        }
    }

    void compareDay()
    {
        const DayKey day{"wechat", Day(std::chrono::year(2026) / 11 / 11)};
        QBENCHMARK_ONCE
        {
            QCOMPARE(valueOrThrow(LocalWorkbench(m_folder.filePath("day.fenhao")).ask(call::CompareDay{day}).result())
                         .figures.verdicts[Verdict::Matched],
                     kOrders);
        }
    }

private:
    QTemporaryDir m_folder;
    std::vector<ImportRequest> m_files;
};

QTEST_GUILESS_MAIN(BenchBills)
#include "bench_bills.moc"
