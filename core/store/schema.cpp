#include "core/store/schema.h"

#include "core/store/sqlite/database.h"

#include <QFile>
#include <QFileInfo>

namespace fenhao {
namespace {

constexpr int kApplicationId = 0x46454E48; // "FENH"
constexpr int kBackupId = 0x46454E42;      // "FENB"

// SQLite keeps the comments, so they also guide whoever opens the file in a browser.
// A new workspace is made as format 1 and then upgraded, so that it is just like one that was migrated.
constexpr const char *kFormatOne = R"sql(
CREATE TABLE state ( -- one row
    records INTEGER NOT NULL DEFAULT 0,
    duplicates INTEGER NOT NULL DEFAULT 0,
    quarantined INTEGER NOT NULL DEFAULT 0,
    applied_config INTEGER NOT NULL DEFAULT 1, -- the version that the stored verdicts follow
    spilled_through INTEGER NOT NULL DEFAULT 0, -- keys whose last_record is no later have left memory
    ruled_through INTEGER NOT NULL DEFAULT 0, -- the last case that the automatic rules have seen
    swept_through INTEGER NOT NULL DEFAULT 0, -- the last record that was looked at for an order with two payments
    sweeping_through INTEGER NOT NULL DEFAULT 0, -- the same once the sweep under way is done
    sweep_position INTEGER NOT NULL DEFAULT 0, -- how far that has come, in 65,536ths
    saved_ms INTEGER,
    audit_head TEXT NOT NULL DEFAULT '',
    bundle_day TEXT -- set only where this is no real workspace, but one day's evidence bundle unpacked
);
INSERT INTO state DEFAULT VALUES;

CREATE TABLE configs (version INTEGER PRIMARY KEY, json TEXT NOT NULL);

CREATE TABLE audit (
    id INTEGER PRIMARY KEY, at_ms INTEGER NOT NULL, actor TEXT NOT NULL, action TEXT NOT NULL,
    subject TEXT NOT NULL, detail TEXT NOT NULL,
    journal_end INTEGER NOT NULL, journal_link TEXT NOT NULL, -- the journal's last record and link at the time
    previous TEXT NOT NULL, hash TEXT NOT NULL, -- SHA-256 over the previous hash and this entry
    channel TEXT NOT NULL -- as the subject or the detail has it
);
CREATE INDEX audit_by_subject ON audit (subject);
CREATE INDEX audit_in_brief ON audit (id, channel, at_ms, action);
CREATE INDEX audit_by_people ON audit (id, channel, at_ms, action, actor) WHERE actor <> '';

CREATE TABLE journal ( -- every record read, numbered from 1, in compressed blocks
    first_record INTEGER PRIMARY KEY, records INTEGER NOT NULL,
    origin TEXT NOT NULL, feed TEXT NOT NULL, location TEXT NOT NULL, received_ms INTEGER NOT NULL,
    config INTEGER NOT NULL, side TEXT, channel TEXT NOT NULL,
    layout INTEGER, import_id INTEGER NOT NULL, backlog INTEGER NOT NULL,
    earliest_ms INTEGER, latest_ms INTEGER, -- of its events' own times
    first_line INTEGER NOT NULL,
    digest TEXT NOT NULL, -- SHA-256 of its data
    link TEXT NOT NULL, -- SHA-256 over the previous link and the columns above
    archive INTEGER, -- which has its records, in place of data
    data BLOB NOT NULL
);
CREATE INDEX journal_by_time ON journal (import_id, latest_ms, earliest_ms);
CREATE TABLE archives (id INTEGER PRIMARY KEY, day TEXT NOT NULL UNIQUE, path TEXT NOT NULL, manifest TEXT NOT NULL);
CREATE TABLE layouts (id INTEGER PRIMARY KEY, json TEXT NOT NULL UNIQUE); -- how a file's rows are read

CREATE TABLE inbox ( -- records that wait for the engine to take them into the journal
    id INTEGER PRIMARY KEY AUTOINCREMENT, minute INTEGER NOT NULL, records INTEGER NOT NULL,
    origin TEXT NOT NULL, feed TEXT NOT NULL, location TEXT NOT NULL, received_ms INTEGER NOT NULL,
    config INTEGER NOT NULL, side TEXT, channel TEXT NOT NULL,
    layout INTEGER, import_id INTEGER NOT NULL, backlog INTEGER NOT NULL,
    first_line INTEGER NOT NULL, data BLOB NOT NULL
);
CREATE INDEX inbox_in_order ON inbox (minute, import_id, records);

CREATE TABLE imports ( -- bills and exports
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    whole INTEGER NOT NULL, -- until it is, its rows stay in the inbox and count for nothing
    path TEXT NOT NULL, sha256 TEXT NOT NULL,
    identity TEXT NOT NULL, -- a hash of its rows, side and channel, the same however the file is packed
    format TEXT NOT NULL, proved INTEGER NOT NULL, kinds TEXT NOT NULL, records INTEGER NOT NULL,
    at_ms INTEGER NOT NULL, actor TEXT NOT NULL, notes TEXT NOT NULL
);
CREATE UNIQUE INDEX each_file_once ON imports (identity) WHERE whole = 1;
CREATE TABLE coverage ( -- the days that each import is for
    channel TEXT, day TEXT, side TEXT, import_id INTEGER, PRIMARY KEY (channel, day, side, import_id)
) WITHOUT ROWID;
CREATE TABLE other_rows ( -- payouts, account fees and the like, by type
    import_id INTEGER, type TEXT, currency TEXT, count INTEGER NOT NULL, amount TEXT NOT NULL,
    PRIMARY KEY (import_id, type, currency)
) WITHOUT ROWID;

CREATE TABLE comparisons ( -- each run of T+1
    id INTEGER PRIMARY KEY AUTOINCREMENT, channel TEXT NOT NULL, day TEXT NOT NULL,
    version INTEGER, -- none until it is done
    at_ms INTEGER NOT NULL, actor TEXT NOT NULL, inputs TEXT NOT NULL, through_record INTEGER NOT NULL,
    figures TEXT NOT NULL
);
CREATE UNIQUE INDEX comparisons_by_day ON comparisons (channel, day, version);
CREATE TABLE comparison_lines (
    id INTEGER PRIMARY KEY, comparison INTEGER NOT NULL, cause TEXT NOT NULL, side TEXT,
    channel TEXT NOT NULL, payment_no TEXT NOT NULL, refund_no TEXT NOT NULL, time_ms INTEGER NOT NULL,
    verdict TEXT NOT NULL, fields TEXT NOT NULL, other_day TEXT,
    currency TEXT NOT NULL, amount TEXT NOT NULL, delta TEXT, risk_order INTEGER NOT NULL
);
CREATE INDEX lines_by_cause ON comparison_lines (comparison, cause, risk_order);
CREATE TABLE closed_days (
    channel TEXT, day TEXT, comparison INTEGER NOT NULL, at_ms INTEGER NOT NULL, actor TEXT NOT NULL,
    PRIMARY KEY (channel, day)
) WITHOUT ROWID;

CREATE TABLE index_runs ( -- hashes of keys and ids, pointing into the journal
    id INTEGER PRIMARY KEY AUTOINCREMENT, index_name TEXT NOT NULL, entries INTEGER NOT NULL,
    first_record INTEGER NOT NULL, last_record INTEGER NOT NULL, page_bits INTEGER NOT NULL,
    filter_bytes INTEGER NOT NULL, complete INTEGER NOT NULL
);
CREATE TABLE index_pages (id INTEGER PRIMARY KEY, entries BLOB NOT NULL);
CREATE TABLE index_filters (id INTEGER PRIMARY KEY, bits BLOB NOT NULL); -- each run's filter, in parts

CREATE TABLE keys ( -- every key but those that matched exactly and promptly
    id INTEGER PRIMARY KEY, -- the number of one of its records, so the key index finds it
    channel TEXT NOT NULL, payment_no TEXT NOT NULL, refund_no TEXT NOT NULL,
    order_no TEXT NOT NULL, day TEXT NOT NULL, time_ms INTEGER NOT NULL,
    verdict TEXT NOT NULL, fields TEXT NOT NULL, stage TEXT NOT NULL, awaited TEXT NOT NULL,
    unconfirmed INTEGER NOT NULL, late INTEGER NOT NULL,
    currency TEXT NOT NULL, amount TEXT NOT NULL, fee_delta TEXT, paid_delta TEXT,
    at_risk_currency TEXT NOT NULL, at_risk TEXT NOT NULL, delta TEXT,
    gap TEXT, -- in place of delta, when the currencies differ
    risk_order INTEGER NOT NULL, last_record INTEGER NOT NULL, arrived_ms INTEGER NOT NULL, since_ms INTEGER NOT NULL,
    watched INTEGER NOT NULL, -- its TTL has yet to run out
    attempts INTEGER NOT NULL, next_try_ms INTEGER,
    urgency INTEGER NOT NULL, -- above 0, it is ready to be asked about
    last_answer TEXT, unknown_since_ms INTEGER, incident INTEGER,
    fee_base INTEGER, our_fee INTEGER, their_fee INTEGER -- in minor units, when only the fee differs
);
CREATE INDEX keys_by_stage ON keys (stage, time_ms, id, channel, day) WHERE stage <> 'settled';
CREATE INDEX keys_by_amount ON keys (stage, risk_order, id, channel, day) WHERE stage <> 'settled';
CREATE INDEX settled_by_time ON keys (verdict, late, time_ms, id, channel, day, unconfirmed, stage)
    WHERE stage = 'settled';
CREATE INDEX settled_by_amount ON keys (verdict, late, risk_order, id, channel, day, stage) WHERE stage = 'settled';
CREATE INDEX keys_watched ON keys (channel, unconfirmed, awaited, since_ms) WHERE watched = 1;
CREATE INDEX keys_timed ON keys (next_try_ms) WHERE next_try_ms IS NOT NULL AND urgency = 0;
CREATE INDEX keys_ready ON keys (channel, awaited, urgency, risk_order) WHERE urgency > 0;

CREATE TABLE totals ( -- each side's money, summed from its views
    channel TEXT, day TEXT, currency TEXT, side TEXT, payments INTEGER NOT NULL, refunds INTEGER NOT NULL,
    payment_sum TEXT NOT NULL, refund_sum TEXT NOT NULL, fees TEXT NOT NULL,
    PRIMARY KEY (channel, day, currency, side)
) WITHOUT ROWID;

CREATE TABLE tallies ( -- counts of keys and gross sums of their deltas
    channel TEXT, day TEXT, currency TEXT, verdict TEXT, stage TEXT, late INTEGER, unconfirmed INTEGER,
    keys INTEGER NOT NULL, long TEXT NOT NULL, short TEXT NOT NULL, fee_over TEXT NOT NULL, fee_under TEXT NOT NULL,
    PRIMARY KEY (channel, day, currency, verdict, stage, late, unconfirmed)
) WITHOUT ROWID;

CREATE TABLE cases (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL,
    channel TEXT NOT NULL, payment_no TEXT NOT NULL, refund_no TEXT NOT NULL, order_no TEXT NOT NULL,
    day TEXT NOT NULL, time_ms INTEGER NOT NULL, verdict TEXT NOT NULL, fields TEXT NOT NULL,
    currency TEXT NOT NULL, amount TEXT NOT NULL, at_risk TEXT NOT NULL, delta TEXT, resolved_at_risk TEXT,
    risk_order INTEGER NOT NULL, fee_base INTEGER, our_fee INTEGER, their_fee INTEGER,
    keys INTEGER NOT NULL, basis TEXT NOT NULL, incident INTEGER,
    state TEXT NOT NULL, opened_ms INTEGER NOT NULL, closed_ms INTEGER, owner TEXT NOT NULL, due_ms INTEGER NOT NULL,
    reason TEXT, note TEXT NOT NULL, resolved_by TEXT NOT NULL,
    decision INTEGER, -- the one that resolved it or, while it is open, the one that awaits approval
    promised_ms INTEGER, -- by when a record has to bear the resolution out
    borne_out INTEGER NOT NULL, revision INTEGER NOT NULL,
    key_row INTEGER NOT NULL -- the id that its key last had in keys
);
CREATE UNIQUE INDEX one_case_a_key ON cases (payment_no, channel, refund_no, kind) WHERE payment_no <> '';
CREATE UNIQUE INDEX one_finding_a_day ON cases (channel, day, currency, kind) WHERE payment_no = '';
CREATE INDEX open_cases ON cases (kind, currency, channel, day, risk_order, state) WHERE state = 'open';
CREATE INDEX cases_by_amount ON cases (state, risk_order, id, channel, day, kind, owner, due_ms);
CREATE INDEX cases_by_age ON cases (state, opened_ms, id, channel, day, kind, owner, due_ms);
CREATE INDEX cases_by_due ON cases (state, due_ms, id, channel, day, kind, owner);
CREATE INDEX cases_by_decision ON cases (decision) WHERE decision IS NOT NULL;
CREATE INDEX cases_by_promise ON cases (promised_ms) WHERE promised_ms IS NOT NULL;

CREATE TABLE decisions ( -- a resolution of one case or of many
    id INTEGER PRIMARY KEY, state TEXT NOT NULL, reason TEXT NOT NULL, note TEXT NOT NULL, rule TEXT NOT NULL,
    maker TEXT NOT NULL, made_ms INTEGER NOT NULL, checker TEXT NOT NULL, cases INTEGER NOT NULL,
    within_ms INTEGER NOT NULL, refund_no TEXT NOT NULL -- of the record that it promises
);
CREATE TABLE rule_sums ( -- what each automatic rule has decided on each day
    rule TEXT, day TEXT, currency TEXT, at_risk TEXT NOT NULL, PRIMARY KEY (rule, day, currency)
) WITHOUT ROWID;
CREATE TABLE attachments (id INTEGER PRIMARY KEY, case_id INTEGER NOT NULL, name TEXT NOT NULL, bytes BLOB NOT NULL);
CREATE TABLE checks ( -- records whose payment has yet to be checked across keys
    record INTEGER PRIMARY KEY,
    held INTEGER NOT NULL -- it needs an archive that could not be read
);

CREATE TABLE operators (
    name TEXT PRIMARY KEY, role TEXT NOT NULL,
    rounds INTEGER NOT NULL, salt TEXT NOT NULL, digest TEXT NOT NULL -- of the passphrase: PBKDF2 with SHA-512
);

CREATE TABLE rechecks (
    id INTEGER PRIMARY KEY, channel TEXT NOT NULL, payment_no TEXT NOT NULL, refund_no TEXT NOT NULL,
    side TEXT NOT NULL, at_ms INTEGER NOT NULL, answer TEXT NOT NULL, detail TEXT NOT NULL
);
CREATE INDEX rechecks_by_number ON rechecks (payment_no);

CREATE TABLE quarantine (
    id INTEGER PRIMARY KEY, -- the record's number in the journal
    feed TEXT NOT NULL, location TEXT NOT NULL, line INTEGER NOT NULL, received_ms INTEGER NOT NULL,
    channel TEXT NOT NULL, payment_no TEXT NOT NULL, flaw TEXT NOT NULL, field TEXT, excerpt TEXT NOT NULL,
    import_id INTEGER NOT NULL, state TEXT NOT NULL, note TEXT NOT NULL, raw BLOB NOT NULL
);
CREATE INDEX quarantine_by_state ON quarantine (state, id, channel);
CREATE INDEX quarantine_by_import ON quarantine (import_id, state);
CREATE INDEX quarantine_by_number ON quarantine (payment_no) WHERE payment_no <> '';

CREATE TABLE feeds (
    name TEXT PRIMARY KEY, paused INTEGER NOT NULL DEFAULT 0, position TEXT NOT NULL DEFAULT '',
    state TEXT NOT NULL DEFAULT 'catching_up', error TEXT NOT NULL DEFAULT '', unread_bytes INTEGER NOT NULL DEFAULT 0,
    records INTEGER NOT NULL DEFAULT 0, duplicates INTEGER NOT NULL DEFAULT 0, quarantined INTEGER NOT NULL DEFAULT 0,
    read_ms INTEGER, reached_ms INTEGER, unread_records INTEGER, last_error TEXT NOT NULL DEFAULT '', failed_ms INTEGER
);

CREATE TABLE watermarks (
    channel TEXT, side TEXT, mark_ms INTEGER, heard_ms INTEGER NOT NULL, recent TEXT NOT NULL, feeds TEXT NOT NULL,
    PRIMARY KEY (channel, side)
) WITHOUT ROWID;

CREATE TABLE sources (
    channel TEXT, side TEXT, allowed INTEGER NOT NULL, sent INTEGER NOT NULL, health TEXT NOT NULL, error TEXT NOT NULL,
    PRIMARY KEY (channel, side)
) WITHOUT ROWID;

CREATE TABLE alerts (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, channel TEXT NOT NULL, side TEXT, feed TEXT NOT NULL,
    raised_ms INTEGER NOT NULL, day TEXT, count INTEGER NOT NULL, detail TEXT NOT NULL, hidden INTEGER NOT NULL,
    cleared_ms INTEGER
);
CREATE INDEX standing_alerts ON alerts (id) WHERE cleared_ms IS NULL;
CREATE TABLE alerts_told ( -- what each webhook has heard: that an alert was raised, or also that it cleared
    webhook TEXT, alert INTEGER, cleared INTEGER NOT NULL, PRIMARY KEY (webhook, alert)
) WITHOUT ROWID;

CREATE TABLE activity ( -- what changed in each span of wall-clock time
    span_s INTEGER, at_ms INTEGER, channel TEXT, records INTEGER NOT NULL, agreed INTEGER NOT NULL,
    differing INTEGER NOT NULL, waiting INTEGER NOT NULL, rechecking INTEGER NOT NULL, delays TEXT NOT NULL,
    PRIMARY KEY (span_s, at_ms, channel)
) WITHOUT ROWID;
)sql";

constexpr const char *kToFormatTwo = R"sql(
-- The edition of the rules by which a configuration's records are read.
ALTER TABLE configs ADD COLUMN edition INTEGER NOT NULL DEFAULT 1;
-- Set when a day that kept its verdicts of the first edition is reopened.
ALTER TABLE state ADD COLUMN old_verdicts_due INTEGER NOT NULL DEFAULT 0;
-- Set once the workspace has given up the archive's records and their space.
ALTER TABLE archives ADD COLUMN finished INTEGER NOT NULL DEFAULT 0;
UPDATE archives SET finished = 1 WHERE id IN (SELECT archive FROM journal)
    AND 10 * (SELECT freelist_count FROM pragma_freelist_count) < (SELECT page_count FROM pragma_page_count);
-- The merchant numbers that a bill names, one a line.
ALTER TABLE imports ADD COLUMN accounts TEXT NOT NULL DEFAULT '';
-- These two name the withdrawal that took the row out of force.
ALTER TABLE imports ADD COLUMN withdrawal INTEGER;
ALTER TABLE comparisons ADD COLUMN withdrawal INTEGER;
DROP INDEX each_file_once;
CREATE UNIQUE INDEX each_file_once ON imports (identity) WHERE whole = 1 AND withdrawal IS NULL;
-- A file has the whole day, or only its start or its end.
ALTER TABLE coverage ADD COLUMN extent TEXT NOT NULL DEFAULT 'whole';
CREATE VIEW coverage_in_force AS
    SELECT * FROM coverage WHERE import_id NOT IN (SELECT id FROM imports WHERE withdrawal NOT NULL OR whole = 2);

CREATE TABLE withdrawals ( -- a file that is taken back, or records that are read again
    id INTEGER PRIMARY KEY, state TEXT NOT NULL, kind TEXT NOT NULL,
    import_id INTEGER NOT NULL, feed TEXT NOT NULL,
    from_ms INTEGER, to_ms INTEGER, -- when the feed's records were received
    note TEXT NOT NULL, maker TEXT NOT NULL, made_ms INTEGER NOT NULL, checker TEXT NOT NULL,
    error TEXT NOT NULL, -- why it could not be carried out
    progress TEXT NOT NULL -- as JSON, while it is being carried out in steps
);
CREATE TABLE withdrawn_records ( -- they stay in the journal, and count for nothing
    first_record INTEGER PRIMARY KEY, last_record INTEGER NOT NULL, withdrawal INTEGER NOT NULL
);

CREATE TABLE chargebacks ( -- and their reversals, which are above zero
    payment_no TEXT, channel TEXT, time_ms INTEGER, reference TEXT, type TEXT, currency TEXT, amount TEXT,
    import_id INTEGER, copies INTEGER NOT NULL,
    PRIMARY KEY (payment_no, channel, time_ms, reference, type, currency, amount, import_id)
) WITHOUT ROWID;
CREATE INDEX chargebacks_by_import ON chargebacks (import_id);

CREATE TABLE proposals ( -- acts other than decisions and withdrawals that need a second person
    id INTEGER PRIMARY KEY, state TEXT NOT NULL, kind TEXT NOT NULL, channel TEXT NOT NULL, day TEXT NOT NULL,
    subject INTEGER NOT NULL, -- the import that is held, or the comparison that a day is to close on
    path TEXT NOT NULL, rows INTEGER NOT NULL, unpriced INTEGER NOT NULL, stake TEXT NOT NULL, config INTEGER NOT NULL,
    note TEXT NOT NULL, maker TEXT NOT NULL, made_ms INTEGER NOT NULL, checker TEXT NOT NULL);
CREATE INDEX waiting_proposals ON proposals (id) WHERE state = 'proposed';
CREATE TABLE proposed_dismissals (proposal INTEGER, record INTEGER, PRIMARY KEY (proposal, record)) WITHOUT ROWID;
-- When a line that came after the close was entered.
ALTER TABLE comparison_lines ADD COLUMN entered_ms INTEGER;
UPDATE comparison_lines SET cause = 'carry_matched'
    WHERE cause = 'post_close' AND verdict IN ('matched', 'explained') AND (comparison, payment_no, refund_no) IN
        (SELECT comparison, payment_no, refund_no FROM comparison_lines WHERE cause = 'carried_over');
-- Set only in the scratch copy through which a backup is looked at.
ALTER TABLE state ADD COLUMN is_backup INTEGER NOT NULL DEFAULT 0;
CREATE TABLE unlisted_keys ( -- keys of one record that wait in a flood, each as a bit in place of a row in keys
    span INTEGER, -- its records' numbers divided by 4,096
    channel TEXT, side TEXT, keys INTEGER NOT NULL,
    earliest_ms INTEGER NOT NULL, -- none of them began to wait before this
    bits BLOB NOT NULL,
    PRIMARY KEY (span, channel, side)
) WITHOUT ROWID;
CREATE INDEX unlisted_by_age ON unlisted_keys (channel, side, earliest_ms, keys);
CREATE INDEX waiting_tallies ON tallies (channel, keys) WHERE stage = 'waiting' AND keys > 0;
CREATE INDEX following_cases ON cases (payment_no) WHERE kind = 'ticket' OR (kind = 'difference' AND state = 'open');
CREATE INDEX journal_by_end ON journal (latest_ms, earliest_ms);
CREATE TABLE rule_lags ( -- while a change of rules is being applied: keys from before until_ms still follow this config
    config INTEGER PRIMARY KEY,
    from_ms INTEGER NOT NULL, -- before this, it judges as applied_config does
    until_ms INTEGER NOT NULL
);
-- Why a withdrawal or a change of rules cannot go on for now.
ALTER TABLE state ADD COLUMN amending_held TEXT NOT NULL DEFAULT '';
CREATE TABLE unfinished_decisions (decision INTEGER PRIMARY KEY, actor TEXT NOT NULL, note TEXT NOT NULL);
CREATE TABLE queued_cases ( -- they have yet to follow their decision's latest step
    decision INTEGER, case_id INTEGER,
    revision INTEGER, -- as the maker saw it, for a case that has yet to join the decision
    reason TEXT, note TEXT NOT NULL DEFAULT '', -- its own, in a decision from a sheet
    PRIMARY KEY (decision, case_id)
) WITHOUT ROWID;
CREATE TABLE retirements ( -- old runs of the indexes, which lie in a file beside this archive
    archive INTEGER PRIMARY KEY,
    done INTEGER NOT NULL, -- until the engine has let go of them, they are in index_runs too
    until_ms INTEGER NOT NULL, -- their events are earlier, but for retired_outliers
    runs TEXT NOT NULL, -- the id and the count of entries of each
    seen_run INTEGER NOT NULL -- the latest run when the file was made
);
CREATE TABLE retired_outliers (hash INTEGER PRIMARY KEY);
CREATE TABLE bridged_records (span INTEGER PRIMARY KEY, bits BLOB NOT NULL); -- their keys also have retired entries
CREATE TABLE reunions (state TEXT, hash INTEGER, PRIMARY KEY (state, hash)) WITHOUT ROWID; -- keys that may be counted twice
CREATE TABLE indexed_repeats (record INTEGER PRIMARY KEY); -- they were seen to be repeats only when their key was joined
-- A run whose column complete is 2 is retired, and its pages have yet to be deleted.
CREATE TABLE sessions ( -- sign-ins to a server, each under the SHA-256 of its token
    digest TEXT PRIMARY KEY, name TEXT NOT NULL, address TEXT NOT NULL, since_ms INTEGER NOT NULL, until_ms INTEGER NOT NULL
);
CREATE TABLE commands ( -- the latest that succeeded, so that one which is sent again does nothing twice
    id INTEGER PRIMARY KEY, uuid TEXT NOT NULL, call TEXT NOT NULL, actor TEXT NOT NULL, response TEXT NOT NULL
);
CREATE INDEX commands_by_uuid ON commands (uuid);
CREATE TABLE chores ( -- how far each part of the daily routine has come
    name TEXT PRIMARY KEY, position TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE digests ( -- for the webhooks of the alerts
    id INTEGER PRIMARY KEY, at_ms INTEGER NOT NULL, channel TEXT NOT NULL, day TEXT NOT NULL, text TEXT NOT NULL
);
-- A case in the funds goes by these two, and has a payment number only if a trade bill has its trade.
ALTER TABLE cases ADD COLUMN reference TEXT NOT NULL DEFAULT '';
ALTER TABLE cases ADD COLUMN qualifier TEXT NOT NULL DEFAULT '';
DROP INDEX one_finding_a_day;
CREATE UNIQUE INDEX one_finding_a_day ON cases (channel, day, currency, kind) WHERE payment_no = '' AND reference = '';
CREATE UNIQUE INDEX one_case_a_reference ON cases (reference, channel, kind, qualifier) WHERE reference <> '';
CREATE TABLE statements ( -- of a bank's account or of a channel's balance; they count while their import does
    import_id INTEGER, place INTEGER, format TEXT NOT NULL, channel TEXT NOT NULL, account TEXT NOT NULL,
    currency TEXT NOT NULL, first_day TEXT NOT NULL, last_day TEXT NOT NULL, sequence INTEGER, rows INTEGER NOT NULL,
    lists_trades INTEGER NOT NULL, lists_payouts INTEGER NOT NULL,
    digest TEXT NOT NULL, -- SHA-256 over its blocks in movements
    sum TEXT NOT NULL, opening TEXT, closing TEXT,
    PRIMARY KEY (import_id, place)
) WITHOUT ROWID;
CREATE TABLE movements ( -- the statements' rows, in compressed blocks
    id INTEGER PRIMARY KEY AUTOINCREMENT, import_id INTEGER NOT NULL, place INTEGER NOT NULL, day TEXT NOT NULL,
    is_listed INTEGER NOT NULL, -- it has payouts, chargebacks or a bank's lines
    batches TEXT NOT NULL, data BLOB NOT NULL
);
CREATE INDEX movements_by_statement ON movements (import_id, place, is_listed, day);
CREATE TABLE tie_inputs ( -- the files that each day was tied from; this and the other tie_ tables can be made again
    channel TEXT, source TEXT, day TEXT, files TEXT NOT NULL, PRIMARY KEY (channel, source, day)
) WITHOUT ROWID;
CREATE TABLE tie_lists ( -- trades and their rows in the statements, by hash
    id INTEGER PRIMARY KEY, channel TEXT NOT NULL, bucket INTEGER NOT NULL, is_open INTEGER NOT NULL,
    first_day TEXT NOT NULL, last_day TEXT NOT NULL, hashes BLOB NOT NULL, data BLOB NOT NULL
);
CREATE INDEX tie_lists_by_day ON tie_lists (channel, bucket, is_open, last_day, first_day);
CREATE TABLE tie_sums (
    channel TEXT, source TEXT, day TEXT, currency TEXT, line TEXT, rows INTEGER NOT NULL, amount TEXT NOT NULL,
    PRIMARY KEY (channel, source, day, currency, line)
) WITHOUT ROWID;
CREATE TABLE tie_differences (
    channel TEXT NOT NULL, kind TEXT NOT NULL, payment_no TEXT NOT NULL, refund_no TEXT NOT NULL,
    reference TEXT NOT NULL, qualifier TEXT NOT NULL, day TEXT NOT NULL, rows INTEGER NOT NULL, hash INTEGER NOT NULL,
    locator INTEGER NOT NULL, currency TEXT NOT NULL, expected TEXT NOT NULL, delta TEXT NOT NULL
);
CREATE TABLE hand_ties ( -- of payouts to bank lines, both as JSON lists
    id INTEGER PRIMARY KEY, in_force INTEGER NOT NULL, channel TEXT NOT NULL, rate TEXT NOT NULL, note TEXT NOT NULL,
    payouts TEXT NOT NULL, lines TEXT NOT NULL
);
CREATE TABLE voucher_exports (
    id INTEGER PRIMARY KEY, at_ms INTEGER NOT NULL, actor TEXT NOT NULL, channel TEXT NOT NULL, first_day TEXT,
    last_day TEXT, vouchers INTEGER NOT NULL
);
CREATE TABLE voucher_lines (
    export INTEGER NOT NULL, voucher INTEGER NOT NULL, channel TEXT NOT NULL, currency TEXT NOT NULL, day TEXT NOT NULL,
    date TEXT NOT NULL, is_reversal INTEGER NOT NULL, source TEXT NOT NULL, account TEXT NOT NULL, code TEXT NOT NULL,
    amount TEXT NOT NULL -- above zero, a debit
);
CREATE INDEX voucher_lines_by_export ON voucher_lines (export);
-- An operator with no rounds is a script's token, whose digest is its SHA-256.
-- An import whose column whole is 2 is held for a second person. Its rows stay in the inbox meanwhile.
-- An item of watermarks.feeds is a feed's name, or an object with its name and its latest deliveries.
-- A row of alerts_told whose webhook starts with "posts " has a time in place of an alert, and counts a chat's messages.
)sql";

/// Each script upgrades one format to the next, starting from format 1.
constexpr std::array<const char *, kWorkspaceFormat - 1> kUpgrades{kToFormatTwo};

} // namespace

void createSchema(Database &database)
{
    database.runScript(kFormatOne);
    database.run("PRAGMA application_id = " + std::to_string(kApplicationId));
    upgradeSchema(database, 1);
}

void upgradeSchema(Database &database, int from)
{
    for (const char *script : std::span(kUpgrades).subspan(static_cast<std::size_t>(from - 1)))
        database.runScript(script);
    database.run("PRAGMA user_version = " + std::to_string(kWorkspaceFormat));
}

void markAsBackup(Database &database, bool isBackup)
{
    database.run("PRAGMA application_id = " + std::to_string(isBackup ? kBackupId : kApplicationId));
}

bool isBackupFile(const QString &path)
{
    constexpr qint64 kIdOffset = 68;
    QFile file(path);
    return QFileInfo(path).isFile() &&
           (path.endsWith(u".fenhao-backup", Qt::CaseInsensitive) ||
            (file.open(QIODevice::ReadOnly) && file.seek(kIdOffset) && file.read(4) == "FENB"));
}

int formatOf(Database &database)
{
    const int format = database.value<int>("PRAGMA user_version");
    if (const int kind = database.value<int>("PRAGMA application_id");
        (kind != kApplicationId && kind != kBackupId) || format < 1)
        database.refuse(Database::tr("this is not a Fenhao workspace"));
    if (format > kWorkspaceFormat) {
        database.refuse(Database::tr("a newer Fenhao made this workspace (format %1; this one reads format %2)")
                            .arg(format)
                            .arg(kWorkspaceFormat));
    }
    return format;
}

} // namespace fenhao
