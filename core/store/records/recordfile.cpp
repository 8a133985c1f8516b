#include "core/store/records/recordfile.h"

#include "core/base/json.h"
#include "core/store/sqlite/database.h"

#include <charconv>

namespace fenhao::recordfile {
namespace {

/// This mark follows the size of a record that was too long, and of which only the start was kept.
constexpr char kCutMark = '+';

[[noreturn]] void refuse()
{
    throw Failure(Database::tr("it does not hold records as Fenhao writes them"));
}

void require(bool holds)
{
    if (!holds)
        refuse();
}

std::string_view takeUntil(std::string_view &text, char end)
{
    const std::size_t at = text.find(end);
    require(at != std::string_view::npos);
    return std::exchange(text, text.substr(at + 1)).substr(0, at);
}

std::int64_t numberIn(std::string_view text)
{
    std::int64_t number = 0;
    require(std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc() && number >= 0);
    return number;
}

Origin originOf(const Json &head)
{
    const auto text = [&head](const char *name) { return head.at(name).get<std::string>(); };
    const std::optional<OriginKind> kind = fromName<OriginKind>(text("origin"));
    if (!kind)
        refuse();
    return {*kind,
            text("feed"),
            toQString(text("location")),
            fromMillis(head.at("received_ms")),
            head.at("config"),
            fromName<Side>(text("side")),
            text("channel"),
            text("layout"),
            head.at("import"),
            head.at("backlog")};
}

std::shared_ptr<const OpenBlock> takeBlock(std::string_view &text)
{
    const Json head = valueOrThrow(parseFlat(takeUntil(text, '\n')));
    auto block = std::make_shared<OpenBlock>(OpenBlock{head.at("first_record"), originOf(head), {}, {}});
    const std::string_view start = text;
    for (const std::int64_t records = head.at("records"); std::ssize(block->records) < records;) {
        require(numberIn(takeUntil(text, '\t')) - std::ssize(block->records) == block->firstRecord);
        const std::int64_t line = numberIn(takeUntil(text, '\t'));
        const std::string_view sizeText = takeUntil(text, '\t');
        const auto size = static_cast<std::size_t>(numberIn(sizeText));
        require(size < text.size() && text[size] == '\n');
        block->records.push_back({text.substr(0, size), line, sizeText.ends_with(kCutMark)});
        text.remove_prefix(size + 1);
    }
    require(!block->records.empty() && block->firstRecord > 0 && block->firstRecord < RecordNo{1} << 40);
    block->plain = start.substr(0, start.size() - text.size());
    for (RawRecord &record : block->records)
        record.bytes = std::string_view(block->plain)
                           .substr(static_cast<std::size_t>(record.bytes.data() - start.data()), record.bytes.size());
    return block;
}

} // namespace

QString nameOf(RecordNo firstRecord)
{
    return kFolder + QStringLiteral("%1.txt").arg(firstRecord, 13, 10, QChar(u'0'));
}

void append(std::string &text, const OpenBlock &block)
{
    const Origin &origin = block.origin;
    text += dump({{"first_record", block.firstRecord},
                  {"records", block.records.size()},
                  {"origin", fenhao::nameOf(origin.kind)},
                  {"feed", origin.feed},
                  {"location", origin.location.toStdString()},
                  {"received_ms", toMillis(origin.receivedAt)},
                  {"config", origin.configVersion},
                  {"side", origin.side ? fenhao::nameOf(*origin.side) : ""},
                  {"channel", origin.channel},
                  {"layout", origin.layout},
                  {"import", origin.importId},
                  {"backlog", origin.backlog}});
    text += '\n';
    RecordNo number = block.firstRecord;
    for (const RawRecord &record : block.records) {
        text.append(std::to_string(number++)).append("\t").append(std::to_string(record.line)).append("\t");
        text.append(std::to_string(record.bytes.size())).append(record.cut ? 1 : 0, kCutMark).append("\t");
        text.append(record.bytes).append("\n");
    }
}

std::vector<std::shared_ptr<const OpenBlock>> parse(std::string_view text)
{
    std::vector<std::shared_ptr<const OpenBlock>> blocks;
    try {
        while (!text.empty())
            blocks.push_back(takeBlock(text));
    } catch (const Json::exception &) {
        refuse(); // a head lacks a member, or has one of the wrong type
    }
    return blocks;
}

} // namespace fenhao::recordfile
