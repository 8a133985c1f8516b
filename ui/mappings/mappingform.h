#pragma once

#include "core/base/result.h"
#include "core/config/mappings/mapping.h"
#include "core/config/mappings/tablesample.h"

#include <QScrollArea>
#include <QStringList>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace fenhao {

class BinlogForm;
class WordsForm;

struct NamedMapping
{
    std::string name;
    Mapping mapping;
};

/// A mapping as a form: its name, its columns, its words, and how amounts and times are written.
class MappingForm : public QScrollArea
{
    Q_OBJECT

public:
    explicit MappingForm(QWidget *parent = nullptr);

    /// The form offers the sample's columns and words as choices. The sample may be empty.
    void setMapping(const NamedMapping &named, const TableSample &sample);
    /// An error names what is wrong.
    Result<NamedMapping> mapping() const;

signals:
    /// Emitted when the user edits the form, and not by setMapping().
    void edited();

private:
    void addSection(const QString &title);
    void addField(const QString &label, QWidget *field);
    void addColumn(ColumnTarget target);
    QComboBox *addChoice(const char *name, const QString &label, const QStringList &choices);
    QLineEdit *addEdit(const char *name, const QString &label, const QString &placeholder);
    QCheckBox *addBox(const char *name, const QString &text);
    WordsForm *addWords(const QString &title, WordsForm *form);
    void editColumn(ColumnTarget target);
    void showWords();
    void noteEdit();

    /// The mapping's columns are kept up to date as they are edited.
    Mapping m_mapping;
    TableSample m_sample;
    bool m_filling = false;

    QFormLayout *m_form;
    QLineEdit *m_name = nullptr;
    BinlogForm *m_binlog;
    EnumArray<ColumnTarget, QComboBox *> m_columns;
    WordsForm *m_statuses = nullptr;
    WordsForm *m_kinds = nullptr;
    WordsForm *m_zones = nullptr;
    WordsForm *m_channels = nullptr;
    QComboBox *m_unit = nullptr;
    QComboBox *m_decimalMark = nullptr;
    QComboBox *m_dateOrder = nullptr;
    QComboBox *m_side = nullptr;
    QCheckBox *m_negativeRefunds = nullptr;
    QCheckBox *m_negativeFees = nullptr;
    QCheckBox *m_exactIds = nullptr;
    QCheckBox *m_leavesOutUnpaid = nullptr;
    QLineEdit *m_currency = nullptr;
    QLineEdit *m_zone = nullptr;
    QLineEdit *m_encoding = nullptr;
};

} // namespace fenhao
