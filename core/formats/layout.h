#pragma once

#include "core/formats/spelling.h"

#include <vector>

namespace fenhao {

enum class Format : std::uint8_t { JsonLines, Table, Wechat, Alipay, UnionPay };
constexpr auto namesOf(Format)
{
    return names("jsonl", "table", "wechat", "alipay", "unionpay");
}

/// What was learnt from the top of a file, with which any of its rows can be read by itself, then or years later.
struct Layout
{
    Format format = Format::JsonLines;
    /// The mapping of a table or of JSON.
    std::string profile{};
    std::vector<std::string> header{};
    char separator = ',';
    /// As the file showed it. What the mapping sets comes first.
    Spelling spelling{};
    /// A day near the rows', for dates that have no year.
    Day near{};

    /// Empty for the contract's own JSON.
    std::string toText() const;
    static Layout fromText(const std::string &text);
};

} // namespace fenhao
