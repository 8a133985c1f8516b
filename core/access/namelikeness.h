#pragma once

#include <QString>

namespace fenhao {

/// Whether a reader could take one name for the other. Letter case, accents, spaces, punctuation and invisible
/// characters make no difference, and neither do the characters that Unicode lists as confusable (UTS #39).
bool looksLike(const QString &name, const QString &other);

} // namespace fenhao
