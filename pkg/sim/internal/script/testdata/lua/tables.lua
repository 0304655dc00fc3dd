local function show(t) print(#t, table.concat(t, ",")) end
local t = { 5, 3, 8 }
table.insert(t, 1) table.insert(t, 2, 7) show(t)
print(table.remove(t), table.remove(t, 1), table.remove({}), table.remove(t, #t + 1)) show(t)
table.sort(t) show(t)
table.sort(t, function(a, b) return a > b end) show(t)
show(table.move(t, 1, 3, 2)) show(table.move(t, 2, 4, 1, {}))
print(table.unpack({ 1, 2, 3 }, 2, 4)) print(table.pack(1, nil, 3).n, table.concat({ 1, 2.5, "x" }, " ", 2, 3))
print(#{ 1, nil, 3 }, #{ nil }, #{ n = 1 }, #{ [1] = 1, [2] = 2 }, ({ [1] = "a", "b" })[1], next({}), rawlen({ 1 }))
t = {} t[3] = "c" t[2] = "b" t[1.0] = "a" t[1.5] = "h" show(t) print(t[1.5], t[2.0])
for i = 1, 100 do t[i] = i t["k" .. i] = i end
local sum = 0
for k, v in pairs(t) do sum = sum + (tonumber(v) or 0) t[k] = nil end
print(sum, next(t))
sum = 0
for k in pairs { [0] = 1, 2, 3 } do sum = sum + k + 1 end
print(sum)
for i, v in ipairs { 1, 2, nil, 4 } do print(i, v) end
local long = load("return {" .. ("1,"):rep(49) .. "nil," .. ("2,"):rep(70) .. "}")()
print(#long, long[50], long[51])

local V = {}
V.__index = V
local function v(x) return setmetatable({ x = x }, V) end
local function x(a) return type(a) == "table" and "v" .. a.x or a end
for name in ("add sub mul div mod idiv pow band bor bxor shl shr concat"):gmatch "%a+" do
  V["__" .. name] = function(a, b) return name .. "(" .. x(a) .. "," .. x(b) .. ")" end
end
V.__unm = function() return "neg" end V.__bnot = function() return "not" end V.__len = function() return 42 end
V.__eq = function(a, b) return a.x == b.x end
V.__lt = function(a, b) return (tonumber(a) or a.x) < (tonumber(b) or b.x) end
V.__call = function(self, a, b) return self.x, a, b end
V.__tostring = function(self) return "<" .. self.x .. ">" end
function V:twice() return self.x * 2 end
local p, q = v(1), v(2)
print(p + 1, 1 - p, p * q, p / 2, p % 2, p // 2, p ^ 2, p & 1, 1.5 | p, p ~ q, p << 1, p >> 1, -p, ~p, #p, p - 1)
print("a" .. "b" .. p .. "c" .. "d", p .. q .. 1, p == v(1), p ~= q, p < q, p <= q, p > q, p >= p, p < 2, p >= 2, 0 < p)
print(p(3, 4)) print(pcall(p, 5)) print(p, q:twice(), ("%s"):format(p), rawequal(p, v(1)))
local log = {}
local proxy = setmetatable({}, {
  __index = function(_, k) return log[k] end, __newindex = log, __len = function() return #log end,
  __pairs = function() return ipairs(log) end, __metatable = "locked" })
table.insert(proxy, "a") proxy[2] = "b" table.insert(proxy, 1, "z")
for k, value in pairs(proxy) do print(k, value, rawget(proxy, k)) end
for k, value in ipairs(proxy) do print(k, value) end
print(getmetatable(proxy), pcall(setmetatable, proxy, {}))
local chain = { deep = true }
for _ = 1, 20 do chain = setmetatable({}, { __index = chain }) end
print(chain.deep, chain.none, getmetatable("").__index == string)

local keep, values, keys = {}, setmetatable({}, { __mode = "v" }), setmetatable({}, { __mode = "k" })
local function fill()
  values.kept, values.lost, values.text = keep, {}, "s"
  local lost = {}
  keys[keep], keys[lost] = { "held" }, { lost }
end
fill() collectgarbage()
local n = 0
for _ in pairs(keys) do n = n + 1 end
print(values.kept == keep, values.lost, values.text, keys[keep][1], n)
