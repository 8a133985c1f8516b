#pragma once

#include "ui/mappings/mappingform.h"

class QPushButton;

namespace fenhao {

/// The saved mappings, each of which opens in a dialog.
class MappingsForm : public QWidget
{
    Q_OBJECT

public:
    explicit MappingsForm(QWidget *parent = nullptr);

    /// Offers the sample's columns and words.
    static void openDialog(QWidget *parent, const NamedMapping &named, const TableSample &sample,
                           const std::function<void(const NamedMapping &)> &done);

    /// Adds the mapping, replacing any of the same name.
    void add(const NamedMapping &named);
    void setMappings(const Mapping::Words<Mapping> &mappings);
    const Mapping::Words<Mapping> &mappings() const { return m_mappings; }
    QStringList names() const;

signals:
    void edited();

private:
    /// A new mapping has an empty name.
    void edit(const NamedMapping &named);

    Mapping::Words<Mapping> m_mappings;
    QComboBox *m_names;
    QPushButton *m_edit;
    QPushButton *m_remove;
};

} // namespace fenhao
