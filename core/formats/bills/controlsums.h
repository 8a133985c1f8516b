#pragma once

#include "core/model/money.h"
#include "core/model/usualdecimal.h"

#include <QString>

#include <array>

namespace fenhao {

/// The sums of a bill's rows, for checking against its trailer. Each format gives each trailer figure a slot.
class ControlSums
{
public:
    /// Bills print fees to five places.
    static constexpr int kDecimals = 5;
    static constexpr Minor kOne = 100'000;

    void count(std::size_t slot) { add(slot, kOne); }
    /// A value that cannot be read makes the slot's sum unknown. Its row is quarantined, and the bill is checked
    /// against the other slots.
    void add(std::size_t slot, std::optional<Minor> value)
    {
        std::optional<Minor> &sum = m_sums.at(slot);
        sum = sum && value ? std::optional(*sum + *value) : std::nullopt;
    }
    void addText(std::size_t slot, std::string_view text)
    {
        const std::int64_t usual = parseUsualDecimal(text, kDecimals);
        if (std::optional<Minor> &sum = m_sums.at(slot); sum && usual >= 0)
            *sum += usual;
        else
            add(slot, parse(text));
    }

    ControlSums &operator+=(const ControlSums &other)
    {
        for (std::size_t slot = 0; slot < m_sums.size(); ++slot)
            add(slot, other.m_sums[slot]);
        return *this;
    }

    std::optional<Minor> operator[](std::size_t slot) const { return m_sums.at(slot); }

    static std::optional<Minor> parse(std::string_view text)
    {
        if (const std::int64_t usual = parseUsualDecimal(text, kDecimals); usual >= 0)
            return usual;
        const auto value = parseDecimal(text, kDecimals, kSumDigits - 2 * kDecimals);
        return value ? std::optional(*value) : std::nullopt;
    }

private:
    std::array<std::optional<Minor>, 8> m_sums{0, 0, 0, 0, 0, 0, 0, 0};
};

/// A figure that a trailer states.
struct ControlFigure
{
    std::size_t slot = 0;
    QString name;
    Minor value = 0;
    bool isCount = false;
};

} // namespace fenhao
