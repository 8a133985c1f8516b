#pragma once

#include "core/api/values/daykey.h"
#include "core/channels/bills.h"
#include "core/net/sftpclient.h"
#include "core/routine/round.h"

namespace fenhao {

/// Fetches and imports the files of one side of one channel. What goes wrong is an alert until it has been mended.
class Fetching
{
    Q_DECLARE_TR_FUNCTIONS(Fetching)

public:
    Fetching(std::string channel, Side side)
        : m_channel(std::move(channel))
        , m_side(side)
    {}

    void step(const Round &round);

    /// Returns whether the day has had its file of that side, or was found to have no rows.
    static bool hasFile(Workspace &workspace, const DayKey &day, Side side);

private:
    struct Refusal
    {
        SftpClient::Stamp stamp;
        std::int64_t configVersion = 0;
        QString cause;
    };

    /// Returns how long it is until there is something to ask for. Each of these three throws Failure.
    Duration fetchDays(const Round &round, const Connection &source);
    /// Returns false if the file has not been made yet.
    bool fetchDay(const Round &round, const Connection &source, Day day) const;
    /// A channel with rules for its funds has its fund bill fetched beside its trade bill.
    void fetchFundBill(const Round &round, const Connection &source, Day day) const;
    void fetchFolder(const Round &round, const Connection &source);
    void takeFile(const Round &round, const Connection &source, SftpClient &client, const QString &name,
                  const SftpClient::Stamp &stamp);
    void importBill(const Round &round, const Connection &source, const BillOffer &offer, const QString &stem,
                    Day day) const;
    /// Has `write` make a scratch file, and imports that under `name` unless it returns false.
    void importDownload(const Round &round, const Connection &source, const QString &name, std::optional<Day> day,
                        const std::function<bool(const QString &path)> &write) const;

    std::string m_channel;
    Side m_side;
    NextTry m_next;
    /// These say how each new file of a folder was last seen, and which could not be imported.
    std::map<QString, SftpClient::Stamp> m_seen;
    std::map<QString, Refusal> m_refused;
};

} // namespace fenhao
