#include "core/store/tables/choretable.h"

#include "core/store/sqlite/database.h"

namespace fenhao {

std::string ChoreTable::position(const std::string &name)
{
    return m_database.value<std::string>("SELECT position FROM chores WHERE name = ?", name);
}

void ChoreTable::setPosition(const std::string &name, const std::string &position)
{
    m_database.run("REPLACE INTO chores VALUES (?, ?)", name, position);
}

void ChoreTable::addDigest(const Digest &digest)
{
    m_database.run("INSERT INTO digests VALUES (NULL, ?, ?, ?, ?)", digest.at, digest.day.channel, digest.day.day,
                   digest.text);
}

std::vector<Digest> ChoreTable::digestsAfter(std::int64_t id, Instant since)
{
    const auto read = +[](SqlStatement &in) {
        Digest digest;
        in.read(digest.id, digest.at, digest.day.channel, digest.day.day, digest.text);
        return digest;
    };
    return m_database.all(read, "SELECT * FROM digests WHERE id > ? AND at_ms >= ? ORDER BY id", id, since);
}

} // namespace fenhao
