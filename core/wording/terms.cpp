#include "core/wording/terms.h"

#include "core/config/mappings/fieldnames.h"
#include "core/wording/figures.h"

namespace fenhao {

QString Terms::of(Side side)
{
    return side == Side::Business ? tr("Our books") : tr("Channel", "the side");
}

QString Terms::of(SideSet sides)
{
    if (sides.empty())
        return Figures::none();
    return sides == kBothSides ? tr("Both sides") : of(sides.values().front());
}

QString Terms::of(Status status)
{
    switch (status) {
    case Status::Pending: return tr("Pending", "a payment's status");
    case Status::Closed: return tr("Closed");
    case Status::Success: return tr("Succeeded");
    case Status::Revoked: return tr("Revoked");
    }
    return {};
}

QString Terms::of(Field field)
{
    return FieldNames::title(field);
}

QString Terms::of(FieldSet fields)
{
    QStringList terms;
    for (const Field field : fields.values())
        terms << of(field).toLower();
    return terms.join(tr(", "));
}

QString Terms::of(Verdict verdict)
{
    switch (verdict) {
    case Verdict::NoMoney: return tr("No money moved");
    case Verdict::DuplicatePayment: return tr("Charged twice");
    case Verdict::Conflict: return tr("Conflict");
    case Verdict::MissingChannel: return tr("Not at the channel");
    case Verdict::MissingBusiness: return tr("Not booked by us");
    case Verdict::Mismatch: return tr("Mismatch");
    case Verdict::Explained: return tr("Fee forgiven");
    case Verdict::Matched: return tr("Matched");
    }
    return {};
}

QString Terms::of(Stage stage)
{
    switch (stage) {
    case Stage::Settled: return tr("Settled");
    case Stage::Waiting: return tr("Waiting");
    case Stage::Rechecking: return tr("Rechecking");
    case Stage::Suspected: return tr("Suspected");
    case Stage::Resolved: return tr("Resolved");
    }
    return {};
}

QString Terms::of(Answer answer)
{
    switch (answer) {
    case Answer::Found: return tr("Record found");
    case Answer::Absent: return tr("No record");
    case Answer::Unknown: return tr("Unknown");
    case Answer::NotAsked: return tr("Nobody to ask");
    case Answer::Compared: return tr("Compared with the bill");
    }
    return {};
}

QString Terms::of(CaseState state)
{
    switch (state) {
    case CaseState::Open: return tr("Open", "a case's state");
    case CaseState::Resolved: return tr("Resolved");
    case CaseState::Cleared: return tr("Closed itself");
    }
    return {};
}

QString Terms::of(Reason reason)
{
    switch (reason) {
    case Reason::OrderRepaired: return tr("Order repaired");
    case Reason::Refunded: return tr("Refunded to the payer");
    case Reason::BooksCorrected: return tr("Our books corrected");
    case Reason::Adjusted: return tr("Adjustment booked");
    case Reason::Claimed: return tr("Claimed from the channel");
    case Reason::Accepted: return tr("Accepted as it is");
    case Reason::Suspense: return tr("Moved to suspense");
    case Reason::WrittenOff: return tr("Written off");
    case Reason::TestTraffic: return tr("Test traffic");
    case Reason::CarriedOver: return tr("Carried over to the next bill");
    case Reason::Linked: return tr("Linked by hand");
    case Reason::Answered: return tr("Customer answered");
    case Reason::Reversed: return tr("Earlier decision reversed");
    case Reason::Other: return tr("Other");
    case Reason::BankFee: return tr("Bank’s fee");
    case Reason::Exchange: return tr("Exchange difference");
    case Reason::AsListed: return tr("As listed for each case");
    }
    return {};
}

QString Terms::of(FeedState state)
{
    switch (state) {
    case FeedState::CatchingUp: return tr("Catching up");
    case FeedState::Live: return tr("Live");
    case FeedState::Paused: return tr("Paused");
    case FeedState::Missing: return tr("No file yet");
    case FeedState::Failing: return tr("Failing");
    }
    return {};
}

QString Terms::of(CaseKind kind)
{
    switch (kind) {
    case CaseKind::Difference: return tr("Difference");
    case CaseKind::FeeDrift: return tr("Fee drift");
    case CaseKind::FeeOffRate: return tr("Fees above the contract rate");
    case CaseKind::AbsentFromBill: return tr("Absent from the bill");
    case CaseKind::BatchDiffers: return tr("Export and bill differ");
    case CaseKind::OverRefunded: return tr("Refunds exceed the payment");
    case CaseKind::PaidTwice: return tr("Order paid twice");
    case CaseKind::Chargeback: return tr("Chargeback");
    case CaseKind::Deleted: return tr("Deleted from our books");
    case CaseKind::NotSettled: return tr("Not settled");
    case CaseKind::SettledDifferently: return tr("Net differs");
    case CaseKind::NotBilled: return tr("Not billed");
    case CaseKind::PayoutMissing: return tr("Payout missing");
    case CaseKind::PayoutDiffers: return tr("Payout differs");
    case CaseKind::PayoutReturned: return tr("Payout returned");
    case CaseKind::DepositUnexpected: return tr("Unexpected deposit");
    case CaseKind::BalanceGap: return tr("Gap in the balance");
    case CaseKind::Ticket: return tr("Customer’s ticket");
    }
    return {};
}

QString Terms::of(QuarantineState state)
{
    switch (state) {
    case QuarantineState::Open: return tr("Quarantined");
    case QuarantineState::Retried: return tr("Taken in");
    case QuarantineState::Dismissed: return tr("Dismissed");
    case QuarantineState::Withdrawn: return tr("Withdrawn");
    }
    return {};
}

QString Terms::of(ColumnTarget target)
{
    return FieldNames::title(target);
}

QString Terms::proofCaption(Minor off)
{
    return off == 0 ? tr("The totals tie") : tr("The totals are off by");
}

QString Terms::proofFigure(const Money &off)
{
    return off.minor == 0 ? tr("exactly") : Figures::money(off);
}

QString Terms::of(OperatorRole role)
{
    switch (role) {
    case OperatorRole::Administrator: return tr("Administrator");
    case OperatorRole::Analyst: return tr("Analyst");
    case OperatorRole::Approver: return tr("Approver");
    case OperatorRole::Support: return tr("Support");
    case OperatorRole::Auditor: return tr("Auditor");
    }
    return {};
}

QString Terms::of(RowKind kind)
{
    switch (kind) {
    case RowKind::Payment: return tr("Payment");
    case RowKind::Refund: return tr("Refund");
    case RowKind::Other: return tr("Belongs to no order");
    case RowKind::Chargeback: return tr("Chargeback");
    case RowKind::ChargebackReversal: return tr("Chargeback reversed");
    case RowKind::Capture: return tr("Capture, a part of a payment");
    case RowKind::CaptureReversal: return tr("Part of a capture given back");
    case RowKind::Unknown: return tr("Quarantined if it names a payment");
    }
    return {};
}

QString Terms::format(std::string_view name)
{
    const std::map<std::string_view, QString> builtIn{{"wechat", tr("WeChat Pay bill")},
                                                      {"alipay", tr("Alipay bill")},
                                                      {"unionpay", tr("UnionPay ZM file")},
                                                      {"stripe", tr("Stripe report")},
                                                      {"adyen", tr("Adyen report")},
                                                      {"table", tr("Table of events")},
                                                      {"jsonl", tr("JSON Lines")},
                                                      {"paypal", tr("PayPal report")},
                                                      {"wechat_funds", tr("WeChat Pay fund bill")},
                                                      {"alipay_funds", tr("Alipay account bill")},
                                                      {"camt053", tr("Bank statement (camt.053)")},
                                                      {"mt940", tr("Bank statement (MT940)")},
                                                      {"bai2", tr("Bank statement (BAI2)")},
                                                      {"bank_table", tr("Bank statement (table)")}};
    const auto found = builtIn.find(name);
    return found != builtIn.end() ? found->second : tr("Mapping “%1”").arg(toQString(name));
}

QString Terms::of(const FieldValue &value, const Zone &zone)
{
    if (const auto *money = std::get_if<Money>(&value))
        return Figures::money(*money);
    if (const auto *instant = std::get_if<Instant>(&value))
        return Figures::dateAndTime(*instant, zone);
    if (const auto *status = std::get_if<Status>(&value))
        return of(*status);
    return toQString(std::get<std::string>(value));
}

QStringList Terms::of(const std::vector<FieldValue> &values, const Zone &zone)
{
    QStringList texts;
    for (const FieldValue &value : values)
        texts << of(value, zone);
    return texts;
}

QString Terms::difference(Verdict verdict, FieldSet fields)
{
    if (verdict != Verdict::Mismatch && verdict != Verdict::Conflict)
        return of(verdict);
    return tr("%1: %2").arg(of(verdict), of(fields));
}

QString Terms::difference(const Outcome &outcome)
{
    return outcome.unconfirmed ? tr("Unconfirmed") : difference(outcome.verdict, outcome.fields);
}

QString Terms::difference(const CaseRow &row)
{
    return row.kind == CaseKind::Difference ? difference(row.verdict, row.fields) : of(row.kind);
}

QString Terms::sentences(QStringList parts)
{
    parts.removeAll(QString());
    QString text = parts.value(0);
    for (const QString &sentence : parts.mid(1))
        text = tr("%1 %2", "two sentences").arg(text, sentence);
    return text;
}

QString Terms::place(const Origin &origin, std::int64_t line)
{
    return origin.kind == OriginKind::Recheck ? tr("recheck of %1").arg(origin.location)
                                              : tr("%1, line %2").arg(origin.location, QString::number(line));
}

QString Terms::roleOf(const Operator &person)
{
    return person.isToken ? tr("%1 (token)").arg(of(person.role)) : of(person.role);
}

} // namespace fenhao
