#pragma once

#include "core/api/values/statement.h"
#include "core/config/mappings/header.h"

namespace fenhao {

/// Where the values are in PayPal's settlement report, or in its activity download in one of several languages.
struct PaypalColumns
{
    using Column = std::optional<std::size_t>;

    explicit PaypalColumns(const Header &header);

    /// A settlement report has a kind before each row, and unsigned amounts in hundredths with a CR or DR beside them.
    bool isSettlementReport() const { return grossSign.has_value(); }
    bool isPaypal() const;
    /// `word` is the event code of a settlement report, or the type of an activity download.
    MovementKind kindOf(std::string_view word, bool comesIn) const;

    Column id;
    /// This is the id of the payment that a refund or a chargeback belongs to.
    Column original;
    Column invoice;
    Column custom;
    Column type;
    Column date;
    Column time;
    Column zone;
    Column currency;
    Column gross;
    Column grossSign;
    Column fee;
    Column feeSign;
    Column net;
    Column balance;
    Column impact;
    Column bankReference;
    /// The other languages put the day first, while a download in English can have either order.
    DateOrder usualDateOrder;
};

} // namespace fenhao
