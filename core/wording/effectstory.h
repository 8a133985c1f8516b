#pragma once

#include "core/imports/withdrawaldesk.h"

namespace fenhao {

/// Tells what an import or a withdrawal changes, a sentence to a line.
class EffectStory
{
    Q_DECLARE_TR_FUNCTIONS(EffectStory)

public:
    static QStringList ofImport(const Effect &effect);
    static QStringList ofWithdrawal(const WithdrawalSource &source, const Effect &effect);
    /// What has just come of it.
    static QString of(const Withdrawal &withdrawal);

private:
    static QStringList changes(const Effect &effect);
    static QString change(Effect::MaybeVerdict before, Effect::MaybeVerdict after, std::int64_t keys);
};

} // namespace fenhao
