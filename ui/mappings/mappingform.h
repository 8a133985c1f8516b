#pragma once

#include "core/base/result.h"
#include "core/config/mappings/suggestion.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace fenhao {

class BinlogForm;
class WordsForm;

struct NamedProfile
{
    std::string name;
    Profile profile;
};

/// A mapping as a form: its name, its columns, its words, and how amounts and times are written.
class MappingForm : public QScrollArea
{
    Q_OBJECT

public:
    explicit MappingForm(QWidget *parent = nullptr);

    /// The sample's columns and words are offered. It may be empty.
    void setMapping(const NamedProfile &mapping, const TableSample &sample);
    /// An error names what is wrong.
    Result<NamedProfile> mapping() const;

signals:
    /// By the user, and not by setMapping().
    void edited();

private:
    void addSection(const QString &title);
    void addField(const QString &label, QWidget *field);
    void addColumn(Role role);
    QComboBox *addChoice(const char *name, const QString &label, const QStringList &choices);
    QLineEdit *addEdit(const char *name, const QString &label, const QString &placeholder);
    QCheckBox *addBox(const char *name, const QString &text);
    WordsForm *addWords(const QString &title, WordsForm *form);
    void editColumn(Role role);
    void showWords();
    void noteEdit();

    /// Its columns are kept up to date as they are edited.
    Profile m_profile;
    TableSample m_sample;
    bool m_filling = false;

    QFormLayout *m_form;
    QLineEdit *m_name = nullptr;
    BinlogForm *m_binlog;
    EnumArray<Role, QComboBox *> m_columns;
    WordsForm *m_statuses = nullptr;
    WordsForm *m_kinds = nullptr;
    WordsForm *m_zones = nullptr;
    QComboBox *m_unit = nullptr;
    QComboBox *m_decimalMark = nullptr;
    QComboBox *m_dateOrder = nullptr;
    QComboBox *m_side = nullptr;
    QCheckBox *m_negativeRefunds = nullptr;
    QCheckBox *m_negativeFees = nullptr;
    QCheckBox *m_exactIds = nullptr;
    QLineEdit *m_currency = nullptr;
    QLineEdit *m_zone = nullptr;
    QLineEdit *m_encoding = nullptr;
};

} // namespace fenhao
