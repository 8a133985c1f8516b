#include "core/api/facets/admin.h"
#include "core/base/platform/process.h"
#include "core/host/localworkbench.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"
#include "tests/support/proofreader.h"
#include "tests/support/user.h"
#include "ui/widgets/place.h"
#include "ui/widgets/preferences.h"

#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// These are names in the test's data, and names and syntax that Chinese leaves as they are.
const QStringList kNotEnglish{"fenhao",
                              "excel",
                              "ours",
                              "theirs",
                              "test",
                              "maker",
                              "closer",
                              "why",
                              "oops",
                              "boss",
                              "ana",
                              "ann",
                              "kim",
                              "lee",
                              "kafka",
                              "redis",
                              "webhook",
                              "stripe",
                              "paypal",
                              "unionpay",
                              "adyen",
                              "lines",
                              "binlog",
                              "esc",
                              "english",
                              "debezium",
                              "canal",
                              "maxwell",
                              "unix",
                              "stream",
                              "slack",
                              "custom",
                              "keychain",
                              "authorization",
                              "bearer",
                              "env",
                              "plot",
                              "wechat",
                              "alipay",
                              "zip",
                              "orders_refundcol",
                              operatorName().toLower()};

/// Goes through every page and every dialog that a person's buttons lead to, and notes what is wrong with each.
class Walker
{
public:
    explicit Walker(User &user)
        : m_user(user)
    {}

    const QStringList &faults() const { return m_faults; }
    const QSet<QString> &dialogs() const { return m_dialogs; }

    void look(const QString &place)
    {
        settle();
        QWidget *top =
            QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &m_user.window();
        for (const QString &fault :
             clippedTexts(*top) + (language() == Language::Chinese ? englishTexts(*top, kNotEnglish) : QStringList())) {
            if (!m_faults.contains(place + ": " + fault))
                m_faults << place + ": " + fault;
        }
        m_user.photograph(place);
    }

    /// Looks at the page with each of its first rows chosen, and at each dialog that it then offers.
    void walkPage(const QString &page)
    {
        constexpr int kMostRows = 4;
        settle();
        auto *list = m_user.find<QTableView>("list");
        for (int row = 0; row == 0 || (list != nullptr && row < std::min(kMostRows, list->model()->rowCount()));
             ++row) {
            if (list != nullptr)
                list->selectRow(row);
            look(page);
            walkDialogs(page, *m_user.window().centralWidget());
        }
    }

    void walkDialogs(const QString &page, const QWidget &within)
    {
        std::vector<std::pair<QString, std::function<void()>>> ways;
        const auto addAction = [&ways](QAction *action) {
            if (action->isVisible() && action->isEnabled() && action->text().endsWith("…"))
                ways.emplace_back(action->text(), [own = QPointer(action)] {
                    if (own)
                        own->trigger();
                });
        };
        std::ranges::for_each(within.actions(), addAction);
        for (QPushButton *button : within.findChildren<QPushButton *>()) {
            if (!button->isVisible() || !button->isEnabled())
                continue;
            if (button->menu() != nullptr) {
                emit button->menu()->aboutToShow();
                std::ranges::for_each(button->menu()->actions(), addAction);
            } else if (button->text().endsWith("…") || button->objectName().startsWith("add")) {
                ways.emplace_back(button->text(), [own = QPointer(button)] {
                    if (own)
                        own->click();
                });
            }
        }
        for (const auto &[text, open] : ways) {
            if (m_dialogs.contains(text))
                continue;
            m_dialogs << text;
            open();
            settle();
            leaveDialogs(page + " " + text);
        }
    }

private:
    /// Waits until the window's texts have stood still for a moment.
    void settle()
    {
        QString last;
        for (int still = 0, tries = 0; still < 3 && tries < 100; ++tries) {
            QTest::qWait(25);
            QString now = m_user.list();
            for (const QLabel *label : m_user.window().findChildren<QLabel *>())
                now += label->text();
            still = std::exchange(last, now) == now ? still + 1 : 0;
        }
    }

    void leaveDialogs(const QString &place)
    {
        for (int depth = 0; depth < 3 && QApplication::activeModalWidget() != nullptr; ++depth) {
            const QPointer<QDialog> dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
            if (qobject_cast<QFileDialog *>(dialog) == nullptr)
                look(place);
            dialog->reject();
            settle();
        }
    }

    User &m_user;
    QStringList m_faults;
    QSet<QString> m_dialogs;
};

} // namespace

/// No page or dialog has text that is cut off at 1366×768, or English left in its Chinese, for any role.
class TestWalk : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        ClosedDay &day = m_day.emplace();
        keepPreferencesIn(day.filePath("settings"));
        day.configure([](Config &config) { config.cases.approval = true; });
        day.settle(ours("payment_no=A1 amount=700", day.now()) + ours("payment_no=A2 amount=500", day.now()) +
                   theirs("payment_no=A3 amount=600", day.now()));
        QCOMPARE(day.resolve(Reason::WrittenOff, {"A1"}), "");
        day.arrive(ours("payment_no=A4", day.now()));
        QVERIFY(day.import(wechatBill({{"A3", day.now() - 1h, 60'000}}), Side::Channel, "next.csv"));
        day.close();
        LocalWorkbench workbench(day.path());
        for (const auto &[name, role] : kPeople)
            valueOrThrow(workbench.ask(call::SetOperator{{name, role}, "eight letters"}).result());
    }

    void theProofreaderFindsWhatItLooksFor()
    {
        QWidget window;
        (new QPushButton("Approve this", &window))->resize(40, 24);
        window.show();
        QCOMPARE(clippedTexts(window), {"Approve this"});
        QCOMPARE(englishTexts(window, {"this"}).size(), 1);
    }

    void everyPageAndDialog_data()
    {
        QTest::addColumn<QString>("spoken");
        QTest::addColumn<QString>("person");
        for (const char *spoken : {"en", "zh_CN"}) {
            for (const auto &[name, role] : kPeople)
                QTest::addRow("%s %s", spoken, nameOf(role).data()) << spoken << name;
        }
    }

    void everyPageAndDialog()
    {
        QFETCH(QString, spoken);
        QFETCH(QString, person);
        prefer(spoken);
        User user;
        Walker walker(user);
        walker.look("start");
        user.open(m_day->path());
        user.type("operatorName", person);
        walker.look("sign-in");
        user.type("passphrase", "eight letters");
        user.click("confirm");
        QTRY_VERIFY_WITH_TIMEOUT(user.find("matchRate") != nullptr, 30'000);

        for (const Place place : allOf<Place>()) {
            const QString page = toQString(nameOf(place));
            if (place == Place::Search) {
                user.type("searchBox", "A1");
                QTest::keyClick(user.find("searchBox"), Qt::Key_Return);
            } else if (user.find(page + "Entry") != nullptr) {
                user.click(page + "Entry");
            } else {
                continue;
            }
            walker.walkPage(page);
        }
        for (QMenu *menu : user.window().findChildren<QMenu *>()) {
            if (menu->parentWidget()->inherits("QMenuBar")) {
                emit menu->aboutToShow();
                walker.walkDialogs("menu", *menu);
            }
        }
        QVERIFY2(walker.faults().isEmpty(), qPrintable('\n' + walker.faults().join('\n')));
        QVERIFY(walker.dialogs().size() >= (person == "boss" ? 20 : 5));
    }

    void theWizard_data()
    {
        QTest::addColumn<QString>("spoken");
        QTest::newRow("en") << "en";
        QTest::newRow("zh_CN") << "zh_CN";
    }

    void theWizard()
    {
        QFETCH(QString, spoken);
        const QTemporaryDir home;
        keepPreferencesIn(home.path());
        prefer(spoken);
        User user;
        Walker walker(user);
        const QString folder = FENHAO_FIXTURES "/first-day/";
        user.drop({folder + "orders_refundcol.xlsx", folder + "1900000001All2026-12-27.csv",
                   folder + "20880000000000000156_20261227.csv.zip"});
        walker.look("new workspace");
        user.click("create");
        user.click("stepBack");
        walker.look("files");
        for (const char *step : {"columns", "trial", "differences"}) {
            user.click("confirm");
            QTRY_VERIFY_WITH_TIMEOUT(user.find("confirm")->isEnabled(), 30'000);
            walker.look(step);
        }
        user.click("leave");
        for (const QString page : {"today", "overview"}) {
            user.click(page + "Entry");
            walker.look(page);
        }
        QVERIFY2(walker.faults().isEmpty(), qPrintable('\n' + walker.faults().join('\n')));
    }

private:
    /// Sets the language, with the dark theme for English and the light one for Chinese. The screenshots of one run
    /// then show every page in both themes.
    static void prefer(const QString &spoken)
    {
        preferences::setLanguage(spoken);
        preferences::setAppearance(spoken == "en" ? Appearance::Dark : Appearance::Light);
    }

    static constexpr std::array<std::pair<const char *, OperatorRole>, 5> kPeople{
        {{"boss", OperatorRole::Administrator},
         {"ana", OperatorRole::Analyst},
         {"ann", OperatorRole::Approver},
         {"kim", OperatorRole::Support},
         {"lee", OperatorRole::Auditor}}};

    std::optional<ClosedDay> m_day;
};

QTEST_MAIN(TestWalk)
#include "tst_walk.moc"
