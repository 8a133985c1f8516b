#include "core/net/secrets.h"

#include "core/base/job.h"
#include "core/base/result.h"
#include "core/config/connections/secretname.h"

#include <QByteArray>
#include <QFile>
#include <QIODevice>
#include <QMetaObject>
#include <QThread>

#include <qt6keychain/keychain.h>

#include <future>

namespace fenhao {
namespace {

constexpr qint64 kMaxFileBytes = 1024LL * 1024;
// The wait is long enough for someone to unlock the keychain.
constexpr std::chrono::seconds kKeychainPatience(30);

/// QtKeychain ties its queue of jobs to the first thread that uses it, so it gets one that lasts.
class KeychainThread
{
public:
    KeychainThread()
    {
        m_context.moveToThread(&m_thread);
        m_thread.setObjectName(QStringLiteral("keychain"));
        m_thread.start();
    }

    ~KeychainThread()
    {
        m_thread.quit();
        m_thread.wait();
    }
    Q_DISABLE_COPY_MOVE(KeychainThread)

    static QObject *context()
    {
        static KeychainThread only;
        return &only.m_context;
    }

private:
    QThread m_thread;
    QObject m_context;
};

template <typename Job>
QString runKeychainJob(const QString &name, const QString &secret = {})
{
    constexpr bool kReads = std::is_same_v<Job, QKeychain::ReadPasswordJob>;
    const auto promise = std::make_shared<std::promise<Result<QString>>>();
    std::future<Result<QString>> future = promise->get_future();
    QMetaObject::invokeMethod(KeychainThread::context(), [promise, name, secret] {
        auto *job = new Job(QStringLiteral("Fenhao"));
        job->setKey(name);
        if constexpr (!kReads)
            job->setTextData(secret);
        QObject::connect(job, &Job::finished, job, [job, promise] {
            Result<QString> result;
            if constexpr (kReads)
                result = job->textData();
            if (job->error() == QKeychain::OtherError || job->error() == QKeychain::NoBackendAvailable)
                result = tl::unexpected(
                    Error(Secrets::tr("no keychain could be reached (%1); env:NAME and file:PATH need none")
                              .arg(job->errorString())));
            else if (job->error() != QKeychain::NoError)
                result = tl::unexpected(Error(job->errorString()));
            promise->set_value(result);
        });
        job->start();
    });
    if (future.wait_for(kKeychainPatience) != std::future_status::ready)
        throw Failure(Secrets::tr("the system keychain does not answer; it may be locked"));
    return valueOrThrow(future.get().map_error([&name](const Error &cause) {
        return Error(Secrets::tr("“%1” in the system keychain: %2").arg(name, cause.text));
    }));
}

} // namespace

QByteArray Secrets::reveal(const QString &text)
{
    const std::optional<SecretName> secret = SecretName::fromText(text);
    if (!secret)
        return text.toUtf8();
    QByteArray value;
    if (secret->store == u"env")
        value = qgetenv(secret->name.toUtf8().constData());
    else if (secret->store == u"file")
        value = contentsOf(secret->name);
    else
        value = runKeychainJob<QKeychain::ReadPasswordJob>(secret->name).toUtf8();
    while (value.endsWith('\n') || value.endsWith('\r'))
        value.chop(1);
    if (value.isEmpty())
        throw Failure(tr("the secret %1:%2 is empty or not set").arg(secret->store, secret->name));
    return secret->lead.toUtf8() + value;
}

void Secrets::keepInKeychain(const QString &name, const QString &secret)
{
    if (name.isEmpty() || secret.isEmpty())
        throw Failure(tr("Both a name and the secret are needed."));
    runKeychainJob<QKeychain::WritePasswordJob>(name, secret);
}

QByteArray Secrets::contentsOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(QStringLiteral("%1: %2").arg(path, file.errorString()));
    QByteArray bytes = file.read(kMaxFileBytes + 1);
    if (bytes.size() > kMaxFileBytes)
        throw Failure(tr("%1: a key file is at most 1 MiB").arg(path));
    return bytes;
}

} // namespace fenhao
