#pragma once

#include "core/api/values/dossier.h"
#include "core/api/values/feedrow.h"
#include "core/api/values/operator.h"
#include "core/base/zone.h"

#include <QCoreApplication>
#include <QStringList>

namespace fenhao {

/// The product's terms in the user's language, the same in the window and on the command line.
class Terms
{
    Q_DECLARE_TR_FUNCTIONS(Terms)

public:
    static QString of(Side side);
    static QString of(SideSet sides);
    static QString of(Status status);
    static QString of(Field field);
    static QString of(FieldSet fields);
    static QString of(Verdict verdict);
    static QString of(Stage stage);
    static QString of(Answer answer);
    static QString of(CaseState state);
    static QString of(Reason reason);
    static QString of(FeedState state);
    static QString of(CaseKind kind);
    static QString of(QuarantineState state);
    static QString of(ColumnTarget target);
    static QString of(RowKind kind);
    static QString of(OperatorRole role);
    static QString roleOf(const Operator &person);
    /// Words the check that the totals tie. That check says nothing about differences, so it is never worded as if all
    /// were well. `off` is what the totals are off by.
    static QString proofCaption(Minor off);
    static QString proofFigure(const Money &off);
    /// A format's or a mapping's name.
    static QString format(std::string_view name);
    static QString of(const FieldValue &value, const Zone &zone);
    static QStringList of(const std::vector<FieldValue> &values, const Zone &zone);

    /// The verdict, with the fields that it is about.
    static QString difference(Verdict verdict, FieldSet fields);
    static QString difference(const Outcome &outcome);
    static QString difference(const CaseRow &row);

    /// A feed and line, or a recheck's address.
    static QString place(const Origin &origin, std::int64_t line);
    /// Joins the sentences, leaving out empty ones.
    static QString sentences(QStringList parts);
};

} // namespace fenhao
