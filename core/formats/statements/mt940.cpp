#include "core/formats/statements/mt940.h"

#include "core/api/values/rejection.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace fenhao {

namespace {

class Mt940Reader
{
public:
    explicit Mt940Reader(StatementSet &set)
        : m_set(set)
    {}

    void read(std::string_view text)
    {
        static const QRegularExpression tagged(QStringLiteral(R"(^(?:.*\{4:)?:(\d\d[A-Z]?|NS|940):(.*))"));
        for (std::int64_t line = 1; !text.empty(); ++line) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            const QString own = toQString(text.substr(0, end));
            text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
            if (const QRegularExpressionMatch match = tagged.match(own); match.hasMatch() && isTag(match.captured(1))) {
                endField();
                m_tag = match.captured(1);
                m_lines = {match.captured(2)};
                m_line = line;
            } else {
                m_lines << own;
            }
        }
        endField();
        if (m_statement != nullptr || m_awaitsPage)
            StatementSet::refuseCutOff();
    }

private:
    /// A wrapped text can begin with something like `:45:`, from a time of day.
    static bool isTag(const QString &word)
    {
        static const QStringList tags =
            QStringLiteral("940 20 21 25 25P 28 28C 60F 60M 61 86 62F 62M 64 65 NS").split(u' ');
        return tags.contains(word);
    }

    void endField()
    {
        if (m_tag == u"86" && m_entry) {
            m_information += m_lines.join(QString());
            return;
        }
        if (m_tag != u"NS")
            endEntry();
        if (m_tag.startsWith(u"25"))
            m_account = m_lines.front().trimmed().toStdString();
        else if (m_tag.startsWith(u"60"))
            open();
        else if (m_tag == u"61")
            beginEntry();
        else if (m_tag.startsWith(u"62"))
            close();
    }

    [[noreturn]] void refuseField() const
    {
        StatementSet::refuse(m_line, StatementSet::tr("the field :%1: cannot be read: “%2”")
                                         .arg(m_tag, toQString(excerptOf(m_lines.front().toStdString()))));
    }

    Minor amountIn(QString text) const
    {
        text.replace(u',', u'.');
        return StatementSet::amountIn(text.left(text.size() - (text.endsWith(u'.') ? 1 : 0)).toStdString(), m_currency,
                                      m_line);
    }

    std::pair<Day, Minor> balance()
    {
        static const QRegularExpression form(QStringLiteral(R"(^\s*([CD])(\d{6})([A-Z]{3})?(\d+(?:[,.]\d*)?))"));
        const QRegularExpressionMatch match = form.match(m_lines.front());
        if (!match.hasMatch())
            refuseField();
        if (match.hasCaptured(3))
            m_currency = StatementSet::currencyIn(match.captured(3).toStdString(), m_line);
        return {StatementSet::shortDayIn(match.captured(2).toStdString(), m_line),
                (match.captured(1) == u"D" ? -1 : 1) * amountIn(match.captured(4))};
    }

    void open()
    {
        if (m_statement != nullptr)
            StatementSet::refuseCutOff();
        const auto [day, amount] = balance();
        m_statement = &m_set.begin(m_account, m_currency);
        m_statement->cover(day);
        m_opening = amount;
        m_awaitsPage = false;
    }

    void close()
    {
        if (m_statement == nullptr)
            refuseField();
        const auto [day, amount] = balance();
        m_statement->cover(day);
        StatementSet::proveBalances(*std::exchange(m_statement, nullptr), m_opening, amount, m_line);
        m_awaitsPage = m_tag == u"62M";
    }

    void beginEntry()
    {
        static const QRegularExpression form(
            QStringLiteral(R"(^(\d{6})(\d{4}| {4})?(R?[CD])[A-Z]?(\d+(?:[,.]\d*)?)(?:[NSF].{3})?(.*?)(?://(.*))?$)"));
        const QRegularExpressionMatch match = form.match(m_lines.front());
        if (!match.hasMatch() || m_statement == nullptr)
            refuseField();
        const QString mark = match.captured(3);
        const auto given = [](const QString &reference) {
            return reference.trimmed() == u"NONREF" ? QString() : reference.trimmed();
        };
        m_entry =
            Movement{.day = bookingDay(match.captured(1), match.captured(2).trimmed()),
                     .amount = {(mark == u"C" || mark == u"RD" ? 1 : -1) * amountIn(match.captured(4)), m_currency},
                     .reference = given(match.captured(6)).toStdString(),
                     .text = (given(match.captured(5)) + u' ' + m_lines.mid(1).join(QString())).trimmed().toStdString(),
                     .isReversal = mark.startsWith(u'R'),
                     .line = m_line};
    }

    /// The booking date has no year, and can be on either side of a new year from the value date.
    Day bookingDay(const QString &valueDate, const QString &booked) const
    {
        const Day value = StatementSet::shortDayIn(valueDate.toStdString(), m_line);
        if (booked.isEmpty())
            return value;
        const int year = static_cast<int>(std::chrono::year_month_day(value).year());
        const auto inYear = [&](int own) {
            return StatementSet::dayIn(own, booked.left(2).toInt(), booked.mid(2).toInt(), m_line);
        };
        return std::ranges::min({inYear(year - 1), inYear(year), inYear(year + 1)}, {},
                                [value](Day day) { return std::chrono::abs(day - value); });
    }

    void endEntry()
    {
        if (!m_entry)
            return;
        const auto [party, text] = splitInformation(std::exchange(m_information, {}));
        m_entry->party = party.trimmed().toStdString();
        m_entry->text = (text + u' ' + toQString(m_entry->text)).trimmed().toStdString();
        m_set.add(*m_statement, *std::exchange(m_entry, std::nullopt));
    }

    /// Returns the other party and the text, from the German or the Dutch structure or from free text.
    static std::pair<QString, QString> splitInformation(const QString &information)
    {
        static const QRegularExpression german(QStringLiteral(R"(\?(\d\d)([^?]*))"));
        if (information.indexOf(u'?') == 3) {
            QString party;
            QString text;
            QString kind;
            for (const QRegularExpressionMatch &match : german.globalMatch(information)) {
                const int code = match.captured(1).toInt();
                if (code == 32 || code == 33)
                    party += match.captured(2);
                else if (code / 10 == 2 || code / 10 == 6)
                    text += match.captured(2);
                else if (code == 0)
                    kind = match.captured(2);
            }
            return {party, text.isEmpty() ? kind : text};
        }
        static const QRegularExpression name(QStringLiteral(R"(/(?:NAME|CNTP/[^/]*/[^/]*)/([^/]*))"));
        static const QRegularExpression onlyRemittance(QStringLiteral(R"(^/REMI/)"));
        const QRegularExpressionMatch match = name.match(information);
        return {match.captured(1), QString(information).remove(name).remove(onlyRemittance)};
    }

    StatementSet &m_set;
    QString m_tag;
    QStringList m_lines{QString()};
    std::int64_t m_line = 0;
    std::string m_account;
    Currency m_currency = m_set.usualCurrency();
    Statement *m_statement = nullptr;
    Minor m_opening = 0;
    bool m_awaitsPage = false;
    std::optional<Movement> m_entry;
    QString m_information;
};

} // namespace

bool isMt940(std::string_view head)
{
    static const QRegularExpression start(QStringLiteral(R"([\r\n]:25P?:.*[\r\n]:60[FM]:)"),
                                          QRegularExpression::DotMatchesEverythingOption);
    return start.match(toQString(head.substr(0, 4096))).hasMatch();
}

void readMt940(std::string_view text, StatementSet &set)
{
    Mt940Reader(set).read(text);
}

} // namespace fenhao
