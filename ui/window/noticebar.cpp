#include "ui/window/noticebar.h"

#include "core/api/facets/status.h"
#include "ui/widgets/elidedlabel.h"
#include "ui/widgets/feedconsent.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/proposaldialog.h"

#include <QFrame>

namespace fenhao {
namespace {

constexpr std::size_t kMostShown = 8;

Tone toneOf(Notice::Level level)
{
    switch (level) {
    case Notice::Level::Error: return Tone::Bad;
    case Notice::Level::Warning: return Tone::Warning;
    case Notice::Level::Information: break;
    }
    return Tone::Accent;
}

} // namespace

NoticeBar::NoticeBar(SessionModel &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_column(parts::column(this, {}, 1))
{}

void NoticeBar::refresh()
{
    const std::optional<Error> &interruption = m_session.interruption();
    std::vector<Notice> notices =
        interruption ? std::vector{Notices::ofInterruption(*interruption)} : Notices::forPerson(m_session.status());
    const std::size_t count = notices.size();
    m_isUnfolded = m_isUnfolded && count > 0;
    if (notices.size() > kMostShown) {
        Notice &last = notices[kMostShown - 1];
        last.text = tr("%1 (Further notices: %2.)").arg(last.text, QString::number(notices.size() - kMostShown));
        notices.resize(kMostShown);
    }

    std::map<QString, QWidget *> outdated = std::exchange(m_banners, {});
    int place = 0;
    for (const Notice &notice : notices) {
        const auto kept = outdated.extract(notice.id);
        QWidget *banner = m_banners[notice.id] = kept ? kept.mapped() : makeBanner(notice);
        auto *label = banner->findChild<ElidedLabel *>();
        label->setText(notice.text);
        label->setWordWrap(m_isUnfolded);
        auto *fold = banner->findChild<QPushButton *>(QStringLiteral("fold"));
        fold->setText(m_isUnfolded ? tr("Fold") : count > 1 ? tr("%1 more").arg(count - 1) : tr("Show all"));
        fold->setVisible(place == 0 && (m_isUnfolded || count > 1 || (label->isVisible() && label->isCutShort())));
        if (m_column->indexOf(banner) != place) {
            m_column->removeWidget(banner);
            m_column->insertWidget(place, banner);
        }
        banner->setVisible(place++ == 0 || m_isUnfolded);
    }
    for (const auto &[id, banner] : outdated)
        delete banner;
}

QWidget *NoticeBar::makeBanner(const Notice &notice)
{
    auto *banner = new QFrame;
    banner->setProperty("notice", toQString(nameOf(toneOf(notice.level))));
    auto *icon = new QLabel;
    const bool calm = notice.level == Notice::Level::Information;
    icon->setPixmap(theme::icon(calm ? QStringLiteral("information") : QStringLiteral("warning"), toneOf(notice.level))
                        .pixmap(theme::scaled(16)));
    QBoxLayout *row = parts::row(banner, {16, 5, 12, 5});
    row->addWidget(icon);
    row->addWidget(parts::named(new ElidedLabel, "notice"), 1);
    const WorkspaceStatus &status = m_session.status();
    if (notice.remedy != Notice::Remedy::None &&
        (notice.remedy != Notice::Remedy::Review || status.may(Right::Approve))) {
        QPushButton *button = parts::named(parts::linkButton(remedyText(notice.remedy)), "remedy");
        connect(
            button, &QPushButton::clicked, this, [this, notice] { applyRemedy(notice); }, Qt::QueuedConnection);
        row->addWidget(button);
    }
    if (notice.alertId != 0 && status.may(Right::Reconcile)) {
        QPushButton *dismiss = parts::named(parts::linkButton(tr("Dismiss")), "dismiss");
        connect(dismiss, &QPushButton::clicked, this, [this, id = notice.alertId] {
            m_session.decide(m_session.workbench().ask(call::DismissAlert{id}), tr("Dismissed."));
        });
        row->addWidget(dismiss);
    }
    QPushButton *fold = parts::named(parts::linkButton({}), "fold");
    connect(
        fold, &QPushButton::clicked, this,
        [this] {
            m_isUnfolded = !m_isUnfolded;
            refresh();
        },
        Qt::QueuedConnection);
    row->addWidget(fold);
    return banner;
}

QString NoticeBar::remedyText(Notice::Remedy remedy)
{
    switch (remedy) {
    case Notice::Remedy::RunHere: return tr("Follow them here");
    case Notice::Remedy::OpenRechecks: return tr("Show rechecks");
    case Notice::Remedy::OpenCases: return tr("Show cases");
    case Notice::Remedy::OpenQuarantine: return tr("Show quarantine");
    case Notice::Remedy::OpenFeeds: return tr("Show feeds");
    case Notice::Remedy::OpenDays: return tr("Show days");
    case Notice::Remedy::OpenPending: return tr("Show what is waiting");
    case Notice::Remedy::OpenSettings: return tr("Open Settings");
    case Notice::Remedy::Review: return tr("Review…");
    case Notice::Remedy::SignIn: return tr("Sign in…");
    case Notice::Remedy::None: break;
    }
    return {};
}

void NoticeBar::applyRemedy(const Notice &notice)
{
    switch (notice.remedy) {
    case Notice::Remedy::RunHere: FeedConsent::follow(m_session, this); break;
    case Notice::Remedy::Review:
        for (const Proposal &proposal : m_session.status().proposals) {
            if (proposal.id == notice.proposalId)
                new ProposalDialog(m_session, proposal, this);
        }
        break;
    case Notice::Remedy::SignIn: emit m_session.signInWanted(); break;
    case Notice::Remedy::OpenRechecks: emit m_session.navigate(Place::Rechecks); break;
    case Notice::Remedy::OpenCases: emit m_session.navigate(Place::Cases); break;
    case Notice::Remedy::OpenQuarantine: emit m_session.navigate(Place::Quarantine); break;
    case Notice::Remedy::OpenFeeds: emit m_session.navigate(Place::Feeds); break;
    case Notice::Remedy::OpenDays: emit m_session.navigate(Place::Days); break;
    case Notice::Remedy::OpenPending: emit m_session.navigate(Place::Pending); break;
    case Notice::Remedy::OpenSettings: emit m_session.navigate(Place::Settings); break;
    case Notice::Remedy::None: break;
    }
}

} // namespace fenhao
