#pragma once

#include "core/api/values/importrow.h"
#include "core/api/values/status.h"
#include "core/config/reach.h"

#include <QCoreApplication>

namespace fenhao {

/// Describes what waits for a second person, and what running a workspace would reach.
class ControlStory
{
    Q_DECLARE_TR_FUNCTIONS(ControlStory)

public:
    /// Who proposes what, and how much money it is about.
    static QString of(const Proposal &proposal);
    static QString awaits(std::int64_t proposalId);
    static QString wouldBeHeld(const ImportRow &file);
    /// Returns an empty string unless the maker set up the operator who is signed in.
    static QString warningOnApproving(const QString &maker, const WorkspaceStatus &status);

    static QString purposeOf(const Reach &reach);
    /// Returns a line each for the connection's address, its files and its secrets.
    static QStringList of(const Reach &reach);
};

} // namespace fenhao
