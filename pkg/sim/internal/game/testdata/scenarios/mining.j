function Scenario takes nothing returns nothing
    local unit mine = Make(PLAYER_NEUTRAL_PASSIVE, 'ngol', 0, 0)
    local unit worker = Make(0, 'hpea', 256, 0)
    call Make(0, 'htow', 768, 0)
    call SetResourceAmount(mine, 30)
    call IssueTargetOrder(worker, "harvest", mine)
    loop
        exitwhen Gold(0) > 0
        call TriggerSleepAction(0.25)
    endloop
    call Expect("one load", Gold(0), 10, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED, 51)
    call TriggerSleepAction(20)
    call Expect("two more at low upkeep", Gold(0), 24, 0)
    call Check("the mine collapsed", Life(mine) == 0)
endfunction
