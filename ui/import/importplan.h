#pragma once

#include "core/api/values/importing.h"
#include "core/api/values/preview.h"
#include "ui/mappings/mappingform.h"
#include "ui/widgets/sessionmodel.h"

namespace fenhao {

/// The files that are about to be imported, how each is to be read, and how that turns out. Where a table lacks a
/// side, a channel or a mapping, it makes a first guess for the user to check.
class ImportPlan : public QObject
{
    Q_OBJECT

public:
    struct File
    {
        ImportRequest request;
        /// The preview is empty until the first one arrives. After a change, the old one stays until the new one
        /// arrives.
        std::optional<Preview> preview{};
        std::optional<Result<Imported>> result{};
        /// These missing options have been guessed once, and are not guessed again.
        std::set<Lack> guessed{};

        QString error() const;
    };

    explicit ImportPlan(SessionModel &session, QObject *parent = nullptr)
        : QObject(parent)
        , m_session(session)
    {}

    const std::vector<File> &files() const { return m_files; }
    /// Whether every file has been previewed with its present options, and can be read.
    bool isReady() const;

    void add(const QStringList &paths);
    void remove(std::size_t index);
    void setOptions(std::size_t index, const ReadOptions &options);
    void setResults(const std::vector<Result<Imported>> &results);

    /// The mapping that is being made or changed for the file.
    std::optional<NamedMapping> draftOf(std::size_t index) const;
    /// Starts a draft from the mapping that the file is read with.
    void beginDraft(std::size_t index);
    void setDraft(std::size_t index, const NamedMapping &draft);
    /// Returns the draft mappings that some file uses.
    Mapping::Words<Mapping> drafts() const;

signals:
    void changed();
    /// The plan itself has changed a file's options or draft.
    void guessed();

private:
    void lookAtAll();
    bool guess(File &file);
    void useNewDraft(File &file, const Mapping &mapping);
    std::string likeliestChannel() const;

    SessionModel &m_session;
    std::vector<File> m_files;
    Mapping::Words<Mapping> m_drafts;
    /// This rises with each change, so that previews requested earlier can be dropped.
    int m_generation = 0;
    std::size_t m_looksDue = 0;
};

} // namespace fenhao
