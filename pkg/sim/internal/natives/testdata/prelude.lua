-- What every test script has. Its test function runs in main, and may wait.
id, wait = FourCC, TriggerSleepAction
red, blue, teal = Player(0), Player(1), Player(2)

function same(got, want)
  if got ~= want then error(("got %s, want %s"):format(tostring(got), tostring(want)), 2) end
end

function near(got, want, within)
  if not (math.abs(got - want) <= (within or 0.001)) then error(("got %s, want about %s"):format(got, want), 2) end
end

function spawn(code, owner, x, y) return CreateUnit(owner or red, id(code), x or 0, y or 0, 0) end

local notes = {}
function note(text) notes[#notes + 1] = tostring(text) end

-- noted checks, and forgets, what has been noted so far.
function noted(want)
  local got = table.concat(notes, " ")
  notes = {}
  if got ~= want then error(("noted %q, want %q"):format(got, want), 2) end
end

-- on makes a trigger with one action, and registers it.
function on(action, register, ...)
  local t = CreateTrigger()
  TriggerAddAction(t, type(action) == "string" and function() note(action) end or action)
  if register then register(t, ...) end
  return t
end

local clock = CreateTimer()
TimerStart(clock, 1000, false, nil)
function now() return TimerGetElapsed(clock) end

function main()
  test()
  finished = true
end
