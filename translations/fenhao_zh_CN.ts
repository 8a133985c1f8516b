<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AdyenCallbacks</name>
    <message>
        <source>an HMAC key is hexadecimal digits</source>
        <translation>HMAC 密钥应为十六进制数字</translation>
    </message>
</context>
<context>
    <name>AgeingReport</name>
    <message>
        <source>Under 1 day</source>
        <translation>不足 1 天</translation>
    </message>
    <message>
        <source>1 to 3 days</source>
        <translation>1 至 3 天</translation>
    </message>
    <message>
        <source>3 to 7 days</source>
        <translation>3 至 7 天</translation>
    </message>
    <message>
        <source>7 to 30 days</source>
        <translation>7 至 30 天</translation>
    </message>
    <message>
        <source>30 days or more</source>
        <translation>30 天及以上</translation>
    </message>
    <message>
        <source>Open for</source>
        <translation>工单时长</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>工单数</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>已逾期</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>未指派</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长款</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短款</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>The open cases on payments of these days, by the time since each opened. Findings are among them, and money that has two cases counts once. A case that awaits a promised record is not open, and is shown beside them. Customers’ tickets are left out.</source>
        <translation>这些日期的支付上待处理的工单，按开立至今的时间分组。其中包括异常发现；同一笔钱有两张工单时只计一次。等待承诺记录的工单不算待处理，另列于旁。不含客户工单。</translation>
    </message>
    <message>
        <source>Awaiting a record</source>
        <translation>等待后续记录</translation>
    </message>
    <message>
        <source>Amount awaiting</source>
        <translation>等待中金额</translation>
    </message>
    <message>
        <source>As it stood at the end of %1.</source>
        <translation>截至 %1 日终的情况。</translation>
    </message>
    <message>
        <source>No case is open.</source>
        <translation>没有待处理的工单。</translation>
    </message>
    <message>
        <source>Open cases: %1, with %2 at risk.</source>
        <translation>待处理工单：%1，风险金额 %2。</translation>
    </message>
    <message>
        <source>The cases</source>
        <translation>工单明细</translation>
    </message>
    <message>
        <source>The oldest first.</source>
        <translation>最早的在前。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>开立时间</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>对账日</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>%1 (%2 counts in its difference)</source>
        <translation>%1（其中 %2 已计入其差异）</translation>
    </message>
    <message>
        <source>Awaits record</source>
        <translation>待记录</translation>
    </message>
</context>
<context>
    <name>AlertHook</name>
    <message>
        <source>the secret does not hold an http or https URL</source>
        <translation>该密钥的内容不是 http 或 https 地址</translation>
    </message>
    <message>
        <source>This is a test. Alerts will arrive here.</source>
        <translation>这是一条测试消息，告警将发送到这里。</translation>
    </message>
    <message>
        <source>the reply does not say that the chat took the message</source>
        <translation>应答中没有表明群聊已收下消息</translation>
    </message>
</context>
<context>
    <name>AlertText</name>
    <message>
        <source>Feed “%1” is losing records: T+1 found %2 of %3’s for %4 that it never delivered. They are listed under Days.</source>
        <translation>数据来源“%1”在丢记录：T+1 发现 %3 在 %4 有 %2 条从未送达。明细见“对账日”。</translation>
    </message>
    <message>
        <source>Feed “%1” has nothing to read from.</source>
        <translation>数据来源“%1”没有可读取的来源。</translation>
    </message>
    <message>
        <source>Feed “%1” cannot be read: %2</source>
        <translation>无法读取数据来源“%1”：%2</translation>
    </message>
    <message>
        <source>%1’s records are %2 behind ours, and orders are waiting for them.</source>
        <translation>%1 的记录比业务侧滞后 %2，有订单正在等待。</translation>
    </message>
    <message>
        <source>Our records for %1 are %2 behind the channel’s, and orders are waiting for them.</source>
        <translation>%1 的业务侧记录比渠道侧滞后 %2，有订单正在等待。</translation>
    </message>
    <message>
        <source>%1’s pool holds %2, which has passed %3 % of the day’s orders.</source>
        <translation>%1 的缓冲池中有 %2 笔，已超过当日订单的 %3 %。</translation>
    </message>
    <message>
        <source>The oldest item in %1’s pool has waited %2.</source>
        <translation>%1 缓冲池中最早的一笔已等待 %2。</translation>
    </message>
    <message>
        <source>Open cases have %1 at risk.</source>
        <translation>未结工单的风险金额为 %1。</translation>
    </message>
    <message>
        <source>In the last %1, %2 of %3’s orders outlived their TTL, which has passed %4 %.</source>
        <translation>最近 %1 内，%3 有 %2 笔订单超过等待时限，占比已超过 %4 %。</translation>
    </message>
    <message>
        <source>In the last %1, %2’s recheck queue took in %3 more than it let out.</source>
        <translation>最近 %1 内，%2 的重查队列流入比流出多 %3 笔。</translation>
    </message>
    <message>
        <source>Records quarantined in the last %1: %2.</source>
        <translation>最近 %1 内的解析异常记录：%2 条。</translation>
    </message>
    <message>
        <source>The workspace’s disk has only %1 free.</source>
        <translation>工作区所在磁盘仅剩 %1。</translation>
    </message>
    <message>
        <source>Rechecks of %1 are paused, as its source keeps failing: %2</source>
        <translation>%1 的重查来源持续失败，重查已暂停：%2</translation>
    </message>
    <message>
        <source>Rechecks of our books for %1 are paused, as their source keeps failing: %2</source>
        <translation>%1 的业务侧重查来源持续失败，重查已暂停：%2</translation>
    </message>
    <message>
        <source>The pool is using the workspace in place of Redis, and nothing is lost: %1</source>
        <translation>缓冲池已改用工作区代替 Redis，数据没有丢失：%1</translation>
    </message>
    <message>
        <source>Alerts cannot be sent to %1: %2</source>
        <translation>无法向 %1 发送告警：%2</translation>
    </message>
    <message>
        <source>%1 is no longer silent.</source>
        <translation>%1 已不再静默。</translation>
    </message>
    <message>
        <source>Our books are no longer silent about %1.</source>
        <translation>%1 的业务侧已不再静默。</translation>
    </message>
    <message>
        <source>The alert about records lost from feed “%1” is closed.</source>
        <translation>数据来源“%1”丢失记录的告警已关闭。</translation>
    </message>
    <message>
        <source>Feed “%1” is no longer failing.</source>
        <translation>数据来源“%1”的故障已解除。</translation>
    </message>
    <message>
        <source>The alert about late records for %1 has cleared.</source>
        <translation>%1 记录滞后的告警已解除。</translation>
    </message>
    <message>
        <source>%1’s pool is back under its threshold.</source>
        <translation>%1 的缓冲池已回落到阈值以下。</translation>
    </message>
    <message>
        <source>Nothing in %1’s pool has waited too long any more.</source>
        <translation>%1 的缓冲池中已没有等待过久的项。</translation>
    </message>
    <message>
        <source>The money at risk is back under its threshold.</source>
        <translation>风险金额已回落到阈值以下。</translation>
    </message>
    <message>
        <source>%1’s expiry rate is back under its threshold.</source>
        <translation>%1 的超时率已回落到阈值以下。</translation>
    </message>
    <message>
        <source>%1’s recheck queue has stopped growing.</source>
        <translation>%1 的重查队列已不再增长。</translation>
    </message>
    <message>
        <source>The jump in quarantined records is over.</source>
        <translation>解析异常激增已结束。</translation>
    </message>
    <message>
        <source>The workspace’s disk has room again.</source>
        <translation>工作区所在磁盘的空间已恢复。</translation>
    </message>
    <message>
        <source>Rechecks of %1 are no longer paused.</source>
        <translation>%1 的重查已不再暂停。</translation>
    </message>
    <message>
        <source>Rechecks of our books for %1 are no longer paused.</source>
        <translation>%1 的业务侧重查已不再暂停。</translation>
    </message>
    <message>
        <source>The alert about the pool’s Redis has cleared.</source>
        <translation>缓冲池 Redis 的告警已解除。</translation>
    </message>
    <message>
        <source>The alert about sending to %1 has cleared.</source>
        <translation>向 %1 发送失败的告警已解除。</translation>
    </message>
    <message>
        <source>%1 has sent nothing for %2.</source>
        <translation>%1 已有 %2没有发来记录。</translation>
    </message>
    <message>
        <source>Our books have sent nothing about %1 for %2.</source>
        <translation>业务侧已有 %2没有发来 %1 的记录。</translation>
    </message>
    <message>
        <source>Orders that wait for it are being rechecked.</source>
        <translation>等待它的订单正在重查。</translation>
    </message>
    <message>
        <source>Orders keep waiting for it, as there is no source to ask.</source>
        <translation>没有可查询的来源，订单将继续等待。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Records of feed “%1” were removed at their source before they were read: %2. The day’s bill and export will show what is missing.</source>
        <translation>数据来源“%1”有 %2 条记录在读取前已被来源删除。当日的对账单和导出文件会显示缺少哪些。</translation>
    </message>
    <message>
        <source>Feed “%1” could not resume where it had stopped. Some of its records may never have been read.</source>
        <translation>数据来源“%1”未能从上次停止处继续，部分记录可能从未被读取。</translation>
    </message>
    <message>
        <source>The file of feed “%1” was truncated or replaced, and no copy of the old one was found. Any lines that were added just before may never have been read.</source>
        <translation>数据来源“%1”的文件被截断或替换，且未找到旧文件的副本。此前刚写入的行可能未被读取。</translation>
    </message>
    <message>
        <source>Feed “%1” is %2 behind the other feeds of its side, and %3’s orders are waiting for it.</source>
        <translation>数据来源“%1”比同侧的其他数据来源落后 %2，%3 的订单正在等它。</translation>
    </message>
    <message>
        <source>%1’s orders no longer wait for feed “%2”.</source>
        <translation>%1 的订单不再等待数据来源“%2”。</translation>
    </message>
    <message>
        <source>%1’s bill could not be fetched: %2</source>
        <translation>无法获取%1的对账单：%2</translation>
    </message>
    <message>
        <source>Our export for %1 could not be fetched: %2</source>
        <translation>无法获取我方关于%1的导出文件：%2</translation>
    </message>
    <message>
        <source>A day of %1 has not been compared: %2</source>
        <translation>%1有一天尚未比对：%2</translation>
    </message>
    <message>
        <source>The daily backup failed: %1</source>
        <translation>每日备份失败：%1</translation>
    </message>
    <message>
        <source>An old day could not be archived: %1</source>
        <translation>无法归档旧的日期：%1</translation>
    </message>
    <message>
        <source>News of cases cannot be sent on, and is kept until it can: %1</source>
        <translation>工单动态无法发出，将保留到能够发出为止：%1</translation>
    </message>
    <message>
        <source>The alert about fetching the files of %1 has cleared.</source>
        <translation>关于获取%1文件的告警已解除。</translation>
    </message>
    <message>
        <source>The alert about comparing a day of %1 has cleared.</source>
        <translation>关于比对%1某一天的告警已解除。</translation>
    </message>
    <message>
        <source>The alert about the daily backup has cleared.</source>
        <translation>关于每日备份的告警已解除。</translation>
    </message>
    <message>
        <source>The alert about archiving has cleared.</source>
        <translation>关于归档的告警已解除。</translation>
    </message>
    <message>
        <source>The alert about sending news of cases has cleared.</source>
        <translation>关于发送工单动态的告警已解除。</translation>
    </message>
</context>
<context>
    <name>AlipayCallbacks</name>
    <message>
        <source>it is for another app or seller</source>
        <translation>它属于其他应用或卖家</translation>
    </message>
</context>
<context>
    <name>AlipayGateway</name>
    <message>
        <source>the reply is not one of Alipay’s</source>
        <translation>应答不是支付宝的格式</translation>
    </message>
    <message>
        <source>the reply’s signature is missing, or is not that of Alipay’s public key</source>
        <translation>应答没有签名，或签名与支付宝公钥不符</translation>
    </message>
</context>
<context>
    <name>AlipaySource</name>
    <message>
        <source>the state “%1” is not known</source>
        <translation>无法识别状态“%1”</translation>
    </message>
</context>
<context>
    <name>AnswerCard</name>
    <message>
        <source>Yes, money was taken: %1 through %2, at %3.</source>
        <translation>已扣款：%3 通过 %2 扣款 %1。</translation>
    </message>
    <message>
        <source>Money was taken, but %1 reversed the payment.</source>
        <translation>曾经扣款，但 %1 已撤销这笔支付。</translation>
    </message>
    <message>
        <source>No, %1 took no money for this payment.</source>
        <translation>未扣款，%1 没有收取这笔款项。</translation>
    </message>
    <message>
        <source>Yes, %1 was refunded through %2, at %3.</source>
        <translation>已退款：%3 通过 %2 退回 %1。</translation>
    </message>
    <message>
        <source>No, the refund failed at %1.</source>
        <translation>未退款，%1 退款失败。</translation>
    </message>
    <message>
        <source>Not yet. The refund is in our books, but %1 has not confirmed it.</source>
        <translation>尚未退回。我方已登记退款，但 %1 还未确认。</translation>
    </message>
    <message>
        <source>No, the refund was cancelled in our books.</source>
        <translation>未退款，我方已取消这笔退款。</translation>
    </message>
    <message>
        <source>%1 of it has been refunded.</source>
        <translation>其中 %1 已退款。</translation>
    </message>
    <message>
        <source>With us, and our books show the order as paid.</source>
        <translation>在我方，且订单已记为已支付。</translation>
    </message>
    <message>
        <source>With us, but our books do not show this payment as paid.</source>
        <translation>在我方，但我方尚未将这笔款项记为已支付。</translation>
    </message>
    <message>
        <source>All of it has been refunded to the payer.</source>
        <translation>已全额退还付款人。</translation>
    </message>
    <message>
        <source>Back with the payer, or on its way through their bank.</source>
        <translation>已退回付款人，或正由其银行处理。</translation>
    </message>
    <message>
        <source>Still with the payer.</source>
        <translation>仍在付款人处。</translation>
    </message>
    <message>
        <source>With the payer, as far as the records show.</source>
        <translation>从现有记录看，在付款人处。</translation>
    </message>
    <message>
        <source>Still with us.</source>
        <translation>仍在我方。</translation>
    </message>
    <message>
        <source>Still with us, as far as the records show.</source>
        <translation>从现有记录看，仍在我方。</translation>
    </message>
    <message>
        <source>Firm: it is in the channel’s bill.</source>
        <translation>确凿：渠道对账单中有这一笔。</translation>
    </message>
    <message>
        <source>Doubtful: the channel reported it, but that day’s bill does not have it.</source>
        <translation>存疑：渠道曾报告这一笔，但当日对账单中没有。</translation>
    </message>
    <message>
        <source>Firm: that day’s bill does not have it.</source>
        <translation>确凿：当日对账单中没有这一笔。</translation>
    </message>
    <message>
        <source>Weak: the channel has given no final word, and has not been asked.</source>
        <translation>不足：渠道没有给出最终结果，也尚未向其查询。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No record or answer has come for this one.</source>
        <translation>尚未收到渠道关于这笔的记录或答复。</translation>
    </message>
    <message>
        <source>Hello, we have looked into %1.</source>
        <translation>您好，我们已核实 %1。</translation>
    </message>
    <message>
        <source>We can see %1 payments of that amount for this order, and are looking into what is owed to you.</source>
        <translation>我们查到此订单有 %1 笔相同金额的支付，正在核实应退还给您的款项。</translation>
    </message>
    <message>
        <source>We received your payment of %1 at %2.</source>
        <translation>我们已于 %2 收到您支付的 %1。</translation>
    </message>
    <message>
        <source>Your order does not show it yet, but there is no need to pay again.</source>
        <translation>订单状态暂未更新，您无需再次支付。</translation>
    </message>
    <message>
        <source>Your payment of %1 was reversed, so the money goes back to the way that you paid.</source>
        <translation>您支付的 %1 已被撤销，款项将原路退回。</translation>
    </message>
    <message>
        <source>This payment was not completed, and no money reached us.</source>
        <translation>这笔支付未完成，我们没有收到款项。</translation>
    </message>
    <message>
        <source>The payment provider has not confirmed this payment. If you were charged, please send us the transaction number.</source>
        <translation>支付机构尚未确认这笔支付。如您已被扣款，请将交易单号发给我们。</translation>
    </message>
    <message>
        <source>Your refund of %1 was sent at %2, to the way that you paid. Your bank may take a few days to show it.</source>
        <translation>您的退款 %1 已于 %2 原路退回，银行入账可能需要几天。</translation>
    </message>
    <message>
        <source>Your refund of %1 did not go through, and we are looking into it.</source>
        <translation>您的退款 %1 未能成功，我们正在核实。</translation>
    </message>
    <message>
        <source>Your refund of %1 has been requested, and the payment provider has yet to confirm it.</source>
        <translation>您的退款 %1 已提交，正等待支付机构确认。</translation>
    </message>
    <message>
        <source>Refunded</source>
        <translation>已退款</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>已扣款</translation>
    </message>
    <message>
        <source>Refund failed</source>
        <translation>退款失败</translation>
    </message>
    <message>
        <source>Not taken</source>
        <translation>未扣款</translation>
    </message>
    <message>
        <source>Reversed</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Refund not confirmed</source>
        <translation>退款未确认</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>It is linked by hand with %1.</source>
        <translation>已与 %1 手工关联。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 was taken %2 times for this order, and we still hold %3 of those.</source>
        <translation>此订单扣款 %1 共 %2 次，其中 %3 笔仍在我方。</translation>
    </message>
    <message>
        <source>Yes, money was taken more than once through %2: %1 in all.</source>
        <translation>已扣款，且通过 %2 扣了不止一次，合计 %1。</translation>
    </message>
    <message>
        <source>Yes, money was taken under another number: %1.</source>
        <translation>已扣款 %1，记在另一个单号下。</translation>
    </message>
    <message>
        <source>A refund of %1 failed.</source>
        <translation>一笔 %1 的退款失败。</translation>
    </message>
    <message>
        <source>A refund of %1 is not confirmed yet.</source>
        <translation>一笔 %1 的退款尚未确认。</translation>
    </message>
    <message>
        <source>With us, but our books show the order as closed.</source>
        <translation>在我方，但我方账上订单已关闭。</translation>
    </message>
    <message>
        <source>More than all of it has been refunded to the payer: %1.</source>
        <translation>退给付款人的金额已超过原支付：%1。</translation>
    </message>
    <message>
        <source>Good: the channel reported it under another number, and a person linked the two.</source>
        <translation>可信：渠道以另一个单号报告了这笔款，已由人工关联。</translation>
    </message>
    <message>
        <source>We have refunded %1 to the way that you paid.</source>
        <translation>我们已将 %1 原路退回。</translation>
    </message>
    <message>
        <source>That amount was charged %1 times for this order, and %2 of those charges went back in full.</source>
        <translation>此订单按该金额扣款 %1 次，其中 %2 笔已全额退回。</translation>
    </message>
    <message>
        <source>It could not be applied to your order, so we are refunding it.</source>
        <translation>这笔款项无法用于您的订单，我们正在为您退款。</translation>
    </message>
    <message>
        <source>Your order has been closed, and we are looking into restoring it or refunding you.</source>
        <translation>您的订单已关闭，我们正在核实，将为您恢复订单或退款。</translation>
    </message>
    <message>
        <source>We can see %1 payments of that amount for this order, and are refunding what you paid too much.</source>
        <translation>我们查到此订单有 %1 笔相同金额的支付，正在退还您多付的款项。</translation>
    </message>
    <message>
        <source>That was another attempt at this order, %1. This one is: %2.</source>
        <translation>那是该订单的另一次支付 %1。本次为：%2。</translation>
    </message>
    <message>
        <source>%1 was taken through %2, but the payer’s bank has taken %3 back in a chargeback.</source>
        <translation>已通过 %2 扣款 %1，但付款人的银行已拒付并收回 %3。</translation>
    </message>
    <message>
        <source>It is in doubt. %2 reported taking %1 at %3, but its bill does not have it.</source>
        <translation>存疑。%2 曾通知于 %3 扣款 %1，但其对账单中没有这笔。</translation>
    </message>
    <message>
        <source>It is not confirmed. Our books show it as paid, but no record from %1 shows money taken.</source>
        <translation>尚未确认。我方账上显示已支付，但 %1 的记录均未显示扣款。</translation>
    </message>
    <message>
        <source>Nothing shows that money was taken, but that is not final.</source>
        <translation>没有记录显示已扣款，但这还不是最终结论。</translation>
    </message>
    <message>
        <source>Not yet. %2 accepted the refund of %1 at %3, and was still processing it when last heard from.</source>
        <translation>还没有。%2 已于 %3 受理 %1 的退款，最近一次消息显示仍在处理中。</translation>
    </message>
    <message>
        <source>No. %2 accepted the refund of %1, but could not pay it to the payer. Someone has to take it up with them.</source>
        <translation>没有。%2 已受理 %1 的退款，但未能退给付款人，需要有人与其联系处理。</translation>
    </message>
    <message>
        <source>It is in doubt. %2 reported refunding %1 at %3, but its bill does not have it.</source>
        <translation>存疑。%2 曾通知于 %3 退款 %1，但其对账单中没有这笔。</translation>
    </message>
    <message>
        <source>A refund of %1 has left us, and is not known to have reached the payer.</source>
        <translation>一笔 %1 的退款已从我方划出，尚不能确认已到达付款人。</translation>
    </message>
    <message>
        <source>What was charged back is with the payer’s bank, or with the payer.</source>
        <translation>被拒付的款项在付款人的银行，或已回到付款人手中。</translation>
    </message>
    <message>
        <source>Not known, until %1 explains its bill.</source>
        <translation>在 %1 就其对账单作出说明之前无法确定。</translation>
    </message>
    <message>
        <source>It has left us, and is with %1 as far as the records show.</source>
        <translation>已从我方划出，按现有记录仍在 %1。</translation>
    </message>
    <message>
        <source>Doubtful: a row of the bill could not be read, and may be this one.</source>
        <translation>存疑：对账单中有一行无法解析，可能就是这笔。</translation>
    </message>
    <message>
        <source>Doubtful: a record with this number could not be read.</source>
        <translation>存疑：有一条带此单号的记录无法解析。</translation>
    </message>
    <message>
        <source>That day’s bill does not have it, but it is near the cut-off, and another day’s may.</source>
        <translation>当日对账单中没有这笔，但其时间接近日切，可能在另一天的对账单中。</translation>
    </message>
    <message>
        <source>No bill confirms that yet.</source>
        <translation>尚无对账单证实。</translation>
    </message>
    <message>
        <source>Good: the channel was asked directly.</source>
        <translation>可信：已直接向渠道查询。</translation>
    </message>
    <message>
        <source>Good: the channel reported it.</source>
        <translation>可信：渠道已通知。</translation>
    </message>
    <message>
        <source>Charged back</source>
        <translation>已拒付</translation>
    </message>
    <message>
        <source>Not in the bill</source>
        <translation>不在对账单中</translation>
    </message>
    <message>
        <source>Refund in progress</source>
        <translation>退款处理中</translation>
    </message>
    <message>
        <source>Refund held up</source>
        <translation>退款异常</translation>
    </message>
    <message>
        <source>Another attempt to pay for this order was not completed, and you were not charged for that one.</source>
        <translation>该订单的另一次支付未完成，那一次没有向您扣款。</translation>
    </message>
    <message>
        <source>Another payment for this order was reversed.</source>
        <translation>该订单的另一笔支付已撤销。</translation>
    </message>
    <message>
        <source>The payment provider has not confirmed another attempt to pay for this order.</source>
        <translation>该订单的另一次支付尚未得到支付机构的确认。</translation>
    </message>
    <message>
        <source>We also received %1 for this order at %2.</source>
        <translation>我们还于 %2 收到该订单的另一笔款项 %1。</translation>
    </message>
    <message>
        <source>Hello, we have looked into %1, and cannot find a payment under that number yet. If you were charged, please send us the transaction number, the amount and the time.</source>
        <translation>您好，我们已查询 %1，暂未找到该单号下的支付。如您已被扣款，请提供交易单号、金额和时间。</translation>
    </message>
    <message>
        <source>%1 less the coupon’s share</source>
        <translation>%1（扣除优惠券分摊部分）</translation>
    </message>
    <message>
        <source>A coupon or discount covered another %1.</source>
        <translation>另有 %1 由优惠券或折扣抵扣。</translation>
    </message>
    <message>
        <source>You paid %1 at %2, and your bank has since taken %3 back from us in a dispute. Your bank can tell you when that reaches you.</source>
        <translation>您于 %2 支付了 %1，之后您的银行因争议已从我方收回 %3。到账时间请咨询您的银行。</translation>
    </message>
    <message>
        <source>The payment provider reported your payment of %1 at %2, but its statement does not show it, and we are looking into that. If you were charged, please send us the transaction number.</source>
        <translation>支付机构曾通知您于 %2 支付了 %1，但其账单中没有这笔，我们正在核实。如您已被扣款，请提供交易单号。</translation>
    </message>
    <message>
        <source>The payment provider accepted your refund of %1 at %2, and has not told us yet that it is complete.</source>
        <translation>支付机构已于 %2 受理您 %1 的退款，尚未通知我们退款完成。</translation>
    </message>
    <message>
        <source>The payment provider could not deliver your refund of %1, and we are looking into it.</source>
        <translation>支付机构未能将 %1 的退款退回给您，我们正在处理。</translation>
    </message>
    <message>
        <source>Good: that day’s bill does not have it, but has no totals to prove that it is whole.</source>
        <translation>可信：当日对账单中没有此笔，但该对账单没有合计数可证明其完整。</translation>
    </message>
</context>
<context>
    <name>AnswerDetail</name>
    <message>
        <source>order %1</source>
        <translation>订单 %1</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translation>款项去向</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Last checked</source>
        <translation>最近核实</translation>
    </message>
    <message>
        <source>Payer</source>
        <translation>付款人</translation>
    </message>
    <message>
        <source>Reply for the customer</source>
        <translation>给客户的答复</translation>
    </message>
    <message>
        <source>Show both sides and the timeline</source>
        <translation>查看双方记录和时间线</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Case #%1</source>
        <translation>工单 #%1</translation>
    </message>
    <message>
        <source>Part of an incident: %1</source>
        <translation>属于批量事件：%1</translation>
    </message>
    <message>
        <source>The order’s payments and refunds</source>
        <translation>此订单的支付和退款</translation>
    </message>
    <message>
        <source>Open case</source>
        <translation>有待处理工单</translation>
    </message>
    <message>
        <source>Reply in English</source>
        <translation>改用英文回复</translation>
    </message>
    <message>
        <source>Reply in Chinese</source>
        <translation>改用中文回复</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>结算</translation>
    </message>
</context>
<context>
    <name>ApiService</name>
    <message>
        <source>The id of an exchange has to be a UUID.</source>
        <translation>一次交互的编号必须是 UUID。</translation>
    </message>
    <message>
        <source>This server has no such address. %1 lists those that it has.</source>
        <translation>服务器没有这个地址。%1 列出了现有的地址。</translation>
    </message>
    <message>
        <source>The server runs Fenhao %1, and this is %2. Install %1 here, or have the server upgraded.</source>
        <translation>服务器运行的是分毫 %1，而本机是 %2。请在本机安装 %1，或请人升级服务器。</translation>
    </message>
    <message>
        <source>This is a server. Sign in first.</source>
        <translation>这是服务器，请先登录。</translation>
    </message>
    <message>
        <source>You have been signed out. Sign in again.</source>
        <translation>您已被退出登录，请重新登录。</translation>
    </message>
    <message>
        <source>That is more than %1 requests a second.</source>
        <translation>每秒请求超过了 %1 次。</translation>
    </message>
    <message>
        <source>An upload needs its length, and its place among the call’s files, from 0 to %1.</source>
        <translation>上传需要给出长度，以及它在本次调用的文件中的位置（0 到 %1）。</translation>
    </message>
    <message>
        <source>Your role has no use for an upload.</source>
        <translation>您的角色不需要上传文件。</translation>
    </message>
    <message>
        <source>An upload of yours is at most %L1 MiB.</source>
        <translation>您上传的文件不能超过 %L1 MiB。</translation>
    </message>
    <message>
        <source>The server has no such upload.</source>
        <translation>服务器上没有这个上传文件。</translation>
    </message>
    <message>
        <source>There is no call named “%1”.</source>
        <translation>没有名为“%1”的调用。</translation>
    </message>
    <message>
        <source>There have been too many tries to sign in. Try again in %1 s.</source>
        <translation>登录尝试次数过多，请在 %1 秒后再试。</translation>
    </message>
    <message>
        <source>The exchange has no such file, or no longer has it.</source>
        <translation>本次交互没有这个文件，或已不再保留。</translation>
    </message>
    <message>
        <source>More than %1 calls of yours are under way, or have files that were not fetched.</source>
        <translation>您有超过 %1 个调用正在进行，或其文件尚未取回。</translation>
    </message>
    <message>
        <source>That is more than the server takes at once.</source>
        <translation>超出了服务器一次能接收的大小。</translation>
    </message>
</context>
<context>
    <name>ApprovalDesk</name>
    <message>
        <source>%1 has asked for this already, as proposal %2.</source>
        <translation>%1 已提出同样的申请，即申请 %2。</translation>
    </message>
    <message>
        <source>A mapping has changed since the file was read. Reject it, and import it again.</source>
        <translation>读取该文件之后映射已有改动。请驳回后重新导入。</translation>
    </message>
    <message>
        <source>%1 has decided on this in the meantime, so nothing was changed.</source>
        <translation>%1 刚刚已对此作出决定，因此未做任何更改。</translation>
    </message>
</context>
<context>
    <name>Archiving</name>
    <message>
        <source>%1 is archived already, in %2.</source>
        <translation>%1 已归档于 %2。</translation>
    </message>
    <message>
        <source>The bundle does not verify, so nothing was archived: %1</source>
        <translation>证据包未通过校验，因此没有归档：%1</translation>
    </message>
    <message>
        <source>%1 is not archived.</source>
        <translation>%1 未归档。</translation>
    </message>
    <message>
        <source>%1 is on another computer. Map its folder to a drive letter, and use that.</source>
        <translation>%1 在另一台计算机上。请将其文件夹映射为网络驱动器，再使用带盘符的路径。</translation>
    </message>
    <message>
        <source>%1 is not the archive of %2.</source>
        <translation>%1 不是 %2 的归档。</translation>
    </message>
    <message>
        <source>Someone else is archiving %1.</source>
        <translation>其他人正在归档 %1。</translation>
    </message>
    <message>
        <source>Archiving %1 was cut short, and cannot be finished: %2 is missing or changed.</source>
        <translation>%1 的归档曾被中断，现在无法完成：%2 已丢失或被改动。</translation>
    </message>
    <message>
        <source>%1 goes with this archive. Move it too.</source>
        <translation>%1 与这份归档是一套，请一并移动。</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>“%1” is not a day such as 2026-11-11</source>
        <translation>“%1”不是日期，应形如 2026-11-11</translation>
    </message>
    <message>
        <source>--%1: “%2” is not one of %3</source>
        <translation>--%1：“%2”不是 %3 之一</translation>
    </message>
    <message>
        <source>Print JSON, for scripts.</source>
        <translation>输出 JSON，供脚本使用。</translation>
    </message>
    <message>
        <source>Who you are, where the workspace lists operators.</source>
        <translation>工作区设有操作员时，指明你的身份。</translation>
    </message>
    <message>
        <source>%1’s passphrase:</source>
        <translation>%1 的密码：</translation>
    </message>
    <message>
        <source>The workspace file, or its server as https://HOST:PORT.</source>
        <translation>工作区文件，或其服务器地址 https://HOST:PORT。</translation>
    </message>
    <message>
        <source>a server needs a sign-in: give --operator, or set FENHAO_OPERATOR or FENHAO_TOKEN</source>
        <translation>服务器需要登录：请给出 --operator，或设置 FENHAO_OPERATOR 或 FENHAO_TOKEN</translation>
    </message>
    <message>
        <source>this command takes a file on this computer, and not a server</source>
        <translation>此命令需要本机上的文件，而不是服务器</translation>
    </message>
</context>
<context>
    <name>AuditStory</name>
    <message>
        <source>Settings changed</source>
        <translation>修改设置</translation>
    </message>
    <message>
        <source>Case opened</source>
        <translation>工单已创建</translation>
    </message>
    <message>
        <source>Case closed itself</source>
        <translation>工单自动关闭</translation>
    </message>
    <message>
        <source>Case reopened</source>
        <translation>工单重新打开</translation>
    </message>
    <message>
        <source>Case resolved</source>
        <translation>处理工单</translation>
    </message>
    <message>
        <source>Recheck asked for</source>
        <translation>要求重查</translation>
    </message>
    <message>
        <source>Feed paused</source>
        <translation>暂停数据来源</translation>
    </message>
    <message>
        <source>Feed resumed</source>
        <translation>恢复数据来源</translation>
    </message>
    <message>
        <source>Alert dismissed</source>
        <translation>忽略告警</translation>
    </message>
    <message>
        <source>File imported</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Day compared</source>
        <translation>比对对账日</translation>
    </message>
    <message>
        <source>Day closed</source>
        <translation>日结</translation>
    </message>
    <message>
        <source>Day reopened</source>
        <translation>重开对账日</translation>
    </message>
    <message>
        <source>Quarantine retried</source>
        <translation>重试解析异常</translation>
    </message>
    <message>
        <source>Quarantine dismissed</source>
        <translation>忽略解析异常</translation>
    </message>
    <message>
        <source>Case assigned</source>
        <translation>指派工单</translation>
    </message>
    <message>
        <source>Comment added</source>
        <translation>添加评论</translation>
    </message>
    <message>
        <source>File attached</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>Resolution proposed</source>
        <translation>提交复核</translation>
    </message>
    <message>
        <source>Proposal rejected</source>
        <translation>驳回提议</translation>
    </message>
    <message>
        <source>Proposal lapsed</source>
        <translation>提议失效</translation>
    </message>
    <message>
        <source>Promised record came</source>
        <translation>后续记录到达</translation>
    </message>
    <message>
        <source>Operator set</source>
        <translation>设置操作员</translation>
    </message>
    <message>
        <source>Operator removed</source>
        <translation>删除操作员</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Day archived</source>
        <translation>归档对账日</translation>
    </message>
    <message>
        <source>Archive moved</source>
        <translation>移动归档</translation>
    </message>
    <message>
        <source>Fenhao</source>
        <translation>分毫</translation>
    </message>
    <message>
        <source>rule “%1”</source>
        <translation>规则“%1”</translation>
    </message>
    <message>
        <source>Case #%1</source>
        <translation>工单 #%1</translation>
    </message>
    <message>
        <source>Settings, version %1</source>
        <translation>设置，第 %1 版</translation>
    </message>
    <message>
        <source>Alert %1</source>
        <translation>告警 %1</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>解析异常</translation>
    </message>
    <message>
        <source>All is in order. Records: %1. Keys: %2. Audit entries: %3.</source>
        <translation>一切正常。记录 %1 条，交易 %2 笔，审计条目 %3 条。</translation>
    </message>
    <message>
        <source>The seal holds. It is of entry %1 (%2: %3, by %4 at %5).</source>
        <translation>封签有效。它对应条目 %1（%2：%3，%4，%5）。</translation>
    </message>
    <message>
        <source>All is in order. Records: %1. Keys: %2. Audit entries: %3. A bundle holds whole blocks of records, so some of those are of other days.</source>
        <translation>一切正常。记录 %1 条，交易 %2 笔，审计条目 %3 条。证据包按整块保存记录，因此其中有些记录属于其他对账日。</translation>
    </message>
    <message>
        <source>Workspace migrated</source>
        <translation>工作区已迁移</translation>
    </message>
    <message>
        <source>Withdrawal proposed</source>
        <translation>撤回已提交复核</translation>
    </message>
    <message>
        <source>Withdrawal rejected</source>
        <translation>撤回已驳回</translation>
    </message>
    <message>
        <source>Records withdrawn</source>
        <translation>记录已撤回</translation>
    </message>
    <message>
        <source>Format %1</source>
        <translation>格式 %1</translation>
    </message>
    <message>
        <source>The audit log and the records at hand are in order. The verdicts were not worked out again, as %1</source>
        <translation>审计日志和手头的记录均无误。对账结论未重新计算，原因是：%1</translation>
    </message>
    <message>
        <source>Case’s amount changed</source>
        <translation>工单金额变动</translation>
    </message>
    <message>
        <source>Operator confirmed</source>
        <translation>操作员已确认</translation>
    </message>
    <message>
        <source>Approval asked for</source>
        <translation>申请复核</translation>
    </message>
    <message>
        <source>Approval refused</source>
        <translation>复核驳回</translation>
    </message>
    <message>
        <source>Approved by %1, whom %2 set up.</source>
        <translation>由 %1 复核，其账号由 %2 设立。</translation>
    </message>
    <message>
        <source>Approved by %1, who set up %2.</source>
        <translation>由 %1 复核，%2 的账号由其设立。</translation>
    </message>
    <message>
        <source>Approved by %1.</source>
        <translation>由 %1 复核。</translation>
    </message>
    <message>
        <source>Approved by %1. Both were set up by %2.</source>
        <translation>由 %1 复核。两人的账号均由 %2 设立。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>申请 %1</translation>
    </message>
    <message>
        <source>All is in order from %1 through %2. Keys: %3. Other days were not verified.</source>
        <translation>%1 至 %2 一切正常。交易 %3 笔。其他日期未校验。</translation>
    </message>
    <message>
        <source>All is in order on the days that are not archived. Keys: %1. Archived days, which were not read: %2.</source>
        <translation>未归档的各日一切正常。交易 %1 笔。已归档的 %2 天未读取。</translation>
    </message>
    <message>
        <source>Fenhao itself</source>
        <translation>分毫自动</translation>
    </message>
    <message>
        <source>Payout tied by hand</source>
        <translation>已手工勾对提现</translation>
    </message>
    <message>
        <source>Tie undone</source>
        <translation>已撤销勾对</translation>
    </message>
    <message>
        <source>Month closed</source>
        <translation>已月结</translation>
    </message>
    <message>
        <source>Month reopened</source>
        <translation>已反月结</translation>
    </message>
    <message>
        <source>Vouchers exported</source>
        <translation>已导出凭证</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>%1 is open, or was not closed. Back it up instead.</source>
        <translation>%1 正在使用，或上次未正常关闭。请改为备份它。</translation>
    </message>
    <message>
        <source>%1 cannot be copied: %2</source>
        <translation>无法复制 %1：%2</translation>
    </message>
    <message>
        <source>The backup does not verify, so nothing was restored: %1</source>
        <translation>备份未通过校验，因此没有恢复：%1</translation>
    </message>
    <message>
        <source>The copy does not verify: %1</source>
        <translation>副本未通过校验：%1</translation>
    </message>
</context>
<context>
    <name>BalanceChain</name>
    <message>
        <source>line %1: the statement does not add up: the balance does not run on from the row above, so a row is missing or was changed. The gap is %2 %3</source>
        <translation>第 %1 行：流水不平：余额与上一行接不上，有一行缺失或被改动。差额为 %2 %3</translation>
    </message>
</context>
<context>
    <name>BankReconciliation</name>
    <message>
        <source>Say which one bank account the ledger’s balance %1 is of.</source>
        <translation>请指明账面余额 %1 属于哪一个银行账户。</translation>
    </message>
    <message>
        <source>Bank reconciliation statement</source>
        <translation>银行存款余额调节表</translation>
    </message>
    <message>
        <source>The books are taken to have the vouchers that were exported, and all of the bank’s lines that are not a channel’s. It is a check, and nothing may be posted from it. The books’ side needs the ledger’s balance.</source>
        <translation>账面视为已记入导出的凭证，以及银行流水中与渠道无关的各笔。本表仅供核对，不得作为记账依据。企业一方需要填入账面余额。</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>企业账面</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>银行</translation>
    </message>
    <message>
        <source>“%1” is not a balance such as 1,204.10.</source>
        <translation>“%1”不是 1,204.10 这样的余额。</translation>
    </message>
    <message>
        <source>Balance in the ledger</source>
        <translation>企业账面余额</translation>
    </message>
    <message>
        <source>Balance in the ledger (not given)</source>
        <translation>企业账面余额（未提供）</translation>
    </message>
    <message>
        <source>Balance on the statement, %1</source>
        <translation>银行对账单余额，%1</translation>
    </message>
    <message>
        <source>Add: received by the bank, not booked</source>
        <translation>加：银行已收、企业未收</translation>
    </message>
    <message>
        <source>Add: booked as received, not at the bank</source>
        <translation>加：企业已收、银行未收</translation>
    </message>
    <message>
        <source>Less: paid by the bank, not booked</source>
        <translation>减：银行已付、企业未付</translation>
    </message>
    <message>
        <source>Less: booked as paid, not at the bank</source>
        <translation>减：企业已付、银行未付</translation>
    </message>
    <message>
        <source>Adjusted balance</source>
        <translation>调节后余额</translation>
    </message>
    <message>
        <source>Not explained</source>
        <translation>未能解释</translation>
    </message>
</context>
<context>
    <name>BundleWriter</name>
    <message>
        <source>The workspace has nothing on %1.</source>
        <translation>工作区中没有 %1 的数据。</translation>
    </message>
    <message>
        <source>Evidence bundle</source>
        <translation>证据包</translation>
    </message>
    <message>
        <source>%1: the name has to end in .zip</source>
        <translation>%1：文件名须以 .zip 结尾</translation>
    </message>
    <message>
        <source>This is an evidence bundle already.</source>
        <translation>这已经是证据包了。</translation>
    </message>
    <message>
        <source>Evidence of the reconciliation of %1

reports/   The statement and the lists.
bills/     The bills, exports and statements as they were imported, where the workspace has them.
records/   Every raw record of the day’s payments and refunds, bills’ rows too. A line of JSON says where
           the next records came from; each then has its number, its line and its length before it.
           They are kept in blocks, so some of other days are among them.
rules/     The rules that the verdicts follow.
tables/    The verdicts, totals, cases, decisions and audit entries, a row to a line.

To check the files: sha256sum -c SHA256SUMS
To work out every verdict and total again: fenhao-cli verify THIS.zip
</source>
        <translation>%1 对账证据

reports/   对账报表及各清单。
bills/     导入时的对账单、导出文件和流水（若工作区存有）。
records/   当天支付和退款的全部原始记录，含对账单各行。一行 JSON 说明其后记录的来源；
           每条记录之前是它的编号、行号和长度。记录按块保存，因此会夹带其他日期的少量记录。
rules/     结论所依据的规则。
tables/    结论、合计、工单、决定和审计条目，每行一条。

检查文件：sha256sum -c SHA256SUMS
重新计算全部结论和合计：fenhao-cli verify THIS.zip
</translation>
    </message>
</context>
<context>
    <name>CallbackReader</name>
    <message>
        <source>its signature is missing, or is not that of the key</source>
        <translation>签名缺失，或与密钥不符</translation>
    </message>
</context>
<context>
    <name>CaseBook</name>
    <message>
        <source>A note is at most %L1 characters.</source>
        <translation>备注最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>There is no case #%1.</source>
        <translation>工单 #%1 不存在。</translation>
    </message>
    <message>
        <source>%1 has acted on case #%2 in the meantime, so nothing was changed. Look at it again.</source>
        <translation>%1 刚刚操作过工单 #%2，因此未做任何更改。请重新查看。</translation>
    </message>
    <message>
        <source>The facts of case #%1 have changed. Look at it again before you decide.</source>
        <translation>工单 #%1 的事实已变化，请重新查看后再处理。</translation>
    </message>
    <message>
        <source>Case #%1 has been closed in the meantime.</source>
        <translation>工单 #%1 已在此期间关闭。</translation>
    </message>
</context>
<context>
    <name>CaseCommands</name>
    <message>
        <source>List cases, or comment on, assign, resolve or approve them.</source>
        <translation>列出工单，或对其评论、指派、处理、复核。</translation>
    </message>
    <message>
        <source>It lists the open ones, largest first. To act, name the cases or an incident. Approving, rejecting and reversing take the whole decision that a case is part of.</source>
        <translation>默认按金额从大到小列出待处理工单。要操作时，请指明工单或批量事件。批准、驳回和撤销作用于工单所属的整个处理决定。</translation>
    </message>
    <message>
        <source>Cases’ numbers, such as 12.</source>
        <translation>工单号，如 12。</translation>
    </message>
    <message>
        <source>open, mine, unassigned, overdue, awaiting-approval, awaiting-record, tickets, findings, resolved, cleared or all.</source>
        <translation>open、mine、unassigned、overdue、awaiting-approval、awaiting-record、tickets、findings、resolved、cleared 或 all。</translation>
    </message>
    <message>
        <source>Only this channel’s.</source>
        <translation>只列出此渠道。</translation>
    </message>
    <message>
        <source>Only those with this verdict.</source>
        <translation>只列出此结论的工单。</translation>
    </message>
    <message>
        <source>Only those in which this field differs.</source>
        <translation>只列出此字段不一致的工单。</translation>
    </message>
    <message>
        <source>Only this incident’s.</source>
        <translation>只列出此批量事件的工单。</translation>
    </message>
    <message>
        <source>Add a comment.</source>
        <translation>添加评论。</translation>
    </message>
    <message>
        <source>Attach a file.</source>
        <translation>添加附件。</translation>
    </message>
    <message>
        <source>Set the owner; an empty name is nobody.</source>
        <translation>设置负责人；名称为空表示不指派。</translation>
    </message>
    <message>
        <source>Resolve them for this reason, such as accepted or linked.</source>
        <translation>按此原因处理，如 accepted 或 linked。</translation>
    </message>
    <message>
        <source>For the audit log.</source>
        <translation>写入审计日志。</translation>
    </message>
    <message>
        <source>The number of the refund that is to follow.</source>
        <translation>随后应出现的退款单号。</translation>
    </message>
    <message>
        <source>Approve what someone else has proposed.</source>
        <translation>批准他人提交的处理。</translation>
    </message>
    <message>
        <source>Reject or withdraw a proposal.</source>
        <translation>驳回或撤回待复核的处理。</translation>
    </message>
    <message>
        <source>Reverse a decision, and reopen its cases.</source>
        <translation>撤销处理决定，并重开其工单。</translation>
    </message>
    <message>
        <source>List the groups of open cases that have one cause.</source>
        <translation>列出原因相同的各组待处理工单。</translation>
    </message>
    <message>
        <source>“cases --incident NUMBER” lists or resolves the cases of one.</source>
        <translation>用“cases --incident NUMBER”列出或处理其中一组的工单。</translation>
    </message>
    <message>
        <source>Open a customer’s ticket on any payment or refund.</source>
        <translation>为任意支付或退款创建客诉工单。</translation>
    </message>
    <message>
        <source>A number that leads to one payment or refund.</source>
        <translation>能唯一确定一笔支付或退款的单号。</translation>
    </message>
    <message>
        <source>What the customer asks.</source>
        <translation>客户的问题。</translation>
    </message>
    <message>
        <source>give one thing to do at a time</source>
        <translation>一次只能执行一项操作</translation>
    </message>
    <message>
        <source>name the cases to act on, or an incident</source>
        <translation>请指明要操作的工单或批量事件</translation>
    </message>
    <message>
        <source>there is no case #%1 among those asked for</source>
        <translation>所选范围内没有工单 #%1</translation>
    </message>
    <message>
        <source>--incident takes a number that “fenhao-cli incidents” lists, and no cases beside it</source>
        <translation>--incident 须为“fenhao-cli incidents”列出的编号，且不能同时指定工单</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>单号</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>There are no such cases.</source>
        <translation>没有此类工单。</translation>
    </message>
    <message>
        <source>--within: “%1” is not a number of hours</source>
        <translation>--within：“%1”不是小时数</translation>
    </message>
    <message>
        <source>case #%1 is not resolved</source>
        <translation>工单 #%1 尚未处理</translation>
    </message>
    <message>
        <source>case #%1 does not await approval</source>
        <translation>工单 #%1 不在待复核状态</translation>
    </message>
    <message>
        <source>Decision %1 is approved.</source>
        <translation>处理决定 %1 已批准。</translation>
    </message>
    <message>
        <source>Decision %1 is rejected.</source>
        <translation>处理决定 %1 已驳回。</translation>
    </message>
    <message>
        <source>Decision %1 is reversed.</source>
        <translation>处理决定 %1 已撤销。</translation>
    </message>
    <message>
        <source>No open cases share a cause.</source>
        <translation>没有原因相同的待处理工单。</translation>
    </message>
    <message>
        <source>“%1” leads to %2 payments, and a ticket is about one</source>
        <translation>“%1”对应 %2 笔支付，而客诉工单只能针对一笔</translation>
    </message>
    <message>
        <source>“%1” is not a case’s number</source>
        <translation>“%1”不是工单号</translation>
    </message>
    <message>
        <source>How long the promised record may take, up to 744.</source>
        <translation>承诺的记录最多可等多久，上限 744。</translation>
    </message>
    <message>
        <source>If it has an open ticket already, the question is added to that one. A number under which nothing is known can have a ticket too.</source>
        <translation>如已有待处理的客户工单，问题会追加到该工单。查不到任何记录的单号也可以开工单。</translation>
    </message>
    <message>
        <source>Answer a customer about an order.</source>
        <translation>就一笔订单答复客户。</translation>
    </message>
    <message>
        <source>It prints a message for the customer. The answer and the evidence behind it go to standard error.</source>
        <translation>输出给客户的回复。结论及其依据输出到标准错误。</translation>
    </message>
    <message>
        <source>Any of the order’s numbers.</source>
        <translation>该订单的任一单号。</translation>
    </message>
    <message>
        <source>en or zh. The system’s, unless it is given.</source>
        <translation>en 或 zh。默认使用系统语言。</translation>
    </message>
    <message>
        <source>No payment is known under “%1”, so the ticket is on the number alone.</source>
        <translation>“%1”下查不到支付，因此工单仅按该单号开立。</translation>
    </message>
    <message>
        <source>“%1” leads to %2 payments; give the order’s number</source>
        <translation>“%1”对应 %2 笔支付；请给出订单号</translation>
    </message>
</context>
<context>
    <name>CaseDetail</name>
    <message>
        <source>This incident is over</source>
        <translation>此批量事件已结束</translation>
    </message>
    <message>
        <source>Its cases have been closed.</source>
        <translation>其工单均已关闭。</translation>
    </message>
    <message>
        <source>Incident %1 · %2</source>
        <translation>批量事件 %1 · %2</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Open cases</source>
        <translation>待处理工单</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>Long: the channel shows more</source>
        <translation>长款（渠道多收）</translation>
    </message>
    <message>
        <source>Short: the channel shows less</source>
        <translation>短款（渠道少收）</translation>
    </message>
    <message>
        <source>First payment</source>
        <translation>首笔支付</translation>
    </message>
    <message>
        <source>Last payment</source>
        <translation>末笔支付</translation>
    </message>
    <message>
        <source>If the missing records are sent again, or come in a bill or an export, these cases close themselves.</source>
        <translation>若缺失的记录被重发，或出现在对账单、导出文件中，这些工单会自动关闭。</translation>
    </message>
    <message>
        <source>Unassigned · due %1</source>
        <translation>未指派 · %1 截止</translation>
    </message>
    <message>
        <source>Owner: %1 · due %2</source>
        <translation>负责人：%1 · %2 截止</translation>
    </message>
    <message>
        <source>Decision %1 took %2 cases together.</source>
        <translation>处理决定 %1 共包含 %2 个工单。</translation>
    </message>
    <message>
        <source>Part of an incident: %1</source>
        <translation>属于批量事件：%1</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>附件</translation>
    </message>
    <message>
        <source>Also open at this moment: %1</source>
        <translation>此刻同时打开的还有：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>CaseStory</name>
    <message>
        <source>%1 wrote: %2</source>
        <translation>%1 评论：%2</translation>
    </message>
    <message>
        <source>%1. Note: %2</source>
        <translation>%1。备注：%2</translation>
    </message>
    <message>
        <source>rule “%1”</source>
        <translation>规则“%1”</translation>
    </message>
    <message>
        <source>Case opened</source>
        <translation>工单已创建</translation>
    </message>
    <message>
        <source>Opened by %1</source>
        <translation>由 %1 创建</translation>
    </message>
    <message>
        <source>Case closed itself</source>
        <translation>工单自动关闭</translation>
    </message>
    <message>
        <source>Resolved by %1: %2</source>
        <translation>%1 已处理：%2</translation>
    </message>
    <message>
        <source>Approved by %1: %2</source>
        <translation>%1 复核通过：%2</translation>
    </message>
    <message>
        <source>Proposed by %1: %2</source>
        <translation>%1 提交复核：%2</translation>
    </message>
    <message>
        <source>Proposal rejected by %1</source>
        <translation>被 %1 驳回</translation>
    </message>
    <message>
        <source>The proposal lapsed, as the facts changed</source>
        <translation>事实已变化，待复核的处理失效</translation>
    </message>
    <message>
        <source>The promised record came</source>
        <translation>后续记录已到达</translation>
    </message>
    <message>
        <source>%1 attached %2</source>
        <translation>%1 添加了附件 %2</translation>
    </message>
    <message>
        <source>%1 left it unassigned, due at %2</source>
        <translation>%1 未指派负责人，截止时间 %2</translation>
    </message>
    <message>
        <source>%1 assigned it to %2, due at %3</source>
        <translation>%1 指派给 %2，截止时间 %3</translation>
    </message>
    <message>
        <source>Case reopened</source>
        <translation>工单重新打开</translation>
    </message>
    <message>
        <source>Reopened by %1</source>
        <translation>由 %1 重开</translation>
    </message>
    <message>
        <source>Case reopened, as its facts changed</source>
        <translation>事实已变化，工单重新打开</translation>
    </message>
    <message>
        <source>Case reopened, as the promised record never came</source>
        <translation>后续记录逾期未到，工单重新打开</translation>
    </message>
    <message>
        <source>Case reopened, as a record contradicts the resolution</source>
        <translation>新记录与处理结果矛盾，工单重新打开</translation>
    </message>
    <message>
        <source>Case reopened, as a case that it was linked with has changed</source>
        <translation>与之关联的工单已变化，工单重新打开</translation>
    </message>
    <message>
        <source>%1 %2 fees at %3 instead of %4 since %5, %6 in all.</source>
        <translation>自 %5 起，%2 有 %1 笔手续费按 %3 而非 %4 收取，合计 %6。</translation>
    </message>
    <message>
        <source>%1 %2 amounts exactly 100 times ours since %3, %4 in all. Yuan and fen may be mixed up.</source>
        <translation>自 %3 起，%2 有 %1 笔金额恰为我方的 100 倍，合计 %4。可能混淆了元和分。</translation>
    </message>
    <message>
        <source>%1 of our amounts exactly 100 times %2’s since %3, %4 in all. Yuan and fen may be mixed up.</source>
        <translation>自 %3 起，我方有 %1 笔金额恰为 %2 的 100 倍，合计 %4。可能混淆了元和分。</translation>
    </message>
    <message>
        <source>A gap in %2’s feed between %3 and %4: %1 records that only our books have, %5 in all.</source>
        <translation>%2 的数据来源在 %3 至 %4 间有缺口：%1 条记录只有业务侧有，合计 %5。</translation>
    </message>
    <message>
        <source>A gap in our feed for %2 between %3 and %4: %1 records that only the channel has, %5 in all.</source>
        <translation>我方 %2 的数据来源在 %3 至 %4 间有缺口：%1 条记录只有渠道侧有，合计 %5。</translation>
    </message>
    <message>
        <source>%1 records from %3 to %4 went overdue while %2 sent nothing, %5 in all.</source>
        <translation>%2 中断期间，%3 至 %4 的 %1 条记录超时，合计 %5。</translation>
    </message>
    <message>
        <source>%1 %2 records from %3 to %4 went overdue while our books sent nothing, %5 in all.</source>
        <translation>业务侧中断期间，%2 在 %3 至 %4 的 %1 条记录超时，合计 %5。</translation>
    </message>
    <message>
        <source>Fees at %1 instead of %2</source>
        <translation>费率为 %1 而非 %2</translation>
    </message>
    <message>
        <source>Their amounts 100 times ours</source>
        <translation>渠道金额是我方的 100 倍</translation>
    </message>
    <message>
        <source>Our amounts 100 times theirs</source>
        <translation>我方金额是渠道的 100 倍</translation>
    </message>
    <message>
        <source>A gap in the channel’s feed</source>
        <translation>渠道侧数据有缺口</translation>
    </message>
    <message>
        <source>A gap in our feed</source>
        <translation>业务侧数据有缺口</translation>
    </message>
    <message>
        <source>The channel was silent</source>
        <translation>渠道侧曾中断</translation>
    </message>
    <message>
        <source>Our books were silent</source>
        <translation>业务侧曾中断</translation>
    </message>
    <message>
        <source>Cases: %1, with %2 at risk.</source>
        <translation>工单 %1 个，风险金额 %2。</translation>
    </message>
    <message>
        <source>Long (the channel shows more): %1.</source>
        <translation>长款（渠道多收）：%1。</translation>
    </message>
    <message>
        <source>Short (the channel shows less): %1.</source>
        <translation>短款（渠道少收）：%1。</translation>
    </message>
    <message>
        <source>same channel id</source>
        <translation>渠道流水号相同</translation>
    </message>
    <message>
        <source>same payment number</source>
        <translation>支付单号相同</translation>
    </message>
    <message>
        <source>same order</source>
        <translation>同一订单</translation>
    </message>
    <message>
        <source>one character off</source>
        <translation>仅差一个字符</translation>
    </message>
    <message>
        <source>same amount within minutes</source>
        <translation>几分钟内金额相同</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>That day has no payments to try it on.</source>
        <translation>该对账日没有可供试算的支付。</translation>
    </message>
    <message>
        <source>Payments and refunds on that day: %1.</source>
        <translation>该对账日的支付和退款共 %1 笔。</translation>
    </message>
    <message>
        <source>No verdict would change.</source>
        <translation>没有结论会改变。</translation>
    </message>
    <message>
        <source>From “%1” to “%2”: %3, with %4 at risk.</source>
        <translation>由“%1”变为“%2”：%3 笔，风险金额 %4。</translation>
    </message>
    <message>
        <source>Rule “%1” would have resolved nothing.</source>
        <translation>规则“%1”不会处理任何差异。</translation>
    </message>
    <message>
        <source>Rule “%1” would have resolved %2, with %3 at risk.</source>
        <translation>规则“%1”会处理 %2 笔，风险金额 %3。</translation>
    </message>
    <message>
        <source>Past its daily sum, and left to people: %1, with %2 at risk.</source>
        <translation>超出每日限额、留待人工处理：%1 笔，风险金额 %2。</translation>
    </message>
    <message>
        <source>Closed days that would be judged again: %1. Their figures stay, and what changes shows as post-close entries.</source>
        <translation>将重新判定的已日结对账日：%1。其数字保持不变，变化记为日结后记录。</translation>
    </message>
    <message>
        <source>To approve</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Awaits record</source>
        <translation>待记录</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>已逾期</translation>
    </message>
    <message>
        <source>Its case closed itself at %1.</source>
        <translation>其工单已于 %1 自动关闭。</translation>
    </message>
    <message>
        <source>“%2” is proposed by %1, and awaits a second person.</source>
        <translation>%1 提交了“%2”，等待复核。</translation>
    </message>
    <message>
        <source>It was resolved as “%2” by %1.</source>
        <translation>%1 已按“%2”处理。</translation>
    </message>
    <message>
        <source>It reopens at %1 unless this comes: %2.</source>
        <translation>若 %1 前未收到%2，工单将重新打开。</translation>
    </message>
    <message>
        <source>The record that it promised has come.</source>
        <translation>后续记录已到达。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>It was resolved earlier as “%1”; check whether that needs reversing.</source>
        <translation>此前已按“%1”处理，请确认是否需要冲正。</translation>
    </message>
    <message>
        <source>It went overdue while a side was silent.</source>
        <translation>它是在一侧中断期间超时的。</translation>
    </message>
    <message>
        <source>The customer asks: “%1”</source>
        <translation>客户的问题：“%1”。</translation>
    </message>
    <message>
        <source>our record of the order as paid</source>
        <translation>我方的订单支付成功记录</translation>
    </message>
    <message>
        <source>the channel’s record of the refund</source>
        <translation>渠道的退款记录</translation>
    </message>
    <message>
        <source>the other side’s record</source>
        <translation>另一侧的记录</translation>
    </message>
    <message>
        <source>Would belong to another day: %1, for %2 in all.</source>
        <translation>将归入其他对账日：%1 笔，合计 %2。</translation>
    </message>
    <message>
        <source>Would no longer fit a rule, and go to people: %1, with %2 at risk.</source>
        <translation>将不再符合规则而转人工处理：%1 笔，风险金额 %2。</translation>
    </message>
    <message>
        <source>one case</source>
        <translation>1 个工单</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 个工单</translation>
    </message>
    <message>
        <source>Decision %1 awaits a second person. It would resolve %3 as “%2”.</source>
        <translation>处理决定 %1 等待复核，通过后将把 %3按“%2”处理。</translation>
    </message>
    <message>
        <source>Decision %1 resolved %3 as “%2”.</source>
        <translation>处理决定 %1 已把 %3按“%2”处理。</translation>
    </message>
    <message>
        <source>Case closed, as the records that caused it were withdrawn</source>
        <translation>引起工单的记录已撤回，工单关闭</translation>
    </message>
    <message>
        <source>Case reopened, as the records that it was decided on were withdrawn</source>
        <translation>处理所依据的记录已撤回，工单重开</translation>
    </message>
    <message>
        <source>Its case closed at %1, as the records that caused it were withdrawn.</source>
        <translation>引起工单的记录已撤回，工单于 %1 关闭。</translation>
    </message>
    <message>
        <source>At risk now: %1</source>
        <translation>当前风险金额：%1</translation>
    </message>
    <message>
        <source>one of a group that adds up, within a minute</source>
        <translation>一分钟内、合计相等的一组之一</translation>
    </message>
</context>
<context>
    <name>CaseVerifier</name>
    <message>
        <source>a case that the audit log opened is missing</source>
        <translation>审计日志中创建过的某个工单已丢失</translation>
    </message>
    <message>
        <source>the operators are not those that the audit log left</source>
        <translation>操作员与审计日志记录的不符</translation>
    </message>
    <message>
        <source>attachment “%1” of case #%2 is missing or changed</source>
        <translation>工单 #%2 的附件“%1”已丢失或被改动</translation>
    </message>
    <message>
        <source>case #%1 is not as the audit log left it</source>
        <translation>工单 #%1 与审计日志记录的不符</translation>
    </message>
</context>
<context>
    <name>ChannelBills</name>
    <message>
        <source>the reply lacks the bill’s address or its SHA-1</source>
        <translation>应答中缺少对账单的地址或 SHA-1</translation>
    </message>
    <message>
        <source>the reply lacks the bill’s address</source>
        <translation>应答中缺少对账单的地址</translation>
    </message>
    <message>
        <source>its download was refused with HTTP %1</source>
        <translation>下载被拒绝，HTTP %1</translation>
    </message>
    <message>
        <source>it is larger than %1 GiB</source>
        <translation>它大于 %1 GiB</translation>
    </message>
    <message>
        <source>what was downloaded does not have the hash that the channel gave</source>
        <translation>下载内容的哈希值与渠道给出的不符</translation>
    </message>
</context>
<context>
    <name>ChannelName</name>
    <message>
        <source>WeChat Pay</source>
        <translation>微信支付</translation>
    </message>
    <message>
        <source>Alipay</source>
        <translation>支付宝</translation>
    </message>
    <message>
        <source>UnionPay</source>
        <translation>银联</translation>
    </message>
    <message>
        <source>Stripe</source>
        <translation>Stripe</translation>
    </message>
    <message>
        <source>Adyen</source>
        <translation>Adyen</translation>
    </message>
    <message>
        <source>PayPal</source>
        <translation>PayPal</translation>
    </message>
</context>
<context>
    <name>ClientFile</name>
    <message>
        <source>No file was named.</source>
        <translation>没有指定文件。</translation>
    </message>
</context>
<context>
    <name>Column</name>
    <message>
        <source>Payment or refund</source>
        <translation>支付或退款单号</translation>
    </message>
    <message>
        <source>Our amount</source>
        <translation>业务侧金额</translation>
    </message>
    <message>
        <source>Channel’s amount</source>
        <translation>渠道侧金额</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>the output could not be written</source>
        <translation>无法写出结果</translation>
    </message>
    <message>
        <source>a command is needed; “fenhao-cli --help” lists them</source>
        <translation>需要一个命令；“fenhao-cli --help”会列出全部命令</translation>
    </message>
    <message>
        <source>“%1” is not a command; “fenhao-cli --help” lists them</source>
        <translation>“%1”不是命令；“fenhao-cli --help”会列出全部命令</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>“%1” is one argument too many</source>
        <translation>多余的参数“%1”</translation>
    </message>
    <message>
        <source>Reconciles a merchant’s payments with its payment channels as they happen.</source>
        <translation>实时核对商户与各支付渠道的交易。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>“fenhao-cli COMMAND --help” says more about each command.</source>
        <translation>用“fenhao-cli COMMAND --help”查看各命令的详细说明。</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 a difference or a fault was found; 2 the job could not be done.</source>
        <translation>退出码：0 完成；1 发现差异或故障；2 任务无法完成。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Make a workspace.</source>
        <translation>创建工作区。</translation>
    </message>
    <message>
        <source>An existing file is never overwritten. The configuration is stored in the workspace, with its paths taken as relative to FILE. For example:

%1</source>
        <translation>不会覆盖已有文件。配置保存在工作区中，其中的路径相对于 FILE。例如：

%1</translation>
    </message>
    <message>
        <source>The feeds and the channels’ rules, as JSON.</source>
        <translation>数据来源与渠道规则（JSON）。</translation>
    </message>
    <message>
        <source>Follow the feeds and match what arrives.</source>
        <translation>跟踪数据来源并实时对账。</translation>
    </message>
    <message>
        <source>It resumes where it left off, and stops cleanly on SIGINT or SIGTERM. One process runs a workspace at a time; the other commands work meanwhile.</source>
        <translation>从上次的位置继续；收到 SIGINT 或 SIGTERM 时安全退出。同一工作区同时只能由一个进程运行，其他命令可照常使用。</translation>
    </message>
    <message>
        <source>Stop once every feed is read to its end and committed.</source>
        <translation>所有数据来源读完并提交后退出。</translation>
    </message>
    <message>
        <source>Print the counts, the totals and the proof.</source>
        <translation>输出笔数、总额与平衡校验。</translation>
    </message>
    <message>
        <source>List every payment and refund that is not matched.</source>
        <translation>列出所有未对平的支付和退款。</translation>
    </message>
    <message>
        <source>A delta is the channel’s money less ours. A key that is waiting or being rechecked is no difference yet.</source>
        <translation>差额是渠道金额减去业务金额。等待中或重查中的交易还不算差异。</translation>
    </message>
    <message>
        <source>Print everything known under an id.</source>
        <translation>输出某个单号下的全部信息。</translation>
    </message>
    <message>
        <source>That is both sides’ views, the raw records, the rechecks and the case. Matched payments are found too.</source>
        <translation>包括双方视图、原始记录、重查和工单。已对平的交易也能查到。</translation>
    </message>
    <message>
        <source>Every verdict and total is worked out again, and the audit chain is checked. The exit status is 1 if anything is wrong.</source>
        <translation>重新计算每个结论和总额，并校验审计链。发现问题时退出码为 1。</translation>
    </message>
    <message>
        <source>Print or replace the configuration.</source>
        <translation>输出或替换配置。</translation>
    </message>
    <message>
        <source>Replace the configuration with this one.</source>
        <translation>用此文件替换配置。</translation>
    </message>
    <message>
        <source>Made %1. Feeds: %2.</source>
        <translation>已创建 %1。数据来源：%2 个。</translation>
    </message>
    <message>
        <source>There are no events yet.</source>
        <translation>还没有事件。</translation>
    </message>
    <message>
        <source>Everything is matched.</source>
        <translation>全部对平。</translation>
    </message>
    <message>
        <source>nothing is known under “%1”</source>
        <translation>“%1”下没有任何记录</translation>
    </message>
    <message>
        <source>More payments share this id than are shown.</source>
        <translation>使用此单号的交易多于已显示的。</translation>
    </message>
    <message>
        <source>Verifying: %1</source>
        <translation>正在校验：%1</translation>
    </message>
    <message>
        <source>Faults found in %1: %2.</source>
        <translation>在 %1 中发现 %2 个问题。</translation>
    </message>
    <message>
        <source>List, retry or dismiss the records that could not be read.</source>
        <translation>列出、重试或忽略无法解析的记录。</translation>
    </message>
    <message>
        <source>Each is named by its file, line and cause. Mend the mapping or the rule before retrying.</source>
        <translation>每条都注明文件、行号和原因。重试前请先修正映射或规则。</translation>
    </message>
    <message>
        <source>Only records whose text or file name has this in it.</source>
        <translation>只处理内容或文件名包含此文本的记录。</translation>
    </message>
    <message>
        <source>Read them again under the present configuration.</source>
        <translation>按当前配置重新解析。</translation>
    </message>
    <message>
        <source>The mapping to retry tables and JSON with.</source>
        <translation>重试表格和 JSON 时使用的映射。</translation>
    </message>
    <message>
        <source>Set them aside for good, for this reason.</source>
        <translation>以此理由永久忽略。</translation>
    </message>
    <message>
        <source>Taken in: %1. Still unreadable: %2.</source>
        <translation>已导入：%1。仍无法解析：%2。</translation>
    </message>
    <message>
        <source>Dismissed: %1.</source>
        <translation>已忽略：%1。</translation>
    </message>
    <message>
        <source>With --set: change nothing, and say what it would have done to this day.</source>
        <translation>与 --set 同用：不做更改，只说明它对此对账日会有什么影响。</translation>
    </message>
    <message>
        <source>--try needs --set: the configuration to try</source>
        <translation>--try 需要 --set：要试算的配置</translation>
    </message>
    <message>
        <source>Trying: %1</source>
        <translation>正在试算：%1</translation>
    </message>
    <message>
        <source>Serve /metrics and /health here, on loopback unless a host is given.</source>
        <translation>在此提供 /metrics 和 /health；未指定主机时仅限本机访问。</translation>
    </message>
    <message>
        <source>Check a workspace or a bundle against its raw records.</source>
        <translation>依据原始记录校验工作区或证据包。</translation>
    </message>
    <message>
        <source>Also check this seal of a close. It can be given several times.</source>
        <translation>同时检查这个日结封签。可多次指定。</translation>
    </message>
    <message>
        <source>The totals tie when the channel’s total is ours plus every listed difference. In JSON, “unexplained” is what they are off by.</source>
        <translation>渠道合计等于我方合计加上全部已列差异，即为合计勾稽一致。JSON 中的“unexplained”是勾稽差额。</translation>
    </message>
    <message>
        <source>Any number, a case as #12, “128.00 14:30”, or last digits as “*8841 yesterday”.</source>
        <translation>任一单号、形如 #12 的工单号、“128.00 14:30”，或形如“尾号8841 昨天”的尾号。</translation>
    </message>
    <message>
        <source>Only from this day on.</source>
        <translation>仅从这一天开始。</translation>
    </message>
    <message>
        <source>Only through this day.</source>
        <translation>仅到这一天为止。</translation>
    </message>
    <message>
        <source>Trust all that came before this seal, and start with the day after its own.</source>
        <translation>信任此封签之前的全部内容，从其所封日期的次日开始。</translation>
    </message>
    <message>
        <source>With --set: apply new rules from this day on, even to closed days.</source>
        <translation>与 --set 同用：新规则从这一天起生效，已日结的日期也不例外。</translation>
    </message>
    <message>
        <source>--from needs --set: the configuration to apply</source>
        <translation>--from 需要 --set：要应用的配置</translation>
    </message>
    <message>
        <source>A change is an audit entry. New tolerances, zones and cut-offs apply from the day after the channel’s last closed one.</source>
        <translation>每次更改都记入审计日志。新的容差、时区和日切时间从该渠道最后一个已日结日的次日起生效。</translation>
    </message>
</context>
<context>
    <name>Comparer</name>
    <message>
        <source>The bill is of payments only, so every refund of ours shows as missing there.</source>
        <translation>该对账单只含支付，因此我方的每笔退款都会显示为渠道缺失。</translation>
    </message>
    <message>
        <source>The bill is of refunds only, so every payment of ours shows as missing there.</source>
        <translation>该对账单只含退款，因此我方的每笔支付都会显示为渠道缺失。</translation>
    </message>
    <message>
        <source>Rows that were left out because they name another channel, such as “%1”: %2</source>
        <translation>因属于其他渠道（如“%1”）而未参与比对的行数：%2</translation>
    </message>
</context>
<context>
    <name>Comparing</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>our export has not come</source>
        <translation>我方的导出文件还没有到</translation>
    </message>
    <message>
        <source>it has no export, and feed “%1” is not being read</source>
        <translation>它没有导出文件，而数据来源“%1”未在读取</translation>
    </message>
</context>
<context>
    <name>Config</name>
    <message>
        <source>there are more than %1</source>
        <translation>超过了 %1 个</translation>
    </message>
    <message>
        <source>a configuration is at most 4 MiB</source>
        <translation>配置不得超过 4 MiB</translation>
    </message>
    <message>
        <source>“%1” is needed</source>
        <translation>必须提供“%1”</translation>
    </message>
    <message>
        <source>another feed is named “%1” too</source>
        <translation>另一个数据来源也叫“%1”</translation>
    </message>
    <message>
        <source>%1 is not one of {payment_no}, {refund_no} and {channel}</source>
        <translation>%1 不是 {payment_no}、{refund_no}、{channel} 之一</translation>
    </message>
    <message>
        <source>“%1” is not an http or https URL</source>
        <translation>“%1”不是 http 或 https 地址</translation>
    </message>
    <message>
        <source>a placeholder may not be part of the host</source>
        <translation>主机名中不能含占位符</translation>
    </message>
    <message>
        <source>“%1” is not a time of day such as 23:00</source>
        <translation>“%1”不是时刻，应形如 23:00</translation>
    </message>
    <message>
        <source>“%1” is not a rate such as 0.60% or 0.006</source>
        <translation>“%1”不是费率，应形如 0.60% 或 0.006</translation>
    </message>
    <message>
        <source>there is no mapping named “%1”</source>
        <translation>没有名为“%1”的映射</translation>
    </message>
    <message>
        <source>this is the name of a format; give the mapping another</source>
        <translation>这是一种格式的名称，请给映射另取名字</translation>
    </message>
    <message>
        <source>the built-in mappings are table, stripe and adyen</source>
        <translation>内置映射为 table、stripe 和 adyen</translation>
    </message>
    <message>
        <source>“%1” is not an encoding such as UTF-8 or GB18030</source>
        <translation>“%1”不是编码名称，应形如 UTF-8 或 GB18030</translation>
    </message>
    <message>
        <source>“%1” is an account of %2 already</source>
        <translation>“%1”已是 %2 的商户号</translation>
    </message>
    <message>
        <source>“%1” is not a day such as 2026-11-11</source>
        <translation>“%1”不是日期，应形如 2026-11-11</translation>
    </message>
    <message>
        <source>%1: the value of “%2” in the URL would be stored in clear. Say where it is kept instead, as %2=env:NAME, %2=keychain:NAME or %2=file:PATH.</source>
        <translation>%1：URL 中“%2”的值会以明文保存。请改为注明其存放位置：%2=env:NAME、%2=keychain:NAME 或 %2=file:PATH。</translation>
    </message>
    <message>
        <source>callbacks are the channel’s, take no mapping, and do not come in a folder</source>
        <translation>回调属于渠道一侧，不使用字段映射，也不能来自文件夹</translation>
    </message>
</context>
<context>
    <name>Connection</name>
    <message>
        <source>it is needed</source>
        <translation>必须填写</translation>
    </message>
    <message>
        <source>“%1” is not a port, or an address such as 0.0.0.0:8090</source>
        <translation>“%1”不是端口，也不是形如 0.0.0.0:8090 的地址</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>“%1”不是 %2 之一</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from 1 to %2</source>
        <translation>“%1”不是 1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>“%1” is not a number of seconds up to 3600</source>
        <translation>“%1”不是 3600 以内的秒数</translation>
    </message>
    <message>
        <source>it must be one SELECT</source>
        <translation>必须是一条 SELECT 语句</translation>
    </message>
    <message>
        <source>it must use the parameter %1</source>
        <translation>必须使用参数 %1</translation>
    </message>
    <message>
        <source>a secret is never stored here; say where it is kept, as keychain:NAME, env:NAME or file:PATH</source>
        <translation>这里不保存密钥本身；请写明存放位置：keychain:名称、env:名称 或 file:路径</translation>
    </message>
    <message>
        <source>a password in a URL would be stored; give it as a secret</source>
        <translation>写在 URL 中的密码会被保存；请改用密钥</translation>
    </message>
    <message>
        <source>it is not a URL that starts with %1:// or %1s://</source>
        <translation>不是以 %1:// 或 %1s:// 开头的 URL</translation>
    </message>
    <message>
        <source>each needs a name of letters, digits and -._ and a value of one line</source>
        <translation>每项的名称须由字母、数字和 -._ 组成，值只能有一行</translation>
    </message>
    <message>
        <source>%1 cannot be set: certificates are always verified, and no other program is run</source>
        <translation>不能设置 %1：证书始终会被校验，也不会运行其他程序</translation>
    </message>
    <message>
        <source>it must use the parameters :from and :before</source>
        <translation>必须使用参数 :from 和 :before</translation>
    </message>
    <message>
        <source>it is not a folder’s URL such as sftp://host/reports, with no user or password in it</source>
        <translation>它不是形如 sftp://host/reports 且不含用户名和密码的文件夹 URL</translation>
    </message>
</context>
<context>
    <name>ConnectionCommands</name>
    <message>
        <source>Try the feeds and the recheck sources.</source>
        <translation>测试数据来源和重查来源。</translation>
    </message>
    <message>
        <source>Each feed’s first records are shown as events, and each source is asked one question. Nothing is stored. The exit status is 2 if anything is wrong.</source>
        <translation>把每个数据来源的前几条记录显示为事件，并向每个重查来源查询一次。不保存任何内容。有任何问题时退出状态为 2。</translation>
    </message>
    <message>
        <source>Try this configuration in place of the workspace’s.</source>
        <translation>测试这份配置，而不是工作区的配置。</translation>
    </message>
    <message>
        <source>Only this feed.</source>
        <translation>只测试这个数据来源。</translation>
    </message>
    <message>
        <source>The payment number to ask the sources about.</source>
        <translation>向重查来源查询的支付单号。</translation>
    </message>
    <message>
        <source>Keep a secret in the system keychain.</source>
        <translation>把密钥存入系统钥匙串。</translation>
    </message>
    <message>
        <source>It is read from FENHAO_SECRET, or else from standard input. A setting can then be keychain:NAME.</source>
        <translation>密钥取自 FENHAO_SECRET，否则从标准输入读取。之后可在设置中写作 keychain:NAME。</translation>
    </message>
    <message>
        <source>What to keep it under.</source>
        <translation>保存时使用的名称。</translation>
    </message>
    <message>
        <source>List the standing alerts.</source>
        <translation>列出未解除的告警。</translation>
    </message>
    <message>
        <source>An alert about lost records stands until it is dismissed. Any other clears by itself.</source>
        <translation>丢失记录的告警会一直保留到有人确认为止，其他告警会自行解除。</translation>
    </message>
    <message>
        <source>Dismiss the alert with this number.</source>
        <translation>确认并关闭此编号的告警。</translation>
    </message>
    <message>
        <source>Advise a TTL for each channel.</source>
        <translation>为每个渠道建议等待时限。</translation>
    </message>
    <message>
        <source>It goes by how late the channel’s records came in the last week.</source>
        <translation>依据是最近一周渠道记录的到达延迟。</translation>
    </message>
    <message>
        <source>Also say what this TTL would have caused.</source>
        <translation>同时估算这个等待时限会带来的结果。</translation>
    </message>
    <message>
        <source>no feed named “%1” can be tested</source>
        <translation>没有可测试的数据来源“%1”</translation>
    </message>
    <message>
        <source>It works.</source>
        <translation>正常。</translation>
    </message>
    <message>
        <source>There is nothing to test.</source>
        <translation>没有可测试的内容。</translation>
    </message>
    <message>
        <source>Feed “%1”</source>
        <translation>数据来源“%1”</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 does not work: %2</source>
        <translation>%1 不可用：%2</translation>
    </message>
    <message>
        <source>The secret:</source>
        <translation>密钥：</translation>
    </message>
    <message>
        <source>Kept. Give it in a setting as keychain:%1</source>
        <translation>已保存。在设置中写作 keychain:%1</translation>
    </message>
    <message>
        <source>no standing alert has the number “%1”</source>
        <translation>没有编号为“%1”的未解除告警</translation>
    </message>
    <message>
        <source>No alert is standing.</source>
        <translation>没有未解除的告警。</translation>
    </message>
    <message>
        <source>--ttl: “%1” is not a number of seconds</source>
        <translation>--ttl：“%1”不是秒数</translation>
    </message>
    <message>
        <source>Also send a test message to each of the alerts’ webhooks, and to the outbox.</source>
        <translation>同时向每个告警 Webhook 和工单动态的接收方发送一条测试消息。</translation>
    </message>
</context>
<context>
    <name>ConnectionTerms</name>
    <message>
        <source>Folder of bills</source>
        <translation>对账单文件夹</translation>
    </message>
    <message>
        <source>JSON Lines file</source>
        <translation>JSON Lines 文件</translation>
    </message>
    <message>
        <source>Kafka topic</source>
        <translation>Kafka 主题</translation>
    </message>
    <message>
        <source>File over HTTP</source>
        <translation>HTTP 远程文件</translation>
    </message>
    <message>
        <source>Server-sent events</source>
        <translation>SSE 事件流</translation>
    </message>
    <message>
        <source>Webhook receiver</source>
        <translation>Webhook 接收端</translation>
    </message>
    <message>
        <source>Redis stream</source>
        <translation>Redis Stream</translation>
    </message>
    <message>
        <source>Database table</source>
        <translation>数据库表</translation>
    </message>
    <message>
        <source>HTTP query</source>
        <translation>HTTP 查询</translation>
    </message>
    <message>
        <source>Database query</source>
        <translation>数据库查询</translation>
    </message>
    <message>
        <source>WeChat Pay v3</source>
        <translation>微信支付 v3</translation>
    </message>
    <message>
        <source>Alipay</source>
        <translation>支付宝</translation>
    </message>
    <message>
        <source>Redis</source>
        <translation>Redis</translation>
    </message>
    <message>
        <source>Webhook for alerts</source>
        <translation>告警 Webhook</translation>
    </message>
    <message>
        <source>Every partition is read. Offsets are kept in the workspace, and not in Kafka.</source>
        <translation>读取全部分区。位点保存在工作区中，不提交到 Kafka。</translation>
    </message>
    <message>
        <source>A JSON Lines file on a web server, followed as it grows.</source>
        <translation>Web 服务器上的 JSON Lines 文件，随其增长持续读取。</translation>
    </message>
    <message>
        <source>Each event’s data is a record. Reading resumes from the last event’s id.</source>
        <translation>每个事件的 data 是一条记录，断开后从最后一个事件的 id 继续。</translation>
    </message>
    <message>
        <source>Senders POST one record or many, with “Authorization: Bearer” and the token. Each is answered once its records are stored.</source>
        <translation>发送方以 POST 提交一条或多条记录，并带上“Authorization: Bearer”和令牌。记录保存之后才会应答。</translation>
    </message>
    <message>
        <source>Read by id, in no consumer group. It needs Redis 7 or later.</source>
        <translation>按 id 读取，不加入消费组。需要 Redis 7 或更高版本。</translation>
    </message>
    <message>
        <source>Polled, read-only, by a column that grows whenever a row changes. Give that column an index.</source>
        <translation>以只读方式轮询，依据是每次行变更都会增大的列。请为该列建立索引。</translation>
    </message>
    <message>
        <source>A GET: 200 with one event is found, and 404 is absent.</source>
        <translation>GET 请求：200 且带一个事件为查到，404 为无记录。</translation>
    </message>
    <message>
        <source>A read-only query: one row is found, and none is absent.</source>
        <translation>只读查询：返回一行为查到，没有行为无记录。</translation>
    </message>
    <message>
        <source>Order and refund queries. Requests are signed, and a reply counts only if its signature is good.</source>
        <translation>查询订单和退款。请求带签名，应答须验签通过才会采信。</translation>
    </message>
    <message>
        <source>It holds copies of the entries that leave memory. Losing it changes no verdict.</source>
        <translation>保存移出内存的条目的副本。即使丢失，也不影响任何判定。</translation>
    </message>
    <message>
        <source>It is told once of each alert, and again when the alert clears.</source>
        <translation>每条告警通知一次，解除时再通知一次。</translation>
    </message>
    <message>
        <source>Base address</source>
        <translation>接口地址</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>A chat’s URL is a secret: keychain:NAME</source>
        <translation>群机器人地址属于密钥：keychain:名称</translation>
    </message>
    <message>
        <source>redis://host:6379/0, or rediss:// for TLS</source>
        <translation>redis://host:6379/0，TLS 用 rediss://</translation>
    </message>
    <message>
        <source>keychain:NAME, env:NAME or file:PATH</source>
        <translation>keychain:名称、env:名称 或 file:路径</translation>
    </message>
    <message>
        <source>Only in certificate mode</source>
        <translation>仅用于证书模式</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA 文件</translation>
    </message>
    <message>
        <source>The system’s authorities</source>
        <translation>系统信任的颁发机构</translation>
    </message>
    <message>
        <source>Time-out (s)</source>
        <translation>超时（秒）</translation>
    </message>
    <message>
        <source>Poll every (s)</source>
        <translation>轮询间隔（秒）</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起始位置</translation>
    </message>
    <message>
        <source>Brokers</source>
        <translation>Broker 地址</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全协议</translation>
    </message>
    <message>
        <source>SASL mechanism</source>
        <translation>SASL 机制</translation>
    </message>
    <message>
        <source>Client settings</source>
        <translation>客户端设置</translation>
    </message>
    <message>
        <source>Listen on</source>
        <translation>监听地址</translation>
    </message>
    <message>
        <source>8090 for loopback, or 0.0.0.0:8090</source>
        <translation>8090 仅限本机，或 0.0.0.0:8090</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Largest request (bytes)</source>
        <translation>请求上限（字节）</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Only for HTTPS</source>
        <translation>仅用于 HTTPS</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream 名称</translation>
    </message>
    <message>
        <source>Field with the JSON</source>
        <translation>JSON 所在字段</translation>
    </message>
    <message>
        <source>Or the entry’s fields are the record</source>
        <translation>留空则以条目的各字段为记录</translation>
    </message>
    <message>
        <source>Kind of database</source>
        <translation>数据库类型</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>The usual one</source>
        <translation>默认端口</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Its name, or SQLite’s file</source>
        <translation>库名，或 SQLite 文件</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>Table or view</source>
        <translation>表或视图</translation>
    </message>
    <message>
        <source>Cursor column</source>
        <translation>游标列</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>回溯范围</translation>
    </message>
    <message>
        <source>60 seconds, or 10000 of a number</source>
        <translation>60 秒；数字列为 10000</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询语句</translation>
    </message>
    <message>
        <source>Query for refunds</source>
        <translation>退款查询语句</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Merchant id</source>
        <translation>商户号</translation>
    </message>
    <message>
        <source>Certificate serial</source>
        <translation>证书序列号</translation>
    </message>
    <message>
        <source>Of the merchant’s API certificate</source>
        <translation>商户 API 证书的序列号</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>The channel’s public key</source>
        <translation>渠道公钥</translation>
    </message>
    <message>
        <source>A key or a certificate</source>
        <translation>公钥或证书</translation>
    </message>
    <message>
        <source>That key’s id</source>
        <translation>公钥 ID</translation>
    </message>
    <message>
        <source>App id</source>
        <translation>应用 ID</translation>
    </message>
    <message>
        <source>App certificate SN</source>
        <translation>应用证书 SN</translation>
    </message>
    <message>
        <source>Root certificate SN</source>
        <translation>根证书 SN</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Signing secret</source>
        <translation>加签密钥</translation>
    </message>
    <message>
        <source>The earliest record</source>
        <translation>最早的记录</translation>
    </message>
    <message>
        <source>What comes from now on</source>
        <translation>从现在开始</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>SASL</source>
        <translation>SASL</translation>
    </message>
    <message>
        <source>SASL over TLS</source>
        <translation>SASL + TLS</translation>
    </message>
    <message>
        <source>MySQL or MariaDB</source>
        <translation>MySQL 或 MariaDB</translation>
    </message>
    <message>
        <source>Unless it is on this computer</source>
        <translation>非本机时启用</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终启用</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不启用</translation>
    </message>
    <message>
        <source>Plain JSON</source>
        <translation>普通 JSON</translation>
    </message>
    <message>
        <source>WeCom</source>
        <translation>企业微信</translation>
    </message>
    <message>
        <source>DingTalk</source>
        <translation>钉钉</translation>
    </message>
    <message>
        <source>Pool above</source>
        <translation>缓冲池超过</translation>
    </message>
    <message>
        <source>percent of the day’s orders</source>
        <translation>%，占当日订单</translation>
    </message>
    <message>
        <source>Oldest waiting item</source>
        <translation>最长等待时间</translation>
    </message>
    <message>
        <source>Money at risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>in open cases, in any one currency</source>
        <translation>未结工单，按任一币种计</translation>
    </message>
    <message>
        <source>Expiry rate</source>
        <translation>超时率</translation>
    </message>
    <message>
        <source>percent of orders outlive their TTL</source>
        <translation>%，超过等待时限的订单占比</translation>
    </message>
    <message>
        <source>Recheck queue grows by</source>
        <translation>重查队列增长</translation>
    </message>
    <message>
        <source>more in than out</source>
        <translation>笔，流入多于流出</translation>
    </message>
    <message>
        <source>A side is late by</source>
        <translation>一侧滞后达到</translation>
    </message>
    <message>
        <source>percent of the TTL</source>
        <translation>%，相对于等待时限</translation>
    </message>
    <message>
        <source>A feed fails for</source>
        <translation>数据来源故障持续</translation>
    </message>
    <message>
        <source>Quarantine grows by</source>
        <translation>解析异常增加</translation>
    </message>
    <message>
        <source>records</source>
        <translation>条</translation>
    </message>
    <message>
        <source>Free disk below</source>
        <translation>磁盘剩余低于</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>Rates are taken over</source>
        <translation>统计窗口</translation>
    </message>
    <message>
        <source>The running workspace is listening there now.</source>
        <translation>运行中的工作区正在监听此地址。</translation>
    </message>
    <message>
        <source>It is reached, and has no records yet.</source>
        <translation>连接成功，目前还没有记录。</translation>
    </message>
    <message>
        <source>It is reached, but %1 of its first %2 records would be quarantined: %3</source>
        <translation>连接成功，但前 %2 条记录中有 %1 条会成为解析异常：%3</translation>
    </message>
    <message>
        <source>they are change-data messages, which need a mapping.</source>
        <translation>这些是变更数据消息，需要设置映射。</translation>
    </message>
    <message>
        <source>It works. Records read: %1.</source>
        <translation>正常。已读取 %1 条记录。</translation>
    </message>
    <message>
        <source>It answers, and does not have “%1”.</source>
        <translation>应答正常，无记录“%1”。</translation>
    </message>
    <message>
        <source>Too few of the channel’s records came in the last week to advise a TTL.</source>
        <translation>最近一周的渠道记录太少，无法建议等待时限。</translation>
    </message>
    <message>
        <source>Of %1 records in the last week, 95 % came within %2 and 99 % within %3, so a TTL of %4 is advised.</source>
        <translation>最近一周的 %1 条记录中，95 % 在 %2 内到达，99 % 在 %3 内到达，建议等待时限为 %4。</translation>
    </message>
    <message>
        <source>With %1, about %2 would have gone overdue, and caused %3 rechecks.</source>
        <translation>若为 %1，约有 %2 笔会超时，引起 %3 次重查。</translation>
    </message>
    <message>
        <source>A key or a certificate, or several in one file</source>
        <translation>公钥或证书，可在一个文件中放多份</translation>
    </message>
    <message>
        <source>such as 10 min</source>
        <translation>如 10 分钟</translation>
    </message>
    <message>
        <source>WeChat Pay’s callbacks</source>
        <translation>微信支付回调</translation>
    </message>
    <message>
        <source>Alipay’s callbacks</source>
        <translation>支付宝回调</translation>
    </message>
    <message>
        <source>Stripe’s callbacks</source>
        <translation>Stripe 回调</translation>
    </message>
    <message>
        <source>Adyen’s callbacks</source>
        <translation>Adyen 回调</translation>
    </message>
    <message>
        <source>SFTP folder</source>
        <translation>SFTP 文件夹</translation>
    </message>
    <message>
        <source>Signed webhook</source>
        <translation>带签名的 Webhook</translation>
    </message>
    <message>
        <source>A callback counts only if its signature is good. The signed original is kept as evidence.</source>
        <translation>回调只有在签名正确时才计入。带签名的原文会留作证据。</translation>
    </message>
    <message>
        <source>Each day’s bill is asked for the next morning, and again until it has been made.</source>
        <translation>每天的对账单在次日上午获取，未生成则继续重试。</translation>
    </message>
    <message>
        <source>Each new file is imported once it has stopped changing. Nothing is written there.</source>
        <translation>每个新文件在不再变化后导入。不会向那里写入任何内容。</translation>
    </message>
    <message>
        <source>A read-only query gives each day’s orders, an hour at a time, and they are imported as its export.</source>
        <translation>用只读查询按小时取出每天的订单，并作为当天的导出文件导入。</translation>
    </message>
    <message>
        <source>It is told of each case that opens or closes and of each decision, in order and at least once.</source>
        <translation>每个工单的建立与关闭、每个处理决定都会按顺序通知它，至少一次。</translation>
    </message>
    <message>
        <source>A test message was sent and accepted.</source>
        <translation>测试消息已发出并被接受。</translation>
    </message>
    <message>
        <source>It stores and gives back a copy.</source>
        <translation>写入和读回副本均正常。</translation>
    </message>
    <message>
        <source>The channel answers when it is asked for yesterday’s bill.</source>
        <translation>请求昨天的对账单时，渠道作出了应答。</translation>
    </message>
    <message>
        <source>The folder can be read.</source>
        <translation>可以读取该文件夹。</translation>
    </message>
    <message>
        <source>The query runs.</source>
        <translation>查询可以执行。</translation>
    </message>
    <message>
        <source>The keys can be read. Only a real callback shows whether they are the right ones.</source>
        <translation>密钥可以读取。是否正确，要收到真实回调才能知道。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>APIv3 key</source>
        <translation>APIv3 密钥</translation>
    </message>
    <message>
        <source>Seller id</source>
        <translation>卖家 ID</translation>
    </message>
    <message>
        <source>Any, unless one is given</source>
        <translation>不填则不限</translation>
    </message>
    <message>
        <source>HMAC key</source>
        <translation>HMAC 密钥</translation>
    </message>
    <message>
        <source>Merchant account</source>
        <translation>商户账户</translation>
    </message>
    <message>
        <source>Payments are captured</source>
        <translation>请款方式</translation>
    </message>
    <message>
        <source>Minutes after the cut-off</source>
        <translation>日切后的分钟数</translation>
    </message>
    <message>
        <source>The host’s key</source>
        <translation>主机密钥</translation>
    </message>
    <message>
        <source>Our key file</source>
        <translation>我方密钥文件</translation>
    </message>
    <message>
        <source>Or the password alone signs in</source>
        <translation>不填则只用密码登录</translation>
    </message>
    <message>
        <source>File names</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Its times are</source>
        <translation>时间的含义</translation>
    </message>
    <message>
        <source>Automatically</source>
        <translation>自动请款</translation>
    </message>
    <message>
        <source>By a request of their own</source>
        <translation>单独请款</translation>
    </message>
    <message>
        <source>On the channel’s clock</source>
        <translation>渠道的当地时间</translation>
    </message>
    <message>
        <source>Unix seconds</source>
        <translation>Unix 秒数</translation>
    </message>
</context>
<context>
    <name>ControlStory</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 imported %2 for %3, after the comparison. It would clear or shrink cases by %4.</source>
        <translation>%1 在比对之后为 %3 导入了 %2。它会使工单消除或减少 %4。</translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation>行数：%1。</translation>
    </message>
    <message>
        <source>%1 proposes to dismiss records in quarantine, from %2. Records: %3.</source>
        <translation>%1 申请忽略解析异常队列中来自 %2 的记录。记录数：%3。</translation>
    </message>
    <message>
        <source>Their amounts come to %1.</source>
        <translation>其金额合计 %1。</translation>
    </message>
    <message>
        <source>With no amount that can be read: %1.</source>
        <translation>金额无法读取的：%1。</translation>
    </message>
    <message>
        <source>%1 says that %2 had no trades, though its records come to %3.</source>
        <translation>%1 声明 %2 无交易，但当日记录合计 %3。</translation>
    </message>
    <message>
        <source>%1 proposes to close %2.</source>
        <translation>%1 申请对 %2 日结。</translation>
    </message>
    <message>
        <source>Its differences, long and short together, come to %1.</source>
        <translation>其差异（长款与短款之和）为 %1。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>Nothing has changed yet: this awaits a second person, as proposal %1.</source>
        <translation>目前没有任何变动：此事作为申请 %1 等待他人复核。</translation>
    </message>
    <message>
        <source>%1 would count only once a second person approves it.</source>
        <translation>%1 须经他人复核后才会生效。</translation>
    </message>
    <message>
        <source>%1 set up %2 or reset the passphrase. Such an approval is taken only where nobody else could give it, and is then a control exception.</source>
        <translation>%2 的账号由 %1 设立或重置过密码。只有在没有其他人可复核时才接受此类复核，并会列为内控例外。</translation>
    </message>
    <message>
        <source>Feed “%1”</source>
        <translation>数据来源“%1”</translation>
    </message>
    <message>
        <source>Rechecks of %1</source>
        <translation>%1 的重查</translation>
    </message>
    <message>
        <source>The pool’s copies</source>
        <translation>缓冲池副本</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>Listens on %1</source>
        <translation>监听 %1</translation>
    </message>
    <message>
        <source>Connects to %1</source>
        <translation>连接 %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Uses the secrets in %1</source>
        <translation>使用 %1 中的密钥</translation>
    </message>
    <message>
        <source>The callbacks of feed “%1”</source>
        <translation>数据来源“%1”的回调</translation>
    </message>
    <message>
        <source>Fetching the files of %1</source>
        <translation>获取%1的文件</translation>
    </message>
    <message>
        <source>News of cases and decisions</source>
        <translation>工单与处理决定的动态</translation>
    </message>
    <message>
        <source>Daily backups</source>
        <translation>每日备份</translation>
    </message>
    <message>
        <source>Archives of old days</source>
        <translation>旧日期的归档</translation>
    </message>
    <message>
        <source>Writes to %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>%1 proposes to tie payouts of %2 to the bank by hand. They come to %3.</source>
        <translation>%1 提议将 %2 的提现手工勾对到银行流水，合计 %3。</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>record %1 no longer reads as an event: %2</source>
        <translation>记录 %1 已无法解析为事件：%2</translation>
    </message>
    <message>
        <source>audit entry %1 is missing</source>
        <translation>缺少审计条目 %1</translation>
    </message>
    <message>
        <source>audit entry %1 does not match its hash</source>
        <translation>审计条目 %1 与其哈希不符</translation>
    </message>
    <message>
        <source>the audit log is cut off after entry %1</source>
        <translation>审计日志在条目 %1 之后被截断</translation>
    </message>
    <message>
        <source>configuration %1 cannot be read: %2</source>
        <translation>无法读取配置 %1：%2</translation>
    </message>
    <message>
        <source>the workspace is damaged: column %1 holds “%2”</source>
        <translation>工作区已损坏：%1 列的值为“%2”</translation>
    </message>
    <message>
        <source>this is not a Fenhao workspace</source>
        <translation>这不是分毫工作区</translation>
    </message>
    <message>
        <source>the workspace is damaged: %1</source>
        <translation>工作区已损坏：%1</translation>
    </message>
    <message>
        <source>the disk is full; everything saved so far is intact</source>
        <translation>磁盘已满；此前保存的内容完好</translation>
    </message>
    <message>
        <source>another program has kept the workspace locked for a minute</source>
        <translation>工作区已被另一个程序锁定一分钟</translation>
    </message>
    <message>
        <source>index run %1 is damaged</source>
        <translation>索引段 %1 已损坏</translation>
    </message>
    <message>
        <source>a page of index run %1 is missing</source>
        <translation>索引段 %1 缺页</translation>
    </message>
    <message>
        <source>record %1 is missing from the journal</source>
        <translation>流水中缺少记录 %1</translation>
    </message>
    <message>
        <source>the journal block with records %1 to %2 is damaged</source>
        <translation>包含记录 %1 至 %2 的流水块已损坏</translation>
    </message>
    <message>
        <source>scratch file %1: %2</source>
        <translation>临时文件 %1：%2</translation>
    </message>
    <message>
        <source>%1: the lock file cannot be made</source>
        <translation>%1：无法创建锁文件</translation>
    </message>
    <message>
        <source>%1 is already being run by %2 (process %3 on %4)</source>
        <translation>%1 已由 %2 运行（%4 上的进程 %3）</translation>
    </message>
    <message>
        <source>a newer Fenhao made this workspace (format %1; this one reads format %2)</source>
        <translation>此工作区由更新版本的分毫创建（格式 %1；本版本支持格式 %2）</translation>
    </message>
    <message>
        <source>%1: there is no such workspace</source>
        <translation>%1：工作区不存在</translation>
    </message>
    <message>
        <source>the workspace is damaged: its state is missing</source>
        <translation>工作区已损坏：缺少状态信息</translation>
    </message>
    <message>
        <source>the import of %1 took more than a day, and was given up</source>
        <translation>导入 %1 超过一天，已放弃</translation>
    </message>
    <message>
        <source>import %1 is missing</source>
        <translation>导入记录 %1 缺失</translation>
    </message>
    <message>
        <source>the rows of %1 were damaged while they waited to be filed</source>
        <translation>%1 的数据行在等待导入时损坏</translation>
    </message>
    <message>
        <source>There is no decision %1.</source>
        <translation>处理决定 %1 不存在。</translation>
    </message>
    <message>
        <source>the records of %1 are archived in %2, which cannot be read: %3</source>
        <translation>%1 的记录已归档于 %2，但无法读取：%3</translation>
    </message>
    <message>
        <source>%1 in it is missing or changed</source>
        <translation>其中的 %1 缺失或已被改动</translation>
    </message>
    <message>
        <source>journal records %1 to %2 are not those that audit entry %3 covers</source>
        <translation>流水记录 %1 至 %2 与审计条目 %3 所覆盖的不一致</translation>
    </message>
    <message>
        <source>it does not hold records as Fenhao writes them</source>
        <translation>其中的记录不是分毫写出的格式</translation>
    </message>
    <message>
        <source>the disk failed to read or write; everything saved so far is intact</source>
        <translation>磁盘读写失败；已保存的内容完好</translation>
    </message>
    <message>
        <source>an older Fenhao is running this workspace (process %1). Stop it, so that this one can migrate the workspace</source>
        <translation>旧版分毫正在运行此工作区（进程 %1）。请先停止它，本版本才能迁移工作区</translation>
    </message>
    <message>
        <source>%1 was deleted or replaced while the workspace was in use, so nothing more can be saved. Close every program that has the workspace open, and then verify it.</source>
        <translation>工作区使用期间，%1 被删除或替换，因此无法继续保存。请关闭所有打开此工作区的程序，然后校验工作区。</translation>
    </message>
    <message>
        <source>There is no withdrawal %1.</source>
        <translation>没有编号为 %1 的撤回。</translation>
    </message>
    <message>
        <source>the workspace has yet to be migrated to format %1</source>
        <translation>工作区尚未迁移到格式 %1</translation>
    </message>
    <message>
        <source>There is no proposal %1.</source>
        <translation>没有申请 %1。</translation>
    </message>
    <message>
        <source>the index of some archived days is in %1, which cannot be read: %2</source>
        <translation>部分已归档日期的索引在 %1，无法读取：%2</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>it is not the file that was written then</source>
        <translation>它不是当时写出的文件</translation>
    </message>
    <message>
        <source>the workspace is damaged: some of its fund rows cannot be read</source>
        <translation>工作区已损坏：部分资金流水无法读取</translation>
    </message>
</context>
<context>
    <name>DayCells</name>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>The bill’s total</source>
        <translation>对账单合计</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>对平</translation>
    </message>
    <message>
        <source>Differ</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长款</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短款</translation>
    </message>
</context>
<context>
    <name>DayCommands</name>
    <message>
        <source>List each channel’s days, and where each stands.</source>
        <translation>列出各渠道的对账日及其状态。</translation>
    </message>
    <message>
        <source>A day is expected, late, received, compared or closed. The sums are the bill’s.</source>
        <translation>对账日状态为待出账、逾期、已收到、已比对或已日结。金额取自对账单。</translation>
    </message>
    <message>
        <source>Only this channel’s.</source>
        <translation>只列出此渠道。</translation>
    </message>
    <message>
        <source>Show, compare, close or reopen a channel’s day.</source>
        <translation>查看、比对、日结或重开某渠道的一个对账日。</translation>
    </message>
    <message>
        <source>The channel’s name.</source>
        <translation>渠道名称。</translation>
    </message>
    <message>
        <source>Such as 2026-11-11.</source>
        <translation>例如 2026-11-11。</translation>
    </message>
    <message>
        <source>Reopen it. This needs a note.</source>
        <translation>重开。需要填写备注。</translation>
    </message>
    <message>
        <source>Record that it had no trades, and so has no bill.</source>
        <translation>登记当日无交易，因此没有对账单。</translation>
    </message>
    <message>
        <source>Run T+1, as a new version.</source>
        <translation>执行 T+1 比对，生成新版本。</translation>
    </message>
    <message>
        <source>Close it.</source>
        <translation>日结。</translation>
    </message>
    <message>
        <source>For the audit log.</source>
        <translation>写入审计日志。</translation>
    </message>
    <message>
        <source>List its differences, its cross-check and its post-close entries.</source>
        <translation>列出差异、交叉核对结果和日结后记录。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>支付</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>退款</translation>
    </message>
    <message>
        <source>Fees</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Open cases</source>
        <translation>待处理工单</translation>
    </message>
    <message>
        <source>the workspace has no channel named “%1”</source>
        <translation>工作区中没有名为“%1”的渠道</translation>
    </message>
    <message>
        <source>Comparing: %1</source>
        <translation>正在比对：%1</translation>
    </message>
    <message>
        <source>the day has not been compared</source>
        <translation>该对账日尚未比对</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>Seal: %1</source>
        <translation>封签：%1</translation>
    </message>
    <message>
        <source>List the days since a channel’s last record or bill instead.</source>
        <translation>改为列出渠道最后一条记录或对账单之后的日期。</translation>
    </message>
    <message>
        <source>Closing needs a whole bill, a comparison that is up to date, and totals that tie. Open cases carry forward.</source>
        <translation>日结需要完整的对账单、最新的比对，且合计勾稽一致。待处理工单会结转。</translation>
    </message>
    <message>
        <source>Import #%1, by %2, SHA-256 %3</source>
        <translation>导入 #%1，导入人 %2，SHA-256 %3</translation>
    </message>
    <message>
        <source>Compare even if that opens a flood of cases.</source>
        <translation>即使会开立大量工单也进行比对。</translation>
    </message>
</context>
<context>
    <name>DayComparer</name>
    <message>
        <source>Feed “%1” has not been read through that day. Let it catch up, or import the business export.</source>
        <translation>数据来源“%1”尚未读完当日数据。请等它追平，或导入业务导出文件。</translation>
    </message>
    <message>
        <source>No feed has brought our side of that day, so there is nothing to compare the bill with. Import the business export.</source>
        <translation>没有数据来源提供当日的业务侧记录，对账单无从比对。请导入业务导出文件。</translation>
    </message>
    <message>
        <source>The day has been closed in the meantime.</source>
        <translation>该对账日已被他人日结。</translation>
    </message>
</context>
<context>
    <name>DayDetail</name>
    <message>
        <source>%1 · comparison %2</source>
        <translation>%1 · 第 %2 次比对</translation>
    </message>
    <message>
        <source>To look at</source>
        <translation>待查看</translation>
    </message>
    <message>
        <source>Open cases</source>
        <translation>待处理工单</translation>
    </message>
    <message>
        <source>From our total to the bill’s</source>
        <translation>从业务侧合计到对账单合计</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Totals so far, net of refunds</source>
        <translation>当前合计（已扣退款）</translation>
    </message>
    <message>
        <source>The bill</source>
        <translation>对账单</translation>
    </message>
    <message>
        <source>Our export</source>
        <translation>业务导出文件</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>封签</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Imported by %1</source>
        <translation>导入人：%1</translation>
    </message>
</context>
<context>
    <name>DayRow</name>
    <message>
        <source>A note is at most %L1 characters.</source>
        <translation>备注最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>The day is closed. Reopen it first.</source>
        <translation>该对账日已日结，请先重开。</translation>
    </message>
    <message>
        <source>%1’s bill for %2 has not been imported.</source>
        <translation>尚未导入 %1 在 %2 的对账单。</translation>
    </message>
    <message>
        <source>The day’s files are still being filed.</source>
        <translation>当日文件仍在导入。</translation>
    </message>
    <message>
        <source>The day is closed already.</source>
        <translation>该对账日已经日结。</translation>
    </message>
    <message>
        <source>The day has not been compared.</source>
        <translation>该对账日尚未比对。</translation>
    </message>
    <message>
        <source>The bill is of payments only or of refunds only, and we have the other kind too (%1). Import the rest of it.</source>
        <translation>对账单只含支付或只含退款，而我方还有另一类记录（%1 笔）。请导入其余部分。</translation>
    </message>
    <message>
        <source>Rows of the day’s files are in quarantine (%1). Retry or dismiss them.</source>
        <translation>当日文件有 %1 行解析异常，请重试或忽略。</translation>
    </message>
    <message>
        <source>The day has been compared again in the meantime. Look at it before you close it.</source>
        <translation>该对账日已被重新比对，请查看后再日结。</translation>
    </message>
    <message>
        <source>The day is not closed.</source>
        <translation>该对账日未日结。</translation>
    </message>
    <message>
        <source>Reopening a day needs a reason.</source>
        <translation>重开对账日需要填写理由。</translation>
    </message>
    <message>
        <source>The day’s files, totals or rules have changed since the comparison. Compare again.</source>
        <translation>比对之后，该对账日的文件、合计或规则有变动，请重新比对。</translation>
    </message>
    <message>
        <source>%1’s files have only a part of %2. Import the one that has the rest.</source>
        <translation>%1 的文件只包含 %2 的一部分。请导入包含其余部分的文件。</translation>
    </message>
    <message>
        <source>Reopening this day judges it by today’s rules, which needs the archive %1. It is not there.</source>
        <translation>重开此对账日会按现行规则重新判定，需要归档文件 %1，但它不在那里。</translation>
    </message>
    <message>
        <source>The totals do not tie. Verify the workspace.</source>
        <translation>合计勾稽不一致。请校验工作区。</translation>
    </message>
    <message>
        <source>A withdrawal or a change of rules is still being applied.</source>
        <translation>撤回或规则变更仍在进行中。</translation>
    </message>
    <message>
        <source>Its month is closed. Reopen that first.</source>
        <translation>该月已月结，请先反月结。</translation>
    </message>
</context>
<context>
    <name>DayStory</name>
    <message>
        <source>Expected</source>
        <translation>待出账</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>账单未到</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>已收到</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>已比对</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已日结</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Carried over</source>
        <translation>跨日存疑</translation>
    </message>
    <message>
        <source>Matched across days</source>
        <translation>跨日对平</translation>
    </message>
    <message>
        <source>Never received</source>
        <translation>从未收到</translation>
    </message>
    <message>
        <source>Received late</source>
        <translation>延迟到达</translation>
    </message>
    <message>
        <source>Other day</source>
        <translation>日期不同</translation>
    </message>
    <message>
        <source>Different content</source>
        <translation>内容不同</translation>
    </message>
    <message>
        <source>Seen live, not in the file</source>
        <translation>实时有、文件无</translation>
    </message>
    <message>
        <source>Fee off the contract rate</source>
        <translation>手续费偏离合同费率</translation>
    </message>
    <message>
        <source>Post-close entry</source>
        <translation>日结后记录</translation>
    </message>
    <message>
        <source>channel’s feed</source>
        <translation>渠道数据来源</translation>
    </message>
    <message>
        <source>our feed</source>
        <translation>业务数据来源</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Reopened by %1</source>
        <translation>%1 重开对账日</translation>
    </message>
    <message>
        <source>Compared by %1 (version %2)</source>
        <translation>%1 完成比对（第 %2 版）</translation>
    </message>
    <message>
        <source>Closed by %1; open cases carried forward: %2</source>
        <translation>%1 完成日结；结转未结工单：%2</translation>
    </message>
    <message>
        <source>%1. Note: %2</source>
        <translation>%1。备注：%2</translation>
    </message>
    <message>
        <source>%1 said that the day had no trades</source>
        <translation>%1 登记当日无交易</translation>
    </message>
    <message>
        <source>rows: %1</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>proved against its summary</source>
        <translation>已与汇总核对一致</translation>
    </message>
    <message>
        <source>payments only</source>
        <translation>仅支付</translation>
    </message>
    <message>
        <source>refunds only</source>
        <translation>仅退款</translation>
    </message>
    <message>
        <source>in quarantine: %1</source>
        <translation>解析异常 %1 行</translation>
    </message>
    <message>
        <source>The bill is expected by %1. Until it is compared, the day’s matches are provisional.</source>
        <translation>对账单应于 %1 前到达。比对之前，当日的对平都是暂定的。</translation>
    </message>
    <message>
        <source>The bill was due at %1 and has not come. The day’s matches are still provisional.</source>
        <translation>对账单应于 %1 到达，至今未到。当日的对平仍是暂定的。</translation>
    </message>
    <message>
        <source>The bill is here, and has yet to be compared.</source>
        <translation>对账单已到，尚未比对。</translation>
    </message>
    <message>
        <source>With no business export, our feed will stand in for it.</source>
        <translation>没有业务导出文件，将以业务数据来源代替。</translation>
    </message>
    <message>
        <source>%1 closed the day at %2.</source>
        <translation>%1 于 %2 完成日结。</translation>
    </message>
    <message>
        <source>Entries that came after the close: %1.</source>
        <translation>日结后到达的记录：%1 条。</translation>
    </message>
    <message>
        <source>Agreeing with the bill: %1. Differences: %2.</source>
        <translation>与对账单一致：%1 笔。差异：%2 笔。</translation>
    </message>
    <message>
        <source>Carried over to the next bill: %1.</source>
        <translation>结转到下一份对账单：%1 笔。</translation>
    </message>
    <message>
        <source>Where stream and files disagree: %1.</source>
        <translation>实时与文件不一致：%1 处。</translation>
    </message>
    <message>
        <source>Fees are %1 above the contract rate.</source>
        <translation>手续费比合同费率多收 %1。</translation>
    </message>
    <message>
        <source>There was no business export, so our feed stood in for it.</source>
        <translation>没有业务导出文件，已用业务数据来源代替。</translation>
    </message>
    <message>
        <source>Long: the bill shows more</source>
        <translation>长款：对账单多收</translation>
    </message>
    <message>
        <source>Short: the bill shows less</source>
        <translation>短款：对账单少收</translation>
    </message>
    <message>
        <source>In ignored fields</source>
        <translation>设为忽略的字段</translation>
    </message>
    <message>
        <source>The bill</source>
        <translation>对账单</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>支付</translation>
    </message>
    <message>
        <source>Sum of payments</source>
        <translation>支付金额</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>退款</translation>
    </message>
    <message>
        <source>Sum of refunds</source>
        <translation>退款金额</translation>
    </message>
    <message>
        <source>Fees</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Its files, totals or rules have changed since.</source>
        <translation>此后其文件、合计或规则有变动。</translation>
    </message>
    <message>
        <source>Its records are archived in %1.</source>
        <translation>其记录已归档于 %1。</translation>
    </message>
    <message>
        <source>has no totals to check its rows against</source>
        <translation>文件没有可供核对的汇总数</translation>
    </message>
    <message>
        <source>The channel itself has reported payments or refunds for this day: %1. Its bill may only be late.</source>
        <translation>渠道自己已报告此对账日有 %1 笔支付或退款，对账单可能只是延迟到达了。</translation>
    </message>
    <message>
        <source>%1 is not closed for %2. A day is archived for all channels at once.</source>
        <translation>%2 的 %1 尚未日结。归档须同时包含当天的所有渠道。</translation>
    </message>
    <message>
        <source>Rows of type “%1”, which are chargebacks or their reversals: %2, for %3</source>
        <translation>类型为“%1”的拒付或拒付撤销：%2 行，共 %3</translation>
    </message>
    <message>
        <source>Withdrawn by %1</source>
        <translation>由 %1 撤回</translation>
    </message>
    <message>
        <source>Withdrawn by %1, and approved by %2</source>
        <translation>由 %1 撤回，%2 复核</translation>
    </message>
    <message>
        <source>Archive it again to give their space back.</source>
        <translation>请再次归档，以释放这些记录占用的空间。</translation>
    </message>
    <message>
        <source>Carried over, and since matched</source>
        <translation>跨日存疑，其后已对平</translation>
    </message>
    <message>
        <source>%1, approved by %2</source>
        <translation>%1，由 %2 复核</translation>
    </message>
    <message>
        <source>Open cases: %1.</source>
        <translation>待处理工单：%1。</translation>
    </message>
    <message>
        <source>The totals tie, so the day can be closed.</source>
        <translation>合计勾稽一致，可以日结。</translation>
    </message>
    <message>
        <source>Carried over, and since matched: %1.</source>
        <translation>跨日存疑且其后已对平：%1。</translation>
    </message>
    <message>
        <source>Its records are archived.</source>
        <translation>其记录已归档。</translation>
    </message>
    <message>
        <source>Later days with no record or bill: %1. If a channel is no longer used, retire it in the settings.</source>
        <translation>之后既无记录也无对账单的天数：%1。如某渠道已不再使用，请在设置中将其停用。</translation>
    </message>
    <message>
        <source>Short (the bill shows less): %1.</source>
        <translation>短款（对账单少收）：%1。</translation>
    </message>
    <message>
        <source>Long (the bill shows more): %1.</source>
        <translation>长款（对账单多收）：%1。</translation>
    </message>
    <message>
        <source>Rows of type “%1”, which are neither payments nor refunds: %2, for %3</source>
        <translation>既非支付也非退款的“%1”类记录：%2 行，共 %3</translation>
    </message>
    <message>
        <source>The channel said that the day had no trades</source>
        <translation>渠道答复当天没有交易</translation>
    </message>
    <message>
        <source>%1 matched</source>
        <translation>%1 笔一致</translation>
    </message>
    <message>
        <source>1 case</source>
        <translation>1 个工单</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 个工单</translation>
    </message>
    <message>
        <source>short %1</source>
        <translation>短款 %1</translation>
    </message>
    <message>
        <source>long %1</source>
        <translation>长款 %1</translation>
    </message>
    <message>
        <source>ready to close</source>
        <translation>可以日结</translation>
    </message>
    <message>
        <source>not ready to close. %1</source>
        <translation>尚不能日结。%1</translation>
    </message>
    <message>
        <source>yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <comment>a channel, its day, and how that stands</comment>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>statements that add up: %1</source>
        <translation>已平的流水：%1 份</translation>
    </message>
</context>
<context>
    <name>DayVote</name>
    <message>
        <source>it is for %1, not %2</source>
        <translation>它属于 %1，而不是 %2</translation>
    </message>
    <message>
        <source>a file may cover up to %1 days and %2 channels</source>
        <translation>一个文件最多涵盖 %1 天、%2 个渠道</translation>
    </message>
    <message>
        <source>%1 has only the end of %2 and the start of %3, by the clock of %4. Its rows count, but those days are not whole until the files before and after it are imported. If its days are the right ones, set the channel’s time zone to match, withdraw it and import it again.</source>
        <translation>按 %4 的时区，%1 只包含 %2 的后段和 %3 的前段。其中各行照常计入，但须导入前后相邻的文件，这两个对账日才完整。如果文件的日切才是对的，请把渠道时区改为一致，撤回此文件后重新导入。</translation>
    </message>
    <message>
        <source>it has no rows and no date in its name; say which day it is for</source>
        <translation>文件没有数据行，文件名中也没有日期；请指明日期</translation>
    </message>
    <message>
        <source>it has no rows; say which side and channel it is for</source>
        <translation>文件没有数据行；请指明所属的一侧和渠道</translation>
    </message>
</context>
<context>
    <name>DecisionDesk</name>
    <message>
        <source>A link needs a case where the channel shows more, and one where it shows less.</source>
        <translation>关联需要至少一个长款（渠道多收）工单和一个短款（渠道少收）工单。</translation>
    </message>
    <message>
        <source>A link that leaves a remainder needs a note.</source>
        <translation>有余额的关联必须填写备注。</translation>
    </message>
    <message>
        <source>This reason needs a note.</source>
        <translation>选择此原因时必须填写备注。</translation>
    </message>
    <message>
        <source>A refund’s number goes with one case, and has at most %1 bytes.</source>
        <translation>退款单号只能用于单个工单，且最长 %1 字节。</translation>
    </message>
    <message>
        <source>The decision is not in force, so there is nothing to reverse.</source>
        <translation>此处理决定未生效，无需撤销。</translation>
    </message>
    <message>
        <source>Only a resolved case can be reopened.</source>
        <translation>只有已处理的工单才能重新打开。</translation>
    </message>
    <message>
        <source>A decision takes from 1 to %L1 cases.</source>
        <translation>一次可处理 1 至 %L1 个工单。</translation>
    </message>
    <message>
        <source>Case #%1 is not open.</source>
        <translation>工单 #%1 不在待处理状态。</translation>
    </message>
    <message>
        <source>Case #%1 awaits approval. Approve or reject that first.</source>
        <translation>工单 #%1 正在等待复核，请先批准或驳回。</translation>
    </message>
    <message>
        <source>That reason does not fit case #%1. These do: %2.</source>
        <translation>该原因不适用于工单 #%1。可用的原因：%2。</translation>
    </message>
    <message>
        <source>The facts have changed since this was proposed, so it has lapsed.</source>
        <translation>提交后事实已变化，此处理已失效。</translation>
    </message>
    <message>
        <source>This does not await approval.</source>
        <translation>此处理不在待复核状态。</translation>
    </message>
    <message>
        <source>%1 has decided on this in the meantime, so nothing was changed.</source>
        <translation>%1 刚刚已对此作出决定，因此未做任何更改。</translation>
    </message>
    <message>
        <source>A promised record may take at most %1 hours.</source>
        <translation>承诺的记录最多可等 %1 小时。</translation>
    </message>
    <message>
        <source>Cases are linked side by side, and not in a sheet.</source>
        <translation>人工勾对须在窗口中对照进行，不能在表格中填写。</translation>
    </message>
    <message>
        <source>Case #%1 is listed twice.</source>
        <translation>工单 #%1 出现了两次。</translation>
    </message>
    <message>
        <source>A decision takes at least one case.</source>
        <translation>一项处理决定至少要包含一个工单。</translation>
    </message>
    <message>
        <source>Not all of its cases have joined this decision yet. Look at it again in a moment.</source>
        <translation>这项处理决定的工单尚未全部登记，请稍后再看。</translation>
    </message>
</context>
<context>
    <name>DecisionSheets</name>
    <message>
        <source>Case</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>单号</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订号</translation>
    </message>
    <message>
        <source>A sheet takes from 1 to %L1 cases that are open and undecided.</source>
        <translation>一张表可容纳 1 至 %L1 个未结且未处理的工单。</translation>
    </message>
    <message>
        <source>Cases to decide</source>
        <translation>待处理工单</translation>
    </message>
    <message>
        <source>Fill in the decision, in the words of those that fit, and the note. Leave a row empty to leave its case open.</source>
        <translation>请从“可选的处理方式”中选一种填入，并写明备注。留空的行，其工单保持未结。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>差额</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>Decisions that fit</source>
        <translation>可选的处理方式</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Case #%1 is listed twice.</source>
        <translation>工单 #%1 出现了两次。</translation>
    </message>
    <message>
        <source>“%1” is not one of the decisions that fit.</source>
        <translation>“%1”不是可选的处理方式。</translation>
    </message>
    <message>
        <source>There is no case “%1” on the number “%2”.</source>
        <translation>单号“%2”下没有工单“%1”。</translation>
    </message>
    <message>
        <source>“%1” does not fit case #%2.</source>
        <translation>“%1”不适用于工单 #%2。</translation>
    </message>
    <message>
        <source>%2 has no table of at most %L1 rows with the columns “%3”, “%4”, “%5”, “%6” and “%7”. Start from a sheet that Fenhao wrote.</source>
        <translation>%2 中没有不超过 %L1 行、且含“%3”“%4”“%5”“%6”“%7”各列的表格。请在分毫导出的表格上填写。</translation>
    </message>
</context>
<context>
    <name>Decisions</name>
    <message>
        <source>It has settled in the meantime.</source>
        <translation>该交易已在此期间了结。</translation>
    </message>
    <message>
        <source>No recheck source is set for the side that it waits for.</source>
        <translation>所等待的一侧没有设置重查来源。</translation>
    </message>
    <message>
        <source>There is no feed named “%1”.</source>
        <translation>没有名为“%1”的数据来源。</translation>
    </message>
</context>
<context>
    <name>DifferenceReport</name>
    <message>
        <source>A delta is the channel’s money less ours: above zero is long, below is short. What is waiting or being rechecked is no difference yet. A finding has no delta, as its sides match. Where the sides’ currencies differ there is a row for each.</source>
        <translation>差额为渠道金额减去业务侧金额：大于零为长款（渠道多收），小于零为短款（渠道少收）。等待中或重查中的尚不算差异。异常发现的两侧一致，因此没有差额。两侧币种不同时，每个币种各占一行。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>差额</translation>
    </message>
    <message>
        <source>Fee delta</source>
        <translation>手续费差</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>Suspected: %1. Resolved: %2. Findings: %3. Waiting or being rechecked: %4.</source>
        <translation>疑似差异：%1。已处理：%2。异常发现：%3。等待或重查中：%4。</translation>
    </message>
    <message>
        <source>There is no data in this range.</source>
        <translation>此范围内没有数据。</translation>
    </message>
    <message>
        <source>Open finding</source>
        <translation>异常发现，待处理</translation>
    </message>
    <message>
        <source>Resolved finding</source>
        <translation>异常发现，已处理</translation>
    </message>
</context>
<context>
    <name>EffectStory</name>
    <message>
        <source>Rows to add: %1.</source>
        <translation>新增行数：%1。</translation>
    </message>
    <message>
        <source>%1, %2 is closed, so what is new there shows as post-close entries.</source>
        <translation>%1 %2 已日结，新增内容将显示为日结后记录。</translation>
    </message>
    <message>
        <source>Rows to take back: %1. They stay as evidence.</source>
        <translation>撤回行数：%1。这些行仍留作证据。</translation>
    </message>
    <message>
        <source>Records that now read otherwise: %1.</source>
        <translation>读取结果有变的记录：%1。</translation>
    </message>
    <message>
        <source>Nothing has changed yet: this awaits a second person.</source>
        <translation>尚未生效：等待复核。</translation>
    </message>
    <message>
        <source>The file is withdrawn. It can be imported again.</source>
        <translation>文件已撤回，可以重新导入。</translation>
    </message>
    <message>
        <source>The records have been read again.</source>
        <translation>记录已重新读取。</translation>
    </message>
    <message>
        <source>The total of %1 changes by %2.</source>
        <translation>%1 的渠道侧总额变动 %2。</translation>
    </message>
    <message>
        <source>Our total for %1 changes by %2.</source>
        <translation>%1 的业务侧总额变动 %2。</translation>
    </message>
    <message>
        <source>No verdict or total changes.</source>
        <translation>对账结论和总额均不变。</translation>
    </message>
    <message>
        <source>Cases that close: %1, with %2 at risk.</source>
        <translation>随之关闭的工单：%1，风险金额 %2。</translation>
    </message>
    <message>
        <source>Cases whose decision will need reversing: %1, with %2 at risk.</source>
        <translation>处理结果需要冲正的工单：%1，风险金额 %2。</translation>
    </message>
    <message>
        <source>New, as “%1”: %2.</source>
        <translation>新增为“%1”：%2。</translation>
    </message>
    <message>
        <source>Gone, from “%1”: %2.</source>
        <translation>从“%1”中移除：%2。</translation>
    </message>
    <message>
        <source>Still “%1”, with other figures: %2.</source>
        <translation>仍为“%1”，但数字有变：%2。</translation>
    </message>
    <message>
        <source>From “%1” to “%2”: %3.</source>
        <translation>从“%1”变为“%2”：%3。</translation>
    </message>
    <message>
        <source>“%1” is not a day or a time, such as 2026-11-11 or 2026-11-11 14:00.</source>
        <translation>“%1”不是日期或时间，应形如 2026-11-11 或 2026-11-11 14:00。</translation>
    </message>
    <message>
        <source>It has records of a day that is closed. Reopen that first: %1.</source>
        <translation>其中有已日结对账日的记录。请先重开：%1。</translation>
    </message>
    <message>
        <source>Every record of that stretch reads as it did. Mend the feed’s mapping, side or channel first.</source>
        <translation>这段时间内所有记录的读取结果都没有变化。请先改正数据来源的字段映射、所属侧或渠道。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>their hosts, files and secrets have to be looked over first</source>
        <translation>须先查看其用到的主机、文件和密钥</translation>
    </message>
</context>
<context>
    <name>EntryDetail</name>
    <message>
        <source>Entry %1</source>
        <translation>条目 %1</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>About</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>As it is recorded</source>
        <translation>原始记载</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>封签</translation>
    </message>
    <message>
        <source>It covers every earlier entry, and the journal through record %1.</source>
        <translation>它覆盖此前的所有条目，以及截至记录 %1 的流水。</translation>
    </message>
</context>
<context>
    <name>EventStreamLink</name>
    <message>
        <source>the reply is not an event stream (text/event-stream)</source>
        <translation>应答不是事件流（text/event-stream）</translation>
    </message>
</context>
<context>
    <name>EvidenceDialogs</name>
    <message>
        <source>Evidence bundle</source>
        <translation>证据包</translation>
    </message>
    <message>
        <source>The evidence of %1, on all channels</source>
        <translation>%1 所有渠道的证据</translation>
    </message>
    <message>
        <source>A plain zip of the day’s raw records, bills, rules, decisions and reports. It can be verified and opened with no workspace. Raw records can hold payers’ details.</source>
        <translation>一个普通的 zip 文件，包含当天的原始记录、对账单、规则、决定和报表。无需工作区即可校验和打开。原始记录可能含有付款人信息。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Archive the day</source>
        <translation>归档对账日</translation>
    </message>
    <message>
        <source>Move the records of %1 out of the workspace</source>
        <translation>将 %1 的记录移出工作区</translation>
    </message>
    <message>
        <source>They go to an evidence bundle, which is verified before anything is dropped. Totals and cases stay. The bundle is then their only copy: back it up, and keep it where this computer can reach it, as a late record, a refund or a search reads it.</source>
        <translation>记录将写入证据包，校验通过后才会从工作区删除。合计和工单仍然保留。此后证据包是这些记录的唯一副本：请做好备份，并放在本机能访问的位置，因为延迟到达的记录、退款和搜索都需要读取它。</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>archive %1</source>
        <translation>归档 %1</translation>
    </message>
    <message>
        <source>%1 is archived. The workspace is %2 smaller.</source>
        <translation>%1 已归档。工作区缩小了 %2。</translation>
    </message>
    <message>
        <source>The archive has moved</source>
        <translation>归档已移动</translation>
    </message>
    <message>
        <source>The archive of %1</source>
        <translation>%1 的归档</translation>
    </message>
    <message>
        <source>Say where it now is.</source>
        <translation>请指定它现在的位置。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>The archive is found.</source>
        <translation>已找到归档。</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>A copy of the whole workspace</source>
        <translation>整个工作区的副本</translation>
    </message>
    <message>
        <source>It is one file, as of one moment, and the feeds go on meanwhile. Archives are not in it.</source>
        <translation>备份是某一时刻的单个文件，其间数据来源照常读取。不包含归档。</translation>
    </message>
    <message>
        <source>The backup is written.</source>
        <translation>备份已完成。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Make a new workspace from a backup</source>
        <translation>从备份新建工作区</translation>
    </message>
    <message>
        <source>The backup is verified, and is left as it is. The feeds go on from where it had reached.</source>
        <translation>备份会先经过校验，且保持不变。数据来源将从备份时的位置继续读取。</translation>
    </message>
    <message>
        <source>restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Fenhao backups (*.fenhao-backup);;All files (*)</source>
        <translation>分毫备份 (*.fenhao-backup);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Backup</source>
        <translation>备份(&amp;B)</translation>
    </message>
    <message>
        <source>The file goes into the server’s folder for archives. Only its name is taken from here.</source>
        <translation>文件将写入服务器的归档文件夹，这里只取其文件名。</translation>
    </message>
</context>
<context>
    <name>ExceptionReport</name>
    <message>
        <source>Exception</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>About</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 个工单</translation>
    </message>
    <message>
        <source>Decision %1: %2</source>
        <translation>决定 %1：%2</translation>
    </message>
    <message>
        <source>Split under a limit</source>
        <translation>拆分规避限额</translation>
    </message>
    <message>
        <source>Forced link</source>
        <translation>强制关联</translation>
    </message>
    <message>
        <source>The linked cases leave a remainder.</source>
        <translation>关联的工单之间仍有余额。</translation>
    </message>
    <message>
        <source>No second person</source>
        <translation>无人复核</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Widened tolerance</source>
        <translation>放宽容差</translation>
    </message>
    <message>
        <source>Post-close change</source>
        <translation>日结后变动</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>rule “%1”</source>
        <translation>规则“%1”</translation>
    </message>
    <message>
        <source>A record was promised before, and did not come.</source>
        <translation>此前已承诺过记录，但没有到达。</translation>
    </message>
    <message>
        <source>The record may take %1.</source>
        <translation>该记录最多可等 %1。</translation>
    </message>
    <message>
        <source>One of %1 by this maker that day, each within the limit of %2, and together %3.</source>
        <translation>该经办人当日的 %1 笔之一，每笔均未超过限额 %2，合计 %3。</translation>
    </message>
    <message>
        <source>Every act that could make money or a case go away, by the day on which it was done. It is a reason to look, and no proof of a wrong. One act can be listed more than once, so the amounts have no total.</source>
        <translation>所有可能使款项或工单消失的操作，按操作当日列示。列入只是提示查看，并不证明有错。同一操作可能列出多次，因此金额不作合计。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>There are none in this range.</source>
        <translation>此范围内没有。</translation>
    </message>
    <message>
        <source>Checker set up by the maker</source>
        <translation>复核人账号由经办人设立</translation>
    </message>
    <message>
        <source>Cleared by a file</source>
        <translation>由文件消除</translation>
    </message>
    <message>
        <source>Further file</source>
        <translation>追加文件</translation>
    </message>
    <message>
        <source>No trades declared</source>
        <translation>声明无交易</translation>
    </message>
    <message>
        <source>Records dismissed</source>
        <translation>记录被忽略</translation>
    </message>
    <message>
        <source>Setting changed</source>
        <translation>设置变更</translation>
    </message>
    <message>
        <source>Case parked</source>
        <translation>工单被搁置</translation>
    </message>
    <message>
        <source>Operator changed</source>
        <translation>操作员变更</translation>
    </message>
    <message>
        <source>Approved decision</source>
        <translation>已复核的决定</translation>
    </message>
    <message>
        <source>Other acts</source>
        <translation>其他操作</translation>
    </message>
    <message>
        <source>Records: %1.</source>
        <translation>记录数：%1。</translation>
    </message>
    <message>
        <source>With no amount that can be read: %1.</source>
        <translation>金额无法读取的：%1。</translation>
    </message>
    <message>
        <source>Read with the mapping “%1”.</source>
        <translation>按映射“%1”读取。</translation>
    </message>
    <message>
        <source>Records: %1. Cases closed: %2. Decisions to reverse: %3.</source>
        <translation>记录数：%1。关闭的工单：%2。待冲正的决定：%3。</translation>
    </message>
    <message>
        <source>Removed, with the role %1.</source>
        <translation>已移除，角色为%1。</translation>
    </message>
    <message>
        <source>Confirmed, with the role %1.</source>
        <translation>已确认，角色为%1。</translation>
    </message>
    <message>
        <source>Added, with the role %1.</source>
        <translation>已添加，角色为%1。</translation>
    </message>
    <message>
        <source>Role from %1 to %2.</source>
        <translation>角色由%1改为%2。</translation>
    </message>
    <message>
        <source>They changed their own passphrase.</source>
        <translation>本人修改了密码。</translation>
    </message>
    <message>
        <source>The passphrase was reset.</source>
        <translation>密码被重置。</translation>
    </message>
    <message>
        <source>Each was within the limit. The file is %1.</source>
        <translation>每张均未超过限额。文件为 %1。</translation>
    </message>
    <message>
        <source>The day had trades.</source>
        <translation>当日有交易。</translation>
    </message>
    <message>
        <source>%1 had a file for this side already.</source>
        <translation>%1 的这一侧已有文件。</translation>
    </message>
    <message>
        <source>It counts for %1, and has no totals to prove it.</source>
        <translation>它计入 %1，且没有可供核对的汇总数。</translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation>行数：%1。</translation>
    </message>
    <message>
        <source>At risk from %1 to %2, by %3.</source>
        <translation>风险金额由 %1 变为 %2，起因是 %3。</translation>
    </message>
    <message>
        <source>Added.</source>
        <translation>已添加。</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>已移除。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1：由 %2 改为 %3。</translation>
    </message>
    <message>
        <source>Its rows revoked or corrected differences before they had a case.</source>
        <translation>其中的行在差异生成工单之前就将其撤销或更正。</translation>
    </message>
    <message>
        <source>%1 had been compared already.</source>
        <translation>%1 此前已比对过。</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>The server cannot keep the file: %1</source>
        <translation>服务器无法保存该文件：%1</translation>
    </message>
    <message>
        <source>The server has too little free disk for this file.</source>
        <translation>服务器的可用磁盘空间不足以保存该文件。</translation>
    </message>
    <message>
        <source>A call takes at most %1 files.</source>
        <translation>一次调用最多带 %1 个文件。</translation>
    </message>
</context>
<context>
    <name>ExportFile</name>
    <message>
        <source>%1 is the workspace itself.</source>
        <translation>%1 是工作区文件本身。</translation>
    </message>
    <message>
        <source>%1: the name has to end in .pdf, .xlsx or .csv</source>
        <translation>%1：文件名须以 .pdf、.xlsx 或 .csv 结尾</translation>
    </message>
</context>
<context>
    <name>Fault</name>
    <message>
        <source>This is a fault in Fenhao, and not in your data: %1. Please report it, with the log in %2.</source>
        <translation>这是分毫自身的故障，与你的数据无关：%1。请附上日志 %2 反馈此问题。</translation>
    </message>
</context>
<context>
    <name>FeedConsent</name>
    <message>
        <source>Follow the feeds</source>
        <translation>跟踪数据来源</translation>
    </message>
    <message>
        <source>Follow the feeds of %1?</source>
        <translation>要跟踪 %1 的数据来源吗？</translation>
    </message>
    <message>
        <source>You have not allowed these on this computer before. Fenhao would use them with your access, and send the secrets to these hosts. If you do not know them, only look.</source>
        <translation>您此前未在这台电脑上允许过以下各项。分毫将以您的权限使用它们，并把密钥发送给这些主机。如果您不认识它们，请只查看。</translation>
    </message>
    <message>
        <source>Hosts, files and secrets</source>
        <translation>主机、文件和密钥</translation>
    </message>
    <message>
        <source>Only look</source>
        <translation>只查看</translation>
    </message>
</context>
<context>
    <name>FeedDetail</name>
    <message>
        <source>As each record says</source>
        <translation>以记录为准</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Records read</source>
        <translation>已读记录</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接收</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>解析异常</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>It is paused. What is written meanwhile is read when it resumes, and nothing that waits for it becomes overdue.</source>
        <translation>已暂停。期间写入的内容会在恢复后读取，等待它的交易不会超时。</translation>
    </message>
    <message>
        <source>Nothing is following it. Reading will resume where it stopped.</source>
        <translation>目前没有程序在跟踪它。之后会从停止处继续读取。</translation>
    </message>
    <message>
        <source>Its file does not exist. It will be read as soon as it does.</source>
        <translation>文件不存在，出现后会立即读取。</translation>
    </message>
    <message>
        <source>It cannot be read, and is being tried again: %1</source>
        <translation>无法读取，正在重试：%1</translation>
    </message>
    <message>
        <source>It is catching up, with %1 to go. Nothing becomes overdue until it has.</source>
        <translation>正在追赶，还剩 %1。追上之前不会有交易超时。</translation>
    </message>
    <message>
        <source>Event time reached</source>
        <translation>已到达的事件时间</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>解析方式</translation>
    </message>
    <message>
        <source>The folder does not exist. It will be watched as soon as it does.</source>
        <translation>文件夹不存在。一旦出现即开始监视。</translation>
    </message>
    <message>
        <source>Other files are still taken, and this is tried again when it or the settings change: %1</source>
        <translation>其他文件照常导入；此文件或设置变化后会再试：%1</translation>
    </message>
    <message>
        <source>Each file that lands here is imported once it has stopped changing and is whole.</source>
        <translation>放入此处的文件，在不再变化且完整之后即被导入。</translation>
    </message>
    <message>
        <source>Its files are being imported.</source>
        <translation>正在导入其中的文件。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Last error, %1</source>
        <translation>最近一次错误，%1</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>重连中</translation>
    </message>
    <message>
        <source>It is read to its end, and new records are picked up as they come.</source>
        <translation>已读到末尾，新记录一到即会读取。</translation>
    </message>
    <message>
        <source>Its connection failed, and is being made again.</source>
        <translation>连接已断开，正在重新连接。</translation>
    </message>
    <message>
        <source>It is catching up. Nothing becomes overdue until it has.</source>
        <translation>正在追赶积压。追上之前不会有任何项超时。</translation>
    </message>
</context>
<context>
    <name>FeedTrial</name>
    <message>
        <source>%1 does not exist</source>
        <translation>%1 不存在</translation>
    </message>
</context>
<context>
    <name>Fetching</name>
    <message>
        <source>Alipay has no bill yet, which it also says of a day with no trades. If there were none, declare that under Days.</source>
        <translation>支付宝还没有对账单；没有交易的日期它也这样答复。如果当天确无交易，请在“日终对账”页声明。</translation>
    </message>
    <message>
        <source>it is late, and the channel is still making it</source>
        <translation>已经逾期，渠道仍在生成</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>FieldNames</name>
    <message>
        <source>Side</source>
        <translation>所属侧</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Payment no.</source>
        <translation>支付单号</translation>
    </message>
    <message>
        <source>Refund no.</source>
        <translation>退款单号</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>实付</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>优惠</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Order no.</source>
        <translation>订单号</translation>
    </message>
    <message>
        <source>Channel’s id</source>
        <translation>渠道流水号</translation>
    </message>
    <message>
        <source>Fee</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>分笔</translation>
    </message>
    <message>
        <source>Date, if apart</source>
        <translation>日期（如单列）</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Channel’s refund id</source>
        <translation>渠道退款单号</translation>
    </message>
    <message>
        <source>Payout currency</source>
        <translation>结算币种</translation>
    </message>
    <message>
        <source>Net credit</source>
        <translation>净入账</translation>
    </message>
    <message>
        <source>Net debit</source>
        <translation>净出账</translation>
    </message>
    <message>
        <source>Channel’s payment id</source>
        <translation>渠道支付单号</translation>
    </message>
    <message>
        <source>Row’s own id</source>
        <translation>本行流水号</translation>
    </message>
    <message>
        <source>Merchant number</source>
        <translation>商户号</translation>
    </message>
    <message>
        <source>Refunded so far</source>
        <translation>累计退款金额</translation>
    </message>
    <message>
        <source>Time of the refund</source>
        <translation>退款时间</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>business or channel, for rows that do not say.</source>
        <translation>business 或 channel，用于未注明的行。</translation>
    </message>
    <message>
        <source>The channel, for rows that do not name one.</source>
        <translation>渠道，用于未注明的行。</translation>
    </message>
    <message>
        <source>A format or mapping; by default, the one that fits.</source>
        <translation>格式或映射；默认自动选择合适的。</translation>
    </message>
    <message>
        <source>The channels’ rules and the mappings, as JSON.</source>
        <translation>渠道规则和映射（JSON）。</translation>
    </message>
    <message>
        <source>The day that it is for, where the file does not show it.</source>
        <translation>所属日期，用于文件本身看不出日期时。</translation>
    </message>
    <message>
        <source>Print the events in a bill or an export, as JSON.</source>
        <translation>以 JSON 输出对账单或导出文件中的事件。</translation>
    </message>
    <message>
        <source>The file, as it was downloaded.</source>
        <translation>下载所得的原始文件。</translation>
    </message>
    <message>
        <source>Compare an export of our books with a bill.</source>
        <translation>比对业务导出文件与对账单。</translation>
    </message>
    <message>
        <source>It needs no workspace, and lists every payment and refund that is not matched. The exit status is 1 if there is a difference, a finding or a row that could not be read.</source>
        <translation>无需工作区，列出所有未对平的支付和退款。有差异、异常发现或无法解析的行时，退出码为 1。</translation>
    </message>
    <message>
        <source>The export.</source>
        <translation>业务导出文件。</translation>
    </message>
    <message>
        <source>The bill, or each of its parts.</source>
        <translation>对账单，或它的各个分片。</translation>
    </message>
    <message>
        <source>The channel that they are for. Needed.</source>
        <translation>所属渠道。必填。</translation>
    </message>
    <message>
        <source>Write the counts and totals here, as JSON.</source>
        <translation>将笔数和合计以 JSON 写入此文件。</translation>
    </message>
    <message>
        <source>The bill’s format or mapping.</source>
        <translation>对账单的格式或映射。</translation>
    </message>
    <message>
        <source>The export’s format or mapping.</source>
        <translation>导出文件的格式或映射。</translation>
    </message>
    <message>
        <source>Each is proved whole before it counts. Importing a file again changes nothing.</source>
        <translation>每个文件核实完整后才导入。重复导入不会改变任何内容。</translation>
    </message>
    <message>
        <source>The files, as they were downloaded.</source>
        <translation>下载所得的原始文件。</translation>
    </message>
    <message>
        <source>Then compare each day that has its bill.</source>
        <translation>随后比对每个已有对账单的对账日。</translation>
    </message>
    <message>
        <source>Of a table that is not UTF-8, such as GB18030.</source>
        <translation>非 UTF-8 表格的编码，如 GB18030。</translation>
    </message>
    <message>
        <source>day-first or month-first, where both would fit.</source>
        <translation>day-first 或 month-first，用于两种都说得通时。</translation>
    </message>
    <message>
        <source>point or comma, where both would fit.</source>
        <translation>point 或 comma，用于两种都说得通时。</translation>
    </message>
    <message>
        <source>Reading: %1</source>
        <translation>正在读取：%1</translation>
    </message>
    <message>
        <source>%1: %2 of its %3 records could not be read.</source>
        <translation>%1：%3 条记录中有 %2 条无法解析。</translation>
    </message>
    <message>
        <source>--channel is needed: the channel that the files are for, such as wechat</source>
        <translation>需要 --channel：文件所属的渠道，如 wechat</translation>
    </message>
    <message>
        <source>%1 is being compared, so the summary cannot go there</source>
        <translation>%1 正在参与比对，不能把汇总写入其中</translation>
    </message>
    <message>
        <source>near the cut-off</source>
        <translation>临近日切</translation>
    </message>
    <message>
        <source>Comparing: %1</source>
        <translation>正在比对：%1</translation>
    </message>
    <message>
        <source>Further rows that could not be read: %1. “fenhao-cli read” names them all.</source>
        <translation>另有 %1 行无法解析。“fenhao-cli read”会全部列出。</translation>
    </message>
    <message>
        <source>Importing: %1</source>
        <translation>正在导入：%1</translation>
    </message>
    <message>
        <source>%1 was imported before, so nothing has changed.</source>
        <translation>%1 此前已导入，没有任何变化。</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>%1, %2 is closed, so what is new shows as post-close entries (%3). Reopen it to compare again.</source>
        <translation>%1，%2 已日结，新增内容记为日结后记录（%3）。如需重新比对，请先重开。</translation>
    </message>
    <message>
        <source>Say what it would change, and change nothing.</source>
        <translation>只说明会有哪些变化，不做任何更改。</translation>
    </message>
    <message>
        <source>Trying: %1</source>
        <translation>正在试算：%1</translation>
    </message>
    <message>
        <source>This was a trial: nothing was imported.</source>
        <translation>这只是试导入，未导入任何内容。</translation>
    </message>
    <message>
        <source>Work out the mapping of an export.</source>
        <translation>推断订单导出文件的字段映射。</translation>
    </message>
    <message>
        <source>It prints a configuration for --config, worked out from the export’s headers and from the values that the bills also have, and gives its reasons on standard error. The exit status is 2 if it cannot tell what a column or a word is.</source>
        <translation>根据导出文件的表头以及对账单中同样出现的值，输出可供 --config 使用的配置，并在标准错误中说明依据。无法判断某列或某个词的含义时，退出码为 2。</translation>
    </message>
    <message>
        <source>Bills of the same days, and further exports.</source>
        <translation>同日的对账单，以及其他导出文件。</translation>
    </message>
    <message>
        <source>Compare even if that opens a flood of cases.</source>
        <translation>即使会开立大量工单也进行比对。</translation>
    </message>
    <message>
        <source>WeChat Pay, Alipay and UnionPay bills, Stripe, Adyen and PayPal reports, tables and JSON Lines are told by their content, also in gzip, zip or XLSX. Nothing is printed unless the file is whole.</source>
        <translation>微信支付、支付宝和银联的对账单，Stripe、Adyen 和 PayPal 的报表，表格以及 JSON Lines 均按内容识别，也可以是 gzip、zip 或 XLSX。文件不完整时不输出任何内容。</translation>
    </message>
    <message>
        <source>Add bills, exports and statements to a workspace.</source>
        <translation>将对账单、导出文件和流水加入工作区。</translation>
    </message>
    <message>
        <source>The account, for a statement that does not name its own.</source>
        <translation>账户，用于未写明账户的流水。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Finder</name>
    <message>
        <source>Nothing is known of payment %1.</source>
        <translation>没有支付 %1 的任何记录。</translation>
    </message>
</context>
<context>
    <name>FloodGuard</name>
    <message>
        <source>It would open a case for about %1% of the day’s payments and refunds, more than %2 in all. %3 Nothing has been changed. If the files are right, compare the day anyway%4.</source>
        <translation>本次比对将为当天约 %1% 的支付和退款开立工单，总数超过 %2 个。%3目前未作任何更改。如果文件无误，可仍然比对这一天%4。</translation>
    </message>
    <message>
        <source>Each side has many that the other lacks, so the payment number may be read from the wrong column.</source>
        <translation>双方各有大量对方没有的记录，支付单号可能取自错误的列。</translation>
    </message>
    <message>
        <source>Most are missing from the bill, so one of its parts or accounts may not be imported yet.</source>
        <translation>其中大多数在账单里找不到，账单的某个分片或某个商户号可能尚未导入。</translation>
    </message>
    <message>
        <source>Most are missing from our books, so the export may be incomplete, or a feed may have lost records.</source>
        <translation>其中大多数在我方账上找不到，导出文件可能不完整，或某个数据来源丢失了记录。</translation>
    </message>
    <message>
        <source>Most differ in “%1”, so check how that is read, and its tolerance.</source>
        <translation>其中大多数的“%1”不一致，请检查该字段的读取方式和容差。</translation>
    </message>
    <message>
        <source>They have no one cause, so check that the files are of this channel and day.</source>
        <translation>这些差异没有共同的原因，请确认文件属于该渠道和这一天。</translation>
    </message>
</context>
<context>
    <name>FolderWatch</name>
    <message>
        <source>%1 is not a folder that can be read</source>
        <translation>%1 不是可读取的文件夹</translation>
    </message>
</context>
<context>
    <name>FundCommands</name>
    <message>
        <source>Print the statements in a bank’s or a channel’s fund file.</source>
        <translation>输出银行或渠道资金文件中的流水。</translation>
    </message>
    <message>
        <source>It reads camt.053, MT940, BAI2 and banks’ tables, the fund bills of WeChat Pay and Alipay, and the reports of Stripe, Adyen and PayPal. Nothing is printed unless each statement adds up.</source>
        <translation>可读取 camt.053、MT940、BAI2 和银行表格，微信支付和支付宝的资金账单，以及 Stripe、Adyen 和 PayPal 的报表。任何一份流水不平时不输出任何内容。</translation>
    </message>
    <message>
        <source>The file, as it was downloaded.</source>
        <translation>下载所得的原始文件。</translation>
    </message>
    <message>
        <source>The account, for a statement that does not name its own.</source>
        <translation>账户，用于未写明账户的流水。</translation>
    </message>
    <message>
        <source>The day that it is for, where the file does not show it.</source>
        <translation>所属日期，用于文件本身看不出日期时。</translation>
    </message>
    <message>
        <source>The channels’ rules and the mappings, as JSON.</source>
        <translation>渠道规则和映射（JSON）。</translation>
    </message>
    <message>
        <source>Of a table that is not UTF-8, such as GB18030.</source>
        <translation>非 UTF-8 表格的编码，如 GB18030。</translation>
    </message>
    <message>
        <source>day-first or month-first, where both would fit.</source>
        <translation>day-first 或 month-first，用于两种都说得通时。</translation>
    </message>
    <message>
        <source>point or comma, where both would fit.</source>
        <translation>point 或 comma，用于两种都说得通时。</translation>
    </message>
    <message>
        <source>Follow the money from the trade bills to the bank.</source>
        <translation>从交易账单一路追踪资金到银行。</translation>
    </message>
    <message>
        <source>It prints each channel’s balance and the differences, as of all that has been imported. A delta is what arrived less what was expected.</source>
        <translation>按已导入的全部文件，输出各渠道的余额和差异。差额为实到减应到。</translation>
    </message>
    <message>
        <source>List the rows that a line sums, such as unsettled or fees.</source>
        <translation>列出某一项所汇总的明细，如 unsettled 或 fees。</translation>
    </message>
    <message>
        <source>Show a payout, or tie it to the bank by hand.</source>
        <translation>查看一笔提现，或手工将其勾对到银行流水。</translation>
    </message>
    <message>
        <source>It lists the bank lines that a payout could be tied to, each with its id and the reasons.</source>
        <translation>列出该提现可能对应的银行流水，并附各自的编号和理由。</translation>
    </message>
    <message>
        <source>The channel’s name.</source>
        <translation>渠道名称。</translation>
    </message>
    <message>
        <source>Its number, or its bank line’s reference. Several are tied together.</source>
        <translation>提现单号，或其银行流水号。给出多个则一并勾对。</translation>
    </message>
    <message>
        <source>Tie it to the bank line with this id. It can be given several times.</source>
        <translation>勾对到此编号的银行流水。可多次给出。</translation>
    </message>
    <message>
        <source>The rate that was agreed, if it arrived in another currency.</source>
        <translation>以其他币种到账时约定的汇率。</translation>
    </message>
    <message>
        <source>Undo its tie by hand.</source>
        <translation>撤销其手工勾对。</translation>
    </message>
    <message>
        <source>Why, for the audit log. Needed.</source>
        <translation>原因，记入审计日志。必填。</translation>
    </message>
    <message>
        <source>List the trades that it pays, where the channel says.</source>
        <translation>列出它所结算的交易（若渠道提供）。</translation>
    </message>
    <message>
        <source>Only this channel’s.</source>
        <translation>只列出此渠道。</translation>
    </message>
    <message>
        <source>Only this month, such as 2026-11.</source>
        <translation>仅限该月，如 2026-11。</translation>
    </message>
    <message>
        <source>From this day on.</source>
        <translation>从这一天起。</translation>
    </message>
    <message>
        <source>Through this day.</source>
        <translation>到这一天止。</translation>
    </message>
    <message>
        <source>“%1” is not a month such as 2026-11</source>
        <translation>“%1”不是 2026-11 这样的月份</translation>
    </message>
    <message>
        <source>The range ends before it begins.</source>
        <translation>结束日期早于开始日期。</translation>
    </message>
    <message>
        <source>--month does not go with --from or --to</source>
        <translation>--month 不能与 --from 或 --to 同用</translation>
    </message>
    <message>
        <source>Reading: %1</source>
        <translation>正在读取：%1</translation>
    </message>
    <message>
        <source>Tying: %1</source>
        <translation>正在勾对：%1</translation>
    </message>
    <message>
        <source>No channel has a fund bill here. Import one, and the bank’s statement.</source>
        <translation>还没有任何渠道的资金账单。请导入资金账单和银行流水。</translation>
    </message>
    <message>
        <source>These are the first %1. Narrow the period to see others.</source>
        <translation>这里只有前 %1 条。缩小期间可查看其余。</translation>
    </message>
    <message>
        <source>The channel has no payout “%1”.</source>
        <translation>该渠道没有提现“%1”。</translation>
    </message>
    <message>
        <source>it is not tied by hand</source>
        <translation>它不是手工勾对的</translation>
    </message>
    <message>
        <source>the channel does not say which trades a payout pays</source>
        <translation>该渠道不提供提现所对应的交易</translation>
    </message>
</context>
<context>
    <name>FundStory</name>
    <message>
        <source>since %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>since %1 (%2 d)</source>
        <translation>自 %1 起（%2 天）</translation>
    </message>
    <message>
        <source>Opening balance</source>
        <translation>期初余额</translation>
    </message>
    <message>
        <source>Closing balance</source>
        <translation>期末余额</translation>
    </message>
    <message>
        <source>Paid out</source>
        <translation>已提现</translation>
    </message>
    <message>
        <source>The trade bills and the fund bills are off by %1. Verify the workspace.</source>
        <translation>交易账单与资金账单相差 %1。请校验工作区。</translation>
    </message>
    <message>
        <source>Fund bills through %1.</source>
        <translation>资金账单截至 %1。</translation>
    </message>
    <message>
        <source>No file lists the trades.</source>
        <translation>没有文件列出交易明细。</translation>
    </message>
    <message>
        <source>Bank statements through %1.</source>
        <translation>银行流水截至 %1。</translation>
    </message>
    <message>
        <source>No bank statement yet.</source>
        <translation>尚无银行流水。</translation>
    </message>
    <message>
        <source>Days with no fund bill: %1, from %2 on.</source>
        <translation>缺少资金账单的日期：%1 天，自 %2 起。</translation>
    </message>
    <message>
        <source>No file states a balance, so it counts from zero.</source>
        <translation>没有文件写明余额，因此从零起算。</translation>
    </message>
    <message>
        <source>%1 trades of %2 on %3 have this difference, by %4 in all. So many point to a wrong file, or to a missing one such as that of the fee account.</source>
        <translation>%3 %2 有 %1 笔交易存在此差异，合计 %4。数量如此之多，多半是文件有误，或缺少手续费账户之类的文件。</translation>
    </message>
    <message>
        <source>%1 billed it on %2 for a net of %3, and its fund bills through %4 do not have it.</source>
        <translation>%1 于 %2 出账，净额 %3，但其截至 %4 的资金账单中没有这一笔。</translation>
    </message>
    <message>
        <source>%1 billed it for a net of %2, but its balance moved by %3.</source>
        <translation>%1 出账净额为 %2，但其余额变动了 %3。</translation>
    </message>
    <message>
        <source>The balance at %1 moved by %2 on %3 for %4, which no trade bill from %5 on has.</source>
        <translation>%1 的余额于 %3 因 %4 变动了 %2，而自 %5 起的交易账单中都没有这一笔。</translation>
    </message>
    <message>
        <source>%1 paid out %2 on %3, and no line of the bank’s through %4 is tied to it. If one is, tie it under Funds.</source>
        <translation>%1 于 %3 提现 %2，截至 %4 的银行流水中没有与之勾对的一笔。如果有，请在“资金”页勾对。</translation>
    </message>
    <message>
        <source>The bank received %3 less than %1 paid out on %2.</source>
        <translation>银行实收比 %1 于 %2 提现的金额少 %3。</translation>
    </message>
    <message>
        <source>The bank received %3 more than %1 paid out on %2.</source>
        <translation>银行实收比 %1 于 %2 提现的金额多 %3。</translation>
    </message>
    <message>
        <source>The bank took back %3 of what %1 paid out on %2.</source>
        <translation>%1 于 %2 的提现被银行退回 %3。</translation>
    </message>
    <message>
        <source>On %1 the bank received %2 from the payer of %3, and no payout explains it.</source>
        <translation>银行于 %1 收到 %3 的付款方汇入的 %2，但没有对应的提现。</translation>
    </message>
    <message>
        <source>Account %1 stood at %2, but the statement of %3 goes on from %4. A statement may be missing in between.</source>
        <translation>账户 %1 的余额原为 %2，但 %3 的流水从 %4 接起。其间可能缺少一份流水。</translation>
    </message>
    <message>
        <source>No fund bill has it yet.</source>
        <translation>资金账单中尚无此笔。</translation>
    </message>
    <message>
        <source>%1 left the channel’s balance on %2.</source>
        <translation>%1 已于 %2 从渠道余额扣出。</translation>
    </message>
    <message>
        <source>%1 reached the channel’s balance on %2.</source>
        <translation>%1 已于 %2 计入渠道余额。</translation>
    </message>
    <message>
        <source>It is in payout %1, which the bank received on %2.</source>
        <translation>它包含在提现 %1 中，银行已于 %2 收到。</translation>
    </message>
    <message>
        <source>It is in payout %1 (%2).</source>
        <translation>它包含在提现 %1 中（%2）。</translation>
    </message>
    <message>
        <source>The bank’s reference is %1.</source>
        <translation>银行流水号为 %1。</translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation>汇率 %1</translation>
    </message>
    <message>
        <source>remainder %1</source>
        <translation>尾差 %1</translation>
    </message>
    <message>
        <source>with %1 more</source>
        <translation>另有 %1 笔</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>balance from %1 to %2</source>
        <translation>余额从 %1 到 %2</translation>
    </message>
    <message>
        <source>net %1</source>
        <translation>净额 %1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Closed by %1, and its figures have changed since. Reopen it and close it again.</source>
        <translation>已由 %1 月结，但此后数字有变。请反月结后重新月结。</translation>
    </message>
    <message>
        <source>Closed by %1.</source>
        <translation>已由 %1 月结。</translation>
    </message>
    <message>
        <source>Ready to close.</source>
        <translation>可以月结。</translation>
    </message>
    <message>
        <source>Vouchers to export: %1.</source>
        <translation>待导出凭证：%1 张。</translation>
    </message>
    <message>
        <source>Of those, reversals of days that have changed since their export: %1.</source>
        <translation>其中因导出后有变而冲销的：%1 张。</translation>
    </message>
    <message>
        <source>Export %1, by %2, has the period’s other vouchers.</source>
        <translation>本期其余凭证在 %2 的第 %1 次导出中。</translation>
    </message>
    <message>
        <source>No money moved in this period.</source>
        <translation>本期没有资金变动。</translation>
    </message>
    <message>
        <source>The period was exported by %2, as export %1, and has not changed since.</source>
        <translation>本期已由 %2 导出（第 %1 次），此后没有变化。</translation>
    </message>
</context>
<context>
    <name>FundTerms</name>
    <message>
        <source>Takings</source>
        <translation>收款</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>退款</translation>
    </message>
    <message>
        <source>Fees</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Unsettled</source>
        <translation>未结算</translation>
    </message>
    <message>
        <source>Awaiting a trade bill</source>
        <translation>待交易账单</translation>
    </message>
    <message>
        <source>Settlement differences</source>
        <translation>结算差异</translation>
    </message>
    <message>
        <source>Settled in another period</source>
        <translation>跨期结算</translation>
    </message>
    <message>
        <source>Chargebacks</source>
        <translation>拒付</translation>
    </message>
    <message>
        <source>Chargeback fees</source>
        <translation>拒付费用</translation>
    </message>
    <message>
        <source>Account fees</source>
        <translation>账户费用</translation>
    </message>
    <message>
        <source>Reserves</source>
        <translation>保证金</translation>
    </message>
    <message>
        <source>Deposits</source>
        <translation>充值</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>划转</translation>
    </message>
    <message>
        <source>Other movements</source>
        <translation>其他变动</translation>
    </message>
    <message>
        <source>Gaps in the balance</source>
        <translation>余额断档</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>提现</translation>
    </message>
    <message>
        <source>In transit</source>
        <translation>在途</translation>
    </message>
    <message>
        <source>Payout differences</source>
        <translation>提现差异</translation>
    </message>
    <message>
        <source>At the bank</source>
        <translation>银行到账</translation>
    </message>
    <message>
        <source>Takings settled</source>
        <translation>已结算收款</translation>
    </message>
    <message>
        <source>Refunds settled</source>
        <translation>已结算退款</translation>
    </message>
    <message>
        <source>Fees settled</source>
        <translation>已结算手续费</translation>
    </message>
    <message>
        <source>Payouts received</source>
        <translation>提现到账</translation>
    </message>
    <message>
        <source>Unexpected deposits</source>
        <translation>不明入账</translation>
    </message>
    <message>
        <source>Order differences</source>
        <translation>订单差异</translation>
    </message>
    <message>
        <source>Bank’s fees</source>
        <translation>银行手续费</translation>
    </message>
    <message>
        <source>Exchange differences</source>
        <translation>汇兑差额</translation>
    </message>
    <message>
        <source>Losses written off</source>
        <translation>核销损失</translation>
    </message>
    <message>
        <source>Gains written off</source>
        <translation>核销收益</translation>
    </message>
    <message>
        <source>Chargebacks lost</source>
        <translation>拒付损失</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>银行</translation>
    </message>
    <message>
        <source>Channel clearing</source>
        <translation>渠道清算户</translation>
    </message>
    <message>
        <source>Funds in transit</source>
        <translation>在途资金</translation>
    </message>
    <message>
        <source>Accounts receivable</source>
        <translation>应收账款</translation>
    </message>
    <message>
        <source>Other receivables</source>
        <translation>其他应收款</translation>
    </message>
    <message>
        <source>Other payables</source>
        <translation>其他应付款</translation>
    </message>
    <message>
        <source>Suspense</source>
        <translation>待处理财产损溢</translation>
    </message>
    <message>
        <source>Payment fees</source>
        <translation>支付手续费</translation>
    </message>
    <message>
        <source>Exchange gains and losses</source>
        <translation>汇兑损益</translation>
    </message>
    <message>
        <source>Administrative expenses</source>
        <translation>管理费用</translation>
    </message>
    <message>
        <source>Non-operating income</source>
        <translation>营业外收入</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Debit (money out)</source>
        <translation>借方（支出）</translation>
    </message>
    <message>
        <source>Credit (money in)</source>
        <translation>贷方（收入）</translation>
    </message>
    <message>
        <source>Debit or credit mark</source>
        <translation>借贷标志</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>余额</translation>
    </message>
    <message>
        <source>Other party</source>
        <translation>对方户名</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Bank’s reference</source>
        <translation>银行流水号</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>Our account</source>
        <translation>本方账号</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>已到账</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>金额不符</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>已退回</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>未到账</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Evidence due</source>
        <translation>待举证</translation>
    </message>
    <message>
        <source>Evidence overdue</source>
        <translation>举证逾期</translation>
    </message>
    <message>
        <source>Contested</source>
        <translation>已申诉</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜诉</translation>
    </message>
    <message>
        <source>Partly won</source>
        <translation>部分胜诉</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>败诉</translation>
    </message>
    <message>
        <source>By its reference</source>
        <translation>按单号</translation>
    </message>
    <message>
        <source>By payer, amount and date</source>
        <translation>按付款方、金额和日期</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手工</translation>
    </message>
    <message>
        <source>same payer</source>
        <translation>付款方相同</translation>
    </message>
    <message>
        <source>same amount</source>
        <translation>金额相同</translation>
    </message>
    <message>
        <source>within 2 %</source>
        <translation>相差 2% 以内</translation>
    </message>
    <message>
        <source>sum of several payouts</source>
        <translation>多笔提现之和</translation>
    </message>
    <message>
        <source>another currency</source>
        <translation>币种不同</translation>
    </message>
    <message>
        <source>in time</source>
        <translation>日期相符</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Reversal: %1 %2 %3</source>
        <translation>冲销：%1 %2 %3</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
</context>
<context>
    <name>FundVerifier</name>
    <message>
        <source>the funds of %1 are off by %2</source>
        <translation>%1 的资金相差 %2</translation>
    </message>
    <message>
        <source>the difference %1 in the funds of %2 has no case</source>
        <translation>%2 资金中的差异 %1 没有工单</translation>
    </message>
    <message>
        <source>the statements of import #%1 are not as the audit log has them</source>
        <translation>导入 #%1 的流水与审计日志不符</translation>
    </message>
    <message>
        <source>the vouchers of export %1 are not as the audit log has them</source>
        <translation>第 %1 次导出的凭证与审计日志不符</translation>
    </message>
    <message>
        <source>the payouts that are tied by hand are not as the audit log has them</source>
        <translation>手工勾对的提现与审计日志不符</translation>
    </message>
    <message>
        <source>the stored differences in the funds of %1 are not those of its files</source>
        <translation>已存的 %1 资金差异与其文件不符</translation>
    </message>
    <message>
        <source>the stored funds of %1 on %2 are not those of its files</source>
        <translation>已存的 %1 在 %2 的资金与其文件不符</translation>
    </message>
</context>
<context>
    <name>Funds</name>
    <message>
        <source>%1 cannot be written</source>
        <translation>无法写入 %1</translation>
    </message>
</context>
<context>
    <name>Housekeeping</name>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1：没有这个文件夹</translation>
    </message>
</context>
<context>
    <name>HttpServer</name>
    <message>
        <source>“%1” is not a port, or an address such as 0.0.0.0:8090</source>
        <translation>“%1”不是端口，也不是形如 0.0.0.0:8090 的地址</translation>
    </message>
    <message>
        <source>cannot listen on %1: %2</source>
        <translation>无法监听 %1：%2</translation>
    </message>
</context>
<context>
    <name>HttpTransfer</name>
    <message>
        <source>no reply in time</source>
        <translation>应答超时</translation>
    </message>
    <message>
        <source>the secret for header %1 has more than one line</source>
        <translation>请求头 %1 的密钥不止一行</translation>
    </message>
    <message>
        <source>the reply is longer than 1 MiB</source>
        <translation>应答超过 1 MiB</translation>
    </message>
    <message>
        <source>the reply is encoded as %1, and only plain text can be followed</source>
        <translation>应答采用 %1 编码，只能跟踪纯文本</translation>
    </message>
</context>
<context>
    <name>ImportCells</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>解析方式</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>As each row says</source>
        <translation>以各行为准</translation>
    </message>
    <message>
        <source>Cannot be imported</source>
        <translation>无法导入</translation>
    </message>
    <message>
        <source>Imported before</source>
        <translation>此前已导入</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查看…</translation>
    </message>
    <message>
        <source>Some rows do not read</source>
        <translation>部分行无法解析</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法解析</translation>
    </message>
    <message>
        <source>No order</source>
        <translation>非订单</translation>
    </message>
    <message>
        <source>The file does not say which side it is. Choose one above.</source>
        <translation>文件未注明属于哪一侧，请在上方选择。</translation>
    </message>
    <message>
        <source>The file does not say which channel it is for. Choose or type one above.</source>
        <translation>文件未注明所属渠道，请在上方选择或输入。</translation>
    </message>
    <message>
        <source>Rows that do not read go to quarantine. Line %1: %2</source>
        <translation>无法解析的行将进入解析异常队列。第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” would be a new channel. If the file is for one that you have, choose it above.</source>
        <translation>“%1”将成为新渠道。如果文件属于已有渠道，请在上方选择。</translation>
    </message>
    <message>
        <source>Its first rows, as they will be read:</source>
        <translation>前几行的解析结果：</translation>
    </message>
</context>
<context>
    <name>ImportGuard</name>
    <message>
        <source>%1: it is a bill of account %2, which belongs to %3 and not to %4.</source>
        <translation>%1：这是商户号 %2 的对账单，该商户号属于 %3，而不是 %4。</translation>
    </message>
    <message>
        <source>%1: it is a bill of account %2, but %3 is account %4. Give it a channel of its own, or add it to the accounts in that channel’s settings.</source>
        <translation>%1：这是商户号 %2 的对账单，而 %3 的商户号是 %4。请为它另设渠道，或在该渠道的设置中添加此商户号。</translation>
    </message>
    <message>
        <source>%1: its rows count already as the bill of %2, from %3. If that was the mistake, withdraw it first.</source>
        <translation>%1：其中各行已随 %3 计为 %2 的对账单。如果那次导入有误，请先撤回。</translation>
    </message>
    <message>
        <source>%1: its rows count already as our books for %2, from %3. If that was the mistake, withdraw it first.</source>
        <translation>%1：其中各行已随 %3 计入 %2 的业务侧。如果那次导入有误，请先撤回。</translation>
    </message>
    <message>
        <source>%1: its rows count already under %2, such as payment %3. If that was the mistake, withdraw those first.</source>
        <translation>%1：其中各行已计入 %2，例如支付单 %3。如果那次导入有误，请先撤回。</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>%1 is not a regular file</source>
        <translation>%1 不是普通文件</translation>
    </message>
    <message>
        <source>%1: it changed while it was being read</source>
        <translation>%1：读取过程中文件发生了变化</translation>
    </message>
    <message>
        <source>A channel’s name has 1 to %1 bytes.</source>
        <translation>渠道名称应为 1 到 %1 字节。</translation>
    </message>
    <message>
        <source>%1 is not over yet.</source>
        <translation>%1 尚未结束。</translation>
    </message>
    <message>
        <source>That day is before the year 2000.</source>
        <translation>该日期早于 2000 年。</translation>
    </message>
</context>
<context>
    <name>InputFile</name>
    <message>
        <source>%1: it has more than %2 parts</source>
        <translation>%1：包含的文件超过 %2 个</translation>
    </message>
    <message>
        <source>%1: this is the summary of an Alipay bill (汇总); its rows are in the detail file (业务明细)</source>
        <translation>%1：这是支付宝对账单的汇总文件；数据行在业务明细文件中</translation>
    </message>
    <message>
        <source>the summary is cut off</source>
        <translation>汇总不完整</translation>
    </message>
    <message>
        <source>%1: not one row can be read. Line %2: %3</source>
        <translation>%1：没有一行能够解析。第 %2 行：%3</translation>
    </message>
    <message>
        <source>a row was changed</source>
        <translation>有一行被改动</translation>
    </message>
    <message>
        <source>a row is missing</source>
        <translation>缺少数据行</translation>
    </message>
    <message>
        <source>there is a row too many</source>
        <translation>多出数据行</translation>
    </message>
    <message>
        <source>%1: the bill is not whole, as %2: its summary gives %3 as %4, but its rows come to %5</source>
        <translation>%1：对账单不完整，%2：汇总中的%3为 %4，而明细合计为 %5</translation>
    </message>
    <message>
        <source>%1: the download is cut off: the summary that ends a whole bill is missing</source>
        <translation>%1：下载不完整：缺少对账单末尾的汇总</translation>
    </message>
    <message>
        <source>%1: rows whose fee field does not fit their settlement amount, which is taken as right: %2</source>
        <translation>%1：手续费字段与结算金额不符的行数（以结算金额为准）：%2</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>this sheet is hidden, and its rows count all the same</source>
        <translation>此工作表已隐藏，其中的行照常计入</translation>
    </message>
    <message>
        <source>%1: rows that only list a further item of the order above them, and are no records: %2</source>
        <translation>%1：仅列出上一行订单的其他商品、不算作记录的行数：%2</translation>
    </message>
    <message>
        <source>%1: the merchant accounts %2 and %3 use the same payment number, so they cannot share the channel %4. List each under the “accounts” of a channel of its own</source>
        <translation>%1：商户号 %2 和 %3 使用了相同的支付单号，不能共用渠道 %4。请将它们分别列在各自渠道的“accounts”下</translation>
    </message>
    <message>
        <source>%1. Its rows cannot be left out: mend this part, or take it out of the file</source>
        <translation>%1。其中的数据行不能跳过：请修正这一部分，或将其从文件中移除</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>it is not a zip, or its directory is damaged</source>
        <translation>它不是 zip 文件，或其目录已损坏</translation>
    </message>
    <message>
        <source>%1 is not in the manifest</source>
        <translation>%1 不在清单中</translation>
    </message>
    <message>
        <source>%1 has been altered: it does not have the hash that the manifest gives</source>
        <translation>%1 已被改动：其哈希与清单不符</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>the zip’s own headers or comment have been altered, though each file in it is whole</source>
        <translation>zip 自身的头部或注释已被改动，但其中各文件完好</translation>
    </message>
    <message>
        <source>it is missing, so this is no evidence bundle</source>
        <translation>该文件缺失，因此这不是证据包</translation>
    </message>
    <message>
        <source>the zip’s own headers cannot be read: %1</source>
        <translation>无法读取 zip 自身的头部：%1</translation>
    </message>
</context>
<context>
    <name>Investigator</name>
    <message>
        <source>There is no case #%1.</source>
        <translation>工单 #%1 不存在。</translation>
    </message>
    <message>
        <source>Nothing is known of payment %1.</source>
        <translation>没有支付 %1 的任何记录。</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>the key “%1” is given twice</source>
        <translation>键“%1”出现了两次</translation>
    </message>
    <message>
        <source>it is not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>it nests too deeply</source>
        <translation>嵌套过深</translation>
    </message>
</context>
<context>
    <name>KafkaLink</name>
    <message>
        <source>partition %1 has no broker</source>
        <translation>分区 %1 没有可用的 Broker</translation>
    </message>
    <message>
        <source>there is no topic named “%1”</source>
        <translation>没有名为“%1”的主题</translation>
    </message>
    <message>
        <source>%1. If the broker is Kafka 4 or later, logging in by SCRAM needs librdkafka 2.6.1 or later, and this is %2</source>
        <translation>%1。如果 Broker 是 Kafka 4 或更高版本，用 SCRAM 登录需要 librdkafka 2.6.1 或更高版本，而当前是 %2</translation>
    </message>
</context>
<context>
    <name>KeyCells</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>ListCells</name>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Recheck %1</source>
        <translation>重查 %1</translation>
    </message>
    <message>
        <source>Until the bill</source>
        <translation>等待对账单</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>计时暂停</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1后</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1 全天</translation>
    </message>
</context>
<context>
    <name>ListExportDialog</name>
    <message>
        <source>Export the list</source>
        <translation>导出列表</translation>
    </message>
    <message>
        <source>All of its rows (%1), filtered and sorted as they are now, with the columns that are showing.</source>
        <translation>按当前的筛选和排序导出全部 %1 行，仅含正在显示的列。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved as %1. Rows: %2.</source>
        <translation>已保存为 %1。行数：%2。</translation>
    </message>
</context>
<context>
    <name>LogReports</name>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>经办</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>rule “%1”</source>
        <translation>规则“%1”</translation>
    </message>
    <message>
        <source>By the day on which each was received. Whatever money is in them counts nowhere until they are taken in.</source>
        <translation>按收到日期列出。在重新读入之前，其中的金额不计入任何合计。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>收到时间</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>The chain is unbroken.</source>
        <translation>审计链完整。</translation>
    </message>
    <message>
        <source>The chain is broken: %1.</source>
        <translation>审计链已断裂：%1。</translation>
    </message>
    <message>
        <source>Entries that concern the whole workspace are listed for any channel.</source>
        <translation>涉及整个工作区的条目在任何渠道下都会列出。</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>What</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>About</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希</translation>
    </message>
    <message>
        <source>Reopened</source>
        <translation>已重新打开</translation>
    </message>
    <message>
        <source>Reversed by %1</source>
        <translation>已由 %1 撤销</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>A row for each case, by the day on which it was resolved. A resolution that is taken back has a second row, below zero, on the day of that.</source>
        <translation>每张工单一行，按处理当日列示。被撤回的处理在撤回当日另列一行负数。</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>已撤回</translation>
    </message>
</context>
<context>
    <name>Lookalikes</name>
    <message>
        <source>the download is cut off or damaged: the zip’s end is missing</source>
        <translation>下载不完整或已损坏：缺少 zip 文件的结尾</translation>
    </message>
    <message>
        <source>this is an old Excel file, or one with a password; save it as XLSX or CSV</source>
        <translation>这是旧版或带密码的 Excel 文件；请另存为 XLSX 或 CSV</translation>
    </message>
    <message>
        <source>this is a PDF, RAR or 7z file; bills are read from CSV, XLSX, gzip and zip</source>
        <translation>这是 PDF、RAR 或 7z 文件；对账单须为 CSV、XLSX、gzip 或 zip</translation>
    </message>
    <message>
        <source>this is a personal WeChat wallet export; download the trade bill from the merchant platform instead</source>
        <translation>这是微信个人钱包账单；请改从商户平台下载交易账单</translation>
    </message>
    <message>
        <source>this is a personal Alipay wallet export; download the trade bill from the merchant platform instead</source>
        <translation>这是支付宝个人账单；请改从商家平台下载交易账单</translation>
    </message>
    <message>
        <source>this is a saved error reply, not a bill: the channel has none for that day, which means that there were no trades (%1)</source>
        <translation>这是保存下来的错误应答，不是对账单：渠道没有当日账单，即当日无交易（%1）</translation>
    </message>
    <message>
        <source>this is a saved error reply or web page, not a bill; download it again (%1)</source>
        <translation>这是保存下来的错误应答或网页，不是对账单；请重新下载（%1）</translation>
    </message>
    <message>
        <source>the download is cut off: it ends inside the bill’s header</source>
        <translation>下载不完整：文件在对账单表头处中断</translation>
    </message>
    <message>
        <source>this is a table in HTML or XML, whatever its name; open it in a spreadsheet and save it as XLSX or CSV</source>
        <translation>无论文件名如何，这实际是 HTML 或 XML 表格；请用电子表格打开并另存为 XLSX 或 CSV</translation>
    </message>
    <message>
        <source>this is the order list of WeChat Pay’s merchant platform; download the trade bill (交易账单) instead</source>
        <translation>这是微信支付商户平台的订单列表；请改为下载交易账单</translation>
    </message>
    <message>
        <source>this is a WeChat Pay trade bill that lacks the column %1</source>
        <translation>这是微信支付的交易账单，但缺少“%1”列</translation>
    </message>
    <message>
        <source>this is an Alipay trade bill that lacks the column %1</source>
        <translation>这是支付宝的业务明细，但缺少“%1”列</translation>
    </message>
    <message>
        <source>this is XML, a web page or a saved reply, not a bill</source>
        <translation>这是 XML、网页或保存下来的应答，不是对账单</translation>
    </message>
    <message>
        <source>this is WeChat Pay’s fund bill (资金账单), which is imported for the funds; orders are compared with the trade bill (交易账单)</source>
        <translation>这是微信支付的资金账单，导入后用于资金核对；订单应与交易账单比对</translation>
    </message>
    <message>
        <source>this is Alipay’s fund bill (账务明细), which is imported for the funds; orders are compared with the trade bill (业务明细)</source>
        <translation>这是支付宝的账务明细，导入后用于资金核对；订单应与业务明细比对</translation>
    </message>
</context>
<context>
    <name>Manifest</name>
    <message>
        <source>line %1 is not a hash and a new name</source>
        <translation>第 %1 行不是一个哈希加一个未出现过的文件名</translation>
    </message>
</context>
<context>
    <name>MatchedReport</name>
    <message>
        <source>Payments and refunds on which the sides agree: %1.</source>
        <translation>双方一致的支付和退款：%1。</translation>
    </message>
    <message>
        <source>Day by day, in no order within a day. A refund is below zero. A match that is not in the bill is provisional, or has a finding.</source>
        <translation>按日列示，同一天内不排序。退款为负数。不在对账单中的对平项是暂定的，或有异常发现。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>In the bill</source>
        <translation>在对账单中</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
</context>
<context>
    <name>MonthCommands</name>
    <message>
        <source>Show, close or reopen a channel’s month.</source>
        <translation>查看某渠道的一个月，或对其月结、反月结。</translation>
    </message>
    <message>
        <source>Closing needs its days closed, its statements through its end, and no open case in its funds. “report --kind month_end” writes its pack.</source>
        <translation>月结要求各日已日结、流水覆盖到月末，且资金没有未结工单。“report --kind month_end”可生成月结报告。</translation>
    </message>
    <message>
        <source>The channel’s name.</source>
        <translation>渠道名称。</translation>
    </message>
    <message>
        <source>Such as 2026-11.</source>
        <translation>如 2026-11。</translation>
    </message>
    <message>
        <source>Close it.</source>
        <translation>月结。</translation>
    </message>
    <message>
        <source>Reopen it. This needs a note.</source>
        <translation>反月结。需要填写备注。</translation>
    </message>
    <message>
        <source>For the audit log.</source>
        <translation>写入审计日志。</translation>
    </message>
    <message>
        <source>Preview or export the vouchers of a period.</source>
        <translation>预览或导出某一期间的凭证。</translation>
    </message>
    <message>
        <source>A day is exported once. If it changes later, the next export reverses its voucher and has a new one. Fenhao posts nothing itself.</source>
        <translation>每一天只导出一次。此后若有变化，下次导出会冲销原凭证并生成新凭证。分毫本身不过账。</translation>
    </message>
    <message>
        <source>Export them to this file. Without it they are only shown.</source>
        <translation>导出到此文件。不指定则只显示。</translation>
    </message>
    <message>
        <source>Fill the columns of this Kingdee, Yonyou or Xero template.</source>
        <translation>按此金蝶、用友或 Xero 模板的列填写。</translation>
    </message>
    <message>
        <source>Write the vouchers of this earlier export again.</source>
        <translation>重新写出此前这一次导出的凭证。</translation>
    </message>
    <message>
        <source>en or zh. The system’s, unless it is given.</source>
        <translation>en 或 zh。默认使用系统语言。</translation>
    </message>
    <message>
        <source>%1 has no fund bills of that month</source>
        <translation>%1 没有该月的资金账单</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>Seal: %1</source>
        <translation>封签：%1</translation>
    </message>
    <message>
        <source>--out is needed: the file to write</source>
        <translation>需要 --out：要写入的文件</translation>
    </message>
    <message>
        <source>Wrote %1. Rows: %2. SHA-256: %3</source>
        <translation>已写入 %1。行数：%2。SHA-256：%3</translation>
    </message>
</context>
<context>
    <name>MonthEndPack</name>
    <message>
        <source>There are no fund bills in this range.</source>
        <translation>此范围内没有资金账单。</translation>
    </message>
    <message>
        <source>Differences in the funds: %1, of which open: %2.</source>
        <translation>资金差异：%1 笔，其中未结：%2 笔。</translation>
    </message>
    <message>
        <source>The latest files are not tied yet, and are left out.</source>
        <translation>最新的文件尚未勾对，未计入。</translation>
    </message>
    <message>
        <source>%1 was closed by %2, with the seal %3</source>
        <translation>%1 已由 %2 月结，封签为 %3</translation>
    </message>
    <message>
        <source>%1 is not closed.</source>
        <translation>%1 尚未月结。</translation>
    </message>
    <message>
        <source>Net settlement by channel</source>
        <translation>各渠道结算净额</translation>
    </message>
    <message>
        <source>From the opening balance to the closing one, and from what was paid out to what the bank received. What is unsettled or in transit is as of all the files that have come.</source>
        <translation>从期初余额到期末余额，再从提现到银行实收。未结算和在途金额以已收到的全部文件为准。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>笔数</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Fees against the contract</source>
        <translation>手续费与合同对照</translation>
    </message>
    <message>
        <source>A channel rounds each payment’s fee, so the sum can differ a little from the rate. A day whose fees are above the rate has a case.</source>
        <translation>渠道对每笔手续费取整，因此合计可能与费率略有出入。手续费高于费率的日期会有工单。</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>计费基数</translation>
    </message>
    <message>
        <source>Rate paid</source>
        <translation>实际费率</translation>
    </message>
    <message>
        <source>Contract rate</source>
        <translation>合同费率</translation>
    </message>
    <message>
        <source>Fees by the contract</source>
        <translation>合同手续费</translation>
    </message>
    <message>
        <source>Above the contract</source>
        <translation>高于合同</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Those that opened in the range, as they stand now.</source>
        <translation>此范围内发生的拒付及其现状。</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>发生日期</translation>
    </message>
    <message>
        <source>Evidence due</source>
        <translation>待举证</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>已扣款</translation>
    </message>
    <message>
        <source>Given back</source>
        <translation>已返还</translation>
    </message>
    <message>
        <source>Suspense and write-offs</source>
        <translation>挂账与核销</translation>
    </message>
    <message>
        <source>A difference in the funds goes into suspense on its day, and one in the orders when it is decided. Below zero is money that we lack.</source>
        <translation>资金差异在发生当日挂账，订单差异在处理时挂账。负数表示我方短少。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>单号</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Into suspense</source>
        <translation>转入挂账</translation>
    </message>
    <message>
        <source>Written off or named</source>
        <translation>已核销或已查明</translation>
    </message>
    <message>
        <source>Money in transit</source>
        <translation>在途资金</translation>
    </message>
    <message>
        <source>The payouts that had been made by the range’s end, and had not reached the bank by then.</source>
        <translation>截至期末已提现、但尚未到达银行的款项。</translation>
    </message>
    <message>
        <source>Payout</source>
        <translation>提现</translation>
    </message>
    <message>
        <source>State now</source>
        <translation>当前状态</translation>
    </message>
    <message>
        <source>Bank line</source>
        <translation>银行流水</translation>
    </message>
</context>
<context>
    <name>MonthReader</name>
    <message>
        <source>It has no fund bills.</source>
        <translation>没有资金账单。</translation>
    </message>
    <message>
        <source>Its latest files are still being tied.</source>
        <translation>最新的文件仍在勾对。</translation>
    </message>
    <message>
        <source>The fund bill of %1 is missing.</source>
        <translation>缺少 %1 的资金账单。</translation>
    </message>
    <message>
        <source>Its fund bills do not reach %1.</source>
        <translation>资金账单未覆盖到 %1。</translation>
    </message>
    <message>
        <source>The bank’s statements do not reach %1.</source>
        <translation>银行流水未覆盖到 %1。</translation>
    </message>
    <message>
        <source>Its funds do not tie. Verify the workspace.</source>
        <translation>资金不平。请校验工作区。</translation>
    </message>
    <message>
        <source>Days that are not closed: %L1.</source>
        <translation>未日结的日期：%L1 天。</translation>
    </message>
    <message>
        <source>Open cases in its funds: %L1.</source>
        <translation>资金的未结工单：%L1 个。</translation>
    </message>
    <message>
        <source>The month is closed already.</source>
        <translation>该月已经月结。</translation>
    </message>
    <message>
        <source>The month cannot be closed yet. %1</source>
        <translation>该月还不能月结。%1</translation>
    </message>
    <message>
        <source>The month’s figures have changed in the meantime. Look at it before you close it.</source>
        <translation>该月的数字刚刚有变。请查看后再月结。</translation>
    </message>
    <message>
        <source>The month is not closed.</source>
        <translation>该月尚未月结。</translation>
    </message>
    <message>
        <source>Reopening a month needs a reason.</source>
        <translation>反月结需要填写原因。</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Another program (process %1) is following the feeds. You can look and decide here meanwhile.</source>
        <translation>另一个程序（进程 %1）正在跟踪数据来源。你仍可在此查看和处理。</translation>
    </message>
    <message>
        <source>Nothing is following the feeds.</source>
        <translation>目前没有程序在跟踪数据来源。</translation>
    </message>
    <message>
        <source>Nothing is following the feeds: %1</source>
        <translation>目前没有程序在跟踪数据来源：%1</translation>
    </message>
    <message>
        <source>The new settings are being applied.</source>
        <translation>正在应用新设置。</translation>
    </message>
    <message>
        <source>This workspace is on a network share, where it can be damaged. Move it to a local disk.</source>
        <translation>此工作区位于网络共享上，可能损坏。请移到本地磁盘。</translation>
    </message>
    <message>
        <source>Feed “%1” is paused. Nothing that waits for it becomes overdue.</source>
        <translation>数据来源“%1”已暂停，等待它的交易不会超时。</translation>
    </message>
    <message>
        <source>Feed “%1” cannot be read: %2</source>
        <translation>无法读取数据来源“%1”：%2</translation>
    </message>
    <message>
        <source>Feed “%1” is waiting for %2, which does not exist.</source>
        <translation>数据来源“%1”正在等待 %2，该文件不存在。</translation>
    </message>
    <message>
        <source>Imported rows are being filed, and the figures are still moving. To go: %1.</source>
        <translation>数据正在导入，数字仍在变化。剩余：%1。</translation>
    </message>
    <message>
        <source>Refunds and second payments are still being checked, so findings may yet open. To go: %1.</source>
        <translation>仍在核查退款和重复支付，可能还会有异常发现。剩余 %1 笔。</translation>
    </message>
    <message>
        <source>This is the evidence bundle of %1. It has that day alone, and nothing in it can be changed.</source>
        <translation>这是 %1 的证据包，只含这一天，且内容不可修改。</translation>
    </message>
    <message>
        <source>Intake is waiting for another program to finish writing to the workspace. If that is a suspended command, resume or end it. Nothing is lost meanwhile.</source>
        <translation>数据接入正在等待另一个程序写完工作区。如果那是一条被挂起的命令，请恢复或结束它。期间不会丢失数据。</translation>
    </message>
    <message>
        <source>%1 has proposed to withdraw a file, which awaits a second person. Note: %2</source>
        <translation>%1 提请撤回一个文件，等待复核。备注：%2</translation>
    </message>
    <message>
        <source>%1 has proposed to read a feed again, which awaits a second person. Note: %2</source>
        <translation>%1 提请重读一个数据来源，等待复核。备注：%2</translation>
    </message>
    <message>
        <source>This is a backup. Nothing in it can be changed, and its feeds are not followed. Restore it to work in it.</source>
        <translation>这是一份备份。其中的内容不能更改，也不会跟踪其数据来源。如需在其中工作，请先恢复。</translation>
    </message>
    <message>
        <source>The URL of %1 has a secret in it, which is in this workspace and its backups in clear. Have it changed, and name where the new one is kept.</source>
        <translation>%1 的 URL 中含有密钥，它以明文存于本工作区及其备份中。请更换该密钥，并改为注明新密钥的存放位置。</translation>
    </message>
    <message>
        <source>Not every feed is up to date, so the latest payments may not show yet.</source>
        <translation>部分数据来源尚未更新到最新，最近的支付可能还查不到。</translation>
    </message>
    <message>
        <source>Proposal %1 awaits a second person: %2</source>
        <translation>申请 %1 等待他人复核：%2</translation>
    </message>
    <message>
        <source>A withdrawal or a change of rules is only partly applied. If an archive has been moved, say where it is now.</source>
        <translation>撤回或规则变更只完成了一部分。如果归档被移动过，请指明它现在的位置。</translation>
    </message>
    <message>
        <source>Records are being withdrawn, and the figures are still moving.</source>
        <translation>正在撤回记录，数字仍在变化。</translation>
    </message>
    <message>
        <source>Cut off from the server, so what you see may be out of date. Fenhao keeps trying. %1</source>
        <translation>与服务器的连接已中断，所见内容可能已过时。分毫会继续重试。%1</translation>
    </message>
</context>
<context>
    <name>NotificationText</name>
    <message>
        <source>An automatic rule</source>
        <translation>自动规则</translation>
    </message>
    <message>
        <source>case #%1</source>
        <translation>工单 #%1</translation>
    </message>
    <message>
        <source>%1 cases, the first of them #%2</source>
        <translation>%1 个工单（第一个是 #%2）</translation>
    </message>
    <message>
        <source>%1 has assigned you %2.</source>
        <translation>%1 把%2 指派给了您。</translation>
    </message>
    <message>
        <source>%1 has mentioned you in %2.</source>
        <translation>%1 在%2 中提到了您。</translation>
    </message>
    <message>
        <source>%1 has proposed something that needs a second person.</source>
        <translation>%1 提出了一项需要复核的事项。</translation>
    </message>
    <message>
        <source>%1 needs a second person for %2.</source>
        <translation>%1 请人复核%2。</translation>
    </message>
</context>
<context>
    <name>OldWorkbook</name>
    <message>
        <source>an old Excel file has at most %1 MiB; save it as XLSX or CSV</source>
        <translation>旧版 Excel 文件最大为 %1 MiB；请另存为 XLSX 或 CSV</translation>
    </message>
    <message>
        <source>this old Excel file is damaged or has a password; save it as XLSX or CSV</source>
        <translation>这个旧版 Excel 文件已损坏或设有密码；请另存为 XLSX 或 CSV</translation>
    </message>
</context>
<context>
    <name>OperatorCommands</name>
    <message>
        <source>List, add, change or remove operators.</source>
        <translation>列出、添加、修改或删除操作员。</translation>
    </message>
    <message>
        <source>The first has to be an administrator. From then on, commands need --operator or FENHAO_OPERATOR, and the passphrase in FENHAO_PASSPHRASE or on standard input. A new passphrase is in FENHAO_NEW_PASSPHRASE, or on the next line.</source>
        <translation>第一位必须是管理员。此后各命令需要 --operator 或 FENHAO_OPERATOR，密码放在 FENHAO_PASSPHRASE 中或由标准输入给出。新密码放在 FENHAO_NEW_PASSPHRASE 中或由下一行给出。</translation>
    </message>
    <message>
        <source>Add this operator, or change their role; with no role, their passphrase.</source>
        <translation>添加此操作员或修改其角色；未给角色时修改其密码。</translation>
    </message>
    <message>
        <source>No operators are listed, so you work as %1, with every right.</source>
        <translation>未设置操作员，你以 %1 的身份工作，拥有全部权限。</translation>
    </message>
    <message>
        <source>a new operator needs --role</source>
        <translation>新操作员需要 --role</translation>
    </message>
    <message>
        <source>%1’s new passphrase:</source>
        <translation>%1 的新密码：</translation>
    </message>
    <message>
        <source>no new passphrase was given</source>
        <translation>未给出新密码</translation>
    </message>
    <message>
        <source>administrator, analyst, approver, support or auditor.</source>
        <translation>administrator、analyst、approver、support 或 auditor。</translation>
    </message>
    <message>
        <source>Vouch that this operator is a real person who alone has the passphrase.</source>
        <translation>担保该操作员确有其人，且密码只有本人知道。</translation>
    </message>
    <message>
        <source>List, approve or reject the files, dismissals and days that await a second person.</source>
        <translation>列出、批准或驳回等待他人复核的文件、忽略操作和日期。</translation>
    </message>
    <message>
        <source>A decision is approved with “cases”, and a withdrawal with “withdraw” or “reread”.</source>
        <translation>决定用“cases”复核，撤回用“withdraw”或“reread”复核。</translation>
    </message>
    <message>
        <source>Approve this proposal.</source>
        <translation>批准此申请。</translation>
    </message>
    <message>
        <source>Reject this proposal, or drop your own.</source>
        <translation>驳回此申请，或撤销自己的申请。</translation>
    </message>
    <message>
        <source>For the audit log.</source>
        <translation>写入审计日志。</translation>
    </message>
    <message>
        <source>set up by %1</source>
        <translation>由 %1 设立</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>“%1” is not a proposal’s number</source>
        <translation>“%1”不是申请的编号</translation>
    </message>
    <message>
        <source>give one thing to do at a time</source>
        <translation>一次只能执行一项操作</translation>
    </message>
    <message>
        <source>Filing: %1</source>
        <translation>正在导入：%1</translation>
    </message>
    <message>
        <source>Proposal %1 is approved.</source>
        <translation>申请 %1 已批准。</translation>
    </message>
    <message>
        <source>The proposal is rejected.</source>
        <translation>申请已驳回。</translation>
    </message>
    <message>
        <source>No file, dismissal or day awaits a second person.</source>
        <translation>没有等待他人复核的文件、忽略操作或日期。</translation>
    </message>
    <message>
        <source>Make a script’s token of this name, or replace it, and print it once.</source>
        <translation>以此名称生成或更换脚本令牌，只显示一次。</translation>
    </message>
    <message>
        <source>Remove this operator or token.</source>
        <translation>移除该操作员或令牌。</translation>
    </message>
    <message>
        <source>List who is signed in to the server.</source>
        <translation>列出已登录服务器的人。</translation>
    </message>
    <message>
        <source>Sign this operator out of the server.</source>
        <translation>让该操作员退出服务器的登录。</translation>
    </message>
    <message>
        <source>%1 is signed out.</source>
        <translation>%1 已退出登录。</translation>
    </message>
    <message>
        <source>%1 is a token. --token replaces it.</source>
        <translation>%1 是令牌，请用 --token 更换。</translation>
    </message>
    <message>
        <source>a new token needs --role</source>
        <translation>新令牌需要 --role</translation>
    </message>
    <message>
        <source>This is the token. It cannot be shown again.</source>
        <translation>以下是令牌，此后无法再次显示。</translation>
    </message>
    <message>
        <source>from %1 until %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
</context>
<context>
    <name>OperatorDialogs</name>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Sign in to %1</source>
        <translation>登录 %1</translation>
    </message>
    <message>
        <source>What you do is recorded under your name.</source>
        <translation>你的操作将以你的名义记录。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>姓名(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>密码(&amp;P)</translation>
    </message>
    <message>
        <source>From now on everyone signs in, and you are this administrator. A lost passphrase can be reset only by another administrator.</source>
        <translation>此后所有人都须登录，你就是这位管理员。密码遗失后只能由另一位管理员重置。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>A new operator</source>
        <translation>新操作员</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>角色(&amp;R)</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Wherever else you are signed in, you will have to sign in again.</source>
        <translation>你在其他地方的登录将失效，需要重新登录。</translation>
    </message>
    <message>
        <source>&amp;Again</source>
        <translation>再次输入(&amp;A)</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>不修改</translation>
    </message>
    <message>
        <source>At least %1 characters</source>
        <translation>至少 %1 个字符</translation>
    </message>
    <message>
        <source>Type the same passphrase twice.</source>
        <translation>请输入两遍相同的密码。</translation>
    </message>
    <message>
        <source>There is an operator named “%1” already.</source>
        <translation>已有名为“%1”的操作员。</translation>
    </message>
    <message>
        <source>An administrator changes settings and operators. An analyst decides cases and closes days. An approver checks what others propose. Support works on tickets, and sees no raw records. An auditor only looks.</source>
        <translation>管理员可更改设置和操作员。对账员处理工单并日结。复核员复核他人的申请。客服处理客户工单，看不到原始记录。审计员只能查看。</translation>
    </message>
    <message>
        <source>Confirm an operator</source>
        <translation>确认操作员</translation>
    </message>
    <message>
        <source>Whoever adds an operator or resets a passphrase could sign in under that name, so the operator cannot approve their decisions. Confirm only someone whom you know to be a real person, and who has since chosen a passphrase of their own.</source>
        <translation>添加操作员或重置密码的人可以用该名字登录，因此该操作员不能复核此人的决定。只有在您确知其确有其人、且之后已自行设置密码时，才可确认。</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>%1, set up by %2</source>
        <translation>%1，由 %2 设立</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>There is nobody whom you could confirm</source>
        <translation>没有您可以确认的人</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>%1 cannot be written: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 already exists, and was left as it is</source>
        <translation>%1 已存在，未作任何改动</translation>
    </message>
</context>
<context>
    <name>OwnCertificate</name>
    <message>
        <source>no certificate could be made</source>
        <translation>无法生成证书</translation>
    </message>
</context>
<context>
    <name>PartReader</name>
    <message>
        <source>“%1” is not an encoding such as UTF-8 or GB18030</source>
        <translation>“%1”不是编码名称，应形如 UTF-8 或 GB18030</translation>
    </message>
    <message>
        <source>the download is cut off: it ends inside line %1</source>
        <translation>下载不完整：文件在第 %1 行中途结束</translation>
    </message>
    <message>
        <source>line %1 comes after the bill’s summary; if two bills were joined, import each by itself</source>
        <translation>第 %1 行出现在对账单汇总之后；如果是两份对账单拼接而成，请分别导入</translation>
    </message>
    <message>
        <source>line %1 is not %2 text. If the file has another encoding, such as GB18030 or UTF-16, choose that</source>
        <translation>第 %1 行不是 %2 文本。如果文件是其他编码（如 GB18030 或 UTF-16），请选择该编码</translation>
    </message>
</context>
<context>
    <name>PayoutDesk</name>
    <message>
        <source>A tie by hand needs a note that says why.</source>
        <translation>手工勾对需要备注原因。</translation>
    </message>
    <message>
        <source>There is no tie %1, or it has been undone.</source>
        <translation>没有勾对 %1，或它已被撤销。</translation>
    </message>
    <message>
        <source>Undoing a tie needs a note that says why.</source>
        <translation>撤销勾对需要备注原因。</translation>
    </message>
    <message>
        <source>%1 is closed. Reopen that month first.</source>
        <translation>%1 已月结，请先对该月反月结。</translation>
    </message>
    <message>
        <source>A tie needs a payout and a bank line.</source>
        <translation>勾对需要一笔提现和一笔银行流水。</translation>
    </message>
    <message>
        <source>Payout %1 has that tie already. Undo it, or name that payout too.</source>
        <translation>提现 %1 已有该勾对。请先撤销，或把该提现一并选上。</translation>
    </message>
    <message>
        <source>There is no bank line “%1”.</source>
        <translation>没有银行流水“%1”。</translation>
    </message>
    <message>
        <source>The channel has no payout “%1”.</source>
        <translation>该渠道没有提现“%1”。</translation>
    </message>
    <message>
        <source>The payouts have to be in one currency, and so do the bank lines.</source>
        <translation>各笔提现须为同一币种，各笔银行流水也是如此。</translation>
    </message>
    <message>
        <source>A rate is a number such as 7.1234, and is only for a payout that arrived in another currency.</source>
        <translation>汇率是 7.1234 这样的数字，且只用于以其他币种到账的提现。</translation>
    </message>
</context>
<context>
    <name>PdfWriter</name>
    <message>
        <source>A PDF takes at most %1 rows. Narrow the range, or export to XLSX or CSV.</source>
        <translation>PDF 最多容纳 %1 行。请缩小范围，或导出为 XLSX 或 CSV。</translation>
    </message>
</context>
<context>
    <name>Progress</name>
    <message>
        <source>It was cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>QuarantineDesk</name>
    <message>
        <source>There is no mapping named “%1”.</source>
        <translation>没有名为“%1”的映射。</translation>
    </message>
    <message>
        <source>Dismissing needs a reason. Write it in the note, in at most %L1 characters.</source>
        <translation>忽略需要理由。请写在备注中，最多 %L1 个字符。</translation>
    </message>
</context>
<context>
    <name>Recogniser</name>
    <message>
        <source>its format is %1, not %2</source>
        <translation>它的格式是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>its dates have no year and its name has no date, so the latest year that fits is taken</source>
        <translation>其中的日期没有年份，文件名中也没有日期，因此取最近的合适年份</translation>
    </message>
    <message>
        <source>it is empty; even a quiet day’s file has a header</source>
        <translation>文件为空；即使当日无交易也应有表头</translation>
    </message>
    <message>
        <source>this is a JSON list; records are read one object a line</source>
        <translation>这是 JSON 数组；记录须每行一个对象</translation>
    </message>
    <message>
        <source>several mappings fit its columns (%1); name one as the format</source>
        <translation>有多个映射适合这些列（%1）；请指定其中一个</translation>
    </message>
    <message>
        <source>it is not a bill, a table with a header or JSON Lines</source>
        <translation>它不是对账单、带表头的表格或 JSON Lines</translation>
    </message>
    <message>
        <source>%1 (looked for %2)</source>
        <translation>%1（已查找 %2）</translation>
    </message>
    <message>
        <source>line %1 has two columns named “%2”</source>
        <translation>第 %1 行有两列都叫“%2”</translation>
    </message>
    <message>
        <source>the mapping’s column %1 is not there, so %2 is left out</source>
        <translation>映射中的列 %1 不存在，因此略去 %2</translation>
    </message>
    <message>
        <source>this is a channel’s bill (%1), not our books</source>
        <translation>这是渠道对账单（%1），不是业务侧数据</translation>
    </message>
    <message>
        <source>this is an export of our books (%1), not a channel’s bill</source>
        <translation>这是业务导出文件（%1），不是渠道对账单</translation>
    </message>
    <message>
        <source>it is a bill of %1’s, but is being read for the channel %2</source>
        <translation>这是 %1 的对账单，却按渠道 %2 读取</translation>
    </message>
    <message>
        <source>line %1 has no column for %2. Add it to the file, or name its column in a mapping. The columns are %3</source>
        <translation>第 %1 行缺少以下内容的列：%2。请在文件中补上，或在映射中指明对应的列。现有的列为 %3</translation>
    </message>
    <message>
        <source>this is one JSON document; records are read one object a line</source>
        <translation>这是一整个 JSON 文档；记录须每行一个对象</translation>
    </message>
    <message>
        <source>it has rows, but no header that names their columns</source>
        <translation>其中有数据行，但没有标明各列的表头</translation>
    </message>
    <message>
        <source>line %1 is a row, but the header comes after it, on line %2</source>
        <translation>第 %1 行是数据行，表头却在其后的第 %2 行</translation>
    </message>
    <message>
        <source>its dates, such as “%1”, could have the day or the month first; set the date order</source>
        <translation>其中的日期（如“%1”）可能日在前，也可能月在前；请设置日期顺序</translation>
    </message>
    <message>
        <source>it has no column for the side; say whether it is our books or the channel’s</source>
        <translation>没有表示哪一侧的列；请指明是业务侧还是渠道侧</translation>
    </message>
    <message>
        <source>it has no column for the channel; say which channel it is for</source>
        <translation>没有表示渠道的列；请指明所属渠道</translation>
    </message>
    <message>
        <source>“%1” is neither a saved mapping nor one of wechat, alipay, unionpay, stripe, adyen, paypal, table and jsonl</source>
        <translation>“%1”既不是已保存的映射，也不是 wechat、alipay、unionpay、stripe、adyen、paypal、table、jsonl 之一</translation>
    </message>
</context>
<context>
    <name>RecordDetail</name>
    <message>
        <source>Case #%1</source>
        <translation>工单 #%1</translation>
    </message>
    <message>
        <source>refund of %1</source>
        <translation>%1 的退款</translation>
    </message>
    <message>
        <source>Related payments and refunds</source>
        <translation>相关支付与退款</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Raw record</source>
        <translation>原始记录</translation>
    </message>
    <message>
        <source>Under the same payment number</source>
        <translation>同一支付单号下的交易</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>双方</translation>
    </message>
    <message>
        <source>The currencies differ, so each side counts in its own: %1.</source>
        <translation>币种不同，双方各按本币计：%1。</translation>
    </message>
    <message>
        <source>The channel shows %1 more than our books (long).</source>
        <translation>渠道比业务侧多 %1（长款）。</translation>
    </message>
    <message>
        <source>The channel shows %1 less than our books (short).</source>
        <translation>渠道比业务侧少 %1（短款）。</translation>
    </message>
    <message>
        <source>Timeline (%1)</source>
        <translation>时间线（%1）</translation>
    </message>
    <message>
        <source>The latest %1 of %2</source>
        <translation>共 %2 条，显示最近 %1 条</translation>
    </message>
    <message>
        <source>Raw records</source>
        <translation>原始记录</translation>
    </message>
    <message>
        <source>%1 (overruled)</source>
        <translation>%1（已被覆盖）</translation>
    </message>
    <message>
        <source>%1, line %2 (quarantined)</source>
        <translation>%1，第 %2 行（解析异常）</translation>
    </message>
    <message>
        <source>not in the bill</source>
        <translation>对账单中没有</translation>
    </message>
    <message>
        <source>provisional</source>
        <translation>暂定</translation>
    </message>
    <message>
        <source>It was dismissed: %1</source>
        <translation>已忽略：%1</translation>
    </message>
    <message>
        <source>It has since been read again, and now counts.</source>
        <translation>已重新解析，现已导入。</translation>
    </message>
    <message>
        <source>It takes no part in matching. Mend the mapping or the rule in Settings and retry it, or dismiss it.</source>
        <translation>它不参与对账。可在设置中修正映射或规则后重试，或将其忽略。</translation>
    </message>
    <message>
        <source>Other cases of this order</source>
        <translation>此订单的其他工单</translation>
    </message>
    <message>
        <source>It may hold a payer’s details, so your role does not see it.</source>
        <translation>其中可能含有付款人信息，你的角色无权查看。</translation>
    </message>
    <message>
        <source>It has since been withdrawn.</source>
        <translation>此记录后来已被撤回。</translation>
    </message>
    <message>
        <source>Parts in our books</source>
        <translation>业务侧的分笔</translation>
    </message>
    <message>
        <source>Parts at the channel</source>
        <translation>渠道侧的分笔</translation>
    </message>
    <message>
        <source>The first %1 of %2</source>
        <translation>共 %2 条，显示前 %1 条</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1（已撤回）</translation>
    </message>
    <message>
        <source>In the bills and statements</source>
        <translation>对账单和流水中</translation>
    </message>
</context>
<context>
    <name>RecordVerifier</name>
    <message>
        <source>records</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>重复记录数</translation>
    </message>
    <message>
        <source>quarantined records</source>
        <translation>解析异常记录数</translation>
    </message>
    <message>
        <source>rows in quarantine</source>
        <translation>解析异常队列行数</translation>
    </message>
    <message>
        <source>listed keys</source>
        <translation>已列出的交易数</translation>
    </message>
    <message>
        <source>the chargebacks are not those that the journal has</source>
        <translation>拒付与原始记录不符</translation>
    </message>
    <message>
        <source>the key index does not match the journal</source>
        <translation>交易索引与流水不符</translation>
    </message>
    <message>
        <source>%1: the records do not give the totals that were sealed</source>
        <translation>%1：由记录得出的合计与封签时的不符</translation>
    </message>
    <message>
        <source>%1: the totals are off by %2 %3</source>
        <translation>%1：合计勾稽差额为 %2 %3</translation>
    </message>
    <message>
        <source>%1: the workspace says %2, but the journal gives %3</source>
        <translation>%1：工作区记为 %2，而按流水应为 %3</translation>
    </message>
    <message>
        <source>record %1 cannot be read, but is not in quarantine as it came</source>
        <translation>记录 %1 无法解析，却未原样保存在解析异常队列中</translation>
    </message>
    <message>
        <source>%1 is %2, but is not listed</source>
        <translation>%1 的结论是 %2，却未被列出</translation>
    </message>
    <message>
        <source>%1: the stored verdict or figures are not those that its records give (%2)</source>
        <translation>%1：保存的结论或数字与其记录得出的（%2）不符</translation>
    </message>
    <message>
        <source>%1: stage %2 does not fit its verdict or its case</source>
        <translation>%1：阶段 %2 与其结论或工单不符</translation>
    </message>
    <message>
        <source>%1: the stored totals are not the sum of the records</source>
        <translation>%1：保存的总额不等于记录之和</translation>
    </message>
    <message>
        <source>%1: the stored tally of %2 keys is wrong</source>
        <translation>%1：保存的 %2 交易统计有误</translation>
    </message>
</context>
<context>
    <name>RedisClient</name>
    <message>
        <source>what answers is not Redis</source>
        <translation>应答方不是 Redis</translation>
    </message>
</context>
<context>
    <name>RedisStreamLink</name>
    <message>
        <source>there is no stream named “%1”</source>
        <translation>没有名为“%1”的 Stream</translation>
    </message>
    <message>
        <source>Redis 7 or later is needed, to know that no entry was missed</source>
        <translation>需要 Redis 7 或更高版本，才能确认没有遗漏条目</translation>
    </message>
</context>
<context>
    <name>Rejection</name>
    <message>
        <source>The line is not valid JSON, or was cut off</source>
        <translation>该行不是有效的 JSON，或已被截断</translation>
    </message>
    <message>
        <source>The line is not UTF-8 text</source>
        <translation>该行不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>The line is not a JSON object</source>
        <translation>该行不是 JSON 对象</translation>
    </message>
    <message>
        <source>The record is longer than 1 MiB; only its start is kept</source>
        <translation>记录超过 1 MiB，仅保留开头</translation>
    </message>
    <message>
        <source>The record is nested more than 64 deep</source>
        <translation>记录嵌套超过 64 层</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 is missing, and the settings require it</source>
        <translation>缺少 %1，而设置要求必填</translation>
    </message>
    <message>
        <source>%1 is given twice, with different values</source>
        <translation>%1 出现两次且取值不同</translation>
    </message>
    <message>
        <source>%1 is neither text nor a number</source>
        <translation>%1 既不是文本也不是数字</translation>
    </message>
    <message>
        <source>%1 “%2” is not one of %3</source>
        <translation>%1“%2”不是 %3 之一</translation>
    </message>
    <message>
        <source>%1 “%2” is not a plain amount such as 1234.50</source>
        <translation>%1“%2”不是 1234.50 这样的纯数字金额</translation>
    </message>
    <message>
        <source>%1 “%2” has more decimals than its currency</source>
        <translation>%1“%2”的小数位数超出其币种所允许的位数</translation>
    </message>
    <message>
        <source>%1 “%2” has more than 13 digits before the point</source>
        <translation>%1“%2”的整数部分超过 13 位</translation>
    </message>
    <message>
        <source>%1 “%2” is negative; a refund’s is positive too</source>
        <translation>%1“%2”为负数；退款金额也应为正</translation>
    </message>
    <message>
        <source>%1 “%2” is not an ISO 4217 code</source>
        <translation>%1“%2”不是 ISO 4217 代码</translation>
    </message>
    <message>
        <source>%1 “%2” is not a date and time such as 2026-11-11T14:00:03+08:00</source>
        <translation>%1“%2”不是 2026-11-11T14:00:03+08:00 这样的日期时间</translation>
    </message>
    <message>
        <source>%1 “%2” is not a whole number</source>
        <translation>%1“%2”不是整数</translation>
    </message>
    <message>
        <source>%1 is longer than 256 bytes</source>
        <translation>%1 超过 256 字节</translation>
    </message>
    <message>
        <source>%1 “%2” was written as a floating-point number, so its digits may be lost</source>
        <translation>%1“%2”写成了浮点数，可能已丢失位数</translation>
    </message>
    <message>
        <source>%1 “%2” would be past the limit of 1,000 channels</source>
        <translation>%1“%2”将超出 1,000 个渠道的上限</translation>
    </message>
    <message>
        <source>%1 “%2” was turned into a number by a spreadsheet, and its digits are lost</source>
        <translation>%1“%2”被电子表格转成了数字，位数已丢失</translation>
    </message>
    <message>
        <source>The time zone “%1” is not among the mapping’s zones</source>
        <translation>时区“%1”不在映射的时区表中</translation>
    </message>
    <message>
        <source>%1 “%2” is not one of %3, and the mapping gives it no meaning</source>
        <translation>%1“%2”不是 %3 之一，映射也未定义它的含义</translation>
    </message>
    <message>
        <source>The row’s type, “%1”, is not known for this kind of bill</source>
        <translation>此类对账单中没有“%1”这种行类型</translation>
    </message>
    <message>
        <source>The row’s values do not fit the header’s columns (%1)</source>
        <translation>该行的值与表头的列数不符（%1）</translation>
    </message>
    <message>
        <source>The line is too short, or its fields are not in their places</source>
        <translation>该行过短，或字段位置不对</translation>
    </message>
    <message>
        <source>There is no mapping named “%1” any more</source>
        <translation>名为“%1”的映射已不存在</translation>
    </message>
    <message>
        <source>A row of type “%1” belongs to no order</source>
        <translation>“%1”类记录不属于任何订单</translation>
    </message>
    <message>
        <source>%1 “%2” could be base64 or a number; say in the mapping how decimals are written</source>
        <translation>%1“%2”可能是 base64，也可能是数字；请在映射中说明小数的写法</translation>
    </message>
    <message>
        <source>Table “%1” was emptied. Its orders are still counted</source>
        <translation>表“%1”已被清空，其中的订单仍然计入</translation>
    </message>
    <message>
        <source>The message’s rows would take more than 64 MiB as records of their own</source>
        <translation>该消息的各行拆成独立记录后会超过 64 MiB</translation>
    </message>
    <message>
        <source>Its payment’s earlier records are in an archive that could not be read</source>
        <translation>该笔支付之前的记录在一个无法读取的归档中</translation>
    </message>
    <message>
        <source>A row of type “%1” is a chargeback, or the reversal of one</source>
        <translation>类型为“%1”的行是拒付或拒付撤销</translation>
    </message>
    <message>
        <source>The record was withdrawn</source>
        <translation>此记录已撤回</translation>
    </message>
    <message>
        <source>%1 is the spreadsheet’s error “%2”, and not a value</source>
        <translation>%1是电子表格的错误值“%2”，不是有效值</translation>
    </message>
    <message>
        <source>%1 is merged with the row above, though this row is a record of its own</source>
        <translation>%1与上一行合并了单元格，但本行是一条独立的记录</translation>
    </message>
    <message>
        <source>The row has no amount, and is no further item of the order above it</source>
        <translation>此行没有金额，也不是上一行订单的商品明细</translation>
    </message>
    <message>
        <source>%1 “%2” is a time of day with no date</source>
        <translation>%1“%2”只有时刻，没有日期</translation>
    </message>
    <message>
        <source>%1 “%2” is in another currency than its row</source>
        <translation>%1“%2”的币种与所在行不同</translation>
    </message>
    <message>
        <source>The message has a row, but its type, “%1”, is not known</source>
        <translation>消息带有一行数据，但其类型“%1”无法识别</translation>
    </message>
    <message>
        <source>A row was deleted, but the message does not say which order it was. On PostgreSQL, set the table to REPLICA IDENTITY FULL</source>
        <translation>有一行被删除，但消息未说明是哪笔订单。如使用 PostgreSQL，请将该表设为 REPLICA IDENTITY FULL</translation>
    </message>
    <message>
        <source>The message is Avro or Protobuf in a Schema Registry frame; only JSON can be read</source>
        <translation>该消息是带 Schema Registry 帧头的 Avro 或 Protobuf；只能读取 JSON</translation>
    </message>
    <message>
        <source>%1 “%2” is given, but the row is no refund</source>
        <translation>填写了%1“%2”，但该行不是退款</translation>
    </message>
    <message>
        <source>%1 “%2” could have decimals or thousands; set the decimal mark</source>
        <translation>%1“%2”中的分隔符可能是小数点，也可能是千位分隔符；请设置小数点</translation>
    </message>
    <message>
        <source>%1 “%2” could have the day or the month first; set the date order</source>
        <translation>%1“%2”可能日在前，也可能月在前；请设置日期顺序</translation>
    </message>
    <message>
        <source>%1 “%2” has a year of two digits, which could be first or last; if it is last, set the date order</source>
        <translation>%1“%2”的年份只有两位，可能在前也可能在后；如在最后，请设置日期顺序</translation>
    </message>
    <message>
        <source>%1 “%2” has no meaning in the mapping</source>
        <translation>字段映射中没有%1“%2”的含义</translation>
    </message>
    <message>
        <source>The callback is not signed with the channel’s key, or is for another merchant</source>
        <translation>该回调不是用渠道的密钥签名的，或属于其他商户</translation>
    </message>
</context>
<context>
    <name>RemoteCall</name>
    <message>
        <source>%1 The server may have done this all the same, so look before you do it again.</source>
        <translation>%1 服务器可能已经执行了此操作，请先查看再决定是否重做。</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>The server sent a file that was not asked for.</source>
        <translation>服务器发来了未请求的文件。</translation>
    </message>
    <message>
        <source>That is more than the server takes at once.</source>
        <translation>超出了服务器一次能接收的大小。</translation>
    </message>
    <message>
        <source>The answer, HTTP %1, is not that of a Fenhao server.</source>
        <translation>应答（HTTP %1）不是来自分毫服务器。</translation>
    </message>
    <message>
        <source>The connection to the workspace was closed.</source>
        <translation>与工作区的连接已关闭。</translation>
    </message>
</context>
<context>
    <name>RemoteFeed</name>
    <message>
        <source>no reply in time</source>
        <translation>应答超时</translation>
    </message>
</context>
<context>
    <name>ReportCommands</name>
    <message>
        <source>Such as 2026-11-11.</source>
        <translation>例如 2026-11-11。</translation>
    </message>
    <message>
        <source>en or zh. The system’s, unless it is given.</source>
        <translation>en 或 zh。默认使用系统语言。</translation>
    </message>
    <message>
        <source>The bundle, ending in .zip. It must not exist.</source>
        <translation>证据包，以 .zip 结尾。该文件不得已存在。</translation>
    </message>
    <message>
        <source>Write a report as PDF, XLSX or CSV.</source>
        <translation>将报表写为 PDF、XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>It is one snapshot, also while the feeds run, and is an entry in the audit log. The kinds:</source>
        <translation>即使数据来源正在读取，报表也是同一时刻的快照，并会记入审计日志。报表种类：</translation>
    </message>
    <message>
        <source>The file, ending in .pdf, .xlsx or .csv.</source>
        <translation>文件，以 .pdf、.xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>Which report. The differences, unless it is given.</source>
        <translation>报表种类。默认为差异清单。</translation>
    </message>
    <message>
        <source>Only this day.</source>
        <translation>仅这一天。</translation>
    </message>
    <message>
        <source>From this day on.</source>
        <translation>从这一天起。</translation>
    </message>
    <message>
        <source>Through this day.</source>
        <translation>到这一天止。</translation>
    </message>
    <message>
        <source>Only this channel. It can be given several times.</source>
        <translation>仅此渠道。可多次指定。</translation>
    </message>
    <message>
        <source>A sample’s size. 25, unless it is given.</source>
        <translation>样本量。默认为 25。</translation>
    </message>
    <message>
        <source>Any text. The same seed draws the same sample.</source>
        <translation>任意文本。相同的种子抽出相同的样本。</translation>
    </message>
    <message>
        <source>Weight the sample by amount.</source>
        <translation>按金额加权抽样。</translation>
    </message>
    <message>
        <source>Write a day’s evidence as a zip.</source>
        <translation>将一天的证据写为 zip 文件。</translation>
    </message>
    <message>
        <source>It has the raw records, bills, rules, decisions and reports of all channels. It can stand for WS in “verify”, “summary”, “show” and “report”.</source>
        <translation>其中有所有渠道的原始记录、对账单、规则、决定和报表。在“verify”“summary”“show”和“report”中可代替 WS。</translation>
    </message>
    <message>
        <source>Move a closed day’s records to a bundle.</source>
        <translation>将已日结对账日的记录移入证据包。</translation>
    </message>
    <message>
        <source>The bundle is verified before anything is dropped. Keep it where the workspace can reach it: a late record, a refund, a search and “verify” read it.</source>
        <translation>证据包校验通过后才会删除记录。请放在工作区能访问的位置：延迟到达的记录、退款、搜索和“verify”都需要读取它。</translation>
    </message>
    <message>
        <source>Say where the day’s archive now is.</source>
        <translation>指定该对账日的归档现在的位置。</translation>
    </message>
    <message>
        <source>Copy the workspace, also while it runs.</source>
        <translation>复制工作区，运行中也可以。</translation>
    </message>
    <message>
        <source>The backup. It must not exist.</source>
        <translation>备份文件。该文件不得已存在。</translation>
    </message>
    <message>
        <source>Make a workspace from a backup.</source>
        <translation>从备份新建工作区。</translation>
    </message>
    <message>
        <source>It is verified first. The feeds then go on from where the backup had reached.</source>
        <translation>备份会先经过校验。之后数据来源从备份时的位置继续读取。</translation>
    </message>
    <message>
        <source>The backup, which is left as it is.</source>
        <translation>备份文件，不会被改动。</translation>
    </message>
    <message>
        <source>The new workspace. It must not exist.</source>
        <translation>新的工作区。该文件不得已存在。</translation>
    </message>
    <message>
        <source>--out is needed: the file to write</source>
        <translation>需要 --out：要写入的文件</translation>
    </message>
    <message>
        <source>--day does not go with --from or --to</source>
        <translation>--day 不能与 --from 或 --to 同时使用</translation>
    </message>
    <message>
        <source>Wrote %1. Rows: %2. SHA-256: %3</source>
        <translation>已写入 %1。行数：%2。SHA-256：%3</translation>
    </message>
    <message>
        <source>--size, --seed and --by-amount go with --kind sample</source>
        <translation>--size、--seed 和 --by-amount 只能与 --kind sample 同时使用</translation>
    </message>
    <message>
        <source>Writing: %1</source>
        <translation>正在写入：%1</translation>
    </message>
    <message>
        <source>Archiving: %1</source>
        <translation>正在归档：%1</translation>
    </message>
    <message>
        <source>The workspace is %1 smaller.</source>
        <translation>工作区缩小了 %1。</translation>
    </message>
    <message>
        <source>Copying: %1</source>
        <translation>正在复制：%1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Verifying: %1</source>
        <translation>正在校验：%1</translation>
    </message>
    <message>
        <source>The ageing as it stood at the end of this day.</source>
        <translation>截至该日日终的账龄。</translation>
    </message>
    <message>
        <source>The copy is one file, as of one moment. Archives are not in it. It can stand for WS in the commands that only look.</source>
        <translation>副本是某一时刻的单个文件，不含归档。在只读的命令中可用它代替 WS。</translation>
    </message>
    <message>
        <source>For the month-end pack: the ledger’s balance of a bank account.</source>
        <translation>用于月结报告：某银行账户的账面余额。</translation>
    </message>
</context>
<context>
    <name>ReportTerms</name>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Reconciliation statement</source>
        <translation>对账报表</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异清单</translation>
    </message>
    <message>
        <source>Matched payments</source>
        <translation>对平明细</translation>
    </message>
    <message>
        <source>Ageing</source>
        <translation>账龄表</translation>
    </message>
    <message>
        <source>Roll-forward</source>
        <translation>滚动表</translation>
    </message>
    <message>
        <source>Resolutions</source>
        <translation>处理记录</translation>
    </message>
    <message>
        <source>Control exceptions</source>
        <translation>内控例外</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>解析异常</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>审计日志</translation>
    </message>
    <message>
        <source>Each side’s totals, the way from one to the other, the bills and the closes: to sign and file.</source>
        <translation>两侧合计、两者之间的调节过程、对账单和日结情况，供签字存档。</translation>
    </message>
    <message>
        <source>Every payment and refund that is not settled, and every finding.</source>
        <translation>所有尚未对平的支付和退款，以及所有异常发现。</translation>
    </message>
    <message>
        <source>Every payment and refund on which the sides agree.</source>
        <translation>双方一致的每笔支付和退款。</translation>
    </message>
    <message>
        <source>The open cases, by how long they have been open, today or on a past day.</source>
        <translation>待处理工单，按截至今天或过去某日已开立的时间分组。</translation>
    </message>
    <message>
        <source>From each day’s opening cases to its closing ones.</source>
        <translation>每天的工单如何从期初变为期末。</translation>
    </message>
    <message>
        <source>What was decided, by whom, and who checked it.</source>
        <translation>做了什么决定，由谁经办，由谁复核。</translation>
    </message>
    <message>
        <source>Every act that could make money or a case go away.</source>
        <translation>所有可能使款项或工单消失的操作。</translation>
    </message>
    <message>
        <source>Payments and refunds drawn by a seed, each traced from raw record to decision.</source>
        <translation>按种子抽取支付和退款，每笔从原始记录追溯到处理决定。</translation>
    </message>
    <message>
        <source>The records that could not be read, and what became of them.</source>
        <translation>无法读取的记录及其处理结果。</translation>
    </message>
    <message>
        <source>Every entry, with its hash.</source>
        <translation>全部条目及其哈希。</translation>
    </message>
    <message>
        <source>All days</source>
        <translation>全部日期</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>Through %1</source>
        <translation>截至 %1</translation>
    </message>
    <message>
        <source>all channels</source>
        <translation>全部渠道</translation>
    </message>
    <message>
        <source>waiting, but not listed: %1</source>
        <translation>等待中但未列出：%1</translation>
    </message>
    <message>
        <source>Month-end pack</source>
        <translation>月结报告</translation>
    </message>
    <message>
        <source>Net settlement, fees, chargebacks, suspense, money in transit and the bank reconciliation.</source>
        <translation>结算净额、手续费、拒付、挂账、在途资金和银行存款余额调节表。</translation>
    </message>
</context>
<context>
    <name>Reports</name>
    <message>
        <source>The range ends before it begins.</source>
        <translation>结束日期早于开始日期。</translation>
    </message>
    <message>
        <source>The workspace has no channel named “%1”.</source>
        <translation>工作区中没有名为“%1”的渠道。</translation>
    </message>
    <message>
        <source>A sample has from 1 to %L1 items, and its seed at most %2 characters.</source>
        <translation>样本量为 1 至 %L1，种子最多 %2 个字符。</translation>
    </message>
    <message>
        <source>The evidence bundle of %1</source>
        <translation>%1 的证据包</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>数据截至</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>%1, through record %2 and audit entry %3</source>
        <translation>%1，截至记录 %2、审计条目 %3</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>制表人</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>Records that have yet to be filed or checked across keys: %1</source>
        <translation>尚待导入或跨键检查的记录：%1</translation>
    </message>
    <message>
        <source>fee tolerance %1, time tolerance %2, day ends at %3 %4</source>
        <translation>手续费容差 %1，时间容差 %2，日切 %3 %4</translation>
    </message>
    <message>
        <source>%1, not compared: %2</source>
        <translation>%1，不比对：%2</translation>
    </message>
    <message>
        <source>Version %1, SHA-256 %2</source>
        <translation>第 %1 版，SHA-256 %2</translation>
    </message>
    <message>
        <source>A roll-forward needs the cases of earlier days, which a bundle does not hold. Its day’s is in the zip, under reports.</source>
        <translation>滚动表需要更早对账日的工单，而证据包中没有。此对账日的滚动表在压缩包的 reports 目录下。</translation>
    </message>
    <message>
        <source>Only the ageing can be had as of a past day.</source>
        <translation>只有账龄可以按过去某日生成。</translation>
    </message>
    <message>
        <source>%1 (version %2): %3</source>
        <translation>%1（版本 %2）：%3</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>%1, contract rate %2</source>
        <translation>%1，合同费率 %2</translation>
    </message>
    <message>
        <source>%1 (since %2; earlier days keep their own)</source>
        <translation>%1（自 %2 起；此前各日沿用原规则）</translation>
    </message>
    <message>
        <source>The funds need the files of other days, which a bundle does not hold. Its day’s are in the zip, under reports.</source>
        <translation>资金核对需要其他日期的文件，而证据包中没有。当日的资金在 zip 的 reports 目录下。</translation>
    </message>
</context>
<context>
    <name>ResultTable</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>差额</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
</context>
<context>
    <name>RollForwardReport</name>
    <message>
        <source>Money at risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>工单数</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>期初</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>自动关闭</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>Written off</source>
        <translation>核销损失</translation>
    </message>
    <message>
        <source>Closing</source>
        <translation>期末</translation>
    </message>
    <message>
        <source>Opening + new − cleared − resolved − written off = closing, by the day on which each happened. New includes cases that reopened, and changes in an open case’s amount. A write-off is taken back on the day that its case reopens. Money that has two cases counts once, and customers’ tickets are left out.</source>
        <translation>期初 + 新增 − 自动关闭 − 已处理 − 已核销 = 期末，按各自发生的日期列示。新增包括重新打开的工单和待处理工单的金额变动。工单重新打开的当日，其核销即被冲回。同一笔钱有两张工单时只计一次；不含客户工单。</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>A passphrase has at least %1 characters.</source>
        <translation>密码至少需要 %1 个字符。</translation>
    </message>
    <message>
        <source>This workspace lists no operators, so there is nobody to sign in as.</source>
        <translation>此工作区未设置操作员，无需登录。</translation>
    </message>
    <message>
        <source>The name or the passphrase is wrong.</source>
        <translation>姓名或密码不正确。</translation>
    </message>
    <message>
        <source>This workspace lists its operators. Sign in first.</source>
        <translation>此工作区设有操作员，请先登录。</translation>
    </message>
    <message>
        <source>%1 is an auditor, who can look but change nothing.</source>
        <translation>%1 是审计员，只能查看，不能更改。</translation>
    </message>
    <message>
        <source>That takes an administrator, and %1 is not one.</source>
        <translation>此操作需要管理员，而 %1 不是。</translation>
    </message>
    <message>
        <source>That takes an analyst, and %1 works in support.</source>
        <translation>此操作需要对账员，而 %1 是客服。</translation>
    </message>
    <message>
        <source>A name has 1 to %1 characters.</source>
        <translation>姓名须为 1 至 %1 个字符。</translation>
    </message>
    <message>
        <source>A new operator needs a passphrase.</source>
        <translation>新操作员需要密码。</translation>
    </message>
    <message>
        <source>There is no operator named “%1”.</source>
        <translation>没有名为“%1”的操作员。</translation>
    </message>
    <message>
        <source>One of the operators has to be an administrator.</source>
        <translation>操作员中必须有一位管理员。</translation>
    </message>
    <message>
        <source>This is a backup, which can only be looked at. Restore it to work in it.</source>
        <translation>这是一份备份，只能查看。如需在其中工作，请先恢复。</translation>
    </message>
    <message>
        <source>%1 is an approver, who checks what others propose.</source>
        <translation>%1 是复核员，只复核他人的申请。</translation>
    </message>
    <message>
        <source>Nobody can confirm themselves.</source>
        <translation>任何人都不能确认自己。</translation>
    </message>
    <message>
        <source>%1 needs no confirming.</source>
        <translation>%1 无需确认。</translation>
    </message>
    <message>
        <source>%1 was set up by %2. Confirming takes someone else, who was not.</source>
        <translation>%1 的账号由 %2 设立。须由账号并非其设立的其他人来确认。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>You proposed this, so someone else has to approve it.</source>
        <translation>这是你经办的，须由他人复核。</translation>
    </message>
    <message>
        <source>%1 proposed this, and also set up %2 or reset the passphrase. One of these can approve it, or confirm %2: %3.</source>
        <translation>此事由 %1 提出，而 %2 的账号由其设立或重置过密码。以下人员可以复核，或确认 %2：%3。</translation>
    </message>
    <message>
        <source>A name needs a letter or a digit.</source>
        <translation>名字中须有文字或数字。</translation>
    </message>
    <message>
        <source>“%1” could be mistaken for “%2”. Choose a name that is plainly different.</source>
        <translation>“%1”容易被误认为“%2”。请选一个明显不同的名字。</translation>
    </message>
    <message>
        <source>A person and a token cannot have the same name.</source>
        <translation>操作员与令牌不能同名。</translation>
    </message>
    <message>
        <source>A token is no person, and cannot be confirmed.</source>
        <translation>令牌不是人，无法确认。</translation>
    </message>
    <message>
        <source>A token is no second person for whoever made it, or for another token.</source>
        <translation>令牌不能为其创建者或另一个令牌充当复核人。</translation>
    </message>
</context>
<context>
    <name>Routes</name>
    <message>
        <source>Someone has added, changed or removed %1 in the meantime, so nothing was changed.</source>
        <translation>其间已有人添加、修改或移除了 %1，因此未做任何更改。</translation>
    </message>
    <message>
        <source>The day has been compared and closed again in the meantime. Look at it before you reopen it.</source>
        <translation>其间该对账日已重新比对并日结。请先查看，再重新打开。</translation>
    </message>
    <message>
        <source>Record %1 is not in quarantine.</source>
        <translation>记录 %1 不在解析异常队列中。</translation>
    </message>
    <message>
        <source>There is no audit entry %1.</source>
        <translation>审计条目 %1 不存在。</translation>
    </message>
    <message>
        <source>Those records are in an archive that cannot be read now. Ask an analyst.</source>
        <translation>这些记录在归档中，而归档目前无法读取。请联系对账员。</translation>
    </message>
    <message>
        <source>These files need a change to their channel’s rules, which only an administrator can make. Ask one to import them the first time.</source>
        <translation>这些文件需要修改所属渠道的规则，只有管理员可以修改。首次导入请交由管理员完成。</translation>
    </message>
    <message>
        <source>A bundle has one day, and is verified whole.</source>
        <translation>证据包只含一天，只能整体校验。</translation>
    </message>
    <message>
        <source>The withdrawal has begun, but cannot go on for now: %1</source>
        <translation>撤回已经开始，但暂时无法继续：%1</translation>
    </message>
    <message>
        <source>A server needs at least one operator.</source>
        <translation>服务器至少需要一名操作员。</translation>
    </message>
    <message>
        <source>The server follows the feeds by itself.</source>
        <translation>服务器会自行跟踪数据来源。</translation>
    </message>
    <message>
        <source>The funds need the files of other days, which a bundle does not hold. Its day’s are in the zip, under reports.</source>
        <translation>资金核对需要其他日期的文件，而证据包中没有。当日的资金在 zip 的 reports 目录下。</translation>
    </message>
    <message>
        <source>The channel has no payout “%1”.</source>
        <translation>该渠道没有提现“%1”。</translation>
    </message>
</context>
<context>
    <name>Routine</name>
    <message>
        <source>A feed or a recheck source has a test of its own.</source>
        <translation>数据来源和重查来源有各自的测试方式。</translation>
    </message>
</context>
<context>
    <name>RsaKey</name>
    <message>
        <source>the private key is not an RSA private key, or it has a passphrase</source>
        <translation>私钥不是 RSA 私钥，或者设有密码</translation>
    </message>
    <message>
        <source>%1 is neither an RSA public key nor a certificate</source>
        <translation>%1 既不是 RSA 公钥，也不是证书</translation>
    </message>
</context>
<context>
    <name>Runner</name>
    <message>
        <source>More records were quarantined; “fenhao-cli quarantine” lists them all.</source>
        <translation>还有更多记录解析异常；“fenhao-cli quarantine”可全部列出。</translation>
    </message>
    <message>
        <source>Quarantined: %1</source>
        <translation>解析异常：%1</translation>
    </message>
    <message>
        <source>%1 records · %2/s · %3 unread · %4 waiting · %5 cases</source>
        <translation>%1 条记录 · %2/秒 · 未读 %3 · 等待 %4 · 工单 %5</translation>
    </message>
</context>
<context>
    <name>SampleReport</name>
    <message>
        <source>Item</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>In the bill</source>
        <translation>在对账单中</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>追溯</translation>
    </message>
    <message>
        <source>Each item’s records as they came, its rechecks, its verdict, and what was decided.</source>
        <translation>每笔交易收到的原始记录、重查、结论和处理决定。</translation>
    </message>
    <message>
        <source>Payment or refund</source>
        <translation>支付或退款单号</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>环节</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Raw record</source>
        <translation>原始记录</translation>
    </message>
    <message>
        <source>%1 of %2 payments and refunds, weighted by amount, with the seed “%3”.</source>
        <translation>从 %2 笔支付和退款中按金额加权抽取 %1 笔，种子为“%3”。</translation>
    </message>
    <message>
        <source>%1 of %2 payments and refunds, at random, with the seed “%3”.</source>
        <translation>从 %2 笔支付和退款中随机抽取 %1 笔，种子为“%3”。</translation>
    </message>
    <message>
        <source>Verdict: %1. Stage: %2.</source>
        <translation>结论：%1。阶段：%2。</translation>
    </message>
</context>
<context>
    <name>Seal</name>
    <message>
        <source>That is not a seal, which is a number, a hyphen and 64 letters and digits.</source>
        <translation>这不是封签。封签由一个数字、一个连字符和 64 个字母或数字组成。</translation>
    </message>
</context>
<context>
    <name>SearchStory</name>
    <message>
        <source>Everything under this number, on any channel and day.</source>
        <translation>此单号下的全部内容，不限渠道和日期。</translation>
    </message>
    <message>
        <source>Everything for %1 between %2 and %3 (%4), the nearest first.</source>
        <translation>%2 至 %3（%4）之间金额为 %1 的全部记录，最接近的在前。</translation>
    </message>
    <message>
        <source>Numbers that end in %1, between %2 and %3 (%4).</source>
        <translation>%2 至 %3（%4）之间尾号为 %1 的单号。</translation>
    </message>
    <message>
        <source>Nothing was paid or refunded for that amount around that time.</source>
        <translation>该时间前后没有此金额的支付或退款。</translation>
    </message>
    <message>
        <source>No number of those days ends in these digits. If they are an amount, add a rough time.</source>
        <translation>这些日期内没有以此结尾的单号。如果这是金额，请加上大致时间。</translation>
    </message>
    <message>
        <source>Nothing is known under “%1”. Give a whole number, its last digits and a day such as “*8841 yesterday”, or an amount and a rough time such as “128.00 yesterday 14:30”.</source>
        <translation>“%1”下没有任何记录。请输入完整单号、尾号加日期（如“尾号8841 昨天”），或金额加大致时间（如“128.00 昨天 14:30”）。</translation>
    </message>
    <message>
        <source>Numbers looked for: %1. Known: %2. Not known: %3.</source>
        <translation>共查找 %1 个单号：找到 %2 个，未找到 %3 个。</translation>
    </message>
</context>
<context>
    <name>Searcher</name>
    <message>
        <source>Add a rough time to the amount, such as “128.00 yesterday 14:30”.</source>
        <translation>请在金额后加上大致时间，如“128.00 昨天 14:30”。</translation>
    </message>
    <message>
        <source>The last digits of a number can be looked for in at most %1 days at a time.</source>
        <translation>按尾号查找一次最多 %1 天。</translation>
    </message>
    <message>
        <source>At most %L1 numbers can be looked for at once.</source>
        <translation>一次最多查找 %L1 个单号。</translation>
    </message>
</context>
<context>
    <name>Secrets</name>
    <message>
        <source>the system keychain does not answer; it may be locked</source>
        <translation>系统钥匙串没有响应，可能已锁定</translation>
    </message>
    <message>
        <source>“%1” in the system keychain: %2</source>
        <translation>系统钥匙串中的“%1”：%2</translation>
    </message>
    <message>
        <source>the secret %1:%2 is empty or not set</source>
        <translation>密钥 %1:%2 为空或未设置</translation>
    </message>
    <message>
        <source>Both a name and the secret are needed.</source>
        <translation>名称和密钥都必须填写。</translation>
    </message>
    <message>
        <source>%1: a key file is at most 1 MiB</source>
        <translation>%1：密钥文件最大为 1 MiB</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form</source>
        <translation>%1 中没有 PEM 格式的证书</translation>
    </message>
    <message>
        <source>the private key is not the certificate’s kind of key in PEM form</source>
        <translation>私钥不是与证书同类型的 PEM 格式密钥</translation>
    </message>
    <message>
        <source>no keychain could be reached (%1); env:NAME and file:PATH need none</source>
        <translation>无法连接任何钥匙串（%1）；env:NAME 和 file:PATH 不需要钥匙串</translation>
    </message>
</context>
<context>
    <name>ServeCommand</name>
    <message>
        <source>Follow the feeds, and serve the workspace to windows and scripts over HTTPS.</source>
        <translation>跟踪数据来源，并通过 HTTPS 向窗口和脚本提供工作区。</translation>
    </message>
    <message>
        <source>The workspace has to list its operators. With no certificate given, one is made and kept beside the workspace. It stops cleanly on SIGINT or SIGTERM.</source>
        <translation>工作区必须已有操作员。未给出证书时会生成一个，保存在工作区旁。收到 SIGINT 或 SIGTERM 时正常停止。</translation>
    </message>
    <message>
        <source>The workspace file.</source>
        <translation>工作区文件。</translation>
    </message>
    <message>
        <source>Where to listen, such as 0.0.0.0:8443. With no host, only this computer can connect.</source>
        <translation>监听地址，如 0.0.0.0:8443。不给出主机时只有本机可以连接。</translation>
    </message>
    <message>
        <source>The server’s certificate and its chain, as PEM.</source>
        <translation>服务器的证书及证书链，PEM 格式。</translation>
    </message>
    <message>
        <source>Its key, as PEM.</source>
        <translation>其私钥，PEM 格式。</translation>
    </message>
    <message>
        <source>Let clients archive days into this folder.</source>
        <translation>允许客户端把日期归档到此文件夹。</translation>
    </message>
    <message>
        <source>Let administrators set up any connection from a client. They can then read this account’s files and secrets.</source>
        <translation>允许管理员从客户端设置任何连接。他们由此可以读取此账户的文件和密钥。</translation>
    </message>
    <message>
        <source>Serve /metrics and /health here, on loopback unless a host is given.</source>
        <translation>在此提供 /metrics 和 /health；未指定主机时仅限本机访问。</translation>
    </message>
    <message>
        <source>--listen needs a port, or an address such as 0.0.0.0:8443</source>
        <translation>--listen 需要端口，或形如 0.0.0.0:8443 的地址</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1：没有这个文件夹</translation>
    </message>
    <message>
        <source>a backup or a bundle cannot be served</source>
        <translation>备份和证据包不能作为服务提供</translation>
    </message>
    <message>
        <source>%1 lists no operators, so nobody could sign in. Add an administrator with “fenhao-cli operators”.</source>
        <translation>%1 没有操作员，因此无人能够登录。请用“fenhao-cli operators”添加一名管理员。</translation>
    </message>
    <message>
        <source>process %1 is running this workspace already</source>
        <translation>进程 %1 已在运行此工作区</translation>
    </message>
    <message>
        <source>Serving on %1, port %2.</source>
        <translation>正在 %1 的端口 %2 上提供服务。</translation>
    </message>
    <message>
        <source>The certificate’s fingerprint (SHA-256): %1</source>
        <translation>证书指纹（SHA-256）：%1</translation>
    </message>
    <message>
        <source>--certificate and --private-key go together</source>
        <translation>--certificate 和 --private-key 必须同时给出</translation>
    </message>
</context>
<context>
    <name>ServerDialogs</name>
    <message>
        <source>Connect to a server</source>
        <translation>连接服务器</translation>
    </message>
    <message>
        <source>Whoever runs your team’s server can tell you its address. You sign in next.</source>
        <translation>服务器地址可向团队的服务器管理员索取。下一步是登录。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>The server’s certificate</source>
        <translation>服务器证书</translation>
    </message>
    <message>
        <source>%1 has another certificate than before</source>
        <translation>%1 的证书与上次不同</translation>
    </message>
    <message>
        <source>Is this the certificate of %1?</source>
        <translation>这是 %1 的证书吗？</translation>
    </message>
    <message>
        <source>Someone may be posing as the server to get your passphrase. Go on only if whoever runs it has told you this new fingerprint.</source>
        <translation>可能有人冒充服务器以骗取您的密码。只有在服务器管理员告知了这个新指纹时才可继续。</translation>
    </message>
    <message>
        <source>It is the same</source>
        <translation>指纹一致</translation>
    </message>
    <message>
        <source>Do not connect</source>
        <translation>不连接</translation>
    </message>
    <message>
        <source>No authority that this computer knows vouches for it. Go on only if its fingerprint is the one that the server printed when it started.</source>
        <translation>本机信任的机构都没有为它担保。只有当指纹与服务器启动时显示的一致时才可继续。</translation>
    </message>
</context>
<context>
    <name>ServerLink</name>
    <message>
        <source>%1 cannot be reached: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not one that you have accepted, and no authority vouches for it. Its fingerprint is %2.</source>
        <translation>%1 的证书未经您接受，也没有机构为它担保。其指纹是 %2。</translation>
    </message>
</context>
<context>
    <name>Servers</name>
    <message>
        <source>A Fenhao server speaks only HTTPS, so its address starts with https://.</source>
        <translation>分毫服务器只使用 HTTPS，地址应以 https:// 开头。</translation>
    </message>
    <message>
        <source>That is not a server’s address such as https://fenhao.example:8443.</source>
        <translation>这不是形如 https://fenhao.example:8443 的服务器地址。</translation>
    </message>
</context>
<context>
    <name>Setting</name>
    <message>
        <source>expected an object, in { }</source>
        <translation>应为对象（写在 { } 中）</translation>
    </message>
    <message>
        <source>unknown key; the keys here are %1</source>
        <translation>未知的键；此处可用的键有 %1</translation>
    </message>
    <message>
        <source>expected a list, in [ ]</source>
        <translation>应为列表（写在 [ ] 中）</translation>
    </message>
    <message>
        <source>a name has 1 to %1 bytes</source>
        <translation>名称应为 1 到 %1 字节</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>“%1” is not an ISO 4217 currency</source>
        <translation>“%1”不是 ISO 4217 币种</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>“%1”不是 %2 之一</translation>
    </message>
    <message>
        <source>expected text or a number</source>
        <translation>应为文本或数字</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 到 %2 之间</translation>
    </message>
    <message>
        <source>“%1” is not a whole number %2</source>
        <translation>“%1”不是 %2的整数</translation>
    </message>
    <message>
        <source>“%1” is not a number %2 with at most %3 decimals</source>
        <translation>“%1”不是 %2、最多 %3 位小数的数字</translation>
    </message>
    <message>
        <source>“%1” is not a time zone such as Asia/Shanghai</source>
        <translation>“%1”不是 Asia/Shanghai 这样的时区</translation>
    </message>
    <message>
        <source>there are more than %1</source>
        <translation>超过了 %1 个</translation>
    </message>
    <message>
        <source>another rule is named “%1” too</source>
        <translation>已有另一条规则名为“%1”</translation>
    </message>
    <message>
        <source>“%1” is needed</source>
        <translation>必须提供“%1”</translation>
    </message>
    <message>
        <source>“%1” is not a time of day such as 03:00</source>
        <translation>“%1”不是形如 03:00 的时刻</translation>
    </message>
</context>
<context>
    <name>SftpClient</name>
    <message>
        <source>the folder’s list of names is longer than %1 MiB</source>
        <translation>文件夹的文件名列表超过了 %1 MiB</translation>
    </message>
</context>
<context>
    <name>SheetDialogs</name>
    <message>
        <source>Decisions from Excel</source>
        <translation>从 Excel 导入处理结果</translation>
    </message>
    <message>
        <source>Take the decisions in a sheet</source>
        <translation>采用表格中的处理结果</translation>
    </message>
    <message>
        <source>They become one decision, which is approved and reversed as a whole. Each case keeps its own reason and note.</source>
        <translation>它们合为一项决定，整体复核、整体冲正。每个工单保留各自的处理方式和备注。</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>处理</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>处理结果</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>差异工单</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>No decisions yet.</source>
        <translation>还没有处理结果。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>来自 %1。</translation>
    </message>
    <message>
        <source>%1: %2, with %3 at risk.</source>
        <translation>%1：%2 个，涉及金额 %3。</translation>
    </message>
    <message>
        <source>Rows with no decision, whose cases stay open: %1.</source>
        <translation>%1 行未填写处理方式，其工单保持未结。</translation>
    </message>
    <message>
        <source>Rows that cannot be taken, whose cases stay as they are: %1.</source>
        <translation>%1 行无法采用，其工单保持不变。</translation>
    </message>
    <message>
        <source>Send for approval</source>
        <translation>提交复核</translation>
    </message>
    <message>
        <source>Decide in Excel</source>
        <translation>在 Excel 中处理</translation>
    </message>
    <message>
        <source>Send the open cases to a sheet</source>
        <translation>将未结工单导出为表格</translation>
    </message>
    <message>
        <source>Fill in its columns for the decision and the note, and bring it back with “Decisions from Excel”.</source>
        <translation>在表中填写处理方式和备注，再用“从 Excel 导入处理结果”导回。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Cases to decide</source>
        <translation>待处理工单</translation>
    </message>
    <message>
        <source>Saved as %1. Rows: %2.</source>
        <translation>已保存为 %1。行数：%2。</translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message>
        <source>the reply is not an event: %1</source>
        <translation>应答不是事件：%1</translation>
    </message>
    <message>
        <source>the reply is about another payment, refund or side</source>
        <translation>应答属于另一笔支付、退款或另一侧</translation>
    </message>
</context>
<context>
    <name>SourceQueue</name>
    <message>
        <source>the source is paused: %1</source>
        <translation>来源已暂停：%1</translation>
    </message>
</context>
<context>
    <name>SqlClient</name>
    <message>
        <source>“%1” is not a host’s name</source>
        <translation>“%1”不是主机名</translation>
    </message>
    <message>
        <source>verifying the database’s certificate needs a CA file</source>
        <translation>校验数据库证书需要 CA 文件</translation>
    </message>
    <message>
        <source>Qt’s %1 driver is not installed</source>
        <translation>未安装 Qt 的 %1 驱动</translation>
    </message>
    <message>
        <source>the database does not offer TLS</source>
        <translation>数据库不支持 TLS</translation>
    </message>
</context>
<context>
    <name>SqlSource</name>
    <message>
        <source>the query gave more than one row</source>
        <translation>查询返回了不止一行</translation>
    </message>
</context>
<context>
    <name>SqlTableLink</name>
    <message>
        <source>the cursor column must hold whole numbers, or dates with times, and has “%1”</source>
        <translation>游标列必须是整数或带时间的日期，实际为“%1”</translation>
    </message>
</context>
<context>
    <name>StatementDays</name>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>支付</translation>
    </message>
    <message>
        <source>Sum of payments</source>
        <translation>支付金额</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>退款</translation>
    </message>
    <message>
        <source>Sum of refunds</source>
        <translation>退款金额</translation>
    </message>
    <message>
        <source>Net of refunds</source>
        <translation>扣除退款后净额</translation>
    </message>
    <message>
        <source>Fees stated</source>
        <translation>所载手续费</translation>
    </message>
    <message>
        <source>A finding is a loss on a payment that matches, and is in none of the totals. Money that has two cases counts once.</source>
        <translation>异常发现是已对平的支付上的损失，不计入任何合计。同一笔钱有两张工单时只计一次。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Open cases</source>
        <translation>待处理工单</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长款</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短款</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>Awaiting a record</source>
        <translation>等待后续记录</translation>
    </message>
    <message>
        <source>Written off</source>
        <translation>核销损失</translation>
    </message>
    <message>
        <source>Otherwise resolved</source>
        <translation>其他方式处理</translation>
    </message>
</context>
<context>
    <name>StatementFile</name>
    <message>
        <source>it has more than %1 parts</source>
        <translation>它的分卷超过 %1 个</translation>
    </message>
    <message>
        <source>it is neither a channel’s fund bill nor a bank’s statement. A new bank’s table needs its columns named first</source>
        <translation>它既不是渠道的资金账单，也不是银行流水。新银行的表格需要先指定各列</translation>
    </message>
    <message>
        <source>a bank’s file has at most %1 MiB; download a shorter period</source>
        <translation>银行文件最大为 %1 MiB；请缩短期间后重新下载</translation>
    </message>
    <message>
        <source>it has no rows and no date in its name; say which day it is for</source>
        <translation>文件没有数据行，文件名中也没有日期；请指明日期</translation>
    </message>
    <message>
        <source>it is of another kind than the first part; import each by itself</source>
        <translation>它与第一个分卷不是同一类；请分别导入</translation>
    </message>
    <message>
        <source>its dates are more than ten years apart, so one of them is wrong</source>
        <translation>其中的日期相隔十年以上，必有一个是错的</translation>
    </message>
</context>
<context>
    <name>StatementImport</name>
    <message>
        <source>it is a bill of account %1, which belongs to %2 and not to %3.</source>
        <translation>这是账户 %1 的账单，该账户属于 %2 而非 %3。</translation>
    </message>
    <message>
        <source>%1: it does not name its bank account; say which one it is of</source>
        <translation>%1：未写明银行账户；请指明它属于哪个账户</translation>
    </message>
    <message>
        <source>%1. It counts as a trade bill, and not for the funds.</source>
        <translation>%1。它只作为交易账单计入，不用于资金核对。</translation>
    </message>
    <message>
        <source>%1: %2 has the fund bills of another provider. Name the channel that this one is of.</source>
        <translation>%1：%2 已有另一家机构的资金账单。请指明这一份属于哪个渠道。</translation>
    </message>
    <message>
        <source>%1: its rows count already under %2, from import #%3. If that was the mistake, withdraw it first.</source>
        <translation>%1：其中各行已由导入 #%3 计入 %2。如果那次导入有误，请先撤回。</translation>
    </message>
    <message>
        <source>%1: %2 has a fund bill for %3 with other balances, from import #%4. Say which channel or account this one is of, or withdraw that one first.</source>
        <translation>%1：%2 已有 %3 的资金账单（导入 #%4），但余额不同。请指明这一份属于哪个渠道或账户，或先撤回那一份。</translation>
    </message>
    <message>
        <source>It has rows of a month that is closed. Reopen that first: %1.</source>
        <translation>其中有已月结月份的流水。请先反月结：%1。</translation>
    </message>
</context>
<context>
    <name>StatementReport</name>
    <message>
        <source>From our total to the channel’s</source>
        <translation>从业务侧合计到渠道合计</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长款</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短款</translation>
    </message>
    <message>
        <source>Channel’s total</source>
        <translation>渠道侧总额</translation>
    </message>
    <message>
        <source>Agreeing</source>
        <translation>一致笔数</translation>
    </message>
    <message>
        <source>Differing</source>
        <translation>差异笔数</translation>
    </message>
    <message>
        <source>In our books</source>
        <translation>业务侧合计</translation>
    </message>
    <message>
        <source>At the channel</source>
        <translation>渠道侧合计</translation>
    </message>
    <message>
        <source>Net of refunds</source>
        <translation>扣除退款后净额</translation>
    </message>
    <message>
        <source>From our total to the bill’s</source>
        <translation>从业务侧合计到对账单合计</translation>
    </message>
    <message>
        <source>Across days</source>
        <translation>跨日对平</translation>
    </message>
    <message>
        <source>The bill</source>
        <translation>对账单</translation>
    </message>
    <message>
        <source>Fees above the rate</source>
        <translation>超出费率的手续费</translation>
    </message>
    <message>
        <source>Fees forgiven</source>
        <translation>容差内手续费</translation>
    </message>
    <message>
        <source>Fee differences within the tolerance, in both directions.</source>
        <translation>容差以内的手续费差异，两个方向分别列出。</translation>
    </message>
    <message>
        <source>Payments and refunds</source>
        <translation>支付和退款</translation>
    </message>
    <message>
        <source>The channel kept more</source>
        <translation>渠道多扣</translation>
    </message>
    <message>
        <source>The channel kept less</source>
        <translation>渠道少扣</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>净额</translation>
    </message>
    <message>
        <source>Bills and exports</source>
        <translation>对账单和导出文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>日结情况</translation>
    </message>
    <message>
        <source>Keep the seal elsewhere. Checking it later shows that nothing up to the close has been rewritten.</source>
        <translation>请将封签另行保存。日后检查封签，即可证明日结之前的内容未被改写。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Closed by</source>
        <translation>日结人</translation>
    </message>
    <message>
        <source>Closed at</source>
        <translation>日结时间</translation>
    </message>
    <message>
        <source>Post-close entries</source>
        <translation>日结后记录</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>封签</translation>
    </message>
    <message>
        <source>Differences, gross</source>
        <translation>差异（不轧差）</translation>
    </message>
    <message>
        <source>Long: the channel shows more</source>
        <translation>长款（渠道多收）</translation>
    </message>
    <message>
        <source>Short: it shows less</source>
        <translation>短款：渠道少收</translation>
    </message>
    <message>
        <source>There is no data in this range.</source>
        <translation>此范围内没有数据。</translation>
    </message>
    <message>
        <source>Open cases: %1.</source>
        <translation>待处理工单：%1。</translation>
    </message>
    <message>
        <source>Records in quarantine, from any day: %1.</source>
        <translation>解析异常记录（不限日期）：%1。</translation>
    </message>
    <message>
        <source>Every day is closed.</source>
        <translation>所有对账日均已日结。</translation>
    </message>
    <message>
        <source>Provisional: %1 of %2 channel days are not closed.</source>
        <translation>暂定：%2 个渠道对账日中有 %1 个尚未日结。</translation>
    </message>
    <message>
        <source>Not yet decided</source>
        <translation>尚未定论</translation>
    </message>
    <message>
        <source>In ignored fields</source>
        <translation>设为忽略的字段</translation>
    </message>
    <message>
        <source>Imported by</source>
        <translation>导入人</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, approved by %2</source>
        <translation>%1，由 %2 复核</translation>
    </message>
    <message>
        <source>Seals</source>
        <translation>封签</translation>
    </message>
    <message>
        <source>Open cases: %1, with %2 at risk.</source>
        <translation>待处理工单：%1，风险金额 %2。</translation>
    </message>
    <message>
        <source>Short: %1.</source>
        <translation>短款：%1。</translation>
    </message>
    <message>
        <source>Long: %1.</source>
        <translation>长款：%1。</translation>
    </message>
    <message>
        <source>Awaiting a promised record: %1.</source>
        <translation>等待承诺的记录：%1。</translation>
    </message>
    <message>
        <source>Written off: %1.</source>
        <translation>已核销：%1。</translation>
    </message>
    <message>
        <source>Otherwise resolved: %1.</source>
        <translation>其他方式处理：%1。</translation>
    </message>
    <message>
        <source>Charged back: %1.</source>
        <translation>已拒付：%1。</translation>
    </message>
    <message>
        <source>Payments and refunds not yet decided: %1.</source>
        <translation>尚无结论的支付和退款：%1。</translation>
    </message>
    <message>
        <source>Missing, with no record or bill: %1.</source>
        <translation>缺失（既无记录也无对账单）：%1。</translation>
    </message>
    <message>
        <source>The totals tie.</source>
        <translation>合计勾稽一致。</translation>
    </message>
    <message>
        <source>The totals do not tie. Verify the workspace.</source>
        <translation>合计勾稽不一致。请校验工作区。</translation>
    </message>
    <message>
        <source>Cases at the close</source>
        <translation>日结时的工单</translation>
    </message>
    <message>
        <source>Net of refunds, as each day was closed or else last compared. Long: the bill shows more than our books. Short: it shows less. That the totals tie proves only that every difference is listed.</source>
        <translation>已扣除退款，按各日日结时或最近一次比对列示。长款：对账单多于业务侧；短款：少于业务侧。合计勾稽一致只证明每项差异都已列出。</translation>
    </message>
    <message>
        <source>Totals off by</source>
        <translation>勾稽差额</translation>
    </message>
    <message>
        <source>The bill’s own figures</source>
        <translation>对账单本身的数字</translation>
    </message>
    <message>
        <source>Our books, as compared</source>
        <translation>参与比对的业务侧数据</translation>
    </message>
    <message>
        <source>From our export, or from our feed where there is none.</source>
        <translation>取自我方导出文件；没有导出文件时取自我方数据来源。</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>复核人</translation>
    </message>
    <message>
        <source>Rules’ version</source>
        <translation>规则版本</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Missing days</source>
        <translation>缺失的日期</translation>
    </message>
    <message>
        <source>They have neither a record nor a bill. A channel’s days are due up to today, or until it is retired.</source>
        <translation>这些日期既无记录也无对账单。渠道的日期一直计到今天，或计到其停用为止。</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>起始日</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>结束日</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>对账日</translation>
    </message>
    <message>
        <source>Cases today</source>
        <translation>今天的工单</translation>
    </message>
    <message>
        <source>From the close to today</source>
        <translation>从日结时到今天</translation>
    </message>
    <message>
        <source>The channel’s total less ours. The files hold one day, while these totals have every record of a payment on the day of its earliest. The control exceptions list each post-close change.</source>
        <translation>渠道合计减我方合计。文件只含一天，而这里的合计把一笔支付的所有记录都计入其最早记录所在的日期。每项日结后变动见内控例外。</translation>
    </message>
    <message>
        <source>In the files</source>
        <translation>文件中</translation>
    </message>
    <message>
        <source>From other records</source>
        <translation>来自其他记录</translation>
    </message>
    <message>
        <source>At the close</source>
        <translation>日结时</translation>
    </message>
    <message>
        <source>Carry-overs matched</source>
        <translation>跨日项已对平</translation>
    </message>
    <message>
        <source>Post-close changes</source>
        <translation>日结后变动</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Since the close</source>
        <translation>日结之后</translation>
    </message>
    <message>
        <source>As of today and net of refunds, from every record. Long: the channel shows more than our books. Short: it shows less. Both include what a person has resolved. What is waiting or being rechecked is not yet decided.</source>
        <translation>截至今天，已扣除退款，取自全部记录。长款：渠道多于业务侧；短款：少于业务侧。两者都包括已人工处理的部分。等待中或重查中的尚无结论。</translation>
    </message>
    <message>
        <source>Write-offs and chargebacks</source>
        <translation>核销与拒付</translation>
    </message>
    <message>
        <source>Those that stand today. A chargeback that was written off is in both columns.</source>
        <translation>今天仍然有效的各项。已核销的拒付在两栏中都有。</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Payment or refund</source>
        <translation>支付或退款单号</translation>
    </message>
    <message>
        <source>Written off at</source>
        <translation>核销时间</translation>
    </message>
    <message>
        <source>Maker</source>
        <translation>经办</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Written off</source>
        <translation>核销损失</translation>
    </message>
    <message>
        <source>Charged back</source>
        <translation>已拒付</translation>
    </message>
    <message>
        <source>As of today, from every record.</source>
        <translation>截至今天，取自全部记录。</translation>
    </message>
    <message>
        <source>From the channel’s to the bill’s</source>
        <translation>从渠道记录到对账单</translation>
    </message>
    <message>
        <source>For the days on which the two differ. A payment near the cut-off can count on one day and be in the next day’s bill, and a payment that the channel reported can be in no bill.</source>
        <translation>仅列两者不同的日期。接近日切的支付可能计入当日却出现在次日的对账单中；渠道通知过的支付也可能不在任何对账单中。</translation>
    </message>
    <message>
        <source>Count at the channel</source>
        <translation>渠道笔数</translation>
    </message>
    <message>
        <source>Count moved</source>
        <translation>调整笔数</translation>
    </message>
    <message>
        <source>Count in the bill</source>
        <translation>对账单笔数</translation>
    </message>
    <message>
        <source>Net at the channel</source>
        <translation>渠道净额</translation>
    </message>
    <message>
        <source>Net moved</source>
        <translation>调整净额</translation>
    </message>
    <message>
        <source>Net in the bill</source>
        <translation>对账单净额</translation>
    </message>
    <message>
        <source>Fees at the channel</source>
        <translation>渠道手续费</translation>
    </message>
    <message>
        <source>Fees moved</source>
        <translation>调整手续费</translation>
    </message>
    <message>
        <source>Fees in the bill</source>
        <translation>对账单手续费</translation>
    </message>
    <message>
        <source>Closed days are shown as they were closed, and what came later follows under “Since the close”.</source>
        <translation>已日结的对账日按日结时列示，其后的变动见“日结之后”。</translation>
    </message>
</context>
<context>
    <name>StatementSet</name>
    <message>
        <source>“%1” is not an encoding such as UTF-8 or GB18030</source>
        <translation>“%1”不是编码名称，应形如 UTF-8 或 GB18030</translation>
    </message>
    <message>
        <source>it comes after the summary; if two bills were joined, import each by itself</source>
        <translation>它位于汇总之后；如果是两份账单拼在一起，请分别导入</translation>
    </message>
    <message>
        <source>its balance does not run on from row to row, which Alipay allows; its totals hold</source>
        <translation>其余额并非逐行衔接，支付宝允许如此；合计无误</translation>
    </message>
    <message>
        <source>the bank has marked this group as a deletion or a test</source>
        <translation>银行已将这一组标为删除或测试</translation>
    </message>
    <message>
        <source>the control total</source>
        <translation>控制总额</translation>
    </message>
    <message>
        <source>the number of records</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>“%1” is neither a debit (借) nor a credit (贷)</source>
        <translation>“%1”既不是借也不是贷</translation>
    </message>
    <message>
        <source>a bank’s file has at most %L1 lines</source>
        <translation>银行文件最多 %L1 行</translation>
    </message>
    <message>
        <source>nothing proves that it is whole: it has no balance on each line, no opening and closing balance, and no totals. Export it again with the balance (余额)</source>
        <translation>无法证明它是完整的：没有逐行余额，没有期初和期末余额，也没有合计。请带上余额重新导出</translation>
    </message>
    <message>
        <source>a statement has no DTD</source>
        <translation>流水文件不应含有 DTD</translation>
    </message>
    <message>
        <source>the XML is damaged (%1)</source>
        <translation>XML 已损坏（%1）</translation>
    </message>
    <message>
        <source>the statement lacks its opening or its closing balance, so nothing proves it</source>
        <translation>流水缺少期初或期末余额，无从证明</translation>
    </message>
    <message>
        <source>the field :%1: cannot be read: “%2”</source>
        <translation>无法读取字段 :%1:：“%2”</translation>
    </message>
    <message>
        <source>the gross credits</source>
        <translation>收入总额</translation>
    </message>
    <message>
        <source>the gross debits</source>
        <translation>支出总额</translation>
    </message>
    <message>
        <source>the fee credits</source>
        <translation>退回的费用</translation>
    </message>
    <message>
        <source>the fee debits</source>
        <translation>扣收的费用</translation>
    </message>
    <message>
        <source>its dates, such as “%1”, could have the day or the month first; set the date order</source>
        <translation>其中的日期（如“%1”）可能日在前，也可能月在前；请设置日期顺序</translation>
    </message>
    <message>
        <source>it has more than %L1 statements</source>
        <translation>其中的流水超过 %L1 份</translation>
    </message>
    <message>
        <source>an account’s number has at most %1 bytes</source>
        <translation>账号最长 %1 字节</translation>
    </message>
    <message>
        <source>the amount is in %1, and the account in %2</source>
        <translation>金额的币种是 %1，而账户的币种是 %2</translation>
    </message>
    <message>
        <source>the statement does not add up: it opens at %1 and its rows come to %2, which makes %3, but it closes at %4. The gap is %5 %6</source>
        <translation>流水不平：期初为 %1，各行合计 %2，应得 %3，但期末为 %4。差额为 %5 %6</translation>
    </message>
    <message>
        <source>the statement does not add up: it gives %1 as %2, but its rows come to %3. The gap is %4</source>
        <translation>流水不平：它写明%1为 %2，但各行合计为 %3。差额为 %4</translation>
    </message>
    <message>
        <source>the statement is not whole: it gives %1 as %2, but has %3</source>
        <translation>流水不完整：它写明%1为 %2，实际为 %3</translation>
    </message>
    <message>
        <source>“%1” is not a count</source>
        <translation>“%1”不是笔数</translation>
    </message>
    <message>
        <source>“%1” is not a date</source>
        <translation>“%1”不是日期</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>the download is cut off: the totals or the closing balance that end a whole statement are missing</source>
        <translation>下载不完整：缺少完整流水末尾应有的合计或期末余额</translation>
    </message>
    <message>
        <source>a balance summary has no dates. Keep the ones in the name that Stripe gave it, or say which day it is for</source>
        <translation>余额汇总不含日期。请保留 Stripe 文件名中的日期，或指明它属于哪一天</translation>
    </message>
    <message>
        <source>the account of a WeChat Pay fund bill is basic, operation or fees</source>
        <translation>微信支付资金账单的账户为基本账户、运营账户或手续费账户</translation>
    </message>
    <message>
        <source>line %1: the amount is too large</source>
        <translation>第 %1 行：金额过大</translation>
    </message>
    <message>
        <source>the line %1 has no amount</source>
        <translation>流水 %1 没有金额</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>A record with this payment number is in quarantine.</source>
        <translation>解析异常队列中有一条此支付单号的记录。</translation>
    </message>
    <message>
        <source>%1 has sent no record of it.</source>
        <translation>%1 没有发来这笔交易的记录。</translation>
    </message>
    <message>
        <source>%1 shows it as still pending.</source>
        <translation>%1 显示仍在处理中。</translation>
    </message>
    <message>
        <source>%1 shows it as closed, with no money moved.</source>
        <translation>%1 显示已关闭，未发生资金变动。</translation>
    </message>
    <message>
        <source>%1 shows it as revoked.</source>
        <translation>%1 显示已撤销。</translation>
    </message>
    <message>
        <source>%1 refunded %2 at %3.</source>
        <translation>%1 于 %3 退款 %2。</translation>
    </message>
    <message>
        <source>%1 took %2 at %3.</source>
        <translation>%1 于 %3 收款 %2。</translation>
    </message>
    <message>
        <source>Our books have no record of it.</source>
        <translation>业务侧没有这笔交易的记录。</translation>
    </message>
    <message>
        <source>Our books still show this refund pending.</source>
        <translation>业务侧仍显示退款处理中。</translation>
    </message>
    <message>
        <source>Our books still show this order unpaid.</source>
        <translation>业务侧仍显示订单未支付。</translation>
    </message>
    <message>
        <source>Our books show it as closed.</source>
        <translation>业务侧显示已关闭。</translation>
    </message>
    <message>
        <source>Our books show it as revoked.</source>
        <translation>业务侧显示已撤销。</translation>
    </message>
    <message>
        <source>Our books show %1 refunded at %2.</source>
        <translation>业务侧显示于 %2 退款 %1。</translation>
    </message>
    <message>
        <source>Our books show %1 paid at %2.</source>
        <translation>业务侧显示于 %2 支付 %1。</translation>
    </message>
    <message>
        <source>Our books agree.</source>
        <translation>业务侧记录一致。</translation>
    </message>
    <message>
        <source>Our books agree but for the fee (%1 against their %2), which is within the tolerance.</source>
        <translation>除手续费外业务侧记录一致（业务侧 %1，渠道侧 %2），差异在容差之内。</translation>
    </message>
    <message>
        <source>That is unconfirmed: a lost callback looks the same.</source>
        <translation>这尚未确认：回调丢失时看起来也是这样。</translation>
    </message>
    <message>
        <source>%1 carried this out more than once, under different ids.</source>
        <translation>%1 以不同的流水号执行了不止一次。</translation>
    </message>
    <message>
        <source>The difference is %1.</source>
        <translation>差额为 %1。</translation>
    </message>
    <message>
        <source>One side’s own records disagree on: %1.</source>
        <translation>同一侧的多条记录在以下字段上互相矛盾：%1。</translation>
    </message>
    <message>
        <source>%1: %2 in our books, %3 at the channel.</source>
        <translation>%1：业务侧为 %2，渠道侧为 %3。</translation>
    </message>
    <message>
        <source>Nobody was asked, as no recheck source is set.</source>
        <translation>未设置重查来源，因此没有查询。</translation>
    </message>
    <message>
        <source>The source could not be asked (%1); last tried at %2.</source>
        <translation>无法向来源查询（%1）；最近一次尝试在 %2。</translation>
    </message>
    <message>
        <source>Asked once, at %1.</source>
        <translation>已于 %1 查询一次。</translation>
    </message>
    <message>
        <source>Asked %1 times, last at %2.</source>
        <translation>已查询 %1 次，最近一次在 %2。</translation>
    </message>
    <message>
        <source>It is within its waiting time, and is no difference yet.</source>
        <translation>仍在等待时限内，还不算差异。</translation>
    </message>
    <message>
        <source>The next try is at %1.</source>
        <translation>下次重查在 %1。</translation>
    </message>
    <message>
        <source>On %1, %2 fees at %3 differed from ours by no more than the tolerance each, but together by %4. Rounding alone would cancel out.</source>
        <translation>%1，%3 有 %2 笔手续费与业务侧的差异各自都在容差内，但合计达 %4。若只是舍入，应当正负相抵。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Asked the channel: %1</source>
        <translation>查询渠道侧：%1</translation>
    </message>
    <message>
        <source>Asked our books: %1</source>
        <translation>查询业务侧：%1</translation>
    </message>
    <message>
        <source>%1 answered: %2, %3</source>
        <translation>%1应答：%2，%3</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1：%2，%3</translation>
    </message>
    <message>
        <source>Quarantined: %1</source>
        <translation>解析异常：%1</translation>
    </message>
    <message>
        <source>But the day’s export and bill do not agree on it (%1).</source>
        <translation>但当日的导出文件与对账单对此不一致（%1）。</translation>
    </message>
    <message>
        <source>The bill confirms it.</source>
        <translation>对账单已确认。</translation>
    </message>
    <message>
        <source>It is in the channel’s bill.</source>
        <translation>渠道对账单中有这一笔。</translation>
    </message>
    <message>
        <source>But the channel’s bill does not have it, so the money may never come.</source>
        <translation>但渠道对账单中没有这一笔，款项可能不会到账。</translation>
    </message>
    <message>
        <source>It is not in that day’s bill.</source>
        <translation>当日对账单中没有这一笔。</translation>
    </message>
    <message>
        <source>That is provisional until the bill confirms it.</source>
        <translation>在对账单确认之前，这只是暂定结果。</translation>
    </message>
    <message>
        <source>On %1, %2 billed %3 more in fees than the contract rate gives. Fees that are off the rate: %4.</source>
        <translation>%1，%2 收取的手续费比按合同费率计算的多 %3。偏离费率的有 %4 笔。</translation>
    </message>
    <message>
        <source>%1, in its bill: %2, %3</source>
        <translation>%1（对账单）：%2，%3</translation>
    </message>
    <message>
        <source>%1, in the export: %2, %3</source>
        <translation>%1（导出文件）：%2，%3</translation>
    </message>
    <message>
        <source>Its refunds come to %1 more than was paid.</source>
        <translation>其退款合计比支付金额多 %1。</translation>
    </message>
    <message>
        <source>Order %1 had been paid in full already, and this is %2 more.</source>
        <translation>订单 %1 此前已全额支付，这一笔多付了 %2。</translation>
    </message>
    <message>
        <source>Its row has since been deleted from our database. It still counts in our total.</source>
        <translation>该行此后已从业务库中删除，但仍计入业务侧合计。</translation>
    </message>
    <message>
        <source>Neither side has a record of the payment itself.</source>
        <translation>两侧都没有这笔支付本身的记录。</translation>
    </message>
    <message>
        <source>Every record of it has been withdrawn.</source>
        <translation>它的所有记录均已撤回。</translation>
    </message>
    <message>
        <source>The payer’s bank took back %1 at %2, in a chargeback.</source>
        <translation>付款人的银行于 %2 以拒付扣回 %1。</translation>
    </message>
    <message>
        <source>%1: %2, %3 (since withdrawn)</source>
        <translation>%1：%2，%3（已撤回）</translation>
    </message>
    <message>
        <source>Chargeback: %1</source>
        <translation>拒付：%1</translation>
    </message>
    <message>
        <source>Chargeback reversed: %1</source>
        <translation>拒付撤销：%1</translation>
    </message>
    <message>
        <source>A row of that day’s bill could not be read, and may be this one.</source>
        <translation>当日对账单中有一行无法解析，可能就是这笔。</translation>
    </message>
</context>
<context>
    <name>StripeCallbacks</name>
    <message>
        <source>the signing secret is empty</source>
        <translation>签名密钥为空</translation>
    </message>
    <message>
        <source>the message was signed more than five minutes from this computer’s time</source>
        <translation>消息的签名时间与本机时间相差超过五分钟</translation>
    </message>
</context>
<context>
    <name>SuggestCommand</name>
    <message>
        <source>Reading: %1</source>
        <translation>正在读取：%1</translation>
    </message>
    <message>
        <source>%1 is no table with a header that a mapping could be made for. Give the export first, and then the bills.</source>
        <translation>%1 不是可以建立字段映射的带表头表格。请先给出订单导出文件，再给出对账单。</translation>
    </message>
    <message>
        <source>Fenhao cannot tell all of this mapping. What it printed is only a start.</source>
        <translation>分毫无法完全确定此字段映射，输出的内容仅供作为起点。</translation>
    </message>
    <message>
        <source>%1 is “%2”. %3</source>
        <translation>%1 取“%2”。%3</translation>
    </message>
    <message>
        <source>No column names the channel, so give --channel %1.</source>
        <translation>没有表示渠道的列，请加上 --channel %1。</translation>
    </message>
</context>
<context>
    <name>Suggestion</name>
    <message>
        <source>%1 and %2 agree with the bills equally well, but not with each other.</source>
        <translation>%1和%2与对账单同样吻合，但彼此不一致。</translation>
    </message>
    <message>
        <source>By its name and its words</source>
        <translation>依据列名和其中的内容</translation>
    </message>
    <message>
        <source>It is not clear which column is “%1”.</source>
        <translation>无法确定哪一列是“%1”。</translation>
    </message>
    <message>
        <source>%1 of %2 are in the bills</source>
        <translation>%2 个中有 %1 个在对账单中</translation>
    </message>
    <message>
        <source>None of the rows is of a day and channel that the bills cover, so the bills cannot confirm the columns.</source>
        <translation>没有任何一行属于对账单所含的日期和渠道，因此无法用对账单核实各列。</translation>
    </message>
    <message>
        <source>Of the numbers under %1, %2. It may be the wrong column, or the bills may be another account’s.</source>
        <translation>%1列的单号，%2。可能选错了列，或对账单属于其他商户号。</translation>
    </message>
    <message>
        <source>%1 of %2 agree with the bills</source>
        <translation>%2 个中有 %1 个与对账单一致</translation>
    </message>
    <message>
        <source>Of the amounts under %1, %2. It may be the wrong column, or the wrong unit.</source>
        <translation>%1列的金额，%2。可能选错了列或金额单位。</translation>
    </message>
    <message>
        <source>Tells apart the rows that add up to a payment</source>
        <translation>用于区分合计为一笔支付的各行</translation>
    </message>
    <message>
        <source>Several rows add up to one payment, but it is not clear which column tells them apart.</source>
        <translation>有多行合计为一笔支付，但无法确定用哪一列区分它们。</translation>
    </message>
    <message>
        <source>The dates under %1 could have the day or the month first.</source>
        <translation>%1列的日期可能日在前，也可能月在前。</translation>
    </message>
    <message>
        <source>%1 has dates alone, so times will no longer be compared for its channels.</source>
        <translation>%1列只有日期，因此相关渠道将不再比对时间。</translation>
    </message>
    <message>
        <source>Of the times under %1, %2. It may be the wrong column, or the wrong time zone.</source>
        <translation>%1列的时间，%2。可能选错了列或时区。</translation>
    </message>
    <message>
        <source>The times under %1 are in %2. If those clocks change in summer, name the zone instead.</source>
        <translation>%1列的时间属于 %2。如当地实行夏令时，请改填时区名称。</translation>
    </message>
    <message>
        <source>It is not clear what “%1” under %2 means.</source>
        <translation>无法确定%2列中“%1”的含义。</translation>
    </message>
    <message>
        <source>%1 of %2 billed rows say paid</source>
        <translation>对账单中的 %2 行有 %1 行为已支付</translation>
    </message>
    <message>
        <source>%1 of %2 are in that channel’s bill</source>
        <translation>%2 行中有 %1 行在该渠道的对账单中</translation>
    </message>
    <message>
        <source>Its rows are in the bills of several channels, but no column says which row is whose. Add the way of payment to the export, or export each channel by itself.</source>
        <translation>这些行分属多个渠道的对账单，但没有哪一列说明各行所属的渠道。请在导出时加上支付方式，或按渠道分别导出。</translation>
    </message>
    <message>
        <source>There is no bill here for the rows of %1.</source>
        <translation>这里没有%1的对账单。</translation>
    </message>
    <message>
        <source>Most values under %1 differ from the bills’, and each will be a difference.</source>
        <translation>%1列的值大多与对账单不同，每一处都会成为差异。</translation>
    </message>
    <message>
        <source>Its refunds have no numbers, which is a setting of their channel. Add the bill, or name the channel.</source>
        <translation>其中的退款没有单号，这需要在所属渠道上设置。请添加对账单，或指明渠道。</translation>
    </message>
    <message>
        <source>Its refunds have no numbers that the bills have, so each payment’s refunds will be compared as one sum. A bill that was imported earlier has to be withdrawn and imported again for that.</source>
        <translation>其中的退款没有与对账单对应的退款单号，因此将按每笔支付的退款合计比对。此前已导入的对账单须撤回后重新导入。</translation>
    </message>
    <message>
        <source>Some rows have the amounts of the bills’ refunds, but it is not clear which column says that a row is a refund.</source>
        <translation>有些行的金额与对账单中的退款相同，但无法确定哪一列表示该行是退款。</translation>
    </message>
    <message>
        <source>No row with “%1” under %2 is in the bills. If that column is the status or the channel, say so. Otherwise they will be differences.</source>
        <translation>%2列为“%1”的行都不在对账单中。如果该列表示状态或渠道，请指明；否则这些行都会成为差异。</translation>
    </message>
    <message>
        <source>Columns of money that are not compared: %1.</source>
        <translation>不参与比对的金额列：%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The values under %1 do not read as dates. In the spreadsheet, show them as dates and save the file again.</source>
        <translation>%1下的值无法识别为日期。请在表格软件中将其设为日期格式，然后重新保存文件。</translation>
    </message>
</context>
<context>
    <name>TableStream</name>
    <message>
        <source>%1 %2</source>
        <comment>a column and its total</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>合计</translation>
    </message>
</context>
<context>
    <name>Tail</name>
    <message>
        <source>%1 is not a regular file</source>
        <translation>%1 不是普通文件</translation>
    </message>
</context>
<context>
    <name>Terms</name>
    <message>
        <source>Our books</source>
        <translation>业务侧</translation>
    </message>
    <message>
        <source>Channel</source>
        <comment>the side</comment>
        <translation>渠道侧</translation>
    </message>
    <message>
        <source>Both sides</source>
        <translation>双方</translation>
    </message>
    <message>
        <source>Pending</source>
        <comment>a payment&apos;s status</comment>
        <translation>待支付</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>No money moved</source>
        <translation>无资金变动</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>记录冲突</translation>
    </message>
    <message>
        <source>Not at the channel</source>
        <translation>渠道侧缺失</translation>
    </message>
    <message>
        <source>Mismatch</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Fee forgiven</source>
        <translation>可解释差异</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>对平</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>已了结</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Rechecking</source>
        <translation>重查中</translation>
    </message>
    <message>
        <source>Suspected</source>
        <translation>疑似差异</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>Record found</source>
        <translation>查到记录</translation>
    </message>
    <message>
        <source>No record</source>
        <translation>没有记录</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Nobody to ask</source>
        <translation>无来源可查</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a case&apos;s state</comment>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Closed itself</source>
        <translation>自动关闭</translation>
    </message>
    <message>
        <source>Order repaired</source>
        <translation>已补单</translation>
    </message>
    <message>
        <source>Refunded to the payer</source>
        <translation>已退款给付款人</translation>
    </message>
    <message>
        <source>Our books corrected</source>
        <translation>已更正业务账</translation>
    </message>
    <message>
        <source>Adjustment booked</source>
        <translation>已调账</translation>
    </message>
    <message>
        <source>Claimed from the channel</source>
        <translation>已向渠道追索</translation>
    </message>
    <message>
        <source>Accepted as it is</source>
        <translation>认可差异</translation>
    </message>
    <message>
        <source>Moved to suspense</source>
        <translation>已挂账</translation>
    </message>
    <message>
        <source>Written off</source>
        <translation>核销损失</translation>
    </message>
    <message>
        <source>Test traffic</source>
        <translation>测试交易</translation>
    </message>
    <message>
        <source>Earlier decision reversed</source>
        <translation>已冲正此前的处理</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Catching up</source>
        <translation>追赶中</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>No file yet</source>
        <translation>尚无文件</translation>
    </message>
    <message>
        <source>Failing</source>
        <translation>读取失败</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>Fee drift</source>
        <translation>手续费漂移</translation>
    </message>
    <message>
        <source>recheck of %1</source>
        <translation>重查 %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Compared with the bill</source>
        <translation>已与对账单比对</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Fees above the contract rate</source>
        <translation>手续费高于合同费率</translation>
    </message>
    <message>
        <source>Absent from the bill</source>
        <translation>对账单中缺失</translation>
    </message>
    <message>
        <source>Export and bill differ</source>
        <translation>导出文件与对账单不一致</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>解析异常</translation>
    </message>
    <message>
        <source>Taken in</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Payment</source>
        <translation>支付</translation>
    </message>
    <message>
        <source>Refund</source>
        <translation>退款</translation>
    </message>
    <message>
        <source>Belongs to no order</source>
        <translation>不属于订单</translation>
    </message>
    <message>
        <source>WeChat Pay bill</source>
        <translation>微信支付对账单</translation>
    </message>
    <message>
        <source>Alipay bill</source>
        <translation>支付宝对账单</translation>
    </message>
    <message>
        <source>UnionPay ZM file</source>
        <translation>银联 ZM 文件</translation>
    </message>
    <message>
        <source>Stripe report</source>
        <translation>Stripe 报表</translation>
    </message>
    <message>
        <source>Adyen report</source>
        <translation>Adyen 报表</translation>
    </message>
    <message>
        <source>Table of events</source>
        <translation>事件表格</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Mapping “%1”</source>
        <translation>映射“%1”</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Carried over to the next bill</source>
        <translation>跨日存疑，待下一份对账单</translation>
    </message>
    <message>
        <source>Linked by hand</source>
        <translation>手工关联</translation>
    </message>
    <message>
        <source>Customer answered</source>
        <translation>已答复客户</translation>
    </message>
    <message>
        <source>Refunds exceed the payment</source>
        <translation>退款超过支付金额</translation>
    </message>
    <message>
        <source>Order paid twice</source>
        <translation>订单重复支付</translation>
    </message>
    <message>
        <source>Customer’s ticket</source>
        <translation>客诉工单</translation>
    </message>
    <message>
        <source>Administrator</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>Analyst</source>
        <translation>对账员</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>客服</translation>
    </message>
    <message>
        <source>Auditor</source>
        <translation>审计员</translation>
    </message>
    <message>
        <source>Deleted from our books</source>
        <translation>业务侧已删除</translation>
    </message>
    <message>
        <source>Charged twice</source>
        <translation>重复扣款</translation>
    </message>
    <message>
        <source>Not booked by us</source>
        <translation>业务侧未入账</translation>
    </message>
    <message>
        <source>Chargeback</source>
        <translation>拒付</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Chargeback reversed</source>
        <translation>拒付撤销</translation>
    </message>
    <message>
        <source>Capture, a part of a payment</source>
        <translation>请款（支付的一部分）</translation>
    </message>
    <message>
        <source>Part of a capture given back</source>
        <translation>请款的部分退回</translation>
    </message>
    <message>
        <source>Quarantined if it names a payment</source>
        <translation>带有支付单号则进入解析异常队列</translation>
    </message>
    <message>
        <source>The totals tie</source>
        <translation>合计勾稽</translation>
    </message>
    <message>
        <source>The totals are off by</source>
        <translation>合计勾稽差额</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Approver</source>
        <translation>复核员</translation>
    </message>
    <message>
        <source>As listed for each case</source>
        <translation>按各工单所列方式处理</translation>
    </message>
    <message>
        <source>%1 (token)</source>
        <translation>%1（令牌）</translation>
    </message>
    <message>
        <source>Bank’s fee</source>
        <translation>银行手续费</translation>
    </message>
    <message>
        <source>Exchange difference</source>
        <translation>汇兑差额</translation>
    </message>
    <message>
        <source>Payout missing</source>
        <translation>提现未到账</translation>
    </message>
    <message>
        <source>Payout differs</source>
        <translation>提现金额不符</translation>
    </message>
    <message>
        <source>Payout returned</source>
        <translation>提现被退回</translation>
    </message>
    <message>
        <source>Unexpected deposit</source>
        <translation>不明入账</translation>
    </message>
    <message>
        <source>Gap in the balance</source>
        <translation>余额断档</translation>
    </message>
    <message>
        <source>PayPal report</source>
        <translation>PayPal 报表</translation>
    </message>
    <message>
        <source>WeChat Pay fund bill</source>
        <translation>微信支付资金账单</translation>
    </message>
    <message>
        <source>Alipay account bill</source>
        <translation>支付宝账务明细</translation>
    </message>
    <message>
        <source>Bank statement (camt.053)</source>
        <translation>银行流水（camt.053）</translation>
    </message>
    <message>
        <source>Bank statement (MT940)</source>
        <translation>银行流水（MT940）</translation>
    </message>
    <message>
        <source>Bank statement (BAI2)</source>
        <translation>银行流水（BAI2）</translation>
    </message>
    <message>
        <source>Bank statement (table)</source>
        <translation>银行流水（表格）</translation>
    </message>
    <message>
        <source>Not settled</source>
        <translation>未结算到账</translation>
    </message>
    <message>
        <source>Net differs</source>
        <translation>净额不符</translation>
    </message>
    <message>
        <source>Not billed</source>
        <translation>结算未出账</translation>
    </message>
</context>
<context>
    <name>TextOutput</name>
    <message>
        <source>Records read: %1 (repeats: %2, quarantined: %3)</source>
        <translation>已读记录：%1（重复 %2，解析异常 %3）</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>There are no events yet, so nothing has been compared.</source>
        <translation>还没有事件，因此尚未对账。</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Open cases: %1</source>
        <translation>待处理工单：%1</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Our books</source>
        <translation>业务侧</translation>
    </message>
    <message>
        <source>Not yet decided</source>
        <translation>尚未定论</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长款</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短款</translation>
    </message>
    <message>
        <source>Channel’s total</source>
        <translation>渠道侧总额</translation>
    </message>
    <message>
        <source>Fees forgiven</source>
        <translation>容差内手续费</translation>
    </message>
    <message>
        <source>Long: the channel shows more than our books. Short: it shows less.</source>
        <translation>长款：渠道多收。短款：渠道少收。</translation>
    </message>
    <message>
        <source>Case #%1: %2, %3 at risk</source>
        <translation>工单 #%1：%2，风险金额 %3</translation>
    </message>
    <message>
        <source>Timeline (%1)</source>
        <translation>时间线（%1）</translation>
    </message>
    <message>
        <source>In quarantine: %1</source>
        <translation>解析异常：%1</translation>
    </message>
    <message>
        <source>Matches that are provisional until their day is compared with its bill: %1</source>
        <translation>尚未与对账单比对的暂定对平：%1</translation>
    </message>
    <message>
        <source>Long: the bill shows more</source>
        <translation>长款：对账单多收</translation>
    </message>
    <message>
        <source>Short: the bill shows less</source>
        <translation>短款：对账单少收</translation>
    </message>
    <message>
        <source>The bill</source>
        <translation>对账单</translation>
    </message>
    <message>
        <source>Open findings, %1: %2, with %3 at risk</source>
        <translation>待处理的异常发现（%1）：%2 个，风险金额 %3</translation>
    </message>
    <message>
        <source>Payments that have yet to be checked across keys: %1. A longer run, a comparison or “verify” finishes them.</source>
        <translation>还有 %1 笔支付未做跨单核查。更长时间的运行、比对或“verify”会完成核查。</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>In ignored fields</source>
        <translation>设为忽略的字段</translation>
    </message>
    <message>
        <source>Withdrawn, and kept as evidence: %1</source>
        <translation>已撤回并留作证据：%1</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <translation>%1（已撤回）</translation>
    </message>
    <message>
        <source>Parts in our books</source>
        <translation>业务侧的分笔</translation>
    </message>
    <message>
        <source>Parts at the channel</source>
        <translation>渠道侧的分笔</translation>
    </message>
    <message>
        <source>Totals off by</source>
        <translation>勾稽差额</translation>
    </message>
</context>
<context>
    <name>TicketDesk</name>
    <message>
        <source>Say what the customer asks.</source>
        <translation>请填写客户的问题。</translation>
    </message>
    <message>
        <source>The comment is empty.</source>
        <translation>评论为空。</translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation>%1：文件不存在</translation>
    </message>
    <message>
        <source>%1: an attachment is at most %2 MiB</source>
        <translation>%1：附件最大 %2 MiB</translation>
    </message>
    <message>
        <source>There is no attachment %1.</source>
        <translation>附件 %1 不存在。</translation>
    </message>
    <message>
        <source>“%1” is not an operator who can own a case.</source>
        <translation>“%1”不是可以负责工单的操作员。</translation>
    </message>
    <message>
        <source>A number has 1 to %1 bytes.</source>
        <translation>单号须为 1 至 %1 个字节。</translation>
    </message>
</context>
<context>
    <name>TrailVerifier</name>
    <message>
        <source>configuration %1 is not the one in the audit log</source>
        <translation>配置 %1 与审计日志记录的不符</translation>
    </message>
    <message>
        <source>a configuration that the audit log records is missing</source>
        <translation>审计日志所记载的一个配置缺失</translation>
    </message>
    <message>
        <source>the seal is of audit entry %1, which is not here</source>
        <translation>封签对应审计条目 %1，但此处没有该条目</translation>
    </message>
    <message>
        <source>audit entry %1 does not have the seal’s hash: the seal is mistyped or from another workspace, or the history up to that entry has been rewritten</source>
        <translation>审计条目 %1 的哈希与封签不符：封签输入有误、来自其他工作区，或该条目之前的历史已被改写</translation>
    </message>
    <message>
        <source>%1 is not as the audit log left it</source>
        <translation>%1 与审计日志不符</translation>
    </message>
    <message>
        <source>import %1 is not as the audit log left it</source>
        <translation>导入记录 %1 与审计日志不符</translation>
    </message>
    <message>
        <source>an import that the audit log records is missing</source>
        <translation>审计日志中记载的一次导入已缺失</translation>
    </message>
    <message>
        <source>withdrawal %1 is not as the audit log left it</source>
        <translation>撤回 %1 与审计日志不符</translation>
    </message>
    <message>
        <source>the withdrawals are not those that the audit log records</source>
        <translation>撤回记录与审计日志不符</translation>
    </message>
    <message>
        <source>a comparison that the audit log records is missing</source>
        <translation>审计日志中记载的一次比对已缺失</translation>
    </message>
</context>
<context>
    <name>TrialStory</name>
    <message>
        <source>%1 will match, and %2 will differ.</source>
        <translation>将对平 %1 笔，差异 %2 笔。</translation>
    </message>
    <message>
        <source>These were imported before, so nothing will change.</source>
        <translation>这些文件已导入过，不会有任何变化。</translation>
    </message>
    <message>
        <source>There are no payments or refunds in these files.</source>
        <translation>这些文件中没有支付或退款。</translation>
    </message>
    <message>
        <source>Only one side is here so far. Its rows will wait for the other.</source>
        <translation>目前只有一侧的数据，将等待另一侧导入。</translation>
    </message>
    <message>
        <source>Almost nothing of %1 will match.</source>
        <translation>%1几乎全部对不上。</translation>
    </message>
    <message>
        <source>Our rows for %1 have no bill, and the bill of %2 has no rows of ours. Are they one channel under two names?</source>
        <translation>业务侧%1的记录没有对账单，而%2的对账单没有业务侧记录。它们是否其实是同一个渠道？</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>One side’s amounts are a hundred times the other’s, so fen are being read as yuan, or yuan as fen.</source>
        <translation>一侧的金额是另一侧的一百倍，应是把分当成了元，或把元当成了分。</translation>
    </message>
    <message>
        <source>The numbers meet, but the times differ. Check the column of the time, and its zone.</source>
        <translation>单号对得上，但时间不同。请检查时间列及其时区。</translation>
    </message>
    <message>
        <source>The numbers meet, but they differ in “%1”. Check which column that is.</source>
        <translation>单号对得上，但“%1”不同。请检查它取自哪一列。</translation>
    </message>
    <message>
        <source>The export is of %1, but the bill is of %2.</source>
        <translation>订单导出文件是 %1 的，而对账单是 %2 的。</translation>
    </message>
    <message>
        <source>The payment numbers are not those in the bill. It may be the wrong column, or another account’s bill.</source>
        <translation>支付单号与对账单中的不同。可能选错了列，或对账单属于其他商户号。</translation>
    </message>
    <message>
        <source>Each statement adds up.</source>
        <translation>各份流水均已平。</translation>
    </message>
</context>
<context>
    <name>Typesetter</name>
    <message>
        <source>There are none.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Rows that are in the totals and the export, but not in this preview: %1.</source>
        <translation>另有 %1 行计入合计并会导出，但未在预览中显示。</translation>
    </message>
    <message>
        <source>Prepared by, and date</source>
        <translation>制表人及日期</translation>
    </message>
    <message>
        <source>Reviewed by, and date</source>
        <translation>复核人及日期</translation>
    </message>
    <message>
        <source>Approved by, and date</source>
        <translation>审批人及日期</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>小计</translation>
    </message>
</context>
<context>
    <name>Unbundler</name>
    <message>
        <source>a newer Fenhao made this bundle</source>
        <translation>此证据包由更新版本的分毫生成</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>line %1 does not end</source>
        <translation>第 %1 行没有结束</translation>
    </message>
    <message>
        <source>it is not the file that the audit log records</source>
        <translation>它不是审计日志所记载的文件</translation>
    </message>
    <message>
        <source>the seal of %1 is not that of its close</source>
        <translation>%1 的封签与其日结不符</translation>
    </message>
</context>
<context>
    <name>Unpacker</name>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>the zip has a password; unpack it first</source>
        <translation>zip 文件有密码；请先解压</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 times its size, which no bill does</source>
        <translation>解压后超过原大小的 %1 倍，不可能是对账单</translation>
    </message>
    <message>
        <source>the download is cut off or damaged, and does not unpack (%1)</source>
        <translation>下载不完整或已损坏，无法解压（%1）</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>它大于 %1 MiB</translation>
    </message>
</context>
<context>
    <name>Verifier</name>
    <message>
        <source>Say from which day on to verify.</source>
        <translation>请指明从哪一天开始校验。</translation>
    </message>
    <message>
        <source>The last day has to be on or after the first, and within ten years of it.</source>
        <translation>结束日期不能早于开始日期，且与其相隔不超过十年。</translation>
    </message>
</context>
<context>
    <name>VoucherExporter</name>
    <message>
        <source>Vouchers of export %1, again</source>
        <translation>第 %1 次导出的凭证（重新写出）</translation>
    </message>
    <message>
        <source>There is no export %1.</source>
        <translation>没有第 %1 次导出。</translation>
    </message>
    <message>
        <source>The vouchers have changed in the meantime. Look at them before you export them.</source>
        <translation>凭证刚刚有变。请查看后再导出。</translation>
    </message>
</context>
<context>
    <name>VoucherTemplate</name>
    <message>
        <source>Vouchers</source>
        <translation>凭证</translation>
    </message>
    <message>
        <source>%1: it is no voucher template, as it lacks a column for the date, the account’s code or the amounts</source>
        <translation>%1：这不是凭证模板，缺少日期、科目编码或金额列</translation>
    </message>
    <message>
        <source>The template has no column for the currency, and the vouchers are in several. Export one channel at a time.</source>
        <translation>模板没有币种列，而凭证涉及多个币种。请逐个渠道导出。</translation>
    </message>
    <message>
        <source>%1: the name has to end in .csv or .xlsx</source>
        <translation>%1：文件名须以 .csv 或 .xlsx 结尾</translation>
    </message>
    <message>
        <source>%1: for this template, the name has to end in .txt</source>
        <translation>%1：使用此模板时，文件名须以 .txt 结尾</translation>
    </message>
</context>
<context>
    <name>WebhookLink</name>
    <message>
        <source>a webhook needs a token, unless it takes a channel’s callbacks</source>
        <translation>Webhook 需要令牌，除非它接收的是渠道回调</translation>
    </message>
    <message>
        <source>the last callback was refused: %1</source>
        <translation>最近一次回调被拒绝：%1</translation>
    </message>
</context>
<context>
    <name>WechatCallbacks</name>
    <message>
        <source>an APIv3 key has 32 characters</source>
        <translation>APIv3 密钥应为 32 个字符</translation>
    </message>
    <message>
        <source>it was not encrypted with the APIv3 key</source>
        <translation>它不是用该 APIv3 密钥加密的</translation>
    </message>
</context>
<context>
    <name>WechatSource</name>
    <message>
        <source>the state “%1” is not known</source>
        <translation>无法识别状态“%1”</translation>
    </message>
</context>
<context>
    <name>WechatVerifier</name>
    <message>
        <source>the message is not signed</source>
        <translation>消息没有签名</translation>
    </message>
    <message>
        <source>the message’s signature is not that of the public key; it names key %1</source>
        <translation>消息的签名与公钥不符；它指定的密钥是 %1</translation>
    </message>
    <message>
        <source>the message was signed more than five minutes from this computer’s time</source>
        <translation>消息的签名时间与本机时间相差超过五分钟</translation>
    </message>
</context>
<context>
    <name>WireReader</name>
    <message>
        <source>That is not JSON: %1</source>
        <translation>这不是 JSON：%1</translation>
    </message>
    <message>
        <source>expected a value such as %1</source>
        <translation>应为形如 %1 的值</translation>
    </message>
    <message>
        <source>expected a list of %1</source>
        <translation>应为含 %1 项的列表</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation>应为 %1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>“%1”不是以下之一：%2</translation>
    </message>
</context>
<context>
    <name>WithdrawalCommands</name>
    <message>
        <source>Why, for the audit log. Needed.</source>
        <translation>原因，记入审计日志。必填。</translation>
    </message>
    <message>
        <source>Say what it would change, and change nothing.</source>
        <translation>只说明会有哪些变化，不做任何更改。</translation>
    </message>
    <message>
        <source>Approve what someone else has proposed.</source>
        <translation>批准他人提交的处理。</translation>
    </message>
    <message>
        <source>Reject a proposal, or drop your own.</source>
        <translation>驳回申请，或取消自己的申请。</translation>
    </message>
    <message>
        <source>Take an import back.</source>
        <translation>撤回一次导入。</translation>
    </message>
    <message>
        <source>Verdicts, totals and days are then as if it had never been imported, and it can be imported again. Its rows stay as evidence. A closed day has to be reopened first.</source>
        <translation>撤回后，对账结论、总额和对账日如同从未导入过该文件，文件可以重新导入。其中各行留作证据。已日结的对账日须先重开。</translation>
    </message>
    <message>
        <source>The file, its SHA-256, or the import’s number as #12.</source>
        <translation>文件、其 SHA-256，或形如 #12 的导入编号。</translation>
    </message>
    <message>
        <source>Read a feed’s stored records again.</source>
        <translation>重新读取数据来源已保存的记录。</translation>
    </message>
    <message>
        <source>Mend the feed’s mapping, side or channel first. Each record that then reads otherwise is withdrawn, and filed as it now reads. A closed day has to be reopened first.</source>
        <translation>请先改正数据来源的字段映射、所属侧或渠道。读取结果有变的记录将被撤回，并按新的结果导入。已日结的对账日须先重开。</translation>
    </message>
    <message>
        <source>The feed’s name.</source>
        <translation>数据来源的名称。</translation>
    </message>
    <message>
        <source>Only records received from this day or time.</source>
        <translation>只处理自此日期或时间起收到的记录。</translation>
    </message>
    <message>
        <source>Only records received up to this day or time.</source>
        <translation>只处理到此日期或时间为止收到的记录。</translation>
    </message>
    <message>
        <source>Going through the records: %1</source>
        <translation>正在处理记录：%1</translation>
    </message>
    <message>
        <source>nobody has proposed this</source>
        <translation>没有人提出过这项申请</translation>
    </message>
    <message>
        <source>The proposal is rejected.</source>
        <translation>申请已驳回。</translation>
    </message>
    <message>
        <source>%1 has proposed this already; someone else approves it with --approve</source>
        <translation>%1 已提出这项申请；请由其他人用 --approve 批准</translation>
    </message>
</context>
<context>
    <name>WithdrawalDesk</name>
    <message>
        <source>%1: no file with these bytes is imported, or it is withdrawn already. If it has changed since, give the SHA-256 that it had.</source>
        <translation>%1：未导入过内容相同的文件，或它已被撤回。如果文件后来有改动，请给出它当时的 SHA-256。</translation>
    </message>
    <message>
        <source>%1 is neither a file nor the SHA-256 of one that is imported.</source>
        <translation>%1 既不是文件，也不是已导入文件的 SHA-256。</translation>
    </message>
    <message>
        <source>A withdrawal needs a note that says why.</source>
        <translation>撤回须在备注中说明原因。</translation>
    </message>
    <message>
        <source>%1 has asked for this already, and it is still waiting.</source>
        <translation>%1 已提出这项申请，仍在等待处理。</translation>
    </message>
    <message>
        <source>That import does not count, so there is nothing to withdraw.</source>
        <translation>这次导入并未计入，无需撤回。</translation>
    </message>
    <message>
        <source>There is no feed named “%1”.</source>
        <translation>没有名为“%1”的数据来源。</translation>
    </message>
    <message>
        <source>“%1” is a folder. Withdraw its files, and import them again.</source>
        <translation>“%1”是文件夹。请撤回其中的文件后重新导入。</translation>
    </message>
    <message>
        <source>This does not await approval.</source>
        <translation>此处理不在待复核状态。</translation>
    </message>
</context>
<context>
    <name>Withdrawer</name>
    <message>
        <source>Read that way, the records would name more than %L1 channels.</source>
        <translation>按此方式读取，记录涉及的渠道将超过 %L1 个。</translation>
    </message>
</context>
<context>
    <name>Workbook</name>
    <message>
        <source>the workbook is damaged: %1</source>
        <translation>工作簿已损坏：%1</translation>
    </message>
    <message>
        <source>the workbook is damaged: sheet “%1” is missing</source>
        <translation>工作簿已损坏：缺少工作表“%1”</translation>
    </message>
    <message>
        <source>row %1 is longer than 1 MiB</source>
        <translation>第 %1 行超过 1 MiB</translation>
    </message>
    <message>
        <source>the workbook is damaged: row %1 refers to text that is not there</source>
        <translation>工作簿已损坏：第 %1 行引用了不存在的文本</translation>
    </message>
    <message>
        <source>this Office file has no sheets that can be read; save it as XLSX or CSV</source>
        <translation>此 Office 文件没有可读取的工作表；请另存为 XLSX 或 CSV</translation>
    </message>
    <message>
        <source>row %1 has a value in column %2, but a table has at most %3 columns</source>
        <translation>第 %1 行的第 %2 列有值，但表格最多只能有 %3 列</translation>
    </message>
    <message>
        <source>the workbook has a cell of more than 1 MiB</source>
        <translation>工作簿中有超过 1 MiB 的单元格</translation>
    </message>
    <message>
        <source>the workbook is damaged: it is nested more than 64 deep</source>
        <translation>工作簿已损坏：嵌套超过 64 层</translation>
    </message>
</context>
<context>
    <name>WorkspaceHost</name>
    <message>
        <source>Someone has changed the settings meanwhile, so nothing was stored. Look at theirs, and make your change again.</source>
        <translation>其间有人更改了设置，因此未保存。请先查看对方的更改，再重新修改。</translation>
    </message>
    <message>
        <source>%1 is an evidence bundle, which can only be looked at</source>
        <translation>%1 是证据包，只能查看</translation>
    </message>
    <message>
        <source>%1 is a backup, which can only be looked at. Restore it first</source>
        <translation>%1 是一份备份，只能查看。请先恢复</translation>
    </message>
    <message>
        <source>These rules reach back to %1, which needs the archive %2. It is not there.</source>
        <translation>这些规则追溯到 %1，需要归档 %2，但它不在原处。</translation>
    </message>
    <message>
        <source>%1: a new or changed connection has to be set up on the server itself.</source>
        <translation>%1：新增或更改连接必须在服务器本机上进行。</translation>
    </message>
    <message>
        <source>Secrets have to be set up on the server itself.</source>
        <translation>密钥必须在服务器本机上设置。</translation>
    </message>
    <message>
        <source>This server was started with no folder for archives.</source>
        <translation>此服务器启动时未指定归档文件夹。</translation>
    </message>
    <message>
        <source>“%1” is not a name such as 2026-11-11.zip.</source>
        <translation>“%1”不是形如 2026-11-11.zip 的文件名。</translation>
    </message>
    <message>
        <source>A page has from 0 to %L1 rows on each side of its anchor.</source>
        <translation>一页在其锚点两侧各可有 0 到 %L1 行。</translation>
    </message>
</context>
<context>
    <name>XlsxWriter</name>
    <message>
        <source>About</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Subtotal, %1</source>
        <translation>小计，%1</translation>
    </message>
</context>
<context>
    <name>fenhao::AlertsForm</name>
    <message>
        <source>Webhooks</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>Add a webhook</source>
        <translation>添加 Webhook</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number that fits here</source>
        <translation>%1：“%2”不是此处可用的数字</translation>
    </message>
    <message>
        <source>%1: “%2” is not a length of time such as 30 s, 10 min or 1 h 30 min</source>
        <translation>%1：“%2”不是时长，请写成 30 秒、10 分钟或 1 小时 30 分钟</translation>
    </message>
</context>
<context>
    <name>fenhao::AssignDialog</name>
    <message>
        <source>Owner and due time</source>
        <translation>负责人和截止时间</translation>
    </message>
    <message>
        <source>Case #%1</source>
        <translation>工单 #%1</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>指派</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>不指派</translation>
    </message>
    <message>
        <source>Unchanged, or such as %1</source>
        <translation>不修改，或如 %1</translation>
    </message>
    <message>
        <source>&amp;Owner</source>
        <translation>负责人(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Due</source>
        <translation>截止时间(&amp;D)</translation>
    </message>
    <message>
        <source>“%1” is not a time such as 2026-11-11 18:00.</source>
        <translation>“%1”不是形如 2026-11-11 18:00 的时间。</translation>
    </message>
</context>
<context>
    <name>fenhao::AuditPage</name>
    <message>
        <source>Audit log</source>
        <translation>审计日志</translation>
    </message>
    <message>
        <source>Every decision, change of settings, import and export. Nothing in it is ever edited.</source>
        <translation>每个决定、设置修改、导入和导出。其中的内容永不修改。</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>What</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>About</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Filter by name, number or note</source>
        <translation>按姓名、单号或备注筛选</translation>
    </message>
    <message>
        <source>By anyone</source>
        <translation>任何操作人</translation>
    </message>
    <message>
        <source>By people</source>
        <translation>仅人工操作</translation>
    </message>
    <message>
        <source>Any action</source>
        <translation>任何操作</translation>
    </message>
    <message>
        <source>There are no such entries.</source>
        <translation>没有此类条目。</translation>
    </message>
    <message>
        <source>Copy seal</source>
        <translation>复制封签</translation>
    </message>
</context>
<context>
    <name>fenhao::BankTableDialog</name>
    <message>
        <source>That is right</source>
        <translation>确认无误</translation>
    </message>
    <message>
        <source>A bank’s table</source>
        <translation>银行表格</translation>
    </message>
    <message>
        <source>The bank’s name</source>
        <translation>银行名称</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>It needs the date, and either an amount or a debit and a credit. The balance proves that no line is missing. Its later files are then recognised by their columns.</source>
        <translation>需要日期，以及金额或借贷两列。余额可证明没有缺行。此后的文件将按列名自动识别。</translation>
    </message>
</context>
<context>
    <name>fenhao::BinlogForm</name>
    <message>
        <source>Records are Canal, Debezium or Maxwell messages</source>
        <translation>记录是 Canal、Debezium 或 Maxwell 消息</translation>
    </message>
    <message>
        <source>A deleted paid order is a finding</source>
        <translation>已支付订单被删除时生成工单</translation>
    </message>
    <message>
        <source>Any, or such as shop.orders_*</source>
        <translation>任意表，或如 shop.orders_*</translation>
    </message>
    <message>
        <source>As the schema says</source>
        <translation>以 schema 为准</translation>
    </message>
    <message>
        <source>Base64, with no schema</source>
        <translation>Base64（无 schema）</translation>
    </message>
    <message>
        <source>Text, with no schema</source>
        <translation>文本（无 schema）</translation>
    </message>
    <message>
        <source>A DATETIME’s wall clock</source>
        <translation>DATETIME 的本地时间</translation>
    </message>
    <message>
        <source>Unix time</source>
        <translation>Unix 时间</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Debezium’s decimals</source>
        <translation>Debezium 小数</translation>
    </message>
    <message>
        <source>Their scale</source>
        <translation>小数位数</translation>
    </message>
    <message>
        <source>Debezium’s times</source>
        <translation>Debezium 时间</translation>
    </message>
</context>
<context>
    <name>fenhao::BridgeCard</name>
    <message>
        <source>Currency</source>
        <translation>币种</translation>
    </message>
    <message>
        <source>From our total to theirs</source>
        <translation>从业务总额到渠道总额</translation>
    </message>
    <message>
        <source>Our books</source>
        <translation>业务侧</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Being rechecked</source>
        <translation>重查中</translation>
    </message>
    <message>
        <source>Long: the channel shows more</source>
        <translation>长款（渠道多收）</translation>
    </message>
    <message>
        <source>Short: the channel shows less</source>
        <translation>短款（渠道少收）</translation>
    </message>
    <message>
        <source>Resolved by a person</source>
        <translation>人工已处理</translation>
    </message>
    <message>
        <source>Channel’s total</source>
        <translation>渠道侧总额</translation>
    </message>
    <message>
        <source>Outside these totals</source>
        <translation>总额之外</translation>
    </message>
    <message>
        <source>Fees forgiven, above ours</source>
        <translation>容差内手续费，渠道多收</translation>
    </message>
    <message>
        <source>Fees forgiven, below ours</source>
        <translation>容差内手续费，渠道少收</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>待处理的异常发现</translation>
    </message>
    <message>
        <source>Unconfirmed orders</source>
        <translation>未确认订单</translation>
    </message>
    <message>
        <source>Quarantined records</source>
        <translation>解析异常记录</translation>
    </message>
    <message>
        <source>Provisional matches, before T+1</source>
        <translation>暂定对平（未经 T+1）</translation>
    </message>
    <message>
        <source>In ignored fields</source>
        <translation>设为忽略的字段</translation>
    </message>
</context>
<context>
    <name>fenhao::CaseActions</name>
    <message>
        <source>Resolve…</source>
        <translation>处理…</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>批准…</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>驳回…</translation>
    </message>
    <message>
        <source>Reopen…</source>
        <translation>重开…</translation>
    </message>
    <message>
        <source>Link by hand…</source>
        <translation>手工关联…</translation>
    </message>
    <message>
        <source>Assign to me</source>
        <translation>指派给我</translation>
    </message>
    <message>
        <source>Owner and due time…</source>
        <translation>负责人和截止时间…</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>评论…</translation>
    </message>
    <message>
        <source>Attach a file…</source>
        <translation>添加附件…</translation>
    </message>
    <message>
        <source>Open a ticket…</source>
        <translation>创建客诉工单…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>You proposed this, so someone else has to approve it.</source>
        <translation>这是你经办的，须由他人复核。</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>撤回…</translation>
    </message>
    <message>
        <source>None of those cases can be acted on.</source>
        <translation>这些工单都无法操作。</translation>
    </message>
    <message>
        <source>“%1”, by %2 at %3.</source>
        <translation>“%1”，由 %2 于 %3 经办。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Approve decision %1</source>
        <translation>批准处理决定 %1</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>Reject decision %1</source>
        <translation>驳回处理决定 %1</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Decision %1 is rejected.</source>
        <translation>处理决定 %1 已驳回。</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Reverse decision %1</source>
        <translation>撤销处理决定 %1</translation>
    </message>
    <message>
        <source>Its cases reopen. The decision stays in the audit log.</source>
        <translation>其工单将重新打开，该决定仍保留在审计日志中。</translation>
    </message>
    <message>
        <source>Decision %1 is reversed.</source>
        <translation>处理决定 %1 已撤销。</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重开</translation>
    </message>
    <message>
        <source>Reopen case #%1</source>
        <translation>重新打开工单 #%1</translation>
    </message>
    <message>
        <source>Decision %1 took %2 cases together.</source>
        <translation>处理决定 %1 共包含 %2 个工单。</translation>
    </message>
    <message>
        <source>This case</source>
        <translation>仅此工单</translation>
    </message>
    <message>
        <source>All of the decision’s cases</source>
        <translation>该决定的全部工单</translation>
    </message>
    <message>
        <source>&amp;Which</source>
        <translation>范围(&amp;W)</translation>
    </message>
    <message>
        <source>Reopened: %1.</source>
        <translation>已重开 %1 个工单。</translation>
    </message>
    <message>
        <source>A link takes up to %L1 cases, each with money on one side that the other lacks.</source>
        <translation>一次最多关联 %L1 个工单，且每个工单都须有一侧多出的款项。</translation>
    </message>
    <message>
        <source>Case #%1 is yours.</source>
        <translation>工单 #%1 已指派给你。</translation>
    </message>
    <message>
        <source>Assigned.</source>
        <translation>已指派。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评论</translation>
    </message>
    <message>
        <source>Comment on case #%1</source>
        <translation>评论工单 #%1</translation>
    </message>
    <message>
        <source>It goes into the case’s history, and cannot be changed afterwards.</source>
        <translation>评论将记入工单历史，之后不能修改。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The comment is added.</source>
        <translation>评论已添加。</translation>
    </message>
    <message>
        <source>Attach to case #%1</source>
        <translation>为工单 #%1 添加附件</translation>
    </message>
    <message>
        <source>The file is attached.</source>
        <translation>附件已添加。</translation>
    </message>
    <message>
        <source>Save the attachment</source>
        <translation>保存附件</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>Open a ticket</source>
        <translation>创建客诉工单</translation>
    </message>
    <message>
        <source>A customer’s ticket on %1</source>
        <translation>%1 的客诉工单</translation>
    </message>
    <message>
        <source>It is yours until you hand it on, and closing it needs an outcome.</source>
        <translation>转交之前由你负责，关闭时须填写处理结果。</translation>
    </message>
    <message>
        <source>Open the ticket</source>
        <translation>创建工单</translation>
    </message>
    <message>
        <source>What the customer asks</source>
        <translation>客户的问题</translation>
    </message>
    <message>
        <source>Ticket #%1 is open.</source>
        <translation>客诉工单 #%1 已创建。</translation>
    </message>
    <message>
        <source>Add to the ticket…</source>
        <translation>补充工单…</translation>
    </message>
    <message>
        <source>The link is forced: it leaves %1 over.</source>
        <translation>这是强制关联：仍有差额 %1。</translation>
    </message>
</context>
<context>
    <name>fenhao::CaseFilterBar</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>金额下限</translation>
    </message>
    <message>
        <source>An amount at risk, such as 100.00</source>
        <translation>风险金额，如 100.00</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>金额上限</translation>
    </message>
    <message>
        <source>Paid from</source>
        <translation>支付时间从</translation>
    </message>
    <message>
        <source>A time, such as 14:30, yesterday or 2026-11-11 9:00</source>
        <translation>时间，如 14:30、昨天或 2026-11-11 9:00</translation>
    </message>
    <message>
        <source>Paid until</source>
        <translation>支付时间至</translation>
    </message>
    <message>
        <source>Any verdict</source>
        <translation>任意结论</translation>
    </message>
    <message>
        <source>Any field</source>
        <translation>任意字段</translation>
    </message>
    <message>
        <source>⚠ “%1” is left out. %2.</source>
        <translation>⚠ 已忽略“%1”。%2。</translation>
    </message>
</context>
<context>
    <name>fenhao::CasesPage</name>
    <message>
        <source>Cases</source>
        <translation>差异工单</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>工单时长</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>待处理的异常发现</translation>
    </message>
    <message>
        <source>Closed themselves</source>
        <translation>自动关闭的工单</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>全部工单</translation>
    </message>
    <message>
        <source>No case is open.</source>
        <translation>没有待处理的工单。</translation>
    </message>
    <message>
        <source>There are no such cases.</source>
        <translation>没有此类工单。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Filter by number, note or owner</source>
        <translation>按单号、备注或负责人筛选</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Open, largest first</source>
        <translation>待处理，金额从大到小</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>未指派</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>已逾期</translation>
    </message>
    <message>
        <source>Awaiting approval</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Awaiting a record</source>
        <translation>等待后续记录</translation>
    </message>
    <message>
        <source>Customers’ tickets</source>
        <translation>客诉工单</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>已处理</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>处理…</translation>
    </message>
    <message>
        <source>Owner and due time…</source>
        <translation>负责人和截止时间…</translation>
    </message>
    <message>
        <source>Link by hand…</source>
        <translation>手工关联…</translation>
    </message>
    <message>
        <source>Act on all %1</source>
        <translation>操作全部 %1 个</translation>
    </message>
    <message>
        <source>Act on the %1 ticked</source>
        <translation>操作已勾选的 %1 个</translation>
    </message>
    <message>
        <source>Reverse decision %1…</source>
        <translation>撤销处理决定 %1…</translation>
    </message>
    <message>
        <source>What needs a person. Space ticks a case, to act on several at once.</source>
        <translation>需要人工处理的事项。按空格键勾选工单，可一次操作多个。</translation>
    </message>
    <message>
        <source>Nothing in this list matches the filter. Press Esc to clear it.</source>
        <translation>没有符合筛选条件的行。按 Esc 清除筛选。</translation>
    </message>
    <message>
        <source>Act on all</source>
        <translation>操作全部</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>差额</translation>
    </message>
    <message>
        <source>Paid at</source>
        <translation>支付时间</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Decide in Excel…</source>
        <translation>在 Excel 中处理…</translation>
    </message>
    <message>
        <source>Decisions from Excel…</source>
        <translation>从 Excel 导入处理结果…</translation>
    </message>
    <message>
        <source>Only these: %1. Press Esc for all.</source>
        <translation>仅显示：%1。按 Esc 显示全部。</translation>
    </message>
</context>
<context>
    <name>fenhao::ChainCard</name>
    <message>
        <source>Checking the chain…</source>
        <translation>正在检查审计链…</translation>
    </message>
    <message>
        <source>Verify everything</source>
        <translation>全部校验</translation>
    </message>
    <message>
        <source>Check a seal…</source>
        <translation>检查封签…</translation>
    </message>
    <message>
        <source>Checked through entry %1. Each entry’s hash covers the one before it, the rules and the journal.</source>
        <translation>已检查至条目 %1。每个条目的哈希都覆盖前一条目、规则和流水。</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>正在校验</translation>
    </message>
    <message>
        <source>Check a seal</source>
        <translation>检查封签</translation>
    </message>
    <message>
        <source>Is the history as it was when the day closed?</source>
        <translation>历史是否仍与日结时一致？</translation>
    </message>
    <message>
        <source>Paste a seal that was kept elsewhere. To check the records that it covers as well, verify everything.</source>
        <translation>请粘贴另行保存的封签。如需同时检查它所覆盖的记录，请使用“全部校验”。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>&amp;Seal</source>
        <translation>封签(&amp;S)</translation>
    </message>
    <message>
        <source>✗ It could not be checked</source>
        <translation>✗ 无法检查</translation>
    </message>
    <message>
        <source>✗ Faults found: %1</source>
        <translation>✗ 发现问题：%1</translation>
    </message>
    <message>
        <source>✓ The chain is unbroken</source>
        <translation>✓ 审计链完整</translation>
    </message>
</context>
<context>
    <name>fenhao::ChannelForm</name>
    <message>
        <source>for records that name none</source>
        <translation>用于未注明币种的记录</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>for times with no offset</source>
        <translation>用于不带时差的时间</translation>
    </message>
    <message>
        <source>Fee tolerance</source>
        <translation>手续费容差</translation>
    </message>
    <message>
        <source>forgiven, and added up</source>
        <translation>不立工单，但会累计</translation>
    </message>
    <message>
        <source>Time tolerance</source>
        <translation>时间容差</translation>
    </message>
    <message>
        <source>Wait (TTL)</source>
        <translation>等待时限</translation>
    </message>
    <message>
        <source>Recheck after</source>
        <translation>重查间隔</translation>
    </message>
    <message>
        <source>Recheck limit</source>
        <translation>重查限速</translation>
    </message>
    <message>
        <source>a second, for each source</source>
        <translation>次/秒（每个来源）</translation>
    </message>
    <message>
        <source>it is not an ISO 4217 code such as CNY</source>
        <translation>不是 CNY 这样的 ISO 4217 代码</translation>
    </message>
    <message>
        <source>it is not a time zone such as Asia/Shanghai</source>
        <translation>不是 Asia/Shanghai 这样的时区</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>“%1” is not a number that fits here</source>
        <translation>“%1”不是此处可用的数字</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>日切时间</translation>
    </message>
    <message>
        <source>when the channel’s day ends</source>
        <translation>渠道对账日结束的时刻</translation>
    </message>
    <message>
        <source>Contract rate</source>
        <translation>合同费率</translation>
    </message>
    <message>
        <source>optional, such as 0.60%</source>
        <translation>选填，如 0.60%</translation>
    </message>
    <message>
        <source>Carry over</source>
        <translation>跨日窗口</translation>
    </message>
    <message>
        <source>Bill is due</source>
        <translation>出账时限</translation>
    </message>
    <message>
        <source>A refund gives back its share of the fee</source>
        <translation>退款按比例退回手续费</translation>
    </message>
    <message>
        <source>The channel sends nothing but its bill</source>
        <translation>该渠道只提供对账单</translation>
    </message>
    <message>
        <source>it is not a time of day such as 23:00</source>
        <translation>不是时刻，应形如 23:00</translation>
    </message>
    <message>
        <source>it is not a rate such as 0.60%</source>
        <translation>不是费率，应形如 0.60%</translation>
    </message>
    <message>
        <source>Ask our books by</source>
        <translation>业务侧重查方式</translation>
    </message>
    <message>
        <source>Ask the channel by</source>
        <translation>渠道侧重查方式</translation>
    </message>
    <message>
        <source>No source</source>
        <translation>不重查</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>商户号</translation>
    </message>
    <message>
        <source>Required of our books</source>
        <translation>业务侧必填</translation>
    </message>
    <message>
        <source>Required of the channel</source>
        <translation>渠道侧必填</translation>
    </message>
    <message>
        <source>Never compared</source>
        <translation>不参与比对</translation>
    </message>
    <message>
        <source>as in its first bill</source>
        <translation>取自首份账单</translation>
    </message>
    <message>
        <source>TTL advice</source>
        <translation>等待时限建议</translation>
    </message>
    <message>
        <source>Retired after</source>
        <translation>停用日期</translation>
    </message>
    <message>
        <source>its last day, if it is no longer used</source>
        <translation>如已不再使用，填其最后一天</translation>
    </message>
    <message>
        <source>it is not a day such as 2026-11-11</source>
        <translation>这不是形如 2026-11-11 的日期</translation>
    </message>
    <message>
        <source>such as 15 min</source>
        <translation>如 15 分钟</translation>
    </message>
    <message>
        <source>until it is overdue</source>
        <translation>超过即为超时</translation>
    </message>
    <message>
        <source>one for each attempt</source>
        <translation>每次重查一个</translation>
    </message>
    <message>
        <source>around the cut-off</source>
        <translation>日切前后</translation>
    </message>
    <message>
        <source>after the cut-off</source>
        <translation>自日切起算</translation>
    </message>
    <message>
        <source>Compare a payment’s refunds as one sum</source>
        <translation>按每笔支付的退款合计比对</translation>
    </message>
    <message>
        <source>“%1” is not a length of time such as 30 s, 10 min or 1 h 30 min</source>
        <translation>“%1”不是时长，请写成 30 秒、10 分钟或 1 小时 30 分钟</translation>
    </message>
    <message>
        <source>Fetch our export by</source>
        <translation>获取我方导出文件</translation>
    </message>
    <message>
        <source>Fetch the bill by</source>
        <translation>获取对账单</translation>
    </message>
    <message>
        <source>Compare each day as soon as its files are in, and post a digest to the alerts’ webhooks</source>
        <translation>每天的文件到齐后立即比对，并把摘要发到告警 Webhook</translation>
    </message>
    <message>
        <source>It is not fetched</source>
        <translation>不获取</translation>
    </message>
</context>
<context>
    <name>fenhao::ChannelTable</name>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Channels appear here as their records arrive.</source>
        <translation>收到记录后，渠道会显示在这里。</translation>
    </message>
    <message>
        <source>Last record</source>
        <translation>最近记录</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Records/s</source>
        <translation>记录/秒</translation>
    </message>
    <message>
        <source>Match rate</source>
        <translation>对平率</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Rechecking</source>
        <translation>重查中</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>差异工单</translation>
    </message>
    <message>
        <source>Delay P95</source>
        <translation>延迟 P95</translation>
    </message>
    <message>
        <source>TTL</source>
        <translation>等待时限</translation>
    </message>
    <message>
        <source>Advised TTL</source>
        <translation>建议等待时限</translation>
    </message>
</context>
<context>
    <name>fenhao::CloseDayDialog</name>
    <message>
        <source>Compare and close</source>
        <translation>比对并日结</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不日结</translation>
    </message>
    <message>
        <source>All channels of %1</source>
        <translation>%1 的全部渠道</translation>
    </message>
</context>
<context>
    <name>fenhao::ColumnGrid</name>
    <message>
        <source>Your rows</source>
        <translation>您的数据</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
</context>
<context>
    <name>fenhao::ColumnsStep</name>
    <message>
        <source>Orders</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>退款</translation>
    </message>
    <message>
        <source>Yuan, dollars…</source>
        <translation>元、美元等</translation>
    </message>
    <message>
        <source>Fen, cents…</source>
        <translation>分、美分等</translation>
    </message>
    <message>
        <source>More settings…</source>
        <translation>更多设置…</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>工作表(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Rows are</source>
        <translation>每行是(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Amounts</source>
        <translation>金额单位(&amp;A)</translation>
    </message>
    <message>
        <source>None, as for cash</source>
        <translation>无渠道（如现金）</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
</context>
<context>
    <name>fenhao::ConnectionChoice</name>
    <message>
        <source>Set up…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Not set up yet</source>
        <translation>尚未设置</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>“%1” is not set up. Set it up, or choose “%2”.</source>
        <translation>“%1”尚未设置。请先设置，或选择“%2”。</translation>
    </message>
</context>
<context>
    <name>fenhao::ConnectionDialog</name>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Test shows here how records will be read. It stores nothing.</source>
        <translation>测试后在此显示记录的读取结果，不会保存任何内容。</translation>
    </message>
</context>
<context>
    <name>fenhao::ConnectionForm</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Keychain…</source>
        <translation>钥匙串…</translation>
    </message>
    <message>
        <source>Type the secret, and keep it in the system keychain</source>
        <translation>输入密钥，并存入系统钥匙串</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>钥匙串</translation>
    </message>
    <message>
        <source>Keep a secret in the system keychain</source>
        <translation>把密钥存入系统钥匙串</translation>
    </message>
    <message>
        <source>The workspace stores only its name. A secret of the same name is replaced.</source>
        <translation>工作区只保存它的名称。同名密钥会被替换。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Secret</source>
        <translation>密钥(&amp;S)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>fenhao::DayCloser</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>对账日</translation>
    </message>
    <message>
        <source>Open cases</source>
        <translation>待处理工单</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>差额</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A note for the close, if you like. Open cases carry forward.</source>
        <translation>日结备注（可不填）。未结工单将结转。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比对…</translation>
    </message>
    <message>
        <source>Comparing %1</source>
        <translation>正在比对 %1</translation>
    </message>
    <message>
        <source>Open cases: %1</source>
        <translation>待处理工单：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>There is no difference.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>There are none so far, but not every day is ready.</source>
        <translation>目前没有，但有的对账日还不能日结。</translation>
    </message>
    <message>
        <source>Proposal %1 is undecided: %2</source>
        <translation>申请 %1 尚未复核：%2</translation>
    </message>
    <message>
        <source>A withdrawal that %1 proposed is undecided: %2</source>
        <translation>%1 申请的撤回尚未复核：%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Decision %1 awaits approval, so its cases carry forward as open: %2</source>
        <translation>决定 %1 尚待复核，其工单将按未结结转：%2</translation>
    </message>
    <message>
        <source>Send for approval</source>
        <translation>提交复核</translation>
    </message>
    <message>
        <source>Close those that are ready</source>
        <translation>日结已就绪的部分</translation>
    </message>
    <message>
        <source>Close these days</source>
        <translation>全部日结</translation>
    </message>
    <message>
        <source>Close the day</source>
        <translation>日结</translation>
    </message>
    <message>
        <source>Channels’ days that close once a second person approves: %1.</source>
        <translation>%1 项日结待第二人复核后生效。</translation>
    </message>
    <message>
        <source>Channels’ days closed: %1. Copy their seals from the Days page, and keep those elsewhere.</source>
        <translation>已完成 %1 项日结。请在“日终对账”页复制封签，另行保存。</translation>
    </message>
</context>
<context>
    <name>fenhao::DaysPage</name>
    <message>
        <source>Days</source>
        <translation>日终对账</translation>
    </message>
    <message>
        <source>The bill is the final word. Drop bills and exports on the window, just as they were downloaded.</source>
        <translation>一切以对账单为准。把下载的对账单和导出文件原样拖到窗口上即可。</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>支付</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>退款</translation>
    </message>
    <message>
        <source>Fees</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>工单</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比对</translation>
    </message>
    <message>
        <source>Close the day…</source>
        <translation>日结…</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>重新比对</translation>
    </message>
    <message>
        <source>Reopen…</source>
        <translation>重开…</translation>
    </message>
    <message>
        <source>It had no trades…</source>
        <translation>当日无交易…</translation>
    </message>
    <message>
        <source>Not closed</source>
        <translation>未日结</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>There are no days yet. Import a bill, and an export of your books.</source>
        <translation>还没有对账日。请导入对账单和业务导出文件。</translation>
    </message>
    <message>
        <source>Every day is closed.</source>
        <translation>所有对账日均已日结。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Comparing %1</source>
        <translation>正在比对 %1</translation>
    </message>
    <message>
        <source>%1 is compared.</source>
        <translation>%1 已比对。</translation>
    </message>
    <message>
        <source>%1 was not compared. %2</source>
        <translation>%1 未能比对。%2</translation>
    </message>
    <message>
        <source>Close the day</source>
        <translation>日结</translation>
    </message>
    <message>
        <source>Open cases that carry forward: %1. Whatever arrives later shows as a post-close entry.</source>
        <translation>结转的未结工单：%1 个。此后到达的数据将显示为日结后记录。</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Reopen the day</source>
        <translation>重开对账日</translation>
    </message>
    <message>
        <source>The close stays in the audit log, and your reason goes beside it.</source>
        <translation>日结记录仍保留在审计日志中，你的理由会一并记入。</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重开</translation>
    </message>
    <message>
        <source>Why the day is being reopened</source>
        <translation>重开对账日的原因</translation>
    </message>
    <message>
        <source>%1 is open again.</source>
        <translation>%1 已重开。</translation>
    </message>
    <message>
        <source>A day with no trades</source>
        <translation>无交易的对账日</translation>
    </message>
    <message>
        <source>Some channels give no bill for such a day. Your word stands in for an empty one, and any payment that we have for the day will be a difference.</source>
        <translation>有些渠道在无交易日不提供对账单。你的登记将代替一份空对账单，我方当日的任何支付都会成为差异。</translation>
    </message>
    <message>
        <source>It had no trades</source>
        <translation>当日无交易</translation>
    </message>
    <message>
        <source>%1 has an empty bill.</source>
        <translation>%1 已登记为空对账单。</translation>
    </message>
    <message>
        <source>Evidence…</source>
        <translation>证据包…</translation>
    </message>
    <message>
        <source>Archive…</source>
        <translation>归档…</translation>
    </message>
    <message>
        <source>Moved…</source>
        <translation>已移动…</translation>
    </message>
    <message>
        <source>%1 is closed. Copy its seal, and keep that elsewhere.</source>
        <translation>%1 已日结。请复制封签并另行保存。</translation>
    </message>
    <message>
        <source>Archiving</source>
        <translation>正在归档</translation>
    </message>
    <message>
        <source>The workspace is %1 smaller.</source>
        <translation>工作区缩小了 %1。</translation>
    </message>
    <message>
        <source>Withdraw a file…</source>
        <translation>撤回文件…</translation>
    </message>
    <message>
        <source>With records or files</source>
        <translation>有记录或文件的</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>There are none of these.</source>
        <translation>没有此类交易。</translation>
    </message>
    <message>
        <source>Send for approval</source>
        <translation>提交复核</translation>
    </message>
    <message>
        <source>%1 closes once a second person approves that.</source>
        <translation>%1 经他人复核后即完成日结。</translation>
    </message>
    <message>
        <source>Copy seal</source>
        <translation>复制封签</translation>
    </message>
    <message>
        <source>A flood of cases</source>
        <translation>大量工单</translation>
    </message>
    <message>
        <source>Compare anyway</source>
        <translation>仍然比对</translation>
    </message>
    <message>
        <source>Check the files first</source>
        <translation>先检查文件</translation>
    </message>
</context>
<context>
    <name>fenhao::DecisionDialog</name>
    <message>
        <source>&amp;Note</source>
        <translation>备注(&amp;N)</translation>
    </message>
</context>
<context>
    <name>fenhao::DemoFaultButton</name>
    <message>
        <source>Set off an incident</source>
        <translation>触发故障</translation>
    </message>
    <message>
        <source>Each extra fen is forgiven, and added up. One fee-drift case opens within a minute.</source>
        <translation>多收的每一分都在容差内，但会累计。一分钟内会产生一个手续费漂移工单。</translation>
    </message>
    <message>
        <source>A burst of 20,000 orders overflows the pool</source>
        <translation>突发 20,000 笔订单，缓冲池溢出</translation>
    </message>
    <message>
        <source>Only 5,000 fit in memory. Watch the rest spill to disk in Pending, and all of them match.</source>
        <translation>内存只能容纳 5,000 笔。在“缓冲池”中可看到其余的溢出到磁盘，并最终全部对平。</translation>
    </message>
    <message>
        <source>The incident is over.</source>
        <translation>故障已结束。</translation>
    </message>
    <message>
        <source>Its fees are now 0.60 % instead of 0.55 %. In about two minutes, the cases gather under Incidents.</source>
        <translation>其费率现为 0.60 % 而非 0.55 %。约两分钟后，工单将归入“批量事件”。</translation>
    </message>
    <message>
        <source>Alipay runs ten minutes late</source>
        <translation>支付宝回调延迟十分钟</translation>
    </message>
    <message>
        <source>Alipay’s callbacks are held back. Watch the pool grow and rechecks settle it, with no case opened.</source>
        <translation>支付宝的回调已被推迟。请观察缓冲池增长、再由重查对平，全程不产生工单。</translation>
    </message>
    <message>
        <source>A WeChat Pay shard sends no fee</source>
        <translation>微信支付的一个分片缺少手续费</translation>
    </message>
    <message>
        <source>One WeChat Pay callback in ten now lacks its fee. Watch Quarantine, and then Rechecks.</source>
        <translation>现在每十条微信支付回调中有一条缺少手续费。请先看“解析异常”，再看“重查队列”。</translation>
    </message>
    <message>
        <source>WeChat Pay keeps one extra fen on every order</source>
        <translation>微信支付每笔多扣一分</translation>
    </message>
    <message>
        <source>Alipay charges the wrong fee rate</source>
        <translation>支付宝按错误的费率收费</translation>
    </message>
</context>
<context>
    <name>fenhao::DetailPane</name>
    <message>
        <source>Select a row to see the story behind it.</source>
        <translation>选择一行以查看来龙去脉。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>This could not be loaded</source>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
</context>
<context>
    <name>fenhao::DossierPage</name>
    <message>
        <source>Recheck now</source>
        <translation>立即重查</translation>
    </message>
    <message>
        <source>Copy number</source>
        <translation>复制单号</translation>
    </message>
    <message>
        <source>Copy reply</source>
        <translation>复制答复</translation>
    </message>
    <message>
        <source>Copy record</source>
        <translation>复制记录</translation>
    </message>
    <message>
        <source>Ask ahead of the queue, without using an attempt (%1)</source>
        <translation>插队查询，不占用重查次数（%1）</translation>
    </message>
    <message>
        <source>This channel has no recheck source. Add one in Settings.</source>
        <translation>此渠道没有重查来源，请在“设置”中添加。</translation>
    </message>
    <message>
        <source>Asking now. The answer will be in the timeline.</source>
        <translation>正在查询，结果会显示在时间线中。</translation>
    </message>
</context>
<context>
    <name>fenhao::FeedDialog</name>
    <message>
        <source>Map the fields…</source>
        <translation>映射字段…</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Listening for a few seconds. What is sent now is shown, and not acknowledged.</source>
        <translation>将监听几秒钟。此时发来的内容只显示，不确认。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Its &amp;records are</source>
        <translation>记录类型(&amp;R)</translation>
    </message>
    <message>
        <source>Token: it is needed, unless a channel posts its own callbacks here</source>
        <translation>令牌：必须填写，除非渠道直接把回调发到这里</translation>
    </message>
</context>
<context>
    <name>fenhao::FeedsForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Add a feed</source>
        <translation>添加数据来源</translation>
    </message>
    <message>
        <source>A feed has no file. Pick one, or remove the row.</source>
        <translation>有一个数据来源没有文件。请选择文件或删除该行。</translation>
    </message>
    <message>
        <source>Feed “%1” has no file. Pick one, or remove the row.</source>
        <translation>数据来源“%1”没有文件。请选择文件或删除该行。</translation>
    </message>
    <message>
        <source>Two feeds are named “%1”.</source>
        <translation>有两个数据来源都叫“%1”。</translation>
    </message>
    <message>
        <source>As each record says</source>
        <translation>以记录为准</translation>
    </message>
    <message>
        <source>Remove this feed</source>
        <translation>删除此数据来源</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl *.ndjson *.json *.log);;All files (*)</source>
        <translation>JSON Lines (*.jsonl *.ndjson *.json *.log);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Path or address</source>
        <translation>路径或地址</translation>
    </message>
    <message>
        <source>Feed “%1” is not set up. Set it up, or remove the row.</source>
        <translation>数据来源“%1”尚未设置。请先设置，或删除该行。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Not set up yet</source>
        <translation>尚未设置</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Test…</source>
        <translation>测试…</translation>
    </message>
</context>
<context>
    <name>fenhao::FeedsPage</name>
    <message>
        <source>Feeds</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Where the records come from. A paused feed resumes where it stopped.</source>
        <translation>记录的来源。暂停的数据来源会从停止处继续。</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>Lag</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>Last record</source>
        <translation>最近记录</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录数</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>解析异常</translation>
    </message>
    <message>
        <source>This workspace has no feeds. Add them in Settings.</source>
        <translation>此工作区没有数据来源，请在“设置”中添加。</translation>
    </message>
    <message>
        <source>Read again…</source>
        <translation>重读…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>复制地址</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Feed “%1” is resumed.</source>
        <translation>数据来源“%1”已恢复。</translation>
    </message>
    <message>
        <source>Feed “%1” is paused.</source>
        <translation>数据来源“%1”已暂停。</translation>
    </message>
</context>
<context>
    <name>fenhao::FileJobDialog</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>F&amp;ormat</source>
        <translation>格式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Choose a file.</source>
        <translation>请选择文件。</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
</context>
<context>
    <name>fenhao::FilesStep</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Edit the mapping</source>
        <translation>编辑映射</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Each is proved whole before it counts. Importing a file again changes nothing.</source>
        <translation>每个文件核实完整后才导入。重复导入不会改变任何内容。</translation>
    </message>
    <message>
        <source>Add a channel’s bill, and an export of your books if you have one.</source>
        <translation>请添加渠道对账单；如有业务导出文件，也一并添加。</translation>
    </message>
    <message>
        <source>It has no rows, as on a quiet day.</source>
        <translation>没有数据行，与无交易日相同。</translation>
    </message>
    <message>
        <source>It is a bank’s…</source>
        <translation>这是银行流水…</translation>
    </message>
</context>
<context>
    <name>fenhao::FundLists</name>
    <message>
        <source>Rows to show</source>
        <translation>显示的行</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>提现</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Payout</source>
        <translation>提现</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Bank’s line</source>
        <translation>银行流水</translation>
    </message>
    <message>
        <source>Chargebacks</source>
        <translation>拒付</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>发生日期</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>已扣款</translation>
    </message>
    <message>
        <source>Fees</source>
        <translation>手续费</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>流水</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>解析方式</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Its trades</source>
        <translation>所含交易</translation>
    </message>
    <message>
        <source>Undo the tie…</source>
        <translation>撤销勾对…</translation>
    </message>
    <message>
        <source>Tie by hand…</source>
        <translation>手工勾对…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>撤回…</translation>
    </message>
    <message>
        <source>There are no payouts in this period.</source>
        <translation>本期没有提现。</translation>
    </message>
    <message>
        <source>There are no chargebacks in this period.</source>
        <translation>本期没有拒付。</translation>
    </message>
    <message>
        <source>There are no statements in this period.</source>
        <translation>本期没有流水。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Evidence is due by %1. Given back: %2. Double-click it for its case.</source>
        <translation>举证期限为 %1。已返还：%2。双击可打开其工单。</translation>
    </message>
    <message>
        <source>Undo the tie</source>
        <translation>撤销勾对</translation>
    </message>
    <message>
        <source>The payout and its bank line are free again, and may get cases.</source>
        <translation>该提现及其银行流水将恢复为未勾对，并可能产生工单。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Why, for the audit log</source>
        <translation>原因，记入审计日志</translation>
    </message>
    <message>
        <source>The tie is undone.</source>
        <translation>已撤销勾对。</translation>
    </message>
    <message>
        <source>What payout %1 pays</source>
        <translation>提现 %1 所含的交易</translation>
    </message>
    <message>
        <source>Case #%1</source>
        <translation>工单 #%1</translation>
    </message>
</context>
<context>
    <name>fenhao::FundRowsPage</name>
    <message>
        <source>Fund rows</source>
        <translation>资金明细</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Number or text</source>
        <translation>单号或摘要</translation>
    </message>
    <message>
        <source>Back to the funds</source>
        <translation>返回资金</translation>
    </message>
    <message>
        <source>This figure has no rows.</source>
        <translation>这个数字没有明细。</translation>
    </message>
    <message>
        <source>%1. These are its first %2 rows; narrow the period to see others.</source>
        <translation>%1。这里只有前 %2 行；缩小期间可查看其余。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>Show both sides and the timeline</source>
        <translation>查看双方记录和时间线</translation>
    </message>
    <message>
        <source>It belongs to payout %1.</source>
        <translation>它属于提现 %1。</translation>
    </message>
</context>
<context>
    <name>fenhao::FundRulesDialog</name>
    <message>
        <source>Settings of the funds</source>
        <translation>资金设置</translation>
    </message>
    <message>
        <source>From the channel to the bank</source>
        <translation>从渠道到银行</translation>
    </message>
    <message>
        <source>Lateness goes by the days that the files cover. A channel whose bills are fetched gets its fund bills fetched too.</source>
        <translation>是否逾期以文件覆盖的日期为准。自动获取对账单的渠道也会自动获取资金账单。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Any account</source>
        <translation>任意账户</translation>
    </message>
    <message>
        <source>The provider’s usual names, or parts of names such as 财付通, TENPAY</source>
        <translation>该机构的常用名称，或名称的一部分，如 财付通、TENPAY</translation>
    </message>
    <message>
        <source>&amp;Channel</source>
        <translation>渠道(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Bank account</source>
        <translation>银行账户(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Pays as</source>
        <translation>付款方名称(&amp;P)</translation>
    </message>
    <message>
        <source>Days to &amp;settle</source>
        <translation>结算天数(&amp;S)</translation>
    </message>
    <message>
        <source>Days to reach the ban&amp;k</source>
        <translation>到账天数(&amp;K)</translation>
    </message>
    <message>
        <source>Account codes</source>
        <translation>科目编码</translation>
    </message>
    <message>
        <source>The settings are saved.</source>
        <translation>设置已保存。</translation>
    </message>
    <message>
        <source>Days to &amp;answer a chargeback</source>
        <translation>拒付举证天数(&amp;A)</translation>
    </message>
</context>
<context>
    <name>fenhao::FundsPage</name>
    <message>
        <source>Channel and currency</source>
        <translation>渠道和币种</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查看…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>资金</translation>
    </message>
    <message>
        <source>From the takings to the bank. Each bar opens its rows.</source>
        <translation>从收款到银行。点击每一条可查看明细。</translation>
    </message>
    <message>
        <source>Open cases in the funds</source>
        <translation>资金的未结工单</translation>
    </message>
    <message>
        <source>No channel has a fund bill in this period. Drop its fund bills and the bank’s statements on the window.</source>
        <translation>本期没有任何渠道的资金账单。请把资金账单和银行流水拖到窗口中。</translation>
    </message>
    <message>
        <source>Open cases: %1</source>
        <translation>待处理工单：%1</translation>
    </message>
    <message>
        <source>No open case</source>
        <translation>没有未结工单</translation>
    </message>
    <message>
        <source>%1 of %2, %3 to %4: %5</source>
        <translation>%2 的%1，%3 至 %4：%5</translation>
    </message>
</context>
<context>
    <name>fenhao::ImportDialog</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import bills and exports</source>
        <translation>导入对账单和导出文件</translation>
    </message>
    <message>
        <source>Choose bills and exports</source>
        <translation>选择对账单和导出文件</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Not every file got in, so nothing was compared.</source>
        <translation>有文件未能导入，因此没有比对。</translation>
    </message>
    <message>
        <source>Files imported: %1.</source>
        <translation>已导入 %1 个文件。</translation>
    </message>
    <message>
        <source>These were imported before, so nothing has changed.</source>
        <translation>这些文件此前已导入，没有任何变化。</translation>
    </message>
    <message>
        <source>Working out the effect</source>
        <translation>正在计算影响</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试算</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异清单</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>导入到 %1</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不日结</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查看…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>确认无误</translation>
    </message>
    <message>
        <source>Import anyway</source>
        <translation>仍要导入</translation>
    </message>
    <message>
        <source>Trying the files…</source>
        <translation>正在试算…</translation>
    </message>
    <message>
        <source>The files have not been tried.</source>
        <translation>这些文件未经试算。</translation>
    </message>
    <message>
        <source>It is a bank’s statement…</source>
        <translation>这是银行流水…</translation>
    </message>
</context>
<context>
    <name>fenhao::ImportPlan</name>
    <message>
        <source>%1 columns</source>
        <translation>%1 的字段</translation>
    </message>
</context>
<context>
    <name>fenhao::IncidentsPage</name>
    <message>
        <source>Incidents</source>
        <translation>批量事件</translation>
    </message>
    <message>
        <source>Open cases that have one cause, so that they can be decided together.</source>
        <translation>原因相同的待处理工单，可一并处理。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>工单数</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Resolve all…</source>
        <translation>全部处理…</translation>
    </message>
    <message>
        <source>Show its cases</source>
        <translation>查看其工单</translation>
    </message>
    <message>
        <source>No open cases share a cause.</source>
        <translation>没有原因相同的待处理工单。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
</context>
<context>
    <name>fenhao::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>fenhao::LinesPage</name>
    <message>
        <source>Comparison</source>
        <translation>比对明细</translation>
    </message>
    <message>
        <source>Why it is listed</source>
        <translation>列出原因</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>差额</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Filter by number</source>
        <translation>按单号筛选</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The whole cross-check</source>
        <translation>全部交叉核对</translation>
    </message>
    <message>
        <source>Back to Days</source>
        <translation>返回日终对账</translation>
    </message>
    <message>
        <source>%1, %2, as T+1 found it. The drill-down shows how each stands now.</source>
        <translation>%1，%2 的 T+1 比对结果。右侧详情显示每一笔的当前状态。</translation>
    </message>
    <message>
        <source>The comparison found none of these.</source>
        <translation>本次比对没有此类记录。</translation>
    </message>
</context>
<context>
    <name>fenhao::LinkDialog</name>
    <message>
        <source>Delta</source>
        <translation>差额</translation>
    </message>
    <message>
        <source>Link by hand</source>
        <translation>手工关联</translation>
    </message>
    <message>
        <source>Link cases that are one and the same money</source>
        <translation>关联属于同一笔钱的工单</translation>
    </message>
    <message>
        <source>They are resolved together. No verdict or total changes, and if any of them changes they all reopen.</source>
        <translation>它们将一并处理。结论和合计都不变；其中任何一个发生变化，全部都会重新打开。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>关联</translation>
    </message>
    <message>
        <source>More in our books</source>
        <translation>业务侧多出</translation>
    </message>
    <message>
        <source>More at the channel</source>
        <translation>渠道侧多出</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Add by number</source>
        <translation>按单号添加</translation>
    </message>
    <message>
        <source>Looking for counterparts…</source>
        <translation>正在查找对应记录…</translation>
    </message>
    <message>
        <source>There is nothing more to suggest. Add a case by its number.</source>
        <translation>没有更多建议，可按单号添加工单。</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>More in our books (short)</source>
        <translation>短款（渠道少收）</translation>
    </message>
    <message>
        <source>More at the channel (long)</source>
        <translation>长款（渠道多收）</translation>
    </message>
    <message>
        <source>&amp;Add the suggestion</source>
        <translation>添加此建议(&amp;A)</translation>
    </message>
    <message>
        <source>Or type any number or #case, and press Enter</source>
        <translation>或输入任意单号、#工单号，再按回车</translation>
    </message>
    <message>
        <source>Suggested counterparts</source>
        <translation>建议的对应记录</translation>
    </message>
    <message>
        <source>Nothing is known under that number.</source>
        <translation>没有此单号的任何记录。</translation>
    </message>
    <message>
        <source>It has no open case that can be added.</source>
        <translation>它没有可添加的待处理工单。</translation>
    </message>
    <message>
        <source>Add a counterpart.</source>
        <translation>请添加对应记录。</translation>
    </message>
    <message>
        <source>✓ Added</source>
        <translation>✓ 已添加</translation>
    </message>
    <message>
        <source>✓ Nothing is left over.</source>
        <translation>✓ 没有余额。</translation>
    </message>
    <message>
        <source>Left over: %1</source>
        <translation>余额：%1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Needed, as this forces the link: what explains the remainder</source>
        <translation>强制关联必填：说明余额的原因</translation>
    </message>
    <message>
        <source>Send for approval</source>
        <translation>提交复核</translation>
    </message>
</context>
<context>
    <name>fenhao::ListForm</name>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>fenhao::ListPage</name>
    <message>
        <source>Rows to show</source>
        <translation>显示的行</translation>
    </message>
    <message>
        <source>No records have been read yet.</source>
        <translation>还没有读到任何记录。</translation>
    </message>
    <message>
        <source>There are no events for this channel and period.</source>
        <translation>此渠道在此期间没有事件。</translation>
    </message>
    <message>
        <source>First %1 of %2</source>
        <translation>共 %2 行，显示前 %1 行</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>共 %1 行</translation>
    </message>
    <message>
        <source>Nothing in this list matches the filter. Press Esc to clear it.</source>
        <translation>没有符合筛选条件的行。按 Esc 清除筛选。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Copy cell</source>
        <translation>复制单元格</translation>
    </message>
    <message>
        <source>Copy rows</source>
        <translation>复制行</translation>
    </message>
</context>
<context>
    <name>fenhao::ListSums</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>已勾选 %1 行</translation>
    </message>
    <message>
        <source>%1 ticked: %2</source>
        <translation>已勾选 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>fenhao::ListView</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The list could not be loaded: %1</source>
        <translation>无法加载列表：%1</translation>
    </message>
    <message>
        <source>Reset columns</source>
        <translation>重置列</translation>
    </message>
</context>
<context>
    <name>fenhao::MainWindow</name>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>The demo’s shop is living through its first quarter of an hour…</source>
        <translation>演示商店正在经历开业后的头十五分钟…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>Fenhao</source>
        <translation>分毫</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>%1 – Fenhao</source>
        <translation>%1 – 分毫</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New workspace…</source>
        <translation>新建工作区(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Try the &amp;demo</source>
        <translation>体验演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Close workspace</source>
        <translation>关闭工作区(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Fenhao</source>
        <translation>关于分毫(&amp;A)</translation>
    </message>
    <message>
        <source>The system’s theme</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>The system’s language</source>
        <translation>跟随系统语言</translation>
    </message>
    <message>
        <source>About Fenhao</source>
        <translation>关于分毫</translation>
    </message>
    <message>
        <source>Fenhao %1</source>
        <translation>分毫 %1</translation>
    </message>
    <message>
        <source>A workbench for payment reconciliation.

This program uses Qt and QCustomPlot, and is distributed under the GNU General Public License, version 3, with no warranty.</source>
        <translation>支付对账工作台。

本程序使用 Qt 和 QCustomPlot，按 GNU 通用公共许可证第 3 版发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>&amp;Import bills and exports…</source>
        <translation>导入对账单和导出文件(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Sign in as someone else…</source>
        <translation>切换操作员(&amp;S)…</translation>
    </message>
    <message>
        <source>Change my &amp;passphrase…</source>
        <translation>修改我的密码(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Export this list…</source>
        <translation>导出此列表(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>备份(&amp;B)…</translation>
    </message>
    <message>
        <source>Res&amp;tore a backup…</source>
        <translation>恢复备份(&amp;T)…</translation>
    </message>
    <message>
        <source>Workspaces, backups and evidence bundles (*.fenhao *.fenhao-backup *.zip);;All files (*)</source>
        <translation>工作区、备份和证据包 (*.fenhao *.fenhao-backup *.zip);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Con&amp;firm an operator…</source>
        <translation>确认操作员(&amp;F)…</translation>
    </message>
    <message>
        <source>Where is the &amp;log?</source>
        <translation>日志在哪里(&amp;L)？</translation>
    </message>
    <message>
        <source>The log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Send this file along when you report a fault</source>
        <translation>反馈故障时请附上此文件</translation>
    </message>
    <message>
        <source>It says what Fenhao did, and what went wrong. It has no secrets, payers, order numbers or amounts.</source>
        <translation>其中记录了分毫做过什么、哪里出了错，不含密钥、付款人、单号或金额。</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>打开所在文件夹</translation>
    </message>
    <message>
        <source>This computer has no program to show folders. Copy the path instead.</source>
        <translation>这台电脑上没有可以显示文件夹的程序。请复制路径。</translation>
    </message>
    <message>
        <source>Choose bills and exports</source>
        <translation>选择对账单和导出文件</translation>
    </message>
    <message>
        <source>Connect to a ser&amp;ver…</source>
        <translation>连接服务器(&amp;V)…</translation>
    </message>
</context>
<context>
    <name>fenhao::MappingForm</name>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>Columns, or paths into JSON</source>
        <translation>列名或 JSON 路径</translation>
    </message>
    <message>
        <source>Words for the status</source>
        <translation>状态用语</translation>
    </message>
    <message>
        <source>Words for the kind</source>
        <translation>类型用语</translation>
    </message>
    <message>
        <source>How it is written</source>
        <translation>书写方式</translation>
    </message>
    <message>
        <source>Amounts</source>
        <translation>金额单位</translation>
    </message>
    <message>
        <source>Yuan, dollars…</source>
        <translation>元、美元等</translation>
    </message>
    <message>
        <source>Fen, cents…</source>
        <translation>分、美分等</translation>
    </message>
    <message>
        <source>Refunds are negative</source>
        <translation>退款为负数</translation>
    </message>
    <message>
        <source>Fees charged are negative</source>
        <translation>收取的手续费为负数</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>按文件判断</translation>
    </message>
    <message>
        <source>Point: 1,234.50</source>
        <translation>句点：1,234.50</translation>
    </message>
    <message>
        <source>Comma: 1.234,50</source>
        <translation>逗号：1.234,50</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Day first: 31/12/2026</source>
        <translation>日在前：31/12/2026</translation>
    </message>
    <message>
        <source>Month first: 12/31/2026</source>
        <translation>月在前：12/31/2026</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>The channel’s</source>
        <translation>同渠道设置</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Chosen at each import</source>
        <translation>每次导入时选择</translation>
    </message>
    <message>
        <source>Further columns</source>
        <translation>其他列</translation>
    </message>
    <message>
        <source>Words for the time zone</source>
        <translation>时区用语</translation>
    </message>
    <message>
        <source>With several, set apart by |, the first that has a value counts. Fees are added up.</source>
        <translation>多列用 | 分隔，取第一个有值的；手续费则相加。</translation>
    </message>
    <message>
        <source>“%1” is not an ISO 4217 currency.</source>
        <translation>“%1”不是 ISO 4217 币种。</translation>
    </message>
    <message>
        <source>The mapping needs a name.</source>
        <translation>映射需要一个名称。</translation>
    </message>
    <message>
        <source>Binlog</source>
        <translation>Binlog</translation>
    </message>
    <message>
        <source>Keep ids such as 1001.0</source>
        <translation>1001.0 这类单号按原样读取</translation>
    </message>
    <message>
        <source>Words for the channel</source>
        <translation>表示渠道的词</translation>
    </message>
    <message>
        <source>Unpaid rows may be incomplete</source>
        <translation>未支付的行可以不完整</translation>
    </message>
</context>
<context>
    <name>fenhao::MappingsForm</name>
    <message>
        <source>Mapping</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Add a mapping</source>
        <translation>添加映射</translation>
    </message>
    <message>
        <source>How a table or a JSON feed becomes events</source>
        <translation>表格或 JSON 数据来源如何转为事件</translation>
    </message>
    <message>
        <source>Records that were read already keep their meaning. Those in quarantine can be retried.</source>
        <translation>已读取的记录含义不变。解析异常的记录可以重试。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>fenhao::MonthBar</name>
    <message>
        <source>Month</source>
        <translation>月份</translation>
    </message>
    <message>
        <source>Copy seal</source>
        <translation>复制封签</translation>
    </message>
    <message>
        <source>Reopen…</source>
        <translation>反月结…</translation>
    </message>
    <message>
        <source>Close the month…</source>
        <translation>月结…</translation>
    </message>
    <message>
        <source>Pack…</source>
        <translation>月结报告…</translation>
    </message>
    <message>
        <source>Vouchers…</source>
        <translation>凭证…</translation>
    </message>
    <message>
        <source>Month end</source>
        <translation>月末</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Close the month</source>
        <translation>月结</translation>
    </message>
    <message>
        <source>Its days are closed and its funds tie. Once it is closed, its statements cannot be withdrawn nor its days reopened.</source>
        <translation>各日已日结，资金已平。月结后，其流水不能撤回，各日也不能重开。</translation>
    </message>
    <message>
        <source>Send for approval</source>
        <translation>提交复核</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>%1 is closed. Copy its seal, and keep that elsewhere.</source>
        <translation>%1 已日结。请复制封签并另行保存。</translation>
    </message>
    <message>
        <source>%1 closes once a second person approves that.</source>
        <translation>%1 经他人复核后即完成日结。</translation>
    </message>
    <message>
        <source>Reopen the month</source>
        <translation>反月结</translation>
    </message>
    <message>
        <source>The close stays in the audit log, and your reason goes beside it.</source>
        <translation>日结记录仍保留在审计日志中，你的理由会一并记入。</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>反月结</translation>
    </message>
    <message>
        <source>Why the month is being reopened</source>
        <translation>反月结的原因</translation>
    </message>
    <message>
        <source>%1 is open again.</source>
        <translation>%1 已反月结。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Optional: the bank account’s balance in your ledger at the month’s end</source>
        <translation>可选：该银行账户月末在您账上的余额</translation>
    </message>
    <message>
        <source>&amp;Ledger balance</source>
        <translation>账面余额(&amp;L)</translation>
    </message>
    <message>
        <source>Saved as %1. Rows: %2.</source>
        <translation>已保存为 %1。行数：%2。</translation>
    </message>
</context>
<context>
    <name>fenhao::NewWorkspaceDialog</name>
    <message>
        <source>Workspace file</source>
        <translation>工作区文件</translation>
    </message>
    <message>
        <source>Fenhao workspaces (*.fenhao)</source>
        <translation>分毫工作区 (*.fenhao)</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>新建工作区</translation>
    </message>
    <message>
        <source>payments</source>
        <translation>对账</translation>
    </message>
    <message>
        <source>One file holds every record, decision and setting. Keep it on a local disk.</source>
        <translation>所有记录、处理结果和设置都在这一个文件中。请放在本地磁盘上。</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Files that Fenhao follows as they grow; they need not exist yet. Each line is one event, such as:</source>
        <translation>分毫会持续跟踪这些文件，文件可以暂不存在。每行是一个事件，例如：</translation>
    </message>
    <message>
        <source>Choose a file for the workspace.</source>
        <translation>请为工作区选择一个文件。</translation>
    </message>
    <message>
        <source>Each channel starts with the usual rules: yuan and China time. Change them in Settings.</source>
        <translation>各渠道先采用常用规则：人民币、北京时间。可在“设置”中修改。</translation>
    </message>
    <message>
        <source>Follow live feeds too</source>
        <translation>同时跟踪实时数据来源</translation>
    </message>
</context>
<context>
    <name>fenhao::NoticeBar</name>
    <message>
        <source>%1 (Further notices: %2.)</source>
        <translation>%1（另有 %2 条提示。）</translation>
    </message>
    <message>
        <source>Follow them here</source>
        <translation>在此跟踪</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Show feeds</source>
        <translation>查看数据来源</translation>
    </message>
    <message>
        <source>Show what is waiting</source>
        <translation>查看等待中的交易</translation>
    </message>
    <message>
        <source>Open Settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>Dismissed.</source>
        <translation>提示已关闭。</translation>
    </message>
    <message>
        <source>Show rechecks</source>
        <translation>查看重查队列</translation>
    </message>
    <message>
        <source>Show cases</source>
        <translation>查看工单</translation>
    </message>
    <message>
        <source>Show quarantine</source>
        <translation>查看解析异常</translation>
    </message>
    <message>
        <source>Show days</source>
        <translation>查看日终对账</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>复核…</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 条</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>登录…</translation>
    </message>
</context>
<context>
    <name>fenhao::OperatorsForm</name>
    <message>
        <source>Operators</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Add an operator</source>
        <translation>添加操作员</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Remove an operator</source>
        <translation>删除操作员</translation>
    </message>
    <message>
        <source>With no operators, anyone who opens the workspace has every right.</source>
        <translation>没有操作员时，任何打开工作区的人都拥有全部权限。</translation>
    </message>
    <message>
        <source>They can no longer sign in. What they did stays under their name.</source>
        <translation>此人将无法再登录，其操作记录仍保留在其名下。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Set up by, and not confirmed</source>
        <translation>设立人（未经确认）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
</context>
<context>
    <name>fenhao::OverviewPage</name>
    <message>
        <source>Match rate</source>
        <translation>对平率</translation>
    </message>
    <message>
        <source>Within 5 minutes</source>
        <translation>5 分钟内对平</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Rechecking</source>
        <translation>重查中</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长款</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短款</translation>
    </message>
    <message>
        <source>Time in the charts</source>
        <translation>图表时间范围</translation>
    </message>
    <message>
        <source>Match rate and throughput</source>
        <translation>对平率与吞吐量</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>对平</translation>
    </message>
    <message>
        <source>Records/s</source>
        <translation>记录/秒</translation>
    </message>
    <message>
        <source>Pool and recheck depth</source>
        <translation>缓冲池与重查队列深度</translation>
    </message>
    <message>
        <source>Arrival delay of channel records</source>
        <translation>渠道记录到达延迟</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>P95</source>
        <translation>P95</translation>
    </message>
    <message>
        <source>Shortest TTL</source>
        <translation>最短等待时限</translation>
    </message>
    <message>
        <source>Payments and refunds that agree, out of those that agree or are overdue. Waiting ones count neither way.</source>
        <translation>已对平的支付和退款，占已对平与已超时之和的比例。等待中的不计入。</translation>
    </message>
    <message>
        <source>Charts: 15 minutes</source>
        <translation>图表：15 分钟</translation>
    </message>
    <message>
        <source>Charts: 1 hour</source>
        <translation>图表：1 小时</translation>
    </message>
    <message>
        <source>Charts: 24 hours</source>
        <translation>图表：24 小时</translation>
    </message>
    <message>
        <source>Charts: 7 days</source>
        <translation>图表：7 天</translation>
    </message>
    <message>
        <source>no data yet</source>
        <translation>暂无数据</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 matched later</source>
        <translation>%1 笔更晚对平</translation>
    </message>
    <message>
        <source>not differences yet</source>
        <translation>还不算差异</translation>
    </message>
    <message>
        <source>overdue, being asked about</source>
        <translation>已超时，正在查询</translation>
    </message>
    <message>
        <source>the channel shows more</source>
        <translation>渠道多收</translation>
    </message>
    <message>
        <source>the channel shows less</source>
        <translation>渠道少收</translation>
    </message>
    <message>
        <source>Days to close</source>
        <translation>待日结</translation>
    </message>
    <message>
        <source>Open cases</source>
        <translation>待处理工单</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>对账日</translation>
    </message>
    <message>
        <source>There are no days yet. Drop an export of your orders and its bills on the window.</source>
        <translation>还没有对账日。请把订单导出文件和对账单拖到窗口中。</translation>
    </message>
    <message>
        <source>need a person</source>
        <translation>需要人工处理</translation>
    </message>
    <message>
        <source>counted for each channel</source>
        <translation>按渠道分别计数</translation>
    </message>
</context>
<context>
    <name>fenhao::PathEdit</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>fenhao::PendingPage</name>
    <message>
        <source>Pending</source>
        <translation>缓冲池</translation>
    </message>
    <message>
        <source>Waiting for the other side. Late is not wrong, so none of this counts as a difference.</source>
        <translation>正在等待另一侧。延迟到达不等于出错，这些都不算差异。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Waiting for</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>已等待</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Filter by number</source>
        <translation>按单号筛选</translation>
    </message>
    <message>
        <source>The whole pool</source>
        <translation>整个缓冲池</translation>
    </message>
    <message>
        <source>Not yet overdue</source>
        <translation>尚未超时</translation>
    </message>
    <message>
        <source>Unconfirmed orders</source>
        <translation>未确认订单</translation>
    </message>
    <message>
        <source>Waiting for anything</source>
        <translation>等待任意一侧</translation>
    </message>
    <message>
        <source>Waiting for the channel</source>
        <translation>等待渠道侧</translation>
    </message>
    <message>
        <source>Waiting for our books</source>
        <translation>等待业务侧</translation>
    </message>
    <message>
        <source>Sides disagree</source>
        <translation>双方不一致</translation>
    </message>
    <message>
        <source>No order is unconfirmed.</source>
        <translation>没有未确认的订单。</translation>
    </message>
    <message>
        <source>Nothing is waiting.</source>
        <translation>没有等待中的交易。</translation>
    </message>
</context>
<context>
    <name>fenhao::PeriodDialog</name>
    <message>
        <source>Period</source>
        <translation>期间</translation>
    </message>
    <message>
        <source>Choose the days</source>
        <translation>选择日期</translation>
    </message>
    <message>
        <source>The first and the last are both included.</source>
        <translation>起止两日均包含在内。</translation>
    </message>
    <message>
        <source>Show these days</source>
        <translation>显示这些日期</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起</translation>
    </message>
    <message>
        <source>To</source>
        <translation>止</translation>
    </message>
    <message>
        <source>The whole month on the left</source>
        <translation>左侧整月</translation>
    </message>
</context>
<context>
    <name>fenhao::PolicyForm</name>
    <message>
        <source>A case is due</source>
        <translation>工单时限</translation>
    </message>
    <message>
        <source>hours after it opens</source>
        <translation>小时，自创建起</translation>
    </message>
    <message>
        <source>A promised record</source>
        <translation>后续记录时限</translation>
    </message>
    <message>
        <source>hours that a refund or a repair may take to show</source>
        <translation>小时，等待退款或补单记录出现</translation>
    </message>
    <message>
        <source>Orders may be paid in parts, so two equal payments are no finding</source>
        <translation>订单可分次支付，两笔等额支付不算异常</translation>
    </message>
    <message>
        <source>A second person approves write-offs, forced links and large decisions</source>
        <translation>核销损失、强制关联和大额处理须经他人复核</translation>
    </message>
    <message>
        <source>Large is above</source>
        <translation>大额起点</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number that fits here</source>
        <translation>%1：“%2”不是此处可用的数字</translation>
    </message>
    <message>
        <source>at risk in any one currency, in all of a decision’s cases together</source>
        <translation>任一币种的风险金额，按一项决定的全部工单合计</translation>
    </message>
    <message>
        <source>A second person approves each close of a day</source>
        <translation>每次日结都须他人复核</translation>
    </message>
</context>
<context>
    <name>fenhao::ProposalDialog</name>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>申请 %1</translation>
    </message>
    <message>
        <source>You proposed this, so someone else has to approve it.</source>
        <translation>这是你经办的，须由他人复核。</translation>
    </message>
    <message>
        <source>Why, if you reject it</source>
        <translation>如驳回，请写明原因</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>撤销申请</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>The proposal is rejected.</source>
        <translation>申请已驳回。</translation>
    </message>
    <message>
        <source>The file now counts. Compare its day again.</source>
        <translation>该文件现已生效。请重新比对其日期。</translation>
    </message>
    <message>
        <source>Proposal %1 is approved.</source>
        <translation>申请 %1 已批准。</translation>
    </message>
</context>
<context>
    <name>fenhao::QuarantinePage</name>
    <message>
        <source>Quarantine</source>
        <translation>解析异常</translation>
    </message>
    <message>
        <source>Records that could not be read, from any day. They are kept as they came, and take no part in matching.</source>
        <translation>无法解析的记录（不限日期）。原样保存，不参与对账。</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>收到时间</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Filter by any text in the record</source>
        <translation>按记录中的任意文本筛选</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Retry…</source>
        <translation>重试…</translation>
    </message>
    <message>
        <source>Dismiss…</source>
        <translation>忽略…</translation>
    </message>
    <message>
        <source>In quarantine</source>
        <translation>解析异常</translation>
    </message>
    <message>
        <source>Taken in on a retry</source>
        <translation>重试后已导入</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Nothing is in quarantine.</source>
        <translation>没有解析异常的记录。</translation>
    </message>
    <message>
        <source>There are none of these.</source>
        <translation>没有此类记录。</translation>
    </message>
    <message>
        <source>This record</source>
        <translation>这条记录</translation>
    </message>
    <message>
        <source>All in the list (%1)</source>
        <translation>列表中的全部（%1）</translation>
    </message>
    <message>
        <source>&amp;Which</source>
        <translation>范围(&amp;W)</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Read again under the present settings</source>
        <translation>按当前设置重新解析</translation>
    </message>
    <message>
        <source>What can now be read is taken in and matched. The rest stays here.</source>
        <translation>现在能够解析的记录将导入并参与对账，其余留在这里。</translation>
    </message>
    <message>
        <source>The same as before</source>
        <translation>与之前相同</translation>
    </message>
    <message>
        <source>&amp;Mapping</source>
        <translation>映射(&amp;M)</translation>
    </message>
    <message>
        <source>Taken in: %1. Still unreadable: %2.</source>
        <translation>已导入：%1。仍无法解析：%2。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Set aside for good</source>
        <translation>永久忽略</translation>
    </message>
    <message>
        <source>Whatever money is in a dismissed record counts nowhere. The record is kept, and your reason goes in the audit log.</source>
        <translation>被忽略记录中的金额不计入任何合计。记录仍会保留，你的理由将写入审计日志。</translation>
    </message>
    <message>
        <source>Why it can be left out</source>
        <translation>可以忽略的原因</translation>
    </message>
    <message>
        <source>Dismissed: %1.</source>
        <translation>已忽略：%1。</translation>
    </message>
    <message>
        <source>Filter by payment number or source</source>
        <translation>按支付单号或来源筛选</translation>
    </message>
</context>
<context>
    <name>fenhao::ReadOptionsForm</name>
    <message>
        <source>Read as</source>
        <translation>解析方式</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>以文件为准</translation>
    </message>
    <message>
        <source>Whatever fits</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>“%1” is not a day such as 2026-11-11.</source>
        <translation>“%1”不是日期，应形如 2026-11-11。</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>For a statement that does not name its account: the bank account’s number, or basic, operation or fees for WeChat Pay</source>
        <translation>用于未写明账户的流水：银行账号，或微信支付的基本账户、运营账户、手续费账户</translation>
    </message>
</context>
<context>
    <name>fenhao::RechecksPage</name>
    <message>
        <source>Rechecks</source>
        <translation>重查队列</translation>
    </message>
    <message>
        <source>Overdue, and being asked about after growing delays. The largest amounts are asked first.</source>
        <translation>已超时，按逐级加长的间隔查询。金额大的优先。</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>At risk</source>
        <translation>风险金额</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Last answer</source>
        <translation>上次应答</translation>
    </message>
    <message>
        <source>Next try</source>
        <translation>下次重查</translation>
    </message>
    <message>
        <source>Filter by number</source>
        <translation>按单号筛选</translation>
    </message>
    <message>
        <source>Asked in the last second</source>
        <translation>最近一秒的查询数</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>All tiers</source>
        <translation>全部层级</translation>
    </message>
    <message>
        <source>Nothing is in this tier.</source>
        <translation>此层级没有交易。</translation>
    </message>
    <message>
        <source>Nothing is overdue.</source>
        <translation>没有超时的交易。</translation>
    </message>
    <message>
        <source>Tier %1</source>
        <translation>第 %1 级</translation>
    </message>
    <message>
        <source>asked after %1</source>
        <translation>%1后查询</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2 / %3</translation>
    </message>
    <message>
        <source>%1 is slowed to %2 a second</source>
        <translation>%1 已降速至每秒 %2 次</translation>
    </message>
    <message>
        <source>no source is set, so the delays are just waited out</source>
        <translation>未设置来源，仅等待间隔结束</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>the limit over all sources (%1)</source>
        <translation>全部 %1 个来源的限速之和</translation>
    </message>
    <message>
        <source>%1 is paused</source>
        <translation>%1 已暂停</translation>
    </message>
</context>
<context>
    <name>fenhao::RehearsalDialog</name>
    <message>
        <source>Apply the settings</source>
        <translation>应用设置</translation>
    </message>
    <message>
        <source>What this would have done</source>
        <translation>试算结果</translation>
    </message>
    <message>
        <source>Nothing has changed yet. The new settings are tried on a day’s records, beside the present ones.</source>
        <translation>尚未做任何更改。新设置会在某个对账日的记录上试算，并与现有设置对比。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>There is no day to try it on yet.</source>
        <translation>还没有可供试算的对账日。</translation>
    </message>
    <message>
        <source>Trying it</source>
        <translation>正在试算</translation>
    </message>
    <message>
        <source>The day after the last closed one</source>
        <translation>最后一个已日结日的次日</translation>
    </message>
    <message>
        <source>Apply &amp;from</source>
        <translation>生效日期(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Try it on</source>
        <translation>试算日期(&amp;T)</translation>
    </message>
    <message>
        <source>%1 (tomorrow)</source>
        <translation>%1（明天）</translation>
    </message>
    <message>
        <source>%1 (closed)</source>
        <translation>%1（已日结）</translation>
    </message>
</context>
<context>
    <name>fenhao::ReportForm</name>
    <message>
        <source>Report</source>
        <translation>报表</translation>
    </message>
    <message>
        <source>From the first day</source>
        <translation>从第一天</translation>
    </message>
    <message>
        <source>To the last day</source>
        <translation>到最后一天</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>样本量</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Weighted by amount</source>
        <translation>按金额加权</translation>
    </message>
    <message>
        <source>A day, such as 2026-11-11 or yesterday</source>
        <translation>日期，如 2026-11-11 或“昨天”</translation>
    </message>
    <message>
        <source>“%1” is not a day such as 2026-11-11 or yesterday.</source>
        <translation>“%1”不是日期，日期如 2026-11-11 或“昨天”。</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>全部渠道</translation>
    </message>
    <message>
        <source>As of today</source>
        <translation>截至今天</translation>
    </message>
</context>
<context>
    <name>fenhao::ReportsPage</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Page width</source>
        <translation>适合页宽</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报表</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>正在生成</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>导出报表</translation>
    </message>
    <message>
        <source>%1. It is taken afresh, as one snapshot, and is an entry in the audit log.</source>
        <translation>%1。导出时会重新取一份快照，并记入审计日志。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved as %1. Rows: %2.</source>
        <translation>已保存为 %1。行数：%2。</translation>
    </message>
</context>
<context>
    <name>fenhao::ResolveDialog</name>
    <message>
        <source>Resolve</source>
        <translation>处理</translation>
    </message>
    <message>
        <source>Resolve case #%1</source>
        <translation>处理工单 #%1</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>原因(&amp;R)</translation>
    </message>
    <message>
        <source>Needed for this reason: what was done, and where the proof is</source>
        <translation>此原因必填：做了什么，凭证在哪里</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Needed only for an earlier refund of another amount</source>
        <translation>仅当退款已先行发生且金额不同时需要填写</translation>
    </message>
    <message>
        <source>&amp;Within</source>
        <translation>时限(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;fund no.</source>
        <translation>退款单号(&amp;F)</translation>
    </message>
    <message>
        <source>Case #%1 · %2 at risk</source>
        <translation>工单 #%1 · 风险金额 %2</translation>
    </message>
    <message>
        <source>Resolve %1 cases</source>
        <translation>处理 %1 个工单</translation>
    </message>
    <message>
        <source>%1 cases · %2 at risk</source>
        <translation>%1 个工单 · 风险金额 %2</translation>
    </message>
    <message>
        <source>They can all be reopened in one step.</source>
        <translation>可一步全部撤销。</translation>
    </message>
    <message>
        <source>Send for approval</source>
        <translation>提交复核</translation>
    </message>
    <message>
        <source>Any difference stays in the totals until new records settle it.</source>
        <translation>在新记录对平之前，差额仍计入合计。</translation>
    </message>
    <message>
        <source>If the facts change, it reopens so that someone can reverse this.</source>
        <translation>若事实变化，工单将重新打开，以便冲正。</translation>
    </message>
    <message>
        <source>This needs a second person’s approval.</source>
        <translation>此处理须经他人复核。</translation>
    </message>
    <message>
        <source>Fenhao records the decision and moves no money.</source>
        <translation>分毫只记录处理决定，不划转资金。</translation>
    </message>
    <message>
        <source>It reopens unless %1 comes in time.</source>
        <translation>若未按时收到%1，工单将重新打开。</translation>
    </message>
</context>
<context>
    <name>fenhao::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>对账结果</translation>
    </message>
    <message>
        <source>Everything that did not match exactly and promptly. To find a matched payment, search for its number.</source>
        <translation>所有未能及时、完全对平的交易。查找已对平的交易请搜索单号。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>差额</translation>
    </message>
    <message>
        <source>Fee delta</source>
        <translation>手续费差</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Filter by number</source>
        <translation>按单号筛选</translation>
    </message>
    <message>
        <source>Overdue differences</source>
        <translation>已超时的差异</translation>
    </message>
    <message>
        <source>Long: the channel shows more</source>
        <translation>长款（渠道多收）</translation>
    </message>
    <message>
        <source>Short: the channel shows less</source>
        <translation>短款（渠道少收）</translation>
    </message>
    <message>
        <source>Resolved by a person</source>
        <translation>人工已处理</translation>
    </message>
    <message>
        <source>Fees forgiven</source>
        <translation>容差内手续费</translation>
    </message>
    <message>
        <source>Matched after five minutes</source>
        <translation>五分钟后才对平</translation>
    </message>
    <message>
        <source>No money moved</source>
        <translation>无资金变动</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Any verdict</source>
        <translation>任意结论</translation>
    </message>
    <message>
        <source>There are none of these.</source>
        <translation>没有此类交易。</translation>
    </message>
    <message>
        <source>Paid at</source>
        <translation>支付时间</translation>
    </message>
</context>
<context>
    <name>fenhao::RulesForm</name>
    <message>
        <source>Automatic rule</source>
        <translation>自动处理规则</translation>
    </message>
    <message>
        <source>Resolve a usual difference with no person</source>
        <translation>自动处理常见差异</translation>
    </message>
    <message>
        <source>It applies to cases that open from now on, and never on a closed day. Each decision names it.</source>
        <translation>规则只用于此后创建的工单，不用于已日结的对账日。每个处理决定都会注明规则。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Number starts with</source>
        <translation>单号前缀</translation>
    </message>
    <message>
        <source>Resolves as</source>
        <translation>处理为</translation>
    </message>
    <message>
        <source>Most in one case</source>
        <translation>单笔上限</translation>
    </message>
    <message>
        <source>Most in a day</source>
        <translation>每日上限</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>A rule needs a name, and a currency such as CNY.</source>
        <translation>规则需要名称和币种（如 CNY）。</translation>
    </message>
    <message>
        <source>%1: “%2” is not an amount in that currency</source>
        <translation>%1：“%2”不是该币种的金额</translation>
    </message>
    <message>
        <source>Differs only in</source>
        <translation>仅此字段不一致</translation>
    </message>
    <message>
        <source>Automatic rules</source>
        <translation>自动处理规则</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>单笔上限</translation>
    </message>
    <message>
        <source>A day</source>
        <translation>每日上限</translation>
    </message>
</context>
<context>
    <name>fenhao::SavedViews</name>
    <message>
        <source>My views</source>
        <translation>我的视图</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation>保存当前视图…</translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation>保存当前视图</translation>
    </message>
    <message>
        <source>Its filters, columns and order are kept for you on this computer. The channel and the period are not.</source>
        <translation>筛选条件、字段和排序会为您保存在本机；渠道和期间不保存。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>The view needs a name.</source>
        <translation>请为视图命名。</translation>
    </message>
</context>
<context>
    <name>fenhao::SearchPage</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Everything under this number, on any channel and day.</source>
        <translation>此单号下的全部内容，不限渠道和日期。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>解析异常</translation>
    </message>
    <message>
        <source>There are more than are shown.</source>
        <translation>还有更多未显示。</translation>
    </message>
    <message>
        <source>Open a ticket on this number…</source>
        <translation>按此单号开工单…</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>fenhao::SettingsPage</name>
    <message>
        <source>Channel</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Entries in memory</source>
        <translation>内存中的条目数</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Stored in the workspace. Each change is an entry in the audit log.</source>
        <translation>保存在工作区中。每次修改都记入审计日志。</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Add a channel</source>
        <translation>添加渠道</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>缓冲池</translation>
    </message>
    <message>
        <source>The pool’s size must be a whole number.</source>
        <translation>缓冲池大小必须是整数。</translation>
    </message>
    <message>
        <source>Someone has changed the settings meanwhile. Revert to see theirs, then make your change again.</source>
        <translation>设置已被他人修改。请先“还原”查看，再重新修改。</translation>
    </message>
    <message>
        <source>The settings are stored.</source>
        <translation>设置已保存。</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>映射</translation>
    </message>
    <message>
        <source>How other tables and JSON become events. Importing a table suggests one.</source>
        <translation>其他表格和 JSON 如何转为事件。导入表格时会给出建议。</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>差异工单</translation>
    </message>
    <message>
        <source>When they are due, and who may decide them.</source>
        <translation>工单的时限，以及谁可以处理。</translation>
    </message>
    <message>
        <source>Automatic rules</source>
        <translation>自动处理规则</translation>
    </message>
    <message>
        <source>For differences that your team always explains the same way. The first that fits decides.</source>
        <translation>用于团队总以同样方式解释的差异。以第一条适用的规则为准。</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>With none, you work under your system account’s name. A change here takes effect at once.</source>
        <translation>未设置时，以系统账户名工作。此处的更改立即生效。</translation>
    </message>
    <message>
        <source>The workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>A feed is known by its name: under a new name, it is read from the start.</source>
        <translation>数据来源以名称识别：改名后会从头读取。</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>Each is raised once, and says when it clears. Zero turns one off.</source>
        <translation>每条告警只触发一次，解除时会再通知。填 0 表示关闭。</translation>
    </message>
    <message>
        <source>The rest spill to</source>
        <translation>其余溢出到</translation>
    </message>
    <message>
        <source>Every entry is in the workspace too, and nothing is ever dropped.</source>
        <translation>每个条目在工作区中都有一份，绝不丢弃。</translation>
    </message>
    <message>
        <source>Only an administrator can change these.</source>
        <translation>只有管理员才能更改这些设置。</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>公司</translation>
    </message>
    <message>
        <source>Its name heads every report.</source>
        <translation>其名称印在每份报表的开头。</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>不指派</translation>
    </message>
    <message>
        <source>A new tolerance, zone, cut-off or ignored field applies from a day that you choose.</source>
        <translation>新的容差、时区、日切时间或忽略字段从您选择的日期起生效。</translation>
    </message>
    <message>
        <source>Tell other systems</source>
        <translation>通知其他系统</translation>
    </message>
    <message>
        <source>Of each case that opens or closes, and each decision, so that a shop can repair an order by itself.</source>
        <translation>通知每个工单的建立与关闭和每个处理决定，以便业务系统自行补单。</translation>
    </message>
    <message>
        <source>Backups and archives</source>
        <translation>备份与归档</translation>
    </message>
    <message>
        <source>They are made and verified while the workspace runs. Only closed days are archived.</source>
        <translation>在工作区运行期间生成并校验。只归档已日结的日期。</translation>
    </message>
    <message>
        <source>Give the name exactly as its records do. Providers’ bills go by wechat, alipay, unionpay, stripe, adyen and paypal.</source>
        <translation>名称须与记录中完全一致。各支付机构的对账单使用 wechat、alipay、unionpay、stripe、adyen 和 paypal。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
</context>
<context>
    <name>fenhao::Sidebar</name>
    <message>
        <source>Fenhao</source>
        <translation>分毫</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>缓冲池</translation>
    </message>
    <message>
        <source>Rechecks</source>
        <translation>重查队列</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>差异工单</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>对账结果</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>解析异常</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日终对账</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>批量事件</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报表</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>审计日志</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日待办</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>差异趋势</translation>
    </message>
    <message>
        <source>Funds</source>
        <translation>资金</translation>
    </message>
</context>
<context>
    <name>fenhao::SourceDialog</name>
    <message>
        <source>A payment number to ask about</source>
        <translation>要查询的支付单号</translation>
    </message>
    <message>
        <source>And a refund’s, if any</source>
        <translation>退款单号（可选）</translation>
    </message>
    <message>
        <source>It answers, and has this event.</source>
        <translation>应答正常，查到此事件。</translation>
    </message>
    <message>
        <source>It has no query for refunds.</source>
        <translation>没有设置退款查询语句。</translation>
    </message>
</context>
<context>
    <name>fenhao::StartPage</name>
    <message>
        <source>Reconcile payments as they happen, to the last fen.</source>
        <translation>实时对账，分毫不差。</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>体验演示</translation>
    </message>
    <message>
        <source>A simulated shop and three channels, with things going wrong.</source>
        <translation>一家模拟商店、三个渠道，以及各种差错。</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>新建工作区</translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation>打开工作区</translation>
    </message>
    <message>
        <source>Carry on where it left off.</source>
        <translation>从上次的位置继续。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Compare my files</source>
        <translation>核对我的文件</translation>
    </message>
    <message>
        <source>Drop an export of your orders and the bills here, or choose them.</source>
        <translation>把订单导出文件和对账单拖到这里，或点击选择。</translation>
    </message>
    <message>
        <source>For another shop, or to follow live feeds.</source>
        <translation>用于另一家店铺，或跟踪实时数据来源。</translation>
    </message>
    <message>
        <source>Connect to a server</source>
        <translation>连接服务器</translation>
    </message>
    <message>
        <source>Work in your team’s workspace.</source>
        <translation>在团队的工作区中工作。</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
</context>
<context>
    <name>fenhao::StatusLine</name>
    <message>
        <source>Feeds being read: %1 of %2</source>
        <translation>正在读取的数据来源：%1 / %2</translation>
    </message>
    <message>
        <source>%1 records/s · saved %2</source>
        <translation>%1 条/秒 · %2保存</translation>
    </message>
    <message>
        <source>Operator: %1</source>
        <translation>操作员：%1</translation>
    </message>
    <message>
        <source>Not signed in</source>
        <translation>未登录</translation>
    </message>
</context>
<context>
    <name>fenhao::TieDialog</name>
    <message>
        <source>Tie by hand</source>
        <translation>手工勾对</translation>
    </message>
    <message>
        <source>Choose the bank’s line that it arrived in. What is left over becomes a case.</source>
        <translation>请选择它到账的那笔银行流水。剩余的差额会生成工单。</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>勾对</translation>
    </message>
    <message>
        <source>Bank lines</source>
        <translation>银行流水</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Other party and text</source>
        <translation>对方户名和摘要</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Together with</source>
        <translation>一并勾对</translation>
    </message>
    <message>
        <source>Agreed rate</source>
        <translation>约定汇率</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查看…</translation>
    </message>
    <message>
        <source>Optional, such as 7.1234</source>
        <translation>可选，如 7.1234</translation>
    </message>
    <message>
        <source>&amp;Together with</source>
        <translation>一并勾对(&amp;T)</translation>
    </message>
    <message>
        <source>Agreed &amp;rate</source>
        <translation>约定汇率(&amp;R)</translation>
    </message>
    <message>
        <source>Why, for the audit log</source>
        <translation>原因，记入审计日志</translation>
    </message>
    <message>
        <source>The payout is tied.</source>
        <translation>提现已勾对。</translation>
    </message>
    <message>
        <source>The bank has no free line around these days.</source>
        <translation>这几天前后没有未勾对的银行流水。</translation>
    </message>
    <message>
        <source>%1 arrived as %2.</source>
        <translation>%1 到账为 %2。</translation>
    </message>
    <message>
        <source>The amounts agree.</source>
        <translation>金额一致。</translation>
    </message>
    <message>
        <source>Left over: %1.</source>
        <translation>剩余：%1。</translation>
    </message>
</context>
<context>
    <name>fenhao::TimeChart</name>
    <message>
        <source>Back to now</source>
        <translation>回到当前</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>明细</translation>
    </message>
</context>
<context>
    <name>fenhao::TodayPage</name>
    <message>
        <source>Import files…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日待办</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Awaiting approval</source>
        <translation>待复核</translation>
    </message>
    <message>
        <source>Days to compare and close</source>
        <translation>待比对、待日结</translation>
    </message>
    <message>
        <source>Compare and close…</source>
        <translation>比对并日结…</translation>
    </message>
    <message>
        <source>Close…</source>
        <translation>日结…</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Missing bills</source>
        <translation>账单未到</translation>
    </message>
    <message>
        <source>%1 and %2 earlier days</source>
        <translation>%1 及更早的 %2 天</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Waiting for your approval</source>
        <translation>待您复核</translation>
    </message>
    <message>
        <source>Decisions on cases</source>
        <translation>工单的处理决定</translation>
    </message>
    <message>
        <source>Cases: %1</source>
        <translation>工单 %1 个</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Proposal %1</source>
        <translation>申请 %1</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>复核…</translation>
    </message>
    <message>
        <source>A withdrawal by %1</source>
        <translation>%1 申请的撤回</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>差异工单</translation>
    </message>
    <message>
        <source>Yours, and overdue</source>
        <translation>您负责且已逾期</translation>
    </message>
    <message>
        <source>Records that could not be read</source>
        <translation>无法解析的记录</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>共 %1 行</translation>
    </message>
    <message>
        <source>All that are open</source>
        <translation>全部未结工单</translation>
    </message>
    <message>
        <source>There is nothing here yet. Drop an export of your orders and its bills on the window.</source>
        <translation>这里还没有数据。请把订单导出文件和对账单拖到窗口中。</translation>
    </message>
    <message>
        <source>Nothing needs you now.</source>
        <translation>目前没有需要您处理的事项。</translation>
    </message>
    <message>
        <source>What needs you now.</source>
        <translation>现在需要您处理的事项。</translation>
    </message>
</context>
<context>
    <name>fenhao::TopBar</name>
    <message>
        <source>Channel</source>
        <translation>渠道</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>期间</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>全部渠道</translation>
    </message>
    <message>
        <source>All days</source>
        <translation>全部日期</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Find a number, its last digits, or an amount and a time (%1)</source>
        <translation>查找单号、尾号，或金额加时间（%1）</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>Last month</source>
        <translation>上月</translation>
    </message>
    <message>
        <source>Choose days…</source>
        <translation>选择日期…</translation>
    </message>
</context>
<context>
    <name>fenhao::TrendsPage</name>
    <message>
        <source>Trends</source>
        <translation>差异趋势</translation>
    </message>
    <message>
        <source>Cases by cause and channel, in the week of their payments, however they ended. Each bar opens its cases.</source>
        <translation>按原因和渠道统计的工单，以支付所在周计，不论处理结果。点击柱形可查看工单。</translation>
    </message>
    <message>
        <source>There were no cases in these weeks.</source>
        <translation>这几周没有工单。</translation>
    </message>
    <message>
        <source>No records have been read yet.</source>
        <translation>还没有读到任何记录。</translation>
    </message>
    <message>
        <source>Week from Monday</source>
        <translation>各周（自周一起）</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Rarer causes that are not shown: %1. Choose a channel to see them.</source>
        <translation>另有 %1 种较少见的原因未显示。选择一个渠道即可查看。</translation>
    </message>
    <message>
        <source>%1, week of %2</source>
        <translation>%1，%2 当周</translation>
    </message>
    <message>
        <source>At risk: %1</source>
        <translation>涉及金额：%1</translation>
    </message>
</context>
<context>
    <name>fenhao::TrialStep</name>
    <message>
        <source>The new word “%1” is taken as “%2”.</source>
        <translation>新出现的“%1”按“%2”处理。</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试算</translation>
    </message>
    <message>
        <source>Our rows</source>
        <translation>业务侧笔数</translation>
    </message>
    <message>
        <source>Our sum</source>
        <translation>业务侧合计</translation>
    </message>
    <message>
        <source>The channel’s rows</source>
        <translation>渠道侧笔数</translation>
    </message>
    <message>
        <source>The channel’s sum</source>
        <translation>渠道侧合计</translation>
    </message>
    <message>
        <source>Will match</source>
        <translation>将对平</translation>
    </message>
    <message>
        <source>Will differ</source>
        <translation>将有差异</translation>
    </message>
    <message>
        <source>Then compare the days that have their bill</source>
        <translation>随后比对已有对账单的对账日</translation>
    </message>
    <message>
        <source>Nothing is stored until you import.</source>
        <translation>点击导入之前，不会保存任何内容。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 was imported before.</source>
        <translation>%1 已导入过。</translation>
    </message>
    <message>
        <source>%1 has rows that do not read, and that will go to quarantine: %2.</source>
        <translation>%1 中有 %2 行无法解析，将进入解析异常队列。</translation>
    </message>
    <message>
        <source>None, as for cash</source>
        <translation>无渠道（如现金）</translation>
    </message>
</context>
<context>
    <name>fenhao::UnlistedBar</name>
    <message>
        <source>List them all</source>
        <translation>全部列出</translation>
    </message>
    <message>
        <source>Each million takes about half a minute and 300 MB of disk.</source>
        <translation>每一百万条约需半分钟和 300 MB 磁盘空间。</translation>
    </message>
    <message>
        <source>More are waiting than this list shows: %1. They are in every total and report, and a search by number finds them.</source>
        <translation>另有 %1 条在等待，未在此列出。它们已计入各项合计和报表，按单号也能搜索到。</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>正在列出</translation>
    </message>
</context>
<context>
    <name>fenhao::UpkeepForm</name>
    <message>
        <source>Back up into</source>
        <translation>备份到</translation>
    </message>
    <message>
        <source>Each day at</source>
        <translation>每天的时刻</translation>
    </message>
    <message>
        <source>Backups to keep</source>
        <translation>保留份数</translation>
    </message>
    <message>
        <source>Archive into</source>
        <translation>归档到</translation>
    </message>
    <message>
        <source>Days until then</source>
        <translation>多少天后归档</translation>
    </message>
    <message>
        <source>Days until the index follows</source>
        <translation>多少天后移出索引</translation>
    </message>
    <message>
        <source>With no folder, none are made</source>
        <translation>不填则不生成</translation>
    </message>
    <message>
        <source>%1: it is not a time of day such as 03:00</source>
        <translation>%1：它不是形如 03:00 的时刻</translation>
    </message>
    <message>
        <source>%1: give the folder’s whole path</source>
        <translation>%1：请给出文件夹的完整路径</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number that fits here</source>
        <translation>%1：“%2”不是此处可用的数字</translation>
    </message>
</context>
<context>
    <name>fenhao::VoucherDialog</name>
    <message>
        <source>Vouchers</source>
        <translation>凭证</translation>
    </message>
    <message>
        <source>A day is exported once, and a later change to it is a reversing voucher. Double-click a line to see what it sums.</source>
        <translation>每一天只导出一次，此后的变化以冲销凭证体现。双击一行可查看其明细。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>凭证号</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>科目</translation>
    </message>
    <message>
        <source>Memo</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Debit</source>
        <translation>借方</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>贷方</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查看…</translation>
    </message>
    <message>
        <source>Optional: the import template of your Kingdee, Yonyou or Xero</source>
        <translation>可选：您的金蝶、用友或 Xero 导入模板</translation>
    </message>
    <message>
        <source>&amp;Template, if any</source>
        <translation>模板（可选）(&amp;T)</translation>
    </message>
    <message>
        <source>Saved as %1. Rows: %2.</source>
        <translation>已保存为 %1。行数：%2。</translation>
    </message>
    <message>
        <source>There is nothing new to export.</source>
        <translation>没有新的凭证可导出。</translation>
    </message>
    <message>
        <source>The clearing account goes from %1 to %2, as the channel’s balance does.</source>
        <translation>清算户从 %1 变为 %2，与渠道余额一致。</translation>
    </message>
    <message>
        <source>Write export %1 again</source>
        <translation>重新写出第 %1 次导出</translation>
    </message>
</context>
<context>
    <name>fenhao::WithdrawalDialog</name>
    <message>
        <source>Withdraw a file</source>
        <translation>撤回文件</translation>
    </message>
    <message>
        <source>Verdicts, totals and days become those of a workspace that never had the file. It can be imported again.</source>
        <translation>对账结论、总额和对账日将如同从未导入过该文件。文件可以重新导入。</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>The bill: %1 (imported at %2)</source>
        <translation>对账单：%1（%2 导入）</translation>
    </message>
    <message>
        <source>Our export: %1 (imported at %2)</source>
        <translation>业务导出文件：%1（%2 导入）</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Read a feed again</source>
        <translation>重读数据来源</translation>
    </message>
    <message>
        <source>Its stored records are read under the present settings. Each that then reads otherwise is withdrawn, and filed as it now reads.</source>
        <translation>按当前设置重新读取已保存的记录。读取结果有变的记录将被撤回，并按新的结果导入。</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重读</translation>
    </message>
    <message>
        <source>Received &amp;from</source>
        <translation>收到时间从(&amp;F)</translation>
    </message>
    <message>
        <source>Its first record, or such as 2026-11-11 14:00</source>
        <translation>从第一条记录起，或如 2026-11-11 14:00</translation>
    </message>
    <message>
        <source>Received up &amp;to</source>
        <translation>收到时间至(&amp;T)</translation>
    </message>
    <message>
        <source>Its last record</source>
        <translation>到最后一条记录</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Why, for the audit log</source>
        <translation>原因，记入审计日志</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>Going through the records</source>
        <translation>正在处理记录</translation>
    </message>
    <message>
        <source>Working out the effect</source>
        <translation>正在计算影响</translation>
    </message>
    <message>
        <source>%1 has proposed this, and it awaits a second person. Note: %2</source>
        <translation>%1 已提出这项申请，等待复核。备注：%2</translation>
    </message>
    <message>
        <source>This is above the limit, so it takes effect only once a second person approves it.</source>
        <translation>金额超过限额，须经复核后才生效。</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>提交复核</translation>
    </message>
    <message>
        <source>The proposal is rejected.</source>
        <translation>申请已驳回。</translation>
    </message>
    <message>
        <source>The funds become those of a workspace that never had the file. It can be imported again.</source>
        <translation>资金将恢复为从未导入过此文件时的状态。此文件可以再次导入。</translation>
    </message>
</context>
<context>
    <name>fenhao::WordsForm</name>
    <message>
        <source>Word in the file</source>
        <translation>文件中的用语</translation>
    </message>
    <message>
        <source>Word, or * for any</source>
        <translation>用语，* 表示任意</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
</context>
<context>
    <name>fenhao::WorkspaceView</name>
    <message>
        <source>This page has no list to export.</source>
        <translation>此页面没有可导出的列表。</translation>
    </message>
    <message>
        <source>Only an analyst or an administrator can import files.</source>
        <translation>只有对账员或管理员才能导入文件。</translation>
    </message>
    <message>
        <source>Nothing can be imported into an evidence bundle or a backup.</source>
        <translation>不能向证据包或备份中导入。</translation>
    </message>
    <message>
        <source>Try an import</source>
        <translation>试用导入</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>there is no display to open a window on; fenhao-cli needs none</source>
        <translation>没有可用的显示器，无法打开窗口；fenhao-cli 不需要显示器</translation>
    </message>
    <message>
        <source>There is no display, so the demo runs for ten seconds without its window.</source>
        <translation>没有可用的显示器，演示将以无窗口方式运行十秒。</translation>
    </message>
    <message>
        <source>A workbench for payment reconciliation.</source>
        <translation>支付对账工作台。</translation>
    </message>
    <message>
        <source>Run a simulated shop. With no display, run it for ten seconds and print the summary.</source>
        <translation>运行一家模拟商店。没有显示器时运行十秒并输出汇总。</translation>
    </message>
    <message>
        <source>A workspace, an evidence bundle or a server to open.</source>
        <translation>要打开的工作区、证据包或服务器。</translation>
    </message>
</context>
</TS>
