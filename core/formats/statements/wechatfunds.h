#pragma once

#include "core/formats/statements/balancechain.h"
#include "core/formats/statements/statementrows.h"

namespace fenhao {

/// WeChat Pay's fund bill (资金账单). It is proved by its summary and by its running balance.
class WechatFunds final : public StatementRows
{
public:
    static constexpr std::string_view kBasicAccount = "basic";

    static bool isHeader(const Header &header);

    WechatFunds(const TableTop &top, StatementSet &set);
    void finish() override;

private:
    enum class Part : std::uint8_t { Rows, Summary, End };

    void read() override;
    void readRow();
    void readSummary();
    std::string accountOf(const QString &fileName) const;

    Statement &m_statement;
    Column m_time = header().find({"记账时间"});
    Column m_reference = header().find({"微信支付业务单号"});
    Column m_business = header().find({"业务名称"});
    Column m_type = header().find({"业务类型"});
    Column m_direction = header().find({"收支类型"});
    Column m_amount = header().find({"收支金额(元)"});
    Column m_balance = header().find({"账户结余(元)"});
    Column m_memo = header().find({"备注"});
    Column m_number = header().find({"业务凭证号"});
    Part m_part = Part::Rows;
    Movement m_movement;
    BalanceChain m_chain;
    std::int64_t m_rowsIn = 0;
    Minor m_sumIn = 0;
};

} // namespace fenhao
