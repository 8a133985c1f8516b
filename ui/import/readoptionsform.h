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
    /// Changes what is shown for a mapping that was renamed, and nothing that is being typed.
    void setFormat(const std::string &format);
    Result<ReadOptions> options() const;

signals:
    /// By the user, and not by setOptions().
    void edited();

private:
    int m_knownFormats = 0;
    QComboBox *m_format;
    QComboBox *m_side;
    QComboBox *m_channel;
    QLineEdit *m_day;
    QComboBox *m_encoding;
};

} // namespace fenhao
