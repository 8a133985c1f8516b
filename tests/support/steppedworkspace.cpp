#include "tests/support/steppedworkspace.h"

#include "core/queries/verification.h"

namespace fenhao::test {

using namespace std::chrono_literals;

SteppedWorkspace::SteppedWorkspace(const std::string &wechat, std::size_t poolEntries, std::int64_t listedKeys)
    : m_poolEntries(poolEntries)
    , m_listedKeys(listedKeys)
{
    writeOurs("");
    writeTheirs("");
    Workspace::create(path(), configWith(wechat), {"test", m_now});
}

std::string SteppedWorkspace::withSources(const std::string &more)
{
    return R"({"recheck": {"channel": {"url": "http://127.0.0.1:1/c"}, "business": {"url": "http://127.0.0.1:1/b"})" +
           more + "}}";
}

Config SteppedWorkspace::configWith(const std::string &wechat) const
{
    return valueOrThrow(
        parseConfig(R"({"feeds": [{"name": "ours", "path": "ours.jsonl"}, {"name": "theirs", "path": "theirs.jsonl"}],)"
                    R"("pool": {"memory_entries": )" +
                        std::to_string(m_poolEntries) + R"(, "listed_keys": )" + std::to_string(m_listedKeys) +
                        R"(}, "channels": {"wechat": )" + wechat + "}}",
                    m_folder.path()));
}

SteppedEngine &SteppedWorkspace::engine()
{
    if (!m_engine) {
        m_engine.emplace(path(), m_now, [this](const Question &question) {
            asked.push_back(question);
            return answer(question);
        });
        // Every test of a withdrawal or a change of rules is then also a test of its steps.
        m_engine->limitAmending(16);
    }
    return *m_engine;
}

void SteppedWorkspace::step(Duration elapsed)
{
    m_now += elapsed;
    engine().step(m_now);
}

bool SteppedWorkspace::commitOnce()
{
    return engine().commitOnce(m_now);
}

void SteppedWorkspace::closeAll()
{
    close();
    m_workspace.reset();
}

void SteppedWorkspace::trade(Duration length)
{
    for (Duration passed = 0s; passed < length; passed += 30s) {
        const QString number = QStringLiteral("payment_no=T%1").arg(++m_trades);
        writeOurs(ours(number, m_now + 30s));
        writeTheirs(theirs(number, m_now + 30s));
        step(30s);
    }
}

Result<Imported> SteppedWorkspace::import(const std::string &bytes, Side side, const QString &name)
{
    overwrite(filePath(name), bytes);
    Result<Imported> imported = importFiles(workspace(), {{filePath(name), {side, "wechat"}}}, act()).front();
    step();
    return imported;
}

QStringList SteppedWorkspace::faults()
{
    Workspace fresh(path());
    return verifyWorkspace(fresh).faults;
}

} // namespace fenhao::test
