#include "core/store/funds/movementblock.h"

#include "core/base/sha256.h"
#include "core/base/timetext.h"

#include <zstd.h>

namespace fenhao {

namespace {

constexpr std::size_t kUsualBlockBytes = std::size_t{1024} * 1024;
constexpr std::array kMovementTexts{&Movement::reference, &Movement::number, &Movement::rowId, &Movement::batch,
                                    &Movement::type,      &Movement::party,  &Movement::text};

} // namespace

std::string MovementBlock::digestAfter(const std::string &previous) const
{
    return Sha256::ofParts({previous, formatDay(day), isListed ? "listed" : "", batches, data});
}

void MovementBlock::forEach(Currency currency, const std::function<void(const Movement &, std::int64_t)> &visit) const
{
    // One row of a bank's file can be as long as the file.
    constexpr unsigned long long kMostBytes = 512ULL * 1024 * 1024;
    const unsigned long long size = ZSTD_getFrameContentSize(data.data(), data.size());
    VarintReader::require(size <= kMostBytes);
    std::string plain(size, '\0');
    VarintReader::require(ZSTD_decompress(plain.data(), plain.size(), data.data(), data.size()) == size);
    Movement movement{.day = day, .amount = {0, currency}};
    std::int64_t locator = id * kMostRows;
    for (VarintReader in(plain); !in.atEnd(); ++locator) {
        movement.line += in.number();
        movement.timeOfDay += Duration(in.number());
        movement.kind = in.word<MovementKind>();
        const std::int64_t marks = in.number();
        movement.isReversal = marks % 2 != 0;
        movement.isImplied = marks / 2 != 0;
        movement.amount.minor = in.number();
        movement.fee = in.number();
        movement.discrepancy = in.number();
        for (const auto text : kMovementTexts)
            in.text(movement.*text);
        visit(movement, locator);
    }
}

void MovementBlockWriter::add(const Movement &movement)
{
    ++m_rows;
    m_out.number(movement.line - std::exchange(m_previous.line, movement.line));
    m_out.number((movement.timeOfDay - std::exchange(m_previous.timeOfDay, movement.timeOfDay)).count());
    m_out.number(static_cast<std::int64_t>(movement.kind));
    m_out.number((movement.isReversal ? 1 : 0) + (movement.isImplied ? 2 : 0));
    for (const Minor amount : {movement.amount.minor, movement.fee, movement.discrepancy}) {
        if (magnitude(amount) > std::numeric_limits<std::int64_t>::max() / 4)
            throw Failure(
                QCoreApplication::translate("StatementSet", "line %1: the amount is too large").arg(movement.line));
        m_out.number(static_cast<std::int64_t>(amount));
    }
    if (movement.batch != m_previous.batch)
        m_batches.insert(movement.batch);
    for (const auto text : kMovementTexts)
        m_out.text(movement.*text, m_previous.*text);
}

bool MovementBlockWriter::isFull() const
{
    return m_rows == MovementBlock::kMostRows || m_out.bytes().size() >= kUsualBlockBytes;
}

MovementBlock MovementBlockWriter::finish(MovementBlock block) const
{
    for (const std::string &batch : m_batches)
        block.batches += batch + '\n';
    const std::string &plain = m_out.bytes();
    std::string buffer(ZSTD_compressBound(plain.size()), '\0');
    const std::size_t size = ZSTD_compress(buffer.data(), buffer.size(), plain.data(), plain.size(), 1);
    if (ZSTD_isError(size) != 0)
        throw Failure(QString::fromUtf8(ZSTD_getErrorName(size)));
    block.data = buffer.substr(0, size);
    return block;
}

} // namespace fenhao
