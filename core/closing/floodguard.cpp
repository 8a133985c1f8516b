#include "core/closing/floodguard.h"

#include "core/base/audience.h"
#include "core/store/workspace.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

namespace fenhao {
namespace {

// A large day has more cases than this as a matter of course, so they must also be a large share of it.
constexpr std::int64_t kLeastCases = 10'000;
constexpr std::int64_t kLeastPercent = 2;

} // namespace

void FloodGuard::notice(KeyView key, const Examination &examination, std::int64_t keysSoFar)
{
    if (!examination.needsCase && !examination.finding)
        return;
    const std::optional<CaseRow> known =
        examination.finding ? m_workspace.cases().find(key, kBillFindings) : m_workspace.cases().findDifference(key);
    if (known && known->state != CaseState::Cleared)
        return;

    ++m_cases;
    // A key that the day does not judge was streamed, and is absent from a file.
    const Outcome *outcome = examination.judgement ? &examination.judgement->outcome : nullptr;
    ++m_verdicts[outcome != nullptr ? outcome->verdict : Verdict::MissingChannel];
    for (const Field field : outcome != nullptr ? outcome->fields.values() : std::vector<Field>())
        ++m_fields[field];
    if (m_cases <= kLeastCases || 100 * m_cases < kLeastPercent * keysSoFar)
        return;
    throw Failure(tr("It would open a case for about %1% of the day’s payments and refunds, more than %2 in all. %3 "
                     "Nothing has been changed. If the "
                     "files are right, compare the day anyway%4.")
                      .arg(QString::number(100 * m_cases / std::max(m_cases, keysSoFar)), Figures::count(kLeastCases),
                           likelyCause(), optionHint("--many-cases")),
                  ErrorCode::NeedsConsent);
}

QString FloodGuard::likelyCause() const
{
    const std::int64_t unbilled = m_verdicts[Verdict::MissingChannel];
    const std::int64_t unbooked = m_verdicts[Verdict::MissingBusiness];
    if (3 * std::min(unbilled, unbooked) > m_cases)
        return tr("Each side has many that the other lacks, so the payment number may be read from the wrong column.");
    if (2 * unbilled > m_cases)
        return tr("Most are missing from the bill, so one of its parts or accounts may not be imported yet.");
    if (2 * unbooked > m_cases)
        return tr("Most are missing from our books, so the export may be incomplete, or a feed may have lost records.");
    const Field field = std::ranges::max(allOf<Field>(), {}, [this](Field own) { return m_fields[own]; });
    if (2 * m_fields[field] > m_cases)
        return tr("Most differ in “%1”, so check how that is read, and its tolerance.").arg(Terms::of(field));
    return tr("They have no one cause, so check that the files are of this channel and day.");
}

} // namespace fenhao
