#include "ui/connections/feeddialog.h"

#include "core/api/facets/admin.h"
#include "core/config/mappings/usualwords.h"
#include "core/wording/connectionterms.h"
#include "ui/connections/connectionchoice.h"
#include "ui/mappings/mappingsform.h"
#include "ui/widgets/parts.h"

#include <QMetaObject>

namespace fenhao {

FeedDialog::FeedDialog(Workbench &workbench, FeedConfig feed, Config draft, QWidget *parent)
    : ConnectionDialog(workbench, wordsFor(feed), feed.connection, std::move(draft), parent)
    , m_feed(std::move(feed))
    , m_map(parts::named(parts::linkButton(tr("Map the fields…")), "mapFields"))
    , m_callbacks(new ConnectionChoice(
          QStringLiteral("callbacks"), tr("Events"), kCallbackTypes,
          [this, &workbench](const Connection &keys) { return new ConnectionDialog(workbench, keys, {}, this); }))
{
    m_callbacks->setConnection(m_feed.callbacks);
    addRow(tr("Its &records are"), m_callbacks);
    tools()->addWidget(m_map);
    m_map->hide();
    showEvents({});
    connect(m_map, &QPushButton::clicked, this, &FeedDialog::editMapping);
    if (!m_feed.connection)
        QMetaObject::invokeMethod(this, &FeedDialog::startTest, Qt::QueuedConnection);
}

DecisionDialog::Words FeedDialog::wordsFor(const FeedConfig &feed)
{
    return feed.connection ? ConnectionDialog::wordsFor(feed.connection->connector)
                           : Words{tr("Feed"), ConnectionTerms::of(feed.type), feed.path, tr("Done")};
}

void FeedDialog::editFeed(const std::function<void(const FeedConfig &, const std::optional<NamedMapping> &)> &done)
{
    ask([this] { return readyFuture(connection().and_then([this](const auto &typed) { return keep(typed); })); },
        [this, done](const Result<void> &) { done(m_feed, m_mapping); });
}

Result<void> FeedDialog::keep(const std::optional<Connection> &connection)
{
    return attempt([&] {
        m_feed.callbacks = valueOrThrow(m_callbacks->connection());
        if (m_feed.type == FeedType::Webhook && !m_feed.callbacks && !connection.value().has(Option::Token))
            throw Failure(tr("Token: it is needed, unless a channel posts its own callbacks here"));
        m_feed.connection = connection;
    });
}

void FeedDialog::test(const std::optional<Connection> &connection)
{
    if (const Result<void> kept = keep(connection); !kept) {
        endTest(kept.error().text);
        return;
    }
    if (m_feed.type == FeedType::Webhook)
        say({tr("Listening for a few seconds. What is sent now is shown, and not acknowledged."), Tone::Muted});
    whenTested(workbench().ask(call::TryFeed{m_feed, draft()}), [this](const Result<FeedTrial> &trial) {
        m_trial = *trial;
        showEvents(m_trial.rows);
        say({ConnectionTerms::of(m_trial), m_trial.unreadable() > 0 ? Tone::Warning : Tone::Good});
        m_map->setVisible(!m_trial.sample.header.empty());
    });
}

void FeedDialog::editMapping()
{
    NamedMapping named{m_feed.name, usualMapping(m_trial.sample)};
    if (const auto own = draft().mappings.find(m_feed.mapping); own != draft().mappings.end())
        named = {own->first, own->second};
    if (!named.mapping.binlog)
        named.mapping.binlog = m_trial.binlog;
    MappingsForm::openDialog(this, named, m_trial.sample, [this](const NamedMapping &made) {
        m_mapping = made;
        m_feed.mapping = made.name;
        draft().mappings[made.name] = made.mapping;
        startTest();
    });
}

} // namespace fenhao
