#include "core/config/fundsettings.h"

#include "core/config/setting.h"

namespace fenhao {

namespace {

/// Reads a list of names, or one name by itself.
std::vector<std::string> readNameList(const Setting &setting)
{
    std::vector<std::string> list;
    for (const Setting &item : setting.isList() ? setting.items() : std::vector{setting})
        item.checkName(list.emplace_back(trimmed(item.text())));
    return list;
}

} // namespace

FundRules readFundRules(const Setting &setting)
{
    setting.allowOnly({"bank_account", "payer", "settle_days", "payout_days", "evidence_days", "account_codes"});
    FundRules rules;
    if (const auto account = setting.find("bank_account"); account && !account->text().empty())
        account->checkName(rules.bankAccount = trimmed(account->text()));
    if (const auto payers = setting.find("payer"))
        rules.payers = readNameList(*payers);
    for (const auto &[key, days] : {std::pair("settle_days", &rules.settleDays),
                                    {"payout_days", &rules.payoutDays},
                                    {"evidence_days", &rules.evidenceDays}}) {
        if (const auto own = setting.find(key))
            *days = static_cast<int>(own->decimal(0, 0, FundRules::kMostDays));
    }
    if (const auto codes = setting.find("account_codes")) {
        codes->allowOnly(kNames<LedgerAccount>);
        for (const LedgerAccount account : allOf<LedgerAccount>()) {
            if (const auto code = codes->find(nameOf(account)))
                code->checkName(rules.codes[account] = trimmed(code->text()));
        }
    }
    return rules;
}

BankTables readBankTables(const Setting &setting)
{
    BankTables tables;
    for (const auto &[name, columns] : setting.members()) {
        columns.checkName(name);
        columns.allowOnly(kNames<BankColumn>);
        columns.need("date");
        if (!columns.find("debit") || !columns.find("credit"))
            columns.need("amount");
        for (const BankColumn column : allOf<BankColumn>()) {
            if (const auto list = columns.find(nameOf(column)))
                tables[name][column] = readNameList(*list);
        }
    }
    return tables;
}

Json fundRulesToJson(const FundRules &rules)
{
    Json json{{"bank_account", rules.bankAccount},
              {"payer", rules.payers},
              {"settle_days", rules.settleDays},
              {"payout_days", rules.payoutDays},
              {"evidence_days", rules.evidenceDays}};
    for (const auto &[account, code] : rules.codes)
        json["account_codes"][std::string(nameOf(account))] = code;
    return json;
}

Json bankTablesToJson(const BankTables &tables)
{
    Json json;
    for (const auto &[name, table] : tables) {
        for (const BankColumn column : allOf<BankColumn>()) {
            if (!table[column].empty())
                json[name][std::string(nameOf(column))] = table[column];
        }
    }
    return json;
}

} // namespace fenhao
