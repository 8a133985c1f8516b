#include "ui/widgets/pathedit.h"

#include "ui/widgets/parts.h"

#include <QLineEdit>

namespace fenhao {

PathEdit::PathEdit(const QString &caption, const QString &nameFilter, QFileDialog::AcceptMode mode, QWidget *parent)
    : QWidget(parent)
    , m_edit(parts::named(new QLineEdit, "path", caption))
{
    auto *browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    QBoxLayout *row = parts::row(this, {}, 6);
    row->addWidget(m_edit, 1);
    row->addWidget(browse);
    setFocusProxy(m_edit);

    connect(m_edit, &QLineEdit::textChanged, this, &PathEdit::edited);
    connect(browse, &QPushButton::clicked, this, [=, this] {
        auto *dialog = new QFileDialog(this, caption, path(), nameFilter);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(mode);
        if (m_picksFolder)
            dialog->setFileMode(QFileDialog::Directory);
        // An existing file is never overwritten, so the dialog must not offer to replace one.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        connect(dialog, &QFileDialog::fileSelected, this, &PathEdit::setPath);
        dialog->open();
    });
}

QString PathEdit::path() const
{
    QString typed = QDir::fromNativeSeparators(m_edit->text().trimmed());
    // Explorer's “Copy as path” puts quotes around it.
    if (typed.size() > 1 && typed.startsWith(u'"') && typed.endsWith(u'"'))
        typed = typed.sliced(1).chopped(1);
    return typed.startsWith(QLatin1String("~/")) ? QDir::homePath() + typed.mid(1) : typed;
}

void PathEdit::setPlaceholderText(const QString &text)
{
    m_edit->setPlaceholderText(text);
}

void PathEdit::setPath(const QString &path)
{
    // A path with no drive or share is that of a server on Linux.
    m_edit->setText(path.startsWith(u'/') && !path.startsWith(u"//") ? path : QDir::toNativeSeparators(path));
}

} // namespace fenhao
