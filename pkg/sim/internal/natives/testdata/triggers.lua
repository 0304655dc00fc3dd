local function says(word, answer) return Condition(function() note(word) return answer end) end

function test()
  local t = on("action")
  local no = TriggerAddCondition(t, says("no", false))
  TriggerAddCondition(t, Or(says("yes", true), says("skipped", true)))
  same(TriggerEvaluate(t), false)
  noted("no yes")
  TriggerRemoveCondition(t, no)
  same(TriggerEvaluate(t), true)
  TriggerExecute(t)
  noted("yes action")
  same(GetTriggerEvalCount(t), 2)
  same(GetTriggerExecCount(t), 1)

  -- A later action waits for an earlier one, and each run keeps its own event across the wait.
  local first, second = spawn("hfoo"), spawn("hkni", red, 500)
  t = on(function() wait(GetUnitUserData(GetDyingUnit())) end, TriggerRegisterPlayerUnitEvent, red, EVENT_PLAYER_UNIT_DEATH, nil)
  TriggerAddAction(t, function() note(GetUnitUserData(GetTriggerUnit())) same(GetTriggerEventId(), EVENT_PLAYER_UNIT_DEATH) end)
  SetUnitUserData(first, 2)
  SetUnitUserData(second, 1)
  KillUnit(first)
  KillUnit(second)
  same(GetTriggerUnit(), nil)
  wait(2.1)
  noted("1 2")
  DisableTrigger(t)
  KillUnit(spawn("hfoo"))
  wait(0.2)
  noted("")

  local slow = on(function() wait(0.5) note("callee") end)
  local caller = on(function() TriggerExecuteWait(slow) note("caller") end)
  TriggerWaitOnSleeps(caller, true)
  TriggerExecute(caller)
  wait(0.6)
  noted("callee caller")

  -- A trigger that destroys the next one keeps it from running.
  local victim, doomed = spawn("hfoo", blue, 2000), nil
  on(function() DestroyTrigger(doomed) note("first") end, TriggerRegisterDeathEvent, victim)
  doomed = on("second", TriggerRegisterUnitEvent, victim, EVENT_UNIT_DEATH)
  on(function()
    same(GetEventDamageSource(), second)
    same(GetSpellAbilityUnit(), nil)
    BlzSetEventDamage(GetEventDamage() / 2)
  end, TriggerRegisterUnitEvent, victim, EVENT_UNIT_DAMAGED)
  on("hurt", TriggerRegisterUnitStateEvent, victim, UNIT_STATE_LIFE, LESS_THAN, 400)
  UnitDamageTarget(second, victim, 100, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, nil)
  near(GetWidgetLife(victim), 370)
  wait(0.2)
  noted("hurt")
  SetWidgetLife(victim, 0)
  noted("first")

  on("rich", TriggerRegisterPlayerStateEvent, red, PLAYER_STATE_RESOURCE_GOLD, GREATER_THAN_OR_EQUAL, 100)
  SetPlayerState(red, PLAYER_STATE_RESOURCE_GOLD, 99)
  SetPlayerState(blue, PLAYER_STATE_RESOURCE_GOLD, 500)
  SetPlayerState(red, PLAYER_STATE_RESOURCE_GOLD, 100)
  noted("rich")

  signal = 0.0
  on("signal", TriggerRegisterVariableEvent, "signal", EQUAL, 1)
  signal = 2.0
  signal = 1.0
  noted("signal")

  on("dusk", TriggerRegisterGameStateEvent, GAME_STATE_TIME_OF_DAY, EQUAL, 18)
  on("midnight", TriggerRegisterGameStateEvent, GAME_STATE_TIME_OF_DAY, EQUAL, 0)
  SetFloatGameState(GAME_STATE_TIME_OF_DAY, 17.99)
  wait(0.5)
  SetFloatGameState(GAME_STATE_TIME_OF_DAY, 23.99)
  wait(0.5)
  noted("dusk midnight")

  on(function() note(GetPlayerId(GetTriggerPlayer()) .. BlzGetTriggerSyncData()) end, function(t)
    for slot = 0, 3 do BlzTriggerRegisterPlayerSyncEvent(t, Player(slot), "key", false) end
  end)
  if GetLocalPlayer() ~= blue then BlzSendSyncData("key", ":" .. GetPlayerName(GetLocalPlayer()):sub(-1)) end
  BlzSendSyncData("other", "unheard")
  wait(0.1)
  noted("0:1 2:3 3:4")
end
