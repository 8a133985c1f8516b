#include "core/formats/bills/paypalcolumns.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace fenhao {

PaypalColumns::PaypalColumns(const Header &header)
    : id(header.find({"Transaction ID", "Id. de transacción", "Transaktionscode", "Numéro de transaction", "交易号"}))
    , original(header.find({"PayPal Reference ID", "Reference Txn ID", "Id. de referencia de trans.",
                            "Zugehöriger Transaktionscode", "Numéro de la transaction de référence", "参考交易号"}))
    , invoice(header.find({"Invoice ID", "Invoice Number", "Id. de factura", "Número de factura", "Rechnungsnummer",
                           "Numéro de facture", "账单号"}))
    , custom(header.find({"Custom Field", "Custom Number"}))
    , type(header.find(
          {"Transaction Event Code", "Type", "Description", "Tipo", "Descripción", "Typ", "Beschreibung", "类型"}))
    , date(header.find({"Transaction Completion Date", "Date", "Fecha", "Datum", "日期"}))
    , time(header.find({"Time", "Hora", "Uhrzeit", "Heure", "时间"}))
    , zone(header.find({"TimeZone", "Zona horaria", "Zeitzone", "Fuseau horaire", "时区"}))
    , currency(header.find({"Gross Transaction Currency", "Currency", "Divisa", "Währung", "Devise", "币种"}))
    , gross(header.find({"Gross Transaction Amount", "Gross", "Bruto", "Brutto", "Avant commission", "Brut", "总额"}))
    , grossSign(header.find({"Transaction Debit or Credit"}))
    , fee(header.find({"Fee Amount", "Fee", "Comisión", "Tarifa", "Gebühr", "Entgelt", "Commission", "Frais", "费用"}))
    , feeSign(header.find({"Fee Debit or Credit"}))
    , net(header.find({"Net", "Neto", "Netto", "净额"}))
    , balance(header.find({"Balance", "Saldo", "Guthaben", "Solde", "余额"}))
    , impact(header.find(
          {"Balance Impact", "Repercusiones en el saldo", "Auswirkung auf Guthaben", "Impact sur le solde"}))
    , bankReference(header.find({"Bank Reference ID"}))
    , usualDateOrder(header.find({"Fecha", "Datum", "Heure"}) ? DateOrder::DayFirst : DateOrder::Auto)
{}

bool PaypalColumns::isPaypal() const
{
    return id && original && type && date && currency && gross && (isSettlementReport() || (zone && net && balance));
}

MovementKind PaypalColumns::kindOf(std::string_view word, bool comesIn) const
{
    using enum MovementKind;
    struct Rule
    {
        MovementKind kind;
        QRegularExpression codes;
        QRegularExpression words;
    };
    const auto rule = [](MovementKind kind, const char *codes, const char *words) {
        return Rule{kind, QRegularExpression(u'^' + QString::fromUtf8(codes)),
                    QRegularExpression(QString::fromUtf8(words), QRegularExpression::CaseInsensitiveOption)};
    };
    // The first rule that fits decides, as the word for a payment is also part of most of the others.
    static const std::array rules{rule(ChargebackFee, "T01(06|14)", "(chargeback|dispute) fee"),
                                  rule(Reserve, "T(111[01]|15|21)", R"(\bhold\b|reserve|retenci|einbehalt|冻结)"),
                                  rule(Chargeback, "T(120[12]|1106)",
                                       "chargeback|payment reversal|contracargo|rückbuchung|rétrofacturation|退单"),
                                  rule(Refund, "T1107", "refund|reembolso|rückzahlung|remboursement|退款"),
                                  rule(Transfer, "T02", "conversi|umrechnung|兑换"),
                                  rule(Payout, "T(04|1101)", "withdraw|retirada|abbuchung|virement|提现"),
                                  rule(Deposit, "T0[37]", "deposit|depósito|gutschrift auf|充值"),
                                  rule(AccountFee, "T(01|110[89])", R"(\bfee\b|comisión|gebühr|frais|费用)"),
                                  rule(Payment, "T00", "payment|checkout|donation|pago|zahlung|paiement|付款")};
    const QString text = toQString(word);
    for (const Rule &own : rules) {
        if (!(isSettlementReport() ? own.codes : own.words).match(text).hasMatch())
            continue;
        // A payment that goes out, and a refund that comes in, are the merchant's own purchase.
        return (own.kind == Payment && !comesIn) || (own.kind == Refund && comesIn) ? Other : own.kind;
    }
    return Other;
}

} // namespace fenhao
