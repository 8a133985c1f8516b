#include "tests/support/lines.h"

#include "core/base/datetime.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace fenhao::test {
namespace {

void write(const QString &path, std::string_view bytes, QIODevice::OpenMode mode)
{
    QFile file(path);
    if (!file.open(mode) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        qFatal("%s cannot be written", qPrintable(path));
}

} // namespace

std::string line(const QString &side, const QString &changes, Instant time)
{
    QJsonObject json{{"side", side},       {"channel", "wechat"},
                     {"payment_no", "P1"}, {"status", "success"},
                     {"amount", "100.00"}, {"time", toDateTime(time).toString(Qt::ISODateWithMs)}};
    for (const QString &change : changes.split(' ', Qt::SkipEmptyParts)) {
        const QString name = change.section('=', 0, 0);
        const QString value = change.section('=', 1);
        if (value.isEmpty())
            json.remove(name);
        else
            json[name] = value;
        if (name == "refund_no")
            json["kind"] = "refund";
    }
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

int amountFrom(const char *variable, int usual)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : usual;
}

void appendTo(const QString &path, std::string_view bytes)
{
    write(path, bytes, QIODevice::Append);
}

void overwrite(const QString &path, std::string_view bytes)
{
    write(path, bytes, QIODevice::WriteOnly);
}

} // namespace fenhao::test
