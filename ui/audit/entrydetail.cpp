#include "ui/audit/entrydetail.h"

#include "core/wording/auditstory.h"
#include "core/wording/figures.h"

namespace fenhao {

Detail EntryDetail::of(const AuditEntry &entry, const Zone &zone)
{
    Detail detail{AuditStory::of(entry.action), tr("Entry %1").arg(entry.id)};
    Document &body = detail.body;
    body.beginTable({30, 70});
    body.tableRow({{tr("Who"), Tone::Muted}, AuditStory::actorOf(entry)});
    body.tableRow({{tr("When"), Tone::Muted}, Figures::dateAndTime(entry.act.at, zone)});
    if (entry.subject.starts_with("case "))
        body.linkRow({AuditStory::subjectOf(entry), entry.text("payment_no")}, CaseRef{entry.subjectId()});
    else
        body.tableRow({{tr("About"), Tone::Muted}, AuditStory::subjectOf(entry)});
    body.endTable();

    if (!entry.detail.empty()) {
        body.section(tr("As it is recorded"));
        body.beginTable({30, 70});
        for (const auto &[name, value] : entry.detail) {
            if (!value.empty())
                body.tableRow({{toQString(name), Tone::Muted}, toQString(value)});
        }
        body.endTable();
    }
    body.section(tr("Seal"));
    body.raw(entry.seal().toText());
    body.note(
        tr("It covers every earlier entry, and the journal through record %1.").arg(Figures::count(entry.lastRecord)));
    return detail;
}

} // namespace fenhao
