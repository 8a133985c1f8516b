#include "core/api/wire/callcodec.h"

#include "core/api/facets/all.h"
#include "core/api/wire/wireform.h"
#include "core/base/assertion.h"

namespace fenhao {

namespace {

template <typename T>
CallCodec::Form formOf()
{
    if constexpr (std::is_void_v<T>) {
        return {[](const std::any &, WireFiles &) { return WireJson(); },
                [](const WireJson &, WireReader &) { return std::any(); },
                [](WireSchemas &) { return WireSchemas::ofType("null"); }};
    } else {
        return {[](const std::any &value, WireFiles &files) { return toWire(std::any_cast<const T &>(value), files); },
                [](const WireJson &json, WireReader &in) { return std::any(fromWire<T>(json, in)); },
                WireForm<T>::describe};
    }
}

template <typename Call>
CallCodec codecOf(std::type_identity<Call> /*call*/)
{
    CallCodec codec{nameOfCall<Call>(), typeid(Call), formOf<Call>(), formOf<typename Call::Response>()};
    if constexpr (requires { typename Call::Part; })
        codec.part = formOf<typename Call::Part>();
    return codec;
}

} // namespace

std::string CallCodec::Form::write(const std::any &value) const
{
    WireFiles none;
    return wireText(toJson(value, none));
}

std::any CallCodec::Form::read(std::string_view text, const PlaceFile &placeFile) const
{
    WireReader in(placeFile);
    return fromJson(parseWireText(text), in);
}

const std::vector<CallCodec> &CallCodec::all()
{
    static const std::vector<CallCodec> codecs = [] {
        std::vector<CallCodec> made;
        forEachCall([&made](auto call) { made.push_back(codecOf(call)); });
        return made;
    }();
    return codecs;
}

const CallCodec &CallCodec::of(const std::any &call)
{
    const auto found = std::ranges::find(all(), std::type_index(call.type()), &CallCodec::type);
    assertThat(found != all().end(), "every call is listed in a facet");
    return *found;
}

const CallCodec *CallCodec::named(std::string_view name)
{
    const auto found = std::ranges::find(all(), name, &CallCodec::name);
    return found == all().end() ? nullptr : &*found;
}

} // namespace fenhao
