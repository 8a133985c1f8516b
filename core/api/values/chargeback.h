#pragma once

#include "core/api/values/rejection.h"
#include "core/model/event.h"

#include <map>

namespace fenhao {

/// Money that the payer's bank has taken back (a negative amount) or returned (a positive one). It changes no verdict
/// or total.
struct Chargeback
{
    /// This is the key of the payment that was charged back.
    Key key;
    Instant time;
    std::string reference;
    /// The channel's word for the row.
    std::string type;
    Currency currency;
    Minor amount = 0;

    static Chargeback of(const Rejection &row)
    {
        return {{row.channel, row.paymentNo, {}},
                row.time,
                row.reference,
                row.excerpt,
                row.amount.currency,
                row.amount.minor};
    }

    auto operator<=>(const Chargeback &) const = default;
};

/// Maps each chargeback to the number of rows that state it. A chargeback counts once, however many rows do.
using Chargebacks = std::map<Chargeback, std::int64_t>;

/// Returns what each payment has lost and not got back, as a negative amount.
std::map<Key, Money> lossesOf(const Chargebacks &chargebacks);

} // namespace fenhao
