#pragma once

#include "core/api/values/search.h"

#include <QCoreApplication>

namespace fenhao {

/// Says what a search looked for, and in which zone it read the times.
class SearchStory
{
    Q_DECLARE_TR_FUNCTIONS(SearchStory)

public:
    static QString purposeOf(const Hits &hits, Instant now);
    static QString whyEmpty(const Hits &hits, const QString &typed);
};

} // namespace fenhao
