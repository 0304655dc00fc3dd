// Players' resources, technology, alliances and slots.

function ConvertedPlayer takes integer number returns player
    return Player(number - 1)
endfunction

function GetConvertedPlayerId takes player p returns integer
    return GetPlayerId(p) + 1
endfunction

function IsPlayerSlotState takes player p, playerslotstate state returns boolean
    return GetPlayerSlotState(p) == state
endfunction

function ow3_IsPlaying takes integer p returns boolean
    return GetPlayerSlotState(Player(p)) == PLAYER_SLOT_STATE_PLAYING
endfunction

function GetPlayerStartLocationX takes player p returns real
    return GetStartLocationX(GetPlayerStartLocation(p))
endfunction

function GetPlayerStartLocationY takes player p returns real
    return GetStartLocationY(GetPlayerStartLocation(p))
endfunction

function GetPlayerStartLocationLoc takes player p returns location
    return GetStartLocationLoc(GetPlayerStartLocation(p))
endfunction

function AdjustPlayerStateSimpleBJ takes player p, playerstate state, integer change returns nothing
    call SetPlayerState(p, state, GetPlayerState(p, state) + change)
endfunction

// What a script gives a player counts as gathered.
function AdjustPlayerStateBJ takes integer change, player p, playerstate state returns nothing
    if change > 0 and state == PLAYER_STATE_RESOURCE_GOLD then
        call AdjustPlayerStateSimpleBJ(p, PLAYER_STATE_GOLD_GATHERED, change)
    elseif change > 0 and state == PLAYER_STATE_RESOURCE_LUMBER then
        call AdjustPlayerStateSimpleBJ(p, PLAYER_STATE_LUMBER_GATHERED, change)
    endif
    call AdjustPlayerStateSimpleBJ(p, state, change)
endfunction

function SetPlayerStateBJ takes player p, playerstate state, integer value returns nothing
    call AdjustPlayerStateBJ(value - GetPlayerState(p, state), p, state)
endfunction

function SetPlayerFlagBJ takes playerstate state, boolean on, player p returns nothing
    call SetPlayerState(p, state, IntegerTertiaryOp(on, 1, 0))
endfunction

function IsPlayerFlagSetBJ takes playerstate state, player p returns boolean
    return GetPlayerState(p, state) == 1
endfunction

function SetPlayerTaxRateBJ takes integer rate, playerstate resource, player from, player to returns nothing
    call SetPlayerTaxRate(from, to, resource, rate)
endfunction

function GetPlayerTaxRateBJ takes playerstate resource, player from, player to returns integer
    return GetPlayerTaxRate(from, to, resource)
endfunction

function SetPlayerHandicapBJ takes player p, real percent returns nothing
    call SetPlayerHandicap(p, percent * 0.01)
endfunction

function GetPlayerHandicapBJ takes player p returns real
    return GetPlayerHandicap(p) * 100
endfunction

function SetPlayerHandicapXPBJ takes player p, real percent returns nothing
    call SetPlayerHandicapXP(p, percent * 0.01)
endfunction

function GetPlayerHandicapXPBJ takes player p returns real
    return GetPlayerHandicapXP(p) * 100
endfunction

function SetPlayerHandicapDamageBJ takes player p, real percent returns nothing
    call SetPlayerHandicapDamage(p, percent * 0.01)
endfunction

function GetPlayerHandicapDamageBJ takes player p returns real
    return GetPlayerHandicapDamage(p) * 100
endfunction

function SetPlayerHandicapReviveTimeBJ takes player p, real percent returns nothing
    call SetPlayerHandicapReviveTime(p, percent * 0.01)
endfunction

function GetPlayerHandicapReviveTimeBJ takes player p returns real
    return GetPlayerHandicapReviveTime(p) * 100
endfunction

function SetPlayerTechResearchedSwap takes integer id, integer level, player p returns nothing
    call SetPlayerTechResearched(p, id, level)
endfunction

function SetPlayerTechMaxAllowedSwap takes integer id, integer most, player p returns nothing
    call SetPlayerTechMaxAllowed(p, id, most)
endfunction

function SetPlayerMaxHeroesAllowed takes integer most, player p returns nothing
    call SetPlayerTechMaxAllowed(p, 'HERO', most)
endfunction

function GetPlayerTechCountSimple takes integer id, player p returns integer
    return GetPlayerTechCount(p, id, true)
endfunction

function GetPlayerTechMaxAllowedSwap takes integer id, player p returns integer
    return GetPlayerTechMaxAllowed(p, id)
endfunction

function ReducePlayerTechMaxAllowed takes player p, integer id, integer most returns nothing
    local integer old = GetPlayerTechMaxAllowed(p, id)
    if old < 0 or most < old then
        call SetPlayerTechMaxAllowed(p, id, most)
    endif
endfunction

function SetPlayerAbilityAvailableBJ takes boolean on, integer id, player p returns nothing
    call SetPlayerAbilityAvailable(p, id, on)
endfunction

function SetPlayerUnitAvailableBJ takes integer id, boolean on, player p returns nothing
    call SetPlayerTechMaxAllowed(p, id, IntegerTertiaryOp(on, -1, 0))
endfunction

function SetPlayerOnScoreScreenBJ takes boolean on, player p returns nothing
    call SetPlayerOnScoreScreen(p, on)
endfunction

function SetPlayerColorBJEnum takes nothing returns nothing
    call SetUnitColor(GetEnumUnit(), bj_setPlayerTargetColor)
endfunction

function SetPlayerColorBJ takes player p, playercolor color, boolean unitsToo returns nothing
    call SetPlayerColor(p, color)
    if unitsToo then
        set bj_setPlayerTargetColor = color
        call ow3_ForUnitsOf(p, function SetPlayerColorBJEnum)
    endif
endfunction

function SetPlayerAllianceBJ takes player from, alliancetype kind, boolean on, player to returns nothing
    if from != to then
        call SetPlayerAlliance(from, to, kind, on)
    endif
endfunction

// The first five kinds, from passive to shared spells, make an ally.
function SetPlayerAllianceStateAllyBJ takes player from, player to, boolean on returns nothing
    local integer kind = 0
    loop
        exitwhen kind >= 5
        call SetPlayerAlliance(from, to, ConvertAllianceType(kind), on)
        set kind = kind + 1
    endloop
endfunction

function SetPlayerAllianceStateVisionBJ takes player from, player to, boolean on returns nothing
    call SetPlayerAlliance(from, to, ALLIANCE_SHARED_VISION, on)
endfunction

function SetPlayerAllianceStateControlBJ takes player from, player to, boolean on returns nothing
    call SetPlayerAlliance(from, to, ALLIANCE_SHARED_CONTROL, on)
endfunction

function SetPlayerAllianceStateFullControlBJ takes player from, player to, boolean on returns nothing
    call SetPlayerAlliance(from, to, ALLIANCE_SHARED_ADVANCED_CONTROL, on)
endfunction

function SetPlayerAllianceStateBJ takes player from, player to, integer state returns nothing
    if from == to or state < bj_ALLIANCE_UNALLIED or state > bj_ALLIANCE_NEUTRAL_VISION then
        return
    endif
    call SetPlayerAllianceStateAllyBJ(from, to, state >= bj_ALLIANCE_ALLIED and state <= bj_ALLIANCE_ALLIED_ADVUNITS)
    call SetPlayerAlliance(from, to, ALLIANCE_PASSIVE, state >= bj_ALLIANCE_ALLIED)
    call SetPlayerAllianceStateVisionBJ(from, to, state != bj_ALLIANCE_UNALLIED and state != bj_ALLIANCE_ALLIED and state != bj_ALLIANCE_NEUTRAL)
    call SetPlayerAllianceStateControlBJ(from, to, state == bj_ALLIANCE_ALLIED_UNITS or state == bj_ALLIANCE_ALLIED_ADVUNITS)
    call SetPlayerAllianceStateFullControlBJ(from, to, state == bj_ALLIANCE_ALLIED_ADVUNITS)
endfunction

function SetForceAllianceStateBJ takes force givers, force takers, integer state returns nothing
    local integer from = 0
    local integer to
    loop
        exitwhen from >= bj_MAX_PLAYER_SLOTS
        set to = 0
        loop
            exitwhen to >= bj_MAX_PLAYER_SLOTS
            if IsPlayerInForce(Player(from), givers) and IsPlayerInForce(Player(to), takers) then
                call SetPlayerAllianceStateBJ(Player(from), Player(to), state)
            endif
            set to = to + 1
        endloop
        set from = from + 1
    endloop
endfunction

function PlayersAreCoAllied takes player a, player b returns boolean
    return a == b or (GetPlayerAlliance(a, b, ALLIANCE_PASSIVE) and GetPlayerAlliance(b, a, ALLIANCE_PASSIVE))
endfunction

function ow3_ShareWithTeam takes player from, boolean computersOnly returns nothing
    local player to
    local integer p = 0
    loop
        exitwhen p >= bj_MAX_PLAYERS
        set to = Player(p)
        if to != from and PlayersAreCoAllied(from, to) and (not computersOnly or GetPlayerController(to) == MAP_CONTROL_COMPUTER) then
            call SetPlayerAllianceStateVisionBJ(from, to, true)
            call SetPlayerAllianceStateControlBJ(from, to, true)
            call SetPlayerAllianceStateFullControlBJ(from, to, true)
        endif
        set p = p + 1
    endloop
endfunction

function ShareEverythingWithTeamAI takes player p returns nothing
    call ow3_ShareWithTeam(p, true)
endfunction

function ShareEverythingWithTeam takes player p returns nothing
    call ow3_ShareWithTeam(p, false)
endfunction

// Anyone may attack the victim, but it attacks nobody, and creeps leave it alone.
function ConfigureNeutralVictim takes nothing returns nothing
    local player victim = Player(bj_PLAYER_NEUTRAL_VICTIM)
    local integer p = 0
    loop
        exitwhen p >= bj_MAX_PLAYERS
        call SetPlayerAlliance(victim, Player(p), ALLIANCE_PASSIVE, true)
        call SetPlayerAlliance(Player(p), victim, ALLIANCE_PASSIVE, false)
        set p = p + 1
    endloop
    call SetPlayerAlliance(victim, Player(PLAYER_NEUTRAL_AGGRESSIVE), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(PLAYER_NEUTRAL_AGGRESSIVE), victim, ALLIANCE_PASSIVE, true)
    call SetPlayerFlagBJ(PLAYER_STATE_GIVES_BOUNTY, false, victim)
endfunction

function MakeUnitsPassiveForPlayerEnum takes nothing returns nothing
    call SetUnitOwner(GetEnumUnit(), Player(bj_PLAYER_NEUTRAL_VICTIM), false)
endfunction

function MakeUnitsPassiveForPlayer takes player p returns nothing
    call CachePlayerHeroData(p)
    call ow3_ForUnitsOf(p, function MakeUnitsPassiveForPlayerEnum)
endfunction

function MakeUnitsPassiveForTeam takes player member returns nothing
    local integer p = 0
    loop
        exitwhen p >= bj_MAX_PLAYERS
        if PlayersAreCoAllied(member, Player(p)) then
            call MakeUnitsPassiveForPlayer(Player(p))
        endif
        set p = p + 1
    endloop
endfunction

function CheckInitPlayerSlotAvailability takes nothing returns nothing
    local integer p
    if not bj_slotControlReady then
        set bj_slotControlReady = true
        set p = 0
        loop
            exitwhen p >= bj_MAX_PLAYERS
            set bj_slotControlUsed[p] = false
            set bj_slotControl[p] = MAP_CONTROL_USER
            set p = p + 1
        endloop
    endif
endfunction

function SetPlayerSlotAvailable takes player p, mapcontrol control returns nothing
    call CheckInitPlayerSlotAvailability()
    set bj_slotControlUsed[GetPlayerId(p)] = true
    set bj_slotControl[GetPlayerId(p)] = control
endfunction

function TeamInitPlayerSlots takes integer teams returns nothing
    local integer dealt = 0
    local integer p = 0
    call SetTeams(teams)
    call CheckInitPlayerSlotAvailability()
    loop
        exitwhen p >= bj_MAX_PLAYERS
        if bj_slotControlUsed[p] then
            call SetPlayerTeam(Player(p), ModuloInteger(dealt, IMaxBJ(teams, 1)))
            set dealt = dealt + 1
        endif
        set p = p + 1
    endloop
endfunction

function MeleeInitPlayerSlots takes nothing returns nothing
    call TeamInitPlayerSlots(bj_MAX_PLAYERS)
endfunction

function FFAInitPlayerSlots takes nothing returns nothing
    call TeamInitPlayerSlots(bj_MAX_PLAYERS)
endfunction

function OneOnOneInitPlayerSlots takes nothing returns nothing
    call SetPlayers(2)
    call TeamInitPlayerSlots(2)
endfunction

function InitGenericPlayerSlots takes nothing returns nothing
    local gametype game = GetGameTypeSelected()
    if game == GAME_TYPE_MELEE or game == GAME_TYPE_FFA then
        call MeleeInitPlayerSlots()
    elseif game == GAME_TYPE_ONE_ON_ONE then
        call OneOnOneInitPlayerSlots()
    elseif game == GAME_TYPE_TWO_TEAM_PLAY then
        call TeamInitPlayerSlots(2)
    elseif game == GAME_TYPE_THREE_TEAM_PLAY then
        call TeamInitPlayerSlots(3)
    elseif game == GAME_TYPE_FOUR_TEAM_PLAY then
        call TeamInitPlayerSlots(4)
    endif
endfunction
