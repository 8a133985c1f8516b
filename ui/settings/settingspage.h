#pragma once

#include "ui/widgets/workpage.h"

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace fenhao {

class AlertsForm;
class ChannelForm;
class ConnectionChoice;
class ConnectionDialog;
class FeedsForm;
class MappingsForm;
class OperatorsForm;
class PolicyForm;
class RulesForm;
class UpkeepForm;

/// The workspace's configuration as a form. Nothing changes until it is applied.
class SettingsPage : public WorkPage
{
    Q_OBJECT

public:
    explicit SettingsPage(SessionModel &session);

    void refresh() override;

private:
    static QBoxLayout *addCard(QBoxLayout *page, const QString &title, const QString &purpose);
    QWidget *makeCards();
    /// Returns the draft configuration with the mappings as they stand in their form, for testing a connection.
    Config draft() const;
    ConnectionDialog *dialogFor(const Connection &connection);
    void setUpFeed(FeedConfig feed, const std::function<void(const FeedConfig &)> &done);
    void load(const WorkspaceStatus &status);
    void offerChannel(const QString &name);
    void switchChannel();
    void addChannel();
    /// Takes the channel that is in the form into the draft. False, with the error shown, if it cannot be read.
    bool keepChannel();
    void setEdited(bool edited);
    void apply();

    Config m_stored;
    std::int64_t m_storedVersion = 0;
    Config m_draft;
    std::string m_shownChannel;
    bool m_channelEdited = false;
    bool m_edited = false;

    FeedsForm *m_feeds;
    MappingsForm *m_mappings;
    PolicyForm *m_policy;
    RulesForm *m_rules;
    OperatorsForm *m_operators;
    QLabel *m_purpose;
    QPushButton *m_addChannel;
    QComboBox *m_channelName;
    ChannelForm *m_channel;
    AlertsForm *m_alerts;
    ConnectionChoice *m_outbox;
    UpkeepForm *m_upkeep;
    QLineEdit *m_company;
    QLineEdit *m_poolEntries;
    ConnectionChoice *m_poolTier;
    QLabel *m_error;
    QPushButton *m_revert;
    QPushButton *m_apply;
};

} // namespace fenhao
