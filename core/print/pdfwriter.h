#pragma once

#include "core/api/values/printout.h"
#include "core/base/outputfile.h"
#include "core/base/progress.h"
#include "core/print/tablewriter.h"

namespace fenhao {

/// Writes tables as a PDF with embedded fonts. It needs a QGuiApplication for those fonts.
class PdfWriter final : public TableWriter
{
    Q_DECLARE_TR_FUNCTIONS(PdfWriter)

public:
    /// This many rows fill over a thousand pages.
    static constexpr std::int64_t kMostRows = 50'000;

    explicit PdfWriter(WriteBytes out, ProgressReport progress = {});

    void begin(const TableHead &head) override { m_kept.begin(head); }
    void add(std::span<const Value> row) override;
    void finish(const Cover &cover) override;

private:
    WriteBytes m_out;
    ProgressReport m_progress;
    PrintoutWriter m_kept{kMostRows};
    std::int64_t m_rows = 0;
};

} // namespace fenhao
