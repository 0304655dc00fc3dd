function Taken takes integer kind, attacktype attack, damagetype damage returns real
    local unit u = Make(0, kind, 0, 0)
    local real life = Life(u)
    call UnitDamageTarget(u, u, 100, false, false, attack, damage, null)
    set life = life - Life(u)
    call RemoveUnit(u)
    return life
endfunction

function Scenario takes nothing returns nothing
    local unit footman = Make(0, 'hfoo', 0, 1000)
    local unit farm = Make(1, 'hhou', 160, 1024)
    call Expect("normal on a footman, 100 / 1.12", Taken('hfoo', ATTACK_TYPE_MELEE, DAMAGE_TYPE_NORMAL), 89.29, 0.01)
    call Expect("normal on a rifleman, 150%", Taken('hrif', ATTACK_TYPE_MELEE, DAMAGE_TYPE_NORMAL), 150, 0.01)
    call Expect("siege on a farm, 150 / 1.3", Taken('hhou', ATTACK_TYPE_SIEGE, DAMAGE_TYPE_NORMAL), 115.38, 0.01)
    call Expect("a spell on a hero, 70%", Taken('Hpal', ATTACK_TYPE_NORMAL, DAMAGE_TYPE_FIRE), 70, 0.01)

    // Ten blows of 12 or 13 land in 13.3 s, each times 0.7 / 1.3.
    call IssueTargetOrder(footman, "attack", farm)
    call TriggerSleepAction(13.3)
    call Expect("ten blows on a farm", 500 - Life(farm), 67.3, 2.7)

    call IssueImmediateOrder(footman, "holdposition")
    call RemoveUnit(farm)
    call SetUnitState(footman, UNIT_STATE_LIFE, 100)
    call TriggerSleepAction(20)
    call Expect("life after 20 s at 0.25", Life(footman), 105, 0.1)

    // A corpse lasts 3.04 + 2 + 88 s.
    call KillUnit(footman)
    call TriggerSleepAction(92)
    call Check("the corpse lies", GetUnitTypeId(footman) == 'hfoo')
    call TriggerSleepAction(2)
    call Check("the corpse is gone", GetUnitTypeId(footman) == 0)
endfunction
