#include "core/cases/keychecks.h"

#include "core/cases/casedesk.h"
#include "core/cases/checkscreen.h"
#include "core/cases/finder.h"
#include "core/cases/latematch.h"
#include "core/store/workspace.h"

#include <QDeadlineTimer>

namespace fenhao {
namespace {

constexpr int kChecksPerStep = 4000;
constexpr Duration kLongestStep(200);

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

    /// Returns whether time ran out first. The rest then goes back to the queue. A check that needs an archive takes
    /// hundreds of times as long as others, and the feeds wait for the transaction.
    bool check(const std::vector<RecordNo> &records)
    {
        const QDeadlineTimer end(kLongestStep);
        bool isCutShort = false;
        for (const RecordNo number : records) {
            if (m_done.contains(number))
                continue;
            if (isCutShort)
                m_workspace.checks().add(number);
            else
                unlessArchiveIsAway(number, [&] { checkPayment(number); });
            isCutShort = end.hasExpired();
        }
        return isCutShort;
    }

private:
    /// Runs a check, and puts the record on hold if it needs an archive that is out of reach. That is safe because
    /// doing a check again changes nothing more.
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
        for (const std::string &order : family.payment->orderNumbers) {
            if (!m_orders.contains(order) && m_finder.records(IndexName::Orders, hashOfId(order)).size() > 1)
                checkOrder(order);
            m_orders.insert(order);
        }
        dropChecksOf(family);
    }

    /// The queue has a check for each refund, and each would read all the others again. Only one that may be of a
    /// closed day still needs its own.
    void dropChecksOf(const Family &family)
    {
        if (family.refunds.size() < 2)
            return;
        const std::optional<Day> closed = m_workspace.comparisons().lastClosedDay(family.payment->row.key.channel);
        for (std::size_t i = 0; i < family.refunds.size(); ++i) {
            if (family.refunds[i].row.day <= closed)
                continue;
            for (const RecordNo record : family.refundRecords[i]) {
                m_workspace.checks().remove(record);
                m_done.insert(record);
            }
        }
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
    std::set<RecordNo> m_done;
    std::set<std::string> m_orders;
};

} // namespace

bool checkSomePayments(Workspace &workspace, Instant now)
{
    const bool unswept = workspace.checks().sweepOrders();
    const std::vector<RecordNo> records = workspace.checks().take(kChecksPerStep);
    const std::vector<RecordNo> due = records.empty() ? records : screenChecks(workspace, records);
    const bool isCutShort = !due.empty() && Checker(workspace, now).check(due);
    return unswept || isCutShort || std::ssize(records) == kChecksPerStep;
}

void checkAllPayments(Workspace &workspace, Instant now, const ProgressReport &progress)
{
    const std::int64_t total = workspace.read([&] { return workspace.checks().size(); });
    if (total == 0)
        return;
    workspace.writeInTurns([&] {
        if (progress)
            progress(std::max<std::int64_t>(0, total - workspace.checks().size()), total);
        return checkSomePayments(workspace, now);
    });
}

} // namespace fenhao
