#pragma once

#include "core/api/values/table.h"
#include "core/wording/tone.h"

namespace fenhao {

struct Cell
{
    /// Implicit, as most cells are just text.
    Cell(QString cellText, Tone cellTone = Tone::Text, std::optional<Value> exactValue = {})
        : text(std::move(cellText))
        , tone(cellTone)
        , exact(std::move(exactValue))
    {}

    static Cell count(std::int64_t number, Tone tone = Tone::Text);
    static Cell money(const Money &money, Tone tone = Tone::Text);
    static Cell money(const Amounts &amounts);
    static Cell delta(const std::optional<Money> &money);

    /// Returns the value that an export writes for the cell.
    Value exported() const;

    QString text;
    Tone tone;
    /// If this is set, an export writes it in place of the text. It is a number, or a time in full.
    std::optional<Value> exact;
};

} // namespace fenhao
