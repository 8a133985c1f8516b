#pragma once

#include "core/api/values/keyrow.h"
#include "core/config/rulebook.h"
#include "core/store/recordreader.h"
#include "core/store/tables/amendingtable.h"

namespace fenhao {

/// Returns the row that a judgement gives, before it has a stage.
KeyRow rowOf(KeyView key, const Judgement &judgement, const Calendar &calendar);

/// Returns the row of a key that waits with this one event.
KeyRow unlistedRowOf(const Event &event, RecordNo record, Instant arrived, const RuleBook &rules);

/// Works out the row of an unlisted key from its one record, under the rules that the stored verdicts follow.
class UnlistedRows
{
public:
    explicit UnlistedRows(Workspace &workspace)
        : m_workspace(workspace)
        , m_reader(workspace)
    {}

    KeyRow rowAt(RecordNo record);

private:
    Workspace &m_workspace;
    RecordReader m_reader;
    std::pair<std::int64_t, std::vector<RuleLag>> m_version;
    std::optional<RuleBook> m_rules;
};

} // namespace fenhao
