#include "core/feeds/bookmark.h"

#include "core/formats/json.h"

#include <QFile>

#include <xxhash.h>

namespace fenhao {

std::optional<Bookmark> Bookmark::fromText(const std::string &text)
{
    const Json json = Json::parse(text, nullptr, false);
    if (!json.is_object())
        return std::nullopt;
    return Bookmark{{json.at("offset"), json.at("line"), json.at("skipping")},
                    json.at("digest"),
                    fromMillis(json.at("modified_ms")),
                    toQString(json.at("path").get<std::string>())};
}

std::string Bookmark::toText() const
{
    return dump({{"offset", position.offset},
                 {"line", position.line},
                 {"skipping", position.skipping},
                 {"digest", digest},
                 {"modified_ms", toMillis(modified)},
                 {"path", followedPath.toStdString()}});
}

std::optional<std::uint64_t> Bookmark::digestOf(QFile &file, std::int64_t offset)
{
    constexpr std::int64_t kSampleBytes = 4096;
    const std::int64_t size = std::min(offset, kSampleBytes);
    QByteArray samples;
    for (const std::int64_t start : {std::int64_t{0}, offset - size})
        samples += file.seek(start) ? file.read(size) : QByteArray();
    if (samples.size() != 2 * size)
        return std::nullopt;
    return XXH3_64bits(samples.constData(), static_cast<std::size_t>(samples.size()));
}

} // namespace fenhao
