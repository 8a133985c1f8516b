#include "core/print/pdfwriter.h"

#include "core/base/result.h"
#include "core/print/typesetter.h"
#include "core/wording/figures.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>

namespace fenhao {

PdfWriter::PdfWriter(WriteBytes out, ProgressReport progress)
    : m_out(std::move(out))
    , m_progress(std::move(progress))
{
    if (qobject_cast<QGuiApplication *>(QCoreApplication::instance()) == nullptr)
        throw std::logic_error("a PDF needs a QGuiApplication");
}

void PdfWriter::add(std::span<const Value> row)
{
    if (++m_rows > kMostRows)
        throw Failure(tr("A PDF takes at most %1 rows. Narrow the range, or export to XLSX or CSV.")
                          .arg(Figures::count(kMostRows)));
    m_kept.add(row);
}

void PdfWriter::finish(const Cover &cover)
{
    m_kept.finish(cover);
    const std::vector<Paper> pages = typeset(m_kept.printout(), stepOf(m_progress, 0, 2));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&buffer);
        pdf.setTitle(cover.title);
        pdf.setCreator(QStringLiteral("Fenhao %1").arg(QCoreApplication::applicationVersion()));
        pdf.setResolution(Paper::kDotsPerInch);
        pdf.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Landscape, {}});
        QPainter painter(&pdf);
        for (const Paper &page : pages) {
            stepOf(m_progress, 1, 2)(&page - pages.data(), std::ssize(pages));
            if (&page != pages.data())
                pdf.newPage();
            page.paint(painter);
        }
    }
    m_out({buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace fenhao
