#include "core/imports/withdrawaldesk.h"

#include "core/access/roster.h"
#include "core/base/timetext.h"
#include "core/cases/casebook.h"
#include "core/imports/importer.h"
#include "core/imports/statementimport.h"
#include "core/imports/withdrawalscan.h"
#include "core/store/workspace.h"
#include "core/wording/effectstory.h"

#include <QFileInfo>

#include <ranges>

namespace fenhao {

std::vector<ImportRow> WithdrawalDesk::find(const QString &name, const std::string &sha256OfFile)
{
    const bool isFile = !sha256OfFile.empty();
    const std::string digest = isFile ? sha256OfFile : name.trimmed().toLower().toStdString();
    return m_workspace.read([&] {
        std::vector<std::int64_t> ids;
        if (const std::int64_t id = !isFile && name.startsWith(u'#') ? name.mid(1).toLongLong() : 0; id != 0)
            ids = {id};
        else if (!digest.empty())
            ids = m_workspace.imports().withDigest(digest);
        if (ids.empty()) {
            throw Failure((isFile
                               ? tr("%1: no file with these bytes is imported, or it is withdrawn already. If it has "
                                    "changed since, give the SHA-256 that it had.")
                               : tr("%1 is neither a file nor the SHA-256 of one that is imported."))
                              .arg(name),
                          ErrorCode::NotFound);
        }
        std::vector<ImportRow> rows;
        rows.reserve(ids.size());
        for (const std::int64_t id : ids)
            rows.push_back(m_workspace.imports().read(id));
        return rows;
    });
}

Effect WithdrawalDesk::preview(const WithdrawalSource &source, const ProgressReport &progress)
{
    return m_workspace.read([&] {
        requireInForce(source);
        Effect effect = WithdrawalScan(m_workspace, source).run(progress);
        if (const ImportRow file =
                source.kind == WithdrawalKind::File ? m_workspace.imports().read(source.importId) : ImportRow();
            file.coverage.empty())
            StatementImport::addToEffect(m_workspace, file, effect);
        return effect;
    });
}

Withdrawn WithdrawalDesk::request(const WithdrawalSource &source, const QString &note, const AuditStamp &act,
                                  const ProgressReport &progress)
{
    Withdrawal withdrawal{.source = source, .note = CaseBook::checkedNote(note), .made = act};
    if (withdrawal.note.isEmpty())
        throw Failure(tr("A withdrawal needs a note that says why."));
    const Effect effect = allowedEffect(source, progress);
    const WithdrawalProgress start = m_workspace.read([&] { return WithdrawalScan::locate(m_workspace, source); });
    m_workspace.write([&] {
        requireInForce(source);
        for (const WithdrawalState state : {WithdrawalState::Proposed, WithdrawalState::Due}) {
            for (const Withdrawal &other : m_workspace.withdrawals().all(state)) {
                if (other.source.overlaps(source))
                    throw Failure(tr("%1 has asked for this already, and it is still waiting.").arg(other.made.actor));
            }
        }
        if (needsApproval(effect, m_workspace.policy()))
            withdrawal.state = WithdrawalState::Proposed;
        m_workspace.withdrawals().save(withdrawal);
        if (withdrawal.state == WithdrawalState::Due)
            begin(withdrawal, effect, start);
        else
            m_workspace.audit().append(
                {act, AuditAction::WithdrawalProposed, withdrawal.subject(), describe(m_workspace, withdrawal)});
    });
    return {withdrawal, effect};
}

Withdrawn WithdrawalDesk::approve(std::int64_t id, const AuditStamp &act, const ProgressReport &progress)
{
    Withdrawal withdrawal = proposal(id);
    m_workspace.read([&] { Roster(m_workspace).requireSecondPerson(withdrawal.made.actor, act.actor); });
    const Effect effect = allowedEffect(withdrawal.source, progress);
    const WithdrawalProgress start =
        m_workspace.read([&] { return WithdrawalScan::locate(m_workspace, withdrawal.source); });
    m_workspace.write([&] {
        withdrawal = proposal(id);
        withdrawal.state = WithdrawalState::Due;
        withdrawal.checker = act.actor;
        m_workspace.withdrawals().save(withdrawal);
        begin(withdrawal, effect, start);
    });
    return {withdrawal, effect};
}

void WithdrawalDesk::reject(std::int64_t id, const QString &note, const AuditStamp &act)
{
    m_workspace.write([&] {
        Withdrawal withdrawal = proposal(id);
        withdrawal.state = WithdrawalState::Rejected;
        withdrawal.checker = act.actor;
        m_workspace.withdrawals().save(withdrawal);
        AuditDetail detail = describe(m_workspace, withdrawal);
        detail["note"] = CaseBook::checkedNote(note).toStdString();
        m_workspace.audit().append({act, AuditAction::WithdrawalRejected, withdrawal.subject(), detail});
    });
}

AuditDetail WithdrawalDesk::describe(Workspace &workspace, const Withdrawal &withdrawal)
{
    const WithdrawalSource &source = withdrawal.source;
    AuditDetail detail{{"kind", std::string(nameOf(source.kind))},
                       {"note", withdrawal.note.toStdString()},
                       {"maker", withdrawal.made.actor.toStdString()},
                       {"checker", withdrawal.checker.toStdString()}};
    if (source.importId != 0) {
        const ImportRow file = workspace.imports().read(source.importId);
        detail.insert({{"import", std::to_string(file.id)},
                       {"path", file.path.toStdString()},
                       {"sha256", file.sha256},
                       {"covers", file.describeCoverage()}});
        return detail;
    }
    const auto time = [](std::optional<Instant> instant) {
        return instant ? formatTime(*instant, Zone("UTC")) : std::string();
    };
    detail.insert({{"feed", source.feed}, {"from", time(source.from)}, {"to", time(source.to)}});
    return detail;
}

void WithdrawalDesk::requireInForce(const WithdrawalSource &source)
{
    if (source.kind == WithdrawalKind::File) {
        const ImportRow file = m_workspace.imports().read(source.importId);
        if (file.withdrawal || file.held || file.identity.empty())
            throw Failure(tr("That import does not count, so there is nothing to withdraw."));
        StatementImport::requireOpenMonths(m_workspace, file);
        return;
    }
    const Config config = m_workspace.configs().latest();
    const FeedConfig *feed = config.feed(source.feed);
    if (feed == nullptr || source.kind != WithdrawalKind::Reread || source.importId != 0)
        throw Failure(tr("There is no feed named “%1”.").arg(toQString(source.feed)), ErrorCode::NotFound);
    if (feed->type == FeedType::Folder)
        throw Failure(tr("“%1” is a folder. Withdraw its files, and import them again.").arg(toQString(source.feed)));
}

Effect WithdrawalDesk::allowedEffect(const WithdrawalSource &source, const ProgressReport &progress)
{
    Effect effect = preview(source, progress);
    if (const QString why = EffectStory::obstacleTo(source, effect); !why.isEmpty())
        throw Failure(why);
    return effect;
}

/// A withdrawal cannot be refused once its first step is stored. No day can be closed from here on until it ends, so
/// this is the last moment to find that one was closed since the effect was worked out.
void WithdrawalDesk::begin(const Withdrawal &withdrawal, Effect effect, const WithdrawalProgress &start)
{
    std::ranges::copy_if(effect.days, std::inserter(effect.closedDays, effect.closedDays.end()),
                         [this](const DayKey &day) { return m_workspace.comparisons().closing(day).has_value(); });
    if (const QString why = EffectStory::obstacleTo(withdrawal.source, effect); !why.isEmpty())
        throw Failure(why);
    m_workspace.withdrawals().setProgress(withdrawal.id, start);
}

Withdrawal WithdrawalDesk::proposal(std::int64_t id)
{
    Withdrawal withdrawal = m_workspace.withdrawals().read(id);
    if (withdrawal.state != WithdrawalState::Proposed)
        throw Failure(tr("This does not await approval."));
    return withdrawal;
}

} // namespace fenhao
