#include "core/store/records/origincolumns.h"

#include "core/store/sqlite/database.h"

namespace fenhao {

void bindOrigin(Database &database, SqlStatement &statement, const Origin &origin)
{
    std::optional<std::int64_t> layout;
    if (!origin.layout.empty()) {
        database.run("INSERT OR IGNORE INTO layouts (json) VALUES (?)", origin.layout);
        layout = database.value<std::int64_t>("SELECT id FROM layouts WHERE json = ?", origin.layout);
    }
    statement.bind(origin.kind, origin.feed, origin.location, origin.receivedAt, origin.configVersion, origin.side,
                   origin.channel, layout, origin.importId, origin.backlog);
}

Origin takeOrigin(Database &database, SqlStatement &row)
{
    Origin origin;
    std::optional<std::int64_t> layout;
    row.read(origin.kind, origin.feed, origin.location, origin.receivedAt, origin.configVersion, origin.side,
             origin.channel, layout, origin.importId, origin.backlog);
    if (layout)
        origin.layout = database.value<std::string>("SELECT json FROM layouts WHERE id = ?", *layout);
    return origin;
}

} // namespace fenhao
