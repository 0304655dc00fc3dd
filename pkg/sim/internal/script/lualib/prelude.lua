local error, create, resume = error, coroutine.create, coroutine.wrap
local byte, gmatch_step = string.byte, string.gmatch
local setmetatable, tostring = setmetatable, tostring

-- The builtin under this name resumes, and raises any error.
function coroutine.wrap(f)
  local co = create(f)
  return function(...) return resume(co, ...) end
end

-- The builtin under this name takes one step: see gmatchStep.
function string.gmatch(s, pattern)
  local from, last = gmatch_step(s, pattern)
  local function advance(stop, ...)
    if not stop then return nil end
    from, last = stop, stop
    return ...
  end
  return function() return advance(gmatch_step(s, pattern, from, last)) end
end

-- What the game adds. Random numbers come from the simulation's own generator.

function math.random(m, n)
  if not m then return GetRandomReal(0, 1) end
  if not n then m, n = 1, m end
  return GetRandomInt(m // 1, n // 1)
end

function math.randomseed(seed) SetRandomSeed(seed // 1) end

function FourCC(id)
  local a, b, c, d = byte(id, 1, 4)
  if not d then error("FourCC needs four characters, not '" .. tostring(id) .. "'", 2) end
  return a << 24 | b << 16 | c << 8 | d
end

-- A JASS array: an unset item reads as the default.
function __jarray(default)
  return setmetatable({}, { __index = function() return default end })
end

-- The editor keeps the variables that trigger events watch in this table, and
-- declares them by calling it. Any global can be watched here, so it is _G.
globals = setmetatable({}, { __index = _G, __newindex = _G, __call = function(self, declare) declare(self) end })

-- Lua needs no declaration to use a handle type.
function TypeDefine() end

_DEBUG = false
