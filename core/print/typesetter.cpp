#include "core/print/typesetter.h"

#include "core/base/result.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"

#include <QFontMetrics>
#include <QPoint>
#include <QRgb>
#include <QTextLayout>
#include <QTextLine>
#include <QTextOption>
#include <Qt>

#include <algorithm>
#include <numeric>

namespace fenhao {
namespace {

using Face = Paper::Face;

constexpr QRect kBody(160, 150, Paper::kSize.width() - 320, Paper::kSize.height() - 340);
constexpr int kPadding = 14;
constexpr int kGap = 56;
/// A cell is cut to this many lines, so that a row always fits on a page.
constexpr qsizetype kMostLines = 36;
constexpr std::size_t kRowsMeasured = 2000;

constexpr QRgb kInk = 0x1B2430;
constexpr QRgb kMuted = 0x5B6675;
constexpr QRgb kRule = 0xD5DAE1;
constexpr QRgb kShade = 0xEEF1F5;
constexpr std::array<QRgb, 2> kSeries{0x2563C9, 0xA9B4C4};

QString textOf(const Value &value, std::string_view currency)
{
    if (const auto *text = std::get_if<std::string>(&value))
        return toQString(*text);
    if (const auto *count = std::get_if<std::int64_t>(&value))
        return Figures::count(*count);
    if (const auto *money = std::get_if<Money>(&value))
        return money->currency.code() == currency ? Figures::amount(*money) : Figures::money(*money);
    return {};
}

QStringList textsOf(const TableHead &head, const Values &row)
{
    QStringList texts;
    for (std::size_t column = 0; column < row.size(); ++column) {
        const auto *channel =
            head.columns.at(column).kind == TableColumn::Kind::Group ? std::get_if<std::string>(&row[column]) : nullptr;
        texts << (channel != nullptr ? channelName(*channel) : textOf(row[column], head.currencyOf(row)));
    }
    return texts;
}

QStringList titlesOf(const TableHead &head)
{
    QStringList titles;
    for (const TableColumn &column : head.columns)
        titles << column.title;
    return titles;
}

/// A figure ends at its column's right edge, so text that follows it is set off, or the two would read as one.
int indentOf(const TableHead &head, std::size_t column)
{
    return column > 0 && head.columns[column - 1].isFigure() && !head.columns[column].isFigure() ? 3 * kPadding : 0;
}

/// Narrows the widest of the columns that may wrap until all fit, or shares out the room that is left.
std::vector<int> fitted(std::vector<int> widths, const std::vector<TableColumn> &columns)
{
    const auto excess = [&widths] { return std::reduce(widths.begin(), widths.end()) - kBody.width(); };
    const auto claim = [&](std::size_t column) {
        // Prose is narrowed first and figures last: a wrapped id is harder to read than a wrapped sentence, and a
        // figure should never wrap.
        return columns[column].isFigure()                         ? widths[column] / 8
               : columns[column].kind == TableColumn::Kind::Prose ? widths[column] * 3 / 2
                                                                  : widths[column];
    };
    while (excess() > 0) {
        std::size_t widest = 0;
        for (std::size_t column = 1; column < widths.size(); ++column)
            widest = claim(column) > claim(widest) ? column : widest;
        widths[widest] -= std::min(excess(), 8);
    }
    const int spare = -excess() / static_cast<int>(widths.size());
    for (int &width : widths)
        width += spare;
    return widths;
}

class Typesetter
{
    Q_DECLARE_TR_FUNCTIONS(Typesetter)

public:
    Typesetter(const Printout &printout, const ProgressReport &progress)
        : m_printout(printout)
        , m_progress(progress)
    {
        std::ranges::transform(allOf<Face>(), m_fonts.values.begin(), Paper::fontOf);
    }

    std::vector<Paper> run()
    {
        const Cover &cover = m_printout.cover;
        turnPage();
        addCover();
        std::span<const Chart> charts = cover.charts;
        for (std::size_t table = 0; table < cover.tables.size(); ++table) {
            const TableSummary &summary = cover.tables[table];
            if (!summary.head.part.isEmpty()) {
                turnPage();
                addParagraph(summary.head.part, Face::Title);
                addRule();
            }
            if (summary.head.optional && summary.rows == 0)
                continue;
            addTable(summary, m_printout.rows.at(table));
            for (; !charts.empty(); charts = charts.subspan(std::min<std::size_t>(2, charts.size())))
                addCharts(charts.first(std::min<std::size_t>(2, charts.size())));
        }
        m_top += kGap;
        addFacts(true, Face::Cell);
        if (cover.toBeSigned)
            addSignatures();
        addFooters();
        return std::move(m_pages);
    }

private:
    int widthOf(const QString &text, Face face) const
    {
        return QFontMetrics(m_fonts[face]).horizontalAdvance(text.left(400));
    }

    QStringList wrapped(const QString &text, Face face, int width) const
    {
        if (text.size() < 400 && !text.contains(u'\n') && widthOf(text, face) <= width)
            return {text};
        QTextLayout layout(text.left(8000).replace(u'\n', QChar::LineSeparator), m_fonts[face]);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        QStringList lines;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid() && lines.size() <= kMostLines;
             line = layout.createLine()) {
            line.setLineWidth(width);
            lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
        if (lines.size() > kMostLines)
            lines.last() = QStringLiteral("…");
        return lines;
    }

    void turnPage()
    {
        m_pages.emplace_back();
        m_top = kBody.top();
    }

    bool fits(int height) const { return m_top + height <= kBody.bottom(); }

    void keepTogether(int height)
    {
        if (!fits(height))
            turnPage();
    }

    void fill(const QRect &box, QRgb colour) { m_pages.back().fills.push_back({box, colour}); }

    /// Places the lines on the current page, and returns their height.
    int write(const QStringList &lines, QRect box, Face face, QRgb colour = kInk, bool atRight = false)
    {
        box.setHeight(Paper::lineHeightOf(face));
        for (const QString &line : lines) {
            if (!line.isEmpty())
                m_pages.back().texts.push_back({box, line, face, colour, atRight});
            box.translate(0, box.height());
        }
        return static_cast<int>(lines.size()) * box.height();
    }

    void addParagraph(const QString &text, Face face, QRgb colour = kInk)
    {
        if (!text.isEmpty())
            m_top += write(wrapped(text, face, kBody.width()), {kBody.left(), m_top, kBody.width(), 0}, face, colour) +
                     kPadding;
    }

    void addRule()
    {
        fill({kBody.left(), m_top, kBody.width(), 5}, kSeries[0]);
        m_top += 2 * kPadding;
    }

    void addCover()
    {
        const Cover &cover = m_printout.cover;
        addParagraph(cover.company, Face::Heading, kMuted);
        addParagraph(cover.title, Face::Title);
        addParagraph(cover.verdict, Face::Heading);
        addRule();
        addFacts(false, Face::Body);
    }

    void addFacts(bool finePrint, Face face)
    {
        constexpr int kNameWidth = 300;
        for (const Cover::Fact &fact : m_printout.cover.facts) {
            if (fact.isFinePrint != finePrint)
                continue;
            const QStringList lines = wrapped(fact.text, face, kBody.width() - kNameWidth);
            keepTogether(static_cast<int>(lines.size()) * Paper::lineHeightOf(face));
            write({fact.name}, {kBody.left(), m_top, kNameWidth, 0}, face, kMuted);
            m_top += write(lines, {kBody.left() + kNameWidth, m_top, kBody.width() - kNameWidth, 0}, face);
        }
    }

    std::vector<int> widthsOf(const TableSummary &table, const std::vector<Values> &rows) const
    {
        std::vector<int> widths(table.head.columns.size());
        const auto measure = [&](const QStringList &texts, Face face, bool onlyFigures) {
            for (std::size_t column = 0; column < widths.size(); ++column) {
                if (!onlyFigures || table.head.columns[column].isFigure())
                    widths[column] = std::max(widths[column], widthOf(texts[static_cast<qsizetype>(column)], face) +
                                                                  indentOf(table.head, column) + 2 * kPadding + 4);
            }
        };
        measure(titlesOf(table.head), Face::StrongCell, false);
        for (std::size_t row = 0; row < rows.size(); ++row)
            measure(textsOf(table.head, rows[row]), Face::Cell, row >= kRowsMeasured);
        for (const Values &totals : table.totals)
            measure(textsOf(table.head, totals), Face::StrongCell, false);
        return fitted(std::move(widths), table.head.columns);
    }

    /// Returns false, and adds nothing, if the page has no room for it.
    bool addRow(const QStringList &texts, const TableHead &head, const std::vector<int> &widths, Face face)
    {
        std::vector<QStringList> cells;
        int height = 0;
        for (const QString &text : texts) {
            cells.push_back(wrapped(text, face, widths[cells.size()] - indentOf(head, cells.size()) - 2 * kPadding));
            height = std::max(height, static_cast<int>(cells.back().size()) * Paper::lineHeightOf(face) + kPadding);
        }
        if (!fits(height))
            return false;
        if (face == Face::StrongCell)
            fill({kBody.left(), m_top, kBody.width(), height}, kShade);
        int left = kBody.left();
        for (std::size_t column = 0; column < cells.size(); left += widths[column++])
            write(cells[column],
                  {left + indentOf(head, column) + kPadding, m_top + kPadding / 2, widths[column] - 2 * kPadding, 0},
                  face, kInk, head.columns[column].isFigure());
        m_top += height;
        fill({kBody.left(), m_top - 2, kBody.width(), 2}, kRule);
        return true;
    }

    void addTable(const TableSummary &table, const std::vector<Values> &rows)
    {
        const TableHead &head = table.head;
        m_top += kGap;
        keepTogether(rows.empty() ? 200 : 380);
        if (m_printout.cover.tables.size() > 1)
            addParagraph(head.title, Face::Heading);
        addParagraph(head.note, Face::Cell, kMuted);
        if (rows.empty()) {
            addParagraph(tr("There are none."), Face::Body);
            return;
        }
        const std::vector<int> widths = widthsOf(table, rows);
        const auto addUnderTitles = [&](const QStringList &texts, Face face) {
            if (addRow(texts, head, widths, face))
                return;
            turnPage();
            addRow(titlesOf(head), head, widths, Face::StrongCell);
            addRow(texts, head, widths, face);
        };
        addRow(titlesOf(head), head, widths, Face::StrongCell);
        for (const Values &row : rows) {
            if (m_progress && m_rowsDone++ % 256 == 0)
                m_progress(m_rowsDone, m_printout.cover.rows());
            addUnderTitles(textsOf(head, row), Face::Cell);
        }
        const auto addTotals = [&](const Values &totals, const QString &caption) {
            QStringList texts = textsOf(head, totals);
            if (texts.constFirst().isEmpty())
                texts.first() = caption;
            addUnderTitles(texts, Face::StrongCell);
        };
        for (const Values &totals : table.subtotals)
            addTotals(totals, tr("Subtotal"));
        for (const Values &totals : table.rows > 1 ? table.totals : std::vector<Values>())
            addTotals(totals, tr("Total"));
        if (const std::int64_t left = table.rows - std::ssize(rows); left > 0) {
            m_top += kPadding;
            keepTogether(60);
            addParagraph(tr("Rows that are in the totals and the export, but not in this preview: %1.")
                             .arg(Figures::count(left)),
                         Face::Body, kSeries[0]);
        }
    }

    void addCharts(std::span<const Chart> charts)
    {
        constexpr int kGroupHeight = 104;
        const int width = (kBody.width() - 2 * kGap) / 2;
        const std::size_t groups = std::max(charts.front().groups.size(), charts.back().groups.size());
        const int height = 140 + static_cast<int>(groups) * kGroupHeight;
        m_top += kGap;
        keepTogether(height);
        int left = kBody.left();
        for (const Chart &chart : charts) {
            write({chart.title}, {left, m_top, width, 0}, Face::Heading);
            addLegend(chart, {left, m_top + 72});
            Minor most = 1;
            for (const Chart::Group &group : chart.groups)
                most = std::max({most, magnitude(group.values[0].minor), magnitude(group.values[1].minor)});
            QRect box(left, m_top + 140, width, kGroupHeight);
            for (const Chart::Group &group : chart.groups) {
                addBars(group, most, box);
                box.translate(0, kGroupHeight);
            }
            left += width + 2 * kGap;
        }
        m_top += height;
    }

    void addLegend(const Chart &chart, QPoint at)
    {
        for (std::size_t series = 0; series < kSeries.size(); ++series) {
            const QString name = chart.series.value(static_cast<qsizetype>(series));
            const int width = widthOf(name, Face::Cell);
            fill({at.x(), at.y() + 9, 24, 24}, kSeries[series]);
            write({name}, {at.x() + 38, at.y(), width, 0}, Face::Cell, kMuted);
            at.rx() += width + 90;
        }
    }

    void addBars(const Chart::Group &group, Minor most, const QRect &box)
    {
        constexpr int kLabelWidth = 260;
        constexpr int kFigureWidth = 380;
        const int start = box.left() + kLabelWidth;
        write({QFontMetrics(m_fonts[Face::Cell]).elidedText(group.label, Qt::ElideRight, kLabelWidth - kPadding)},
              {box.left(), box.top() + 20, kLabelWidth, 0}, Face::Cell);
        fill({start - 2, box.top() - 10, 2, box.height()}, kRule);
        for (std::size_t series = 0; series < kSeries.size(); ++series) {
            const Money &value = group.values[series];
            const auto length =
                static_cast<int>(magnitude(value.minor) * (box.width() - kLabelWidth - kFigureWidth) / most);
            const int top = box.top() + static_cast<int>(series) * 42;
            fill({start, top + 4, length, 34}, kSeries[series]);
            write({Figures::money(value)}, {start + length + kPadding, top, kFigureWidth, 0}, Face::Cell);
        }
    }

    void addSignatures()
    {
        const int width = (kBody.width() - 4 * kGap) / 3;
        m_top += kGap;
        keepTogether(220);
        int left = kBody.left();
        for (const QString &caption :
             {tr("Prepared by, and date"), tr("Reviewed by, and date"), tr("Approved by, and date")}) {
            fill({left, m_top + 150, width, 3}, kInk);
            write({caption}, {left, m_top + 165, width, 0}, Face::Body, kMuted);
            left += width + 2 * kGap;
        }
    }

    void addFooters()
    {
        const QRect box(kBody.left(), kBody.bottom() + 50, kBody.width(), 0);
        const Cover &cover = m_printout.cover;
        QStringList names{cover.title};
        for (const Cover::Fact &fact : std::span(cover.facts).first(std::min<std::size_t>(2, cover.facts.size())))
            names << fact.text.simplified();
        const QString name = QFontMetrics(m_fonts[Face::Cell])
                                 .elidedText(names.join(QStringLiteral(" · ")), Qt::ElideMiddle, kBody.width() - 500);
        for (std::size_t page = 0; page < m_pages.size(); ++page) {
            m_pages[page].texts.push_back({box, name, Face::Cell, kMuted});
            m_pages[page].texts.push_back(
                {box, tr("Page %1 of %2").arg(page + 1).arg(m_pages.size()), Face::Cell, kMuted, true});
        }
    }

    const Printout &m_printout;
    const ProgressReport &m_progress;
    EnumArray<Face, QFont> m_fonts;
    std::vector<Paper> m_pages;
    int m_top = 0;
    std::int64_t m_rowsDone = 0;
};

} // namespace

std::vector<Paper> typeset(const Printout &printout, const ProgressReport &progress)
{
    const ScopedLanguage scopedLanguage(printout.cover.language);
    return Typesetter(printout, progress).run();
}

} // namespace fenhao
