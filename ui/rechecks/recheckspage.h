#pragma once

#include "core/api/values/listquery.h"
#include "ui/dossier/dossierpage.h"

#include <QBoxLayout>
#include <QComboBox>

namespace fenhao {

class Tile;

/// The recheck queue by tier, and how fast the sources are being asked.
class RechecksPage : public DossierPage
{
    Q_OBJECT

public:
    explicit RechecksPage(SessionModel &session);

    void refresh() override;

protected:
    void load(const PageRequest &request, ListPageReady ready) override;
    std::optional<ListQuery> query() const override;
    QString emptyText() const override;

private:
    KeyFilter filter() const;

    void showTiers(const std::vector<std::int64_t> &counts);
    void showRate();
    /// Returns the recheck delays of the channel in scope, or else the longest list of delays that any channel has.
    std::vector<Duration> delays() const;

    QBoxLayout *m_tileRow;
    std::vector<Tile *> m_tiers;
    Tile *m_rate;
    QComboBox *m_tier;
    bool m_counting = false;
};

} // namespace fenhao
