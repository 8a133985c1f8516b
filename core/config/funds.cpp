#include "core/config/funds.h"

namespace fenhao {

std::string_view FundRules::usualCodeOf(LedgerAccount account)
{
    // These are the codes of China's accounting standards for business enterprises (企业会计准则).
    constexpr EnumArray<LedgerAccount, std::string_view> kCodes{
        {"1002", "101201", "101202", "1122", "1221", "2241", "1901", "660301", "660302", "6602", "6301"}};
    return kCodes[account];
}

std::string FundRules::codeOf(LedgerAccount account) const
{
    const auto own = codes.find(account);
    return own == codes.end() ? std::string(usualCodeOf(account)) : own->second;
}

const BankTable &usualBankTable()
{
    static const BankTable table = [] {
        using enum BankColumn;
        BankTable own;
        own[Date] = {"记账日期", "入账日期",     "交易日",       "交易日期",         "交易时间", "记账时间",
                     "日期",     "Booking Date", "Posting Date", "Transaction Date", "Date"};
        own[Amount] = {"交易金额", "发生额", "发生金额", "金额", "Amount"};
        own[Debit] = {"借方金额", "借方发生额", "转出金额", "支出金额",     "借方",
                      "支出",     "付款金额",   "Debit",    "Debit Amount", "Withdrawals"};
        own[Credit] = {"贷方金额", "贷方发生额", "转入金额", "收入金额",      "贷方",
                       "收入",     "收款金额",   "Credit",   "Credit Amount", "Deposits"};
        own[Mark] = {"借贷标志", "借贷标记", "借贷方向", "借/贷",        "借贷",
                     "收支标志", "收/支",    "收付标志", "Debit/Credit", "D/C"};
        own[Balance] = {"余额", "交易后余额", "账户余额", "本次余额", "Balance", "Running Balance"};
        own[Party] = {"收(付)方名称", "对方户名",   "对方单位名称", "对方单位", "对方名称",
                      "对方账户名称", "付款人名称", "Counterparty", "Payer"};
        own[Text] = {"摘要",     "用途",        "附言",      "交易附言", "备注", "业务参考号",
                     "冲账标志", "Description", "Narrative", "Details",  "Memo"};
        own[Reference] = {"流水号",         "交易流水号", "账户明细编号-交易流水号", "银行流水号", "凭证号",
                          "Bank Reference", "Reference"};
        own[Currency] = {"币种", "交易货币", "货币", "Currency"};
        own[Account] = {"账号", "本方账号", "交易账号", "Account Number", "Account"};
        return own;
    }();
    return table;
}

} // namespace fenhao
