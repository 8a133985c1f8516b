#include "ui/import/importplan.h"

#include "core/api/facets/imports.h"

#include <QFileInfo>

namespace fenhao {

ImportRequest ImportPlan::File::guessedRequest() const
{
    ImportRequest guessed = request;
    if (!guessed.options.side)
        guessed.options.side = guessedSide;
    if (guessed.options.channel.empty())
        guessed.options.channel = guessedChannel;
    return guessed;
}

QString ImportPlan::File::error() const
{
    if (result && !*result)
        return result->error().text;
    return preview ? preview->error : QString();
}

std::vector<ImportRequest> ImportPlan::requests() const
{
    std::vector<ImportRequest> all;
    std::ranges::transform(m_files, std::back_inserter(all), &File::guessedRequest);
    return all;
}

std::vector<ImportPlan::TablePlace> ImportPlan::tables() const
{
    std::vector<TablePlace> places;
    for (std::size_t file = 0; file < m_files.size(); ++file) {
        for (std::size_t own = 0; own < m_files[file].tables.size(); ++own)
            places.emplace_back(file, own);
    }
    return places;
}

bool ImportPlan::needsConfirming(const TablePlace &place) const
{
    const TableSuggestion &own = table(place);
    return m_session.status().config.mapping(own.name) == nullptr || !own.doubts.isEmpty();
}

bool ImportPlan::isReady() const
{
    return !m_files.empty() && !m_isLooking &&
           std::ranges::all_of(m_files, [](const File &file) { return file.preview && file.error().isEmpty(); });
}

ImportDraft ImportPlan::draft() const
{
    ImportDraft draft{.bankTables = m_bankTables};
    for (const File &file : m_files) {
        if (const auto edited = m_edited.find(file.request.options.format); edited != m_edited.end())
            draft.mappings.insert(*edited);
        for (const TableSuggestion &own : file.tables)
            draft.add(own);
    }
    const Config &config = m_session.status().config;
    std::erase_if(draft.mappings, [&config](const auto &own) {
        return config.mapping(own.first) != nullptr && *config.mapping(own.first) == own.second;
    });
    return draft;
}

void ImportPlan::add(const QStringList &paths)
{
    for (const QString &path : paths) {
        if (std::ranges::none_of(m_files, [&path](const File &file) { return file.request.file.path() == path; }))
            m_files.push_back({{path}});
    }
    suggest();
}

void ImportPlan::remove(std::size_t index)
{
    m_files.erase(m_files.begin() + static_cast<std::ptrdiff_t>(index));
    suggest();
}

void ImportPlan::setOptions(std::size_t index, const ReadOptions &options)
{
    File &file = m_files.at(index);
    // A mapping was made for one side and for one reading of the header.
    if (options.side != file.request.options.side || options.encoding != file.request.options.encoding) {
        for (const TableSuggestion &own : file.tables)
            m_edited.erase(own.name);
    }
    file.request.options = options;
    suggest();
}

void ImportPlan::setMapping(const TablePlace &place, NamedMapping named)
{
    TableSuggestion &own = m_files.at(place.first).tables.at(place.second);
    if (named.name == Mapping::kPlain)
        named.name =
            tr("%1 columns").arg(QFileInfo(m_files[place.first].request.file.path()).baseName().left(40)).toStdString();
    named.mapping.header = own.sample.header;
    m_edited.erase(std::exchange(own.name, named.name));
    m_edited[named.name] = own.mapping = named.mapping;
    suggest();
}

void ImportPlan::setMappingOfFile(std::size_t index, const NamedMapping &named)
{
    m_edited[m_files.at(index).request.options.format = named.name] = named.mapping;
    suggest();
}

void ImportPlan::setBankTable(std::size_t index, const std::string &name, const BankTable &table)
{
    m_bankTables[name] = table;
    m_files.at(index).request.options.side.reset();
    m_files.at(index).request.options.format.clear();
    suggest();
}

void ImportPlan::setResults(const std::vector<Result<Imported>> &results)
{
    for (std::size_t index = 0; index < results.size(); ++index)
        m_files.at(index).result = results[index];
    emit changed();
}

void ImportPlan::setRefusals(const std::vector<Result<Imported>> &results)
{
    for (std::size_t index = 0; index < results.size(); ++index)
        m_files.at(index).result = results[index] ? std::nullopt : std::optional(results[index]);
    emit changed();
}

void ImportPlan::suggest()
{
    m_isLooking = !m_files.empty();
    std::vector<ImportRequest> asked;
    for (File &file : m_files) {
        file.result.reset();
        asked.push_back(file.request);
    }
    whenReady(
        m_session.workbench().ask(call::SuggestMappings{asked, {.mappings = m_edited, .bankTables = m_bankTables}}),
        this, [this, generation = ++m_generation](const Result<std::vector<FileSuggestion>> &suggestions) {
            if (generation != m_generation)
                return;
            for (std::size_t index = 0; File & file : m_files) {
                // A file that gives no suggestion does not read either, and its preview says why.
                file.tables = suggestions ? suggestions->at(index++).value_or(std::vector<TableSuggestion>())
                                          : std::vector<TableSuggestion>();
                file.guessedSide.reset();
                file.guessedChannel.clear();
                for (const TableSuggestion &own : file.tables)
                    file.guessedChannel = std::max(file.guessedChannel, own.channelOfFile());
            }
            previewAll();
        });
    emit changed();
}

void ImportPlan::previewAll()
{
    m_previewsDue = m_files.size();
    for (std::size_t next = 0; const File &asked : m_files) {
        whenReady(m_session.workbench().ask(call::PreviewFile{asked.guessedRequest(), draft()}), this,
                  [this, index = next++, generation = m_generation](const Result<Preview> &preview) {
                      if (generation != m_generation)
                          return;
                      m_files[index].preview = preview.value_or(Preview());
                      if (!preview)
                          m_files[index].preview->error = preview.error().text;
                      if (--m_previewsDue > 0)
                          return;
                      // Guess only once every preview has arrived, since a bill tells which channel the export beside
                      // it is for.
                      m_isLooking = std::ranges::count_if(m_files, [this](File &file) { return guess(file); }) > 0;
                      if (m_isLooking)
                          previewAll();
                      else
                          emit changed();
                  });
    }
}

bool ImportPlan::guess(File &file) const
{
    const std::optional<Lack> lack = file.preview.value().lack;
    const bool isOfSeveral =
        std::ranges::any_of(file.tables, [](const TableSuggestion &own) { return own.channels.size() > 1; });
    if (lack == Lack::Side && !file.guessedSide)
        file.guessedSide = Side::Business;
    else if (lack == Lack::Channel && file.guessedChannel.empty() && !isOfSeveral && !likeliestChannel().empty())
        file.guessedChannel = likeliestChannel();
    else
        return false;
    return true;
}

std::string ImportPlan::likeliestChannel() const
{
    std::set<std::string> billed;
    for (const File &file : m_files) {
        if (file.preview && file.preview->side == Side::Channel && !file.preview->channel.empty())
            billed.insert(file.preview->channel);
    }
    if (!billed.empty())
        return billed.size() == 1 ? *billed.begin() : std::string();
    const std::vector<std::string> known = m_session.status().channels();
    return known.size() == 1 ? known.front() : m_session.scope().channel;
}

} // namespace fenhao
