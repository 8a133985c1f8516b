#pragma once

#include "core/config/mappings/mapping.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace fenhao {

/// The part of a mapping that says whether its records are change-data messages, and how to read those.
class BinlogForm : public QWidget
{
    Q_OBJECT

public:
    explicit BinlogForm(QWidget *parent = nullptr);

    void setRules(const std::optional<BinlogRules> &rules);
    std::optional<BinlogRules> rules() const;

signals:
    void edited();

private:
    QCheckBox *m_isBinlog;
    QLineEdit *m_table;
    QComboBox *m_decimals;
    QSpinBox *m_scale;
    QComboBox *m_times;
    QCheckBox *m_reportDeletes;
};

} // namespace fenhao
