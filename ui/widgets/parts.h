#pragma once

#include "ui/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

/// The small pieces that every page is made of.
namespace fenhao::parts {

/// Always plain text: a QLabel left to itself would take a user's `<b>` for markup.
QLabel *label(const QString &text = {}, Tone tone = Tone::Text);
QLabel *paragraph(const QString &text = {}, Tone tone = Tone::Muted);
QLabel *heading(const QString &text, int percent = 100);
void setTone(QLabel *label, Tone tone);

/// Returns a label that is hidden while it has no text.
QLabel *errorLabel();
void showError(QLabel *label, const QString &message);

QPushButton *primaryButton(const QString &text);
QPushButton *linkButton(const QString &text);
/// A button that follows an action: its text, and whether it is visible and enabled.
QPushButton *buttonFor(QAction *action, bool primary = false);

QFrame *card();
QFrame *rule();
/// Returns a combo box for a form that scrolls: it shrinks to fit, and the mouse wheel does not change it.
QComboBox *formChoice();

/// toolTipFor() and withoutMnemonics() escape text, so that a tooltip, menu or button shows it as typed.
QString toolTipFor(const QString &text);
QString withoutMnemonics(QString text);

template <typename Layout>
Layout *layout(QWidget *parent, const QMargins &margins, int spacing)
{
    auto *made = parent != nullptr ? new Layout(parent) : new Layout;
    made->setContentsMargins(margins);
    made->setSpacing(spacing);
    return made;
}

inline QVBoxLayout *column(QWidget *parent = nullptr, const QMargins &margins = {}, int spacing = 8)
{
    return layout<QVBoxLayout>(parent, margins, spacing);
}

inline QHBoxLayout *row(QWidget *parent = nullptr, const QMargins &margins = {}, int spacing = 8)
{
    return layout<QHBoxLayout>(parent, margins, spacing);
}

/// Gives a widget the name by which tests find it, and the one that screen readers speak.
template <typename Widget>
Widget *named(Widget *widget, const char *objectName, const QString &accessibleName = {})
{
    widget->setObjectName(QLatin1String(objectName));
    if (!accessibleName.isEmpty())
        widget->setAccessibleName(accessibleName);
    return widget;
}

} // namespace fenhao::parts
