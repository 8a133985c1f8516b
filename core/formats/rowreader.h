#pragma once

#include "core/formats/bills/controlsums.h"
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
    RowReader(const Layout &layout, Edition edition);
    virtual ~RowReader() = default;
    Q_DISABLE_COPY_MOVE(RowReader)

    static std::unique_ptr<RowReader> open(const Layout &layout, const Config &config);

    /// On entry, `fields` must be empty except for `line`. They borrow from the row and the reader until the next call.
    virtual std::optional<Rejection> read(std::string_view row, RecordFields &fields) = 0;
    /// Returns and resets the control sums of the rows read since the last call.
    ControlSums takeSums() { return std::exchange(m_sums, {}); }
    Routing routing() const { return m_routing; }

protected:
    ControlSums &sums() { return m_sums; }
    /// A row needs a value for each column. It may go on with empty ones, but only as far as the file's other rows do.
    std::optional<Rejection> checkWidth(std::span<const std::string_view> cells) const;

private:
    ControlSums m_sums;
    std::size_t m_columnCount = 0;
    std::size_t m_mostValues = 0;
    Routing m_routing = Routing::None;
};

} // namespace fenhao
