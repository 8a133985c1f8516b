#include "core/cases/ticketdesk.h"

#include "core/base/outputfile.h"
#include "core/base/sha256.h"
#include "core/cases/finder.h"
#include "core/store/workspace.h"

#include <QFile>
#include <QFileInfo>
#include <QIODevice>

namespace fenhao {

std::int64_t TicketDesk::openTicket(const Key &key, const QString &question, const AuditStamp &act)
{
    const QString note = CaseBook::checkedNote(question);
    if (note.isEmpty())
        throw Failure(tr("Say what the customer asks."));
    CaseRow row = m_workspace.cases().find(key.view(), {CaseKind::Ticket}).value_or(CaseRow());
    if (row.isLiveTicket()) {
        comment(row.id, note, act);
        return row.id;
    }
    row.kind = CaseKind::Ticket;
    row.owner = act.actor;
    row.reason.reset();
    Finder finder(m_workspace);
    if (!key.channel.empty()) {
        CaseBook::copyFigures(row, finder.standing(key).row);
    } else if (key.paymentNo.empty() || key.paymentNo.size() > kMaxIdBytes) {
        throw Failure(tr("A number has 1 to %1 bytes.").arg(kMaxIdBytes));
    } else {
        row.key = key;
        row.verdict = Verdict::NoMoney;
        row.time = act.at;
        row.day = Zone(finder.config().timeZone()).dayOf(act.at);
    }
    m_book.open(row, act, {{"note", note.toStdString()}});
    return row.id;
}

void TicketDesk::comment(std::int64_t caseId, const QString &text, const AuditStamp &act)
{
    const QString note = CaseBook::checkedNote(text);
    if (note.isEmpty())
        throw Failure(tr("The comment is empty."));
    m_workspace.audit().append({act,
                                AuditAction::CaseCommented,
                                auditSubject("case", m_book.existing(caseId).id),
                                {{"note", note.toStdString()}}});
}

void TicketDesk::assign(const Assignment &assignment, const AuditStamp &act)
{
    const std::optional<QString> owner = assignment.owner ? std::optional(knownOwner(*assignment.owner)) : std::nullopt;
    for (const CaseStamp &stamp : assignment.cases) {
        CaseRow row = m_book.asSeen(stamp);
        if (owner.value_or(row.owner) == row.owner && assignment.due.value_or(row.due) == row.due)
            continue;
        row.owner = owner.value_or(row.owner);
        row.due = assignment.due.value_or(row.due);
        m_book.log(row, AuditAction::CaseAssigned, act,
                   {{"owner", row.owner.toStdString()}, {"due_ms", std::to_string(toMillis(row.due))}});
    }
}

void TicketDesk::assignInTurns(const Assignment &assignment, const AuditStamp &act)
{
    m_workspace.read([&] {
        for (const CaseStamp &stamp : assignment.cases)
            m_book.asSeen(stamp);
    });
    Assignment part = assignment;
    std::span<const CaseStamp> rest = assignment.cases;
    m_workspace.writeInTurns([&] {
        const std::span<const CaseStamp> own = rest.first(std::min<std::size_t>(rest.size(), CaseBook::kCasesAtOnce));
        part.cases.assign(own.begin(), own.end());
        assign(part, act);
        rest = rest.subspan(own.size());
        return !rest.empty();
    });
}

void TicketDesk::attach(std::int64_t caseId, const Upload &upload, const AuditStamp &act)
{
    const CaseRow row = m_book.existing(caseId);
    const QString &path = upload.path();
    const QFileInfo info(upload.onHost());
    if (!info.isFile())
        throw Failure(tr("%1: there is no such file").arg(path));
    if (info.size() > kMostAttachedMiB * 1024 * 1024)
        throw Failure(tr("%1: an attachment is at most %2 MiB").arg(path, QString::number(kMostAttachedMiB)));
    QFile file(upload.onHost());
    file.open(QIODevice::ReadOnly);
    const Attachment attachment{row.id, QFileInfo(path).fileName(),
                                file.isOpen() ? file.read(info.size()).toStdString() : ""};
    if (file.error() != QFile::NoError)
        throw Failure(QStringLiteral("%1: %2").arg(path, file.errorString()));
    m_workspace.audit().append({act,
                                AuditAction::FileAttached,
                                auditSubject("case", row.id),
                                {{"attachment", std::to_string(m_workspace.attachments().add(attachment))},
                                 {"name", attachment.name.toStdString()},
                                 {"bytes", std::to_string(attachment.bytes.size())},
                                 {"sha256", Sha256::of(attachment.bytes)}}});
}

void TicketDesk::saveAttachment(std::int64_t id, const Download &download)
{
    const std::optional<Attachment> attachment = m_workspace.attachments().find(id);
    if (!attachment)
        throw Failure(tr("There is no attachment %1.").arg(id), ErrorCode::NotFound);
    OutputFile file(download.onHost());
    file.write(attachment->bytes);
    file.commit();
}

QString TicketDesk::knownOwner(const QString &typed)
{
    QString name = typed.trimmed();
    const std::vector<OperatorRow> operators = m_workspace.operators().all();
    if (name.isEmpty() || (operators.empty() && name.size() <= static_cast<qsizetype>(kMaxIdBytes)))
        return name;
    for (const OperatorRow &row : operators) {
        if (row.person.isNamed(name) && row.person.role != OperatorRole::Auditor)
            return row.person.name;
    }
    throw Failure(tr("“%1” is not an operator who can own a case.").arg(name.left(60)));
}

} // namespace fenhao
