#pragma once

#include "core/api/topic.h"
#include "core/base/audience.h"
#include "core/base/instant.h"
#include "core/base/language.h"
#include "core/base/result.h"

#include <QUuid>

#include <functional>
#include <variant>

namespace fenhao {

/// What a client and a server say to each other. `serial` is the client's number for one call.
namespace message {

/// The bytes of the call's uploads come before it.
struct Call
{
    std::int64_t serial = 0;
    QUuid id{};
    Language language = Language::English;
    Audience audience = Audience::Terminal;
    std::string name{};
    QByteArray arguments{};
};

/// The next piece of a file, in either direction. Even an empty file has one.
struct FileBytes
{
    std::int64_t serial = 0;
    /// The file's place among those that the call names.
    std::size_t file = 0;
    QByteArray bytes{};
    /// Some bills have no year in their dates, which are then read by the file's own.
    Instant modified{};
    /// The bytes are of the file that describes a CSV export, and lies beside it.
    bool isCover = false;
};

/// The client could not read one of the call's uploads.
struct Unreadable
{
    std::int64_t serial = 0;
    std::size_t file = 0;
    QString cause{};
};

struct Cancel
{
    std::int64_t serial = 0;
};

struct Progress
{
    std::int64_t serial = 0;
    int permille = 0;
};

struct Part
{
    std::int64_t serial = 0;
    QByteArray value{};
};

/// The last message of a call. The bytes of its downloads come before it.
struct Ended
{
    std::int64_t serial = 0;
    Result<QByteArray> response{};
};

struct Changed
{
    Topics topics{};
};

} // namespace message

using Message = std::variant<message::Call, message::FileBytes, message::Unreadable, message::Cancel, message::Progress,
                             message::Part, message::Ended, message::Changed>;

/// Returns zero for a message that belongs to no call.
std::int64_t serialOf(const Message &message);

QByteArray encode(const Message &message);
/// Throws Failure.
Message decode(const QByteArray &frame);

/// Sends a whole file in pieces, each of them `first` with its bytes filled in. Returns why it could not be read, or
/// nothing.
QString sendFile(const QString &path, message::FileBytes first, const std::function<void(const Message &)> &send);

} // namespace fenhao
