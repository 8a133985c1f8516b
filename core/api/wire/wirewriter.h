#pragma once

#include "core/api/values/delayhistogram.h"
#include "core/api/values/sponsors.h"
#include "core/api/wire/wirefile.h"
#include "core/base/result.h"

#include <QByteArray>
#include <QDataStream>
#include <QIODevice>
#include <QUuid>

#include <boost/pfr/core.hpp>

#include <algorithm>
#include <ranges>
#include <tuple>
#include <variant>

namespace fenhao {

/// Turns values into their wire form. A struct is its members in order, which Boost.PFR finds, so a new member needs no
/// line here. Both ends therefore have to be the same version of Fenhao.
class WireWriter
{
public:
    const QByteArray &bytes() const { return m_bytes; }
    /// Returns the client's files that the values named, in order. Their bytes cross apart from the values.
    const std::vector<WireFile> &files() const { return m_files; }

    template <typename T>
    void put(const T &value)
    {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
            m_out << static_cast<qint64>(value);
        else if constexpr (std::ranges::range<T>)
            putRange(value);
        else
            boost::pfr::for_each_field(value, [this](const auto &member) { this->put(member); });
    }

    void put(Minor value) { m_out << static_cast<qint64>(value >> 64) << static_cast<quint64>(value); }
    void put(const QByteArray &bytes) { m_out << bytes; }
    void put(const std::string &text) { put(QByteArray::fromStdString(text)); }
    void put(const QString &text) { m_out << text; }
    void put(const QUuid &id) { m_out << id; }
    void put(Duration duration) { put(duration.count()); }
    void put(Instant instant) { put(instant.time_since_epoch()); }
    void put(Day day) { put(day.time_since_epoch().count()); }
    void put(Currency currency) { put(std::string(currency.code())); }
    void put(const DelayHistogram &delays) { put(delays.toText()); }
    void put(const Sponsors &sponsors) { putAll(Sponsors::membersOf(sponsors)); }
    void put(const Error &error) { putAll(std::tie(error.text, error.code)); }
    void put(const Upload &file) { putFile(WireFile::Way::Upload, file); }
    void put(const Download &file) { putFile(WireFile::Way::Download, file); }
    void put(const NewDownload &file) { putFile(WireFile::Way::NewDownload, file); }

    template <typename E>
    void put(const EnumSet<E> &set)
    {
        put(set.values());
    }

    template <typename E, typename T>
    void put(const EnumArray<E, T> &array)
    {
        put(array.values);
    }

    template <typename First, typename Second>
    void put(const std::pair<First, Second> &pair)
    {
        putAll(pair);
    }

    template <typename T>
    void put(const std::optional<T> &value)
    {
        put(value.has_value());
        if (value)
            put(*value);
    }

    template <typename T>
    void put(const Result<T> &result)
    {
        put(result.has_value());
        if (result)
            put(*result);
        else
            put(result.error());
    }

    template <typename... Alternatives>
    void put(const std::variant<Alternatives...> &value)
    {
        put(value.index());
        std::visit([this](const auto &alternative) { this->put(alternative); }, value);
    }

private:
    void putRange(const auto &range)
    {
        put(std::ranges::distance(range));
        for (const auto &item : range)
            put(item);
    }

    void putAll(const auto &tuple)
    {
        std::apply([this](const auto &...items) { (this->put(items), ...); }, tuple);
    }

    void putFile(WireFile::Way way, const ClientFile &file)
    {
        m_files.push_back({way, file.path()});
        put(file.absolutePath());
    }

    QByteArray m_bytes;
    QDataStream m_out{&m_bytes, QIODevice::WriteOnly};
    std::vector<WireFile> m_files;
};

} // namespace fenhao
