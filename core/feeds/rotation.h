#pragma once

#include "core/model/instant.h"

#include <QStringList>

#include <vector>

namespace fenhao {

struct RotatedFile
{
    QString path;
    Instant modified;
};

/// The non-empty files beside `path` that are named as its earlier selves, oldest first: for `orders.jsonl`, such as
/// `orders.jsonl.1`, `orders.jsonl-20261111` and `orders.2026-11-11.jsonl`.
std::vector<RotatedFile> rotatedFilesOf(const QString &path, const QStringList &except);

} // namespace fenhao
