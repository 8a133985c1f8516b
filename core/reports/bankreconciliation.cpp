#include "core/reports/bankreconciliation.h"

#include "core/base/timetext.h"
#include "core/formats/spelling.h"
#include "core/wording/terms.h"

#include <ranges>

namespace fenhao {

namespace {

/// Fenhao sees neither the ledger nor its other entries. So the books are taken to have the vouchers that were
/// exported, and every line of the bank's that is not a channel's.
class BankReconciliation
{
    Q_DECLARE_TR_FUNCTIONS(BankReconciliation)

public:
    BankReconciliation(const Reporting &report, const Vouchers &vouchers)
        : m_report(report)
        , m_vouchers(vouchers)
        , m_lastDay(report.range().lastDay.value_or(Day::max()))
    {}

    void write()
    {
        using enum TableColumn::Kind;
        const std::vector<BankAccount> &accounts = m_vouchers.books().bankAccounts();
        for (const auto &[account, typed] : m_report.request().ledgerBalances) {
            if (std::ranges::count_if(accounts, [&own = account](const BankAccount &known) {
                    return own.empty() || BankAccount::areSame(own, known.number());
                }) != 1)
                throw Failure(tr("Say which one bank account the ledger’s balance %1 is of.").arg(toQString(typed)));
        }
        m_report.out().begin(
            {tr("Bank reconciliation statement"),
             tr("The books are taken to have the vouchers that were exported, and all of the bank’s lines that are not "
                "a channel’s. "
                "It is a check, and nothing may be posted from it. The books’ side needs the ledger’s balance."),
             {{tr("Account"), Id},
              columnOf(Field::Currency),
              {tr("Books"), Prose},
              {tr("Amount"), Figure},
              {tr("Bank"), Prose},
              {tr("Amount"), Figure}}});
        for (const BankAccount &account : accounts)
            add(account);
    }

private:
    /// These are the items in transit (未达账项): what only one side has received, or paid.
    struct Items
    {
        Minor received = 0;
        Minor paid = 0;

        void add(Minor amount) { (amount > 0 ? received : paid) += magnitude(amount); }
    };

    bool isPaidInto(const std::string &channel, const BankAccount &account) const
    {
        const std::string own = m_vouchers.books().config().channel(channel).funds.value_or(FundRules()).bankAccount;
        if (!own.empty())
            return BankAccount::areSame(own, account.number());
        return &*std::ranges::find(m_vouchers.books().bankAccounts(), account.currency(), &BankAccount::currency) ==
               &account;
    }

    static Minor bankSumOf(const std::map<Vouchers::DayOfAccount, Voucher> &vouchers, const Vouchers::DayOfAccount &key)
    {
        Minor sum = 0;
        for (const VoucherLine &line : vouchers.contains(key) ? vouchers.at(key).lines : std::vector<VoucherLine>())
            sum += line.account == LedgerAccount::Bank ? line.amount : 0;
        return sum;
    }

    std::optional<Minor> ledgerBalanceOf(const BankAccount &account) const
    {
        for (const auto &[number, typed] : m_report.request().ledgerBalances) {
            if (!number.empty() && !BankAccount::areSame(number, account.number()))
                continue;
            const auto amount =
                parseSpelledAmount(trimmed(typed), account.currency(), {.decimalMark = DecimalMark::Point});
            if (!amount)
                throw Failure(tr("“%1” is not a balance such as 1,204.10.").arg(toQString(typed)));
            return *amount;
        }
        return std::nullopt;
    }

    void add(const BankAccount &account)
    {
        std::set<Vouchers::DayOfAccount> days;
        for (const auto *vouchers : {&m_vouchers.current(), &m_vouchers.exported()}) {
            std::ranges::copy_if(*vouchers | std::views::keys, std::inserter(days, days.end()),
                                 [&](const Vouchers::DayOfAccount &key) {
                                     return key.second <= m_lastDay && key.first.currency == account.currency() &&
                                            isPaidInto(key.first.channel, account);
                                 });
        }
        Items onlyBank;
        Items onlyBooks;
        for (const Vouchers::DayOfAccount &key : days) {
            const Minor atBank = bankSumOf(m_vouchers.current(), key);
            const Minor booked = bankSumOf(m_vouchers.exported(), key);
            if (magnitude(atBank) >= magnitude(booked))
                onlyBank.add(atBank - booked);
            else
                onlyBooks.add(booked - atBank);
        }
        const BankBalance bank = account.balanceOn(m_lastDay);
        const std::optional<Minor> ledger = ledgerBalanceOf(account);
        const auto adjusted = [](std::optional<Minor> balance, const Items &items) {
            return balance ? std::optional(*balance + items.received - items.paid) : std::nullopt;
        };
        const auto row = [&](const QString &left, std::optional<Minor> ours, const QString &right,
                             std::optional<Minor> theirs) {
            const auto money = [&account](std::optional<Minor> minor) {
                return minor ? Value(Money{*minor, account.currency()}) : Value();
            };
            m_report.out().add({account.number(), cell::of(account.currency()), cell::of(left), money(ours),
                                cell::of(right), money(theirs)});
        };
        row(ledger ? tr("Balance in the ledger") : tr("Balance in the ledger (not given)"), ledger,
            tr("Balance on the statement, %1").arg(toQString(formatDay(bank.through))), bank.closing);
        row(tr("Add: received by the bank, not booked"), onlyBank.received,
            tr("Add: booked as received, not at the bank"), onlyBooks.received);
        row(tr("Less: paid by the bank, not booked"), onlyBank.paid, tr("Less: booked as paid, not at the bank"),
            onlyBooks.paid);
        row(tr("Adjusted balance"), adjusted(ledger, onlyBank), tr("Adjusted balance"),
            adjusted(bank.closing, onlyBooks));
        if (ledger && bank.closing)
            row(tr("Not explained"), *adjusted(bank.closing, onlyBooks) - *adjusted(ledger, onlyBank), {}, {});
    }

    const Reporting &m_report;
    const Vouchers &m_vouchers;
    Day m_lastDay;
};

} // namespace

void writeBankReconciliation(const Reporting &report, const Vouchers &vouchers)
{
    BankReconciliation(report, vouchers).write();
}

} // namespace fenhao
