#include "ui/import/trialstep.h"

#include "core/config/channelname.h"
#include "core/wording/controlstory.h"
#include "core/wording/daystory.h"
#include "core/wording/effectstory.h"
#include "core/wording/figures.h"
#include "core/wording/terms.h"
#include "core/wording/trialstory.h"
#include "ui/lists/shortlist.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QScrollArea>

namespace fenhao {

namespace {

template <typename Meaning>
void addNewWords(const Mapping::Words<Meaning> &saved, const Mapping::Words<Meaning> &draft, const auto &captionOf,
                 QStringList &lines)
{
    for (const auto &[word, meaning] : draft) {
        if (!saved.contains(word))
            lines << TrialStep::tr("The new word “%1” is taken as “%2”.").arg(toQString(word), captionOf(meaning));
    }
}

} // namespace

TrialStep::TrialStep(const SessionModel &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_headline(parts::named(parts::heading({}, 125), "trialHeadline"))
    , m_channels(new ShortList("trial", tr("Trial"),
                               {{Terms::of(Field::Channel), 0},
                                {tr("Our rows"), 110, Column::Kind::Number},
                                {tr("Our sum"), 160, Column::Kind::Number},
                                {tr("The channel’s rows"), 160, Column::Kind::Number},
                                {tr("The channel’s sum"), 160, Column::Kind::Number},
                                {tr("Will match"), 110, Column::Kind::Number},
                                {tr("Will differ"), 110, Column::Kind::Number}}))
    , m_warning(parts::named(parts::paragraph({}, Tone::Bad), "warning"))
    , m_remarks(parts::named(parts::paragraph({}, Tone::Warning), "trialRemarks"))
    , m_effect(parts::named(parts::paragraph(), "effect"))
    , m_compare(parts::named(new QCheckBox(tr("Then compare the days that have their bill")), "thenCompare"))
{
    m_compare->setChecked(true);
    m_effect->setAlignment(Qt::AlignTop);
    auto *content = new QWidget;
    QBoxLayout *words = parts::column(content, {}, 10);
    words->addWidget(m_warning);
    words->addWidget(m_remarks);
    words->addWidget(m_effect, 1);
    auto *scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);

    QBoxLayout *column = parts::column(this, {0, 6, 0, 0}, 10);
    column->addWidget(m_headline);
    column->addWidget(m_channels);
    column->addWidget(scroll, 1);
    column->addWidget(m_compare, 0, Qt::AlignLeft);
}

bool TrialStep::hasWarning() const
{
    return !m_warning->text().isEmpty();
}

bool TrialStep::comparesAfterwards() const
{
    return m_compare->isChecked();
}

void TrialStep::clear(const QString &why)
{
    m_headline->setText(why);
    m_channels->hide();
    for (QLabel *label : {m_warning, m_remarks, m_effect})
        parts::showError(label, {});
}

void TrialStep::setTrial(const ImportTrial &trial, const ImportDraft &draft)
{
    std::vector<std::vector<Cell>> rows;
    for (const auto &[name, own] : trial.effect.channels) {
        const bool hasBoth = own.rows[Side::Business] > 0 && own.rows[Side::Channel] > 0;
        const Cell none(Figures::none(), Tone::Muted);
        const std::int64_t differing = TrialStory::differing(own);
        rows.push_back({channelName(name), Cell::count(own.rows[Side::Business]), Cell::money(own.sums[Side::Business]),
                        Cell::count(own.rows[Side::Channel]), Cell::money(own.sums[Side::Channel]),
                        hasBoth ? Cell::count(TrialStory::matching(own)) : none,
                        hasBoth ? Cell::count(differing, differing > 0 ? Tone::Bad : Tone::Muted) : none});
    }
    m_headline->setText(TrialStory::headline(trial));
    m_channels->setRows(rows);
    m_channels->setRowsInView(std::clamp(static_cast<int>(rows.size()), 1, 6));
    m_channels->setVisible(!rows.empty());
    parts::showError(m_warning, TrialStory::warnings(trial).join(u'\n'));
    parts::showError(m_remarks, (remarksOn(trial) + newWordsIn(draft)).join(u'\n'));

    QStringList effect{tr("Nothing is stored until you import.")};
    for (const Result<Imported> &file : trial.files) {
        if (file && !file->repeated)
            effect << Terms::sentences(
                QStringList{tr("%1: %2.").arg(QFileInfo(file->file.path).fileName(), DayStory::of(file->file))} +
                DayStory::of(file->file.others));
    }
    parts::showError(m_effect, (effect << Terms::sentences(EffectStory::ofImport(trial.effect))).join(u'\n'));
}

QStringList TrialStep::remarksOn(const ImportTrial &trial)
{
    QStringList lines;
    for (const Result<Imported> &file : trial.files) {
        const QString name = file ? QFileInfo(file->file.path).fileName() : QString();
        if (!file || file->repeated) {
            lines << (file ? tr("%1 was imported before.").arg(name) : file.error().text);
            continue;
        }
        lines += file->file.notes;
        if (file->file.quarantined > 0)
            lines << tr("%1 has rows that do not read, and that will go to quarantine: %2.")
                         .arg(name, Figures::count(file->file.quarantined));
        if (file->file.held)
            lines << ControlStory::wouldBeHeld(file->file);
    }
    return lines;
}

QStringList TrialStep::newWordsIn(const ImportDraft &draft) const
{
    QStringList lines;
    for (const auto &[name, mapping] : draft.mappings) {
        const Mapping *saved = m_session.status().config.mapping(name);
        if (saved == nullptr)
            continue;
        addNewWords(
            saved->statusWords, mapping.statusWords, [](Status status) { return Terms::of(status); }, lines);
        addNewWords(
            saved->kindWords, mapping.kindWords, [](RowKind kind) { return Terms::of(kind); }, lines);
        addNewWords(
            saved->channelWords, mapping.channelWords,
            [](const std::string &channel) {
                return channel.empty() ? TrialStep::tr("None, as for cash") : channelName(channel);
            },
            lines);
    }
    return lines;
}

} // namespace fenhao
