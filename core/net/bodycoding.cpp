#include "core/net/bodycoding.h"

#include "core/base/text.h"
#include "core/formats/recordfields.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>

namespace fenhao {
namespace {

using DecodedBody = tl::expected<std::string, HttpServer::Response>;

DecodedBody refuseBody(int status, std::string why)
{
    HttpServer::Response response{status, std::move(why)};
    response.headers.emplace_back("Accept-Encoding", "gzip, deflate");
    return tl::unexpected(std::move(response));
}

std::string lowerCaseHeader(const HttpServer::Request &request, const std::string &name)
{
    return asciiLower(trimmed(request.header(name)));
}

DecodedBody inflated(std::string_view packed, std::size_t mostBytes)
{
    constexpr int kGzipOrZlib = MAX_WBITS + 32;
    z_stream stream{};
    int result = inflateInit2(&stream, kGzipOrZlib);
    const auto end = qScopeGuard([&stream] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<const Bytef *>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string text;
    for (std::array<char, 16'384> piece{}; result == Z_OK;) {
        stream.next_out = reinterpret_cast<Bytef *>(piece.data());
        stream.avail_out = piece.size();
        result = inflate(&stream, Z_NO_FLUSH);
        text.append(piece.data(), piece.size() - stream.avail_out);
        if (text.size() > mostBytes)
            return refuseBody(413, "The body is too large once it is unpacked\n");
        if (result == Z_STREAM_END && stream.avail_in > 0) // A gzip stream may have several members.
            result = inflateReset(&stream);
    }
    return result == Z_STREAM_END ? DecodedBody(std::move(text))
                                  : refuseBody(400, "The body is cut off or damaged, and does not unpack\n");
}

/// Detects a body that is not text, such as UTF-16, a zip or unannounced compression. Only the start is checked, so
/// that one bad record among good ones does not get the whole body refused.
bool isBinary(std::string_view body)
{
    constexpr std::size_t kLookedAt = 64;
    return !body.starts_with("{\"") &&
           std::ranges::any_of(body.substr(0, kLookedAt), [](char c) { return static_cast<unsigned char>(c) < '\t'; });
}

} // namespace

DecodedBody decodedBody(const HttpServer::Request &request, std::size_t mostBytes)
{
    if (const std::string transfer = lowerCaseHeader(request, "transfer-encoding");
        !transfer.empty() && transfer != "chunked")
        return refuseBody(501, "The only Transfer-Encoding that is taken is chunked\n");
    const std::string coding = lowerCaseHeader(request, "content-encoding");
    const bool packed = coding == "gzip" || coding == "x-gzip" || coding == "deflate";
    if (!packed && !coding.empty() && coding != "identity")
        return refuseBody(415, "The only Content-Encoding that is taken is gzip or deflate\n");

    DecodedBody body =
        packed || request.body.starts_with("\x1F\x8B") ? inflated(request.body, mostBytes) : request.body;
    if (!body)
        return body;
    const std::string type = lowerCaseHeader(request, "content-type");
    const bool otherCharset = type.find("charset") != std::string::npos && type.find("utf-8") == std::string::npos;
    if (isBinary(*body) || (otherCharset && !QByteArrayView(*body).isValidUtf8()))
        return refuseBody(415, "The body has to be JSON in UTF-8\n");
    return body;
}

void encodeBody(HttpServer::Response &response, bool takesGzip)
{
    constexpr std::size_t kLeastBytes = 500;
    constexpr int kGzipWindowBits = MAX_WBITS + 16;
    z_stream stream{};
    if (!takesGzip || response.body.size() < kLeastBytes ||
        response.body.size() > std::numeric_limits<uInt>::max() / 2 ||
        deflateInit2(&stream, Z_BEST_SPEED + 2, Z_DEFLATED, kGzipWindowBits, MAX_MEM_LEVEL - 1, Z_DEFAULT_STRATEGY) !=
            Z_OK)
        return;
    std::string packed(deflateBound(&stream, static_cast<uInt>(response.body.size())), '\0');
    stream.next_in = reinterpret_cast<const Bytef *>(response.body.data());
    stream.avail_in = static_cast<uInt>(response.body.size());
    stream.next_out = reinterpret_cast<Bytef *>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    if (deflate(&stream, Z_FINISH) == Z_STREAM_END) {
        response.body = packed.substr(0, stream.total_out);
        response.headers.emplace_back("Content-Encoding", "gzip");
    }
    deflateEnd(&stream);
}

} // namespace fenhao
