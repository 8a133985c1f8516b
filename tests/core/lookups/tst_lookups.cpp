#include "core/lookups/httpsource.h"
#include "core/lookups/lookupservice.h"
#include "core/lookups/ratelimiter.h"
#include "tests/support/httpstub.h"
#include "tests/support/lines.h"

#include <QObject>
#include <QTest>

using namespace fenhao;
using namespace std::chrono_literals;
using test::HttpStub;
using test::kStart;

namespace {

Config configFor(const HttpStub &stub, int perSecond)
{
    Config config;
    config.channels["wechat"].recheck.perSecond = perSecond;
    config.channels["wechat"].recheck.sources[Side::Channel] = Connection::httpQuery(stub.url());
    return config;
}

std::vector<Reply> askAll(LookupService &service, const std::vector<Question> &questions)
{
    service.ask(questions);
    std::vector<Reply> replies;
    const auto allIn = [&] {
        for (Reply &reply : service.takeReplies())
            replies.push_back(std::move(reply));
        return replies.size() >= questions.size();
    };
    return QTest::qWaitFor(allIn, 60'000) ? replies : std::vector<Reply>();
}

const Question kQuestion{{"wechat", "P1", ""}, Side::Channel};

} // namespace

class TestLookups : public QObject
{
    Q_OBJECT

private slots:
    void theWindowSlides()
    {
        RateLimiter limiter(2);
        QVERIFY(limiter.tryStart(kStart));
        limiter.finish(kStart + 100ms);
        QVERIFY(limiter.tryStart(kStart + 900ms));
        QVERIFY(!limiter.tryStart(kStart + 1100ms));
        QVERIFY(limiter.tryStart(kStart + 1101ms));
        QVERIFY(!limiter.tryStart(kStart + 1h));
    }

    void unknownsHalveTheRateForTenSeconds()
    {
        RateLimiter limiter(20);
        limiter.throttle(kStart, {});
        QCOMPARE(limiter.allowed(kStart), 10);
        for (int i = 0; i < 9; ++i)
            limiter.throttle(kStart + 5s, {});
        QCOMPARE(limiter.allowed(kStart + 14s), 1);
        QCOMPARE(limiter.allowed(kStart + 15s), 20);
        limiter.throttle(kStart + 20s, 60s);
        QCOMPARE(limiter.allowed(kStart + 79s), 10);
        QCOMPARE(limiter.allowed(kStart + 80s), 20);
    }

    void tellsFoundFromAbsentFromUnknown_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char *name, int status, const std::string &body, const char *answer) {
            QTest::newRow(name) << status << toQString(body) << answer;
        };
        row("an event", 200, test::theirs(), "found");
        row("with no side or channel", 200, test::theirs("side= channel="), "found");
        row("not there", 404, "", "absent");
        row("throttled", 429, "", "unknown");
        row("broken", 503, test::theirs(), "unknown");
        row("a redirect", 302, "", "unknown");
        row("a login page", 200, "<html>", "unknown");
        row("another payment", 200, test::theirs("payment_no=P2"), "unknown");
        row("the other side", 200, test::ours(), "unknown");
        row("endless", 200, std::string(3'000'000, ' '), "unknown");
    }

    void tellsFoundFromAbsentFromUnknown()
    {
        QFETCH(int, status);
        QFETCH(QString, body);
        QFETCH(QString, answer);
        HttpStub stub;
        stub.response = {status, body.toStdString(), "Location: /elsewhere\r\n"};
        LookupService service(configFor(stub, 20));
        const Reply reply = askAll(service, {kQuestion}).at(0);
        QCOMPARE(toQString(nameOf(reply.answer)), answer);
        QCOMPARE(reply.detail.isEmpty(), answer != "unknown");
        QCOMPARE(stub.requests.size(), 1U);
        QTRY_COMPARE(service.rates().at(0).allowed, answer == "unknown" ? 10 : 20);
    }

    void aSourceThatNeverAnswersIsUnknown()
    {
        HttpStub stub;
        stub.response.status = 0;
        HttpSource source({Connector::HttpQuery, {{Option::Url, stub.url()}, {Option::Timeout, "0.05"}}});
        std::optional<Reply> reply;
        source.ask(kQuestion, [&reply](const Reply &got) { reply = got; });
        QTRY_VERIFY(reply);
        QCOMPARE(reply.value().answer, Answer::Unknown);
    }

    void anIdStaysTextInTheUrl()
    {
        HttpStub stub;
        LookupService service(configFor(stub, 20));
        askAll(service, {{{"wechat", "a/b?c#d %41{refund_no}", "单&x=1"}, Side::Channel}});
        QCOMPARE(stub.requests.at(0).target, "/orders/a%2Fb%3Fc%23d%20%2541%7Brefund_no%7D?refund=%E5%8D%95%26x%3D1");
    }

    void theSourceNeverSeesMoreThanTheLimit()
    {
        constexpr std::size_t kLimit = 10;
        HttpStub stub;
        LookupService service(configFor(stub, kLimit));
        QCOMPARE(askAll(service, std::vector(25, kQuestion)).size(), 25U);
        for (std::size_t i = kLimit; i < stub.requests.size(); ++i)
            QVERIFY(stub.requests[i].arrivedMs - stub.requests[i - kLimit].arrivedMs >= 1000);
    }
};

QTEST_GUILESS_MAIN(TestLookups)
#include "tst_lookups.moc"
