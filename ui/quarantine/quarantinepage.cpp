#include "ui/quarantine/quarantinepage.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"

namespace fenhao {

QuarantinePage::QuarantinePage(Monitor &monitor)
    : ListPage(monitor, {Place::Quarantine,
                         tr("Quarantine"),
                         tr("Records that could not be read, from any day. They are kept as they came, and take no "
                            "part in matching."),
                         {{tr("Received"), 96, Column::Kind::Text, SortKey::Time},
                          {tr("Feed"), 84},
                          {tr("Line"), 72, Column::Kind::Number},
                          {Terms::of(Field::PaymentNo), 150, Column::Kind::Id},
                          {tr("Reason"), 0}},
                         {SortKey::Time, true},
                         tr("Filter by any text in the record")})
{}

void QuarantinePage::load(const PageRequest &request, ListPageReady ready)
{
    deliver(monitor().workbench().quarantine({.channel = monitor().scope().channel, .text = filterText()}, request),
            std::move(ready), [this](const QuarantineRow &row) { return toListRow(row); });
}

QString QuarantinePage::emptyText() const
{
    return monitor().status().summary.counts.records == 0 ? unlessNoData({}) : tr("Every record could be read.");
}

ListRow QuarantinePage::toListRow(const QuarantineRow &row) const
{
    const Rejection &why = row.rejection;
    return {QuarantineRef{row.record},
            {monitor().briefTime(row.receivedAt, why.channel), toQString(row.feed), QString::number(row.line),
             why.paymentNo.empty() ? Cell(Figures::none(), Tone::Muted) : Cell(toQString(why.paymentNo)),
             why.describe()}};
}

} // namespace fenhao
