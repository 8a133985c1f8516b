#pragma once

#include "core/api/values/trials.h"
#include "ui/connections/connectiondialog.h"
#include "ui/mappings/mappingform.h"

namespace fenhao {

class ConnectionChoice;

/// Sets a feed up, shows its first records as events, and makes a mapping from them.
class FeedDialog : public ConnectionDialog
{
    Q_OBJECT

public:
    /// A file feed has no settings here, and is tested at once.
    FeedDialog(Workbench &workbench, FeedConfig feed, Config draft, QWidget *parent);

    /// `done` also gets the mapping, if one was made or changed.
    void editFeed(const std::function<void(const FeedConfig &, const std::optional<NamedMapping> &)> &done);

private:
    static Words wordsFor(const FeedConfig &feed);
    void test(const std::optional<Connection> &connection) override;
    void editMapping();
    /// Takes what is in the forms into the feed.
    Result<void> keep(const std::optional<Connection> &connection);

    FeedConfig m_feed;
    FeedTrial m_trial;
    std::optional<NamedMapping> m_mapping;
    QPushButton *m_map;
    ConnectionChoice *m_callbacks;
};

} // namespace fenhao
