local function try(f, ...) print(pcall(f, ...)) end
local up, t = nil, {}
try(function() return up.x end) try(function() return missing.x end) try(function() t.a.b = 1 end)
try(function() local f f() end) try(function() t:method() end) try(function() missing() end)
try(function() return t + 1 end) try(function() local s = "x" return 2 * s end) try(function() return "a" .. t.none .. "b" end)
try(function() return #up end) try(function() return 1 < "2" end) try(function() return t < t end) try(function() return t > 1 end)
try(function() return 1 // 0 end) try(function() return 1 % 0 end) try(function() return 1.5 & 1 end) try(function() return t & 1 end)
try(function() t[nil] = 1 end) try(function() t[0 / 0] = 1 end) try(function() for i = 1, t do end end) try(function() for _ in 5 do end end)
try(error) try(error, "plain") try(function() error("here") end) try(function() error("bare", 0) end)
local function blame() error("caller", 2) end
try(function()
  blame()
end)
print(select(2, pcall(error, t)) == t)
try(assert, false) try(assert, nil, "why") try(assert, 1, 2, 3) try(pcall, error, "inner")
print(xpcall(function(a, b) return a + b, "more" end, print, 1, 2))
print(xpcall(function() error("boom") end, function(e) return "handled " .. e end))
try(function() string.rep() end) try(function() math.floor({}) end) try(function() table.insert(t, 5, 1) end)
try(function() setmetatable(1, t) end) try(function() string.char(256) end) try(function() string.sub("x", 1.5) end)
try(function() table.concat({ t }) end) try(function() table.sort({ 1, 2, 3 }, function() error("in sort") end) end)
try(function() next(t, "none") end)
local function forever() return 1 + forever() end
local ok, message = pcall(forever)
print(ok, message:find("stack overflow") ~= nil)
