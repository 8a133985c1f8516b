#include "core/config/mappings/header.h"

#include "core/base/text.h"

#include <QStringView>

#include <algorithm>

namespace fenhao {

std::string columnKey(std::string_view name)
{
    const auto isFiller = [](QChar c) { return c.isSpace() || QStringView(u"_-.`\uFEFF").contains(c); };
    return toQString(name).normalized(QString::NormalizationForm_KC).toLower().removeIf(isFiller).toStdString();
}

Header::Header(std::span<const std::string> names)
{
    std::ranges::transform(names, std::back_inserter(m_keys), columnKey);
}

std::optional<std::size_t> Header::find(std::initializer_list<std::string_view> anyOf) const
{
    for (const std::string_view name : anyOf) {
        if (const auto found = std::ranges::find(m_keys, columnKey(name)); found != m_keys.end())
            return static_cast<std::size_t>(found - m_keys.begin());
    }
    return std::nullopt;
}

std::size_t Header::count(std::string_view name) const
{
    return static_cast<std::size_t>(std::ranges::count(m_keys, columnKey(name)));
}

TargetColumns findColumns(const Header &header, const Mapping &mapping)
{
    TargetColumns columns;
    for (const ColumnTarget target : allOf<ColumnTarget>()) {
        for (const std::string &name : mapping.columns[target]) {
            if (const std::optional<std::size_t> column = header.find({name}))
                columns[target].push_back(*column);
        }
    }
    return columns;
}

} // namespace fenhao
