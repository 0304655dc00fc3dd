// State that maps read and write by name.
globals
    boolean bj_changeLevelShowScores = false
    boolean bj_cineModeAlreadyIn = false
    boolean bj_cineModePriorDawnDusk = false
    boolean bj_cineModePriorFogSetting = false
    boolean bj_cineModePriorMaskSetting = false
    boolean bj_dncIsDaytime = false
    boolean bj_finishSoonAllExposed = false
    boolean bj_gameStarted = false
    boolean bj_isSinglePlayer = false
    boolean bj_isUnitGroupDeadResult = true
    boolean bj_isUnitGroupEmptyResult = true
    boolean bj_isUnitGroupInRectResult = true
    boolean bj_lastInstObjFuncSuccessful = true
    boolean bj_makeUnitRescuableFlag = true
    boolean array bj_meleeDefeated
    boolean bj_meleeGameOver = false
    boolean bj_meleeGrantHeroItems = false
    boolean array bj_meleeVictoried
    boolean bj_meleeVisibilityIsDay = true
    boolean bj_pauseAllUnitsFlag = true
    boolean array bj_playerIsCrippled
    boolean array bj_playerIsExposed
    boolean array bj_queuedExecUseConds
    boolean bj_rescueChangeColorBldg = true
    boolean bj_rescueChangeColorUnit = true
    boolean bj_slotControlReady = false
    boolean array bj_slotControlUsed
    boolean array bj_stockAllowedArtifact
    boolean array bj_stockAllowedCharged
    boolean array bj_stockAllowedPermanent
    boolean bj_useDawnDuskSounds = true
    boolean bj_wantDestroyGroup = false
    boolexpr filterEnumDestructablesInCircleBJ = null
    boolexpr filterGetUnitsInRectOfPlayer = null
    boolexpr filterGetUnitsOfPlayerAndTypeId = null
    boolexpr filterGetUnitsOfTypeIdAll = null
    boolexpr filterIssueHauntOrderAtLocBJ = null
    boolexpr filterLivingPlayerUnitsOfTypeId = null
    boolexpr filterMeleeTrainedUnitIsHeroBJ = null
    button bj_lastCreatedButton = null
    commandbuttoneffect bj_lastCreatedCommandButtonEffect = null
    defeatcondition bj_lastCreatedDefeatCondition = null
    destructable bj_destRandomCurrentPick = null
    destructable bj_elevatorNeighbor = null
    destructable bj_elevatorWallBlocker = null
    destructable bj_lastCreatedDestructable = null
    effect bj_lastCreatedEffect = null
    fogmodifier bj_lastCreatedFogModifier = null
    force bj_FORCE_ALL_PLAYERS = null
    force array bj_FORCE_PLAYER
    gamecache bj_lastCreatedGameCache = null
    gamespeed bj_cineModePriorSpeed = MAP_SPEED_NORMAL
    group bj_groupAddGroupDest = null
    group bj_groupLastCreatedDest = null
    group bj_groupRemoveGroupDest = null
    group bj_lastCreatedGroup = CreateGroup()
    group bj_randomSubGroupGroup = null
    group bj_suspendDecayBoneGroup = CreateGroup()
    group bj_suspendDecayFleshGroup = CreateGroup()
    hashtable bj_lastCreatedHashtable = null
    image bj_lastCreatedImage = null
    integer bj_MELEE_MAX_TWINKED_HEROES = 0
    integer bj_cineModeSavedSeed = 0
    integer bj_destInRegionDiesCount = 0
    integer bj_destRandomConsidered = 0
    integer bj_forLoopAIndex = 0
    integer bj_forLoopAIndexEnd = 0
    integer bj_forLoopBIndex = 0
    integer bj_forLoopBIndexEnd = 0
    integer bj_forceCountPlayers = 0
    integer bj_forceRandomConsidered = 0
    integer bj_groupCountUnits = 0
    integer bj_groupEnumTypeId = 0
    integer bj_groupRandomConsidered = 0
    integer bj_itemRandomConsidered = 0
    integer bj_livingPlayerUnitsTypeId = 0
    integer array bj_meleeTwinkedHeroes
    integer bj_queuedExecTotal = 0
    integer array bj_randDistChance
    integer bj_randDistCount = 0
    integer array bj_randDistID
    integer bj_randomSubGroupTotal = 0
    integer bj_randomSubGroupWant = 0
    integer bj_stockPickedItemLevel = 0
    item bj_itemRandomCurrentPick = null
    item bj_lastCreatedItem = null
    item bj_lastRemovedItem = null
    itemtype bj_stockPickedItemType = null
    leaderboard bj_lastCreatedLeaderboard = null
    lightning bj_lastCreatedLightning = null
    location bj_enumDestructableCenter = null
    location bj_meleeNearestMineToLoc = null
    mapcontrol array bj_slotControl
    minimapicon bj_lastCreatedMinimapIcon = null
    multiboard bj_lastCreatedMultiboard = null
    player bj_forceRandomCurrentPick = null
    player bj_groupEnumOwningPlayer = null
    playercolor bj_setPlayerTargetColor = null
    quest bj_lastCreatedQuest = null
    questitem bj_lastCreatedQuestItem = null
    real bj_cineFadeContinueBlue = 0
    real bj_cineFadeContinueDuration = 0
    real bj_cineFadeContinueGreen = 0
    real bj_cineFadeContinueRed = 0
    real bj_cineFadeContinueTrans = 0
    real bj_enumDestructableRadius = 0
    real bj_lastTransmissionDuration = 0
    real bj_meleeNearestMineDist = 0.00
    real bj_randomSubGroupChance = 0
    rect bj_isUnitGroupInRectRect = null
    rect bj_mapInitialCameraBounds = null
    rect bj_mapInitialPlayableArea = null
    sound bj_cineSceneLastSound = null
    sound bj_dawnSound = null
    sound bj_dayAmbientSound = null
    sound bj_defeatDialogSound = null
    sound bj_duskSound = null
    sound bj_lastPlayedSound = null
    sound bj_nightAmbientSound = null
    sound bj_questCompletedSound = null
    sound bj_questDiscoveredSound = null
    sound bj_questFailedSound = null
    sound bj_questHintSound = null
    sound bj_questItemAcquiredSound = null
    sound bj_questSecretSound = null
    sound bj_questUpdatedSound = null
    sound bj_questWarningSound = null
    sound bj_rescueSound = null
    sound bj_victoryDialogSound = null
    string bj_changeLevelMapName = null
    string bj_cineFadeContinueTex = ""
    string bj_lastPlayedMusic = ""
    terraindeformation bj_lastCreatedTerrainDeformation = null
    texttag bj_lastCreatedTextTag = null
    timer bj_cineFadeContinueTimer = null
    timer bj_cineFadeFinishTimer = null
    timer bj_cineSceneEndingTimer = null
    timer array bj_crippledTimer
    timer bj_delayedSuspendDecayTimer = CreateTimer()
    timer bj_gameStartedTimer = null
    timer bj_lastStartedTimer = CreateTimer()
    timer bj_queuedExecTimeoutTimer = CreateTimer()
    timer bj_stockUpdateTimer = null
    timer bj_volumeGroupsTimer = CreateTimer()
    timerdialog array bj_crippledTimerWindows
    timerdialog bj_finishSoonTimerDialog = null
    timerdialog bj_lastCreatedTimerDialog = null
    trigger bj_cineSceneBeingSkipped = null
    trigger bj_delayedSuspendDecayTrig = null
    trigger bj_destInRegionDiesTrig = null
    trigger bj_dncSoundsDawn = null
    trigger bj_dncSoundsDay = null
    trigger bj_dncSoundsDusk = null
    trigger bj_dncSoundsNight = null
    trigger bj_meleeVisibilityTrained = null
    trigger bj_queuedExecTimeout = null
    trigger array bj_queuedExecTriggers
    trigger bj_rescueUnitBehavior = null
    trigger bj_stockItemPurchased = null
    ubersplat bj_lastCreatedUbersplat = null
    unit array bj_ghoul
    unit bj_groupRandomCurrentPick = null
    unit bj_lastCreatedUnit = null
    unit bj_lastHauntedGoldMine = null
    unit bj_lastLoadedUnit = null
    unit bj_lastReplacedUnit = null
    unit bj_makeUnitRescuableUnit = null
    unit bj_meleeNearestMine = null
    weathereffect bj_lastCreatedWeatherEffect = null
    widget bj_lastDyingWidget = null
endglobals
