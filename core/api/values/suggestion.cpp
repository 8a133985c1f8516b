#include "core/api/values/suggestion.h"

#include "core/config/mappings/header.h"

namespace fenhao {

std::string TableSuggestion::channelOfFile() const
{
    const bool rowsSay = !findColumns(Header(sample.header), mapping)[ColumnTarget::Channel].empty();
    return rowsSay || channels.size() != 1 ? std::string() : *channels.begin();
}

void ImportDraft::add(const TableSuggestion &table)
{
    if (table.name != Mapping::kPlain)
        mappings[table.name] = table.mapping;
    if (table.needsRefundsBySum)
        refundsBySum.insert(table.channels.begin(), table.channels.end());
    if (table.needsTimeIgnored)
        timeIgnored.insert(table.channels.begin(), table.channels.end());
}

Config ImportDraft::appliedTo(Config config) const
{
    for (const auto &[name, mapping] : mappings)
        config.mappings[name] = mapping;
    for (const auto &[name, table] : bankTables)
        config.bankTables[name] = table;
    for (const std::string &channel : refundsBySum)
        config.channels[channel].refundsBySum = true;
    for (const std::string &channel : timeIgnored)
        config.channels[channel].compare.ignoredFields.insert(Field::Time);
    return config;
}

} // namespace fenhao
