// Setting an object's fields, and keeping whether that worked.

function BlzIsLastInstanceObjectFunctionSuccessful takes nothing returns boolean
    return bj_lastInstObjFuncSuccessful
endfunction

function BlzSetAbilityBooleanFieldBJ takes ability a, abilitybooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanField(a, field, value)
endfunction

function BlzSetAbilityIntegerFieldBJ takes ability a, abilityintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerField(a, field, value)
endfunction

function BlzSetAbilityRealFieldBJ takes ability a, abilityrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealField(a, field, value)
endfunction

function BlzSetAbilityStringFieldBJ takes ability a, abilitystringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringField(a, field, value)
endfunction

function BlzSetAbilityBooleanLevelFieldBJ takes ability a, abilitybooleanlevelfield field, integer level, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanLevelField(a, field, level, value)
endfunction

function BlzSetAbilityIntegerLevelFieldBJ takes ability a, abilityintegerlevelfield field, integer level, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerLevelField(a, field, level, value)
endfunction

function BlzSetAbilityRealLevelFieldBJ takes ability a, abilityreallevelfield field, integer level, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealLevelField(a, field, level, value)
endfunction

function BlzSetAbilityStringLevelFieldBJ takes ability a, abilitystringlevelfield field, integer level, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringLevelField(a, field, level, value)
endfunction

function BlzSetAbilityBooleanLevelArrayFieldBJ takes ability a, abilitybooleanlevelarrayfield field, integer level, integer index, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanLevelArrayField(a, field, level, index, value)
endfunction

function BlzSetAbilityIntegerLevelArrayFieldBJ takes ability a, abilityintegerlevelarrayfield field, integer level, integer index, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerLevelArrayField(a, field, level, index, value)
endfunction

function BlzSetAbilityRealLevelArrayFieldBJ takes ability a, abilityreallevelarrayfield field, integer level, integer index, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealLevelArrayField(a, field, level, index, value)
endfunction

function BlzSetAbilityStringLevelArrayFieldBJ takes ability a, abilitystringlevelarrayfield field, integer level, integer index, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringLevelArrayField(a, field, level, index, value)
endfunction

function BlzAddAbilityBooleanLevelArrayFieldBJ takes ability a, abilitybooleanlevelarrayfield field, integer level, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityBooleanLevelArrayField(a, field, level, value)
endfunction

function BlzAddAbilityIntegerLevelArrayFieldBJ takes ability a, abilityintegerlevelarrayfield field, integer level, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityIntegerLevelArrayField(a, field, level, value)
endfunction

function BlzAddAbilityRealLevelArrayFieldBJ takes ability a, abilityreallevelarrayfield field, integer level, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityRealLevelArrayField(a, field, level, value)
endfunction

function BlzAddAbilityStringLevelArrayFieldBJ takes ability a, abilitystringlevelarrayfield field, integer level, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityStringLevelArrayField(a, field, level, value)
endfunction

function BlzRemoveAbilityBooleanLevelArrayFieldBJ takes ability a, abilitybooleanlevelarrayfield field, integer level, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityBooleanLevelArrayField(a, field, level, value)
endfunction

function BlzRemoveAbilityIntegerLevelArrayFieldBJ takes ability a, abilityintegerlevelarrayfield field, integer level, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityIntegerLevelArrayField(a, field, level, value)
endfunction

function BlzRemoveAbilityRealLevelArrayFieldBJ takes ability a, abilityreallevelarrayfield field, integer level, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityRealLevelArrayField(a, field, level, value)
endfunction

function BlzRemoveAbilityStringLevelArrayFieldBJ takes ability a, abilitystringlevelarrayfield field, integer level, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityStringLevelArrayField(a, field, level, value)
endfunction

function BlzItemAddAbilityBJ takes item it, integer id returns nothing
    set bj_lastInstObjFuncSuccessful = BlzItemAddAbility(it, id)
endfunction

function BlzItemRemoveAbilityBJ takes item it, integer id returns nothing
    set bj_lastInstObjFuncSuccessful = BlzItemRemoveAbility(it, id)
endfunction

function BlzSetItemBooleanFieldBJ takes item it, itembooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemBooleanField(it, field, value)
endfunction

function BlzSetItemIntegerFieldBJ takes item it, itemintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemIntegerField(it, field, value)
endfunction

function BlzSetItemRealFieldBJ takes item it, itemrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemRealField(it, field, value)
endfunction

function BlzSetItemStringFieldBJ takes item it, itemstringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemStringField(it, field, value)
endfunction

function BlzSetUnitBooleanFieldBJ takes unit u, unitbooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitBooleanField(u, field, value)
endfunction

function BlzSetUnitIntegerFieldBJ takes unit u, unitintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitIntegerField(u, field, value)
endfunction

function BlzSetUnitRealFieldBJ takes unit u, unitrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitRealField(u, field, value)
endfunction

function BlzSetUnitStringFieldBJ takes unit u, unitstringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitStringField(u, field, value)
endfunction

function BlzSetUnitWeaponBooleanFieldBJ takes unit u, unitweaponbooleanfield field, integer weapon, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponBooleanField(u, field, weapon, value)
endfunction

function BlzSetUnitWeaponIntegerFieldBJ takes unit u, unitweaponintegerfield field, integer weapon, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponIntegerField(u, field, weapon, value)
endfunction

function BlzSetUnitWeaponRealFieldBJ takes unit u, unitweaponrealfield field, integer weapon, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponRealField(u, field, weapon, value)
endfunction

function BlzSetUnitWeaponStringFieldBJ takes unit u, unitweaponstringfield field, integer weapon, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponStringField(u, field, weapon, value)
endfunction
