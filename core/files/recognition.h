#pragma once

#include "core/api/values/preview.h"
#include "core/api/values/readoptions.h"
#include "core/config/config.h"
#include "core/config/mappings/header.h"
#include "core/config/mappings/tablesample.h"
#include "core/formats/layout.h"

#include <QCoreApplication>

#include <memory>

namespace fenhao {

/// The text is nothing that Fenhao reads. In a zip or workbook, the other members still may be.
class NotUnderstood : public Failure
{
public:
    explicit NotUnderstood(const QString &message, TableSample sample = {}, Lack lack = Lack::Mapping)
        : Failure(message)
        , m_sample(std::make_shared<TableSample>(std::move(sample)))
        , m_lack(lack)
    {}

    /// The sample is empty unless the text looks like a table that lacks only a mapping.
    const TableSample &sample() const { return *m_sample; }
    Lack lack() const { return m_lack; }

private:
    std::shared_ptr<const TableSample> m_sample;
    Lack m_lack;
};

/// What the top of a file, or of a member of one, says about the rest.
struct Recognition
{
    Layout layout;
    /// Rows start after this line.
    std::int64_t headerLine = 0;
    std::string headerText{};
    TableSample sample{};

    /// `side` and `channel` apply to rows that do not name their own.
    std::optional<Side> side{};
    std::string channel{};
    /// WeChat Pay also has bills of only payments, and of only refunds.
    EnumSet<Kind> kinds = kBothKinds;
    /// The first and last day, where the file states them.
    std::optional<std::pair<Day, Day>> days{};
    QStringList notes{};
    /// The merchant number that the file's title or name gives.
    std::string account{};
    /// The file is of a kind that can hold the rows of several merchants.
    bool mayMixAccounts = false;
};

/// Returns the name of the saved mapping that was made for just these columns, or an empty string.
std::string mappingMadeFor(const Header &header, const Config &config);

/// Tells a format by its content. Throws NotUnderstood, or Failure for what has to be mended first.
class Recogniser
{
    Q_DECLARE_TR_FUNCTIONS(Recogniser)

public:
    Recogniser(const ReadOptions &options, const Config &config);

    /// Returns the encoding to read the file in. A channel's bill has a fixed one. Any other file has the one that was
    /// set, or that of the mapping which fits it. An empty result means that the bytes are not decoded.
    std::string encodingOf(std::string_view headBytes) const;

    /// Returns the encoding of a WeChat Pay or Alipay bill, or an empty string for any other file.
    static std::string_view encodingOfBill(std::string_view headBytes);
    /// `head` is the start of the text, in whole lines. `fileDay` is a day on or soon after the rows'.
    /// A workbook's sheet comes with the day from which its dates count.
    Recognition recognise(std::string_view head, const QString &fileName, Day fileDay,
                          std::optional<Day> serialEpoch = {}) const;

    /// A date in a name such as `1900000001All2026-11-11.csv` or `INN26111188ZM_777000000000001`.
    static std::optional<Day> dayInName(const QString &fileName);

private:
    struct Candidate;

    Recognition identify(std::string_view head, const QString &fileName) const;
    std::optional<Recognition> findHeader(std::string_view head, Candidate &best) const;
    std::optional<Layout> layoutOf(const std::vector<std::string> &names, char separator, Candidate &candidate) const;
    std::string encodingOfMapping(std::string_view headBytes) const;
    void checkOneObjectALine(std::string_view text) const;
    void surveyTable(std::string_view head, Recognition &found) const;
    void checkColumns(Recognition &found, const Mapping &mapping) const;
    void assignSide(Recognition &found) const;
    static void checkSideAndChannel(const Recognition &found, const Mapping &mapping);
    [[noreturn]] void refuseTable(std::string_view head, const Candidate &best) const;

    const ReadOptions &m_options;
    const Config &m_config;
    /// The `format` option names either a format or a mapping, so at most one of `m_format` and `m_mapping` is set.
    std::optional<Format> m_format;
    std::string m_mapping;
};

} // namespace fenhao
