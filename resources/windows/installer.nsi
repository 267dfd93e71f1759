; The installer, for one user and without an administrator. scripts/downloads/windows defines
; VERSION, FILES (the folder to install), REMOVALS (the lines that delete it again) and OUTPUT.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh

!define CLASSES "Software\Classes"
!define GAME_TYPE "Quadrille.Game"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Quadrille"

Name Quadrille
OutFile "${OUTPUT}"
BrandingText "Quadrille ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Quadrille"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Quadrille
VIAddVersionKey /LANG=0 FileDescription "Quadrille setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Quadrille developers, MIT licence"

!define MUI_ICON "../icons/quadrille.ico"
!define MUI_UNICON "../icons/quadrille.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\quadrille.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The system's language is taken, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
LangString GameType ${LANG_ENGLISH} "Quadrille game"
LangString GameType ${LANG_FRENCH} "Partie de Quadrille"
LangString GamesStay ${LANG_ENGLISH} "Quadrille will be removed. Your games, statistics and settings are kept."
LangString GamesStay ${LANG_FRENCH} "Quadrille va être désinstallé. Vos parties, vos statistiques et vos réglages sont conservés."
LangString StillOpen ${LANG_ENGLISH} "Quadrille is open. Close it, then try again."
LangString StillOpen ${LANG_FRENCH} "Quadrille est ouvert. Fermez-le, puis réessayez."

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\quadrille.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\quadrille.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro RefreshFileTypes
    System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed
    ; An earlier version removes its own files, some of which this one may not have.
    ${If} ${FileExists} "$INSTDIR\quadrille.exe"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Quadrille.lnk" "$INSTDIR\quadrille.exe"

    WriteRegStr HKCU "${CLASSES}\.qgame" "" "${GAME_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}" "" "$(GameType)"
    WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}\DefaultIcon" "" "$INSTDIR\quadrille.exe,0"
    WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}\shell\open\command" "" '"$INSTDIR\quadrille.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\quadrille" "" "URL:Quadrille"
    WriteRegStr HKCU "${CLASSES}\quadrille" "URL Protocol" ""
    ; After "--", a quotation mark in a link cannot add an option.
    WriteRegStr HKCU "${CLASSES}\quadrille\shell\open\command" "" '"$INSTDIR\quadrille.exe" -- "%1"'
    !insertmacro RefreshFileTypes

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Quadrille
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\quadrille.exe"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "The Quadrille developers"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; Only what was installed is deleted, so whatever the user has put in the folder stays.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Quadrille.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.qgame" ""
    ${If} $0 == "${GAME_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.qgame"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${GAME_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\quadrille"
    DeleteRegKey HKCU "${UNINSTALL}"
    !insertmacro RefreshFileTypes
SectionEnd
