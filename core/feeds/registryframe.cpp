#include "core/feeds/registryframe.h"

#include "core/base/text.h"
#include "core/formats/recordfields.h"

namespace fenhao::registry {
namespace {

using namespace std::string_view_literals;

struct Frame
{
    std::string_view magic;
    std::size_t idBytes;

    bool fits(std::string_view message) const
    {
        return message.starts_with(magic) && message.size() > magic.size() + idBytes;
    }
};

/// The frames are Confluent's with an id and with a GUID, Apicurio's with its longer id, and AWS Glue's with no
/// compression.
constexpr std::array<Frame, 4> kFrames{{{"\0"sv, 4}, {"\1"sv, 16}, {"\0"sv, 8}, {"\3\0"sv, 16}}};

} // namespace

std::string_view unframed(std::string_view message)
{
    for (const Frame &frame : kFrames) {
        if (!frame.fits(message))
            continue;
        const std::string_view inside = trimmed(message.substr(frame.magic.size() + frame.idBytes));
        if (inside.starts_with('{') && inside.ends_with('}'))
            return inside;
    }
    return message;
}

void explain(std::string_view message, Rejection &rejection)
{
    const bool unparsed = rejection.flaw == Flaw::NotJson || rejection.flaw == Flaw::NotUtf8;
    if (unparsed && std::ranges::any_of(kFrames, [message](const Frame &frame) { return frame.fits(message); }))
        rejection.flaw = Flaw::RegistryBinary;
}

} // namespace fenhao::registry
