#pragma once

#include <QString>

#include <map>

namespace fenhao {

/// The SHA-256 of each file in a bundle, in the form that `sha256sum -c` reads.
struct Manifest
{
    static constexpr QLatin1String kName{"SHA256SUMS"};

    std::map<QString, std::string> digests;

    /// Throws Failure, naming the line.
    static Manifest fromText(std::string_view text);
    std::string toText() const;
};

} // namespace fenhao
