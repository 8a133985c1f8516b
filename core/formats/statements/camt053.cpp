#include "core/formats/statements/camt053.h"

#include "core/api/values/rejection.h"
#include "core/base/text.h"

#include <QXmlStreamReader>

#include <map>

namespace fenhao {

namespace {

/// Reads each balance and each entry as a list of texts by their paths, which keeps the versions' differences to a
/// choice between paths.
class CamtReader
{
public:
    CamtReader(std::string_view bytes, StatementSet &set)
        : m_xml(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)))
        , m_set(set)
    {}

    void read()
    {
        while (!m_xml.atEnd()) {
            // An entity that a DTD defines can expand without bound, and no bank uses one.
            if (m_xml.readNext() == QXmlStreamReader::DTD)
                refuse(StatementSet::tr("a statement has no DTD"));
            if (m_xml.isStartElement() && m_xml.name() == u"Stmt")
                readStatement();
        }
        check();
    }

private:
    using Texts = std::map<QString, QStringList>;

    [[noreturn]] void refuse(const QString &cause) const { StatementSet::refuse(m_xml.lineNumber(), cause); }

    void check() const
    {
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            StatementSet::refuseCutOff();
        if (m_xml.hasError())
            refuse(StatementSet::tr("the XML is damaged (%1)").arg(m_xml.errorString()));
    }

    /// Reads up to the end of the current element. An amount's currency is listed under its path and `@Ccy`.
    Texts texts()
    {
        Texts found;
        QStringList path;
        QString text;
        while (m_xml.readNext() != QXmlStreamReader::EndElement || !path.isEmpty()) {
            check();
            if (m_xml.isStartElement()) {
                if (path.size() == kMaxNesting)
                    refuse(Rejection{Flaw::TooDeep}.describe());
                path << m_xml.name().left(kLongestName).toString();
                text.clear();
                if (const QString code = m_xml.attributes().value(QLatin1String("Ccy")).toString(); !code.isEmpty())
                    found[path.join(u'/') + QLatin1String("@Ccy")] << code;
            } else if (m_xml.isCharacters()) {
                text += m_xml.text();
            } else if (m_xml.isEndElement()) {
                if (const QString own = std::exchange(text, {}).trimmed(); !own.isEmpty())
                    found[path.join(u'/')] << own;
                path.removeLast();
            }
        }
        return found;
    }

    static QStringList all(const Texts &texts, std::initializer_list<const char *> paths, const char *prefix = "")
    {
        QStringList found;
        for (const char *path : paths) {
            if (const auto own = texts.find(QLatin1String(prefix) + QLatin1String(path)); own != texts.end())
                found += own->second;
        }
        return found;
    }

    static std::string first(const Texts &texts, std::initializer_list<const char *> paths, const char *prefix = "")
    {
        return all(texts, paths, prefix).value(0).toStdString();
    }

    Day dayIn(const std::string &text) const
    {
        const QString date = toQString(text);
        return StatementSet::dayIn(date.left(4).toInt(), date.mid(5, 2).toInt(), date.mid(8, 2).toInt(),
                                   m_xml.lineNumber());
    }

    Money moneyIn(const Texts &texts) const
    {
        const std::string mark = first(texts, {"CdtDbtInd"});
        if (mark != "CRDT" && mark != "DBIT")
            refuse(StatementSet::tr("“%1” is neither a debit (借) nor a credit (贷)").arg(toQString(excerptOf(mark))));
        const Currency currency = StatementSet::currencyIn(first(texts, {"Amt@Ccy"}), m_xml.lineNumber());
        const Minor size = StatementSet::amountIn(first(texts, {"Amt"}), currency, m_xml.lineNumber());
        return {mark == "DBIT" ? -size : size, currency};
    }

    void readStatement()
    {
        std::string account;
        std::vector<Day> period;
        std::map<std::string, std::pair<Money, Day>> balances;
        std::vector<Movement> entries;
        while (m_xml.readNextStartElement()) {
            const QString name = m_xml.name().toString();
            const std::int64_t line = m_xml.lineNumber();
            const Texts own = texts();
            if (name == u"Acct") {
                account = first(own, {"Id/IBAN", "Id/Othr/Id"});
            } else if (name == u"FrToDt") {
                period = periodIn(own);
            } else if (name == u"Bal") {
                balances.try_emplace(first(own, {"Tp/CdOrPrtry/Cd"}), moneyIn(own),
                                     dayIn(first(own, {"Dt/Dt", "Dt/DtTm"})));
            } else if (const std::string status = first(own, {"Sts", "Sts/Cd"});
                       name == u"Ntry" && (status == "BOOK" || status.empty())) {
                entries.push_back(entryIn(own, line));
            }
        }
        check();
        const auto opening = balances.find(balances.contains("OPBD") ? "OPBD" : "PRCD");
        const auto closing = balances.find("CLBD");
        if (opening == balances.end() || closing == balances.end())
            refuse(StatementSet::tr("the statement lacks its opening or its closing balance, so nothing proves it"));
        Statement &statement = m_set.begin(account, closing->second.first.currency);
        for (const Day day : period.empty() ? std::vector{opening->second.second, closing->second.second} : period)
            statement.cover(day);
        prove(statement, entries, opening->second.first.minor, closing->second);
    }

    std::vector<Day> periodIn(const Texts &texts) const
    {
        const Day from = dayIn(first(texts, {"FrDtTm"}));
        // A period that ends at midnight has nothing of the day that begins then.
        const std::string until = first(texts, {"ToDtTm"});
        return {from,
                std::max(from, dayIn(until) - std::chrono::days(until.find("T00:00:00") == std::string::npos ? 0 : 1))};
    }

    void prove(Statement &statement, std::vector<Movement> &entries, Minor opening,
               const std::pair<Money, Day> &closing)
    {
        Minor sum = 0;
        Minor reversals = 0;
        for (const Movement &entry : entries) {
            sum += entry.amount.minor;
            reversals += entry.isReversal ? entry.amount.minor : 0;
        }
        // Some banks give a reversal the direction of the entry that it reverses, which only the balances can show.
        const bool areFlipped = reversals != 0 && opening + sum - 2 * reversals == closing.first.minor;
        for (Movement &entry : entries) {
            entry.amount = areFlipped && entry.isReversal ? -entry.amount : entry.amount;
            entry.day = entry.day == Day() ? closing.second : entry.day;
            m_set.add(statement, entry);
        }
        StatementSet::proveBalances(statement, opening, closing.first.minor, m_xml.lineNumber());
    }

    Movement entryIn(const Texts &texts, std::int64_t line) const
    {
        const char *const details = "NtryDtls/TxDtls/";
        const std::string reversal = first(texts, {"RvslInd"});
        Movement entry{.amount = moneyIn(texts),
                       .reference = first(texts, {"AcctSvcrRef", "NtryDtls/TxDtls/Refs/AcctSvcrRef", "NtryRef"}),
                       .isReversal = reversal == "true" || reversal == "1",
                       .line = line};
        if (const std::string date = first(texts, {"BookgDt/Dt", "BookgDt/DtTm", "ValDt/Dt", "ValDt/DtTm"});
            !date.empty())
            entry.day = dayIn(date);
        // A reversal keeps the parties of the entry that it reverses.
        const QStringList debtors = all(texts, {"RltdPties/Dbtr/Nm", "RltdPties/Dbtr/Pty/Nm"}, details);
        const QStringList creditors = all(texts, {"RltdPties/Cdtr/Nm", "RltdPties/Cdtr/Pty/Nm"}, details);
        QStringList parties = (entry.amount.minor > 0) != entry.isReversal ? debtors : creditors;
        parties.removeDuplicates();
        entry.party = parties.join(QLatin1String("; ")).toStdString();
        QStringList words =
            all(texts,
                {"RmtInf/Ustrd", "RmtInf/Strd/CdtrRefInf/Ref", "Refs/EndToEndId", "AddtlTxInf", "RtrInf/AddtlInf"},
                details) +
            all(texts, {"AddtlNtryInf"});
        words.removeAll(QLatin1String("NOTPROVIDED"));
        words.removeDuplicates();
        entry.text = words.join(u' ').toStdString();
        return entry;
    }

    static constexpr qsizetype kLongestName = 40;

    QXmlStreamReader m_xml;
    StatementSet &m_set;
};

} // namespace

bool isCamt053(std::string_view head)
{
    return trimmed(head).starts_with('<') && head.substr(0, 16'384).find("BkToCstmrStmt") != std::string_view::npos;
}

void readCamt053(std::string_view bytes, StatementSet &set)
{
    CamtReader(bytes, set).read();
}

} // namespace fenhao
