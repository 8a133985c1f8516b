#include "app/cli/suggestcommand.h"

#include "core/imports/preview.h"
#include "core/suggestion/suggestion.h"

namespace fenhao {

ExitStatus SuggestCommand::run(const Arguments &given)
{
    std::vector<ImportRequest> files;
    for (const QString &path : given.operands())
        files.push_back({path, given.readOptions()});
    const std::vector<FileSuggestion> suggestions =
        suggestMappings(files, given.config(), {}, console::progressOf(tr("Reading: %1")));
    console::progress({});

    ImportDraft draft;
    bool isSure = true;
    for (std::size_t file = 0; file < files.size(); ++file) {
        for (const TableSuggestion &table : valueOrThrow(suggestions[file])) {
            explain(files[file].file.path(), table);
            draft.add(table);
            isSure = isSure && table.doubts.isEmpty();
        }
    }
    const ImportRequest &first = files.front();
    if (suggestions.front()->empty())
        throw Failure(tr("%1 is no table with a header that a mapping could be made for. Give the export first, and "
                         "then the bills.")
                          .arg(first.file.path()));

    // The export has to read with what is printed, or the reason why it does not is the better answer.
    const Config config = draft.appliedTo(given.config());
    const Preview preview = previewFile({first.file, {Side::Business, "?", {}, first.options.encoding}}, config);
    if (isSure && !preview.error.isEmpty())
        throw Failure(preview.error);
    console::printRaw(formatConfig(config));
    if (!isSure)
        console::warn(tr("Fenhao cannot tell all of this mapping. What it printed is only a start."));
    return isSure ? ExitStatus::Done : ExitStatus::NotDone;
}

void SuggestCommand::explain(const QString &path, const TableSuggestion &table)
{
    QStringList lines{table.part.isEmpty() ? path : QStringLiteral("%1 (%2)").arg(path, table.part)};
    for (const auto &[target, evidence] : table.evidence)
        lines << tr("%1 is “%2”. %3")
                     .arg(toQString(nameOf(target)), toQString(table.mapping.columns[target].front()), evidence);
    if (const std::string channel = table.channelOfFile(); !channel.empty())
        lines << tr("No column names the channel, so give --channel %1.").arg(toQString(channel));
    for (const QString &line : lines + table.notes + table.doubts)
        console::warn(line);
}

} // namespace fenhao
