#include "core/wording/reportterms.h"

#include "core/base/text.h"
#include "core/base/timetext.h"
#include "core/config/channelname.h"

#include <QStringList>

namespace fenhao {

QString ReportTerms::titleOf(ReportKind kind)
{
    const EnumArray<ReportKind, QString> titles{{tr("Reconciliation statement"), tr("Differences"),
                                                 tr("Matched payments"), tr("Ageing"), tr("Roll-forward"),
                                                 tr("Resolutions"), tr("Control exceptions"), tr("Sample"),
                                                 tr("Quarantine"), tr("Audit log"), tr("Month-end pack")}};
    return titles[kind];
}

QString ReportTerms::purposeOf(ReportKind kind)
{
    const EnumArray<ReportKind, QString> purposes{
        {tr("Each side’s totals, the way from one to the other, the bills and the closes: to sign and file."),
         tr("Every payment and refund that is not settled, and every finding."),
         tr("Every payment and refund on which the sides agree."),
         tr("The open cases, by how long they have been open, today or on a past day."),
         tr("From each day’s opening cases to its closing ones."), tr("What was decided, by whom, and who checked it."),
         tr("Every act that could make money or a case go away."),
         tr("Payments and refunds drawn by a seed, each traced from raw record to decision."),
         tr("The records that could not be read, and what became of them."), tr("Every entry, with its hash."),
         tr("Net settlement, fees, chargebacks, suspense, money in transit and the bank reconciliation.")}};
    return purposes[kind];
}

QString ReportTerms::describe(const ReportRange &range)
{
    const auto day = [](Day own) { return toQString(formatDay(own)); };
    QString days = tr("All days");
    if (range.firstDay && range.lastDay)
        days = range.firstDay == range.lastDay ? day(*range.firstDay)
                                               : tr("%1 to %2").arg(day(*range.firstDay), day(*range.lastDay));
    else if (range.firstDay || range.lastDay)
        days = range.firstDay ? tr("From %1").arg(day(*range.firstDay)) : tr("Through %1").arg(day(*range.lastDay));
    QStringList channels;
    for (const std::string &channel : range.channels)
        channels << channelName(channel);
    return days + tr("; ") + (channels.isEmpty() ? tr("all channels") : channels.join(QLatin1String(", ")));
}

} // namespace fenhao
