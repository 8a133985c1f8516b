#include "core/imports/preview.h"

#include "core/files/inputfile.h"
#include "core/files/statementfile.h"
#include "core/imports/statementimport.h"

namespace fenhao {
namespace {

constexpr std::size_t kRowsShown = 200;

/// A small file is read to its end, so that one that does not add up says so at once.
void previewStatements(const ImportRequest &request, const Config &config, Preview &preview)
{
    constexpr std::int64_t kMostRowsRead = 50'000;
    std::int64_t rows = 0;
    const auto describe = [&](const Statement &statement) {
        preview.statementFormat = statement.format;
        preview.channel = StatementImport::channelOf(statement, request.options, config);
    };
    const StatementSet::Visit keep = [&](const Statement &statement, const Movement &row) {
        if (rows == 0)
            describe(statement);
        if (preview.movements.size() < kRowsShown)
            preview.movements.push_back(row);
        if (++rows == kMostRowsRead)
            throw Cancelled();
    };
    try {
        const StatementFacts facts = readStatements(request.file, request.options, config, keep);
        preview.notes = facts.notes;
        describe(facts.statements.empty() ? Statement{.format = facts.format} : facts.statements.front());
    } catch (const Cancelled &) {
        // The rest is proved when the file is tried.
        return;
    }
}

void read(const ImportRequest &request, const Config &config, Preview &preview)
{
    InputFile file(request.file, request.options, config);
    const Recognition &found = file.firstPart();
    preview.format = found.layout.format;
    preview.mapping = found.layout.mapping;
    preview.side = found.side;
    preview.channel = found.channel;
    preview.sample = found.sample;
    preview.notes = found.notes;

    EventReader reader(config);
    const InputFile::Visit keep = [&preview](const Origin &, const RawRecord &record, const auto &event) {
        if (preview.rows.size() < kRowsShown)
            preview.rows.push_back(EventRow::of(record.line, event));
    };
    // A small file is read to its end, so that one that is not whole says so at once.
    FileRecords piece;
    for (int pieces = 0; pieces < 8; ++pieces) {
        if (!file.readSome(reader, piece, keep)) {
            preview.notes = file.prove().notes;
            break;
        }
    }
}

} // namespace

Preview previewFile(const ImportRequest &request, const Config &config)
{
    Preview preview;
    try {
        (useOf(request.file, request.options, config) == FileUse::Statements ? previewStatements
                                                                             : read)(request, config, preview);
    } catch (const NotUnderstood &failure) {
        preview.error = QString::fromUtf8(failure.what());
        preview.sample = failure.sample();
        preview.lack = failure.lack();
    } catch (const Failure &failure) {
        preview.error = QString::fromUtf8(failure.what());
    }
    return preview;
}

} // namespace fenhao
