#include "ui/import/readoptionsform.h"

#include "core/base/timetext.h"
#include "core/wording/terms.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QLineEdit>

namespace fenhao {

ReadOptionsForm::ReadOptionsForm(const WorkspaceStatus &status, QWidget *parent)
    : QWidget(parent)
    , m_format(parts::named(parts::formChoice(), "readAs", tr("Read as")))
    , m_side(parts::named(parts::formChoice(), "side", Terms::of(Field::Side)))
    , m_channel(parts::named(parts::formChoice(), "channel", Terms::of(Field::Channel)))
    , m_day(parts::named(new QLineEdit, "day", tr("Day")))
    , m_account(parts::named(new QLineEdit, "account", tr("Account")))
    , m_encoding(parts::named(parts::formChoice(), "encoding", tr("Encoding")))
{
    const QString fromFile = tr("As the file says");
    m_format->addItem(tr("Whatever fits"), QString());
    for (const auto *known : {&status.config.mappings, &Mapping::builtIn()}) {
        for (const auto &[name, mapping] : *known)
            m_format->addItem(Terms::format(name), toQString(name));
    }
    m_knownFormats = m_format->count();
    m_side->addItems({fromFile, Terms::of(Side::Business), Terms::of(Side::Channel)});
    m_channel->addItem({});
    for (const std::string &name : status.channels())
        m_channel->addItem(toQString(name));
    m_encoding->addItems(
        {QString(), QStringLiteral("GB18030"), QStringLiteral("UTF-16"), QStringLiteral("windows-1252")});
    for (QComboBox *typed : {m_channel, m_encoding}) {
        typed->setEditable(true);
        connect(typed->lineEdit(), &QLineEdit::textEdited, this, &ReadOptionsForm::edited);
    }
    m_channel->lineEdit()->setPlaceholderText(fromFile);
    m_encoding->lineEdit()->setPlaceholderText(QStringLiteral("UTF-8"));
    m_day->setPlaceholderText(fromFile);
    m_account->setPlaceholderText(fromFile);
    m_account->setToolTip(tr("For a statement that does not name its account: the bank account’s number, or basic, "
                             "operation or fees for WeChat Pay"));

    auto *grid = parts::layout<QGridLayout>(this, {}, 8);
    grid->setVerticalSpacing(3);
    int column = 0;
    for (QWidget *field : std::initializer_list<QWidget *>{m_format, m_side, m_channel, m_day, m_account, m_encoding}) {
        grid->addWidget(parts::label(field->accessibleName(), Tone::Muted), 0, column);
        grid->addWidget(field, 1, column);
        grid->setColumnStretch(column++, field == m_format ? 3 : 2);
    }
    for (QComboBox *choice : {m_format, m_side, m_channel, m_encoding})
        connect(choice, &QComboBox::activated, this, &ReadOptionsForm::edited);
    for (const QLineEdit *typed : {m_day, m_account})
        connect(typed, &QLineEdit::textEdited, this, &ReadOptionsForm::edited);
}

void ReadOptionsForm::setOptions(const ReadOptions &options)
{
    setFormat(options.format);
    m_side->setCurrentIndex(options.side ? 1 + static_cast<int>(*options.side) : 0);
    m_channel->setEditText(toQString(options.channel));
    m_day->setText(options.day ? toQString(formatDay(*options.day)) : QString());
    m_account->setText(toQString(options.account));
    m_encoding->setEditText(toQString(options.encoding));
}

void ReadOptionsForm::setFormat(const std::string &format)
{
    m_format->removeItem(m_knownFormats);
    if (m_format->findData(toQString(format)) < 0)
        m_format->addItem(Terms::format(format), toQString(format));
    m_format->setCurrentIndex(m_format->findData(toQString(format)));
}

Result<ReadOptions> ReadOptionsForm::options() const
{
    const std::string day = m_day->text().trimmed().toStdString();
    if (!day.empty() && !parseDay(day))
        return tl::unexpected(tr("“%1” is not a day such as 2026-11-11.").arg(m_day->text()));
    return ReadOptions{.side = m_side->currentIndex() == 0
                                   ? std::nullopt
                                   : std::optional(static_cast<Side>(m_side->currentIndex() - 1)),
                       .channel = m_channel->currentText().trimmed().toStdString(),
                       .format = m_format->currentData().toString().toStdString(),
                       .encoding = m_encoding->currentText().trimmed().toStdString(),
                       .day = parseDay(day),
                       .account = m_account->text().trimmed().toStdString()};
}

} // namespace fenhao
