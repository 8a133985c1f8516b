#include "core/base/json.h"

#include <QCoreApplication>

#include <set>

namespace fenhao {
namespace {

class TextualTree final : public nlohmann::json_sax<Json>
{
    Q_DECLARE_TR_FUNCTIONS(Json)

public:
    TextualTree(Json &root, QString &error)
        : m_root(root)
        , m_error(error)
    {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool string(string_t &value) override { return add(value); }
    bool binary(binary_t & /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool number_float(number_float_t /*value*/, const string_t &text) override
    {
        // The lexer replaces the decimal point with that of the current C locale, which may be a comma.
        string_t written = text;
        std::replace(written.begin(), written.end(), ',', '.');
        return add(written);
    }

    bool key(string_t &name) override
    {
        m_key = name;
        return m_open.back().keys.insert(name).second || fail(tr("the key “%1” is given twice").arg(toQString(name)));
    }

    bool parse_error(std::size_t /*position*/, const std::string & /*token*/, const Json::exception &cause) override
    {
        const QString message = QString::fromUtf8(cause.what());
        return fail(tr("it is not valid JSON: %1").arg(message.mid(message.indexOf(u']') + 2).left(300)));
    }

private:
    static constexpr std::size_t kMaxDepth = 64;

    struct Open
    {
        Json *container;
        std::set<std::string> keys{};
    };

    Json &place(Json value)
    {
        if (m_open.empty())
            return m_root = std::move(value);
        Json &parent = *m_open.back().container;
        if (parent.is_array())
            return parent.emplace_back(std::move(value));
        // Append directly: ordered_json's own insertion searches all the keys for a duplicate, and key() has already
        // checked for one.
        return parent.get_ref<Json::object_t &>().emplace_back(m_key, std::move(value)).second;
    }

    bool add(Json value)
    {
        place(std::move(value));
        return true;
    }

    bool open(Json container)
    {
        m_open.push_back({&place(std::move(container))});
        return m_open.size() <= kMaxDepth || fail(tr("it is nested more than %1 deep").arg(kMaxDepth));
    }

    bool close()
    {
        m_open.pop_back();
        return true;
    }

    bool fail(const QString &message)
    {
        m_error = message;
        return false;
    }

    Json &m_root;
    QString &m_error;
    std::vector<Open> m_open;
    std::string m_key;
};

} // namespace

Result<Json> parseKeepingNumbers(std::string_view text)
{
    Json root;
    QString error;
    TextualTree tree(root, error);
    if (!Json::sax_parse(text, &tree))
        return tl::unexpected(error);
    return root;
}

Result<Json> parseFlat(std::string_view text)
{
    return attempt([text] {
        return Json::parse(text, [](int depth, Json::parse_event_t /*event*/, const Json & /*value*/) {
            if (depth > 2)
                throw Failure(QCoreApplication::translate("Json", "it nests too deeply"));
            return true;
        });
    });
}

} // namespace fenhao
