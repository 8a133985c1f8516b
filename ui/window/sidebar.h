#pragma once

#include "ui/widgets/sessionmodel.h"

#include <QFrame>

namespace fenhao {

/// The way to each page, with the counts that say where there is work.
class Sidebar : public QFrame
{
    Q_OBJECT

public:
    explicit Sidebar(QWidget *parent = nullptr);

    void setCurrent(Place place);
    void showCounts(const SessionModel &session);

signals:
    void chosen(fenhao::Place place);

private:
    class Entry;
    std::map<Place, Entry *> m_entries;
};

} // namespace fenhao
