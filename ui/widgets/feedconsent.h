#pragma once

#include "core/config/reach.h"

#include <QCoreApplication>

class QWidget;

namespace fenhao {

class SessionModel;

/// A workspace's settings can name any host, file and secret, and someone else may have written them. So the window
/// follows its feeds only once this person has seen what they would access, or has set them up.
class FeedConsent
{
    Q_DECLARE_TR_FUNCTIONS(FeedConsent)

public:
    /// Returns the connections that this person has not yet allowed. Any thread may call it.
    static std::vector<Reach> unseen(const QString &workspace, const Config &config);
    /// Allows what `config` has and `before` does not.
    static void allow(const QString &workspace, const Config &config, const Config &before = {});
    /// Follows the feeds, after asking if anything is unseen.
    static void follow(SessionModel &session, QWidget *parent);
};

} // namespace fenhao
