#pragma once

#include <QFileDialog>

class QLineEdit;

namespace fenhao {

/// A path that can be typed or picked. The file need not exist.
class PathEdit : public QWidget
{
    Q_OBJECT

public:
    PathEdit(const QString &caption, const QString &nameFilter, QFileDialog::AcceptMode mode,
             QWidget *parent = nullptr);

    /// Returns the path, with a leading `~/` expanded to the home folder.
    QString path() const;
    void setPath(const QString &path);
    void setPlaceholderText(const QString &text);
    void setPicksFolder(bool picksFolder) { m_picksFolder = picksFolder; }

signals:
    void edited();

private:
    QLineEdit *m_edit;
    bool m_picksFolder = false;
};

} // namespace fenhao
