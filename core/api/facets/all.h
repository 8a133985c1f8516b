#pragma once

#include "core/api/facets/admin.h"
#include "core/api/facets/cases.h"
#include "core/api/facets/days.h"
#include "core/api/facets/funds.h"
#include "core/api/facets/imports.h"
#include "core/api/facets/records.h"
#include "core/api/facets/reports.h"
#include "core/api/facets/status.h"

#include <boost/core/type_name.hpp>

#include <type_traits>

namespace fenhao {

template <typename... Calls>
void forEachCall(Facet<Calls...> /*facet*/, const auto &visit)
{
    (visit(std::type_identity<Calls>()), ...);
}

/// Hands `visit` the std::type_identity of every call that there is.
void forEachCall(const auto &visit)
{
    forEachCall(StatusFacet(), visit);
    forEachCall(RecordsFacet(), visit);
    forEachCall(CasesFacet(), visit);
    forEachCall(ImportsFacet(), visit);
    forEachCall(DaysFacet(), visit);
    forEachCall(FundsFacet(), visit);
    forEachCall(ReportsFacet(), visit);
    forEachCall(AdminFacet(), visit);
}

/// Returns the name that a call has on the wire and in the log, such as `CloseDay`.
template <typename Call>
std::string nameOfCall()
{
    const std::string name = boost::core::type_name<Call>();
    return name.substr(name.rfind(':') + 1);
}

} // namespace fenhao
