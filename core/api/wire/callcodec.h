#pragma once

#include "core/api/wire/wirevalues.h"

#include <any>
#include <typeindex>

namespace fenhao {

/// The wire form of one kind of call, of its response, and of the response's parts.
struct CallCodec
{
    struct Form
    {
        WireJson (*toJson)(const std::any &value, WireFiles &files) = nullptr;
        std::any (*fromJson)(const WireJson &json, WireReader &in) = nullptr;
        WireJson (*describe)(WireSchemas &schemas) = nullptr;

        std::string write(const std::any &value) const;
        /// Throws Failure.
        std::any read(std::string_view text, const PlaceFile &placeFile = {}) const;
    };

    std::string name;
    std::type_index type;
    Form call;
    Form response;
    std::optional<Form> part{};

    static const std::vector<CallCodec> &all();
    static const CallCodec &of(const std::any &call);
    /// Returns null if there is no such call.
    static const CallCodec *named(std::string_view name);
};

} // namespace fenhao
