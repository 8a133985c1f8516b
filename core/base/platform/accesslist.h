#pragma once

#include "core/base/platform/windowsapi.h"

#include <vector>

namespace fenhao {

/// A Windows access list that takes nothing over from the folder of the file that it is put on.
class AccessList
{
public:
    /// Admits this account, the system and its administrators, who could take any file in any case.
    static AccessList ofOwner();
    /// Adds what the folder of `place` hands down to accounts and groups that someone has named, and all its denials.
    static AccessList at(const QString &place);

    void putOn(HANDLE file);
    /// The result is for making a file, and points into this list.
    SECURITY_ATTRIBUTES attributes();

private:
    AccessList();
    ACL *list() { return reinterpret_cast<ACL *>(m_list.data()); }
    void allowOwner();
    void copyFromFolder(ACL *folder, BYTE type);

    std::vector<DWORD> m_list;
    SECURITY_DESCRIPTOR m_descriptor{};
};

} // namespace fenhao
