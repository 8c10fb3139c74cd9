; The installer: for one user, with no administrator rights. build.py compiles it.
; The journal and settings live elsewhere, and nothing here touches them.

!ifdef NSIS_WIN32_MAKENSIS
  Target x86-unicode ; the only kind that NSIS for Windows comes with
!else
  Target amd64-unicode ; the only kind that 64-bit Wine runs
!endif
SetCompressor ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define REGISTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\BeamWarden"
!define WINDOW "$INSTDIR\beamwarden-window.exe"
!define EXIT_NOT_WRITABLE 2
!define EXIT_RUNNING 3

Name "BeamWarden"
BrandingText "BeamWarden ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\BeamWarden"
InstallDirRegKey HKCU "${REGISTRY}" InstallLocation
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "BeamWarden"
VIAddVersionKey /LANG=0 FileDescription "BeamWarden Setup"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "GPL-3.0-or-later"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${REGISTRY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME SetupLanguage
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(JournalStays)"

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString Review ${LANG_ENGLISH} "BeamWarden alarm review"
LangString Review ${LANG_SIMPCHINESE} "BeamWarden 报警审核"
LangString Running ${LANG_ENGLISH} "BeamWarden is running. Finish the job, close BeamWarden, then try again."
LangString Running ${LANG_SIMPCHINESE} "BeamWarden 正在运行。请先结束作业并关闭 BeamWarden，然后重试。"
LangString NotWritable ${LANG_ENGLISH} "This account cannot write to $INSTDIR, so nothing was changed. Run the installer again and choose another folder."
LangString NotWritable ${LANG_SIMPCHINESE} "当前账户无法写入 $INSTDIR，未做任何更改。请重新运行安装程序并选择其他文件夹。"
LangString Installed ${LANG_ENGLISH} "BeamWarden is in the Start menu and on the desktop.$\n$\nIt is free software under the GNU GPL, version 3 or later, with no warranty."
LangString Installed ${LANG_SIMPCHINESE} "可从开始菜单或桌面启动 BeamWarden。$\n$\n本程序是自由软件，遵循 GNU GPL 第 3 版或更高版本，不提供任何担保。"
LangString JournalStays ${LANG_ENGLISH} "BeamWarden will be removed. The journal, its evidence and your settings are kept."
LangString JournalStays ${LANG_SIMPCHINESE} "即将卸载 BeamWarden。日志、证据和设置都会保留。"

; Windows lets nobody write to a running program. That finds the monitor, the review and any
; worker still closing, whichever journal they use.
!macro RefuseIfRunning program
  ${Do}
    ${IfNot} ${FileExists} "${program}"
      ${Break}
    ${EndIf}
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONSTOP "$(Running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${EXIT_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RefuseIfRunningIn folder
  !insertmacro RefuseIfRunning "${folder}\beamwarden.exe"
  !insertmacro RefuseIfRunning "${folder}\beamwarden-window.exe"
!macroend

; Such as Program Files. Found out any later, the working version would already be gone.
!macro RefuseIfNotWritable
  CreateDirectory $INSTDIR
  ClearErrors
  FileOpen $0 "$INSTDIR\beamwarden.probe" w
  ${If} ${Errors}
    MessageBox MB_OK|MB_ICONSTOP "$(NotWritable)" /SD IDOK
    SetErrorLevel ${EXIT_NOT_WRITABLE}
    Quit
  ${EndIf}
  FileClose $0
  Delete "$INSTDIR\beamwarden.probe"
!macroend

; By name only, because the folder that the user chose may hold other things.
!macro RemoveFrom folder
  RMDir /r "${folder}\beamwarden-files"
  Delete "${folder}\beamwarden.exe"
  Delete "${folder}\beamwarden-window.exe"
  Delete "${folder}\uninstall-beamwarden.exe"
  RMDir "${folder}"
  Delete "$SMPROGRAMS\BeamWarden\BeamWarden*.lnk"
  RMDir "$SMPROGRAMS\BeamWarden"
  Delete "$DESKTOP\BeamWarden.lnk"
!macroend

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Section
  Var /GLOBAL Earlier
  ReadRegStr $Earlier HKCU "${REGISTRY}" InstallLocation
  ${IfThen} $Earlier == "" ${|} StrCpy $Earlier $INSTDIR ${|}
  !insertmacro RefuseIfRunningIn $Earlier
  !insertmacro RefuseIfRunningIn $INSTDIR
  !insertmacro RefuseIfNotWritable
  !insertmacro RemoveFrom $Earlier

  SetOutPath $INSTDIR
  File /r "${PROGRAM}\*"
  !ifdef RANDOM_LIBRARY ; see wine.py. Every real Windows has its own, and never gets this one.
    ${IfNot} ${FileExists} "$SYSDIR\bcryptprimitives.dll"
      File /oname=beamwarden-files\bcryptprimitives.dll "${RANDOM_LIBRARY}"
    ${EndIf}
  !endif
  WriteUninstaller "$INSTDIR\uninstall-beamwarden.exe"

  CreateDirectory "$SMPROGRAMS\BeamWarden"
  CreateShortcut "$SMPROGRAMS\BeamWarden\BeamWarden.lnk" "${WINDOW}"
  CreateShortcut "$SMPROGRAMS\BeamWarden\$(Review).lnk" "${WINDOW}" review
  CreateShortcut "$DESKTOP\BeamWarden.lnk" "${WINDOW}"

  WriteRegStr HKCU "${REGISTRY}" DisplayName "BeamWarden"
  WriteRegStr HKCU "${REGISTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${REGISTRY}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${REGISTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${REGISTRY}" UninstallString '"$INSTDIR\uninstall-beamwarden.exe"'
  WriteRegStr HKCU "${REGISTRY}" QuietUninstallString '"$INSTDIR\uninstall-beamwarden.exe" /S'
  WriteRegDWORD HKCU "${REGISTRY}" NoModify 1
  WriteRegDWORD HKCU "${REGISTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${REGISTRY}" EstimatedSize $0
SectionEnd

Function un.onInit
  ReadRegStr $0 HKCU "${REGISTRY}" SetupLanguage
  ${IfThen} $0 != "" ${|} StrCpy $LANGUAGE $0 ${|}
FunctionEnd

Section Uninstall
  !insertmacro RefuseIfRunningIn $INSTDIR
  !insertmacro RemoveFrom $INSTDIR
  DeleteRegKey HKCU "${REGISTRY}"
SectionEnd
