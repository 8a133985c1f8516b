#pragma once

#include "ui/widgets/sessionmodel.h"

namespace fenhao {

/// Which of the top bar's two choices narrow a page.
constexpr bool followsChannel(Place place)
{
    return place != Place::Today && place != Place::Feeds && place != Place::Settings && place != Place::Search &&
           place != Place::Lines && place != Place::FundRows;
}

constexpr bool followsPeriod(Place place)
{
    return followsChannel(place) && place != Place::Quarantine;
}

} // namespace fenhao
