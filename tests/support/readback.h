#pragma once

#include <QStringList>

#include <vector>

/// Reads exports back, with other people's programs where there is one.
namespace fenhao::test {

using Rows = QList<QStringList>;

struct Sheet
{
    QString name;
    /// A number cell has `№` before its digits.
    Rows rows;
};

/// Its standard output. Throws if it fails.
QByteArray outputOf(const QString &program, const QStringList &arguments, const QString &folder = {});
QByteArray contentsOf(const QString &path);

Rows readCsv(const QString &path);
std::vector<Sheet> readXlsx(const QString &path);
/// Each page's text, with runs of white space as one space.
QStringList readPdf(const QString &path);

} // namespace fenhao::test
