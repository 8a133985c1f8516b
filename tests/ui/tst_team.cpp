#include "core/api/facets/admin.h"
#include "core/api/facets/cases.h"
#include "tests/support/closedday.h"
#include "tests/support/liveworkspace.h"
#include "tests/support/user.h"
#include "tests/support/wechatstandin.h"
#include "tests/support/wired.h"
#include "ui/widgets/preferences.h"
#include "ui/window/alertnotifier.h"

#include <QDir>
#include <QScrollArea>
#include <QSignalSpy>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

void signIn(User &user, const QString &name)
{
    user.type("operatorName", name);
    user.type("passphrase", "words of " + name);
    user.click("confirm");
    QTRY_VERIFY_WITH_TIMEOUT(user.find("passphrase") == nullptr, 60'000);
    SEE(user.text("operator"), name + " · ");
}

/// A server on a closed day, whose only open case is LONG.
class Team : public ClosedDay
{
public:
    Team()
    {
        closeAll();
        addTeam(path());
        m_served.emplace(path());
        LocalWorkbench(m_served->host()).ask(call::Run{});
    }

    ServedWorkspace &server() { return *m_served; }

    void openCaseAs(User &user, const QString &name)
    {
        preferences::setAcceptedFingerprint(server().address(), serversFingerprint());
        user.window().openWorkspace(server().address());
        signIn(user, name);
        user.click("casesEntry");
        SEE(user.text("detailBody"), "¥40.00");
    }

private:
    std::optional<ServedWorkspace> m_served;
};

} // namespace

class TestTeam : public QObject
{
    Q_OBJECT

private slots:
    void init() { keepPreferencesIn(m_preferences.emplace().path()); }

    void aNewcomerConnectsAndEveryPageWorks()
    {
        Team team;
        User user;
        user.photograph("start");
        user.click("connectToServer");
        user.type("serverAddress", "http://127.0.0.1");
        user.click("confirm");
        SEE(user.text("error"), "only HTTPS");
        user.type("serverAddress", QString("127.0.0.1:%1").arg(team.server().port()));
        user.click("confirm");
        SEE(user.text("fingerprint").replace('\n', ':'), serversFingerprint());
        user.photograph("certificate");
        user.click("confirm");
        signIn(user, "analyst");
        for (const auto &[page, text] : std::map<QString, QString>{{"cases", "LONG"},
                                                                   {"results", "SHORT"},
                                                                   {"days", "Closed"},
                                                                   {"audit", "Operator set"},
                                                                   {"feeds", "Live"}}) {
            user.click(page + "Entry");
            SEE(user.list(), text);
        }
        user.click("settingsEntry");
        SEE(user.text("purpose"), "Only an administrator");

        overwrite(team.filePath("bill.csv"), wechatBill({{"NEXT", kStart + 24h}}));
        user.drop({team.filePath("bill.csv")});
        user.click("confirm");
        EVENTUALLY(team.workspace().audit().count(AuditAction::FileImported), 2);
    }

    void aChangedCertificateIsNotTakenForGranted()
    {
        Team team;
        User user;
        preferences::setAcceptedFingerprint(team.server().address(), "00:11");
        user.window().openWorkspace(team.server().address());
        SEE(user.text("decisionHeading"), "has another certificate than before");
        user.press(Qt::Key_Return);
        QTRY_VERIFY(user.find("confirm") == nullptr);
        QCOMPARE(preferences::acceptedFingerprint(team.server().address()), "00:11");
    }

    void twoWindowsDecideOneCaseAndOneIsTold()
    {
        Team team;
        User first;
        team.openCaseAs(first, "analyst");
        User second;
        team.openCaseAs(second, "administrator");
        SEE(second.text("detailBody"), "Also open at this moment: analyst");
        second.photograph("also open");
        for (User *user : {&first, &second}) {
            user->click("resolve");
            user->type("note", "mine");
        }
        second.click("confirm");
        QTRY_VERIFY(second.find("confirm") == nullptr);
        first.click("confirm");
        SEE(first.text("error"), "administrator has acted on case");
        QCOMPARE(team.caseOf("LONG").resolvedBy, "administrator");
    }

    void aNoteOutlastsBeingCutOffAndSignedOut()
    {
        Team team;
        User user;
        team.openCaseAs(user, "analyst");
        user.click("resolve");
        user.type("note", "an hour's thought");
        team.server().stop();
        SEE(user.text("notice"), "Cut off from the server");
        user.window().grab().save(qEnvironmentVariable("FENHAO_SCREENSHOTS", m_preferences->path()) + "/cut off.png");
        user.click("confirm");
        SEE(user.text("error"), "cannot be reached");
        team.server().start();
        QTRY_VERIFY_WITH_TIMEOUT(!user.text("notice").contains("Cut off"), 60'000);

        answer(*team.server().signIn("administrator"), call::EndSessions{"analyst"});
        user.type("operatorName", "analyst");
        user.type("passphrase", "words of analyst");
        user.press(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(user.find("passphrase") == nullptr, 60'000);
        user.click("confirm");
        EVENTUALLY(team.caseOf("LONG").note, "an hour's thought");
    }

    void aPersonIsNotifiedOfACaseThatIsGivenToThem()
    {
        Team team;
        User user;
        team.openCaseAs(user, "analyst");
        const QSignalSpy notified(user.window().findChild<AlertNotifier *>(), &AlertNotifier::notified);
        answer(*team.server().signIn("administrator"), call::Assign{{team.stamps({"LONG"}), "analyst"}});
        const auto says = [](const QVariantList &arguments) {
            return arguments.first().toString().contains("administrator has assigned you case");
        };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(notified, says), 60'000);
    }

    void theMorningIsSetUpInSettings()
    {
        WechatStandIn wechat;
        const Json bills = wechat.billSettings();
        LiveWorkspace live(Json{{"channels", {{"wechat", Json::object()}}}});
        User user;
        user.open(live.path());
        user.click("settingsEntry");
        user.choose("channelFetchType", "WeChat Pay v3");
        user.click("channelFetchSetUp");
        for (const char *name : {"merchant_id", "serial_no", "private_key", "public_key_file", "url"})
            user.type(QString(name) + "Option", toQString(bills[name].get<std::string>()));
        user.click("test");
        SEE(user.text("outcome"), "The channel answers");
        user.photograph("fetching");
        user.click("confirm");
        QTRY_VERIFY(user.find("confirm") == nullptr);
        user.photograph("settings");

        user.click("addFeed");
        user.choose("feedType", "Webhook receiver");
        user.click("feedSetUp");
        user.type("listenOption", QString::number(freePort()));
        user.click("confirm");
        SEE(user.text("error"), "Token: it is needed");
        user.choose("callbacksType", "WeChat Pay’s callbacks");
        user.photograph("callbacks");
        user.click("callbacksSetUp");
        user.type("public_key_fileOption", toQString(bills["public_key_file"].get<std::string>()));
        user.type("api_v3_keyOption", "env:FENHAO_TEST_V3_KEY");
        user.press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(user.find("api_v3_keyOption") == nullptr);
        user.click("confirm");
        QTRY_VERIFY(user.find("confirm") == nullptr);

        user.type("backupFolder", live.filePath({}));
        user.type("backupAt", "3 o'clock");
        user.click("apply");
        SEE(user.text("error"), "Each day at: it is not a time of day");
        user.type("backupAt", "4:30");
        user.find<QScrollArea>({})->ensureWidgetVisible(user.find("backupAt"), 0, 200);
        user.photograph("upkeep");
        user.click("apply");
        EVENTUALLY(live.status().config.upkeep.backupAt, 4h + 30min);
        const Config config = live.status().config;
        QVERIFY(config.channel("wechat").comparesItself && config.feeds.at(0).callbacks &&
                config.feeds.at(0).channel == "wechat");
        EVENTUALLY(QDir(live.filePath({})).entryList({"*.fenhao-backup"}).size(), 1);
    }

private:
    std::optional<QTemporaryDir> m_preferences;
};

QTEST_MAIN(TestTeam)
#include "tst_team.moc"
