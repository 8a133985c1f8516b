#pragma once

#include "core/files/inputfile.h"
#include "core/store/tables/importtable.h"

#include <QCoreApplication>

namespace fenhao {

/// Works out which days a file is for. A day that it only strays into must not pass for one whose bill has come.
class DayVote
{
    Q_DECLARE_TR_FUNCTIONS(DayVote)

public:
    explicit DayVote(const Config &config)
        : m_rules(config)
    {}

    void add(std::string_view channel, Side side, Instant time);
    /// What a person said comes first, then what the file states, then its rows, then its name. Throws Failure.
    std::vector<Coverage> coverage(const FileFacts &facts, std::optional<Day> said, const QString &path) const;

    /// What a person should know of the days that a file has only a part of.
    static QStringList notesOn(const std::vector<Coverage> &coverage, const QString &path);

private:
    struct Rows
    {
        std::int64_t all = 0;
        std::int64_t clearOfCutOff = 0;
        Instant start;
        /// How long after the day began the first and the last of those were.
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
