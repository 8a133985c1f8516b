#include "core/api/values/dossier.h"

namespace fenhao {

std::vector<KeyRow> Dossier::related() const
{
    std::vector<KeyRow> rows;
    for (const Standing &own : order) {
        if (key && own.row.key != key->key)
            rows.push_back(own.row);
    }
    return rows;
}

} // namespace fenhao
