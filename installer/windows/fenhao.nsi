; Installs Fenhao for one user. Package.cmake gives VERSION, STAGED, REMOVALS, ICON and SETUP.
Target amd64-unicode
ManifestDPIAware true
ManifestSupportedOS Win10
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY Software\Microsoft\Windows\CurrentVersion\Uninstall\Fenhao
!define FILE_TYPE_KEY Software\Classes\Fenhao.Workspace
!define EXTENSION_KEY Software\Classes\.fenhao
; Version 1903 of Windows 10 is the first to let a program choose UTF-8 as its code page.
!define OLDEST_WINDOWS_BUILD 18362

Name $(Product)
OutFile "${SETUP}"
BrandingText "Fenhao ${VERSION}"
InstallDir $LOCALAPPDATA\Programs\Fenhao
InstallDirRegKey HKCU ${UNINSTALL_KEY} InstallLocation
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LICENSEPAGE_BUTTON $(^NextBtn)
!define MUI_LICENSEPAGE_TEXT_BOTTOM $(Licence)
!define MUI_FINISHPAGE_RUN $INSTDIR\fenhao.exe
!define MUI_UNCONFIRMPAGE_TEXT_TOP $(WorkspacesStay)
!insertmacro MUI_PAGE_LICENSE "${STAGED}/licences/GPL-3.txt"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text Product "Fenhao" "分毫"
!insertmacro Text FileType "Fenhao workspace" "分毫工作区"
!insertmacro Text Licence "You need not accept this licence to use Fenhao. It applies when you pass the program on." \
    "使用分毫无须接受本许可证，再分发本程序时才适用。"
!insertmacro Text WorkspacesStay "Fenhao will be removed. Your workspaces and preferences stay where they are." \
    "即将卸载分毫。工作区和偏好设置都会保留。"
!insertmacro Text StillRunning "Fenhao is running. Close its windows and stop fenhao-cli, then try again." \
    "分毫正在运行。请关闭其窗口并停止 fenhao-cli，然后重试。"
!insertmacro Text TooOld "Fenhao needs Windows 10 version 1903 or later." "分毫需要 Windows 10 1903 或更高版本。"

VIProductVersion ${VERSION}.0
VIAddVersionKey /LANG=0 ProductName Fenhao
VIAddVersionKey /LANG=0 FileDescription "Fenhao setup"
VIAddVersionKey /LANG=0 FileVersion ${VERSION}
VIAddVersionKey /LANG=0 LegalCopyright "The Fenhao project"

; A running program cannot be opened for writing. Going on would leave it with half of its files.
!macro RequireStopped program
    ${DoWhile} ${FileExists} $INSTDIR\${program}
        ClearErrors
        FileOpen $0 $INSTDIR\${program} a
        FileClose $0
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillRunning) /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AnnounceFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    ReadRegStr $0 HKLM "Software\Microsoft\Windows NT\CurrentVersion" CurrentBuildNumber
    ${If} $0 < ${OLDEST_WINDOWS_BUILD}
        MessageBox MB_OK|MB_ICONSTOP $(TooOld) /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RequireStopped fenhao.exe
    !insertmacro RequireStopped fenhao-cli.exe
    ; Only the earlier version's uninstaller knows which files that version had.
    ${If} ${FileExists} $INSTDIR\uninstall-fenhao.exe
        ExecWait '"$INSTDIR\uninstall-fenhao.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${STAGED}/*"
    WriteUninstaller $INSTDIR\uninstall-fenhao.exe
    ; This is the shortcut's working folder, which is where the file dialogs start.
    SetOutPath $DOCUMENTS
    CreateShortcut $SMPROGRAMS\$(Product).lnk $INSTDIR\fenhao.exe

    WriteRegStr HKCU ${EXTENSION_KEY} "" Fenhao.Workspace
    WriteRegStr HKCU ${FILE_TYPE_KEY} "" $(FileType)
    WriteRegStr HKCU ${FILE_TYPE_KEY}\DefaultIcon "" '"$INSTDIR\fenhao.exe",0'
    WriteRegStr HKCU ${FILE_TYPE_KEY}\shell\open\command "" '"$INSTDIR\fenhao.exe" "%1"'
    !insertmacro AnnounceFileTypes

    WriteRegStr HKCU ${UNINSTALL_KEY} DisplayName $(Product)
    WriteRegStr HKCU ${UNINSTALL_KEY} DisplayVersion ${VERSION}
    WriteRegStr HKCU ${UNINSTALL_KEY} DisplayIcon $INSTDIR\fenhao.exe
    WriteRegStr HKCU ${UNINSTALL_KEY} Publisher "The Fenhao project"
    WriteRegStr HKCU ${UNINSTALL_KEY} InstallLocation $INSTDIR
    WriteRegStr HKCU ${UNINSTALL_KEY} UninstallString '"$INSTDIR\uninstall-fenhao.exe"'
    WriteRegStr HKCU ${UNINSTALL_KEY} QuietUninstallString '"$INSTDIR\uninstall-fenhao.exe" /S'
    WriteRegDWORD HKCU ${UNINSTALL_KEY} NoModify 1
    WriteRegDWORD HKCU ${UNINSTALL_KEY} NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RequireStopped fenhao.exe
    !insertmacro RequireStopped fenhao-cli.exe
    ; Each file is deleted by name, and a folder only once it is empty, as someone may keep a workspace here.
    !include "${REMOVALS}"
    Delete $INSTDIR\uninstall-fenhao.exe
    RMDir $INSTDIR
    ; The system's language may have changed since the shortcut was made.
    Delete $SMPROGRAMS\Fenhao.lnk
    Delete $SMPROGRAMS\分毫.lnk

    DeleteRegKey HKCU ${EXTENSION_KEY}
    DeleteRegKey HKCU ${FILE_TYPE_KEY}
    DeleteRegKey HKCU ${UNINSTALL_KEY}
    !insertmacro AnnounceFileTypes
SectionEnd
