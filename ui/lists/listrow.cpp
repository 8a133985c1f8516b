#include "ui/lists/listrow.h"

namespace fenhao {

Page<ListRow> pageOf(std::vector<ListRow> rows, const PageRequest &request)
{
    Page<ListRow> page;
    page.total = std::ssize(rows);
    page.anchorRank = std::min(request.anchor ? request.anchor->id : request.offset, page.total);
    page.firstRank = std::max<std::int64_t>(0, page.anchorRank - request.before);
    for (std::int64_t rank = page.firstRank; rank < std::min(page.total, page.anchorRank + request.after); ++rank) {
        page.cursors.push_back({rank, rank});
        page.rows.push_back(std::move(rows[static_cast<std::size_t>(rank)]));
    }
    return page;
}

} // namespace fenhao
