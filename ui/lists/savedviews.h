#pragma once

#include <QPushButton>
#include <QString>
#include <QVariantMap>
#include <QWidget>

namespace fenhao {

class ListView;

/// A menu of the views that this person has saved of one list: its filters, its columns and its order.
class SavedViews : public QPushButton
{
    Q_OBJECT

public:
    /// The filters are the named drop-downs and text fields in `filters`.
    SavedViews(QString listName, QWidget &filters, ListView &list, QWidget *parent = nullptr);

signals:
    /// The filters have been set, and the list has to start anew.
    void applied();

private:
    void fillMenu();
    void askToSave();
    QVariantMap currentView() const;
    void apply(const QVariantMap &view);

    QString m_listName;
    QWidget &m_filters;
    ListView &m_list;
};

} // namespace fenhao
