#include "core/imports/importguard.h"

#include "core/base/sha256.h"
#include "core/cases/finder.h"
#include "core/imports/statementimport.h"
#include "core/store/workspace.h"

#include <QFileInfo>

#include <xxhash.h>

namespace fenhao {
namespace {

std::set<std::pair<std::string, Side>> placesOf(const ImportRow &file)
{
    std::set<std::pair<std::string, Side>> places;
    for (const Coverage &own : file.coverage)
        places.emplace(own.day.channel, own.side);
    return places;
}

QString listOfAccounts(const std::vector<std::string> &accounts)
{
    QStringList list;
    for (const std::string &account : accounts)
        list << toQString(account);
    return list.join(QLatin1String(", "));
}

/// The other channel under which the same event counts, or else empty.
std::string channelOfTwin(Finder &finder, const RowPrint::Sample &sample)
{
    std::string channel;
    const RecordReader::Visit compare = [&](const StoredRecord &record) {
        const auto &event = record.event;
        if (event && event->key.channel != sample.key.channel && event->key.paymentNo == sample.key.paymentNo &&
            event->key.refundNo == sample.key.refundNo && event->side == sample.side && event->time == sample.time &&
            event->amount == sample.amount && event->channelTxnId == sample.channelTxnId)
            channel = event->key.channel;
    };
    try {
        for (const RecordNo record :
             finder.recentRecords(IndexName::Keys, hashOfId(sample.key.paymentNo), kPaymentPart))
            finder.reader().visit(record, compare);
    } catch (const ArchiveAway &) { // a file of another day must not need the archive
        return {};
    }
    return channel;
}

} // namespace

void RowPrint::add(std::string_view row, const Event *event)
{
    constexpr std::size_t kMostSamples = 200;
    // The hashes are added up, so that the rows' order makes no difference.
    const XXH128_hash_t hash = XXH3_128bits(row.data(), row.size());
    m_sums = {m_sums.first + hash.low64, m_sums.second + hash.high64};
    if (event == nullptr || m_events++ % m_sampleStep != 0)
        return;
    m_samples.push_back(
        {Key::copyOf(event->key), event->side, event->time, event->amount, std::string(event->channelTxnId)});
    if (m_samples.size() == kMostSamples) {
        for (std::size_t i = 1; i < kMostSamples / 2; ++i)
            m_samples[i] = std::move(m_samples[2 * i]);
        m_samples.resize(kMostSamples / 2);
        m_sampleStep *= 2;
    }
}

std::string RowPrint::identity(std::vector<Coverage> coverage, EnumSet<Kind> kinds) const
{
    std::ranges::sort(coverage, {},
                      [](const Coverage &own) { return std::tie(own.day.channel, own.side, own.day.day); });
    std::string text = std::to_string(m_sums.first) + ' ' + std::to_string(m_sums.second);
    for (const Coverage &own : coverage)
        text.append("\n").append(nameOf(own.side)).append(own.day.subject());
    for (const Kind kind : kinds.values())
        text.append("\n").append(nameOf(kind));
    return Sha256::of(text);
}

ImportGuard::ImportGuard(Workspace &workspace)
    : m_workspace(workspace)
    , m_config(workspace.configs().latest())
{
    for (const auto &[channel, accounts] : workspace.imports().learnedAccounts())
        learn(channel, accounts);
}

std::optional<ImportRow> ImportGuard::admit(const ImportRow &file, const RowPrint &print, bool forSaidDay)
{
    std::vector<ImportRow> alike = m_admitted;
    for (const std::int64_t id : m_workspace.imports().withRecords(file.records))
        alike.push_back(m_workspace.imports().read(id));
    if (const auto same = std::ranges::find(alike, file.identity, &ImportRow::identity); same != alike.end())
        return *same;
    // Also compare digests, as another release may have read the same bytes as other rows or days.
    for (const std::int64_t id : file.records > 0 && !forSaidDay && !file.coverage.empty()
                                     ? m_workspace.imports().withDigest(file.sha256)
                                     : std::vector<std::int64_t>()) {
        ImportRow other = m_workspace.imports().read(id);
        checkPlace(file, other);
        if (other.format == file.format)
            return other;
    }
    for (const ImportRow &other : alike) {
        if (file.records > 0 && print.identity(other.coverage, other.kinds) == other.identity)
            checkPlace(file, other);
    }
    checkAccounts(file);
    checkOtherChannels(file, print);
    if (!file.statements.empty()) {
        std::vector<Statement> others = m_workspace.statements().inForce();
        for (const ImportRow &earlier : m_admitted)
            others.insert(others.end(), earlier.statements.begin(), earlier.statements.end());
        StatementImport::checkPlace(file, others);
    }

    if (const auto places = placesOf(file); places.size() == 1)
        learn(places.begin()->first, file.accounts);
    m_admitted.push_back(file);
    return std::nullopt;
}

void ImportGuard::learn(const std::string &channel, const std::set<std::string> &accounts)
{
    if (!m_config.channel(channel).accounts.empty())
        return;
    for (const std::string &account : accounts) {
        if (m_config.channelOfAccount(account).empty())
            m_config.channels[channel].accounts.push_back(account);
    }
}

void ImportGuard::checkAccounts(const ImportRow &file) const
{
    const auto places = placesOf(file);
    for (const std::string &account : file.accounts) {
        const std::string owner(m_config.channelOfAccount(account));
        if (places.contains({owner, Side::Channel}))
            continue;
        for (const auto &[channel, side] : places) {
            if (!owner.empty())
                throw Failure(tr("%1: it is a bill of account %2, which belongs to %3 and not to %4.")
                                  .arg(file.path, toQString(account), toQString(owner), toQString(channel)));
            if (const std::vector<std::string> &own = m_config.channel(channel).accounts; !own.empty())
                throw Failure(
                    tr("%1: it is a bill of account %2, but %3 is account %4. Give it a channel of its own, or "
                       "add it to the accounts in that channel’s settings.")
                        .arg(file.path, toQString(account), toQString(channel), listOfAccounts(own)));
        }
    }
}

void ImportGuard::checkPlace(const ImportRow &file, const ImportRow &sameRows) const
{
    if (placesOf(file) == placesOf(sameRows) || sameRows.coverage.empty())
        return;
    const auto [channel, side] = *placesOf(sameRows).begin();
    throw Failure(
        (side == Side::Channel
             ? tr("%1: its rows count already as the bill of %2, from %3. If that was the mistake, withdraw it first.")
             : tr("%1: its rows count already as our books for %2, from %3. If that was the mistake, withdraw it "
                  "first."))
            .arg(file.path, toQString(channel), QFileInfo(sameRows.path).fileName()));
}

/// The same bill may have been downloaded again, in another form or with more rows.
void ImportGuard::checkOtherChannels(const ImportRow &file, const RowPrint &print)
{
    Finder finder(m_workspace);
    std::map<std::string, std::size_t> twins;
    for (const RowPrint::Sample &sample : print.samples()) {
        const std::string channel = channelOfTwin(finder, sample);
        if (channel.empty())
            continue;
        const std::size_t count = ++twins[channel];
        // A few rows of an export may really have moved to another channel. An id of the channel's own never does.
        const bool isProof = sample.side == Side::Channel && !sample.channelTxnId.empty();
        if (2 * count > print.samples().size() || (isProof && count > 1))
            throw Failure(tr("%1: its rows count already under %2, such as payment %3. If that was the mistake, "
                             "withdraw those first.")
                              .arg(file.path, toQString(channel), toQString(sample.key.paymentNo)));
    }
}

} // namespace fenhao
