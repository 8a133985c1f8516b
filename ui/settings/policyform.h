#pragma once

#include "core/base/result.h"
#include "core/config/casepolicy.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace fenhao {

/// How cases are timed and approved. It leaves out the automatic rules.
class PolicyForm : public QWidget
{
    Q_OBJECT

public:
    explicit PolicyForm(QWidget *parent = nullptr);

    void setPolicy(const CasePolicy &policy);

    /// An error names the field by its label.
    Result<CasePolicy> policy() const;

signals:
    void edited();

private:
    QLineEdit *addEdit(const char *name, const QString &label, const QString &unit);
    QCheckBox *addBox(const char *name, const QString &text);
    static Minor scaledOf(const QLineEdit *edit);

    CasePolicy m_original;
    QFormLayout *m_form;
    QLineEdit *m_due;
    QLineEdit *m_followUp;
    QCheckBox *m_split;
    QCheckBox *m_approval;
    QLineEdit *m_above;
    QCheckBox *m_closeApproval;
};

} // namespace fenhao
