// Heroes' growth, abilities and buffs.

function AddHeroXPSwapped takes integer amount, unit hero, boolean show returns nothing
    call AddHeroXP(hero, amount, show)
endfunction

function SuspendHeroXPBJ takes boolean gains, unit hero returns nothing
    call SuspendHeroXP(hero, not gains)
endfunction

function SetHeroLevelBJ takes unit hero, integer level, boolean show returns nothing
    if level < GetHeroLevel(hero) then
        call UnitStripHeroLevel(hero, GetHeroLevel(hero) - level)
    elseif level > GetHeroLevel(hero) then
        call SetHeroLevel(hero, level, show)
    endif
endfunction

function GetHeroStatBJ takes integer stat, unit hero, boolean bonuses returns integer
    if stat == bj_HEROSTAT_STR then
        return GetHeroStr(hero, bonuses)
    elseif stat == bj_HEROSTAT_AGI then
        return GetHeroAgi(hero, bonuses)
    elseif stat == bj_HEROSTAT_INT then
        return GetHeroInt(hero, bonuses)
    endif
    return 0
endfunction

function SetHeroStat takes unit hero, integer stat, integer value returns nothing
    if value < 1 then
        return
    elseif stat == bj_HEROSTAT_STR then
        call SetHeroStr(hero, value, true)
    elseif stat == bj_HEROSTAT_AGI then
        call SetHeroAgi(hero, value, true)
    elseif stat == bj_HEROSTAT_INT then
        call SetHeroInt(hero, value, true)
    endif
endfunction

function ModifyHeroStat takes integer stat, unit hero, integer method, integer amount returns nothing
    call SetHeroStat(hero, stat, ow3_Modify(GetHeroStatBJ(stat, hero, false), method, amount))
endfunction

function ModifyHeroSkillPoints takes unit hero, integer method, integer amount returns boolean
    local integer old = GetHeroSkillPoints(hero)
    return UnitModifySkillPoints(hero, ow3_Modify(old, method, amount) - old)
endfunction

function DecUnitAbilityLevelSwapped takes integer id, unit u returns integer
    return DecUnitAbilityLevel(u, id)
endfunction

function IncUnitAbilityLevelSwapped takes integer id, unit u returns integer
    return IncUnitAbilityLevel(u, id)
endfunction

function SetUnitAbilityLevelSwapped takes integer id, unit u, integer level returns integer
    return SetUnitAbilityLevel(u, id, level)
endfunction

function GetUnitAbilityLevelSwapped takes integer id, unit u returns integer
    return GetUnitAbilityLevel(u, id)
endfunction

function UnitAddAbilityBJ takes integer id, unit u returns boolean
    return UnitAddAbility(u, id)
endfunction

function UnitRemoveAbilityBJ takes integer id, unit u returns boolean
    return UnitRemoveAbility(u, id)
endfunction

function UnitMakeAbilityPermanentBJ takes boolean on, integer id, unit u returns boolean
    return UnitMakeAbilityPermanent(u, on, id)
endfunction

function UnitHasBuffBJ takes unit u, integer id returns boolean
    return GetUnitAbilityLevel(u, id) != 0
endfunction

function UnitRemoveBuffBJ takes integer id, unit u returns boolean
    return UnitRemoveAbility(u, id)
endfunction

function UnitRemoveBuffsBJ takes integer which, unit u returns nothing
    if which == bj_REMOVEBUFFS_NONTLIFE then
        call UnitRemoveBuffsEx(u, true, true, false, false, false, true, false)
    else
        call UnitRemoveBuffs(u, which != bj_REMOVEBUFFS_NEGATIVE, which != bj_REMOVEBUFFS_POSITIVE)
    endif
endfunction

function ow3_Resists takes integer resist, integer kind returns boolean
    return resist == kind or resist == bj_BUFF_RESIST_BOTH
endfunction

function UnitRemoveBuffsExBJ takes integer polarity, integer resist, unit u, boolean timedLife, boolean auras returns nothing
    call UnitRemoveBuffsEx(u, polarity != bj_BUFF_POLARITY_NEGATIVE, polarity != bj_BUFF_POLARITY_POSITIVE, ow3_Resists(resist, bj_BUFF_RESIST_MAGIC), ow3_Resists(resist, bj_BUFF_RESIST_PHYSICAL), timedLife, auras, false)
endfunction

function UnitCountBuffsExBJ takes integer polarity, integer resist, unit u, boolean timedLife, boolean auras returns integer
    return UnitCountBuffsEx(u, polarity != bj_BUFF_POLARITY_NEGATIVE, polarity != bj_BUFF_POLARITY_POSITIVE, ow3_Resists(resist, bj_BUFF_RESIST_MAGIC), ow3_Resists(resist, bj_BUFF_RESIST_PHYSICAL), timedLife, auras, false)
endfunction

function UnitPauseTimedLifeBJ takes boolean on, unit u returns nothing
    call UnitPauseTimedLife(u, on)
endfunction

function UnitApplyTimedLifeBJ takes real seconds, integer buffId, unit u returns nothing
    call UnitApplyTimedLife(u, buffId, seconds)
endfunction

function GetAbilityEffectBJ takes integer id, effecttype kind, integer index returns string
    return GetAbilityEffectById(id, kind, index)
endfunction

function GetAbilitySoundBJ takes integer id, soundtype kind returns string
    return GetAbilitySoundById(id, kind)
endfunction
