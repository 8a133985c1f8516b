#include "core/routine/outbox.h"

#include "core/alerts/faultalert.h"
#include "core/base/timetext.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

constexpr std::int64_t kEntriesAtOnce = 500;
constexpr int kFailuresBeforeAlert = 3;
constexpr EnumSet<AuditAction> kTold =
    kCaseSteps | EnumSet<AuditAction>{AuditAction::ResolutionProposed, AuditAction::ProposalRejected,
                                      AuditAction::ProposalLapsed, AuditAction::ResolutionBorneOut};

std::int64_t entryThatSetUp(const Round &round)
{
    std::int64_t version = round.configVersion;
    while (version > 1 && round.workspace.configs().read(version - 1).outbox)
        --version;
    return round.workspace.audit().about(auditSubject("config", version)).at(0).id;
}

/// Notes are left out, as people write customers' details in them.
Json messageOf(const AuditEntry &entry, Workspace &workspace)
{
    const CaseRow row = workspace.cases().find(entry.subjectId()).value_or(CaseRow());
    // The seal is the id, since a workspace that was restored from a backup uses an entry's number again.
    Json message{{"id", entry.seal().toText()},
                 {"sequence", entry.id},
                 {"type", nameOf(entry.action)},
                 {"time", formatTime(entry.act.at, Zone("UTC"))},
                 {"actor", entry.act.actor.toStdString()},
                 {"case", entry.subjectId()},
                 {"kind", nameOf(row.kind)},
                 {"channel", row.key.channel},
                 {"payment_no", row.key.paymentNo},
                 {"reference", row.reference},
                 {"refund_no", row.key.refundNo}};
    for (const char *name :
         {"order_no", "day", "verdict", "currency", "at_risk", "delta", "decision", "reason", "maker", "checker"}) {
        if (const QString value = entry.text(name); !value.isEmpty())
            message[name] = value.toStdString();
    }
    return message;
}

} // namespace

void Outbox::step(const Round &round)
{
    if (!round.config.outbox || !m_next.isDue(round))
        return;
    const QString fault = faultOf([&] { sendAll(round, *round.config.outbox); });
    if (fault.isEmpty()) {
        m_backOff.reset();
    } else {
        m_outlet.reset();
        m_next.wait(round, m_backOff.next());
    }
    if (fault.isEmpty() || m_backOff.failures() >= kFailuresBeforeAlert)
        reportFault(round.workspace, {.kind = AlertKind::OutboxDown}, fault, round.now);
}

void Outbox::sendAll(const Round &round, const Connection &target)
{
    Workspace &workspace = round.workspace;
    if (m_configVersion != round.configVersion) {
        m_outlet.reset();
        m_setUpAt = entryThatSetUp(round);
        m_configVersion = round.configVersion;
    }
    // A target that replaces another goes on where that one had stopped, so that a change of address loses nothing.
    const std::string chore = "outbox";
    std::int64_t sent = std::max<std::int64_t>(toQString(workspace.chores().position(chore)).toLongLong(), m_setUpAt);
    for (const std::int64_t last = workspace.audit().size(); sent < last; round.progress(sent, last)) {
        const std::int64_t through = std::min(sent + kEntriesAtOnce, last);
        Json messages = Json::array();
        workspace.read([&] {
            for (std::int64_t id = sent + 1; id <= through; ++id) {
                if (const std::optional<AuditEntry> entry = workspace.audit().find(id);
                    entry && kTold.contains(entry->action))
                    messages.push_back(messageOf(*entry, workspace));
            }
        });
        if (!messages.empty()) {
            if (!m_outlet)
                m_outlet = Outlet::open(target);
            m_outlet->send(messages);
        }
        round.note(chore, std::to_string(sent = through));
    }
}

} // namespace fenhao
