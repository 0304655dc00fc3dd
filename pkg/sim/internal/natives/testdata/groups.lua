function test()
  local g, units = CreateGroup(), {}
  for i = 1, 50 do units[i] = spawn(i <= 45 and "hpea" or "hfoo", i % 2 == 0 and red or blue, i * 100 - 3000, i % 2 * 3000) end
  GroupEnumUnitsOfPlayer(g, red, nil)
  same(BlzGroupGetSize(g), 25)
  GroupEnumUnitsOfType(g, UnitId2String(id("hpea")), nil)
  same(BlzGroupGetSize(g), 45)
  assert(not GroupAddUnit(g, units[7]) and GroupRemoveUnit(g, units[7]) and not IsUnitInGroup(units[7], g))
  RemoveUnit(units[1])
  same(FirstOfGroup(g), units[2])
  local seen = 0
  ForGroup(g, function()
    local outer = GetEnumUnit()
    ForGroup(g, function() end)
    same(GetEnumUnit(), outer)
    GroupRemoveUnit(g, outer)
    seen = seen + 1
  end)
  same(seen, 43)
  same(FirstOfGroup(g), nil)

  KillUnit(units[30])
  ShowUnit(units[32], false)
  GroupEnumUnitsInRange(g, 0, 0, 260, nil)
  assert(BlzGroupGetSize(g) == 2 and IsUnitInGroup(units[30], g) and IsUnitInGroup(units[28], g))
  GroupEnumUnitsInRect(g, GetWorldBounds(), Filter(function() return GetUnitTypeId(GetFilterUnit()) == id("hfoo") end))
  same(BlzGroupGetSize(g), 5)
  assert(GroupImmediateOrder(g, "holdposition"))

  -- A group or force that a local block fills has other members for each viewer.
  local f = CreateForce()
  GroupEnumUnitsOfPlayer(g, GetLocalPlayer(), nil)
  ForceAddPlayer(f, GetLocalPlayer())
  wait(0.6)
  on(function() note(BlzGetTriggerSyncData()) end, function(t)
    for slot = 0, 2 do BlzTriggerRegisterPlayerSyncEvent(t, Player(slot), "", false) end
  end)
  local size = BlzGroupGetSize(g)
  if GetLocalPlayer() == red then BlzSendSyncData("", size .. tostring(IsPlayerInForce(red, f))) end
  if GetLocalPlayer() == blue then BlzSendSyncData("", size .. tostring(IsPlayerInForce(red, f))) end
  wait(0.1)
  noted("25true 24false")

  SetPlayerAlliance(red, teal, ALLIANCE_PASSIVE, true)
  ForceEnumEnemies(f, red, nil)
  ForForce(f, function() note(GetPlayerId(GetEnumPlayer())) end)
  noted("1 3")
end
