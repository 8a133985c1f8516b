#pragma once

#include "core/files/inputfile.h"
#include "core/store/tables/importtable.h"

#include <QCoreApplication>

namespace fenhao {

/// Works out which days a file is for. A few stray rows on another day must not make that day look as if its bill had
/// come.
class DayVote
{
    Q_DECLARE_TR_FUNCTIONS(DayVote)

public:
    explicit DayVote(const Config &config)
        : m_rules(config)
    {}

    void add(std::string_view channel, Side side, Instant time);
    /// Takes the day that a person named, or else the days that the file states, or else those of its rows, or else the
    /// one in its name. Throws Failure.
    std::vector<Coverage> coverage(const FileFacts &facts, std::optional<Day> said, const QString &path) const;

    /// What a person should know of the days that a file has only a part of.
    static QStringList notesOn(const std::vector<Coverage> &coverage, const QString &path);

private:
    struct Rows
    {
        std::int64_t all = 0;
        std::int64_t clearOfCutOff = 0;
        Instant start;
        /// `first` and `last` are the offsets from `start` of the earliest and the latest row that is clear of the
        /// cut-off.
        Duration first = Duration::max();
        Duration last = Duration::min();
    };

    std::vector<Day> daysOfRows(bool proved) const;
    std::vector<Day> daysOnAnotherClock(const FileFacts &facts) const;

    RuleBook m_rules;
    std::map<Day, Rows> m_days;
    std::map<std::string, SideSet, std::less<>> m_channels;
};

} // namespace fenhao
