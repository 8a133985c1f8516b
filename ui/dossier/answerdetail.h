#pragma once

#include "core/wording/answercard.h"
#include "ui/detail/document.h"
#include "ui/widgets/sessionmodel.h"

namespace fenhao {

/// The drill-down of a key as support sees it: the answer card.
class AnswerDetail
{
    Q_DECLARE_TR_FUNCTIONS(AnswerDetail)

public:
    static Detail of(const Dossier &dossier, Language replyLanguage, const SessionModel &session);
    static AnswerCard cardOf(const Dossier &dossier, const SessionModel &session);

private:
    static void addKnownWork(Document &body, const Dossier &dossier, const SessionModel &session);
    static void addReply(Document &body, const AnswerCard &card, const AnswerRef &shown);
    static void addOrder(Document &body, const Dossier &dossier, Language replyLanguage, const SessionModel &session);
};

} // namespace fenhao
