#include "ui/dossier/answerdetail.h"

#include "core/config/channelname.h"
#include "core/config/personalzone.h"
#include "core/wording/answercard.h"
#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "core/wording/fundstory.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"
#include "ui/dossier/casedetail.h"
#include "ui/dossier/recorddetail.h"

namespace fenhao {

AnswerCard AnswerDetail::cardOf(const Dossier &dossier, const SessionModel &session)
{
    return {dossier, Zone(personalZone(session.status().config)), session.status().now};
}

Detail AnswerDetail::of(const Dossier &dossier, Language replyLanguage, const SessionModel &session)
{
    const KeyRow &key = dossier.key.value();
    const AnswerCard card = cardOf(dossier, session);
    QStringList subtitle{channelName(key.key.channel)};
    if (const QString orders = card.orders(); !orders.isEmpty())
        subtitle << tr("order %1").arg(orders);
    Detail detail{KeyCells::number(key.key).text, subtitle.join(QStringLiteral(" · ")), KeyCells::stage(key)};
    // Both sides can agree on a payment that should never have been made.
    const auto isOpen = [](const CaseRow &row) { return row.state == CaseState::Open; };
    const bool hasOpenCase =
        (dossier.caseRow && isOpen(*dossier.caseRow)) || std::ranges::any_of(dossier.otherCases, isOpen);
    if (key.stage == Stage::Settled && hasOpenCase)
        detail.state = {tr("Open case"), Tone::Warning};
    Document &body = detail.body;
    body.lead(card.answer());
    addReply(body, card, {key.key, replyLanguage});
    addKnownWork(body, dossier, session);

    const auto fact = [&body](const QString &name, const QString &value) {
        body.tableRow({{name, Tone::Muted}, value});
    };
    body.beginTable({26, 74});
    fact(tr("Where it is"), card.whereabouts());
    if (dossier.settlement)
        fact(tr("Settlement"), FundStory::of(dossier.settlement, key.key.isRefund()));
    fact(tr("Evidence"), card.firmness());
    fact(tr("Last checked"), card.lastChecked());
    if (!dossier.payer.isEmpty())
        fact(tr("Payer"), dossier.payer);
    body.endTable();
    RecordDetail::addParts(body, dossier);
    addOrder(body, dossier, replyLanguage, session);
    body.space();
    body.beginTable({100});
    body.linkRow({tr("Show both sides and the timeline")}, key.key);
    body.endTable();
    return detail;
}

void AnswerDetail::addReply(Document &body, const AnswerCard &card, const AnswerRef &shown)
{
    const bool isChinese = shown.language == Language::Chinese;
    body.section(tr("Reply for the customer"));
    body.quote(card.reply(shown.language));
    body.beginTable({100});
    body.linkRow({isChinese ? tr("Reply in English") : tr("Reply in Chinese")},
                 AnswerRef{shown.key, isChinese ? Language::English : Language::Chinese});
    body.endTable();
    body.space();
}

void AnswerDetail::addKnownWork(Document &body, const Dossier &dossier, const SessionModel &session)
{
    std::vector<CaseRow> cases = dossier.otherCases;
    if (dossier.caseRow)
        cases.insert(dossier.caseRow->kind == CaseKind::Ticket ? cases.begin() : cases.end(), *dossier.caseRow);
    std::erase_if(cases, [](const CaseRow &row) { return row.state == CaseState::Cleared; });
    if (cases.empty())
        return;
    const Instant now = session.status().now;
    body.beginTable({100});
    for (const CaseRow &row : cases) {
        const QString state = CaseStory::stateOf(row, now);
        const QString standing =
            row.state == CaseState::Resolved && row.reason ? tr("%1 (%2)").arg(state, Terms::of(*row.reason)) : state;
        QStringList parts{tr("Case #%1").arg(row.id), Terms::difference(row), standing, row.owner};
        parts.removeAll(QString());
        body.linkRow({parts.join(QStringLiteral(" · "))}, CaseRef{row.id}, Tone::WarningSoft);
        if (const Incident *incident = session.incidentOf(row.id))
            body.linkRow(
                {tr("Part of an incident: %1").arg(CaseStory::of(*incident, session.zone(incident->channel), now))},
                IncidentRef{row.id}, Tone::WarningSoft);
    }
    body.endTable();
    body.space();
}

void AnswerDetail::addOrder(Document &body, const Dossier &dossier, Language replyLanguage, const SessionModel &session)
{
    const AnswerCard card = cardOf(dossier, session);
    const Zone zone(personalZone(session.status().config));
    body.section(tr("The order’s payments and refunds"));
    body.beginTable({44, 22, 34});
    for (const Standing &own : dossier.order) {
        const KeyRow &row = own.row;
        const std::vector<Cell> cells{KeyCells::number(row.key),
                                      Figures::money(own.moved.minor > 0 ? own.moved : own.charge),
                                      {card.stateOf(own) + u'\n' + channelName(row.key.channel) + u' ' +
                                           session.cells().briefTime(row.time, zone),
                                       Tone::Muted}};
        if (row.key == dossier.key.value().key)
            body.tableRow(cells);
        else
            body.linkRow(cells, AnswerRef{row.key, replyLanguage});
    }
    body.endTable();
}

} // namespace fenhao
