#pragma once

#include "core/api/values/alert.h"
#include "core/api/values/feedrow.h"
#include "core/api/values/keyrow.h"
#include "core/api/values/proposal.h"
#include "core/api/values/recheck.h"
#include "core/api/values/sponsors.h"
#include "core/api/values/summary.h"
#include "core/api/values/watermark.h"
#include "core/api/values/withdrawal.h"
#include "core/config/config.h"

namespace fenhao {

enum class RunState : std::uint8_t { Stopped, Running, RunElsewhere };

/// How the workspace stands at one moment: what every page needs beside its own rows.
struct WorkspaceStatus
{
    Instant now;
    RunState runState = RunState::Stopped;
    /// This says why this process's engine stopped, if it failed.
    QString failure;
    qint64 runningProcess = 0;
    /// This process's engine is waiting for another program to finish writing.
    bool lockedOut = false;
    /// Empty while a sign-in is needed.
    std::optional<Operator> person;
    /// The list is empty where one person works under the system account's name.
    std::vector<Operator> operators;
    Sponsors sponsors;
    bool onNetworkShare = false;
    /// The caller is the client of a server.
    bool isServed = false;
    /// Set where this is an evidence bundle, which can only be looked at.
    std::optional<Day> bundleDay;
    /// Whether this is a backup, which can only be looked at.
    bool isBackup = false;
    std::optional<Instant> savedAt;

    Config config;
    /// A command that changes the configuration names the version that it started from.
    std::int64_t configVersion = 0;
    /// The verdicts still follow an earlier configuration.
    bool configPending = false;
    bool withdrawing = false;
    /// The new rules or the withdrawal cannot go on, as a rule for want of an archive.
    bool amendingHeld = false;
    RecordNo spilledThrough = 0;
    std::vector<FeedRow> feeds;
    /// Imported or retried records that the engine has yet to take in.
    std::int64_t unfiled = 0;
    /// The proposed withdrawals and the proposals await a second person.
    std::vector<Withdrawal> proposedWithdrawals;
    std::vector<Proposal> proposals;
    /// The count of audit entries grows with everything that is done to a case.
    std::int64_t auditEntries = 0;
    std::vector<Alert> alerts;
    std::map<std::string, PerSide<Watermark>> watermarks;
    std::vector<SourceRate> rates;

    /// The summary covers only the scope that was asked for.
    Summary summary;
    std::map<std::string, std::int64_t> openCasesByChannel;

    bool may(Right right) const
    {
        return person && allows(person->role, right) && (!isBackup || kRightsToLook.contains(right));
    }
    bool isReadOnly() const { return bundleDay || isBackup; }
    QString operatorName() const { return person ? person->name : QString(); }
    std::int64_t openCases() const;
    /// The withdrawal of the same file or feed that awaits a second person.
    std::optional<Withdrawal> proposalFor(const WithdrawalSource &source) const;

    /// Returns the channels that are configured or have had events.
    std::vector<std::string> channels() const;
    bool isSilent(const std::string &channel, Side side) const;
    /// How far the side's event time trails the other side's.
    Duration lagOf(const std::string &channel, Side side) const;
    /// The event time that has to pass before a waiting key is overdue; empty while nothing moves it.
    std::optional<Duration> timeLeft(const KeyRow &row) const;
    bool isInMemory(const KeyRow &row) const
    {
        return runState != RunState::Stopped && row.lastRecord > spilledThrough;
    }
};

} // namespace fenhao
