#pragma once

#include <QStringList>

class QWidget;

namespace fenhao::test {

/// Returns each text in the window that is cut off, or that lies beyond a screen of 1366×768.
QStringList clippedTexts(const QWidget &window);

/// Returns each text in the window that has an English word other than those in `allowed`, which are in lower case.
QStringList englishTexts(const QWidget &window, const QStringList &allowed);

} // namespace fenhao::test
