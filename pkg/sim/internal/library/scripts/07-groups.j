// Groups of units and forces of players. Maps call the callbacks, and read their globals, directly.

// Setting bj_wantDestroyGroup has the next function that reads a group destroy it.
function ForGroupBJ takes group g, code action returns nothing
    local boolean destroy = bj_wantDestroyGroup
    set bj_wantDestroyGroup = false
    call ForGroup(g, action)
    if destroy then
        call DestroyGroup(g)
    endif
endfunction

function GroupAddUnitSimple takes unit u, group g returns nothing
    call GroupAddUnit(g, u)
endfunction

function GroupRemoveUnitSimple takes unit u, group g returns nothing
    call GroupRemoveUnit(g, u)
endfunction

function GroupAddGroupEnum takes nothing returns nothing
    call GroupAddUnit(bj_groupAddGroupDest, GetEnumUnit())
endfunction

function GroupAddGroup takes group from, group to returns nothing
    set bj_groupAddGroupDest = to
    call ForGroupBJ(from, function GroupAddGroupEnum)
endfunction

function GroupRemoveGroupEnum takes nothing returns nothing
    call GroupRemoveUnit(bj_groupRemoveGroupDest, GetEnumUnit())
endfunction

function GroupRemoveGroup takes group unwanted, group from returns nothing
    set bj_groupRemoveGroupDest = from
    call ForGroupBJ(unwanted, function GroupRemoveGroupEnum)
endfunction

function GetLastCreatedGroupEnum takes nothing returns nothing
    call GroupAddUnit(bj_groupLastCreatedDest, GetEnumUnit())
endfunction

function GetLastCreatedGroup takes nothing returns group
    set bj_groupLastCreatedDest = CreateGroup()
    call ForGroup(bj_lastCreatedGroup, function GetLastCreatedGroupEnum)
    return bj_groupLastCreatedDest
endfunction

function CountUnitsInGroupEnum takes nothing returns nothing
    set bj_groupCountUnits = bj_groupCountUnits + 1
endfunction

function CountUnitsInGroup takes group g returns integer
    set bj_groupCountUnits = 0
    call ForGroupBJ(g, function CountUnitsInGroupEnum)
    return bj_groupCountUnits
endfunction

// Keeping the n-th candidate with a chance of one in n picks evenly in one pass.
function ow3_Keeps takes integer n returns boolean
    return GetRandomInt(1, n) == 1
endfunction

function GroupPickRandomUnitEnum takes nothing returns nothing
    set bj_groupRandomConsidered = bj_groupRandomConsidered + 1
    if ow3_Keeps(bj_groupRandomConsidered) then
        set bj_groupRandomCurrentPick = GetEnumUnit()
    endif
endfunction

function GroupPickRandomUnit takes group g returns unit
    set bj_groupRandomCurrentPick = null
    set bj_groupRandomConsidered = 0
    call ForGroupBJ(g, function GroupPickRandomUnitEnum)
    return bj_groupRandomCurrentPick
endfunction

function GetRandomSubGroupEnum takes nothing returns nothing
    if bj_randomSubGroupWant > 0 and GetRandomInt(1, bj_randomSubGroupTotal) <= bj_randomSubGroupWant then
        call GroupAddUnit(bj_randomSubGroupGroup, GetEnumUnit())
        set bj_randomSubGroupWant = bj_randomSubGroupWant - 1
    endif
    set bj_randomSubGroupTotal = bj_randomSubGroupTotal - 1
endfunction

function GetRandomSubGroup takes integer count, group g returns group
    local boolean destroy = bj_wantDestroyGroup
    set bj_wantDestroyGroup = false
    set bj_randomSubGroupTotal = CountUnitsInGroup(g)
    set bj_randomSubGroupWant = count
    set bj_randomSubGroupGroup = CreateGroup()
    set bj_wantDestroyGroup = destroy
    call ForGroupBJ(g, function GetRandomSubGroupEnum)
    return bj_randomSubGroupGroup
endfunction

function IsUnitDeadBJ takes unit u returns boolean
    return GetUnitState(u, UNIT_STATE_LIFE) <= 0
endfunction

function IsUnitAliveBJ takes unit u returns boolean
    return GetUnitState(u, UNIT_STATE_LIFE) > 0
endfunction

function IsUnitGroupDeadBJEnum takes nothing returns nothing
    set bj_isUnitGroupDeadResult = bj_isUnitGroupDeadResult and IsUnitDeadBJ(GetEnumUnit())
endfunction

function IsUnitGroupDeadBJ takes group g returns boolean
    set bj_isUnitGroupDeadResult = true
    call ForGroupBJ(g, function IsUnitGroupDeadBJEnum)
    return bj_isUnitGroupDeadResult
endfunction

function IsUnitGroupEmptyBJEnum takes nothing returns nothing
    set bj_isUnitGroupEmptyResult = false
endfunction

function IsUnitGroupEmptyBJ takes group g returns boolean
    set bj_isUnitGroupEmptyResult = true
    call ForGroupBJ(g, function IsUnitGroupEmptyBJEnum)
    return bj_isUnitGroupEmptyResult
endfunction

function IsUnitGroupInRectBJEnum takes nothing returns nothing
    set bj_isUnitGroupInRectResult = bj_isUnitGroupInRectResult and RectContainsUnit(bj_isUnitGroupInRectRect, GetEnumUnit())
endfunction

function IsUnitGroupInRectBJ takes group g, rect area returns boolean
    set bj_isUnitGroupInRectRect = area
    set bj_isUnitGroupInRectResult = true
    call ForGroup(g, function IsUnitGroupInRectBJEnum)
    return bj_isUnitGroupInRectResult
endfunction

// The Matching functions use their filter up.
function GetUnitsInRectMatching takes rect area, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsInRect(found, area, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction

function GetUnitsInRectAll takes rect area returns group
    return GetUnitsInRectMatching(area, null)
endfunction

function GetUnitsInRangeOfLocMatching takes real range, location at, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsInRangeOfLoc(found, at, range, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction

function GetUnitsInRangeOfLocAll takes real range, location at returns group
    return GetUnitsInRangeOfLocMatching(range, at, null)
endfunction

function GetUnitsOfPlayerMatching takes player p, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsOfPlayer(found, p, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction

function GetUnitsOfPlayerAll takes player p returns group
    return GetUnitsOfPlayerMatching(p, null)
endfunction

function ow3_ForUnitsOf takes player p, code action returns nothing
    local group units = GetUnitsOfPlayerAll(p)
    call ForGroup(units, action)
    call DestroyGroup(units)
endfunction

function GetUnitsInRectOfPlayerFilter takes nothing returns boolean
    return GetOwningPlayer(GetFilterUnit()) == bj_groupEnumOwningPlayer
endfunction

function GetUnitsInRectOfPlayer takes rect area, player p returns group
    local group found = CreateGroup()
    set bj_groupEnumOwningPlayer = p
    call GroupEnumUnitsInRect(found, area, filterGetUnitsInRectOfPlayer)
    return found
endfunction

function GetUnitsOfTypeIdAllFilter takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == bj_groupEnumTypeId
endfunction

function GetUnitsOfPlayerAndTypeIdFilter takes nothing returns boolean
    return GetUnitsOfTypeIdAllFilter()
endfunction

function GetUnitsOfPlayerAndTypeId takes player p, integer id returns group
    local group found = CreateGroup()
    set bj_groupEnumTypeId = id
    call GroupEnumUnitsOfPlayer(found, p, filterGetUnitsOfPlayerAndTypeId)
    return found
endfunction

function GetUnitsOfTypeIdAll takes integer id returns group
    local group found = CreateGroup()
    local integer p = 0
    loop
        exitwhen p >= bj_MAX_PLAYER_SLOTS
        set bj_wantDestroyGroup = true
        call GroupAddGroup(GetUnitsOfPlayerAndTypeId(Player(p), id), found)
        set p = p + 1
    endloop
    return found
endfunction

function LivingPlayerUnitsOfTypeIdFilter takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == bj_livingPlayerUnitsTypeId and IsUnitAliveBJ(GetFilterUnit())
endfunction

function CountLivingPlayerUnitsOfTypeId takes integer id, player p returns integer
    local group found = CreateGroup()
    set bj_livingPlayerUnitsTypeId = id
    call GroupEnumUnitsOfPlayer(found, p, filterLivingPlayerUnitsOfTypeId)
    set bj_wantDestroyGroup = true
    return CountUnitsInGroup(found)
endfunction

function GetUnitsSelectedAll takes player p returns group
    local group found = CreateGroup()
    call GroupEnumUnitsSelected(found, p, null)
    return found
endfunction

function EnumUnitsSelected takes player p, boolexpr filter, code action returns nothing
    local group found = CreateGroup()
    call GroupEnumUnitsSelected(found, p, filter)
    call DestroyBoolExpr(filter)
    call ForGroup(found, action)
    call DestroyGroup(found)
endfunction

function ForceAddPlayerSimple takes player p, force f returns nothing
    call ForceAddPlayer(f, p)
endfunction

function ForceRemovePlayerSimple takes player p, force f returns nothing
    call ForceRemovePlayer(f, p)
endfunction

function CountPlayersInForceEnum takes nothing returns nothing
    set bj_forceCountPlayers = bj_forceCountPlayers + 1
endfunction

function CountPlayersInForceBJ takes force f returns integer
    set bj_forceCountPlayers = 0
    call ForForce(f, function CountPlayersInForceEnum)
    return bj_forceCountPlayers
endfunction

function ForcePickRandomPlayerEnum takes nothing returns nothing
    set bj_forceRandomConsidered = bj_forceRandomConsidered + 1
    if ow3_Keeps(bj_forceRandomConsidered) then
        set bj_forceRandomCurrentPick = GetEnumPlayer()
    endif
endfunction

function ForcePickRandomPlayer takes force f returns player
    set bj_forceRandomCurrentPick = null
    set bj_forceRandomConsidered = 0
    call ForForce(f, function ForcePickRandomPlayerEnum)
    return bj_forceRandomCurrentPick
endfunction

function GetPlayersAll takes nothing returns force
    return bj_FORCE_ALL_PLAYERS
endfunction

function GetForceOfPlayer takes player p returns force
    local force found = CreateForce()
    call ForceAddPlayer(found, p)
    return found
endfunction

function GetPlayersByMapControl takes mapcontrol control returns force
    local force found = CreateForce()
    local integer p = 0
    loop
        exitwhen p >= bj_MAX_PLAYER_SLOTS
        if GetPlayerController(Player(p)) == control then
            call ForceAddPlayer(found, Player(p))
        endif
        set p = p + 1
    endloop
    return found
endfunction

function GetPlayersAllies takes player p returns force
    local force found = CreateForce()
    call ForceEnumAllies(found, p, null)
    return found
endfunction

function GetPlayersEnemies takes player p returns force
    local force found = CreateForce()
    call ForceEnumEnemies(found, p, null)
    return found
endfunction

function GetPlayersMatching takes boolexpr filter returns force
    local force found = CreateForce()
    call ForceEnumPlayers(found, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction
