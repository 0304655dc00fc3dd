print(1 // 2, -7 // 2, 7 // -2.0, -7 % 3, 7 % -3, 5.5 % -2, 1 / 2, 2 ^ 10, 7 // 0.0, -1 % math.huge, 3 - 0.5, -0.0)
print(1 == 1.0, "1" == 1, 1 < 1.5, "a" < "b", "Z" <= "a", 2 >= 2.0, nil == false, 0 / 0 ~= 0 / 0, 1e15, 1e100, 0x.8p1, 3e0)
print(5 & 3, 5 | 3, 5 ~ 3, ~5, 1 << 4, 256 >> 4, 1 << -1, 2.0 & 3, "6" | 1, "10" + 1, "0x10" * 2, -"2", 1 .. 2, 1.5 .. "")
print(nil or 1, false and 1, nil and 1, 1 and 2 or 3, not nil, not 0, 1 and nil or false, #"abc", 2 ^ 3 ^ 2, -2 ^ 2)
print("a\tb\65\x42\u{20AC}\z
       c\
d", [==[
x]]y]==], '\'', #"\0a") --[=[ a long
comment ]=]

local function three() return 1, 2, 3 end
local function count(...) return select("#", ...) end
print(three(), (three()), count(three(), three()), count(nil, nil), count((three())), #{ three(), three() }, select(-1, three()))
local a, b, c, d = three()
a, b = b, a
print(a, b, c, d)
local t, i = { 1, 2 }, 1
i, t[i] = 2, 9
print(i, t[1], t[2])
a = { a, a and b }
b = b and nil or a[2]
print(a[1], b)
local function rest(first, ...) local x, y = ... return first, x, y, ... end
print(rest()) print(rest(1, 2)) print(rest(1, 2, 3, 4))

local counters = {}
for n = 1, 3 do counters[n] = function() n = n + 10 return n end end
print(counters[1](), counters[1](), counters[2]())
local function pair() local v = 0 return function() v = v + 1 end, function() return function() return v end end end
local up, get = pair() up() up()
print(get()())
local function again(n) if n == 0 then again = "gone" return end return again(n - 1) end
again(3) print(again)
local function down(n) if n == 0 then return "deep" end return down(n - 1) end
print(down(300000))

for x = 1, 0 do print("never") end
for x = 3, 1, -1 do print(x) end
for x = 0.5, 1.5, 0.5 do print(x) end
for x = 1, 2.5 do local y = x x = 7 print(y) end
for x = 2147483646, 2147483647 do print(x) end
for x = 1, math.huge do if x > 2 then break end print(x) end
for x = 1, 3 do
  for y = 1, 3 do
    if y == 2 then goto continue end
    if x == 2 then goto out end
    local z = x * y
    print(z)
    ::continue::
  end
end
::out::
do
  local n, keep = 0, {}
  ::top::
  local own = n
  keep[#keep + 1] = function() own = own + 1 return own end
  n = n + 1
  if n < 3 then goto top end
  print(keep[1](), keep[3]())
end
i = 0
repeat local stop = i > 1 i = i + 1 until stop
while true do i = i + 1 if i > 5 then break end end
print(i)
for k, v, w in function(_, n) if n < 2 then return n + 1, "v", "w" end end, nil, 0 do print(k, v, w) end
for x = 1, 4 do if x == 1 then print("one") elseif x == 2 then print("two") elseif x < 4 then print("few") else print("many") end end

local object = { name = "o", inner = {} }
function object:greet(whom) return self.name .. whom end
function object.inner.f(...) return ... end
print(object:greet "!", object.inner.f { 1 } [1], ("x"):rep(2))
do local print, _ENV = print, { x = 5 } y = x + 1 print(y, _ENV.y) end
print(y, load("return 1 + ...")(2), load("x = 3 return x", "n", "t", {})(), x, load("return +"))
print(load("local print = print _ENV = { z = 4 } print(z)")())
local pieces = { "return ", "'read'" }
print(load(function() return table.remove(pieces, 1) end)())
for _, bad in ipairs { "goto x", "break", "x = ", "goto a local b ::a:: b = 1", "f() = 1", "return ...x", "x = 'a", "x = 1e", "for a do end" } do
  print(load(bad, "=s"))
end
