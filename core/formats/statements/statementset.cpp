#include "core/formats/statements/statementset.h"

#include "core/api/values/rejection.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/model/event.h"
#include "core/model/usualdecimal.h"

namespace fenhao {

namespace {

QString figureOf(Minor minor, Currency currency)
{
    return toQString(Money{minor, currency}.toString());
}

} // namespace

StatementSet::StatementSet(StatementFormat format, ReadOptions options, Currency currency, Visit visit)
    : m_format(format)
    , m_options(std::move(options))
    , m_currency(currency)
    , m_visit(std::move(visit))
{}

Statement &StatementSet::begin(std::string_view account, Currency currency)
{
    if (m_statements.size() == kMostStatements)
        throw Failure(tr("it has more than %L1 statements").arg(kMostStatements));
    if (account.size() > kMaxIdBytes)
        throw Failure(tr("an account’s number has at most %1 bytes").arg(kMaxIdBytes));
    return m_statements.emplace_back(Statement{.format = m_format,
                                               .account = account.empty() ? m_options.account : std::string(account),
                                               .currency = currency,
                                               .place = std::ssize(m_statements)});
}

void StatementSet::add(Statement &statement, const Movement &movement)
{
    if (movement.amount.currency != statement.currency)
        refuse(movement.line,
               tr("the amount is in %1, and the account in %2")
                   .arg(toQString(movement.amount.currency.code()), toQString(statement.currency.code())));
    if (std::max({movement.reference.size(), movement.number.size(), movement.batch.size()}) > kMaxIdBytes)
        refuse(movement.line, Rejection{Flaw::IdTooLong}.describe());
    ++statement.rows;
    statement.sum += movement.amount.minor;
    statement.cover(movement.day);
    m_visit(statement, movement);
}

void StatementSet::proveBalances(Statement &statement, Minor opening, Minor closing, std::int64_t line)
{
    const auto shown = [&statement](Minor minor) { return figureOf(minor, statement.currency); };
    if (const Minor reached = opening + statement.sum; reached != closing)
        refuse(line, tr("the statement does not add up: it opens at %1 and its rows come to %2, which makes %3, but it "
                        "closes at %4. The gap is %5 %6")
                         .arg(shown(opening), shown(statement.sum), shown(reached), shown(closing),
                              shown(closing - reached), toQString(statement.currency.code())));
    statement.opening = opening;
    statement.closing = closing;
}

void StatementSet::proveTotal(const QString &name, const Money &stated, Minor summed, std::int64_t line)
{
    if (stated.minor != summed)
        refuse(line, tr("the statement does not add up: it gives %1 as %2, but its rows come to %3. The gap is %4")
                         .arg(name, figureOf(stated.minor, stated.currency), figureOf(summed, stated.currency),
                              figureOf(stated.minor - summed, stated.currency)));
}

void StatementSet::proveCount(const QString &name, std::int64_t stated, std::int64_t counted, std::int64_t line)
{
    if (stated != counted)
        refuse(line, tr("the statement is not whole: it gives %1 as %2, but has %3")
                         .arg(name, QString::number(stated), QString::number(counted)));
}

Minor StatementSet::amountIn(std::string_view text, Currency currency, std::int64_t line, const Spelling &spelling)
{
    if (const std::int64_t usual =
            spelling.decimalMark == DecimalMark::Point ? parseUsualDecimal(text, currency.decimals()) : -1;
        usual >= 0)
        return usual;
    if (text.empty())
        return 0;
    const auto amount = parseSpelledAmount(text.substr(text.starts_with('+') ? 1 : 0), currency, spelling);
    if (!amount)
        refuse(line, Rejection{amount.error(), Field::Amount, excerptOf(text)}.describe());
    return *amount;
}

std::int64_t StatementSet::countIn(std::string_view text, std::int64_t line)
{
    const auto count = parseDecimal(text, 0);
    if (!count || *count < 0)
        refuse(line, tr("“%1” is not a count").arg(toQString(excerptOf(text))));
    return static_cast<std::int64_t>(*count);
}

Currency StatementSet::currencyIn(std::string_view code, std::int64_t line)
{
    const std::optional<Currency> currency =
        code.starts_with("人民币") || asciiLower(code) == "rmb" ? Currency() : Currency::fromAnyCode(code);
    if (!currency)
        refuse(line, Rejection{Flaw::UnknownCurrency, Field::Currency, excerptOf(code)}.describe());
    return *currency;
}

Day StatementSet::dayIn(int year, int month, int day, std::int64_t line)
{
    if (year < 1970 || month < 1 || month > 12 || day < 1 || day > 31)
        refuse(line, tr("“%1” is not a date").arg(QString::asprintf("%04d-%02d-%02d", year, month, day)));
    const auto own = std::chrono::year(year) / month;
    return std::min(Day(own / 1) + std::chrono::days(day - 1), Day(own / std::chrono::last));
}

Day StatementSet::shortDayIn(std::string_view text, std::int64_t line)
{
    if (text.size() != 6 || text.find_first_not_of("0123456789") != std::string_view::npos)
        refuse(line, tr("“%1” is not a date").arg(toQString(excerptOf(text))));
    const auto pair = [text](std::size_t at) { return 10 * (text[at] - '0') + (text[at + 1] - '0'); };
    return dayIn(pair(0) + (pair(0) < 80 ? 2000 : 1900), pair(2), pair(4), line);
}

void StatementSet::refuse(std::int64_t line, const QString &cause)
{
    throw Failure(tr("line %1: %2").arg(QString::number(line), cause));
}

void StatementSet::refuseCutOff()
{
    throw Failure(
        tr("the download is cut off: the totals or the closing balance that end a whole statement are missing"));
}

} // namespace fenhao
