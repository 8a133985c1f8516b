#include "core/reports/decisionsheets.h"

#include "core/base/timetext.h"
#include "core/cases/decisiondesk.h"
#include "core/config/mappings/header.h"
#include "core/files/tablefile.h"
#include "core/reports/reporting.h"
#include "core/reports/reports.h"
#include "core/store/workspace.h"
#include "core/wording/terms.h"

namespace fenhao {

/// These are the columns that are read back.
enum class DecisionSheets::Title : std::uint8_t { Case, Number, Decision, Note, Revision };

QString DecisionSheets::titleOf(Title title)
{
    switch (title) {
    case Title::Case: return tr("Case");
    case Title::Number: return tr("Number");
    case Title::Decision: return tr("Decision");
    case Title::Note: return tr("Note");
    case Title::Revision: break;
    }
    return tr("Revision");
}

Cover DecisionSheets::write(Workspace &workspace, CaseFilter filter, const AuditStamp &act, TableWriter &writer)
{
    using enum TableColumn::Kind;
    filter.undecided = true;
    const Page<CaseRow> cases =
        workspace.cases().page(filter, {.sort = {SortKey::AtRisk, true}, .after = DecisionSheet::kMostRows});
    if (cases.total == 0 || std::cmp_greater(cases.total, DecisionSheet::kMostRows))
        throw Failure(
            tr("A sheet takes from 1 to %L1 cases that are open and undecided.").arg(DecisionSheet::kMostRows));

    const RuleBook rules(workspace.configs().latest());
    TableStream out(writer, Reports::coverOf(workspace, tr("Cases to decide"), {}, {}, act));
    out.begin({tr("Cases to decide"),
               tr("Fill in the decision, in the words of those that fit, and the note. Leave a row empty to leave its "
                  "case open."),
               {{titleOf(Title::Case), Id},
                {titleOf(Title::Number), Id},
                {Terms::of(Field::Channel)},
                {Terms::of(Field::Time)},
                {tr("Difference"), Prose},
                {Terms::of(Field::Currency), Currency},
                {tr("Delta"), Figure},
                {tr("At risk"), Sum},
                {titleOf(Title::Decision), Prose},
                {titleOf(Title::Note), Prose},
                {tr("Decisions that fit"), Prose},
                {titleOf(Title::Revision)}}});
    for (const CaseRow &row : cases.rows) {
        QStringList reasons;
        for (const Reason reason : reasonsFor(row))
            reasons << Terms::of(reason);
        out.add({cell::ofCase(row.id), row.key.number(), row.key.channel,
                 formatReading(row.time, rules.calendar(rules.channel(row.key.channel)).zone()),
                 cell::of(Terms::difference(row)), cell::of(row.atRisk.currency), cell::of(row.delta), row.atRisk,
                 Value(), Value(), cell::of(reasons.join(QLatin1String(" / "))), std::to_string(row.revision)});
    }
    return out.finish();
}

class DecisionSheets::Reader
{
public:
    Reader(Workspace &workspace, const FileTable &table)
        : m_workspace(workspace)
        , m_table(table)
    {
        const Header header(table.sample.header);
        for (const Language spoken : allOf<Language>()) {
            const ScopedLanguage speaking(spoken);
            for (const Title title : {Title::Case, Title::Number, Title::Decision, Title::Note, Title::Revision}) {
                if (const std::optional<std::size_t> column = header.find({titleOf(title).toStdString()}))
                    m_columns[title] = *column;
            }
            for (const Reason reason : allOf<Reason>())
                m_reasons[columnKey(nameOf(reason))] = m_reasons[columnKey(Terms::of(reason).toStdString())] = reason;
        }
    }

    bool hasColumns() const { return m_columns.size() == static_cast<std::size_t>(Title::Revision) + 1; }

    DecisionSheet read()
    {
        for (std::size_t row = 0; row < m_table.lines.size(); ++row)
            m_rowsOfCase[caseIn(row)] += text(row, Title::Decision).isEmpty() ? 0 : 1;
        for (std::size_t row = 0; row < m_table.lines.size(); ++row) {
            if (const Result<void> taken = attempt([&] { take(row); }); !taken)
                m_sheet.problems
                    << DecisionSheets::tr("Row %1: %2").arg(QString::number(m_table.lines[row]), taken.error().text);
        }
        m_sheet.needsApproval = needsApproval(m_sheet.byReason, m_workspace.policy());
        return m_sheet;
    }

private:
    QString text(std::size_t row, Title title) const
    {
        return toQString(bareValue(m_table.sample.rows[row][m_columns.at(title)])).trimmed();
    }

    std::int64_t caseIn(std::size_t row) const { return text(row, Title::Case).remove(u'#').toLongLong(); }

    void take(std::size_t row)
    {
        const std::int64_t id = caseIn(row);
        const QString word = text(row, Title::Decision);
        if (word.isEmpty()) {
            m_sheet.undecided += id > 0 ? 1 : 0;
            return;
        }
        // Neither of two rows about one case can be believed over the other.
        if (m_rowsOfCase[id] > 1)
            throw Failure(DecisionSheets::tr("Case #%1 is listed twice.").arg(id));
        const auto reason = m_reasons.find(columnKey(word.toStdString()));
        if (reason == m_reasons.end())
            throw Failure(DecisionSheets::tr("“%1” is not one of the decisions that fit.").arg(word.left(60)));
        // This catches a sheet of another workspace, and one in which a column was sorted by itself.
        const std::optional<CaseRow> known = m_workspace.cases().find(id);
        if (!known || toQString(known->key.number()) != text(row, Title::Number))
            throw Failure(DecisionSheets::tr("There is no case “%1” on the number “%2”.")
                              .arg(text(row, Title::Case).left(60), text(row, Title::Number).left(60)));
        const std::vector<Reason> fitting = reasonsFor(*known);
        if (known->state == CaseState::Open && std::ranges::count(fitting, reason->second) == 0)
            throw Failure(
                DecisionSheets::tr("“%1” does not fit case #%2.").arg(Terms::of(reason->second), QString::number(id)));
        const ListedDecision listed{
            {id, text(row, Title::Revision).toLongLong()}, reason->second, text(row, Title::Note)};
        const CaseRow decidable = DecisionDesk(m_workspace).decidable(listed);
        m_sheet.byReason[listed.reason].add(decidable);
        m_sheet.decisions.push_back(listed);
    }

    Workspace &m_workspace;
    const FileTable &m_table;
    std::map<Title, std::size_t> m_columns;
    std::map<std::string, Reason> m_reasons;
    std::map<std::int64_t, int> m_rowsOfCase;
    DecisionSheet m_sheet;
};

DecisionSheet DecisionSheets::read(Workspace &workspace, const Upload &file)
{
    // The spare rows are for the totals below the table.
    for (const FileTable &table : readTables(file, {}, {}, DecisionSheet::kMostRows + 100)) {
        if (Reader reader(workspace, table); reader.hasColumns() && table.isWhole)
            return reader.read();
    }
    throw Failure(tr("%2 has no table of at most %L1 rows with the columns “%3”, “%4”, “%5”, “%6” and “%7”. Start from "
                     "a sheet that Fenhao wrote.")
                      .arg(DecisionSheet::kMostRows)
                      .arg(file.path(), titleOf(Title::Case), titleOf(Title::Number), titleOf(Title::Decision),
                           titleOf(Title::Note), titleOf(Title::Revision)));
}

} // namespace fenhao
