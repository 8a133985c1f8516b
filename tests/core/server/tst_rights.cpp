
#include "core/api/wire/callcodec.h"
#include "tests/support/closedday.h"
#include "tests/support/wired.h"

#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

struct Row
{
    QString call;
    /// These are the roles that may make the call, in the order of OperatorRole.
    QString roles;
    std::string body;
};

/// This is written from the manual, and not from the routes. The calls have no sensible arguments, so most fail once
/// they are let through.
std::vector<Row> table()
{
    const QString everyone = "administrator analyst approver support auditor";
    const QString allButSupport = "administrator analyst approver auditor";
    const QString allButAuditor = "administrator analyst approver support";
    const QString checkers = "administrator analyst approver";
    const QString analysts = "administrator analyst";
    const QString administrator = "administrator";
    std::vector<Row> rows;
    const auto add = [&rows](const QString &roles, const QString &calls, const std::string &body = "{}") {
        for (const QString &call : calls.split(' '))
            rows.push_back({call, roles, body});
    };
    add(everyone, "GetStatus GetTrends GetDelays CountRecheckTiers ListKeys CountUnlistedKeys StreamResults "
                  "Find GetDossier ListQuarantine GetQuarantined ListCases SelectCases ListIncidents "
                  "SuggestCounterparts GetCaseDossier GetDifferenceTrend ListNotifications ListDays GetDay "
                  "ListComparisonLines VerifyChain SumList Rehearse");
    add(allButSupport, "SaveAttachment ListAuditEntries GetAuditEntry Verify ExportBundle");
    add(allButSupport, "GetFunds ListFundRows SuggestTies ListMonths PreviewVouchers");
    add(analysts, "TiePayouts UntiePayouts CloseMonth ReopenMonth ExportVouchers");
    add(allButAuditor, "RecheckNow Resolve Reject Reverse Reopen OpenTicket Comment Assign Attach");
    add(checkers, "Approve ApproveProposal RejectProposal FindImports TryWithdrawal ApproveWithdrawal "
                  "RejectWithdrawal ConfirmOperator");
    add(analysts, "SetFeedPaused DismissAlert ListAllKeys RetryQuarantined DismissQuarantined "
                  "ReadDecisionSheet ResolveAsListed CompareDay DeclareQuietDay CloseDay ReopenDay "
                  "SuggestMappings PreviewFile TryImport ImportFiles SaveImportDraft Withdraw "
                  "ExportDecisionSheet RelocateArchive");
    add(administrator, "RemoveOperator ListSessions EndSessions SetConfig TryFeed TrySource TryConnection "
                       "KeepSecret ArchiveDay BackUp");
    add(administrator, "SetOperator", R"({"person": {"name": "new", "role": "auditor"}, "passphrase": "long enough"})");
    add({}, "Run");

    // What these take depends on what they are about. Case 1 is no ticket.
    add(analysts, "Resolve", R"({"resolution": {"cases": [{"id": 1}]}})");
    add(analysts, "Assign", R"({"assignment": {"cases": [{"id": 1}]}})");
    add(analysts, "Reopen", R"({"seen": {"id": 1}})");
    add(everyone, "PreviewReport ExportReport", R"({"request": {"kind": "differences"}})");
    add(allButSupport, "PreviewReport ExportReport", R"({"request": {"kind": "statement"}})");
    add(allButSupport, "PreviewReport ExportReport", R"({"request": {"kind": "month_end"}})");
    add(everyone, "ExportList", R"({"list": {"query": {"case_filter": {}}}})");
    add(allButSupport, "ExportList", R"({"list": {"query": {"audit_filter": {}}}})");
    // It comes last, as it signs the caller out.
    add(everyone, "Stop");
    return rows;
}

} // namespace

class TestRights : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_day.closeAll();
        addTeam(m_day.path());
        m_served.emplace(m_day.path(), Allowances{true, m_day.filePath({})});
        m_link.emplace(m_served->address(), Trust{serversFingerprint()});
        for (const std::string_view role : kNames<OperatorRole>) {
            const std::string name(role);
            const HttpResponse response =
                post("SignIn", dump({{"name", name}, {"passphrase", "words of " + name}}), {});
            m_tokens.emplace_back(toQString(role),
                                  QByteArray::fromStdString(Json::parse(response.body).get<std::string>()));
        }
    }

    void everyCallIsInTheTable()
    {
        const std::vector<Row> rows = table();
        for (const CallCodec &codec : CallCodec::all())
            QVERIFY2(codec.name == "SignIn" || std::ranges::count(rows, toQString(codec.name), &Row::call) > 0,
                     codec.name.c_str());
    }

    void aCallIsForItsRolesAlone_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("roles");
        QTest::addColumn<QString>("body");
        for (const Row &row : table())
            QTest::newRow(qPrintable(row.call + ' ' + toQString(row.body)))
                << row.call << row.roles << toQString(row.body);
    }

    void aCallIsForItsRolesAlone()
    {
        QFETCH(const QString, call);
        QFETCH(const QString, roles);
        QFETCH(const QString, body);
        for (const QByteArray &strangers : {QByteArray(), QByteArray(64, 'a')})
            QCOMPARE(post(call, body.toStdString(), strangers).status, 401);
        QStringList letThrough;
        for (const auto &[role, token] : m_tokens) {
            const HttpResponse response = post(call, body.toStdString(), token);
            QVERIFY2(response.status != 401 && response.status < 500, response.body.c_str());
            if (response.status != 403)
                letThrough << role;
        }
        QCOMPARE(letThrough.join(' '), roles);
    }

    void aStrangerGetsNothingElseEither()
    {
        for (const char *path :
             {"/", "/v1/events", "/v1/openapi.json", "/v1/exchanges/00000000-0000-0000-0000-000000000001/0"})
            QCOMPARE(m_link->send({.path = path}).status, 401);
    }

private:
    HttpResponse post(const QString &call, const std::string &body, const QByteArray &token)
    {
        return m_link->send({"POST", "/v1/calls/" + call.toStdString(),
                             token.isEmpty() ? HttpHeaders() : HttpHeaders{{"authorization", "Bearer " + token}},
                             body});
    }

    ClosedDay m_day;
    std::optional<ServedWorkspace> m_served;
    std::optional<ServerLink> m_link;
    std::vector<std::pair<QString, QByteArray>> m_tokens;
};

QTEST_MAIN(TestRights)
#include "tst_rights.moc"
