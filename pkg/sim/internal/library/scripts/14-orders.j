// Giving orders.

function UnitId2OrderIdBJ takes integer id returns integer
    return id
endfunction

function String2UnitIdBJ takes string name returns integer
    return UnitId(name)
endfunction

function UnitId2StringBJ takes integer id returns string
    if UnitId2String(id) == null then
        return ""
    endif
    return UnitId2String(id)
endfunction

// A unit type doubles as the order to make one.
function String2OrderIdBJ takes string name returns integer
    if OrderId(name) == 0 then
        return UnitId(name)
    endif
    return OrderId(name)
endfunction

function OrderId2StringBJ takes integer id returns string
    if OrderId2String(id) == null then
        return UnitId2StringBJ(id)
    endif
    return OrderId2String(id)
endfunction

function IssueHauntOrderAtLocBJFilter takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == 'ngol'
endfunction

function IssueHauntOrderAtLocBJ takes unit worker, location at returns boolean
    local group mines = CreateGroup()
    local unit mine
    call GroupEnumUnitsInRangeOfLoc(mines, at, 2 * bj_CELLWIDTH, filterIssueHauntOrderAtLocBJ)
    set mine = FirstOfGroup(mines)
    call DestroyGroup(mines)
    return mine != null and IssueTargetOrderById(worker, 'ugol', mine)
endfunction

function IssueBuildOrderByIdLocBJ takes unit worker, integer id, location at returns boolean
    if id == 'ugol' then
        return IssueHauntOrderAtLocBJ(worker, at)
    endif
    return IssueBuildOrderById(worker, id, GetLocationX(at), GetLocationY(at))
endfunction

function IssueTrainOrderByIdBJ takes unit u, integer id returns boolean
    return IssueImmediateOrderById(u, id)
endfunction

function IssueUpgradeOrderByIdBJ takes unit u, integer id returns boolean
    return IssueImmediateOrderById(u, id)
endfunction

function GroupTrainOrderByIdBJ takes group g, integer id returns boolean
    return GroupImmediateOrderById(g, id)
endfunction

function IssueImmediateOrderBJ takes unit u, string order returns boolean
    return IssueImmediateOrder(u, order)
endfunction

function IssuePointOrderLocBJ takes unit u, string order, location at returns boolean
    return IssuePointOrderLoc(u, order, at)
endfunction

function IssueTargetOrderBJ takes unit u, string order, widget target returns boolean
    return IssueTargetOrder(u, order, target)
endfunction

function IssueTargetDestructableOrder takes unit u, string order, widget target returns boolean
    return IssueTargetOrder(u, order, target)
endfunction

function IssueTargetItemOrder takes unit u, string order, widget target returns boolean
    return IssueTargetOrder(u, order, target)
endfunction

function GroupImmediateOrderBJ takes group g, string order returns boolean
    return GroupImmediateOrder(g, order)
endfunction

function GroupPointOrderLocBJ takes group g, string order, location at returns boolean
    return GroupPointOrderLoc(g, order, at)
endfunction

function GroupTargetOrderBJ takes group g, string order, widget target returns boolean
    return GroupTargetOrder(g, order, target)
endfunction

function GroupTargetDestructableOrder takes group g, string order, widget target returns boolean
    return GroupTargetOrder(g, order, target)
endfunction

function GroupTargetItemOrder takes group g, string order, widget target returns boolean
    return GroupTargetOrder(g, order, target)
endfunction

function SetUnitRallyPoint takes unit u, location at returns nothing
    call IssuePointOrderLoc(u, "setrally", at)
endfunction

function SetUnitRallyUnit takes unit u, unit target returns nothing
    call IssueTargetOrder(u, "setrally", target)
endfunction

function SetUnitRallyDestructable takes unit u, destructable target returns nothing
    call IssueTargetOrder(u, "setrally", target)
endfunction
