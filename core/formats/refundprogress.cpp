#include "core/formats/refundprogress.h"

#include "core/base/result.h"
#include "core/formats/namedvalues.h"

#include <QStringList>

namespace fenhao {

std::optional<RefundProgress> refundProgressAfter(std::optional<RefundProgress> known, std::string_view record,
                                                  const Origin &origin)
{
    static const QStringList sent{QStringLiteral("success"), QStringLiteral("refund_success"),
                                  QStringLiteral("退款成功")};
    static const QStringList abnormal{QStringLiteral("abnormal"), QStringLiteral("change"), QStringLiteral("退款异常")};
    static const QStringList processing{QStringLiteral("processing"), QStringLiteral("refund_processing"),
                                        QStringLiteral("处理中"), QStringLiteral("退款中"),
                                        QStringLiteral("退款处理中")};
    for (const auto &[name, value] : namedValuesOf(record, origin)) {
        if (!name.ends_with("status") && !name.ends_with("state") && !name.ends_with("状态"))
            continue;
        const QString word = toQString(value).remove(u'`').trimmed().toLower();
        if (abnormal.contains(word))
            return RefundProgress::Abnormal;
        if (processing.contains(word))
            return known.value_or(RefundProgress::Processing);
        // An event's own `status` says only that the refund was accepted.
        if (sent.contains(word) && (name.starts_with("refund") || name.starts_with("退款")))
            return RefundProgress::Sent;
    }
    return known;
}

} // namespace fenhao
