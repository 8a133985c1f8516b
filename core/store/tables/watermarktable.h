#pragma once

#include "core/api/values/watermark.h"
#include "core/base/instant.h"
#include "core/model/vocabulary.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace fenhao {

class Database;

class WatermarkTable
{
public:
    explicit WatermarkTable(Database &database)
        : m_database(database)
    {}

    std::vector<Watermark> all();
    void save(const Watermark &watermark);
    void remove(const std::string &channel);

private:
    Database &m_database;
};

} // namespace fenhao
