#pragma once

#include "core/api/values/origin.h"

#include <algorithm>
#include <array>
#include <bit>
#include <unordered_map>
#include <utility>
#include <vector>

namespace fenhao {

/// A bit for each record of a span, which is 4,096 records that start at a multiple of that number.
struct SpanBits
{
    static constexpr RecordNo kRecords = 4096;
    static constexpr std::int64_t spanOf(RecordNo record) { return record / kRecords; }

    /// Workspaces store these bytes. The lowest bit of the first is the span's first record.
    std::array<unsigned char, kRecords / 8> bytes{};

    bool contains(RecordNo record) const { return (bytes[placeOf(record)] & maskOf(record)) != 0; }
    void insert(RecordNo record) { bytes[placeOf(record)] |= maskOf(record); }
    void erase(RecordNo record) { bytes[placeOf(record)] &= static_cast<unsigned char>(~maskOf(record)); }

    void insert(const SpanBits &other)
    {
        for (std::size_t i = 0; i < bytes.size(); ++i)
            bytes[i] |= other.bytes[i];
    }

    std::int64_t size() const
    {
        std::int64_t count = 0;
        for (const unsigned char byte : bytes)
            count += std::popcount(byte);
        return count;
    }

    void appendTo(std::vector<RecordNo> &records, std::int64_t span) const
    {
        for (RecordNo record = span * kRecords; spanOf(record) == span; ++record) {
            if (contains(record))
                records.push_back(record);
        }
    }

private:
    static std::size_t placeOf(RecordNo record) { return static_cast<std::size_t>(record % kRecords / 8); }
    static unsigned char maskOf(RecordNo record) { return static_cast<unsigned char>(1U << (record % 8)); }
};

/// A set of scattered records, at about a bit each where they are many. Several threads may read it at once.
class RecordSet
{
public:
    void insert(RecordNo record) { m_spans[SpanBits::spanOf(record)].insert(record); }
    void insert(std::int64_t span, const SpanBits &bits) { m_spans[span].insert(bits); }
    void insert(const RecordSet &other)
    {
        for (const auto &[span, bits] : other.m_spans)
            insert(span, bits);
    }
    const std::unordered_map<std::int64_t, SpanBits> &spans() const { return m_spans; }

    bool contains(RecordNo record) const
    {
        const auto span = m_spans.find(SpanBits::spanOf(record));
        return span != m_spans.end() && span->second.contains(record);
    }

    /// Passes the records to `visit` in ascending order, some hundred thousand at a time.
    void forEachStretch(const auto &visit) const
    {
        constexpr std::size_t kStretch = 500'000;
        std::vector<std::int64_t> spans;
        spans.reserve(m_spans.size());
        for (const auto &[span, bits] : m_spans)
            spans.push_back(span);
        std::ranges::sort(spans);
        std::vector<RecordNo> records;
        for (const std::int64_t span : spans) {
            m_spans.at(span).appendTo(records, span);
            if (records.size() >= kStretch || span == spans.back())
                visit(std::exchange(records, {}));
        }
    }

private:
    std::unordered_map<std::int64_t, SpanBits> m_spans;
};

} // namespace fenhao
