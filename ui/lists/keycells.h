#pragma once

#include "core/api/values/keyrow.h"
#include "ui/detail/listrow.h"

#include <QCoreApplication>

namespace fenhao {

class SessionModel;

/// The cells that lists of keys have in common.
class KeyCells
{
    Q_DECLARE_TR_FUNCTIONS(KeyCells)

public:
    static Column numberColumn();
    static Column channelColumn();

    /// A refund's own number, or a payment's.
    static Cell number(const Key &key);
    static Cell channel(const Key &key);
    static Cell stage(const KeyRow &row);
    static Cell delta(const Outcome &outcome);
    /// Brief on the screen, and whole in an export.
    static Cell time(const SessionModel &session, Instant instant, std::string_view channel = {});
    /// Such as `2 of 3`: the attempt that comes next.
    static QString attempt(const KeyRow &row, std::size_t attempts);
};

} // namespace fenhao
