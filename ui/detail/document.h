#pragma once

#include "ui/detail/listrow.h"

namespace fenhao {

/// Builds the drill-down's rich text. Everything passed in is plain text, and is escaped here and nowhere else.
class Document
{
public:
    void lead(const QString &text);
    void section(const QString &title);
    void note(const QString &text, Tone tone = Tone::Muted);
    void quote(const QString &text);
    void space();
    /// Adds a raw record, byte for byte as far as it is text.
    void raw(std::string_view bytes);

    /// `widths` are percentages. In a table of figures, every column but the first is right-aligned.
    void beginTable(std::vector<int> widths, bool ofFigures = false);
    void tableRow(const std::vector<Cell> &cells, bool marked = false);
    /// Adds a row whose first cell links to `target`.
    void linkRow(const std::vector<Cell> &cells, const Subject &target, std::optional<Tone> background = {});
    void endTable();

    const QString &html() const { return m_html; }
    /// What a link's address stands for.
    Subject target(const QString &address) const;

private:
    void addRow(const std::vector<Cell> &cells, const QString &attributes, bool linked);

    QString m_html;
    std::vector<int> m_widths;
    bool m_ofFigures = false;
    std::vector<Subject> m_targets;
};

/// What the drill-down shows for a subject.
struct Detail
{
    QString title;
    QString subtitle;
    Cell state = QString();
    Document body{};
    /// These are the Copy button's caption and the text that it copies. With no text there is no button.
    QString copyLabel{};
    QString copyText{};
};

} // namespace fenhao
