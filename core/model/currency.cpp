#include "core/model/currency.h"

namespace fenhao {
namespace {

// The codes are indexed by their number of decimals. Recently withdrawn codes stay so that old records can be read. CNH
// is the offshore yuan.
constexpr std::array<std::string_view, Currency::kMaxDecimals + 1> kCodesByDecimals{
    "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
    "",
    "AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN BZD CAD CDF CHE CHF "
    "CHW CNH CNY COP COU CRC CUC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL "
    "HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR "
    "MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD "
    "SHP SLE SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST XCD XCG "
    "YER ZAR ZMW ZWG ZWL",
    "BHD IQD JOD KWD LYD OMR TND",
    "CLF UYW",
};

} // namespace

std::optional<Currency> Currency::fromCode(std::string_view code)
{
    Currency currency;
    if (code.size() != currency.m_code.size())
        return std::nullopt;
    for (std::size_t i = 0; i < code.size(); ++i) {
        const char letter = code[i] >= 'a' && code[i] <= 'z' ? static_cast<char>(code[i] - 'a' + 'A') : code[i];
        if (letter < 'A' || letter > 'Z')
            return std::nullopt;
        currency.m_code[i] = letter;
    }
    if (currency == Currency())
        return currency;
    for (std::size_t decimals = 0; decimals < kCodesByDecimals.size(); ++decimals) {
        if (kCodesByDecimals[decimals].find(currency.code()) != std::string_view::npos) {
            currency.m_decimals = static_cast<std::uint8_t>(decimals);
            return currency;
        }
    }
    return std::nullopt;
}

std::optional<Currency> Currency::fromAnyCode(std::string_view code)
{
    constexpr std::string_view kReplacedCodes =
        "ATS BEF CYP DEM EEK ESP FIM FRF GRD IEP ITL LTL LUF LVL MTL NLG PTE SIT SKK";
    Currency replaced;
    if (code.size() != replaced.m_code.size() || code.find(' ') != std::string_view::npos ||
        kReplacedCodes.find(code) == std::string_view::npos)
        return fromCode(code);
    code.copy(replaced.m_code.data(), replaced.m_code.size());
    return replaced;
}

} // namespace fenhao
