#include "core/suggestion/wordchoices.h"

#include "core/config/mappings/words.h"
#include "core/suggestion/inquiry.h"

namespace fenhao {

namespace {

Kind kindOfRows(const Inquiry &inquiry)
{
    return inquiry.mapping().isOfRefunds() ? Kind::Refund : Kind::Payment;
}

/// A wrong "paid" or "unpaid" would hide differences, so where the signs are weak it returns nothing.
std::optional<Status> statusOf(const Inquiry &inquiry, std::size_t column, const std::string &word,
                               const WordCounts &counts)
{
    const bool isBilled = isShare(counts.billed, counts.rows, 60);
    if (const std::optional<Status> usual = usualStatus(word, kindOfRows(inquiry))) {
        // Shops close an order that was refunded in full, and a channel bills a refund once it has accepted it.
        const bool hasMoved = isBilled && counts.refunded == counts.billed &&
                              usual == (kindOfRows(inquiry) == Kind::Refund ? Status::Pending : Status::Closed);
        return hasMoved ? Status::Success : usual;
    }
    if (isShare(counts.withoutTime, counts.rows, 80))
        return Status::Pending;
    if (isBilled)
        return Status::Success;
    const bool isNeverBilled =
        counts.billed == 0 && counts.rows >= 3 && inquiry.usualnessOf(ColumnTarget::Status, column) > 0;
    return isNeverBilled ? std::optional(Status::Pending) : std::nullopt;
}

/// Returns the channel whose bill has most of the word's rows.
std::optional<std::string> billedChannel(const WordCounts &counts)
{
    for (const auto &[channel, rows] : counts.channels) {
        if (isShare(rows, counts.billed, 80) && isShare(rows, counts.rows - counts.withoutTime, 50))
            return channel;
    }
    return std::nullopt;
}

/// A column of names or of products has a word for nearly every row, and so would seem to explain anything.
bool hasFewWords(const Inquiry &inquiry, std::size_t column)
{
    const std::size_t words = inquiry.table().words(column).size();
    return words <= 8 && inquiry.table().rows() >= 3 * words;
}

bool hasUsualWords(const Inquiry &inquiry, std::size_t column, const auto &isUsual)
{
    const std::set<std::string> &words = inquiry.table().words(column);
    return isShare(std::ranges::count_if(words, isUsual), std::ssize(words), 40);
}

/// Returns the free columns of words that have one in nearly every row that the bills have.
std::vector<std::size_t> wordColumns(const Inquiry &inquiry)
{
    std::vector<std::size_t> columns = inquiry.freeColumns();
    // One column may say both that a row is a refund and that it succeeded.
    if (const auto kind = inquiry.columnOf(ColumnTarget::Kind);
        kind && kind != inquiry.columnOf(ColumnTarget::RefundNo))
        columns.push_back(*kind);
    std::erase_if(columns, [&](std::size_t column) {
        const auto isBlank = [&](const RowPair &pair) { return inquiry.table().text(pair.row, column).empty(); };
        return inquiry.table().words(column).empty() ||
               isShare(std::ranges::count_if(inquiry.pairs(), isBlank), std::ssize(inquiry.pairs()), 20);
    });
    return columns;
}

void chooseChannelColumn(Inquiry &inquiry)
{
    std::optional<std::tuple<std::size_t, bool, int, std::ptrdiff_t>> bestScore;
    std::optional<std::size_t> best;
    for (const std::size_t column : wordColumns(inquiry)) {
        std::set<std::string> channels;
        std::int64_t billed = 0;
        std::int64_t explained = 0;
        for (const auto &[word, counts] : countWords(inquiry, column)) {
            billed += counts.billed;
            if (const std::optional<std::string> channel = billedChannel(counts)) {
                channels.insert(*channel);
                explained += counts.channels.at(*channel);
            }
        }
        const bool isUsual =
            hasUsualWords(inquiry, column, [](const std::string &word) { return usualChannel(word).has_value(); });
        const int named = inquiry.usualnessOf(ColumnTarget::Channel, column);
        const bool tellsApart = channels.size() > 1 && isShare(explained, billed, 95) && hasFewWords(inquiry, column);
        const bool isBelievable = isUsual || (named > 0 && (billed == 0 || isShare(explained, billed, 80)));
        const std::tuple score(tellsApart ? channels.size() : 0, isUsual, named,
                               -std::ssize(inquiry.table().words(column)));
        if ((tellsApart || isBelievable) && score > bestScore) {
            bestScore = score;
            best = column;
        }
    }
    if (best)
        inquiry.assign(ColumnTarget::Channel, *best);
}

void chooseStatusColumn(Inquiry &inquiry)
{
    std::optional<std::tuple<std::int64_t, bool, int, std::ptrdiff_t>> bestScore;
    for (const std::size_t column : wordColumns(inquiry)) {
        // A status column explains the rows that the bills lack.
        std::int64_t explained = 0;
        for (const auto &[word, counts] : countWords(inquiry, column)) {
            if (statusOf(inquiry, column, word, counts).value_or(Status::Success) != Status::Success)
                explained += counts.rows - 2 * counts.billed;
        }
        const bool isUsual = hasUsualWords(inquiry, column, [&](const std::string &word) {
            return usualStatus(word, kindOfRows(inquiry)).has_value();
        });
        const int named = inquiry.usualnessOf(ColumnTarget::Status, column);
        const std::tuple score(explained, isUsual, named, -std::ssize(inquiry.table().words(column)));
        if ((isUsual || named > 0 || (explained > 0 && hasFewWords(inquiry, column))) && score > bestScore) {
            bestScore = score;
            inquiry.assign(ColumnTarget::Status, column);
        }
    }
    if (!bestScore)
        inquiry.mapping().statusWords = {{std::string(Mapping::kAnyWord), Status::Success}};
}

void learnChannels(Inquiry &inquiry, std::size_t column)
{
    // The counts have to cover the rows of words that have no channel yet.
    const std::vector<std::string> names = std::exchange(inquiry.mapping().columns[ColumnTarget::Channel], {});
    const std::map<std::string, WordCounts> words = countWords(inquiry, column);
    inquiry.mapping().columns[ColumnTarget::Channel] = names;
    for (const auto &[word, counts] : words) {
        std::optional<std::string> channel = billedChannel(counts);
        if (!channel && !inquiry.rules().config().channels.contains(word))
            channel = usualChannel(word);
        // A way to pay that is not known becomes a channel that waits for its bill, so its money stays in sight.
        if (!inquiry.mapping().channelWords.contains(Mapping::kAnyWord))
            inquiry.mapping().channelWords.try_emplace(word, channel.value_or(excerptOf(word)));
    }
}

} // namespace

std::map<std::string, WordCounts> countWords(const Inquiry &inquiry, std::size_t column, bool onlySuccesses)
{
    std::map<std::string, WordCounts> words;
    for (const std::string &word : inquiry.table().words(column))
        words[word];
    for (std::size_t row = 0; row < inquiry.table().rows(); ++row) {
        const auto word = words.find(inquiry.table().word(row, column));
        const BilledOrder *billed = inquiry.billedOrder(row);
        if (word == words.end() || (onlySuccesses && !inquiry.isSuccess(row)) ||
            (billed == nullptr && !inquiry.lacksTime(row) && !inquiry.isCovered(row)))
            continue;
        WordCounts &counts = word->second;
        ++counts.rows;
        counts.withoutTime += inquiry.lacksTime(row) ? 1 : 0;
        if (billed != nullptr) {
            ++counts.billed;
            ++counts.channels[billed->any().channel];
            counts.refunded += billed->rows[Kind::Refund].empty() ? 0 : 1;
        }
    }
    return words;
}

void chooseWordColumns(Inquiry &inquiry)
{
    chooseChannelColumn(inquiry);
    if (const std::optional<std::size_t> column = inquiry.columnOf(ColumnTarget::Channel))
        learnChannels(inquiry, *column);
    chooseStatusColumn(inquiry);
}

void learnWords(Inquiry &inquiry)
{
    Mapping &mapping = inquiry.mapping();
    // A mapping that was written by hand and lists no words takes each for a channel's name.
    if (const auto column = inquiry.columnOf(ColumnTarget::Channel);
        column && !(mapping.channelWords.empty() && mapping.header.empty()))
        learnChannels(inquiry, *column);
    if (const std::optional<std::size_t> column = inquiry.columnOf(ColumnTarget::Status)) {
        for (const auto &[word, counts] : countWords(inquiry, *column)) {
            const std::optional<Status> status = statusOf(inquiry, *column, word, counts);
            if (status && !meaningOf(mapping.statusWords, word, true))
                mapping.statusWords[word] = *status;
        }
    }
    if (const std::optional<std::size_t> column = inquiry.columnOf(ColumnTarget::Kind)) {
        for (const std::string &word : inquiry.table().words(*column)) {
            if (const std::optional<RowKind> kind = usualKind(word); kind && !meaningOf(mapping.kindWords, word, true))
                mapping.kindWords[word] = *kind;
        }
    }
}

} // namespace fenhao
