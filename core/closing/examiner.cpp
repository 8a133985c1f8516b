#include "core/closing/examiner.h"

#include <algorithm>

namespace fenhao {
namespace {

void append(std::vector<Event> &events, const std::vector<Event> &more)
{
    events.insert(events.end(), more.begin(), more.end());
}

bool succeeded(const std::optional<SideView> &view)
{
    return view && view->succeeded();
}

/// Returns what the side holds according to these events, summing the charges of a duplicate payment. It is empty if
/// the side holds nothing.
std::optional<SideView> heldBy(std::span<const Event> events, Side side)
{
    std::optional<SideView> view = viewOf(events, side);
    if (!succeeded(view))
        return std::nullopt;
    if (side == Side::Channel && view->conflicts.contains(Field::ChannelTxnId)) {
        const Money nothing{0, view->amount.currency};
        view->fee = view->amount = nothing;
        for (const SideView &charge : chargesOf(events)) {
            if (charge.amount.currency == nothing.currency) {
                view->amount.minor += charge.amount.minor;
                view->fee->minor += charge.fee.value_or(nothing).minor;
            }
        }
    }
    return view;
}

} // namespace

const Examination &Examiner::examine(std::span<const Sighting> sightings)
{
    m_result = {};
    sort(sightings);
    gatherPoll();
    if (!m_context.billed.contains(m_key.kind())) {
        m_result.uncovered = succeeded(viewOf(m_today, Side::Business)) || isAbsentFromFile(Side::Channel);
        return m_result;
    }

    std::optional<Judgement> batch;
    if (!m_today.empty()) {
        m_result.events = m_today;
        m_result.judgement = judge(m_today, m_rules);
        findUndone();
        batch = m_batch.size() == m_today.size() ? m_result.judgement : judge(m_batch, m_rules);
    }
    const bool carried = isCarried(batch);
    judgeDay(batch, carried);
    if (carried)
        return m_result;
    for (const Side side : allOf<Side>())
        crossCheck(side, sightings);
    if (batch || !m_result.lines.empty())
        decideCase(batch);
    return m_result;
}

void Examiner::sort(std::span<const Sighting> sightings)
{
    m_key = sightings.front().event.key;
    m_all.clear();
    for (SideEvents &side : m_sides.values) {
        side.filed.clear();
        side.filedToday.clear();
        side.filedEarlier.clear();
        side.live.clear();
        side.otherFileDay.reset();
    }
    for (const Sighting &sighting : sightings) {
        SideEvents &side = m_sides[sighting.event.side];
        const bool filed = sighting.way == Sighting::Way::File;
        m_all.push_back(sighting.event);
        (filed ? side.filed : side.live).push_back(sighting.event);
        if (filed && sighting.day < m_context.day)
            side.filedEarlier.push_back(sighting.event);
        if (filed && sighting.day == m_context.day)
            side.filedToday.push_back(sighting.event);
        else if (filed)
            side.otherFileDay = sighting.day;
    }
    for (const Side name : allOf<Side>()) {
        SideEvents &side = m_sides[name];
        side.liveView = side.live.empty() ? std::nullopt : viewOf(side.live, name);
        side.liveDay = side.liveView ? std::optional(m_calendar.dayOf(side.liveView->time)) : std::nullopt;
    }
}

void Examiner::gatherPoll()
{
    const auto &[ours, theirs] = m_sides.values;
    const bool liveToday = ours.liveDay == m_context.day;
    m_today = theirs.filedToday;
    if (m_context.withExport)
        append(m_today, ours.filedToday);
    else if (liveToday)
        append(m_today, ours.live);

    m_batch = theirs.filed;
    append(m_batch, ours.filed);
    // An export says nothing of another day's orders, so for those the stream stands in too.
    if (!m_context.withExport || (ours.filed.empty() && !liveToday))
        append(m_batch, ours.live);
}

void Examiner::findUndone()
{
    m_result.gap = m_result.judgement->outcome.gap;
    for (const Side side : allOf<Side>()) {
        const SideEvents &own = m_sides[side];
        if (std::ranges::count(own.filedToday, Status::Revoked, &Event::status) == 0)
            continue;
        m_result.revoked = true;
        std::optional<SideView> earlier = heldBy(own.filedEarlier, side);
        if (!earlier)
            continue;
        // It may be only one part, or another charge, that is revoked.
        std::vector<Event> since = own.filedEarlier;
        std::ranges::copy_if(own.filedToday, std::back_inserter(since),
                             [](const Event &event) { return event.status == Status::Revoked; });
        if (const std::optional<SideView> left = heldBy(since, side)) {
            earlier->amount.minor -= left->amount.minor;
            if (earlier->fee && left->fee)
                earlier->fee->minor -= left->fee->minor;
            if (earlier->amount.minor == 0)
                continue;
        }
        m_result.undone[side] = earlier;
        m_result.gap.add((side == Side::Channel) == m_key.isRefund() ? earlier->amount : -earlier->amount);
    }
}

bool Examiner::isAbsentFromFile(Side side) const
{
    const SideEvents &own = m_sides[side];
    return succeeded(own.liveView) && own.liveDay == m_context.day && own.filed.empty() &&
           (side == Side::Channel || m_context.withExport);
}

bool Examiner::isCarried(const std::optional<Judgement> &batch) const
{
    const SideEvents &theirs = m_sides[Side::Channel];
    const bool oneSided = batch ? isOneSided(batch->outcome.verdict) : isAbsentFromFile(Side::Channel);
    const Day today = m_context.day;
    if (!oneSided || m_context.isFinal)
        return false;
    // The channel itself dated it later, so that is the bill to look in.
    if (theirs.filed.empty() && succeeded(theirs.liveView) && theirs.liveDay > today)
        return true;
    const Instant time = batch ? batch->time : theirs.liveView->time;
    const bool previousCompared = m_context.compared.contains(today - std::chrono::days(1));
    return m_calendar.isNearEnd(time, today) || (m_calendar.isNearStart(time, today) && !previousCompared);
}

ComparisonLine &Examiner::addLine(Cause cause, const SideView &view)
{
    return m_result.lines.emplace_back(ComparisonLine{.cause = cause,
                                                      .key = Key::copyOf(m_key),
                                                      .time = view.time,
                                                      .amount = m_key.isRefund() ? -view.amount : view.amount});
}

void Examiner::judgeDay(const std::optional<Judgement> &batch, bool carried)
{
    if (!batch) {
        if (carried)
            addLine(Cause::CarriedOver, *m_sides[Side::Channel].liveView).verdict = Verdict::MissingChannel;
        return;
    }
    const Outcome &today = m_result.judgement->outcome;
    if (!settles(batch->outcome.verdict))
        m_result.step = carried ? Cause::CarriedOver : Cause::Difference;
    else if (!settles(today.verdict) || m_result.gap != today.gap)
        m_result.step = Cause::AcrossDays;
    else
        return;

    const auto &[ours, theirs] = m_sides.values;
    std::optional<Day> otherDay = theirs.otherFileDay ? theirs.otherFileDay : ours.otherFileDay;
    if (!otherDay && ours.liveDay != m_context.day)
        otherDay = ours.liveDay;
    m_result.lines.push_back({*m_result.step, std::nullopt, Key::copyOf(m_key), m_result.judgement->time,
                              batch->outcome.verdict, batch->outcome.fields, otherDay, today.amount,
                              m_result.gap.size() == 1 ? std::optional(*m_result.gap.begin()) : std::nullopt});
}

std::optional<Cause> Examiner::delivery(Side side, std::span<const Sighting> sightings) const
{
    const std::vector<Event> &rows = m_sides[side].filedToday;
    const auto isInFile = [&rows](std::string_view id) {
        return std::ranges::find(rows, id, &Event::channelTxnId) != rows.end();
    };
    std::optional<Cause> cause;
    for (const Event &row : rows) {
        bool received = false;
        bool inTime = false;
        for (const Sighting &sighting : sightings) {
            const Event &event = sighting.event;
            const bool fed = sighting.way == Sighting::Way::Feed || sighting.way == Sighting::Way::LateFeed;
            // A streamed event is another charge only if the file has its id too. Otherwise it is this payment with
            // other content.
            const bool otherCharge = !row.channelTxnId.empty() && !event.channelTxnId.empty() &&
                                     event.channelTxnId != row.channelTxnId && isInFile(event.channelTxnId);
            if (fed && event.side == side && event.status >= row.status && !otherCharge) {
                received = true;
                inTime = inTime || sighting.way == Sighting::Way::Feed;
            }
        }
        if (!received)
            return Cause::NeverReceived;
        if (!inTime)
            cause = Cause::ReceivedLate;
    }
    return cause;
}

void Examiner::crossCheck(Side side, std::span<const Sighting> sightings)
{
    const SideEvents &own = m_sides[side];
    const auto add = [&](Cause cause, const SideView &view) -> ComparisonLine & {
        ComparisonLine &line = addLine(cause, view);
        line.side = side;
        return line;
    };
    if (isAbsentFromFile(side))
        add(Cause::AbsentFromFile, *own.liveView);
    if (!m_context.crossChecked.contains(side))
        return;
    if (own.filedToday.empty()) {
        if (own.otherFileDay && own.liveDay == m_context.day && succeeded(own.liveView))
            add(Cause::OtherDay, *own.liveView).otherDay = own.otherFileDay;
        return;
    }

    const SideView filed = *viewOf(own.filedToday, side);
    const std::optional<Cause> delivered = delivery(side, sightings);
    if (delivered == Cause::NeverReceived) {
        add(Cause::NeverReceived, filed);
        return;
    }
    const SideView &live = *own.liveView;
    FieldSet fields = filed.succeeded() ? mismatchedFields(live, filed, m_key.isRefund(), m_rules) : FieldSet();
    if (live.status != filed.status)
        fields = {Field::Status};
    if (!(fields - FieldSet{Field::Time}).empty() || (!fields.empty() && own.liveDay == m_context.day))
        add(Cause::DifferentContent, filed).fields = fields;
    else if (own.liveDay != m_context.day && filed.succeeded())
        add(Cause::OtherDay, filed).otherDay = own.liveDay;
    else if (delivered)
        add(*delivered, filed);
}

void Examiner::decideCase(const std::optional<Judgement> &batch)
{
    const Judgement whole = batch && m_batch.size() == m_all.size() ? *batch : judge(m_all, m_rules);
    m_result.needsCase = !settles(whole.outcome.verdict);
    const bool batchDiffers = batch && !settles(batch->outcome.verdict);
    const bool unbilled = m_sides[Side::Channel].filed.empty() && (batchDiffers || isAbsentFromFile(Side::Channel));
    // A correction that the stream brought after the export was taken overrules it.
    const bool corrected = batch && batch->views[Side::Business] && whole.views[Side::Business] &&
                           whole.views[Side::Business]->version > batch->views[Side::Business]->version;
    if (!agrees(whole.outcome.verdict) || (!unbilled && (!batchDiffers || corrected)))
        return;

    const std::string orderNo(whole.orderNo());
    if (unbilled) {
        const Money &amount = whole.outcome.amount;
        m_result.finding = {CaseKind::AbsentFromBill,
                            Verdict::MissingChannel,
                            {},
                            m_context.day,
                            orderNo,
                            amount.abs(),
                            -amount,
                            whole.time,
                            amount};
    } else {
        const Outcome &outcome = batch->outcome;
        m_result.finding = {CaseKind::BatchDiffers, outcome.verdict, outcome.fields, m_context.day, orderNo,
                            outcome.atRisk,         outcome.delta(), batch->time,    outcome.amount};
    }
}

} // namespace fenhao
