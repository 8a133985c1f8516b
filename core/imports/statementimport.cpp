#include "core/imports/statementimport.h"

#include "core/base/audience.h"
#include "core/base/timetext.h"
#include "core/files/statementfile.h"
#include "core/store/funds/closedmonths.h"
#include "core/store/funds/tietable.h"
#include "core/store/workspace.h"

namespace fenhao {

namespace {

/// Packs a file's rows into blocks, and keeps each statement's digest.
class MovementPacker
{
public:
    MovementPacker(Workspace *workspace, std::int64_t importId)
        : m_workspace(workspace)
        , m_importId(importId)
    {}

    void add(const Statement &statement, const Movement &row)
    {
        constexpr std::size_t kMostOpenBlocks = 64;
        const bool isListed = isFromBank(statement.format) || row.kind == MovementKind::Payout ||
                              row.kind == MovementKind::Chargeback || row.kind == MovementKind::ChargebackFee;
        const auto open = m_open.try_emplace({statement.place, row.day, isListed}).first;
        open->second.add(row);
        if (open->second.isFull())
            close(open);
        if (m_open.size() > kMostOpenBlocks)
            close(m_open.begin());
    }

    void finish(std::vector<Statement> &statements)
    {
        while (!m_open.empty())
            close(m_open.begin());
        write();
        for (Statement &own : statements) {
            own.importId = m_importId;
            own.digest = m_digests[own.place];
        }
    }

private:
    using OpenBlocks = std::map<std::tuple<std::int64_t, Day, bool>, MovementBlockWriter>;

    void close(OpenBlocks::iterator open)
    {
        constexpr std::size_t kBytesOfACommit = std::size_t{4} * 1024 * 1024;
        const auto [place, day, isListed] = open->first;
        const MovementBlock &block =
            m_unwritten.emplace_back(open->second.finish({0, m_importId, place, day, isListed}));
        m_open.erase(open);
        m_digests[place] = block.digestAfter(m_digests[place]);
        if (m_unwrittenBytes += block.data.size(); m_unwrittenBytes >= kBytesOfACommit)
            write();
    }

    void write()
    {
        if (m_workspace != nullptr)
            m_workspace->write([this] {
                for (const MovementBlock &block : m_unwritten)
                    m_workspace->statements().add(block);
            });
        m_unwritten.clear();
        m_unwrittenBytes = 0;
    }

    Workspace *m_workspace;
    std::int64_t m_importId;
    OpenBlocks m_open;
    std::vector<MovementBlock> m_unwritten;
    std::size_t m_unwrittenBytes = 0;
    std::map<std::int64_t, std::string> m_digests;
};

} // namespace

std::string StatementImport::channelOf(const Statement &statement, const ReadOptions &options, const Config &config)
{
    // Alipay adds 0156 to the merchant's 16-digit id, and people know it by either.
    constexpr std::size_t kAlipayIdDigits = 16;
    if (isFromBank(statement.format))
        return {};
    std::string_view owner = config.channelOfAccount(statement.account);
    if (owner.empty() && statement.format == StatementFormat::AlipayFunds)
        owner = config.channelOfAccount(statement.account.substr(0, kAlipayIdDigits));
    if (!owner.empty() && !options.channel.empty() && owner != options.channel && !isAlsoTradeBill(statement.format))
        throw Failure(tr("it is a bill of account %1, which belongs to %2 and not to %3.")
                          .arg(toQString(statement.account), toQString(owner), toQString(options.channel)));
    const std::string_view provider = nameOf(statement.format);
    return !owner.empty()             ? std::string(owner)
           : !options.channel.empty() ? options.channel
                                      : std::string(provider.substr(0, provider.find('_')));
}

std::string StatementImport::bankAccountOf(const Config &config, const QString &path)
{
    std::set<std::string> accounts;
    for (const auto &[name, channel] : config.channels) {
        if (channel.funds && !channel.funds->bankAccount.empty())
            accounts.insert(channel.funds->bankAccount);
    }
    if (accounts.size() > 1)
        throw Failure(tr("%1: it does not name its bank account; say which one it is of").arg(path) +
                      optionHint("--account"));
    return accounts.empty() ? std::string() : *accounts.begin();
}

void StatementImport::read(Workspace *workspace, const Upload &file, const ReadOptions &options, const Config &config,
                           ImportRow &row, const ProgressReport &progress)
{
    if (options.channel.size() > kMaxIdBytes)
        throw Failure(QCoreApplication::translate("Importer", "A channel’s name has 1 to %1 bytes.").arg(kMaxIdBytes));
    MovementPacker packer(workspace, row.id);
    StatementFacts facts =
        readStatements(file, options, config, std::bind_front(&MovementPacker::add, &packer), progress);
    packer.finish(facts.statements);
    const auto isOfFirstChannel = [&row](const Coverage &own) {
        return own.day.channel == row.coverage.front().day.channel;
    };
    for (Statement &own : facts.statements) {
        const Result<std::string> channel = attempt([&] { return channelOf(own, options, config); });
        if (!channel)
            throw Failure(file.path() + QLatin1String(": ") + channel.error().text);
        own.channel = !row.coverage.empty() && std::ranges::all_of(row.coverage, isOfFirstChannel)
                          ? row.coverage.front().day.channel
                          : *channel;
        if (isFromBank(own.format) && own.account.empty())
            own.account = bankAccountOf(config, file.path());
    }
    row.notes += facts.notes;
    row.statements = std::move(facts.statements);
    if (!row.coverage.empty())
        return;
    row.format = nameOf(facts.format);
    row.proved = true;
    row.identity = StatementTable::digestOf(row.statements);
    for (const Statement &own : row.statements)
        row.records += own.rows;
}

void StatementImport::readBeside(Workspace *workspace, const Upload &file, const ReadOptions &options,
                                 const Config &config, ImportRow &row, const ProgressReport &progress)
{
    try {
        read(workspace, file, options, config, row, progress);
    } catch (const Failure &failure) {
        if (std::ranges::any_of(row.coverage, [&config](const Coverage &own) {
                return config.channel(own.day.channel).funds.has_value();
            }))
            throw;
        if (workspace != nullptr)
            workspace->write([&] { workspace->statements().remove(row.id); });
        row.notes << tr("%1. It counts as a trade bill, and not for the funds.").arg(QString::fromUtf8(failure.what()));
    }
}

void StatementImport::checkPlace(const ImportRow &file, const std::vector<Statement> &others)
{
    for (const Statement &own : file.statements) {
        for (const Statement &other : others) {
            const bool isSameAccount = own.channel == other.channel && own.account == other.account;
            if (!own.channel.empty() && own.channel == other.channel && own.format != other.format)
                throw Failure(tr("%1: %2 has the fund bills of another provider. Name the channel that this one is of.")
                                  .arg(file.path, toQString(own.channel)));
            if (!isSameAccount && own.rows > 0 && own.digest == other.digest &&
                (!own.channel.empty() || own.opening == other.opening))
                throw Failure(tr("%1: its rows count already under %2, from import #%3. If that was the mistake, "
                                 "withdraw it first.")
                                  .arg(file.path, toQString(trimmed(other.channel + ' ' + other.account)),
                                       QString::number(other.importId)));
            // WeChat Pay's bill names neither its merchant nor its account.
            if (isSameAccount && own.format == StatementFormat::WechatFunds && own.firstDay == other.firstDay &&
                own.opening && other.opening && own.opening != other.opening && own.closing != other.closing)
                throw Failure(tr("%1: %2 has a fund bill for %3 with other balances, from import #%4. Say which "
                                 "channel or account "
                                 "this one is of, or withdraw that one first.")
                                  .arg(file.path, toQString(own.channel), toQString(formatDay(own.firstDay)),
                                       QString::number(other.importId)));
        }
    }
}

void StatementImport::requireOpenMonths(Workspace &workspace, const ImportRow &file)
{
    for (const Statement &own : file.statements) {
        for (const std::string &channel :
             own.channel.empty() ? TieTable::channels(workspace.database()) : std::set{own.channel}) {
            for (MonthKey month = MonthKey::of(channel, own.firstDay); month.firstDay <= own.lastDay;
                 month = MonthKey::of(channel, month.lastDay() + std::chrono::days(1))) {
                if (closeOf(workspace.audit(), month))
                    throw Failure(tr("It has rows of a month that is closed. Reopen that first: %1.")
                                      .arg(toQString(channel + ' ' + month.name())));
            }
        }
    }
}

void StatementImport::addToEffect(Workspace &workspace, const ImportRow &file, Effect &effect)
{
    for (const Statement &own : file.statements) {
        effect.records += own.rows;
        workspace.statements().forEachRow(
            own, {}, [&effect](const Movement &row, std::int64_t) { effect.gross.add(row.amount.abs()); });
    }
}

} // namespace fenhao
