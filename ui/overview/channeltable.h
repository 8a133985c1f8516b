#pragma once

#include "ui/lists/listview.h"
#include "ui/widgets/sessionmodel.h"

#include <QFrame>

namespace fenhao {

/// A row for each channel. Clicking a figure narrows the scope to that channel and opens its rows.
class ChannelTable : public QFrame
{
    Q_OBJECT

public:
    explicit ChannelTable(SessionModel &session, QWidget *parent = nullptr);

    void refresh(const Trends &trends);

private:
    static std::vector<Column> columns();
    std::vector<std::string> channels() const;
    ListRow rowOf(const std::string &channel) const;
    void open(const QModelIndex &index);

    SessionModel &m_session;
    Trends m_trends;
    LazyListModel *m_model;
    ListView *m_list;
};

} // namespace fenhao
