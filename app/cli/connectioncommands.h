#pragma once

#include "app/cli/command.h"
#include "core/api/values/eventrow.h"
#include "core/api/values/recheck.h"

namespace fenhao {

/// The commands for setting up connections and watching over them.
class ConnectionCommands
{
    Q_DECLARE_TR_FUNCTIONS(ConnectionCommands)

public:
    static QList<Command> all();

private:
    static ExitStatus test(const Arguments &given);
    static ExitStatus secret(const Arguments &given);
    static ExitStatus alerts(const Arguments &given);
    static ExitStatus advice(const Arguments &given);

    /// testFeed(), testSource() and report() print what they found, and return whether it worked.
    static bool testFeed(Workbench &workbench, const FeedConfig &feed, const Config &config);
    static bool testSource(Workbench &workbench, const Question &question, const Config &config);
    static bool report(const QString &subject, const Result<QString> &outcome);
    static QString describe(const EventRow &row, const Config &config);
};

} // namespace fenhao
