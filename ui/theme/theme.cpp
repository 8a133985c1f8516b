#include "ui/theme/theme.h"

#include "core/base/result.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QStyleFactory>

namespace fenhao::theme {
namespace {

constexpr EnumArray<Tone, QRgb> kLight{{0x1B2130, 0x626C80, 0x9AA2B1, 0x2B5FD9, 0x17794A, 0x9A5805, 0xC0322B, 0xF4F5F8,
                                        0xFFFFFF, 0xF9FAFB, 0xE2E5EA, 0xC9CED8, 0x2B5FD9, 0xE4ECFC, 0xFDF1D8,
                                        0xFCE8E6}};
constexpr EnumArray<Tone, QRgb> kDark{{0xE4E7EE, 0x9AA3B5, 0x666F80, 0x7FA6FF, 0x55C793, 0xE8B155, 0xFF8A80, 0x14171D,
                                       0x1D2129, 0x21262F, 0x2D333E, 0x434B59, 0x3565D6, 0x26375A, 0x3D3118, 0x472422}};
constexpr int kUsualFontPixels = 13;

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QByteArray resource(const QString &name)
{
    QFile file(QLatin1String(":/") + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QImage drawingOf(const QString &name)
{
    return QImage(QStringLiteral(":/icons/%1.png").arg(name)).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QIcon inEverySize(const QImage &drawing)
{
    QIcon result;
    for (const int size : {16, 18, 24, 27, 32, 36, 48, 64, drawing.width()})
        result.addPixmap(QPixmap::fromImage(drawing.scaledToWidth(size, Qt::SmoothTransformation)));
    return result;
}

QPalette paletteOf(const EnumArray<Tone, QRgb> &tones)
{
    const auto of = [&tones](Tone tone) { return QColor(tones[tone]); };
    QPalette palette(of(Tone::Surface), of(Tone::Window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                            QPalette::ToolTipText}) {
        palette.setColor(role, of(Tone::Text));
        palette.setColor(QPalette::Disabled, role, of(Tone::Muted)); // locked settings must stay readable
    }
    palette.setColor(QPalette::Base, of(Tone::Surface));
    palette.setColor(QPalette::AlternateBase, of(Tone::Stripe));
    palette.setColor(QPalette::ToolTipBase, of(Tone::Surface));
    palette.setColor(QPalette::Highlight, of(Tone::AccentSoft));
    palette.setColor(QPalette::PlaceholderText, of(Tone::Faint));
    palette.setColor(QPalette::Link, of(Tone::Accent));
    return palette;
}

} // namespace

void apply(Appearance appearance)
{
    // The desktop's own choices can be read only before ours replace them.
    static const bool systemIsDark = isDark(QApplication::palette());
    static const QFont systemFont = QApplication::font();

    // Faces whose digits are all one width, so that columns of figures line up.
    QFont face;
    face.setFamilies({QStringLiteral("Roboto"), QStringLiteral("Segoe UI"), QStringLiteral("Noto Sans CJK SC"),
                      QStringLiteral("Microsoft YaHei UI"), systemFont.family()});
    face.setPixelSize(std::max(kUsualFontPixels, QFontInfo(systemFont).pixelSize() - 3));
    QApplication::setStyle(QStyleFactory::create(QStringLiteral("Fusion")));
    const bool dark = appearance == Appearance::System ? systemIsDark : appearance == Appearance::Dark;
    QApplication::setPalette(paletteOf(dark ? kDark : kLight));

    QString sheet = QString::fromUtf8(resource(QStringLiteral("style.qss")));
    for (const Tone tone : allOf<Tone>())
        sheet.replace(u'@' + toQString(nameOf(tone)) + u'@', colour(tone).name());
    qApp->setStyleSheet(sheet);
    // This comes last, as a new style brings back the fonts that Windows has for lists and menus.
    QApplication::setFont(face);
}

QColor colour(Tone tone)
{
    return (isDark(QApplication::palette()) ? kDark : kLight)[tone];
}

QIcon icon(const QString &name, Tone tone)
{
    QImage shape = drawingOf(name);
    QPainter painter(&shape);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(shape.rect(), colour(tone));
    painter.end();
    return inEverySize(shape);
}

QIcon logo()
{
    return inEverySize(drawingOf(QStringLiteral("fenhao")));
}

QFont font(int percent, QFont::Weight weight)
{
    QFont face = QApplication::font();
    face.setPixelSize((scaled(kUsualFontPixels) * percent + 50) / 100);
    face.setWeight(weight);
    return face;
}

int scaled(int pixels)
{
    return pixels * std::max(kUsualFontPixels, QApplication::font().pixelSize()) / kUsualFontPixels;
}

} // namespace fenhao::theme
