#include "ui/settings/settingspage.h"

#include "core/api/facets/admin.h"
#include "core/api/values/rehearsal.h"
#include "core/base/wholepath.h"
#include "core/config/channelname.h"
#include "ui/connections/connectionchoice.h"
#include "ui/connections/feeddialog.h"
#include "ui/connections/sourcedialog.h"
#include "ui/mappings/mappingsform.h"
#include "ui/settings/alertsform.h"
#include "ui/settings/channelform.h"
#include "ui/settings/feedsform.h"
#include "ui/settings/operatorsform.h"
#include "ui/settings/policyform.h"
#include "ui/settings/rehearsaldialog.h"
#include "ui/settings/rulesform.h"
#include "ui/settings/upkeepform.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/feedconsent.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

namespace fenhao {

SettingsPage::SettingsPage(SessionModel &session)
    : WorkPage(session)
    , m_feeds(new FeedsForm([this](const FeedConfig &feed, const auto &done) { setUpFeed(feed, done); }))
    , m_mappings(new MappingsForm)
    , m_policy(new PolicyForm)
    , m_rules(new RulesForm)
    , m_operators(new OperatorsForm(session))
    , m_purpose(parts::named(parts::paragraph({}), "purpose"))
    , m_addChannel(parts::named(parts::linkButton(tr("Add a channel")), "addChannel"))
    , m_channelName(parts::named(new QComboBox, "channelName", tr("Channel")))
    , m_channel(new ChannelForm([this, &session](const Connection &source, std::optional<Side> side) {
        return side ? new SourceDialog(session.workbench(), source, {{m_shownChannel, {}, {}}, *side}, draft(), this)
                    : dialogFor(source);
    }))
    , m_alerts(new AlertsForm(session.workbench()))
    , m_outbox(new ConnectionChoice(QStringLiteral("outbox"), tr("Nobody"), kOutboxTypes,
                                    [this](const Connection &own) { return dialogFor(own); }))
    , m_upkeep(new UpkeepForm)
    , m_company(parts::named(new QLineEdit, "company", tr("Company")))
    , m_poolEntries(parts::named(new QLineEdit, "poolEntries", tr("Entries in memory")))
    , m_poolTier(new ConnectionChoice(QStringLiteral("pool"), tr("The workspace"),
                                      std::array{ConnectorType{"redis", Connector::RedisPool}},
                                      [this](const Connection &own) { return dialogFor(own); }))
    , m_error(parts::errorLabel())
    , m_revert(parts::named(new QPushButton(tr("Revert")), "revert"))
    , m_apply(parts::named(parts::primaryButton(tr("Apply")), "apply"))
{
    setObjectName(toQString(nameOf(Place::Settings)));
    QBoxLayout *head = parts::row(nullptr, {16, 0, 16, 0}, 12);
    head->addWidget(parts::heading(tr("Settings"), 140));
    head->addWidget(m_purpose, 1);
    head->addWidget(m_revert);
    head->addWidget(m_apply);
    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(makeCards());
    m_error->setContentsMargins(16, 0, 16, 0);
    QBoxLayout *column = parts::column(this, {0, 10, 0, 0});
    column->addLayout(head);
    column->addWidget(m_error);
    column->addWidget(scroll, 1);

    connect(m_feeds, &FeedsForm::edited, this, [this] { setEdited(true); });
    connect(m_mappings, &MappingsForm::edited, this, [this] {
        m_feeds->offerMappings(m_mappings->names());
        setEdited(true);
    });
    connect(m_policy, &PolicyForm::edited, this, [this] { setEdited(true); });
    connect(m_rules, &RulesForm::edited, this, [this] { setEdited(true); });
    connect(m_alerts, &AlertsForm::edited, this, [this] { setEdited(true); });
    connect(m_outbox, &ConnectionChoice::edited, this, [this] { setEdited(true); });
    connect(m_upkeep, &UpkeepForm::edited, this, [this] { setEdited(true); });
    connect(m_poolTier, &ConnectionChoice::edited, this, [this] { setEdited(true); });
    connect(m_company, &QLineEdit::textEdited, this, [this] { setEdited(true); });
    connect(m_poolEntries, &QLineEdit::textEdited, this, [this] { setEdited(true); });
    connect(m_channel, &ChannelForm::edited, this, [this] {
        m_channelEdited = true;
        setEdited(true);
    });
    connect(m_channelName, &QComboBox::activated, this, &SettingsPage::switchChannel);
    connect(m_revert, &QPushButton::clicked, this, [this] { load(this->session().status()); });
    connect(m_apply, &QPushButton::clicked, this, &SettingsPage::apply);
    load(session.status());
}

QBoxLayout *SettingsPage::addCard(QBoxLayout *page, const QString &title, const QString &purpose)
{
    QFrame *card = parts::card();
    QBoxLayout *column = parts::column(card, {14, 12, 14, 12});
    QBoxLayout *head = parts::row(nullptr, {}, 12);
    head->addWidget(parts::heading(title, 110));
    head->addWidget(parts::paragraph(purpose), 1);
    column->addLayout(head);
    page->addWidget(card);
    return column;
}

QWidget *SettingsPage::makeCards()
{
    auto *cards = new QWidget;
    QBoxLayout *page = parts::column(cards, {16, 0, 16, 14}, 10);
    addCard(page, tr("Feeds"), tr("A feed is known by its name: under a new name, it is read from the start."))
        ->addWidget(m_feeds);

    m_addChannel->setIcon(theme::icon(QStringLiteral("add"), Tone::Accent));
    connect(m_addChannel, &QPushButton::clicked, this, &SettingsPage::addChannel);
    m_channelName->setMinimumWidth(theme::scaled(150));
    QBoxLayout *chooser = parts::row();
    chooser->addWidget(m_channelName);
    chooser->addWidget(m_addChannel);
    chooser->addStretch();
    QBoxLayout *channels =
        addCard(page, tr("Channels"),
                tr("A new tolerance, zone, cut-off or ignored field applies from a day that you choose."));
    channels->addLayout(chooser);
    channels->addWidget(m_channel);

    addCard(page, tr("Mappings"), tr("How other tables and JSON become events. Importing a table suggests one."))
        ->addWidget(m_mappings);

    addCard(page, tr("Alerts"), tr("Each is raised once, and says when it clears. Zero turns one off."))
        ->addWidget(m_alerts);
    addCard(page, tr("Tell other systems"),
            tr("Of each case that opens or closes, and each decision, so that a shop can repair an order by itself."))
        ->addWidget(m_outbox);
    addCard(page, tr("Backups and archives"),
            tr("They are made and verified while the workspace runs. Only closed days are archived."))
        ->addWidget(m_upkeep);
    addCard(page, tr("Cases"), tr("When they are due, and who may decide them."))->addWidget(m_policy);
    addCard(page, tr("Automatic rules"),
            tr("For differences that your team always explains the same way. The first that fits decides."))
        ->addWidget(m_rules);
    addCard(page, tr("Operators"),
            tr("With none, you work under your system account’s name. A change here takes effect at once."))
        ->addWidget(m_operators);

    m_company->setMaximumWidth(theme::scaled(420));
    addCard(page, tr("Company"), tr("Its name heads every report."))->addWidget(m_company);

    m_poolEntries->setFixedWidth(theme::scaled(150));
    auto *pool = parts::layout<QFormLayout>(nullptr, {}, 6);
    pool->setHorizontalSpacing(12);
    QLabel *caption = parts::label(m_poolEntries->accessibleName());
    caption->setMinimumWidth(theme::scaled(150));
    pool->addRow(caption, m_poolEntries);
    pool->addRow(tr("The rest spill to"), m_poolTier);
    addCard(page, tr("Pool"), tr("Every entry is in the workspace too, and nothing is ever dropped."))->addLayout(pool);
    page->addStretch();
    return cards;
}

void SettingsPage::refresh()
{
    const WorkspaceStatus &status = session().status();
    const bool edits = status.may(Right::Administer);
    m_purpose->setText(edits ? tr("Stored in the workspace. Each change is an entry in the audit log.")
                             : tr("Only an administrator can change these."));
    // The choice of channel stays enabled, as someone who can only read the settings needs it too.
    for (QWidget *part :
         std::initializer_list<QWidget *>{m_feeds, m_addChannel, m_channel, m_mappings, m_alerts, m_outbox, m_upkeep,
                                          m_policy, m_rules, m_operators, m_company, m_poolEntries, m_poolTier})
        part->setEnabled(edits);
    m_operators->refresh();
    // Do not reload while a dialog is open, since it refers to the rows that it was opened from.
    if (!m_edited && status.config != m_stored && findChild<QDialog *>() == nullptr)
        load(status);
    for (const std::string &name : status.channels())
        offerChannel(toQString(name));
    if (m_shownChannel.empty())
        switchChannel();
    m_channel->setDelays(session().delays(m_shownChannel));
}

Config SettingsPage::draft() const
{
    Config config = m_draft;
    config.mappings = m_mappings->mappings();
    return config;
}

ConnectionDialog *SettingsPage::dialogFor(const Connection &connection)
{
    return new ConnectionDialog(session().workbench(), connection, draft(), this);
}

void SettingsPage::setUpFeed(FeedConfig feed, const std::function<void(const FeedConfig &)> &done)
{
    const QString typedPath = feed.path;
    if (!feed.connection)
        feed.path = wholePath(typedPath, QFileInfo(session().workbench().location()).absoluteDir());
    (new FeedDialog(session().workbench(), feed, draft(), this))
        ->editFeed([this, done, typedPath](FeedConfig edited, const std::optional<NamedMapping> &mapping) {
            if (mapping)
                m_mappings->add(*mapping);
            edited.path = typedPath;
            done(edited);
        });
}

void SettingsPage::load(const WorkspaceStatus &status)
{
    const Config &config = status.config;
    m_storedVersion = status.configVersion;
    m_stored = m_draft = config;
    m_mappings->setMappings(config.mappings);
    m_policy->setPolicy(config.cases);
    m_rules->setRules(config.cases.rules);
    m_feeds->setFeeds(config.feeds);
    m_feeds->offerMappings(m_mappings->names());
    m_company->setText(config.company);
    m_poolEntries->setText(QString::number(config.poolMemoryEntries));
    m_poolTier->setConnection(config.poolRedis);
    m_alerts->setRules(config.alerts);
    m_outbox->setConnection(config.outbox);
    m_upkeep->setUpkeep(config.upkeep);
    m_channelEdited = false;
    switchChannel();
    setEdited(false);
}

void SettingsPage::offerChannel(const QString &name)
{
    if (m_channelName->findData(name) < 0)
        m_channelName->addItem(channelName(name.toStdString()), name);
}

void SettingsPage::switchChannel()
{
    if (!keepChannel()) {
        m_channelName->setCurrentIndex(std::max(0, m_channelName->findData(toQString(m_shownChannel))));
        return;
    }
    m_shownChannel = m_channelName->currentData().toString().toStdString();
    m_channel->setChannel(m_draft.channel(m_shownChannel));
    m_channel->setDelays(session().delays(m_shownChannel));
    m_channel->setVisible(!m_shownChannel.empty());
    m_channelName->setVisible(!m_shownChannel.empty());
}

void SettingsPage::addChannel()
{
    auto *dialog = new DecisionDialog(
        {tr("Add a channel"), tr("Add a channel"),
         tr("Give the name exactly as its records do. Providers’ bills go by wechat, alipay, unionpay, stripe, adyen "
            "and paypal."),
         tr("Add")},
        this);
    QLineEdit *field = parts::named(new QLineEdit, "newChannel");
    dialog->addRow(tr("&Name"), field);
    dialog->setConfirmEnabled(false);
    connect(field, &QLineEdit::textChanged, dialog,
            [dialog](const QString &typed) { dialog->setConfirmEnabled(!typed.trimmed().isEmpty()); });
    dialog->ask([field] { return readyFuture(Result<QString>(field->text().trimmed())); },
                [this](const Result<QString> &name) {
                    m_draft.channels.try_emplace(name->toStdString());
                    offerChannel(*name);
                    m_channelName->setCurrentIndex(std::max(0, m_channelName->findData(*name)));
                    switchChannel();
                    setEdited(true);
                });
}

bool SettingsPage::keepChannel()
{
    if (!m_channelEdited)
        return true;
    const Result<ChannelConfig> channel = m_channel->channel();
    parts::showError(m_error, channel ? QString() : channel.error().text);
    if (channel) {
        m_draft.channels[m_shownChannel] = *channel;
        m_channelEdited = false;
    }
    return channel.has_value();
}

void SettingsPage::setEdited(bool edited)
{
    m_edited = edited;
    m_revert->setEnabled(edited);
    m_apply->setEnabled(edited);
    if (!edited)
        m_error->hide();
}

void SettingsPage::apply()
{
    if (!keepChannel())
        return;
    const auto feeds = m_feeds->feeds(QFileInfo(session().workbench().location()).absolutePath());
    bool isNumber = false;
    m_draft.poolMemoryEntries = m_poolEntries->text().remove(u',').toUInt(&isNumber);
    if (!feeds || !isNumber) {
        parts::showError(m_error, feeds ? tr("The pool’s size must be a whole number.") : feeds.error().text);
        return;
    }
    const Result<void> read = attempt([this] {
        m_draft.cases = valueOrThrow(m_policy->policy());
        m_draft.alerts = valueOrThrow(m_alerts->rules());
        m_draft.outbox = valueOrThrow(m_outbox->connection());
        m_draft.upkeep = valueOrThrow(m_upkeep->upkeep());
        m_draft.poolRedis = valueOrThrow(m_poolTier->connection());
    });
    if (!read) {
        parts::showError(m_error, read.error().text);
        return;
    }
    // The host refuses this too. Saying so here spares the person a rehearsal.
    if (session().status().config != m_stored) {
        parts::showError(
            m_error,
            tr("Someone has changed the settings meanwhile. Revert to see theirs, then make your change again."));
        return;
    }
    m_draft.feeds = *feeds;
    m_draft.company = m_company->text().simplified();
    m_draft.mappings = m_mappings->mappings();
    m_draft.cases.rules = m_rules->rules();

    const auto store = [this](std::optional<Day> firstDay) {
        FeedConsent::allow(session().workbench().location(), m_draft, m_stored);
        return session().workbench().ask(call::SetConfig{m_draft, m_storedVersion, firstDay});
    };
    const auto conclude = [this](const Result<void> &stored) {
        if (!stored) {
            parts::showError(m_error, stored.error().text);
            return;
        }
        setEdited(false);
        emit session().message(tr("The settings are stored."));
    };
    if (!wantsRehearsal(m_stored, m_draft)) {
        whenReady(store(std::nullopt), this, conclude);
        return;
    }
    auto *dialog = new RehearsalDialog(session(), m_draft, this);
    dialog->ask([store, dialog] { return store(dialog->firstDay()); }, conclude);
}

} // namespace fenhao
