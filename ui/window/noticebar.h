#pragma once

#include "core/wording/notices.h"
#include "ui/widgets/sessionmodel.h"

#include <QWidget>

class QBoxLayout;

namespace fenhao {

/// Standing notices, above every page. They fold into one line, which has the gravest.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    explicit NoticeBar(SessionModel &session, QWidget *parent = nullptr);

    void refresh();

private:
    QWidget *makeBanner(const Notice &notice);
    static QString remedyText(Notice::Remedy remedy);
    void applyRemedy(const Notice &notice);

    SessionModel &m_session;
    QBoxLayout *m_column;
    /// The banners are keyed by their notices' ids. Each lasts as long as its notice, so that its button can be
    /// clicked.
    std::map<QString, QWidget *> m_banners;
    bool m_isUnfolded = false;
};

} // namespace fenhao
