#include "ui/settings/alertsform.h"

#include "core/wording/connectionterms.h"
#include "core/wording/typedduration.h"
#include "core/wording/typedtext.h"
#include "ui/connections/connectiondialog.h"
#include "ui/lists/listform.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>

namespace fenhao {

namespace {

constexpr EnumSet<Threshold> kDurations{Threshold::OldestWaiting, Threshold::FeedDown, Threshold::Window};
/// Those thresholds are in hundredths of a second.
constexpr Duration kThresholdStep = std::chrono::milliseconds(10);

} // namespace

class AlertsForm::Webhooks : public ListForm
{
public:
    Webhooks(AlertsForm &form, Workbench &workbench)
        : ListForm("Webhook", AlertsForm::tr("Webhooks"), AlertsForm::tr("Add a webhook"),
                   {{AlertsForm::tr("Format"), 150}, {AlertsForm::tr("Address"), 0}})
        , m_form(form)
        , m_workbench(workbench)
    {}

    const std::vector<Connection> &all() const { return m_webhooks; }

    void set(std::vector<Connection> webhooks)
    {
        m_webhooks = std::move(webhooks);
        std::vector<std::vector<Cell>> rows;
        rows.reserve(m_webhooks.size());
        for (const Connection &webhook : m_webhooks)
            rows.push_back({ConnectionTerms::choice(webhook.text(Option::Format).toStdString()), webhook.address()});
        setRows(rows);
    }

private:
    void edit(std::optional<std::size_t> row) override
    {
        const Connection webhook = row ? m_webhooks.at(*row) : Connection{Connector::AlertHook};
        (new ConnectionDialog(m_workbench, webhook, {}, this))->edit([this, row](const Connection &edited) {
            (row ? m_webhooks.at(*row) : m_webhooks.emplace_back()) = edited;
            set(m_webhooks);
            emit m_form.edited();
        });
    }

    void remove(std::size_t row) override
    {
        m_webhooks.erase(m_webhooks.begin() + static_cast<std::ptrdiff_t>(row));
        set(m_webhooks);
        emit m_form.edited();
    }

    AlertsForm &m_form;
    Workbench &m_workbench;
    std::vector<Connection> m_webhooks;
};

AlertsForm::AlertsForm(Workbench &workbench, QWidget *parent)
    : QWidget(parent)
    , m_webhooks(new Webhooks(*this, workbench))
{
    constexpr int kRows = (kNames<Threshold>.size() + 1) / 2;
    auto *grid = parts::layout<QGridLayout>(nullptr, {}, 6);
    grid->setHorizontalSpacing(12);
    for (const Threshold threshold : allOf<Threshold>()) {
        const ConnectionTerms::Words words = ConnectionTerms::of(threshold);
        QLineEdit *edit = m_thresholds[threshold] = new QLineEdit;
        edit->setObjectName(toQString(nameOf(threshold)));
        edit->setAccessibleName(words.label);
        edit->setFixedWidth(theme::scaled(150));
        const int row = static_cast<int>(threshold) % kRows;
        const int column = static_cast<int>(threshold) / kRows * 3;
        grid->addWidget(parts::label(words.label), row, column);
        grid->addWidget(edit, row, column + 1);
        grid->addWidget(parts::label(words.hint, Tone::Muted), row, column + 2);
        grid->setColumnMinimumWidth(column, theme::scaled(150));
        grid->setColumnStretch(column + 2, 1);
        connect(edit, &QLineEdit::textEdited, this, &AlertsForm::edited);
    }
    QBoxLayout *column = parts::column(this);
    column->addLayout(grid);
    column->addWidget(m_webhooks);
}

void AlertsForm::setRules(const AlertRules &rules)
{
    for (const Threshold threshold : allOf<Threshold>())
        m_thresholds[threshold]->setText(kDurations.contains(threshold)
                                             ? formatTypedDuration(rules.thresholds[threshold] * kThresholdStep)
                                             : toQString(formatThreshold(rules.thresholds[threshold])));
    m_webhooks->set(rules.webhooks);
}

Result<AlertRules> AlertsForm::rules() const
{
    // parseTypedAmount() gives four decimals, and thresholds are stored with two.
    constexpr Minor kTypedPerHundredth = 100;
    AlertRules rules{.webhooks = m_webhooks->all()};
    for (const Threshold threshold : allOf<Threshold>()) {
        const QLineEdit *edit = m_thresholds[threshold];
        if (kDurations.contains(threshold)) {
            const std::optional<Duration> duration = parseTypedDuration(edit->text());
            if (!duration)
                return tl::unexpected(tr("%1: “%2” is not a length of time such as 30 s, 10 min or 1 h 30 min")
                                          .arg(edit->accessibleName(), edit->text()));
            rules.thresholds[threshold] = *duration / kThresholdStep;
            continue;
        }
        const std::optional<Minor> typed = parseTypedAmount(edit->text());
        if (!typed || *typed % kTypedPerHundredth != 0)
            return tl::unexpected(
                tr("%1: “%2” is not a number that fits here").arg(edit->accessibleName(), edit->text()));
        rules.thresholds[threshold] = static_cast<std::int64_t>(*typed / kTypedPerHundredth);
    }
    return rules;
}

} // namespace fenhao
