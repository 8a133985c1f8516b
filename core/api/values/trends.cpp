#include "core/api/values/trends.h"

namespace fenhao {

void KeyCounts::count(Verdict verdict, Stage stage, std::int64_t keys)
{
    agreed += agrees(verdict) ? keys : 0;
    differing += stage != Stage::Settled && stage != Stage::Waiting ? keys : 0;
    waiting += stage == Stage::Waiting ? keys : 0;
    rechecking += stage == Stage::Rechecking ? keys : 0;
}

KeyCounts &KeyCounts::operator+=(const KeyCounts &other)
{
    agreed += other.agreed;
    differing += other.differing;
    waiting += other.waiting;
    rechecking += other.rechecking;
    return *this;
}

Activity &Activity::operator+=(const Activity &other)
{
    records += other.records;
    keys += other.keys;
    delays += other.delays;
    return *this;
}

} // namespace fenhao
