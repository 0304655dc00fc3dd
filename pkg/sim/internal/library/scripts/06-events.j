// Registering events.

function TriggerRegisterTimerEventPeriodic takes trigger t, real seconds returns event
    return TriggerRegisterTimerEvent(t, seconds, true)
endfunction

function TriggerRegisterTimerEventSingle takes trigger t, real seconds returns event
    return TriggerRegisterTimerEvent(t, seconds, false)
endfunction

function TriggerRegisterTimerExpireEventBJ takes trigger t, timer clock returns event
    return TriggerRegisterTimerExpireEvent(t, clock)
endfunction

function TriggerRegisterPlayerUnitEventSimple takes trigger t, player p, playerunitevent kind returns event
    return TriggerRegisterPlayerUnitEvent(t, p, kind, null)
endfunction

function TriggerRegisterAnyUnitEventBJ takes trigger t, playerunitevent kind returns nothing
    local integer p = 0
    loop
        exitwhen p >= bj_MAX_PLAYER_SLOTS
        call TriggerRegisterPlayerUnitEvent(t, Player(p), kind, null)
        set p = p + 1
    endloop
endfunction

function TriggerRegisterPlayerSelectionEventBJ takes trigger t, player p, boolean selects returns event
    local playerunitevent kind = EVENT_PLAYER_UNIT_DESELECTED
    if selects then
        set kind = EVENT_PLAYER_UNIT_SELECTED
    endif
    return TriggerRegisterPlayerUnitEvent(t, p, kind, null)
endfunction

// The arrow events are numbered in pairs, in the order of the key constants.
function TriggerRegisterPlayerKeyEventBJ takes trigger t, player p, integer action, integer key returns event
    if action < 0 or action > bj_KEYEVENTTYPE_RELEASE or key < 0 or key > bj_KEYEVENTKEY_UP then
        return null
    endif
    return TriggerRegisterPlayerEvent(t, p, ConvertPlayerEvent(GetHandleId(EVENT_PLAYER_ARROW_LEFT_DOWN) + 2 * key + action))
endfunction

function TriggerRegisterPlayerMouseEventBJ takes trigger t, player p, integer action returns event
    if action < 0 or action > bj_MOUSEEVENTTYPE_MOVE then
        return null
    endif
    return TriggerRegisterPlayerEvent(t, p, ConvertPlayerEvent(GetHandleId(EVENT_PLAYER_MOUSE_DOWN) + action))
endfunction

function TriggerRegisterPlayerEventVictory takes trigger t, player p returns event
    return TriggerRegisterPlayerEvent(t, p, EVENT_PLAYER_VICTORY)
endfunction

function TriggerRegisterPlayerEventDefeat takes trigger t, player p returns event
    return TriggerRegisterPlayerEvent(t, p, EVENT_PLAYER_DEFEAT)
endfunction

function TriggerRegisterPlayerEventLeave takes trigger t, player p returns event
    return TriggerRegisterPlayerEvent(t, p, EVENT_PLAYER_LEAVE)
endfunction

function TriggerRegisterPlayerEventAllianceChanged takes trigger t, player p returns event
    return TriggerRegisterPlayerEvent(t, p, EVENT_PLAYER_ALLIANCE_CHANGED)
endfunction

function TriggerRegisterPlayerEventEndCinematic takes trigger t, player p returns event
    return TriggerRegisterPlayerEvent(t, p, EVENT_PLAYER_END_CINEMATIC)
endfunction

function TriggerRegisterGameStateEventTimeOfDay takes trigger t, limitop test, real hour returns event
    return TriggerRegisterGameStateEvent(t, GAME_STATE_TIME_OF_DAY, test, hour)
endfunction

function ow3_RegionOf takes rect area returns region
    local region cells = CreateRegion()
    call RegionAddRect(cells, area)
    return cells
endfunction

function TriggerRegisterEnterRegionSimple takes trigger t, region cells returns event
    return TriggerRegisterEnterRegion(t, cells, null)
endfunction

function TriggerRegisterLeaveRegionSimple takes trigger t, region cells returns event
    return TriggerRegisterLeaveRegion(t, cells, null)
endfunction

function TriggerRegisterEnterRectSimple takes trigger t, rect area returns event
    return TriggerRegisterEnterRegion(t, ow3_RegionOf(area), null)
endfunction

function TriggerRegisterLeaveRectSimple takes trigger t, rect area returns event
    return TriggerRegisterLeaveRegion(t, ow3_RegionOf(area), null)
endfunction

function TriggerRegisterDistanceBetweenUnits takes trigger t, unit u, boolexpr filter, real range returns event
    return TriggerRegisterUnitInRange(t, u, range, filter)
endfunction

function TriggerRegisterUnitInRangeSimple takes trigger t, real range, unit u returns event
    return TriggerRegisterUnitInRange(t, u, range, null)
endfunction

function TriggerRegisterUnitLifeEvent takes trigger t, unit u, limitop test, real limit returns event
    return TriggerRegisterUnitStateEvent(t, u, UNIT_STATE_LIFE, test, limit)
endfunction

function TriggerRegisterUnitManaEvent takes trigger t, unit u, limitop test, real limit returns event
    return TriggerRegisterUnitStateEvent(t, u, UNIT_STATE_MANA, test, limit)
endfunction

function TriggerRegisterDialogEventBJ takes trigger t, dialog box returns event
    return TriggerRegisterDialogEvent(t, box)
endfunction

function TriggerRegisterShowSkillEventBJ takes trigger t returns event
    return TriggerRegisterGameEvent(t, EVENT_GAME_SHOW_SKILL)
endfunction

function TriggerRegisterBuildSubmenuEventBJ takes trigger t returns event
    return TriggerRegisterGameEvent(t, EVENT_GAME_BUILD_SUBMENU)
endfunction

function TriggerRegisterGameLoadedEventBJ takes trigger t returns event
    return TriggerRegisterGameEvent(t, EVENT_GAME_LOADED)
endfunction

function TriggerRegisterGameSavedEventBJ takes trigger t returns event
    return TriggerRegisterGameEvent(t, EVENT_GAME_SAVE)
endfunction

function TriggerRegisterBuildCommandEventBJ takes trigger t, integer id returns event
    local string order = UnitId2String(id)
    call TriggerRegisterCommandEvent(t, 'AHbu', order)
    call TriggerRegisterCommandEvent(t, 'AObu', order)
    call TriggerRegisterCommandEvent(t, 'AUbu', order)
    call TriggerRegisterCommandEvent(t, 'AEbu', order)
    call TriggerRegisterCommandEvent(t, 'AGbu', order)
    return TriggerRegisterCommandEvent(t, 'ANbu', order)
endfunction

function TriggerRegisterTrainCommandEventBJ takes trigger t, integer id returns event
    return TriggerRegisterCommandEvent(t, 'Aque', UnitId2String(id))
endfunction

function TriggerRegisterUpgradeCommandEventBJ takes trigger t, integer id returns event
    return TriggerRegisterUpgradeCommandEvent(t, id)
endfunction

function TriggerRegisterCommonCommandEventBJ takes trigger t, string order returns event
    return TriggerRegisterCommandEvent(t, 0, order)
endfunction

function RegisterDestDeathInRegionEnum takes nothing returns nothing
    if bj_destInRegionDiesCount < bj_MAX_DEST_IN_REGION_EVENTS then
        call TriggerRegisterDeathEvent(bj_destInRegionDiesTrig, GetEnumDestructable())
    endif
    set bj_destInRegionDiesCount = bj_destInRegionDiesCount + 1
endfunction

function TriggerRegisterDestDeathInRegionEvent takes trigger t, rect area returns nothing
    set bj_destInRegionDiesCount = 0
    set bj_destInRegionDiesTrig = t
    call EnumDestructablesInRect(area, null, function RegisterDestDeathInRegionEnum)
endfunction

function GetKillingUnitBJ takes nothing returns unit
    return GetKillingUnit()
endfunction

function GetAttackedUnitBJ takes nothing returns unit
    return GetTriggerUnit()
endfunction

function GetTransportUnitBJ takes nothing returns unit
    return GetTransportUnit()
endfunction

function GetLoadedUnitBJ takes nothing returns unit
    return GetLoadedUnit()
endfunction

function GetIssuedOrderIdBJ takes nothing returns integer
    return GetIssuedOrderId()
endfunction

function GetLearnedSkillBJ takes nothing returns integer
    return GetLearnedSkill()
endfunction

function GetDyingDestructable takes nothing returns destructable
    return GetTriggerDestructable()
endfunction

function GetClickedButtonBJ takes nothing returns button
    return GetClickedButton()
endfunction

function GetClickedDialogBJ takes nothing returns dialog
    return GetClickedDialog()
endfunction

function SaveDyingWidget takes nothing returns nothing
    set bj_lastDyingWidget = GetTriggerWidget()
endfunction
