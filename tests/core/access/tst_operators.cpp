#include "tst_operators.moc"
#include "core/host/localworkbench.h"
#include "tests/support/steppedcasedesk.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

template <typename T>
QString refusal(const Promised<T> &promised)
{
    const Result<T> result = promised.result();
    return result ? QString() : result.error();
}

} // namespace

class TestOperators : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_desk.settle(theirs("openid=oUpF8uMuAJO2pxb1Q9zNjWeS6o") +
                      "{\"payment_no\": \"P1\", \"openid\": \"oUpF8\"}\n");
        m_desk.configure([](Config &config) { config.cases.approval = true; });
        m_desk.close();
        m_workbench.emplace(m_desk.path());
        QVERIFY(refusal(m_workbench->setOperator({"ana", OperatorRole::Analyst}, "ana's words"))
                    .contains("has to be an administrator"));
        QVERIFY(refusal(m_workbench->setOperator({"boss"}, "short")).contains("at least 8"));
        for (const OperatorRole role : allOf<OperatorRole>())
            QCOMPARE(refusal(m_workbench->setOperator({toQString(nameOf(role)), role},
                                                      "words of " + toQString(nameOf(role)))),
                     "");
    }

    void nothingButTheStatusIsSeenWithoutASignIn()
    {
        LocalWorkbench stranger(m_desk.path());
        QVERIFY(!stranger.status({}).result()->person);
        QVERIFY(refusal(stranger.cases({}, {})).contains("Sign in"));
        QVERIFY(refusal(stranger.comment(1, "hello")).contains("Sign in"));
        QVERIFY(refusal(stranger.setOperator({"me"}, "my own words")).contains("Sign in"));
        QVERIFY(refusal(stranger.signIn("analyst", "words of auditor")).contains("is wrong"));
    }

    void anAuditorLooksAndChangesNothing()
    {
        Workbench &bench = signedIn("Auditor");
        const std::int64_t entries = m_desk.workspace().audit().size();
        QVERIFY(bench.caseDossier(1).result()->evidence.at(0).raw.find("oUpF8uMu") != std::string::npos);
        const DayKey day{"wechat", m_desk.caseOf().day};
        for (const QString &said : {refusal(bench.resolve({m_desk.stamps({"P1"}), Reason::TestTraffic})),
                                    refusal(bench.approve(1)),
                                    refusal(bench.reject(1, {})),
                                    refusal(bench.reverse(1, {})),
                                    refusal(bench.reopen({1, 1}, {})),
                                    refusal(bench.comment(1, "x")),
                                    refusal(bench.assign({m_desk.stamps({"P1"}), "analyst"})),
                                    refusal(bench.attach(1, m_desk.path())),
                                    refusal(bench.openTicket(m_desk.caseOf().key, "x")),
                                    refusal(bench.recheckNow({})),
                                    refusal(bench.setFeedPaused("ours", true)),
                                    refusal(bench.dismissAlert(1)),
                                    refusal(bench.importFiles({}, {})),
                                    refusal(bench.compareDay(day, {})),
                                    refusal(bench.closeDay(day, 1, {})),
                                    refusal(bench.reopenDay(day, "x")),
                                    refusal(bench.declareQuietDay(day)),
                                    refusal(bench.retryQuarantined({}, {})),
                                    refusal(bench.dismissQuarantined({}, "x")),
                                    refusal(bench.saveProfiles({})),
                                    refusal(bench.setConfig({})),
                                    refusal(bench.removeOperator("support")),
                                    refusal(bench.setOperator({"auditor", OperatorRole::Administrator}, {}))})
            QCOMPARE(said, "auditor is an auditor, who can look but change nothing.");
        QCOMPARE(m_desk.workspace().audit().size(), entries);
    }

    void supportWorksOnTicketsAndSeesNoPayer()
    {
        Workbench &bench = signedIn("support");
        const Dossier dossier = valueOrThrow(bench.caseDossier(1).result());
        QCOMPARE(dossier.payer, "oUp••••S6o");
        QCOMPARE(dossier.evidence.at(0).raw + dossier.quarantined.at(0).raw +
                     bench.find({"P1"}).result()->quarantined.at(0).raw,
                 "");
        QVERIFY(refusal(bench.resolve({m_desk.stamps({"P1"}), Reason::TestTraffic})).contains("takes an analyst"));
        const std::int64_t ticket = valueOrThrow(bench.openTicket(dossier.key->key, "Paid?").result());
        QCOMPARE(refusal(bench.resolve({{{ticket, 1}}, Reason::Answered})), "");
    }

    void nobodyApprovesTheirOwn()
    {
        Workbench &bench = signedIn("analyst");
        QVERIFY(refusal(bench.setConfig({})).contains("takes an administrator"));
        m_desk.configure([](Config &config) { config.cases.approvalAbove = 0; });
        const Decision decision = valueOrThrow(bench.resolve({m_desk.stamps({"P1"}), Reason::TestTraffic}).result());
        QVERIFY(refusal(bench.approve(decision.id)).contains("someone else"));
        QCOMPARE(refusal(signedIn("administrator").approve(decision.id)), "");
        QCOMPARE(m_desk.caseOf().resolvedBy, "analyst");
    }

    void aNewPassphraseEndsOtherSignIns()
    {
        LocalWorkbench other(m_desk.path());
        QCOMPARE(refusal(other.signIn("support", "words of support")), "");
        QCOMPARE(refusal(signedIn("support").setOperator({"support", OperatorRole::Support}, "other words")), "");
        QCOMPARE(refusal(m_workbench->cases({}, {})), "");
        QVERIFY(refusal(other.cases({}, {})).contains("Sign in"));
        QVERIFY(
            refusal(signedIn("administrator").removeOperator("administrator")).contains("has to be an administrator"));
    }

    void gettingRoundThemInTheFileShowsInVerify()
    {
        QCOMPARE(m_desk.faults(), QStringList());
        for (const char *edit : {"UPDATE operators SET role = 'administrator'", "DELETE FROM operators"}) {
            m_desk.workspace().database().run(edit);
            QCOMPARE(m_desk.faults(), {"the operators are not those that the audit log left"});
        }
    }

private:
    Workbench &signedIn(const QString &name)
    {
        valueOrThrow(m_workbench->signIn(name, "words of " + name.toLower()).result());
        return *m_workbench;
    }

    Desk m_desk;
    std::optional<LocalWorkbench> m_workbench;
};

QTEST_GUILESS_MAIN(TestOperators)
