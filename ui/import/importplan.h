#pragma once

#include "core/api/values/importing.h"
#include "core/api/values/preview.h"
#include "core/api/values/suggestion.h"
#include "ui/mappings/mappingform.h"
#include "ui/widgets/sessionmodel.h"

namespace fenhao {

/// The files that are about to be imported, how each is to be read, and how that turns out. The host works out the
/// mappings, and checks again each one that the person changes.
class ImportPlan : public QObject
{
    Q_OBJECT

public:
    struct File
    {
        /// The options are those that the person has set.
        ImportRequest request;
        std::vector<TableSuggestion> tables{};
        /// The side and the channel that Fenhao guesses, for where the person has set none.
        std::optional<Side> guessedSide{};
        std::string guessedChannel{};
        /// The preview is empty until the first one arrives. After a change, the old one stays until the new one
        /// arrives.
        std::optional<Preview> preview{};
        std::optional<Result<Imported>> result{};

        ImportRequest guessedRequest() const;
        QString error() const;
    };

    /// A table's file, and its place among that file's tables.
    using TablePlace = std::pair<std::size_t, std::size_t>;

    explicit ImportPlan(SessionModel &session, QObject *parent = nullptr)
        : QObject(parent)
        , m_session(session)
    {}

    const std::vector<File> &files() const { return m_files; }
    std::vector<ImportRequest> requests() const;
    std::vector<TablePlace> tables() const;
    const TableSuggestion &table(const TablePlace &place) const
    {
        return m_files.at(place.first).tables.at(place.second);
    }
    /// Whether a person has to look at the table, as its mapping is new or in doubt.
    bool needsConfirming(const TablePlace &place) const;
    bool isLooking() const { return m_isLooking; }
    /// Whether every file has been previewed with its present options, and can be read.
    bool isReady() const;
    /// Returns the settings that the files need and that the workspace does not have yet.
    ImportDraft draft() const;

    void add(const QStringList &paths);
    void remove(std::size_t index);
    void setOptions(std::size_t index, const ReadOptions &options);
    void setMapping(const TablePlace &place, NamedMapping named);
    /// Has a file that is no table, such as JSON, read with this mapping.
    void setMappingOfFile(std::size_t index, const NamedMapping &named);
    /// Has a table read as a bank's statement, with these columns.
    void setBankTable(std::size_t index, const std::string &name, const BankTable &table);
    void setResults(const std::vector<Result<Imported>> &results);
    /// Notes only the files that a trial refused, since the others have not been imported yet.
    void setRefusals(const std::vector<Result<Imported>> &results);

signals:
    void changed();

private:
    void suggest();
    void previewAll();
    bool guess(File &file) const;
    std::string likeliestChannel() const;

    SessionModel &m_session;
    std::vector<File> m_files;
    /// The mappings that the person has changed. The others are worked out anew whenever the files change.
    Mapping::Words<Mapping> m_edited;
    BankTables m_bankTables;
    /// This rises with each change, so that answers to earlier questions can be dropped.
    int m_generation = 0;
    bool m_isLooking = false;
    std::size_t m_previewsDue = 0;
};

} // namespace fenhao
