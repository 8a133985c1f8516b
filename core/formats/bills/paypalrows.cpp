#include "core/formats/bills/paypalrows.h"

#include "core/base/text.h"
#include "core/base/zonenames.h"

namespace fenhao {

PaypalRows::PaypalRows(const Layout &layout, Edition edition)
    : RowReader(layout, edition)
    , m_splitter(layout.separator)
    , m_columns(Header(layout.header))
    , m_spelling(layout.spelling)
{
    if (m_columns.isSettlementReport())
        m_spelling.decimalMark = DecimalMark::Point;
}

std::string_view PaypalRows::cell(PaypalColumns::Column column) const
{
    return column && *column < m_cells.size() ? bareValue(m_cells[*column]) : std::string_view();
}

std::optional<Rejection> PaypalRows::read(std::string_view row, RecordFields &fields)
{
    m_cells = m_splitter.split(row);
    auto &text = fields.text;
    fields.spelling = &m_spelling;
    text[Field::Currency] = cell(m_columns.currency);
    readAmounts(fields);
    const MovementKind kind = asciiLower(cell(m_columns.impact)) == "memo"
                                  ? MovementKind::Other
                                  : m_columns.kindOf(cell(m_columns.type), !text[Field::Amount].starts_with('-'));
    if (kind != MovementKind::Payment && kind != MovementKind::Refund)
        fields.otherType = cell(m_columns.type).empty() ? nameOf(kind) : cell(m_columns.type);
    fields.isChargeback = kind == MovementKind::Chargeback;
    if (!fields.otherType.empty() && !fields.isChargeback)
        return std::nullopt;

    for (const PaypalColumns::Column column :
         {m_columns.invoice, m_columns.custom, kind == MovementKind::Payment ? m_columns.id : m_columns.original}) {
        if (text[Field::PaymentNo].empty())
            text[Field::PaymentNo] = cell(column);
    }
    text[Field::Status] = nameOf(Status::Success);
    text[fields.isChargeback ? Field::Part : Field::ChannelTxnId] = cell(m_columns.id);
    fields.negated = {Field::Fee};
    if (kind == MovementKind::Refund) {
        text[Field::Kind] = nameOf(Kind::Refund);
        text[Field::RefundNo] = cell(m_columns.id);
        fields.unsignedAmounts = {Field::Amount};
    }
    return readTime(fields);
}

/// Gives both amounts the sign of their effect on the balance, as an activity download has them.
void PaypalRows::readAmounts(RecordFields &fields)
{
    const auto withSign = [this](PaypalColumns::Column amount, PaypalColumns::Column sign) {
        const auto hundredths = parseDecimal(cell(amount), 0);
        if (!m_columns.isSettlementReport() || !hundredths)
            return std::string(cell(amount));
        return formatDecimal(cell(sign) == "DR" ? -*hundredths : *hundredths, 2);
    };
    fields.text[Field::Amount] = m_amount = withSign(m_columns.gross, m_columns.grossSign);
    fields.text[Field::Fee] = m_fee = withSign(m_columns.fee, m_columns.feeSign);
}

std::optional<Rejection> PaypalRows::readTime(RecordFields &fields)
{
    if (m_columns.isSettlementReport()) {
        fields.text[Field::Time] = cell(m_columns.date);
        return std::nullopt;
    }
    const std::string zone = zoneNamed(cell(m_columns.zone), nullptr);
    if (zone.empty())
        return Rejection{Flaw::UnknownZone, Field::Time, excerptOf(cell(m_columns.zone))};
    fields.zone = &cachedZone(zone);
    fields.text[Field::Time] = m_time = joinDateAndTime(cell(m_columns.date), cell(m_columns.time), m_spelling);
    return std::nullopt;
}

} // namespace fenhao
