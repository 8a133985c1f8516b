#include "core/formats/statements/paypalfunds.h"

#include "core/api/values/rejection.h"
#include "core/base/text.h"

namespace fenhao {

PaypalFunds::PaypalFunds(const TableTop &top, StatementSet &set)
    : StatementRows(top, set)
{
    if (!m_columns.isSettlementReport())
        spelling() = surveySpelling(top, std::array{m_columns.gross, m_columns.fee, m_columns.balance}, m_columns.date,
                                    set.options(), m_columns.usualDateOrder);
    for (const TableTop::Row &row : top.title)
        readSectionHeader(row);
}

PaypalFunds::Section &PaypalFunds::sectionIn(Currency currency)
{
    Section &section = m_sections[currency];
    if (section.statement == nullptr) {
        section.statement = &set().begin(m_account, currency);
        for (const Day day : m_days)
            section.statement->cover(day);
    }
    return section;
}

void PaypalFunds::read()
{
    if (!m_columns.isSettlementReport())
        readActivity();
    else if (cell(0) == "SB")
        readSettled();
    else if (cell(0) == "SF")
        readFooter();
    else
        readSectionHeader({cells().begin(), cells().end()});
}

void PaypalFunds::readSectionHeader(const TableTop::Row &row)
{
    if (row.size() < 4 || row[0] != "SH")
        return;
    if (!m_sections.empty())
        StatementSet::refuseCutOff();
    m_days = daysNamedIn(toQString(row[1] + ' ' + row[2]));
    m_account = row[3];
}

/// A settlement report gives every currency two decimals, even the yen.
Minor PaypalFunds::hundredths(Column column, Currency currency) const
{
    return cell(column).empty() ? 0
                                : StatementSet::amountIn(formatDecimal(StatementSet::countIn(cell(column), line()), 2),
                                                         currency, line());
}

void PaypalFunds::readSettled()
{
    const Currency currency = StatementSet::currencyIn(cell(m_columns.currency), line());
    Section &section = sectionIn(currency);
    const auto withSign = [&](Column amount, Column sign, std::size_t firstTotal) {
        const Minor size = hundredths(amount, currency);
        const bool isDebit = cell(sign) == "DR";
        section.totals.at(firstTotal + (isDebit ? 1 : 0)) += size;
        return isDebit ? -size : size;
    };
    Movement movement{.fee = -withSign(m_columns.fee, m_columns.feeSign, 2)};
    movement.amount = {withSign(m_columns.gross, m_columns.grossSign, 0) - movement.fee, currency};
    // The offset at the end is left off, as a movement is dated on the file's own clock.
    readTime(cell(m_columns.date).substr(0, std::string_view("2026/01/06 00:00:30").size()), movement);
    add(movement, section);
}

void PaypalFunds::readFooter()
{
    const Currency currency = StatementSet::currencyIn(cell(1), line());
    const Section &section = sectionIn(currency);
    const std::array captions{StatementSet::tr("the gross credits"), StatementSet::tr("the gross debits"),
                              StatementSet::tr("the fee credits"), StatementSet::tr("the fee debits")};
    for (std::size_t total = 0; total < captions.size(); ++total)
        StatementSet::proveTotal(captions.at(total), {hundredths(2 + total, currency), currency},
                                 section.totals.at(total), line());
    // PayPal does not document which of the three pairs of balances is which, so the first that the rows bear out
    // counts.
    const auto balance = [&](std::size_t column) {
        return (cell(column) == "DR" ? -1 : 1) * hundredths(column + 1, currency);
    };
    for (const std::size_t column : {10U, 6U, 14U}) {
        if (!section.statement->opening && !cell(column).empty() &&
            balance(column) + section.statement->sum == balance(column + 2))
            StatementSet::proveBalances(*section.statement, balance(column), balance(column + 2), line());
    }
    m_sections.erase(currency);
}

void PaypalFunds::readActivity()
{
    if (asciiLower(cell(m_columns.impact)) == "memo")
        return;
    const Currency currency = StatementSet::currencyIn(cell(m_columns.currency), line());
    Section &section = sectionIn(currency);
    Movement movement{.amount = {amount(m_columns.net, currency), currency}, .fee = -amount(m_columns.fee, currency)};
    readTime(joinDateAndTime(cell(m_columns.date), cell(m_columns.time), spelling()), movement);
    movement.discrepancy = movement.amount.minor - (amount(m_columns.gross, currency) - movement.fee);
    add(movement, section);
    section.chain.add(movement, amount(m_columns.balance, currency));
}

void PaypalFunds::add(Movement &movement, Section &section)
{
    movement.line = line();
    movement.type = cell(m_columns.type);
    movement.kind = m_columns.kindOf(movement.type, movement.amount.minor + movement.fee > 0);
    movement.rowId = movement.reference = id(m_columns.id);
    movement.party = cell(m_columns.bankReference);
    for (const Column column : {m_columns.invoice, m_columns.custom, m_columns.original}) {
        if (movement.number.empty())
            movement.number = cell(column);
    }
    set().add(*section.statement, movement);
}

void PaypalFunds::finish()
{
    if (m_columns.isSettlementReport() && !m_sections.empty())
        StatementSet::refuseCutOff();
    for (const auto &[currency, section] : m_sections)
        section.chain.prove(*section.statement);
}

} // namespace fenhao
