// An ow3 map. The functions from Loot on are generated from its layout.

function Building takes integer id, real x, real y returns unit
    return CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), id, x, y, 270.0)
endfunction

// A creep in a camp leaves passers-by alone.
function Creep takes integer id, real x, real y, real facing returns unit
    local unit u = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), id, x, y, facing)
    call SetUnitAcquireRange(u, 200.0)
    return u
endfunction

function WhenDefeated takes unit u, code action returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_DEATH)
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_CHANGE_OWNER)
    call TriggerAddAction(t, action)
endfunction

function Seat takes integer slot, real x, real y, racepreference preferred returns nothing
    call DefineStartLocation(slot, x, y)
    call SetPlayerStartLocation(Player(slot), slot)
    call SetPlayerColor(Player(slot), ConvertPlayerColor(slot))
    call SetPlayerRacePreference(Player(slot), preferred)
    call SetPlayerRaceSelectable(Player(slot), true)
    call SetPlayerController(Player(slot), MAP_CONTROL_USER)
    call SetPlayerSlotAvailable(Player(slot), MAP_CONTROL_USER)
endfunction

// The camera may go x and y from the middle of the map.
function SetScene takes real x, real y returns nothing
    call SetCameraBounds(-x, -y, x, y, -x, y, x, -y)
    call SetDayNightModels("Environment\\DNC\\DNCLordaeron\\DNCLordaeronTerrain\\DNCLordaeronTerrain.mdl", "Environment\\DNC\\DNCLordaeron\\DNCLordaeronUnit\\DNCLordaeronUnit.mdl")
    call SetAmbientDaySound("LordaeronSummerDay")
    call SetAmbientNightSound("LordaeronSummerNight")
    call SetMapMusic("Music", true, 0)
endfunction
