#pragma once

#include "core/formats/statements/balancechain.h"
#include "core/formats/statements/statementrows.h"

namespace fenhao {

/// Alipay's account bill (账务明细). It is proved by its trailer alone, since Alipay does not promise that the balance
/// runs on from row to row.
class AlipayFunds final : public StatementRows
{
public:
    static bool isHeader(const Header &header);

    AlipayFunds(const TableTop &top, StatementSet &set);
    void finish() override;

private:
    struct Direction
    {
        std::int64_t rows = 0;
        Minor sum = 0;
        bool isProved = false;
    };

    void read() override;
    void readTrailer();
    void joinSplitTitle();

    Statement &m_statement;
    Column m_rowId = header().find({"账务流水号"});
    Column m_reference = header().find({"业务流水号"});
    Column m_number = header().find({"商户订单号", "商家订单号"});
    Column m_time = header().find({"发生时间"});
    Column m_in = header().find({"收入金额(+元)"});
    Column m_out = header().find({"支出金额(-元)"});
    Column m_balance = header().find({"账户余额(元)"});
    Column m_type = header().find({"业务类型"});
    Column m_memo = header().find({"备注"});
    Movement m_movement;
    BalanceChain m_chain;
    Direction m_incoming;
    Direction m_outgoing;
};

} // namespace fenhao
