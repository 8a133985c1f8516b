#pragma once

#include "core/cases/finder.h"
#include "core/imports/amendment.h"
#include "core/imports/effect.h"
#include "core/store/tables/withdrawaltable.h"

namespace fenhao {

/// Goes through all that a withdrawal touches. By itself it changes nothing, and so shows the effect beforehand. The
/// engine overrides its steps to carry the withdrawal out. It lasts for one transaction, and throws Failure.
class WithdrawalScan
{
public:
    WithdrawalScan(Workspace &workspace, WithdrawalSource source);
    virtual ~WithdrawalScan() = default;
    Q_DISABLE_COPY_MOVE(WithdrawalScan)

    Effect run(const ProgressReport &progress);

protected:
    using Reading = tl::expected<Event, Rejection>;

    Workspace &workspace() const { return m_workspace; }
    /// Empty unless a whole file is withdrawn.
    const std::optional<ImportRow> &file() const { return m_file; }
    /// Returns when the first of the records came. They may have caused any case that opened since.
    Instant since() const { return m_since; }
    /// Returns the change in the rows that are not events.
    const OtherRows &others() const { return m_others; }
    /// Returns false only for a key that had no case when the scan began.
    bool mayHaveCase(const Key &key) const { return std::ranges::binary_search(m_withCases, hashOfId(key.paymentNo)); }

    /// `quarantined` is also true of an event that was turned away.
    virtual void takeBack(const StoredRecord & /*record*/, bool /*quarantined*/) {}
    /// The record that was just taken back comes again under this number.
    virtual void fileAgain(const StoredRecord & /*record*/, const Origin & /*origin*/, const Reading & /*reading*/,
                           RecordNo /*number*/, RowChange /*change*/)
    {}
    virtual void finishBlock(const Origin & /*origin*/) {}
    /// `dropped` are the key's cases whose cause goes away.
    virtual void amendKey(const AmendedKey & /*key*/, std::span<const CaseRow> /*dropped*/) {}
    /// A case that a comparison opened, on a day that can now no longer be compared.
    virtual void undoComparedCase(const CaseRow & /*row*/) {}

private:
    std::vector<RecordNo> blocks() const;
    Origin originNow(Origin origin) const;
    void scanBlock(RecordNo firstRecord, Amendment &amendment);
    void remove(const StoredRecord &record, Amendment &amendment);
    void add(const StoredRecord &record, const Origin &origin, const Reading &reading, Amendment &amendment);
    bool isOfClosedDay(const Reading &reading);
    bool readsOtherwise(const StoredRecord &record, const Origin &origin, const Reading &reading);
    std::vector<CaseRow> droppedCases(const AmendedKey &key) const;
    bool cannotBeCompared(const Coverage &lost) const;
    void scanComparedCases();
    void dropComparedCase(const CaseRow &row);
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
    std::vector<IndexHash> m_withCases;
    RecordNo m_nextRecord;
    Instant m_since = Instant::max();
    std::set<std::int64_t> m_droppedCases;
    EffectCounter m_effect;
};

} // namespace fenhao
