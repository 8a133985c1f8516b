#include "core/config/mappings/mapping.h"

#include "core/base/result.h"
#include "core/base/zonenames.h"

#include <algorithm>

namespace fenhao {
namespace {

Mapping plainTable()
{
    Mapping mapping;
    for (const Field field : allOf<Field>())
        mapping.columns[targetOf(field)] = {std::string(nameOf(field))};
    return mapping;
}

template <typename Meaning>
void addWords(Mapping::Words<Meaning> &words, Meaning meaning, std::string_view list)
{
    for (const QString &word : toQString(list).split(u' '))
        words[word.toStdString()] = meaning;
}

// The first edition's mappings must never change, because stored rows are read with them.

Mapping firstStripeReport()
{
    Mapping mapping;
    auto &columns = mapping.columns;
    columns[ColumnTarget::Kind] = columns[ColumnTarget::Status] = {"reporting_category"};
    columns[ColumnTarget::PaymentNo] = {"payment_metadata[payment_no]", "payment_metadata[out_trade_no]",
                                        "payment_intent_id", "charge_id"};
    columns[ColumnTarget::RefundNo] = {"refund_metadata[refund_no]", "source_id"};
    columns[ColumnTarget::OrderNo] = {"payment_metadata[order_no]", "payment_metadata[order_id]"};
    columns[ColumnTarget::ChannelTxnId] = {"source_id"};
    columns[ColumnTarget::Amount] = {"customer_facing_amount", "gross"};
    columns[ColumnTarget::Currency] = {"customer_facing_currency", "currency"};
    columns[ColumnTarget::Fee] = {"fee"};
    columns[ColumnTarget::Time] = {"created_utc", "created"};
    columns[ColumnTarget::SettlementCurrency] = {"currency"};
    columns[ColumnTarget::NetCredit] = {"net", "gross"};
    mapping.kindWords = {{"charge", RowKind::Payment},
                         {"charge_failure", RowKind::Payment},
                         {"refund", RowKind::Refund},
                         {"refund_failure", RowKind::Refund},
                         {"*", RowKind::Other}};
    mapping.statusWords = {
        {"charge_failure", Status::Revoked}, {"refund_failure", Status::Revoked}, {"*", Status::Success}};
    mapping.side = Side::Channel;
    mapping.timeZone = "UTC";
    mapping.negativeRefunds = true;
    return mapping;
}

Mapping firstAdyenReport()
{
    Mapping mapping;
    auto &columns = mapping.columns;
    columns[ColumnTarget::Kind] = columns[ColumnTarget::Status] = {"Type"};
    columns[ColumnTarget::PaymentNo] = {"Merchant Reference"};
    columns[ColumnTarget::RefundNo] = {"Modification Merchant Reference", "Modification Reference"};
    columns[ColumnTarget::ChannelTxnId] = {"Psp Reference"};
    columns[ColumnTarget::RefundTxnId] = {"Modification Reference"};
    columns[ColumnTarget::Amount] = {"Gross Credit (GC)", "Gross Debit (GC)"};
    columns[ColumnTarget::Currency] = {"Gross Currency"};
    columns[ColumnTarget::Fee] = {"Commission (NC)", "Markup (NC)", "Scheme Fees (NC)", "Interchange (NC)"};
    columns[ColumnTarget::Time] = {"Creation Date"};
    columns[ColumnTarget::Zone] = {"TimeZone"};
    columns[ColumnTarget::SettlementCurrency] = {"Net Currency"};
    columns[ColumnTarget::NetCredit] = {"Net Credit (NC)"};
    columns[ColumnTarget::NetDebit] = {"Net Debit (NC)"};
    // The account is no part of an event, so naming it changes no stored row.
    columns[ColumnTarget::Account] = {"Merchant Account"};
    mapping.kindWords = {{"settled", RowKind::Payment},         {"settledexternally", RowKind::Payment},
                         {"refunded", RowKind::Refund},         {"refundedexternally", RowKind::Refund},
                         {"refundedreversed", RowKind::Refund}, {"*", RowKind::Other}};
    mapping.statusWords = {{"refundedreversed", Status::Revoked}, {"*", Status::Success}};
    mapping.zones = zoneAbbreviations();
    mapping.side = Side::Channel;
    return mapping;
}

Mapping stripeReport()
{
    Mapping mapping = firstStripeReport();
    mapping.columns[ColumnTarget::PaymentTxnId] = {"charge_id"};
    mapping.columns[ColumnTarget::RowId] = {"balance_transaction_id", "source_id"};
    mapping.exactIds = true;
    auto &kinds = mapping.kindWords;
    kinds["charge"] = RowKind::Capture;
    kinds["partial_capture_reversal"] = RowKind::CaptureReversal;
    kinds["dispute"] = RowKind::Chargeback;
    kinds["dispute_reversal"] = RowKind::ChargebackReversal;
    // These categories may name a payment, but do not change what was paid. An `other_adjustment` might, so it is not
    // listed.
    addWords(kinds, RowKind::Other,
             "advance advance_funding anticipation_repayment climate_order_purchase climate_order_refund "
             "connect_collection_transfer connect_reserved_funds contribution currency_conversion fee "
             "financing_paydown financing_paydown_reversal financing_payout financing_payout_reversal "
             "issuing_authorization_hold issuing_authorization_release issuing_disbursement issuing_dispute "
             "issuing_transaction network_cost payment_network_reserve_hold payment_network_reserve_release payout "
             "payout_minimum_balance_hold payout_minimum_balance_release payout_reversal platform_earning "
             "platform_earning_refund risk_reserved_funds tax topup topup_reversal transfer transfer_reversal "
             "unreconciled_customer_funds");
    kinds["*"] = RowKind::Unknown;
    return mapping;
}

Mapping adyenReport()
{
    Mapping mapping = firstAdyenReport();
    mapping.columns[ColumnTarget::RowId] = {"Modification Reference"};
    mapping.exactIds = true;
    auto &kinds = mapping.kindWords;
    addWords(kinds, RowKind::Capture,
             "settled settledbulk settledexternally settledexternallywithinfo settledreversed capturefailed");
    addWords(kinds, RowKind::Refund, "refundedbulk refundedexternallywithinfo refundfailed refundnotcleared");
    addWords(mapping.statusWords, Status::Revoked, "settledreversed capturefailed refundfailed refundnotcleared");
    addWords(kinds, RowKind::Chargeback,
             "chargeback secondchargeback chargebackexternally chargebackexternallywithinfo");
    addWords(kinds, RowKind::ChargebackReversal, "chargebackreversed chargebackreversedexternallywithinfo");
    // Two types are left out on purpose. `ManualCorrected` may change what was paid, and the instalments of one
    // capture have no ids that would tell them from repeats.
    addWords(kinds, RowKind::Other,
             "acquirerpayout advancementcommissionexternallywithinfo authorisationschemefee balancetransfer "
             "bankinstructionreturned depositcorrection fee internalcompanypayout invoicededuction matchedstatement "
             "merchantpayout misccosts paidout paidoutreversed paymentcost reserveadjustment settlecost");
    // The accounting report also has the steps before settlement, in which no money moves.
    addWords(kinds, RowKind::Other, "authorised cancelled error expired received refused sentforrefund sentforsettle");
    kinds["*"] = RowKind::Unknown;
    return mapping;
}

template <typename Meaning>
void adoptChanges(Mapping::Words<Meaning> &own, const Mapping::Words<Meaning> &was, const Mapping::Words<Meaning> &is)
{
    for (const auto &[word, meaning] : is) {
        const auto kept = own.find(word);
        const auto earlier = was.find(word);
        if (kept == own.end() ? earlier == was.end() : earlier != was.end() && earlier->second == kept->second)
            own[word] = meaning;
    }
}

} // namespace

const Mapping::Words<Mapping> &Mapping::builtIn(Edition edition)
{
    static const Words<Mapping> first{
        {std::string(kPlain), plainTable()}, {"stripe", firstStripeReport()}, {"adyen", firstAdyenReport()}};
    static const Words<Mapping> current{
        {std::string(kPlain), plainTable()}, {"stripe", stripeReport()}, {"adyen", adyenReport()}};
    return edition == Edition::First ? first : current;
}

Mapping Mapping::upToDate() const
{
    Mapping mapping = *this;
    const auto isListed = [this](const auto &word) { return kindWords.contains(word.first); };
    const auto isNewKind = [](const auto &word) { return word.second > RowKind::Other; };
    for (const auto &[name, was] : builtIn(Edition::First)) {
        if (name == kPlain || !std::ranges::all_of(was.kindWords, isListed) ||
            std::ranges::any_of(kindWords, isNewKind))
            continue;
        const Mapping &is = builtIn().at(name);
        adoptChanges(mapping.kindWords, was.kindWords, is.kindWords);
        adoptChanges(mapping.statusWords, was.statusWords, is.statusWords);
        for (const ColumnTarget target : {ColumnTarget::PaymentTxnId, ColumnTarget::RowId, ColumnTarget::Account})
            mapping.columns[target] = columns[target].empty() ? is.columns[target] : columns[target];
        mapping.exactIds = is.exactIds;
    }
    return mapping;
}

bool Mapping::isOfRefunds() const
{
    return kindWords == Words<RowKind>{{std::string(kAnyWord), RowKind::Refund}} &&
           (columns[ColumnTarget::Kind].empty() || columns[ColumnTarget::Kind] == plain().columns[ColumnTarget::Kind]);
}

EnumSet<ColumnTarget> Mapping::neededTargets() const
{
    EnumSet<ColumnTarget> targets{ColumnTarget::PaymentNo, ColumnTarget::Amount, ColumnTarget::Time};
    if (!statusWords.contains(kAnyWord))
        targets.insert(ColumnTarget::Status);
    // Without a kind column, every row would match `*` and so belong to no order.
    if (const auto any = kindWords.find(kAnyWord);
        any != kindWords.end() && (any->second == RowKind::Other || any->second == RowKind::Unknown))
        targets.insert(ColumnTarget::Kind);
    return targets;
}

} // namespace fenhao
