#pragma once

#include "core/base/result.h"
#include "core/config/connections/connection.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace fenhao {

class ConnectionDialog;

/// One row of a form: none, or one of a few kinds of connection, with its address and a button that sets it up.
class ConnectionChoice : public QWidget
{
    Q_OBJECT

public:
    using MakeDialog = std::function<ConnectionDialog *(const Connection &)>;

    /// The child widgets' object names are `name` followed by `Type`, `Address` and `SetUp`.
    ConnectionChoice(const QString &name, const QString &none, std::span<const ConnectorType> types,
                     MakeDialog makeDialog);

    void setConnection(const std::optional<Connection> &connection);
    /// Returns an error while the chosen kind of connection has not been set up.
    Result<std::optional<Connection>> connection() const;

signals:
    void edited();

private:
    std::optional<Connector> chosen() const;
    void showChosen();
    void setUp();

    std::vector<Connector> m_connectors;
    MakeDialog m_makeDialog;
    /// Each kind's settings are remembered, so that switching between kinds loses nothing.
    std::map<Connector, Connection> m_known;
    QComboBox *m_type;
    QLineEdit *m_address;
    QPushButton *m_setUp;
};

} // namespace fenhao
