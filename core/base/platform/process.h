#pragma once

#include <QString>

namespace fenhao {

/// Returns the system account's name, under which a person's acts are recorded where no operators are listed.
QString operatorName();

/// Lets the process's other threads go first.
void lowerPriorityOfThisThread();

/// From now on Ctrl+C, SIGTERM and the closing of a Windows console do not end the process, and only make
/// wasInterrupted() true.
void catchInterruptions();
bool wasInterrupted();

bool hasDisplay();
/// Lets a QGuiApplication that is made afterwards use fonts where there is no display.
void doWithoutDisplay();

} // namespace fenhao
