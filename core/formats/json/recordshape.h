#pragma once

#include "core/formats/recordfields.h"

namespace fenhao {

/// A shape is the text of a JSON record apart from its string and number values. A program writes record after record
/// in the same shape, so a record that matches an already parsed shape needs only its values checked.
class RecordShape
{
public:
    struct Value
    {
        /// The text points into the record, and has no quotes.
        std::string_view text;
        bool isNumber = false;
    };

    /// `values` are all of the record's, in order. `fields` are what the parser made of it, and borrow from it.
    RecordShape(std::string_view record, std::span<const Value> values, const RecordFields &fields);

    /// Returns whether the record is UTF-8 with no escape or control character. Only such records have shapes.
    static bool isPlain(std::string_view record);
    /// Checks a number's syntax. simdjson's own check converts the number, and so refuses a 28-digit id.
    static bool isNumber(std::string_view text);

    /// `record` must be followed by kLanePadding bytes. Returns false if it does not match the shape or is not plain,
    /// and `fields` may then be partly filled.
    bool read(std::string_view record, RecordFields &fields) const;

private:
    struct Slot
    {
        /// `at` and `size` locate, in `m_text`, the fixed text that comes before the value.
        std::size_t at = 0;
        std::size_t size = 0;
        bool isNumber = false;
        std::optional<Field> field;
    };

    /// A padded copy of the record that the shape was made from.
    std::string m_text;
    std::vector<Slot> m_slots;
    /// What follows the last value.
    Slot m_end;
    FieldSet m_numbers;
};

} // namespace fenhao
