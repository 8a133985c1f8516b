#include "core/reports/voucherexport.h"

#include "core/funds/vouchers.h"
#include "core/reports/exportfile.h"
#include "core/reports/vouchertemplate.h"
#include "core/store/workspace.h"
#include "core/wording/fundstory.h"

#include <QFileInfo>

namespace fenhao {

namespace {

class VoucherExporter
{
    Q_DECLARE_TR_FUNCTIONS(VoucherExporter)

public:
    VoucherExporter(Workspace &workspace, const call::ExportVouchers &asked, const AuditStamp &act)
        : m_workspace(workspace)
        , m_asked(asked)
        , m_act(act)
        , m_file(asked.file.onHost())
    {}

    Exported run()
    {
        ExportFile::requireOtherFile(m_workspace, m_asked.file);
        std::size_t exportsSeen = 0;
        const std::vector<Voucher> vouchers = m_workspace.read([&] {
            exportsSeen = m_workspace.vouchers().exports().size();
            return m_asked.again ? exportedAs(*m_asked.again) : due();
        });
        const Exported exported = write(vouchers);
        if (m_asked.again)
            logExport(m_workspace, exported, tr("Vouchers of export %1, again").arg(*m_asked.again), {}, m_act);
        else
            m_workspace.write([&] { note(vouchers, exported, exportsSeen); });
        m_file.commit();
        return exported;
    }

private:
    std::vector<Voucher> exportedAs(std::int64_t id) const
    {
        std::vector<Voucher> vouchers = m_workspace.vouchers().ofExport(id);
        if (vouchers.empty())
            throw Failure(tr("There is no export %1.").arg(id), ErrorCode::NotFound);
        return vouchers;
    }

    std::vector<Voucher> due() const
    {
        VoucherPreview preview = Vouchers(m_workspace).preview(m_asked.scope);
        if (preview.vouchers.empty())
            throw Failure(FundStory::of(preview));
        if (!m_asked.seenDigest.empty() && m_asked.seenDigest != preview.digest)
            refuseAsStale();
        return std::move(preview.vouchers);
    }

    Exported write(const std::vector<Voucher> &vouchers)
    {
        const VoucherTemplate columns =
            m_asked.templateFile ? VoucherTemplate(*m_asked.templateFile) : VoucherTemplate();
        const ScopedLanguage speaking(m_asked.language);
        columns.write(vouchers, m_asked.file.path(), m_file.writer());
        Exported exported{m_asked.file.absolutePath(), 0, m_file.digest()};
        for (const Voucher &voucher : vouchers)
            exported.rows += std::ssize(voucher.lines);
        return exported;
    }

    void note(const std::vector<Voucher> &vouchers, const Exported &exported, std::size_t exportsSeen) const
    {
        if (m_workspace.vouchers().exports().size() != exportsSeen)
            refuseAsStale();
        // A period with no end would take in days that are still to come.
        Scope scope = m_asked.scope;
        scope.lastDay = scope.lastDay.value_or(vouchers.back().day);
        const std::int64_t id = m_workspace.vouchers().add(scope, vouchers, m_act);
        m_workspace.audit().append({m_act,
                                    AuditAction::VouchersExported,
                                    auditSubject("vouchers", id),
                                    {{"channel", scope.channel},
                                     {"path", exported.path.toStdString()},
                                     {"sha256", exported.sha256},
                                     {"vouchers", std::to_string(vouchers.size())},
                                     {"digest", VoucherTable::digestOf(vouchers)}}});
    }

    [[noreturn]] static void refuseAsStale()
    {
        throw Failure(tr("The vouchers have changed in the meantime. Look at them before you export them."),
                      ErrorCode::Stale);
    }

    Workspace &m_workspace;
    const call::ExportVouchers &m_asked;
    const AuditStamp &m_act;
    OutputFile m_file;
};

} // namespace

Exported exportVouchers(Workspace &workspace, const call::ExportVouchers &asked, const AuditStamp &act)
{
    return VoucherExporter(workspace, asked, act).run();
}

} // namespace fenhao
