#include "core/suggestion/mappingcheck.h"

#include "core/config/channelname.h"
#include "core/config/mappings/words.h"
#include "core/suggestion/furthercolumns.h"
#include "core/suggestion/inquiry.h"
#include "core/suggestion/wordchoices.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"

#include <QRegularExpression>

namespace fenhao {

namespace {

class MappingCheck
{
    Q_DECLARE_TR_FUNCTIONS(Suggestion)

public:
    explicit MappingCheck(Inquiry &inquiry)
        : m_inquiry(inquiry)
        , m_table(inquiry.table())
        , m_mapping(inquiry.mapping())
        , m_result(inquiry.result())
    {}

    void run(const std::string &channel)
    {
        for (const ColumnTarget target : allOf<ColumnTarget>()) {
            if (m_inquiry.columnOf(target))
                m_result.evidence[target] = m_result.isNew ? tr("By its name and its words") : QString();
            else if (m_mapping.neededTargets().contains(target))
                m_result.doubts << tr("It is not clear which column is “%1”.").arg(Terms::of(target));
        }
        checkKey();
        if (!m_inquiry.orders().empty())
            checkAmount();
        checkTime();
        checkWords();
        checkChannels(channel);
        checkFurtherColumns();
        checkRefunds();
        if (!m_inquiry.pairs().empty())
            lookForHiddenWords();
        pointOutUnusedMoney();
    }

private:
    static QString outOf(const QString &sentence, std::int64_t part, std::int64_t whole)
    {
        return sentence.arg(Figures::count(part), Figures::count(whole));
    }

    void checkKey()
    {
        const std::optional<std::size_t> column = m_inquiry.columnOf(ColumnTarget::PaymentNo);
        if (!column || m_inquiry.bills().isEmpty())
            return;
        std::set<std::string_view> due;
        std::set<std::string_view> billed;
        for (std::size_t row = 0; row < m_table.rows(); ++row) {
            const bool isBilled = m_inquiry.billedOrder(row) != nullptr;
            if (isBilled)
                billed.insert(m_table.text(row, *column));
            if (isBilled || (m_inquiry.isSuccess(row) && m_inquiry.isCovered(row)))
                due.insert(m_table.text(row, *column));
        }
        due.erase("");
        const QString evidence = outOf(tr("%1 of %2 are in the bills"), std::ssize(billed), std::ssize(due));
        if (!due.empty())
            m_result.evidence[ColumnTarget::PaymentNo] = evidence;
        // A day may well have no refund that the bills have too.
        if (m_mapping.isOfRefunds() || m_table.rows() == 0 || (due.empty() && !m_result.isNew) ||
            isShare(std::ssize(billed), std::min(std::ssize(due), m_inquiry.bills().count(Kind::Payment)), 30))
            return;
        m_result.doubts << (due.empty() ? tr("None of the rows is of a day and channel that the bills cover, so the "
                                             "bills cannot confirm the columns.")
                                        : tr("Of the numbers under %1, %2. It may be the wrong column, or the bills "
                                             "may be another account’s.")
                                              .arg(m_inquiry.quoted(*column), evidence));
    }

    void checkAmount()
    {
        const std::optional<std::size_t> column = m_inquiry.columnOf(ColumnTarget::Amount);
        if (!column)
            return;
        std::set<const BilledOrder *> agreeing;
        for (const RowPair &pair : m_inquiry.pairs()) {
            if (pair.isRefund() == m_mapping.isOfRefunds())
                agreeing.insert(m_inquiry.billedOrder(pair.row));
        }
        const std::int64_t orders = std::ranges::count_if(m_inquiry.orders(), [this](const SharedOrder &order) {
            return !order.billed->rows[m_mapping.isOfRefunds() ? Kind::Refund : Kind::Payment].empty();
        });
        const QString evidence = outOf(tr("%1 of %2 agree with the bills"), std::ssize(agreeing), orders);
        m_result.evidence[ColumnTarget::Amount] = evidence;
        if (orders > 0 && !isShare(std::ssize(agreeing), orders, 60))
            m_result.doubts << tr("Of the amounts under %1, %2. It may be the wrong column, or the wrong unit.")
                                   .arg(m_inquiry.quoted(*column), evidence);
        const std::int64_t parts = std::ranges::count_if(m_inquiry.pairs(), &RowPair::isPart);
        const std::optional<std::size_t> apart = m_inquiry.columnOf(ColumnTarget::Part);
        if (parts > 0 && apart)
            m_result.evidence[ColumnTarget::Part] = tr("Tells apart the rows that add up to a payment");
        else if (parts > 0 && !m_inquiry.columnOf(ColumnTarget::OrderNo))
            m_result.doubts << tr(
                "Several rows add up to one payment, but it is not clear which column tells them apart.");
    }

    void checkTime()
    {
        const std::optional<TimeReading> reading = m_inquiry.timeReading();
        if (!reading)
            return;
        if (!m_table.isBlank(reading->column) && m_table.timeReadings(reading->column).empty()) {
            m_result.doubts << tr("The values under %1 do not read as dates. In the spreadsheet, show them as dates "
                                  "and save the file again.")
                                   .arg(m_inquiry.quoted(reading->column));
            return;
        }
        if (reading->order == DateOrder::Auto && !m_table.evidentDateOrder(*reading)) {
            m_result.doubts << tr("The dates under %1 could have the day or the month first.")
                                   .arg(m_inquiry.quoted(reading->column));
            return;
        }
        std::int64_t agreeing = 0;
        std::int64_t atMidnight = 0;
        for (const RowPair &pair : m_inquiry.pairs()) {
            const Zone &zone = m_inquiry.zoneFor(pair.billed->channel);
            const std::optional<Instant> time = m_table.time(pair.row, *reading, zone);
            const CompareRules &rules = m_inquiry.rules().channel(pair.billed->channel).compare;
            // A refund's time is never compared, and only has to be of the right day.
            const bool isRough = pair.isRefund() || rules.ignoredFields.contains(Field::Time);
            agreeing += time && std::chrono::abs(*time - pair.billed->time) <=
                                    (isRough ? std::chrono::hours(24) : rules.timeTolerance)
                            ? 1
                            : 0;
            atMidnight += time && *time == zone.toInstant(zone.dayOf(pair.billed->time)) ? 1 : 0;
        }
        const std::int64_t pairs = std::ssize(m_inquiry.pairs());
        if (pairs == 0)
            return;
        m_result.needsTimeIgnored = !isShare(agreeing, pairs, 60) && isShare(atMidnight, pairs, 80);
        const QString evidence =
            outOf(tr("%1 of %2 agree with the bills"), m_result.needsTimeIgnored ? atMidnight : agreeing, pairs);
        m_result.evidence[ColumnTarget::Time] =
            m_mapping.timeZone.empty() ? evidence
                                       : QStringLiteral("%1 (%2)").arg(evidence, toQString(m_mapping.timeZone));
        if (m_result.needsTimeIgnored)
            m_result.notes << tr("%1 has dates alone, so times will no longer be compared for its channels.")
                                  .arg(m_inquiry.quoted(reading->column));
        else if (!isShare(agreeing, pairs, 60))
            m_result.doubts << tr("Of the times under %1, %2. It may be the wrong column, or the wrong time zone.")
                                   .arg(m_inquiry.quoted(reading->column), evidence);
        else if (m_result.isNew && m_mapping.timeZone.starts_with("UTC") && m_mapping.timeZone != "UTC")
            m_result.notes
                << tr("The times under %1 are in %2. If those clocks change in summer, name the zone instead.")
                       .arg(m_inquiry.quoted(reading->column), toQString(m_mapping.timeZone));
    }

    template <typename Meaning>
    void checkWordsOf(ColumnTarget target, const Mapping::Words<Meaning> &meanings)
    {
        const std::optional<std::size_t> column = m_inquiry.columnOf(target);
        for (const std::string &word : column ? m_table.words(*column) : std::set<std::string>()) {
            if (!meaningOf(meanings, word, true) && word != "failed")
                m_result.doubts << tr("It is not clear what “%1” under %2 means.")
                                       .arg(toQString(excerptOf(word)), m_inquiry.quoted(*column));
        }
    }

    void checkWords()
    {
        checkWordsOf(ColumnTarget::Status, m_mapping.statusWords);
        checkWordsOf(ColumnTarget::Kind, m_mapping.kindWords);
        const std::vector<RowPair> &pairs = m_inquiry.pairs();
        if (pairs.empty())
            return;
        if (m_inquiry.columnOf(ColumnTarget::Status))
            m_result.evidence[ColumnTarget::Status] = outOf(
                tr("%1 of %2 billed rows say paid"),
                std::ranges::count_if(pairs, [this](const RowPair &pair) { return m_inquiry.isSuccess(pair.row); }),
                std::ssize(pairs));
        if (m_inquiry.columnOf(ColumnTarget::Channel))
            m_result.evidence[ColumnTarget::Channel] =
                outOf(tr("%1 of %2 are in that channel’s bill"),
                      std::ranges::count_if(pairs,
                                            [this](const RowPair &pair) {
                                                return m_inquiry.channelOf(pair.row) == pair.billed->channel;
                                            }),
                      std::ssize(pairs));
    }

    void checkChannels(const std::string &given)
    {
        if (m_inquiry.columnOf(ColumnTarget::Channel)) {
            for (std::size_t row = 0; row < m_table.rows(); ++row)
                m_result.channels.insert(m_inquiry.channelOf(row).value_or(""));
            m_result.channels.erase("");
        } else if (!given.empty()) {
            m_result.channels = {given};
        } else {
            for (const RowPair &pair : m_inquiry.pairs())
                m_result.channels.insert(pair.billed->channel);
            if (m_result.channels.size() > 1)
                m_result.doubts << tr("Its rows are in the bills of several channels, but no column says which row is "
                                      "whose. Add the way of payment to the export, or export each channel by itself.");
        }
        const std::set<DayKey> &days = m_inquiry.bills().days();
        for (const std::string &channel : m_result.channels) {
            if (!days.empty() && std::ranges::count(days, channel, &DayKey::channel) == 0)
                m_result.notes << tr("There is no bill here for the rows of %1.").arg(channelName(channel));
        }
    }

    void checkFurtherColumns()
    {
        for (const ColumnTarget target :
             {ColumnTarget::RefundNo, ColumnTarget::RefundAmount, ColumnTarget::OrderNo, ColumnTarget::ChannelTxnId,
              ColumnTarget::Currency, ColumnTarget::Fee, ColumnTarget::Paid, ColumnTarget::Discount}) {
            const std::optional<std::size_t> column = m_inquiry.columnOf(target);
            const Agreement own = column ? agreementOf(m_inquiry, target, *column) : Agreement();
            if (own.of == 0)
                continue;
            m_result.evidence[target] = outOf(tr("%1 of %2 agree with the bills"), own.agreeing, own.of);
            if (own.of >= 5 && !isShare(own.agreeing, own.of, 50))
                m_result.notes << tr("Most values under %1 differ from the bills’, and each will be a difference.")
                                      .arg(m_inquiry.quoted(*column));
        }
    }

    void checkRefunds()
    {
        const std::optional<std::size_t> kind = m_inquiry.columnOf(ColumnTarget::Kind);
        const auto meansRefund = [this](const std::string &word) {
            return meaningOf(m_mapping.kindWords, word, true) == RowKind::Refund;
        };
        const bool hasRows = m_mapping.negativeRefunds || meansRefund(std::string(Mapping::kAnyWord)) ||
                             (kind && std::ranges::any_of(m_table.words(*kind), meansRefund));
        const bool hasRefunds = hasRows || m_inquiry.columnOf(ColumnTarget::RefundAmount);
        m_result.needsRefundsBySum = hasRefunds && !m_inquiry.columnOf(ColumnTarget::RefundNo);
        const auto isBySum = [this](const std::string &channel) {
            return m_inquiry.rules().channel(channel).refundsBySum;
        };
        if (m_result.needsRefundsBySum && m_result.channels.empty())
            m_result.doubts << tr(
                "Its refunds have no numbers, which is a setting of their channel. Add the bill, or name the channel.");
        else if (m_result.needsRefundsBySum && !std::ranges::all_of(m_result.channels, isBySum))
            m_result.notes << tr(
                "Its refunds have no numbers that the bills have, so each payment’s refunds will be compared as one "
                "sum. A bill that was imported earlier has to be withdrawn and imported again for that.");
        if (!hasRefunds && !m_inquiry.columnOf(ColumnTarget::Kind) &&
            std::ranges::count_if(m_inquiry.pairs(), &RowPair::isRefund) > 1)
            m_result.doubts << tr("Some rows have the amounts of the bills’ refunds, but it is not clear which column "
                                  "says that a row is a refund.");
    }

    /// A word whose rows are never in the bills may mean "unpaid", or another channel, or that those payments are lost.
    void lookForHiddenWords()
    {
        for (const std::size_t column : m_result.isNew ? m_inquiry.freeColumns() : std::vector<std::size_t>()) {
            const std::size_t words = m_table.words(column).size();
            const std::int64_t least = words <= 4 && m_table.rows() >= 20 ? 1 : 3;
            for (const auto &[word, counts] :
                 words > 1 ? countWords(m_inquiry, column, true) : std::map<std::string, WordCounts>()) {
                if (counts.billed == 0 && counts.rows >= least) {
                    m_result.doubts << tr("No row with “%1” under %2 is in the bills. If that column is the status or "
                                          "the channel, say so. Otherwise they will be differences.")
                                           .arg(toQString(excerptOf(word)), m_inquiry.quoted(column));
                    return;
                }
            }
        }
    }

    void pointOutUnusedMoney()
    {
        static const QRegularExpression moneyInName(
            QStringLiteral("金额|总额|价|费|款$|优惠|amount|price|total|fee|discount|tax"),
            QRegularExpression::CaseInsensitiveOption);
        QStringList unused;
        for (const std::size_t column : m_inquiry.freeColumns()) {
            bool hasDecimals = false;
            for (std::size_t row = 0; row < m_table.rows() && !hasDecimals; ++row)
                hasDecimals = m_table.text(row, column).find_first_of(".,") != std::string::npos;
            if ((hasDecimals || moneyInName.match(toQString(m_table.header(column))).hasMatch()) &&
                !m_table.moneyReadings(column, m_inquiry.usualCurrency()).empty())
                unused << m_inquiry.quoted(column);
        }
        if (!unused.isEmpty())
            m_result.notes << tr("Columns of money that are not compared: %1.").arg(unused.join(tr(", ")));
    }

    Inquiry &m_inquiry;
    const ExportTable &m_table;
    const Mapping &m_mapping;
    TableSuggestion &m_result;
};

} // namespace

void checkMapping(Inquiry &inquiry, const std::string &channel)
{
    MappingCheck(inquiry).run(channel);
}

} // namespace fenhao
