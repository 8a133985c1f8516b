#include "ui/funds/voucherdialog.h"

#include "core/api/facets/funds.h"
#include "core/base/timetext.h"
#include "core/wording/figures.h"
#include "core/wording/fundstory.h"
#include "core/wording/fundterms.h"
#include "core/wording/terms.h"
#include "ui/lists/shortlist.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pathedit.h"

#include <QDir>

namespace fenhao {

VoucherDialog::VoucherDialog(SessionModel &session, const Scope &scope, const QString &heading, QWidget *parent)
    : FileJobDialog({tr("Vouchers"), heading,
                     tr("A day is exported once, and a later change to it is a reversing voucher. Double-click a line "
                        "to see what it sums."),
                     tr("Export")},
                    tr("Vouchers") + u' ' + QString(heading).remove(u','),
                    {QStringLiteral("csv"), QStringLiteral("xlsx"), QStringLiteral("txt")}, parent)
    , m_session(session)
    , m_lines(new ShortList("voucherLines", tr("Vouchers"),
                            {{tr("No."), 68, Column::Kind::Number},
                             {tr("Date"), 96},
                             {tr("Account"), 220},
                             {tr("Memo"), 0},
                             {tr("Debit"), 120, Column::Kind::Number},
                             {tr("Credit"), 120, Column::Kind::Number}}))
    , m_summary(parts::named(parts::paragraph({}, Tone::Text), "voucherSummary"))
    , m_template(parts::named(
          new PathEdit(tr("Template"), QStringLiteral("*.csv *.xlsx *.txt"), QFileDialog::AcceptOpen), "template"))
{
    setMinimumWidth(theme::scaled(960));
    m_lines->setRowsInView(8);
    m_lines->setEmptyText(tr("Looking…"));
    m_template->setPlaceholderText(tr("Optional: the import template of your Kingdee, Yonyou or Xero"));
    addPanel(m_lines);
    addPanel(m_summary);
    addRow(tr("&Template, if any"), m_template, 0);
    setConfirmEnabled(false);
    connect(m_lines, &ShortList::activated, this, &VoucherDialog::openChosenLine);
    whenReady(session.workbench().ask(call::PreviewVouchers{scope}), this,
              std::bind_front(&VoucherDialog::showPreview, this));
    run(
        [this, scope](const QString &path) {
            return m_session.workbench().ask(call::ExportVouchers{
                scope, path, m_template->path().isEmpty() ? std::nullopt : std::optional<Upload>(m_template->path()),
                language(), m_preview.digest,
                m_preview.vouchers.empty() ? std::optional(m_preview.earlier.back().id) : std::nullopt});
        },
        [&session](const Result<Exported> &file) {
            emit session.message(
                tr("Saved as %1. Rows: %2.").arg(QDir::toNativeSeparators(file->path), Figures::count(file->rows)));
        });
}

void VoucherDialog::showPreview(const Result<VoucherPreview> &preview)
{
    m_preview = preview.value_or(VoucherPreview());
    std::vector<std::vector<Cell>> rows;
    for (const Voucher &voucher : m_preview.vouchers) {
        for (const VoucherLine &line : voucher.lines) {
            const Cell amount = Cell::money(Money{magnitude(line.amount), voucher.account.currency});
            m_rows.emplace_back(&voucher, &line);
            rows.push_back({{QString::number(voucher.number), Tone::Muted},
                            toQString(formatDay(voucher.date)),
                            toQString(line.code) + u' ' + FundTerms::of(line.account),
                            {FundTerms::memoOf(voucher, line), voucher.isReversal ? Tone::Warning : Tone::Muted},
                            line.amount > 0 ? amount : QString(),
                            line.amount > 0 ? QString() : amount});
        }
    }
    m_lines->setEmptyText(tr("There is nothing new to export."));
    m_lines->setRows(rows);
    QStringList sentences{preview ? FundStory::of(m_preview) : preview.error().text};
    for (const FundBalance &own : m_preview.balances)
        sentences << tr("The clearing account goes from %1 to %2, as the channel’s balance does.")
                         .arg(Figures::money(own.money(own.opening)), Figures::money(own.money(own.closing)));
    m_summary->setText(Terms::sentences(sentences));
    if (rows.empty() && !m_preview.earlier.empty())
        setConfirmText(tr("Write export %1 again").arg(m_preview.earlier.back().id));
    setConfirmEnabled(m_session.status().may(Right::Reconcile) && (!rows.empty() || !m_preview.earlier.empty()));
}

void VoucherDialog::openChosenLine()
{
    if (const std::optional<std::size_t> chosen = m_lines->chosen()) {
        const auto [voucher, line] = m_rows[*chosen];
        emit rowsWanted({voucher->account, voucher->day, voucher->day, line->source},
                        FundTerms::memoOf(*voucher, *line));
        reject();
    }
}

} // namespace fenhao
