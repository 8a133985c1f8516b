#include "core/print/paper.h"

#include <QPainter>

namespace fenhao {
namespace {

constexpr EnumArray<Paper::Face, int> kSizes{{72, 44, 35, 30, 30}};

} // namespace

QFont Paper::fontOf(Face face)
{
    QFont font;
    // Noto Sans CJK is avoided because its 人 and 日 come out of a PDF as radicals, which no search finds.
    font.setFamilies({QStringLiteral("Roboto"), QStringLiteral("Segoe UI"), QStringLiteral("WenQuanYi Micro Hei"),
                      QStringLiteral("Microsoft YaHei"), QStringLiteral("PingFang SC")});
    font.setPixelSize(kSizes[face]);
    font.setWeight(face == Face::Body || face == Face::Cell ? QFont::Normal : QFont::Medium);
    // Without hinting, widths scale evenly, so the preview breaks its lines where the PDF does.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

int Paper::lineHeightOf(Face face)
{
    return kSizes[face] * 7 / 5;
}

void Paper::paint(QPainter &painter) const
{
    for (const Fill &fill : fills)
        painter.fillRect(fill.box, QColor(fill.colour));
    EnumArray<Face, QFont> fonts;
    std::ranges::transform(allOf<Face>(), fonts.values.begin(), fontOf);
    for (const Text &text : texts) {
        painter.setFont(fonts[text.face]);
        painter.setPen(QColor(text.colour));
        const int left =
            text.atRight ? text.box.right() - painter.fontMetrics().horizontalAdvance(text.text) : text.box.left();
        painter.drawText(left, text.box.top() + kSizes[text.face] * 21 / 20, text.text);
    }
}

} // namespace fenhao
