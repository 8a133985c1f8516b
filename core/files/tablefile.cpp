#include "core/files/tablefile.h"

#include "core/files/partreader.h"
#include "core/files/tablesurvey.h"
#include "core/files/workbook.h"
#include "core/formats/tables/cellvalues.h"

#include <set>

namespace fenhao {

namespace {

constexpr std::size_t kRowsAboveHeader = 50;
constexpr std::size_t kMostTables = 50;
constexpr std::size_t kMostSampleBytes = std::size_t{16} * 1024 * 1024;

/// Takes for the header the row near the top that has the most names and no figure. A title has fewer names, and a
/// row of data has an amount.
std::optional<Recognition> findHeaderRow(std::string_view head)
{
    std::optional<Recognition> best;
    std::size_t mostNames = 2;
    for (const char separator : {',', ';', '\t', '|'}) {
        const std::vector<RawRecord> records = recordsOf(head, separator);
        CellSplitter splitter(separator);
        for (const RawRecord &record : std::span(records).first(std::min(records.size(), kRowsAboveHeader))) {
            std::vector<std::string> cells = splitter.copies(record.bytes);
            for (std::string &name : cells)
                name.erase(0, name.starts_with(kDitto) ? kDitto.size() : 0);
            std::set<std::string_view> names(cells.begin(), cells.end());
            names.erase("");
            if (names.size() > mostNames && std::ranges::none_of(cells, isFigure)) {
                mostNames = names.size();
                best = {{Format::Table, {}, cells, separator}, record.line, std::string(record.bytes)};
            }
        }
    }
    return best;
}

class TableReader
{
public:
    TableReader(ReadOptions options, const Config &config, std::size_t mostRows)
        : m_options(std::move(options))
        , m_config(config)
        , m_recogniser(m_options, config)
        , m_mostRows(mostRows)
    {
        // A table that lacks only its channel is to be recognised all the same.
        if (m_options.channel.empty())
            m_options.channel = "?";
    }

    std::optional<FileTable> read(ByteSource &source, const QString &part, std::optional<Day> epoch)
    {
        PartReader reader(source, m_recogniser, false, epoch.has_value());
        FileTable table{.part = part, .sample = {}, .serialEpoch = epoch};
        std::optional<Recognition> found = recognise(reader.head(), epoch);
        table.isOtherFormat =
            found ? found->layout.format != Format::Table : !Recogniser::encodingOfBill(reader.head()).empty();
        if (table.isOtherFormat)
            return table;
        if (!found)
            found = findHeaderRow(reader.head());
        if (!found)
            return std::nullopt;
        found->layout.spelling.serialEpoch = epoch;
        table.sample.header = found->layout.header;
        table.separator = found->layout.separator;
        table.mapping = mappingMadeFor(Header(table.sample.header), m_config);
        if (!found->layout.mapping.empty())
            table.mapping = found->layout.mapping;
        reader.begin(*found);
        readRows(reader, table);
        return table;
    }

private:
    std::optional<Recognition> recognise(std::string_view head, std::optional<Day> epoch)
    {
        const std::optional<Side> given = m_options.side;
        const auto restore = qScopeGuard([this, given] { m_options.side = given; });
        // A mapping may state either side, or none.
        for (const Side side : allOf<Side>()) {
            m_options.side = given.value_or(side);
            if (Result<Recognition> found = attempt([&] { return m_recogniser.recognise(head, {}, {}, epoch); }))
                return std::move(*found);
        }
        return std::nullopt;
    }

    void readRows(PartReader &reader, FileTable &table)
    {
        CellSplitter splitter(table.separator);
        for (FileRecords piece; table.isWhole && reader.read(piece);) {
            for (const RawRecord &record : piece.records) {
                const std::size_t bytes = record.bytes.size() + table.sample.header.size();
                table.isWhole = table.isWhole && table.lines.size() < m_mostRows && m_bytes + bytes < kMostSampleBytes;
                if (!table.isWhole)
                    break;
                m_bytes += bytes;
                table.sample.rows.emplace_back(splitter.copies(record.bytes)).resize(table.sample.header.size());
                table.lines.push_back(record.line);
            }
        }
        // Later sheets get room for a sample of their own, and all together take a bounded amount.
        m_bytes = m_bytes * 3 / 4;
    }

    ReadOptions m_options;
    const Config &m_config;
    Recogniser m_recogniser;
    std::size_t m_mostRows;
    std::size_t m_bytes = 0;
};

} // namespace

std::vector<FileTable> readTables(const Upload &file, const ReadOptions &options, const Config &config,
                                  std::size_t mostRows)
{
    std::vector<FileTable> tables;
    TableReader reader(options, config, mostRows);
    const auto readParts = [&](auto &source, std::optional<Day> epoch) {
        for (std::optional<QString> part; tables.size() < kMostTables && (part = source.next());) {
            if (!epoch && isJunkMember(*part))
                continue;
            if (std::optional<FileTable> table = reader.read(source, *part, epoch))
                tables.push_back(std::move(*table));
        }
    };
    try {
        if (Workbook::isOne(file.onHost())) {
            Workbook workbook(file.onHost());
            readParts(workbook, workbook.epoch());
        } else {
            Unpacker unpacker(file.onHost());
            readParts(unpacker, std::nullopt);
        }
    } catch (const Failure &failure) {
        throw Failure(file.path() + QLatin1String(": ") + QString::fromUtf8(failure.what()));
    }
    return tables;
}

} // namespace fenhao
