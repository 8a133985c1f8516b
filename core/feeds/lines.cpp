#include "core/feeds/lines.h"

#include "core/base/text.h"
#include "core/formats/recordfields.h"

namespace fenhao {
namespace {

constexpr std::size_t kLeastHoleBytes = 512;

void addRecord(std::string_view line, std::int64_t number, std::vector<RawRecord> &records)
{
    const RawRecord record = RawRecord::ofLine(line, number);
    if (record.cut || !trimmed(withoutByteOrderMark(record.bytes)).empty())
        records.push_back(record);
}

// A writer that keeps its place in a truncated file leaves a run of zeros before its next line.
std::size_t holeAtStart(std::string_view bytes)
{
    const std::size_t zeros = std::min(bytes.find_first_not_of('\0'), bytes.size());
    return zeros >= kLeastHoleBytes && (zeros == bytes.size() || bytes[zeros] == '{') ? zeros : 0;
}

/// A carriage return alone ends a line only between two objects, as elsewhere it may be JSON's white space.
std::size_t endOfLine(std::string_view bytes)
{
    const std::size_t end = bytes.find('\n');
    const std::size_t between = bytes.substr(0, end).find("\r{");
    return between != std::string_view::npos && bytes.substr(0, between).ends_with('}') ? between : end;
}

} // namespace

std::string_view splitLines(std::string_view bytes, LinePosition &position, std::vector<RawRecord> &records)
{
    const auto pass = [&](std::size_t count) {
        bytes.remove_prefix(count);
        position.offset += static_cast<std::int64_t>(count);
    };
    for (;;) {
        pass(holeAtStart(bytes));
        const std::size_t end = endOfLine(bytes);
        if (end == std::string_view::npos)
            break;
        if (!std::exchange(position.skipping, false))
            addRecord(bytes.substr(0, end), position.line, records);
        ++position.line;
        pass(end + 1);
    }
    if (!position.skipping && bytes.size() > kMaxRecordBytes + 1) { // The extra byte allows for a carriage return.
        addRecord(bytes, position.line, records);
        position.skipping = true;
    }
    if (position.skipping)
        pass(bytes.size());
    return bytes;
}

void takeUnfinished(std::string_view bytes, LinePosition &position, std::vector<RawRecord> &records)
{
    addRecord(bytes, position.line, records);
    position.offset += std::ssize(bytes);
}

} // namespace fenhao
