#include "core/store/sqlite/database.h"

#include "core/base/assertion.h"
#include "core/base/timetext.h"
#include "core/store/sqlite/systemcalls.h"

#include <QFileInfo>
#include <QThread>
#include <mutex>

#include <sqlite3.h>

namespace fenhao {
namespace {

constexpr int kBusyTimeoutMs = 60'000;
constexpr int kPagesPerStep = 1024;

// A null pointer would bind NULL in place of empty text.
const char *dataOf(std::string_view bytes)
{
    return bytes.empty() ? "" : bytes.data();
}

} // namespace

void SqlStatement::Finalize::operator()(sqlite3_stmt *statement) const
{
    sqlite3_finalize(statement);
}

SqlStatement::SqlStatement(Database &database, std::string_view sql)
    : m_database(&database)
{
    auto slot = database.m_idleStatements.find(sql);
    if (slot == database.m_idleStatements.end())
        slot = database.m_idleStatements.emplace(sql, nullptr).first;
    m_cacheSlot = &slot->second;
    m_handle = std::move(*m_cacheSlot);
    if (!m_handle) {
        sqlite3_stmt *prepared = nullptr;
        database.check(sqlite3_prepare_v3(database.m_connection.get(), sql.data(), static_cast<int>(sql.size()),
                                          SQLITE_PREPARE_PERSISTENT, &prepared, nullptr));
        m_handle.reset(prepared);
    }
}

SqlStatement::~SqlStatement()
{
    if (m_handle) {
        sqlite3_reset(m_handle.get());
        *m_cacheSlot = std::move(m_handle);
    }
}

bool SqlStatement::next()
{
    m_column = 0;
    const int code = sqlite3_step(m_handle.get());
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        m_database->check(code);
    return code == SQLITE_ROW;
}

Money SqlStatement::takeMoney(Currency currency)
{
    const std::string_view text = bytes();
    const auto minor = parseDecimal(text, currency.decimals(), kSumDigits);
    if (!minor)
        refuseValue(text);
    return {*minor, currency};
}

std::optional<Money> SqlStatement::takeOptionalMoney(Currency currency)
{
    return skipNull() ? std::nullopt : std::optional(takeMoney(currency));
}

int SqlStatement::columnCount() const
{
    return sqlite3_column_count(m_handle.get());
}

std::string_view SqlStatement::columnName(int column) const
{
    return sqlite3_column_name(m_handle.get(), column);
}

SqlStatement::Raw SqlStatement::takeRaw()
{
    const int type = sqlite3_column_type(m_handle.get(), m_column);
    if (skipNull())
        return {};
    if (type == SQLITE_INTEGER)
        return integer();
    return type == SQLITE_BLOB ? Raw(Blob{bytes()}) : Raw(bytes());
}

void SqlStatement::refuseValue(std::string_view text) const
{
    m_database->refuse(
        Database::tr("the workspace is damaged: column %1 holds “%2”")
            .arg(QString::fromUtf8(sqlite3_column_name(m_handle.get(), m_column - 1)), toQString(text.substr(0, 60))));
}

void SqlStatement::putNull()
{
    m_database->check(sqlite3_bind_null(m_handle.get(), ++m_parameter));
}

void SqlStatement::putInteger(std::int64_t value)
{
    m_database->check(sqlite3_bind_int64(m_handle.get(), ++m_parameter, value));
}

void SqlStatement::putLiteral(std::string_view text)
{
    m_database->check(
        sqlite3_bind_text64(m_handle.get(), ++m_parameter, dataOf(text), text.size(), SQLITE_STATIC, SQLITE_UTF8));
}

void SqlStatement::put(std::string_view text)
{
    m_database->check(sqlite3_bind_text64(m_handle.get(), ++m_parameter, dataOf(text), text.size(),
                                          text.empty() ? SQLITE_STATIC : SQLITE_TRANSIENT, SQLITE_UTF8));
}

void SqlStatement::put(Blob blob)
{
    m_database->check(
        sqlite3_bind_blob64(m_handle.get(), ++m_parameter, dataOf(blob.bytes), blob.bytes.size(), SQLITE_STATIC));
}

void SqlStatement::put(Day day)
{
    put(formatDay(day));
}

void SqlStatement::put(const std::optional<FeeBasis> &fees)
{
    for (const auto member : {&FeeBasis::base, &FeeBasis::ours, &FeeBasis::theirs})
        put(fees ? std::optional((*fees).*member) : std::nullopt);
}

void SqlStatement::get(std::optional<FeeBasis> &fees)
{
    const auto base = take<std::optional<std::int64_t>>();
    const FeeBasis read{base.value_or(0), integer(), integer()};
    fees = base ? std::optional(read) : std::nullopt;
}

bool SqlStatement::skipNull()
{
    const bool null = sqlite3_column_type(m_handle.get(), m_column) == SQLITE_NULL;
    m_column += null ? 1 : 0;
    return null;
}

std::int64_t SqlStatement::integer()
{
    return sqlite3_column_int64(m_handle.get(), m_column++);
}

std::string_view SqlStatement::bytes()
{
    const auto *data = static_cast<const char *>(sqlite3_column_blob(m_handle.get(), m_column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(m_handle.get(), m_column++))};
}

void SqlStatement::get(Day &day)
{
    const std::string_view text = bytes();
    const std::optional<Day> parsed = parseDay(text);
    if (!parsed)
        refuseValue(text);
    day = *parsed;
}

void SqlStatement::get(Currency &currency)
{
    const std::string_view text = bytes();
    const std::optional<Currency> parsed = Currency::fromAnyCode(text);
    if (!parsed)
        refuseValue(text);
    currency = *parsed;
}

void Database::Close::operator()(sqlite3 *connection) const
{
    sqlite3_close(connection);
}

Database::Database(const QString &path)
    : m_path(path)
{
    // SQLite's memory statistics take a lock at each allocation, so they are turned off. The call fails harmlessly if
    // SQLite is already in use.
    static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    Q_UNUSED(configured)
    static std::once_flag once;
    std::call_once(once, replaceSqliteSystemCalls);

    sqlite3 *connection = nullptr;
    const int code =
        sqlite3_open_v2(path.toUtf8().constData(), &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    check(code);
    sqlite3_busy_timeout(connection, kBusyTimeoutMs);
    // Otherwise a statement whose parameter might fit a partial index is prepared again each time it is bound.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_QPSG, 1, nullptr);
    // This takes the place of SQLite's own checkpoints, which do not keep writers out. See checkpoint().
    const auto noteLogSize = [](void *pagesSeen, sqlite3 *, const char *, int pages) {
        *static_cast<int *>(pagesSeen) = pages;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(connection, noteLogSize, &m_logPages);
}

Database::~Database()
{
    // On closing, SQLite copies even a deleted write-ahead log into the file, which saves its commits. That is turned
    // off if another program has since written to a new log, as it would then damage the file.
    const QString log = QString::fromUtf8(sqlite3_filename_wal(sqlite3_db_filename(m_connection.get(), "main")));
    const auto watched = m_watchedFiles.find(log);
    if (watched != m_watchedFiles.end() && FileIdentity::of(log) != watched->second && QFileInfo(log).size() > 0)
        sqlite3_db_config(m_connection.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

void Database::watchFiles()
{
    const QString file = QString::fromUtf8(sqlite3_db_filename(m_connection.get(), "main"));
    for (const char *ending : {"", "-wal", "-shm"}) {
        const QString path = file + QLatin1String(ending);
        m_watchedFiles[path] = FileIdentity::of(path);
    }
}

void Database::checkFiles() const
{
    for (const auto &[path, identity] : m_watchedFiles) {
        if (identity && FileIdentity::of(path) != identity) {
            refuse(tr("%1 was deleted or replaced while the workspace was in use, so nothing more can be saved. Close "
                      "every program that has the workspace open, and then verify it.")
                       .arg(QFileInfo(path).fileName()));
        }
    }
}

void Database::setPatience(Patience patience)
{
    m_patience = std::move(patience);
    const auto wait = [](void *self, int tries) {
        Database &database = *static_cast<Database *>(self);
        if (tries == 0)
            database.m_waiting.start();
        QThread::msleep(std::min(static_cast<unsigned long>(tries) + 1, kLongestRetryMs));
        return database.m_patience(Duration(database.m_waiting.elapsed())) ? 1 : 0;
    };
    sqlite3_busy_handler(m_connection.get(), wait, this);
}

void Database::checkpoint()
{
    // Before 3.51.3, SQLite can lose commits if one connection restarts the log just as another begins a checkpoint
    // (the WAL-reset bug). Only a writer restarts it, so a second connection holds the write lock meanwhile.
    checkFiles();
    const Database guard(m_path);
    sqlite3_busy_timeout(guard.m_connection.get(), 0);
    if (sqlite3_exec(guard.m_connection.get(), "BEGIN IMMEDIATE", nullptr, nullptr, nullptr) != SQLITE_OK)
        return;
    run("PRAGMA wal_checkpoint(PASSIVE)");
    m_logPages = 0;
}

void Database::checkpointIfDue()
{
    // A checkpoint that fails loses nothing, and the next commit tries again.
    if (m_logPages >= m_checkpointPages)
        std::ignore = attempt([this] { checkpoint(); });
}

void Database::runScript(const char *sql)
{
    check(sqlite3_exec(m_connection.get(), sql, nullptr, nullptr, nullptr));
}

void Database::copyTo(const QString &path, const ProgressReport &progress)
{
    const Database target(path);
    const std::unique_ptr<sqlite3_backup, int (*)(sqlite3_backup *)> copy(
        sqlite3_backup_init(target.m_connection.get(), "main", m_connection.get(), "main"), sqlite3_backup_finish);
    if (!copy)
        target.check(sqlite3_errcode(target.m_connection.get()));
    for (int code = 0; (code = sqlite3_backup_step(copy.get(), kPagesPerStep)) != SQLITE_DONE;) {
        if (code != SQLITE_OK)
            refuse(QString::fromUtf8(sqlite3_errstr(code)));
        const int pages = sqlite3_backup_pagecount(copy.get());
        if (progress)
            progress(pages - sqlite3_backup_remaining(copy.get()), pages);
    }
}

void Database::shrink()
{
    const std::string step = "PRAGMA incremental_vacuum(" + std::to_string(kPagesPerStep) + ')';
    for (auto pages = value<std::int64_t>("PRAGMA freelist_count"); pages > 0; pages -= kPagesPerStep) {
        runScript(step.c_str());
        checkpointIfDue();
    }
    checkpoint();
}

std::int64_t Database::bytes()
{
    return value<std::int64_t>("PRAGMA page_count") * value<std::int64_t>("PRAGMA page_size");
}

void Database::assertInTransaction(const std::source_location &place) const
{
    assertThat(sqlite3_get_autocommit(m_connection.get()) == 0, "this change is part of a transaction", place);
}

std::int64_t Database::lastInsertId() const
{
    return sqlite3_last_insert_rowid(m_connection.get());
}

std::int64_t Database::changeCount() const
{
    return sqlite3_total_changes64(m_connection.get());
}

void Database::refuse(const QString &cause) const
{
    throw Failure(QStringLiteral("%1: %2").arg(m_path, cause));
}

void Database::check(int code) const
{
    if (code == SQLITE_OK)
        return;
    const QString detail = QString::fromUtf8(sqlite3_errmsg(m_connection.get()));
    switch (code) {
    case SQLITE_NOTADB: refuse(tr("this is not a Fenhao workspace"));
    case SQLITE_CORRUPT: refuse(tr("the workspace is damaged: %1").arg(detail));
    case SQLITE_FULL: refuse(tr("the disk is full; everything saved so far is intact"));
    case SQLITE_IOERR: refuse(tr("the disk failed to read or write; everything saved so far is intact"));
    case SQLITE_BUSY:
        throw WorkspaceLocked(
            QStringLiteral("%1: %2").arg(m_path, tr("another program has kept the workspace locked for a minute")));
    default: refuse(detail);
    }
}

BlobReader::BlobReader(Database &database, const char *table, const char *column)
    : m_database(database)
    , m_table(table)
    , m_column(column)
    , m_blob(nullptr, sqlite3_blob_close)
{}

std::int64_t BlobReader::goTo(std::int64_t rowId)
{
    sqlite3_blob *blob = m_blob.release();
    const int code = blob != nullptr
                         ? sqlite3_blob_reopen(blob, rowId)
                         : sqlite3_blob_open(m_database.m_connection.get(), "main", m_table, m_column, rowId, 0, &blob);
    m_blob.reset(blob);
    if (code == SQLITE_ERROR)
        return 0;
    m_database.check(code);
    return sqlite3_blob_bytes(blob);
}

void BlobReader::read(std::int64_t offset, std::span<char> bytes)
{
    m_database.check(
        sqlite3_blob_read(m_blob.get(), bytes.data(), static_cast<int>(bytes.size()), static_cast<int>(offset)));
}

Transaction::Transaction(Database &database, Mode mode)
    : m_database(database)
    , m_mode(mode)
{
    if (mode == Mode::Write)
        m_database.checkFiles();
    m_database.run(mode == Mode::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction()
{
    sqlite3 *connection = m_database.m_connection.get();
    if (sqlite3_get_autocommit(connection) == 0)
        sqlite3_exec(connection, "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit()
{
    m_database.run("COMMIT");
    if (m_mode == Mode::Write) {
        m_database.checkFiles();
        m_database.checkpointIfDue();
    }
}

} // namespace fenhao
