<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CaseDesk</name>
    <message>
        <source>Case #%1 has been closed in the meantime.</source>
        <translation>工单 #%1 已在此期间关闭。</translation>
    </message>
    <message>
        <source>The facts of case #%1 have changed. Look at it again before you decide.</source>
        <translation>工单 #%1 的事实已变化，请重新查看后再处理。</translation>
    </message>
    <message>
        <source>This reason needs a note.</source>
        <translation>选择此原因时必须填写备注。</translation>
    </message>
    <message>
        <source>Only a resolved case can be reopened.</source>
        <translation>只有已处理的工单才能重新打开。</translation>
    </message>
    <message>
        <source>A note is at most %L1 characters.</source>
        <translation>备注最多 %L1 个字符。</translation>
    </message>
    <message>
        <source>There is no case #%1.</source>
        <translation>工单 #%1 不存在。</translation>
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
        <source>WS is a workspace’s path. “fenhao-cli COMMAND --help” says more about each command.</source>
        <translation>WS 是工作区的路径。“fenhao-cli 命令 --help”可查看各命令的详细说明。</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 verify found a fault; 2 the job could not be done.</source>
        <translation>退出码：0 完成；1 verify 发现问题；2 无法完成。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>The workspace file.</source>
        <translation>工作区文件。</translation>
    </message>
    <message>
        <source>Print JSON, for scripts.</source>
        <translation>输出 JSON，供脚本使用。</translation>
    </message>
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
        <translation>数据源与渠道规则（JSON）。</translation>
    </message>
    <message>
        <source>Follow the feeds and match what arrives.</source>
        <translation>跟踪数据源并实时对账。</translation>
    </message>
    <message>
        <source>It resumes where it left off, and stops cleanly on SIGINT or SIGTERM. One process runs a workspace at a time; the other commands work meanwhile.</source>
        <translation>从上次的位置继续；收到 SIGINT 或 SIGTERM 时安全退出。同一工作区同时只能由一个进程运行，其他命令可照常使用。</translation>
    </message>
    <message>
        <source>Stop once every feed is read to its end and committed.</source>
        <translation>所有数据源读完并提交后退出。</translation>
    </message>
    <message>
        <source>Print the counts, the totals and the proof.</source>
        <translation>输出笔数、总额与平衡校验。</translation>
    </message>
    <message>
        <source>“Unexplained” is the channel’s total less ours and less every listed difference. It should be zero.</source>
        <translation>“未解释”是渠道总额减去业务总额和所有已列差异，应当为零。</translation>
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
        <source>A payment, refund, order or channel number, or a case as #12.</source>
        <translation>支付单号、退款单号、订单号、渠道流水号，或 #12 形式的工单号。</translation>
    </message>
    <message>
        <source>List the records that could not be read.</source>
        <translation>列出无法解析的记录。</translation>
    </message>
    <message>
        <source>Each is named by its file, line and cause.</source>
        <translation>每条都注明文件、行号和原因。</translation>
    </message>
    <message>
        <source>Check the workspace against its raw records.</source>
        <translation>用原始记录校验工作区。</translation>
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
        <source>A change is an audit entry. Where it affects verdicts, the channel’s keys are judged again.</source>
        <translation>每次修改都记入审计日志。影响结论时，该渠道的交易会重新判定。</translation>
    </message>
    <message>
        <source>Replace the configuration with this one.</source>
        <translation>用此文件替换配置。</translation>
    </message>
    <message>
        <source>Made %1. Feeds: %2.</source>
        <translation>已创建 %1。数据源：%2 个。</translation>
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
        <source>All is in order. Records: %1. Keys: %2. Audit entries: %3.</source>
        <translation>一切正常。记录 %1 条，交易 %2 笔，审计条目 %3 条。</translation>
    </message>
    <message>
        <source>Faults found in %1: %2.</source>
        <translation>在 %1 中发现 %2 个问题。</translation>
    </message>
</context>
<context>
    <name>Config</name>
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
        <source>“%1” is not one of %2</source>
        <translation>“%1”不是 %2 之一</translation>
    </message>
    <message>
        <source>there are more than %1</source>
        <translation>超过了 %1 个</translation>
    </message>
    <message>
        <source>a configuration is at most 4 MiB</source>
        <translation>配置不得超过 4 MiB</translation>
    </message>
    <message>
        <source>“%1” is not supported; the supported type is “%2”</source>
        <translation>不支持“%1”；支持的类型是“%2”</translation>
    </message>
    <message>
        <source>“%1” is needed</source>
        <translation>必须提供“%1”</translation>
    </message>
    <message>
        <source>“%1” is not an ISO 4217 currency</source>
        <translation>“%1”不是 ISO 4217 币种</translation>
    </message>
    <message>
        <source>“%1” is not a time zone such as Asia/Shanghai</source>
        <translation>“%1”不是 Asia/Shanghai 这样的时区</translation>
    </message>
    <message>
        <source>another feed is named “%1” too</source>
        <translation>另一个数据源也叫“%1”</translation>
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
        <source>%1 already exists, and was left as it is</source>
        <translation>%1 已存在，未作任何改动</translation>
    </message>
    <message>
        <source>the workspace is damaged: its state is missing</source>
        <translation>工作区已损坏：缺少状态信息</translation>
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
        <translation>没有名为“%1”的数据源。</translation>
    </message>
</context>
<context>
    <name>FeedDetail</name>
    <message>
        <source>A JSON Lines file</source>
        <translation>JSON Lines 文件</translation>
    </message>
    <message>
        <source>As each record says</source>
        <translation>以记录为准</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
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
        <source>It is read to its end, and new lines are picked up as they are written.</source>
        <translation>已读到末尾，新写入的行会立即读取。</translation>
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
        <translation>%1 时 %2 分</translation>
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
    <name>HttpSource</name>
    <message>
        <source>the reply is longer than 1 MiB</source>
        <translation>应答超过 1 MiB</translation>
    </message>
    <message>
        <source>no reply in time</source>
        <translation>应答超时</translation>
    </message>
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
</context>
<context>
    <name>KeyCells</name>
    <message>
        <source>Payment or refund</source>
        <translation>支付或退款单号</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Another program (process %1) is following the feeds. You can look and decide here meanwhile.</source>
        <translation>另一个程序（进程 %1）正在跟踪数据源。你仍可在此查看和处理。</translation>
    </message>
    <message>
        <source>Nothing is following the feeds.</source>
        <translation>目前没有程序在跟踪数据源。</translation>
    </message>
    <message>
        <source>Nothing is following the feeds: %1</source>
        <translation>目前没有程序在跟踪数据源：%1</translation>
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
        <source>This workspace has no feeds.</source>
        <translation>此工作区没有数据源。</translation>
    </message>
    <message>
        <source>Feed “%1” is paused. Nothing that waits for it becomes overdue.</source>
        <translation>数据源“%1”已暂停，等待它的交易不会超时。</translation>
    </message>
    <message>
        <source>Feed “%1” cannot be read: %2</source>
        <translation>无法读取数据源“%1”：%2</translation>
    </message>
    <message>
        <source>Feed “%1” is waiting for %2, which does not exist.</source>
        <translation>数据源“%1”正在等待 %2，该文件不存在。</translation>
    </message>
    <message>
        <source>The file of feed “%1” was truncated or replaced, and no copy of the old one was found. Any lines that were added just before may never have been read.</source>
        <translation>数据源“%1”的文件被截断或替换，且未找到旧文件的副本。此前刚写入的行可能未被读取。</translation>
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
        <source>%1’s records are %2 behind ours. Waiting for them: %3.</source>
        <translation>%1 的记录比业务侧落后 %2。等待中：%3 笔。</translation>
    </message>
    <message>
        <source>Our records for %1 are %2 behind the channel’s. Waiting for them: %3.</source>
        <translation>业务侧的 %1 记录比渠道侧落后 %2。等待中：%3 笔。</translation>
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
        <source>Quarantined</source>
        <translation>解析异常</translation>
    </message>
    <message>
        <source>It takes no part in matching. If its source sends it again in good order, that copy counts.</source>
        <translation>它不参与对账。若来源重新发送正确的记录，则以新记录为准。</translation>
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
        <translation>%1“%2”的小数位多于其币种</translation>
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
        <source>%1 “%2” is given, but kind is not refund</source>
        <translation>提供了 %1“%2”，但 kind 不是 refund</translation>
    </message>
    <message>
        <source>%1 “%2” would be past the limit of 1,000 channels</source>
        <translation>%1“%2”将超出 1,000 个渠道的上限</translation>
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
    <name>Setting</name>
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
</context>
<context>
    <name>Story</name>
    <message>
        <source>A record with this payment number is in quarantine.</source>
        <translation>解析异常队列中有一条此支付单号的记录。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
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
        <source>It was resolved earlier as “%1”; check whether that needs reversing.</source>
        <translation>此前已按“%1”处理，请确认是否需要冲正。</translation>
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
        <source>%1 resolved it as “%2”.</source>
        <translation>%1 已按“%2”处理。</translation>
    </message>
    <message>
        <source>Its case closed itself at %1.</source>
        <translation>其工单已于 %1 自动关闭。</translation>
    </message>
    <message>
        <source>It went overdue while a side was silent (incident %1).</source>
        <translation>它在一侧静默期间超时（事件 %1）。</translation>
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
        <source>%1. Note: %2</source>
        <translation>%1。备注：%2</translation>
    </message>
    <message>
        <source>Resolved by %1: %2</source>
        <translation>%1 已处理：%2</translation>
    </message>
    <message>
        <source>Case closed itself</source>
        <translation>工单自动关闭</translation>
    </message>
    <message>
        <source>Case opened</source>
        <translation>工单已创建</translation>
    </message>
    <message>
        <source>Reopened by %1</source>
        <translation>%1 重新打开</translation>
    </message>
    <message>
        <source>Case reopened</source>
        <translation>工单重新打开</translation>
    </message>
    <message>
        <source>Case reopened, as its facts changed</source>
        <translation>事实已变化，工单重新打开</translation>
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
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>No money moved</source>
        <translation>无资金变动</translation>
    </message>
    <message>
        <source>Paid twice</source>
        <translation>重复支付</translation>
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
        <source>Not in our books</source>
        <translation>业务侧缺失</translation>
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
        <source>Finding #%1: %2, %3, %4, %5</source>
        <translation>异常发现 #%1：%2，%3，%4，%5</translation>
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
        <source>Closed</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Channel’s total</source>
        <translation>渠道侧总额</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>未解释</translation>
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
</context>
<context>
    <name>Verifier</name>
    <message>
        <source>configuration %1 is not the one in the audit log</source>
        <translation>配置 %1 与审计日志记录的不符</translation>
    </message>
    <message>
        <source>case #%1 is not as the audit log left it</source>
        <translation>工单 #%1 与审计日志记录的不符</translation>
    </message>
    <message>
        <source>a case that the audit log opened is missing</source>
        <translation>审计日志中创建过的某个工单已丢失</translation>
    </message>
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
        <source>the key index does not match the journal</source>
        <translation>交易索引与流水不符</translation>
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
    <message>
        <source>%1: %2 %3 is unexplained</source>
        <translation>%1：有 %2 %3 未解释</translation>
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
        <source>In fields set to be ignored</source>
        <translation>设为忽略的字段</translation>
    </message>
    <message>
        <source>Channel’s total</source>
        <translation>渠道侧总额</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>未解释</translation>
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
</context>
<context>
    <name>fenhao::CasesPage</name>
    <message>
        <source>Cases</source>
        <translation>差异工单</translation>
    </message>
    <message>
        <source>These have waited and been rechecked, and still differ.</source>
        <translation>已经等待并重查，仍有差异。</translation>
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
        <translation>账龄</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Filter by number or note</source>
        <translation>按单号或备注筛选</translation>
    </message>
    <message>
        <source>Open cases</source>
        <translation>待处理工单</translation>
    </message>
    <message>
        <source>Open findings</source>
        <translation>待处理的异常发现</translation>
    </message>
    <message>
        <source>Resolved by a person</source>
        <translation>人工已处理</translation>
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
        <source>All of %1</source>
        <translation>%1 全天</translation>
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
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Wait (TTL)</source>
        <translation>等待时限</translation>
    </message>
    <message>
        <source>seconds until overdue</source>
        <translation>秒后视为超时</translation>
    </message>
    <message>
        <source>Recheck after</source>
        <translation>重查间隔</translation>
    </message>
    <message>
        <source>seconds, one for each attempt</source>
        <translation>秒，每次重查一个</translation>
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
        <source>Ask our books at</source>
        <translation>业务侧查询地址</translation>
    </message>
    <message>
        <source>Ask the channel at</source>
        <translation>渠道侧查询地址</translation>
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
        <source>Optional, such as %1</source>
        <translation>可选，例如 %1</translation>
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
        <source>Resolve…</source>
        <translation>处理…</translation>
    </message>
    <message>
        <source>Reopen…</source>
        <translation>重新打开…</translation>
    </message>
    <message>
        <source>Recheck now</source>
        <translation>立即重查</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>This could not be loaded</source>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>Copy number</source>
        <translation>复制单号</translation>
    </message>
    <message>
        <source>Copy record</source>
        <translation>复制记录</translation>
    </message>
    <message>
        <source>Copy path</source>
        <translation>复制路径</translation>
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
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Case #%1 is resolved.</source>
        <translation>工单 #%1 已处理。</translation>
    </message>
    <message>
        <source>Reopen case #%1</source>
        <translation>重新打开工单 #%1</translation>
    </message>
    <message>
        <source>The resolution stays in the audit log. Why is the case being reopened?</source>
        <translation>原处理结果会保留在审计日志中。为什么要重新打开？</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Case #%1 is open again.</source>
        <translation>工单 #%1 已重新打开。</translation>
    </message>
    <message>
        <source>Asking now. The answer will be in the timeline.</source>
        <translation>正在查询，结果会显示在时间线中。</translation>
    </message>
    <message>
        <source>Feed “%1” is resumed.</source>
        <translation>数据源“%1”已恢复。</translation>
    </message>
    <message>
        <source>Feed “%1” is paused.</source>
        <translation>数据源“%1”已暂停。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
</context>
<context>
    <name>fenhao::FeedsForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>JSON Lines file</source>
        <translation>JSON Lines 文件</translation>
    </message>
    <message>
        <source>Add a feed</source>
        <translation>添加数据源</translation>
    </message>
    <message>
        <source>A feed has no file. Pick one, or remove the row.</source>
        <translation>有一个数据源没有文件。请选择文件或删除该行。</translation>
    </message>
    <message>
        <source>Feed “%1” has no file. Pick one, or remove the row.</source>
        <translation>数据源“%1”没有文件。请选择文件或删除该行。</translation>
    </message>
    <message>
        <source>Two feeds are named “%1”.</source>
        <translation>有两个数据源都叫“%1”。</translation>
    </message>
    <message>
        <source>As each record says</source>
        <translation>以记录为准</translation>
    </message>
    <message>
        <source>Remove this feed</source>
        <translation>删除此数据源</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl *.ndjson *.json *.log);;All files (*)</source>
        <translation>JSON Lines (*.jsonl *.ndjson *.json *.log);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>fenhao::FeedsPage</name>
    <message>
        <source>Feeds</source>
        <translation>数据源</translation>
    </message>
    <message>
        <source>Where the records come from. A paused feed resumes where it stopped.</source>
        <translation>记录的来源。暂停的数据源会从停止处继续。</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>数据源</translation>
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
        <translation>此工作区没有数据源，请在“设置”中添加。</translation>
    </message>
</context>
<context>
    <name>fenhao::IncidentButton</name>
    <message>
        <source>Set off an incident</source>
        <translation>触发故障</translation>
    </message>
    <message>
        <source>alipay runs ten minutes late</source>
        <translation>alipay 延迟十分钟</translation>
    </message>
    <message>
        <source>alipay’s callbacks are held back. Watch the pool grow and rechecks settle it, with no case opened.</source>
        <translation>alipay 的回调已被扣留。缓冲池会增长，再由重查了结，不会产生工单。</translation>
    </message>
    <message>
        <source>A wechat shard sends no fee</source>
        <translation>wechat 的一个分片不传手续费</translation>
    </message>
    <message>
        <source>One wechat callback in ten now lacks its fee. Watch Quarantine, and then Rechecks.</source>
        <translation>现在每十条 wechat 回调就有一条缺少手续费。请看“解析异常”，再看“重查队列”。</translation>
    </message>
    <message>
        <source>wechat keeps one extra fen on every order</source>
        <translation>wechat 每单多收一分钱</translation>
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
    <name>fenhao::LocalWorkbench</name>
    <message>
        <source>Record %1 is not in quarantine.</source>
        <translation>记录 %1 不在解析异常队列中。</translation>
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
        <source>Fenhao workspaces (*.fenhao);;All files (*)</source>
        <translation>分毫工作区 (*.fenhao);;所有文件 (*)</translation>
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
        <translation>数据源</translation>
    </message>
    <message>
        <source>Files that Fenhao follows as they grow; they need not exist yet. Each line is one event, such as:</source>
        <translation>分毫会持续跟踪这些文件，文件可以暂不存在。每行是一个事件，例如：</translation>
    </message>
    <message>
        <source>Each channel starts with the usual rules: yuan, China time, a ten-minute wait. Change them in Settings.</source>
        <translation>各渠道默认使用常规规则：人民币、北京时间、等待十分钟。可在“设置”中修改。</translation>
    </message>
    <message>
        <source>Choose a file for the workspace.</source>
        <translation>请为工作区选择一个文件。</translation>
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
        <translation>查看数据源</translation>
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
        <translation>正在等待另一侧。迟到不等于出错，这些都不算差异。</translation>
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
        <translation>账龄</translation>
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
        <source>On hold</source>
        <translation>计时暂停</translation>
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
        <source>Feed</source>
        <translation>数据源</translation>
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
        <source>Every record could be read.</source>
        <translation>所有记录均已成功解析。</translation>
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
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1后</translation>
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
        <source>&amp;Note</source>
        <translation>备注(&amp;N)</translation>
    </message>
    <message>
        <source>%1 · %2 at risk</source>
        <translation>%1 · 风险金额 %2</translation>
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
        <source>Fenhao records this in the audit log and moves no money. If the facts change, the case reopens so that someone can reverse it.</source>
        <translation>分毫只把处理记入审计日志，不会动用资金。若事实变化，工单会重新打开以便冲正。</translation>
    </message>
    <message>
        <source>Fenhao records this in the audit log. The difference stays in the totals until new records settle it.</source>
        <translation>分毫会把处理记入审计日志。在新记录了结之前，差额仍计入总额。</translation>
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
        <source>More payments share this number than are shown.</source>
        <translation>使用此单号的交易多于已显示的。</translation>
    </message>
    <message>
        <source>Nothing is known under “%1”. The search needs the whole number.</source>
        <translation>“%1”下没有任何记录。搜索需要完整的单号。</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>解析异常</translation>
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
        <translation>数据源</translation>
    </message>
    <message>
        <source>A feed is known by its name: under a new name, its file is read from the start.</source>
        <translation>数据源以名称区分：改名后会从头读取文件。</translation>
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
        <source>A new tolerance, zone or ignored field judges all of the channel’s payments again.</source>
        <translation>修改容差、时区或忽略字段后，该渠道的全部交易会重新判定。</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>缓冲池</translation>
    </message>
    <message>
        <source>How many entries stay in memory. The rest spill to the workspace, and nothing is dropped.</source>
        <translation>内存中保留的条目数。其余溢出到工作区，不会丢弃。</translation>
    </message>
    <message>
        <source>Its name, exactly as its records give it:</source>
        <translation>渠道名称（须与记录中完全一致）：</translation>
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
        <translation>数据源</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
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
        <source>Pick your order feed and your channels’ feeds.</source>
        <translation>选择订单数据源和渠道数据源。</translation>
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
</context>
<context>
    <name>fenhao::StatusLine</name>
    <message>
        <source>Feeds being read: %1 of %2</source>
        <translation>正在读取的数据源：%1 / %2</translation>
    </message>
    <message>
        <source>%1 records/s · saved %2</source>
        <translation>%1 条/秒 · %2保存</translation>
    </message>
    <message>
        <source>Operator: %1</source>
        <translation>操作员：%1</translation>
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
        <source>Find any payment, refund, order or channel number (%1)</source>
        <translation>查找支付单号、退款单号、订单号或渠道流水号（%1）</translation>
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
        <source>A workspace to open.</source>
        <translation>要打开的工作区。</translation>
    </message>
    <message>
        <source>Run a simulated shop. With no display, run it for ten seconds and print the summary.</source>
        <translation>运行一家模拟商店。没有显示器时运行十秒并输出汇总。</translation>
    </message>
</context>
</TS>
