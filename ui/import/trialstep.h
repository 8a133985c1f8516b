#pragma once

#include "core/api/values/importing.h"
#include "core/api/values/suggestion.h"
#include "ui/widgets/sessionmodel.h"

#include <QCheckBox>
#include <QLabel>
#include <QWidget>

namespace fenhao {

class ShortList;

/// The wizard's third step: what the files come to for each channel, before anything is stored.
class TrialStep : public QWidget
{
    Q_OBJECT

public:
    explicit TrialStep(const SessionModel &session, QWidget *parent = nullptr);

    /// Forgets the last trial, and says why there is none.
    void clear(const QString &why);
    void setTrial(const ImportTrial &trial, const ImportDraft &draft);
    bool hasWarning() const;
    bool comparesAfterwards() const;

private:
    static QStringList remarksOn(const ImportTrial &trial);
    QStringList newWordsIn(const ImportDraft &draft) const;

    const SessionModel &m_session;
    QLabel *m_headline;
    ShortList *m_channels;
    QLabel *m_warning;
    QLabel *m_remarks;
    QLabel *m_effect;
    QCheckBox *m_compare;
};

} // namespace fenhao
