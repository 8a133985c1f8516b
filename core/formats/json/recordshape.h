#pragma once

#include "core/formats/recordfields.h"

namespace fenhao {

/// All of a JSON record but its strings and numbers. A program writes record after record in the same shape, and one
/// that fits a shape that has passed the parser needs only its values checked.
class RecordShape
{
public:
    struct Value
    {
        /// Within the record, and without its quotes.
        std::string_view text;
        bool isNumber = false;
    };

    /// `values` are all of the record's, in order. `fields` are what the parser made of it, and borrow from it.
    RecordShape(std::string_view record, std::span<const Value> values, const RecordFields &fields);

    /// Whether it is UTF-8 with no escape or control character. Shapes are only for such records.
    static bool isPlain(std::string_view record);
    /// simdjson's own check converts the number, and so refuses a 28-digit id.
    static bool isNumber(std::string_view text);

    /// The record is followed by kLanePadding. If it does not fit or is not plain, `fields` may be partly filled.
    bool read(std::string_view record, RecordFields &fields) const;

private:
    struct Slot
    {
        /// Where in `m_text` what comes before the value lies.
        std::size_t at = 0;
        std::size_t size = 0;
        bool isNumber = false;
        std::optional<Field> field;
    };

    /// The record that it was made from, padded.
    std::string m_text;
    std::vector<Slot> m_slots;
    /// What follows the last value.
    Slot m_end;
    FieldSet m_numbers;
};

} // namespace fenhao
