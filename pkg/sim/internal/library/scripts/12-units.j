// A unit's state and looks.

function GetUnitStateSwap takes unitstate state, unit u returns real
    return GetUnitState(u, state)
endfunction

function GetUnitStatePercent takes unit u, unitstate part, unitstate whole returns real
    if GetUnitState(u, whole) == 0 then
        return 0.0
    endif
    return 100 * (GetUnitState(u, part) / GetUnitState(u, whole))
endfunction

function GetUnitLifePercent takes unit u returns real
    return GetUnitStatePercent(u, UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE)
endfunction

function GetUnitManaPercent takes unit u returns real
    return GetUnitStatePercent(u, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA)
endfunction

function SetUnitLifeBJ takes unit u, real life returns nothing
    call SetUnitState(u, UNIT_STATE_LIFE, RMaxBJ(life, 0))
endfunction

function SetUnitManaBJ takes unit u, real mana returns nothing
    call SetUnitState(u, UNIT_STATE_MANA, RMaxBJ(mana, 0))
endfunction

function SetUnitLifePercentBJ takes unit u, real percent returns nothing
    call SetUnitLifeBJ(u, GetUnitState(u, UNIT_STATE_MAX_LIFE) * percent / 100)
endfunction

function SetUnitManaPercentBJ takes unit u, real percent returns nothing
    call SetUnitManaBJ(u, GetUnitState(u, UNIT_STATE_MAX_MANA) * percent / 100)
endfunction

function IsUnitHiddenBJ takes unit u returns boolean
    return IsUnitHidden(u)
endfunction

function ShowUnitHide takes unit u returns nothing
    call ShowUnit(u, false)
endfunction

function ShowUnitShow takes unit u returns nothing
    if IsUnitAliveBJ(u) or not IsUnitType(u, UNIT_TYPE_HERO) then
        call ShowUnit(u, true)
    endif
endfunction

function SetUnitFlyHeightBJ takes unit u, real height, real rate returns nothing
    call SetUnitFlyHeight(u, height, rate)
endfunction

function SetUnitTurnSpeedBJ takes unit u, real rate returns nothing
    call SetUnitTurnSpeed(u, rate)
endfunction

function SetUnitPropWindowBJ takes unit u, real angle returns nothing
    call SetUnitPropWindow(u, RMinBJ(RMaxBJ(angle, 1), 359) * bj_DEGTORAD)
endfunction

function GetUnitPropWindowBJ takes unit u returns real
    return GetUnitPropWindow(u) * bj_RADTODEG
endfunction

function GetUnitDefaultPropWindowBJ takes unit u returns real
    return GetUnitDefaultPropWindow(u)
endfunction

function SetUnitBlendTimeBJ takes unit u, real seconds returns nothing
    call SetUnitBlendTime(u, seconds)
endfunction

function SetUnitAcquireRangeBJ takes unit u, real range returns nothing
    call SetUnitAcquireRange(u, range)
endfunction

function UnitSetCanSleepBJ takes unit u, boolean on returns nothing
    call UnitAddSleep(u, on)
endfunction

function UnitCanSleepBJ takes unit u returns boolean
    return UnitCanSleep(u)
endfunction

function UnitWakeUpBJ takes unit u returns nothing
    call UnitWakeUp(u)
endfunction

function UnitIsSleepingBJ takes unit u returns boolean
    return UnitIsSleeping(u)
endfunction

function WakePlayerUnitsEnum takes nothing returns nothing
    call UnitWakeUp(GetEnumUnit())
endfunction

function WakePlayerUnits takes player p returns nothing
    call ow3_ForUnitsOf(p, function WakePlayerUnitsEnum)
endfunction

function EnableCreepSleepBJ takes boolean on returns nothing
    call SetPlayerFlagBJ(PLAYER_STATE_NO_CREEP_SLEEP, not on, Player(PLAYER_NEUTRAL_AGGRESSIVE))
    if not on then
        call WakePlayerUnits(Player(PLAYER_NEUTRAL_AGGRESSIVE))
    endif
endfunction

function UnitGenerateAlarms takes unit u, boolean on returns boolean
    return UnitIgnoreAlarm(u, not on)
endfunction

function DoesUnitGenerateAlarms takes unit u returns boolean
    return not UnitIgnoreAlarmToggled(u)
endfunction

function PauseUnitBJ takes boolean on, unit u returns nothing
    call PauseUnit(u, on)
endfunction

function IsUnitPausedBJ takes unit u returns boolean
    return IsUnitPaused(u)
endfunction

function PauseAllUnitsBJEnum takes nothing returns nothing
    call PauseUnit(GetEnumUnit(), bj_pauseAllUnitsFlag)
endfunction

function PauseAllUnitsBJ takes boolean on returns nothing
    local integer p = 0
    set bj_pauseAllUnitsFlag = on
    loop
        exitwhen p >= bj_MAX_PLAYER_SLOTS
        if GetPlayerController(Player(p)) == MAP_CONTROL_COMPUTER then
            call PauseCompAI(Player(p), on)
        endif
        call ow3_ForUnitsOf(Player(p), function PauseAllUnitsBJEnum)
        set p = p + 1
    endloop
endfunction

function UnitShareVisionBJ takes boolean on, unit u, player p returns nothing
    call UnitShareVision(u, p, on)
endfunction

function UnitAddTypeBJ takes unittype class, unit u returns boolean
    return UnitAddType(u, class)
endfunction

function UnitRemoveTypeBJ takes unittype class, unit u returns boolean
    return UnitRemoveType(u, class)
endfunction

function SetUnitExplodedBJ takes unit u, boolean on returns nothing
    call SetUnitExploded(u, on)
endfunction

function ExplodeUnitBJ takes unit u returns nothing
    call SetUnitExploded(u, true)
    call KillUnit(u)
endfunction

function IsUnitInTransportBJ takes unit u, unit transport returns boolean
    return IsUnitInTransport(u, transport)
endfunction

function IsUnitLoadedBJ takes unit u returns boolean
    return IsUnitLoaded(u)
endfunction

function IsUnitIllusionBJ takes unit u returns boolean
    return IsUnitIllusion(u)
endfunction

function SetUnitUseFoodBJ takes boolean on, unit u returns nothing
    call SetUnitUseFood(u, on)
endfunction

function UnitSetUsesAltIconBJ takes boolean on, unit u returns nothing
    call UnitSetUsesAltIcon(u, on)
endfunction

function LockGuardPosition takes unit u returns nothing
    call SetUnitCreepGuard(u, true)
endfunction

function AddResourceAmountBJ takes integer amount, unit mine returns nothing
    call AddResourceAmount(mine, amount)
endfunction

function SetUnitPositionLocFacingBJ takes unit u, location at, real facing returns nothing
    call SetUnitPositionLoc(u, at)
    call SetUnitFacing(u, facing)
endfunction

function SetUnitPositionLocFacingLocBJ takes unit u, location at, location toward returns nothing
    call SetUnitPositionLocFacingBJ(u, at, AngleBetweenPoints(at, toward))
endfunction

function ow3_Face takes unit u, real x, real y, real seconds returns nothing
    call SetUnitFacingTimed(u, Atan2BJ(y - GetUnitY(u), x - GetUnitX(u)), seconds)
endfunction

function SetUnitFacingToFaceLocTimed takes unit u, location toward, real seconds returns nothing
    call ow3_Face(u, GetLocationX(toward), GetLocationY(toward), seconds)
endfunction

function SetUnitFacingToFaceUnitTimed takes unit u, unit toward, real seconds returns nothing
    call ow3_Face(u, GetUnitX(toward), GetUnitY(toward), seconds)
endfunction

function UnitDamagePointLoc takes unit u, real delay, real radius, location at, real amount, attacktype attack, damagetype damage returns boolean
    return UnitDamagePoint(u, delay, radius, GetLocationX(at), GetLocationY(at), amount, true, false, attack, damage, WEAPON_TYPE_WHOKNOWS)
endfunction

function UnitDamageTargetBJ takes unit u, unit target, real amount, attacktype attack, damagetype damage returns boolean
    return UnitDamageTarget(u, target, amount, true, false, attack, damage, WEAPON_TYPE_WHOKNOWS)
endfunction

function WaygateActivateBJ takes boolean on, unit gate returns nothing
    call WaygateActivate(gate, on)
endfunction

function WaygateIsActiveBJ takes unit gate returns boolean
    return WaygateIsActive(gate)
endfunction

function WaygateSetDestinationLocBJ takes unit gate, location to returns nothing
    call WaygateSetDestination(gate, GetLocationX(to), GetLocationY(to))
endfunction

function WaygateGetDestinationLocBJ takes unit gate returns location
    return Location(WaygateGetDestinationX(gate), WaygateGetDestinationY(gate))
endfunction

function ResetUnitAnimation takes unit u returns nothing
    call SetUnitAnimation(u, "stand")
endfunction

function QueueUnitAnimationBJ takes unit u, string name returns nothing
    call QueueUnitAnimation(u, name)
endfunction

function AddUnitAnimationPropertiesBJ takes boolean on, string tags, unit u returns nothing
    call AddUnitAnimationProperties(u, tags, on)
endfunction

function SetUnitTimeScalePercent takes unit u, real percent returns nothing
    call SetUnitTimeScale(u, percent * 0.01)
endfunction

function SetUnitScalePercent takes unit u, real x, real y, real z returns nothing
    call SetUnitScale(u, x * 0.01, y * 0.01, z * 0.01)
endfunction

function SetUnitVertexColorBJ takes unit u, real red, real green, real blue, real transparency returns nothing
    call SetUnitVertexColor(u, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function UnitAddIndicatorBJ takes unit u, real red, real green, real blue, real transparency returns nothing
    call AddIndicator(u, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function DestructableAddIndicatorBJ takes destructable d, real red, real green, real blue, real transparency returns nothing
    call AddIndicator(d, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function ItemAddIndicatorBJ takes item it, real red, real green, real blue, real transparency returns nothing
    call AddIndicator(it, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction
