#include "core/config/mappings/mapping.h"

#include "core/base/result.h"
#include "core/base/zonenames.h"

namespace fenhao {
namespace {

Profile plainTable()
{
    Profile profile;
    for (const Field field : allOf<Field>())
        profile.columns[roleOf(field)] = {std::string(nameOf(field))};
    return profile;
}

template <typename Meaning>
void addWords(Profile::Words<Meaning> &words, Meaning meaning, std::string_view list)
{
    for (const QString &word : toQString(list).split(u' '))
        words[word.toStdString()] = meaning;
}

// The first edition's mappings must never change, because stored rows are read with them.

Profile firstStripeReport()
{
    Profile profile;
    auto &columns = profile.columns;
    columns[Role::Kind] = columns[Role::Status] = {"reporting_category"};
    columns[Role::PaymentNo] = {"payment_metadata[payment_no]", "payment_metadata[out_trade_no]", "payment_intent_id",
                                "charge_id"};
    columns[Role::RefundNo] = {"refund_metadata[refund_no]", "source_id"};
    columns[Role::OrderNo] = {"payment_metadata[order_no]", "payment_metadata[order_id]"};
    columns[Role::ChannelTxnId] = {"source_id"};
    columns[Role::Amount] = {"customer_facing_amount", "gross"};
    columns[Role::Currency] = {"customer_facing_currency", "currency"};
    columns[Role::Fee] = {"fee"};
    columns[Role::Time] = {"created_utc", "created"};
    columns[Role::SettlementCurrency] = {"currency"};
    columns[Role::NetCredit] = {"net", "gross"};
    profile.kindWords = {{"charge", RowKind::Payment},
                         {"charge_failure", RowKind::Payment},
                         {"refund", RowKind::Refund},
                         {"refund_failure", RowKind::Refund},
                         {"*", RowKind::Other}};
    profile.statusWords = {
        {"charge_failure", Status::Revoked}, {"refund_failure", Status::Revoked}, {"*", Status::Success}};
    profile.side = Side::Channel;
    profile.timeZone = "UTC";
    profile.negativeRefunds = true;
    return profile;
}

Profile firstAdyenReport()
{
    Profile profile;
    auto &columns = profile.columns;
    columns[Role::Kind] = columns[Role::Status] = {"Type"};
    columns[Role::PaymentNo] = {"Merchant Reference"};
    columns[Role::RefundNo] = {"Modification Merchant Reference", "Modification Reference"};
    columns[Role::ChannelTxnId] = {"Psp Reference"};
    columns[Role::RefundTxnId] = {"Modification Reference"};
    columns[Role::Amount] = {"Gross Credit (GC)", "Gross Debit (GC)"};
    columns[Role::Currency] = {"Gross Currency"};
    columns[Role::Fee] = {"Commission (NC)", "Markup (NC)", "Scheme Fees (NC)", "Interchange (NC)"};
    columns[Role::Time] = {"Creation Date"};
    columns[Role::Zone] = {"TimeZone"};
    columns[Role::SettlementCurrency] = {"Net Currency"};
    columns[Role::NetCredit] = {"Net Credit (NC)"};
    columns[Role::NetDebit] = {"Net Debit (NC)"};
    // The account is no part of an event, so naming it changes no stored row.
    columns[Role::Account] = {"Merchant Account"};
    profile.kindWords = {{"settled", RowKind::Payment},         {"settledexternally", RowKind::Payment},
                         {"refunded", RowKind::Refund},         {"refundedexternally", RowKind::Refund},
                         {"refundedreversed", RowKind::Refund}, {"*", RowKind::Other}};
    profile.statusWords = {{"refundedreversed", Status::Revoked}, {"*", Status::Success}};
    profile.zones = zoneAbbreviations();
    profile.side = Side::Channel;
    return profile;
}

Profile stripeReport()
{
    Profile profile = firstStripeReport();
    profile.columns[Role::PaymentTxnId] = {"charge_id"};
    profile.columns[Role::RowId] = {"balance_transaction_id", "source_id"};
    profile.exactIds = true;
    auto &kinds = profile.kindWords;
    kinds["charge"] = RowKind::Capture;
    kinds["partial_capture_reversal"] = RowKind::CaptureReversal;
    kinds["dispute"] = RowKind::Chargeback;
    kinds["dispute_reversal"] = RowKind::ChargebackReversal;
    // These may name a payment, but do not change what was paid. An `other_adjustment` might, so it is not listed.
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
    return profile;
}

Profile adyenReport()
{
    Profile profile = firstAdyenReport();
    profile.columns[Role::RowId] = {"Modification Reference"};
    profile.exactIds = true;
    auto &kinds = profile.kindWords;
    addWords(kinds, RowKind::Capture,
             "settled settledbulk settledexternally settledexternallywithinfo settledreversed capturefailed");
    addWords(kinds, RowKind::Refund, "refundedbulk refundedexternallywithinfo refundfailed refundnotcleared");
    addWords(profile.statusWords, Status::Revoked, "settledreversed capturefailed refundfailed refundnotcleared");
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
    return profile;
}

template <typename Meaning>
void adoptChanges(Profile::Words<Meaning> &own, const Profile::Words<Meaning> &was, const Profile::Words<Meaning> &is)
{
    for (const auto &[word, meaning] : is) {
        const auto kept = own.find(word);
        const auto earlier = was.find(word);
        if (kept == own.end() ? earlier == was.end() : earlier != was.end() && earlier->second == kept->second)
            own[word] = meaning;
    }
}

} // namespace

const Profile::Words<Profile> &Profile::builtIn(Edition edition)
{
    static const Words<Profile> first{
        {std::string(kPlain), plainTable()}, {"stripe", firstStripeReport()}, {"adyen", firstAdyenReport()}};
    static const Words<Profile> current{
        {std::string(kPlain), plainTable()}, {"stripe", stripeReport()}, {"adyen", adyenReport()}};
    return edition == Edition::First ? first : current;
}

Profile Profile::upToDate() const
{
    Profile profile = *this;
    const auto isListed = [this](const auto &word) { return kindWords.contains(word.first); };
    const auto isNewKind = [](const auto &word) { return word.second > RowKind::Other; };
    for (const auto &[name, was] : builtIn(Edition::First)) {
        if (name == kPlain || !std::ranges::all_of(was.kindWords, isListed) ||
            std::ranges::any_of(kindWords, isNewKind))
            continue;
        const Profile &is = builtIn().at(name);
        adoptChanges(profile.kindWords, was.kindWords, is.kindWords);
        adoptChanges(profile.statusWords, was.statusWords, is.statusWords);
        for (const Role role : {Role::PaymentTxnId, Role::RowId, Role::Account})
            profile.columns[role] = columns[role].empty() ? is.columns[role] : columns[role];
        profile.exactIds = is.exactIds;
    }
    return profile;
}

EnumSet<Role> Profile::neededRoles() const
{
    EnumSet<Role> roles{Role::PaymentNo, Role::Amount, Role::Time};
    if (!statusWords.contains(kAnyWord))
        roles.insert(Role::Status);
    // With no column, every row would be taken for one that belongs to no order.
    if (const auto any = kindWords.find(kAnyWord);
        any != kindWords.end() && (any->second == RowKind::Other || any->second == RowKind::Unknown))
        roles.insert(Role::Kind);
    return roles;
}

} // namespace fenhao
