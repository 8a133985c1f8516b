#include "core/api/wire/openapi.h"

#include "core/api/wire/callcodec.h"
#include "core/api/wire/protocol.h"

namespace fenhao {

namespace {

WireJson contentOf(const char *mediaType, WireJson schema)
{
    return {{mediaType, {{"schema", std::move(schema)}}}};
}

WireJson responsesWith(const char *mediaType, WireJson schema)
{
    return {{"200", {{"description", "Done."}, {"content", contentOf(mediaType, std::move(schema))}}},
            {"default", {{"$ref", "#/components/responses/Refusal"}}}};
}

WireJson parameterOf(const char *name, const char *place, const char *description)
{
    return {{"name", name},
            {"in", place},
            {"required", std::string_view(place) == "path"},
            {"description", description},
            {"schema", WireSchemas::ofType("string")}};
}

WireJson operationOf(const CallCodec &codec, WireSchemas &schemas)
{
    WireJson operation{{"operationId", codec.name},
                       {"parameters", WireJson::array({{{"$ref", "#/components/parameters/Exchange"}}})},
                       {"requestBody", {{"content", contentOf("application/json", codec.call.describe(schemas))}}},
                       {"responses", responsesWith("application/json", codec.response.describe(schemas))}};
    if (codec.part)
        operation["x-parts"] = codec.part->describe(schemas);
    if (codec.name == "SignIn")
        operation["security"] = WireJson::array();
    return operation;
}

WireJson exchangePaths()
{
    const WireJson id = parameterOf("id", "path", "The Idempotency-Key of the call.");
    const WireJson file = parameterOf(
        "file", "path", "A file's place among those that the call names, from 0, or a word of Fenhao-Outputs.");
    const WireJson done = responsesWith("application/json", WireSchemas::ofType("null"));
    const std::string exchange = std::string(protocol::kExchanges) + "{id}";
    WireJson paths;
    paths[exchange] = {{"parameters", WireJson::array({id})},
                       {"delete", {{"summary", "Cancels the call, or else drops its files."}, {"responses", done}}}};
    paths[exchange + "/{file}"] = {
        {"parameters", WireJson::array({id, file})},
        {"put",
         {{"summary", "Uploads a file, before its call."},
          {"requestBody", {{"content", contentOf("application/octet-stream", WireJson::object())}}},
          {"responses", done}}},
        {"get",
         {{"summary", "Downloads what the call has written."},
          {"responses", responsesWith("application/octet-stream", WireJson::object())}}}};
    paths[std::string(protocol::kEvents)]["get"] = {
        {"summary", R"(Server-sent events, each with {"changed": [TOPIC]} or {"exchange": ID, "permille": NUMBER}.)"},
        {"responses", responsesWith("text/event-stream", WireSchemas::ofType("string"))}};
    return paths;
}

std::string memberLines(const WireJson &object)
{
    std::string text;
    for (const auto &member : object.items())
        text.append(text.empty() ? "" : ",\n")
            .append(wireText(member.key()))
            .append(": ")
            .append(wireText(member.value()));
    return "{\n" + text + "\n}";
}

} // namespace

std::string openApiDescription()
{
    WireSchemas schemas;
    WireJson paths = exchangePaths();
    for (const CallCodec &codec : CallCodec::all())
        paths[std::string(protocol::kCalls) + codec.name]["post"] = operationOf(codec, schemas);
    const WireJson refusal{
        {"description", "Refused."},
        {"content", contentOf("application/json", leaf::describe(std::type_identity<Error>(), schemas))}};
    const WireJson exchange =
        parameterOf("Idempotency-Key", "header", "A UUID. A command that is sent again under the same one acts once.");
    return R"({"openapi": "3.1.0", "info": {"title": "Fenhao", "version": "1"}, "security": [{"token": []}],)"
           "\n\"paths\": " +
           memberLines(paths) +
           ",\n"
           R"("components": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},)"
           "\n\"parameters\": " +
           memberLines({{"Exchange", exchange}}) + ",\n\"responses\": " + memberLines({{"Refusal", refusal}}) +
           ",\n\"schemas\": " + memberLines(schemas.all()) + "}}\n";
}

} // namespace fenhao
