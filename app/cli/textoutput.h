#pragma once

#include "core/engine/dossier.h"
#include "core/engine/status.h"

#include <QCoreApplication>

namespace fenhao {

/// What the command line prints for people.
class TextOutput
{
    Q_DECLARE_TR_FUNCTIONS(TextOutput)

public:
    static void printSummary(const WorkspaceStatus &status);
    static void printDossier(const Dossier &dossier, Instant now);
    static void printQuarantined(const QuarantineRow &row);

    static QStringList resultHeader();
    static QStringList resultRow(const KeyRow &row);
    static QString counts(const RecordCounts &counts);
    /// Such as `orders.jsonl, line 12: amount is missing`.
    static QString rejection(const QuarantineRow &row);

private:
    static void printBridges(const Summary &summary);
    static void printSheets(const Dossier &dossier);
};

} // namespace fenhao
