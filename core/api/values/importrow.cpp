#include "core/api/values/importrow.h"

#include "core/base/timetext.h"

namespace fenhao {

std::set<DayKey> wholeDays(std::span<const Coverage> coverage, Side side)
{
    std::map<DayKey, EnumSet<Extent>> extents;
    for (const Coverage &own : coverage) {
        if (own.side == side)
            extents[own.day].insert(own.extent);
    }
    std::set<DayKey> days;
    for (const auto &[day, own] : extents) {
        if (own.contains(Extent::Whole) || own == EnumSet{Extent::Start, Extent::End})
            days.insert(day);
    }
    return days;
}

void OtherRows::add(const Rejection &row, int sign)
{
    if (row.flaw == Flaw::Chargeback) {
        chargebacks[Chargeback::of(row)] += sign;
        return;
    }
    Sum &sum = sums[{row.excerpt, row.amount.currency}];
    sum.rows += sign;
    sum.amount += sign * row.amount.minor;
}

std::map<std::pair<std::string, Currency>, OtherRows::Sum> OtherRows::chargebackSums() const
{
    std::map<std::pair<std::string, Currency>, Sum> byType;
    for (const auto &[own, copies] : chargebacks) {
        Sum &sum = byType[{own.type, own.currency}];
        sum = {sum.rows + copies, sum.amount + copies * own.amount};
    }
    return byType;
}

std::string ImportRow::describeCoverage() const
{
    std::set<std::string> parts;
    for (const Coverage &own : coverage) {
        const std::string extent = own.extent == Extent::Whole ? "" : " (" + std::string(nameOf(own.extent)) + ')';
        parts.insert(formatDay(own.day.day) + ' ' + own.day.channel + ' ' + std::string(nameOf(own.side)) + extent);
    }
    std::string text;
    for (const std::string &part : parts)
        text.append(text.empty() ? "" : ", ").append(part);
    return text;
}

} // namespace fenhao
