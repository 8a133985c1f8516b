#include "core/suggestion/suggestion.h"

#include "core/files/recognition.h"
#include "core/files/statementfile.h"
#include "core/files/tablesurvey.h"
#include "core/suggestion/furthercolumns.h"
#include "core/suggestion/headerchoice.h"
#include "core/suggestion/inquiry.h"
#include "core/suggestion/keyandamount.h"
#include "core/suggestion/mappingcheck.h"
#include "core/suggestion/timechoice.h"
#include "core/suggestion/wordchoices.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <deque>

namespace fenhao {

namespace {

constexpr std::size_t kMostRowsSampled = 50'000;

/// Names a mapping after its file without the date, so that the name also fits tomorrow's file.
std::string nameFor(const QString &path, const QString &part, const Config &config)
{
    static const QRegularExpression dates(QStringLiteral(R"([-_. ]*\d[-_. \d]*)"));
    QStringList words{QFileInfo(path).baseName().remove(dates).left(30),
                      QFileInfo(part).baseName().remove(dates).left(30)};
    words.removeAll(QString());
    words.removeDuplicates();
    const std::string stem = words.isEmpty() ? "export" : words.join(u' ').simplified().toStdString();
    std::string name = stem;
    for (int number = 2; fromLooseName<Format>(name) || config.mapping(name) != nullptr; ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

class Suggester
{
public:
    Suggester(const std::vector<ImportRequest> &files, Config config)
        : m_files(files)
        , m_config(std::move(config))
        , m_results(files.size())
    {}

    std::vector<FileSuggestion> run(const std::vector<ImportRequest> &earlierBills, const ProgressReport &progress)
    {
        std::vector<std::size_t> bills;
        for (std::size_t file = 0; file < m_files.size(); ++file) {
            if (const Result<bool> isBill = attempt([&] { return addTables(file); }); !isBill)
                m_results[file] = tl::unexpected(isBill.error());
            else if (*isBill)
                bills.push_back(file);
        }
        if (m_tables.empty())
            return m_results;

        const std::unordered_set<std::string> values = valuesOfTables();
        for (std::int64_t step = 0; const std::size_t file : bills)
            m_results[file] = addBill(m_files[file], values, stepOf(progress, step++, std::ssize(bills)));
        m_areBillsGiven = !bills.empty();
        if (bills.empty() && std::ranges::any_of(m_tables, [this](const Source &own) { return needsMapping(own); })) {
            for (std::int64_t step = 0; const ImportRequest &bill : earlierBills)
                std::ignore = addBill(bill, values, stepOf(progress, step++, std::ssize(earlierBills)));
        }

        // A table of refunds makes another's column of refunds a mere summary, which must not count again.
        const bool areRefundsApart = m_tables.size() > 1 && std::ranges::any_of(m_tables, [this](const Source &own) {
                                         return suggest(own, false).mapping.isOfRefunds();
                                     });
        for (const Source &source : m_tables) {
            TableSuggestion table = suggest(source, areRefundsApart);
            if (table.isNew && table.evidence.size() < 2 && !holdsRecords(source.table))
                continue;
            if (table.name != Mapping::kPlain)
                m_config.mappings[table.name] = table.mapping;
            m_results[source.file]->push_back(std::move(table));
        }
        return m_results;
    }

private:
    struct Source
    {
        std::size_t file = 0;
        ExportTable table;
    };

    /// A cover sheet has a row of names too.
    static bool holdsRecords(const ExportTable &table)
    {
        return std::ranges::any_of(table.file().sample.rows, [](const std::vector<std::string> &row) {
            return std::ranges::any_of(row, isFigure);
        });
    }

    /// Returns whether the file is one to take evidence from, and not one to map.
    bool addTables(std::size_t file)
    {
        const ImportRequest &request = m_files[file];
        if (useOf(request.file, request.options, m_config) == FileUse::Statements)
            return false;
        std::vector<FileTable> tables = readTables(request.file, request.options, m_config, kMostRowsSampled);
        const auto isBill = [&](const FileTable &table) {
            const Mapping *mapping = m_config.mapping(table.mapping);
            if (mapping == nullptr)
                return table.isOtherFormat;
            const std::vector<std::string> sides = table.sample.wordsUnder(mapping->columns[ColumnTarget::Side]);
            const bool isDraft = !mapping->header.empty() && request.options.side == Side::Channel;
            return !isDraft &&
                   (mapping->side.value_or(request.options.side.value_or(Side::Business)) == Side::Channel ||
                    sides == std::vector{std::string(nameOf(Side::Channel))});
        };
        if (std::ranges::any_of(tables, isBill))
            return true;
        for (FileTable &table : tables)
            m_tables.push_back({file, ExportTable(std::move(table))});
        return false;
    }

    std::unordered_set<std::string> valuesOfTables() const
    {
        std::unordered_set<std::string> values;
        for (const Source &source : m_tables) {
            for (std::size_t row = 0; row < source.table.rows(); ++row) {
                for (const std::size_t column : source.table.columns())
                    values.insert(source.table.id(row, column));
            }
        }
        return values;
    }

    /// A bill that is not whole gives no evidence.
    FileSuggestion addBill(const ImportRequest &bill, const std::unordered_set<std::string> &values,
                           const ProgressReport &progress)
    {
        try {
            BilledRows withIt = m_bills;
            withIt.add(bill, m_config, values, progress);
            m_bills = std::move(withIt);
        } catch (const Failure &failure) {
            return tl::unexpected(QString::fromUtf8(failure.what()));
        }
        return {};
    }

    /// Returns the name of the mapping that reads the table, which may have been made for an earlier one of these
    /// files.
    std::string mappingOf(const Source &source) const
    {
        const FileTable &file = source.table.file();
        const std::string madeFor = mappingMadeFor(Header(file.sample.header), m_config);
        return madeFor.empty() || !m_files[source.file].options.format.empty() ? file.mapping : madeFor;
    }

    /// A table with the events' own columns needs a mapping only for words that are not the events' own.
    bool needsMapping(const Source &source) const
    {
        const std::string name = mappingOf(source);
        if (name != Mapping::kPlain)
            return name.empty();
        const auto wordsOf = [&](ColumnTarget target) {
            return source.table.file().sample.wordsUnder(Mapping::plain().columns[target]);
        };
        return !std::ranges::all_of(wordsOf(ColumnTarget::Status), [](const std::string &word) {
            return fromName<Status>(word) || word == "failed";
        }) || !std::ranges::all_of(wordsOf(ColumnTarget::Kind), [](const std::string &word) {
            return fromName<Kind>(word).has_value();
        });
    }

    TableSuggestion suggest(const Source &source, bool areRefundsElsewhere) const
    {
        const ImportRequest &request = m_files[source.file];
        const FileTable &file = source.table.file();
        TableSuggestion result{file.part, source.table.excerpt(), mappingOf(source)};
        result.isNew = needsMapping(source);
        const BilledRows none;
        const bool usesBills = request.options.side != Side::Channel && (m_areBillsGiven || sharesValues(source.table));
        Inquiry inquiry(source.table, usesBills ? m_bills : none, m_config, result);
        if (result.isNew) {
            choose(inquiry, areRefundsElsewhere);
            result.name = nameFor(request.file.path(), file.part, m_config);
            result.mapping.header = file.sample.header;
            result.mapping.side = request.options.side.value_or(Side::Business);
            result.mapping.encoding = request.options.encoding;
            result.mapping.leavesOutUnpaid = true;
            if (request.options.dateOrder != DateOrder::Auto)
                result.mapping.dateOrder = request.options.dateOrder;
        } else {
            result.mapping = *m_config.mapping(result.name);
            inquiry.pairRows();
        }
        if (result.name != Mapping::kPlain)
            learnWords(inquiry);
        checkMapping(inquiry, request.options.channel);
        return result;
    }

    bool sharesValues(const ExportTable &table) const
    {
        for (std::size_t row = 0; row < table.rows(); ++row) {
            if (std::ranges::any_of(table.columns(),
                                    [&](std::size_t column) { return m_bills.find(table.id(row, column)) != nullptr; }))
                return true;
        }
        return false;
    }

    static void choose(Inquiry &inquiry, bool areRefundsElsewhere)
    {
        if (!chooseKeyAndAmount(inquiry))
            chooseByHeaders(inquiry, areRefundsElsewhere);
        inquiry.pairRows();
        if (!inquiry.pairs().empty()) {
            chooseRefundNumber(inquiry);
            inquiry.pairRows();
            chooseTime(inquiry);
            inquiry.pairRows();
            chooseRefunds(inquiry, areRefundsElsewhere);
            chooseComparedColumns(inquiry);
        }
        chooseNeededByHeaders(inquiry);
        inquiry.pairRows();
        chooseWordColumns(inquiry);
        chooseParts(inquiry);
    }

    const std::vector<ImportRequest> &m_files;
    /// Each new mapping is added to it, so that two files with one header share one.
    Config m_config;
    std::vector<FileSuggestion> m_results;
    std::deque<Source> m_tables;
    BilledRows m_bills;
    bool m_areBillsGiven = false;
};

} // namespace

std::vector<FileSuggestion> suggestMappings(const std::vector<ImportRequest> &files, const Config &config,
                                            const std::vector<ImportRequest> &earlierBills,
                                            const ProgressReport &progress)
{
    return Suggester(files, config).run(earlierBills, progress);
}

} // namespace fenhao
