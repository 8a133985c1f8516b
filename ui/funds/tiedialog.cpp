#include "ui/funds/tiedialog.h"

#include "core/api/facets/funds.h"
#include "core/base/timetext.h"
#include "core/wording/controlstory.h"
#include "core/wording/figures.h"
#include "core/wording/fundterms.h"
#include "ui/lists/shortlist.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

namespace fenhao {

namespace {

QString captionOf(const Payout &payout)
{
    return QStringList{toQString(payout.reference), toQString(formatDay(payout.day)), Figures::money(payout.amount)}
        .join(QStringLiteral(" · "));
}

} // namespace

TieDialog::TieDialog(SessionModel &session, Payout payout, const std::vector<Payout> &all, QWidget *parent)
    : DecisionDialog({tr("Tie by hand"), captionOf(payout),
                      tr("Choose the bank’s line that it arrived in. What is left over becomes a case."), tr("Tie")},
                     parent)
    , m_payout(std::move(payout))
    , m_lines(new ShortList("bankLines", tr("Bank lines"),
                            {{tr("Day"), 96},
                             {tr("Other party and text"), 0},
                             {tr("Amount"), 130, Column::Kind::Number},
                             {tr("Why"), 230}}))
    , m_together(parts::named(new QListWidget, "together", tr("Together with")))
    , m_rate(parts::named(new QLineEdit, "rate", tr("Agreed rate")))
    , m_remainder(parts::named(parts::paragraph({}, Tone::Text), "remainder"))
{
    setMinimumWidth(theme::scaled(820));
    std::ranges::copy_if(all, std::back_inserter(m_others), [this](const Payout &own) {
        return own.lines.empty() && own.channel == m_payout.channel && own.reference != m_payout.reference &&
               own.amount.currency == m_payout.amount.currency;
    });
    for (const Payout &other : m_others)
        (new QListWidgetItem(captionOf(other), m_together))->setCheckState(Qt::Unchecked);
    m_lines->setRowsInView(5);
    m_lines->setEmptyText(tr("Looking…"));
    m_together->setFixedHeight(theme::scaled(76));
    m_rate->setPlaceholderText(tr("Optional, such as 7.1234"));
    addPanel(m_lines);
    addRow(tr("&Together with"), m_together);
    addRow(tr("Agreed &rate"), m_rate);
    addRow({}, m_remainder);
    m_note = addNote(tr("Why, for the audit log"));
    setRowShown(m_together, !m_others.empty());
    followChosenLine();

    connect(m_lines, &ShortList::chosenChanged, this, &TieDialog::followChosenLine);
    connect(m_together, &QListWidget::itemChanged, this, &TieDialog::showRemainder);
    whenReady(session.workbench().ask(call::SuggestTies{m_payout.channel, m_payout.reference}), this,
              std::bind_front(&TieDialog::showSuggestions, this));
    ask([this, &session] { return session.workbench().ask(call::TiePayouts{tie()}); },
        [&session](const Result<std::optional<std::int64_t>> &proposal) {
            emit session.message(*proposal ? ControlStory::awaits(**proposal) : tr("The payout is tied."));
        });
}

void TieDialog::showSuggestions(const Result<std::vector<TieSuggestion>> &suggestions)
{
    m_suggestions = suggestions.value_or(std::vector<TieSuggestion>());
    std::vector<std::vector<Cell>> rows;
    rows.reserve(m_suggestions.size());
    for (const TieSuggestion &own : m_suggestions) {
        const Movement &line = own.line.movement;
        rows.push_back({toQString(formatDay(line.day)),
                        toQString(line.party + ' ' + line.text).trimmed(),
                        Cell::money(line.amount),
                        {FundTerms::of(own.clues), Tone::Muted}});
    }
    m_lines->setEmptyText(suggestions ? tr("The bank has no free line around these days.") : suggestions.error().text);
    m_lines->setRows(rows);
}

void TieDialog::followChosenLine()
{
    const std::optional<std::size_t> chosen = m_lines->chosen();
    for (int place = 0; chosen && place < m_together->count(); ++place) {
        const bool isAmong =
            std::ranges::count(m_suggestions[*chosen].payouts, m_others[static_cast<std::size_t>(place)].reference) > 0;
        m_together->item(place)->setCheckState(isAmong ? Qt::Checked : Qt::Unchecked);
    }
    setRowShown(m_rate, chosen && m_suggestions[*chosen].clues.contains(TieClue::OtherCurrency));
    setConfirmEnabled(chosen.has_value());
    showRemainder();
}

void TieDialog::showRemainder()
{
    if (!m_lines->chosen())
        return;
    Money sent = m_payout.amount;
    for (int place = 0; place < m_together->count(); ++place)
        sent.minor += m_together->item(place)->checkState() == Qt::Checked
                          ? m_others[static_cast<std::size_t>(place)].amount.minor
                          : 0;
    const Money arrived = m_suggestions[*m_lines->chosen()].line.movement.amount;
    m_remainder->setText(
        arrived.currency != sent.currency ? tr("%1 arrived as %2.").arg(Figures::money(sent), Figures::money(arrived))
        : arrived == sent
            ? tr("The amounts agree.")
            : tr("Left over: %1.").arg(Figures::signedMoney(Money{arrived.minor - sent.minor, sent.currency})));
}

HandTie TieDialog::tie() const
{
    HandTie tie{m_payout.channel,
                {m_payout.reference},
                {m_suggestions.at(m_lines->chosen().value()).line.id},
                m_rate->isVisible() ? m_rate->text().toStdString() : std::string(),
                m_note->toPlainText()};
    for (int place = 0; place < m_together->count(); ++place) {
        if (m_together->item(place)->checkState() == Qt::Checked)
            tie.payouts.push_back(m_others[static_cast<std::size_t>(place)].reference);
    }
    // The lines that it has by its reference stay with it, as when the bank returned it and it was sent again.
    for (const BankLine &line : m_payout.tiedBy == TiedBy::Reference ? m_payout.lines : std::vector<BankLine>())
        tie.lines.push_back(line.id);
    return tie;
}

} // namespace fenhao
