#pragma once

#include "core/base/outputfile.h"
#include "core/base/progress.h"
#include "core/files/manifest.h"
#include "core/print/zipwriter.h"

#include <QStringList>

namespace fenhao {

/// The names in an evidence bundle, beside those of recordfile.
namespace bundle {

inline constexpr QLatin1String kIndex("bundle.json");
inline constexpr QLatin1String kTables("tables/");
inline constexpr QLatin1String kTableEnding(".jsonl");

/// Whether the path is an evidence bundle's, judging by its name alone.
bool isAt(const QString &path);

/// Checks every member against the manifest, and the zip's own bytes against its comment. Each fault names its place.
QStringList findAlterations(const QString &path, const ProgressReport &progress = {});

/// Throws Failure.
Manifest manifestOf(const QString &path);

} // namespace bundle

/// A plain zip that lists each member's hash. What no member covers, the zip's own headers, is covered by a hash of
/// the whole in its comment. Throws Failure.
class BundleFile
{
public:
    explicit BundleFile(const QString &path);

    /// `fill` writes the member's bytes.
    void add(const QString &name, const std::function<void(const WriteBytes &)> &fill);
    void add(const QString &name, std::string_view bytes);

    /// Returns the SHA-256 of the whole file, which is not there until commit().
    std::string finish();
    void commit() { m_file.commit(); }
    const Manifest &manifest() const { return m_manifest; }

private:
    OutputFile m_file;
    /// The last bytes written are held here. At the end of the zip, they are the length of its comment.
    std::string m_tail;
    ZipWriter m_zip;
    Manifest m_manifest;
};

} // namespace fenhao
