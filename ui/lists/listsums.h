#pragma once

#include "core/api/workbench.h"
#include "ui/lists/lazylistmodel.h"
#include "ui/widgets/elidedlabel.h"

#include <QTimer>
#include <QWidget>

namespace fenhao {

/// The line below a list that adds up its column of money, for all of its rows and for the ticked ones.
class ListSums : public ElidedLabel
{
    Q_OBJECT

public:
    ListSums(Workbench &workbench, const LazyListModel &model, QWidget *parent = nullptr);

private:
    void addUp();
    void showSums();
    Amounts sumOf(const std::vector<ListRow> &rows) const;

    Workbench &m_workbench;
    const LazyListModel &m_model;
    std::optional<std::size_t> m_column;
    /// The sum of the whole list is empty until it is known.
    std::optional<Amounts> m_sum;
    QTimer m_pause;
    bool m_asking = false;
    bool m_stale = false;
    /// This rises when the filter changes, so that the sum of the earlier list is dropped.
    int m_generation = 0;
};

} // namespace fenhao
