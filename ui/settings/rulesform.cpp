#include "ui/settings/rulesform.h"

#include "core/config/channelname.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "core/wording/typedtext.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace fenhao {
namespace {

class RuleDialog : public DecisionDialog
{
public:
    RuleDialog(const AutoRule &rule, QWidget *parent)
        : DecisionDialog(
              {RulesForm::tr("Automatic rule"), RulesForm::tr("Resolve a usual difference with no person"),
               RulesForm::tr(
                   "It applies to cases that open from now on, and never on a closed day. Each decision names it."),
               RulesForm::tr("Done")},
              parent)
        , m_name(addEdit("ruleName", RulesForm::tr("Name"), rule.name))
        , m_channel(addEdit("ruleChannel", Terms::of(Field::Channel), rule.channel))
        , m_verdict(addChoice("ruleVerdict", RulesForm::tr("Verdict"), kDifferences, rule.verdict))
        , m_fields(addFields(rule.fields))
        , m_prefix(addEdit("rulePrefix", RulesForm::tr("Number starts with"), rule.numberPrefix))
        , m_reason(addChoice("ruleReason", RulesForm::tr("Resolves as"), kReasonsOfRules, rule.reason))
        , m_currency(addEdit("ruleCurrency", Terms::of(Field::Currency), rule.most.currency.code()))
        , m_most(addEdit("ruleMost", RulesForm::tr("Most in one case"), rule.name.empty() ? "" : rule.most.toString()))
        , m_dailySum(addEdit("ruleDailySum", RulesForm::tr("Most in a day"),
                             rule.name.empty() ? "" : rule.dailySum.toString()))
    {
        for (QLineEdit *edit : {m_channel, m_prefix})
            edit->setPlaceholderText(RulesForm::tr("Any"));
    }

    /// Throws Failure.
    AutoRule rule() const
    {
        const std::optional<Currency> currency = Currency::fromCode(textOf(m_currency));
        if (textOf(m_name).empty() || !currency)
            throw Failure(RulesForm::tr("A rule needs a name, and a currency such as CNY."));
        AutoRule rule{textOf(m_name),
                      static_cast<Verdict>(m_verdict->currentData().toInt()),
                      static_cast<Reason>(m_reason->currentData().toInt()),
                      moneyOf(m_most, *currency),
                      moneyOf(m_dailySum, *currency),
                      textOf(m_channel),
                      {},
                      textOf(m_prefix)};
        for (const auto &[field, box] : m_fields) {
            if (box->isChecked())
                rule.fields.insert(field);
        }
        return rule;
    }

private:
    static std::string textOf(const QLineEdit *edit) { return edit->text().trimmed().toStdString(); }

    static Money moneyOf(const QLineEdit *edit, Currency currency)
    {
        const std::optional<Minor> scaled = parseTypedAmount(edit->text());
        const Minor unit = Money{1, currency}.scaled();
        if (!scaled || *scaled % unit != 0)
            throw Failure(
                RulesForm::tr("%1: “%2” is not an amount in that currency").arg(edit->accessibleName(), edit->text()));
        return {*scaled / unit, currency};
    }

    QLineEdit *addEdit(const char *name, const QString &label, std::string_view text)
    {
        QLineEdit *edit = parts::named(new QLineEdit(toQString(text)), name, label);
        addRow(label, edit);
        return edit;
    }

    template <Named E>
    QComboBox *addChoice(const char *name, const QString &label, EnumSet<E> values, E chosen)
    {
        QComboBox *choice = parts::named(new QComboBox, name);
        for (const E value : values.values())
            choice->addItem(Terms::of(value), static_cast<int>(value));
        choice->setCurrentIndex(choice->findData(static_cast<int>(chosen)));
        addRow(label, choice);
        return choice;
    }

    std::map<Field, QCheckBox *> addFields(FieldSet chosen)
    {
        auto *panel = new QWidget;
        auto *grid = parts::layout<QGridLayout>(panel, {0, 3, 0, 3}, 6);
        std::map<Field, QCheckBox *> boxes;
        for (const Field field : kDifferingFields.values()) {
            QCheckBox *box = boxes[field] = new QCheckBox(Terms::of(field));
            box->setChecked(chosen.contains(field));
            grid->addWidget(box, grid->count() / 3, grid->count() % 3);
        }
        addRow(RulesForm::tr("Differs only in"), panel);
        return boxes;
    }

    QLineEdit *m_name;
    QLineEdit *m_channel;
    QComboBox *m_verdict;
    std::map<Field, QCheckBox *> m_fields;
    QLineEdit *m_prefix;
    QComboBox *m_reason;
    QLineEdit *m_currency;
    QLineEdit *m_most;
    QLineEdit *m_dailySum;
};

} // namespace

RulesForm::RulesForm()
    : ListForm("Rule", tr("Automatic rules"), tr("Add a rule"),
               {{tr("Name"), 180},
                {tr("Applies to"), 0},
                {tr("Resolves as"), 190},
                {tr("Up to"), 110, Column::Kind::Number},
                {tr("A day"), 120, Column::Kind::Number}})
{}

void RulesForm::setRules(const std::vector<AutoRule> &rules)
{
    m_rules = rules;
    std::vector<std::vector<Cell>> rows;
    for (const AutoRule &rule : m_rules) {
        QStringList scope{channelName(rule.channel),
                          rule.fields.empty() ? Terms::of(rule.verdict) : Terms::difference(rule.verdict, rule.fields),
                          rule.numberPrefix.empty() ? QString() : toQString(rule.numberPrefix) + u'…'};
        scope.removeAll(QString());
        rows.push_back({toQString(rule.name), scope.join(QStringLiteral(" · ")), Terms::of(rule.reason),
                        Figures::money(rule.most), Figures::money(rule.dailySum)});
    }
    setRows(rows);
}

void RulesForm::edit(std::optional<std::size_t> row)
{
    auto *dialog = new RuleDialog(row ? m_rules.at(*row) : AutoRule(), this);
    dialog->ask([dialog] { return readyFuture(attempt([dialog] { return dialog->rule(); })); },
                [this, row](const Result<AutoRule> &rule) {
                    std::vector<AutoRule> rules = m_rules;
                    (row && *row < rules.size() ? rules[*row] : rules.emplace_back()) = *rule;
                    setRules(rules);
                    emit edited();
                });
}

void RulesForm::remove(std::size_t row)
{
    std::vector<AutoRule> rules = m_rules;
    rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(row));
    setRules(rules);
    emit edited();
}

} // namespace fenhao
