#include "core/formats/rowreader.h"

#include "core/config/config.h"
#include "core/formats/bills/alipayrows.h"
#include "core/formats/bills/paypalrows.h"
#include "core/formats/bills/unionpayrows.h"
#include "core/formats/bills/wechatrows.h"
#include "core/formats/tables/mappedrows.h"

namespace fenhao {
namespace {

class RejectedRows final : public RowReader
{
public:
    explicit RejectedRows(Rejection rejection)
        : m_rejection(std::move(rejection))
    {}

    std::optional<Rejection> read(std::string_view /*row*/, RecordFields & /*fields*/) override { return m_rejection; }

private:
    Rejection m_rejection;
};

} // namespace

RowReader::RowReader(const Layout &layout, Edition edition)
    : m_columnCount(layout.header.size())
    , m_mostValues(edition == Edition::First ? 0 : layout.width)
    , m_routing(edition == Edition::First ? Routing::None : layout.routing)
{}

std::unique_ptr<RowReader> RowReader::open(const Layout &layout, const Config &config)
{
    const Edition edition = config.edition;
    if (layout.setAside)
        return std::make_unique<RejectedRows>(
            Rejection{*layout.setAside, {}, layout.setAside == Flaw::NoOrder ? "notification" : ""});
    switch (layout.format) {
    case Format::Wechat: return std::make_unique<WechatRows>(layout, edition);
    case Format::Alipay: return std::make_unique<AlipayRows>(layout, edition);
    case Format::UnionPay: return std::make_unique<UnionPayRows>(layout, edition);
    case Format::Paypal: return std::make_unique<PaypalRows>(layout, edition);
    case Format::JsonLines:
    case Format::Table: break;
    }
    if (const auto saved = config.mappings.find(layout.mapping); saved != config.mappings.end())
        return std::make_unique<MappedRows>(layout, saved->second, edition);
    if (const auto own = Mapping::builtIn(edition).find(layout.mapping); own != Mapping::builtIn(edition).end())
        return std::make_unique<MappedRows>(layout, own->second, edition);
    return std::make_unique<RejectedRows>(Rejection{Flaw::NoMapping, {}, layout.mapping});
}

std::optional<Rejection> RowReader::checkWidth(std::span<const std::string_view> cells) const
{
    const bool tooMany = m_mostValues > 0 && cells.size() > m_mostValues;
    if (!tooMany && cells.size() >= m_columnCount &&
        std::ranges::all_of(cells.subspan(m_columnCount), &std::string_view::empty))
        return std::nullopt;
    return Rejection{Flaw::WrongCellCount,
                     {},
                     std::to_string(cells.size()) + " / " + std::to_string(tooMany ? m_mostValues : m_columnCount)};
}

} // namespace fenhao
