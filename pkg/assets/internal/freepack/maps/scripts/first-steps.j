globals
    group foes = CreateGroup()
endglobals

function Selected takes nothing returns boolean
    return IsUnitSelected(hero, pupil) or HeroIsNear(-8, -20)
endfunction

function AtTheBend takes nothing returns boolean
    return GetUnitX(hero) > -11 * TILE
endfunction

function Learned takes nothing returns boolean
    return GetHeroSkillPoints(hero) == 0
endfunction

function FoesAreDead takes nothing returns boolean
    return IsUnitGroupDeadBJ(foes)
endfunction

function CarriesSomething takes nothing returns boolean
    return UnitInventoryCount(hero) > 0
endfunction

function AtTheSpring takes nothing returns boolean
    return HeroIsNear(19, -8)
endfunction

function Ambush takes integer id, real x, real y returns nothing
    call GroupAddUnit(foes, Place(raiders, id, x, y))
endfunction

function Lessons takes nothing returns nothing
    local integer i = 0
    call Teach("Select your hero", "Left-click the hero. Move the view with the arrow keys or the edge of the screen, and zoom with the wheel.", function Selected)
    call PointTo(-8, -20)
    call Teach("Walk east along the road", "Right-click the ground to move. The minimap marks the place.", function AtTheBend)
    call Teach("Learn a skill", "Press the skill button, with the number on it, on the command card at the lower right, and choose one.", function Learned)
    call Ambush('ngno', 4, -16)
    call Ambush('ngna', 5, -15)
    call PointTo(4, -16)
    call Teach("Defeat the thieves", "Right-click an enemy to attack it. Heroes gain experience from every fight.", function FoesAreDead)
    call CreateItem('rde1', 4 * TILE, -16 * TILE)
    call Teach("Pick up the ring", "Right-click an item to take it. It appears in the inventory, beside the command card.", function CarriesSomething)
    call PointTo(19, -8)
    call Teach("Rest at the spring", "It heals all who stand near. Some friends wait there.", function AtTheSpring)
    loop
        exitwhen i == 3
        call Place(pupil, 'hfoo', 17, i - 10)
        call Place(pupil, 'hrif', 16, i - 10)
        set i = i + 1
    endloop
    call Ambush('nogr', -18, 19)
    call Ambush('ngno', -16, 20)
    call Ambush('ngno', -16, 18)
    call Ambush('ngna', -20, 20)
    call PointTo(-18, 19)
    call Teach("Clear the camp beyond the ford", "Drag a box round your troops. Ctrl+1 makes them group 1, and 1 recalls it. Press A and click the minimap: they fight whatever they meet on the way.", function FoesAreDead)
    call QuestSetCompleted(course, true)
    call StoreUnit(satchel, "first steps", "hero", hero)
    call SaveGameCache(satchel)
    call SetNextLevelBJ("maps/campaign/2-homestead.w3x")
    call CustomVictoryBJ(pupil, true, false)
endfunction

function Begin takes nothing returns nothing
    call OpenSchool("The road to the ford", "Thieves hold the only road into the valley.")
    set hero = Place(pupil, 'Hpal', -20, -21)
    call StartLessons(function Lessons)
endfunction
