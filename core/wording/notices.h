#pragma once

#include "core/api/values/status.h"

#include <QCoreApplication>

namespace fenhao {

/// Something that stands between the user and trusting the figures.
struct Notice
{
    enum class Level : std::uint8_t { Information, Warning, Error };
    /// What would help.
    enum class Remedy : std::uint8_t {
        None,
        RunHere,
        SignIn,
        OpenFeeds,
        OpenPending,
        OpenRechecks,
        OpenCases,
        OpenQuarantine,
        OpenDays,
        OpenSettings,
        Review
    };

    /// The id stays the same for as long as the problem lasts, though the text may change.
    QString id;
    Level level = Level::Warning;
    QString text;
    Remedy remedy = Remedy::None;
    /// The id is set only where the notice can be dismissed.
    std::int64_t alertId = 0;
    /// The proposal that `Review` leads to.
    std::int64_t proposalId = 0;
};

class Notices
{
    Q_DECLARE_TR_FUNCTIONS(Notices)

public:
    static std::vector<Notice> aboutEngine(const WorkspaceStatus &status);
    static std::vector<Notice> aboutData(const WorkspaceStatus &status);
    /// Returns the notices about the engine and the data that concern whoever is signed in. Support staff can act on
    /// none, and are only told, in one line, when their answers may be out of date.
    static std::vector<Notice> forPerson(const WorkspaceStatus &status);
    /// Says why a server's figures are no longer kept up.
    static Notice ofInterruption(const Error &error);

    static QString textOf(Alert alert, const WorkspaceStatus &status);
    /// raisedSince() and clearedSince() word the alerts that are new, or gone, compared with `before`.
    static QStringList raisedSince(const std::vector<Alert> &before, const WorkspaceStatus &status);
    static QStringList clearedSince(const std::vector<Alert> &before, const WorkspaceStatus &status);

private:
    static void addProposals(const WorkspaceStatus &status, std::vector<Notice> &notices);
    static void addFeeds(const WorkspaceStatus &status, std::vector<Notice> &notices);
    static void addAlerts(const WorkspaceStatus &status, std::vector<Notice> &notices);
};

} // namespace fenhao
