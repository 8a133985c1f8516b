#include "ui/mappings/mappingform.h"

#include "core/config/config.h"
#include "core/config/mappings/header.h"
#include "core/config/mappings/usualwords.h"
#include "core/config/mappings/words.h"
#include "core/wording/terms.h"
#include "ui/mappings/binlogform.h"
#include "ui/mappings/wordsform.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace fenhao {
namespace {

constexpr std::array kUsualTargets{ColumnTarget::PaymentNo, ColumnTarget::Amount,       ColumnTarget::Time,
                                   ColumnTarget::Status,    ColumnTarget::Kind,         ColumnTarget::RefundNo,
                                   ColumnTarget::OrderNo,   ColumnTarget::ChannelTxnId, ColumnTarget::Fee};
constexpr QLatin1String kBetweenColumns(" | ");

template <Named E>
WordsForm *formFor()
{
    std::vector<std::pair<std::string, QString>> choices;
    for (const E value : allOf<E>())
        choices.emplace_back(nameOf(value), Terms::of(value));
    return new WordsForm(choices);
}

template <Named E>
void fill(WordsForm *form, const Mapping::Words<E> &words, std::vector<std::string> seen)
{
    WordsForm::Meanings meanings;
    for (const auto &[word, meaning] : words)
        meanings[word] = nameOf(meaning);
    std::erase_if(seen,
                  [](const std::string &word) { return fromName<E>(word) && *fromName<E>(word) <= kLastOwnWord<E>; });
    form->setMeanings(meanings, seen);
}

template <Named E>
Mapping::Words<E> wordsIn(const WordsForm *form)
{
    Mapping::Words<E> words;
    for (const auto &[word, meaning] : form->meanings())
        words[word] = fromName<E>(meaning).value();
    return words;
}

} // namespace

MappingForm::MappingForm(QWidget *parent)
    : QScrollArea(parent)
    , m_form(parts::layout<QFormLayout>(new QWidget, {0, 0, 8, 0}, 6))
    , m_binlog(new BinlogForm)
{
    m_name = addEdit("mappingName", tr("Save as"), {});
    addSection(tr("Columns, or paths into JSON"));
    for (const ColumnTarget target : kUsualTargets)
        addColumn(target);
    m_statuses = addWords(tr("Words for the status"), formFor<Status>());
    m_kinds = addWords(tr("Words for the kind"), formFor<RowKind>());
    m_channels = addWords(tr("Words for the channel"), new WordsForm({}));

    addSection(tr("How it is written"));
    m_unit = addChoice("unit", tr("Amounts"), {tr("Yuan, dollars…"), tr("Fen, cents…")});
    m_negativeRefunds = addBox("negativeRefunds", tr("Refunds are negative"));
    m_negativeFees = addBox("negativeFees", tr("Fees charged are negative"));
    m_exactIds = addBox("exactIds", tr("Keep ids such as 1001.0"));
    m_leavesOutUnpaid = addBox("leaveOutUnpaid", tr("Unpaid rows may be incomplete"));
    m_decimalMark = addChoice("decimalMark", tr("Decimal mark"),
                              {tr("As the file shows"), tr("Point: 1,234.50"), tr("Comma: 1.234,50")});
    m_dateOrder = addChoice("dateOrder", tr("Dates"),
                            {tr("As the file shows"), tr("Day first: 31/12/2026"), tr("Month first: 12/31/2026")});
    m_zone = addEdit("mappingZone", tr("Time zone"), tr("The channel’s"));
    m_currency = addEdit("mappingCurrency", Terms::of(Field::Currency), tr("The channel’s"));
    m_encoding = addEdit("mappingEncoding", tr("Encoding"), QStringLiteral("UTF-8"));
    m_side = addChoice("mappingSide", Terms::of(Field::Side),
                       {tr("Chosen at each import"), Terms::of(Side::Business), Terms::of(Side::Channel)});

    addSection(tr("Binlog"));
    m_form->addRow(m_binlog);
    connect(m_binlog, &BinlogForm::edited, this, &MappingForm::noteEdit);

    addSection(tr("Further columns"));
    for (const ColumnTarget target : allOf<ColumnTarget>()) {
        if (m_columns[target] == nullptr)
            addColumn(target);
    }
    m_zones = addWords(tr("Words for the time zone"), new WordsForm({}));

    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(m_form->parentWidget());
}

void MappingForm::addSection(const QString &title)
{
    QLabel *heading = parts::heading(title);
    heading->setContentsMargins(0, 8, 0, 0);
    m_form->addRow(heading);
}

void MappingForm::addField(const QString &label, QWidget *field)
{
    QLabel *caption = parts::label(label, Tone::Muted);
    caption->setMinimumWidth(theme::scaled(130));
    caption->setBuddy(field);
    m_form->addRow(caption, field);
}

void MappingForm::addColumn(ColumnTarget target)
{
    QComboBox *choice = m_columns[target] = parts::formChoice();
    choice->setObjectName(toQString(nameOf(target)) + QLatin1String("Column"));
    choice->setEditable(true);
    choice->setToolTip(
        parts::toolTipFor(tr("With several, set apart by |, the first that has a value counts. Fees are added up.")));
    addField(Terms::of(target), choice);
    connect(choice, &QComboBox::currentTextChanged, this, [this, target] { editColumn(target); });
}

QComboBox *MappingForm::addChoice(const char *name, const QString &label, const QStringList &choices)
{
    QComboBox *choice = parts::named(parts::formChoice(), name);
    choice->addItems(choices);
    addField(label, choice);
    connect(choice, &QComboBox::activated, this, &MappingForm::noteEdit);
    return choice;
}

QLineEdit *MappingForm::addEdit(const char *name, const QString &label, const QString &placeholder)
{
    QLineEdit *edit = parts::named(new QLineEdit, name);
    edit->setPlaceholderText(placeholder);
    addField(label, edit);
    connect(edit, &QLineEdit::textEdited, this, &MappingForm::noteEdit);
    return edit;
}

QCheckBox *MappingForm::addBox(const char *name, const QString &text)
{
    QCheckBox *box = parts::named(new QCheckBox(text), name);
    addField({}, box);
    connect(box, &QCheckBox::clicked, this, &MappingForm::noteEdit);
    return box;
}

WordsForm *MappingForm::addWords(const QString &title, WordsForm *form)
{
    addSection(title);
    m_form->addRow(form);
    connect(form, &WordsForm::edited, this, &MappingForm::noteEdit);
    return form;
}

void MappingForm::setMapping(const NamedMapping &named, const TableSample &sample)
{
    const QScopedValueRollback filling(m_filling, true);
    m_mapping = named.mapping;
    m_sample = sample;
    m_name->setText(toQString(named.name));

    const Header header(sample.header);
    for (const ColumnTarget target : allOf<ColumnTarget>()) {
        QComboBox *choice = m_columns[target];
        choice->clear();
        choice->addItem({});
        for (const std::string &name : sample.header)
            choice->addItem(toQString(name));
        QStringList names;
        for (const std::string &name : m_mapping.columns[target]) {
            if (sample.header.empty() || header.find({name}))
                names << toQString(name);
        }
        choice->setEditText(names.join(kBetweenColumns));
    }
    showWords();

    m_binlog->setRules(m_mapping.binlog);
    m_unit->setCurrentIndex(m_mapping.minorUnits ? 1 : 0);
    m_negativeRefunds->setChecked(m_mapping.negativeRefunds);
    m_negativeFees->setChecked(m_mapping.negativeFees);
    m_exactIds->setChecked(m_mapping.exactIds);
    m_leavesOutUnpaid->setChecked(m_mapping.leavesOutUnpaid);
    m_decimalMark->setCurrentIndex(static_cast<int>(m_mapping.decimalMark));
    m_dateOrder->setCurrentIndex(static_cast<int>(m_mapping.dateOrder));
    m_zone->setText(toQString(m_mapping.timeZone));
    m_currency->setText(m_mapping.currency ? toQString(m_mapping.currency->code()) : QString());
    m_encoding->setText(toQString(m_mapping.encoding));
    m_side->setCurrentIndex(m_mapping.side ? 1 + static_cast<int>(*m_mapping.side) : 0);
}

void MappingForm::showWords()
{
    fill(m_statuses, m_mapping.statusWords, m_sample.wordsUnder(m_mapping.columns[ColumnTarget::Status]));
    fill(m_kinds, m_mapping.kindWords, m_sample.wordsUnder(m_mapping.columns[ColumnTarget::Kind]));
    m_channels->setMeanings(m_mapping.channelWords, m_sample.wordsUnder(m_mapping.columns[ColumnTarget::Channel]));
    m_zones->setMeanings(m_mapping.zones, m_sample.wordsUnder(m_mapping.columns[ColumnTarget::Zone]));
}

void MappingForm::editColumn(ColumnTarget target)
{
    if (m_filling)
        return;
    m_mapping.columns[target].clear();
    for (const QString &name : m_columns[target]->currentText().split(u'|')) {
        if (!name.trimmed().isEmpty())
            m_mapping.columns[target].push_back(name.trimmed().toStdString());
    }
    if (target == ColumnTarget::Status || target == ColumnTarget::Kind || target == ColumnTarget::Channel ||
        target == ColumnTarget::Zone) {
        addUsualWords(m_sample, m_mapping);
        showWords();
    }
    emit edited();
}

void MappingForm::noteEdit()
{
    if (m_filling)
        return;
    m_mapping.statusWords = wordsIn<Status>(m_statuses);
    m_mapping.kindWords = wordsIn<RowKind>(m_kinds);
    m_mapping.zones = m_zones->meanings();
    // The form has an empty meaning for a word that goes through no channel, and gives none such back.
    std::erase_if(m_mapping.channelWords, [](const auto &word) { return !word.second.empty(); });
    for (const auto &[word, channel] : m_channels->meanings())
        m_mapping.channelWords[word] = channel;
    emit edited();
}

Result<NamedMapping> MappingForm::mapping() const
{
    Mapping mapping = m_mapping;
    mapping.binlog = m_binlog->rules();
    mapping.minorUnits = m_unit->currentIndex() == 1;
    mapping.negativeRefunds = m_negativeRefunds->isChecked();
    mapping.negativeFees = m_negativeFees->isChecked();
    mapping.exactIds = m_exactIds->isChecked();
    mapping.leavesOutUnpaid = m_leavesOutUnpaid->isChecked();
    mapping.decimalMark = static_cast<DecimalMark>(m_decimalMark->currentIndex());
    mapping.dateOrder = static_cast<DateOrder>(m_dateOrder->currentIndex());
    mapping.timeZone = m_zone->text().trimmed().toStdString();
    mapping.encoding = m_encoding->text().trimmed().toStdString();
    mapping.side =
        m_side->currentIndex() == 0 ? std::nullopt : std::optional(static_cast<Side>(m_side->currentIndex() - 1));
    mapping.currency = Currency::fromCode(m_currency->text().trimmed().toStdString());
    if (!mapping.currency && !m_currency->text().trimmed().isEmpty())
        return tl::unexpected(tr("“%1” is not an ISO 4217 currency.").arg(m_currency->text()));
    const std::string name = m_name->text().trimmed().toStdString();
    if (name.empty())
        return tl::unexpected(tr("The mapping needs a name."));

    // Parse the mapping back, so that it is validated like one from a configuration file.
    Config config;
    config.mappings[name] = mapping;
    return parseConfig(formatConfig(config), {}).map([&](const Config &) { return NamedMapping{name, mapping}; });
}

} // namespace fenhao
