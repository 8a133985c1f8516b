#pragma once

#include "core/config/funds.h"
#include "core/config/mappings/tablesample.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace fenhao {

/// Asks which columns of a new bank's table hold what. It deletes itself.
class BankTableDialog : public QDialog
{
    Q_OBJECT

public:
    BankTableDialog(const TableSample &sample, QWidget *parent);

    std::string name() const;
    BankTable table() const;

private:
    void offerSave();

    QLineEdit *m_name;
    EnumArray<BankColumn, QComboBox *> m_columns;
    QPushButton *m_save;
};

} // namespace fenhao
