#include "core/files/inputfile.h"

#include "core/files/workbook.h"
#include "core/formats/alipayrows.h"
#include "core/formats/envelope.h"
#include "core/formats/unionpayrows.h"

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

bool isJunk(const QString &member)
{
    return member.startsWith(u"__MACOSX/") || QFileInfo(member).fileName().startsWith(u'.') ||
           member.endsWith(u"Thumbs.db");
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

} // namespace

InputFile::InputFile(QString path, ReadOptions options, Config config)
    : m_path(std::move(path))
    , m_options(std::move(options))
    , m_config(std::move(config))
    , m_recogniser(m_options, m_config)
    , m_location(m_path)
{
    if (m_options.channel.size() > kMaxIdBytes)
        throw Failure(QCoreApplication::translate("Importer", "A channel’s name has 1 to %1 bytes.").arg(kMaxIdBytes));
    naming(m_path, [this] {
        if (Workbook::isOne(m_path))
            m_workbook = std::make_unique<Workbook>(m_path);
        else
            m_unpacker = std::make_unique<Unpacker>(m_path);
    });
    if (openNextPart())
        return;
    if (m_skipped.empty()) // a file of no bytes has not even one member
        naming(m_path, [this] {
            m_parts.push_back({m_recogniser.recognise({}, QFileInfo(m_path).fileName(), {}), {}});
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
        if (!m_workbook && isJunk(*member))
            continue;
        m_location = member->isEmpty() ? m_path : QStringLiteral("%1 (%2)").arg(m_path, *member);
        try {
            naming(m_location,
                   [&] { openPart(m_workbook ? static_cast<ByteSource &>(*m_workbook) : *m_unpacker, *member); });
        } catch (const NotUnderstood &failure) {
            m_skipped.push_back({failure, QFileInfo(*member).suffix().toLower()});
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
    m_reader.emplace(source, m_recogniser, m_config.profile(m_options.format) != nullptr, m_workbook != nullptr);
    if (m_reader->head().starts_with("#支付宝业务汇总查询")) {
        m_summary = AlipayRows::readSummary(m_reader->head());
        if (m_summary.empty())
            throw Failure(tr("the summary is cut off"));
        m_reader.reset();
        return;
    }

    const QFileInfo file(m_path);
    const Day written(std::chrono::days(QDate(1970, 1, 1).daysTo(file.lastModified().date())));
    Recognition found =
        m_recogniser.recognise(m_reader->head(), QFileInfo(member).fileName() + u' ' + file.fileName(), written);
    if (m_workbook)
        found.layout.spelling.serialEpoch = m_workbook->epoch();
    m_reader->begin(found);
    Origin origin{.kind = OriginKind::Import,
                  .location = m_location,
                  .side = found.side,
                  .channel = found.channel,
                  .layout = found.layout.toText()};
    if (!m_parts.empty())
        found.sample = {};
    m_parts.push_back({std::move(found), std::move(origin)});
}

InputFile::Part *InputFile::nextSlab(Slab &slab)
{
    const std::scoped_lock lock(m_mutex);
    // After a failure, the other threads find nothing more to read.
    auto giveUp = qScopeGuard([this] { m_reader.reset(); });
    while (m_reader && !naming(m_location, [&] { return m_reader->read(slab); })) {
        m_parts.back().stated = m_reader->trailer();
        openNextPart();
    }
    giveUp.dismiss();
    return m_reader ? &m_parts.back() : nullptr;
}

bool InputFile::readSome(EventReader &reader, Slab &slab, const Visit &visit)
{
    Part *part = nextSlab(slab);
    if (part == nullptr)
        return false;
    if (m_config.readsBinlog(part->recognition.layout.profile)) {
        slab.separated.clear();
        separateRows(slab.records, slab.separated);
    }
    bool anyRead = false;
    const EventReader::Context context = reader.contextOf(part->origin);
    for (const RawRecord &record : slab.records) {
        const tl::expected<Event, Rejection> event = reader.readIn(context, record);
        anyRead = anyRead || event || !event.error().isQuarantined();
        if (!anyRead && &record == slab.records.data()) {
            const std::scoped_lock lock(m_mutex);
            if (m_firstFlaw.isEmpty())
                m_firstFlaw = tr("%1: not one row can be read. Line %2: %3")
                                  .arg(part->origin.location, QString::number(record.line), event.error().describe());
        }
        visit(part->origin, record, event);
    }

    const std::scoped_lock lock(m_mutex);
    m_anyRead = m_anyRead || anyRead;
    part->summed += reader.takeSums(part->origin);
    return true;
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
    facts.format = first.layout.profile.empty() ? nameOf(first.layout.format) : first.layout.profile;
    facts.proved =
        std::ranges::all_of(m_parts, [](const Part &part) { return hasTrailer(part.recognition.layout.format); });
    // More likely a wrong mapping or file than a day of bad rows.
    if (!facts.proved && !m_anyRead && !m_firstFlaw.isEmpty())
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
        const Minor odd = part.summed[UnionPayRows::kFeeDisagreements].value_or(0);
        if (part.recognition.layout.format == Format::UnionPay && odd > 0)
            facts.notes
                << tr("%1: rows whose fee field does not fit their settlement amount, which is taken as right: %2")
                       .arg(part.origin.location, shown(odd, true));
    }
    facts.days.assign(days.begin(), days.end());
    for (const Skipped &skipped : m_skipped) {
        // A note for the reader can be left out, but not a shard.
        if (!m_workbook && m_suffixesRead.contains(skipped.suffix))
            throw Failure(QString::fromUtf8(skipped.why.what()));
        facts.notes << tr("Left out: %1").arg(QString::fromUtf8(skipped.why.what()));
    }
    return facts;
}

} // namespace fenhao
