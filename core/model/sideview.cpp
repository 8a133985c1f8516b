#include "core/model/sideview.h"

#include "core/model/pieces.h"

#include <algorithm>
#include <map>

namespace fenhao {
namespace {

bool isLess(const Money &a, const Money &b)
{
    return std::pair(a.scaled(), a.currency) < std::pair(b.scaled(), b.currency);
}

bool isSame(const Money &a, const Money &b)
{
    return a.scaled() == b.scaled();
}

template <typename T>
bool isLess(const T &a, const T &b)
{
    return a < b;
}

template <typename T>
bool isSame(const T &a, const T &b)
{
    return a == b;
}

/// Merges one field of a view from values offered in any order. A versioned value overrules an unversioned one. Among
/// values of equal standing the greatest wins, and a disagreement is a conflict.
template <typename T>
class Merged
{
public:
    void offer(const T &value, bool versioned)
    {
        if (!m_stated || (versioned && !m_versioned)) {
            m_value = value;
            m_stated = true;
            m_versioned = versioned;
            m_disputed = false;
        } else if (versioned == m_versioned) {
            m_disputed = m_disputed || !isSame(m_value, value);
            if (isLess(m_value, value))
                m_value = value;
        }
    }

    std::optional<T> result(Field field, FieldSet &conflicts) const
    {
        if (m_disputed)
            conflicts.insert(field);
        return m_stated ? std::optional(m_value) : std::nullopt;
    }

private:
    T m_value{};
    bool m_stated = false;
    bool m_versioned = false;
    bool m_disputed = false;
};

class ViewBuilder
{
public:
    void add(const Event &event)
    {
        const bool versioned = event.version.has_value();
        m_status = event.status;
        m_time = std::min(m_time, event.time);
        if (versioned)
            m_version = event.version;
        m_currency.offer(event.currency, versioned);
        m_amount.offer({event.amount, event.currency}, versioned);
        if (event.paid)
            m_paid.offer({*event.paid, event.currency}, versioned);
        if (event.discount)
            m_discount.offer({*event.discount, event.currency}, versioned);
        if (event.fee)
            m_fee.offer({*event.fee, event.currency}, versioned);
        if (!event.orderNo.empty())
            m_orderNo.offer(event.orderNo, versioned);
        if (!event.channelTxnId.empty())
            m_channelTxnId.offer(event.channelTxnId, versioned);
    }

    std::optional<SideView> build() const
    {
        SideView view;
        if (!m_currency.result(Field::Currency, view.conflicts))
            return std::nullopt;
        view.status = m_status;
        view.time = m_time;
        view.version = m_version;
        view.amount = m_amount.result(Field::Amount, view.conflicts).value_or(Money());
        view.paid = m_paid.result(Field::Paid, view.conflicts);
        view.discount = m_discount.result(Field::Discount, view.conflicts);
        view.fee = m_fee.result(Field::Fee, view.conflicts);
        view.orderNo = m_orderNo.result(Field::OrderNo, view.conflicts).value_or("");
        view.channelTxnId = m_channelTxnId.result(Field::ChannelTxnId, view.conflicts).value_or("");
        return view;
    }

private:
    Status m_status = Status::Pending;
    Instant m_time = Instant::max();
    std::optional<std::int64_t> m_version;
    Merged<Currency> m_currency;
    Merged<Money> m_amount;
    Merged<Money> m_paid;
    Merged<Money> m_discount;
    Merged<Money> m_fee;
    Merged<std::string_view> m_orderNo;
    Merged<std::string_view> m_channelTxnId;
};

/// Picks the events that count for a side with no parts: among those that have its highest version or no version, the
/// ones with the highest status.
class WholeFilter
{
public:
    WholeFilter(std::span<const Event> events, Side side)
        : m_side(side)
    {
        for (const Event &event : events) {
            if (event.side == side && event.version > m_version)
                m_version = event.version;
        }
        for (const Event &event : events) {
            if (isCurrent(event))
                m_status = std::max(m_status, event.status);
        }
    }

    bool keeps(const Event &event) const { return isCurrent(event) && event.status == m_status; }

private:
    bool isCurrent(const Event &event) const
    {
        return event.side == m_side && (!event.version || event.version == m_version);
    }

    Side m_side;
    std::optional<std::int64_t> m_version;
    Status m_status = Status::Pending;
};

SideView mergedView(std::span<const Event *const> events)
{
    ViewBuilder builder;
    for (const Event *event : events)
        builder.add(*event);
    return builder.build().value();
}

/// An id that only unversioned events state is overruled by one that comes with a version.
std::map<std::string_view, SideView> viewsById(std::span<const Event *const> events)
{
    std::map<std::string_view, ViewBuilder> builders;
    bool versioned = false;
    for (const Event *event : events) {
        if (!event->channelTxnId.empty()) {
            builders[event->channelTxnId].add(*event);
            versioned = versioned || event->version.has_value();
        }
    }
    std::map<std::string_view, SideView> views;
    for (const auto &[id, builder] : builders) {
        if (const SideView view = builder.build().value(); view.version.has_value() == versioned)
            views.emplace(id, view);
    }
    return views;
}

void mergeId(std::string_view &id, std::string_view other, Field field, FieldSet &conflicts)
{
    if (!id.empty() && !other.empty() && id != other)
        conflicts.insert(field);
    id = std::max(id, other);
}

/// Merges every field but the money, which addPart() adds up and restate() compares.
void mergeFacts(SideView &view, const SideView &other)
{
    view.conflicts = view.conflicts | other.conflicts;
    view.time = std::min(view.time, other.time);
    view.version = std::max(view.version, other.version);
    view.combined = view.combined || other.combined;
    if (!view.combined)
        mergeId(view.orderNo, other.orderNo, Field::OrderNo, view.conflicts);
    else if (view.orderNo.empty())
        view.orderNo = other.orderNo;
    mergeId(view.channelTxnId, other.channelTxnId, Field::ChannelTxnId, view.conflicts);
    if (view.amount.currency != other.amount.currency)
        view.conflicts.insert(Field::Currency);
}

void addPart(SideView &sum, const SideView &part)
{
    const auto add = [](std::optional<Money> &to, const std::optional<Money> &money) {
        if (money)
            to = Money{to.value_or(Money()).minor + money->minor, money->currency};
    };
    mergeFacts(sum, part);
    sum.amount.minor += part.amount.minor;
    add(sum.discount, part.discount);
    add(sum.fee, part.fee);
    // A part that states no discount or fee adds none. One that does not say what was paid leaves that unknown.
    if (sum.paid && part.paid)
        add(sum.paid, part.paid);
    else
        sum.paid.reset();
}

/// Merges two views that each describe the whole payment, so their amounts are compared and not added.
void restate(SideView &view, const SideView &other)
{
    const auto merged = [&view](Field field, const std::optional<Money> &one, const std::optional<Money> &next) {
        Merged<Money> money;
        for (const std::optional<Money> &stated : {one, next}) {
            if (stated)
                money.offer(*stated, false);
        }
        return money.result(field, view.conflicts);
    };
    mergeFacts(view, other);
    view.amount = merged(Field::Amount, view.amount, other.amount).value();
    view.paid = merged(Field::Paid, view.paid, other.paid);
    view.discount = merged(Field::Discount, view.discount, other.discount);
    view.fee = merged(Field::Fee, view.fee, other.fee);
}

/// Adds up the successful pieces of a side.
class PieceSum
{
public:
    void add(const Piece &piece, SideView view)
    {
        view.combined = !piece.orderNo.empty();
        if (piece.isWhole())
            m_whole = view;
        else if (const auto [sum, isNew] = m_parts.try_emplace(view.amount.currency, view); !isNew)
            addPart(sum->second, view);
    }

    /// The whole and each currency's sum of parts all describe the same payment, so any difference is a conflict.
    std::optional<SideView> result() const
    {
        std::optional<SideView> view = m_whole;
        for (const auto &[currency, sum] : m_parts) {
            if (view)
                restate(*view, sum);
            else
                view = sum;
        }
        return view;
    }

private:
    std::optional<SideView> m_whole;
    std::map<Currency, SideView> m_parts;
};

std::optional<SideView> viewOfPieces(const std::vector<Piece> &pieces)
{
    PieceSum sum;
    std::optional<SideView> highest;
    for (const Piece &piece : pieces) {
        const SideView view = mergedView(piece.events);
        if (view.succeeded())
            sum.add(piece, view);
        else if (!highest || view.status > highest->status)
            highest = view;
    }
    const std::optional<SideView> succeeded = sum.result();
    return succeeded ? succeeded : highest;
}

} // namespace

std::optional<SideView> viewOf(std::span<const Event> events, Side side, Edition edition)
{
    // Nearly always there is one event, and nothing to merge.
    if (std::ranges::count(events, side, &Event::side) == 1) {
        const Event &event = *std::ranges::find(events, side, &Event::side);
        const auto money = [&event](std::optional<std::int64_t> minor) {
            return minor ? std::optional(Money{*minor, event.currency}) : std::nullopt;
        };
        return SideView{event.status,
                        event.time,
                        {event.amount, event.currency},
                        money(event.paid),
                        money(event.discount),
                        money(event.fee),
                        event.version,
                        event.orderNo,
                        event.channelTxnId,
                        {}};
    }

    if (edition != Edition::First && needsPieces(events, side))
        return viewOfPieces(piecesOf(events, side));
    const WholeFilter filter(events, side);
    ViewBuilder builder;
    for (const Event &event : events) {
        if (filter.keeps(event))
            builder.add(event);
    }
    return builder.build();
}

std::vector<SideView> chargesOf(std::span<const Event> events, Edition edition)
{
    std::vector<Piece> pieces(1);
    if (edition == Edition::First) {
        const WholeFilter filter(events, Side::Channel);
        for (const Event &event : events) {
            if (filter.keeps(event))
                pieces.front().events.push_back(&event);
        }
    } else {
        pieces = piecesOf(events, Side::Channel);
    }

    std::map<std::string_view, PieceSum> sums;
    for (const Piece &piece : pieces) {
        for (const auto &[id, view] : viewsById(piece.events)) {
            if (view.succeeded())
                sums[id].add(piece, view);
        }
    }
    std::vector<SideView> charges;
    charges.reserve(sums.size());
    for (const auto &[id, sum] : sums)
        charges.push_back(sum.result().value());
    return charges;
}

std::vector<PartView> partsOf(std::span<const Event> events, Side side)
{
    std::vector<PartView> parts;
    for (const Piece &piece : piecesOf(events, side)) {
        if (piece.isWhole())
            continue;
        SideView &view = parts.emplace_back(PartView{piece.part, mergedView(piece.events)}).view;
        if (!piece.orderNo.empty())
            view.orderNo = piece.orderNo;
    }
    return parts;
}

} // namespace fenhao
