#include "core/evidence/bundlefile.h"

#include "core/base/result.h"
#include "core/files/unpacker.h"

#include <QByteArray>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <Qt>

#include <algorithm>

namespace fenhao {
namespace {

constexpr std::size_t kStepBytes = std::size_t{1024} * 1024;
constexpr std::size_t kLongestManifest = 16 * kStepBytes;

constexpr std::string_view kCommentStart = "sha256:";
constexpr std::size_t kLengthBytes = 2;
constexpr qint64 kEndingBytes = kLengthBytes + kCommentStart.size() + 64;
constexpr qint64 kDirectoryEndBytes = 22;

/// The comment's length, in little-endian order, and the comment.
std::string endingFor(const std::string &digest)
{
    return std::string{static_cast<char>(kEndingBytes - kLengthBytes), '\0'}.append(kCommentStart).append(digest);
}

class Inspector
{
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    static QStringList members(const QString &path, const ProgressReport &progress)
    {
        Result<Manifest> listed = attempt([&] { return bundle::manifestOf(path); });
        QStringList faults;
        Unpacker zip(path);
        int manifests = 0;
        while (const std::optional<QString> name = zip.next()) {
            if (name->isEmpty())
                throw Failure(tr("it is not a zip, or its directory is damaged"));
            stepOf(progress, 0, 1)(zip.fileBytesRead(), zip.fileBytes());
            if (name == Manifest::kName && ++manifests == 1)
                continue;
            const Result<std::string> digest = attempt([&] { return digestOfMember(zip); });
            const auto entry = listed ? listed->digests.extract(*name) : decltype(listed->digests)::node_type();
            if (listed && entry.empty())
                faults << tr("%1 is not in the manifest").arg(*name);
            else if (!digest || (listed && digest != entry.mapped()))
                faults << tr("%1 has been altered: it does not have the hash that the manifest gives").arg(*name);
        }
        if (!listed)
            return faults << QStringLiteral("%1: %2").arg(Manifest::kName, listed.error().text);
        for (const auto &[name, digest] : listed->digests)
            faults << tr("%1 is missing").arg(name);
        return faults;
    }

    static QStringList headers(const QString &path)
    {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly))
            throw Failure(file.errorString());
        // A bundle that was unpacked and zipped again has no comment, so only its manifest can be checked.
        file.seek(std::max<qint64>(0, file.size() - kDirectoryEndBytes));
        if (const QByteArray end = file.readAll();
            end.startsWith("PK\x05\x06") && end.endsWith(QByteArray(kLengthBytes, '\0')))
            return {};
        Sha256 hash;
        for (file.seek(0); file.bytesAvailable() > kEndingBytes;) {
            const QByteArray bytes = file.read(std::min<qint64>(kStepBytes, file.bytesAvailable() - kEndingBytes));
            if (bytes.isEmpty())
                throw Failure(file.errorString());
            hash.add(bytes.toStdString());
        }
        if (file.readAll().toStdString() == endingFor(hash.digest()))
            return {};
        return {tr("the zip’s own headers or comment have been altered, though each file in it is whole")};
    }

private:
    static std::string digestOfMember(Unpacker &zip)
    {
        Sha256 hash;
        for (std::string bytes; zip.appendTo(bytes, kStepBytes); bytes.clear())
            hash.add(bytes);
        return hash.digest();
    }
};

} // namespace

bool bundle::isAt(const QString &path)
{
    return path.endsWith(u".zip", Qt::CaseInsensitive) && QFileInfo(path).isFile();
}

Manifest bundle::manifestOf(const QString &path)
{
    Unpacker zip(path);
    if (!zip.seek(Manifest::kName))
        throw Failure(Inspector::tr("it is missing, so this is no evidence bundle"));
    return Manifest::fromText(zip.rest(kLongestManifest));
}

QStringList bundle::findAlterations(const QString &path, const ProgressReport &progress)
{
    try {
        const QStringList faults = Inspector::members(path, progress);
        return faults.isEmpty() ? Inspector::headers(path) : faults;
    } catch (const Failure &failure) {
        return {Inspector::tr("the zip’s own headers cannot be read: %1").arg(QString::fromUtf8(failure.what()))};
    }
}

BundleFile::BundleFile(const QString &path)
    : m_file(path)
    , m_zip(
          [this](std::string_view bytes) {
              m_tail += bytes;
              const std::size_t passed = m_tail.size() - std::min(m_tail.size(), kLengthBytes);
              m_file.write(std::string_view(m_tail).substr(0, passed));
              m_tail.erase(0, passed);
          },
          ZipWriter::Size::Any)
{}

void BundleFile::add(const QString &name, const std::function<void(const WriteBytes &)> &fill)
{
    Sha256 hash;
    m_zip.begin(name);
    fill([&](std::string_view bytes) {
        hash.add(bytes);
        m_zip.write(bytes);
    });
    m_manifest.digests[name] = hash.digest();
}

void BundleFile::add(const QString &name, std::string_view bytes)
{
    add(name, [bytes](const WriteBytes &write) { write(bytes); });
}

std::string BundleFile::finish()
{
    m_zip.add(Manifest::kName, m_manifest.toText());
    m_zip.finish();
    m_file.write(endingFor(m_file.digest()));
    return m_file.digest();
}

} // namespace fenhao
