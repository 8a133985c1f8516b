#include "core/queries/channelproof.h"

#include "core/model/eventcodec.h"
#include "core/store/workspace.h"

#include <QRegularExpression>

namespace fenhao {
namespace {

/// The channels let a customer finish paying for about this long after an order is placed.
constexpr Duration kTimeToPay = std::chrono::hours(2);

/// Returns what one day's bills say of a key that is not among their readable rows.
Billing billingOn(Workspace &workspace, const Key &key, Day day)
{
    bool mayHide = false;
    std::vector<Coverage> bills;
    for (const Coverage &own : workspace.imports().coverage({key.channel, day})) {
        const ImportRow file = workspace.imports().read(own.importId);
        // A person's declaration that the day had no trades is not evidence from the channel.
        if (own.side != Side::Channel || file.path.isEmpty() || workspace.inbox().holds(file.id))
            continue;
        mayHide = mayHide || workspace.quarantine().mayHide(file.id, key.paymentNo);
        if (file.kinds.contains(key.view().kind()))
            bills.push_back(own);
    }
    if (mayHide)
        return Billing::Unreadable;
    return wholeDays(bills, Side::Channel).empty() ? Billing::NotYet : Billing::Lacks;
}

/// `time` is the channel's own where it has reported a success.
Billing billingOfAbsent(Workspace &workspace, const Finder &finder, const Standing &standing, Instant time)
{
    const Key &key = standing.row.key;
    const Calendar &calendar = finder.calendar(key.channel);
    const Billing own = billingOn(workspace, key, calendar.dayOf(time));
    const auto &[ours, theirs] = standing.statuses.values;
    if (own != Billing::Lacks || theirs == Status::Closed || theirs == Status::Revoked)
        return own;
    const Duration carry = finder.config().channel(key.channel).bill.carry;
    const bool isPaid = ours == Status::Success || theirs == Status::Success;
    for (const Instant edge : {time - carry, time + (isPaid ? carry : std::max(carry, kTimeToPay))}) {
        if (const Billing other = billingOn(workspace, key, calendar.dayOf(edge)); other != Billing::Lacks)
            return other == Billing::NotYet ? Billing::LacksSoFar : other;
    }
    return Billing::Lacks;
}

void addAnswers(ChannelProof &proof, const std::vector<RecheckEntry> &rechecks)
{
    for (const RecheckEntry &entry : rechecks) {
        if (entry.side != Side::Channel || (entry.answer != Answer::Found && entry.answer != Answer::Absent))
            continue;
        proof.wasAsked = true;
        proof.isDenied = entry.answer == Answer::Absent;
        proof.lastHeard = std::max(proof.lastHeard, std::optional(entry.at));
    }
}

bool hasProvedBill(Workspace &workspace, const DayKey &day)
{
    return std::ranges::any_of(workspace.imports().coverage(day), [&workspace](const Coverage &own) {
        return own.side == Side::Channel && workspace.imports().read(own.importId).proved;
    });
}

bool isInQuarantine(Workspace &workspace, const Standing &standing)
{
    const KeyRow &own = standing.row;
    bool found = std::ranges::any_of(workspace.quarantine().forPayment(own.key.paymentNo), [&own](const auto &row) {
        return row.rejection.channel.empty() || row.rejection.channel == own.key.channel;
    });
    if (found || own.orderNo.empty() || standing.statuses[Side::Channel] == Status::Success)
        return found;
    // Another attempt at the order has a payment number of its own, so only its raw record ties it to this one.
    const QRegularExpression number(
        QStringLiteral("(?<!\\w)%1(?!\\w)").arg(QRegularExpression::escape(toQString(own.orderNo))));
    workspace.quarantine().forEach(
        {.channel = own.key.channel, .text = own.orderNo, .states = {QuarantineState::Open}},
        [&](const QuarantineRow &row) { found = found || number.match(toQString(row.raw)).hasMatch(); });
    return found;
}

} // namespace

ChannelProof proofOf(Workspace &workspace, Finder &finder, const Standing &standing)
{
    const Key &key = standing.row.key;
    ChannelProof proof;
    std::string packed;
    bool hasRow = false;
    std::optional<RefundProgress> progress;
    finder.reader().visitKey(key.view(), finder.records(IndexName::Keys, hashOfKey(key.view())),
                             [&](const StoredRecord &record) {
                                 const Event &event = *record.event;
                                 eventcodec::appendFacts(packed, event);
                                 if (event.side != Side::Channel)
                                     return;
                                 proof.lastHeard = std::max(proof.lastHeard, std::optional(record.origin.receivedAt));
                                 hasRow = hasRow || record.origin.importId != 0;
                                 if (record.origin.importId != 0 && event.status == standing.statuses[Side::Channel])
                                     proof.billing = Billing::Has;
                                 if (key.isRefund() && event.status == Status::Success)
                                     progress = refundProgressAfter(progress, record.raw.bytes, record.origin);
                             });

    const std::vector<Event> events = eventcodec::takeAllFacts(packed, key.view());
    Instant time = standing.row.time;
    for (const Side side : {Side::Business, Side::Channel}) {
        const std::optional<SideView> view = viewOf(events, side);
        if (!view || !view->succeeded() || view->amount != standing.charge)
            continue;
        time = view->time;
        proof.discount = view->discount ? view->discount->minor : proof.discount;
        proof.paid = view->paid ? view->paid->minor : proof.paid;
    }
    // A row that a later record has overtaken proves nothing either way.
    if (!hasRow)
        proof.billing = billingOfAbsent(workspace, finder, standing, time);

    proof.isBillProved = hasProvedBill(workspace, {key.channel, finder.calendar(key.channel).dayOf(time)});
    proof.isQuarantined = isInQuarantine(workspace, standing);
    proof.progress = progress.value_or(RefundProgress::Sent);
    addAnswers(proof, workspace.rechecks().about(key.view()));
    for (const auto &[payment, loss] :
         lossesOf(key.isRefund() ? Chargebacks() : workspace.chargebacks().ofPayment(key)))
        proof.chargedBack = loss.currency == standing.charge.currency ? -loss.minor : standing.charge.minor;
    return proof;
}

} // namespace fenhao
