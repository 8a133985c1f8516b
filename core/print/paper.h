#pragma once

#include "core/base/names.h"

#include <QColor>
#include <QFont>
#include <QRect>

#include <vector>

class QPainter;

namespace fenhao {

/// What is to be drawn on one landscape A4 page. Lengths are in 300ths of an inch.
struct Paper
{
    enum class Face : std::uint8_t { Title, Heading, Body, Cell, StrongCell };

    /// One line, which is always plain text.
    struct Text
    {
        QRect box;
        QString text;
        Face face = Face::Cell;
        QRgb colour = 0;
        bool atRight = false;
    };

    struct Fill
    {
        QRect box;
        QRgb colour = 0;
    };

    static constexpr int kDotsPerInch = 300;
    static constexpr QSize kSize{3508, 2480};

    static QFont fontOf(Face face);
    static int lineHeightOf(Face face);

    void paint(QPainter &painter) const;

    std::vector<Fill> fills;
    std::vector<Text> texts;
};

constexpr auto namesOf(Paper::Face)
{
    return names("title", "heading", "body", "cell", "strong_cell");
}

} // namespace fenhao
