#include "ui/import/importcells.h"

#include "core/api/values/eventrow.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/keycells.h"
#include "core/wording/terms.h"

#include <QFileInfo>

namespace fenhao {

std::vector<Column> ImportCells::fileColumns()
{
    return {{tr("File"), 0, Column::Kind::Id},
            {tr("Read as"), 220},
            {Terms::of(Field::Side), 130},
            {Terms::of(Field::Channel), 130},
            {tr("State"), 200}};
}

std::vector<Cell> ImportCells::of(const ImportPlan::File &file)
{
    const Cell unknown(Figures::none(), Tone::Muted);
    std::vector<Cell> cells{QFileInfo(file.request.file.path()).fileName(), unknown, unknown, unknown, stateOf(file)};
    if (file.preview && file.preview->statementFormat) {
        cells[1] = Terms::format(nameOf(*file.preview->statementFormat));
        cells[3] = file.preview->channel.empty() ? unknown : Cell(channelName(file.preview->channel));
    }
    if (file.preview && file.preview->format) {
        const Preview &preview = *file.preview;
        const Cell fromRows(tr("As each row says"), Tone::Muted);
        cells[1] = Terms::format(preview.mapping.empty() ? nameOf(*preview.format) : preview.mapping);
        cells[2] = preview.side ? Cell(Terms::of(*preview.side)) : fromRows;
        cells[3] = preview.channel.empty() ? fromRows : Cell(channelName(preview.channel));
    }
    return cells;
}

Cell ImportCells::stateOf(const ImportPlan::File &file)
{
    if (!file.error().isEmpty())
        return {tr("Cannot be imported"), Tone::Bad};
    if (file.result)
        return {(*file.result)->repeated ? tr("Imported before") : tr("Imported"), Tone::Good};
    if (!file.preview)
        return {tr("Looking…"), Tone::Muted};
    return std::ranges::any_of(file.preview->rows, &EventRow::isUnreadable)
               ? Cell(tr("Some rows do not read"), Tone::Warning)
               : Cell(tr("Ready"), Tone::Good);
}

std::vector<Column> ImportCells::previewColumns()
{
    return {{tr("Line"), 50, Column::Kind::Number},
            {Column::number().title, 0},
            {Terms::of(Field::Status), 96},
            {Terms::of(Field::Time), 146},
            {Terms::of(Field::Amount), 104, Column::Kind::Number},
            {Terms::of(Field::Fee), 80, Column::Kind::Number}};
}

std::vector<Cell> ImportCells::of(const Preview::Row &row, const Zone &zone)
{
    const Cell line(QString::number(row.line), Tone::Muted);
    if (row.isUnreadable())
        return {line,
                {row.rejection->describe(), Tone::Warning},
                {tr("Unreadable"), Tone::Warning},
                QString(),
                QString(),
                QString()};
    if (row.rejection && row.rejection->flaw == Flaw::Chargeback)
        return {line,
                toQString(row.rejection->paymentNo),
                {toQString(row.rejection->excerpt), Tone::Warning},
                Figures::dateAndTime(row.rejection->time, zone),
                Figures::money(row.rejection->amount),
                QString()};
    if (row.rejection)
        return {line,      {toQString(row.rejection->excerpt), Tone::Muted},     {tr("No order"), Tone::Muted},
                QString(), {Figures::money(row.rejection->amount), Tone::Muted}, QString()};
    return {line,
            KeyCells::number(row.key),
            Terms::of(row.status),
            Figures::dateAndTime(row.time, zone),
            Figures::money(row.key.isRefund() ? -row.amount : row.amount),
            row.fee ? Cell(Figures::money(*row.fee)) : Cell(Figures::none(), Tone::Muted)};
}

std::vector<Cell> ImportCells::of(const Movement &row)
{
    return {{QString::number(row.line), Tone::Muted},
            toQString(row.reference + ' ' + row.party + ' ' + row.text).simplified(),
            toQString(row.type),
            toQString(formatDay(row.day)),
            Figures::signedMoney(row.amount),
            row.fee != 0 ? Cell(Figures::money({row.fee, row.amount.currency})) : Cell(Figures::none(), Tone::Muted)};
}

Cell ImportCells::remark(const ImportPlan::File &file, const WorkspaceStatus &status)
{
    if (!file.preview)
        return QString();
    const Preview &preview = *file.preview;
    if (preview.lack == Lack::Side || preview.lack == Lack::Channel)
        return {preview.lack == Lack::Side
                    ? tr("The file does not say which side it is. Choose one above.")
                    : tr("The file does not say which channel it is for. Choose or type one above."),
                Tone::Bad};
    const auto briefly = [&file](QString text) {
        return text.replace(file.request.file.path(), QFileInfo(file.request.file.path()).fileName());
    };
    if (!file.error().isEmpty())
        return {briefly(file.error()), Tone::Bad};

    QStringList notes = preview.notes;
    if (const auto row = std::ranges::find_if(preview.rows, &EventRow::isUnreadable); row != preview.rows.end())
        notes << tr("Rows that do not read go to quarantine. Line %1: %2")
                     .arg(QString::number(row->line), row->rejection->describe());
    const std::vector<std::string> known = status.channels();
    if (!preview.channel.empty() && !known.empty() && std::ranges::count(known, preview.channel) == 0)
        notes << tr("“%1” would be a new channel. If the file is for one that you have, choose it above.")
                     .arg(channelName(preview.channel));
    return notes.isEmpty() ? Cell(tr("Its first rows, as they will be read:"), Tone::Muted)
                           : Cell(briefly(notes.join(u'\n')), Tone::Warning);
}

} // namespace fenhao
