#include "core/base/timetext.h"
#include "core/reports/exceptionlist.h"
#include "core/store/workspace.h"
#include "core/wording/auditstory.h"
#include "core/wording/daystory.h"
#include "core/wording/figures.h"

#include <QFileInfo>

#include <ranges>

namespace fenhao {

FileExceptions::FileExceptions(ExceptionList &list)
    : m_list(list)
    , m_finder(list.report.workspace())
{}

void FileExceptions::follow(const AuditEntry &entry)
{
    if (entry.action == AuditAction::ConfigSet || entry.action == AuditAction::PayoutTied ||
        entry.action == AuditAction::RecordsWithdrawn)
        m_lastOtherChange = entry.id;
    if (entry.action == AuditAction::ConfigSet)
        m_recordAtLastSetting = entry.lastRecord;
    else if (entry.action == AuditAction::DayCompared)
        m_comparedDays.insert(entry.subject);
    else if (entry.action == AuditAction::FileImported)
        followImport(entry);
    else if (kCaseSteps.contains(entry.action) || entry.action == AuditAction::ResolutionBorneOut)
        followCase(entry);
}

void FileExceptions::finish()
{
    for (const auto &[key, small] : m_smallCases) {
        if (small.isAboveLimit)
            m_list.found.push_back({ExceptionKind::ClearedByFile,
                                    small.act,
                                    {},
                                    tr("%1 cases").arg(Figures::count(small.cases)),
                                    {tr("Each was within the limit. The file is %1.")
                                         .arg(QFileInfo(m_files.at(key.first).row.path).fileName())},
                                    small.sums});
    }
}

void FileExceptions::followImport(const AuditEntry &entry)
{
    // A bundle's stretch of the log also tells of files that it does not have.
    const Result<ImportRow> read = attempt([&] { return m_list.report.workspace().imports().read(entry.subjectId()); });
    if (!read)
        return;
    const ImportRow &file = (m_files[read->id] = {*read, entry.id}).row;
    bool isFurther = false;
    bool isLate = false;
    bool isPlainBill = false;
    bool inRange = false;
    for (const Coverage &own : file.coverage) {
        auto &earlier = m_covered[{own.day, own.side}];
        isFurther = isFurther || std::ranges::any_of(earlier, [&](const auto &other) {
                        const bool otherHalf =
                            own.extent != Extent::Whole && other.first != Extent::Whole && own.extent != other.first;
                        return !otherHalf && file.kinds - other.second != file.kinds;
                    });
        earlier.emplace_back(own.extent, file.kinds);
        isLate = isLate || m_comparedDays.contains(own.day.subject());
        isPlainBill = isPlainBill || (own.side == Side::Channel && !file.proved &&
                                      (file.format == Mapping::kPlain || !Mapping::builtIn().contains(file.format)));
        inRange = inRange || (m_list.report.range().has(own.day.channel) &&
                              m_list.report.range().has(m_list.report.dayOf(own.day.channel, entry.act.at)));
    }
    if (!inRange)
        return;

    const DayKey &day = file.coverage.front().day;
    const QString date = toQString(formatDay(day.day));
    const QString approval = AuditStory::approvalOf(entry.act.actor, entry.text("checker"), m_list.sponsors);
    const AuditStamp act{AuditStory::importerOf(entry.act), entry.act.at};
    if (const Amounts overruled = parseAmounts(entry.text("overruled")); m_list.config.cases.isAboveLimit(overruled))
        m_list.found.push_back({ExceptionKind::ClearedByFile,
                                act,
                                day.channel,
                                AuditStory::subjectOf(entry),
                                {tr("Its rows revoked or corrected differences before they had a case.")},
                                overruled});
    if (file.path.isEmpty()) {
        m_list.found.push_back({ExceptionKind::QuietDay,
                                act,
                                day.channel,
                                date,
                                {entry.text("stake").isEmpty() ? QString() : tr("The day had trades."), approval},
                                parseAmounts(entry.text("stake"))});
    } else if (isFurther || isLate || isPlainBill || !approval.isEmpty()) {
        QStringList sentences;
        if (isFurther)
            sentences << tr("%1 had a file for this side already.").arg(date);
        else if (isLate)
            sentences << tr("%1 had been compared already.").arg(date);
        else if (isPlainBill)
            sentences << tr("It counts for %1, and has no totals to prove it.").arg(date);
        sentences << tr("Rows: %1.").arg(Figures::count(file.records)) << approval;
        m_list.found.push_back({ExceptionKind::FurtherFile, act, day.channel, AuditStory::subjectOf(entry), sentences});
    }
}

void FileExceptions::followCase(const AuditEntry &entry)
{
    const auto [own, isNew] = m_steps.try_emplace(entry.subjectId());
    const Step last = own->second;
    const bool ends = entry.action == AuditAction::CaseCleared || entry.action == AuditAction::ResolutionBorneOut;
    const Money atRisk = moneyIn(entry, "at_risk").value_or(last.atRisk);
    if (ends)
        m_steps.erase(own);
    else
        own->second = {entry, atRisk};

    const Minor left = ends || atRisk.currency != last.atRisk.currency ? 0 : atRisk.minor;
    const Money cleared{last.atRisk.minor - left, last.atRisk.currency};
    if (isNew || (!ends && entry.action != AuditAction::CaseRevised) || cleared.minor <= 0 ||
        !entry.text("withdrawal").isEmpty() || !m_list.report.covers(entry))
        return;
    const File *file = fileThatCleared(last.entry, entry);
    if (file == nullptr)
        return;

    const AuditStamp act{AuditStory::importerOf(file->row.act), entry.act.at};
    Amounts sums;
    sums.add(cleared);
    if (m_list.config.cases.isAboveLimit(sums)) {
        const QString name = QFileInfo(file->row.path).fileName();
        m_list.found.push_back(
            {ExceptionKind::ClearedByFile,
             act,
             entry.channel(),
             tr("%1: %2").arg(AuditStory::subjectOf(entry),
                              last.entry.text(last.entry.text("payment_no").isEmpty() ? "reference" : "payment_no")),
             {tr("At risk from %1 to %2, by %3.")
                  .arg(Figures::money(last.atRisk), Figures::money({left, cleared.currency}), name)},
             sums});
        return;
    }
    SmallCases &small = m_smallCases[{file->row.id, m_list.report.dayOf({}, entry.act.at)}];
    small.act = act;
    ++small.cases;
    small.sums.add(cleared);
    small.isAboveLimit = m_list.config.cases.isAboveLimit(small.sums);
}

const FileExceptions::File *FileExceptions::fileThatCleared(const AuditEntry &last, const AuditEntry &entry)
{
    const CaseKind kind = fromName<CaseKind>(last.text("kind").toStdString()).value_or(CaseKind::Difference);
    const Key payment{last.channel(), last.text("payment_no").toStdString(), {}};
    if (kFundKinds.contains(kind))
        return fileThatClearedFunds(last);
    // A chargeback's rows are in no index, and a finding on a whole day has no rows of its own.
    if (kind == CaseKind::Chargeback || payment.paymentNo.empty()) {
        for (const File &file : m_files | std::views::values | std::views::reverse) {
            const bool bearsOnIt =
                kind == CaseKind::Chargeback
                    ? std::ranges::count(file.row.others.chargebacks | std::views::keys, payment, &Chargeback::key) > 0
                    : std::ranges::count(
                          file.row.coverage,
                          DayKey{payment.channel, parseDay(last.text("day").toStdString()).value_or(Day())},
                          &Coverage::day) > 0;
            if (file.entryId > last.id && bearsOnIt)
                return &file;
        }
        return nullptr;
    }

    // The latest record is what ended the case, except that a finding of the bill's waits for a comparison.
    const bool waits = kBillFindings.contains(kind);
    const RecordNo since = waits ? last.lastRecord : std::max(last.lastRecord, m_recordAtLastSetting);
    for (const std::vector<RecordNo> records = recordsBehind(last, kind);
         const RecordNo record : records | std::views::reverse) {
        if (record > entry.lastRecord || record <= since)
            continue;
        if (const auto file = m_files.find(m_list.report.workspace().recordLog().originOf(record).importId);
            file != m_files.end())
            return &file->second;
        if (!waits)
            break;
    }
    return nullptr;
}

const FileExceptions::File *FileExceptions::fileThatClearedFunds(const AuditEntry &last) const
{
    // The funds are tied again after each act that changes them, so the latest such act is the cause.
    const File *latest = m_files.empty() ? nullptr : &m_files.rbegin()->second;
    return latest != nullptr && latest->entryId > std::max(last.id, m_lastOtherChange) ? latest : nullptr;
}

std::vector<RecordNo> FileExceptions::recordsBehind(const AuditEntry &step, CaseKind kind)
{
    const Key key{step.channel(), step.text("payment_no").toStdString(), step.text("refund_no").toStdString()};
    if ((kind == CaseKind::Difference || kBillFindings.contains(kind)) &&
        step.text("reason") != toQString(nameOf(Reason::Refunded)))
        return m_finder.records(IndexName::Keys, hashOfKey(key.view()));
    std::set<std::string> payments{key.paymentNo};
    if (kind == CaseKind::PaidTwice) {
        for (const Family &family : attempt([&] {
                                        return m_finder.order(step.text("order_no").toStdString());
                                    }).value_or(std::vector<Family>()))
            payments.insert(family.payment->row.key.paymentNo);
    }
    std::vector<RecordNo> records;
    for (const std::string &payment : payments)
        std::ranges::copy(m_finder.familyRecords(key.channel, payment), std::back_inserter(records));
    std::ranges::sort(records);
    return records;
}

} // namespace fenhao
