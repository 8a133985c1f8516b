#include "core/api/facets/admin.h"
#include "core/api/facets/cases.h"
#include "core/api/facets/days.h"
#include "core/api/facets/imports.h"
#include "core/api/facets/records.h"
#include "core/api/facets/status.h"
#include "core/api/values/dossier.h"
#include "core/host/localworkbench.h"
#include "tests/support/steppedcasedesk.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

template <typename T>
QString refusal(const Job<T> &promised)
{
    const Result<T> result = promised.result();
    return result ? QString() : result.error().text;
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
        QVERIFY(refusal(m_workbench->ask(call::SetOperator{{"ana", OperatorRole::Analyst}, "ana's words"}))
                    .contains("has to be an administrator"));
        QVERIFY(refusal(m_workbench->ask(call::SetOperator{{"boss"}, "short"})).contains("at least 8"));
        for (const OperatorRole role : allOf<OperatorRole>())
            QCOMPARE(refusal(m_workbench->ask(
                         call::SetOperator{{toQString(nameOf(role)), role}, "words of " + toQString(nameOf(role))})),
                     "");
    }

    void nothingButTheStatusIsSeenWithoutASignIn()
    {
        LocalWorkbench stranger(m_desk.path());
        QVERIFY(!stranger.ask(call::GetStatus{}).result()->person);
        QVERIFY(refusal(stranger.ask(call::ListCases{})).contains("Sign in"));
        QVERIFY(refusal(stranger.ask(call::Comment{1, "hello"})).contains("Sign in"));
        QVERIFY(refusal(stranger.ask(call::SetOperator{{"me"}, "my own words"})).contains("Sign in"));
        QVERIFY(refusal(stranger.ask(call::SignIn{"analyst", "words of auditor"})).contains("is wrong"));
    }

    void anAuditorLooksAndChangesNothing()
    {
        Workbench &workbench = signedIn("Auditor");
        const std::int64_t entries = m_desk.workspace().audit().size();
        QVERIFY(workbench.ask(call::GetCaseDossier{1}).result()->evidence.at(0).raw.find("oUpF8uMu") !=
                std::string::npos);
        const DayKey day{"wechat", m_desk.caseOf().day};
        for (const QString &said :
             {refusal(workbench.ask(call::Resolve{{m_desk.stamps({"P1"}), Reason::TestTraffic}})),
              refusal(workbench.ask(call::Approve{1})),
              refusal(workbench.ask(call::Reject{1})),
              refusal(workbench.ask(call::Reverse{1})),
              refusal(workbench.ask(call::Reopen{{1, 1}})),
              refusal(workbench.ask(call::Comment{1, "x"})),
              refusal(workbench.ask(call::Assign{{m_desk.stamps({"P1"}), "analyst"}})),
              refusal(workbench.ask(call::Attach{1, m_desk.path()})),
              refusal(workbench.ask(call::OpenTicket{m_desk.caseOf().key, "x"})),
              refusal(workbench.ask(call::RecheckNow{})),
              refusal(workbench.ask(call::SetFeedPaused{"ours", true})),
              refusal(workbench.ask(call::DismissAlert{1})),
              refusal(workbench.ask(call::ImportFiles{})),
              refusal(workbench.ask(call::CompareDay{day})),
              refusal(workbench.ask(call::CloseDay{day, 1})),
              refusal(workbench.ask(call::ReopenDay{day, 0, "x"})),
              refusal(workbench.ask(call::DeclareQuietDay{day})),
              refusal(workbench.ask(call::RetryQuarantined{})),
              refusal(workbench.ask(call::DismissQuarantined{{}, "x"})),
              refusal(workbench.ask(call::SaveImportDraft{})),
              refusal(workbench.ask(call::SetConfig{})),
              refusal(workbench.ask(call::RemoveOperator{"support"})),
              refusal(workbench.ask(call::SetOperator{{"auditor", OperatorRole::Administrator}}))})
            QCOMPARE(said, "auditor is an auditor, who can look but change nothing.");
        QCOMPARE(m_desk.workspace().audit().size(), entries);
    }

    void supportWorksOnTicketsAndSeesNoPayer()
    {
        Workbench &workbench = signedIn("support");
        const Dossier dossier = valueOrThrow(workbench.ask(call::GetCaseDossier{1}).result());
        QCOMPARE(dossier.payer, "oUp••••S6o");
        QCOMPARE(dossier.evidence.at(0).raw + dossier.quarantined.at(0).raw +
                     workbench.ask(call::Find{{"P1"}}).result()->quarantined.at(0).raw,
                 "");
        QVERIFY(refusal(workbench.ask(call::Resolve{{m_desk.stamps({"P1"}), Reason::TestTraffic}}))
                    .contains("takes an analyst"));
        const std::int64_t ticket = valueOrThrow(workbench.ask(call::OpenTicket{dossier.key->key, "Paid?"}).result());
        QCOMPARE(refusal(workbench.ask(call::Resolve{{{{ticket, 1}}, Reason::Answered}})), "");
    }

    void nobodyApprovesTheirOwn()
    {
        Workbench &workbench = signedIn("analyst");
        QVERIFY(refusal(workbench.ask(call::SetConfig{})).contains("takes an administrator"));
        m_desk.configure([](Config &config) { config.cases.approvalAbove = 0; });
        const Decision decision =
            valueOrThrow(workbench.ask(call::Resolve{{m_desk.stamps({"P1"}), Reason::TestTraffic}}).result());
        QVERIFY(refusal(workbench.ask(call::Approve{decision.id})).contains("someone else"));
        QCOMPARE(refusal(signedIn("administrator").ask(call::Approve{decision.id})), "");
        QCOMPARE(m_desk.caseOf().resolvedBy, "analyst");
    }

    void aNewPassphraseEndsOtherSignIns()
    {
        LocalWorkbench other(m_desk.path());
        QCOMPARE(refusal(other.ask(call::SignIn{"support", "words of support"})), "");
        QCOMPARE(refusal(signedIn("support").ask(call::SetOperator{
                     {"support", OperatorRole::Support}, "other words", Operator{"support", OperatorRole::Support}})),
                 "");
        QCOMPARE(refusal(m_workbench->ask(call::ListCases{})), "");
        QVERIFY(refusal(other.ask(call::ListCases{})).contains("Sign in"));
        QVERIFY(refusal(signedIn("administrator").ask(call::RemoveOperator{"administrator"}))
                    .contains("has to be an administrator"));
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
        valueOrThrow(m_workbench->ask(call::SignIn{name, "words of " + name.toLower()}).result());
        return *m_workbench;
    }

    SteppedCaseDesk m_desk;
    std::optional<LocalWorkbench> m_workbench;
};

QTEST_GUILESS_MAIN(TestOperators)
#include "tst_operators.moc"
