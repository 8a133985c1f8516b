#include "tests/core/feeds/reading.h"

#include <QByteArray>

using namespace fenhao;
using namespace fenhao::test;

namespace {

std::string without(const std::string &position, const std::vector<std::string> &members)
{
    Json json = Json::parse(position);
    for (const std::string &member : members)
        json.erase(member);
    return dump(json);
}

/// The entries get the ids `step`-0, 2 × `step`-0 and so on, from the `first`th of those.
void addEntries(const RedisServer &server, const Lines &lines, int first = 1, int step = 1)
{
    std::string commands;
    for (const std::string &line : lines)
        commands += "XADD events " + std::to_string(step * first++) + "-0 body '" + line + "'\n";
    server.run(QByteArray::fromStdString(commands));
}

Json streamAt(const RedisServer &server)
{
    return merged(server.settings(), {{"type", "redis"}, {"stream", "events"}, {"start", "latest"}});
}

} // namespace

/// A position is a place in one source. These put another source in its place.
class TestResuming : public QObject
{
    Q_OBJECT

private slots:
    void anotherKafkaTopicIsReadFromItsStart_data()
    {
        QTest::addColumn<bool>("sameCluster");
        QTest::addColumn<int>("partitions");
        QTest::addColumn<int>("count");
        QTest::newRow("another cluster") << false << 2 << 30;
        QTest::newRow("made anew, and longer") << true << 2 << 30;
        QTest::newRow("made anew, and as long") << true << 2 << 10;
        QTest::newRow("made anew, and shorter") << true << 2 << 4;
        QTest::newRow("made anew, with fewer partitions") << true << 1 << 30;
    }

    void anotherKafkaTopicIsReadFromItsStart()
    {
        QFETCH(bool, sameCluster);
        QFETCH(int, partitions);
        QFETCH(int, count);
        KafkaCluster first(2);
        first.send(numbered(1, 10));
        const Json latest{{"start", "latest"}};
        const std::string position = Reading::from(merged(first.settings(), latest)).position;

        // The mock cannot delete a topic, so a second cluster stands in, and the position forgets the first one's id.
        KafkaCluster second(partitions);
        Lines lines = numbered(101, 100 + count);
        second.send(lines);
        Reading reading =
            Reading::from(merged(second.settings(), latest), sameCluster ? without(position, {"cluster"}) : position);
        std::ranges::sort(reading.records);
        std::ranges::sort(lines);
        QCOMPARE(reading.records, lines);
        QVERIFY(reading.gap);
        reading = Reading::from(second.settings(), reading.position);
        QVERIFY(reading.records.empty() && !reading.gap);
    }

    void aKafkaPositionOfOffsetsAloneResumes()
    {
        KafkaCluster cluster(1);
        cluster.send(numbered(1, 10));
        const Reading reading = Reading::from(cluster.settings(), dump({{"of", "events"}, {"offsets", {{"0", 7}}}}));
        QCOMPARE(reading.records, numbered(8, 10));
        QVERIFY(!reading.gap);
    }

    void anotherRedisStreamIsReadFromItsStart_data()
    {
        QTest::addColumn<bool>("sameServer");
        QTest::addColumn<int>("step");
        QTest::newRow("made anew, with the same ids") << true << 1;
        QTest::newRow("made anew, with other ids") << true << 3;
        QTest::newRow("on another server") << false << 1;
        QTest::newRow("on another server, with later ids") << false << 100;
    }

    void anotherRedisStreamIsReadFromItsStart()
    {
        QFETCH(bool, sameServer);
        QFETCH(int, step);
        const RedisServer first;
        const RedisServer other;
        addEntries(first, numbered(1, 5));
        const std::string position = Reading::from(streamAt(first)).position;
        first.run("DEL events\n");
        const RedisServer &second = sameServer ? first : other;
        addEntries(second, numbered(101, 120), 1, step);
        const Reading reading = Reading::from(streamAt(second), position);
        QCOMPARE(reading.records, numbered(101, 120));
        QVERIFY(reading.gap);
    }

    void aRedisEntryThatIsDeletedAfterItWasReadIsNoGap()
    {
        const RedisServer server;
        addEntries(server, numbered(1, 5));
        std::string position = without(Reading::from(streamAt(server)).position, {"digest"});
        int number = 5;
        for (const char *command : {"PING\n", "XDEL events 6-0\n", "XTRIM events MAXLEN 0\n"}) {
            server.run(command);
            ++number;
            addEntries(server, numbered(number, number), number);
            const Reading reading = Reading::from(streamAt(server), position);
            QCOMPARE(reading.records, numbered(number, number));
            QVERIFY(!reading.gap);
            position = reading.position;
        }
    }

    void anotherTableIsReadFromItsStart_data()
    {
        QTest::addColumn<int>("firstId");
        QTest::addColumn<int>("count");
        QTest::newRow("shorter") << 1001 << 150;
        QTest::newRow("longer") << 1001 << 600;
        QTest::newRow("with lower ids too") << 1 << 1600;
    }

    void anotherTableIsReadFromItsStart()
    {
        QFETCH(int, firstId);
        QFETCH(int, count);
        const SqlServer server("sqlite");
        const auto fill = [&server](const Lines &lines, int from) {
            server.run("DROP TABLE IF EXISTS events;" + eventsTable("sqlite") + insertEvents(lines, "sqlite") +
                       QString("UPDATE events SET id = id + 9999; UPDATE events SET id = id - 10000 + %1;").arg(from));
        };
        const Json feed =
            merged(server.settings(), {{"type", "sql"}, {"table", "events"}, {"cursor", "id"}, {"overlap", 5}});
        fill(numbered(1, 400), 1001);
        Reading reading = Reading::from(feed, Reading::from(feed).position);
        QVERIFY(reading.records.size() < 110 && !reading.gap);

        fill(numbered(5001, 5000 + count), firstId);
        reading = Reading::from(feed, reading.position);
        QCOMPARE(std::ssize(reading.records), count);
        QVERIFY(reading.gap);

        server.run(QString("DELETE FROM events WHERE id < %1; ALTER TABLE events ADD note TEXT;").arg(firstId + 9));
        QVERIFY(!Reading::from(feed, reading.position).gap);
    }

    void anEventStreamThatDoesNotGoOnFromItsIdIsAGap_data()
    {
        QTest::addColumn<int>("step");
        QTest::addColumn<int>("nextId");
        QTest::addColumn<bool>("gap");
        QTest::newRow("it goes on") << 1 << 21 << false;
        QTest::newRow("it repeats the last") << 1 << 20 << false;
        QTest::newRow("it counts anew") << 1 << 3 << true;
        QTest::newRow("it has moved on") << 1 << 25 << true;
        QTest::newRow("its ids always leap") << 7 << 200 << false;
    }

    void anEventStreamThatDoesNotGoOnFromItsIdIsAGap()
    {
        QFETCH(int, step);
        QFETCH(int, nextId);
        QFETCH(bool, gap);
        HttpStub stub;
        std::string events;
        stub.handler = [&events](const HttpStub::Request &) {
            return HttpStub::Response{200, std::exchange(events, {}), "Content-Type: text/event-stream\r\n"};
        };
        const Json feed{{"type", "sse"}, {"url", stub.base().toStdString()}};
        for (int number = 1; number <= 20; ++number)
            events += "id: " + std::to_string(number * step) + "\ndata: {}\n\n";
        const Reading first = Reading::from(feed);
        QVERIFY(!first.gap);
        events = "id: " + std::to_string(nextId) + "\ndata: {}\n\n";
        QCOMPARE(Reading::from(feed, first.position).gap, gap);
    }

    void aShortRangeIsNotTheEndOfTheFile_data()
    {
        QTest::addColumn<int>("mostBytes");
        QTest::addColumn<bool>("tellsSize");
        QTest::newRow("several lines") << 3000 << true;
        QTest::newRow("less than is checked") << 700 << true;
        QTest::newRow("less than a line") << 90 << true;
        QTest::newRow("of a size that is not told") << 3000 << false;
    }

    void aShortRangeIsNotTheEndOfTheFile()
    {
        QFETCH(int, mostBytes);
        QFETCH(bool, tellsSize);
        FileServer server;
        server.mostBytes = static_cast<std::size_t>(mostBytes);
        server.tellsSize = tellsSize;
        server.send(numbered(1, 40));
        Reading reading = Reading::from(server.settings());
        QCOMPARE(reading.records, numbered(1, 40));
        server.send(numbered(41, 43, std::string(1500, 'x')));
        reading = Reading::from(server.settings(), reading.position);
        QCOMPARE(reading.records, numbered(41, 43, std::string(1500, 'x')));
        QVERIFY(!reading.gap);

        server.content = joined(numbered(101, 240));
        reading = Reading::from(server.settings(), reading.position);
        QCOMPARE(reading.records, numbered(101, 240));
        QVERIFY(reading.gap);
    }
};

QTEST_GUILESS_MAIN(TestResuming)
#include "tst_resuming.moc"
