#include "core/formats/statements/bai2.h"

#include "core/api/values/rejection.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <map>

namespace fenhao {

namespace {

/// A record, with its continuations joined to it.
class Bai2Record
{
public:
    Bai2Record(QString text, std::int64_t line)
        : m_text(std::move(text))
        , m_line(line)
    {}

    std::int64_t line() const { return m_line; }
    std::int64_t physicalRecords() const { return m_physicalRecords; }
    bool atEnd() const { return m_at >= m_text.size(); }

    bool isEntry() const { return m_text.startsWith(u"16,"); }
    /// Adds what a line break has cut off an entry's text, which is no record of its own.
    void unwrap(const QString &more) { m_text += u' ' + more; }

    void continueWith(const QString &more)
    {
        m_text += (m_text.endsWith(u',') && isEntry() ? QString() : QStringLiteral(",")) + more;
        m_joints << m_text.size() - more.size() - 1;
        ++m_physicalRecords;
    }

    QString next()
    {
        const qsizetype comma = m_text.indexOf(u',', m_at);
        const qsizetype end = comma < 0 ? m_text.size() : comma;
        const qsizetype start = std::exchange(m_at, end + 1);
        return start > end ? QString() : m_text.mid(start, end - start).trimmed();
    }

    Minor number()
    {
        const QString text = next();
        const auto value = parseDecimal(text.mid(text.startsWith(u'+') ? 1 : 0).toStdString(), 0, kAmountDigits + 4);
        if (!value && !text.isEmpty())
            StatementSet::refuse(m_line,
                                 Rejection{Flaw::NotAnAmount, Field::Amount, excerptOf(text.toStdString())}.describe());
        return value.value_or(0);
    }

    /// Passes over a funds type, and over the further fields that it brings.
    void skipAvailability()
    {
        const QString type = next();
        Minor fields = type == u"V" ? 2 : type == u"S" ? 3 : 0;
        if (type == u"D")
            fields = 2 * number();
        for (; fields > 0 && !atEnd(); --fields)
            next();
    }

    /// Returns the text that ends an entry, in which a comma is no separator.
    QString rest() const
    {
        QString text = m_text;
        for (const qsizetype joint : m_joints)
            text[joint] = u' ';
        return text.mid(m_at).simplified();
    }

private:
    QString m_text;
    std::int64_t m_line;
    qsizetype m_at = 0;
    QList<qsizetype> m_joints;
    std::int64_t m_physicalRecords = 1;
};

class Bai2Reader
{
public:
    explicit Bai2Reader(StatementSet &set)
        : m_set(set)
    {}

    void read(std::string_view text)
    {
        // A bank that pads its records to a fixed length can put several on one line.
        static const QRegularExpression between(QStringLiteral(R"(/\s*(?=(0[123]|16|88|49|9[89]),|$))"));
        static const QRegularExpression code(QStringLiteral(R"(^\d\d,)"));
        std::optional<Bai2Record> record;
        for (std::int64_t line = 1; !text.empty(); ++line) {
            const std::string_view own = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(text.size(), own.size() + 1));
            for (const QString &part : toQString(trimmed(own)).remove(u'\x1A').split(between, Qt::SkipEmptyParts)) {
                if (record && part.startsWith(u"88,")) {
                    record->continueWith(part.mid(3));
                } else if (record && record->isEntry() && !code.match(part).hasMatch()) {
                    record->unwrap(part);
                } else if (std::optional<Bai2Record> last = std::exchange(record, Bai2Record(part, line))) {
                    take(*last);
                }
            }
        }
        if (record)
            take(*record);
        if (!m_hasEnded)
            StatementSet::refuseCutOff();
    }

private:
    /// The sum and the number of records that the trailer of an account, a group or the file has to state.
    struct Control
    {
        Minor total = 0;
        std::int64_t records = 0;
    };

    void take(Bai2Record &record)
    {
        const QString code = record.next();
        if (code == u"01")
            m_file = {};
        if (code == u"02")
            beginGroup(record);
        if (code == u"03")
            m_account = {};
        for (Control *control : {&m_account, &m_group, &m_file})
            control->records += record.physicalRecords();
        m_hasEnded = code == u"99";
        if (code == u"03")
            beginAccount(record);
        else if (code == u"16")
            addEntry(record);
        else if (code == u"49")
            endAccount(record);
        else if (code == u"98" || code == u"99")
            prove(record, code == u"98" ? m_group : m_file, true);
        else if (code != u"01" && code != u"02")
            StatementSet::refuse(record.line(),
                                 Rejection{Flaw::UnknownRowType, {}, excerptOf(code.toStdString())}.describe());
    }

    void beginGroup(Bai2Record &record)
    {
        m_group = {};
        record.next();
        record.next();
        if (const QString status = record.next(); status == u"2" || status == u"4")
            StatementSet::refuse(record.line(),
                                 StatementSet::tr("the bank has marked this group as a deletion or a test"));
        m_day = StatementSet::shortDayIn(record.next().toStdString(), record.line());
        record.next();
        const QString code = record.next();
        m_currency = StatementSet::currencyIn(code.isEmpty() ? "USD" : code.toStdString(), record.line());
    }

    Minor counted(Minor amount)
    {
        for (Control *control : {&m_account, &m_group, &m_file})
            control->total += amount;
        return amount;
    }

    void beginAccount(Bai2Record &record)
    {
        if (m_statement != nullptr || !m_day)
            StatementSet::refuseCutOff();
        const std::string account = record.next().toStdString();
        const QString code = record.next();
        m_statement = &m_set.begin(
            account, code.isEmpty() ? m_currency : StatementSet::currencyIn(code.toStdString(), record.line()));
        m_statement->cover(*m_day);
        m_balances.clear();
        while (!record.atEnd()) {
            const QString type = record.next();
            // Some banks end a line with a spare comma.
            if (type.isEmpty())
                continue;
            m_balances[type] = counted(record.number());
            record.next();
            record.skipAvailability();
        }
    }

    void addEntry(Bai2Record &record)
    {
        if (m_statement == nullptr)
            StatementSet::refuseCutOff();
        const int type = record.next().toInt();
        const Minor amount = counted(record.number());
        record.skipAvailability();
        // Codes from 900 on are the bank's own, and those between are loans and notes that move no money here.
        const bool isCredit = (type > 100 && type < 400) || (type >= 920 && type < 960);
        const bool isDebit = (type > 400 && type < 700) || type >= 960;
        if (!isCredit && !isDebit)
            return;
        Movement movement{.day = *m_day,
                          .amount = {isCredit ? amount : -amount, m_statement->currency},
                          .reference = record.next().toStdString(),
                          .type = std::to_string(type),
                          .isReversal = type == 252 || type == 552 || type == 555 || type == 557,
                          .line = record.line()};
        const QString customerReference = record.next();
        movement.text = (record.rest() + u' ' + customerReference).trimmed().toStdString();
        m_set.add(*m_statement, movement);
    }

    void endAccount(Bai2Record &record)
    {
        if (m_statement == nullptr)
            StatementSet::refuseCutOff();
        prove(record, m_account, false);
        const auto opening = m_balances.find(QStringLiteral("010"));
        const auto closing = m_balances.find(QStringLiteral("015"));
        if (opening != m_balances.end() && closing != m_balances.end())
            StatementSet::proveBalances(*m_statement, opening->second, closing->second, record.line());
        m_statement = nullptr;
    }

    void prove(Bai2Record &record, const Control &control, bool countsMembers) const
    {
        StatementSet::proveTotal(StatementSet::tr("the control total"), {record.number(), m_currency}, control.total,
                                 record.line());
        if (countsMembers)
            record.next();
        StatementSet::proveCount(StatementSet::tr("the number of records"), static_cast<std::int64_t>(record.number()),
                                 control.records, record.line());
    }

    StatementSet &m_set;
    std::optional<Day> m_day;
    Currency m_currency;
    Statement *m_statement = nullptr;
    std::map<QString, Minor> m_balances;
    Control m_account;
    Control m_group;
    Control m_file;
    bool m_hasEnded = false;
};

} // namespace

bool isBai2(std::string_view head)
{
    static const QRegularExpression start(QStringLiteral(R"(^\s*01,[^,\n]*,[^,\n]*,\d{6},[^\n]*?[/\n]\s*(02|88|99),)"));
    return start.match(toQString(head.substr(0, 1024))).hasMatch();
}

void readBai2(std::string_view text, StatementSet &set)
{
    Bai2Reader(set).read(text);
}

} // namespace fenhao
