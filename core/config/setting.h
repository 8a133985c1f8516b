#pragma once

#include "core/base/json.h"
#include "core/base/zone.h"
#include "core/model/event.h"

#include <QCoreApplication>

#include <span>

namespace fenhao {

/// A value in the configuration that knows its own path, so that each complaint names it.
/// Its tr() calls name the class, because lupdate loses track of it after a function that returns a std:: type.
class Setting
{
    Q_DECLARE_TR_FUNCTIONS(Setting)

public:
    Setting(const Json &json, QString path)
        : m_json(&json)
        , m_path(std::move(path))
    {}

    [[noreturn]] void refuse(const QString &cause) const
    {
        throw Failure(m_path.isEmpty() ? cause : QStringLiteral("%1: %2").arg(m_path, cause));
    }

    bool isList() const { return m_json->is_array(); }

    std::optional<Setting> find(std::string_view key) const
    {
        const auto found = m_json->find(std::string(key));
        return found == m_json->end() || found->is_null() ? std::nullopt : std::optional(child(key, *found));
    }

    Setting need(std::string_view key) const
    {
        const std::optional<Setting> found = find(key);
        if (!found)
            refuse(Setting::tr("“%1” is needed").arg(toQString(key)));
        return *found;
    }

    std::vector<std::pair<std::string, Setting>> members() const
    {
        if (!m_json->is_object())
            refuse(Setting::tr("expected an object, in { }"));
        std::vector<std::pair<std::string, Setting>> all;
        for (auto member = m_json->begin(); member != m_json->end(); ++member)
            all.emplace_back(member.key(), child(member.key(), *member));
        return all;
    }

    void allowOnly(std::initializer_list<std::string_view> keys) const { allowOnly(std::span(keys)); }

    void allowOnly(std::span<const std::string_view> keys) const
    {
        for (const auto &[key, member] : members()) {
            if (std::find(keys.begin(), keys.end(), key) == keys.end())
                member.refuse(Setting::tr("unknown key; the keys here are %1").arg(joined(keys)));
        }
    }

    std::vector<Setting> items() const
    {
        if (!isList())
            refuse(Setting::tr("expected a list, in [ ]"));
        std::vector<Setting> all;
        for (const Json &item : *m_json)
            all.emplace_back(item, QStringLiteral("%1[%2]").arg(m_path, QString::number(all.size())));
        return all;
    }

    std::string text() const
    {
        if (!m_json->is_string())
            refuse(Setting::tr("expected text or a number"));
        return m_json->get<std::string>();
    }

    QString textOrFlag() const { return toQString(m_json->is_boolean() ? m_json->dump() : text()); }

    std::string lowerCaseWord() const { return toQString(text()).trimmed().toLower().toStdString(); }

    void checkName(std::string_view name) const
    {
        if (name.empty() || name.size() > kMaxIdBytes)
            refuse(Setting::tr("a name has 1 to %1 bytes").arg(kMaxIdBytes));
    }

    std::int64_t decimal(int decimals, std::int64_t least, std::int64_t most) const
    {
        const auto units = parseDecimal(text(), decimals);
        const auto scaled = [decimals](std::int64_t whole) { return *parseDecimal(std::to_string(whole), decimals); };
        if (!units || *units < scaled(least) || *units > scaled(most)) {
            const QString range = Setting::tr("from %1 to %2").arg(least).arg(most);
            refuse(decimals == 0 ? Setting::tr("“%1” is not a whole number %2").arg(toQString(text()), range)
                                 : Setting::tr("“%1” is not a number %2 with at most %3 decimals")
                                       .arg(toQString(text()), range, QString::number(decimals)));
        }
        return static_cast<std::int64_t>(*units);
    }

    bool flag() const
    {
        if (!m_json->is_boolean())
            refuse(Setting::tr("expected true or false"));
        return m_json->get<bool>();
    }

    std::string zoneName() const
    {
        if (!Zone::exists(text()))
            refuse(Setting::tr("“%1” is not a time zone such as Asia/Shanghai").arg(toQString(text())));
        return text();
    }

    Currency currency() const
    {
        const std::optional<Currency> read = Currency::fromCode(lowerCaseWord());
        if (!read)
            refuse(Setting::tr("“%1” is not an ISO 4217 currency").arg(toQString(text())));
        return *read;
    }

    template <Named E>
    E word() const
    {
        constexpr auto kEvery = allOf<E>();
        return word(std::vector(kEvery.begin(), kEvery.end()));
    }

    Duration seconds() const { return Duration(decimal(3, 0, 1'000'000'000)); }

    template <Named E>
    E word(const std::vector<E> &allowed) const
    {
        const std::optional<E> value = fromName<E>(lowerCaseWord());
        if (value && std::find(allowed.begin(), allowed.end(), *value) != allowed.end())
            return *value;
        std::vector<std::string_view> words(allowed.size());
        std::transform(allowed.begin(), allowed.end(), words.begin(), nameOf<E>);
        refuse(Setting::tr("“%1” is not one of %2").arg(toQString(text()), joined(words)));
    }

private:
    Setting child(std::string_view key, const Json &json) const
    {
        const QString name = toQString(key).left(kMaxIdBytes);
        return {json, m_path.isEmpty() ? name : m_path + u'.' + name};
    }

    static QString joined(std::span<const std::string_view> words)
    {
        QStringList list;
        for (const std::string_view word : words)
            list << toQString(word);
        return list.join(QLatin1String(", "));
    }

    const Json *m_json;
    QString m_path;
};

} // namespace fenhao
