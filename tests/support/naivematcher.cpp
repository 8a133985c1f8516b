#include "tests/support/naivematcher.h"

#include <algorithm>
#include <array>

namespace naive {
namespace {

using Records = std::vector<Record>;

const std::array<std::string, 7> kFields{"amount", "paid", "discount", "currency", "order_no", "channel_txn_id", "fee"};

std::string get(const Record &record, const std::string &field)
{
    return record.contains(field) ? record.at(field) : "";
}

Records where(Records records, const std::string &field, const std::string &value)
{
    std::erase_if(records, [&](const Record &record) { return get(record, field) != value; });
    return records;
}

Records viewOf(const Records &all, const std::string &side)
{
    Records records = where(all, "side", side);
    long long highest = -1;
    for (const Record &record : records) {
        if (record.contains("version"))
            highest = std::max(highest, std::stoll(record.at("version")));
    }
    std::erase_if(records, [&](const Record &record) {
        return record.contains("version") && std::stoll(record.at("version")) < highest;
    });
    for (const char *status : {"revoked", "success", "closed", "pending"}) {
        if (!where(records, "status", status).empty())
            return where(records, "status", status);
    }
    return {};
}

/// The records whose word on the field counts.
Records stating(Records view, const std::string &field)
{
    std::erase_if(view, [&](const Record &record) { return !record.contains(field); });
    if (std::any_of(view.begin(), view.end(), [](const Record &record) { return record.contains("version"); }))
        std::erase_if(view, [](const Record &record) { return !record.contains("version"); });
    return view;
}

std::set<std::string> values(const Records &view, const std::string &field)
{
    std::set<std::string> found;
    for (const Record &record : stating(view, field))
        found.insert(record.at(field));
    return found;
}

std::string status(const Records &view)
{
    return view.empty() ? "pending" : view.front().at("status");
}

long long earliest(const Records &view)
{
    long long time = std::stoll(view.front().at("time"));
    for (const Record &record : view)
        time = std::min(time, std::stoll(record.at("time")));
    return time;
}

void addLargest(std::map<std::string, long long> &money, const Records &view)
{
    std::pair<long long, std::string> largest{-1, ""};
    for (const Record &record : stating(view, "amount"))
        largest = std::max(largest, {std::stoll(record.at("amount")), record.at("currency")});
    money[largest.second] += view.front().contains("refund_no") ? -largest.first : largest.first;
}

std::map<std::string, long long> moneyOf(const Records &view, bool eachIdCounts)
{
    std::map<std::string, long long> money;
    if (eachIdCounts) {
        for (const std::string &id : values(view, "channel_txn_id"))
            addLargest(money, where(view, "channel_txn_id", id));
    } else if (status(view) == "success") {
        addLargest(money, view);
    }
    return money;
}

Finding compare(const Records &ours, const Records &theirs)
{
    Finding finding{"matched", {}, {}};
    bool feeForgiven = false;
    for (const std::string &field : kFields) {
        const std::set<std::string> a = values(ours, field);
        const std::set<std::string> b = values(theirs, field);
        if (a.empty() || b.empty() || a == b)
            continue;
        if (field == "fee" && std::llabs(std::stoll(*a.begin()) - std::stoll(*b.begin())) <= 1)
            feeForgiven = true;
        else
            finding.fields.insert(field);
    }
    if (!ours.front().contains("refund_no") && std::llabs(earliest(ours) - earliest(theirs)) > 900)
        finding.fields.insert("time");
    if (!finding.fields.empty())
        finding.verdict = "mismatch";
    else if (feeForgiven)
        finding.verdict = "explained";
    return finding;
}

Finding decide(const Records &ours, const Records &theirs)
{
    if (status(ours) != "success" && status(theirs) != "success")
        return {"no_money", {}, {}};
    if (status(theirs) == "success" && values(theirs, "channel_txn_id").size() > 1)
        return {"duplicate_payment", {}, {}};
    for (const Records &view : {ours, theirs}) {
        for (const std::string &field : kFields) {
            if (status(view) == "success" && values(view, field).size() > 1)
                return {"conflict", {}, {}};
        }
    }
    if (status(theirs) == "pending")
        return {"missing_channel", {}, {}};
    if (status(ours) == "pending")
        return {"missing_business", {}, {}};
    if (status(ours) != status(theirs))
        return {"mismatch", {"status"}, {}};
    return compare(ours, theirs);
}

} // namespace

Answer reconcile(const std::vector<Record> &records)
{
    const std::set<Record> distinct(records.begin(), records.end());
    std::map<std::string, Records> byKey;
    for (const Record &record : distinct)
        byKey[record.at("channel") + '/' + record.at("payment_no") + '/' + get(record, "refund_no")].push_back(record);

    Answer answer;
    answer.duplicates = std::ssize(records) - std::ssize(distinct);
    for (const auto &[key, own] : byKey) {
        Finding finding = decide(viewOf(own, "business"), viewOf(own, "channel"));
        for (const std::string side : {"business", "channel"}) {
            for (const auto &[currency, money] :
                 moneyOf(viewOf(own, side), side == "channel" && finding.verdict == "duplicate_payment")) {
                finding.delta[currency] += side == "channel" ? money : -money;
                answer.totals[(own.front().at("channel") + '/').append(currency).append("/").append(side)] += money;
            }
        }
        std::erase_if(finding.delta, [](const auto &entry) { return entry.second == 0; });
        answer.keys[key] = finding;
    }
    std::erase_if(answer.totals, [](const auto &entry) { return entry.second == 0; });
    return answer;
}

} // namespace naive
