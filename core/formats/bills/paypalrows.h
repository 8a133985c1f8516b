#pragma once

#include "core/formats/bills/paypalcolumns.h"
#include "core/formats/rowreader.h"
#include "core/formats/tables/cells.h"

namespace fenhao {

/// Reads the payments, refunds and chargebacks of PayPal's files as events.
class PaypalRows final : public RowReader
{
public:
    PaypalRows(const Layout &layout, Edition edition);

    std::optional<Rejection> read(std::string_view row, RecordFields &fields) override;

private:
    std::string_view cell(PaypalColumns::Column column) const;
    void readAmounts(RecordFields &fields);
    std::optional<Rejection> readTime(RecordFields &fields);

    CellSplitter m_splitter;
    PaypalColumns m_columns;
    Spelling m_spelling;
    std::span<const std::string_view> m_cells;
    /// The fields borrow from these.
    std::string m_amount;
    std::string m_fee;
    std::string m_time;
};

} // namespace fenhao
