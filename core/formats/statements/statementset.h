#pragma once

#include "core/api/values/readoptions.h"
#include "core/api/values/statement.h"
#include "core/formats/spelling.h"

#include <QCoreApplication>
#include <QStringList>

#include <deque>
#include <functional>

namespace fenhao {

/// Gathers the statements of one file while its reader hands over their rows, and has what all readers share. Its
/// functions throw Failure, with a message that does not yet name the file.
class StatementSet
{
    Q_DECLARE_TR_FUNCTIONS(StatementSet)

public:
    using Visit = std::function<void(const Statement &, const Movement &)>;

    static constexpr std::size_t kMostStatements = 10'000;

    /// `currency` is for a file that names none.
    StatementSet(StatementFormat format, ReadOptions options, Currency currency, Visit visit);

    const ReadOptions &options() const { return m_options; }
    Currency usualCurrency() const { return m_currency; }
    std::deque<Statement> &statements() { return m_statements; }
    const QStringList &notes() const { return m_notes; }

    /// The statement keeps its address while others are added.
    Statement &begin(std::string_view account, Currency currency);
    void add(Statement &statement, const Movement &movement);
    void note(const QString &text) { m_notes << text; }

    /// Gives the statement its balances, if its rows lead from the one to the other.
    static void proveBalances(Statement &statement, Minor opening, Minor closing, std::int64_t line);
    /// `name` is the file's own for the figure.
    static void proveTotal(const QString &name, const Money &stated, Minor summed, std::int64_t line);
    static void proveCount(const QString &name, std::int64_t stated, std::int64_t counted, std::int64_t line);

    /// An empty amount is zero.
    static Minor amountIn(std::string_view text, Currency currency, std::int64_t line,
                          const Spelling &spelling = kPoint);
    static std::int64_t countIn(std::string_view text, std::int64_t line);
    static Currency currencyIn(std::string_view code, std::int64_t line);
    /// Takes a day past its month's end, such as the 30 February of some banks' calendars, for the month's last.
    static Day dayIn(int year, int month, int day, std::int64_t line);
    /// Reads `YYMMDD`.
    static Day shortDayIn(std::string_view text, std::int64_t line);
    [[noreturn]] static void refuse(std::int64_t line, const QString &cause);
    [[noreturn]] static void refuseCutOff();

private:
    static constexpr Spelling kPoint{.decimalMark = DecimalMark::Point};

    StatementFormat m_format;
    ReadOptions m_options;
    Currency m_currency;
    Visit m_visit;
    std::deque<Statement> m_statements;
    QStringList m_notes;
};

} // namespace fenhao
