#include "ui/detail/listrow.h"

#include "core/wording/terms.h"

namespace fenhao {

Column Column::number()
{
    return {QCoreApplication::translate("Column", "Payment or refund"), 150, Kind::Id, SortKey::Number};
}

Column Column::channel()
{
    return {Terms::of(Field::Channel), 92, Kind::Text, SortKey::Channel};
}

Column Column::moneyOf(Side side)
{
    const bool isOurs = side == Side::Business;
    const QString title = isOurs ? QCoreApplication::translate("Column", "Our amount")
                                 : QCoreApplication::translate("Column", "Channel’s amount");
    return Column{title, 128, Kind::Number, isOurs ? SortKey::Ours : SortKey::Theirs}.optional();
}

Column Column::optional() const
{
    Column column = *this;
    column.isOptional = true;
    return column;
}

Column Column::summed() const
{
    Column column = *this;
    column.isSummed = true;
    return column;
}

} // namespace fenhao
