#pragma once

#include "core/base/instant.h"

#include <QString>

#include <string>

namespace fenhao {

/// A workbook's number format, as far as it changes what a number means. It never rounds money: 1.005 stays 1.005
/// though its cell shows 1.01.
class NumberFormat
{
public:
    /// The general format.
    NumberFormat() = default;
    /// Parses a format code such as `yyyy-mm-dd` or `000000`.
    explicit NumberFormat(const QString &code);
    /// Returns one of the built-in formats, which a workbook refers to by id alone.
    static NumberFormat builtIn(int id);

    std::string show(std::string_view stored, Day epoch) const;

private:
    std::string showMoment(std::string number, Day epoch) const;
    std::string showDigits(std::string digits) const;

    bool m_hasDate = false;
    bool m_hasTime = false;
    /// The pattern of a format that pads a whole number or puts letters before it. A null character stands for a digit.
    std::string m_pattern;
};

} // namespace fenhao
