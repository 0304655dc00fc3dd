// Units that join whoever finds them.

function RescueUnitBJ takes unit u, player p, boolean recolor returns nothing
    if IsUnitAliveBJ(u) and GetOwningPlayer(u) != p then
        call SetUnitOwner(u, p, recolor)
        call StartSound(bj_rescueSound)
        call UnitAddIndicator(u, 0, 255, 0, 255)
        call PingMinimapForPlayer(p, GetUnitX(u), GetUnitY(u), bj_RESCUE_PING_TIME)
    endif
endfunction

function TriggerActionUnitRescuedBJ takes nothing returns nothing
    local boolean recolor = bj_rescueChangeColorUnit
    if IsUnitType(GetTriggerUnit(), UNIT_TYPE_STRUCTURE) then
        set recolor = bj_rescueChangeColorBldg
    endif
    call RescueUnitBJ(GetTriggerUnit(), GetOwningPlayer(GetRescuer()), recolor)
endfunction

function TryInitRescuableTriggersBJ takes nothing returns nothing
    if bj_rescueUnitBehavior == null then
        set bj_rescueUnitBehavior = ow3_NewTrigger(function TriggerActionUnitRescuedBJ)
        call TriggerRegisterAnyUnitEventBJ(bj_rescueUnitBehavior, EVENT_PLAYER_UNIT_RESCUED)
    endif
endfunction

function SetRescueUnitColorChangeBJ takes boolean on returns nothing
    set bj_rescueChangeColorUnit = on
endfunction

function SetRescueBuildingColorChangeBJ takes boolean on returns nothing
    set bj_rescueChangeColorBldg = on
endfunction

function MakeUnitRescuableToForceBJEnum takes nothing returns nothing
    call TryInitRescuableTriggersBJ()
    call SetUnitRescuable(bj_makeUnitRescuableUnit, GetEnumPlayer(), bj_makeUnitRescuableFlag)
endfunction

function MakeUnitRescuableToForceBJ takes unit u, boolean on, force f returns nothing
    set bj_makeUnitRescuableFlag = on
    set bj_makeUnitRescuableUnit = u
    call ForForce(f, function MakeUnitRescuableToForceBJEnum)
endfunction

function InitRescuableBehaviorBJ takes nothing returns nothing
    local integer p = 0
    loop
        exitwhen p >= bj_MAX_PLAYERS
        if GetPlayerController(Player(p)) == MAP_CONTROL_RESCUABLE then
            call TryInitRescuableTriggersBJ()
        endif
        set p = p + 1
    endloop
endfunction
