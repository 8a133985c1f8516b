#pragma once

#include "core/base/sha256.h"

#include <QSaveFile>

#include <functional>

namespace fenhao {

using WriteBytes = std::function<void(std::string_view)>;

/// A file that appears whole at commit(), or not at all. Throws Failure, naming the file.
class OutputFile
{
public:
    explicit OutputFile(const QString &path);

    void write(std::string_view bytes);
    WriteBytes writer();
    std::string digest() const { return m_hash.digest(); }
    void commit();

private:
    [[noreturn]] void refuse(const QString &cause) const;

    QSaveFile m_file;
    Sha256 m_hash;
};

/// Throws Failure if anything is there.
void requireAbsent(const QString &path);

} // namespace fenhao
