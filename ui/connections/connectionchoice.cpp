#include "ui/connections/connectionchoice.h"

#include "core/wording/connectionterms.h"
#include "ui/connections/connectiondialog.h"
#include "ui/widgets/parts.h"

#include <QLineEdit>

namespace fenhao {

ConnectionChoice::ConnectionChoice(const QString &name, const QString &none, std::span<const ConnectorType> types,
                                   MakeDialog makeDialog)
    : m_makeDialog(std::move(makeDialog))
    , m_type(parts::formChoice())
    , m_address(new QLineEdit)
    , m_setUp(new QPushButton(tr("Set up…")))
{
    m_type->setObjectName(name + QLatin1String("Type"));
    m_address->setObjectName(name + QLatin1String("Address"));
    m_setUp->setObjectName(name + QLatin1String("SetUp"));
    m_type->addItem(none);
    for (const auto &[word, connector] : types)
        m_type->addItem(ConnectionTerms::of(m_connectors.emplace_back(connector)));
    m_type->setFixedWidth(
        std::max(theme::scaled(150), m_type->fontMetrics().horizontalAdvance(m_type->itemText(1)) + theme::scaled(44)));
    m_address->setReadOnly(true);
    m_address->setPlaceholderText(tr("Not set up yet"));
    m_address->setAccessibleName(tr("Address"));
    QBoxLayout *row = parts::row(this);
    row->addWidget(m_type);
    row->addWidget(m_address, 1);
    row->addWidget(m_setUp);
    row->addStretch();
    setFocusProxy(m_type);

    connect(m_type, &QComboBox::activated, this, [this] {
        showChosen();
        emit edited();
    });
    connect(m_setUp, &QPushButton::clicked, this, &ConnectionChoice::setUp);
    showChosen();
}

void ConnectionChoice::setConnection(const std::optional<Connection> &connection)
{
    m_known.clear();
    if (connection)
        m_known[connection->connector] = *connection;
    const auto place =
        connection ? std::ranges::find(m_connectors, connection->connector) - m_connectors.begin() + 1 : 0;
    m_type->setCurrentIndex(static_cast<int>(place));
    showChosen();
}

Result<std::optional<Connection>> ConnectionChoice::connection() const
{
    const std::optional<Connector> connector = chosen();
    if (connector && !m_known.contains(*connector))
        return tl::unexpected(
            tr("“%1” is not set up. Set it up, or choose “%2”.").arg(m_type->currentText(), m_type->itemText(0)));
    return connector ? std::optional(m_known.at(*connector)) : std::nullopt;
}

std::optional<Connector> ConnectionChoice::chosen() const
{
    const auto place = static_cast<std::size_t>(m_type->currentIndex());
    return place == 0 ? std::nullopt : std::optional(m_connectors.at(place - 1));
}

void ConnectionChoice::showChosen()
{
    const std::optional<Connection> known = connection().value_or(std::nullopt);
    m_address->setText(known ? known->address() : QString());
    m_address->setVisible(chosen().has_value());
    m_setUp->setVisible(chosen().has_value());
}

void ConnectionChoice::setUp()
{
    const Connection blank{chosen().value_or(m_connectors.front())};
    m_makeDialog(connection().value_or(blank).value_or(blank))->edit([this](const Connection &connection) {
        m_known[connection.connector] = connection;
        showChosen();
        emit edited();
    });
}

} // namespace fenhao
