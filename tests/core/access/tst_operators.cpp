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
        Workbench &stepped = signedIn("Auditor");
        const std::int64_t entries = m_desk.workspace().audit().size();
        QVERIFY(stepped.caseDossier(1).result()->evidence.at(0).raw.find("oUpF8uMu") != std::string::npos);
        const DayKey day{"wechat", m_desk.caseOf().day};
        for (const QString &said : {refusal(stepped.resolve({m_desk.stamps({"P1"}), Reason::TestTraffic})),
                                    refusal(stepped.approve(1)),
                                    refusal(stepped.reject(1, {})),
                                    refusal(stepped.reverse(1, {})),
                                    refusal(stepped.reopen({1, 1}, {})),
                                    refusal(stepped.comment(1, "x")),
                                    refusal(stepped.assign({m_desk.stamps({"P1"}), "analyst"})),
                                    refusal(stepped.attach(1, m_desk.path())),
                                    refusal(stepped.openTicket(m_desk.caseOf().key, "x")),
                                    refusal(stepped.recheckNow({})),
                                    refusal(stepped.setFeedPaused("ours", true)),
                                    refusal(stepped.dismissAlert(1)),
                                    refusal(stepped.importFiles({}, {})),
                                    refusal(stepped.compareDay(day, {})),
                                    refusal(stepped.closeDay(day, 1, {})),
                                    refusal(stepped.reopenDay(day, "x")),
                                    refusal(stepped.declareQuietDay(day)),
                                    refusal(stepped.retryQuarantined({}, {})),
                                    refusal(stepped.dismissQuarantined({}, "x")),
                                    refusal(stepped.saveMappings({})),
                                    refusal(stepped.setConfig({})),
                                    refusal(stepped.removeOperator("support")),
                                    refusal(stepped.setOperator({"auditor", OperatorRole::Administrator}, {}))})
            QCOMPARE(said, "auditor is an auditor, who can look but change nothing.");
        QCOMPARE(m_desk.workspace().audit().size(), entries);
    }

    void supportWorksOnTicketsAndSeesNoPayer()
    {
        Workbench &stepped = signedIn("support");
        const Dossier dossier = valueOrThrow(stepped.caseDossier(1).result());
        QCOMPARE(dossier.payer, "oUp••••S6o");
        QCOMPARE(dossier.evidence.at(0).raw + dossier.quarantined.at(0).raw +
                     stepped.find({"P1"}).result()->quarantined.at(0).raw,
                 "");
        QVERIFY(refusal(stepped.resolve({m_desk.stamps({"P1"}), Reason::TestTraffic})).contains("takes an analyst"));
        const std::int64_t ticket = valueOrThrow(stepped.openTicket(dossier.key->key, "Paid?").result());
        QCOMPARE(refusal(stepped.resolve({{{ticket, 1}}, Reason::Answered})), "");
    }

    void nobodyApprovesTheirOwn()
    {
        Workbench &stepped = signedIn("analyst");
        QVERIFY(refusal(stepped.setConfig({})).contains("takes an administrator"));
        m_desk.configure([](Config &config) { config.cases.approvalAbove = 0; });
        const Decision decision = valueOrThrow(stepped.resolve({m_desk.stamps({"P1"}), Reason::TestTraffic}).result());
        QVERIFY(refusal(stepped.approve(decision.id)).contains("someone else"));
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

    SteppedCaseDesk m_desk;
    std::optional<LocalWorkbench> m_workbench;
};

QTEST_GUILESS_MAIN(TestOperators)
