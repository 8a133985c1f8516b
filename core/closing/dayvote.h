#pragma once

#include "core/files/inputfile.h"
#include "core/store/importtable.h"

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

    void add(const Event &event);
    /// What a person said comes first, then what the file states, then its rows, then its name. Throws Failure.
    std::vector<Coverage> coverage(const FileFacts &facts, std::optional<Day> said, const QString &path) const;

private:
    struct Rows
    {
        std::int64_t all = 0;
        std::int64_t clearOfCutOff = 0;
    };

    std::vector<Day> daysOfRows(bool proved) const;

    RuleBook m_rules;
    std::map<Day, Rows> m_days;
    std::map<std::string, SideSet, std::less<>> m_channels;
};

} // namespace fenhao
