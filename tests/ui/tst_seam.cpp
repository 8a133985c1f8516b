#include "core/base/logging.h"
#include "ui/window/mainwindow.h"

#include <QAction>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace fenhao;

namespace {

class SilentServer final : public Workbench
{
public:
    QString location() const override { return QStringLiteral("elsewhere"); }
    void submit(Request request) override { request.fail({QStringLiteral("Nobody answers."), ErrorCode::Unreachable}); }
};

class NoEngine final : public Workspaces, public Servers
{
public:
    Job<QString> unknownFingerprint(const QString & /*address*/) override { return Job<QString>::finished(QString()); }
    std::unique_ptr<Workbench> connectTo(const QString &address, const QString & /*fingerprint*/) override
    {
        return open(address, {});
    }
    std::unique_ptr<Workbench> open(const QString & /*location*/, Consent /*consent*/) override
    {
        return std::make_unique<SilentServer>();
    }
    Job<void> create(const QString & /*path*/, const Config & /*config*/) override
    {
        return Job<void>::finished(tl::unexpected(Error()));
    }
    Job<Verification> restore(const QString & /*backupPath*/, const QString & /*path*/) override
    {
        return Job<Verification>::finished(tl::unexpected(Error()));
    }
};

} // namespace

/// This program links the window and nothing below it, so it does not even build if the window reaches the engine.
class TestSeam : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QCoreApplication::setOrganizationName(QStringLiteral("fenhao-test"));
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_preferences.path());
    }

    void aWorkspaceThatCannotBeReachedSaysSoOnTheStartPage()
    {
        NoEngine workspaces;
        MainWindow window(workspaces, workspaces, {});
        window.show();
        window.openWorkspace(QStringLiteral("shop.fenhao"));
        const auto saysSo = [](const QLabel *label) {
            return label->isVisible() && label->text() == u"Nobody answers.";
        };
        QTRY_VERIFY(std::ranges::any_of(window.findChildren<QLabel *>(), saysSo));
    }

    void theHelpMenuSaysWhereTheLogIs()
    {
        NoEngine workspaces;
        MainWindow window(workspaces, workspaces, {});
        window.show();
        window.findChild<QAction *>(QStringLiteral("showLog"))->trigger();
        QTRY_VERIFY(window.findChild<QLineEdit *>(QStringLiteral("logPath")) != nullptr);
        QCOMPARE(window.findChild<QLineEdit *>(QStringLiteral("logPath"))->text(),
                 QDir::toNativeSeparators(logFilePath()));
    }

private:
    QTemporaryDir m_preferences;
};

QTEST_MAIN(TestSeam)
#include "tst_seam.moc"
