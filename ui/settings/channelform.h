#pragma once

#include "core/api/values/delayhistogram.h"
#include "core/config/config.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace fenhao {

class ConnectionChoice;
class ConnectionDialog;

/// One channel's rules.
class ChannelForm : public QWidget
{
    Q_OBJECT

public:
    /// Only a recheck source has a side that it is asked about.
    using MakeDialog = std::function<ConnectionDialog *(const Connection &source, std::optional<Side> side)>;

    explicit ChannelForm(const MakeDialog &makeDialog, QWidget *parent = nullptr);

    void setChannel(const ChannelConfig &channel);
    /// Sets the measured delays on which the TTL advice is based.
    void setDelays(const DelayHistogram &delays);
    /// An error names the field by its label.
    Result<ChannelConfig> channel() const;

signals:
    /// Emitted when the user edits the form, and not by setChannel().
    void edited();

private:
    using Boxes = std::vector<std::pair<Field, QCheckBox *>>;

    QLineEdit *addEdit(QFormLayout *form, const char *name, const QString &label, const QString &unit = {});
    QCheckBox *addBox(QFormLayout *form, const char *name, const QString &text);
    ConnectionChoice *addSource(Side side, const QString &label, const MakeDialog &makeDialog);
    ConnectionChoice *addFetch(Side side, const QString &label, const MakeDialog &makeDialog);
    ConnectionChoice *addChoice(const QString &label, ConnectionChoice *choice);
    void showAdvice();
    BillRules bill() const;
    Boxes addBoxes(QFormLayout *form, const QString &label, FieldSet fields);

    [[noreturn]] static void refuse(const QLineEdit *edit, const QString &cause);
    static std::int64_t number(const QLineEdit *edit, const QString &text, int decimals);
    static Duration duration(const QLineEdit *edit, const QString &text);
    static void check(const Boxes &boxes, FieldSet fields);
    static FieldSet checked(const Boxes &boxes, FieldSet original);

    ChannelConfig m_original;
    QFormLayout *m_comparing;
    QFormLayout *m_waiting;
    QFormLayout *m_fields;
    QLineEdit *m_currency;
    QLineEdit *m_zone;
    QLineEdit *m_feeTolerance;
    QLineEdit *m_timeTolerance;
    QLineEdit *m_ttl;
    QLineEdit *m_delays;
    QLineEdit *m_perSecond;
    QLineEdit *m_cutOff;
    QLineEdit *m_feeRate;
    QLineEdit *m_accounts;
    QLineEdit *m_carry;
    QLineEdit *m_due;
    QLineEdit *m_retired;
    QCheckBox *m_feeReturned;
    QCheckBox *m_refundsBySum;
    QCheckBox *m_billOnly;
    DelayHistogram m_measured;
    QLabel *m_advice;
    PerSide<ConnectionChoice *> m_sources;
    PerSide<ConnectionChoice *> m_fetch;
    QCheckBox *m_comparesItself;
    PerSide<Boxes> m_required;
    Boxes m_ignored;
};

} // namespace fenhao
