#include "core/formats/json/jsonrecord.h"

#include "core/base/platform/lanes.h"
#include "core/base/text.h"
#include "core/formats/json/recordshape.h"

#include <simdjson.h>

#include <algorithm>

namespace fenhao {
namespace {

namespace json = simdjson::ondemand;

static_assert(simdjson::SIMDJSON_PADDING >= kLanePadding);

constexpr std::size_t kMostShapes = 6;
constexpr std::size_t kLongestShapedRecord = 4096;

constexpr std::size_t slotOf(std::string_view name)
{
    return (static_cast<unsigned char>(name.front()) + 11 * name.size() + static_cast<unsigned char>(name.back())) %
           128;
}

constexpr auto kFieldBySlot = [] {
    std::array<Field, 128> fields{};
    for (const Field field : allOf<Field>())
        fields[slotOf(nameOf(field))] = field;
    return fields;
}();

// Every member of every record is looked up here, so the lookup uses a perfect hash.
constexpr std::optional<Field> exactField(std::string_view name)
{
    const Field candidate = name.empty() ? Field() : kFieldBySlot[slotOf(name)];
    return nameOf(candidate) == name ? std::optional(candidate) : std::nullopt;
}
static_assert(std::all_of(kNames<Field>.begin(), kNames<Field>.end(),
                          [](std::string_view name) { return exactField(name).has_value(); }),
              "two fields share a slot");

std::string pointerTo(std::string_view path)
{
    std::string pointer = "/";
    for (const char c : path) {
        if (c == '~' || c == '/')
            pointer += c == '~' ? "~0" : "~1";
        else
            pointer += c == '.' ? '/' : c;
    }
    return pointer;
}

/// Unescaping makes a copy, so a name with no escapes is read in place.
bool readName(json::field &field, std::string_view &name)
{
    const char *start = field.key().raw();
    const char *end = start;
    while (*end != '"' && *end != '\\')
        ++end;
    name = {start, end};
    return *end == '"' || field.unescaped_key().get(name) == simdjson::SUCCESS;
}

/// Visits every member of a record. A syntax error ends the walk, but a flaw in one of the event's fields does not.
class Walk
{
public:
    /// `values` collects the record's strings and numbers for a RecordShape. It must be null unless
    /// RecordShape::isPlain() holds for the record.
    Walk(RecordFields &fields, std::vector<RecordShape::Value> *values, Edition edition)
        : m_fields(fields)
        , m_values(values)
        , m_edition(edition)
    {}

    /// A record that repeats a field is valid only if the values agree, so its shape must not be cached.
    bool sawFieldTwice() const { return m_sawFieldTwice; }

    std::optional<Rejection> record(json::document &document)
    {
        json::object object;
        if (document.get_object().get(object) != simdjson::SUCCESS)
            return Rejection{Flaw::NotJson};
        for (auto member : object) {
            json::field field;
            std::string_view name;
            if (std::move(member).get(field) != simdjson::SUCCESS || !readName(field, name) ||
                !topLevel(name, field.value()))
                return Rejection{m_syntaxFlaw};
        }
        if (document.current_location().error() != simdjson::OUT_OF_BOUNDS)
            return Rejection{Flaw::NotJson};
        takeOtherCase();
        return m_fieldFlaw;
    }

private:
    struct Scalar
    {
        std::string_view text;
        json::json_type type = json::json_type::null;
    };

    bool topLevel(std::string_view name, json::value &value)
    {
        Scalar scalar;
        if (!visit(value, 1, scalar))
            return false;
        if (const std::optional<Field> field = exactField(name))
            take(*field, scalar);
        else if (const std::optional<Field> loose = fromLooseName<Field>(name))
            m_otherCase.emplace_back(*loose, scalar);
        return true;
    }

    /// Field names in another letter case count only if the record has no exact `payment_no`. Beside `payment_no`, a
    /// member called `Version` is ignored like any unknown member.
    void takeOtherCase()
    {
        const FieldSet exact = m_seen;
        for (const auto &[field, scalar] : m_otherCase) {
            if (!exact.contains(Field::PaymentNo) && !exact.contains(field))
                take(field, scalar);
        }
    }

    void take(Field field, const Scalar &scalar)
    {
        // Edition::First has no `part` field, and ignores the member whatever it holds.
        if (field == Field::Part && m_edition == Edition::First)
            return;
        if (scalar.type != json::json_type::string && scalar.type != json::json_type::number &&
            scalar.type != json::json_type::null)
            m_fieldFlaw = Rejection{Flaw::NotText, field};
        else if (m_seen.contains(field) && m_fields.text[field] != scalar.text)
            m_fieldFlaw = Rejection{Flaw::GivenTwice, field};
        m_sawFieldTwice = m_sawFieldTwice || m_seen.contains(field);
        m_seen.insert(field);

        m_fields.text[field] = scalar.text;
        if (scalar.type == json::json_type::number)
            m_fields.numbers.insert(field);
    }

    bool readString(json::value &value, std::string_view &text)
    {
        if (m_values == nullptr)
            return value.get_string().get(text) == simdjson::SUCCESS;
        json::raw_json_string raw;
        const std::string_view token = value.raw_json_token().substr(1);
        text = token.substr(0, token.find('"'));
        m_values->push_back({text, false});
        return value.get_raw_json_string().get(raw) == simdjson::SUCCESS;
    }

    bool readNumber(json::value &value, std::string_view &text)
    {
        text = trimmed(value.raw_json_token());
        if (m_values != nullptr)
            m_values->push_back({text, true});
        return RecordShape::isNumber(text);
    }

    // On-demand parsing checks only what it is asked for, so every value is asked for.
    bool visit(json::value &value, int depth, Scalar &scalar) // NOLINT(misc-no-recursion): stops at kMaxNesting
    {
        if (value.type().get(scalar.type) != simdjson::SUCCESS)
            return false;
        switch (scalar.type) {
        case json::json_type::string: return readString(value, scalar.text);
        case json::json_type::number: return readNumber(value, scalar.text);
        case json::json_type::boolean: return value.get_bool().error() == simdjson::SUCCESS;
        case json::json_type::null: return trimmed(value.raw_json_token()) == "null";
        case json::json_type::array:
        case json::json_type::object: break;
        }
        if (depth >= kMaxNesting) {
            m_syntaxFlaw = Flaw::TooDeep;
            return false;
        }
        json::value child;
        Scalar ignored;
        if (scalar.type == json::json_type::array) {
            for (auto item : value.get_array()) {
                if (item.get(child) != simdjson::SUCCESS || !visit(child, depth + 1, ignored))
                    return false;
            }
            return true;
        }
        for (auto member : value.get_object()) {
            if (member.unescaped_key().error() != simdjson::SUCCESS || member.value().get(child) != simdjson::SUCCESS ||
                !visit(child, depth + 1, ignored))
                return false;
        }
        return true;
    }

    RecordFields &m_fields;
    std::vector<RecordShape::Value> *m_values;
    Edition m_edition;
    FieldSet m_seen;
    bool m_sawFieldTwice = false;
    std::vector<std::pair<Field, Scalar>> m_otherCase;
    Flaw m_syntaxFlaw = Flaw::NotJson;
    std::optional<Rejection> m_fieldFlaw;
};

} // namespace

struct JsonRecordParser::State
{
    Edition edition = kCurrentEdition;
    json::parser parser;
    std::vector<char> padded;
    std::vector<RecordShape::Value> values;
    /// The shape that matched most recently comes first.
    std::vector<RecordShape> shapes;

    /// Returns a copy of the record with the padding that simdjson needs. The copy lasts until the next call.
    std::string_view pad(std::string_view record)
    {
        if (padded.size() < record.size() + simdjson::SIMDJSON_PADDING)
            padded.resize(record.size() + simdjson::SIMDJSON_PADDING);
        std::fill_n(std::copy(record.begin(), record.end(), padded.begin()), simdjson::SIMDJSON_PADDING, ' ');
        return {padded.data(), record.size()};
    }

    bool readByShape(std::string_view copy, RecordFields &fields)
    {
        for (auto shape = shapes.begin(); shape != shapes.end(); ++shape) {
            if (shape->read(copy, fields)) {
                std::rotate(shapes.begin(), shape, std::next(shape));
                return true;
            }
            fields = {};
        }
        return false;
    }

    std::optional<Rejection> walk(std::string_view copy, bool plain, RecordFields &fields)
    {
        json::document document;
        if (const auto error = parser.iterate(copy.data(), copy.size(), padded.size()).get(document))
            return Rejection{error == simdjson::UTF8_ERROR ? Flaw::NotUtf8 : Flaw::NotJson};
        values.clear();
        Walk walk(fields, plain ? &values : nullptr, edition);
        std::optional<Rejection> rejection = walk.record(document);
        if (plain && !rejection && !walk.sawFieldTwice()) {
            if (shapes.size() == kMostShapes)
                shapes.pop_back();
            shapes.emplace(shapes.begin(), copy, values, fields);
        }
        return rejection;
    }
};

JsonRecordParser::JsonRecordParser(Edition edition)
    : m_state(std::make_unique<State>())
{
    m_state->edition = edition;
}

JsonRecordParser::~JsonRecordParser() = default;

std::optional<Rejection> JsonRecordParser::parse(std::string_view record, RecordFields &fields)
{
    fields = {};
    if (record.size() > kMaxRecordBytes)
        return Rejection{Flaw::TooLong};
    record = trimmed(withoutByteOrderMark(record));
    if (!record.starts_with('{')) {
        const bool text = simdjson::validate_utf8(record) && record.find('\0') == std::string_view::npos;
        return Rejection{text ? Flaw::NotAnObject : Flaw::NotUtf8};
    }

    const std::string_view copy = m_state->pad(record);
    const bool small = record.size() <= kLongestShapedRecord;
    if (small && m_state->readByShape(copy, fields))
        return std::nullopt;
    return m_state->walk(copy, small && RecordShape::isPlain(record), fields);
}

// Without noinline, the flattened table readers would inline this function and all of simdjson with it.
[[gnu::noinline]] std::optional<Rejection>
JsonRecordParser::pick(std::string_view record, std::span<const std::string> paths, std::vector<std::string> &values)
{
    values.assign(paths.size(), {});
    RecordFields unused;
    if (std::optional<Rejection> rejection = parse(record, unused); rejection && !rejection->field)
        return rejection;

    const std::size_t size = trimmed(withoutByteOrderMark(record)).size();
    for (std::size_t i = 0; i < paths.size(); ++i) {
        json::document document;
        json::value value;
        json::json_type type = json::json_type::null;
        // A search that fails leaves the document unusable, so each has its own.
        if (m_state->parser.iterate(m_state->padded.data(), size, m_state->padded.size()).get(document) !=
                simdjson::SUCCESS ||
            document.at_pointer(pointerTo(paths[i])).get(value) != simdjson::SUCCESS ||
            value.type().get(type) != simdjson::SUCCESS)
            continue;
        std::string_view text;
        if (type == json::json_type::number || type == json::json_type::boolean)
            values[i] = trimmed(value.raw_json_token());
        else if (value.get_string().get(text) == simdjson::SUCCESS)
            values[i] = text;
    }
    return std::nullopt;
}

bool JsonRecordParser::isCompleteObject(std::string_view text)
{
    if (!trimmed(text).ends_with('}'))
        return false;
    RecordFields fields;
    const std::optional<Rejection> rejection = parse(text, fields);
    return !rejection || rejection->field.has_value();
}

} // namespace fenhao
