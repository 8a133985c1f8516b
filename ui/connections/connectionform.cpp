#include "ui/connections/connectionform.h"

#include "core/api/facets/admin.h"
#include "core/api/workbench.h"
#include "core/config/connections/connectionsettings.h"
#include "core/wording/connectionterms.h"
#include "ui/widgets/decisiondialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pathedit.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace fenhao {
namespace {

using SpecKind = OptionSpec::Kind;

QString linesOf(const std::map<QString, QString> &pairs)
{
    QStringList lines;
    for (const auto &[name, value] : pairs)
        lines << name + QLatin1String(": ") + value;
    return lines.join(u'\n');
}

std::map<QString, QString> pairsIn(const QString &lines)
{
    static const QRegularExpression between(QStringLiteral("[:=]"));
    std::map<QString, QString> pairs;
    for (const QString &line : lines.split(u'\n')) {
        const qsizetype place = line.indexOf(between);
        if (!line.trimmed().isEmpty()) // a line with no separator gets an empty name, and is refused
            pairs[line.left(std::max<qsizetype>(0, place)).trimmed()] = line.mid(place + 1).trimmed();
    }
    return pairs;
}

} // namespace

ConnectionForm::ConnectionForm(Workbench &workbench, const Connection &connection, QStringList mappings)
    : m_workbench(workbench)
    , m_connector(connection.connector)
    , m_mappings(std::move(mappings))
    , m_form(parts::layout<QFormLayout>(this, {}, 6))
{
    m_form->setHorizontalSpacing(12);
    for (const OptionSpec &spec : optionsOf(m_connector)) {
        const Row &row = m_rows[spec.option] = makeRow(spec, connection);
        const QString label = ConnectionTerms::of(spec.option, m_connector).label;
        QWidget *input = row.field->focusProxy() != nullptr ? row.field->focusProxy() : row.field;
        input->setObjectName(toQString(nameOf(spec.option)) + QLatin1String("Option"));
        input->setAccessibleName(label);
        m_form->addRow(parts::label(label, spec.needed ? Tone::Text : Tone::Muted), row.field);
    }
    setFocusProxy(m_rows.at(optionsOf(m_connector).front().option).field);
    showRows();
}

ConnectionForm::Row ConnectionForm::makeRow(const OptionSpec &spec, const Connection &connection)
{
    const QString hint =
        spec.fallback.empty() ? ConnectionTerms::of(spec.option, m_connector).hint : toQString(spec.fallback);
    const QString value = connection.has(spec.option) ? connection.text(spec.option) : QString();
    if (spec.kind == SpecKind::Choice || spec.kind == SpecKind::MappingName)
        return makeChoice(spec, connection.text(spec.option));
    if (spec.kind == SpecKind::Pairs || spec.kind == SpecKind::Sql)
        return makeLines(spec, spec.kind == SpecKind::Sql ? value : linesOf(connection.pairs), hint);
    if (spec.kind != SpecKind::File)
        return makeLine(spec, value, hint);
    auto *path = new PathEdit(ConnectionTerms::of(spec.option, m_connector).label, {}, QFileDialog::AcceptOpen);
    path->setPath(value);
    path->findChild<QLineEdit *>()->setPlaceholderText(hint);
    connect(path, &PathEdit::edited, this, &ConnectionForm::edited);
    return {path, [path] { return path->path(); }};
}

ConnectionForm::Row ConnectionForm::makeChoice(const OptionSpec &spec, const QString &value)
{
    QComboBox *choice = parts::formChoice();
    for (const std::string_view word : spec.choices)
        choice->addItem(ConnectionTerms::choice(word), toQString(word));
    if (spec.kind == SpecKind::MappingName) {
        choice->addItem(tr("None"), QString());
        for (const QString &name : m_mappings)
            choice->addItem(name, name);
    }
    if (choice->findData(value) < 0)
        choice->addItem(value, value);
    choice->setCurrentIndex(choice->findData(value));
    connect(choice, &QComboBox::currentIndexChanged, this, &ConnectionForm::showRows);
    connect(choice, &QComboBox::currentIndexChanged, this, &ConnectionForm::edited);
    return {choice, [choice] { return choice->currentData().toString(); }};
}

ConnectionForm::Row ConnectionForm::makeLines(const OptionSpec &spec, const QString &value, const QString &hint)
{
    auto *lines = new QPlainTextEdit(value);
    lines->setPlaceholderText(hint);
    lines->setTabChangesFocus(true);
    lines->setFixedHeight(theme::scaled(spec.option == Option::Query ? 72 : 56));
    connect(lines, &QPlainTextEdit::textChanged, this, &ConnectionForm::edited);
    return {lines, [lines] { return lines->toPlainText().trimmed(); }};
}

ConnectionForm::Row ConnectionForm::makeLine(const OptionSpec &spec, const QString &value, const QString &hint)
{
    auto *line = new QLineEdit(value);
    line->setPlaceholderText(hint);
    line->setCursorPosition(0);
    connect(line, &QLineEdit::textChanged, this, &ConnectionForm::edited);
    Row row{line, [line] { return line->text().trimmed(); }};
    if (spec.kind != SpecKind::Secret && spec.kind != SpecKind::HookUrl)
        return row;
    auto *keep = new QPushButton(tr("Keychain…"));
    keep->setAutoDefault(false);
    keep->setToolTip(parts::toolTipFor(tr("Type the secret, and keep it in the system keychain")));
    connect(keep, &QPushButton::clicked, this,
            [this, line] { askForSecret([line](const QString &name) { line->setText(name); }); });
    row.field = new QWidget;
    row.field->setFocusProxy(line);
    QBoxLayout *layout = parts::row(row.field, {}, 6);
    layout->addWidget(line, 1);
    layout->addWidget(keep);
    return row;
}

void ConnectionForm::askForSecret(const std::function<void(const QString &)> &done)
{
    auto *dialog = new DecisionDialog({tr("Keychain"), tr("Keep a secret in the system keychain"),
                                       tr("The workspace stores only its name. A secret of the same name is replaced."),
                                       tr("Keep")},
                                      this);
    QLineEdit *name = parts::named(new QLineEdit, "secretName");
    QLineEdit *secret = parts::named(new QLineEdit, "secret");
    secret->setEchoMode(QLineEdit::Password);
    dialog->addRow(tr("&Name"), name);
    dialog->addRow(tr("&Secret"), secret);
    dialog->ask(
        [this, name, secret] {
            return m_workbench.ask(call::KeepSecret{name->text().trimmed(), secret->text()});
        },
        [name, done](const Result<void> &) { done(QLatin1String("keychain:") + name->text().trimmed()); });
}

bool ConnectionForm::applies(Option option) const
{
    const auto chosen = [this](Option other) { return m_rows.contains(other) ? m_rows.at(other).text() : QString(); };
    const bool signsIn = option == Option::User || option == Option::Password || option == Option::Mechanism;
    if (m_connector == Connector::Kafka || m_connector == Connector::OutboxKafka)
        return !signsIn || chosen(Option::Security).startsWith(u"sasl");
    if (chosen(Option::Driver) == u"sqlite")
        return !signsIn && option != Option::Host && option != Option::Port && option != Option::Tls &&
               option != Option::CaFile;
    return option != Option::SigningSecret || m_connector != Connector::AlertHook ||
           chosen(Option::Format) == u"dingtalk";
}

void ConnectionForm::showRows()
{
    for (const auto &[option, row] : m_rows)
        m_form->setRowVisible(row.field, applies(option));
}

Result<Connection> ConnectionForm::connection() const
{
    Connection connection{m_connector};
    for (const OptionSpec &spec : optionsOf(m_connector)) {
        const QString text = m_rows.at(spec.option).text();
        if (spec.kind == SpecKind::Pairs)
            connection.pairs = pairsIn(text);
        else if (applies(spec.option) && !text.isEmpty() && (spec.needed || text != toQString(spec.fallback)))
            connection.values[spec.option] = text;
    }
    if (const std::optional<OptionFlaw> flaw = flawOf(connection)) {
        m_rows.at(flaw->option).field->setFocus();
        return tl::unexpected(tr("%1: %2").arg(ConnectionTerms::of(flaw->option, m_connector).label, flaw->cause));
    }
    return withAbsolutePaths(connection, QFileInfo(m_workbench.location()).absoluteDir());
}

} // namespace fenhao
