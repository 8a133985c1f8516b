#pragma once

#include "core/api/values/caserow.h"
#include "core/api/values/page.h"
#include "core/api/values/totals.h"
#include "core/model/keyhash.h"
#include "core/model/reason.h"
#include "core/model/verdict.h"

#include <functional>

namespace fenhao {

class Database;

class CaseTable
{
public:
    explicit CaseTable(Database &database)
        : m_database(database)
    {}

    std::optional<CaseRow> find(std::int64_t id);
    /// Returns the key's cases of every kind, oldest first.
    std::vector<CaseRow> about(KeyView key);
    std::optional<CaseRow> find(KeyView key, EnumSet<CaseKind> kinds);
    std::optional<CaseRow> findDifference(KeyView key) { return find(key, {CaseKind::Difference}); }
    std::optional<CaseRow> findFinding(CaseKind kind, const TotalsKey &account);
    /// Finds a payment's case of this kind, on any channel.
    std::optional<CaseRow> findOfPayment(std::string_view paymentNo, CaseKind kind);

    std::optional<CaseRow> findOfFunds(CaseKind kind, std::string_view channel, std::string_view reference,
                                       std::string_view qualifier);
    std::vector<CaseRow> withReference(std::string_view reference);
    /// Returns the cases in the funds that have not closed themselves.
    std::vector<CaseRow> ofFunds();
    /// Stores the case, and sets its id if it is new.
    void save(CaseRow &row);

    /// Returns the next cases, in order of id, that were last opened at or after `since`.
    std::vector<CaseRow> openedSince(Instant since, std::int64_t afterId, std::int64_t limit);
    std::vector<CaseRow> promisedBefore(Instant instant, int limit);
    /// Uses an index by kind, so it is quick however many other cases are open.
    std::vector<CaseRow> openOfKind(CaseKind kind);

    /// The next cases that the automatic rules have not seen. They then count as seen.
    std::vector<CaseRow> takeUnruled(int limit);
    void skipUnruled();

    std::map<std::string, std::int64_t> countByChannel(const CaseFilter &filter);
    std::vector<CaseSum> sums(const CaseFilter &filter);
    /// Returns the day of the latest payment that has a case.
    std::optional<Day> lastDay(const Scope &scope);
    void forEach(const CaseFilter &filter, const std::function<void(const CaseRow &)> &visit);
    std::vector<CaseRow> all(const CaseFilter &filter);
    Page<CaseRow> page(const CaseFilter &filter, const PageRequest &request);

    std::int64_t lastId();
    bool hasAnyOf(std::string_view paymentNo);
    /// Returns the hashOfId() of each payment number that has a case, in ascending order.
    std::vector<IndexHash> paymentHashes();
    /// Works like paymentHashes() for the cases that follow their key's verdict: tickets, and open differences.
    std::vector<IndexHash> followedPaymentHashes();

private:
    Database &m_database;
};

} // namespace fenhao
