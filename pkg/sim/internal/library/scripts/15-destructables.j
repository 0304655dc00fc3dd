// Trees, gates and elevators.

function GetLastCreatedDestructable takes nothing returns destructable
    return bj_lastCreatedDestructable
endfunction

function CreateDestructableLoc takes integer id, location at, real facing, real scale, integer variation returns destructable
    set bj_lastCreatedDestructable = CreateDestructable(id, GetLocationX(at), GetLocationY(at), facing, scale, variation)
    return bj_lastCreatedDestructable
endfunction

function CreateDeadDestructableLocBJ takes integer id, location at, real facing, real scale, integer variation returns destructable
    set bj_lastCreatedDestructable = CreateDeadDestructable(id, GetLocationX(at), GetLocationY(at), facing, scale, variation)
    return bj_lastCreatedDestructable
endfunction

function ShowDestructableBJ takes boolean on, destructable d returns nothing
    call ShowDestructable(d, on)
endfunction

function SetDestructableInvulnerableBJ takes destructable d, boolean on returns nothing
    call SetDestructableInvulnerable(d, on)
endfunction

function IsDestructableInvulnerableBJ takes destructable d returns boolean
    return IsDestructableInvulnerable(d)
endfunction

function GetDestructableLoc takes destructable d returns location
    return Location(GetDestructableX(d), GetDestructableY(d))
endfunction

function IsDestructableDeadBJ takes destructable d returns boolean
    return GetDestructableLife(d) <= 0
endfunction

function IsDestructableAliveBJ takes destructable d returns boolean
    return GetDestructableLife(d) > 0
endfunction

function SetDestructableLifePercentBJ takes destructable d, real percent returns nothing
    call SetDestructableLife(d, GetDestructableMaxLife(d) * percent / 100)
endfunction

function SetDestructableMaxLifeBJ takes destructable d, real life returns nothing
    call SetDestructableMaxLife(d, life)
endfunction

function SetDestructableAnimationBJ takes destructable d, string name returns nothing
    call SetDestructableAnimation(d, name)
endfunction

function QueueDestructableAnimationBJ takes destructable d, string name returns nothing
    call QueueDestructableAnimation(d, name)
endfunction

function SetDestAnimationSpeedPercent takes destructable d, real percent returns nothing
    call SetDestructableAnimationSpeed(d, percent * 0.01)
endfunction

function EnumDestructablesInRectAll takes rect area, code action returns nothing
    call EnumDestructablesInRect(area, null, action)
endfunction

function ow3_ForDestsAround takes real x, real y, real reach, boolexpr filter, code action returns nothing
    local rect area = ow3_Square(x, y, reach)
    call EnumDestructablesInRect(area, filter, action)
    call RemoveRect(area)
endfunction

function EnumDestructablesInCircleBJFilter takes nothing returns boolean
    local destructable d = GetFilterDestructable()
    return ow3_Length(GetDestructableX(d) - GetLocationX(bj_enumDestructableCenter), GetDestructableY(d) - GetLocationY(bj_enumDestructableCenter)) <= bj_enumDestructableRadius
endfunction

function EnumDestructablesInCircleBJ takes real radius, location at, code action returns nothing
    if radius >= 0 then
        set bj_enumDestructableRadius = radius
        set bj_enumDestructableCenter = at
        call ow3_ForDestsAround(GetLocationX(at), GetLocationY(at), radius, filterEnumDestructablesInCircleBJ, action)
    endif
endfunction

function RandomDestructableInRectBJEnum takes nothing returns nothing
    set bj_destRandomConsidered = bj_destRandomConsidered + 1
    if ow3_Keeps(bj_destRandomConsidered) then
        set bj_destRandomCurrentPick = GetEnumDestructable()
    endif
endfunction

function RandomDestructableInRectBJ takes rect area, boolexpr filter returns destructable
    set bj_destRandomCurrentPick = null
    set bj_destRandomConsidered = 0
    call EnumDestructablesInRect(area, filter, function RandomDestructableInRectBJEnum)
    call DestroyBoolExpr(filter)
    return bj_destRandomCurrentPick
endfunction

function RandomDestructableInRectSimpleBJ takes rect area returns destructable
    return RandomDestructableInRectBJ(area, null)
endfunction

// An open gate or wall is a dead one.
function ow3_SetOpen takes destructable d, boolean open, string animation returns nothing
    if open and IsDestructableAliveBJ(d) then
        call KillDestructable(d)
    elseif not open and IsDestructableDeadBJ(d) then
        call DestructableRestoreLife(d, GetDestructableMaxLife(d), true)
    endif
    call SetDestructableAnimation(d, animation)
endfunction

function ModifyGateBJ takes integer operation, destructable gate returns nothing
    if operation == bj_GATEOPERATION_CLOSE then
        call ow3_SetOpen(gate, false, "stand")
    elseif operation == bj_GATEOPERATION_OPEN then
        call ow3_SetOpen(gate, true, "death alternate")
    elseif operation == bj_GATEOPERATION_DESTROY then
        call ow3_SetOpen(gate, true, "death")
    endif
endfunction

// An elevator's floor, from 1 to 3, is kept in its occluder height.
function GetElevatorHeight takes destructable d returns integer
    local integer floor = R2I(GetDestructableOccluderHeight(d) / bj_CLIFFHEIGHT) + 1
    return IntegerTertiaryOp(floor >= 1 and floor <= 3, floor, 1)
endfunction

function ChangeElevatorHeight takes destructable d, integer floor returns nothing
    call SetDestructableOccluderHeight(d, (IMinBJ(IMaxBJ(floor, 1), 3) - 1) * bj_CLIFFHEIGHT)
    if floor <= 1 then
        call SetDestructableAnimation(d, "stand")
    elseif floor == 2 then
        call SetDestructableAnimation(d, "stand second")
    else
        call SetDestructableAnimation(d, "stand third")
    endif
endfunction

function NudgeUnitsInRectEnum takes nothing returns nothing
    call SetUnitPosition(GetEnumUnit(), GetUnitX(GetEnumUnit()), GetUnitY(GetEnumUnit()))
endfunction

function NudgeItemsInRectEnum takes nothing returns nothing
    call SetItemPosition(GetEnumItem(), GetItemX(GetEnumItem()), GetItemY(GetEnumItem()))
endfunction

function NudgeObjectsInRect takes rect area returns nothing
    local group units = GetUnitsInRectAll(area)
    call ForGroup(units, function NudgeUnitsInRectEnum)
    call DestroyGroup(units)
    call EnumItemsInRectBJ(area, function NudgeItemsInRectEnum)
endfunction

function NearbyElevatorExistsEnum takes nothing returns nothing
    local integer id = GetDestructableTypeId(GetEnumDestructable())
    if id == bj_ELEVATOR_CODE01 or id == bj_ELEVATOR_CODE02 then
        set bj_elevatorNeighbor = GetEnumDestructable()
    endif
endfunction

function NearbyElevatorExists takes real x, real y returns boolean
    set bj_elevatorNeighbor = null
    call ow3_ForDestsAround(x, y, 32, null, function NearbyElevatorExistsEnum)
    return bj_elevatorNeighbor != null
endfunction

function FindElevatorWallBlockerEnum takes nothing returns nothing
    set bj_elevatorWallBlocker = GetEnumDestructable()
endfunction

function ChangeElevatorWallBlocker takes real x, real y, real facing, boolean open returns nothing
    set bj_elevatorWallBlocker = null
    call ow3_ForDestsAround(x, y, 32, null, function FindElevatorWallBlockerEnum)
    if bj_elevatorWallBlocker == null then
        set bj_elevatorWallBlocker = CreateDeadDestructable(bj_ELEVATOR_BLOCKER_CODE, x, y, facing, 1, 0)
    endif
    if GetDestructableTypeId(bj_elevatorWallBlocker) == bj_ELEVATOR_BLOCKER_CODE then
        call ow3_SetOpen(bj_elevatorWallBlocker, open, "stand")
    endif
endfunction

function ow3_SetElevatorWall takes destructable d, boolean wanted, integer dx, integer dy, boolean open returns nothing
    local real x = GetDestructableX(d)
    local real y = GetDestructableY(d)
    if wanted and not NearbyElevatorExists(x + 256 * dx, y + 256 * dy) then
        call ChangeElevatorWallBlocker(x + 192 * dx, y + 192 * dy, 90 * IAbsBJ(dy), open)
    endif
endfunction

function ChangeElevatorWalls takes boolean open, integer walls, destructable d returns nothing
    local boolean all = walls == bj_ELEVATOR_WALL_TYPE_ALL
    call ow3_SetElevatorWall(d, all or walls == bj_ELEVATOR_WALL_TYPE_EAST, 1, 0, open)
    call ow3_SetElevatorWall(d, all or walls == bj_ELEVATOR_WALL_TYPE_NORTH, 0, 1, open)
    call ow3_SetElevatorWall(d, all or walls == bj_ELEVATOR_WALL_TYPE_SOUTH, 0, -1, open)
    call ow3_SetElevatorWall(d, all or walls == bj_ELEVATOR_WALL_TYPE_WEST, -1, 0, open)
endfunction
