#include "app/cli/connectioncommands.h"

#include "app/cli/console.h"
#include "core/api/facets/admin.h"
#include "core/api/facets/status.h"
#include "core/base/json.h"
#include "core/base/timetext.h"
#include "core/config/reach.h"
#include "core/net/secrets.h"
#include "core/wording/connectionterms.h"
#include "core/wording/figures.h"
#include "core/wording/notices.h"
#include "core/wording/terms.h"

namespace fenhao {

QList<Command> ConnectionCommands::all()
{
    const Command::Operand workspace = Arguments::workspaceOperand();
    return {{QStringLiteral("test"),
             tr("Try the feeds and the recheck sources."),
             tr("Each feed’s first records are shown as events, and each source is asked one question. Nothing is "
                "stored. The exit status is 2 if anything is wrong."),
             {workspace},
             {Arguments::option("config", tr("Try this configuration in place of the workspace’s."), "FILE"),
              Arguments::option("feed", tr("Only this feed."), "NAME"),
              Arguments::option("payment", tr("The payment number to ask the sources about."), "NO"),
              Arguments::option("webhooks",
                                tr("Also send a test message to each of the alerts’ webhooks, and to the outbox."))},
             test},
            {QStringLiteral("secret"),
             tr("Keep a secret in the system keychain."),
             tr("It is read from FENHAO_SECRET, or else from standard input. A setting can then be keychain:NAME."),
             {{QStringLiteral("NAME"), tr("What to keep it under.")}},
             {},
             secret},
            {QStringLiteral("alerts"),
             tr("List the standing alerts."),
             tr("An alert about lost records stands until it is dismissed. Any other clears by itself."),
             {workspace},
             {Arguments::option("dismiss", tr("Dismiss the alert with this number."), "ID"), Arguments::jsonOption()},
             alerts},
            {QStringLiteral("advice"),
             tr("Advise a TTL for each channel."),
             tr("It goes by how late the channel’s records came in the last week."),
             {workspace},
             {Arguments::option("ttl", tr("Also say what this TTL would have caused."), "SECONDS"),
              Arguments::jsonOption()},
             advice}};
}

ExitStatus ConnectionCommands::test(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    const Config config = given.has("config") ? given.config() : await(workbench->ask(call::GetStatus{})).config;
    if (given.has("feed")) {
        const FeedConfig *feed = config.feed(given.text("feed").toStdString());
        if (feed == nullptr || feed->type == FeedType::Folder)
            throw Failure(tr("no feed named “%1” can be tested").arg(given.text("feed")));
        return testFeed(*workbench, *feed, config) ? ExitStatus::Done : ExitStatus::NotDone;
    }
    std::vector<bool> worked;
    for (const FeedConfig &feed : config.feeds) {
        if (feed.type != FeedType::Folder)
            worked.push_back(testFeed(*workbench, feed, config));
    }
    const std::string number = given.has("payment") ? given.text("payment").toStdString() : std::string(kTrialNumber);
    for (const auto &[name, channel] : config.channels) {
        for (const Side side : channel.recheck.askable(kBothSides).values())
            worked.push_back(testSource(*workbench, {{name, number, {}}, side}, config));
    }
    for (const Reach &reach : reachOf(config)) {
        using enum Reach::Purpose;
        const bool getsMessage = reach.purpose == Alerts || reach.purpose == Outbox;
        if (reach.purpose != Pool && reach.purpose != Fetch && !(getsMessage && given.has("webhooks")))
            continue;
        const Connection &other = reach.connection.value();
        worked.push_back(
            report(ConnectionTerms::of(other.connector) + u' ' + other.address(),
                   workbench->ask(call::TryConnection{other}).result().map([] { return tr("It works."); })));
    }
    if (worked.empty())
        console::warn(tr("There is nothing to test."));
    return std::count(worked.begin(), worked.end(), false) == 0 ? ExitStatus::Done : ExitStatus::NotDone;
}

bool ConnectionCommands::testFeed(Workbench &workbench, const FeedConfig &feed, const Config &config)
{
    constexpr std::size_t kRowsShown = 5;
    const Result<FeedTrial> trial = workbench.ask(call::TryFeed{feed, config}).result();
    report(tr("Feed “%1”").arg(toQString(feed.name)),
           trial.map([](const FeedTrial &own) { return ConnectionTerms::of(own); }));
    if (!trial)
        return false;
    for (const EventRow &row : std::span(trial->rows).first(std::min(kRowsShown, trial->rows.size())))
        console::print(QLatin1String("  ") + describe(row, config));
    return trial->unreadable() == 0;
}

bool ConnectionCommands::testSource(Workbench &workbench, const Question &question, const Config &config)
{
    const Connection source =
        config.channel(question.key.channel).recheck.sources[question.side].value_or(Connection());
    const auto outcome = [&](const SourceTrial &trial) {
        return trial.event ? describe(*trial.event, config) : ConnectionTerms::notFound(question.key);
    };
    return report(toQString(question.key.channel) + QStringLiteral(" · ") + Terms::of(question.side),
                  workbench.ask(call::TrySource{source, question, config}).result().map(outcome));
}

bool ConnectionCommands::report(const QString &subject, const Result<QString> &outcome)
{
    console::print(outcome ? tr("%1: %2").arg(subject, *outcome)
                           : tr("%1 does not work: %2").arg(subject, outcome.error().text));
    return outcome.has_value();
}

QString ConnectionCommands::describe(const EventRow &row, const Config &config)
{
    if (row.rejection)
        return row.rejection->describe();
    return QStringList{toQString(row.key.number()), Terms::of(row.status),
                       Figures::dateAndTime(row.time, Zone(config.channel(row.key.channel).timeZone)),
                       Figures::money(row.key.isRefund() ? -row.amount : row.amount)}
        .join(u"  ");
}

ExitStatus ConnectionCommands::secret(const Arguments &given)
{
    const QString name = given.operands().constFirst();
    Secrets::keepInKeychain(name, console::secret("FENHAO_SECRET", tr("The secret:")));
    console::warn(tr("Kept. Give it in a setting as keychain:%1").arg(name));
    return ExitStatus::Done;
}

ExitStatus ConnectionCommands::alerts(const Arguments &given)
{
    const std::unique_ptr<Workbench> workbench = given.open();
    if (given.has("dismiss")) {
        const qint64 id = given.text("dismiss").toLongLong();
        if (std::ranges::count(await(workbench->ask(call::GetStatus{})).alerts, id, &Alert::id) == 0)
            throw Failure(tr("no standing alert has the number “%1”").arg(given.text("dismiss")));
        await(workbench->ask(call::DismissAlert{id}));
    }
    const WorkspaceStatus status = await(workbench->ask(call::GetStatus{}));
    for (const Alert &alert : status.alerts) {
        const QString text = Notices::textOf(alert, status);
        if (!given.has("json")) {
            console::print(QStringLiteral("%1  %2").arg(QString::number(alert.id), text));
            continue;
        }
        console::printRaw(dump({{"id", alert.id},
                                {"kind", nameOf(alert.kind)},
                                {"time", formatTime(alert.raisedAt, Zone("UTC"))},
                                {"channel", alert.channel},
                                {"side", alert.side ? nameOf(*alert.side) : ""},
                                {"feed", alert.feed},
                                {"text", text.toStdString()}}));
    }
    if (status.alerts.empty())
        console::warn(tr("No alert is standing."));
    return ExitStatus::Done;
}

ExitStatus ConnectionCommands::advice(const Arguments &given)
{
    const Minor proposed = parseDecimal(given.text("ttl").toStdString(), 3, 9).value_or(-1);
    if (given.has("ttl") && proposed < 0)
        throw Failure(tr("--ttl: “%1” is not a number of seconds").arg(given.text("ttl")));
    const std::unique_ptr<Workbench> workbench = given.open();
    const WorkspaceStatus status = await(workbench->ask(call::GetStatus{}));
    ChannelDelays delays = await(workbench->ask(call::GetDelays{}));
    for (const std::string &name : status.channels()) {
        const ChannelConfig &channel = status.config.channel(name);
        const std::optional<TtlAdvice> advice = TtlAdvice::of(delays[name]);
        if (!advice) {
            console::warn(tr("%1: %2").arg(toQString(name), ConnectionTerms::of(advice)));
            continue;
        }
        Json json{{"channel", name},
                  {"records", advice->records},
                  {"p95_s", secondsToJson(advice->p95)},
                  {"p99_s", secondsToJson(advice->p99)}};
        QString text = tr("%1: %2").arg(toQString(name), ConnectionTerms::of(advice));
        for (const auto &[key, ttl] : {std::pair("advised", advice->ttl),
                                       {"present", channel.ttl},
                                       {"proposed", Duration(static_cast<std::int64_t>(proposed))}}) {
            if (ttl < Duration())
                continue;
            const TtlOutcome outcome = TtlOutcome::of(ttl, delays[name], channel.recheck);
            json[key] = {{"ttl_s", secondsToJson(ttl)}, {"overdue", outcome.overdue}, {"rechecks", outcome.rechecks}};
            if (const QString line = QLatin1String("\n  ") + ConnectionTerms::of(outcome); !text.contains(line))
                text += line;
        }
        console::printRaw(given.has("json") ? dump(json) : text.toStdString());
    }
    return ExitStatus::Done;
}

} // namespace fenhao
