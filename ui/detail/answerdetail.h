#pragma once

#include "ui/detail/document.h"
#include "ui/widgets/monitor.h"

namespace fenhao {

/// The drill-down of a key as support sees it: the answer card.
class AnswerDetail
{
    Q_DECLARE_TR_FUNCTIONS(AnswerDetail)

public:
    static Detail of(const Dossier &dossier, const Monitor &monitor);

private:
    static void addKnownWork(Document &body, const Dossier &dossier, const Monitor &monitor);
    static void addOrder(Document &body, const Dossier &dossier, const Monitor &monitor);
};

} // namespace fenhao
