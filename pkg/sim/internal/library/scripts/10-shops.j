// Stock, and the marketplace's changing offer.

function AddItemToStockBJ takes integer id, unit shop, integer count, integer most returns nothing
    call AddItemToStock(shop, id, count, most)
endfunction

function AddUnitToStockBJ takes integer id, unit shop, integer count, integer most returns nothing
    call AddUnitToStock(shop, id, count, most)
endfunction

function RemoveItemFromStockBJ takes integer id, unit shop returns nothing
    call RemoveItemFromStock(shop, id)
endfunction

function RemoveUnitFromStockBJ takes integer id, unit shop returns nothing
    call RemoveUnitFromStock(shop, id)
endfunction

function UpdateEachStockBuildingEnum takes nothing returns nothing
    local integer id
    local integer attempt = 0
    loop
        exitwhen attempt >= bj_STOCK_MAX_ITERATIONS
        set id = ChooseRandomItemEx(bj_stockPickedItemType, bj_stockPickedItemLevel)
        if IsItemIdSellable(id) then
            call AddItemToStock(GetEnumUnit(), id, 1, 1)
            return
        endif
        set attempt = attempt + 1
    endloop
endfunction

function UpdateEachStockBuilding takes itemtype class, integer level returns nothing
    local group markets
    set bj_stockPickedItemType = class
    set bj_stockPickedItemLevel = level
    set markets = GetUnitsOfTypeIdAll('nmrk')
    call ForGroup(markets, function UpdateEachStockBuildingEnum)
    call DestroyGroup(markets)
endfunction

function ow3_ConsiderStock takes boolean allowed, itemtype class, integer level, integer considered returns integer
    if not allowed then
        return considered
    endif
    if ow3_Keeps(considered + 1) then
        set bj_stockPickedItemType = class
        set bj_stockPickedItemLevel = level
    endif
    return considered + 1
endfunction

function PerformStockUpdates takes nothing returns nothing
    local integer n = 0
    local integer level
    set level = 1
    loop
        exitwhen level > bj_MAX_ITEM_LEVEL
        set n = ow3_ConsiderStock(bj_stockAllowedPermanent[level], ITEM_TYPE_PERMANENT, level, n)
        set n = ow3_ConsiderStock(bj_stockAllowedCharged[level], ITEM_TYPE_CHARGED, level, n)
        set n = ow3_ConsiderStock(bj_stockAllowedArtifact[level], ITEM_TYPE_ARTIFACT, level, n)
        set level = level + 1
    endloop
    if n > 0 then
        call UpdateEachStockBuilding(bj_stockPickedItemType, bj_stockPickedItemLevel)
    endif
endfunction

function StartStockUpdates takes nothing returns nothing
    call TimerStart(bj_stockUpdateTimer, bj_STOCK_RESTOCK_INTERVAL, true, function PerformStockUpdates)
    call PerformStockUpdates()
endfunction

function RemovePurchasedItem takes nothing returns nothing
    call RemoveItemFromStock(GetSellingUnit(), GetItemTypeId(GetSoldItem()))
endfunction

function InitNeutralBuildings takes nothing returns nothing
    call SetAllItemTypeSlots(bj_MAX_STOCK_ITEM_SLOTS)
    call SetAllUnitTypeSlots(bj_MAX_STOCK_UNIT_SLOTS)
    set bj_stockUpdateTimer = CreateTimer()
    call TimerStart(bj_stockUpdateTimer, bj_STOCK_RESTOCK_INITIAL_DELAY, false, function StartStockUpdates)
    set bj_stockItemPurchased = ow3_NewTrigger(function RemovePurchasedItem)
    call TriggerRegisterPlayerUnitEvent(bj_stockItemPurchased, Player(PLAYER_NEUTRAL_PASSIVE), EVENT_PLAYER_UNIT_SELL_ITEM, null)
endfunction
