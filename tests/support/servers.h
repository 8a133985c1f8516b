#pragma once

#include "core/base/json.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>

struct rd_kafka_s;
struct rd_kafka_mock_cluster_s;

/// Real servers for one test, on loopback and in a temporary folder. Whatever goes wrong with one throws.
namespace fenhao::test {

quint16 freePort();

/// An RSA key and a certificate for `localhost` that signs itself.
class Credentials
{
public:
    Credentials();

    QString privateKey() const { return m_folder.filePath("private.pem"); }
    QString publicKey() const { return m_folder.filePath("public.pem"); }
    QString certificate() const { return m_folder.filePath("certificate.pem"); }
    /// By the openssl program, and so by none of the code under test. Signatures are in base64.
    QByteArray sign(const QByteArray &message) const;
    bool verifies(const QByteArray &message, const QByteArray &signature) const { return sign(message) == signature; }

private:
    QTemporaryDir m_folder;
};

class Server
{
public:
    virtual ~Server();
    Q_DISABLE_COPY_MOVE(Server)

    quint16 port() const { return m_port; }
    void start();
    void kill();

protected:
    Server();
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// A copy that the server's account can read.
    QString ownCopy(const QString &file) const;
    /// Databases refuse to run as root.
    QStringList unprivileged(const QString &program, const QStringList &arguments) const;
    void runUnprivileged(const QString &program, const QStringList &arguments) const;
    void launch(const QString &program, const QStringList &arguments);
    virtual bool isReady() const = 0;

private:
    QTemporaryDir m_folder;
    quint16 m_port = freePort();
    QStringList m_command;
    std::optional<Daemon> m_daemon;
};

class RedisServer final : public Server
{
public:
    /// It needs the password in FENHAO_TEST_PASSWORD. With `tls`, it also listens on tlsPort().
    explicit RedisServer(const Credentials *tls = nullptr);

    quint16 tlsPort() const { return m_tlsPort; }
    Json settings() const;
    /// Commands as redis-cli takes them, one a line.
    QByteArray run(const QByteArray &commands) const;

private:
    bool isReady() const override;

    quint16 m_tlsPort = freePort();
};

/// A database named `shop`, and the account `fenhao` with the password in FENHAO_TEST_PASSWORD.
class SqlServer final : public Server
{
public:
    /// `driver` is as the configuration names it. SQLite needs no process.
    explicit SqlServer(QString driver, const Credentials *tls = nullptr);

    Json settings() const;
    /// As the administrator.
    void run(const QString &statements) const;
    /// Ends every session of the account.
    void cut() const;

private:
    void startPostgres(const Credentials *tls);
    void startMariaDb(const Credentials *tls);
    bool isReady() const override;
    QByteArray runIn(const QString &database, const QString &statements) const;

    QString m_driver;
};

/// rclone's SFTP server, with the account `shop` and the password in FENHAO_TEST_PASSWORD.
class SftpServer final : public Server
{
public:
    SftpServer();

    Json settings() const;
    void put(const QString &name, const std::string &bytes, Instant modified) const;

private:
    bool isReady() const override;
};

/// librdkafka's mock cluster of two brokers, with the topic `events`. Partition N is led by broker N % 2 + 1.
class KafkaCluster
{
public:
    explicit KafkaCluster(int partitions);
    ~KafkaCluster();
    Q_DISABLE_COPY_MOVE(KafkaCluster)

    Json settings() const;
    /// An empty value is a tombstone. With no partition, they are dealt round.
    void send(const std::vector<std::string> &values, std::optional<int> partition = {});
    void setUp(int broker, bool up);

private:
    int m_partitions;
    rd_kafka_s *m_host;
    rd_kafka_mock_cluster_s *m_cluster;
};

} // namespace fenhao::test
