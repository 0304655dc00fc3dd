// Items and inventories. The editor counts slots from one.

function GetLastCreatedItem takes nothing returns item
    return bj_lastCreatedItem
endfunction

function GetLastRemovedItem takes nothing returns item
    return bj_lastRemovedItem
endfunction

function CreateItemLoc takes integer id, location at returns item
    set bj_lastCreatedItem = CreateItem(id, GetLocationX(at), GetLocationY(at))
    return bj_lastCreatedItem
endfunction

function GetItemLoc takes item it returns location
    return Location(GetItemX(it), GetItemY(it))
endfunction

function SetItemPositionLoc takes item it, location at returns nothing
    call SetItemPosition(it, GetLocationX(at), GetLocationY(at))
endfunction

function GetItemLifeBJ takes widget it returns real
    return GetWidgetLife(it)
endfunction

function SetItemLifeBJ takes widget it, real life returns nothing
    call SetWidgetLife(it, life)
endfunction

function UnitAddItemSwapped takes item it, unit u returns boolean
    return UnitAddItem(u, it)
endfunction

// The item lies at the unit's feet if the inventory is full.
function UnitAddItemByIdSwapped takes integer id, unit u returns item
    local item it = CreateItem(id, GetUnitX(u), GetUnitY(u))
    set bj_lastCreatedItem = it
    call UnitAddItem(u, it)
    return bj_lastCreatedItem
endfunction

function UnitRemoveItemSwapped takes item it, unit u returns nothing
    set bj_lastRemovedItem = it
    call UnitRemoveItem(u, it)
endfunction

function UnitRemoveItemFromSlotSwapped takes integer slot, unit u returns item
    set bj_lastRemovedItem = UnitRemoveItemFromSlot(u, slot - 1)
    return bj_lastRemovedItem
endfunction

function UnitDropItemPointBJ takes unit u, item it, real x, real y returns boolean
    return UnitDropItemPoint(u, it, x, y)
endfunction

function UnitDropItemPointLoc takes unit u, item it, location at returns boolean
    return UnitDropItemPoint(u, it, GetLocationX(at), GetLocationY(at))
endfunction

function UnitDropItemSlotBJ takes unit u, item it, integer slot returns boolean
    return UnitDropItemSlot(u, it, slot - 1)
endfunction

function UnitDropItemTargetBJ takes unit u, item it, widget target returns boolean
    return UnitDropItemTarget(u, it, target)
endfunction

function UnitUseItemDestructable takes unit u, item it, widget target returns boolean
    return UnitUseItemTarget(u, it, target)
endfunction

function UnitUseItemPointLoc takes unit u, item it, location at returns boolean
    return UnitUseItemPoint(u, it, GetLocationX(at), GetLocationY(at))
endfunction

function UnitItemInSlotBJ takes unit u, integer slot returns item
    return UnitItemInSlot(u, slot - 1)
endfunction

function GetInventoryIndexOfItemTypeBJ takes unit u, integer id returns integer
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_INVENTORY
        if id != 0 and GetItemTypeId(UnitItemInSlot(u, slot)) == id then
            return slot + 1
        endif
        set slot = slot + 1
    endloop
    return 0
endfunction

function UnitHasItemOfTypeBJ takes unit u, integer id returns boolean
    return GetInventoryIndexOfItemTypeBJ(u, id) != 0
endfunction

function GetItemOfTypeFromUnitBJ takes unit u, integer id returns item
    local integer slot = GetInventoryIndexOfItemTypeBJ(u, id)
    if slot == 0 then
        return null
    endif
    return UnitItemInSlotBJ(u, slot)
endfunction

function UnitInventoryCount takes unit u returns integer
    local integer count = 0
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_INVENTORY
        if UnitItemInSlot(u, slot) != null then
            set count = count + 1
        endif
        set slot = slot + 1
    endloop
    return count
endfunction

function UnitInventorySizeBJ takes unit u returns integer
    return UnitInventorySize(u)
endfunction

function SetItemInvulnerableBJ takes item it, boolean on returns nothing
    call SetItemInvulnerable(it, on)
endfunction

function SetItemDropOnDeathBJ takes item it, boolean on returns nothing
    call SetItemDropOnDeath(it, on)
endfunction

function SetItemDroppableBJ takes item it, boolean on returns nothing
    call SetItemDroppable(it, on)
endfunction

function SetItemPlayerBJ takes item it, player p, boolean recolor returns nothing
    call SetItemPlayer(it, p, recolor)
endfunction

function SetItemVisibleBJ takes boolean on, item it returns nothing
    call SetItemVisible(it, on)
endfunction

function IsItemHiddenBJ takes item it returns boolean
    return not IsItemVisible(it)
endfunction

function ChooseRandomItemBJ takes integer level returns integer
    return ChooseRandomItem(level)
endfunction

function ChooseRandomItemExBJ takes integer level, itemtype class returns integer
    return ChooseRandomItemEx(class, level)
endfunction

function EnumItemsInRectBJ takes rect area, code action returns nothing
    call EnumItemsInRect(area, null, action)
endfunction

function RandomItemInRectBJEnum takes nothing returns nothing
    set bj_itemRandomConsidered = bj_itemRandomConsidered + 1
    if ow3_Keeps(bj_itemRandomConsidered) then
        set bj_itemRandomCurrentPick = GetEnumItem()
    endif
endfunction

function RandomItemInRectBJ takes rect area, boolexpr filter returns item
    set bj_itemRandomCurrentPick = null
    set bj_itemRandomConsidered = 0
    call EnumItemsInRect(area, filter, function RandomItemInRectBJEnum)
    call DestroyBoolExpr(filter)
    return bj_itemRandomCurrentPick
endfunction

function RandomItemInRectSimpleBJ takes rect area returns item
    return RandomItemInRectBJ(area, null)
endfunction

function CheckItemStatus takes item it, integer status returns boolean
    if status == bj_ITEM_STATUS_HIDDEN then
        return IsItemHiddenBJ(it)
    elseif status == bj_ITEM_STATUS_OWNED then
        return IsItemOwned(it)
    elseif status == bj_ITEM_STATUS_INVULNERABLE then
        return IsItemInvulnerable(it)
    elseif status == bj_ITEM_STATUS_POWERUP then
        return IsItemPowerup(it)
    elseif status == bj_ITEM_STATUS_SELLABLE then
        return IsItemSellable(it)
    endif
    return status == bj_ITEM_STATUS_PAWNABLE and IsItemPawnable(it)
endfunction

function CheckItemcodeStatus takes integer id, integer status returns boolean
    if status == bj_ITEMCODE_STATUS_POWERUP then
        return IsItemIdPowerup(id)
    elseif status == bj_ITEMCODE_STATUS_SELLABLE then
        return IsItemIdSellable(id)
    endif
    return status == bj_ITEMCODE_STATUS_PAWNABLE and IsItemIdPawnable(id)
endfunction

function WidgetDropItem takes widget from, integer id returns item
    if id == -1 then
        return null
    endif
    return CreateItem(id, GetWidgetX(from) + GetRandomReal(-32, 32), GetWidgetY(from) + GetRandomReal(-32, 32))
endfunction

// A marketplace offers the classes and levels of item that creeps have dropped.
function UpdateStockAvailability takes item it returns nothing
    local itemtype class = GetItemType(it)
    if class == ITEM_TYPE_PERMANENT then
        set bj_stockAllowedPermanent[GetItemLevel(it)] = true
    elseif class == ITEM_TYPE_CHARGED then
        set bj_stockAllowedCharged[GetItemLevel(it)] = true
    elseif class == ITEM_TYPE_ARTIFACT then
        set bj_stockAllowedArtifact[GetItemLevel(it)] = true
    endif
endfunction

function UnitDropItem takes unit u, integer id returns item
    local item it = WidgetDropItem(u, id)
    if it != null then
        call SetItemDropID(it, GetUnitTypeId(u))
        call UpdateStockAvailability(it)
    endif
    return it
endfunction
