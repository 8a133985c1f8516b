#pragma once

#include "core/api/values/delayhistogram.h"
#include "core/api/values/sponsors.h"
#include "core/api/wire/wirefile.h"
#include "core/base/result.h"

#include <QDataStream>
#include <QIODevice>
#include <QUuid>

#include <boost/pfr/core.hpp>

#include <ranges>
#include <tuple>
#include <variant>

namespace fenhao {

/// Reads what WireWriter wrote. Damaged bytes throw Failure, and no count in them can make it take more memory than
/// they could fill.
class WireReader
{
public:
    explicit WireReader(const QByteArray &bytes, PlaceFile placeFile = {})
        : m_in(bytes)
        , m_placeFile(std::move(placeFile))
    {}

    /// Reads the one value that the bytes hold.
    template <typename T>
    T takeAll()
    {
        T value = take<T>();
        require(m_in.atEnd());
        return value;
    }

private:
    void require(bool holds) const
    {
        if (!holds || m_in.status() != QDataStream::Ok)
            throw Failure(
                QCoreApplication::translate("Wire", "A message was damaged, or came from another version of Fenhao."));
    }

    template <typename T>
    T take()
    {
        T value{};
        get(value);
        return value;
    }

    template <typename T>
    T takeFromStream()
    {
        T value{};
        m_in >> value;
        require(true);
        return value;
    }

    template <typename T>
    void get(T &value)
    {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            const auto number = takeFromStream<qint64>();
            if constexpr (Named<T>)
                require(number >= 0 && number < std::ssize(kNames<T>));
            value = static_cast<T>(number);
        } else if constexpr (std::ranges::range<T>) {
            value.clear(); // A member can have a default that is not empty.
            for (auto count = take<std::int64_t>(); count > 0; --count)
                value.insert(value.end(), take<typename T::value_type>());
        } else {
            boost::pfr::for_each_field(value, [this](auto &member) { this->get(member); });
        }
    }

    void get(Minor &value)
    {
        const auto high = takeFromStream<qint64>();
        value = Minor{high} << 64 | takeFromStream<quint64>();
    }

    void get(QByteArray &bytes) { bytes = takeFromStream<QByteArray>(); }
    void get(std::string &text) { text = take<QByteArray>().toStdString(); }
    void get(QString &text) { text = takeFromStream<QString>(); }
    void get(QUuid &id) { id = takeFromStream<QUuid>(); }
    void get(Duration &duration) { duration = Duration(take<Duration::rep>()); }
    void get(Instant &instant) { instant = Instant(take<Duration>()); }
    void get(Day &day) { day = Day(Day::duration(take<Day::rep>())); }
    void get(DelayHistogram &delays) { delays = DelayHistogram::fromText(take<std::string>()); }
    void get(Sponsors &sponsors) { getAll(Sponsors::membersOf(sponsors)); }
    void get(Error &error) { getAll(std::tie(error.text, error.code)); }
    void get(Upload &file) { getFile(file); }
    void get(Download &file) { getFile(file); }
    void get(NewDownload &file) { getFile(file); }

    void get(Currency &currency)
    {
        const std::optional<Currency> known = Currency::fromCode(take<std::string>());
        require(known.has_value());
        currency = *known;
    }

    void get(Amounts &amounts)
    {
        for (const Money &money : take<std::vector<Money>>())
            amounts.add(money);
    }

    template <typename E>
    void get(EnumSet<E> &set)
    {
        set = {};
        for (const E value : take<std::vector<E>>())
            set.insert(value);
    }

    template <typename E, typename T>
    void get(EnumArray<E, T> &array)
    {
        get(array.values);
    }

    template <typename T, std::size_t Size>
    void get(std::array<T, Size> &array)
    {
        require(take<std::size_t>() == Size);
        for (T &item : array)
            get(item);
    }

    template <typename K, typename T, typename Less>
    void get(std::map<K, T, Less> &map)
    {
        const auto pairs = take<std::vector<std::pair<K, T>>>();
        map = {pairs.begin(), pairs.end()};
    }

    template <typename First, typename Second>
    void get(std::pair<First, Second> &pair)
    {
        getAll(std::tie(pair.first, pair.second));
    }

    template <typename T>
    void get(std::optional<T> &value)
    {
        value.reset();
        if (take<bool>())
            value.emplace(take<T>());
    }

    template <typename T>
    void get(Result<T> &result)
    {
        if (take<bool>())
            result = take<T>();
        else
            result = tl::unexpected(take<Error>());
    }

    template <typename... Alternatives>
    void get(std::variant<Alternatives...> &value)
    {
        const auto wanted = take<std::size_t>();
        require(wanted < sizeof...(Alternatives));
        std::size_t index = 0;
        ((index++ == wanted ? void(value = take<Alternatives>()) : void()), ...);
    }

    void getAll(const auto &tuple)
    {
        std::apply([this](auto &...items) { (this->get(items), ...); }, tuple);
    }

    void getFile(ClientFile &file)
    {
        // Without a copy, the host would take the client's path for one of its own.
        require(m_placeFile != nullptr);
        file = take<QString>();
        m_placeFile(file);
    }

    QDataStream m_in;
    PlaceFile m_placeFile;
};

} // namespace fenhao
