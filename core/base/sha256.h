#pragma once

#include <memory>
#include <string>

struct evp_md_ctx_st;

namespace fenhao {

/// Computes SHA-256 through OpenSSL, which uses the processor's SHA instructions where Qt 6.4 does not. Digests are in
/// hex.
class Sha256
{
public:
    Sha256();

    static std::string of(std::string_view bytes);
    /// Hashes each part after its length, so that no two lists give the same input.
    static std::string ofParts(std::initializer_list<std::string_view> parts);

    void add(std::string_view bytes);
    /// Returns the digest of the bytes added so far. More can be added afterwards.
    std::string digest() const;

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st *)> m_context;
};

} // namespace fenhao
