#pragma once

#include "core/config/config.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;
class QPushButton;

namespace fenhao {

class PathEdit;

/// A row for each feed: its name, where it reads from, and the side and channel of records that do not name their own.
class FeedsForm : public QWidget
{
    Q_OBJECT

public:
    /// Opens a feed in its dialog, and calls back if that is confirmed.
    using SetUp = std::function<void(const FeedConfig &feed, const std::function<void(const FeedConfig &)> &done)>;

    /// With no way to set a feed up, only files and folders are offered.
    explicit FeedsForm(SetUp setUp = {}, QWidget *parent = nullptr);

    void setFeeds(const std::vector<FeedConfig> &feeds);
    /// The choice of mapping is hidden if `names` is empty.
    void offerMappings(const QStringList &names);
    /// Relative paths are taken from `folder`.
    Result<std::vector<FeedConfig>> feeds(const QString &folder) const;

signals:
    void edited();

private:
    struct Row
    {
        /// Keeps the settings that the form does not show.
        FeedConfig original;
        QLineEdit *name;
        QComboBox *type;
        /// Holds the path, or else the address.
        QWidget *source;
        PathEdit *path;
        QLineEdit *address;
        QPushButton *setUp;
        QComboBox *side;
        QLineEdit *channel;
        QComboBox *mapping;
        QWidget *remove;

        std::array<QWidget *, 7> widgets() const;
    };

    static FeedConfig feedIn(const Row &row);
    Row &rowWith(const QWidget *removeButton);
    void addRow(const FeedConfig &feed);
    void showSource(const Row &row) const;
    void setUp(const QWidget *removeButton);
    void showTitles() const;
    void fillMappings(QComboBox *choice, const QString &chosen) const;
    void removeRow(const QWidget *removeButton);

    SetUp m_setUp;
    QGridLayout *m_grid;
    QStringList m_mappings;
    std::vector<Row> m_rows;
};

} // namespace fenhao
