#include "tests/support/steppedworkspace.h"

#include "core/evidence/verification.h"

namespace fenhao::test {

using namespace std::chrono_literals;

Bench::Bench(const std::string &wechat, std::size_t poolEntries)
    : m_poolEntries(poolEntries)
{
    writeOurs("");
    writeTheirs("");
    Workspace::create(path(), configWith(wechat), {"test", m_now});
}

std::string Bench::withSources(const std::string &more)
{
    return R"({"recheck": {"channel": {"url": "http://127.0.0.1:1/c"}, "business": {"url": "http://127.0.0.1:1/b"})" +
           more + "}}";
}

Config Bench::configWith(const std::string &wechat) const
{
    return valueOrThrow(
        parseConfig(R"({"feeds": [{"name": "ours", "path": "ours.jsonl"}, {"name": "theirs", "path": "theirs.jsonl"}],)"
                    R"("pool": {"memory_entries": )" +
                        std::to_string(m_poolEntries) + R"(}, "channels": {"wechat": )" + wechat + "}}",
                    m_folder.path()));
}

void Bench::step(Duration elapsed)
{
    m_now += elapsed;
    if (!m_engine) {
        m_engine.emplace(path(), m_now, [this](const Question &question) {
            asked.push_back(question);
            return answer(question);
        });
    }
    m_engine->step(m_now);
}

void Bench::closeAll()
{
    close();
    m_workspace.reset();
}

void Bench::trade(Duration length)
{
    for (Duration passed = 0s; passed < length; passed += 30s) {
        const QString number = QStringLiteral("payment_no=T%1").arg(++m_trades);
        writeOurs(ours(number, m_now + 30s));
        writeTheirs(theirs(number, m_now + 30s));
        step(30s);
    }
}

Result<Imported> Bench::import(const std::string &bytes, Side side, const QString &name)
{
    overwrite(filePath(name), bytes);
    Result<Imported> imported = importFiles(workspace(), {{filePath(name), {side, "wechat"}}}, act()).front();
    step();
    return imported;
}

QStringList Bench::faults()
{
    Workspace fresh(path());
    return verifyWorkspace(fresh).faults;
}

} // namespace fenhao::test
