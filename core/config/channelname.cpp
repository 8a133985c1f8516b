#include "core/config/channelname.h"

#include "core/base/text.h"

#include <QCoreApplication>

namespace fenhao {

QString channelName(std::string_view channel)
{
    static constexpr std::array<std::pair<std::string_view, const char *>, 6> kProviders{
        {{"wechat", QT_TRANSLATE_NOOP("ChannelName", "WeChat Pay")},
         {"alipay", QT_TRANSLATE_NOOP("ChannelName", "Alipay")},
         {"unionpay", QT_TRANSLATE_NOOP("ChannelName", "UnionPay")},
         {"stripe", QT_TRANSLATE_NOOP("ChannelName", "Stripe")},
         {"adyen", QT_TRANSLATE_NOOP("ChannelName", "Adyen")},
         {"paypal", QT_TRANSLATE_NOOP("ChannelName", "PayPal")}}};
    for (const auto &[id, name] : kProviders) {
        if (channel.substr(0, channel.find('-')) == id)
            return QCoreApplication::translate("ChannelName", name) + toQString(channel.substr(id.size()));
    }
    return toQString(channel);
}

} // namespace fenhao
