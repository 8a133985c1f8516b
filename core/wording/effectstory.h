#pragma once

#include "core/api/values/withdrawal.h"
#include "core/base/zone.h"

#include <QCoreApplication>
#include <QStringList>

namespace fenhao {

/// Describes what an import or a withdrawal changes, a sentence to a line.
class EffectStory
{
    Q_DECLARE_TR_FUNCTIONS(EffectStory)

public:
    /// Reads the stretch of a feed between two days or times as a person typed them. Either may be empty. Throws
    /// Failure.
    static WithdrawalSource stretchOf(const std::string &feed, const QString &from, const QString &to,
                                      const Zone &zone);
    /// Says why a withdrawal with this effect cannot be made, or is empty.
    static QString obstacleTo(const WithdrawalSource &source, const Effect &effect);
    static QStringList ofImport(const Effect &effect);
    static QStringList ofWithdrawal(const WithdrawalSource &source, const Effect &effect);
    /// Describes the outcome of a withdrawal that was just made or proposed.
    static QString of(const Withdrawal &withdrawal);

private:
    static QStringList changes(const Effect &effect);
    static QString change(Effect::MaybeVerdict before, Effect::MaybeVerdict after, std::int64_t keys);
};

} // namespace fenhao
