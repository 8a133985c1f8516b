#include "core/api/values/rejection.h"

#include "core/base/audience.h"
#include "core/base/result.h"
#include "core/config/mappings/fieldnames.h"

#include <QCoreApplication>
#include <QStringList>

namespace fenhao {
namespace {

template <Named E>
QString wordsOf()
{
    QStringList words;
    for (const std::string_view word : kNames<E>)
        words << toQString(word);
    return words.join(QLatin1String(", "));
}

QString wordsFor(std::optional<Field> field)
{
    if (field == Field::Side)
        return wordsOf<Side>();
    return field == Field::Kind ? wordsOf<Kind>() : wordsOf<Status>();
}

class Reasons
{
    Q_DECLARE_TR_FUNCTIONS(Rejection)

public:
    static QString describe(const Rejection &rejection)
    {
        const QString name = rejection.field ? FieldNames::inMessage(targetOf(*rejection.field)) : QString();
        const QString value = toQString(rejection.excerpt);
        switch (rejection.flaw) {
        case Flaw::NotJson: return tr("The line is not valid JSON, or was cut off");
        case Flaw::NotUtf8: return tr("The line is not UTF-8 text");
        case Flaw::NotAnObject: return tr("The line is not a JSON object");
        case Flaw::TooLong: return tr("The record is longer than 1 MiB; only its start is kept");
        case Flaw::TooDeep: return tr("The record is nested more than 64 deep");
        case Flaw::Missing: return tr("%1 is missing").arg(name);
        case Flaw::MissingRequired: return tr("%1 is missing, and the settings require it").arg(name);
        case Flaw::GivenTwice: return tr("%1 is given twice, with different values").arg(name);
        case Flaw::NotText: return tr("%1 is neither text nor a number").arg(name);
        case Flaw::UnknownWord: return tr("%1 “%2” is not one of %3").arg(name, value, wordsFor(rejection.field));
        case Flaw::NotAnAmount: return tr("%1 “%2” is not a plain amount such as 1234.50").arg(name, value);
        case Flaw::TooPrecise: return tr("%1 “%2” has more decimals than its currency").arg(name, value);
        case Flaw::TooLarge: return tr("%1 “%2” has more than 13 digits before the point").arg(name, value);
        case Flaw::Negative: return tr("%1 “%2” is negative; a refund’s is positive too").arg(name, value);
        case Flaw::UnknownCurrency: return tr("%1 “%2” is not an ISO 4217 code").arg(name, value);
        case Flaw::NotATime:
            return tr("%1 “%2” is not a date and time such as 2026-11-11T14:00:03+08:00").arg(name, value);
        case Flaw::NotAVersion: return tr("%1 “%2” is not a whole number").arg(name, value);
        case Flaw::IdTooLong: return tr("%1 is longer than 256 bytes").arg(name);
        case Flaw::IdNotWhole:
            return tr("%1 “%2” was written as a floating-point number, so its digits may be lost").arg(name, value);
        case Flaw::RefundNoOnPayment: return tr("%1 “%2” is given, but the row is no refund").arg(name, value);
        case Flaw::TooManyChannels: return tr("%1 “%2” would be past the limit of 1,000 channels").arg(name, value);
        case Flaw::IdDestroyed:
            return tr("%1 “%2” was turned into a number by a spreadsheet, and its digits are lost").arg(name, value);
        case Flaw::AmbiguousAmount:
            return tr("%1 “%2” could have decimals or thousands; set the decimal mark").arg(name, value) +
                   optionHint("decimal_mark");
        case Flaw::AmbiguousDate:
            return tr("%1 “%2” could have the day or the month first; set the date order").arg(name, value) +
                   optionHint("date_order");
        case Flaw::ShortYear:
            return tr("%1 “%2” has a year of two digits, which could be first or last; if it is last, set the date "
                      "order")
                       .arg(name, value) +
                   optionHint("date_order");
        case Flaw::UnknownZone: return tr("The time zone “%1” is not among the mapping’s zones").arg(value);
        case Flaw::UnmappedWord:
            if (audience() == Audience::Window || rejection.field == Field::Channel)
                return tr("%1 “%2” has no meaning in the mapping").arg(name, value);
            return tr("%1 “%2” is not one of %3, and the mapping gives it no meaning")
                .arg(name, value, wordsFor(rejection.field));
        case Flaw::UnknownRowType: return tr("The row’s type, “%1”, is not known for this kind of bill").arg(value);
        case Flaw::WrongCellCount: return tr("The row’s values do not fit the header’s columns (%1)").arg(value);
        case Flaw::OutOfPlace: return tr("The line is too short, or its fields are not in their places");
        case Flaw::NoMapping: return tr("There is no mapping named “%1” any more").arg(value);
        case Flaw::NoOrder: return tr("A row of type “%1” belongs to no order").arg(value);
        case Flaw::MaybeBase64:
            return tr("%1 “%2” could be base64 or a number; say in the mapping how decimals are written")
                .arg(name, value);
        case Flaw::TableEmptied: return tr("Table “%1” was emptied. Its orders are still counted").arg(value);
        case Flaw::ArchiveAway: return tr("Its payment’s earlier records are in an archive that could not be read");
        case Flaw::Chargeback: return tr("A row of type “%1” is a chargeback, or the reversal of one").arg(value);
        case Flaw::Withdrawn: return tr("The record was withdrawn");
        case Flaw::ErrorCell: return tr("%1 is the spreadsheet’s error “%2”, and not a value").arg(name, value);
        case Flaw::MergedCell:
            return tr("%1 is merged with the row above, though this row is a record of its own").arg(name);
        case Flaw::FurtherItem: return tr("The row has no amount, and is no further item of the order above it");
        case Flaw::NoDate: return tr("%1 “%2” is a time of day with no date").arg(name, value);
        case Flaw::OtherCurrency: return tr("%1 “%2” is in another currency than its row").arg(name, value);
        case Flaw::UnknownChange: return tr("The message has a row, but its type, “%1”, is not known").arg(value);
        case Flaw::BareDelete:
            return tr("A row was deleted, but the message does not say which order it was. On PostgreSQL, set the "
                      "table to REPLICA IDENTITY FULL");
        case Flaw::NotGenuine:
            return tr("The callback is not signed with the channel’s key, or is for another merchant");
        case Flaw::RegistryBinary:
            return tr("The message is Avro or Protobuf in a Schema Registry frame; only JSON can be read");
        case Flaw::TooManyRows: return tr("The message’s rows would take more than 64 MiB as records of their own");
        }
        return {};
    }
};

} // namespace

std::string excerptOf(std::string_view value)
{
    constexpr std::size_t kBytes = 60;
    if (value.size() <= kBytes)
        return std::string(value);
    std::size_t end = kBytes;
    while (end > 0 && (static_cast<unsigned char>(value[end]) & 0xC0U) == 0x80U) // inside a UTF-8 character
        --end;
    return std::string(value.substr(0, end)) + "…";
}

QString Rejection::describe() const
{
    return Reasons::describe(*this);
}

} // namespace fenhao
