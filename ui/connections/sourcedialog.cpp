#include "ui/connections/sourcedialog.h"

#include "core/api/facets/admin.h"
#include "core/wording/connectionterms.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>

namespace fenhao {

SourceDialog::SourceDialog(Workbench &workbench, const Connection &source, Question question, Config draft,
                           QWidget *parent)
    : ConnectionDialog(workbench, source, std::move(draft), parent)
    , m_question(std::move(question))
    , m_paymentNo(parts::named(new QLineEdit, "testPayment", tr("A payment number to ask about")))
    , m_refundNo(parts::named(new QLineEdit, "testRefund", tr("And a refund’s, if any")))
{
    for (QLineEdit *edit : {m_refundNo, m_paymentNo}) {
        edit->setPlaceholderText(edit->accessibleName());
        tools()->insertWidget(0, edit, 1);
    }
    showEvents({});
}

void SourceDialog::test(const std::optional<Connection> &connection)
{
    const QString number = m_paymentNo->text().trimmed();
    m_question.key.paymentNo = number.isEmpty() ? std::string(kTrialNumber) : number.toStdString();
    m_question.key.refundNo = m_refundNo->text().trimmed().toStdString();
    whenTested(workbench().ask(call::TrySource{connection.value_or(Connection()), m_question, draft()}),
               [this](const Result<SourceTrial> &trial) {
                   if (trial->event) {
                       showEvents({*trial->event});
                       say({tr("It answers, and has this event."), Tone::Good});
                   } else if (trial->answer == Answer::NotAsked) {
                       say({tr("It has no query for refunds."), Tone::Warning});
                   } else {
                       say({ConnectionTerms::notFound(m_question.key), Tone::Good});
                   }
               });
}

} // namespace fenhao
