#pragma once

#include "core/api/values/readoptions.h"
#include "core/api/values/status.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace fenhao {

/// What the user says about one file. Whatever is left empty, the file has to say itself.
class ReadOptionsForm : public QWidget
{
    Q_OBJECT

public:
    explicit ReadOptionsForm(const WorkspaceStatus &status, QWidget *parent = nullptr);

    void setOptions(const ReadOptions &options);
    /// Shows a renamed mapping's new name, without disturbing the fields that are being typed in.
    void setFormat(const std::string &format);
    Result<ReadOptions> options() const;

signals:
    /// Emitted when the user edits the form, and not by setOptions().
    void edited();

private:
    int m_knownFormats = 0;
    QComboBox *m_format;
    QComboBox *m_side;
    QComboBox *m_channel;
    QLineEdit *m_day;
    QLineEdit *m_account;
    QComboBox *m_encoding;
};

} // namespace fenhao
