#include "ui/detail/listrow.h"

#include "core/wording/terms.h"

namespace fenhao {

Column Column::number()
{
    return {QCoreApplication::translate("Column", "Payment or refund"), 150, Kind::Id};
}

Column Column::channel()
{
    return {Terms::of(Field::Channel), 80};
}

} // namespace fenhao
