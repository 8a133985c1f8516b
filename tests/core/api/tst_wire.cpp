#include "core/api/facets/all.h"
#include "core/api/wire/callcodec.h"
#include "core/api/wire/openapi.h"
#include "core/api/wire/wireform.h"
#include "core/host/routes.h"
#include "tests/support/lines.h"
#include "tests/support/readback.h"

#include <QRegularExpression>
#include <QTest>

using namespace fenhao;
using namespace fenhao::test;

namespace {

template <typename T>
std::string wireFormOf(const T &value)
{
    WireFiles files;
    return wireText(toWire(value, files));
}

template <typename T>
T afterCrossing(const T &value)
{
    WireReader in;
    return fromWire<T>(parseWireText(wireFormOf(value)), in);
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

    void moneyCrossesToTheFenAndAsText()
    {
        const Minor vast = Minor{1} << 100;
        const Currency dinar = Currency::fromCode("KWD").value();
        for (const Minor minor : {Minor{0}, Minor{-1}, vast + 1, -vast - 1})
            QVERIFY(afterCrossing(Money{minor, dinar}) == (Money{minor, dinar}));
        QCOMPARE(wireFormOf(Money{225'799, dinar}), R"({"amount":"225.799","currency":"KWD"})");
    }

    void textThatIsNotUtf8CrossesByteForByte()
    {
        const std::string raw("\xFF\0\xB7\xD6", 4);
        QCOMPARE(afterCrossing(raw), raw);
    }

    void aDefaultDoesNotOutliveTheValueThatCrossed()
    {
        const Config config = valueOrThrow(parseConfig(
            R"({"company": "茶", "channels": {"a": {"currency": "KWD", "ignore_fields": ["fee"], "recheck": {"delays_s": [1],)"
            R"( "channel": {"type": "http", "url": "http://127.0.0.1/{payment_no}"}}}},)"
            R"( "feeds": [{"path": "x.jsonl", "side": "business"}], "cases": {"approval": true}})",
            "/"));
        const CallCodec::Form &form = CallCodec::named("SetConfig")->call;
        QVERIFY(std::any_cast<call::SetConfig>(form.read(form.write(call::SetConfig{config}))).config == config);
    }

    void aClientsPathIsNeverTakenForTheHosts()
    {
        const CallCodec::Form &form = CallCodec::named("Attach")->call;
        const std::string text = R"({"file": "/srv/private"})";
        QVERIFY(!attempt([&] { return form.read(text); }));
        const auto placed =
            std::any_cast<call::Attach>(form.read(text, [](ClientFile &file) { file.setHostCopy("copy"); }));
        QCOMPARE(placed.file.path(), "/srv/private");
        QCOMPARE(placed.file.onHost(), "copy");
    }

    void aMistakeIsNamedByItsPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("not JSON") << "{"
                                  << "That is not JSON";
        QTest::newRow("a wrong name") << R"({"filtre": {}})"
                                      << "“filtre” is not one of: filter, page";
        QTest::newRow("a wrong word") << R"({"filter": {"states": ["open", "shut"]}})"
                                      << "/filter/states/1: “shut” is not one of";
        QTest::newRow("a fraction") << R"({"page": {"after": 1.5}})"
                                    << "/page/after: expected a whole number";
        QTest::newRow("deep nesting") << QString(1'000'000, '[') + QString(1'000'000, ']')
                                      << "expected a value such as {}";
    }

    void aMistakeIsNamedByItsPlace()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, complaint);
        const Error error =
            attempt([&] { return CallCodec::named("ListCases")->call.read(text.toStdString()); }).error();
        QVERIFY2(error.code == ErrorCode::Invalid && error.text.contains(complaint), qPrintable(error.text));
    }

    void theOpenApiFileIsWhatTheValuesGive()
    {
        const std::string description = openApiDescription();
        const QString path = FENHAO_FIXTURES "/../../docs/openapi.json";
        if (qEnvironmentVariableIsSet("FENHAO_WRITE_OPENAPI"))
            overwrite(path, description);
        QVERIFY2(contentsOf(path).toStdString() == description, "Run this test with FENHAO_WRITE_OPENAPI=1.");

        const WireJson document = WireJson::parse(description);
        // A type of the standard library that has no wire form of its own would cross as its private members.
        QVERIFY(description.find("schemas/std") == std::string::npos);
        for (const QRegularExpressionMatch &match :
             QRegularExpression("ref.:.#([A-Za-z0-9/]*)").globalMatch(toQString(description)))
            QVERIFY2(document.contains(WireJson::json_pointer(match.captured(1).toStdString())),
                     qPrintable(match.captured(1)));
    }
};

QTEST_GUILESS_MAIN(TestWire)
#include "tst_wire.moc"
