function Scenario takes nothing returns nothing
    local unit footman = Make(0, 'hfoo', -3000, 0)
    local unit zeppelin = Make(0, 'nzep', -3000, 1000)
    local unit gate = Make(PLAYER_NEUTRAL_PASSIVE, 'nwgt', 0, 2048)
    call IssuePointOrder(footman, "move", 3000, 0)
    call TriggerSleepAction(10)
    call Expect("10 s at 270", GetUnitX(footman), -300, 30)

    call IssueTargetOrder(footman, "smart", zeppelin)
    call TriggerSleepAction(8)
    call Check("it is aboard", IsUnitInTransport(footman, zeppelin))
    call IssuePointOrder(zeppelin, "unloadall", 0, 1500)
    call TriggerSleepAction(12)
    call Check("it has landed", not IsUnitLoaded(footman) and IsUnitInRangeXY(footman, 0, 1500, 150))

    call WaygateSetDestination(gate, 3000, -3000)
    call WaygateActivate(gate, true)
    call IssueTargetOrder(footman, "smart", gate)
    call TriggerSleepAction(3)
    call Check("it went through", IsUnitInRangeXY(footman, 3000, -3000, 50))
endfunction
