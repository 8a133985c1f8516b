#include "ui/overview/bridgecard.h"

#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "ui/overview/bridgeline.h"
#include "ui/widgets/parts.h"

#include <QComboBox>

namespace fenhao {

BridgeCard::BridgeCard(SessionModel &session, QWidget *parent)
    : QFrame(parent)
    , m_session(session)
    , m_column(parts::column(this, {1, 8, 1, 6}, 0))
    , m_currency(parts::named(new QComboBox, "currency", tr("Currency")))
{
    setProperty("card", true);
    QBoxLayout *head = parts::row(nullptr, {12, 2, 8, 6});
    head->addWidget(parts::heading(tr("From our total to theirs")), 1);
    head->addWidget(m_currency);
    m_column->addLayout(head);
    const auto addRule = [this] {
        QBoxLayout *inset = parts::row(nullptr, {12, 3, 12, 3});
        inset->addWidget(parts::rule());
        m_column->addLayout(inset);
    };

    m_books = addLine("booksTotal", tr("Our books"), Place::Results, Focus::Everything);
    m_waiting = addLine("bridgeWaiting", tr("Waiting"), Place::Pending, Focus::Waiting);
    m_rechecking = addLine("bridgeRechecking", tr("Being rechecked"), Place::Rechecks, Focus::Usual);
    m_long = addLine("bridgeLong", tr("Long: the channel shows more"), Place::Results, Focus::Long);
    m_short = addLine("bridgeShort", tr("Short: the channel shows less"), Place::Results, Focus::Short);
    m_resolved = addLine("bridgeResolved", tr("Resolved by a person"), Place::Results, Focus::Resolved);
    m_ignored = addLine("bridgeIgnored", tr("In ignored fields"), Place::Results, Focus::Everything);
    addRule();
    m_channel = addLine("channelTotal", tr("Channel’s total"), Place::Results, Focus::Everything);
    m_unexplained = addLine("unexplained", Terms::proofCaption(0), Place::Results, Focus::Everything);
    for (BridgeLine *total : {m_books, m_channel})
        total->setFont(theme::font(100, QFont::Medium));

    m_column->addStretch();
    QBoxLayout *subhead = parts::row(nullptr, {12, 10, 12, 4});
    subhead->addWidget(parts::heading(tr("Outside these totals")));
    m_column->addLayout(subhead);
    m_feesOver = addLine("feesOver", tr("Fees forgiven, above ours"), Place::Results, Focus::FeesForgiven);
    m_feesUnder = addLine("feesUnder", tr("Fees forgiven, below ours"), Place::Results, Focus::FeesForgiven);
    m_findings = addLine("findings", tr("Open findings"), Place::Cases, Focus::Findings);
    m_provisional = addLine("provisional", tr("Provisional matches, before T+1"), Place::Days, Focus::Usual);
    m_unconfirmed = addLine("unconfirmed", tr("Unconfirmed orders"), Place::Pending, Focus::Unconfirmed);
    m_quarantined = addLine("quarantined", tr("Quarantined records"), Place::Quarantine, Focus::Usual);
    connect(m_currency, &QComboBox::activated, this, &BridgeCard::currencyChanged);
}

BridgeLine *BridgeCard::addLine(const char *name, const QString &caption, Place place, Focus focus)
{
    BridgeLine *line = parts::named(new BridgeLine(caption), name);
    m_column->addWidget(line);
    connect(line, &BridgeLine::clicked, this, [this, place, focus] { emit m_session.navigate(place, focus); });
    return line;
}

std::optional<Bridge> BridgeCard::bridge() const
{
    for (const Bridge &own : m_session.status().summary.bridgesByCurrency()) {
        if (toQString(own.currency.code()) == m_currency->currentText())
            return own;
    }
    return std::nullopt;
}

void BridgeCard::offerCurrencies()
{
    QStringList codes;
    for (const Bridge &own : m_session.status().summary.bridgesByCurrency())
        codes << toQString(own.currency.code());
    m_currency->setVisible(codes.size() > 1);
    if (m_currency->property("codes") == codes)
        return;
    const QString chosen = m_currency->count() > 0 ? m_currency->currentText() : toQString(Currency().code());
    m_currency->setProperty("codes", codes);
    m_currency->clear();
    m_currency->addItems(codes);
    m_currency->setCurrentText(chosen);
}

void BridgeCard::refresh()
{
    offerCurrencies();
    const std::optional<Bridge> shown = bridge();
    const Bridge sums = shown.value_or(Bridge());
    const auto total = [&](BridgeLine *line, Minor minor) {
        line->setFigure(shown ? Figures::money(sums.money(minor)) : Figures::none());
    };
    const auto change = [&](BridgeLine *line, Minor minor) {
        line->setFigure(shown ? Figures::signedMoney(sums.money(minor)) : Figures::none(),
                        minor == 0 ? Tone::Muted : Tone::Text);
    };
    total(m_books, sums.totals[Side::Business]);
    change(m_waiting, sums.stages[Stage::Waiting].delta());
    change(m_rechecking, sums.stages[Stage::Rechecking].delta());
    change(m_long, sums.stages[Stage::Suspected].longSum);
    change(m_short, sums.stages[Stage::Suspected].shortSum);
    change(m_resolved, sums.stages[Stage::Resolved].delta());
    change(m_ignored, sums.stages[Stage::Settled].delta());
    m_ignored->setVisible(sums.stages[Stage::Settled].delta() != 0);
    total(m_channel, sums.totals[Side::Channel]);
    const Minor off = sums.unexplained();
    m_unexplained->setText(Terms::proofCaption(off));
    m_unexplained->setFigure(shown ? Terms::proofFigure(sums.money(off)) : Figures::none(),
                             off == 0 ? Tone::Muted : Tone::Bad);
    change(m_feesOver, sums.explained.feeOver);
    change(m_feesUnder, sums.explained.feeUnder);
    showFindings();
}

void BridgeCard::showFindings()
{
    const Summary &summary = m_session.status().summary;
    Amounts atRisk;
    std::int64_t count = 0;
    for (const CaseSum &sum : summary.findings) {
        atRisk.add(sum.atRisk);
        count += sum.cases;
    }
    QStringList findings{Figures::count(count)};
    for (const Money &sum : atRisk)
        findings << Figures::money(sum);
    m_findings->setFigure(findings.join(QStringLiteral(" · ")), atRisk.empty() ? Tone::Muted : Tone::Bad);
    m_provisional->setFigure(Figures::count(summary.provisional), summary.provisional == 0 ? Tone::Muted : Tone::Text);
    m_unconfirmed->setFigure(Figures::count(summary.unconfirmed), summary.unconfirmed == 0 ? Tone::Muted : Tone::Text);
    m_quarantined->setFigure(Figures::count(summary.inQuarantine),
                             summary.inQuarantine == 0 ? Tone::Muted : Tone::Warning);
}

} // namespace fenhao
