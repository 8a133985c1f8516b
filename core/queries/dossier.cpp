#include "core/queries/dossier.h"

#include "core/formats/payer.h"
#include "core/funds/fundrows.h"
#include "core/matching/staging.h"
#include "core/model/eventcodec.h"
#include "core/model/pieces.h"
#include "core/store/index/hashindex.h"
#include "core/store/recordreader.h"
#include "core/store/workspace.h"

#include <QCoreApplication>

#include <ranges>
#include <set>

namespace fenhao {
namespace {

constexpr std::size_t kMaxRelated = 50;
constexpr std::size_t kMaxValuesOfAField = 20;

void note(SideSheet &sheet, Field field, FieldValue value)
{
    std::vector<FieldValue> &values = sheet[field];
    if (values.size() < kMaxValuesOfAField && std::find(values.begin(), values.end(), value) == values.end())
        values.push_back(std::move(value));
}

/// Adds to the sheet those of `fields` that the view states.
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

SideSheet sheetOf(const SideView &view, const std::vector<Piece> &pieces, Side side)
{
    SideSheet sheet;
    note(sheet, view, kComparedFields | FieldSet{Field::Status, Field::Version});
    std::vector<Event> parts;
    for (const Piece &piece : pieces) {
        for (const Event *event : piece.succeeded() ? piece.events : std::vector<const Event *>()) {
            const SideView alone = viewOf({event, 1}, side).value();
            if (piece.isWhole() || pieces.size() == 1) {
                note(sheet, alone, view.conflicts);
            } else {
                note(sheet, alone, view.conflicts - FieldSet{Field::Amount, Field::Paid, Field::Discount, Field::Fee});
                parts.push_back(*event);
            }
        }
    }
    // A record of the whole payment conflicts with the sum of the parts, so show that sum rather than each part.
    if (const std::optional<SideView> sum = viewOf(parts, side))
        note(sheet, *sum, view.conflicts);
    return sheet;
}

Evidence evidenceOf(const StoredRecord &record, const Event &event)
{
    return {record.number, record.origin, record.raw.line, std::string(record.raw.bytes),
            event.side,    event.status,  event.time,      {event.amount, event.currency}};
}

void addSide(Dossier &dossier, const SideView &view, std::span<const Event> events, Side side)
{
    const std::vector<Piece> pieces = piecesOf(events, side);
    dossier.sheets[side] = sheetOf(view, pieces, side);
    for (const Piece &piece : pieces) {
        for (const Event *event : piece.events)
            dossier.evidence[static_cast<std::size_t>(event - events.data())].counts = event->status == view.status;
    }
    for (const auto &[name, part] : partsOf(events, side)) {
        dossier.parts[side].push_back(
            {std::string(name), std::string(part.orderNo), part.status, part.time, part.amount, part.fee});
    }
}

class Investigator
{
    Q_DECLARE_TR_FUNCTIONS(Investigator)

public:
    explicit Investigator(Workspace &workspace)
        : m_workspace(workspace)
        , m_finder(workspace)
    {}

    Dossier ofKey(const Key &key, std::optional<CaseRow> own = {})
    {
        Dossier dossier = facts(key);
        const std::vector<Coverage> files =
            m_workspace.imports().coverage({key.channel, dossier.key.value_or(KeyRow()).day});
        dossier.dayIsBilled = !wholeDays(files, Side::Channel).empty();
        dossier.rechecks = m_workspace.rechecks().about(key.view());
        dossier.quarantined = m_workspace.quarantine().forPayment(key.paymentNo);
        addOrder(dossier, key);
        if (const auto &theirs = dossier.sheets[Side::Channel]; theirs && dossier.isInBill()) {
            const std::vector<FieldValue> &ids = (*theirs)[Field::ChannelTxnId];
            dossier.settlement = settlementOf(
                m_workspace, key, ids.empty() ? std::string() : std::get<std::string>(ids.front()), dossier.key->day);
        }
        const auto first = std::ranges::min_element(
            dossier.otherCases, {}, [&key](const CaseRow &row) { return std::tuple(row.key != key, row.state); });
        if (!own && first != dossier.otherCases.end() && first->key == key)
            own = *first;
        std::erase_if(dossier.otherCases, [&own](const CaseRow &row) { return own && row.id == own->id; });
        if (!dossier.key && !own && dossier.withdrawn.empty())
            throw Failure(tr("Nothing is known of payment %1.").arg(toQString(key.paymentNo)));
        addCase(dossier, own);
        return dossier;
    }

    Dossier ofCase(std::int64_t id)
    {
        const std::optional<CaseRow> row = m_workspace.cases().find(id);
        if (!row)
            throw Failure(tr("There is no case #%1.").arg(id), ErrorCode::NotFound);
        if (row->isAboutKey())
            return ofKey(row->key, row);
        Dossier dossier;
        dossier.channel = m_finder.config().channel(row->key.channel);
        addCase(dossier, row);
        return dossier;
    }

private:
    Dossier facts(const Key &key)
    {
        Dossier dossier;
        dossier.channel = m_finder.config().channel(key.channel);
        std::string packed;
        const auto candidates = m_finder.everyRecord(key.view());
        m_finder.reader().visitKey(key.view(), candidates, [&](const StoredRecord &record) {
            const Event &event = *record.event;
            eventcodec::appendFacts(packed, event);
            if (dossier.payer.isEmpty() && dossier.evidence.size() < kMaxValuesOfAField)
                dossier.payer = maskedPayerOf(record.raw.bytes, record.origin);
            dossier.evidence.push_back(evidenceOf(record, event));
        });
        dossier.subject = key;
        dossier.withdrawn = withdrawnEvidence(key, candidates);
        if (!key.isRefund())
            std::ranges::copy(m_workspace.chargebacks().ofPayment(key) | std::views::keys,
                              std::back_inserter(dossier.chargebacks));
        if (packed.empty())
            return dossier;

        const std::vector<Event> events = eventcodec::takeAllFacts(packed, key.view());
        auto [judgement, row] = m_finder.judged(events, candidates);
        dossier.key = std::move(row);
        for (const Side side : allOf<Side>()) {
            if (const auto &view = judgement.views[side])
                addSide(dossier, *view, events, side);
        }

        return dossier;
    }

    std::vector<Evidence> withdrawnEvidence(const Key &key, std::span<const RecordNo> candidates)
    {
        std::vector<Evidence> evidence;
        for (const RecordNo number : candidates) {
            if (!m_finder.reader().isWithdrawn(number))
                continue;
            m_finder.reader().visit(number, [&](const StoredRecord &record) {
                if (record.withdrawn != nullptr && record.withdrawn->key == key.view())
                    evidence.push_back(evidenceOf(record, *record.withdrawn));
            });
        }
        return evidence;
    }

    void addCase(Dossier &dossier, const std::optional<CaseRow> &row)
    {
        dossier.caseRow = row;
        if (row && kFundKinds.contains(row->kind))
            dossier.fundRows = evidenceOfFunds(m_workspace, *row);
        if (row && row->decision)
            dossier.decision = m_workspace.decisions().read(*row->decision);
        if (row)
            dossier.caseHistory = m_workspace.audit().about(auditSubject("case", row->id));
    }

    void addOrder(Dossier &dossier, const Key &key)
    {
        std::set<Key> keys{key};
        m_finder.collect(key.paymentNo, keys, kMaxRelated);
        std::set<std::string> orders;
        for (const Key &known : keys)
            orders.insert(m_finder.findStanding(known).value_or(Standing()).row.orderNo);
        // Any order of a combined payment may also have been paid by itself.
        for (const PaymentPart &part : dossier.parts[Side::Business] | std::views::take(kMaxRelated))
            orders.insert(part.orderNo);
        orders.erase("");
        for (const std::string &order : orders) {
            for (const Family &family : m_finder.order(order))
                m_finder.collect(family.payment->row.key.paymentNo, keys, kMaxRelated);
        }
        const std::optional<CaseRow> difference = m_workspace.cases().findDifference(key.view());
        if (difference && difference->state == CaseState::Resolved && difference->reason == Reason::Linked) {
            m_workspace.cases().forEach({.decision = difference->decision}, [&](const CaseRow &row) {
                if (row.key != key && dossier.linked.size() < kMaxRelated)
                    dossier.linked.insert(row.key);
            });
            keys.insert(dossier.linked.begin(), dossier.linked.end());
        }
        dossier.splitPayments = m_workspace.policy().splitPayments;
        for (const Key &own : keys) {
            if (std::optional<Standing> standing = m_finder.findStanding(own)) {
                dossier.proofs[own] = proofOf(m_workspace, m_finder, *standing);
                dossier.order.push_back(std::move(*standing));
            }
            std::ranges::copy(m_workspace.cases().about(own.view()), std::back_inserter(dossier.otherCases));
        }
        // A ticket that was opened before anything was known of its number has no channel.
        std::set<std::string> numbers = orders;
        numbers.insert({key.paymentNo, key.refundNo});
        const SideSheet theirs = dossier.sheets[Side::Channel].value_or(SideSheet());
        for (const FieldValue &id : theirs[Field::ChannelTxnId])
            numbers.insert(std::get<std::string>(id));
        for (const std::string &number : key.channel.empty() ? std::set<std::string>() : numbers)
            std::ranges::copy(m_workspace.cases().about({{}, number, {}}), std::back_inserter(dossier.otherCases));
        std::ranges::stable_sort(dossier.order, {}, [](const Standing &own) { return own.row.time; });
        std::ranges::stable_sort(dossier.otherCases, {},
                                 [](const CaseRow &row) { return row.kind != CaseKind::Ticket; });
    }

    Workspace &m_workspace;
    Finder m_finder;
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

} // namespace fenhao
