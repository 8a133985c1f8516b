#pragma once

#include "core/api/values/dayrow.h"
#include "core/routine/round.h"

namespace fenhao {

/// Compares each day of a channel once for each set of files that it gets, and leaves a digest of it. It closes none.
class Comparing
{
    Q_DECLARE_TR_FUNCTIONS(Comparing)

public:
    explicit Comparing(std::string channel)
        : m_channel(std::move(channel))
    {}

    void step(const Round &round);

private:
    /// Why a day could not be compared with these files.
    struct Refusal
    {
        std::string files;
        QString cause;
        NextTry next;
    };

    /// Throws Failure if a person has to know why the day is not compared.
    void attendTo(const Round &round, const DayKey &day);
    bool awaitsFeeds(const Round &round, const DayRow &row) const;
    void compare(const Round &round, const DayKey &day, const std::string &files);

    std::string m_channel;
    std::map<Day, Refusal> m_refused;
};

} // namespace fenhao
