// The ground, the weather and the fog of war.

function GetTerrainCliffLevelBJ takes location at returns integer
    return GetTerrainCliffLevel(GetLocationX(at), GetLocationY(at))
endfunction

function GetTerrainTypeBJ takes location at returns integer
    return GetTerrainType(GetLocationX(at), GetLocationY(at))
endfunction

function GetTerrainVarianceBJ takes location at returns integer
    return GetTerrainVariance(GetLocationX(at), GetLocationY(at))
endfunction

function SetTerrainTypeBJ takes location at, integer tile, integer variation, integer size, integer shape returns nothing
    call SetTerrainType(GetLocationX(at), GetLocationY(at), tile, variation, size, shape)
endfunction

function IsTerrainPathableBJ takes location at, pathingtype kind returns boolean
    return IsTerrainPathable(GetLocationX(at), GetLocationY(at), kind)
endfunction

function SetTerrainPathableBJ takes location at, pathingtype kind, boolean on returns nothing
    call SetTerrainPathable(GetLocationX(at), GetLocationY(at), kind, on)
endfunction

function IsPointBlightedBJ takes location at returns boolean
    return IsPointBlighted(GetLocationX(at), GetLocationY(at))
endfunction

function SetBlightRectBJ takes boolean on, player p, rect area returns nothing
    call SetBlightRect(p, area, on)
endfunction

function SetBlightRadiusLocBJ takes boolean on, player p, location at, real radius returns nothing
    call SetBlightLoc(p, at, radius, on)
endfunction

function SetWaterBaseColorBJ takes real red, real green, real blue, real transparency returns nothing
    call SetWaterBaseColor(PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function SetTerrainFogExBJ takes integer style, real near, real far, real density, real red, real green, real blue returns nothing
    call SetTerrainFogEx(style, near, far, density, red * 0.01, green * 0.01, blue * 0.01)
endfunction

function ResetTerrainFogBJ takes nothing returns nothing
    call ResetTerrainFog()
endfunction

function SetDoodadAnimationBJ takes string name, integer id, real radius, location at returns nothing
    call SetDoodadAnimation(GetLocationX(at), GetLocationY(at), radius, id, false, name, false)
endfunction

function SetDoodadAnimationRectBJ takes string name, integer id, rect area returns nothing
    call SetDoodadAnimationRect(area, id, name, false)
endfunction

function AddWeatherEffectSaveLast takes rect area, integer id returns weathereffect
    set bj_lastCreatedWeatherEffect = AddWeatherEffect(area, id)
    return bj_lastCreatedWeatherEffect
endfunction

function GetLastCreatedWeatherEffect takes nothing returns weathereffect
    return bj_lastCreatedWeatherEffect
endfunction

function RemoveWeatherEffectBJ takes weathereffect weather returns nothing
    call RemoveWeatherEffect(weather)
endfunction

function GetLastCreatedTerrainDeformation takes nothing returns terraindeformation
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationCraterBJ takes real seconds, boolean permanent, location at, real radius, real depth returns terraindeformation
    set bj_lastCreatedTerrainDeformation = TerrainDeformCrater(GetLocationX(at), GetLocationY(at), radius, depth, R2I(seconds * 1000), permanent)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationRippleBJ takes real seconds, boolean downOnly, location at, real inner, real outer, real depth, real period, real width returns terraindeformation
    if outer <= 0 or period <= 0 or width <= 0 then
        return null
    endif
    set bj_lastCreatedTerrainDeformation = TerrainDeformRipple(GetLocationX(at), GetLocationY(at), outer, depth, R2I(seconds * 1000), 1, 2 * outer / width, 2 * seconds / period, inner / outer, downOnly)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationWaveBJ takes real seconds, location from, location to, real radius, real depth, real trail returns terraindeformation
    local real length = DistanceBetweenPoints(from, to)
    local real angle = AngleBetweenPoints(from, to)
    if length == 0 or seconds <= 0 then
        return null
    endif
    set bj_lastCreatedTerrainDeformation = TerrainDeformWave(GetLocationX(from), GetLocationY(from), CosBJ(angle), SinBJ(angle), length, length / seconds, radius, depth, R2I(trail * 1000), 1)
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationRandomBJ takes real seconds, location at, real radius, real least, real most, real interval returns terraindeformation
    set bj_lastCreatedTerrainDeformation = TerrainDeformRandom(GetLocationX(at), GetLocationY(at), radius, least, most, R2I(seconds * 1000), R2I(interval * 1000))
    return bj_lastCreatedTerrainDeformation
endfunction

function TerrainDeformationStopBJ takes terraindeformation deformation, real seconds returns nothing
    call TerrainDeformStop(deformation, R2I(seconds * 1000))
endfunction

function GetLastCreatedFogModifier takes nothing returns fogmodifier
    return bj_lastCreatedFogModifier
endfunction

function CreateFogModifierRectSimple takes player p, fogstate state, rect area, boolean afterUnits returns fogmodifier
    set bj_lastCreatedFogModifier = CreateFogModifierRect(p, state, area, true, afterUnits)
    return bj_lastCreatedFogModifier
endfunction

function CreateFogModifierRadiusLocSimple takes player p, fogstate state, location at, real radius, boolean afterUnits returns fogmodifier
    set bj_lastCreatedFogModifier = CreateFogModifierRadiusLoc(p, state, at, radius, true, afterUnits)
    return bj_lastCreatedFogModifier
endfunction

function ow3_StartIf takes boolean start, fogmodifier modifier returns fogmodifier
    if start then
        call FogModifierStart(modifier)
    endif
    return modifier
endfunction

function CreateFogModifierRectBJ takes boolean start, player p, fogstate state, rect area returns fogmodifier
    return ow3_StartIf(start, CreateFogModifierRectSimple(p, state, area, false))
endfunction

function CreateFogModifierRadiusLocBJ takes boolean start, player p, fogstate state, location at, real radius returns fogmodifier
    return ow3_StartIf(start, CreateFogModifierRadiusLocSimple(p, state, at, radius, false))
endfunction

function FogEnableOn takes nothing returns nothing
    call FogEnable(true)
endfunction

function FogEnableOff takes nothing returns nothing
    call FogEnable(false)
endfunction

function FogMaskEnableOn takes nothing returns nothing
    call FogMaskEnable(true)
endfunction

function FogMaskEnableOff takes nothing returns nothing
    call FogMaskEnable(false)
endfunction
