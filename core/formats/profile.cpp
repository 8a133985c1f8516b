#include "core/formats/profile.h"

namespace fenhao {
namespace {

Profile plainTable()
{
    Profile profile;
    for (const Field field : allOf<Field>())
        profile.columns[roleOf(field)] = {std::string(nameOf(field))};
    return profile;
}

Profile stripeReport()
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

Profile adyenReport()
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
    profile.kindWords = {{"settled", RowKind::Payment},         {"settledexternally", RowKind::Payment},
                         {"refunded", RowKind::Refund},         {"refundedexternally", RowKind::Refund},
                         {"refundedreversed", RowKind::Refund}, {"*", RowKind::Other}};
    profile.statusWords = {{"refundedreversed", Status::Revoked}, {"*", Status::Success}};
    // CST and IST each name several zones, so they are left to the user.
    profile.zones = {{"utc", "UTC"},        {"gmt", "UTC"},        {"wet", "UTC"},        {"west", "UTC+01:00"},
                     {"bst", "UTC+01:00"},  {"cet", "UTC+01:00"},  {"cest", "UTC+02:00"}, {"eet", "UTC+02:00"},
                     {"eest", "UTC+03:00"}, {"hkt", "UTC+08:00"},  {"sgt", "UTC+08:00"},  {"jst", "UTC+09:00"},
                     {"aest", "UTC+10:00"}, {"aedt", "UTC+11:00"}, {"brt", "UTC-03:00"},  {"est", "UTC-05:00"},
                     {"edt", "UTC-04:00"},  {"cdt", "UTC-05:00"},  {"mst", "UTC-07:00"},  {"mdt", "UTC-06:00"},
                     {"pst", "UTC-08:00"},  {"pdt", "UTC-07:00"}};
    profile.side = Side::Channel;
    return profile;
}

} // namespace

const Profile::Words<Profile> &Profile::builtIn()
{
    static const Words<Profile> profiles{
        {std::string(kPlain), plainTable()}, {"stripe", stripeReport()}, {"adyen", adyenReport()}};
    return profiles;
}

EnumSet<Role> Profile::neededRoles() const
{
    EnumSet<Role> roles{Role::PaymentNo, Role::Amount, Role::Time};
    if (!statusWords.contains(kAnyWord))
        roles.insert(Role::Status);
    // With no column, every row would be taken for one that belongs to no order.
    if (const auto any = kindWords.find(kAnyWord); any != kindWords.end() && any->second == RowKind::Other)
        roles.insert(Role::Kind);
    return roles;
}

} // namespace fenhao
