#include "ui/settings/channelform.h"

#include "core/base/timetext.h"
#include "core/base/zone.h"
#include "core/wording/connectionterms.h"
#include "core/wording/terms.h"
#include "core/wording/typedduration.h"
#include "ui/connections/connectionchoice.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace fenhao {
namespace {

constexpr FieldSet kOptionalFields{Field::Paid,         Field::Discount, Field::Currency, Field::OrderNo,
                                   Field::ChannelTxnId, Field::Fee,      Field::Version};

QFormLayout *makeForm()
{
    auto *form = parts::layout<QFormLayout>(nullptr, {}, 6);
    form->setHorizontalSpacing(12);
    return form;
}

} // namespace

ChannelForm::ChannelForm(const MakeDialog &makeDialog, QWidget *parent)
    : QWidget(parent)
    , m_comparing(makeForm())
    , m_waiting(makeForm())
    , m_fields(makeForm())
    , m_currency(addEdit(m_comparing, "currency", Terms::of(Field::Currency), tr("for records that name none")))
    , m_zone(addEdit(m_comparing, "zone", tr("Time zone"), tr("for times with no offset")))
    , m_feeTolerance(addEdit(m_comparing, "feeTolerance", tr("Fee tolerance"), tr("forgiven, and added up")))
    , m_timeTolerance(addEdit(m_comparing, "timeTolerance", tr("Time tolerance"), tr("such as 15 min")))
    , m_ttl(addEdit(m_waiting, "ttl", tr("Wait (TTL)"), tr("until it is overdue")))
    , m_delays(addEdit(m_waiting, "delays", tr("Recheck after"), tr("one for each attempt")))
    , m_perSecond(addEdit(m_waiting, "perSecond", tr("Recheck limit"), tr("a second, for each source")))
    , m_cutOff(addEdit(m_comparing, "cutOff", tr("Cut-off"), tr("when the channel’s day ends")))
    , m_feeRate(addEdit(m_comparing, "feeRate", tr("Contract rate"), tr("optional, such as 0.60%")))
    , m_accounts(addEdit(m_comparing, "accounts", tr("Accounts"), tr("as in its first bill")))
    , m_carry(addEdit(m_waiting, "carry", tr("Carry over"), tr("around the cut-off")))
    , m_due(addEdit(m_waiting, "due", tr("Bill is due"), tr("after the cut-off")))
    , m_retired(addEdit(m_waiting, "retired", tr("Retired after"), tr("its last day, if it is no longer used")))
    , m_feeReturned(addBox(m_comparing, "feeReturned", tr("A refund gives back its share of the fee")))
    , m_refundsBySum(addBox(m_comparing, "refundsBySum", tr("Compare a payment’s refunds as one sum")))
    , m_billOnly(addBox(m_waiting, "billOnly", tr("The channel sends nothing but its bill")))
    , m_advice(parts::named(parts::paragraph(), "advice"))
    , m_sources{{addSource(Side::Business, tr("Ask our books by"), makeDialog),
                 addSource(Side::Channel, tr("Ask the channel by"), makeDialog)}}
    , m_fetch{{addFetch(Side::Business, tr("Fetch our export by"), makeDialog),
               addFetch(Side::Channel, tr("Fetch the bill by"), makeDialog)}}
    , m_comparesItself(
          addBox(m_fields, "autoCompare",
                 tr("Compare each day as soon as its files are in, and post a digest to the alerts’ webhooks")))
    , m_required{{addBoxes(m_fields, tr("Required of our books"), kOptionalFields),
                  addBoxes(m_fields, tr("Required of the channel"), kOptionalFields)}}
    , m_ignored(addBoxes(m_fields, tr("Never compared"), kComparedFields))
{
    m_fields->insertRow(0, tr("TTL advice"), m_advice);
    connect(this, &ChannelForm::edited, this, &ChannelForm::showAdvice);
    QBoxLayout *top = parts::row(nullptr, {}, 24);
    top->addLayout(m_comparing, 1);
    top->addLayout(m_waiting, 1);
    QBoxLayout *column = parts::column(this, {}, 6);
    column->addLayout(top);
    column->addLayout(m_fields);
}

QLineEdit *ChannelForm::addEdit(QFormLayout *form, const char *name, const QString &label, const QString &unit)
{
    QLineEdit *edit = parts::named(new QLineEdit, name, label);
    QBoxLayout *row = parts::row();
    row->addWidget(edit);
    if (!unit.isEmpty()) {
        edit->setFixedWidth(theme::scaled(150));
        row->addWidget(parts::label(unit, Tone::Muted), 1);
    }
    QLabel *caption = parts::label(label);
    caption->setMinimumWidth(theme::scaled(form == m_waiting ? 90 : 150));
    form->addRow(caption, row);
    connect(edit, &QLineEdit::textEdited, this, &ChannelForm::edited);
    return edit;
}

QCheckBox *ChannelForm::addBox(QFormLayout *form, const char *name, const QString &text)
{
    QCheckBox *box = parts::named(new QCheckBox(text), name);
    form->addRow(parts::label(), box);
    connect(box, &QCheckBox::clicked, this, &ChannelForm::edited);
    return box;
}

ConnectionChoice *ChannelForm::addSource(Side side, const QString &label, const MakeDialog &makeDialog)
{
    std::vector<ConnectorType> types(kSourceTypes.begin(), kSourceTypes.end());
    std::erase_if(types, [side](const ConnectorType &type) { return !canAnswerFor(type.second, side); });
    return addChoice(
        label, new ConnectionChoice(toQString(nameOf(side)) + QLatin1String("Source"), tr("No source"), types,
                                    [makeDialog, side](const Connection &source) { return makeDialog(source, side); }));
}

ConnectionChoice *ChannelForm::addFetch(Side side, const QString &label, const MakeDialog &makeDialog)
{
    auto *choice = new ConnectionChoice(
        toQString(nameOf(side)) + QLatin1String("Fetch"), tr("It is not fetched"), fetchTypesOf(side),
        [makeDialog](const Connection &source) { return makeDialog(source, std::nullopt); });
    connect(choice, &ConnectionChoice::edited, this, [this, choice] {
        if (!m_original.fetches() && choice->connection().value_or(std::nullopt))
            m_comparesItself->setChecked(true);
    });
    return addChoice(label, choice);
}

ConnectionChoice *ChannelForm::addChoice(const QString &label, ConnectionChoice *choice)
{
    QLabel *caption = parts::label(label);
    caption->setMinimumWidth(theme::scaled(150));
    caption->setBuddy(choice);
    m_fields->addRow(caption, choice);
    connect(choice, &ConnectionChoice::edited, this, &ChannelForm::edited);
    return choice;
}

void ChannelForm::setDelays(const DelayHistogram &delays)
{
    m_measured = delays;
    showAdvice();
}

void ChannelForm::showAdvice()
{
    const std::optional<TtlAdvice> advice = TtlAdvice::of(m_measured);
    QStringList sentences{ConnectionTerms::of(advice)};
    if (const Result<ChannelConfig> typed = channel(); advice && typed)
        sentences << ConnectionTerms::of(TtlOutcome::of(typed->ttl, m_measured, typed->recheck));
    m_advice->setText(Terms::sentences(sentences));
}

ChannelForm::Boxes ChannelForm::addBoxes(QFormLayout *form, const QString &label, FieldSet fields)
{
    Boxes boxes;
    QBoxLayout *row = parts::row(nullptr, {0, 3, 0, 3}, 14);
    for (const Field field : fields.values()) {
        auto *box = new QCheckBox(Terms::of(field));
        row->addWidget(boxes.emplace_back(field, box).second);
        connect(box, &QCheckBox::clicked, this, &ChannelForm::edited);
    }
    row->addStretch();
    form->addRow(label, row);
    return boxes;
}

void ChannelForm::setChannel(const ChannelConfig &channel)
{
    m_original = channel;
    m_currency->setText(toQString(channel.currency.code()));
    m_zone->setText(toQString(channel.timeZone));
    m_feeTolerance->setText(toQString(formatTolerance(channel.compare.feeTolerance)));
    m_timeTolerance->setText(formatTypedDuration(channel.compare.timeTolerance));
    m_ttl->setText(formatTypedDuration(channel.ttl));
    QStringList delays;
    for (const Duration delay : channel.recheck.delays)
        delays << formatTypedDuration(delay);
    m_delays->setText(delays.join(QLatin1String(", ")));
    m_perSecond->setText(QString::number(channel.recheck.perSecond));
    QStringList accounts;
    std::ranges::transform(channel.accounts, std::back_inserter(accounts), toQString);
    m_accounts->setText(accounts.join(QLatin1String(", ")));
    m_cutOff->setText(toQString(formatCutOff(channel.bill.cutOff)));
    m_feeRate->setText(channel.bill.feeRate ? toQString(formatFeeRate(*channel.bill.feeRate)) : QString());
    m_carry->setText(formatTypedDuration(channel.bill.carry));
    m_due->setText(formatTypedDuration(channel.bill.due));
    m_feeReturned->setChecked(channel.bill.feeReturned);
    m_billOnly->setChecked(channel.bill.only);
    m_comparesItself->setChecked(channel.comparesItself);
    m_refundsBySum->setChecked(channel.refundsBySum);
    m_retired->setText(channel.retired ? toQString(formatDay(*channel.retired)) : QString());
    for (const Side side : allOf<Side>()) {
        m_sources[side]->setConnection(channel.recheck.sources[side]);
        m_fetch[side]->setConnection(channel.fetch[side]);
        check(m_required[side], channel.required[side]);
    }
    check(m_ignored, channel.compare.ignoredFields);
}

Result<ChannelConfig> ChannelForm::channel() const
{
    return attempt([this] {
        ChannelConfig channel = m_original;
        channel.accounts.clear();
        for (const QString &account : m_accounts->text().replace(u'，', u',').split(u',')) {
            if (!account.trimmed().isEmpty())
                channel.accounts.push_back(account.trimmed().toStdString());
        }
        const std::optional<Currency> currency = Currency::fromCode(m_currency->text().trimmed().toStdString());
        if (!currency)
            refuse(m_currency, tr("it is not an ISO 4217 code such as CNY"));
        channel.currency = *currency;
        channel.timeZone = m_zone->text().trimmed().toStdString();
        if (!Zone::exists(channel.timeZone))
            refuse(m_zone, tr("it is not a time zone such as Asia/Shanghai"));
        channel.compare.feeTolerance = number(m_feeTolerance, m_feeTolerance->text(), Currency::kMaxDecimals);
        channel.compare.timeTolerance = duration(m_timeTolerance, m_timeTolerance->text());
        channel.compare.ignoredFields = checked(m_ignored, m_original.compare.ignoredFields);
        channel.bill = bill();
        channel.refundsBySum = m_refundsBySum->isChecked();
        channel.comparesItself = m_comparesItself->isChecked();
        channel.retired = parseDay(m_retired->text().trimmed().toStdString());
        if (!channel.retired && !m_retired->text().trimmed().isEmpty())
            refuse(m_retired, tr("it is not a day such as 2026-11-11"));
        channel.ttl = duration(m_ttl, m_ttl->text());
        channel.recheck.perSecond = static_cast<int>(number(m_perSecond, m_perSecond->text(), 0));

        static const QRegularExpression separators(QStringLiteral(R"([,;，、]+)"));
        channel.recheck.delays.clear();
        for (const QString &delay : m_delays->text().trimmed().split(separators, Qt::SkipEmptyParts))
            channel.recheck.delays.push_back(duration(m_delays, delay));
        for (const Side side : allOf<Side>()) {
            channel.required[side] = checked(m_required[side], m_original.required[side]);
            channel.recheck.sources[side] = valueOrThrow(m_sources[side]->connection());
            channel.fetch[side] = valueOrThrow(m_fetch[side]->connection());
        }
        return channel;
    });
}

BillRules ChannelForm::bill() const
{
    const std::optional<Duration> cutOff = parseCutOff(m_cutOff->text().toStdString());
    if (!cutOff)
        refuse(m_cutOff, tr("it is not a time of day such as 23:00"));
    const std::string rate = m_feeRate->text().trimmed().toStdString();
    if (!rate.empty() && !parseFeeRate(rate))
        refuse(m_feeRate, tr("it is not a rate such as 0.60%"));
    return {*cutOff,
            duration(m_carry, m_carry->text()),
            duration(m_due, m_due->text()),
            m_billOnly->isChecked(),
            parseFeeRate(rate),
            m_feeReturned->isChecked()};
}

void ChannelForm::refuse(const QLineEdit *edit, const QString &cause)
{
    throw Failure(tr("%1: %2").arg(edit->accessibleName(), cause));
}

std::int64_t ChannelForm::number(const QLineEdit *edit, const QString &text, int decimals)
{
    constexpr int kMostDigits = 9;
    const auto units = parseDecimal(text.trimmed().toStdString(), decimals, kMostDigits);
    if (!units || *units < 0)
        refuse(edit, tr("“%1” is not a number that fits here").arg(text));
    return static_cast<std::int64_t>(*units);
}

Duration ChannelForm::duration(const QLineEdit *edit, const QString &text)
{
    const std::optional<Duration> typed = parseTypedDuration(text);
    if (!typed)
        refuse(edit, tr("“%1” is not a length of time such as 30 s, 10 min or 1 h 30 min").arg(text.trimmed()));
    return *typed;
}

void ChannelForm::check(const Boxes &boxes, FieldSet fields)
{
    for (const auto &[field, box] : boxes)
        box->setChecked(fields.contains(field));
}

FieldSet ChannelForm::checked(const Boxes &boxes, FieldSet original)
{
    for (const auto &[field, box] : boxes)
        original = box->isChecked() ? original | FieldSet{field} : original - FieldSet{field};
    return original;
}

} // namespace fenhao
