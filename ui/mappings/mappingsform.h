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
    static void openDialog(QWidget *parent, const NamedProfile &mapping, const TableSample &sample,
                           const std::function<void(const NamedProfile &)> &done);

    /// In place of one of the same name.
    void add(const NamedProfile &mapping);
    void setProfiles(const Profile::Words<Profile> &profiles);
    const Profile::Words<Profile> &profiles() const { return m_profiles; }
    QStringList names() const;

signals:
    void edited();

private:
    /// A new one has no name yet.
    void edit(const NamedProfile &mapping);

    Profile::Words<Profile> m_profiles;
    QComboBox *m_names;
    QPushButton *m_edit;
    QPushButton *m_remove;
};

} // namespace fenhao
