#include "core/api/facets/all.h"
#include "core/api/values/dossier.h"
#include "core/base/filedigest.h"
#include "core/files/unpacker.h"
#include "core/host/workspacehost.h"
#include "core/store/keptfiles.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"
#include "tests/support/readback.h"
#include "tests/support/wired.h"

#include <QFile>
#include <QList>
#include <QRegularExpression>
#include <QSemaphore>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// One host of a closed day, with a session for each of two people.
class Office : public ClosedDay
{
public:
    Office()
        : m_host(std::make_shared<WorkspaceHost>(path()))
        , m_ann(connect())
        , m_bob(connect())
    {
        close(); // The stepped engine would keep the host from running the workspace.
    }

    WorkspaceHost &host() { return *m_host; }
    Workbench &ann() { return *m_ann; }
    Workbench &bob() { return *m_bob; }
    void annLeaves() { m_ann.reset(); }

    /// Writes the bill of 12 November, and returns its path.
    QString nextBill(int rows = 1)
    {
        std::vector<BillRow> bill;
        bill.reserve(static_cast<std::size_t>(rows));
        for (int row = 0; row < rows; ++row)
            bill.push_back({"N" + std::to_string(row), kStart + 24h});
        overwrite(filePath("账单 12.csv"), wechatBill(bill));
        return filePath("账单 12.csv");
    }

private:
    std::unique_ptr<Workbench> connect()
    {
        QFETCH_GLOBAL(bool, wired);
        auto session = std::make_unique<LocalWorkbench>(m_host);
        return wired ? overTheWire(std::move(session)) : std::move(session);
    }

    std::shared_ptr<WorkspaceHost> m_host;
    std::unique_ptr<Workbench> m_ann;
    std::unique_ptr<Workbench> m_bob;
};

} // namespace

/// What every implementation of Workbench has to do.
class TestContract : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("wired");
        QTest::newRow("local") << false;
        QTest::newRow("wired") << true;
    }

    void initTestCase() { setLanguage(QLocale::English); }

    void responsesAreWhatTheWorkspaceHas()
    {
        Office office;
        const WorkspaceStatus status = answer(office.ann(), call::GetStatus{});
        QVERIFY(status.config == office.workspace().configs().latest());
        QVERIFY(status.summary.bridges.at(0).totals == office.summary().bridges.at(0).totals);
        QCOMPARE(answer(office.ann(), call::GetDay{{"wechat", kDay}}).seal().value().toText(), office.seal.toText());
        const Dossier dossier = answer(office.ann(), call::GetDossier{{"wechat", "LONG", {}}});
        QCOMPARE(dossier.caseRow.value().atRisk.toString(), "40.00");
        QVERIFY(dossier.evidence.at(0).raw.find("LONG") != std::string::npos);

        QStringList results;
        const auto take = [&results](const std::vector<KeyRow> &rows) {
            for (const KeyRow &row : rows)
                results << toQString(row.key.paymentNo);
        };
        QCOMPARE(outcomeOf(office.ann().stream(call::StreamResults{}, take)), "done");
        QCOMPARE(results, (QStringList{"FEE", "LONG", "SHORT"}));
    }

    void eachSessionHasItsOwnOperatorAndRights()
    {
        Office office;
        answer(office.ann(), call::SetOperator{{"ann"}, "words of ann"});
        answer(office.ann(), call::SetOperator{{"bob", OperatorRole::Auditor}, "words of bob"});
        QCOMPARE(outcomeOf(office.bob().ask(call::ListCases{})), "sign_in_needed");
        QCOMPARE(outcomeOf(office.bob().ask(call::SignIn{"bob", "words of ann"})), "sign_in_needed");
        answer(office.bob(), call::SignIn{"bob", "words of bob"});
        QCOMPARE(outcomeOf(office.bob().ask(call::Comment{1, "x"})), "forbidden");
        QCOMPARE(outcomeOf(office.ann().ask(call::Comment{1, "x"})), "done");
        QCOMPARE(answer(office.bob(), call::GetCaseDossier{1}).caseHistory.back().act.actor, "ann");
    }

    void anErrorHasACodeAndSpeaksTheCallersLanguage()
    {
        Office office;
        QVERIFY(office.ann().ask(call::GetCaseDossier{99}).result().error() ==
                Error("There is no case #99.", ErrorCode::NotFound));
        const ScopedLanguage spoken(Language::Chinese);
        QVERIFY(office.bob().ask(call::GetCaseDossier{99}).result().error().text.contains("工单"));
    }

    void aBugDoesNotLookLikeARefusal()
    {
        Office office;
        const ShownList list{.query = HeldRows{{{}}}, .columns = {{7, {"beyond the row"}}}, .title = "List"};
        QTest::ignoreMessage(QtCriticalMsg, QRegularExpression("range"));
        const Error error = office.ann().ask(call::ExportList{list, office.filePath("list.csv")}).result().error();
        QVERIFY(error.code == ErrorCode::Internal && error.text.contains("a fault in Fenhao"));
        QVERIFY(!QFile::exists(office.filePath("list.csv")));
    }

    void aChangeMadeMeanwhileIsNotOverwritten()
    {
        Office office;
        const WorkspaceStatus seen = answer(office.ann(), call::GetStatus{});
        Config anns = seen.config;
        anns.company = "Ann's";
        Config bobs = seen.config;
        bobs.mappings["shop"] = Mapping::plain();
        answer(office.bob(), call::SetConfig{bobs, seen.configVersion});
        QCOMPARE(outcomeOf(office.ann().ask(call::SetConfig{anns, seen.configVersion})), "stale");
        QCOMPARE(outcomeOf(office.ann().ask(call::SetConfig{anns, 0})), "stale");

        Mapping other = Mapping::plain();
        other.minorUnits = true;
        QCOMPARE(outcomeOf(office.ann().ask(call::SaveImportDraft{{{{"shop", other}}}, seen.configVersion})), "stale");
        QCOMPARE(outcomeOf(office.ann().ask(call::SaveImportDraft{{{{"till", other}}}, seen.configVersion})), "done");
        const Config stored = office.workspace().configs().latest();
        QVERIFY(stored.company.isEmpty() && !stored.mappings.at("shop").minorUnits &&
                stored.mappings.at("till").minorUnits);
    }

    void aCommandOnWhatHasChangedSinceIsStale()
    {
        Office office;
        const std::vector<CaseStamp> seen = office.stamps({"LONG"});
        answer(office.bob(), call::Resolve{{seen, Reason::TestTraffic}});
        QCOMPARE(outcomeOf(office.ann().ask(call::Resolve{{seen, Reason::Suspense, "why"}})), "stale");
        QCOMPARE(outcomeOf(office.ann().ask(call::ReopenDay{{"wechat", kDay}, 99, "why"})), "stale");
        answer(office.ann(), call::SetOperator{{"ann"}, "words of ann"});
        QCOMPARE(outcomeOf(office.ann().ask(call::SetOperator{{"ann"}, "as if she were new"})), "stale");
    }

    void aCommandThatIsSentAgainDoesNothingTwice()
    {
        Office office;
        const QUuid id = QUuid::createUuid();
        const call::Resolve resolve{{office.stamps({"LONG"}), Reason::TestTraffic}};
        const Job<Decision> first = office.ann().ask(resolve, id);
        const Job<Decision> again = office.ann().ask(resolve, id);
        QCOMPARE(valueOrThrow(again.result()).id, valueOrThrow(first.result()).id);

        const QUuid other = QUuid::createUuid();
        for (int round = 0; round < 3; ++round)
            QCOMPARE(outcomeOf(office.ann().ask(call::Comment{1, "once"}, other)), "done");
        QCOMPARE(office.workspace().audit().count(AuditAction::CaseCommented), 1);
    }

    void theOtherSessionHearsWhatAChangeWasAbout()
    {
        Office office;
        QObject listener;
        Topics heard;
        QObject::connect(&office.bob(), &Workbench::changed, &listener,
                         [&heard](Topics topics) { heard = heard | topics; });
        answer(office.ann(), call::ListCases{});
        // A client hears nothing until its stream of events is open.
        QTRY_VERIFY(office.ann().ask(call::Comment{1, "x"}).result() && heard.contains(Topic::Cases));
        QVERIFY(heard == Topics{Topic::Cases});
    }

    void theEngineOutlastsTheSessionThatStartedIt()
    {
        Office office;
        const Job<void> running = office.ann().ask(call::Run{});
        QVERIFY(answer(office.ann(), call::GetStatus{}).runState == RunState::Running);
        office.annLeaves();
        QVERIFY(answer(office.bob(), call::GetStatus{}).runState == RunState::Running);
        answer(office.bob(), call::Stop{});
        QCOMPARE(outcomeOf(running), "done");
    }

    void anImportKeepsItsFileForTheBundle()
    {
        Office office;
        const QString bill = office.nextBill(8000);
        const std::string bytes = contentsOf(bill).toStdString();
        QVERIFY(bytes.size() > std::size_t{1024} * 1024);
        const auto results = answer(office.ann(), call::ImportFiles{{{office.filePath("absent.csv")}, {bill}}});
        QVERIFY(results.at(0).error().text.contains("absent.csv: there is no such file"));
        const ImportRow file = valueOrThrow(results.at(1)).file;
        QVERIFY(file.path == bill && file.sha256 == digestOfFile(bill) && file.records == 8000);

        QVERIFY(QFile::remove(bill));
        const QString zip = office.filePath("day.zip");
        const call::ExportBundle bundle{kDay + std::chrono::days(1), zip};
        const Exported exported = answer(office.bob(), bundle);
        QVERIFY(exported.path == zip && exported.sha256 == digestOfFile(zip));
        Unpacker members(zip);
        QVERIFY(members.seek(QString("bills/%1-_12.csv").arg(file.id)));
        QVERIFY(members.rest(2 * bytes.size()) == bytes);
        QVERIFY(office.bob().ask(bundle).result().error().text.contains("day.zip already exists"));
    }

    void archivingADayGivesUpItsKeptFile()
    {
        Office office;
        const QString kept = KeptFiles(office.path()).pathOf(office.workspace().imports().read(1).sha256);
        const std::string next =
            valueOrThrow(answer(office.ann(), call::ImportFiles{{{office.nextBill()}}}).at(0)).file.sha256;
        QVERIFY(QFile::exists(kept));
        answer(office.ann(), call::ArchiveDay{kDay, {office.filePath("archive.zip")}});
        QVERIFY(!QFile::exists(kept) && QFile::exists(KeptFiles(office.path()).pathOf(next)));
    }

    void anAttachmentComesBackAsItWent()
    {
        Office office;
        for (std::int64_t id = 0; const std::string &bytes : {std::string("\0\xFF", 2), std::string()}) {
            overwrite(office.filePath("proof.png"), bytes);
            answer(office.ann(), call::Attach{1, office.filePath("proof.png")});
            answer(office.bob(), call::SaveAttachment{++id, office.filePath("copy")});
            QCOMPARE(contentsOf(office.filePath("copy")).toStdString(), bytes);
            QCOMPARE(office.workspace().attachments().find(id).value().name, "proof.png");
        }
    }

    void aListIsExportedAsItShows()
    {
        Office office;
        const ShownList list{.query = KeyList{KeyListKind::Results, {.stages = {Stage::Suspected, Stage::Resolved}}},
                             .sort = {SortKey::AtRisk, true},
                             .columns = {{3, {"Delta", TableColumn::Kind::Sum}}, {0, {"Number"}}},
                             .title = "Results"};
        const QString path = office.filePath("list.csv");
        QCOMPARE(answer(office.ann(), call::ExportList{list, path}).rows, 2);
        QCOMPARE(readCsv(path),
                 (QList<QStringList>{
                     {"Delta", "Number", "Currency"}, {"40.00", "LONG", "CNY"}, {"-25.00", "SHORT", "CNY"}}));
        QVERIFY(contentsOf(path + ".about.txt").contains(digestOfFile(path).c_str()));
        QCOMPARE(office.workspace().audit().find(office.workspace().audit().size())->text("path"), path);
    }

    void anExportThatCannotBeWrittenLeavesNoEntry()
    {
        Office office;
        const QString path = office.filePath("no such folder/list.csv");
        QVERIFY(office.ann().ask(call::ExportReport{{}, path}).result().error().text.startsWith(path));
        QCOMPARE(office.workspace().audit().count(AuditAction::Exported), 0);
    }

    void aJobReportsItsProgressAndCanBeCancelled()
    {
        Office office;
        QVERIFY(answer(office.ann(), call::GetStatus{}).person);
        // While the lane is held, the job cannot end before it is cancelled.
        QSemaphore gate;
        office.host().post(Lane::Publisher, [&gate] { gate.acquire(); });
        const Job<Exported> cancelled = office.ann().ask(call::ExportBundle{kDay, office.filePath("no.zip")});
        const Job<Exported> finished = office.ann().ask(call::ExportBundle{kDay, office.filePath("yes.zip")});
        cancelled.cancel();
        // A server hears of it a moment later.
        QTest::qWait(1500);
        gate.release();
        QCOMPARE(outcomeOf(cancelled), "cancelled");
        QCOMPARE(outcomeOf(finished), "done");
        QFETCH_GLOBAL(const bool, wired);
        // Progress comes apart from the answer, and a short job can end before any has crossed.
        QVERIFY(wired || finished.control()->permille() > 500);
        QVERIFY(!QFile::exists(office.filePath("no.zip")) && QFile::exists(office.filePath("yes.zip")));
    }
};

QTEST_MAIN(TestContract)
#include "tst_contract.moc"
