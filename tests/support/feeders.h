#pragma once

#include "tests/support/httpstub.h"
#include "tests/support/liveworkspace.h"
#include "tests/support/servers.h"

namespace fenhao::test {

/// The other end of a feed: a system that is given lines, and whose connections can be cut.
class Feeder
{
public:
    Feeder() = default;
    virtual ~Feeder() = default;
    Q_DISABLE_COPY_MOVE(Feeder)

    /// `kind` is a feed's type, or a database's driver.
    static std::unique_ptr<Feeder> of(const QString &kind);

    virtual Json settings() const = 0;
    virtual void send(const Lines &lines) = 0;
    virtual void cut() = 0;
};

/// Serves `content` by ranges.
class FileServer final : public Feeder
{
public:
    FileServer();

    Json settings() const override;
    void send(const Lines &lines) override { content += joined(lines); }
    /// The next response with anything new in it breaks off in the middle of a line.
    void cut() override { m_breaks = true; }

    std::string content;
    bool knowsRanges = true;
    /// A range is cut short after so many.
    std::size_t mostBytes = std::string::npos;
    bool tellsSize = true;
    HttpStub stub;

private:
    HttpStub::Response serve(const HttpStub::Request &request);

    bool m_breaks = false;
};

/// One POST, which waits for its answer with the event loop going.
struct Posted
{
    int status = 0;
    QByteArray body;
};
Posted post(const QString &url, const std::string &body, const QByteArray &token, int timeoutMs = 60'000);

/// The table `events`, with an event's fields in the database's own types, and `id` and `changed` to follow it by.
QString eventsTable(const QString &driver);
QString insertEvents(const Lines &lines, const QString &driver);

} // namespace fenhao::test
