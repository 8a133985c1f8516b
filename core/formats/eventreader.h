#pragma once

#include "core/api/values/origin.h"
#include "core/config/rulebook.h"
#include "core/formats/json/jsonrecord.h"
#include "core/formats/rowreader.h"

namespace fenhao {

/// Turns raw records into valid events under one configuration. One thread at a time.
class EventReader
{
public:
    explicit EventReader(Config config)
        : m_rules(std::move(config))
        , m_json(m_rules.config().edition)
        , m_anyBySum(
              std::ranges::any_of(m_rules.config().channels, [](const auto &own) { return own.second.refundsBySum; }))
    {}

    /// What is looked up once for all the records of an origin, which it borrows.
    struct Context
    {
        const Origin &origin;
        RowReader *rows = nullptr;
        const FeedConfig *feed = nullptr;
    };
    Context contextOf(const Origin &origin);

    /// The event borrows from this reader and from the origin, until the next call.
    tl::expected<Event, Rejection> readIn(const Context &context, const RawRecord &record);
    tl::expected<Event, Rejection> read(const RawRecord &record, const Origin &origin)
    {
        return readIn(contextOf(origin), record);
    }

    /// Returns the kind of database change that the last event came from.
    RowChange lastChange() const { return m_lastChange; }

    /// Whether the last row has refunds in a column, for which it has to be read again with Layout::asRefunds.
    bool lastHasRefunds() const { return m_lastHasRefunds; }

    /// Returns the merchant number that the last row names, or an empty string. For a sub-merchant that is its own
    /// number, unless the configuration lists only its service provider's.
    const std::string &lastAccount() const { return m_account.number; }

    /// Returns and resets the sums of the rows read from `origin`, for checking against a bill's trailer.
    ControlSums takeSums(const Origin &origin);

private:
    struct Channel
    {
        std::string name;
        const ChannelConfig *config = nullptr;
        const Zone *zone = nullptr;
    };

    struct Account
    {
        /// The merchant number as the row gives it.
        std::string named;
        std::string number;
        /// The channel is empty if none lists the account.
        std::string_view channel;
    };

    RowReader &rowsOf(const Origin &origin);
    const Channel &channelNamed(std::string_view name);
    void noteAccount(const RecordFields &fields);
    std::string_view channelOf(std::string_view account);
    void route(RecordFields &fields, const Context &context);
    void cleanIds(RecordFields &fields);
    void sumRefund(RecordFields &fields, const Origin &origin);
    /// Fills `event`, which must be default-constructed.
    std::optional<Rejection> readEvent(const RecordFields &fields, const Context &context, Event &event);

    RuleBook m_rules;
    /// The row readers are keyed by their layout's text.
    std::map<std::string, std::unique_ptr<RowReader>> m_rows;
    decltype(m_rows)::value_type *m_lastRows = nullptr;
    /// The last few channels used are cached, since a feed's records alternate between them.
    std::vector<Channel> m_channels;
    JsonRecordParser m_json;
    RowChange m_lastChange = RowChange::None;
    bool m_lastHasRefunds = false;
    bool m_anyBySum;
    Account m_account;
    std::map<std::string, std::string_view, std::less<>> m_channelOfAccount;
    /// The text that an event borrows where it is not the record's own.
    EnumArray<Field, std::string> m_rewritten;
};

} // namespace fenhao
