#include "core/wording/story.h"

#include "core/api/values/reasons.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "core/wording/fundstory.h"
#include "core/wording/terms.h"

namespace fenhao {

Story::Story(const Dossier &dossier, Instant now)
    : m_dossier(dossier)
    , m_zone(dossier.channel.timeZone)
    , m_now(now)
{}

QString Story::headline() const
{
    QStringList sentences;
    if (const auto &key = m_dossier.key)
        sentences << acrossKeys() << comparison(*key) << bill(*key) << checks(*key)
                  << FundStory::of(m_dossier.settlement, key->key.isRefund());
    else if (m_dossier.caseRow && !m_dossier.caseRow->isAboutKey())
        sentences << (m_dossier.caseRow->reference.empty() ? feeFinding(*m_dossier.caseRow) : acrossKeys());
    else
        sentences << acrossKeys()
                  << (m_dossier.withdrawn.empty() ? tr("Neither side has a record of the payment itself.")
                                                  : tr("Every record of it has been withdrawn."));
    if (!m_dossier.quarantined.empty())
        sentences << tr("A record with this payment number is in quarantine.");
    return Terms::sentences(sentences << standing());
}

QString Story::time(Instant instant) const
{
    return Figures::time(instant, m_zone, m_now);
}

QString Story::value(Side side, Field field) const
{
    const auto &sheet = m_dossier.sheets[side];
    if (!sheet || (*sheet)[field].empty())
        return Figures::none();
    const FieldValue &first = (*sheet)[field].front();
    const auto *instant = std::get_if<Instant>(&first);
    return instant != nullptr ? time(*instant) : Terms::of(first, m_zone);
}

std::optional<Status> Story::statusOf(Side side) const
{
    const auto &sheet = m_dossier.sheets[side];
    return sheet ? std::optional(std::get<Status>((*sheet)[Field::Status].front())) : std::nullopt;
}

QString Story::channelSays(const KeyRow &key) const
{
    const QString channel = channelName(key.key.channel);
    const std::optional<Status> status = statusOf(Side::Channel);
    if (!status)
        return tr("%1 has sent no record of it.").arg(channel);
    switch (*status) {
    case Status::Pending: return tr("%1 shows it as still pending.").arg(channel);
    case Status::Closed: return tr("%1 shows it as closed, with no money moved.").arg(channel);
    case Status::Revoked: return tr("%1 shows it as revoked.").arg(channel);
    case Status::Success: break;
    }
    return (key.key.isRefund() ? tr("%1 refunded %2 at %3.") : tr("%1 took %2 at %3."))
        .arg(channel, value(Side::Channel, Field::Amount), value(Side::Channel, Field::Time));
}

QString Story::booksSay(const KeyRow &key) const
{
    const bool refund = key.key.isRefund();
    const std::optional<Status> status = statusOf(Side::Business);
    if (!status)
        return tr("Our books have no record of it.");
    switch (*status) {
    case Status::Pending:
        return refund ? tr("Our books still show this refund pending.") : tr("Our books still show this order unpaid.");
    case Status::Closed: return tr("Our books show it as closed.");
    case Status::Revoked: return tr("Our books show it as revoked.");
    case Status::Success: break;
    }
    return (refund ? tr("Our books show %1 refunded at %2.") : tr("Our books show %1 paid at %2."))
        .arg(value(Side::Business, Field::Amount), value(Side::Business, Field::Time));
}

QStringList Story::comparison(const KeyRow &key) const
{
    const Outcome &outcome = key.outcome;
    const QString theirs = channelSays(key);
    const QString ours = booksSay(key);
    switch (outcome.verdict) {
    case Verdict::Matched: return {theirs, tr("Our books agree.")};
    case Verdict::Explained:
        return {theirs, tr("Our books agree but for the fee (%1 against their %2), which is within the tolerance.")
                            .arg(value(Side::Business, Field::Fee), value(Side::Channel, Field::Fee))};
    case Verdict::NoMoney:
        return {ours, theirs,
                outcome.unconfirmed && !m_dossier.dayIsBilled
                    ? tr("That is unconfirmed: a lost callback looks the same.")
                    : QString()};
    case Verdict::MissingChannel: return {ours, theirs};
    case Verdict::MissingBusiness: return {theirs, ours};
    case Verdict::DuplicatePayment:
        return {tr("%1 carried this out more than once, under different ids.").arg(channelName(key.key.channel)), ours,
                tr("The difference is %1.").arg(Figures::signedMoney(outcome.gap))};
    case Verdict::Conflict:
        return {theirs, ours, tr("One side’s own records disagree on: %1.").arg(Terms::of(outcome.fields))};
    case Verdict::Mismatch: break;
    }
    if (outcome.fields.contains(Field::Status) || outcome.fields.contains(Field::Amount))
        return {theirs, ours};
    QStringList sentences{theirs};
    for (const Field field : outcome.fields.values()) {
        sentences << tr("%1: %2 in our books, %3 at the channel.")
                         .arg(Terms::of(field), value(Side::Business, field), value(Side::Channel, field));
    }
    return sentences;
}

QString Story::acrossKeys() const
{
    const auto &row = m_dossier.caseRow;
    if (!row || row->state == CaseState::Cleared || (row->mayNeedReversing() && row->delta && row->delta->minor == 0))
        return {};
    if (kFundKinds.contains(row->kind))
        return FundStory::of(*row, m_dossier.channel.funds.value_or(FundRules()));
    if (row->kind == CaseKind::Chargeback)
        return tr("The payer’s bank took back %1 at %2, in a chargeback.")
            .arg(Figures::money(row->atRisk), time(row->time));
    if (row->kind == CaseKind::OverRefunded)
        return tr("Its refunds come to %1 more than was paid.").arg(Figures::money(row->atRisk));
    if (row->kind == CaseKind::PaidTwice)
        return tr("Order %1 had been paid in full already, and this is %2 more.")
            .arg(toQString(row->orderNo), Figures::money(row->atRisk));
    if (row->kind == CaseKind::Deleted)
        return tr("Its row has since been deleted from our database. It still counts in our total.");
    return row->kind == CaseKind::Ticket ? CaseStory::question(m_dossier.caseHistory) : QString();
}

QString Story::bill(const KeyRow &key) const
{
    const auto &row = m_dossier.caseRow;
    const bool standing = row && row->state != CaseState::Cleared;
    if (standing && row->kind == CaseKind::BatchDiffers)
        return tr("But the day’s export and bill do not agree on it (%1).")
            .arg(Terms::difference(row->verdict, row->fields));
    if (m_dossier.isInBill())
        return agrees(key.outcome.verdict) ? tr("The bill confirms it.") : tr("It is in the channel’s bill.");
    if (standing && row->kind == CaseKind::AbsentFromBill)
        return tr("But the channel’s bill does not have it, so the money may never come.");
    if (m_dossier.proofs.at(key.key).billing == Billing::Unreadable)
        return tr("A row of that day’s bill could not be read, and may be this one.");
    if (m_dossier.dayIsBilled)
        return tr("It is not in that day’s bill.");
    return agrees(key.outcome.verdict) ? tr("That is provisional until the bill confirms it.") : QString();
}

QString Story::checks(const KeyRow &key) const
{
    const auto &rechecks = m_dossier.rechecks;
    const std::optional<Answer> basis =
        key.stage == Stage::Suspected && m_dossier.caseRow ? std::optional(m_dossier.caseRow->basis) : std::nullopt;
    if (rechecks.empty())
        return basis == Answer::NotAsked ? tr("Nobody was asked, as no recheck source is set.") : QString();
    const RecheckEntry &last = rechecks.back();
    if (last.answer == Answer::Unknown && key.stage != Stage::Settled)
        return tr("The source could not be asked (%1); last tried at %2.").arg(last.detail, time(last.at));

    // A round that asks both sides counts as one request.
    PerSide<std::int64_t> answers;
    for (const RecheckEntry &entry : rechecks)
        answers[entry.side] += entry.answer == Answer::Unknown ? 0 : 1;
    const std::int64_t times = std::max(answers[Side::Business], answers[Side::Channel]);
    if (times == 0)
        return {};
    return times == 1 ? tr("Asked once, at %1.").arg(time(last.at))
                      : tr("Asked %1 times, last at %2.").arg(Figures::count(times), time(last.at));
}

QString Story::standing() const
{
    const auto &key = m_dossier.key;
    QStringList sentences;
    if (key && key->stage == Stage::Waiting)
        sentences << tr("It is within its waiting time, and is no difference yet.");
    if (key && key->stage == Stage::Rechecking && key->progress.nextTry)
        sentences << tr("The next try is at %1.").arg(time(std::max(m_now, *key->progress.nextTry)));
    return Terms::sentences(sentences << CaseStory::standing(m_dossier, m_zone, m_now));
}

QString Story::feeFinding(const CaseRow &row)
{
    if (row.kind == CaseKind::FeeOffRate) {
        return tr("On %1, %2 billed %3 more in fees than the contract rate gives. Fees that are off the rate: %4.")
            .arg(toQString(formatDay(row.day)), channelName(row.key.channel), Figures::money(row.atRisk),
                 Figures::count(row.keys));
    }
    return tr("On %1, %2 fees at %3 differed from ours by no more than the tolerance each, but together by %4. "
              "Rounding alone would cancel out.")
        .arg(toQString(formatDay(row.day)), Figures::count(row.keys), channelName(row.key.channel),
             Figures::signedMoney(row.delta.value_or(row.atRisk)));
}

std::vector<Story::Moment> Story::timeline() const
{
    std::vector<Moment> moments;
    for (const RecheckEntry &entry : m_dossier.rechecks) {
        const QString answer =
            entry.detail.isEmpty() ? Terms::of(entry.answer) : tr("%1 (%2)").arg(Terms::of(entry.answer), entry.detail);
        moments.push_back(
            {entry.at,
             (entry.side == Side::Channel ? tr("Asked the channel: %1") : tr("Asked our books: %1")).arg(answer)});
    }
    for (const Evidence &evidence : m_dossier.evidence) {
        QString text = evidence.origin.kind == OriginKind::Recheck ? tr("%1 answered: %2, %3") : tr("%1: %2, %3");
        if (evidence.origin.kind == OriginKind::Import)
            text = evidence.side == Side::Channel ? tr("%1, in its bill: %2, %3") : tr("%1, in the export: %2, %3");
        moments.push_back(
            {evidence.origin.receivedAt,
             text.arg(Terms::of(evidence.side), Terms::of(evidence.status), Figures::money(evidence.amount)),
             evidence.record});
    }
    for (const Evidence &evidence : m_dossier.withdrawn) {
        moments.push_back({evidence.origin.receivedAt, tr("%1: %2, %3 (since withdrawn)")
                                                           .arg(Terms::of(evidence.side), Terms::of(evidence.status),
                                                                Figures::money(evidence.amount))});
    }
    for (const Chargeback &own : m_dossier.chargebacks) {
        moments.push_back({own.time, (own.amount < 0 ? tr("Chargeback: %1") : tr("Chargeback reversed: %1"))
                                         .arg(Figures::money(Money{own.amount, own.currency}.abs()))});
    }
    for (const QuarantineRow &row : m_dossier.quarantined)
        moments.push_back({row.receivedAt, tr("Quarantined: %1").arg(row.rejection.describe())});
    for (const AuditEntry &entry : m_dossier.caseHistory)
        moments.push_back({entry.act.at, CaseStory::of(entry, m_zone, m_now)});
    std::stable_sort(moments.begin(), moments.end(), [](const Moment &a, const Moment &b) { return a.at < b.at; });
    return moments;
}

} // namespace fenhao
