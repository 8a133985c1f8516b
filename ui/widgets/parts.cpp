#include "ui/widgets/parts.h"

#include "core/base/result.h"

#include <QAction>
#include <QStyle>
#include <QWheelEvent>

namespace fenhao::parts {

QLabel *label(const QString &text, Tone tone)
{
    auto *made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    setTone(made, tone);
    return made;
}

QLabel *paragraph(const QString &text, Tone tone)
{
    QLabel *made = label(text, tone);
    made->setWordWrap(true);
    return made;
}

QLabel *heading(const QString &text, int percent)
{
    QLabel *made = label(text);
    made->setFont(theme::font(percent, QFont::Medium));
    return made;
}

void setTone(QLabel *label, Tone tone)
{
    const QString name = toQString(nameOf(tone));
    if (label->property("tone") == name)
        return;
    label->setProperty("tone", name);
    if (label->testAttribute(Qt::WA_WState_Polished))
        label->style()->polish(label);
}

QLabel *errorLabel()
{
    QLabel *made = named(paragraph({}, Tone::Bad), "error");
    made->hide();
    return made;
}

void showError(QLabel *label, const QString &message)
{
    label->setText(message);
    label->setVisible(!message.isEmpty());
}

QPushButton *primaryButton(const QString &text)
{
    auto *button = new QPushButton(text);
    button->setProperty("primary", true);
    return button;
}

QPushButton *linkButton(const QString &text)
{
    auto *button = new QPushButton(text);
    button->setFlat(true);
    button->setAutoDefault(false);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QPushButton *buttonFor(QAction *action, bool primary)
{
    QPushButton *button = primary ? primaryButton({}) : new QPushButton;
    button->setObjectName(action->objectName());
    const auto follow = [action, button] {
        button->setText(action->text());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        // Showing a widget that has no parent yet would open it as a window.
        if (!action->isVisible() || button->parentWidget() != nullptr)
            button->setVisible(action->isVisible());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QFrame *card()
{
    auto *frame = new QFrame;
    frame->setProperty("card", true);
    return frame;
}

QFrame *rule()
{
    auto *frame = new QFrame;
    frame->setProperty("rule", true);
    frame->setFixedHeight(1);
    return frame;
}

QComboBox *formChoice()
{
    class Choice : public QComboBox
    {
    protected:
        void wheelEvent(QWheelEvent *event) override { event->ignore(); }
    };
    auto *choice = new Choice;
    choice->setFocusPolicy(Qt::StrongFocus);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setInsertPolicy(QComboBox::NoInsert);
    return choice;
}

QString toolTipFor(const QString &text)
{
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QLatin1String("&&"));
}

} // namespace fenhao::parts
