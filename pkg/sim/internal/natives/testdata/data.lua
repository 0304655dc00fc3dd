function test()
  local h, u = InitHashtable(), spawn("hfoo")
  SaveInteger(h, 1, 2, 7)
  SaveReal(h, 1, 2, 0.5)
  SaveStr(h, 1, 2, "text")
  SaveUnitHandle(h, 1, 2, u)
  SaveInteger(h, 2, 2, 8)
  wait(0.6)
  assert(LoadInteger(h, 1, 2) == 7 and LoadReal(h, 1, 2) == 0.5 and LoadStr(h, 1, 2) == "text" and LoadUnitHandle(h, 1, 2) == u)
  assert(LoadItemHandle(h, 1, 2) == nil and not HaveSavedBoolean(h, 1, 2))
  RemoveUnit(u)
  wait(0.1)
  same(LoadUnitHandle(h, 1, 2), nil)
  FlushChildHashtable(h, 1)
  assert(not HaveSavedInteger(h, 1, 2) and LoadInteger(h, 2, 2) == 8)

  -- A value that one viewer stores is everybody's after a sync.
  local cache = InitGameCache("sync")
  if GetLocalPlayer() == blue then
    StoreInteger(cache, "a", "b", 42)
    SyncStoredInteger(cache, "a", "b")
  end
  SetPlayerState(red, PLAYER_STATE_RESOURCE_GOLD, GetStoredInteger(cache, "a", "b"))
  same(GetPlayerState(red, PLAYER_STATE_RESOURCE_GOLD), 42)

  -- Each viewer reads back its own save file, in either of the ways that maps write them.
  on(function() note(BlzGetTriggerSyncData()) end, function(t)
    for slot = 0, 2 do BlzTriggerRegisterPlayerSyncEvent(t, Player(slot), "", false) end
  end)
  PreloadGenClear()
  if GetLocalPlayer() == red then
    Preload('")\ncall SetPlayerName(Player(5), "red-code")\n//')
    PreloadGenEnd("Saves\\slot.txt")
  elseif GetLocalPlayer() == blue then
    Preload('")\nendfunction\n//!beginusercode\nSetPlayerName(Player(5), ("blue"):upper())\n//!endusercode\n//')
    PreloadGenEnd("saves/SLOT.txt")
  end
  wait(0.6)
  Preloader("saves\\slot.txt")
  for slot = 0, 2 do
    if GetLocalPlayer() == Player(slot) then BlzSendSyncData("", GetPlayerName(Player(5))) end
  end
  wait(0.1)
  noted("red-code BLUE Player 6")

  local counts, pool = {}, CreateUnitPool()
  for _ = 1, 300 do
    local n = GetRandomInt(-1, 1)
    counts[n] = (counts[n] or 0) + 1
  end
  same(counts[-1] + counts[0] + counts[1], 300)
  SetRandomSeed(5)
  local drawn = GetRandomReal(0, 1)
  SetRandomSeed(5)
  same(GetRandomReal(0, 1), drawn)
  UnitPoolAddUnitType(pool, id("hfoo"), 1)
  UnitPoolAddUnitType(pool, id("hkni"), 5)
  UnitPoolRemoveUnitType(pool, id("hkni"))
  same(GetUnitTypeId(PlaceRandomUnit(pool, red, 0, 0, 0)), id("hfoo"))
end
