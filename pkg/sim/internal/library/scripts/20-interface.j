// Messages, selections, dialogs, timer windows and the minimap.

function DisplayTextToForce takes force f, string text returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, text)
    endif
endfunction

function DisplayTimedTextToForce takes force f, real seconds, string text returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, seconds, text)
    endif
endfunction

function ClearTextMessagesBJ takes force f returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call ClearTextMessages()
    endif
endfunction

function SelectUnitAdd takes unit u returns nothing
    call SelectUnit(u, true)
endfunction

function SelectUnitRemove takes unit u returns nothing
    call SelectUnit(u, false)
endfunction

function SelectUnitSingle takes unit u returns nothing
    call ClearSelection()
    call SelectUnitAdd(u)
endfunction

function SelectGroupBJEnum takes nothing returns nothing
    call SelectUnitAdd(GetEnumUnit())
endfunction

function SelectGroupBJ takes group g returns nothing
    call ClearSelection()
    call ForGroup(g, function SelectGroupBJEnum)
endfunction

function ClearSelectionForPlayer takes player p returns nothing
    if GetLocalPlayer() == p then
        call ClearSelection()
    endif
endfunction

function SelectUnitForPlayerSingle takes unit u, player p returns nothing
    if GetLocalPlayer() == p then
        call SelectUnitSingle(u)
    endif
endfunction

function SelectUnitAddForPlayer takes unit u, player p returns nothing
    if GetLocalPlayer() == p then
        call SelectUnitAdd(u)
    endif
endfunction

function SelectUnitRemoveForPlayer takes unit u, player p returns nothing
    if GetLocalPlayer() == p then
        call SelectUnitRemove(u)
    endif
endfunction

function SelectGroupForPlayerBJ takes group g, player p returns nothing
    local integer i = 0
    call ClearSelectionForPlayer(p)
    loop
        exitwhen i >= BlzGroupGetSize(g)
        call SelectUnitAddForPlayer(BlzGroupUnitAt(g, i), p)
        set i = i + 1
    endloop
endfunction

function ForceUIKeyBJ takes player p, string key returns nothing
    if GetLocalPlayer() == p then
        call ForceUIKey(key)
    endif
endfunction

function ForceUICancelBJ takes player p returns nothing
    if GetLocalPlayer() == p then
        call ForceUICancel()
    endif
endfunction

function SetUserControlForceOn takes force f returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call EnableUserControl(true)
    endif
endfunction

function SetUserControlForceOff takes force f returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call EnableUserControl(false)
    endif
endfunction

function ShowInterfaceForceOn takes force f, real seconds returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call ShowInterface(true, seconds)
    endif
endfunction

function ShowInterfaceForceOff takes force f, real seconds returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call ShowInterface(false, seconds)
    endif
endfunction

function EnableWorldFogBoundaryBJ takes boolean on, force f returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call EnableWorldFogBoundary(on)
    endif
endfunction

function EnableOcclusionBJ takes boolean on, force f returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call EnableOcclusion(on)
    endif
endfunction

function GetLastCreatedButtonBJ takes nothing returns button
    return bj_lastCreatedButton
endfunction

function DialogDisplayBJ takes boolean on, dialog box, player p returns nothing
    call DialogDisplay(p, box, on)
endfunction

function DialogSetMessageBJ takes dialog box, string text returns nothing
    call DialogSetMessage(box, text)
endfunction

function DialogAddButtonWithHotkeyBJ takes dialog box, string text, integer key returns button
    set bj_lastCreatedButton = DialogAddButton(box, text, key)
    return bj_lastCreatedButton
endfunction

function DialogAddButtonBJ takes dialog box, string text returns button
    return DialogAddButtonWithHotkeyBJ(box, text, 0)
endfunction

function DialogClearBJ takes dialog box returns nothing
    call DialogClear(box)
endfunction

function GetLastCreatedTimerDialogBJ takes nothing returns timerdialog
    return bj_lastCreatedTimerDialog
endfunction

function CreateTimerDialogBJ takes timer t, string title returns timerdialog
    local timerdialog window = CreateTimerDialog(t)
    call TimerDialogSetTitle(window, title)
    call TimerDialogDisplay(window, true)
    set bj_lastCreatedTimerDialog = window
    return window
endfunction

function DestroyTimerDialogBJ takes timerdialog window returns nothing
    call DestroyTimerDialog(window)
endfunction

function TimerDialogSetTitleBJ takes timerdialog window, string title returns nothing
    call TimerDialogSetTitle(window, title)
endfunction

function TimerDialogSetTitleColorBJ takes timerdialog window, real red, real green, real blue, real transparency returns nothing
    call TimerDialogSetTitleColor(window, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function TimerDialogSetTimeColorBJ takes timerdialog window, real red, real green, real blue, real transparency returns nothing
    call TimerDialogSetTimeColor(window, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function TimerDialogSetSpeedBJ takes timerdialog window, real speed returns nothing
    call TimerDialogSetSpeed(window, speed)
endfunction

function TimerDialogDisplayBJ takes boolean on, timerdialog window returns nothing
    call TimerDialogDisplay(window, on)
endfunction

function TimerDialogDisplayForPlayerBJ takes boolean on, timerdialog window, player p returns nothing
    if GetLocalPlayer() == p then
        call TimerDialogDisplay(window, on)
    endif
endfunction

function PingMinimapForForce takes force f, real x, real y, real seconds returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call PingMinimap(x, y, seconds)
    endif
endfunction

function PingMinimapLocForForce takes force f, location at, real seconds returns nothing
    call PingMinimapForForce(f, GetLocationX(at), GetLocationY(at), seconds)
endfunction

function PingMinimapForPlayer takes player p, real x, real y, real seconds returns nothing
    if GetLocalPlayer() == p then
        call PingMinimap(x, y, seconds)
    endif
endfunction

function PingMinimapLocForPlayer takes player p, location at, real seconds returns nothing
    call PingMinimapForPlayer(p, GetLocationX(at), GetLocationY(at), seconds)
endfunction

// Pure red means an attack, so other styles get a shade less.
function PingMinimapForForceEx takes force f, real x, real y, real seconds, integer style, real red, real green, real blue returns nothing
    if style == bj_MINIMAPPINGSTYLE_ATTACK then
        set red = 100
        set green = 0
        set blue = 0
    elseif green <= 0 and blue <= 0 then
        set red = RMinBJ(red, 99.7)
    endif
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call PingMinimapEx(x, y, seconds, PercentTo255(red), PercentTo255(green), PercentTo255(blue), style == bj_MINIMAPPINGSTYLE_FLASHY)
    endif
endfunction

function PingMinimapLocForForceEx takes force f, location at, real seconds, integer style, real red, real green, real blue returns nothing
    call PingMinimapForForceEx(f, GetLocationX(at), GetLocationY(at), seconds, style, red, green, blue)
endfunction

function GetLastCreatedMinimapIcon takes nothing returns minimapicon
    return bj_lastCreatedMinimapIcon
endfunction

function CreateMinimapIconOnUnitBJ takes unit u, integer red, integer green, integer blue, string model, fogstate fog returns minimapicon
    set bj_lastCreatedMinimapIcon = CreateMinimapIconOnUnit(u, red, green, blue, model, fog)
    return bj_lastCreatedMinimapIcon
endfunction

function CreateMinimapIconAtLocBJ takes location at, integer red, integer green, integer blue, string model, fogstate fog returns minimapicon
    set bj_lastCreatedMinimapIcon = CreateMinimapIconAtLoc(at, red, green, blue, model, fog)
    return bj_lastCreatedMinimapIcon
endfunction

function CreateMinimapIconBJ takes real x, real y, integer red, integer green, integer blue, string model, fogstate fog returns minimapicon
    set bj_lastCreatedMinimapIcon = CreateMinimapIcon(x, y, red, green, blue, model, fog)
    return bj_lastCreatedMinimapIcon
endfunction

// Campaign markers are green for friends, red for foes, and otherwise yellow.
function ow3_MarkerRed takes integer style returns integer
    return IntegerTertiaryOp(style == bj_CAMPPINGSTYLE_PRIMARY_GREEN or style == bj_CAMPPINGSTYLE_CONTROL_ALLY, 0, 255)
endfunction

function ow3_MarkerGreen takes integer style returns integer
    return IntegerTertiaryOp(style == bj_CAMPPINGSTYLE_PRIMARY_RED or style == bj_CAMPPINGSTYLE_BOSS or style == bj_CAMPPINGSTYLE_CONTROL_ENEMY, 0, 255)
endfunction

function CampaignMinimapIconUnitBJ takes unit u, integer style returns nothing
    call SetMinimapIconOrphanDestroy(CreateMinimapIconOnUnitBJ(u, ow3_MarkerRed(style), ow3_MarkerGreen(style), 0, "", FOG_OF_WAR_MASKED), true)
endfunction

function CampaignMinimapIconLocBJ takes location at, integer style returns nothing
    call CreateMinimapIconAtLocBJ(at, ow3_MarkerRed(style), ow3_MarkerGreen(style), 0, "", FOG_OF_WAR_MASKED)
endfunction

function GetLastCreatedCommandButtonEffectBJ takes nothing returns commandbuttoneffect
    return bj_lastCreatedCommandButtonEffect
endfunction

function CreateCommandButtonEffectBJ takes integer id, string order returns commandbuttoneffect
    set bj_lastCreatedCommandButtonEffect = CreateCommandButtonEffect(id, order)
    return bj_lastCreatedCommandButtonEffect
endfunction

function CreateTrainCommandButtonEffectBJ takes integer id returns commandbuttoneffect
    return CreateCommandButtonEffectBJ('Aque', UnitId2String(id))
endfunction

function CreateCommonCommandButtonEffectBJ takes string order returns commandbuttoneffect
    return CreateCommandButtonEffectBJ(0, order)
endfunction

function CreateBuildCommandButtonEffectBJ takes integer id returns commandbuttoneffect
    return CreateCommandButtonEffectBJ('ANbu', UnitId2String(id))
endfunction

function CreateUpgradeCommandButtonEffectBJ takes integer id returns commandbuttoneffect
    set bj_lastCreatedCommandButtonEffect = CreateUpgradeCommandButtonEffect(id)
    return bj_lastCreatedCommandButtonEffect
endfunction

function CreateLearnCommandButtonEffectBJ takes integer id returns commandbuttoneffect
    set bj_lastCreatedCommandButtonEffect = CreateLearnCommandButtonEffect(id)
    return bj_lastCreatedCommandButtonEffect
endfunction
