local s = "Hello, World"
print(s:sub(2, -2), s:sub(-100, 3), s:sub(5, 2), s:byte(-2, 100), s:upper(), s:lower(), s:reverse(), s:len(), ("ab"):rep(3, "-"), s:rep(0))
print(s:find("o")) print(s:find("o", 6)) print(s:find("l+")) print(s:find(".", 1, true)) print(s:find("", 13)) print(s:find("", 14)) print(s:find("(o)(r)"))
for _, p in ipairs { "^%a+", "%u%l*$", "(%w+), (%w+)", "()ll()", "[^%s,]+", "l-o", "%f[%a]W.-d", "(l)%1", "[%]a-f-]+", "x*", "H?e?z?l", "%p%s", "[]H]", "^e" } do
  print(p, s:match(p))
end
print(("f(a(b)c)d"):match("%b()"), ("a.b"):match("%."), ("a$b"):match("a$b"), ("\0x"):match("%c(.)"))
print(s:gsub("o", "0")) print(s:gsub("%w+", "<%0>", 1)) print(s:gsub("(%w+), (%w+)", "%2 %1 %%")) print(s:gsub("", "-")) print(s:gsub("%w*", "x"))
print(s:gsub("%a+", { Hello = 1, World = false })) print(s:gsub("%u", string.lower)) print(s:gsub("^H", "J")) print(s:gsub("()l", "%1"))
for k, v in ("a=1, b=2"):gmatch("(%w+)=(%w+)") do print(k, v) end
for w in ("a,,b"):gmatch("[^,]*") do print("<" .. w .. ">") end
for _, p in ipairs { "(", "%", "[a", ")", "%1", "%b", "%fa" } do print(pcall(string.match, "a", p)) end
print(pcall(string.gsub, "a", "a", "%2"))

print(("%d|%5d|%-5d|%05d|%+d|%.3d|% d|%i"):format(1, 2, 3, -4, 5, 6, 7, 8.0))
print(("%x|%X|%#x|%o|%#o|%c|%08x"):format(255, 255, 255, 8, 8, 65, 48879))
print(("%f|%.2f|%8.3f|%-8.1f|%+.0f|%e|%.2E|%08.2f|%#.0f"):format(1, 2.345, 3, 4.25, 5.5, 12345.678, 0.00012, -1.5, 2))
print(("%g|%g|%g|%g|%.3g|%G|%.0g|%a|%f|%#g"):format(100000, 1e6, 0.0001, 0.00001, 3.14159, 1e-10, 25, 1.5, 1 / 0, 1.5))
print(("%s|%10s|%-6s|%.2s|%s|%5s|%%"):format("a", "b", nil, "xyz", 1.5, "é"))
print(("%q|%q|%q|%q"):format("a\n\"\\\0" .. "1\r", 7, 0.5, true), pcall(string.format, "%y", 1))
print(tonumber("0x1F"), tonumber(" 12 "), tonumber("1e2"), tonumber("z", 36), tonumber("-101", 2), tonumber("8", 8), tonumber(""), tonumber("1 2"),
  tonumber("inf"), tonumber("0x"), tonumber("1_0"), tonumber(".5"), tonumber("5."), tonumber("-0x10"), tonumber("+ 1"), tonumber(nil == 1))

print(string.pack(">I4", 1751543663), string.unpack(">I4", "hfoo"))
print(string.unpack("<i2 B z s1 c3 d f i8", string.pack("<i2 B z s1 c3 d f i8", -2, 200, "zero", "len", "ab", 0.1, 0.5, -3)))
print(string.packsize("!4 b i4 b Xi2 x"), string.pack("!<b h", 1, 2):byte(1, -1))
local u = "añ€😀"
print(utf8.char(97, 241, 8364, 128512) == u, utf8.len(u), utf8.len("a\xff"), utf8.codepoint(u, 1, -1))
print(utf8.offset(u, 3), utf8.offset(u, -1), utf8.offset(u, 0, 5), utf8.offset(u, 5), utf8.offset(u, 6), utf8.offset(u, -5), u:match(utf8.charpattern, 2))
for at, code in utf8.codes(u) do print(at, code) end

print(math.floor(-1.5), math.ceil(1.2), math.floor(1e100), math.abs(-3), math.abs(-0.5), math.max(1, 2.5, 2), math.min(3, 1, 1.0), math.sqrt(16))
print(math.fmod(-7, 2), math.fmod(7.5, 2), math.tointeger(3.0), math.tointeger(3.5), math.type(1), math.type(1.0), math.type("1"), math.ult(1, -1))
print(math.modf(-2.5)) print(math.modf(3)) print(math.log(1000, 10), math.log(8, 2), math.pi, -math.huge, 10 ^ 2, 2 ^ -1, 9 ^ 0.5)
print(("%.12f"):rep(9, " "):format(math.sin(1), math.cos(1), math.tan(1), math.asin(0.5), math.acos(0.5), math.atan(1, -1), math.exp(1), math.log(5), math.rad(math.deg(2))))
print(os.date("!%Y-%m-%d %H:%M:%S %a %b %j %w", 86400 * 400 + 3723), os.date("!*t", 86400).day, os.difftime(5, 3))
