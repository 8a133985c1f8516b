#include "core/imports/preview.h"

#include "core/files/inputfile.h"

namespace fenhao {
namespace {

constexpr std::size_t kRowsShown = 200;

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
        read(request, config, preview);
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
