#include "core/formats/statements/adyenfunds.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace fenhao {

namespace {

MovementKind adyenKindOf(const std::string &type)
{
    using enum MovementKind;
    // Money that another acquirer settles never reaches Adyen's balance, so such a row holds only Adyen's fee.
    if (type.find("externally") != std::string::npos)
        return AccountFee;
    if (type.starts_with("settled") || type == "capturefailed")
        return Payment;
    if (type.starts_with("refund"))
        return Refund;
    if (type.find("chargeback") != std::string::npos)
        return Chargeback;
    static const std::map<std::string, MovementKind> kinds{
        {"merchantpayout", Payout},       {"bankinstructionreturned", Payout}, {"fee", AccountFee},
        {"invoicededuction", AccountFee}, {"misccosts", AccountFee},           {"paymentcost", AccountFee},
        {"settlecost", AccountFee},       {"depositcorrection", Reserve},      {"reserveadjustment", Reserve},
        {"balancetransfer", Transfer},    {"internalcompanypayout", Transfer}};
    const auto known = kinds.find(type);
    return known == kinds.end() ? Other : known->second;
}

} // namespace

bool AdyenFunds::isHeader(const Header &header)
{
    return header.find({"Psp Reference"}) && header.find({"Type"}) && header.find({"Batch Number"}) &&
           header.find({"Net Currency"}) && header.find({"Net Debit (NC)"}) && header.find({"Net Credit (NC)"}) &&
           header.find({"Booking Date", "Creation Date"});
}

void AdyenFunds::read()
{
    requireWidth();
    const Currency currency = StatementSet::currencyIn(cell(m_currency), line());
    const std::int64_t number = StatementSet::countIn(cell(m_batch), line());
    Batch &batch = m_batches[{std::string(cell(m_account)), number, currency}];
    if (batch.statement == nullptr) {
        batch.statement = &set().begin(cell(m_account), currency);
        batch.statement->sequence = number;
    }
    batch.lastLine = line();
    Movement movement{.amount = {amount(m_credit, currency) - amount(m_debit, currency), currency},
                      .batch = std::string(cell(m_account)) + " batch " + std::to_string(number),
                      .type = std::string(cell(m_type)),
                      .line = line()};
    readTime(cell(m_time), movement);
    batch.statement->cover(movement.day);
    if (const std::string memo = asciiLower(cell(m_memo)); memo.starts_with("balancetransfer from batch")) {
        batch.broughtForward += movement.amount.minor;
    } else if (memo.starts_with("balancetransfer to batch")) {
        batch.carriedForward -= movement.amount.minor;
    } else {
        describe(movement);
        set().add(*batch.statement, movement);
    }
}

void AdyenFunds::describe(Movement &movement) const
{
    const Currency currency = movement.amount.currency;
    movement.kind = adyenKindOf(asciiLower(movement.type));
    movement.number = cell(m_number);
    movement.reference = id(movement.kind == MovementKind::Refund ? m_modification : m_psp);
    movement.text = cell(m_modification);
    if (movement.kind == MovementKind::Payout) {
        // Banks cut the text short, but keep the number at its start.
        static const QRegularExpression payoutNumber(QStringLiteral(R"(TX\d+XT)"));
        const QString found = payoutNumber.match(toQString(movement.text)).captured();
        movement.reference = found.isEmpty() ? movement.batch : found.toStdString();
    }
    if (!isOfTrade(movement.kind) && movement.kind != MovementKind::Chargeback)
        return;
    for (const Column column : m_fees)
        movement.fee += amount(column, currency);
    // A converted amount is rounded at a rate that the report itself rounds, so it cannot be checked to the cent.
    if (isOfTrade(movement.kind) && Currency::fromCode(cell(m_grossCurrency)) == currency)
        movement.discrepancy =
            movement.amount.minor - (amount(m_grossCredit, currency) - amount(m_grossDebit, currency) - movement.fee);
}

void AdyenFunds::finish()
{
    for (const auto &[key, batch] : m_batches)
        StatementSet::proveBalances(*batch.statement, batch.broughtForward, batch.carriedForward, batch.lastLine);
}

} // namespace fenhao
