#pragma once

#include "core/api/values/rejection.h"
#include "core/model/event.h"

#include <map>

namespace fenhao {

/// Money that the payer's bank has taken back or, above zero, has returned. It changes no verdict or total.
struct Chargeback
{
    /// Of the payment.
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

/// How many rows state each. However many do, it counts once.
using Chargebacks = std::map<Chargeback, std::int64_t>;

/// What each payment has lost and not got back, below zero.
std::map<Key, Money> lossesOf(const Chargebacks &chargebacks);

} // namespace fenhao
