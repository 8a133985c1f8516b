#include "tests/support/servers.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QScopeGuard>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <librdkafka/rdkafka.h>
#include <librdkafka/rdkafka_mock.h>

namespace fenhao::test {
namespace {

constexpr int kPatienceMs = 120'000;
constexpr const char *kPassword = "s3cret-Pa55";

bool isRoot()
{
    static const bool root = runProgram("id", {"-u"}) == "0\n";
    return root;
}

void giveAway(const QString &path)
{
    if (isRoot())
        runProgram("chown", {"nobody:nogroup", path});
}

rd_kafka_t *makeProducer(const char *brokers)
{
    rd_kafka_conf_t *conf = rd_kafka_conf_new();
    rd_kafka_conf_set(conf, "bootstrap.servers", brokers, nullptr, 0);
    rd_kafka_conf_set(conf, "batch.num.messages", "200", nullptr, 0);
    rd_kafka_conf_set(conf, "log_level", "0", nullptr, 0);
    std::array<char, 256> cause{};
    return rd_kafka_new(RD_KAFKA_PRODUCER, conf, cause.data(), cause.size());
}

} // namespace

quint16 freePort()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    return probe.serverPort();
}

Credentials::Credentials()
{
    runProgram("openssl", {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj", "/CN=localhost",
                           "-addext", "subjectAltName=DNS:localhost", "-keyout", privateKey(), "-out", certificate()});
    runProgram("openssl", {"pkey", "-in", privateKey(), "-pubout", "-out", publicKey()});
}

QByteArray Credentials::sign(const QByteArray &message) const
{
    return runProgram("openssl", {"dgst", "-sha256", "-sign", privateKey()}, message).toBase64();
}

Server::Server()
{
    qputenv("FENHAO_TEST_PASSWORD", kPassword);
    giveAway(m_folder.path());
}

Server::~Server()
{
    // QUIT is PostgreSQL's word for a stop at once, which still gives back its shared memory.
    if (m_daemon)
        m_daemon->stop(m_command.contains("postgres") ? "QUIT" : "KILL");
}

QString Server::ownCopy(const QString &file) const
{
    QString copy = path(QFileInfo(file).fileName());
    runProgram("cp", {file, copy});
    giveAway(copy);
    return copy;
}

QStringList Server::unprivileged(const QString &program, const QStringList &arguments) const
{
    // Debian keeps its database servers off the search path.
    static const QString folders =
        runProgram("sh", {"-c", R"(printf %s: /usr/lib/postgresql/*/bin "$PATH"; printf /usr/sbin)"});
    // The server is made to end with the test, however that ends.
    QStringList command{"--chdir", m_folder.path(), "PATH=" + folders, "setpriv", "--pdeathsig", "KILL"};
    if (isRoot())
        command += {"--reuid=nobody", "--regid=nogroup", "--clear-groups"};
    return command << program << arguments;
}

void Server::runUnprivileged(const QString &program, const QStringList &arguments) const
{
    runProgram("env", unprivileged(program, arguments));
}

void Server::launch(const QString &program, const QStringList &arguments)
{
    m_command = unprivileged(program, arguments);
    start();
}

void Server::start()
{
    m_daemon.emplace("env", m_command, path("log"));
    for (const QDeadlineTimer deadline(kPatienceMs); !isReady();) {
        if (m_daemon->endsWithin(50) || deadline.hasExpired())
            throw Failure("the server did not start: " + runProgram("tail", {path("log")}));
    }
}

void Server::kill()
{
    if (m_daemon)
        m_daemon->stop("KILL");
}

RedisServer::RedisServer(const Credentials *tls)
{
    QStringList arguments{"--bind",        "127.0.0.1", "--port", QString::number(port()),
                          "--requirepass", kPassword,   "--save", ""};
    if (tls != nullptr)
        arguments << "--tls-port" << QString::number(m_tlsPort) << "--tls-auth-clients"
                  << "no"
                  << "--tls-cert-file" << ownCopy(tls->certificate()) << "--tls-key-file" << ownCopy(tls->privateKey());
    launch("redis-server", arguments);
}

Json RedisServer::settings() const
{
    return {{"url", "redis://127.0.0.1:" + std::to_string(port())}, {"password", "env:FENHAO_TEST_PASSWORD"}};
}

QByteArray RedisServer::run(const QByteArray &commands) const
{
    return runProgram("redis-cli",
                      {"-h", "127.0.0.1", "-p", QString::number(port()), "--no-auth-warning", "-a", kPassword},
                      commands)
        .trimmed();
}

bool RedisServer::isReady() const
{
    return attempt([this] { return run("PING\n"); }) == QByteArray("PONG");
}

SftpServer::SftpServer()
{
    runUnprivileged("mkdir", {"-p", path("root/报表 a")});
    runUnprivileged("ssh-keygen", {"-q", "-t", "ecdsa", "-m", "PEM", "-N", "", "-f", path("key")});
    launch("rclone", {"serve", "sftp", path("root"), "--config", path("none"), "--cache-dir", path("cache"),
                      "--dir-cache-time", "0s", "--key", path("key"), "--authorized-keys", "", "--addr",
                      QString("127.0.0.1:%1").arg(port()), "--user", "shop", "--pass", kPassword});
}

Json SftpServer::settings() const
{
    return {{"type", "sftp"},
            {"url", QString("sftp://127.0.0.1:%1/报表 a").arg(port()).toStdString()},
            {"user", "shop"},
            {"password", "env:FENHAO_TEST_PASSWORD"},
            {"host_key", runProgram("ssh-keygen", {"-l", "-f", path("key.pub")}).split(' ').at(1).toStdString()}};
}

void SftpServer::put(const QString &name, const std::string &bytes, Instant modified) const
{
    QFile file(path("root/报表 a/" + name));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes.data(), std::ssize(bytes)) < 0)
        throw Failure(file.errorString());
    file.setFileTime(QDateTime::fromMSecsSinceEpoch(toMillis(modified)), QFile::FileModificationTime);
    giveAway(file.fileName());
}

bool SftpServer::isReady() const
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port());
    return socket.waitForConnected(1000);
}

SqlServer::SqlServer(QString driver, const Credentials *tls)
    : m_driver(std::move(driver))
{
    if (m_driver == "postgresql")
        startPostgres(tls);
    else if (m_driver == "mysql")
        startMariaDb(tls);
}

void SqlServer::startPostgres(const Credentials *tls)
{
    runUnprivileged("initdb", {"-D", path("data"), "-U", "admin", "-E", "UTF8", "--no-sync", "--auth-local=trust",
                               "--auth-host=scram-sha-256"});
    QStringList arguments{"-D", path("data"), "-h", "127.0.0.1", "-p", QString::number(port()), "-k", path({}), "-F"};
    if (tls != nullptr)
        arguments << "--ssl=on"
                  << "--ssl_cert_file=" + ownCopy(tls->certificate()) << "--ssl_key_file=" + ownCopy(tls->privateKey());
    launch("postgres", arguments);
    runIn({}, QString("CREATE DATABASE shop; CREATE USER fenhao SUPERUSER PASSWORD '%1';").arg(kPassword));
}

void SqlServer::startMariaDb(const Credentials *tls)
{
    const QStringList shared{"--no-defaults", "--datadir=" + path("data"), "--innodb-log-file-size=8M",
                             "--innodb-flush-log-at-trx-commit=0"};
    runUnprivileged("mariadb-install-db", shared + QStringList{"--auth-root-authentication-method=normal",
                                                               "--skip-test-db", "--skip-name-resolve"});
    QStringList arguments{"--bind-address=127.0.0.1", "--port=" + QString::number(port()), "--socket=" + path("socket"),
                          "--skip-name-resolve"};
    if (tls != nullptr)
        arguments << "--ssl-cert=" + ownCopy(tls->certificate()) << "--ssl-key=" + ownCopy(tls->privateKey());
    launch("mariadbd", shared + arguments);
    runIn({}, QString("CREATE DATABASE shop CHARACTER SET utf8mb4; GRANT ALL ON shop.* TO fenhao IDENTIFIED BY '%1';")
                  .arg(kPassword));
}

Json SqlServer::settings() const
{
    if (m_driver == "sqlite")
        return {{"driver", "sqlite"}, {"database", path("shop.db").toStdString()}};
    return {{"driver", m_driver.toStdString()},
            {"host", "127.0.0.1"},
            {"port", port()},
            {"database", "shop"},
            {"user", "fenhao"},
            {"password", "env:FENHAO_TEST_PASSWORD"}};
}

QByteArray SqlServer::runIn(const QString &database, const QString &statements) const
{
    if (m_driver == "sqlite")
        return runProgram("sqlite3", {"-bail", "-cmd", ".timeout 60000", path("shop.db")}, statements.toUtf8());
    if (m_driver == "mysql")
        return runProgram("mariadb",
                          {"--no-defaults", "-S", path("socket"), "-u", "root", "--default-character-set=utf8mb4",
                           "--database=" + (database.isEmpty() ? "mysql" : database)},
                          statements.toUtf8());
    return runProgram("psql",
                      {"-X", "-v", "ON_ERROR_STOP=1", "-h", path({}), "-p", QString::number(port()), "-U", "admin",
                       database.isEmpty() ? "postgres" : database},
                      statements.toUtf8());
}

void SqlServer::run(const QString &statements) const
{
    runIn("shop", statements);
}

void SqlServer::cut() const
{
    if (m_driver == "mysql")
        run("KILL USER fenhao;");
    else if (m_driver == "postgresql")
        run("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'fenhao';");
}

bool SqlServer::isReady() const
{
    return attempt([this] { runIn({}, "SELECT 1;"); }).has_value();
}

KafkaCluster::KafkaCluster(int partitions)
    : m_partitions(partitions)
    , m_host(makeProducer(""))
    , m_cluster(rd_kafka_mock_cluster_new(m_host, 2))
{
    rd_kafka_mock_topic_create(m_cluster, "events", partitions, 1);
    for (int partition = 0; partition < partitions; ++partition)
        rd_kafka_mock_partition_set_leader(m_cluster, "events", partition, partition % 2 + 1);
}

KafkaCluster::~KafkaCluster()
{
    rd_kafka_mock_cluster_destroy(m_cluster);
    rd_kafka_destroy(m_host);
}

Json KafkaCluster::settings() const
{
    return {{"type", "kafka"},
            {"brokers", rd_kafka_mock_cluster_bootstraps(m_cluster)},
            {"topic", "events"},
            {"timeout_s", 2}};
}

void KafkaCluster::send(const std::vector<std::string> &values, std::optional<int> partition)
{
    rd_kafka_t *producer = makeProducer(rd_kafka_mock_cluster_bootstraps(m_cluster));
    rd_kafka_topic_t *topic = rd_kafka_topic_new(producer, "events", nullptr);
    const auto cleanUp = qScopeGuard([=] {
        rd_kafka_topic_destroy(topic);
        rd_kafka_destroy(producer);
    });
    int count = 0;
    for (std::string value : values)
        rd_kafka_produce(topic, partition.value_or(count++ % m_partitions), RD_KAFKA_MSG_F_COPY,
                         value.empty() ? nullptr : value.data(), value.size(), nullptr, 0, nullptr);
    if (rd_kafka_flush(producer, kPatienceMs) != RD_KAFKA_RESP_ERR_NO_ERROR)
        throw Failure("the mock cluster did not take the messages");
}

void KafkaCluster::setUp(int broker, bool up)
{
    (up ? rd_kafka_mock_broker_set_up : rd_kafka_mock_broker_set_down)(m_cluster, broker);
}

} // namespace fenhao::test
