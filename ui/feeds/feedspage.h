#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

/// Each feed's state and lag.
class FeedsPage : public ListPage
{
    Q_OBJECT

public:
    explicit FeedsPage(SessionModel &session);

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    ListRow toListRow(const FeedRow &feed) const;
    void showFeed(const std::string &name);
    void offerCommands();
    void togglePause();

    /// The feed that the drill-down shows.
    std::optional<FeedRow> m_shown;
    QAction *m_pause;
    QAction *m_reread;
};

} // namespace fenhao
