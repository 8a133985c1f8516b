#pragma once

#include "core/sorting/scratchfile.h"
#include "core/sorting/spoolcodec.h"

#include <deque>

namespace fenhao {

/// A queue of values that may be too many for memory. All are added before any is taken. Throws Failure.
template <typename T>
class Spool
{
public:
    void add(T value)
    {
        m_last.push_back(std::move(value));
        if (m_last.size() < kValuesOfAPart)
            return;
        std::string bytes;
        spoolcodec::put(bytes, std::exchange(m_last, {}));
        m_parts.emplace_back(m_file.append(bytes), bytes.size());
    }

    /// Returns the values in the order in which they were added, and then nothing.
    std::optional<T> take()
    {
        if (m_next == m_first.size()) {
            m_next = 0;
            m_first = m_parts.empty() ? std::exchange(m_last, {}) : readPart();
        }
        return m_first.empty() ? std::nullopt : std::optional(std::move(m_first[m_next++]));
    }

private:
    static constexpr std::size_t kValuesOfAPart = 20'000;

    std::vector<T> readPart()
    {
        const auto [offset, size] = m_parts.front();
        m_parts.pop_front();
        std::string bytes(size, '\0');
        m_file.finish();
        m_file.read(offset, {bytes.data(), size});
        std::vector<T> values;
        std::string_view rest = bytes;
        spoolcodec::take(rest, values);
        return values;
    }

    std::vector<T> m_first;
    std::size_t m_next = 0;
    ScratchFile m_file;
    /// Each part's offset in the file, and its size.
    std::deque<std::pair<qint64, std::size_t>> m_parts;
    std::vector<T> m_last;
};

} // namespace fenhao
