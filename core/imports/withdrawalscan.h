#pragma once

#include "core/cases/finder.h"
#include "core/imports/amendment.h"
#include "core/imports/effect.h"
#include "core/store/tables/withdrawaltable.h"

#include <limits>

namespace fenhao {

/// Goes through all that a withdrawal touches, or through its next part. By itself it changes nothing, and so shows the
/// effect beforehand. The engine overrides its steps to carry the withdrawal out. It lasts for one transaction, and
/// throws Failure.
class WithdrawalScan
{
public:
    WithdrawalScan(Workspace &workspace, WithdrawalSource source, std::optional<WithdrawalProgress> progress = {});
    virtual ~WithdrawalScan() = default;
    Q_DISABLE_COPY_MOVE(WithdrawalScan)

    /// Finds where the records lie, which for a feed's takes a pass over the record log.
    static WithdrawalProgress locate(Workspace &workspace, const WithdrawalSource &source);

    static constexpr std::int64_t kWhole = std::numeric_limits<std::int32_t>::max();
    /// Goes on for about as long as `size` records take, and returns the effect of that part.
    Effect run(const ProgressReport &report, std::int64_t size = kWhole);
    bool isDone() const { return m_isDone; }

protected:
    using Reading = tl::expected<Event, Rejection>;

    Workspace &workspace() const { return m_workspace; }
    /// Empty unless a whole file is withdrawn.
    const std::optional<ImportRow> &file() const { return m_file; }
    const WithdrawalProgress &progress() const { return m_progress; }
    /// Returns the change in the rows that are not events.
    const OtherRows &others() const { return m_others; }
    /// Returns false only for a payment that had no case when the scan began.
    bool mayHaveCase(std::string_view paymentNo) const;

    /// `quarantined` is also true of an event that was turned away.
    virtual void takeBack(const StoredRecord & /*record*/, bool /*quarantined*/) {}
    /// The record that was just taken back comes again under this number.
    virtual void fileAgain(const StoredRecord & /*record*/, const Origin & /*origin*/, const Reading & /*reading*/,
                           RecordNo /*number*/, RowChange /*change*/)
    {}
    virtual void finishBlock(const Origin & /*origin*/) {}
    /// `dropped` are the key's cases whose cause goes away with this part. `losesDifference` is also true if that of
    /// its difference went with an earlier one.
    virtual void amendKey(const AmendedKey & /*key*/, std::span<const CaseRow> /*dropped*/, bool /*losesDifference*/) {}
    /// A case that a comparison opened, on a day that can now no longer be compared.
    virtual void undoComparedCase(const CaseRow & /*row*/) {}

private:
    void scanRecords(const ProgressReport &report);
    Origin originNow(Origin origin) const;
    void scanBlock(RecordNo firstRecord, Amendment &amendment);
    void remove(const StoredRecord &record, Amendment &amendment);
    void add(const StoredRecord &record, const Origin &origin, const Reading &reading, Amendment &amendment);
    bool isOfClosedDay(const Reading &reading);
    bool readsOtherwise(const StoredRecord &record, const Origin &origin, const Reading &reading);
    std::vector<CaseRow> droppedCases(const AmendedKey &key) const;
    bool cannotBeCompared(const Coverage &lost) const;
    bool scanComparedCases(std::int64_t most);
    /// Returns false for a case that has been counted already.
    bool countDropped(const CaseRow &row);
    void countChargebackCases();

    Workspace &m_workspace;
    WithdrawalSource m_source;
    std::optional<ImportRow> m_file;
    std::int64_t m_configVersion;
    RuleBook m_rules;
    RecordReader m_recordReader;
    EventReader m_reader;
    /// Only a correction sets `m_firstEditionReader` and `m_finder`.
    std::optional<EventReader> m_firstEditionReader;
    std::optional<Finder> m_finder;
    OtherRows m_others;
    std::set<RecordNo> m_turnedAway;
    /// It is empty if the cases are so many that it is quicker to look for each payment.
    std::optional<std::vector<IndexHash>> m_withCases;
    RecordNo m_nextRecord;
    WithdrawalProgress m_progress;
    /// This is what is left of run()'s `size`.
    std::int64_t m_allowance = 0;
    bool m_isDone = false;
    std::set<std::int64_t> m_droppedCases;
    EffectCounter m_effect;
};

} // namespace fenhao
