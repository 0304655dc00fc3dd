// Creating and replacing units and corpses.

function GetLastCreatedUnit takes nothing returns unit
    return bj_lastCreatedUnit
endfunction

function GetLastReplacedUnitBJ takes nothing returns unit
    return bj_lastReplacedUnit
endfunction

function GetLastHauntedGoldMine takes nothing returns unit
    return bj_lastHauntedGoldMine
endfunction

function ChooseRandomNPBuildingBJ takes nothing returns integer
    return ChooseRandomNPBuilding()
endfunction

function ChooseRandomCreepBJ takes integer level returns integer
    return ChooseRandomCreep(level)
endfunction

// A haunted mine needs a gold mine under it.
function ow3_Create takes player p, integer id, real x, real y, real facing returns unit
    if id == 'ugol' then
        return CreateBlightedGoldmine(p, x, y, facing)
    endif
    return CreateUnit(p, id, x, y, facing)
endfunction

function CreateUnitAtLocSaveLast takes player p, integer id, location at, real facing returns unit
    set bj_lastCreatedUnit = ow3_Create(p, id, GetLocationX(at), GetLocationY(at), facing)
    return bj_lastCreatedUnit
endfunction

function CreateNUnitsAtLoc takes integer count, integer id, player p, location at, real facing returns group
    local integer n = 0
    call GroupClear(bj_lastCreatedGroup)
    loop
        exitwhen n >= count
        call GroupAddUnit(bj_lastCreatedGroup, CreateUnitAtLocSaveLast(p, id, at, facing))
        set n = n + 1
    endloop
    return bj_lastCreatedGroup
endfunction

function CreateNUnitsAtLocFacingLocBJ takes integer count, integer id, player p, location at, location toward returns group
    return CreateNUnitsAtLoc(count, id, p, at, AngleBetweenPoints(at, toward))
endfunction

function CreateCorpseLocBJ takes integer id, player p, location at returns unit
    set bj_lastCreatedUnit = CreateCorpse(p, id, GetLocationX(at), GetLocationY(at), GetRandomDirectionDeg())
    return bj_lastCreatedUnit
endfunction

function UnitSuspendDecayBJ takes boolean on, unit u returns nothing
    call UnitSuspendDecay(u, on)
endfunction

function DelayedSuspendDecayStopAnimEnum takes nothing returns nothing
    if IsUnitDeadBJ(GetEnumUnit()) then
        call SetUnitTimeScale(GetEnumUnit(), 0)
    endif
endfunction

function DelayedSuspendDecayBoneEnum takes nothing returns nothing
    if IsUnitDeadBJ(GetEnumUnit()) then
        call UnitSuspendDecay(GetEnumUnit(), true)
        call SetUnitTimeScale(GetEnumUnit(), 0)
    endif
endfunction

function DelayedSuspendDecayFleshEnum takes nothing returns nothing
    if IsUnitDeadBJ(GetEnumUnit()) then
        call SetUnitAnimation(GetEnumUnit(), "decay flesh")
        call DelayedSuspendDecayBoneEnum()
    endif
endfunction

function DelayedSuspendDecay takes nothing returns nothing
    call ForGroup(bj_suspendDecayBoneGroup, function DelayedSuspendDecayBoneEnum)
    call ForGroup(bj_suspendDecayFleshGroup, function DelayedSuspendDecayFleshEnum)
    call GroupClear(bj_suspendDecayBoneGroup)
    call GroupClear(bj_suspendDecayFleshGroup)
endfunction

function DelayedSuspendDecayCreate takes nothing returns nothing
    set bj_delayedSuspendDecayTrig = ow3_NewTrigger(function DelayedSuspendDecay)
    call TriggerRegisterTimerExpireEvent(bj_delayedSuspendDecayTrig, bj_delayedSuspendDecayTimer)
endfunction

function CreatePermanentCorpseLocBJ takes integer style, integer id, player p, location at, real facing returns unit
    set bj_lastCreatedUnit = CreateCorpse(p, id, GetLocationX(at), GetLocationY(at), facing)
    if style == bj_CORPSETYPE_FLESH then
        call GroupAddUnit(bj_suspendDecayFleshGroup, bj_lastCreatedUnit)
    else
        call SetUnitAnimation(bj_lastCreatedUnit, "decay bone")
        call GroupAddUnit(bj_suspendDecayBoneGroup, bj_lastCreatedUnit)
    endif
    call TimerStart(bj_delayedSuspendDecayTimer, 0.05, false, null)
    return bj_lastCreatedUnit
endfunction

function ow3_CarryOver takes unit from, unit to, unitstate part, unitstate whole, integer method returns nothing
    if method == bj_UNIT_STATE_METHOD_MAXIMUM then
        call SetUnitState(to, part, GetUnitState(to, whole))
    elseif GetUnitState(from, whole) <= 0 then
        return
    elseif method == bj_UNIT_STATE_METHOD_ABSOLUTE then
        call SetUnitState(to, part, GetUnitState(from, part))
    elseif method == bj_UNIT_STATE_METHOD_RELATIVE then
        call SetUnitState(to, part, GetUnitState(to, whole) * GetUnitState(from, part) / GetUnitState(from, whole))
    endif
endfunction

function ReplaceUnitBJ takes unit old, integer id, integer method returns unit
    local unit new
    local boolean hidden = IsUnitHidden(old)
    local integer slot
    if old == null then
        set bj_lastReplacedUnit = null
        return null
    endif
    call ShowUnit(old, false)
    set new = ow3_Create(GetOwningPlayer(old), id, GetUnitX(old), GetUnitY(old), GetUnitFacing(old))
    call ow3_CarryOver(old, new, UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE, method)
    call ow3_CarryOver(old, new, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA, method)
    call SetResourceAmount(new, GetResourceAmount(old))
    if IsUnitType(old, UNIT_TYPE_HERO) and IsUnitType(new, UNIT_TYPE_HERO) then
        call SetHeroXP(new, GetHeroXP(old), false)
        set slot = 0
        loop
            exitwhen slot >= bj_MAX_INVENTORY
            if UnitItemInSlot(old, slot) != null then
                call UnitAddItem(new, UnitRemoveItemFromSlot(old, slot))
            endif
            set slot = slot + 1
        endloop
    endif
    if hidden then
        call KillUnit(old)
    endif
    call RemoveUnit(old)
    set bj_lastReplacedUnit = new
    return new
endfunction

function BlightGoldMineForPlayerBJ takes unit mine, player p returns unit
    local integer gold = GetResourceAmount(mine)
    local real x = GetUnitX(mine)
    local real y = GetUnitY(mine)
    if GetUnitTypeId(mine) != 'ngol' then
        return null
    endif
    call RemoveUnit(mine)
    set mine = CreateBlightedGoldmine(p, x, y, bj_UNIT_FACING)
    call SetResourceAmount(mine, gold)
    return mine
endfunction

function BlightGoldMineForPlayer takes unit mine, player p returns unit
    set bj_lastHauntedGoldMine = BlightGoldMineForPlayerBJ(mine, p)
    return bj_lastHauntedGoldMine
endfunction
