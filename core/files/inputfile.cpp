#include "core/files/inputfile.h"

#include "core/base/job.h"
#include "core/files/accounts.h"
#include "core/files/tablesurvey.h"
#include "core/files/workbook.h"
#include "core/formats/bills/alipayrows.h"
#include "core/formats/bills/unionpayrows.h"
#include "core/formats/json/envelope.h"

#include <QDate>
#include <QDateTime>
#include <QFileInfo>

#include <set>

namespace fenhao {
namespace {

constexpr std::size_t kMostMembers = 1000;
constexpr int kMostDays = 400;

/// Runs `job`, and puts `location` before what it throws.
template <typename Job>
auto naming(const QString &location, Job job)
{
    const auto located = [&location](const Failure &failure) {
        return location + QLatin1String(": ") + QString::fromUtf8(failure.what());
    };
    try {
        return job();
    } catch (const NotUnderstood &failure) {
        throw NotUnderstood(located(failure), failure.sample(), failure.lack());
    } catch (const Failure &failure) {
        throw Failure(located(failure));
    }
}

bool hasTrailer(Format format)
{
    return format == Format::Wechat || format == Format::Alipay;
}

QString shown(Minor value, bool isCount)
{
    const int decimals = value % 1000 != 0 ? ControlSums::kDecimals : 2;
    return toQString(isCount ? formatDecimal(value / ControlSums::kOne, 0)
                             : formatDecimal(decimals == 2 ? value / 1000 : value, decimals));
}

bool isNamedAsTable(const QString &suffix)
{
    return QStringLiteral("csv tsv xls xlsx jsonl gz zip").split(u' ').contains(suffix);
}

/// Follows a table's rows, to tell which of them only list a further item of the order above.
class ItemRows
{
public:
    /// Call this for every row, in order.
    bool isFurtherItem(const tl::expected<Event, Rejection> &row)
    {
        if (row) {
            m_order = row->key.paymentNo;
            m_isUnderOrder = true;
            return false;
        }
        const Rejection &why = row.error();
        if (why.flaw == Flaw::FurtherItem && m_isUnderOrder &&
            (why.paymentNo.empty() || m_order.empty() || why.paymentNo == m_order))
            return true;
        m_order = why.paymentNo;
        m_isUnderOrder = !m_order.empty();
        return false;
    }

    /// Starts from the row above a piece's first row. That row belongs to the previous piece, which another thread may
    /// have read.
    void startAfter(const tl::expected<Event, Rejection> &row)
    {
        isFurtherItem(row);
        m_isUnderOrder = m_isUnderOrder || row.error().flaw == Flaw::FurtherItem;
    }

private:
    std::string m_order;
    bool m_isUnderOrder = false;
};

} // namespace

InputFile::InputFile(const Upload &file, ReadOptions options, Config config)
    : m_path(file.path())
    , m_source(file.onHost())
    , m_options(std::move(options))
    , m_config(std::move(config))
    , m_recogniser(m_options, m_config)
    , m_location(m_path)
    , m_accounts(std::make_unique<AccountUse>())
{
    if (m_options.channel.size() > kMaxIdBytes)
        throw Failure(QCoreApplication::translate("Importer", "A channel’s name has 1 to %1 bytes.").arg(kMaxIdBytes));
    naming(m_path, [this] {
        if (Workbook::isOne(m_source))
            m_workbook = std::make_unique<Workbook>(m_source);
        else
            m_unpacker = std::make_unique<Unpacker>(m_source);
    });
    if (openNextPart())
        return;
    if (m_skipped.empty()) // An empty file has no members at all.
        naming(m_path, [this] {
            m_parts.push_back({m_recogniser.recognise({}, QFileInfo(m_path).fileName(), {}), {}});
            m_accounts->addAccount(firstPart().account);
        });
    else
        throw NotUnderstood(std::ranges::max_element(m_skipped, {}, [](const Skipped &own) {
                                return own.why.sample().header.size();
                            })->why);
}

InputFile::~InputFile() = default;

bool InputFile::openNextPart()
{
    m_reader.reset();
    while (const std::optional<QString> member =
               naming(m_path, [this] { return m_workbook ? m_workbook->next() : m_unpacker->next(); })) {
        if (m_parts.size() + m_skipped.size() >= kMostMembers)
            throw Failure(tr("%1: it has more than %2 parts").arg(m_path).arg(kMostMembers));
        if (!m_workbook && isJunkMember(*member))
            continue;
        m_location = member->isEmpty() ? m_path : QStringLiteral("%1 (%2)").arg(m_path, *member);
        try {
            naming(m_location,
                   [&] { openPart(m_workbook ? static_cast<ByteSource &>(*m_workbook) : *m_unpacker, *member); });
        } catch (const NotUnderstood &failure) {
            const QString suffix = QFileInfo(*member).suffix().toLower();
            const bool hasRows =
                m_reader ? lineOfFirstRow(m_reader->head()).has_value() : m_workbook || isNamedAsTable(suffix);
            m_skipped.push_back({failure, suffix, hasRows});
            m_reader.reset();
        }
        if (m_reader) {
            m_suffixesRead << QFileInfo(*member).suffix().toLower();
            return true;
        }
    }
    if (m_parts.empty() && !m_summary.empty())
        throw Failure(tr("%1: this is the summary of an Alipay bill (汇总); its rows are in the detail file (业务明细)")
                          .arg(m_path));
    return false;
}

void InputFile::openPart(ByteSource &source, const QString &member)
{
    m_reader.emplace(source, m_recogniser, m_config.mapping(m_options.format) != nullptr, m_workbook != nullptr);
    if (m_reader->head().starts_with("#支付宝业务汇总查询")) {
        m_summary = AlipayRows::readSummary(m_reader->head());
        if (m_summary.empty())
            throw Failure(tr("the summary is cut off"));
        m_reader.reset();
        return;
    }

    const QFileInfo file(m_path);
    const Day written(std::chrono::days(QDate(1970, 1, 1).daysTo(QFileInfo(m_source).lastModified().date())));
    Recognition found = m_recogniser.recognise(m_reader->head(), QFileInfo(member).fileName() + u' ' + file.fileName(),
                                               written, m_workbook ? std::optional(m_workbook->epoch()) : std::nullopt);
    if (m_workbook && m_workbook->isHidden())
        found.notes << tr("this sheet is hidden, and its rows count all the same");
    m_accounts->addAccount(found.account);
    m_reader->begin(found);
    Origin origin{.kind = OriginKind::Import,
                  .location = m_location,
                  .side = found.side,
                  .channel = found.channel,
                  .layout = found.layout.toText()};
    if (!m_parts.empty())
        found.sample = {};
    Layout asRefunds = found.layout;
    asRefunds.asRefunds = true;
    Origin refundsOrigin = origin;
    refundsOrigin.layout = asRefunds.toText();
    m_parts.push_back({std::move(found), std::move(origin), std::move(refundsOrigin)});
}

InputFile::Part *InputFile::nextPiece(FileRecords &piece)
{
    const std::scoped_lock lock(m_mutex);
    // After a failure, the other threads find nothing more to read.
    auto giveUp = qScopeGuard([this] { m_reader.reset(); });
    while (m_reader && !naming(m_location, [&] { return m_reader->read(piece); })) {
        m_parts.back().stated = m_reader->trailer();
        openNextPart();
    }
    giveUp.dismiss();
    return m_reader ? &m_parts.back() : nullptr;
}

bool InputFile::readSome(EventReader &reader, FileRecords &piece, const Visit &visit)
{
    Part *part = nextPiece(piece);
    if (part == nullptr)
        return false;
    if (m_config.readsBinlog(part->recognition.layout.mapping)) {
        piece.separated.clear();
        separateRows(piece.records, piece.separated);
    }
    bool anyRead = false;
    const EventReader::Context context = reader.contextOf(part->origin);
    const bool isTable = part->recognition.layout.format == Format::Table;
    ItemRows items;
    if (isTable && !piece.above.empty())
        items.startAfter(reader.readIn(context, {piece.above}));
    std::int64_t furtherItems = 0;
    AccountUse accounts;
    std::string account;
    std::vector<RawRecord> withRefunds;
    for (const RawRecord &record : piece.records) {
        const tl::expected<Event, Rejection> event = reader.readIn(context, record);
        if (isTable && items.isFurtherItem(event)) {
            ++furtherItems;
            continue;
        }
        // A rejected row's columns may be shifted, so its account is not trusted.
        const bool reads = event || !event.error().isQuarantined();
        if (reads && reader.lastAccount() != account)
            accounts.addAccount(account = reader.lastAccount());
        if (event && part->recognition.mayMixAccounts)
            accounts.addPayment(account, event->key);
        anyRead = anyRead || reads;
        if (!anyRead)
            noteFlaw(*part, record.line, event.error());
        visit(part->origin, record, event);
        if (reader.lastHasRefunds())
            withRefunds.push_back(record);
    }
    for (const RawRecord &record : withRefunds)
        visit(part->refundsOrigin, record, reader.read(record, part->refundsOrigin));

    const std::scoped_lock lock(m_mutex);
    m_anyRead = m_anyRead || anyRead;
    *m_accounts += accounts;
    part->furtherItems += furtherItems;
    part->summed += reader.takeSums(part->origin);
    return true;
}

void InputFile::noteFlaw(const Part &part, std::int64_t line, const Rejection &why)
{
    const std::scoped_lock lock(m_mutex);
    if (m_firstFlaw.isEmpty())
        m_firstFlaw = tr("%1: not one row can be read. Line %2: %3")
                          .arg(part.origin.location, QString::number(line), why.describe());
}

std::pair<std::int64_t, std::int64_t> InputFile::progress() const
{
    const std::scoped_lock lock(m_mutex);
    return m_unpacker
               ? std::pair(std::min(m_unpacker->fileBytesRead(), m_unpacker->fileBytes()), m_unpacker->fileBytes())
               : std::pair<std::int64_t, std::int64_t>();
}

void InputFile::compare(const std::vector<ControlFigure> &stated, const ControlSums &summed, const QString &location)
{
    for (const ControlFigure &figure : stated) {
        const Minor sum = summed[figure.slot].value_or(figure.value);
        // Old bills have fees below a fen, and round their sum.
        constexpr Minor kFen = ControlSums::kOne / 100;
        if (sum == figure.value || (sum % kFen != 0 && magnitude(sum - figure.value) < kFen))
            continue;
        QString cause = tr("a row was changed");
        if (figure.isCount)
            cause = sum < figure.value ? tr("a row is missing") : tr("there is a row too many");
        throw Failure(
            tr("%1: the bill is not whole, as %2: its summary gives %3 as %4, but its rows come to %5")
                .arg(location, cause, figure.name, shown(figure.value, figure.isCount), shown(sum, figure.isCount)));
    }
}

void InputFile::proveTrailers() const
{
    // A zip's parts may each have a trailer, or share the last one's.
    ControlSums sinceTrailer;
    ControlSums all;
    for (const Part &part : m_parts) {
        const Format format = part.recognition.layout.format;
        if (!hasTrailer(format))
            continue;
        sinceTrailer += part.summed;
        all += part.summed;
        if (!part.stated.empty())
            compare(part.stated, std::exchange(sinceTrailer, {}), part.origin.location);
        else if (&part == &m_parts.back() || format != m_parts.back().recognition.layout.format)
            throw Failure(tr("%1: the download is cut off: the summary that ends a whole bill is missing")
                              .arg(part.origin.location));
    }
    compare(m_summary, all, m_path);
}

FileFacts InputFile::prove() const
{
    proveTrailers();
    const Recognition &first = firstPart();
    FileFacts facts;
    facts.format = first.layout.mapping.empty() ? nameOf(first.layout.format) : first.layout.mapping;
    facts.proved =
        std::ranges::all_of(m_parts, [](const Part &part) { return hasTrailer(part.recognition.layout.format); });
    // If no row can be read, a wrong mapping or file is more likely than a day of bad rows.
    if (!m_anyRead && !m_firstFlaw.isEmpty())
        throw Failure(m_firstFlaw);
    facts.side = first.side;
    facts.channel = first.channel;
    std::set<Day> days;
    for (const Part &part : m_parts) {
        facts.kinds = facts.kinds | part.recognition.kinds;
        if (const auto &stated = part.recognition.days) {
            for (Day day = stated->first; day <= stated->second && days.size() < kMostDays; day += std::chrono::days(1))
                days.insert(day);
        }
        for (const QString &note : part.recognition.notes)
            facts.notes << part.origin.location + QLatin1String(": ") + note;
        if (part.furtherItems > 0)
            facts.notes << tr("%1: rows that only list a further item of the order above them, and are no records: %2")
                               .arg(part.origin.location, QString::number(part.furtherItems));
        const Minor odd = part.summed[UnionPayRows::kFeeDisagreements].value_or(0);
        if (part.recognition.layout.format == Format::UnionPay && odd > 0)
            facts.notes
                << tr("%1: rows whose fee field does not fit their settlement amount, which is taken as right: %2")
                       .arg(part.origin.location, shown(odd, true));
    }
    facts.days.assign(days.begin(), days.end());
    proveNothingIsLeftOut(facts);
    facts.accounts = m_accounts->accounts();
    if (const std::optional<AccountUse::Clash> clash = m_accounts->findClash(m_config))
        throw Failure(tr("%1: the merchant accounts %2 and %3 use the same payment number, so they cannot share the "
                         "channel %4. List each under the “accounts” of a channel of its own")
                          .arg(m_path, toQString(clash->first), toQString(clash->second), toQString(clash->channel)));
    return facts;
}

void InputFile::proveNothingIsLeftOut(FileFacts &facts) const
{
    for (const Skipped &skipped : m_skipped) {
        // A member such as a readme can be left out. One with rows cannot, nor one with the same suffix as a member
        // that was read, which is probably a shard of the same bill.
        const QString why = QString::fromUtf8(skipped.why.what());
        if (!m_workbook && m_suffixesRead.contains(skipped.suffix))
            throw Failure(why);
        if (skipped.hasRows)
            throw Failure(tr("%1. Its rows cannot be left out: mend this part, or take it out of the file").arg(why));
        facts.notes << tr("Left out: %1").arg(why);
    }
}

} // namespace fenhao
