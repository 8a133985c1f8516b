#pragma once

#include "core/api/values/sponsors.h"
#include "core/api/wire/reflection.h"
#include "core/api/wire/wirevalues.h"

#include <ranges>
#include <variant>

namespace fenhao {

/// Writes a value as JSON, reads it back, and describes it as a JSON Schema.
///
/// This primary template is for a struct, which is an object with its members' names in snake case. A member that is
/// left out keeps its default, and an unknown one is refused. Reading throws Failure.
template <typename T>
struct WireForm;

template <typename T>
WireJson toWire(const T &value, WireFiles &files)
{
    return WireForm<T>::write(value, files);
}

/// `step` is the value's name or place within the one that is being read.
template <typename T>
void readInside(const auto &step, const WireJson &json, T &value, WireReader &in)
{
    in.enter(step);
    WireForm<T>::read(json, value, in);
    in.leave();
}

template <typename T>
T fromWire(const WireJson &json, WireReader &in)
{
    T value{};
    WireForm<T>::read(json, value, in);
    return value;
}

template <typename T>
struct WireForm
{
    static WireJson write(const T &value, WireFiles &files)
    {
        WireJson json = WireJson::object();
        auto name = wireNamesOf<T>().begin();
        boost::pfr::for_each_field(value, [&](const auto &member) { json[*name++] = toWire(member, files); });
        return json;
    }

    static void read(const WireJson &json, T &value, WireReader &in)
    {
        in.requireMembersAmong(json, wireNamesOf<T>());
        auto name = wireNamesOf<T>().begin();
        boost::pfr::for_each_field(value, [&](auto &member) {
            if (const auto found = json.find(*name); found != json.end())
                readInside(*name, *found, member, in);
            ++name;
        });
    }

    static WireJson describe(WireSchemas &schemas)
    {
        const auto members = [&schemas]<std::size_t... Place>(std::index_sequence<Place...>)
        {
            return std::vector<WireJson>{WireForm<boost::pfr::tuple_element_t<Place, T>>::describe(schemas)...};
        };
        return schemas.named(wireTypeName<T>(), [&members] {
            return WireSchemas::objectWith(wireNamesOf<T>(),
                                           members(std::make_index_sequence<boost::pfr::tuple_size_v<T>>()));
        });
    }
};

template <typename T>
concept WireLeaf = requires(WireSchemas &schemas)
{
    leaf::describe(std::type_identity<T>(), schemas);
};

template <WireLeaf T>
struct WireForm<T>
{
    static WireJson write(const T &value, WireFiles & /*files*/) { return leaf::toJson(value); }
    static void read(const WireJson &json, T &value, WireReader &in) { leaf::read(json, value, in); }
    static WireJson describe(WireSchemas &schemas) { return leaf::describe(std::type_identity<T>(), schemas); }
};

template <typename T>
concept WireInteger = std::integral<T> && !WireLeaf<T>;

template <WireInteger T>
struct WireForm<T>
{
    static WireJson write(T value, WireFiles & /*files*/) { return value; }
    static void read(const WireJson &json, T &value, WireReader &in)
    {
        constexpr auto kMost =
            std::min<std::uint64_t>(std::numeric_limits<T>::max(), std::numeric_limits<std::int64_t>::max());
        value = static_cast<T>(in.integer(json, std::numeric_limits<T>::min(), kMost));
    }
    static WireJson describe(WireSchemas & /*schemas*/) { return WireSchemas::ofType("integer"); }
};

template <typename E>
concept WireEnum = std::is_enum_v<E>;

template <WireEnum E>
struct WireForm<E>
{
    static WireJson write(E value, WireFiles & /*files*/)
    {
        return wireNamesOf<E>().at(static_cast<std::size_t>(value));
    }
    static void read(const WireJson &json, E &value, WireReader &in)
    {
        value = static_cast<E>(in.placeOf(json, wireNamesOf<E>()));
    }
    static WireJson describe(WireSchemas &schemas)
    {
        return schemas.named(wireTypeName<E>(), [] { return WireSchemas::oneOfWords(wireNamesOf<E>()); });
    }
};

template <std::derived_from<ClientFile> T>
struct WireForm<T>
{
    static WireJson write(const T &file, WireFiles &files)
    {
        using enum WireFile::Way;
        files.push_back({std::is_same_v<T, fenhao::Upload>     ? Upload
                         : std::is_same_v<T, fenhao::Download> ? Download
                                                               : NewDownload,
                         file.path()});
        return leaf::toJson(file.absolutePath());
    }
    static void read(const WireJson &json, T &file, WireReader &in) { in.place(json, file); }
    static WireJson describe(WireSchemas &schemas)
    {
        return schemas.named(wireTypeName<T>(), [] {
            return WireSchemas::ofType("string", "The file's name on the client. Its bytes cross apart.");
        });
    }
};

/// The form of any collection that is a list of its items.
template <typename List, typename Item>
struct WireList
{
    static WireJson write(const auto &items, WireFiles &files)
    {
        WireJson json = WireJson::array();
        for (const auto &item : items)
            json.push_back(toWire<Item>(item, files));
        return json;
    }

    static void read(const WireJson &json, List &list, WireReader &in)
    {
        in.requireList(json);
        list = {}; // A member can have a default that is not empty.
        for (std::size_t place = 0; place < json.size(); ++place) {
            Item item{};
            readInside(place, json[place], item, in);
            if constexpr (std::is_same_v<List, Amounts>)
                list.add(item);
            else if constexpr (std::ranges::range<List>)
                list.insert(list.end(), std::move(item));
            else
                list.insert(item);
        }
    }

    static WireJson describe(WireSchemas &schemas) { return WireSchemas::listOf(WireForm<Item>::describe(schemas)); }
};

template <typename T>
struct WireForm<std::vector<T>> : WireList<std::vector<T>, T>
{
};

template <typename T>
struct WireForm<QList<T>> : WireList<QList<T>, T>
{
};

template <typename T, typename Less>
struct WireForm<std::set<T, Less>> : WireList<std::set<T, Less>, T>
{
};

template <>
struct WireForm<Amounts> : WireList<Amounts, Money>
{
};

template <typename E>
struct WireForm<EnumSet<E>> : WireList<EnumSet<E>, E>
{
    static WireJson write(EnumSet<E> set, WireFiles &files) { return toWire(set.values(), files); }
};

/// A map is a list of pairs, unless its keys are text.
template <typename K, typename T, typename Less>
struct WireForm<std::map<K, T, Less>> : WireList<std::map<K, T, Less>, std::pair<K, T>>
{
};

template <typename T, typename Less>
struct WireForm<std::map<std::string, T, Less>>
{
    static WireJson write(const std::map<std::string, T, Less> &map, WireFiles &files)
    {
        WireJson json = WireJson::object();
        for (const auto &[name, value] : map)
            json[name] = toWire(value, files);
        return json;
    }

    static void read(const WireJson &json, std::map<std::string, T, Less> &map, WireReader &in)
    {
        in.require(json.is_object(), "{}");
        map.clear();
        for (const auto &member : json.items())
            readInside(member.key(), member.value(), map[member.key()], in);
    }

    static WireJson describe(WireSchemas &schemas) { return WireSchemas::objectOf(WireForm<T>::describe(schemas)); }
};

template <typename E, typename T>
struct WireForm<EnumArray<E, T>>
{
    static WireJson write(const EnumArray<E, T> &array, WireFiles &files)
    {
        WireJson json = WireJson::object();
        for (const E index : allOf<E>())
            json[std::string(nameOf(index))] = toWire(array[index], files);
        return json;
    }

    static void read(const WireJson &json, EnumArray<E, T> &array, WireReader &in)
    {
        in.require(json.is_object(), "{}");
        for (const auto &member : json.items())
            readInside(member.key(), member.value(), array.values[in.placeOf(member.key(), wireNamesOf<E>())], in);
    }

    static WireJson describe(WireSchemas &schemas)
    {
        WireJson schema = WireSchemas::objectOf(WireForm<T>::describe(schemas));
        schema["propertyNames"] = WireForm<E>::describe(schemas);
        return schema;
    }
};

/// The form of a fixed number of values, which `Access::of()` gives as a tuple.
template <typename T, typename Access>
struct WireTuple
{
    static WireJson write(const T &value, WireFiles &files)
    {
        return std::apply([&files](const auto &...items) { return WireJson::array({toWire(items, files)...}); },
                          Access::of(value));
    }

    static void read(const WireJson &json, T &value, WireReader &in)
    {
        const auto readAll = [&](auto &...items) {
            in.requireList(json, sizeof...(items));
            std::size_t place = 0;
            ((readInside(place, json[place], items, in), ++place), ...);
        };
        std::apply(readAll, Access::of(value));
    }

    static WireJson describe(WireSchemas &schemas)
    {
        const auto describeAll = [&schemas]<typename... Items>(const Items &...) {
            return WireSchemas::tupleOf({WireForm<Items>::describe(schemas)...});
        };
        const T example{};
        return std::apply(describeAll, Access::of(example));
    }

private:
    friend Access;
    WireTuple() = default;
};

template <typename First, typename Second>
struct WireForm<std::pair<First, Second>> : WireTuple<std::pair<First, Second>, WireForm<std::pair<First, Second>>>
{
    static auto of(auto &pair) { return std::tie(pair.first, pair.second); }
};

template <typename T, std::size_t Size>
struct WireForm<std::array<T, Size>> : WireTuple<std::array<T, Size>, WireForm<std::array<T, Size>>>
{
    static auto &of(auto &array) { return array; }
};

template <>
struct WireForm<std::monostate>
{
    static WireJson write(std::monostate /*value*/, WireFiles & /*files*/) { return {}; }
    static void read(const WireJson &json, std::monostate & /*value*/, WireReader &in)
    {
        in.require(json.is_null(), "null");
    }
    static WireJson describe(WireSchemas & /*schemas*/) { return WireSchemas::ofType("null"); }
};

template <>
struct WireForm<Sponsors> : WireTuple<Sponsors, WireForm<Sponsors>>
{
    static auto of(auto &sponsors) { return Sponsors::membersOf(sponsors); }
};

template <typename T>
struct WireForm<std::optional<T>>
{
    static WireJson write(const std::optional<T> &value, WireFiles &files)
    {
        return value ? toWire(*value, files) : WireJson();
    }
    static void read(const WireJson &json, std::optional<T> &value, WireReader &in)
    {
        value.reset();
        if (!json.is_null())
            value.emplace(fromWire<T>(json, in));
    }
    static WireJson describe(WireSchemas &schemas)
    {
        return WireSchemas::anyOf({WireForm<T>::describe(schemas), WireSchemas::ofType("null")});
    }
};

/// A variant is an object with one member, which is named for the alternative's type.
template <typename... Alternatives>
struct WireForm<std::variant<Alternatives...>>
{
    using Variant = std::variant<Alternatives...>;

    template <typename T>
    static std::string nameFor()
    {
        if constexpr (std::is_same_v<T, std::string>)
            return "text";
        else if constexpr (std::is_same_v<T, Instant>)
            return "time";
        else if constexpr (std::is_integral_v<T>)
            return "number";
        else if constexpr (std::is_same_v<T, std::monostate>)
            return "none";
        else
            return reflection::lastWordOf(wireTypeName<T>());
    }

    static const std::vector<std::string> &names()
    {
        static const std::vector<std::string> all{nameFor<Alternatives>()...};
        return all;
    }

    static WireJson write(const Variant &value, WireFiles &files)
    {
        WireJson json = WireJson::object();
        json[names().at(value.index())] = std::visit([&files](const auto &own) { return toWire(own, files); }, value);
        return json;
    }

    static void read(const WireJson &json, Variant &value, WireReader &in)
    {
        in.require(json.is_object() && json.size() == 1, R"({"kind": {}})");
        const std::size_t wanted = in.placeOf(json.begin().key(), names());
        std::size_t place = 0;
        ((place++ == wanted ? readInside(names()[wanted], json.front(), value.template emplace<Alternatives>(), in)
                            : void()),
         ...);
    }

    static WireJson describe(WireSchemas &schemas)
    {
        WireJson schema = WireSchemas::objectWith(names(), {WireForm<Alternatives>::describe(schemas)...});
        schema["minProperties"] = schema["maxProperties"] = 1;
        return schema;
    }
};

template <typename T>
struct WireForm<Result<T>>
{
    using Either = WireForm<std::variant<T, Error>>;

    static WireJson write(const Result<T> &result, WireFiles &files)
    {
        return result ? Either::write(*result, files) : Either::write(result.error(), files);
    }

    static void read(const WireJson &json, Result<T> &result, WireReader &in)
    {
        auto either = fromWire<std::variant<T, Error>>(json, in);
        if (const Error *error = std::get_if<Error>(&either))
            result = tl::unexpected(*error);
        else
            result = std::get<T>(std::move(either));
    }

    static WireJson describe(WireSchemas &schemas) { return Either::describe(schemas); }
};

} // namespace fenhao
