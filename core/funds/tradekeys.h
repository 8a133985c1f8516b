#pragma once

#include "core/api/values/statement.h"
#include "core/model/event.h"

namespace fenhao {

/// Gives a trade and its rows in a statement the same hash. Workspaces store these hashes, so they must never change.
///
/// Most channels name a trade by their own id in both files. Alipay's account bill has no refund numbers, so there a
/// trade goes by our payment number, and all refunds of a payment share one hash.
class TradeKeys
{
public:
    explicit TradeKeys(StatementFormat format)
        : m_format(format)
    {}

    bool sharesRefunds() const { return m_format == StatementFormat::AlipayFunds; }
    std::uint64_t of(KeyView key, std::string_view channelTxnId) const;
    std::uint64_t of(const Movement &row) const;

private:
    StatementFormat m_format;
};

/// Returns what tells a row from the others of its account and day, in whatever file it comes.
std::uint64_t identityOf(const Movement &row, std::string_view account);
std::uint64_t identityOf(const Event &event);

} // namespace fenhao
