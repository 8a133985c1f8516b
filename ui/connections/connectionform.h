#pragma once

#include "core/base/result.h"
#include "core/config/connections/connection.h"

#include <QWidget>

#include <functional>

class QFormLayout;

namespace fenhao {

class Workbench;

/// A row for each of a connector's settings. Those that its other settings make pointless are hidden.
class ConnectionForm : public QWidget
{
    Q_OBJECT

public:
    ConnectionForm(Workbench &workbench, const Connection &connection, QStringList mappings);

    /// Relative paths are taken from the workspace's folder. An error names the field by its label, and focuses it.
    Result<Connection> connection() const;

signals:
    void edited();

private:
    struct Row
    {
        QWidget *field = nullptr;
        std::function<QString()> text{};
    };

    Row makeRow(const OptionSpec &spec, const Connection &connection);
    Row makeChoice(const OptionSpec &spec, const QString &value);
    Row makeLines(const OptionSpec &spec, const QString &value, const QString &hint);
    Row makeLine(const OptionSpec &spec, const QString &value, const QString &hint);
    void askForSecret(const std::function<void(const QString &)> &done);
    bool applies(Option option) const;
    void showRows();

    Workbench &m_workbench;
    Connector m_connector;
    QStringList m_mappings;
    QFormLayout *m_form;
    std::map<Option, Row> m_rows;
};

} // namespace fenhao
