#include "core/base/sha256.h"

#include <QByteArray>

#include <openssl/crypto.h>
#include <openssl/evp.h>

#include <array>

namespace fenhao {
namespace {

/// OpenSSL's clean-up at exit would race with a pool's threads, which may still be ending.
void keepOpenSslToTheEnd() noexcept
{
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
}
Q_CONSTRUCTOR_FUNCTION(keepOpenSslToTheEnd)

std::string finish(EVP_MD_CTX *context)
{
    std::array<unsigned char, 32> digest{};
    EVP_DigestFinal_ex(context, digest.data(), nullptr);
    return QByteArrayView(digest).toByteArray().toHex().toStdString();
}

} // namespace

Sha256::Sha256()
    : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    // The algorithm is fetched once, since that takes longer than hashing a block of the record log.
    static const EVP_MD *const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    if (EVP_DigestInit_ex(m_context.get(), algorithm, nullptr) != 1)
        throw std::runtime_error("OpenSSL has no SHA-256");
}

std::string Sha256::of(std::string_view bytes)
{
    Sha256 hash;
    hash.add(bytes);
    return finish(hash.m_context.get());
}

std::string Sha256::ofParts(std::initializer_list<std::string_view> parts)
{
    std::string bytes;
    for (const std::string_view part : parts)
        bytes.append(std::to_string(part.size())).append(":").append(part);
    return of(bytes);
}

void Sha256::add(std::string_view bytes)
{
    EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size());
}

std::string Sha256::digest() const
{
    const Sha256 copy;
    EVP_MD_CTX_copy_ex(copy.m_context.get(), m_context.get());
    return finish(copy.m_context.get());
}

} // namespace fenhao
