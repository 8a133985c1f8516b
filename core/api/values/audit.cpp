#include "core/api/values/audit.h"

#include "core/base/result.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <algorithm>

namespace fenhao {
namespace {

constexpr std::size_t kChannelInDaySubject = std::string_view("day 2026-11-11 ").size();

} // namespace

Seal Seal::fromText(const QString &text)
{
    static const QRegularExpression shape(QStringLiteral(R"(^(\d{1,15})-([0-9a-f]{64})$)"));
    const QRegularExpressionMatch match = shape.match(text.simplified().remove(u' ').toLower());
    if (!match.hasMatch())
        throw Failure(QCoreApplication::translate(
            "Seal", "That is not a seal, which is a number, a hyphen and 64 letters and digits."));
    return {match.captured(1).toLongLong(), match.captured(2).toStdString()};
}

QString AuditEntry::text(const std::string &name) const
{
    const auto found = detail.find(name);
    return found == detail.end() ? QString() : toQString(found->second);
}

std::int64_t AuditEntry::subjectId() const
{
    return toQString(subject).section(u' ', 1).toLongLong();
}

std::string AuditEntry::channel() const
{
    return subject.starts_with("day ") ? subject.substr(std::min(subject.size(), kChannelInDaySubject))
                                       : text("channel").toStdString();
}

std::string auditSubject(std::string_view kind, std::int64_t id)
{
    return std::string(kind) + ' ' + std::to_string(id);
}

} // namespace fenhao
