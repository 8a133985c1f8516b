#include "core/formats/statements/bankrows.h"

#include "core/api/values/rejection.h"
#include "core/base/result.h"
#include "core/base/text.h"
#include "core/formats/tables/cellvalues.h"

#include <QRegularExpression>

#include <algorithm>

namespace fenhao {

namespace {

/// Banks put a unit or a translation after a column's name, as in `借方发生额/元(支取)` and `交易金额[ Trade Amount ]`.
std::optional<std::size_t> findBankColumn(const TableTop::Row &header, const std::string &name)
{
    static const QRegularExpression remark(QStringLiteral(R"((\s*(/元|[(（\[][^(（\[]*[)）\]]))+$)"));
    const std::string wanted = columnKey(name);
    for (const bool isBare : {false, true}) {
        for (std::size_t column = 0; column < header.size(); ++column) {
            if (columnKey(isBare ? toQString(header[column]).remove(remark).toStdString() : header[column]) == wanted)
                return column;
        }
    }
    return std::nullopt;
}

EnumArray<BankColumn, std::optional<std::size_t>> findBankColumns(const TableTop::Row &header, const BankTable &table)
{
    EnumArray<BankColumn, std::optional<std::size_t>> found;
    for (const BankColumn column : allOf<BankColumn>()) {
        for (const std::string &name : table[column])
            found[column] = found[column] ? found[column] : findBankColumn(header, name);
    }
    return found;
}

} // namespace

bool BankRows::fits(const TableTop::Row &names, const BankTable &table)
{
    using enum BankColumn;
    const auto found = findBankColumns(names, table);
    const bool isUsual = &table == &usualBankTable();
    return found[Date] && (found[Amount] || (found[Debit] && found[Credit])) &&
           (isUsual ||
            std::ranges::all_of(allOf<BankColumn>(), [&](BankColumn own) { return table[own].empty() || found[own]; }));
}

bool BankRows::looksLikeBank(const TableTop::Row &names)
{
    using enum BankColumn;
    const Header header(names);
    if (!fits(names, usualBankTable()) ||
        header.find({"订单号", "商户订单号", "订单编号", "交易订单号", "order_no", "payment_no", "order_id"}))
        return false;
    const auto found = findBankColumns(names, usualBankTable());
    return found[Balance] || found[Mark] || (found[Debit] && found[Credit]);
}

BankRows::BankRows(const TableTop &top, const BankTable &table, StatementSet &set)
    : StatementRows(top, set)
    , m_columns(findBankColumns(top.header, table))
    , m_payee(findBankColumn(top.header, "收款人名称"))
{
    using enum BankColumn;
    for (const std::string &name : table[Text]) {
        if (const Column column = findBankColumn(top.header, name))
            m_textColumns.push_back(*column);
    }
    spelling() =
        surveySpelling(top, std::array{m_columns[Amount], m_columns[Debit], m_columns[Credit], m_columns[Balance]},
                       m_columns[Date], set.options());
    for (const TableTop::Row &row : top.title)
        readFacts(row, top.headerLine);
}

/// A label has its value after a colon or in the next cell, or it heads a row of totals.
void BankRows::readFacts(const TableTop::Row &row, std::int64_t line)
{
    const auto label = [](const char *words) {
        return QRegularExpression(
            QStringLiteral(R"((?:^|[\s#])(%1)(?:\s*\[[^\]\d]*\])?[\s:：\[]+((?:[^\s\]]| (?=\d{4}\b))+))")
                .arg(QString::fromUtf8(words)),
            QRegularExpression::CaseInsensitiveOption);
    };
    static const std::array<std::pair<Fact, QRegularExpression>, 7> labels{
        {{Fact::Account, label("(?:查询|本方|银行|交易|客户)?[账帐]\\s*号|Account (?:Number|No\\.?)|IBAN")},
         {Fact::Currency, label("币\\s*种|Currency")},
         {Fact::Opening, label("(?:对账单)?期初余额|上期余额|Opening Balance")},
         {Fact::Closing, label("(?:对账单|期末)余额|对账单期末余额|Closing Balance")},
         {Fact::Debits, label("累计借金额|借方(?:发生总额|合计|累计金额|总金额)|总支出金额|支出合计|Total Debits?")},
         {Fact::Credits, label("累计贷金额|贷方(?:发生总额|合计|累计金额|总金额)|总收入金额|收入合计|Total Credits?")},
         {Fact::Rows, label("(?:交易)?总笔数")}}};
    static const QRegularExpression period(
        QStringLiteral("(开始|起始|结束|截止|终止|起止|查询|交易)(日期|时间)|期间|Period"));
    QString text;
    for (const std::string &value : row)
        text += toQString(bareValue(value)) + u'\t';
    for (const auto &[fact, pattern] : labels) {
        if (const QRegularExpressionMatch match = pattern.match(text); match.hasMatch())
            m_facts.try_emplace(fact, Stated{match.captured(1), match.captured(2).toStdString(), line});
    }
    // The time at which the portal was asked is no part of the period.
    static const QRegularExpression made(
        QStringLiteral(R"((打印|导出|生成|下载)(日期|时间).*|查询时间(?!范围|段)[\s:：]+\S+( \S+)?\t)"));
    if (text.remove(made).contains(period))
        m_facts[Fact::Period].value += text.toStdString();
}

std::string BankRows::factOr(Fact fact, std::string_view own) const
{
    const auto stated = m_facts.find(fact);
    return own.empty() && stated != m_facts.end() ? stated->second.value : std::string(own);
}

std::optional<Day> BankRows::dayOfRow() const
{
    const std::string_view text = cell(m_columns[BankColumn::Date]);
    if (text.empty() || (text.front() & '\x80') != 0 || text.find_first_of("0123456789") == std::string_view::npos ||
        text.starts_with('#'))
        return std::nullopt;
    static const QRegularExpression yearFirst(
        QStringLiteral(R"(^(20\d\d)(?|[-./年](\d\d?)[-./月](\d\d?)|(\d\d)(\d\d)))"));
    if (const QRegularExpressionMatch match = yearFirst.match(toQString(text)); match.hasMatch())
        return StatementSet::dayIn(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt(),
                                   line());
    Movement movement;
    readTime(text, movement);
    return movement.day;
}

Minor BankRows::amountOfRow(Currency currency) const
{
    using enum BankColumn;
    const auto valueIn = [&](BankColumn column) {
        return isPlaceholder(cell(m_columns[column])) ? 0 : amount(m_columns[column], currency);
    };
    // A bank reverses a line by a negative amount in the same column (红字).
    if (m_columns[Debit] && m_columns[Credit])
        return valueIn(Credit) - valueIn(Debit);
    if (!m_columns[Mark])
        return valueIn(Amount);
    const std::string mark = asciiLower(cell(m_columns[Mark]));
    const auto startsWithAny = [&mark](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(words, [&mark](std::string_view word) { return mark.starts_with(word); });
    };
    if (startsWithAny({"贷", "收", "来", "入", "c", "+"}))
        return valueIn(Amount);
    if (!startsWithAny({"借", "支", "付", "往", "出", "d", "-"}))
        refuse(StatementSet::tr("“%1” is neither a debit (借) nor a credit (贷)").arg(toQString(excerptOf(mark))));
    return -magnitude(valueIn(Amount));
}

void BankRows::read()
{
    using enum BankColumn;
    // A row with no date is a footer. Were it a line after all, the proof would miss its amount.
    const std::optional<Day> day = dayOfRow();
    if (!day) {
        readFacts({cells().begin(), cells().end()}, line());
        return;
    }
    if (++m_lines > kMostLines)
        refuse(StatementSet::tr("a bank’s file has at most %L1 lines").arg(kMostLines));
    const std::string code = factOr(Fact::Currency, cell(m_columns[BankColumn::Currency]));
    const fenhao::Currency currency = code.empty() ? set().usualCurrency() : StatementSet::currencyIn(code, line());
    Ledger &ledger = m_ledgers[{std::string(id(m_columns[Account])), currency}];
    Movement &movement =
        ledger.lines.emplace_back(Movement{.day = *day, .amount = {amountOfRow(currency), currency}, .line = line()});
    movement.party = cell(m_payee && movement.amount.minor < 0 ? m_payee : m_columns[Party]);
    if (const std::string_view reference = cell(m_columns[Reference]);
        reference.find_first_not_of("0-") != std::string_view::npos)
        movement.reference = reference;
    // Only a line that brings a balance forward has no amount. In the first line, the balances would not show a lost
    // one.
    const auto hasDigit = [this](BankColumn column) {
        return cell(m_columns[column]).find_first_of("0123456789") != std::string_view::npos;
    };
    if (!movement.reference.empty() && std::ranges::none_of(std::array{Amount, Debit, Credit}, hasDigit))
        refuse(StatementSet::tr("the line %1 has no amount").arg(toQString(excerptOf(movement.reference))));
    for (const std::size_t column : m_textColumns) {
        if (!cell(column).empty())
            movement.text.append(movement.text.empty() ? "" : " ").append(cell(column));
    }
    static const QRegularExpression reversal(QStringLiteral("冲正|冲账|退票|退汇|退回|RETURN|REVERSAL"),
                                             QRegularExpression::CaseInsensitiveOption);
    movement.isReversal = toQString(movement.text).contains(reversal);
    if (!isPlaceholder(cell(m_columns[Balance])) && !cell(m_columns[Balance]).empty())
        ledger.chain.add(movement, amount(m_columns[Balance], currency));
}

void BankRows::finish()
{
    if (m_ledgers.empty())
        m_ledgers[{{}, set().usualCurrency()}];
    for (auto &[key, ledger] : m_ledgers)
        finish(set().begin(factOr(Fact::Account, key.first), key.second), ledger, m_ledgers.size() == 1);
}

void BankRows::finish(Statement &statement, Ledger &ledger, bool isOnly)
{
    const std::vector<Movement> &lines = ledger.lines;
    if (ledger.chain.isEmpty() ? !lines.empty() && lines.front().day > lines.back().day : ledger.chain.isNewestFirst())
        std::ranges::reverse(ledger.lines);
    for (const Movement &movement : lines)
        set().add(statement, movement);
    for (const Day day : daysNamedIn(toQString(factOr(Fact::Period, {}))))
        statement.cover(day);
    const bool isChained = !lines.empty() && ledger.chain.rows() == std::ssize(lines);
    if (isChained)
        ledger.chain.prove(statement);
    const bool hasTotals = isOnly && proveByFacts(statement, ledger);
    if (!isChained && !hasTotals && !lines.empty())
        throw Failure(
            StatementSet::tr("nothing proves that it is whole: it has no balance on each line, no opening and closing "
                             "balance, and no totals. Export it again with the balance (余额)"));
}

bool BankRows::proveByFacts(Statement &statement, const Ledger &ledger)
{
    const auto figure = [&](Fact fact) -> std::optional<Minor> {
        const auto amount = parseSpelledAmount(factOr(fact, {}), statement.currency, spelling());
        return amount ? std::optional(*amount) : std::nullopt;
    };
    Minor credits = 0;
    for (const Movement &movement : ledger.lines)
        credits += std::max<Minor>(movement.amount.minor, 0);
    // A reversal in red lowers its own column's total, so where there are both totals only their difference is
    // compared.
    const std::optional<Minor> in = figure(Fact::Credits);
    const std::optional<Minor> out = figure(Fact::Debits);
    if (in && out && *in - magnitude(*out) != statement.sum) {
        StatementSet::proveTotal(m_facts[Fact::Credits].label, {*in, statement.currency}, credits,
                                 m_facts[Fact::Credits].line);
        StatementSet::proveTotal(m_facts[Fact::Debits].label, {magnitude(*out), statement.currency},
                                 credits - statement.sum, m_facts[Fact::Debits].line);
    }
    if (const auto rows = parseDecimal(factOr(Fact::Rows, {}), 0))
        StatementSet::proveCount(m_facts[Fact::Rows].label, static_cast<std::int64_t>(*rows), statement.rows,
                                 m_facts[Fact::Rows].line);
    const std::optional<Minor> opening = figure(Fact::Opening) ? figure(Fact::Opening) : statement.opening;
    const std::optional<Minor> closing = figure(Fact::Closing) ? figure(Fact::Closing) : statement.closing;
    if (opening && closing)
        StatementSet::proveBalances(statement, *opening, *closing, line());
    return (in && out) || (opening && closing);
}

} // namespace fenhao
