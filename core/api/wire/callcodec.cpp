#include "core/api/wire/callcodec.h"

#include "core/api/facets/all.h"
#include "core/api/wire/wirereader.h"
#include "core/api/wire/wirewriter.h"
#include "core/base/assertion.h"

namespace fenhao {

namespace {

template <typename T>
CallCodec::Form formOf()
{
    if constexpr (std::is_void_v<T>) {
        return {[](const std::any &, std::vector<WireFile> &) { return QByteArray(); },
                [](const QByteArray &, const PlaceFile &) { return std::any(); }};
    } else {
        return {[](const std::any &value, std::vector<WireFile> &files) {
                    WireWriter writer;
                    writer.put(std::any_cast<const T &>(value));
                    files = writer.files();
                    return writer.bytes();
                },
                [](const QByteArray &bytes, const PlaceFile &placeFile) {
                    return std::any(WireReader(bytes, placeFile).takeAll<T>());
                }};
    }
}

template <typename Call>
CallCodec codecOf(std::type_identity<Call> /*call*/)
{
    CallCodec codec{nameOfCall<Call>(), typeid(Call), formOf<Call>(), formOf<typename Call::Response>(),
                    formOf<void>()};
    if constexpr (requires { typename Call::Part; })
        codec.part = formOf<typename Call::Part>();
    return codec;
}

} // namespace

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

const CallCodec &CallCodec::named(const std::string &name)
{
    const auto found = std::ranges::find(all(), name, &CallCodec::name);
    if (found == all().end())
        throw Failure(
            QCoreApplication::translate("Wire", "A message was damaged, or came from another version of Fenhao."));
    return *found;
}

} // namespace fenhao
