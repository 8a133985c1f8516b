#include "tests/fuzz/parsers.h"

#include "core/api/facets/admin.h"
#include "core/api/wire/callcodec.h"
#include "core/base/json.h"
#include "core/base/timetext.h"
#include "core/config/connections/urltemplate.h"
#include "core/feeds/bookmark.h"
#include "core/files/inputfile.h"
#include "core/files/numberformat.h"
#include "core/files/statementfile.h"
#include "core/formats/json/envelope.h"
#include "core/model/usualdecimal.h"
#include "core/net/eventstream.h"
#include "core/net/httpserver.h"
#include "core/store/records/recordfile.h"
#include "core/store/workspace.h"
#include "core/wording/typedtext.h"
#include "tests/support/bills.h"
#include "tests/support/fundfiles.h"
#include "tests/support/servers.h"

#include <QTcpSocket>
#include <QTemporaryDir>

#include <xxhash.h>

namespace fenhao::test {
namespace {

void insist(bool holds, const char *what)
{
    if (!holds)
        throw std::logic_error(what);
}

/// attempt() would also swallow the standard library's exceptions, which mean that a check is missing.
bool unlessRefused(const std::function<void()> &job)
{
    try {
        job();
        return true;
    } catch (const Failure &) {
        return false;
    }
}

std::string json(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

const std::string kConfig = json(
    "{'channels': {'wechat': {'ttl_s': 1.5, 'fee_tolerance': '0.02', 'bill': {'cut_off': '23:00', 'fee_rate': '0.6%'},"
    "'recheck': {'delays_s': [1], 'channel': {'url': 'http://127.0.0.1:1/{payment_no}'}}}},"
    "'feeds': [{'name': 'k', 'type': 'kafka', 'brokers': '127.0.0.1:1', 'topic': 't', 'profile': 'db'}],"
    "'profiles': {'db': {'binlog': {}, 'columns': {'payment_no': 'no', 'amount': 'total', 'status': 'state', 'time': "
    "'at'},"
    "'status_words': {'1': 'success'}}}}");

bool readLines(std::string_view bytes, const std::string &mapping)
{
    static EventReader reader(valueOrThrow(parseConfig(kConfig, "/")));
    const Origin origin{.side = Side::Business, .channel = "wechat", .layout = Layout{.mapping = mapping}.toText()};
    LinePosition position;
    std::vector<RawRecord> records;
    const std::string_view rest = splitLines(bytes, position, records);
    insist(position.offset + std::ssize(rest) == std::ssize(bytes), "bytes were lost between lines");
    std::deque<std::string> storage;
    if (!mapping.empty())
        separateRows(records, storage);
    return std::ranges::count_if(records,
                                 [&](const RawRecord &record) { return reader.read(record, origin).has_value(); }) > 0;
}

bool readAsFile(std::string_view bytes)
{
    static const QTemporaryDir folder;
    overwrite(folder.filePath("input"), bytes);
    return unlessRefused([] {
        InputFile file(folder.filePath("input"), {Side::Channel, "wechat"}, {});
        EventReader reader({});
        for (FileRecords piece; file.readSome(reader, piece, [](const auto &...) {});) {
        }
        file.prove();
    });
}

bool readAsStatement(std::string_view bytes)
{
    static const QTemporaryDir folder;
    overwrite(folder.filePath("input"), bytes);
    return unlessRefused([] {
        for (const Statement &own : readStatements(folder.filePath("input"), {}, {}, [](const auto &...) {}).statements)
            insist(!own.opening || *own.opening + own.sum == own.closing,
                   "a statement that does not add up was let through");
    });
}

std::vector<std::string> statements()
{
    const BankDays days{{{0, 500, "A", "W12345", "B1"}, {1, -500, "A", "B", "B2", true}}, 0, 1};
    const std::vector<FundMove> moves{{FundMove::Kind::Payment, 0, 1, "P1", 1000, -6},
                                      {FundMove::Kind::Payout, 0, 2, "TX1XT", -500}};
    return {camt053Of(days),
            mt940Of(days),
            bai2Of(days),
            bankTableOf(days),
            wechatFundBill(moves, 0),
            alipayFundBill(moves, 0, 0),
            stripeReport(moves),
            adyenBatch(moves, 1, 2)};
}

/// A sheet, a zero byte, and its shared strings. A zip's checksums would stop nearly every change to a whole workbook.
bool readAsWorkbook(std::string_view bytes)
{
    const std::size_t cut = std::min(bytes.find('\0'), bytes.size());
    return readAsFile(zipped(
        {{"xl/workbook.xml", json("<workbook xmlns:r='r'><sheets><sheet name='a' r:id='1'/></sheets></workbook>")},
         {"xl/_rels/workbook.xml.rels",
          json("<Relationships><Relationship Id='1' Target='worksheets/sheet1.xml'/></Relationships>")},
         {"xl/worksheets/sheet1.xml", std::string(bytes.substr(0, cut))},
         {"xl/sharedStrings.xml", "<sst>" + std::string(bytes.substr(std::min(cut + 1, bytes.size()))) + "</sst>"}}));
}

std::string sheet()
{
    std::string xml = "<worksheet><sheetData><row r='1'>";
    for (const std::string name : {"payment_no", "status", "time", "amount"})
        xml += "<c t='inlineStr'><is><t>" + name + "</t></is></c>";
    return json(xml + "</row><row r='2'><c r='A2' t='s'><v>0</v></c><c t='str'><v>success</v></c><c><v>46337.5</v></c>"
                      "<c r='D2'><v>1.0999999999999999</v></c></row></sheetData></worksheet>") +
           '\0' + "<si><r><t>P_x0031_</t></r></si>";
}

bool readAsConfig(std::string_view bytes)
{
    const Result<Config> config = parseConfig(bytes, "/");
    if (config) {
        const Result<Config> again = parseConfig(formatConfig(*config), "/");
        insist(again && formatConfig(*again) == formatConfig(*config), "a stored configuration reads otherwise");
    }
    return config.has_value();
}

bool readAsValue(std::string_view bytes)
{
    static const Zone zone("America/New_York");
    const auto amount = parseDecimal(bytes, 2);
    const std::int64_t usual = parseUsualDecimal(bytes, 2);
    insist(usual < 0 || amount == Minor{usual}, "the two readers of amounts disagree");
    insist(!amount || parseDecimal(formatDecimal(*amount, 2), 2) == amount, "an amount changed on its way back");
    const std::optional<Instant> time = parseTime(bytes, zone);
    insist(!time || parseTime(formatTime(*time, zone), zone) == time, "a time changed on its way back");

    const QString text = toQString(bytes);
    insist(!NumberFormat(text).show("46337", Day()).empty(), "a format hid its number");
    const std::array read{
        amount.has_value(),
        time.has_value(),
        parseSpelledAmount(bytes, Currency(), {}).has_value(),
        parseSpelledAmount(bytes, Currency(), {DecimalMark::Comma, DateOrder::DayFirst, true}).has_value(),
        parseSpelledTime(bytes, zone, {.serialEpoch = Day()}).has_value(),
        parseTime(joinDateAndTime(bytes, bytes.substr(bytes.size() / 2), {.serialEpoch = Day()}), zone).has_value(),
        parseDecimal(NumberFormat().show(bytes, Day()), 0).has_value(),
        parseAmountAndTime(text, zone, kStart).has_value(),
        parseTypedTime(text, zone, kStart, Tense::Future).has_value(),
        parseDay(bytes).has_value(),
        parseFeeRate(bytes).has_value(),
        parseCutOff(bytes).has_value(),
        checkUrlTemplate(text).has_value(),
        unlessRefused([&] { Seal::fromText(text); })};
    return std::ranges::count(read, true) > 0;
}

bool readAsEvidence(std::string_view bytes)
{
    const bool manifest = unlessRefused([&] { Manifest::fromText(bytes); });
    return unlessRefused([&] { recordfile::parse(bytes); }) || manifest;
}

std::string recordFile()
{
    std::string text;
    recordfile::append(text, {1, {.feed = "orders"}, {{"{}", 1}, {"a\nb", 7, true}}, {}});
    return text;
}

/// As the lines of a block, which has to give them back, and as a block itself, with the checksum that it would need.
bool readAsBlock(std::string_view bytes)
{
    LinePosition position;
    std::vector<RawRecord> records;
    splitLines(bytes, position, records);
    BlockWriter writer;
    for (const RawRecord &record : records)
        writer.add(record);
    if (!records.empty()) {
        const std::shared_ptr<const OpenBlock> opened = BlockReader().open(1, writer.finish({}));
        const auto whole = [](const RawRecord &record) { return std::tuple(record.bytes, record.line, record.cut); };
        insist(opened && std::ranges::equal(opened->records, records, {}, whole, whole), "a block changed its records");
    }

    const auto checksum = std::bit_cast<std::array<char, sizeof(quint64)>>(XXH3_64bits(bytes.data(), bytes.size()));
    const auto deltas = DeltaBlock::open(std::string(bytes).append(checksum.data(), checksum.size()), 1);
    DeltaBlock::Buffer buffer{};
    std::size_t read = 0;
    for (std::size_t i = 0; deltas && i < deltas->size(); ++i)
        read += deltas->record(i, buffer) ? 1U : 0U;
    return read + records.size() > 0;
}

std::string deltasUnchecked()
{
    DeltaWriter writer;
    for (const char *fields : {"", "payment_no=P9f3a order_no=9f3a", "amount=1.25 status=closed"})
        writer.add(ours(fields), 1);
    const std::string block = writer.finish();
    return block.substr(0, block.size() - sizeof(quint64));
}

bool readAsEventStream(std::string_view bytes)
{
    const auto eventsIn = [bytes](std::size_t step) {
        std::vector<std::string> events;
        EventStreamParser parser({});
        for (std::size_t at = 0; at < bytes.size(); at += step)
            parser.take(bytes.substr(at, step),
                        [&](std::string_view data) { events.push_back(parser.id() + ':' + std::string(data)); });
        return events;
    };
    insist(eventsIn(1) == eventsIn(bytes.size()), "the events depend on how the bytes arrive");
    return !eventsIn(bytes.size()).empty();
}

bool readAsRequest(std::string_view bytes)
{
    constexpr std::size_t kMostBytes = 100;
    static const quint16 port = freePort();
    static bool served = false;
    const auto serve = [](const HttpServer::Request &request, const HttpServer::Respond &respond) {
        if (request.body.size() > kMostBytes)
            qFatal("a body got past the limit");
        served = true;
        respond({});
    };
    const HttpServer server(QString::number(port), {serve, {}, kMostBytes});
    served = false;
    QTcpSocket client;
    client.connectToHost(QHostAddress::LocalHost, port);
    client.waitForConnected();
    client.write(bytes.data(), std::ssize(bytes));
    client.flush();
    for (int turn = 0; turn < 5; ++turn)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return served;
}

/// The name of a call, a space, and its JSON.
bool readAsCall(std::string_view bytes)
{
    const std::size_t space = std::min(bytes.find(' '), bytes.size());
    const CallCodec *codec = CallCodec::named(bytes.substr(0, space));
    const PlaceFile place = [](ClientFile &file) { file.setHostCopy("copy"); };
    std::string written;
    if (codec == nullptr ||
        !unlessRefused([&] { written = codec->call.write(codec->call.read(bytes.substr(space), place)); }))
        return false;
    insist(codec->call.write(codec->call.read(written, place)) == written, "a call changed on its way back");
    return true;
}

std::vector<std::string> calls()
{
    std::vector<std::string> seeds{
        "SetConfig " +
        CallCodec::named("SetConfig")->call.write(call::SetConfig{valueOrThrow(parseConfig(kConfig, "/"))})};
    for (const CallCodec &codec : CallCodec::all())
        seeds.push_back(codec.name + ' ' + codec.call.write(codec.call.read("{}")));
    return seeds;
}

std::vector<std::string> envelopes()
{
    const std::string row = "{'no': 'P1', 'state': 1, 'total': 12.34, 'at': '2026-11-11 14:00:00'}";
    return {json("{'data': [" + row + ',' + row +
                 "], 'database': 'd', 'es': 1, 'isDdl': false, 'old': [{'total': '1'}, {}], 'table': 't', 'type': "
                 "'UPDATE'}\n"),
            json("{'database': 'd', 'table': 't', 'type': 'insert', 'ts': 1, 'data': " + row + "}\n"),
            json("{'schema': {'fields': [{'field': 'after', 'fields': [{'type': 'bytes', 'field': 'total', 'name': "
                 "'org.apache.kafka.connect.data.Decimal', 'parameters': {'scale': '2'}}, "
                 "{'name': 'io.debezium.time.Timestamp', 'field': 'at'}]}]}, 'payload': {'before': null, 'op': 'c', "
                 "'source': {'db': 'd', 'table': 't', 'ts_ms': 0}, "
                 "'after': {'no': 'P1', 'state': 1, 'total': 'BNI=', 'at': 1794405600000}}}\n")};
}

} // namespace

const std::map<std::string, Parser> &parsers()
{
    static const std::vector<BillRow> rows{{"P1"}, {"P1", kStart, 3000, 18, "R1"}};
    static const std::map<std::string, Parser> all{
        {"binlog", {[](std::string_view bytes) { return readLines(bytes, "db"); }, envelopes()}},
        {"block", {readAsBlock, {ours() + ours("payment_no=P2") + theirs(), deltasUnchecked()}}},
        {"call", {readAsCall, calls()}},
        {"config", {readAsConfig, {kConfig, formatConfig(valueOrThrow(parseConfig(kConfig, "/")))}}},
        {"event",
         {[](std::string_view bytes) { return readLines(bytes, {}); },
          {ours("fee=0.60 version=2") + theirs("refund_no=R")}}},
        {"eventstream",
         {readAsEventStream, {"retry: 50\r\n: hi\nid: 1\ndata: {\ndata: }\r\revent: ping\ndata: x\n\n"}}},
        {"evidence", {readAsEvidence, {recordFile(), std::string(64, 'a') + "  records/1\n"}}},
        {"file",
         {readAsFile,
          {wechatBill(rows), inGb18030(alipayBill(rows)), unionPayFile(rows), businessExport(rows),
           gzipped(wechatBill(rows)), zipped({{"a.csv", businessExport(rows)}})}}},
        {"request",
         {readAsRequest, {"POST /a?b HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\n\r\n{}GET / HTTP/1.1\r\n\r\n"}}},
        {"statement", {readAsStatement, statements()}},
        {"value",
         {readAsValue,
          {"-12.30e1", "2026-11-01T01:30:00.5-04:00", "(1,280.50)", "11 Nov 2026 2:00 PM", "128元 昨天下午2点", "0.6%",
           "https://a/{payment_no}"}}},
        {"workbook", {readAsWorkbook, {sheet()}}}};
    return all;
}

} // namespace fenhao::test
