#include "core/api/facets/all.h"
#include "core/api/wire/callcodec.h"
#include "core/api/wire/message.h"
#include "core/api/wire/wirereader.h"
#include "core/api/wire/wirewriter.h"
#include "core/host/routes.h"

#include <QTest>

#include <random>

using namespace fenhao;

namespace {

template <typename T>
QByteArray wireFormOf(const T &value)
{
    WireWriter writer;
    writer.put(value);
    return writer.bytes();
}

template <typename T>
T afterCrossing(const T &value)
{
    return WireReader(wireFormOf(value)).takeAll<T>();
}

Config unusualConfig()
{
    return valueOrThrow(parseConfig(
        R"({"company": "茶", "channels": {"a": {"currency": "KWD", "ignore_fields": ["fee"], "recheck": {"delays_s": [1],)"
        R"( "channel": {"type": "http", "url": "http://127.0.0.1/{payment_no}"}}}},)"
        R"( "feeds": [{"path": "x.jsonl", "side": "business"}], "cases": {"approval": true}})",
        "/"));
}

} // namespace

class TestWire : public QObject
{
    Q_OBJECT

private slots:
    void everyCallHasARouteAndANameOfItsOwn()
    {
        std::set<std::string> names;
        for (const CallCodec &codec : CallCodec::all()) {
            QVERIFY2(Routes::all().has(codec.type), codec.name.c_str());
            names.insert(codec.name);
        }
        QCOMPARE(names.size(), CallCodec::all().size());
        QVERIFY(names.contains("CloseDay"));
    }

    void moneyCrossesToTheFen()
    {
        const Minor vast = Minor{1} << 100;
        for (const Minor minor : {Minor{0}, Minor{-1}, Minor{225'799}, vast + 1, -vast - 1}) {
            const Money money{minor, Currency::fromCode("KWD").value()};
            QVERIFY(afterCrossing(money) == money);
        }
    }

    void textThatIsNotUtf8CrossesByteForByte()
    {
        const std::string raw("\xFF\0\xB7\xD6", 4);
        QCOMPARE(afterCrossing(raw), raw);
    }

    void aDefaultDoesNotOutliveTheValueThatCrossed()
    {
        QVERIFY(afterCrossing(unusualConfig()) == unusualConfig());
        ImportRow refunds;
        refunds.kinds = {Kind::Refund};
        QVERIFY(afterCrossing(refunds).kinds == refunds.kinds);
    }

    void aClientsPathIsNeverTakenForTheHosts()
    {
        const QByteArray bytes = wireFormOf(Upload("/etc/passwd"));
        QVERIFY(!attempt([&] { return WireReader(bytes).takeAll<Upload>(); }));
        const auto placed = WireReader(bytes, [](ClientFile &file) { file.setHostCopy("copy"); }).takeAll<Upload>();
        QCOMPARE(placed.path(), "/etc/passwd");
        QCOMPARE(placed.onHost(), "copy");
    }

    void damagedBytesAreRefusedAndAreNoFault()
    {
        const QByteArray whole = wireFormOf(unusualConfig());
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!attempt([&] { return WireReader(whole.first(size)).takeAll<Config>(); }));
        QVERIFY(!attempt([&] { return WireReader(whole + 'x').takeAll<Config>(); }));

        std::mt19937 random(1);
        for (int round = 0; round < 2000; ++round) {
            QByteArray damaged = whole;
            damaged[static_cast<qsizetype>(random()) % damaged.size()] = static_cast<char>(random());
            const Result<Config> read = attempt([&] { return WireReader(damaged).takeAll<Config>(); });
            QVERIFY(read || read.error().code == ErrorCode::Invalid);
        }
    }
};

QTEST_GUILESS_MAIN(TestWire)
#include "tst_wire.moc"
