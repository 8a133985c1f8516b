#include "ui/lists/shortlist.h"

#include "ui/widgets/parts.h"

#include <QHeaderView>

namespace fenhao {

ShortList::ShortList(const char *name, const QString &title, std::vector<Column> columns, QWidget *parent)
    : QFrame(parent)
    , m_list(parts::named(
          new ListView(new LazyListModel(
              std::move(columns), {},
              [this](const PageRequest &request, const ListPageReady &ready) { ready(pageOf(m_rows, request)); },
              this)),
          name, title))
{
    setProperty("card", true);
    parts::column(this, {1, 1, 1, 3})->addWidget(m_list);
    setFocusProxy(m_list);
    m_list->horizontalHeader()->setSectionsClickable(false);
    connect(m_list, &ListView::chosenChanged, this, &ShortList::chosenChanged);
    connect(m_list, &ListView::doubleClicked, this, &ShortList::activated);
}

void ShortList::setRows(const std::vector<std::vector<Cell>> &rows)
{
    const bool lostChosen = chosen() && *chosen() >= rows.size();
    m_rows.clear();
    for (const std::vector<Cell> &cells : rows)
        m_rows.push_back({PlaceRef{m_rows.size()}, cells});
    if (lostChosen)
        m_list->advanceWhenChosenLeaves();
    m_list->refresh();
}

void ShortList::setRowsInView(int rows)
{
    m_list->setFixedHeight(m_list->horizontalHeader()->sizeHint().height() +
                           rows * m_list->verticalHeader()->defaultSectionSize());
}

std::optional<std::size_t> ShortList::chosen() const
{
    const auto *place = std::get_if<PlaceRef>(&m_list->chosen());
    return place != nullptr && place->index < m_rows.size() ? std::optional(place->index) : std::nullopt;
}

} // namespace fenhao
