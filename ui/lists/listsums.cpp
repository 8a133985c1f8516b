#include "ui/lists/listsums.h"

#include "core/api/facets/reports.h"
#include "core/wording/figures.h"

#include <QAbstractItemModel>
#include <QElapsedTimer>

namespace fenhao {

ListSums::ListSums(Workbench &workbench, const LazyListModel &model, QWidget *parent)
    : ElidedLabel(Tone::Muted, parent)
    , m_workbench(workbench)
    , m_model(model)
{
    setObjectName(QStringLiteral("sums"));
    if (const auto summed = std::ranges::find(model.columns(), true, &Column::isSummed);
        summed != model.columns().end())
        m_column = static_cast<std::size_t>(summed - model.columns().begin());
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_stale)
            addUp();
    });
    connect(&model, &LazyListModel::loaded, this, &ListSums::addUp);
    connect(&model, &LazyListModel::ticksChanged, this, &ListSums::showSums);
    connect(&model, &QAbstractItemModel::modelReset, this, [this] {
        ++m_generation;
        m_sum.reset();
        m_pause.stop();
        showSums();
    });
}

void ListSums::addUp()
{
    const std::optional<ListQuery> query = m_model.query();
    m_stale = false;
    if (!m_column || m_model.total() == std::ssize(m_model.loadedRows())) {
        m_sum = sumOf(m_model.loadedRows());
        ++m_generation;
    } else if (!query) {
        m_model.queryForExport([this](const Result<ListQuery> &all) {
            m_sum.emplace();
            for (const Values &row : all ? std::get<HeldRows>(*all).rows : std::vector<Values>()) {
                if (const auto *money = std::get_if<Money>(&row.at(*m_column)))
                    m_sum->add(*money);
            }
        });
    } else if (m_stale = m_asking || m_pause.isActive(); !m_stale) {
        m_asking = true;
        QElapsedTimer adding;
        adding.start();
        whenReady(m_workbench.ask(call::SumList{*query}), this,
                  [this, adding, generation = m_generation](const Result<Amounts> &sum) {
                      m_asking = false;
                      // Adding up reads every row, so it is limited to a tenth of the time.
                      m_pause.start(generation == m_generation ? static_cast<int>(9 * adding.elapsed()) : 0);
                      if (generation == m_generation && sum)
                          m_sum = *sum;
                      showSums();
                  });
    }
    showSums();
}

Amounts ListSums::sumOf(const std::vector<ListRow> &rows) const
{
    Amounts sum;
    for (const ListRow &row : rows) {
        const Value value = m_column ? row.cells.at(*m_column).exported() : Value();
        if (const auto *money = std::get_if<Money>(&value))
            sum.add(*money);
    }
    return sum;
}

void ListSums::showSums()
{
    QStringList parts;
    if (m_sum && !m_sum->empty())
        parts << tr("%1: %2").arg(m_model.columns()[m_column.value()].title, Figures::money(*m_sum));
    if (const std::vector<ListRow> &ticked = m_model.ticked(); !ticked.empty()) {
        const Amounts sum = sumOf(ticked);
        const QString count = Figures::count(std::ssize(ticked));
        parts << (sum.empty() ? tr("Ticked: %1").arg(count) : tr("%1 ticked: %2").arg(count, Figures::money(sum)));
    }
    setText(parts.join(QStringLiteral("   ·   ")));
}

} // namespace fenhao
