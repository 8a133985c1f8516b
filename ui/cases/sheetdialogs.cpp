#include "ui/cases/sheetdialogs.h"

#include "core/api/facets/cases.h"
#include "core/api/facets/reports.h"
#include "core/api/values/decisionsheet.h"
#include "core/wording/casestory.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/lists/shortlist.h"
#include "ui/widgets/filejobdialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pathedit.h"

#include <QDir>
#include <QFileInfo>
#include <QLabel>

namespace fenhao {

class SheetDialogs::Taking : public DecisionDialog
{
public:
    Taking(SessionModel &session, QWidget *parent)
        : DecisionDialog({SheetDialogs::tr("Decisions from Excel"), SheetDialogs::tr("Take the decisions in a sheet"),
                          SheetDialogs::tr("They become one decision, which is approved and reversed as a whole. Each "
                                           "case keeps its own reason and note."),
                          SheetDialogs::tr("Resolve")},
                         parent)
        , m_session(session)
        , m_path(new PathEdit(SheetDialogs::tr("File"), QStringLiteral("*.xlsx *.csv"), QFileDialog::AcceptOpen))
        , m_reasons(new ShortList("sheetReasons", SheetDialogs::tr("Decisions"),
                                  {{SheetDialogs::tr("Decision"), 0},
                                   {SheetDialogs::tr("Cases"), 80, Column::Kind::Number},
                                   {SheetDialogs::tr("At risk"), 140, Column::Kind::Number}}))
        , m_remark(parts::named(parts::paragraph(), "remark"))
    {
        setMinimumWidth(theme::scaled(640));
        m_reasons->setRowsInView(4);
        m_reasons->setRows({});
        m_reasons->setEmptyText(SheetDialogs::tr("No decisions yet."));
        addRow(SheetDialogs::tr("&File"), m_path);
        addRow({}, m_reasons);
        addRow({}, m_remark);
        setConfirmEnabled(false);
        m_typingPause.setSingleShot(true);
        m_typingPause.setInterval(250);
        connect(m_path, &PathEdit::edited, this, [this] {
            ++m_generation;
            setConfirmEnabled(false);
            m_typingPause.start();
        });
        connect(&m_typingPause, &QTimer::timeout, this, [this] {
            whenReady(m_session.workbench().ask(call::ReadDecisionSheet{m_path->path()}), this,
                      [this, generation = m_generation](const Result<DecisionSheet> &sheet) {
                          if (generation == m_generation)
                              showSheet(sheet);
                      });
        });
    }

    call::ResolveAsListed decision() const
    {
        QStringList lines{SheetDialogs::tr("From %1.").arg(QFileInfo(m_path->path()).fileName())};
        for (const auto &[reason, totals] : m_sheet.byReason)
            lines << SheetDialogs::tr("%1: %2, with %3 at risk.")
                         .arg(Terms::of(reason), Figures::count(totals.cases), Figures::money(totals.atRisk));
        return {m_sheet.decisions, Terms::sentences(lines)};
    }

private:
    void showSheet(const Result<DecisionSheet> &sheet)
    {
        constexpr qsizetype kMostProblemsShown = 6;
        m_sheet = sheet.value_or(DecisionSheet());
        std::vector<std::vector<Cell>> rows;
        rows.reserve(m_sheet.byReason.size());
        for (const auto &[reason, totals] : m_sheet.byReason)
            rows.push_back({Terms::of(reason), Cell::count(totals.cases), Cell::money(totals.atRisk)});
        m_reasons->setRows(rows);

        QStringList lines;
        if (!sheet)
            lines << sheet.error().text;
        if (m_sheet.undecided > 0)
            lines << SheetDialogs::tr("Rows with no decision, whose cases stay open: %1.")
                         .arg(Figures::count(m_sheet.undecided));
        if (!m_sheet.problems.isEmpty())
            lines << SheetDialogs::tr("Rows that cannot be taken, whose cases stay as they are: %1.")
                         .arg(Figures::count(m_sheet.problems.size()))
                  << m_sheet.problems.mid(0, kMostProblemsShown);
        m_remark->setText(lines.join(u'\n'));
        parts::setTone(m_remark, sheet && m_sheet.problems.isEmpty() ? Tone::Muted : Tone::Bad);
        setConfirmText(m_sheet.needsApproval ? SheetDialogs::tr("Send for approval") : SheetDialogs::tr("Resolve"));
        setConfirmEnabled(!m_sheet.decisions.empty());
    }

    SessionModel &m_session;
    PathEdit *m_path;
    ShortList *m_reasons;
    QLabel *m_remark;
    QTimer m_typingPause;
    DecisionSheet m_sheet;
    /// This rises with each change of the path, so that the answer about an earlier one is dropped.
    int m_generation = 0;
};

void SheetDialogs::send(SessionModel &session, const CaseFilter &filter, QWidget *parent)
{
    auto *dialog = new FileJobDialog(
        {tr("Decide in Excel"), tr("Send the open cases to a sheet"),
         tr("Fill in its columns for the decision and the note, and bring it back with “Decisions from Excel”."),
         tr("Export")},
        tr("Cases to decide") + u' ' + Figures::dateAndTime(session.status().now, session.zone()).remove(u':'),
        {QStringLiteral("xlsx"), QStringLiteral("csv")}, parent);
    dialog->run(
        [&session, filter](const QString &path) {
            return session.workbench().ask(call::ExportDecisionSheet{filter, path});
        },
        [&session](const Result<Exported> &file) {
            emit session.message(
                tr("Saved as %1. Rows: %2.").arg(QDir::toNativeSeparators(file->path), Figures::count(file->rows)));
        });
}

void SheetDialogs::take(SessionModel &session, QWidget *parent)
{
    auto *dialog = new Taking(session, parent);
    dialog->ask([&session, dialog] { return session.workbench().ask(dialog->decision()); },
                [&session](const Result<Decision> &decision) {
                    emit session.message(CaseStory::of(*decision));
                    emit session.decisionMade(*decision);
                });
}

} // namespace fenhao
