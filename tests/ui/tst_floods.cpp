#include "tests/support/bills.h"
#include "tests/support/steppedworkspace.h"
#include "tests/support/user.h"

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

/// A day on which most of the bill is missing.
class TestFloods : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_stepped.emplace("{}", 1000, 100);
        keepPreferencesIn(m_stepped->filePath("settings"));
        std::vector<BillRow> rows(10'100);
        for (int order = 0; BillRow & row : rows) {
            row = {"P" + std::to_string(order), kStart - 4h + 1s * order};
            ++order;
        }
        valueOrThrow(m_stepped->import(businessExport(rows), Side::Business));
        valueOrThrow(m_stepped->import(wechatBill({rows.front()})));
        m_stepped->close();
        m_user.emplace().open(m_stepped->path());
    }

    void cleanup() { m_user.reset(); }

    void thePendingListSaysWhatItLeavesOutAndListsItWhenAsked()
    {
        User &user = *m_user;
        user.click("pendingEntry");
        SEE(user.text("unlisted"), "More are waiting than this list shows: 6,005.");
        user.photograph("flood pending");
        user.click("listAll");
        SEE(user.text("count"), "10,099");
        QTRY_VERIFY(user.find("unlisted") == nullptr);
    }

    void aComparisonAsksBeforeItOpensAFloodOfCases()
    {
        User &user = *m_user;
        user.click("daysEntry");
        user.click("compare");
        SEE(user.text("explanation"), "Most are missing from the bill");
        user.photograph("flood comparison");
        QVERIFY(!user.text("explanation").contains("--"));
        QCOMPARE(m_stepped->summary().keys().differing, 0);
        user.click("confirm");
        SEE(user.text("message"), "is compared.");
        QCOMPARE(m_stepped->summary().keys().differing, 10'099);
    }

private:
    std::optional<SteppedWorkspace> m_stepped;
    std::optional<User> m_user;
};

QTEST_MAIN(TestFloods)
#include "tst_floods.moc"
