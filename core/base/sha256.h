#pragma once

#include <memory>
#include <string>

struct evp_md_ctx_st;

namespace fenhao {

/// Through OpenSSL, which uses the processor's own instructions where Qt 6.4 does not. Digests are in hex.
class Sha256
{
public:
    Sha256();

    static std::string of(std::string_view bytes);
    /// Each part goes in after its length, so no two lists have the same bytes.
    static std::string ofParts(std::initializer_list<std::string_view> parts);

    void add(std::string_view bytes);
    /// Of what has been added so far. More can follow.
    std::string digest() const;

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st *)> m_context;
};

} // namespace fenhao
