// A tower defence. Waves walk the road to the keep; all players share its lives and every bounty.
globals
    constant real TILE = 128
    constant integer DEFENDERS = 4
    constant integer WAVES = 15
    constant real REST = 20
    constant integer ORDER_MOVE = 851986
    player horde
    integer lives = 25
    integer wave = 0
    integer toSend = 0
    integer walking = 0
    real toughness = 1
    boolean array building
    integer array kills
    integer array kinds
    timer clock = CreateTimer()
    timer gate = CreateTimer()
    timerdialog countdown
    multiboard board
    dialog choice
    button gentle
    button harsh
endglobals

function Announce takes string text returns nothing
    call DisplayTimedTextToForce(GetPlayersAll(), 10, text)
endfunction

function ShowBoard takes nothing returns nothing
    local integer p = 0
    call MultiboardSetTitleText(board, "Wave " + I2S(wave) + " of " + I2S(WAVES) + ", |cffff6050" + I2S(lives) + " lives|r")
    loop
        exitwhen p == DEFENDERS
        if building[p] then
            call MultiboardSetItemValueBJ(board, 1, p + 1, GetPlayerName(Player(p)))
            call MultiboardSetItemValueBJ(board, 2, p + 1, I2S(kills[p]) + " kills")
        endif
        set p = p + 1
    endloop
endfunction

function End takes boolean won returns nothing
    local integer p = 0
    call PauseTimer(gate)
    call PauseTimer(clock)
    loop
        exitwhen p == DEFENDERS
        if won then
            call CustomVictoryBJ(Player(p), true, true)
        else
            call CustomDefeatBJ(Player(p), "The keep has fallen.")
        endif
        set p = p + 1
    endloop
endfunction

// Waves grow with the number of players who have built something.
function Builders takes nothing returns integer
    local integer p = 0
    local integer count = 0
    loop
        exitwhen p == DEFENDERS
        if building[p] then
            set count = count + 1
        endif
        set p = p + 1
    endloop
    return IMaxBJ(count, 1)
endfunction

function Waypoint takes unit u, real x, real y returns nothing
    call BlzQueuePointOrderById(u, ORDER_MOVE, x * TILE, y * TILE)
endfunction

function SendOne takes nothing returns nothing
    local unit u = CreateUnit(horde, kinds[ModuloInteger(wave - 1, 5)], -24 * TILE, 17 * TILE, 0)
    local integer life = R2I(toughness * Builders() * 140 * Pow(1.27, wave - 1))
    call BlzSetUnitMaxHP(u, life)
    call SetWidgetLife(u, life)
    call SetUnitMoveSpeed(u, 280)
    call SetUnitPathing(u, false)
    call Waypoint(u, 15, 17)
    call Waypoint(u, 15, 6)
    call Waypoint(u, -15, 6)
    call Waypoint(u, -15, -5)
    call Waypoint(u, 15, -5)
    call Waypoint(u, 15, -16)
    call Waypoint(u, -17, -16)
    set toSend = toSend - 1
    if toSend == 0 then
        call PauseTimer(gate)
    endif
endfunction

function StartWave takes nothing returns nothing
    set wave = wave + 1
    set toSend = 12
    set walking = toSend
    call DialogDisplay(Player(0), choice, false)
    call TimerDialogDisplay(countdown, false)
    call TimerStart(gate, 1, true, function SendOne)
    call Announce("Wave " + I2S(wave) + ": " + GetObjectName(kinds[ModuloInteger(wave - 1, 5)]))
    call PingMinimap(-24 * TILE, 17 * TILE, 3)
    call ShowBoard()
endfunction

function Rest takes real seconds returns nothing
    call TimerStart(clock, seconds, false, function StartWave)
    call TimerDialogDisplay(countdown, true)
endfunction

function PayAll takes integer gold returns nothing
    local integer p = 0
    loop
        exitwhen p == DEFENDERS
        call AdjustPlayerStateBJ(gold, Player(p), PLAYER_STATE_RESOURCE_GOLD)
        set p = p + 1
    endloop
endfunction

function OneLess takes nothing returns nothing
    set walking = walking - 1
    call ShowBoard()
    if lives == 0 then
        call End(false)
    elseif walking == 0 and wave == WAVES then
        call End(true)
    elseif walking == 0 then
        call PayAll(60 + 20 * wave)
        call Rest(REST)
    endif
endfunction

function Float takes unit u, string text, real red, real green returns nothing
    local texttag tag = CreateTextTagUnitBJ(text, u, 0, 10, red, green, 10, 0)
    call SetTextTagPermanent(tag, false)
    call SetTextTagLifespan(tag, 2)
    call SetTextTagFadepoint(tag, 1)
    call SetTextTagVelocityBJ(tag, 64, 90)
endfunction

function Slain takes nothing returns nothing
    local integer p = GetPlayerId(GetOwningPlayer(GetKillingUnit()))
    set kills[p] = kills[p] + 1
    call PayAll(6 + 2 * wave)
    call Float(GetTriggerUnit(), "+" + I2S(6 + 2 * wave), 100, 85)
    call OneLess()
endfunction

function Leaked takes nothing returns nothing
    if GetOwningPlayer(GetTriggerUnit()) == horde and lives > 0 then
        set lives = lives - 1
        call Float(GetTriggerUnit(), "-1 life", 100, 20)
        call RemoveUnit(GetTriggerUnit())
        call OneLess()
    endif
endfunction

// Towers rise and improve at once, and hit harder than in a melee game.
function Hasten takes nothing returns nothing
    set building[GetPlayerId(GetTriggerPlayer())] = true
    call UnitSetConstructionProgress(GetTriggerUnit(), 99)
    call UnitSetUpgradeProgress(GetTriggerUnit(), 98)
    call ShowBoard()
endfunction

function Arm takes nothing returns nothing
    call BlzSetUnitBaseDamage(GetTriggerUnit(), 2 * BlzGetUnitBaseDamage(GetTriggerUnit(), 0), 0)
endfunction

function Chosen takes nothing returns nothing
    if GetClickedButton() == gentle then
        set toughness = 0.7
    elseif GetClickedButton() == harsh then
        set toughness = 1.4
    endif
    call Announce("The enemy has " + I2S(R2I(100 * toughness + 0.5)) + "% of its usual life.")
endfunction

function OpenScreens takes nothing returns nothing
    local trigger clicked = CreateTrigger()
    set board = CreateMultiboardBJ(2, DEFENDERS, "")
    call MultiboardSetItemsStyle(board, true, false)
    call MultiboardSetItemsWidth(board, 0.06)
    call ShowBoard()
    set countdown = CreateTimerDialogBJ(clock, "Next wave")
    call Rest(45)
    set choice = DialogCreate()
    call DialogSetMessage(choice, "How hard shall it be?")
    set gentle = DialogAddButton(choice, "Gentle", 0)
    call DialogAddButton(choice, "Fair", 0)
    set harsh = DialogAddButton(choice, "Harsh", 0)
    call TriggerRegisterDialogEvent(clicked, choice)
    call TriggerAddAction(clicked, function Chosen)
    call DialogDisplay(Player(0), choice, true)
    call Announce("Build towers beside the road, then select each and upgrade it. Every fifth wave flies.")
endfunction

// What the better towers require stands out of sight.
function Provide takes player p, integer id returns nothing
    call ShowUnit(CreateUnit(p, id, -20 * TILE, -20 * TILE, 270), false)
endfunction

function Equip takes player p returns nothing
    local integer other = 0
    local unit builder = CreateUnit(p, 'hpea', GetPlayerStartLocationX(p), GetPlayerStartLocationY(p), 270)
    loop
        exitwhen other == DEFENDERS
        call SetPlayerAllianceStateBJ(p, Player(other), bj_ALLIANCE_ALLIED_VISION)
        set other = other + 1
    endloop
    call SetPlayerAlliance(horde, p, ALLIANCE_PASSIVE, true)
    call SetUnitMoveSpeed(builder, 400)
    call UnitRemoveAbility(builder, 'Ahar')
    call UnitRemoveAbility(builder, 'Amil')
    call SetPlayerUnitAvailableBJ('htow', false, p)
    call SetPlayerUnitAvailableBJ('hhou', false, p)
    call SetPlayerUnitAvailableBJ('hbar', false, p)
    call SetPlayerUnitAvailableBJ('hbla', false, p)
    call SetPlayerUnitAvailableBJ('hlum', false, p)
    call SetPlayerUnitAvailableBJ('halt', false, p)
    call SetPlayerUnitAvailableBJ('harm', false, p)
    call SetPlayerUnitAvailableBJ('hars', false, p)
    call SetPlayerUnitAvailableBJ('hgra', false, p)
    call SetPlayerUnitAvailableBJ('hvlt', false, p)
    call Provide(p, 'hlum')
    call Provide(p, 'harm')
    call SetPlayerState(p, PLAYER_STATE_RESOURCE_GOLD, 400)
    call SetPlayerState(p, PLAYER_STATE_RESOURCE_LUMBER, 50000)
    call SetCameraPositionForPlayer(p, GetPlayerStartLocationX(p), GetPlayerStartLocationY(p))
    call SelectUnitForPlayerSingle(builder, p)
endfunction

function Begin takes nothing returns nothing
    local trigger slain = CreateTrigger()
    local trigger leaked = CreateTrigger()
    local trigger begun = CreateTrigger()
    local trigger improved = CreateTrigger()
    local integer p = 0
    set horde = Player(DEFENDERS)
    set kinds[0] = 'ngno'
    set kinds[1] = 'nwlf'
    set kinds[2] = 'nbrg'
    set kinds[3] = 'nogr'
    set kinds[4] = 'nhar'
    call SetPlayerName(horde, "The enemy")
    call SetUnitInvulnerable(Building('hcas', -20 * TILE, -16 * TILE), true)
    loop
        exitwhen p == DEFENDERS
        if GetPlayerSlotState(Player(p)) == PLAYER_SLOT_STATE_PLAYING then
            call Equip(Player(p))
        endif
        set p = p + 1
    endloop
    call TriggerRegisterPlayerUnitEventSimple(slain, horde, EVENT_PLAYER_UNIT_DEATH)
    call TriggerAddAction(slain, function Slain)
    call TriggerRegisterEnterRectSimple(leaked, Rect(-18 * TILE, -19 * TILE, -15 * TILE, -13 * TILE))
    call TriggerAddAction(leaked, function Leaked)
    call TriggerRegisterAnyUnitEventBJ(begun, EVENT_PLAYER_UNIT_CONSTRUCT_START)
    call TriggerRegisterAnyUnitEventBJ(begun, EVENT_PLAYER_UNIT_UPGRADE_START)
    call TriggerAddAction(begun, function Hasten)
    call TriggerRegisterAnyUnitEventBJ(improved, EVENT_PLAYER_UNIT_UPGRADE_FINISH)
    call TriggerAddAction(improved, function Arm)
    call CreateQuestBJ(bj_QUESTTYPE_REQ_DISCOVERED, "Hold the road", "Each enemy that reaches the keep costs a life. Outlast fifteen waves.", "")
    call FogEnable(false)
    call FogMaskEnable(false)
    call SetTimeOfDay(11)
    call SuspendTimeOfDay(true)
    call TimerStart(CreateTimer(), 0.5, false, function OpenScreens)
endfunction
