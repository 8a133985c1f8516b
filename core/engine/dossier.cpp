#include "core/engine/dossier.h"

#include "core/matching/staging.h"
#include "core/model/packing.h"
#include "core/store/archive.h"
#include "core/store/hashindex.h"
#include "core/store/workspace.h"

#include <QCoreApplication>

#include <set>

namespace fenhao {
namespace {

constexpr std::size_t kMaxHits = 500;
constexpr std::size_t kMaxRelated = 50;
constexpr std::size_t kMaxValuesOfAField = 20;

void note(SideSheet &sheet, Field field, FieldValue value)
{
    std::vector<FieldValue> &values = sheet[field];
    if (values.size() < kMaxValuesOfAField && std::find(values.begin(), values.end(), value) == values.end())
        values.push_back(std::move(value));
}

/// Those of `fields` that the view states.
void note(SideSheet &sheet, const SideView &view, FieldSet fields)
{
    const auto offer = [&](Field field, FieldValue value) {
        if (fields.contains(field))
            note(sheet, field, std::move(value));
    };
    offer(Field::Status, view.status);
    offer(Field::Time, view.time);
    offer(Field::Currency, std::string(view.amount.currency.code()));
    offer(Field::Amount, view.amount);
    for (const auto &[field, money] :
         {std::pair(Field::Paid, view.paid), {Field::Discount, view.discount}, {Field::Fee, view.fee}}) {
        if (money)
            offer(field, *money);
    }
    for (const auto &[field, id] :
         {std::pair(Field::OrderNo, view.orderNo), {Field::ChannelTxnId, view.channelTxnId}}) {
        if (!id.empty())
            offer(field, std::string(id));
    }
    if (view.version)
        offer(Field::Version, std::to_string(*view.version));
}

SideSheet sheetOf(const SideView &view, std::span<const Event> events, Side side)
{
    SideSheet sheet;
    note(sheet, view, kComparedFields | FieldSet{Field::Status, Field::Version});
    const ViewFilter filter(events, side);
    for (const Event &event : events) {
        if (const auto alone = viewOf({&event, 1}, side); alone && filter.keeps(event))
            note(sheet, *alone, view.conflicts);
    }
    return sheet;
}

class Investigator
{
    Q_DECLARE_TR_FUNCTIONS(Investigator)

public:
    explicit Investigator(Workspace &workspace)
        : m_workspace(workspace)
        , m_archive(workspace)
        , m_config(workspace.configs().read(workspace.state().appliedConfig))
    {}

    Dossier ofKey(const Key &key, std::optional<CaseRow> own = {})
    {
        Dossier dossier = facts(key);
        const std::vector<Coverage> files =
            m_workspace.imports().coverage({key.channel, dossier.key.value_or(KeyRow()).day});
        dossier.dayIsBilled = std::ranges::count(files, Side::Channel, &Coverage::side) > 0;
        dossier.rechecks = m_workspace.rechecks().about(key.view());
        dossier.quarantined = m_workspace.quarantine().forPayment(key.paymentNo);
        if (!own) {
            own = m_workspace.cases().findDifference(key.view());
            if (const auto finding = m_workspace.cases().findFinding(key.view());
                finding && (!own || own->state == CaseState::Cleared))
                own = finding;
        }
        addCase(dossier, own);

        std::set<Key> related;
        collect(key.paymentNo, related, kMaxRelated);
        if (dossier.key && !dossier.key->orderNo.empty())
            collect(dossier.key->orderNo, related, kMaxRelated);
        related.erase(key);
        dossier.related = rowsOf(related);
        return dossier;
    }

    Dossier ofCase(std::int64_t id)
    {
        const std::optional<CaseRow> row = m_workspace.cases().find(id);
        if (!row)
            throw Failure(tr("There is no case #%1.").arg(id));
        if (row->isAboutKey())
            return ofKey(row->key, row);
        Dossier dossier;
        dossier.channel = m_config.channel(row->key.channel);
        addCase(dossier, row);
        return dossier;
    }

    Hits find(const QString &id)
    {
        Hits hits;
        std::set<Key> keys;
        collect(id.toStdString(), keys, kMaxHits + 1);
        hits.quarantined = m_workspace.quarantine().forPayment(id.toStdString());
        if (const auto row = id.startsWith(u'#') ? m_workspace.cases().find(id.mid(1).toLongLong()) : std::nullopt) {
            if (row->isAboutKey())
                keys.insert(row->key);
            else
                hits.finding = row;
        }
        hits.truncated = keys.size() > kMaxHits;
        hits.keys = rowsOf(keys);
        return hits;
    }

private:
    Dossier facts(const Key &key)
    {
        Dossier dossier;
        dossier.channel = m_config.channel(key.channel);
        std::string packed;
        const auto candidates = findInIndex(m_workspace.database(), IndexName::Keys, hashOfKey(key.view()));
        m_archive.visitKey(key.view(), candidates, [&](const ArchivedRecord &record) {
            const Event &event = *record.event;
            packing::appendFacts(packed, event);
            dossier.evidence.push_back({record.number,
                                        record.origin,
                                        record.raw.line,
                                        std::string(record.raw.bytes),
                                        event.side,
                                        event.status,
                                        event.time,
                                        {event.amount, event.currency}});
        });
        if (packed.empty())
            throw Failure(tr("Nothing is known of payment %1.").arg(toQString(key.paymentNo)));

        std::vector<Event> events;
        for (std::string_view rest = packed; !rest.empty();)
            events.push_back(packing::takeFacts(rest, key.view()));
        const Judgement judgement = judge(events, dossier.channel.compare);
        for (const Side side : allOf<Side>()) {
            if (const auto &view = judgement.views[side])
                dossier.sheets[side] = sheetOf(*view, events, side);
            const ViewFilter filter(events, side);
            for (std::size_t i = 0; i < events.size(); ++i)
                dossier.evidence[i].counts = dossier.evidence[i].counts || filter.keeps(events[i]);
        }
        dossier.key = m_workspace.keys().find(key.view());
        if (!dossier.key)
            dossier.key = rowOf(key.view(), judgement, Calendar(dossier.channel));
        return dossier;
    }

    void addCase(Dossier &dossier, const std::optional<CaseRow> &row)
    {
        dossier.caseRow = row;
        if (row)
            dossier.caseHistory = m_workspace.audit().about(AuditLog::subjectOf("case", row->id));
    }

    void collect(const std::string &id, std::set<Key> &keys, std::size_t limit)
    {
        const Archive::Visit keepIfNamed = [&](const ArchivedRecord &record) {
            const auto &event = record.event;
            if (event && (event->key.paymentNo == id || event->key.refundNo == id || event->orderNo == id ||
                          event->channelTxnId == id))
                keys.insert(Key::copyOf(event->key));
        };
        for (const auto &[index, mask] : {std::pair(IndexName::Keys, kPaymentPart), {IndexName::Ids, kWholeHash}}) {
            for (const RecordNo number : findInIndex(m_workspace.database(), index, hashOfId(id), mask)) {
                if (keys.size() < limit)
                    m_archive.visit(number, keepIfNamed);
            }
        }
    }

    std::vector<KeyRow> rowsOf(const std::set<Key> &keys)
    {
        std::vector<KeyRow> rows;
        rows.reserve(keys.size());
        for (const Key &key : keys)
            rows.push_back(facts(key).key.value_or(KeyRow()));
        return rows;
    }

    Workspace &m_workspace;
    Archive m_archive;
    Config m_config;
};

} // namespace

Dossier readDossier(Workspace &workspace, const Key &key)
{
    return Investigator(workspace).ofKey(key);
}

Dossier readCaseDossier(Workspace &workspace, std::int64_t caseId)
{
    return Investigator(workspace).ofCase(caseId);
}

Hits findById(Workspace &workspace, const QString &id)
{
    Investigator investigator(workspace);
    Hits hits = investigator.find(id);
    const QString cleaned = QString(id).remove(u'`').trimmed();
    return hits.empty() && cleaned != id ? investigator.find(cleaned) : hits;
}

} // namespace fenhao
