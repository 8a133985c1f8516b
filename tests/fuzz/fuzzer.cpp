#include "tests/fuzz/parsers.h"
#include "tests/support/lines.h"

#include <QCoreApplication>
#include <QDir>

namespace {

const fenhao::test::Parser *parser = nullptr;

} // namespace

/// The last argument is the corpus: a folder that is named for the parser. The seeds are written to it.
extern "C" int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv);
    const QDir corpus(QCoreApplication::arguments().constLast());
    parser = &fenhao::test::parsers().at(corpus.dirName().toStdString());
    for (std::size_t seed = 0; seed < parser->seeds.size(); ++seed)
        fenhao::test::overwrite(corpus.filePath(QString::number(seed)), parser->seeds[seed]);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, std::size_t size)
{
    parser->parse({bytes, size});
    return 0;
}
