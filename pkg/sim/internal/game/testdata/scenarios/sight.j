// A footman sees 1400 by day and 800 by night.
function Scenario takes nothing returns nothing
    local unit other = Make(1, 'hpea', 1100, 0)
    local unit creep = Make(PLAYER_NEUTRAL_AGGRESSIVE, 'nogr', 0, 3000)
    call Make(0, 'hfoo', 0, 0)
    call TriggerSleepAction(119)
    call Check("it is seen by day", IsUnitVisible(other, Player(0)) and not UnitIsSleeping(creep))
    call TriggerSleepAction(2)
    call Expect("the hour after 121 s", GetFloatGameState(GAME_STATE_TIME_OF_DAY), 18.05, 0.02)
    call Check("it is lost at night", not IsUnitVisible(other, Player(0)) and UnitIsSleeping(creep))
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_SHARED_VISION, true)
    call TriggerSleepAction(0.25)
    call Check("shared vision shows it", IsUnitVisible(other, Player(0)))
endfunction
