#include "ui/import/banktabledialog.h"

#include "core/base/text.h"
#include "core/config/mappings/header.h"
#include "core/wording/fundterms.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include <ranges>

namespace fenhao {

BankTableDialog::BankTableDialog(const TableSample &sample, QWidget *parent)
    : QDialog(parent)
    , m_name(parts::named(new QLineEdit, "bankName"))
    , m_save(parts::named(parts::primaryButton(tr("That is right")), "saveBankTable"))
{
    setWindowTitle(tr("A bank’s table"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(theme::scaled(560));
    auto *form = parts::layout<QFormLayout>(nullptr, {}, 6);
    form->setHorizontalSpacing(12);
    form->addRow(tr("The bank’s name"), m_name);
    const Header header(sample.header);
    for (const BankColumn column : allOf<BankColumn>()) {
        QComboBox *choice = m_columns[column] = parts::formChoice();
        choice->setObjectName(toQString(nameOf(column)) + QLatin1String("Column"));
        choice->addItem(tr("None"), QString());
        for (std::size_t place = 0; place < sample.header.size(); ++place) {
            const QString title = toQString(sample.header[place]);
            const QString example = sample.rows.empty() || place >= sample.rows.front().size()
                                        ? QString()
                                        : toQString(sample.rows.front()[place]).left(30);
            choice->addItem(example.isEmpty() ? title : tr("%1 (%2)").arg(title, example), title);
        }
        for (const std::string &usual : usualBankTable()[column] | std::views::reverse) {
            if (const std::optional<std::size_t> place = header.find({usual}))
                choice->setCurrentIndex(static_cast<int>(*place) + 1);
        }
        form->addRow(FundTerms::of(column), choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &BankTableDialog::offerSave);
    }
    auto *cancel = new QPushButton(tr("Cancel"));
    QBoxLayout *buttons = parts::row();
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_save);
    QBoxLayout *column = parts::column(this, {20, 16, 20, 16}, 12);
    column->addWidget(parts::paragraph(tr(
        "It needs the date, and either an amount or a debit and a credit. The balance proves that no line is missing. "
        "Its later files are then recognised by their columns.")));
    column->addLayout(form);
    column->addLayout(buttons);
    m_save->setDefault(true);
    connect(m_name, &QLineEdit::textChanged, this, &BankTableDialog::offerSave);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &QDialog::accept);
    offerSave();
}

std::string BankTableDialog::name() const
{
    return m_name->text().trimmed().toStdString();
}

BankTable BankTableDialog::table() const
{
    BankTable table;
    for (const BankColumn column : allOf<BankColumn>()) {
        if (const QString title = m_columns[column]->currentData().toString(); !title.isEmpty())
            table[column] = {title.toStdString()};
    }
    return table;
}

void BankTableDialog::offerSave()
{
    const auto has = [own = table()](BankColumn column) { return !own[column].empty(); };
    m_save->setEnabled(!name().empty() && has(BankColumn::Date) &&
                       (has(BankColumn::Amount) || (has(BankColumn::Debit) && has(BankColumn::Credit))));
}

} // namespace fenhao
