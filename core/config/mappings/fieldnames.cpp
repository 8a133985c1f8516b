#include "core/config/mappings/fieldnames.h"

#include "core/base/audience.h"
#include "core/base/text.h"

namespace fenhao {

QString FieldNames::title(Field field)
{
    switch (field) {
    case Field::Side: return tr("Side");
    case Field::Channel: return tr("Channel");
    case Field::Kind: return tr("Kind");
    case Field::PaymentNo: return tr("Payment no.");
    case Field::RefundNo: return tr("Refund no.");
    case Field::Status: return tr("Status");
    case Field::Amount: return tr("Amount");
    case Field::Paid: return tr("Paid");
    case Field::Discount: return tr("Discount");
    case Field::Currency: return tr("Currency");
    case Field::OrderNo: return tr("Order no.");
    case Field::ChannelTxnId: return tr("Channel’s id");
    case Field::Fee: return tr("Fee");
    case Field::Time: return tr("Time");
    case Field::Version: return tr("Version");
    case Field::Part: return tr("Part");
    }
    return {};
}

QString FieldNames::title(ColumnTarget target)
{
    switch (target) {
    case ColumnTarget::Date: return tr("Date, if apart");
    case ColumnTarget::Zone: return tr("Time zone");
    case ColumnTarget::RefundTxnId: return tr("Channel’s refund id");
    case ColumnTarget::SettlementCurrency: return tr("Payout currency");
    case ColumnTarget::NetCredit: return tr("Net credit");
    case ColumnTarget::NetDebit: return tr("Net debit");
    case ColumnTarget::PaymentTxnId: return tr("Channel’s payment id");
    case ColumnTarget::RowId: return tr("Row’s own id");
    case ColumnTarget::Account: return tr("Merchant number");
    case ColumnTarget::RefundAmount: return tr("Refunded so far");
    case ColumnTarget::RefundTime: return tr("Time of the refund");
    default: return title(static_cast<Field>(target));
    }
}

QString FieldNames::inMessage(ColumnTarget target)
{
    return audience() == Audience::Window ? title(target) : toQString(nameOf(target));
}

} // namespace fenhao
