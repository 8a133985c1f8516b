#pragma once

#include "core/formats/controlsums.h"
#include "core/formats/layout.h"
#include "core/formats/recordfields.h"

#include <memory>

namespace fenhao {

struct Config;

/// Turns the rows of one layout into an event's fields. One thread at a time.
class RowReader
{
public:
    RowReader() = default;
    virtual ~RowReader() = default;
    Q_DISABLE_COPY_MOVE(RowReader)

    static std::unique_ptr<RowReader> open(const Layout &layout, const Config &config);

    /// `fields` start empty, and borrow from the row and the reader until the next call.
    virtual std::optional<Rejection> read(std::string_view row, RecordFields &fields) = 0;
    /// Of the rows read since the last call.
    ControlSums takeSums() { return std::exchange(m_sums, {}); }

protected:
    ControlSums &sums() { return m_sums; }
    /// Spreadsheets pad rows with empty values, so only a filled one is one too many.
    static std::optional<Rejection> checkWidth(std::span<const std::string_view> cells, std::size_t width);

private:
    ControlSums m_sums;
};

} // namespace fenhao
