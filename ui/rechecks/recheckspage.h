#pragma once

#include "ui/lists/listpage.h"

namespace fenhao {

class Tile;

/// The recheck queue by tier, and how fast the sources are being asked.
class RechecksPage : public ListPage
{
    Q_OBJECT

public:
    explicit RechecksPage(SessionModel &session);

    void refresh() override;

protected:
    void load(Workbench &workbench, const PageRequest &request, ListPageReady ready) override;
    QString emptyText() const override;

private:
    ListRow toListRow(const KeyRow &row) const;
    Cell nextTry(const KeyRow &row) const;
    void showTiers(const std::vector<std::int64_t> &counts);
    void showRate();
    /// Those of the channel in scope, or the longest ladder of any.
    std::vector<Duration> delays() const;

    QBoxLayout *m_tileRow;
    std::vector<Tile *> m_tiers;
    Tile *m_rate;
    QComboBox *m_tier;
    bool m_counting = false;
};

} // namespace fenhao
