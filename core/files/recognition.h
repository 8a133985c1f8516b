#pragma once

#include "core/api/values/preview.h"
#include "core/api/values/readoptions.h"
#include "core/config/config.h"
#include "core/config/mappings/suggestion.h"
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

    /// Empty unless it looks like a table that lacks only a mapping.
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

    /// For rows that do not name their own.
    std::optional<Side> side{};
    std::string channel{};
    /// WeChat Pay also has bills of only payments, and of only refunds.
    EnumSet<Kind> kinds = kBothKinds;
    /// The first and last day, where the file states them.
    std::optional<std::pair<Day, Day>> days{};
    QStringList notes{};
    /// The merchant number that its title or its name gives.
    std::string account{};
    /// It is of a kind in which several merchants' rows can stand together.
    bool mayMixAccounts = false;
};

/// Tells a format by its content. Throws NotUnderstood, or Failure for what has to be mended first.
class Recogniser
{
    Q_DECLARE_TR_FUNCTIONS(Recogniser)

public:
    Recogniser(const ReadOptions &options, const Config &config);

    /// A channel's bill has its own, and anything else has the one that was set or that of the mapping which fits it.
    /// Empty for bytes that stay as they are.
    std::string encodingOf(std::string_view headBytes) const;

    /// Empty unless it is WeChat Pay's or Alipay's.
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
    /// What `format` names: one of these two, or neither.
    std::optional<Format> m_format;
    std::string m_mapping;
};

} // namespace fenhao
