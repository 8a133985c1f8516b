#pragma once

#include "core/api/values/table.h"
#include "core/base/instant.h"
#include "core/base/names.h"
#include "core/base/platform/files.h"
#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/model/money.h"
#include "core/model/verdict.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <map>
#include <memory>
#include <source_location>
#include <span>
#include <variant>

struct sqlite3;
struct sqlite3_blob;
struct sqlite3_stmt;

namespace fenhao {

class Database;

class WorkspaceLocked : public Failure
{
public:
    using Failure::Failure;
};

/// Binary data, which is never copied. A bound Blob must outlive the statement, and one that is read is valid only
/// until the next row.
struct Blob
{
    std::string_view bytes;
};

/// A running statement. Values are stored so that they read well in any SQLite browser: enums by name, money as
/// decimal text, days as `YYYY-MM-DD`, instants as Unix milliseconds. Throws Failure.
class SqlStatement
{
public:
    SqlStatement(Database &database, std::string_view sql);
    ~SqlStatement();
    SqlStatement(SqlStatement &&) noexcept = default;
    SqlStatement &operator=(SqlStatement &&) = delete;
    Q_DISABLE_COPY(SqlStatement)

    /// Binds the next parameters, in order.
    template <typename... Values>
    void bind(const Values &...values)
    {
        (put(values), ...);
    }

    bool next();

    /// Reads the row's next columns, in order.
    template <typename... Values>
    void read(Values &...values)
    {
        (get(values), ...);
    }

    template <typename T>
    T take()
    {
        T value{};
        get(value);
        return value;
    }

    Money takeMoney(Currency currency);
    std::optional<Money> takeOptionalMoney(Currency currency);

    /// A value of any type, for copying rows of any table. Text and blobs are valid only until the next row.
    using Raw = std::variant<std::monostate, std::int64_t, std::string_view, Blob>;
    int columnCount() const;
    std::string_view columnName(int column) const;
    Raw takeRaw();

    [[noreturn]] void refuseValue(std::string_view text) const;

private:
    friend class Database;
    struct Finalize
    {
        void operator()(sqlite3_stmt *statement) const;
    };
    using Handle = std::unique_ptr<sqlite3_stmt, Finalize>;

    void putNull();
    void putInteger(std::int64_t value);
    /// Binds text without copying it, so it must outlive the statement.
    void putLiteral(std::string_view text);
    void put(std::string_view text);
    void put(const std::string &text) { put(std::string_view(text)); }
    void put(const QString &text) { put(text.toStdString()); }
    void put(Blob blob);
    void put(Instant instant) { putInteger(toMillis(instant)); }
    void put(Day day);
    void put(Currency currency) { put(currency.code()); }
    void put(const Money &money) { put(money.toString()); }
    /// Binds three parameters: the base, our fee and their fee.
    void put(const std::optional<FeeBasis> &fees);
    void put(std::integral auto value) { putInteger(static_cast<std::int64_t>(value)); }
    void put(Named auto value) { putLiteral(nameOf(value)); }

    template <Named E>
    void put(EnumSet<E> set)
    {
        std::string words;
        for (const E value : set.values())
            words.append(words.empty() ? "" : " ").append(nameOf(value));
        put(words);
    }

    template <typename T>
    void put(const std::optional<T> &value)
    {
        value ? put(*value) : putNull();
    }

    bool skipNull();
    std::int64_t integer();
    std::string_view bytes();
    void get(std::string &text) { text = bytes(); }
    void get(QString &text) { text = toQString(bytes()); }
    void get(Blob &blob) { blob.bytes = bytes(); }
    void get(Instant &instant) { instant = fromMillis(integer()); }
    void get(Day &day);
    void get(Currency &currency);
    void get(std::optional<FeeBasis> &fees);

    template <std::integral T>
    void get(T &value)
    {
        value = static_cast<T>(integer());
    }

    template <Named E>
    E named(std::string_view word) const
    {
        const std::optional<E> value = fromName<E>(word);
        if (!value)
            refuseValue(word);
        return *value;
    }

    template <Named E>
    void get(E &value)
    {
        value = named<E>(bytes());
    }

    template <Named E>
    void get(EnumSet<E> &set)
    {
        set = {};
        for (std::string_view rest = bytes(); !rest.empty();) {
            const std::string_view word = rest.substr(0, rest.find(' '));
            set.insert(named<E>(word));
            rest.remove_prefix(std::min(rest.size(), word.size() + 1));
        }
    }

    template <typename T>
    void get(std::optional<T> &value)
    {
        value = skipNull() ? std::nullopt : std::optional(take<T>());
    }

    Database *m_database;
    Handle *m_cacheSlot;
    Handle m_handle;
    int m_parameter = 0;
    int m_column = 0;
};

/// One SQLite connection, for one thread at a time. Throws Failure, with the file's name in the message.
class Database
{
    Q_DECLARE_TR_FUNCTIONS(Database)

public:
    /// The file must exist.
    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString &path() const { return m_path; }

    void runScript(const char *sql);

    template <typename... Values>
    SqlStatement query(std::string_view sql, const Values &...values)
    {
        SqlStatement statement(*this, sql);
        statement.bind(values...);
        return statement;
    }

    template <typename... Values>
    void run(std::string_view sql, const Values &...values)
    {
        query(sql, values...).next();
    }

    /// The first column of the first row; T's default when there is no row.
    template <typename T, typename... Values>
    T value(std::string_view sql, const Values &...values)
    {
        SqlStatement statement = query(sql, values...);
        return statement.next() ? statement.take<T>() : T{};
    }

    /// Every row, each through `readRow`.
    template <typename Row, typename... Values>
    std::vector<Row> all(Row (*readRow)(SqlStatement &), std::string_view sql, const Values &...values)
    {
        std::vector<Row> rows;
        for (SqlStatement statement = query(sql, values...); statement.next();)
            rows.push_back(readRow(statement));
        return rows;
    }

    template <typename Row, typename... Values>
    std::optional<Row> first(Row (*readRow)(SqlStatement &), std::string_view sql, const Values &...values)
    {
        SqlStatement statement = query(sql, values...);
        return statement.next() ? std::optional(readRow(statement)) : std::nullopt;
    }

    /// From this call on, a write fails if the file or its write-ahead log has been deleted or replaced. Call it after
    /// the first read, which creates the log.
    void watchFiles();

    /// Called repeatedly while another program has the workspace locked, with the time waited so far. Once it returns
    /// false, the statement throws WorkspaceLocked. Without a Patience, that happens after a minute.
    using Patience = std::function<bool(Duration waited)>;
    void setPatience(Patience patience);

    /// With a Patience, the lock is tried at least this often.
    static constexpr unsigned long kLongestRetryMs = 5;

    /// Asserts that a transaction is open, for a change that must never be stored without the rest of its job's.
    void assertInTransaction(const std::source_location &place = std::source_location::current()) const;

    /// Copies the write-ahead log into the file, unless someone is writing. Call it outside a transaction.
    void checkpoint();
    /// A commit that leaves the log this long is followed by a checkpoint.
    void setCheckpointPages(int pages) { m_checkpointPages = pages; }

    /// Copies the current snapshot over the file at `path`. Call it inside a read transaction.
    void copyTo(const QString &path, const ProgressReport &progress);
    /// Gives unused pages back to the disk, in steps that hold up no other writer for long. Call it outside a
    /// transaction.
    void shrink();
    /// The size that the file has once the log is written back.
    std::int64_t bytes();

    std::int64_t lastInsertId() const;
    /// Rows that this connection has ever changed.
    std::int64_t changeCount() const;

    [[noreturn]] void refuse(const QString &cause) const;

private:
    friend class BlobReader;
    friend class SqlStatement;
    friend class Transaction;
    struct Close
    {
        void operator()(sqlite3 *connection) const;
    };

    void check(int code) const;

    void checkFiles() const;
    void checkpointIfDue();

    QString m_path;
    std::unique_ptr<sqlite3, Close> m_connection;
    std::map<std::string, SqlStatement::Handle, std::less<>> m_idleStatements;
    std::map<QString, std::optional<FileIdentity>> m_watchedFiles;
    int m_logPages = 0;
    Patience m_patience;
    QElapsedTimer m_waiting;
    int m_checkpointPages = 1000;
};

/// Reads part of a large blob without loading the rest. Throws Failure.
class BlobReader
{
public:
    BlobReader(Database &database, const char *table, const char *column);

    /// Moves to a row, and returns the size of its blob, or zero if there is no such row.
    std::int64_t goTo(std::int64_t rowId);
    void read(std::int64_t offset, std::span<char> bytes);

private:
    Database &m_database;
    const char *m_table;
    const char *m_column;
    std::unique_ptr<sqlite3_blob, int (*)(sqlite3_blob *)> m_blob;
};

/// Rolls back unless committed. A read transaction sees one snapshot; a write transaction waits for its turn.
class Transaction
{
public:
    enum class Mode : std::uint8_t { Read, Write };

    Transaction(Database &database, Mode mode);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    Database &m_database;
    Mode m_mode;
};

} // namespace fenhao
