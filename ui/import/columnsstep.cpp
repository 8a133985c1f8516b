#include "ui/import/columnsstep.h"

#include "core/config/channelname.h"
#include "core/config/mappings/header.h"
#include "core/config/mappings/words.h"
#include "core/wording/terms.h"
#include "ui/import/columngrid.h"
#include "ui/mappings/mappingsform.h"
#include "ui/theme/theme.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QFrame>
#include <QPushButton>

namespace fenhao {

namespace {

constexpr int kLabelWidth = 78;

template <Named E>
std::vector<std::pair<QString, QString>> choicesOf(std::initializer_list<E> values)
{
    std::vector<std::pair<QString, QString>> choices;
    for (const E value : values)
        choices.emplace_back(toQString(nameOf(value)), Terms::of(value));
    return choices;
}

template <Named E>
QVariant nameIfAny(const std::optional<E> &value)
{
    return value ? toQString(nameOf(*value)) : QVariant();
}

} // namespace

ColumnsStep::ColumnsStep(const SessionModel &session, ImportPlan &plan, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_plan(plan)
    , m_doubts(parts::named(parts::paragraph({}, Tone::Bad), "doubts"))
    , m_notes(parts::named(parts::paragraph(), "notes"))
    , m_grid(new ColumnGrid)
    , m_sheet(parts::named(parts::formChoice(), "sheet"))
    , m_encoding(parts::named(parts::formChoice(), "tableEncoding"))
    , m_rows(parts::named(parts::formChoice(), "rowsAre"))
    , m_unit(parts::named(parts::formChoice(), "amountsIn"))
    , m_words(new QScrollArea)
{
    QFrame *card = parts::card();
    parts::column(card, {4, 6, 4, 4})->addWidget(m_grid);
    QBoxLayout *table = parts::column();
    table->addWidget(m_doubts);
    table->addWidget(card, 1);
    table->addWidget(m_notes);
    QBoxLayout *row = parts::row(this, {}, 14);
    row->addLayout(table, 1);
    row->addWidget(makeSettings());
    connect(&plan, &ImportPlan::changed, this, &ColumnsStep::showTable);
    connect(m_grid, &ColumnGrid::meaningChosen, this, &ColumnsStep::setMeaning);
}

QWidget *ColumnsStep::makeSettings()
{
    m_encoding->addItem(QStringLiteral("UTF-8"), QString());
    for (const QString &name : {QStringLiteral("GB18030"), QStringLiteral("UTF-16"), QStringLiteral("windows-1252")})
        m_encoding->addItem(name, name);
    m_rows->addItems({tr("Orders"), tr("Refunds")});
    m_unit->addItems({tr("Yuan, dollars…"), tr("Fen, cents…")});
    m_words->setWidgetResizable(true);
    m_words->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton *more = parts::named(parts::linkButton(tr("More settings…")), "moreSettings");

    auto *form = parts::layout<QFormLayout>(nullptr, {}, 6);
    form->addRow(tr("&Sheet"), m_sheet);
    form->addRow(tr("&Encoding"), m_encoding);
    form->addRow(tr("&Rows are"), m_rows);
    form->addRow(tr("&Amounts"), m_unit);
    form->labelForField(m_sheet)->setMinimumWidth(theme::scaled(kLabelWidth));
    auto *panel = new QWidget;
    panel->setFixedWidth(theme::scaled(250));
    QBoxLayout *column = parts::column(panel, {}, 4);
    column->addLayout(form);
    column->addWidget(m_words, 1);
    column->addWidget(more, 0, Qt::AlignLeft);

    connect(m_sheet, &QComboBox::activated, this,
            [this](int index) { setPlace(m_plan.tables().at(static_cast<std::size_t>(index))); });
    connect(m_encoding, &QComboBox::activated, this, [this] {
        ReadOptions options = m_plan.files().at(m_place.first).request.options;
        options.encoding = m_encoding->currentData().toString().toStdString();
        m_plan.setOptions(m_place.first, options);
    });
    connect(m_rows, &QComboBox::activated, this, [this](int index) {
        edit([index](Mapping &mapping) {
            mapping.columns[ColumnTarget::Kind].clear();
            mapping.kindWords.clear();
            if (index == 1)
                mapping.kindWords[std::string(Mapping::kAnyWord)] = RowKind::Refund;
        });
    });
    connect(m_unit, &QComboBox::activated, this,
            [this](int index) { edit([index](Mapping &mapping) { mapping.minorUnits = index == 1; }); });
    connect(more, &QPushButton::clicked, this, [this] {
        const TableSuggestion &table = m_plan.table(m_place);
        MappingsForm::openDialog(this, {table.name, table.mapping}, table.sample,
                                 [this](const NamedMapping &edited) { m_plan.setMapping(m_place, edited); });
    });
    return panel;
}

void ColumnsStep::setPlace(const ImportPlan::TablePlace &place)
{
    m_place = place;
    showTable();
}

void ColumnsStep::showTable()
{
    const std::vector<ImportPlan::TablePlace> places = m_plan.tables();
    const auto shown = std::ranges::find(places, m_place);
    if (shown == places.end())
        return;
    m_sheet->clear();
    for (const ImportPlan::TablePlace &place : places) {
        const QString &part = m_plan.table(place).part;
        m_sheet->addItem(part.isEmpty() ? QFileInfo(m_plan.files()[place.first].request.file.path()).fileName() : part);
    }
    m_sheet->setCurrentIndex(static_cast<int>(shown - places.begin()));

    const TableSuggestion &table = m_plan.table(m_place);
    const ImportPlan::File &file = m_plan.files()[m_place.first];
    m_encoding->setCurrentIndex(std::max(0, m_encoding->findData(toQString(table.mapping.encoding))));
    m_encoding->setEnabled(!file.request.file.path().endsWith(u".xlsx", Qt::CaseInsensitive));
    m_rows->setCurrentIndex(table.mapping.isOfRefunds() ? 1 : 0);
    m_unit->setCurrentIndex(table.mapping.minorUnits ? 1 : 0);
    m_grid->setTable(table);
    parts::showError(m_doubts, table.doubts.mid(0, 4).join(u'\n'));
    parts::showError(m_notes, table.notes.mid(0, 4).join(u'\n'));
    if (const std::pair now(m_place, table.mapping); std::exchange(m_wordsOf, now) != now)
        showWords(table);
}

void ColumnsStep::showWords(const TableSuggestion &table)
{
    const Mapping &mapping = table.mapping;
    auto *content = new QWidget;
    auto *form = parts::layout<QFormLayout>(content, {}, 6);

    std::set<std::string> known{"wechat", "alipay", "unionpay"};
    for (const std::string &channel : m_session.status().channels())
        known.insert(channel);
    known.insert(table.channels.begin(), table.channels.end());
    Choices channels;
    for (const std::string &channel : known)
        channels.emplace_back(toQString(channel), channelName(channel));
    channels.emplace_back(QLatin1String(""), tr("None, as for cash"));
    addWords(
        form, ColumnTarget::Channel, channels,
        [&mapping](const std::string &word) {
            return QVariant(toQString(listedMeaning(mapping.channelWords, word).value_or(word)));
        },
        [](Mapping &own, const std::string &word, const std::string &meaning) { own.channelWords[word] = meaning; });
    addWords(
        form, ColumnTarget::Status, choicesOf({Status::Success, Status::Pending, Status::Closed, Status::Revoked}),
        [&mapping](const std::string &word) { return nameIfAny(meaningOf(mapping.statusWords, word, true)); },
        [](Mapping &own, const std::string &word, const std::string &meaning) {
            own.statusWords[word] = fromName<Status>(meaning).value();
        });
    if (mapping.columns[ColumnTarget::Kind] != mapping.columns[ColumnTarget::RefundNo])
        addWords(
            form, ColumnTarget::Kind,
            choicesOf({RowKind::Payment, RowKind::Refund, RowKind::Chargeback, RowKind::Other}),
            [&mapping](const std::string &word) { return nameIfAny(meaningOf(mapping.kindWords, word, true)); },
            [](Mapping &own, const std::string &word, const std::string &meaning) {
                own.kindWords[word] = fromName<RowKind>(meaning).value();
            });
    // The choice that led here may still be handling its event.
    if (QWidget *earlier = m_words->takeWidget())
        earlier->deleteLater();
    m_words->setWidget(content);
}

void ColumnsStep::addWords(QFormLayout *form, ColumnTarget target, const Choices &choices,
                           const std::function<QVariant(const std::string &)> &meaningOf,
                           const std::function<void(Mapping &, const std::string &, const std::string &)> &set)
{
    const TableSuggestion &table = m_plan.table(m_place);
    const std::vector<std::string> words = table.sample.wordsUnder(table.mapping.columns[target]);
    if (words.empty())
        return;
    QLabel *heading = parts::heading(Terms::of(target));
    heading->setContentsMargins(0, 10, 0, 0);
    form->addRow(heading);
    for (const std::string &word : words) {
        QComboBox *choice = parts::named(parts::formChoice(), "meaningOfWord", toQString(word));
        for (const auto &[meaning, caption] : choices)
            choice->addItem(caption, meaning);
        choice->setPlaceholderText(tr("Choose…"));
        const QVariant meaning = meaningOf(word);
        choice->setCurrentIndex(meaning.isValid() ? choice->findData(meaning) : -1);
        auto *label = new ElidedLabel;
        label->setText(toQString(word));
        label->setFixedWidth(theme::scaled(kLabelWidth));
        form->addRow(label, choice);
        connect(choice, &QComboBox::activated, this, [this, choice, word, set] {
            edit([&](Mapping &mapping) { set(mapping, word, choice->currentData().toString().toStdString()); });
        });
    }
}

void ColumnsStep::edit(const std::function<void(Mapping &)> &change)
{
    NamedMapping named{m_plan.table(m_place).name, m_plan.table(m_place).mapping};
    change(named.mapping);
    m_plan.setMapping(m_place, named);
}

void ColumnsStep::setMeaning(const std::string &column, std::optional<ColumnTarget> target)
{
    edit([&](Mapping &mapping) {
        const Mapping before = mapping;
        for (std::vector<std::string> &names : mapping.columns.values)
            std::erase_if(names, [&column](const std::string &name) { return columnKey(name) == columnKey(column); });
        if (target)
            mapping.columns[*target] = {column};
        // The words were those of the earlier column.
        const auto hasMoved = [&](ColumnTarget own) { return mapping.columns[own] != before.columns[own]; };
        if (hasMoved(ColumnTarget::Channel))
            mapping.channelWords.clear();
        if (hasMoved(ColumnTarget::Kind))
            mapping.kindWords.clear();
        if (hasMoved(ColumnTarget::Status))
            mapping.statusWords.clear();
        if (mapping.columns[ColumnTarget::Status].empty())
            mapping.statusWords[std::string(Mapping::kAnyWord)] = Status::Success;
    });
}

} // namespace fenhao
