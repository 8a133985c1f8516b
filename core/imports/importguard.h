#pragma once

#include "core/config/config.h"
#include "core/store/tables/importtable.h"

#include <QCoreApplication>

namespace fenhao {

class Workspace;

/// A fingerprint of a file's rows, which does not depend on their order or on how they are packed.
class RowPrint
{
public:
    /// One of the events, to look for under other channels.
    struct Sample
    {
        Key key;
        Side side = Side::Channel;
        Instant time;
        std::int64_t amount = 0;
        std::string channelTxnId;
    };

    /// `event` is null for a row that is not an event.
    void add(std::string_view row, const Event *event);

    /// Two imports have the same identity if they have the same rows, for the same days, channels and sides.
    std::string identity(std::vector<Coverage> coverage, EnumSet<Kind> kinds) const;
    /// The samples are spread evenly over the file.
    const std::vector<Sample> &samples() const { return m_samples; }

private:
    std::pair<std::uint64_t, std::uint64_t> m_sums;
    std::vector<Sample> m_samples;
    std::int64_t m_events = 0;
    std::int64_t m_sampleStep = 1;
};

/// Keeps out the files that would count twice or in the wrong place. Runs inside a transaction.
class ImportGuard
{
    Q_DECLARE_TR_FUNCTIONS(ImportGuard)

public:
    explicit ImportGuard(Workspace &workspace);

    /// The latest configuration, with the accounts that were learned for the channels that list none.
    const Config &config() const { return m_config; }

    /// Returns the import of the same rows, if there is one. Throws Failure if the file may not come in. Otherwise
    /// later files are checked against this one too. `forSaidDay` is whether a person named its day.
    std::optional<ImportRow> admit(const ImportRow &file, const RowPrint &print, bool forSaidDay);

private:
    void learn(const std::string &channel, const std::set<std::string> &accounts);
    void checkAccounts(const ImportRow &file) const;
    void checkPlace(const ImportRow &file, const ImportRow &sameRows) const;
    void checkOtherChannels(const ImportRow &file, const RowPrint &print);

    Workspace &m_workspace;
    Config m_config;
    std::vector<ImportRow> m_admitted;
};

} // namespace fenhao
