#pragma once

#include "core/api/values/clientfile.h"
#include "core/api/values/month.h"
#include "core/api/values/table.h"
#include "core/base/outputfile.h"

#include <QCoreApplication>

namespace fenhao {

/// The columns of a file of vouchers: Fenhao's own, or those of the template that an accounting package gave its user.
class VoucherTemplate
{
    Q_DECLARE_TR_FUNCTIONS(VoucherTemplate)

public:
    /// Makes the generic columns.
    VoucherTemplate();
    /// Throws Failure, naming the file, if it has no columns for a date, an account and the amounts.
    explicit VoucherTemplate(const Upload &file);

    /// Writes the vouchers as the name's ending says. Throws Failure.
    void write(std::span<const Voucher> vouchers, const QString &name, const WriteBytes &out) const;

private:
    enum class Content : std::uint8_t {
        /// The column is left empty, or has what the template's example row has.
        Fixed,
        Number,
        Date,
        Word,
        Line,
        Memo,
        Narration,
        Code,
        Name,
        Debit,
        Credit,
        Signed,
        Unsigned,
        Currency,
        Reference
    };

    struct Column
    {
        std::string title{};
        Content content = Content::Fixed;
        std::string example{};
        /// Only a voucher's first line fills it in.
        bool isOfHead = false;
    };

    static Content contentOf(const std::string &title);
    void readTable(const Upload &file);
    Values rowOf(const Voucher &voucher, std::size_t line, std::int64_t linesBefore) const;
    Value valueOf(const Column &column, const Voucher &voucher, std::size_t line) const;
    void writeText(std::span<const Voucher> vouchers, const WriteBytes &out) const;

    std::vector<Column> m_columns;
    /// Kingdee's larger edition has a row of captions under its row of keys.
    Values m_captions;
    QString m_sheet;
    /// Yonyou U8's text has this first line in place of a header.
    std::string m_firstLine;
    bool m_isKingdee = false;
};

} // namespace fenhao
