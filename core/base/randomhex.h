#pragma once

#include <QByteArray>
#include <QRandomGenerator>

#include <string>
#include <vector>

namespace fenhao {

/// Returns this many bytes from the system's secure generator, as hexadecimal digits. `bytes` is a multiple of four.
inline std::string randomHex(qsizetype bytes)
{
    std::vector<quint32> random(static_cast<std::size_t>(bytes) / sizeof(quint32));
    QRandomGenerator::system()->generate(random.begin(), random.end());
    return QByteArray(reinterpret_cast<const char *>(random.data()), bytes).toHex().toStdString();
}

} // namespace fenhao
