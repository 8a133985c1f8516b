#include "core/funds/entryrows.h"

#include "core/store/workspace.h"

#include <QFileInfo>

namespace fenhao {

FundRow EntryRows::of(const TieEntry &entry)
{
    FundRow row;
    if (entry.source == TieSource::Statements) {
        const Movement &movement = movementOf(entry);
        row = of(movement, m_importId);
    } else {
        m_finder.reader().visit(entry.locator, [&](const StoredRecord &record) {
            row.key = Key::copyOf(record.indexedEvent(m_workspace.database()).key);
            row.reference = row.key->number();
            row.file = fileOf(record.origin.importId);
            row.line = record.raw.line;
        });
    }
    row.day = entry.day();
    row.amount = {entry.amount, entry.currency};
    return row;
}

FundRow EntryRows::of(const Movement &movement, std::int64_t importId)
{
    FundRow row{.day = movement.day,
                .reference = movement.number.empty() ? movement.reference : movement.number,
                .description = movement.type,
                .amount = movement.amount,
                .file = fileOf(importId),
                .line = movement.line};
    if (isOfTrade(movement.kind))
        row.key = keyOf(movement);
    if (row.key)
        row.reference = row.key->number();
    else if (!isOfTrade(movement.kind) && !movement.text.empty())
        row.description += (row.description.empty() ? "" : " · ") + movement.text;
    if (movement.kind == MovementKind::Payout)
        row.payout = row.reference = movement.reference;
    return row;
}

std::optional<Key> EntryRows::keyOf(const Movement &movement)
{
    constexpr std::size_t kMostKeys = 20;
    std::set<Key> keys;
    // A row is still worth showing without its key, if that is in an archive that is out of reach.
    std::ignore = attempt([&] { m_finder.collect(movement.reference, keys, kMostKeys); });
    std::erase_if(keys, [&](const Key &key) {
        return key.channel != m_channel ||
               (movement.kind != MovementKind::Fee && key.isRefund() != (movement.kind == MovementKind::Refund));
    });
    return keys.size() == 1 ? std::optional(*keys.begin()) : std::nullopt;
}

const Movement &EntryRows::movementOf(const TieEntry &entry)
{
    if (const std::int64_t id = entry.locator / MovementBlock::kMostRows; id != m_blockId) {
        const MovementBlock block = m_workspace.statements().block(id);
        m_block.clear();
        block.forEach(entry.currency, [this](const Movement &movement, std::int64_t) { m_block.push_back(movement); });
        m_blockId = id;
        m_importId = block.importId;
    }
    const auto place = static_cast<std::size_t>(entry.locator % MovementBlock::kMostRows);
    VarintReader::require(place < m_block.size());
    return m_block[place];
}

QString EntryRows::fileOf(std::int64_t importId)
{
    const auto [known, isNew] = m_files.try_emplace(importId);
    if (isNew)
        known->second = QFileInfo(m_workspace.imports().read(importId).path).fileName();
    return known->second;
}

} // namespace fenhao
