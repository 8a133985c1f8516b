#pragma once

#include "core/api/values/month.h"
#include "ui/widgets/filejobdialog.h"
#include "ui/widgets/sessionmodel.h"

namespace fenhao {

class ShortList;

/// Shows the vouchers that a period needs, and exports them.
class VoucherDialog : public FileJobDialog
{
    Q_OBJECT

public:
    VoucherDialog(SessionModel &session, const Scope &scope, const QString &heading, QWidget *parent);

signals:
    void rowsWanted(const fenhao::FundRowFilter &filter, const QString &what);

private:
    void showPreview(const Result<VoucherPreview> &preview);
    void openChosenLine();

    SessionModel &m_session;
    VoucherPreview m_preview;
    /// Each row of the list is a voucher and one of its lines.
    std::vector<std::pair<const Voucher *, const VoucherLine *>> m_rows;
    ShortList *m_lines;
    QLabel *m_summary;
    PathEdit *m_template;
};

} // namespace fenhao
