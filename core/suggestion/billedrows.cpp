#include "core/suggestion/billedrows.h"

#include "core/files/inputfile.h"

namespace fenhao {

bool BilledOrder::has(Kind kind, Minor amount) const
{
    Minor sum = 0;
    for (const BilledRow &row : rows[kind]) {
        if (row.amount == amount)
            return true;
        sum += row.amount;
    }
    return !rows[kind].empty() && sum == amount;
}

void BilledRows::add(const ImportRequest &bill, const Config &config, const std::unordered_set<std::string> &wanted,
                     const ProgressReport &progress)
{
    constexpr std::size_t kMostRowsOfAnOrder = 50;
    const RuleBook rules(config);
    InputFile file(bill.file, bill.options, config);
    DayKey lastDay;
    std::string paymentNo;
    const InputFile::Visit keep = [&](const Origin &, const RawRecord &, const auto &event) {
        if (!event || event->side != Side::Channel || event->status != Status::Success)
            return;
        const KeyView key = event->key;
        ++m_counts[key.kind()];
        if (const Day day = rules.calendar(rules.channel(key.channel)).dayOf(event->time);
            day != lastDay.day || key.channel != lastDay.channel)
            m_days.insert(lastDay = {std::string(key.channel), day});
        if (!wanted.contains(paymentNo.assign(key.paymentNo)))
            return;
        std::vector<BilledRow> &rows = m_orders[paymentNo].rows[key.kind()];
        if (rows.size() < kMostRowsOfAnOrder)
            rows.push_back({std::string(key.channel), std::string(key.refundNo), std::string(event->channelTxnId),
                            std::string(event->orderNo), event->time, event->currency, event->amount, event->paid,
                            event->discount, event->fee});
    };
    // The refunds have to keep their own numbers here, to show whether the export has them.
    Config asWritten = config;
    for (auto &[name, channel] : asWritten.channels)
        channel.refundsBySum = false;
    EventReader reader(asWritten);
    for (FileRecords piece; file.readSome(reader, piece, keep);)
        std::apply(stepOf(progress, 0, 1), file.progress());
    file.prove();
}

const BilledOrder *BilledRows::find(const std::string &paymentNo) const
{
    const auto found = m_orders.find(paymentNo);
    return found == m_orders.end() ? nullptr : &found->second;
}

} // namespace fenhao
