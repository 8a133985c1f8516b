#include "core/suggestion/keyandamount.h"

#include "core/suggestion/inquiry.h"

namespace fenhao {

namespace {

/// Which of the shared orders agree with the bills, if their amounts are read in one way.
struct AmountFit
{
    MoneyReading reading;
    std::vector<bool> agrees{};

    std::int64_t count() const { return std::ranges::count(agrees, true); }
};

/// How well the amounts agree, if one column holds the payment numbers.
struct KeyFit
{
    std::size_t column = 0;
    std::vector<SharedOrder> orders;
    /// The fits are sorted with the best first.
    EnumArray<Kind, std::vector<AmountFit>> amounts{};

    std::int64_t best(Kind kind) const { return amounts[kind].empty() ? 0 : amounts[kind].front().count(); }
    std::int64_t best() const { return std::max(best(Kind::Payment), best(Kind::Refund)); }
};

/// Whether the leader's lead could be chance: the rival is right at least half as often where the two differ.
bool isRival(const AmountFit &leader, const AmountFit &other)
{
    std::int64_t onlyLeader = 0;
    std::int64_t onlyOther = 0;
    for (std::size_t order = 0; order < leader.agrees.size(); ++order) {
        onlyLeader += leader.agrees[order] && !other.agrees[order] ? 1 : 0;
        onlyOther += other.agrees[order] && !leader.agrees[order] ? 1 : 0;
    }
    return onlyLeader <= 2 * onlyOther;
}

class KeyChooser
{
    Q_DECLARE_TR_FUNCTIONS(Suggestion)

public:
    explicit KeyChooser(Inquiry &inquiry)
        : m_inquiry(inquiry)
        , m_table(inquiry.table())
    {}

    bool choose()
    {
        const std::vector<KeyFit> keys = bestKeys();
        if (keys.empty())
            return false;
        const auto sameId = [this](const KeyFit &a, const KeyFit &b, std::size_t row) {
            return m_table.id(row, a.column) == m_table.id(row, b.column);
        };
        const KeyFit *key = breakTie(keys, ColumnTarget::PaymentNo, &KeyFit::column, sameId);
        if (key == nullptr)
            return true;
        m_inquiry.assign(ColumnTarget::PaymentNo, key->column);
        const Kind kind = isOfRefunds(*key) ? Kind::Refund : Kind::Payment;
        if (kind == Kind::Refund)
            m_inquiry.mapping().kindWords = {{std::string(Mapping::kAnyWord), RowKind::Refund}};
        if (isShare(key->best(kind), std::ssize(key->orders), 30))
            chooseAmount(*key, kind);
        return true;
    }

private:
    /// Returns the columns under which the most amounts agree. The amounts tell a column of row numbers from the key.
    std::vector<KeyFit> bestKeys() const
    {
        constexpr std::size_t kMostTried = 4;
        std::vector<KeyFit> keys;
        for (const std::size_t column : m_table.columns()) {
            if (std::vector<SharedOrder> orders = m_inquiry.sharedOrders(column); !orders.empty())
                keys.push_back({column, std::move(orders)});
        }
        std::ranges::stable_sort(keys, std::greater(), [](const KeyFit &key) { return key.orders.size(); });
        keys.resize(std::min(keys.size(), kMostTried));
        std::pair<std::int64_t, std::size_t> best;
        for (KeyFit &key : keys) {
            fitAmounts(key);
            best = std::max(best, {key.best(), key.best() == 0 ? key.orders.size() : 0});
        }
        std::erase_if(keys,
                      [best](const KeyFit &key) { return key.best() < best.first || key.orders.size() < best.second; });
        return keys;
    }

    void fitAmounts(KeyFit &key) const
    {
        for (const std::size_t column : m_table.columns()) {
            for (const MoneyReading &reading :
                 m_table.moneyReadings(column, key.orders.front().billed->any().currency)) {
                for (const Kind kind : column == key.column ? std::vector<Kind>() : kBothKinds.values()) {
                    AmountFit &fit = key.amounts[kind].emplace_back(AmountFit{reading});
                    for (const SharedOrder &order : key.orders)
                        fit.agrees.push_back(agrees(order, reading, kind));
                }
            }
        }
        for (std::vector<AmountFit> &fits : key.amounts.values)
            std::ranges::stable_sort(fits, std::greater(), &AmountFit::count);
    }

    /// An order agrees if one of its rows has the bill's amount, or all together have, as the items of an order do.
    bool agrees(const SharedOrder &order, const MoneyReading &reading, Kind kind) const
    {
        Minor sum = 0;
        for (const std::size_t row : order.rows) {
            const Minor written = m_table.money(row, reading, order.billed->any().currency).value_or(0);
            const Minor amount = kind == Kind::Refund ? magnitude(written) : std::max<Minor>(0, written);
            if (amount > 0 && order.billed->has(kind, amount))
                return true;
            sum += amount;
        }
        return sum > 0 && order.billed->has(kind, sum);
    }

    /// A sheet of refunds may also give each order's amount, or have only refunds in full, and then agrees with the
    /// payments as well. Unlike a sheet of orders, it leaves out most of the bills' payments.
    bool isOfRefunds(const KeyFit &key) const
    {
        const std::int64_t refunds = key.best(Kind::Refund);
        if (refunds > key.best(Kind::Payment))
            return true;
        return isShare(refunds, key.best(Kind::Payment), 60) &&
               2 * std::ssize(key.orders) < m_inquiry.bills().count(Kind::Payment);
    }

    void chooseAmount(const KeyFit &key, Kind kind)
    {
        std::vector<AmountFit> fits = key.amounts[kind];
        std::erase_if(fits, [&](const AmountFit &fit) { return !isRival(key.amounts[kind].front(), fit); });
        const Currency currency = key.orders.front().billed->any().currency;
        // A zero is what an unpaid order has in one column and not in another.
        const auto sameAmount = [&](const AmountFit &a, const AmountFit &b, std::size_t row) {
            const Minor other = m_table.money(row, b.reading, currency).value_or(0);
            return other == 0 || m_table.money(row, a.reading, currency) == other;
        };
        const AmountFit *fit = breakTie(
            fits, kind == Kind::Refund ? ColumnTarget::RefundAmount : ColumnTarget::Amount,
            [](const AmountFit &own) { return own.reading.column; }, sameAmount);
        if (fit == nullptr)
            return;
        m_inquiry.assign(ColumnTarget::Amount, fit->reading.column);
        m_inquiry.mapping().minorUnits = fit->reading.minorUnits;
        if (m_table.moneyReadings(fit->reading.column, currency).size() > 2 || fit->reading.mark == DecimalMark::Comma)
            m_inquiry.mapping().decimalMark = fit->reading.mark;
    }

    /// Of columns that fit the bills equally, returns the one with the likeliest header, or else one that has every
    /// value that the others have. With neither, it notes the doubt and returns null.
    template <typename Fit>
    const Fit *breakTie(const std::vector<Fit> &fits, ColumnTarget target, auto columnOf, const auto &isSame)
    {
        const auto rank = [&](const Fit &fit) { return m_inquiry.usualnessOf(target, std::invoke(columnOf, fit)); };
        const Fit &named = *std::ranges::max_element(fits, {}, rank);
        if (rank(named) > 0)
            return &named;
        for (const Fit &fit : fits) {
            const auto isCoveredByFit = [&](const Fit &other) {
                std::size_t row = 0;
                while (row < m_table.rows() &&
                       (m_table.text(row, std::invoke(columnOf, other)).empty() || isSame(fit, other, row)))
                    ++row;
                return row == m_table.rows();
            };
            if (std::ranges::all_of(fits, isCoveredByFit))
                return &fit;
        }
        m_inquiry.result().doubts << tr("%1 and %2 agree with the bills equally well, but not with each other.")
                                         .arg(m_inquiry.quoted(std::invoke(columnOf, fits.front())),
                                              m_inquiry.quoted(std::invoke(columnOf, fits.back())));
        return nullptr;
    }

    Inquiry &m_inquiry;
    const ExportTable &m_table;
};

} // namespace

bool chooseKeyAndAmount(Inquiry &inquiry)
{
    return KeyChooser(inquiry).choose();
}

} // namespace fenhao
