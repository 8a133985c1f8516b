#include "ui/import/importplan.h"

#include "core/api/facets/imports.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace fenhao {

QString ImportPlan::File::error() const
{
    if (result && !*result)
        return result->error().text;
    return preview ? preview->error : QString();
}

bool ImportPlan::isReady() const
{
    return !m_files.empty() && m_looksDue == 0 &&
           std::ranges::all_of(m_files, [](const File &file) { return file.preview && file.preview->error.isEmpty(); });
}

void ImportPlan::add(const QStringList &paths)
{
    for (const QString &path : paths) {
        if (std::ranges::none_of(m_files, [&path](const File &file) { return file.request.file.path() == path; }))
            m_files.push_back({{path}});
    }
    lookAtAll();
}

void ImportPlan::remove(std::size_t index)
{
    m_files.erase(m_files.begin() + static_cast<std::ptrdiff_t>(index));
    lookAtAll();
}

void ImportPlan::setOptions(std::size_t index, const ReadOptions &options)
{
    m_files.at(index).request.options = options;
    lookAtAll();
}

void ImportPlan::setResults(const std::vector<Result<Imported>> &results)
{
    for (std::size_t index = 0; index < results.size(); ++index)
        m_files.at(index).result = results[index];
    emit changed();
}

std::optional<NamedMapping> ImportPlan::draftOf(std::size_t index) const
{
    const auto found = m_drafts.find(m_files.at(index).request.options.format);
    return found == m_drafts.end() ? std::nullopt : std::optional(NamedMapping{found->first, found->second});
}

void ImportPlan::beginDraft(std::size_t index)
{
    File &file = m_files.at(index);
    const Config &config = m_session.status().config;
    const std::string name = file.preview && file.preview->format ? file.preview->mapping : file.request.options.format;
    if (const auto saved = config.mappings.find(name); saved != config.mappings.end()) {
        m_drafts.insert(*saved);
        file.request.options.format = name;
    } else {
        useNewDraft(file, config.mapping(name) != nullptr ? *config.mapping(name) : Mapping::plain());
    }
    lookAtAll();
}

void ImportPlan::setDraft(std::size_t index, const NamedMapping &draft)
{
    const std::string oldName = m_files.at(index).request.options.format;
    m_drafts.erase(oldName);
    m_drafts[draft.name] = draft.mapping;
    for (File &file : m_files) {
        if (file.request.options.format == oldName)
            file.request.options.format = draft.name;
    }
    lookAtAll();
}

Mapping::Words<Mapping> ImportPlan::drafts() const
{
    Mapping::Words<Mapping> used = m_drafts;
    std::erase_if(used, [this](const auto &draft) {
        return std::ranges::none_of(m_files,
                                    [&draft](const File &file) { return file.request.options.format == draft.first; });
    });
    return used;
}

void ImportPlan::lookAtAll()
{
    ++m_generation;
    m_looksDue = m_files.size();
    std::size_t next = 0;
    for (auto &planned : m_files) {
        planned.result.reset();
        whenReady(m_session.workbench().ask(call::PreviewFile{planned.request, m_drafts}), this,
                  [this, index = next++, generation = m_generation](const Result<Preview> &preview) {
                      if (generation != m_generation)
                          return;
                      m_files[index].preview = preview.value_or(Preview());
                      if (!preview)
                          m_files[index].preview->error = preview.error().text;
                      // Guess only once every preview has arrived, since a bill tells which channel the export beside
                      // it is for.
                      if (--m_looksDue == 0 &&
                          std::ranges::count_if(m_files, [this](File &file) { return guess(file); }) > 0) {
                          lookAtAll();
                          emit guessed();
                      }
                      emit changed();
                  });
    }
    emit changed();
}

bool ImportPlan::guess(File &file)
{
    const Preview &preview = file.preview.value();
    ReadOptions &options = file.request.options;
    if (preview.suggestion && options.format.empty() && file.guessed.insert(Lack::Mapping).second)
        useNewDraft(file, *preview.suggestion);
    else if (preview.lack == Lack::Side && file.guessed.insert(Lack::Side).second)
        options.side = Side::Business;
    else if (preview.lack == Lack::Channel && !likeliestChannel().empty() && file.guessed.insert(Lack::Channel).second)
        options.channel = likeliestChannel();
    else
        return false;
    return true;
}

void ImportPlan::useNewDraft(File &file, const Mapping &mapping)
{
    // Name the mapping after the file without its date, so that the name also fits tomorrow's file and similar ones in
    // this import.
    static const QRegularExpression dates(QStringLiteral(R"([-_. ]*\d[-_. \d]*)"));
    const QString stem = QFileInfo(file.request.file.path()).baseName().remove(dates).left(60);
    const Config &config = m_session.status().config;
    const auto isTaken = [&](const std::string &name) {
        const Mapping *known = m_drafts.contains(name) ? &m_drafts.at(name) : config.mapping(name);
        return name.empty() || fromName<Format>(name) || Mapping::builtIn().contains(name) ||
               (known != nullptr && *known != mapping);
    };
    std::string name = stem.toStdString();
    for (int number = 2; isTaken(name); ++number)
        name = (stem.isEmpty() ? tr("export") : stem).toStdString() + ' ' + std::to_string(number);
    m_drafts[name] = mapping;
    file.request.options.format = name;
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
