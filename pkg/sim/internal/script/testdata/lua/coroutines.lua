local co = coroutine.create(function(a, b)
  print("start", a, b, coroutine.isyieldable(), select(2, coroutine.running()))
  print("got", coroutine.yield(a + b))
  print(pcall(function() print("inside", coroutine.yield("from pcall")) error("after") end))
  return "done", 2
end)
for i = 1, 4 do print(coroutine.status(co), coroutine.resume(co, i, 10)) end
print(coroutine.isyieldable(), select(2, coroutine.running()), pcall(coroutine.yield))
local function walk(n) if n > 0 then walk(n - 1) coroutine.yield(n) walk(n - 1) end end
for n in coroutine.wrap(function() walk(3) end) do print(n) end
local outer
outer = coroutine.create(function()
  print(coroutine.resume(coroutine.create(function() print(coroutine.status(outer), coroutine.resume(outer)) coroutine.yield("inner") end)))
  print(coroutine.status(outer))
  error({})
end)
print((coroutine.resume(outer)), coroutine.status(outer))
local lazy = setmetatable({}, { __index = function(_, k) return coroutine.yield(k) end, __add = coroutine.yield,
  __lt = function() return coroutine.yield("lt") end, __concat = function() return coroutine.yield("concat") end })
local step = coroutine.wrap(function() return lazy.key, lazy + 1, lazy < lazy, "a" .. lazy .. "b" end)
print(step()) print(select("#", step("value"))) print(step("sum")) print(step(nil)) print(step("joined"))
print(pcall(step))
print(coroutine.resume(coroutine.create(function() table.sort({ 1, 2 }, coroutine.yield) end)))
print(pcall(coroutine.wrap(function() error("wrapped", 0) end)))
print(coroutine.wrap(function() for k in function() return coroutine.yield("iterator") end do return k end end)())
print(coroutine.wrap(function(...) return select("#", ...), table.unpack({}, 1, 40) end)(nil, nil))
