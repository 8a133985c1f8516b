#pragma once

#include "core/formats/config.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLineEdit;

namespace fenhao {

class PathEdit;

/// A row for each feed: its name, its file or folder, and the side and channel of records that do not name their own.
class FeedsForm : public QWidget
{
    Q_OBJECT

public:
    explicit FeedsForm(QWidget *parent = nullptr);

    void setFeeds(const std::vector<FeedConfig> &feeds);
    /// With none, there is nothing to choose, and the choice is hidden.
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
        PathEdit *path;
        QComboBox *side;
        QLineEdit *channel;
        QComboBox *mapping;
        QWidget *remove;

        std::array<QWidget *, 7> widgets() const;
    };

    void addRow(const FeedConfig &feed);
    void fillMappings(QComboBox *choice, const QString &chosen) const;
    void removeRow(const QWidget *removeButton);

    QGridLayout *m_grid;
    QStringList m_mappings;
    std::vector<Row> m_rows;
};

} // namespace fenhao
