#include "ui/settings/feedsform.h"

#include "core/wording/terms.h"
#include "ui/settings/pathedit.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QLineEdit>

namespace fenhao {
namespace {

constexpr int kMappingColumn = 5;
constexpr std::array<std::optional<Side>, 3> kSides{std::nullopt, Side::Business, Side::Channel};

} // namespace

std::array<QWidget *, 7> FeedsForm::Row::widgets() const
{
    return {name, type, path, side, channel, mapping, remove};
}

FeedsForm::FeedsForm(QWidget *parent)
    : QWidget(parent)
    , m_grid(parts::layout<QGridLayout>(nullptr, {}, 6))
{
    int column = 0;
    for (const QString &title :
         {tr("Name"), tr("Type"), tr("Path"), Terms::of(Field::Side), Terms::of(Field::Channel), tr("Mapping")})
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
    m_grid->itemAtPosition(0, kMappingColumn)->widget()->setVisible(!names.isEmpty());
    for (const Row &row : m_rows)
        fillMappings(row.mapping, row.mapping->currentData().toString());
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

Result<std::vector<FeedConfig>> FeedsForm::feeds(const QString &folder) const
{
    std::vector<FeedConfig> feeds;
    for (const Row &row : m_rows) {
        FeedConfig feed = row.original;
        const QString path = row.path->path();
        const QString name =
            row.name->text().trimmed().isEmpty() ? QFileInfo(path).completeBaseName() : row.name->text().trimmed();
        if (path.isEmpty())
            return tl::unexpected(name.isEmpty() ? tr("A feed has no file. Pick one, or remove the row.")
                                                 : tr("Feed “%1” has no file. Pick one, or remove the row.").arg(name));
        feed.name = name.toStdString();
        feed.path = QDir::cleanPath(QDir(folder).absoluteFilePath(path));
        feed.side = kSides.at(static_cast<std::size_t>(row.side->currentIndex()));
        feed.type = static_cast<FeedType>(row.type->currentIndex());
        feed.profile = row.mapping->currentData().toString().toStdString();
        feed.channel = row.channel->text().trimmed().toStdString();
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
                  parts::named(new PathEdit(tr("Path"), tr("JSON Lines (*.jsonl *.ndjson *.json *.log);;All files (*)"),
                                            QFileDialog::AcceptOpen),
                               "feedPath"),
                  parts::named(new QComboBox, "feedSide", Terms::of(Field::Side)),
                  parts::named(new QLineEdit(toQString(feed.channel)), "feedChannel", Terms::of(Field::Channel)),
                  parts::named(new QComboBox, "feedMapping", tr("Mapping")),
                  remove};
    row.name->setFixedWidth(theme::scaled(110));
    row.type->addItems({tr("JSON Lines file"), tr("Folder of bills")});
    connect(row.type, &QComboBox::currentIndexChanged, row.path,
            [path = row.path](int type) { path->setPicksFolder(static_cast<FeedType>(type) == FeedType::Folder); });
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
    QWidget *previous = m_rows.empty() ? nullptr : m_rows.back().remove;
    for (QWidget *widget : row.widgets()) {
        m_grid->addWidget(widget, gridRow, column++);
        if (previous != nullptr)
            setTabOrder(previous, widget);
        previous = widget;
    }
    m_rows.push_back(row);
    fillMappings(row.mapping, toQString(feed.profile));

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

void FeedsForm::removeRow(const QWidget *removeButton)
{
    const auto row =
        std::find_if(m_rows.begin(), m_rows.end(), [=](const Row &own) { return own.remove == removeButton; });
    for (QWidget *widget : row->widgets()) {
        widget->hide();
        widget->deleteLater();
    }
    m_rows.erase(row);
}

} // namespace fenhao
