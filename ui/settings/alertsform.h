#pragma once

#include "core/base/result.h"
#include "core/config/alertrules.h"

#include <QWidget>

class QLineEdit;

namespace fenhao {

class Workbench;

/// The alerts' thresholds, and the webhooks that they go to.
class AlertsForm : public QWidget
{
    Q_OBJECT

public:
    explicit AlertsForm(Workbench &workbench, QWidget *parent = nullptr);

    void setRules(const AlertRules &rules);
    /// An error names the field by its label.
    Result<AlertRules> rules() const;

signals:
    void edited();

private:
    class Webhooks;

    EnumArray<Threshold, QLineEdit *> m_thresholds;
    Webhooks *m_webhooks;
};

} // namespace fenhao
