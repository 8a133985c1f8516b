#pragma once

#include "core/api/values/clientfile.h"
#include "core/base/instant.h"
#include "core/base/job.h"
#include "core/base/scratchfolder.h"
#include "core/net/httpserver.h"

#include <QDeadlineTimer>
#include <QFile>

#include <set>

namespace fenhao {

/// One call to a server, from the first byte of its uploads until its outputs have been fetched. The host's copies of
/// its files go when this does.
///
/// Outputs wait on the disk, so that a slow client holds up no lane of the host. From start() until the call has ended,
/// only addPart() and outputs() touch the files, in the lane's thread. All else is for the server's thread.
class Exchange
{
    Q_DECLARE_TR_FUNCTIONS(Exchange)

public:
    static constexpr std::size_t kMostFiles = 1000;

    const std::shared_ptr<JobControl> &control() const { return m_control; }
    bool hasStarted() const { return m_hasStarted; }
    bool isRunning() const { return m_hasStarted && !m_response; }

    /// An exchange that nobody has used for some minutes is given up.
    void touch();
    bool isAbandoned() const { return !isRunning() && m_wanted.hasExpired(); }

    /// Returns the file to write an upload to. It counts only once keepUpload() has been given it. These throw Failure.
    std::shared_ptr<QFile> beginUpload(std::uint64_t bytes);
    void keepUpload(std::size_t place, QFile &file, std::optional<Instant> modified);
    /// Returns where an upload is kept, and counts it as there.
    QString pathOfUpload(std::size_t place);
    std::size_t uploads() const { return m_uploads.size(); }
    void noteUnreadable(std::size_t place, const QString &cause) { m_problems[place] = cause; }
    /// Throws Failure unless the disk has room for this many more bytes, and some to spare. It is safe in any thread.
    static void requireRoom(std::uint64_t bytes);
    /// Gives the next of the call's files its copy. Throws Failure.
    void place(ClientFile &file);

    void start() { m_hasStarted = true; }
    /// Both throw Failure.
    void addPart(const std::string &json);
    QStringList outputs();

    /// Answers once the call has ended, which it may have already.
    void await(HttpServer::Respond respond);
    void end(HttpServer::Response response, const QStringList &outputs);
    bool hasOutputs() const { return !m_outputs.isEmpty(); }
    /// Returns nothing if the call has not written such an output.
    QString pathOfOutput(const QString &name);

private:
    QString pathOf(const QString &name);

    std::shared_ptr<JobControl> m_control = std::make_shared<JobControl>();
    bool m_hasStarted = false;
    QDeadlineTimer m_wanted;
    std::optional<ScratchFolder> m_folder;
    int m_uploadsBegun = 0;
    std::size_t m_files = 0;
    std::set<std::size_t> m_uploads;
    std::map<std::size_t, QString> m_problems;
    std::optional<QFile> m_parts;
    std::vector<HttpServer::Respond> m_waiting;
    std::optional<HttpServer::Response> m_response;
    QStringList m_outputs;
};

} // namespace fenhao
