#pragma once

#include "core/net/httpserver.h"

#include <tl/expected.hpp>

namespace fenhao {

/// A request's body as text, unpacked if it came as gzip or deflate, or else the response that refuses it.
/// It never unpacks much more than `mostBytes`.
tl::expected<std::string, HttpServer::Response> decodedBody(const HttpServer::Request &request, std::size_t mostBytes);

/// Packs the body of a response, if it is long and the request has asked for gzip.
void encodeBody(HttpServer::Response &response, bool takesGzip);

} // namespace fenhao
