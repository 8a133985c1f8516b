#pragma once

#include "core/formats/recordfields.h"

#include <memory>

namespace fenhao {

/// Splits one JSON object into an event's fields, keeping the text of numbers. One thread at a time.
class JsonRecordParser
{
public:
    explicit JsonRecordParser(Edition edition = kCurrentEdition);
    ~JsonRecordParser();
    Q_DISABLE_COPY_MOVE(JsonRecordParser)

    /// Checks the whole record, other fields too. `fields` gets what could be read, valid until the next call.
    std::optional<Rejection> parse(std::string_view record, RecordFields &fields);

    /// Checks the whole record, and gives the text at each of `paths`, such as `amount.total` or `items.0.id`.
    std::optional<Rejection> pick(std::string_view record, std::span<const std::string> paths,
                                  std::vector<std::string> &values);
    /// Whether a line with no end yet is already a whole JSON object.
    bool isCompleteObject(std::string_view text);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace fenhao
