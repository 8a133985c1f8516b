#include "core/api/facets/admin.h"
#include "core/api/facets/cases.h"
#include "core/api/facets/records.h"
#include "core/api/facets/reports.h"
#include "core/api/facets/status.h"
#include "core/cases/quarantinedesk.h"
#include "core/closing/daycomparison.h"
#include "core/closing/days.h"
#include "core/evidence/archiving.h"
#include "core/evidence/backup.h"
#include "core/evidence/bundlefile.h"
#include "core/evidence/bundlereader.h"
#include "core/host/localworkbench.h"
#include "core/imports/withdrawaldesk.h"
#include "core/queries/dossier.h"
#include "tests/support/bills.h"
#include "tests/support/closedday.h"
#include "tests/support/liveworkspace.h"
#include "tests/support/readback.h"

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

#define QCONTAINS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

namespace {

QString bundleOf(SteppedWorkspace &stepped)
{
    return writeBundle(stepped.workspace(), {kDay, stepped.filePath("day.zip")}, stepped.act()).file.path;
}

/// Unzips it, replaces text in one member, and packs it again: with its old manifest, or as a forger would.
QString repacked(const QString &path, const QString &member, const QString &what, const QString &with, bool newManifest)
{
    const QDir folder(path + ".d");
    outputOf("unzip", {"-q", path, "-d", folder.path()});
    const QString name = folder.filePath(member);
    const QByteArray before = contentsOf(name);
    const qsizetype at = before.indexOf(what.toUtf8());
    if (at < 0)
        throw Failure(member + " has no " + what);
    overwrite(name, QByteArray(before).replace(at, what.toUtf8().size(), with.toUtf8()).toStdString());
    const QString copy = path + ".again.zip";
    if (!newManifest) {
        outputOf("zip", {"-qr", copy, "."}, folder.path());
        return path + ".again.zip";
    }
    BundleFile forged(copy);
    for (const auto &[own, digest] : bundle::manifestOf(path).digests)
        forged.add(own, contentsOf(folder.filePath(own)).toStdString());
    forged.finish();
    forged.commit();
    return path + ".again.zip";
}

QStringList totalsOf(const Summary &summary)
{
    QStringList totals;
    for (const Bridge &bridge : summary.bridges) {
        for (const Minor total : bridge.totals.values)
            totals << toQString(bridge.channel + ' ' + bridge.money(total).toString());
    }
    for (const Verdict verdict : allOf<Verdict>())
        totals << QString::number(summary.verdicts[verdict]);
    return totals;
}

} // namespace

class TestEvidence : public QObject
{
    Q_OBJECT

private slots:
    void tamperingIsNamed_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("fault");
        QTest::newRow("an entry changed") << "UPDATE audit SET actor = 'x' WHERE id = 3"
                                          << "audit entry 3 does not match";
        QTest::newRow("an entry removed") << "DELETE FROM audit WHERE id = 3"
                                          << "audit entry 3 is missing";
        QTest::newRow("the last removed") << "DELETE FROM audit WHERE id = (SELECT max(id) FROM audit)"
                                          << "cut off after entry";
        QTest::newRow("two swapped")
            << "UPDATE audit SET id = -id WHERE id IN (2, 3); UPDATE audit SET id = 5 + id WHERE id < 0"
            << "audit entry 2 does not match";
        QTest::newRow("a byte of a block")
            << "UPDATE journal SET data = CAST(substr(data, 1, 40) || char(1 + (substr(data, 41, 1) = x'01')) || "
               "substr(data, 42) AS BLOB) WHERE first_record = 1"
            << "block with records 1 to";
        QTest::newRow("where a block came from")
            << "UPDATE journal SET received_ms = received_ms + 1 WHERE first_record = 1"
            << "block with records 1 to";
        QTest::newRow("a block removed") << "DELETE FROM journal WHERE first_record = 1"
                                         << "record 1 is missing";
        QTest::newRow("the rules") << "UPDATE configs SET json = replace(json, '0.01', '0.09')"
                                   << "configuration 1 is not";
        QTest::newRow("a decision") << "UPDATE decisions SET maker = 'x'"
                                    << "is not as the audit log left it";
        QTest::newRow("a count of payments") << "UPDATE totals SET payments = payments + 1"
                                             << "stored totals";
    }

    void tamperingIsNamed()
    {
        QFETCH(QString, sql);
        QFETCH(QString, fault);
        ClosedDay day;
        QCOMPARE(day.faults(), QStringList());
        day.workspace().database().runScript(qPrintable(sql));
        QCONTAINS(day.faults().join('\n'), fault);
    }

    void aJournalThatIsLinkedAnewStillBreaksTheChain()
    {
        ClosedDay day;
        Workspace &workspace = day.workspace();
        std::vector<std::shared_ptr<const OpenBlock>> blocks;
        for (RecordNo first = 1; first != 0; first = workspace.recordLog().startAfter(first))
            blocks.push_back(workspace.recordLog().blockOf(first));
        workspace.database().run("DELETE FROM journal");
        for (const std::shared_ptr<const OpenBlock> &block : blocks) {
            BlockWriter writer;
            for (const RawRecord &record : block->records)
                writer.add(record.bytes == "oops" ? RawRecord{"fine", record.line} : record);
            workspace.write([&] { workspace.recordLog().append(block->firstRecord, writer.finish(block->origin)); });
        }
        QVERIFY(!workspace.recordLog().findBreak());
        QCONTAINS(day.faults().first(), "are not those that audit entry 2 covers");
    }

    void onlyASealShowsALogThatWasWrittenAnew()
    {
        ClosedDay day;
        AuditLog &log = day.workspace().audit();
        const Seal kept = Seal::fromText(" " + toQString(day.seal.toText()).toUpper().insert(30, '\n'));
        QCOMPARE(verifyChain(day.workspace(), {kept}).sealed.at(0).act.actor, "closer");

        AuditEntry close = log.find(kept.entry).value();
        close.act.actor = "someone else";
        day.workspace().database().run("DELETE FROM audit WHERE id = ?", kept.entry);
        day.workspace().database().run("UPDATE state SET audit_head = ?", log.find(kept.entry - 1)->hash);
        day.workspace().write([&] { log.append(close); });
        QCOMPARE(verifyChain(day.workspace()).faults, QStringList());
        QCONTAINS(verifyChain(day.workspace(), {kept}).faults.join(' '), "does not have the seal’s hash");
        QVERIFY(!attempt([] { Seal::fromText("12-abc"); }));
    }

    void aBundleStandsAlone()
    {
        QTemporaryDir elsewhere;
        const QString path = elsewhere.filePath("day.zip");
        QStringList expected;
        Seal seal;
        {
            ClosedDay day(400);
            day.trade(2min);
            day.arrive(ours("payment_no=A channel=alipay") + both("payment_no=YESTERDAY", kStart - 24h));
            day.step(24h * 42);
            day.arrive(theirs("payment_no=OK7 status=revoked", day.now()) + both("payment_no=LATER", day.now()));
            expected = totalsOf(readSummary(day.workspace(), {{}, kDay, kDay}));
            seal = day.seal;
            QVERIFY(QFile::copy(bundleOf(day), path));
            QCONTAINS(attempt([&] { return bundleOf(day); }).error().text, "already exists");
        }
        const Verification check = verifyBundle(path, {}, {seal});
        QCOMPARE(check.faults, QStringList());
        QCOMPARE(totalsOf(check.replayed), expected);
        QCOMPARE(check.replayed.verdicts[Verdict::Mismatch], 1);
        QCOMPARE(check.sealed.size(), 1U);

        outputOf("unzip", {"-q", path}, elsewhere.path());
        const QString checked = outputOf("sha256sum", {"-c", "SHA256SUMS"}, elsewhere.path());
        for (const char *member : {"bills/1-_11.csv", "records/0000000000001.txt", "rules/1.json",
                                   "tables/decisions.jsonl", "reports/statement.pdf", "reports/roll_forward.csv"})
            QCONTAINS(checked, member + QString(": OK"));

        LocalWorkbench opened(path);
        QCOMPARE(totalsOf(opened.ask(call::GetStatus{}).result()->summary), expected);
        QCOMPARE(opened.ask(call::GetDossier{{"wechat", "SHORT", {}}}).result()->decision->reason, Reason::WrittenOff);
        QVERIFY(opened.ask(call::Find{{"YESTERDAY"}}).result()->empty());
        QVERIFY(!opened.ask(call::Comment{1, "no"}).result() && !opened.ask(call::Run{RunUntil::Idle}).result() &&
                !opened.ask(call::SetConfig{}).result());
        QVERIFY(!opened.ask(call::SetOperator{{"me"}, "long enough"}).result());
        QCOMPARE(opened.ask(call::ExportReport{{}, elsewhere.filePath("d.csv")}).result()->rows, 4);
        QCONTAINS(opened.ask(call::ExportReport{{ReportKind::RollForward}, elsewhere.filePath("r.csv")})
                      .result()
                      .error()
                      .text,
                  "cases of earlier days");
    }

    void anyByteOfABundleThatChangesIsFound()
    {
        ClosedDay day(2);
        const QByteArray whole = contentsOf(bundleOf(day));
        QStringList faults;
        // Through the members, and each byte of the first header and of the end.
        for (qsizetype at = 0; at < whole.size(); at += at < 80 || at > whole.size() - 400 ? 1 : 311) {
            QByteArray changed = whole;
            changed[at] = static_cast<char>(changed[at] ^ 1);
            overwrite(day.filePath("changed.zip"), changed.toStdString());
            const QStringList own = bundle::findAlterations(day.filePath("changed.zip"));
            QVERIFY2(!own.isEmpty(), qPrintable(QString::number(at)));
            faults << own.first();
        }
        for (const char *place :
             {"reports/statement.pdf has been altered", "records/0000000000001.txt has been", "own headers"})
            QVERIFY2(!faults.filter(place).isEmpty(), place);
    }

    void aBundleThatIsPackedAgainIsJudgedByWhatIsInIt_data()
    {
        QTest::addColumn<QString>("member");
        QTest::addColumn<QString>("what");
        QTest::addColumn<QString>("with");
        QTest::addColumn<bool>("newManifest");
        QTest::addColumn<QString>("fault");
        const QString records = "records/0000000000001.txt";
        QTest::newRow("unchanged") << records << "LONG"
                                   << "LONG" << false << "";
        QTest::newRow("a record") << records << "25.00"
                                  << "26.00" << false << records + " has been altered";
        QTest::newRow("a record, forged") << records << "25.00"
                                          << "26.00" << true << "wechat SHORT: the stored verdict";
        QTest::newRow("and the seal's totals") << records << "25.00"
                                               << "26.00" << true << "totals that were sealed";
        QTest::newRow("a record's length") << records << "LONG"
                                           << "LONGER" << true << records + ": it does not hold records";
        QTest::newRow("a verdict") << "tables/keys.jsonl"
                                   << "missing_business"
                                   << "mismatch" << true << "wechat LONG";
        QTest::newRow("a decision") << "tables/decisions.jsonl"
                                    << "written_off"
                                    << "claimed" << true << "is not as the audit log left it";
        QTest::newRow("an entry") << "tables/audit.jsonl"
                                  << "closer"
                                  << "nobody" << true << "does not match its hash";
        QTest::newRow("a table's JSON") << "tables/cases.jsonl"
                                        << "{"
                                        << "[" << true << "tables/cases.jsonl: line 1";
        QTest::newRow("the rules") << "rules/1.json"
                                   << "0.01"
                                   << "0.09" << true << "rules/1.json: it is not the file";
        QTest::newRow("the bill") << "bills/1-_11.csv"
                                  << "LONG"
                                  << "LANG" << true << "bills/1-_11.csv: it is not the file";
    }

    void aBundleThatIsPackedAgainIsJudgedByWhatIsInIt()
    {
        QFETCH(QString, member);
        QFETCH(QString, what);
        QFETCH(QString, with);
        QFETCH(bool, newManifest);
        QFETCH(QString, fault);
        ClosedDay day(2);
        const QString faults = verifyBundle(repacked(bundleOf(day), member, what, with, newManifest)).faults.join('\n');
        QVERIFY2(faults.contains(fault) && faults.isEmpty() == fault.isEmpty(), qPrintable(faults));
    }

    void archivingThatWasCutShortIsFinished()
    {
        ClosedDay day(3000);
        const BundleRequest request{kDay, day.filePath("archive.zip")};
        day.workspace().database().run(
            "CREATE TEMP TRIGGER kill BEFORE DELETE ON journal BEGIN SELECT RAISE(ABORT, 'killed'); END");
        QCONTAINS(attempt([&] { return Archiving::archive(day.workspace(), request, day.act()); }).error().text,
                  "killed");
        day.closeAll();
        QVERIFY(readDay(day.workspace(), {"wechat", kDay}, day.now()).archiveUnfinished);

        QCOMPARE_GT(Archiving::archive(day.workspace(), request, day.act()).freedBytes, 50'000);
        QVERIFY(!readDay(day.workspace(), {"wechat", kDay}, day.now()).archiveUnfinished);
        QCOMPARE(day.faults(), QStringList());
    }

    void laterDaysAreComparedWithoutTheArchive()
    {
        SteppedCaseDesk desk;
        const Instant lastMinute = kStart + 9h + 59min;
        desk.setClock(lastMinute);
        desk.arrive(both("payment_no=GHOST"));
        desk.arrive(both("payment_no=LAST", lastMinute));
        desk.step(12h);
        valueOrThrow(desk.import(wechatBill({{"LAST", lastMinute}})));
        const Comparison first = compareDay(desk.workspace(), {"wechat", kDay}, desk.act());
        const CaseRow finding = desk.caseOf("GHOST", CaseKind::AbsentFromBill);
        QCOMPARE(desk.resolve({{{finding.id, finding.revision}}, Reason::Claimed, "why"}), "");
        desk.workspace().write([&] { closeDay(desk.workspace(), first.day, first.id, {}, desk.act()); });
        Archiving::archive(desk.workspace(), {kDay, desk.filePath("archive.zip")}, desk.act());
        QVERIFY(QFile::remove(desk.filePath("archive.zip")));
        desk.closeAll();

        desk.arrive(both("payment_no=NEXT", desk.now()));
        valueOrThrow(desk.import(wechatBill({{"NEXT", desk.now() - 1s}})));
        QCOMPARE(compareDay(desk.workspace(), {"wechat", kDay + std::chrono::days(1)}, desk.act())
                     .figures.verdicts[Verdict::Matched],
                 1);
    }

    void aBundleKnowsWhatWasWithdrawn()
    {
        ClosedDay day;
        day.workspace().write([&] { reopenDay(day.workspace(), {"wechat", kDay}, "why", day.act()); });
        const Imported wrong =
            valueOrThrow(day.import(businessExport({{"OK1", kStart, 1}, {"NOBODY"}}), Side::Business));
        WithdrawalDesk(day.workspace()).request({WithdrawalKind::File, wrong.file.id}, "why", day.act());
        day.step();
        const Seal seal = day.closeDay();
        writeBundle(day.workspace(), {kDay, day.filePath("bundle.zip")}, day.act());
        QCOMPARE(verifyBundle(day.filePath("bundle.zip"), {}, {seal}).faults, QStringList());
    }

    void anArchivedDayStillMeetsItsLateRecords()
    {
        ClosedDay day(3000);
        const QString path = day.filePath("archive.zip");
        const auto archive = [&] {
            return attempt([&] { return Archiving::archive(day.workspace(), {kDay, path}, day.act()); });
        };
        day.workspace().write([&] { reopenDay(day.workspace(), {"wechat", kDay}, "why", day.act()); });
        QCONTAINS(archive().error().text, "is not closed for WeChat Pay");
        day.closeDay();
        const QStringList totals = totalsOf(day.summary());
        QCOMPARE_GT(valueOrThrow(archive()).freedBytes, 50'000);
        QCONTAINS(archive().error().text, "archived already");
        QCOMPARE(totalsOf(day.summary()), totals);
        QCOMPARE(day.faults(), QStringList());

        day.close();
        day.arrive(theirs("payment_no=OK1500 status=revoked", day.now()) +
                   theirs("fee=0.60 payment_no=OK1600", kStart - 1600s));
        QCOMPARE(day.key("OK1500").outcome.verdict, Verdict::Mismatch);
        QCOMPARE(day.summary().counts.duplicates, 1);

        day.close();
        QVERIFY(QFile::rename(path, day.filePath("moved.zip")));
        day.arrive(theirs("payment_no=OK2000 status=revoked", day.now()) +
                   both("kind=refund payment_no=OK2500 refund_no=R2 amount=150", day.now()));
        QCOMPARE(day.workspace().quarantine().forPayment("OK2000").at(0).rejection.flaw, Flaw::ArchiveAway);
        QCOMPARE(day.summary().unchecked, 1);
        QCONTAINS(day.faults().join(' '), "archive.zip, which cannot be read");
        QVERIFY(readDossier(*std::make_unique<Workspace>(day.path()), {"wechat", "LONG", {}}).caseRow);
        Config stricter = day.workspace().configs().latest();
        stricter.channels["wechat"].compare.feeTolerance = 0;
        QCONTAINS(replaceConfig(*LocalWorkspaces().open(day.path(), {}), stricter, kDay).error().text,
                  "needs the archive");

        QVERIFY(!attempt([&] { Archiving::relocate(day.workspace(), kDay, day.filePath("ours.jsonl"), day.act()); }));
        Archiving::relocate(day.workspace(), kDay, day.filePath("moved.zip"), day.act());
        QCOMPARE(QuarantineDesk(day.workspace()).retry({}, {}, day.act()).readable, 1);
        day.step(1s);
        day.step(1s);
        QCOMPARE(day.key("OK2000").outcome.verdict, Verdict::Mismatch);
        QCOMPARE(day.caseOf("OK2500", CaseKind::OverRefunded).atRisk.toString(), "50.00");
        QCOMPARE(day.faults(), QStringList());
    }

    void aStoredPathNeverLeadsToAHost()
    {
#ifndef Q_OS_WIN
        QSKIP("Only on Windows can a path name a host.");
#endif
        ClosedDay day;
        const auto archiveAt = [&day](const QString &path) {
            return attempt([&] { return Archiving::archive(day.workspace(), {kDay, path}, day.act()); });
        };
        QCONTAINS(archiveAt("//localhost/share/archive.zip").error().text, "drive letter");
        QVERIFY(archiveAt(day.filePath("archive.zip")));
        const Result<void> moved =
            attempt([&] { Archiving::relocate(day.workspace(), kDay, "//localhost/share/archive.zip", day.act()); });
        QCONTAINS(moved.error().text, "drive letter");

        ArchiveRow planted;
        for (const char *path : {"//localhost/share/gone.zip", R"(\\localhost\share\gone.zip)",
                                 R"(\\?\UNC\localhost\share\gone.zip)", R"(\??\UNC\localhost\share\gone.zip)"}) {
            planted.path = path;
            QCOMPARE(day.workspace().archives().locate(planted), day.filePath("gone.zip"));
        }
    }

    void aBackupOfARunningWorkspaceCatchesUpWhenRestored()
    {
        ClosedDay day;
        const QString backup = day.filePath("backup");
        const QString restored = day.filePath("restored.fenhao");
        const QStringList atTheTime = totalsOf(day.summary());
        Workspace other(day.path());
        Backup::make(other, backup, day.act());
        day.trade(1min);
        QVERIFY(!attempt([&] { Backup::make(other, backup, day.act()); }));
        QVERIFY(!attempt([&] { Backup::restore(backup, day.path(), day.act()); }));
        QCONTAINS(attempt([&] { return Backup::restore(day.path(), restored, day.act()); }).error().text, "is open");

        const QByteArray bytes = contentsOf(backup);
        QCOMPARE(totalsOf(Backup::restore(backup, restored, day.act()).replayed), atTheTime);
        QCOMPARE(contentsOf(backup), bytes);
        LocalWorkbench workbench(restored);
        QVERIFY(workbench.ask(call::Run{RunUntil::Idle}).result());
        QCOMPARE(totalsOf(workbench.ask(call::GetStatus{}).result()->summary), totalsOf(day.summary()));
        QCOMPARE(workbench.ask(call::Verify{{day.seal}}).result()->faults, QStringList());

        overwrite(backup, QByteArray(bytes).replace("closer", "nobody").toStdString());
        QCONTAINS(attempt([&] { return Backup::restore(backup, restored + '2', day.act()); }).error().text,
                  "does not verify");
        QCOMPARE(QDir(day.filePath("")).entryList({"*2", ".fenhao*"}, QDir::AllEntries | QDir::Hidden), QStringList());
    }
};

QTEST_MAIN(TestEvidence)
#include "tst_evidence.moc"
