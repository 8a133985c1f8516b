#pragma once

#include "core/base/result.h"
#include "core/config/casepolicy.h"
#include "ui/lists/listform.h"

namespace fenhao {

/// The automatic rules, each of which opens in a dialog.
class RulesForm : public ListForm
{
    Q_OBJECT

public:
    RulesForm();

    void setRules(const std::vector<AutoRule> &rules);
    const std::vector<AutoRule> &rules() const { return m_rules; }

signals:
    void edited();

protected:
    void edit(std::optional<std::size_t> row) override;
    void remove(std::size_t row) override;

private:
    std::vector<AutoRule> m_rules;
};

} // namespace fenhao
