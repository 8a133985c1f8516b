#include "core/cases/reasons.h"

namespace fenhao {
namespace {

std::vector<Reason> usualReasons(const CaseRow &row)
{
    using enum Reason;
    if (row.fields == FieldSet{Field::Fee})
        return {Claimed, Accepted, Adjusted, WrittenOff};
    switch (row.verdict) {
    case Verdict::MissingBusiness: return {OrderRepaired, Refunded, TestTraffic, Suspense, Adjusted};
    case Verdict::MissingChannel: return {BooksCorrected, Claimed, TestTraffic, Suspense, WrittenOff};
    case Verdict::DuplicatePayment: return {Refunded, Suspense, Adjusted};
    case Verdict::Conflict:
    case Verdict::Mismatch: break;
    case Verdict::NoMoney:
    case Verdict::Explained:
    case Verdict::Matched: return {Accepted};
    }
    if (row.fields.contains(Field::Status))
        return {Refunded, OrderRepaired, BooksCorrected, Claimed, Suspense, WrittenOff};
    return {BooksCorrected, Adjusted, Claimed, Accepted, Refunded, Suspense, WrittenOff};
}

} // namespace

std::vector<Reason> reasonsFor(const CaseRow &row)
{
    std::vector<Reason> reasons = usualReasons(row);
    if (row.reason && movesMoney(*row.reason))
        reasons.insert(reasons.begin(), Reason::Reversed);
    reasons.push_back(Reason::Other);
    return reasons;
}

} // namespace fenhao
