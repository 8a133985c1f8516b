#include "core/formats/namedvalues.h"

#include "core/base/json.h"
#include "core/formats/layout.h"
#include "core/formats/tables/cells.h"

namespace fenhao {

std::vector<std::pair<std::string, std::string>> namedValuesOf(std::string_view record, const Origin &origin)
{
    std::vector<std::pair<std::string, std::string>> values;
    const Layout layout = Layout::fromText(origin.layout);
    if (layout.format == Format::JsonLines) {
        const Json members = parseKeepingNumbers(record).value_or(Json::object()).flatten();
        for (const auto &member : members.items()) {
            if (member.value().is_string())
                values.emplace_back(columnKey(member.key().substr(member.key().rfind('/') + 1)),
                                    member.value().get<std::string>());
        }
        return values;
    }
    const std::vector<std::string> cells = CellSplitter(layout.separator).copies(record);
    for (std::size_t column = 0; column < std::min(cells.size(), layout.header.size()); ++column)
        values.emplace_back(columnKey(layout.header[column]), cells[column]);
    return values;
}

} // namespace fenhao
