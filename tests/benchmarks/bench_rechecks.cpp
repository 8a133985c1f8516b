#include "core/api/facets/status.h"
#include "core/base/clock.h"
#include "core/base/job.h"
#include "core/net/httpserver.h"
#include "tests/support/liveworkspace.h"

#include <QByteArray>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <sys/resource.h>

#include <deque>

using namespace fenhao;
using namespace fenhao::test;
using namespace std::chrono_literals;

namespace {

/// A channel that has every payment, and notes when each question came.
class StandIn : public QTcpServer
{
public:
    StandIn()
    {
        listen(QHostAddress::LocalHost);
        m_clock.start();
        connect(this, &QTcpServer::newConnection, this, [this] {
            while (QTcpSocket *socket = nextPendingConnection())
                connect(socket, &QTcpSocket::readyRead, this, [this, socket] { serve(*socket); });
        });
    }

    std::vector<qint64> arrivalsNs;

private:
    void serve(QTcpSocket &socket)
    {
        while (socket.canReadLine()) {
            const QByteArray line = socket.readLine();
            if (!line.startsWith("GET /"))
                continue;
            arrivalsNs.push_back(m_clock.nsecsElapsed());
            const QByteArray body = QByteArray(m_event).replace("P1", line.mid(5, line.indexOf(" HTTP") - 5));
            socket.write("HTTP/1.1 200 OK\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        }
    }

    QElapsedTimer m_clock;
    QByteArray m_event = QByteArray::fromStdString(theirs());
};

std::size_t mostInASecond(const std::vector<qint64> &arrivalsNs)
{
    std::size_t most = 0;
    for (std::size_t first = 0, last = 0; last < arrivalsNs.size(); ++last) {
        while (arrivalsNs[last] - arrivalsNs[first] >= 1'000'000'000)
            ++first;
        most = std::max(most, last - first + 1);
    }
    return most;
}

} // namespace

/// Drains FENHAO_ORDERS overdue orders, half a million unless it is set, at a limit of 5,000 a second, while 120 new
/// orders a second are matched: the pace of ten million a day.
class BenchRechecks : public QObject
{
    Q_OBJECT

private slots:
    void drain()
    {
        constexpr int kLimit = 5000;
        const int orders = amountFrom("FENHAO_ORDERS", 500'000);
        StandIn standIn;
        const Json source{{"url", QString("http://127.0.0.1:%1/{payment_no}").arg(standIn.serverPort()).toStdString()}};
        LiveWorkspace workspace(merged(
            LiveWorkspace::withFeed({{"path", "day.jsonl"}}),
            {{"channels",
              {{"wechat", {{"recheck", {{"channel", source}, {"delays_s", {0, 600}}, {"per_second", kLimit}}}}}}}}));
        const QByteArray overdue = QByteArray::fromStdString(ours());
        for (int first = 0; first < orders; first += 10'000) {
            QByteArray lines;
            for (int order = first; order < std::min(orders, first + 10'000); ++order)
                lines += QByteArray(overdue).replace("P1", "P" + QByteArray::number(order * 7919LL % 100'000'007));
            appendTo(workspace.filePath("day.jsonl"), lines.toStdString());
        }

        int live = 0;
        std::deque<std::pair<int, Instant>> unseen;
        Duration longestWait{};
        std::int64_t matched = 0;
        QEventLoop loop;
        QTimer shop;
        connect(&shop, &QTimer::timeout, &loop, [&] {
            std::string lines;
            for (const int last = live + 12; live < last;) {
                const QString number = QString("payment_no=L%1 channel=alipay").arg(++live);
                lines += ours(number, wallClock()) + theirs(number, wallClock());
            }
            for (const char *side : {"business", "channel"}) // which move the watermarks of the overdue orders
                lines += line(side, QString("payment_no=W%1 status=closed").arg(live), wallClock());
            appendTo(workspace.filePath("day.jsonl"), lines);
            unseen.emplace_back(live, wallClock());
            whenReady(workspace.workbench().ask(call::GetStatus{}), &loop, [&](Result<WorkspaceStatus> status) {
                for (; !unseen.empty() && unseen.front().first <= status->summary.channels["alipay"].agreed;
                     unseen.pop_front())
                    longestWait = std::max(longestWait, matched > 0 ? wallClock() - unseen.front().second : Duration());
                matched = status->summary.channels["wechat"].agreed;
                if (matched >= orders || !status->failure.isEmpty())
                    loop.quit();
            });
        });
        shop.start(100ms);
        workspace.start();
        loop.exec();
        QCOMPARE(matched, orders);

        const qint64 elapsedMs = (standIn.arrivalsNs.back() - standIn.arrivalsNs.front()) / 1'000'000;
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        qInfo() << standIn.arrivalsNs.size() << "questions," << std::ssize(standIn.arrivalsNs) * 1000 / elapsedMs
                << "a second," << mostInASecond(standIn.arrivalsNs) << "in the busiest second,"
                << usage.ru_maxrss / 1024 << "MiB at the peak;" << live << "live orders, the slowest matched in"
                << longestWait.count() << "ms";
        QVERIFY(mostInASecond(standIn.arrivalsNs) <= kLimit);
    }
};

QTEST_GUILESS_MAIN(BenchRechecks)
#include "bench_rechecks.moc"
