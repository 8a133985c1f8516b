#include "core/feeds/bookmark.h"

#include "core/base/json.h"

#include <QFile>

#include <xxhash.h>

namespace fenhao {
namespace {

Json toJson(const Bookmark &bookmark)
{
    const LinePosition &position = bookmark.position;
    return {{"offset", position.offset},
            {"line", position.line},
            {"skipping", position.skipping},
            {"digest", bookmark.digest},
            {"modified_ms", toMillis(bookmark.modified)},
            {"drained", bookmark.drained}};
}

Bookmark bookmarkFrom(const Json &json)
{
    return {{json.at("offset"), json.at("line"), json.at("skipping")},
            json.at("digest"),
            fromMillis(json.at("modified_ms")),
            json.at("drained")};
}

} // namespace

std::optional<std::uint64_t> Bookmark::digestOf(QFile &file, std::int64_t offset)
{
    constexpr std::int64_t kSampleBytes = 4096;
    const std::int64_t size = std::min(offset, kSampleBytes);
    std::array<char, 2 * kSampleBytes> samples{};
    const auto sample = [&](std::int64_t start, char *out) { return file.seek(start) && file.read(out, size) == size; };
    if (!sample(0, samples.data()) || !sample(offset - size, samples.data() + size))
        return std::nullopt;
    return XXH3_64bits(samples.data(), static_cast<std::size_t>(2 * size));
}

std::optional<FilePosition> FilePosition::fromText(const std::string &text)
{
    if (!text.starts_with('{')) // There is no position yet, or it is a folder feed's.
        return std::nullopt;
    const Json json = Json::parse(text);
    FilePosition position{toQString(json.at("path").get<std::string>()),
                          bookmarkFrom(json.at("live")),
                          {},
                          fromMillis(json.at("horizon_ms"))};
    for (const Json &bookmark : json.at("rotated"))
        position.rotated.push_back(bookmarkFrom(bookmark));
    return position;
}

std::string FilePosition::toText() const
{
    Json json{{"path", path.toStdString()},
              {"live", toJson(live)},
              {"rotated", Json::array()},
              {"horizon_ms", toMillis(horizon)}};
    for (const Bookmark &bookmark : rotated)
        json["rotated"].push_back(toJson(bookmark));
    return dump(json);
}

} // namespace fenhao
