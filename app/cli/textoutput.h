#pragma once

#include "core/queries/dossier.h"
#include "core/queries/status.h"

#include <QCoreApplication>

namespace fenhao {

/// Prints keys in aligned columns, a thousand at a time.
class ResultTable
{
    Q_DECLARE_TR_FUNCTIONS(ResultTable)

public:
    explicit ResultTable(bool withStage = true)
        : m_withStage(withStage)
    {}

    void add(const KeyRow &row, const QString &remark = {});
    /// Prints the remaining rows, and returns whether there were any.
    bool finish();

private:
    bool m_withStage;
    std::vector<QStringList> m_rows;
};

/// What the command line prints for people.
class TextOutput
{
    Q_DECLARE_TR_FUNCTIONS(TextOutput)

public:
    static void printSummary(const WorkspaceStatus &status);
    static void printBridges(const Summary &summary);
    /// Prints the summary of a comparison of two files.
    static void printComparison(const Summary &summary);
    static void printDossier(const Dossier &dossier, Instant now);
    static void printQuarantined(const QuarantineRow &row);

    static QString counts(const RecordCounts &counts);
    static QString unchecked(const Summary &summary);
    /// Returns text such as `orders.jsonl, line 12: amount is missing`.
    static QString rejection(const QString &location, std::int64_t line, const Rejection &why);
    static QString rejection(const QuarantineRow &row) { return rejection(row.location, row.line, row.rejection); }

private:
    static void printFindings(const Summary &summary);
    static void printSheets(const Dossier &dossier);
    static void printParts(const Dossier &dossier);
};

} // namespace fenhao
