#include "core/formats/rowreader.h"

#include "core/formats/alipayrows.h"
#include "core/formats/config.h"
#include "core/formats/mappedrows.h"
#include "core/formats/unionpayrows.h"
#include "core/formats/wechatrows.h"

namespace fenhao {
namespace {

class UnmappedRows final : public RowReader
{
public:
    explicit UnmappedRows(std::string profile)
        : m_profile(std::move(profile))
    {}

    std::optional<Rejection> read(std::string_view /*row*/, RecordFields & /*fields*/) override
    {
        return Rejection{Flaw::NoMapping, {}, m_profile};
    }

private:
    std::string m_profile;
};

} // namespace

std::unique_ptr<RowReader> RowReader::open(const Layout &layout, const Config &config)
{
    switch (layout.format) {
    case Format::Wechat: return std::make_unique<WechatRows>(layout);
    case Format::Alipay: return std::make_unique<AlipayRows>(layout);
    case Format::UnionPay: return std::make_unique<UnionPayRows>(layout.near);
    case Format::JsonLines:
    case Format::Table: break;
    }
    if (const Profile *profile = config.profile(layout.profile))
        return std::make_unique<MappedRows>(layout, *profile);
    return std::make_unique<UnmappedRows>(layout.profile);
}

std::optional<Rejection> RowReader::checkWidth(std::span<const std::string_view> cells, std::size_t width)
{
    if (cells.size() >= width && std::ranges::all_of(cells.subspan(width), &std::string_view::empty))
        return std::nullopt;
    return Rejection{Flaw::WrongCellCount, {}, std::to_string(cells.size()) + " / " + std::to_string(width)};
}

} // namespace fenhao
