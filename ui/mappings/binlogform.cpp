#include "ui/mappings/binlogform.h"

#include "core/base/result.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace fenhao {

BinlogForm::BinlogForm(QWidget *parent)
    : QWidget(parent)
    , m_isBinlog(parts::named(new QCheckBox(tr("Records are Canal, Debezium or Maxwell messages")), "isBinlog"))
    , m_table(parts::named(new QLineEdit, "binlogTable"))
    , m_decimals(parts::named(parts::formChoice(), "binlogDecimals"))
    , m_scale(parts::named(new QSpinBox, "binlogScale"))
    , m_times(parts::named(parts::formChoice(), "binlogTimes"))
    , m_reportDeletes(parts::named(new QCheckBox(tr("A deleted paid order is a finding")), "reportDeletes"))
{
    m_table->setPlaceholderText(tr("Any, or such as shop.orders_*"));
    m_decimals->addItems({tr("As the schema says"), tr("Base64, with no schema"), tr("Text, with no schema")});
    m_scale->setRange(0, 30);
    m_times->addItems({tr("A DATETIME’s wall clock"), tr("Unix time")});

    auto *details = new QWidget;
    auto *form = parts::layout<QFormLayout>(details, {}, 6);
    const auto addRow = [form](const QString &label, QWidget *field) {
        QLabel *caption = parts::label(label, Tone::Muted);
        caption->setMinimumWidth(theme::scaled(130));
        caption->setBuddy(field);
        form->addRow(caption, field);
    };
    addRow(tr("Table"), m_table);
    addRow(tr("Debezium’s decimals"), m_decimals);
    addRow(tr("Their scale"), m_scale);
    addRow(tr("Debezium’s times"), m_times);
    addRow({}, m_reportDeletes);
    QBoxLayout *column = parts::column(this, {}, 6);
    column->addWidget(m_isBinlog);
    column->addWidget(details);
    details->hide();
    form->setRowVisible(m_scale, false);

    connect(m_isBinlog, &QCheckBox::toggled, details, &QWidget::setVisible);
    connect(m_decimals, &QComboBox::currentIndexChanged, this, [this, form](int index) {
        form->setRowVisible(m_scale, static_cast<Decimals>(index) == Decimals::Base64);
    });
    for (QCheckBox *box : {m_isBinlog, m_reportDeletes})
        connect(box, &QCheckBox::clicked, this, &BinlogForm::edited);
    for (QComboBox *choice : {m_decimals, m_times})
        connect(choice, &QComboBox::activated, this, &BinlogForm::edited);
    connect(m_table, &QLineEdit::textEdited, this, &BinlogForm::edited);
    connect(m_scale, &QSpinBox::valueChanged, this, &BinlogForm::edited);
}

void BinlogForm::setRules(const std::optional<BinlogRules> &rules)
{
    const BinlogRules shown = rules.value_or(BinlogRules());
    m_isBinlog->setChecked(rules.has_value());
    m_table->setText(toQString(shown.table));
    m_decimals->setCurrentIndex(static_cast<int>(shown.decimals));
    m_scale->setValue(shown.scale);
    m_times->setCurrentIndex(shown.unixTimes ? 1 : 0);
    m_reportDeletes->setChecked(shown.reportDeletes);
}

std::optional<BinlogRules> BinlogForm::rules() const
{
    if (!m_isBinlog->isChecked())
        return std::nullopt;
    const auto decimals = static_cast<Decimals>(m_decimals->currentIndex());
    return BinlogRules{m_table->text().trimmed().toStdString(), decimals,
                       decimals == Decimals::Base64 ? m_scale->value() : BinlogRules().scale,
                       m_times->currentIndex() == 1, m_reportDeletes->isChecked()};
}

} // namespace fenhao
