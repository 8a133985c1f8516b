#include "core/store/funds/handtietable.h"

#include "core/base/json.h"
#include "core/store/sqlite/database.h"

namespace fenhao {

namespace {

HandTie readHandTie(SqlStatement &row)
{
    HandTie tie;
    row.read(tie.channel, tie.rate, tie.note);
    for (std::vector<std::string> *list : {&tie.payouts, &tie.lines}) {
        const auto text = row.take<std::string>();
        const Json items = Json::parse(text, nullptr, false);
        if (!items.is_array() || !std::ranges::all_of(items, &Json::is_string))
            row.refuseValue(text);
        items.get_to(*list);
    }
    return tie;
}

} // namespace

std::int64_t HandTieTable::add(const HandTie &tie)
{
    m_database.run("INSERT INTO hand_ties VALUES (NULL, 0, ?, ?, ?, ?, ?)", tie.channel, tie.rate, tie.note,
                   dump(Json(tie.payouts)), dump(Json(tie.lines)));
    return m_database.lastInsertId();
}

void HandTieTable::setInForce(std::int64_t id, bool isInForce)
{
    m_database.run("UPDATE hand_ties SET in_force = ? WHERE id = ?", isInForce, id);
}

std::optional<HandTie> HandTieTable::find(std::int64_t id)
{
    return m_database.first(readHandTie, "SELECT channel, rate, note, payouts, lines FROM hand_ties WHERE id = ?", id);
}

std::map<std::int64_t, HandTie> HandTieTable::inForce()
{
    std::map<std::int64_t, HandTie> ties;
    for (SqlStatement rows =
             m_database.query("SELECT id, channel, rate, note, payouts, lines FROM hand_ties WHERE in_force");
         rows.next();) {
        const auto id = rows.take<std::int64_t>();
        ties[id] = readHandTie(rows);
    }
    return ties;
}

} // namespace fenhao
