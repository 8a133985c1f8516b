#pragma once

#include "core/base/result.h"

#include <QCoreApplication>

#include <string>

namespace fenhao {

/// Writes whole numbers in as many bytes as they need, seven bits to a byte, with the sign in the lowest bit.
class VarintWriter
{
public:
    void number(std::int64_t value)
    {
        auto bits = static_cast<std::uint64_t>(value) << 1U ^ static_cast<std::uint64_t>(value >> 63U);
        for (; bits >= 0x80; bits >>= 7U)
            m_bytes += static_cast<char>(bits | 0x80U);
        m_bytes += static_cast<char>(bits);
    }

    /// Writes only what `text` does not share with the start of `previous`, and then makes that the same.
    void text(std::string_view text, std::string &previous)
    {
        const auto shared = std::ranges::mismatch(text, previous).in1 - text.begin();
        number(shared);
        number(std::ssize(text) - shared);
        m_bytes += text.substr(static_cast<std::size_t>(shared));
        if (shared != std::ssize(text) || shared != std::ssize(previous))
            previous = text;
    }

    const std::string &bytes() const { return m_bytes; }

private:
    std::string m_bytes;
};

/// Reads what a VarintWriter wrote. Throws Failure if the bytes are damaged.
class VarintReader
{
public:
    explicit VarintReader(std::string_view bytes)
        : m_rest(bytes)
    {}

    bool atEnd() const { return m_rest.empty(); }

    std::int64_t number()
    {
        std::uint64_t bits = 0;
        for (unsigned shift = 0;; shift += 7) {
            require(!m_rest.empty() && shift < 64);
            const auto byte = static_cast<std::uint8_t>(m_rest.front());
            m_rest.remove_prefix(1);
            bits |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80)
                return static_cast<std::int64_t>(bits >> 1U ^ (0 - (bits & 1U)));
        }
    }

    /// On entry, `text` has to be the previous one.
    void text(std::string &text)
    {
        const auto shared = static_cast<std::size_t>(number());
        const auto further = static_cast<std::size_t>(number());
        require(shared <= text.size() && further <= m_rest.size());
        if (shared != text.size() || further != 0)
            text.replace(shared, std::string::npos, m_rest.substr(0, further));
        m_rest.remove_prefix(further);
    }

    template <Named E>
    E word()
    {
        const auto place = static_cast<std::size_t>(number());
        require(place < kNames<E>.size());
        return static_cast<E>(place);
    }

    static void require(bool holds)
    {
        if (!holds)
            throw Failure(QCoreApplication::translate(
                "Database", "the workspace is damaged: some of its fund rows cannot be read"));
    }

private:
    std::string_view m_rest;
};

} // namespace fenhao
