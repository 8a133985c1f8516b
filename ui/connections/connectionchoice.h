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

    /// Its parts are named `name`, followed by `Type`, `Address` and `SetUp`.
    ConnectionChoice(const QString &name, const QString &none, std::vector<Connector> connectors,
                     MakeDialog makeDialog);

    void setConnection(const std::optional<Connection> &connection);
    /// An error while the kind that is chosen has not been set up.
    Result<std::optional<Connection>> connection() const;

signals:
    void edited();

private:
    std::optional<Connector> chosen() const;
    void showChosen();
    void setUp();

    std::vector<Connector> m_connectors;
    MakeDialog m_makeDialog;
    /// Looking through the kinds loses nothing that was set up.
    std::map<Connector, Connection> m_known;
    QComboBox *m_type;
    QLineEdit *m_address;
    QPushButton *m_setUp;
};

} // namespace fenhao
