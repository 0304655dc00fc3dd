// The scene of the README's picture: an orc raid on a human village, on the duel map.
function Rank takes integer owner, integer id, integer count, real x, real y returns nothing
    local real facing = 200 * owner + 20
    loop
        exitwhen count == 0
        call IssuePointOrder(CreateUnit(Player(owner), id, x - 25 * count, y + 95 * count, facing), "attack", -1750, -1950)
        set count = count - 1
    endloop
endfunction

function main takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hpal', -1950, -2150, 20)
    call SetHeroLevel(hero, 3, false)
    call SelectHeroSkill(hero, 'AHad')
    call SelectHeroSkill(hero, 'AHhb')
    call UnitAddItemById(hero, 'phea')
    call UnitAddItemById(hero, 'stwp')
    call SelectUnit(hero, true)
    call CreateUnit(Player(0), 'hbar', -2496, -1536, 270)
    call CreateUnit(Player(0), 'hgtw', -2048, -1408, 270)
    call CreateUnit(Player(0), 'hhou', -2560, -2176, 270)
    call Rank(0, 'hfoo', 4, -1880, -2130)
    call Rank(0, 'hkni', 2, -1950, -1850)
    call Rank(0, 'hrif', 4, -2200, -2250)
    call Rank(1, 'ogru', 4, -1450, -2130)
    call Rank(1, 'otau', 1, -1500, -1700)
    call Rank(1, 'Obla', 1, -1400, -2280)
    call Rank(1, 'ohun', 3, -1200, -2000)
    call Rank(1, 'owyv', 1, -1300, -1700)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 420)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 185)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 48)
    call FogEnable(false)
    call FogMaskEnable(false)
    call SetCameraPosition(-1800, -1950)
endfunction
