#include "tests/support/busyday.h"

#include "core/base/result.h"
#include "core/base/timetext.h"
#include "tests/support/lines.h"

#include <QFile>

#include <future>
#include <random>

namespace fenhao::test {
namespace {

using namespace std::chrono_literals;

QString feedOf(const QString &folder, Side side)
{
    return folder + '/' + toQString(nameOf(side));
}

/// One to one, so no two orders share a number.
std::uint64_t scrambled(std::uint64_t number)
{
    for (int round = 0; round < 3; ++round)
        number = (number ^ (number >> 31U)) * 0x9E37'79B9'7F4A'7C15;
    return number;
}

std::string padded(std::uint64_t number)
{
    const std::string digits = std::to_string(number);
    return std::string(20 - digits.size(), '0') + digits;
}

void writeSide(const BusyDay &busy, const QString &folder, Side side)
{
    QFile::remove(feedOf(folder, side));
    const Zone zone("Asia/Shanghai");
    std::mt19937_64 random(side == Side::Business ? 1 : 2);
    std::exponential_distribution delayMs(side == Side::Business ? 1e-3 : 25e-6);
    std::multimap<Instant, std::string> inFlight;
    std::string due;
    const auto arriveBy = [&](Instant time) {
        for (; !inFlight.empty() && inFlight.begin()->first <= time; inFlight.erase(inFlight.begin()))
            due += inFlight.begin()->second;
        if (due.size() > 1'000'000 || time == Instant::max())
            appendTo(feedOf(folder, side), std::exchange(due, {}));
    };
    for (std::int64_t order = 0; order < busy.orders; ++order) {
        const Instant time = kStart + busy.day * 24h + Duration(24h) * order / busy.orders;
        arriveBy(time);
        const auto serial = static_cast<std::uint64_t>(busy.day * busy.orders + order);
        const Minor fen = 1000 + scrambled(serial) % 50'000;
        const std::string number = busy.paymentNo(order);
        const std::string amount = formatDecimal(fen, 2);
        std::string line = R"({"side":")";
        line.append(nameOf(side)).append(R"(","channel":"wechat","payment_no":")").append(number);
        line.append(R"(","order_no":"O)")
            .append(number)
            .append(R"(","channel_txn_id":"42000000)")
            .append(padded(serial));
        line.append(R"(","status":"success","time":")")
            .append(formatTime(std::chrono::floor<std::chrono::seconds>(time), zone));
        line.append(R"(","currency":"CNY","amount":")").append(amount).append(R"(","paid":")").append(amount);
        line.append(R"(","discount":"0.00","fee":")").append(formatDecimal(fen * 6 / 1000, 2)).append("\"}\n");
        if (random() % 100 == 0)
            inFlight.emplace(time + 1h, line);
        inFlight.emplace(time + Duration(std::lround(delayMs(random))), std::move(line));
    }
    arriveBy(Instant::max());
}

} // namespace

BusyDay BusyDay::asked(int usualOrders)
{
    return {amountFrom("FENHAO_ORDERS", usualOrders), amountFrom("FENHAO_ORDERED", 0) == 0};
}

Config BusyDay::configIn(const QString &folder)
{
    Config config;
    for (const Side side : allOf<Side>())
        config.feeds.push_back({std::string(nameOf(side)), feedOf(folder, side), {}, {}, {}});
    return config;
}

std::string BusyDay::paymentNo(std::int64_t order) const
{
    const auto serial = static_cast<std::uint64_t>(day * orders + order);
    return padded(randomNumbers ? scrambled(serial) : serial);
}

void BusyDay::write(const QString &folder) const
{
    std::future<void> ours = std::async(std::launch::async, [&] { writeSide(*this, folder, Side::Business); });
    writeSide(*this, folder, Side::Channel);
    ours.get();
}

} // namespace fenhao::test
