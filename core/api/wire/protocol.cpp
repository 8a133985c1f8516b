#include "core/api/wire/protocol.h"

#include "core/api/wire/wirevalues.h"

namespace fenhao {

int protocol::statusOf(ErrorCode code)
{
    switch (code) {
    case ErrorCode::Invalid: return 400;
    case ErrorCode::SignInNeeded: return 401;
    case ErrorCode::Forbidden: return 403;
    case ErrorCode::NotFound: return 404;
    case ErrorCode::Stale:
    case ErrorCode::NeedsConsent:
    case ErrorCode::Cancelled: return 409;
    case ErrorCode::Unreachable: return 503;
    case ErrorCode::Internal: break;
    }
    return 500;
}

std::string protocol::errorBody(const Error &error)
{
    return wireText(leaf::toJson(error));
}

std::optional<Error> protocol::errorIn(std::string_view body)
{
    Error error;
    WireReader in;
    return attempt([&] { leaf::read(parseWireText(body), error, in); }) ? std::optional(error) : std::nullopt;
}

} // namespace fenhao
