#pragma once

#include "core/api/values/delayhistogram.h"
#include "core/api/wire/wirefile.h"
#include "core/base/json.h"
#include "core/model/money.h"

#include <span>

namespace fenhao {

/// Its objects are sorted maps, so that a hostile one with many members costs no more than its size.
using WireJson = nlohmann::json;

/// Bytes that are not UTF-8 can only be in an object's key, and become U+FFFD.
std::string wireText(const WireJson &json);
/// Throws Failure. Empty text is an object with no members.
WireJson parseWireText(std::string_view text);

/// Collects the client's files that some values name, in order. Their bytes cross apart from the values.
using WireFiles = std::vector<WireFile>;

/// Keeps track of the place in a document that is being read, so that a refusal can name it.
class WireReader
{
    Q_DECLARE_TR_FUNCTIONS(WireReader)

public:
    explicit WireReader(PlaceFile placeFile = {})
        : m_placeFile(std::move(placeFile))
    {}

    void enter(std::string_view name) { m_path.emplace_back(name); }
    void enter(std::size_t place) { m_path.push_back(std::to_string(place)); }
    void leave() { m_path.pop_back(); }

    /// Each throws Failure unless the value is of that sort.
    void require(bool holds, const char *expected) const;
    void requireList(const WireJson &json, std::optional<std::size_t> size = {}) const;
    void requireMembersAmong(const WireJson &json, std::span<const std::string> names) const;
    std::int64_t integer(const WireJson &json, std::int64_t least, std::int64_t most) const;
    std::size_t placeOf(const WireJson &json, std::span<const std::string> words) const;
    void place(const WireJson &json, ClientFile &file) const;

private:
    [[noreturn]] void refuse(const QString &cause) const;

    PlaceFile m_placeFile;
    std::vector<std::string> m_path;
};

/// Gathers the JSON Schemas of the structs that a description refers to.
class WireSchemas
{
public:
    /// Returns a reference to the schema of that name, which `make` is asked for the first time.
    WireJson named(const std::string &name, const std::function<WireJson()> &make);
    const WireJson &all() const { return m_all; }

    static WireJson ofType(const char *type, const char *description = nullptr);
    static WireJson oneOfWords(std::span<const std::string> words);
    static WireJson objectWith(std::span<const std::string> names, std::vector<WireJson> members);
    static WireJson objectOf(WireJson members);
    static WireJson listOf(WireJson items);
    static WireJson tupleOf(std::vector<WireJson> items);
    static WireJson anyOf(std::vector<WireJson> alternatives);

private:
    WireJson m_all = WireJson::object();
};

/// The values that are not made of others. Each has all three functions.
namespace leaf {

WireJson toJson(bool value);
WireJson toJson(const std::string &bytes);
WireJson toJson(const QString &text);
WireJson toJson(Minor value);
WireJson toJson(Currency currency);
WireJson toJson(const Money &money);
WireJson toJson(Duration duration);
WireJson toJson(Instant instant);
WireJson toJson(Day day);
WireJson toJson(const DelayHistogram &delays);
WireJson toJson(const Error &error);

void read(const WireJson &json, bool &value, WireReader &in);
void read(const WireJson &json, std::string &bytes, WireReader &in);
void read(const WireJson &json, QString &text, WireReader &in);
void read(const WireJson &json, Minor &value, WireReader &in);
void read(const WireJson &json, Currency &currency, WireReader &in);
void read(const WireJson &json, Money &money, WireReader &in);
void read(const WireJson &json, Duration &duration, WireReader &in);
void read(const WireJson &json, Instant &instant, WireReader &in);
void read(const WireJson &json, Day &day, WireReader &in);
void read(const WireJson &json, DelayHistogram &delays, WireReader &in);
void read(const WireJson &json, Error &error, WireReader &in);

WireJson describe(std::type_identity<bool> type, WireSchemas &schemas);
WireJson describe(std::type_identity<std::string> type, WireSchemas &schemas);
WireJson describe(std::type_identity<QString> type, WireSchemas &schemas);
WireJson describe(std::type_identity<Minor> type, WireSchemas &schemas);
WireJson describe(std::type_identity<Currency> type, WireSchemas &schemas);
WireJson describe(std::type_identity<Money> type, WireSchemas &schemas);
WireJson describe(std::type_identity<Duration> type, WireSchemas &schemas);
WireJson describe(std::type_identity<Instant> type, WireSchemas &schemas);
WireJson describe(std::type_identity<Day> type, WireSchemas &schemas);
WireJson describe(std::type_identity<DelayHistogram> type, WireSchemas &schemas);
WireJson describe(std::type_identity<Error> type, WireSchemas &schemas);

} // namespace leaf

} // namespace fenhao
