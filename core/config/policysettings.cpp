#include "core/config/policysettings.h"

#include "core/config/config.h"

namespace fenhao {
namespace {

constexpr std::int64_t kLargestLimit = 1'000'000'000'000;
constexpr std::size_t kMostRules = 100;

AutoRule readRule(const Setting &setting)
{
    setting.allowOnly(
        {"name", "channel", "verdict", "fields", "number_prefix", "reason", "currency", "max_amount", "daily_sum"});
    const auto code = setting.find("currency");
    const Currency currency = code ? code->currency() : Currency();
    const auto limit = [&](std::string_view key) {
        return Money{setting.need(key).decimal(currency.decimals(), 0, kLargestLimit), currency};
    };
    AutoRule rule{setting.need("name").text(), setting.need("verdict").word(kDifferences.values()),
                  setting.need("reason").word(kReasonsOfRules.values()), limit("max_amount"), limit("daily_sum")};
    setting.need("name").checkName(rule.name);
    if (const auto channel = setting.find("channel"))
        rule.channel = channel->text();
    if (const auto prefix = setting.find("number_prefix"))
        rule.numberPrefix = prefix->text();
    if (const auto fields = setting.find("fields")) {
        for (const Setting &field : fields->items())
            rule.fields.insert(field.word(kDifferingFields.values()));
    }
    return rule;
}

std::vector<AutoRule> readRules(const Setting &setting)
{
    std::vector<AutoRule> rules;
    for (const Setting &item : setting.items()) {
        if (rules.size() == kMostRules)
            setting.refuse(Setting::tr("there are more than %1").arg(kMostRules));
        const AutoRule &rule = rules.emplace_back(readRule(item));
        if (std::ranges::count(rules, rule.name, &AutoRule::name) > 1)
            item.refuse(Setting::tr("another rule is named “%1” too").arg(toQString(rule.name)));
    }
    return rules;
}

} // namespace

CasePolicy readPolicy(const Setting &setting)
{
    setting.allowOnly(
        {"due_s", "follow_up_s", "split_payments", "approval", "approval_above", "close_approval", "rules"});
    CasePolicy policy;
    if (const auto due = setting.find("due_s"))
        policy.due = due->seconds();
    if (const auto followUp = setting.find("follow_up_s"))
        policy.followUp = followUp->seconds();
    if (const auto split = setting.find("split_payments"))
        policy.splitPayments = split->flag();
    if (const auto approval = setting.find("approval"))
        policy.approval = approval->flag();
    if (const auto above = setting.find("approval_above"))
        policy.approvalAbove = above->decimal(Currency::kMaxDecimals, 0, kLargestLimit);
    if (const auto close = setting.find("close_approval"))
        policy.closeApproval = close->flag();
    if (const auto rules = setting.find("rules"))
        policy.rules = readRules(*rules);
    return policy;
}

Json policyToJson(const CasePolicy &policy)
{
    Json json{{"due_s", secondsToJson(policy.due)},
              {"follow_up_s", secondsToJson(policy.followUp)},
              {"split_payments", policy.splitPayments},
              {"approval", policy.approval},
              {"approval_above", formatTolerance(policy.approvalAbove)},
              {"rules", Json::array()}};
    // A comparison hashes the default policy's JSON among its inputs, so this key is omitted when it is off, to keep
    // stored hashes valid.
    if (policy.closeApproval)
        json["close_approval"] = true;
    for (const AutoRule &rule : policy.rules) {
        json["rules"].push_back({{"name", rule.name},
                                 {"channel", rule.channel},
                                 {"verdict", nameOf(rule.verdict)},
                                 {"fields", namesToJson(rule.fields)},
                                 {"number_prefix", rule.numberPrefix},
                                 {"reason", nameOf(rule.reason)},
                                 {"currency", rule.most.currency.code()},
                                 {"max_amount", rule.most.toString()},
                                 {"daily_sum", rule.dailySum.toString()}});
    }
    return json;
}

} // namespace fenhao
