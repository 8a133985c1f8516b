#pragma once

#include "core/api/values/table.h"
#include "core/base/outputfile.h"

#include <exception>
#include <memory>

struct archive;

namespace fenhao {

/// Writes a zip as it goes, one member after another. Throws Failure.
class ZipWriter
{
public:
    /// `Small` turns off the ZIP64 extensions, which Excel refuses. Without them a zip is limited to 4 GiB.
    enum class Size : std::uint8_t { Small, Any };

    ZipWriter(WriteBytes out, Size size);
    ~ZipWriter();
    Q_DISABLE_COPY_MOVE(ZipWriter)

    void begin(const QString &name);
    void write(std::string_view bytes);
    void add(const QString &name, std::string_view bytes);
    void finish();

private:
    void check(bool succeeded);

    WriteBytes m_out;
    /// What `m_out` threw, which must not pass through libarchive.
    std::exception_ptr m_failure;
    std::unique_ptr<archive, int (*)(archive *)> m_archive;
};

} // namespace fenhao
