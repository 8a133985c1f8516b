#include "core/store/records/deltacode.h"

#include <QtEndian>

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace fenhao {
namespace {

constexpr char kDeltaMark = 'D';
constexpr std::size_t kMostModels = 8;
// At worst each byte is a word, and each word of the model is left out.
constexpr std::size_t kMostBodyBytes = 8 * DeltaWriter::kLongestRecord;
constexpr std::size_t kChecksumBytes = sizeof(quint64);

/// How a differing word is encoded. InFigures and InHex take half a byte per character, and AsTheLast repeats the
/// previous word.
enum class Spelled : std::uint8_t { Plainly, InFigures, InHex, AsTheLast };
constexpr unsigned kSpelledBits = 2;

/// The sixteen characters from this one on are enough for an amount or a time of day. A word ends at any byte before
/// it, such as a quote, a comma or a space.
constexpr unsigned char kFirstFigure = '-';

using LanePairs = quint16 __attribute__((vector_size(sizeof(Lanes))));
using HalfLanes = unsigned char __attribute__((vector_size(sizeof(Lanes) / 2)));
static_assert(std::endian::native == std::endian::little, "the first of a pair of lanes is its lower half");

std::size_t endOfWord(std::string_view text, std::size_t from = 0)
{
    const char *const start = text.data() + from;
    return from +
           firstMarked(text.size() - from, [start](std::size_t at) { return lanesAt(start + at) < kFirstFigure; });
}

char *putNumber(char *out, std::uint64_t number)
{
    for (; number >= 0x80; number >>= 7U)
        *out++ = static_cast<char>(number | 0x80U);
    *out++ = static_cast<char>(number);
    return out;
}

std::size_t sizeOfNumber(std::uint64_t number)
{
    return number < 0x80 ? 1 : (static_cast<std::size_t>(std::bit_width(number)) + 6) / 7;
}

bool takeNumber(std::string_view &bytes, std::uint64_t &number)
{
    number = 0;
    for (unsigned shift = 0; !bytes.empty() && shift < 64; shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return true;
    }
    return false;
}

Spelled shortestSpelling(std::string_view word, std::string_view last)
{
    const auto all = [word](const auto &fits) {
        return firstMarked(word.size(), [&](std::size_t at) { return ~fits(lanesAt(word.data() + at)); }) ==
               word.size();
    };
    if (word.size() == last.size() && sharedStart(word.data(), last.data(), word.size()) == word.size())
        return Spelled::AsTheLast;
    if (all([](Lanes lanes) { return lanes - kFirstFigure < 16; }))
        return Spelled::InFigures;
    return all([](Lanes lanes) { return (lanes - '0' < 10) | (lanes - 'a' < 6); }) ? Spelled::InHex : Spelled::Plainly;
}

char *putWord(char *out, std::string_view word, std::string_view last)
{
    const Spelled how = shortestSpelling(word, last);
    if (how == Spelled::AsTheLast)
        return putNumber(out, qToUnderlying(how));
    out = putNumber(out, word.size() << kSpelledBits | qToUnderlying(how));
    if (how == Spelled::Plainly)
        return copyLanes(out, word.data(), word.size());
    const unsigned char zero = how == Spelled::InHex ? '0' : kFirstFigure;
    for (std::size_t at = 0; at < word.size(); at += sizeof(Lanes)) {
        const Lanes lanes = lanesAt(word.data() + at);
        const auto pairs = std::bit_cast<LanePairs>((lanes < 'a' ? lanes - zero : lanes - ('a' - 10)) & 15);
        const auto packed = __builtin_convertvector((pairs | pairs >> 4) & 0xFF, HalfLanes);
        std::memcpy(out + at / 2, &packed, sizeof packed);
    }
    return out + (word.size() + 1) / 2;
}

/// Encodes `record` against `model` as alternating items: a count of bytes to copy from the model, and a word that
/// replaces the rest of the model's current word.
[[gnu::flatten]] char *putChanges(char *out, std::string_view record, std::string_view model)
{
    for (std::string_view last; !record.empty();) {
        const std::size_t same = sharedStart(record.data(), model.data(), std::min(record.size(), model.size()));
        out = putNumber(out, same);
        record.remove_prefix(same);
        model.remove_prefix(same);
        if (record.empty())
            break;
        const std::size_t replaced = endOfWord(model);
        std::string_view word(record.data(), endOfWord(record));
        // If the record and the model are both at a separator, the word includes it, or the loop would not advance.
        if (word.empty() && replaced == 0)
            word = {record.data(), endOfWord(record, 1)};
        out = putWord(out, word, std::exchange(last, word));
        record.remove_prefix(word.size());
        model.remove_prefix(replaced);
    }
    return out;
}

void unpackWord(char *out, const char *packed, std::size_t size, Spelled how)
{
    for (std::size_t at = 0; at < size; at += sizeof(Lanes)) {
        HalfLanes halves;
        std::memcpy(&halves, packed + at / 2, sizeof halves);
        const auto pairs = __builtin_convertvector(halves, LanePairs);
        Lanes lanes = std::bit_cast<Lanes>(pairs | pairs << 4) & 15;
        lanes = how == Spelled::InFigures ? lanes + kFirstFigure : (lanes < 10 ? lanes + '0' : lanes + ('a' - 10));
        std::memcpy(out + at, &lanes, sizeof lanes);
    }
}

/// Removes a word from `changes` and decodes it at `out`. Returns nothing if it is damaged or longer than `room`.
std::optional<std::string_view> takeWord(std::string_view &changes, std::string_view last, char *out, std::size_t room)
{
    std::uint64_t head = 0;
    if (!takeNumber(changes, head))
        return std::nullopt;
    const auto how = static_cast<Spelled>(head & ((1U << kSpelledBits) - 1));
    const std::size_t stated = head >> kSpelledBits;
    const std::size_t size = how == Spelled::AsTheLast ? last.size() : stated;
    const std::size_t stored = how == Spelled::Plainly ? stated : (stated + 1) / 2;
    if (size > room || stored > changes.size())
        return std::nullopt;
    if (how == Spelled::AsTheLast)
        last.copy(out, size);
    else if (how == Spelled::Plainly)
        copyLanes(out, changes.data(), size);
    else
        unpackWord(out, changes.data(), size, how);
    changes.remove_prefix(stored);
    return std::string_view(out, size);
}

quint64 checksumOf(std::string_view bytes)
{
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace

bool DeltaWriter::suits(const RawRecord &record)
{
    return !record.cut && !record.bytes.empty() && record.bytes.size() <= kLongestRecord;
}

void DeltaWriter::add(std::string_view record, std::int64_t lineStep)
{
    if (m_bytes.size() < m_size + kMostBodyBytes)
        m_bytes.resize(m_size + 2 * kMostBodyBytes);
    if (m_size == 0)
        m_bytes[m_size++] = kDeltaMark;

    // The changes are written two bytes in, as the two numbers before them nearly always take a byte each. Otherwise
    // they are moved afterwards.
    char *const start = &m_bytes[m_size];
    std::size_t model = nearestModel(record.size());
    std::string_view body;
    if (!m_models.empty()) {
        const std::string_view padded(m_record.data(), record.copy(m_record.data(), kLongestRecord));
        body = {start + 2, putChanges(start + 2, padded, {&m_bytes[m_models[model].at], m_models[model].size})};
    }
    const bool isModel = m_models.empty() || (2 * body.size() > record.size() && m_models.size() < kMostModels);
    if (isModel) {
        model = m_models.size();
        body = record;
    }

    const auto step = static_cast<std::uint64_t>(lineStep < 0 ? -2 * lineStep - 1 : 2 * lineStep);
    const std::uint64_t head = step * kMostModels + model;
    const std::size_t headSize = sizeOfNumber(head) + sizeOfNumber(body.size());
    if (body.data() != start + headSize)
        std::memmove(start + headSize, body.data(), body.size());
    putNumber(putNumber(start, head), body.size());
    if (isModel)
        m_models.push_back({m_size + headSize, body.size()});
    else
        m_changeBytes += headSize + body.size();
    m_size += headSize + body.size();
}

std::size_t DeltaWriter::nearestModel(std::size_t size) const
{
    const auto distance = [size](const Model &model) {
        return std::max(size, model.size) - std::min(size, model.size);
    };
    return static_cast<std::size_t>(std::ranges::min_element(m_models, {}, distance) - m_models.begin());
}

std::string DeltaWriter::finish()
{
    const std::string_view bytes(m_bytes.data(), std::exchange(m_size, 0));
    qToLittleEndian(checksumOf(bytes), &m_bytes[bytes.size()]);
    m_changeBytes = 0;
    m_models.clear();
    return m_bytes.substr(0, bytes.size() + kChecksumBytes);
}

bool DeltaBlock::recognises(std::string_view data)
{
    return data.size() > kChecksumBytes && data.front() == kDeltaMark;
}

[[gnu::flatten]] std::optional<DeltaBlock> DeltaBlock::open(std::string_view data, std::int64_t firstLine)
{
    const std::string_view bytes = data.substr(0, data.size() - kChecksumBytes);
    if (!recognises(data) || checksumOf(bytes) != qFromLittleEndian<quint64>(&data[bytes.size()]))
        return std::nullopt;
    DeltaBlock block;
    block.m_padded.reserve(bytes.size() + kLanePadding);
    block.m_padded.append(bytes).append(kLanePadding, '\0');
    block.m_entries.reserve(bytes.size() / 32);
    auto line = static_cast<std::uint64_t>(firstLine);
    for (std::string_view rest = bytes.substr(1); !rest.empty();) {
        std::uint64_t head = 0;
        std::uint64_t size = 0;
        if (!takeNumber(rest, head) || !takeNumber(rest, size) || size > std::min(rest.size(), kMostBodyBytes) ||
            head % kMostModels > block.m_models.size())
            return std::nullopt;
        const std::uint64_t step = head / kMostModels;
        line += step % 2 == 0 ? step / 2 : ~(step / 2);
        if (head % kMostModels == block.m_models.size())
            block.m_models.push_back(block.size());
        Entry &entry = block.m_entries.emplace_back();
        entry.line = static_cast<std::int64_t>(line);
        entry.at = static_cast<std::uint32_t>(bytes.size() - rest.size());
        entry.size = static_cast<std::uint16_t>(size);
        entry.model = static_cast<std::uint8_t>(head % kMostModels);
        rest.remove_prefix(size);
    }
    return block;
}

[[gnu::flatten]] std::optional<RawRecord> DeltaBlock::record(std::size_t index, Buffer &buffer) const
{
    const Entry &entry = m_entries[index];
    std::string_view model = bodyOf(m_entries[m_models[entry.model]]);
    if (m_models[entry.model] == index)
        return RawRecord{model, entry.line};
    std::size_t size = 0;
    std::optional last = std::string_view();
    for (std::string_view changes = bodyOf(entry); !changes.empty(); size += last->size()) {
        std::uint64_t same = 0;
        if (!takeNumber(changes, same) || same > std::min(model.size(), DeltaWriter::kLongestRecord - size))
            return std::nullopt;
        copyLanes(&buffer[size], model.data(), same);
        size += same;
        if (changes.empty())
            break;
        model.remove_prefix(endOfWord(model, same));
        last = takeWord(changes, *last, &buffer[size], DeltaWriter::kLongestRecord - size);
        if (!last)
            return std::nullopt;
    }
    return RawRecord{{buffer.data(), size}, entry.line};
}

} // namespace fenhao
