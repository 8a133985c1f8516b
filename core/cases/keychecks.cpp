#include "core/cases/keychecks.h"

#include "core/cases/casedesk.h"
#include "core/cases/finder.h"
#include "core/cases/latematch.h"
#include "core/store/workspace.h"

namespace fenhao {
namespace {

constexpr int kChecksPerStep = 1000;

KeyFinding findingOn(const KeyRow &payment, CaseKind kind, const Money &delta)
{
    return {kind,         Verdict::Matched,      {}, payment.day, payment.orderNo, delta.abs(), delta,
            payment.time, payment.outcome.amount};
}

/// What the channel still holds of the first charge. Further charges under the same number have their own case.
Money keptOf(const Family &family)
{
    const Money charge = family.payment->charge;
    return {std::min(charge.minor, family.payment->moved.minor - family.refunded().minor), charge.currency};
}

/// A refund from before the decision may have been an ordinary one, unless it is named or fits what is owed.
bool isRefundedAsPromised(const Family &family, Minor owed, const Decision &decision)
{
    const Money &taken = family.payment->moved;
    if (decision.refundNo.empty() && taken.minor > 0 && family.refunded().minor >= taken.minor)
        return true;
    Family counted = family;
    std::erase_if(counted.refunds, [&](const Standing &refund) {
        return decision.refundNo.empty() ? refund.row.time < decision.made.at && refund.moved.minor != owed
                                         : refund.row.key.refundNo != decision.refundNo;
    });
    return counted.refunded().minor >= std::max<Minor>(1, owed);
}

class Checker
{
public:
    Checker(Workspace &workspace, Instant now)
        : m_workspace(workspace)
        , m_finder(workspace)
        , m_desk(workspace)
        , m_now(now)
        , m_lateMatches(workspace, m_finder)
    {}

    void check(const std::vector<RecordNo> &records)
    {
        for (const RecordNo number : records)
            unlessArchiveIsAway(number, [&] { checkPayment(number); });
        for (const auto &order : m_orders) {
            if (m_finder.records(IndexName::Orders, hashOfId(order.first)).size() > 1)
                unlessArchiveIsAway(order.second, [&] { checkOrder(order.first); });
        }
    }

private:
    /// Runs a check, and puts the record on hold if it needs an archive that is out of reach. That is safe because each
    /// check reads all that it needs before it changes anything.
    void unlessArchiveIsAway(RecordNo number, const auto &check)
    {
        try {
            check();
        } catch (const ArchiveAway &) {
            m_workspace.checks().hold(number);
        }
    }

    void checkPayment(RecordNo number)
    {
        Key key;
        m_finder.reader().visit(number, [&key](const StoredRecord &record) {
            if (const Event *event = record.event ? &*record.event : record.withdrawn)
                key = Key::copyOf(event->key);
        });
        checkAgainstClosedBill(key);
        key.refundNo.clear();
        if (!m_payments.insert(key).second)
            return;
        const Family family = m_finder.family(key.channel, key.paymentNo);
        if (!family.payment)
            return;
        checkRefunds(family);
        checkPromises(family);
        for (const std::string &order : family.payment->orderNumbers)
            m_orders.emplace(order, number);
    }

    void checkAgainstClosedBill(const Key &key)
    {
        const std::optional<KeyFinding> finding = m_lateMatches.find(key);
        if (!finding)
            return;
        // An existing finding is left for the next comparison to change.
        if (const std::optional<CaseRow> known = m_workspace.cases().find(key.view(), kBillFindings);
            !known || known->state == CaseState::Cleared)
            m_desk.followKeyFinding(key, kBillFindings, finding, m_now);
    }

    void checkRefunds(const Family &family)
    {
        const Standing &payment = *family.payment;
        const Money left{payment.moved.minor - family.refunded().minor, payment.moved.currency};
        // Until the channel has reported the payment's outcome, the amount that it took is unknown.
        const bool exceeded = left.minor < 0 && payment.statuses[Side::Channel] > Status::Pending;
        std::optional<KeyFinding> finding;
        if (exceeded)
            finding = findingOn(payment.row, CaseKind::OverRefunded, left);
        m_desk.followKeyFinding(payment.row.key, {CaseKind::OverRefunded}, finding, m_now);
    }

    void checkPromises(const Family &family)
    {
        CaseBook book(m_workspace);
        for (CaseRow &row : m_workspace.cases().about(family.payment->row.key.view())) {
            // A second payment's finding ends with the refund of either payment, which checkOrder() sees.
            if (row.state != CaseState::Resolved || row.reason != Reason::Refunded || row.kind == CaseKind::PaidTwice)
                continue;
            const bool refunded = isRefundedAsPromised(family, row.delta.value_or(Money()).minor,
                                                       m_workspace.decisions().read(row.decision.value_or(0)));
            if (refunded && row.promisedBy) {
                book.bearOut(row, m_now);
            } else if (!refunded && row.borneOut) {
                book.relapse(row, Relapse::ContraryRecord, m_now);
                book.moveKey(row, Stage::Resolved, Stage::Suspected);
            }
        }
    }

    /// Nothing says what an order comes to, so a payment is taken to be in full when another is for the same amount.
    void checkOrder(const std::string &orderNo)
    {
        std::vector<Family> families = m_finder.order(orderNo);
        std::erase_if(families, [&](const Family &family) {
            return family.payment->row.orderNo != orderNo && hasOtherPayments(family);
        });
        std::ranges::sort(families, {}, [](const Family &family) {
            return std::tie(family.payment->row.time, family.payment->row.key);
        });
        std::map<std::pair<std::string, Minor>, Minor> keptByCharge;
        for (const Family &family : families) {
            const KeyRow &payment = family.payment->row;
            std::optional<KeyFinding> finding;
            if (const Money kept = keptOf(family); kept.minor > 0 && payment.orderNo == orderNo) {
                const Minor charge = family.payment->charge.minor;
                Minor &keptInAll = keptByCharge[{std::string(kept.currency.code()), charge}];
                keptInAll += kept.minor;
                if (keptInAll > charge && !m_workspace.policy().splitPayments)
                    finding = findingOn(payment, CaseKind::PaidTwice,
                                        {std::min(kept.minor, keptInAll - charge), kept.currency});
            }
            m_desk.followKeyFinding(payment.key, {CaseKind::PaidTwice}, finding, m_now);
        }
    }

    /// A payment that was moved to an order with other payments is judged when that order is.
    bool hasOtherPayments(const Family &family)
    {
        return m_finder.records(IndexName::Orders, hashOfId(family.payment->row.orderNo)).size() > 1;
    }

    Workspace &m_workspace;
    Finder m_finder;
    CaseDesk m_desk;
    Instant m_now;
    LateMatches m_lateMatches;
    std::set<Key> m_payments;
    /// Maps each order number to a record that led to it.
    std::map<std::string, RecordNo> m_orders;
};

} // namespace

bool checkSomePayments(Workspace &workspace, Instant now)
{
    const bool unswept = workspace.checks().sweepOrders();
    const std::vector<RecordNo> records = workspace.checks().take(kChecksPerStep);
    if (!records.empty())
        Checker(workspace, now).check(records);
    return unswept || std::ssize(records) == kChecksPerStep;
}

void checkAllPayments(Workspace &workspace, Instant now, const ProgressReport &progress)
{
    const auto left = [&workspace] { return workspace.read([&] { return workspace.checks().size(); }); };
    const std::int64_t total = left();
    for (bool more = total > 0; more;) {
        if (progress)
            progress(std::max<std::int64_t>(0, total - left()), total);
        workspace.write([&] { more = checkSomePayments(workspace, now); });
    }
}

} // namespace fenhao
