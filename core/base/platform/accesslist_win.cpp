#include "core/base/platform/accesslist.h"

#include <QScopeGuard>

#include <aclapi.h>

#include <array>

namespace fenhao {
namespace {

constexpr DWORD kLargestListBytes = 0xFFFC;

/// Returns whether the id is that of an account or group which someone made, on a computer, in a domain or in Entra.
/// Domain Users is left out: like Everyone and Users, it is a group that nobody chooses to join.
bool isNamed(PSID id)
{
    constexpr BYTE kWindowsAuthority = 5;
    constexpr BYTE kEntraAuthority = 12;
    const BYTE authority = GetSidIdentifierAuthority(id)->Value[5];
    const bool ofDomain = authority == kWindowsAuthority && *GetSidSubAuthority(id, 0) == SECURITY_NT_NON_UNIQUE;
    return authority == kEntraAuthority || (ofDomain && IsWellKnownSid(id, WinAccountDomainUsersSid) == FALSE);
}

} // namespace

AccessList::AccessList()
    : m_list(kLargestListBytes / sizeof(DWORD))
{
    InitializeAcl(list(), kLargestListBytes, ACL_REVISION);
}

AccessList AccessList::ofOwner()
{
    AccessList result;
    result.allowOwner();
    return result;
}

AccessList AccessList::at(const QString &place)
{
    ACL *folder = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    GetNamedSecurityInfoW(nativePath(QFileInfo(place).absolutePath()).c_str(), SE_FILE_OBJECT,
                          DACL_SECURITY_INFORMATION, nullptr, nullptr, &folder, nullptr, &descriptor);
    const auto release = qScopeGuard([descriptor] { LocalFree(descriptor); });
    // Windows goes by the first entry that fits, so denials come first.
    AccessList result;
    result.copyFromFolder(folder, ACCESS_DENIED_ACE_TYPE);
    result.allowOwner();
    result.copyFromFolder(folder, ACCESS_ALLOWED_ACE_TYPE);
    return result;
}

void AccessList::allowOwner()
{
    struct
    {
        TOKEN_USER user;
        std::array<DWORD, SECURITY_MAX_SID_SIZE / sizeof(DWORD)> id;
    } account{};
    DWORD size = 0;
    if (GetTokenInformation(GetCurrentProcessToken(), TokenUser, &account, sizeof account, &size) == FALSE)
        qFatal("Windows does not say which account this is.");
    AddAccessAllowedAce(list(), ACL_REVISION, FILE_ALL_ACCESS, account.user.User.Sid);
    for (const WELL_KNOWN_SID_TYPE kind : {WinLocalSystemSid, WinBuiltinAdministratorsSid}) {
        size = sizeof account.id;
        CreateWellKnownSid(kind, nullptr, account.id.data(), &size);
        AddAccessAllowedAce(list(), ACL_REVISION, FILE_ALL_ACCESS, account.id.data());
    }
}

void AccessList::copyFromFolder(ACL *folder, BYTE type)
{
    void *found = nullptr;
    for (DWORD index = 0; folder != nullptr && GetAce(folder, index, &found) != FALSE; ++index) {
        // A denial has the same layout as a grant.
        auto *const entry = static_cast<ACCESS_ALLOWED_ACE *>(found);
        if (entry->Header.AceType != type || (entry->Header.AceFlags & OBJECT_INHERIT_ACE) == 0)
            continue;
        if (type == ACCESS_DENIED_ACE_TYPE)
            AddAccessDeniedAce(list(), ACL_REVISION, entry->Mask, &entry->SidStart);
        else if (isNamed(&entry->SidStart))
            AddAccessAllowedAce(list(), ACL_REVISION, entry->Mask, &entry->SidStart);
    }
}

void AccessList::putOn(HANDLE file)
{
    SetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION,
                            attributes().lpSecurityDescriptor);
}

SECURITY_ATTRIBUTES AccessList::attributes()
{
    // The file system stores as many bytes as the list says it has.
    ACL_SIZE_INFORMATION size{};
    GetAclInformation(list(), &size, sizeof size, AclSizeInformation);
    list()->AclSize = static_cast<WORD>(size.AclBytesInUse);
    InitializeSecurityDescriptor(&m_descriptor, SECURITY_DESCRIPTOR_REVISION);
    SetSecurityDescriptorDacl(&m_descriptor, TRUE, list(), FALSE);
    SetSecurityDescriptorControl(&m_descriptor, SE_DACL_PROTECTED, SE_DACL_PROTECTED);
    return {sizeof(SECURITY_ATTRIBUTES), &m_descriptor, FALSE};
}

} // namespace fenhao
