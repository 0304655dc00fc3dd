function test()
  local early = spawn("hfoo", red, 1100, 400)
  local region = CreateRegion()
  RegionAddRect(region, Rect(1000, -500, 1500, 500))
  on(function() note("in" .. GetUnitUserData(GetEnteringUnit())) same(GetTriggeringRegion(), region) end,
    TriggerRegisterEnterRegion, region, Filter(function() note("filter") return true end))
  on(function() note("out" .. GetUnitUserData(GetLeavingUnit())) end, TriggerRegisterLeaveRegion, region, nil)

  -- The filter runs at once, and the trigger after this thread has gone on.
  local made = spawn("hfoo", red, 1200, -400)
  noted("filter")
  SetUnitUserData(made, 1)
  wait(0.1)
  noted("in1")

  local walker = spawn("hkni", red, 700, 0)
  SetUnitUserData(walker, 2)
  IssuePointOrder(walker, "move", 1800, 0)
  wait(4)
  noted("filter in2 out2")
  SetUnitX(early, -1000)
  RemoveUnit(made)
  wait(0.1)
  noted("out0")

  RegionClearRect(region, Rect(1200, -100, 1300, 100))
  assert(IsPointInRegion(region, 1100, 0) and IsPointInRegion(region, 1250, 200) and not IsPointInRegion(region, 1250, 0))
  RemoveRegion(region)
  SetUnitPosition(walker, 1100, 0)
  wait(0.1)
  noted("")

  on(function() note(GetUnitUserData(GetTriggerUnit())) end, TriggerRegisterUnitInRange, early, 300, nil)
  SetUnitPosition(walker, -800, 400)
  wait(1)
  noted("2")
end
