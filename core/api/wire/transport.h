#pragma once

#include <QByteArray>

#include <functional>

namespace fenhao {

/// Takes one encoded message. It may wait, which holds the sender back.
using TakeFrame = std::function<void(const QByteArray &frame)>;

/// Carries frames to a server and back, whole and in order. Once it is destroyed, no more arrive.
class Transport
{
public:
    Transport() = default;
    virtual ~Transport() = default;
    Q_DISABLE_COPY_MOVE(Transport)

    /// `receive` is called in any thread, with one frame at a time.
    virtual void open(TakeFrame receive) = 0;
    /// It is safe in any thread, and may wait.
    virtual void send(const QByteArray &frame) = 0;
};

} // namespace fenhao
