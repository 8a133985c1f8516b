#include "core/wording/trialstory.h"

#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

namespace fenhao {

namespace {

std::set<Day> daysOfSide(const ImportTrial &trial, const std::string &channel, Side side)
{
    std::set<Day> days;
    for (const Result<Imported> &file : trial.files) {
        for (const Coverage &own : file ? file->file.coverage : std::vector<Coverage>()) {
            if (own.side == side && own.day.channel == channel)
                days.insert(own.day.day);
        }
    }
    return days;
}

/// Whether one sum is about a hundred times the other, allowing for the few payments that only one side has.
bool isHundredfold(Minor one, Minor other)
{
    const Minor smaller = std::min(magnitude(one), magnitude(other));
    const Minor larger = std::max(magnitude(one), magnitude(other));
    return larger > 70 * smaller && larger < 140 * smaller;
}

} // namespace

std::int64_t TrialStory::matching(const ChannelTrial &channel)
{
    return channel.verdicts[Verdict::Matched] + channel.verdicts[Verdict::Explained];
}

std::int64_t TrialStory::differing(const ChannelTrial &channel)
{
    std::int64_t count = 0;
    for (const Verdict verdict : kDifferences.values())
        count += channel.verdicts[verdict];
    return count;
}

QString TrialStory::headline(const ImportTrial &trial)
{
    std::int64_t matches = 0;
    std::int64_t differences = 0;
    for (const auto &[name, channel] : trial.effect.channels) {
        if (channel.rows[Side::Business] > 0 && channel.rows[Side::Channel] > 0) {
            matches += matching(channel);
            differences += differing(channel);
        }
    }
    if (matches + differences > 0)
        return tr("%1 will match, and %2 will differ.").arg(Figures::count(matches), Figures::count(differences));
    if (std::ranges::all_of(trial.files, [](const Result<Imported> &file) { return file && file->repeated; }))
        return tr("These were imported before, so nothing will change.");
    if (std::ranges::all_of(trial.files,
                            [](const Result<Imported> &file) { return file && file->file.coverage.empty(); }))
        return tr("Each statement adds up.");
    return trial.effect.channels.empty() ? tr("There are no payments or refunds in these files.")
                                         : tr("Only one side is here so far. Its rows will wait for the other.");
}

QStringList TrialStory::warnings(const ImportTrial &trial)
{
    QStringList lines;
    PerSide<QStringList> alone;
    for (const auto &[name, channel] : trial.effect.channels) {
        const std::int64_t fewer = std::ranges::min(channel.rows.values);
        if (fewer == 0 && differing(channel) > 0)
            alone[channel.rows[Side::Business] > 0 ? Side::Business : Side::Channel] << channelName(name);
        else if (5 * matching(channel) < fewer)
            lines << Terms::sentences(
                {tr("Almost nothing of %1 will match.").arg(channelName(name)), causeOf(trial, name, channel)});
    }
    if (!alone[Side::Business].isEmpty() && !alone[Side::Channel].isEmpty())
        lines << tr("Our rows for %1 have no bill, and the bill of %2 has no rows of ours. Are they one channel under "
                    "two names?")
                     .arg(alone[Side::Business].join(tr(", ")), alone[Side::Channel].join(tr(", ")));
    return lines;
}

QString TrialStory::causeOf(const ImportTrial &trial, const std::string &name, const ChannelTrial &channel)
{
    const auto *most = std::ranges::max_element(channel.fields.values);
    if (2 * *most >= std::ranges::min(channel.rows.values) && *most > 0) {
        const auto field = static_cast<Field>(most - channel.fields.values.data());
        if (field == Field::Amount &&
            isHundredfold(channel.sums[Side::Business].scaled(), channel.sums[Side::Channel].scaled()))
            return tr(
                "One side’s amounts are a hundred times the other’s, so fen are being read as yuan, or yuan as fen.");
        if (field == Field::Time)
            return tr("The numbers meet, but the times differ. Check the column of the time, and its zone.");
        return tr("The numbers meet, but they differ in “%1”. Check which column that is.").arg(Terms::of(field));
    }
    const std::set<Day> ours = daysOfSide(trial, name, Side::Business);
    const std::set<Day> theirs = daysOfSide(trial, name, Side::Channel);
    if (!ours.empty() && !theirs.empty() && std::ranges::find_first_of(ours, theirs) == ours.end())
        return tr("The export is of %1, but the bill is of %2.")
            .arg(toQString(formatDay(*ours.begin())), toQString(formatDay(*theirs.begin())));
    return tr("The payment numbers are not those in the bill. It may be the wrong column, or another account’s bill.");
}

} // namespace fenhao
