// Telling players that they have won or lost.

function AllowVictoryDefeat takes playergameresult result returns boolean
    if result == PLAYER_GAME_RESULT_VICTORY then
        return not IsNoVictoryCheat()
    elseif result == PLAYER_GAME_RESULT_DEFEAT then
        return not IsNoDefeatCheat()
    endif
    return result != PLAYER_GAME_RESULT_NEUTRAL or not (IsNoVictoryCheat() or IsNoDefeatCheat())
endfunction

function EndGameBJ takes nothing returns nothing
    call EndGame(true)
endfunction

function ow3_AddChoice takes dialog box, string text, code action returns nothing
    call TriggerRegisterDialogButtonEvent(ow3_NewTrigger(action), DialogAddButton(box, text, 0))
endfunction

function ow3_Announce takes player p, string news returns nothing
    local integer viewer = 0
    loop
        exitwhen viewer >= bj_MAX_PLAYERS
        call DisplayTimedTextToPlayer(Player(viewer), 0, 0, 60, GetPlayerName(p) + news)
        set viewer = viewer + 1
    endloop
endfunction

function ow3_ShowEnding takes player p, string title, string stay, sound cue returns nothing
    local dialog box = DialogCreate()
    call DialogSetMessage(box, title)
    if stay != null then
        call DialogAddButton(box, stay, 0)
    endif
    call DialogAddQuitButton(box, true, "Leave the game", 0)
    call DialogDisplay(p, box, true)
    call StartSoundForPlayerBJ(p, cue)
endfunction

function MeleeVictoryDialogBJ takes player p, boolean left returns nothing
    if left then
        call ow3_Announce(p, " has left.")
    else
        call ow3_Announce(p, " has won.")
    endif
    call ow3_ShowEnding(p, "You have won!", "Close", bj_victoryDialogSound)
endfunction

function MeleeDefeatDialogBJ takes player p, boolean left returns nothing
    local string stay = null
    if left then
        call ow3_Announce(p, " has left.")
    else
        call ow3_Announce(p, " is out of the game.")
    endif
    if not bj_meleeGameOver and IsMapFlagSet(MAP_OBSERVERS_ON_DEATH) then
        set stay = "Stay and watch"
    endif
    call ow3_ShowEnding(p, "You have lost.", stay, bj_defeatDialogSound)
endfunction

function GameOverDialogBJ takes player p, boolean left returns nothing
    if left then
        call ow3_Announce(p, " has left.")
    endif
    call ow3_ShowEnding(p, "The game is over.", null, bj_defeatDialogSound)
endfunction

function RemovePlayerPreserveUnitsBJ takes player p, playergameresult result, boolean left returns nothing
    if not AllowVictoryDefeat(result) then
        return
    endif
    call RemovePlayer(p, result)
    if result == PLAYER_GAME_RESULT_VICTORY then
        call MeleeVictoryDialogBJ(p, left)
    elseif result == PLAYER_GAME_RESULT_DEFEAT then
        call MeleeDefeatDialogBJ(p, left)
    else
        call GameOverDialogBJ(p, left)
    endif
endfunction

function ow3_Unpause takes nothing returns nothing
    if bj_isSinglePlayer then
        call PauseGame(false)
    endif
endfunction

// A button's trigger runs for everyone, but only its player leaves.
function ow3_Leave takes player p returns nothing
    call ow3_Unpause()
    if GetLocalPlayer() == p then
        call EndGame(bj_changeLevelShowScores)
    endif
endfunction

function ow3_GoOn takes player p returns nothing
    if bj_changeLevelMapName == null then
        call ow3_Leave(p)
    else
        call ow3_Unpause()
        call ChangeLevel(bj_changeLevelMapName, bj_changeLevelShowScores)
    endif
endfunction

function CustomVictoryOkBJ takes nothing returns nothing
    call ow3_GoOn(GetTriggerPlayer())
endfunction

function CustomVictoryQuitBJ takes nothing returns nothing
    call ow3_Leave(GetTriggerPlayer())
endfunction

function CustomVictorySkipBJ takes player p returns nothing
    call ow3_GoOn(p)
endfunction

function ow3_Ask takes player p, dialog box, string title, sound cue returns nothing
    call DialogSetMessage(box, title)
    if GetLocalPlayer() == p then
        call EnableUserControl(true)
    endif
    call DialogDisplay(p, box, true)
    call StartSoundForPlayerBJ(p, cue)
endfunction

function CustomVictoryDialogBJ takes player p returns nothing
    local dialog box = DialogCreate()
    call ow3_AddChoice(box, "Go on", function CustomVictoryOkBJ)
    call ow3_AddChoice(box, "Leave the game", function CustomVictoryQuitBJ)
    call ow3_Ask(p, box, "You have won!", bj_victoryDialogSound)
endfunction

function CustomVictoryBJ takes player p, boolean ask, boolean scores returns nothing
    if not AllowVictoryDefeat(PLAYER_GAME_RESULT_VICTORY) then
        return
    endif
    call RemovePlayer(p, PLAYER_GAME_RESULT_VICTORY)
    if not bj_isSinglePlayer then
        call ow3_Announce(p, " has won.")
    endif
    if GetPlayerController(p) == MAP_CONTROL_USER then
        set bj_changeLevelShowScores = scores
        if ask then
            call CustomVictoryDialogBJ(p)
        else
            call CustomVictorySkipBJ(p)
        endif
    endif
endfunction

function CustomDefeatRestartBJ takes nothing returns nothing
    call ow3_Unpause()
    call RestartGame(true)
endfunction

function CustomDefeatReduceDifficultyBJ takes nothing returns nothing
    call SetGameDifficulty(ConvertGameDifficulty(IMaxBJ(GetHandleId(GetGameDifficulty()) - 1, 0)))
    call CustomDefeatRestartBJ()
endfunction

function CustomDefeatLoadBJ takes nothing returns nothing
    call ow3_Unpause()
    call DisplayLoadDialog()
endfunction

function CustomDefeatQuitBJ takes nothing returns nothing
    set bj_changeLevelShowScores = true
    call ow3_Leave(GetTriggerPlayer())
endfunction

function CustomDefeatDialogBJ takes player p, string text returns nothing
    local dialog box = DialogCreate()
    if bj_isSinglePlayer then
        call ow3_AddChoice(box, "Try again", function CustomDefeatRestartBJ)
    endif
    call ow3_AddChoice(box, "Leave the game", function CustomDefeatQuitBJ)
    call ow3_Ask(p, box, text, bj_defeatDialogSound)
endfunction

function CustomDefeatBJ takes player p, string text returns nothing
    if not AllowVictoryDefeat(PLAYER_GAME_RESULT_DEFEAT) then
        return
    endif
    call RemovePlayer(p, PLAYER_GAME_RESULT_DEFEAT)
    if not bj_isSinglePlayer then
        call ow3_Announce(p, " is out of the game.")
    endif
    if GetPlayerController(p) == MAP_CONTROL_USER then
        call CustomDefeatDialogBJ(p, text)
    endif
endfunction
