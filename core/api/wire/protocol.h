#pragma once

#include "core/base/result.h"

/// The names that a client and a server share. docs/server.md describes the protocol. Headers are in lower case.
namespace fenhao::protocol {

inline constexpr std::string_view kCalls = "/v1/calls/";
inline constexpr std::string_view kExchanges = "/v1/exchanges/";
inline constexpr std::string_view kEvents = "/v1/events";
inline constexpr std::string_view kDescription = "/v1/openapi.json";

/// An exchange is one call with its files. The client chooses its id, and sends the call again under the same.
inline constexpr const char *kExchangeId = "idempotency-key";
inline constexpr const char *kVersion = "fenhao-version";
inline constexpr const char *kAudience = "fenhao-audience";
/// This header of a call says how many files were uploaded for it, so that a server which has lost them says so.
inline constexpr const char *kUploads = "fenhao-uploads";
/// This header of a response lists what there is to fetch from the exchange.
inline constexpr const char *kOutputs = "fenhao-outputs";
/// Some bills have no year in their dates, which are then read by the file's own time.
inline constexpr const char *kModified = "fenhao-modified";
/// The steps of an import send the same file. An upload that has the first of these is kept for some minutes under that
/// name, and an empty one with the second stands for it.
inline constexpr const char *kKeepAs = "fenhao-keep-as";
inline constexpr const char *kSameAs = "fenhao-same-as";
/// In place of an upload's bytes, this says why the client could not read them.
inline constexpr const char *kUnreadable = "fenhao-unreadable";

/// An output is a file's place among those that the call names, perhaps with this ending, or else the parts.
inline constexpr QLatin1String kCoverEnding(".cover");
inline constexpr QLatin1String kParts("parts");

int statusOf(ErrorCode code);
std::string errorBody(const Error &error);
/// Returns nothing for a body that a Fenhao server did not write, such as a proxy's.
std::optional<Error> errorIn(std::string_view body);

} // namespace fenhao::protocol
