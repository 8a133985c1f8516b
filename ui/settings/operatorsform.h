#pragma once

#include "ui/lists/listform.h"
#include "ui/widgets/sessionmodel.h"

namespace fenhao {

/// The workspace's operators. A change here takes effect at once.
class OperatorsForm : public ListForm
{
    Q_OBJECT

public:
    explicit OperatorsForm(SessionModel &session);

    void refresh();

protected:
    void edit(std::optional<std::size_t> row) override;
    void remove(std::size_t row) override;

private:
    SessionModel &m_session;
    std::vector<Operator> m_operators;
    Sponsors m_sponsors;
};

} // namespace fenhao
