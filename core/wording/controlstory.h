#pragma once

#include "core/api/values/importrow.h"
#include "core/api/values/status.h"
#include "core/config/reach.h"

#include <QCoreApplication>

namespace fenhao {

/// Tells of what waits for a second person, and of what running a workspace would reach.
class ControlStory
{
    Q_DECLARE_TR_FUNCTIONS(ControlStory)

public:
    /// Who proposes what, and how much money it is about.
    static QString of(const Proposal &proposal);
    static QString awaits(std::int64_t proposalId);
    static QString wouldBeHeld(const ImportRow &file);
    /// It is empty unless the maker set up whoever is signed in.
    static QString warningOnApproving(const QString &maker, const WorkspaceStatus &status);

    static QString purposeOf(const Reach &reach);
    /// A line for its address, one for its files and one for its secrets.
    static QStringList of(const Reach &reach);
};

} // namespace fenhao
