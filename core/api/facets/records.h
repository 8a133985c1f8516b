#pragma once

#include "core/api/request.h"
#include "core/api/values/dossier.h"
#include "core/api/values/search.h"

namespace fenhao {

namespace call {

struct ListKeys
{
    using Response = Page<KeyRow>;
    KeyFilter filter{};
    PageRequest page{};
};

/// Counts the waiting keys that ListKeys leaves out, as they came in a flood and have no row.
struct CountUnlistedKeys
{
    using Response = std::int64_t;
    Scope scope{};
};

/// Gives a row to each of a channel's unlisted keys, or to every channel's.
struct ListAllKeys
{
    using Response = void;
    std::string channel{};
};

/// Gives each key that is not `matched`: those with a row in order of payment number, and then the unlisted ones.
struct StreamResults
{
    using Response = void;
    using Part = std::vector<KeyRow>;
};

struct Find
{
    using Response = Hits;
    Search search{};
};

struct GetDossier
{
    using Response = Dossier;
    Key key{};
};

/// Asks ahead of the queue, without using an attempt.
struct RecheckNow
{
    using Response = void;
    Key key{};
};

struct ListQuarantine
{
    using Response = Page<QuarantineRow>;
    QuarantineFilter filter{};
    PageRequest page{};
};

struct GetQuarantined
{
    using Response = QuarantineRow;
    RecordNo record = 0;
};

/// With no mapping, each record is read as it was before.
struct RetryQuarantined
{
    using Response = Retried;
    QuarantineFilter filter{};
    std::string mapping{};
};

struct DismissQuarantined
{
    using Response = Dismissed;
    QuarantineFilter filter{};
    QString reason{};
};

} // namespace call

/// Payments and refunds, and the records that could not be read.
using RecordsFacet = Facet<call::ListKeys, call::CountUnlistedKeys, call::ListAllKeys, call::StreamResults, call::Find,
                           call::GetDossier, call::RecheckNow, call::ListQuarantine, call::GetQuarantined,
                           call::RetryQuarantined, call::DismissQuarantined>;

} // namespace fenhao
