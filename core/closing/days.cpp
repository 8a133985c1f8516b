#include "core/closing/days.h"

#include "core/api/values/reasons.h"
#include "core/base/sha256.h"
#include "core/base/timetext.h"
#include "core/cases/feedrift.h"
#include "core/cases/proposals.h"
#include "core/config/calendar.h"
#include "core/config/rulehistory.h"
#include "core/store/funds/closedmonths.h"
#include "core/store/workspace.h"

#include <QFileInfo>

#include <utility>

namespace fenhao {
namespace {

// One wrongly dated event must not make years of missing days.
constexpr std::chrono::days kLongestGap(62);

std::string inputsOf(Workspace &workspace, const DayRow &row, const ChannelConfig &channel)
{
    Config rules;
    ChannelConfig &own = rules.channels[row.key.channel];
    const RulePeriod period = rulesOn(channel, row.key.day);
    own.timeZone = period.timeZone;
    own.compare = period.compare;
    own.bill = channel.bill;
    own.bill.cutOff = period.cutOff;
    own.bill.due = {};
    std::string inputs = formatConfig(rules);
    for (const std::vector<ImportRow> &files : row.files.values) {
        for (const ImportRow &file : files)
            inputs += '\n' + std::to_string(file.id) + ' ' + std::to_string(workspace.quarantine().retriedOf(file.id));
    }
    // Hash the totals too, so that money which reaches the day later, by any route, makes the comparison outdated.
    for (const auto &[account, totals] : row.books.totals) {
        for (const SideFigures &side : totals.values)
            inputs += '\n' + Money{side.total(), account.currency}.toString();
    }
    return Sha256::of(inputs);
}

DayRow readDay(Workspace &workspace, const DayKey &day, const Config &config, Instant now)
{
    const ChannelConfig &channel = config.channel(day.channel);
    const Scope scope{day.channel, day.day, day.day};
    DayRow row;
    row.key = day;
    row.billDue = Calendar(channel).endOf(day.day) + channel.bill.due;
    const std::vector<Coverage> files = workspace.imports().coverage(day);
    row.hasBill = !wholeDays(files, Side::Channel).empty();
    for (const std::int64_t id : workspace.imports().withdrawnFrom(day)) {
        const ImportRow file = workspace.imports().read(id);
        row.withdrawn.emplace_back(file, workspace.withdrawals().read(file.withdrawal.value()));
    }
    for (const Coverage &coverage : files) {
        row.files[coverage.side].push_back(workspace.imports().read(coverage.importId));
        row.filing = row.filing || workspace.inbox().holds(coverage.importId);
    }
    row.books = workspace.totalsTable().read(scope);
    row.inputs = inputsOf(workspace, row, channel);
    row.versions = workspace.comparisons().versions(day);
    row.closing = workspace.comparisons().closing(day);
    row.amending = workspace.amending().reaches(Calendar(channel).endOf(day.day), row.closing.has_value());
    row.openCases = workspace.cases().countByChannel({.scope = scope, .states = {CaseState::Open}})[day.channel];

    row.history = workspace.audit().about(day.subject());
    row.archivePath = workspace.archives().pathOf(day.day);
    row.isArchived = !row.archivePath.isEmpty();
    row.archiveUnfinished = workspace.archives().isUnfinished(day.day);

    if (row.closing) {
        row.state = DayState::Closed;
        row.postCloseEntries = workspace.comparisons().countLines(row.closing->comparisonId, Cause::PostClose);
        row.carriesMatched = workspace.comparisons().countLines(row.closing->comparisonId, Cause::CarryMatched);
    } else if (!row.hasBill) {
        row.state = now > row.billDue ? DayState::Late : DayState::Expected;
    } else {
        row.state = row.versions.empty() || row.isOutdated() ? DayState::Received : DayState::Compared;
    }
    return row;
}

std::vector<DayKey> listDays(Workspace &workspace, const Scope &scope, DayList which, const Config &config, Instant now)
{
    constexpr std::chrono::days kOneDay(1);
    std::set<DayKey> days;
    std::map<std::string, Day> firstDue;
    for (const auto &[key, tally] : workspace.totalsTable().read({scope.channel}).tallies)
        days.insert({key.account.channel, key.account.day});
    for (const Coverage &coverage : workspace.imports().coverage(scope.channel)) {
        days.insert(coverage.day);
        Day &first = firstDue.try_emplace(coverage.day.channel, coverage.day.day).first->second;
        first = std::min(first, coverage.day.day);
    }

    std::map<std::string, Day> lastStarted;
    for (auto day = days.begin(), previous = days.end(); day != days.end(); previous = day++) {
        const bool follows =
            previous != days.end() && previous->channel == day->channel && day->day - previous->day <= kLongestGap;
        for (Day between = follows ? previous->day + kOneDay : day->day; between < day->day; between += kOneDay)
            days.insert({day->channel, between});
        if (!follows && day->day <= Calendar(config.channel(day->channel)).dayOf(now))
            lastStarted[day->channel] = day->day;
    }

    // A channel is due from its first file or, with none, from the start of its latest run of records.
    firstDue.merge(lastStarted);
    const std::set<DayKey> known = which == DayList::Missing ? std::exchange(days, {}) : std::set<DayKey>();
    for (const auto &[name, first] :
         which == DayList::Known || workspace.state().bundleDay ? decltype(firstDue)() : firstDue) {
        const ChannelConfig &channel = config.channel(name);
        const Day latest = which == DayList::Missing ? Calendar(channel).dayOf(now - channel.bill.due) - kOneDay
                                                     : Calendar(channel).dayOf(now);
        const Day last = std::min({latest, channel.retired.value_or(latest), scope.lastDay.value_or(latest)});
        for (Day day = std::max(first, scope.firstDay.value_or(first)); day <= last; day += kOneDay)
            days.insert({name, day});
    }

    std::erase_if(days, [&](const DayKey &day) {
        return day.day < scope.firstDay || day.day > scope.lastDay.value_or(day.day) || known.contains(day) ||
               (which == DayList::NotClosed && workspace.comparisons().closing(day));
    });
    return {days.begin(), days.end()};
}

DayRow closableDay(Workspace &workspace, const DayKey &day, std::int64_t comparisonId, Instant now)
{
    DayRow row = readDay(workspace, day, now);
    if (const QString obstacle = row.obstacleToClosing(); !obstacle.isEmpty())
        throw Failure(obstacle);
    if (row.versions.back().id != comparisonId)
        throw Failure(DayRow::tr("The day has been compared again in the meantime. Look at it before you close it."),
                      ErrorCode::Stale);
    return row;
}

std::string checkedNote(const QString &note)
{
    if (note.size() > kMaxNoteLength)
        throw Failure(DayRow::tr("A note is at most %L1 characters.").arg(kMaxNoteLength));
    return note.trimmed().toStdString();
}

} // namespace

DayRow readDay(Workspace &workspace, const DayKey &day, Instant now)
{
    return readDay(workspace, day, workspace.configs().latest(), now);
}

Page<DayRow> readDays(Workspace &workspace, const Scope &scope, DayList which, const PageRequest &request, Instant now)
{
    const Config config = workspace.configs().latest();
    std::vector<DayKey> days = listDays(workspace, scope, which, config, now);
    std::ranges::stable_sort(
        days, [&request](Day a, Day b) { return request.sort.descending ? a > b : a < b; }, &DayKey::day);
    return pageOf(std::move(days), request).map([&](const DayKey &day) {
        return readDay(workspace, day, config, now);
    });
}

std::string sealedTotals(const Totals &books, const std::string &channel)
{
    std::string text;
    for (const auto &[account, sides] : books.totals) {
        if (account.channel != channel || sides == PerSide<SideFigures>())
            continue;
        text.append(text.empty() ? "" : "; ").append(account.currency.code());
        for (const Side side : allOf<Side>())
            text.append(" ")
                .append(nameOf(side))
                .append(" ")
                .append(Money{sides[side].total(), account.currency}.toString());
    }
    return text;
}

std::map<Currency, PerSide<Minor>> parseSealedTotals(const QString &text)
{
    std::map<Currency, PerSide<Minor>> totals;
    for (const QString &part : text.split(QLatin1String("; "), Qt::SkipEmptyParts)) {
        const auto word = [&part](int place) { return part.section(u' ', place, place).toStdString(); };
        const Currency currency = Currency::fromCode(word(0)).value_or(Currency());
        const auto total = [&](int place) {
            return parseDecimal(word(place), currency.decimals(), kSumDigits).value_or(0);
        };
        totals[currency] = {{total(2), total(4)}};
    }
    return totals;
}

std::optional<Seal> askToClose(Workspace &workspace, const DayKey &day, std::int64_t comparisonId, const QString &note,
                               const AuditStamp &act)
{
    if (!workspace.policy().closeApproval)
        return closeDay(workspace, day, comparisonId, note, act);
    Amounts differences;
    const DayRow row = closableDay(workspace, day, comparisonId, act.at);
    for (const auto &[currency, bridge] : row.versions.back().figures.bridges)
        differences.add({bridge.longSum - bridge.shortSum, currency});
    propose(workspace, {.kind = ProposalKind::Close,
                        .day = day,
                        .subjectId = comparisonId,
                        .stake = differences,
                        .note = toQString(checkedNote(note)),
                        .made = act});
    return std::nullopt;
}

Seal closeDay(Workspace &workspace, const DayKey &day, std::int64_t comparisonId, const QString &note,
              const AuditStamp &act, const QString &checker)
{
    const DayRow row = closableDay(workspace, day, comparisonId, act.at);
    const Comparison &comparison = row.versions.back();
    logFeeDrift(workspace, act.at);
    workspace.comparisons().close({day, comparison.id, act});
    workspace.audit().append({act,
                              AuditAction::DayClosed,
                              day.subject(),
                              {{"version", std::to_string(comparison.version)},
                               {"open_cases", std::to_string(row.openCases)},
                               {"config", std::to_string(workspace.state().appliedConfig)},
                               {"totals", sealedTotals(row.books, day.channel)},
                               {"checker", checker.toStdString()},
                               {"note", checkedNote(note)}}});
    return workspace.audit().about(day.subject()).back().seal();
}

void reopenDay(Workspace &workspace, const DayKey &day, const QString &note, const AuditStamp &act)
{
    if (!workspace.comparisons().closing(day))
        throw Failure(DayRow::tr("The day is not closed."));
    if (checkedNote(note).empty())
        throw Failure(DayRow::tr("Reopening a day needs a reason."));
    if (closeOf(workspace.audit(), MonthKey::of(day.channel, day.day)))
        throw Failure(DayRow::tr("Its month is closed. Reopen that first."));
    const std::int64_t closedUnder = workspace.audit().about(day.subject()).back().text("config").toLongLong();
    if (workspace.configs().edition(closedUnder) != kCurrentEdition) {
        const std::optional<ArchiveRow> archive = workspace.archives().find(day.day);
        if (archive && !QFileInfo::exists(workspace.archives().locate(*archive)))
            throw Failure(
                DayRow::tr(
                    "Reopening this day judges it by today’s rules, which needs the archive %1. It is not there.")
                    .arg(archive->path));
        workspace.withdrawals().setOldVerdictsDue(true);
    }
    workspace.comparisons().reopen(day);
    workspace.audit().append({act, AuditAction::DayReopened, day.subject(), {{"note", checkedNote(note)}}});
}

} // namespace fenhao
