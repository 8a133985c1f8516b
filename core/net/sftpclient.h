#pragma once

#include "core/base/outputfile.h"
#include "core/base/progress.h"
#include "core/config/connections/connection.h"

#include <QStringList>
#include <QUrl>

namespace fenhao {

/// Reads one folder of an SFTP server, whose key has to be the configured one. Every call waits, and throws Failure.
/// One thread.
class SftpClient
{
    Q_DECLARE_TR_FUNCTIONS(SftpClient)

public:
    struct Stamp
    {
        std::int64_t bytes = 0;
        Instant modified;

        bool operator==(const Stamp &) const = default;
    };

    /// `progress` is called while anything is awaited, and can abandon it.
    SftpClient(const Connection &connection, ProgressReport progress);

    /// Returns the names that fit the connection's pattern, in order. Hidden ones are left out.
    QStringList names();
    /// Returns nothing for what cannot be opened, or is empty.
    std::optional<Stamp> stampOf(const QString &name);
    void download(const QString &name, const WriteBytes &write);

    QUrl urlOf(const QString &name) const;

private:
    enum class Wanted : std::uint8_t { Names, Stamp, Bytes };

    /// Returns libcurl's code.
    int perform(const QUrl &url, Wanted wanted, const WriteBytes &write);
    void check(int code) const;
    /// Keeps what `work` throws from passing through libcurl, and returns whether it threw.
    bool throws(const std::function<void()> &work);

    Connection m_connection;
    ProgressReport m_progress;
    WriteBytes m_write;
    std::exception_ptr m_thrown;
    std::array<char, 256> m_cause{};
    std::unique_ptr<void, void (*)(void *)> m_handle;
};

} // namespace fenhao
