#include "ui/settings/feedsform.h"

#include "core/base/wholepath.h"
#include "core/wording/connectionterms.h"
#include "core/wording/terms.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pathedit.h"

#include <QComboBox>
#include <QLineEdit>

namespace fenhao {
namespace {

constexpr int kMappingColumn = 5;
constexpr std::array<std::optional<Side>, 3> kSides{std::nullopt, Side::Business, Side::Channel};

} // namespace

std::array<QWidget *, 7> FeedsForm::Row::widgets() const
{
    return {name, type, source, side, channel, mapping, remove};
}

FeedsForm::FeedsForm(SetUp setUp, QWidget *parent)
    : QWidget(parent)
    , m_setUp(std::move(setUp))
    , m_grid(parts::layout<QGridLayout>(nullptr, {}, 6))
{
    int column = 0;
    for (const QString &title : {tr("Name"), tr("Type"), m_setUp ? tr("Path or address") : tr("Path"),
                                 Terms::of(Field::Side), Terms::of(Field::Channel), tr("Mapping")})
        m_grid->addWidget(parts::label(title, Tone::Muted), 0, column++);
    m_grid->setColumnStretch(2, 1);
    offerMappings({});

    QPushButton *add = parts::named(parts::linkButton(tr("Add a feed")), "addFeed");
    add->setIcon(theme::icon(QStringLiteral("add"), Tone::Accent));
    QBoxLayout *layout = parts::column(this);
    layout->addLayout(m_grid);
    layout->addWidget(add, 0, Qt::AlignLeft);
    connect(add, &QPushButton::clicked, this, [this] {
        addRow({});
        m_rows.back().name->setFocus();
        emit edited();
    });
}

void FeedsForm::setFeeds(const std::vector<FeedConfig> &feeds)
{
    while (!m_rows.empty())
        removeRow(m_rows.back().remove);
    for (const FeedConfig &feed : feeds)
        addRow(feed);
}

void FeedsForm::offerMappings(const QStringList &names)
{
    m_mappings = names;
    showTitles();
    for (const Row &row : m_rows)
        fillMappings(row.mapping, row.mapping->currentData().toString());
}

void FeedsForm::showTitles() const
{
    for (int column = 0; column <= kMappingColumn; ++column)
        m_grid->itemAtPosition(0, column)->widget()->setVisible(!m_rows.empty() &&
                                                                (column < kMappingColumn || !m_mappings.isEmpty()));
}

void FeedsForm::fillMappings(QComboBox *choice, const QString &chosen) const
{
    choice->clear();
    choice->addItem(tr("None"), QString());
    for (const QString &name : m_mappings)
        choice->addItem(name, name);
    if (choice->findData(chosen) < 0)
        choice->addItem(chosen, chosen);
    choice->setCurrentIndex(choice->findData(chosen));
    choice->setVisible(!m_mappings.isEmpty());
}

FeedConfig FeedsForm::feedIn(const Row &row)
{
    FeedConfig feed = row.original;
    feed.type = static_cast<FeedType>(row.type->currentIndex());
    const std::optional<Connector> connector = connectorOf(feed.type);
    if (!connector)
        feed.connection.reset();
    else if (!feed.connection || feed.connection->connector != connector)
        feed.connection = Connection{*connector};
    feed.path = connector ? QString() : row.path->path();
    const QString unnamed = connector ? toQString(nameOf(feed.type)) : QFileInfo(feed.path).completeBaseName();
    feed.name = (row.name->text().trimmed().isEmpty() ? unnamed : row.name->text().trimmed()).toStdString();
    feed.side = kSides.at(static_cast<std::size_t>(row.side->currentIndex()));
    feed.mapping = row.mapping->currentData().toString().toStdString();
    feed.channel = row.channel->text().trimmed().toStdString();
    return feed;
}

Result<std::vector<FeedConfig>> FeedsForm::feeds(const QString &folder) const
{
    std::vector<FeedConfig> feeds;
    for (const Row &row : m_rows) {
        FeedConfig feed = feedIn(row);
        const QString name = toQString(feed.name);
        if (feed.connection && feed.connection->values.empty())
            return tl::unexpected(tr("Feed “%1” is not set up. Set it up, or remove the row.").arg(name));
        if (!feed.connection && feed.path.isEmpty())
            return tl::unexpected(name.isEmpty() ? tr("A feed has no file. Pick one, or remove the row.")
                                                 : tr("Feed “%1” has no file. Pick one, or remove the row.").arg(name));
        if (!feed.connection)
            feed.path = wholePath(feed.path, folder);
        if (std::any_of(feeds.begin(), feeds.end(),
                        [&feed](const FeedConfig &other) { return other.name == feed.name; }))
            return tl::unexpected(tr("Two feeds are named “%1”.").arg(name));
        feeds.push_back(feed);
    }
    return feeds;
}

void FeedsForm::addRow(const FeedConfig &feed)
{
    const QString fromRecords = tr("As each record says");
    QPushButton *remove = parts::named(parts::linkButton({}), "removeFeed", tr("Remove this feed"));
    const Row row{feed,
                  parts::named(new QLineEdit(toQString(feed.name)), "feedName", tr("Name")),
                  parts::named(new QComboBox, "feedType", tr("Type")),
                  new QWidget,
                  parts::named(new PathEdit(tr("Path"), tr("JSON Lines (*.jsonl *.ndjson *.json *.log);;All files (*)"),
                                            QFileDialog::AcceptOpen),
                               "feedPath"),
                  parts::named(new QLineEdit, "feedAddress", tr("Address")),
                  parts::named(new QPushButton, "feedSetUp"),
                  parts::named(new QComboBox, "feedSide", Terms::of(Field::Side)),
                  parts::named(new QLineEdit(toQString(feed.channel)), "feedChannel", Terms::of(Field::Channel)),
                  parts::named(new QComboBox, "feedMapping", tr("Mapping")),
                  remove};
    row.name->setFixedWidth(theme::scaled(110));
    for (const FeedType type : allOf<FeedType>()) {
        if (m_setUp || !connectorOf(type))
            row.type->addItem(ConnectionTerms::of(type));
    }
    QBoxLayout *source = parts::row(row.source, {}, 6);
    source->addWidget(row.path, 1);
    source->addWidget(row.address, 1);
    source->addWidget(row.setUp);
    row.address->setReadOnly(true);
    row.address->setPlaceholderText(tr("Not set up yet"));
    row.type->setCurrentIndex(static_cast<int>(feed.type));
    row.path->setPath(feed.path);
    row.side->addItems({fromRecords, Terms::of(Side::Business), Terms::of(Side::Channel)});
    row.side->setCurrentIndex(static_cast<int>(std::find(kSides.begin(), kSides.end(), feed.side) - kSides.begin()));
    row.channel->setPlaceholderText(fromRecords);
    row.channel->setFixedWidth(theme::scaled(144));
    remove->setIcon(theme::icon(QStringLiteral("remove")));
    remove->setToolTip(remove->accessibleName());

    const int gridRow = m_grid->rowCount();
    int column = 0;
    for (QWidget *widget : row.widgets())
        m_grid->addWidget(widget, gridRow, column++);
    QWidget *previous = m_rows.empty() ? nullptr : m_rows.back().remove;
    for (QWidget *widget : std::initializer_list<QWidget *>{row.name, row.type, row.path, row.address, row.setUp,
                                                            row.side, row.channel, row.mapping, remove}) {
        if (previous != nullptr)
            setTabOrder(previous, widget);
        previous = widget;
    }
    m_rows.push_back(row);
    showTitles();
    fillMappings(row.mapping, toQString(feed.mapping));
    showSource(row);

    connect(row.type, &QComboBox::currentIndexChanged, this, [this, remove] { showSource(rowWith(remove)); });
    connect(row.setUp, &QPushButton::clicked, this, [this, remove] { setUp(remove); });
    connect(row.name, &QLineEdit::textChanged, this, &FeedsForm::edited);
    connect(row.path, &PathEdit::edited, this, &FeedsForm::edited);
    for (QComboBox *choice : {row.type, row.side, row.mapping})
        connect(choice, &QComboBox::activated, this, &FeedsForm::edited);
    connect(row.channel, &QLineEdit::textChanged, this, &FeedsForm::edited);
    connect(remove, &QPushButton::clicked, this, [this, remove] {
        removeRow(remove);
        emit edited();
    });
}

void FeedsForm::showSource(const Row &row) const
{
    const FeedConfig feed = feedIn(row);
    row.path->setVisible(!feed.connection);
    row.path->setPicksFolder(feed.type == FeedType::Folder);
    row.address->setVisible(feed.connection.has_value());
    row.address->setText(feed.connection && !feed.connection->values.empty() ? feed.address() : QString());
    row.address->setCursorPosition(0);
    row.setUp->setVisible(m_setUp && feed.type != FeedType::Folder);
    row.setUp->setText(feed.connection || feed.callbacks ? tr("Set up…") : tr("Test…"));
}

void FeedsForm::setUp(const QWidget *removeButton)
{
    m_setUp(feedIn(rowWith(removeButton)), [this, removeButton](const FeedConfig &feed) {
        Row &row = rowWith(removeButton);
        if (feed == feedIn(row))
            return;
        row.original.connection = feed.connection;
        row.original.callbacks = feed.callbacks;
        fillMappings(row.mapping, toQString(feed.mapping));
        showSource(row);
        emit edited();
    });
}

FeedsForm::Row &FeedsForm::rowWith(const QWidget *removeButton)
{
    return *std::ranges::find(m_rows, removeButton, &Row::remove);
}

void FeedsForm::removeRow(const QWidget *removeButton)
{
    const auto row = std::ranges::find(m_rows, removeButton, &Row::remove);
    for (QWidget *widget : row->widgets()) {
        widget->hide();
        widget->deleteLater();
    }
    m_rows.erase(row);
    showTitles();
}

} // namespace fenhao
