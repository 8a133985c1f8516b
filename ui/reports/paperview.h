#pragma once

#include "core/print/paper.h"

#include <QAbstractScrollArea>

namespace fenhao {

/// Pages as they will print, one under another. At a zoom of 100 they are as wide as the view.
class PaperView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit PaperView(QWidget *parent = nullptr);

    void setPages(std::vector<Paper> pages);
    const std::vector<Paper> &pages() const { return m_pages; }
    void setZoom(int percent);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QSize pageSize() const;
    void fitScrollBars();

    std::vector<Paper> m_pages;
    int m_zoom = 100;
};

} // namespace fenhao
