#include "ui/lists/listview.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>
#include <QTest>
#include <QTimer>

#include <numeric>

using namespace fenhao;

namespace {

/// A list of a million even numbers, which answers a moment later as the workbench does.
class Numbers : public QObject
{
public:
    Numbers()
        : ids(1'000'000)
        , model({{"Number"}}, {},
                [this](const PageRequest &request, const ListPageReady &ready) {
                    QTimer::singleShot(0, this, [=, this] { ready(answer(request)); });
                })
        , view(&model)
    {
        std::generate(ids.begin(), ids.end(), [next = 0]() mutable { return next += 2; });
        view.resize(300, 400);
        view.show();
        model.restart();
        settle();
    }

    void settle() const { QTRY_VERIFY(!model.isLoading()); }

    void refresh()
    {
        view.refresh();
        settle();
    }

    QString top() const { return view.indexAt({5, 5}).data().toString(); }
    QString selected() const { return view.selectionModel()->selectedRows().value(0).data().toString(); }
    void clickRow(int fromTop) const
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {5, 5 + fromTop * view.rowHeight(0)});
    }

    std::vector<std::int64_t> ids;
    std::size_t rowsLoaded = 0;
    LazyListModel model;
    ListView view;

private:
    Page<ListRow> answer(const PageRequest &request)
    {
        const std::int64_t rank = request.anchor
                                      ? std::lower_bound(ids.begin(), ids.end(), request.anchor->id) - ids.begin()
                                      : request.offset;
        Page<ListRow> page{std::ssize(ids), std::max<std::int64_t>(0, rank - request.before), rank, {}, {}};
        for (std::int64_t row = page.firstRank; row < std::min(page.total, rank + request.after); ++row, ++rowsLoaded) {
            const std::int64_t id = ids[static_cast<std::size_t>(row)];
            page.cursors.push_back({id, id});
            page.rows.push_back({CaseRef{id}, {QString::number(id)}});
        }
        return page;
    }
};

} // namespace

class TestListView : public QObject
{
    Q_OBJECT

private slots:
    void loadsOnlyWhatIsLookedAt()
    {
        Numbers list;
        QCOMPARE(list.model.rowCount(), 1'000'000);
        list.view.verticalScrollBar()->setValue(500'000);
        QTRY_COMPARE(list.top(), "1000002");
        QTest::keyClick(&list.view, Qt::Key_End, Qt::ControlModifier);
        QTRY_VERIFY(list.view.chosen() == Subject(CaseRef{2'000'000}));
        QVERIFY(list.rowsLoaded < 1500);
    }

    void keepsItsPlaceAndSelectionAsRowsComeAndGo()
    {
        Numbers list;
        list.view.verticalScrollBar()->setValue(5000);
        QTRY_COMPARE(list.top(), "10002");
        list.clickRow(3);
        QCOMPARE(list.selected(), "10008");

        list.ids.erase(list.ids.begin(), list.ids.begin() + 3000);
        list.ids.insert(std::lower_bound(list.ids.begin(), list.ids.end(), 10'005), 10'005);
        list.refresh();
        QCOMPARE(list.top(), "10002");
        QCOMPARE(list.selected(), "10008");
        QCOMPARE(list.view.verticalScrollBar()->value(), 2000);
    }

    void neverSelectsAnotherRowUnlessAskedTo()
    {
        Numbers list;
        list.clickRow(2);
        std::erase(list.ids, 6);
        list.refresh();
        QCOMPARE(list.selected(), "");
        QVERIFY(list.view.chosen() == Subject(CaseRef{6}));

        list.clickRow(2);
        list.view.advanceWhenChosenLeaves();
        std::erase(list.ids, 8);
        list.refresh();
        QCOMPARE(list.selected(), "10");
    }

    void isAWellBehavedModel()
    {
        Numbers list;
        list.ids.resize(300);
        list.refresh();
        const QAbstractItemModelTester tester(&list.model, QAbstractItemModelTester::FailureReportingMode::QtTest);
        for (const std::size_t size : {200U, 0U, 5U}) {
            list.ids.resize(size);
            std::iota(list.ids.begin(), list.ids.end(), 1);
            list.refresh();
            QCOMPARE(list.model.rowCount(), static_cast<int>(size));
        }
    }
};

QTEST_MAIN(TestListView)
#include "tst_listview.moc"
