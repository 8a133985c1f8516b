#include "core/formats/recordshape.h"

#include <simdjson.h>

#include <algorithm>

namespace fenhao {

RecordShape::RecordShape(std::string_view record, std::span<const Value> values, const RecordFields &fields)
    : m_numbers(fields.numbers)
{
    const char *from = record.data();
    for (const Value &value : values) {
        Slot &slot = m_slots.emplace_back(Slot{{from, value.text.data()}, value.isNumber, std::nullopt});
        for (const Field field : allOf<Field>()) {
            if (fields.text[field].data() == value.text.data())
                slot.field = field;
        }
        from = value.text.data() + value.text.size();
    }
    m_end.assign(from, record.data() + record.size());
}

bool RecordShape::isPlain(std::string_view record)
{
    // Pieces of a fixed size, and no early exit, let the compiler test each in one go.
    constexpr std::size_t kPiece = 16;
    if (record.size() < kPiece)
        return false;
    std::array<unsigned char, kPiece> escaped{};
    std::array<unsigned char, kPiece> bits{};
    for (std::size_t at = 0; at < record.size(); at += kPiece) {
        const char *piece = &record[std::min(at, record.size() - kPiece)];
        for (std::size_t i = 0; i < kPiece; ++i) {
            const auto byte = static_cast<unsigned char>(piece[i]);
            escaped[i] |= byte < ' ' || byte == '\\' ? 1 : 0;
            bits[i] |= byte & 0x80U;
        }
    }
    constexpr std::array<unsigned char, kPiece> kNone{};
    return escaped == kNone && (bits == kNone || simdjson::validate_utf8(record));
}

bool RecordShape::isNumber(std::string_view text)
{
    const auto skip = [&text](std::string_view anyOf) {
        const bool found = !text.empty() && anyOf.find(text.front()) != std::string_view::npos;
        text.remove_prefix(found ? 1 : 0);
        return found;
    };
    const auto skipDigits = [&text] {
        const std::size_t before = text.size();
        while (!text.empty() && text.front() >= '0' && text.front() <= '9')
            text.remove_prefix(1);
        return text.size() < before;
    };
    skip("-");
    if (!skip("0") && !skipDigits())
        return false;
    if (skip(".") && !skipDigits())
        return false;
    if (skip("eE")) {
        skip("+-");
        if (!skipDigits())
            return false;
    }
    return text.empty();
}

bool RecordShape::read(std::string_view record, RecordFields &fields) const
{
    for (const Slot &slot : m_slots) {
        if (!record.starts_with(slot.before))
            return false;
        record.remove_prefix(slot.before.size());
        const auto endsNumber = [](char c) { return c == ',' || c == '}' || c == ']' || c == ' '; };
        const std::string_view value = slot.isNumber
                                           ? std::string_view(record.begin(), std::ranges::find_if(record, endsNumber))
                                           : record.substr(0, record.find('"'));
        if (slot.isNumber && !isNumber(value))
            return false;
        if (slot.field)
            fields.text[*slot.field] = value;
        record.remove_prefix(value.size());
    }
    fields.numbers = m_numbers;
    return record == m_end;
}

} // namespace fenhao
