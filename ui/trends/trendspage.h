#pragma once

#include "core/api/values/differencetrend.h"
#include "ui/widgets/workpage.h"

#include <QGridLayout>
#include <QScrollArea>

namespace fenhao {

/// The cases of the last weeks by cause and channel, so that a team sees what keeps going wrong.
class TrendsPage : public WorkPage
{
    Q_OBJECT

public:
    explicit TrendsPage(SessionModel &session);

    void refresh() override;

private:
    void showTrend(const DifferenceTrend &trend);
    void addCause(QGridLayout *grid, const DifferenceTrend &trend, const CauseTrend &cause, std::int64_t most);

    QScrollArea *m_scroll;
    /// The count of audit entries and the scope for which the trend was last read.
    std::optional<std::pair<std::int64_t, Scope>> m_readFor;
    QDeadlineTimer m_nextReading{0};
};

} // namespace fenhao
