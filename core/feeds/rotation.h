#pragma once

#include "core/base/instant.h"

#include <QStringList>

#include <vector>

namespace fenhao {

struct RotatedFile
{
    QString path;
    Instant modified;
    bool compressed = false;
};

/// Returns the non-empty files beside `path` that are named like its rotated copies, oldest first: for `orders.jsonl`,
/// such as `orders.jsonl.1`, `orders.jsonl-20261111.gz`, `orders.1.jsonl` and `orders-2026-11-11.jsonl`. A name such as
/// `orders_2.jsonl` is more likely another account's, and is left out.
std::vector<RotatedFile> rotatedFilesOf(const QString &path, const QStringList &except);

} // namespace fenhao
