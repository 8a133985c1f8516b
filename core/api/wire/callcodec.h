#pragma once

#include "core/api/wire/wirefile.h"

#include <QByteArray>

#include <any>
#include <string>
#include <typeindex>
#include <vector>

namespace fenhao {

/// The wire form of one kind of call, of its response, and of the response's parts.
struct CallCodec
{
    /// `write` sets `files` to those of the client's that the value names.
    struct Form
    {
        QByteArray (*write)(const std::any &value, std::vector<WireFile> &files) = nullptr;
        std::any (*read)(const QByteArray &bytes, const PlaceFile &placeFile) = nullptr;
    };

    std::string name;
    std::type_index type;
    Form call;
    Form response;
    Form part;

    static const std::vector<CallCodec> &all();
    static const CallCodec &of(const std::any &call);
    /// Throws Failure if there is no such call.
    static const CallCodec &named(const std::string &name);
};

} // namespace fenhao
