#include "ui/import/columngrid.h"

#include "core/config/mappings/header.h"
#include "core/wording/terms.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidgetItem>
#include <QVariant>

namespace fenhao {

namespace {

constexpr int kMeaningRow = 0;
constexpr int kEvidenceRow = 1;
constexpr int kHeaderRow = 2;
constexpr int kFirstRow = 3;

/// The rarer targets are under "More settings".
constexpr std::array kGridTargets{ColumnTarget::PaymentNo,    ColumnTarget::Amount,     ColumnTarget::Time,
                                  ColumnTarget::Status,       ColumnTarget::Channel,    ColumnTarget::RefundNo,
                                  ColumnTarget::RefundAmount, ColumnTarget::RefundTime, ColumnTarget::Kind,
                                  ColumnTarget::ChannelTxnId, ColumnTarget::OrderNo,    ColumnTarget::Part,
                                  ColumnTarget::Date,         ColumnTarget::Currency,   ColumnTarget::Fee,
                                  ColumnTarget::Paid,         ColumnTarget::Discount};

/// A refund's number can also say that its row is a refund, and is then shown as the number.
std::optional<ColumnTarget> targetAt(const TargetColumns &columns, int column)
{
    std::optional<ColumnTarget> target;
    for (const ColumnTarget own : allOf<ColumnTarget>()) {
        if (std::ranges::count(columns[own], static_cast<std::size_t>(column)) > 0 &&
            (!target || target == ColumnTarget::Kind))
            target = own;
    }
    return target;
}

} // namespace

ColumnGrid::ColumnGrid(QWidget *parent)
    : QTableWidget(parent)
{
    setObjectName(QStringLiteral("grid"));
    setAccessibleName(tr("Your rows"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setShowGrid(false);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(theme::scaled(25));
    setWordWrap(false);
}

QComboBox *ColumnGrid::makeChoice(const std::string &column)
{
    QComboBox *choice = parts::named(parts::formChoice(), "meaningOfColumn", toQString(column));
    choice->addItem(tr("Not used"));
    for (const ColumnTarget target : kGridTargets)
        choice->addItem(Terms::of(target), static_cast<int>(target));
    choice->setMaxVisibleItems(choice->count() + 1);
    choice->view()->setMinimumWidth(theme::scaled(170));
    connect(choice, &QComboBox::activated, this, [this, choice, column] {
        const QVariant target = choice->currentData();
        emit meaningChosen(column,
                           target.isValid() ? std::optional(static_cast<ColumnTarget>(target.toInt())) : std::nullopt);
    });
    return choice;
}

void ColumnGrid::fill(const TableSample &sample)
{
    m_sample = sample;
    setRowCount(0);
    setColumnCount(static_cast<int>(sample.header.size()));
    setRowCount(kFirstRow + static_cast<int>(sample.rows.size()));
    setRowHeight(kMeaningRow, theme::scaled(36));
    setRowHeight(kEvidenceRow, theme::scaled(52));
    for (int column = 0; column < columnCount(); ++column) {
        const auto place = static_cast<std::size_t>(column);
        auto *cell = new QWidget;
        parts::row(cell, {0, 0, 0, 0})->addWidget(makeChoice(sample.header[place]));
        setCellWidget(kMeaningRow, column, cell);
        QLabel *evidence = parts::named(parts::paragraph(), "evidence");
        evidence->setFont(theme::font(88));
        evidence->setAlignment(Qt::AlignTop);
        setCellWidget(kEvidenceRow, column, evidence);
        setItem(kHeaderRow, column, new QTableWidgetItem(toQString(sample.header[place])));
        item(kHeaderRow, column)->setFont(theme::font(100, QFont::Medium));
        for (int row = kFirstRow; const std::vector<std::string> &cells : sample.rows)
            setItem(row++, column, new QTableWidgetItem(toQString(excerptOf(cells[place]))));
    }
}

void ColumnGrid::setTable(const TableSuggestion &table)
{
    if (table.sample.header != m_sample.header || table.sample.rows != m_sample.rows)
        fill(table.sample);
    const TargetColumns columns = findColumns(Header(m_sample.header), table.mapping);
    for (int column = 0; column < columnCount(); ++column) {
        const std::optional<ColumnTarget> target = targetAt(columns, column);
        auto *choice = cellWidget(kMeaningRow, column)->findChild<QComboBox *>();
        if (target && choice->findData(static_cast<int>(*target)) < 0)
            choice->addItem(Terms::of(*target), static_cast<int>(*target));
        choice->setCurrentIndex(target ? choice->findData(static_cast<int>(*target)) : 0);
        choice->setFont(theme::font(100, target ? QFont::Medium : QFont::Normal));
        const auto evidence = target ? table.evidence.find(*target) : table.evidence.end();
        static_cast<QLabel *>(cellWidget(kEvidenceRow, column))
            ->setText(evidence == table.evidence.end() ? QString() : evidence->second);
        for (int row = kHeaderRow; row < rowCount(); ++row)
            item(row, column)->setForeground(theme::colour(target ? Tone::Text : Tone::Faint));
        const int ofChoice = choice->fontMetrics().horizontalAdvance(choice->currentText()) + theme::scaled(54);
        const int ofValues = rowCount() > kFirstRow
                                 ? fontMetrics().horizontalAdvance(item(kFirstRow, column)->text()) + theme::scaled(22)
                                 : 0;
        setColumnWidth(column, std::max({ofChoice, target ? theme::scaled(112) : 0,
                                         target ? std::min(ofValues, theme::scaled(150)) : 0}));
    }
}

} // namespace fenhao
