#pragma once

#include "core/api/values/importing.h"

namespace fenhao {

/// Says what a trial of some files means, before they are imported.
class TrialStory
{
    Q_DECLARE_TR_FUNCTIONS(TrialStory)

public:
    /// Says how many will match, or that there is nothing to match them with.
    static QString headline(const ImportTrial &trial);
    /// Gives the likely cause for each channel in which almost nothing will match.
    static QStringList warnings(const ImportTrial &trial);

    static std::int64_t matching(const ChannelTrial &channel);
    static std::int64_t differing(const ChannelTrial &channel);

private:
    static QString causeOf(const ImportTrial &trial, const std::string &name, const ChannelTrial &channel);
};

} // namespace fenhao
