#include "ui/funds/fundrowspage.h"

#include "core/api/facets/funds.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "ui/detail/detailpane.h"
#include "ui/widgets/parts.h"

namespace fenhao {

FundRowsPage::FundRowsPage(SessionModel &session)
    : DossierPage(session, {Place::FundRows,
                            tr("Fund rows"),
                            {},
                            {{tr("Day"), 96},
                             {Column::number().title, 230, Column::Kind::Id},
                             {tr("Text"), 0},
                             Column{tr("Amount"), 130, Column::Kind::Number}.summed()},
                            {},
                            tr("Number or text")})
{
    QPushButton *back = parts::named(new QPushButton(tr("Back to the funds")), "backToFunds");
    addBesideTitle(back);
    connect(back, &QPushButton::clicked, this, [this] { emit this->session().navigate(Place::Funds); });
    detail().addKind<PlaceRef>([this](const PlaceRef &place) {
        if (m_rows && place.index < m_rows->rows.size())
            detail().display(detailOf(m_rows->rows[place.index]));
    });
}

void FundRowsPage::showRows(const FundRowFilter &filter, const QString &what)
{
    m_filter = filter;
    m_what = what;
    m_rows.reset();
    setPurpose(what);
    detail().setSubject({});
    focusOn(Focus::Usual);
}

QStringList FundRowsPage::filters() const
{
    return QStringList{purpose()} + DossierPage::filters();
}

QString FundRowsPage::emptyText() const
{
    return tr("This figure has no rows.");
}

void FundRowsPage::load(const PageRequest &request, ListPageReady ready)
{
    if (m_rows) {
        ready(pageFor(request));
        return;
    }
    whenReady(session().workbench().ask(call::ListFundRows{m_filter}), this,
              [this, request, ready, asked = m_filter](const Result<FundRows> &rows) {
                  if (!rows) {
                      ready(tl::unexpected(rows.error()));
                  } else if (asked == m_filter) {
                      m_rows = *rows;
                      if (rows->isCut)
                          setPurpose(tr("%1. These are its first %2 rows; narrow the period to see others.")
                                         .arg(m_what, Figures::count(std::ssize(rows->rows))));
                      ready(pageFor(request));
                  }
              });
}

Page<ListRow> FundRowsPage::pageFor(const PageRequest &request) const
{
    const QString wanted = toQString(filterText());
    std::vector<ListRow> rows;
    std::set<Key> keys;
    for (std::size_t place = 0; const FundRow &row : m_rows->rows) {
        // A list tells its rows apart by their subjects, and a trade can have several rows.
        Subject subject = PlaceRef{place++};
        if (row.key && keys.insert(*row.key).second)
            subject = *row.key;
        else if (row.caseId)
            subject = CaseRef{*row.caseId};
        const QString text = row.description.empty() ? row.file : toQString(row.description);
        if (toQString(row.reference).contains(wanted, Qt::CaseInsensitive) ||
            text.contains(wanted, Qt::CaseInsensitive))
            rows.push_back({subject,
                            {toQString(formatDay(row.day)),
                             toQString(row.reference),
                             {text, Tone::Muted},
                             Cell::money(row.amount)}});
    }
    return pageOf(std::move(rows), request);
}

Detail FundRowsPage::detailOf(const FundRow &row) const
{
    Detail shown{toQString(row.reference),
                 channelName(m_filter.account.channel) + QStringLiteral(" · ") + toQString(formatDay(row.day))};
    shown.body.lead(Figures::signedMoney(row.amount));
    shown.body.note(toQString(row.description), Tone::Text);
    if (!row.file.isEmpty())
        shown.body.note(tr("%1, line %2").arg(row.file, QString::number(row.line)));
    if (row.key) {
        shown.body.beginTable({100});
        shown.body.linkRow({tr("Show both sides and the timeline")}, *row.key);
        shown.body.endTable();
    }
    if (!row.payout.empty() && row.payout != row.reference)
        shown.body.note(tr("It belongs to payout %1.").arg(toQString(row.payout)));
    return shown;
}

} // namespace fenhao
