// What every map's main calls first.

function InitBlizzardGlobals takes nothing returns nothing
    local integer people = 0
    local integer p = 0
    set bj_FORCE_ALL_PLAYERS = GetPlayersMatching(null)
    loop
        exitwhen p >= bj_MAX_PLAYER_SLOTS
        set bj_FORCE_PLAYER[p] = GetForceOfPlayer(Player(p))
        if p < bj_MAX_PLAYERS and ow3_IsPlaying(p) and GetPlayerController(Player(p)) == MAP_CONTROL_USER then
            set people = people + 1
        endif
        set p = p + 1
    endloop
    set bj_isSinglePlayer = people == 1
    set bj_MELEE_MAX_TWINKED_HEROES = IntegerTertiaryOp(ow3_IsExpansion(), bj_MELEE_MAX_TWINKED_HEROES_V1, bj_MELEE_MAX_TWINKED_HEROES_V0)
    set filterIssueHauntOrderAtLocBJ = Filter(function IssueHauntOrderAtLocBJFilter)
    set filterEnumDestructablesInCircleBJ = Filter(function EnumDestructablesInCircleBJFilter)
    set filterGetUnitsInRectOfPlayer = Filter(function GetUnitsInRectOfPlayerFilter)
    set filterGetUnitsOfTypeIdAll = Filter(function GetUnitsOfTypeIdAllFilter)
    set filterGetUnitsOfPlayerAndTypeId = Filter(function GetUnitsOfPlayerAndTypeIdFilter)
    set filterMeleeTrainedUnitIsHeroBJ = Filter(function MeleeTrainedUnitIsHeroBJFilter)
    set filterLivingPlayerUnitsOfTypeId = Filter(function LivingPlayerUnitsOfTypeIdFilter)
    set bj_rescueSound = ow3_Cue("Rescue")
    set bj_questDiscoveredSound = ow3_Cue("QuestNew")
    set bj_questUpdatedSound = ow3_Cue("QuestUpdate")
    set bj_questCompletedSound = ow3_Cue("QuestCompleted")
    set bj_questFailedSound = ow3_Cue("QuestFailed")
    set bj_questHintSound = ow3_Cue("Hint")
    set bj_questSecretSound = ow3_Cue("SecretFound")
    set bj_questItemAcquiredSound = ow3_Cue("ItemReward")
    set bj_questWarningSound = ow3_Cue("Warning")
    set bj_victoryDialogSound = bj_questCompletedSound
    set bj_defeatDialogSound = bj_questFailedSound
    call DelayedSuspendDecayCreate()
endfunction

function InitMapRects takes nothing returns nothing
    set bj_mapInitialCameraBounds = GetCurrentCameraBoundsMapRectBJ()
    set bj_mapInitialPlayableArea = Rect(GetCameraBoundMinX() - GetCameraMargin(CAMERA_MARGIN_LEFT), GetCameraBoundMinY() - GetCameraMargin(CAMERA_MARGIN_BOTTOM), GetCameraBoundMaxX() + GetCameraMargin(CAMERA_MARGIN_RIGHT), GetCameraBoundMaxY() + GetCameraMargin(CAMERA_MARGIN_TOP))
endfunction

// Two units exist only after an upgrade, and raised skeletons have a limit.
function InitSummonableCaps takes nothing returns nothing
    local integer p = 0
    loop
        exitwhen p >= bj_MAX_PLAYERS
        if not GetPlayerTechResearched(Player(p), 'Rhrt', true) then
            call SetPlayerTechMaxAllowed(Player(p), 'hrtt', 0)
        endif
        if not GetPlayerTechResearched(Player(p), 'Robk', true) then
            call SetPlayerTechMaxAllowed(Player(p), 'otbk', 0)
        endif
        call SetPlayerTechMaxAllowed(Player(p), 'uske', bj_MAX_SKELETONS)
        set p = p + 1
    endloop
endfunction

function MarkGameStarted takes nothing returns nothing
    call DestroyTimer(bj_gameStartedTimer)
    set bj_gameStarted = true
endfunction

function DetectGameStarted takes nothing returns nothing
    set bj_gameStartedTimer = CreateTimer()
    call TimerStart(bj_gameStartedTimer, bj_GAME_STARTED_THRESHOLD, false, function MarkGameStarted)
endfunction

function InitBlizzard takes nothing returns nothing
    call InitMapRects()
    call InitBlizzardGlobals()
    call ConfigureNeutralVictim()
    call InitSummonableCaps()
    call InitNeutralBuildings()
    call InitRescuableBehaviorBJ()
    call InitQueuedTriggers()
    call InitDNCSounds()
    call DetectGameStarted()
endfunction
