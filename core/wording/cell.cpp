#include "core/wording/cell.h"

#include "core/wording/figures.h"

namespace fenhao {

Cell Cell::count(std::int64_t number, Tone tone)
{
    return {Figures::count(number), tone, number};
}

Cell Cell::money(const Money &money, Tone tone)
{
    return {Figures::money(money), tone, money};
}

Cell Cell::money(const Amounts &amounts)
{
    return amounts.size() == 1 ? money(*amounts.begin()) : Cell(Figures::money(amounts));
}

Cell Cell::delta(const std::optional<Money> &money)
{
    if (!money)
        return {Figures::none(), Tone::Muted};
    return {Figures::signedMoney(*money), money->minor != 0 ? Tone::Text : Tone::Muted, *money};
}

Value Cell::exported() const
{
    if (exact)
        return *exact;
    return text == Figures::none() ? Value() : Value(text.toStdString());
}

} // namespace fenhao
