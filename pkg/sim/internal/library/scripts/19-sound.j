// Sounds, music and the sounds of day and night.

function ow3_Volume takes real percent returns integer
    return PercentToInt(percent, 127)
endfunction

function GetLastPlayedSound takes nothing returns sound
    return bj_lastPlayedSound
endfunction

function GetLastPlayedMusic takes nothing returns string
    return bj_lastPlayedMusic
endfunction

function PlaySound takes string file returns nothing
    local sound s = CreateSound(file, false, false, true, 12700, 12700, "")
    call StartSound(s)
    call KillSoundWhenDone(s)
endfunction

function PlaySoundBJ takes sound s returns nothing
    set bj_lastPlayedSound = s
    if s != null then
        call StartSound(s)
    endif
endfunction

function StartSoundForPlayerBJ takes player p, sound s returns nothing
    if GetLocalPlayer() == p then
        call StartSound(s)
    endif
endfunction

function StopSoundBJ takes sound s, boolean fade returns nothing
    call StopSound(s, false, fade)
endfunction

function SetSoundVolumeBJ takes sound s, real percent returns nothing
    call SetSoundVolume(s, ow3_Volume(percent))
endfunction

function SetSoundOffsetBJ takes real seconds, sound s returns nothing
    call SetSoundPlayPosition(s, R2I(seconds * 1000))
endfunction

function SetSoundDistanceCutoffBJ takes sound s, real distance returns nothing
    call SetSoundDistanceCutoff(s, distance)
endfunction

function SetSoundPitchBJ takes sound s, real pitch returns nothing
    call SetSoundPitch(s, pitch)
endfunction

function SetSoundPositionLocBJ takes sound s, location at, real z returns nothing
    call SetSoundPosition(s, GetLocationX(at), GetLocationY(at), z)
endfunction

function AttachSoundToUnitBJ takes sound s, unit u returns nothing
    call AttachSoundToUnit(s, u)
endfunction

function SetSoundConeAnglesBJ takes sound s, real inside, real outside, real percent returns nothing
    call SetSoundConeAngles(s, inside, outside, ow3_Volume(percent))
endfunction

function KillSoundWhenDoneBJ takes sound s returns nothing
    call KillSoundWhenDone(s)
endfunction

function PlaySoundAtPointBJ takes sound s, real percent, location at, real z returns nothing
    call SetSoundVolumeBJ(s, percent)
    call SetSoundPositionLocBJ(s, at, z)
    call PlaySoundBJ(s)
endfunction

function PlaySoundOnUnitBJ takes sound s, real percent, unit u returns nothing
    call SetSoundVolumeBJ(s, percent)
    call AttachSoundToUnit(s, u)
    call PlaySoundBJ(s)
endfunction

function PlaySoundFromOffsetBJ takes sound s, real percent, real seconds returns nothing
    call SetSoundVolumeBJ(s, percent)
    call PlaySoundBJ(s)
    call SetSoundOffsetBJ(seconds, s)
endfunction

function GetSoundDurationBJ takes sound s returns real
    if s == null then
        return bj_NOTHING_SOUND_DURATION
    endif
    return GetSoundDuration(s) / 1000.0
endfunction

function GetSoundFileDurationBJ takes string file returns real
    return GetSoundFileDuration(file) / 1000.0
endfunction

function GetSoundIsPlayingBJ takes sound s returns boolean
    return GetSoundIsPlaying(s) or GetSoundIsLoading(s)
endfunction

function WaitForSoundBJ takes sound s, real early returns nothing
    call TriggerWaitForSound(s, early)
endfunction

function SetStackedSoundBJ takes boolean on, sound s, rect area returns nothing
    call SetSoundPosition(s, GetRectCenterX(area), GetRectCenterY(area), 0)
    if on then
        call RegisterStackedSound(s, true, GetRectWidthBJ(area), GetRectHeightBJ(area))
    else
        call UnregisterStackedSound(s, true, GetRectWidthBJ(area), GetRectHeightBJ(area))
    endif
endfunction

function PlayMusicBJ takes string file returns nothing
    set bj_lastPlayedMusic = file
    call PlayMusic(file)
endfunction

function PlayMusicExBJ takes string file, real from, real fadeIn returns nothing
    set bj_lastPlayedMusic = file
    call PlayMusicEx(file, R2I(from * 1000), R2I(fadeIn * 1000))
endfunction

function SetMusicOffsetBJ takes real seconds returns nothing
    call SetMusicPlayPosition(R2I(seconds * 1000))
endfunction

function PlayThematicMusicBJ takes string file returns nothing
    call PlayThematicMusic(file)
endfunction

function PlayThematicMusicExBJ takes string file, real from returns nothing
    call PlayThematicMusicEx(file, R2I(from * 1000))
endfunction

function SetThematicMusicOffsetBJ takes real seconds returns nothing
    call SetThematicMusicPlayPosition(R2I(seconds * 1000))
endfunction

function EndThematicMusicBJ takes nothing returns nothing
    call EndThematicMusic()
endfunction

function StopMusicBJ takes boolean fade returns nothing
    call StopMusic(fade)
endfunction

function ResumeMusicBJ takes nothing returns nothing
    call ResumeMusic()
endfunction

function SetMusicVolumeBJ takes real percent returns nothing
    call SetMusicVolume(ow3_Volume(percent))
endfunction

function SetThematicMusicVolumeBJ takes real percent returns nothing
    call SetThematicMusicVolume(ow3_Volume(percent))
endfunction

function SetMapMusicIndexedBJ takes string list, integer index returns nothing
    call SetMapMusic(list, false, index)
endfunction

function SetMapMusicRandomBJ takes string list returns nothing
    call SetMapMusic(list, true, 0)
endfunction

function ClearMapMusicBJ takes nothing returns nothing
    call ClearMapMusic()
endfunction

function VolumeGroupSetVolumeBJ takes volumegroup channel, real percent returns nothing
    call VolumeGroupSetVolume(channel, percent * 0.01)
endfunction

function VolumeGroupSetVolumeForPlayerBJ takes player p, volumegroup channel, real scale returns nothing
    if GetLocalPlayer() == p then
        call VolumeGroupSetVolume(channel, scale)
    endif
endfunction

function SetCineModeVolumeGroupsImmediateBJ takes nothing returns nothing
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITMOVEMENT, bj_CINEMODE_VOLUME_UNITMOVEMENT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITSOUNDS, bj_CINEMODE_VOLUME_UNITSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, bj_CINEMODE_VOLUME_COMBAT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_SPELLS, bj_CINEMODE_VOLUME_SPELLS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UI, bj_CINEMODE_VOLUME_UI)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_MUSIC, bj_CINEMODE_VOLUME_MUSIC)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_AMBIENTSOUNDS, bj_CINEMODE_VOLUME_AMBIENTSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_FIRE, bj_CINEMODE_VOLUME_FIRE)
endfunction

function SetSpeechVolumeGroupsImmediateBJ takes nothing returns nothing
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITMOVEMENT, bj_SPEECH_VOLUME_UNITMOVEMENT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITSOUNDS, bj_SPEECH_VOLUME_UNITSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, bj_SPEECH_VOLUME_COMBAT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_SPELLS, bj_SPEECH_VOLUME_SPELLS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UI, bj_SPEECH_VOLUME_UI)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_MUSIC, bj_SPEECH_VOLUME_MUSIC)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_AMBIENTSOUNDS, bj_SPEECH_VOLUME_AMBIENTSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_FIRE, bj_SPEECH_VOLUME_FIRE)
endfunction

// A mix that is set while the map loads waits for the game to start.
function ow3_SetMix takes code mix returns nothing
    call TimerStart(bj_volumeGroupsTimer, bj_GAME_STARTED_THRESHOLD, false, mix)
endfunction

function SetCineModeVolumeGroupsBJ takes nothing returns nothing
    if bj_gameStarted then
        call SetCineModeVolumeGroupsImmediateBJ()
    else
        call ow3_SetMix(function SetCineModeVolumeGroupsImmediateBJ)
    endif
endfunction

function SetSpeechVolumeGroupsBJ takes nothing returns nothing
    if bj_gameStarted then
        call SetSpeechVolumeGroupsImmediateBJ()
    else
        call ow3_SetMix(function SetSpeechVolumeGroupsImmediateBJ)
    endif
endfunction

function VolumeGroupResetImmediateBJ takes nothing returns nothing
    call VolumeGroupReset()
endfunction

function VolumeGroupResetBJ takes nothing returns nothing
    if bj_gameStarted then
        call VolumeGroupReset()
    else
        call ow3_SetMix(function VolumeGroupResetImmediateBJ)
    endif
endfunction

function EnableDawnDusk takes boolean on returns nothing
    set bj_useDawnDuskSounds = on
endfunction

function IsDawnDuskEnabled takes nothing returns boolean
    return bj_useDawnDuskSounds
endfunction

function ow3_IsDay takes nothing returns boolean
    return GetTimeOfDay() >= bj_TOD_DAWN and GetTimeOfDay() < bj_TOD_DUSK
endfunction

function ow3_ReplaceAmbience takes sound old, string label, boolean due returns sound
    local sound next = CreateMIDISound(label, 20, 20)
    if old != null then
        call StopSound(old, true, true)
    endif
    if due then
        call StartSound(next)
    endif
    return next
endfunction

function SetAmbientDaySound takes string label returns nothing
    set bj_dayAmbientSound = ow3_ReplaceAmbience(bj_dayAmbientSound, label, ow3_IsDay())
endfunction

function SetAmbientNightSound takes string label returns nothing
    set bj_nightAmbientSound = ow3_ReplaceAmbience(bj_nightAmbientSound, label, not ow3_IsDay())
endfunction

function SetDNCSoundsDawn takes nothing returns nothing
    if bj_useDawnDuskSounds then
        call StartSound(bj_dawnSound)
    endif
endfunction

function SetDNCSoundsDusk takes nothing returns nothing
    if bj_useDawnDuskSounds then
        call StartSound(bj_duskSound)
    endif
endfunction

function SetDNCSoundsDay takes nothing returns nothing
    if ow3_IsDay() and not bj_dncIsDaytime then
        set bj_dncIsDaytime = true
        call StopSoundBJ(bj_nightAmbientSound, true)
        call StartSound(bj_dayAmbientSound)
    endif
endfunction

function SetDNCSoundsNight takes nothing returns nothing
    if bj_dncIsDaytime and not ow3_IsDay() then
        set bj_dncIsDaytime = false
        call StopSoundBJ(bj_dayAmbientSound, true)
        call StartSound(bj_nightAmbientSound)
    endif
endfunction

function ow3_Cue takes string label returns sound
    return CreateSoundFromLabel(label, false, false, false, 10000, 10000)
endfunction

function ow3_AtHour takes limitop test, real hour, code action returns trigger
    local trigger t = ow3_NewTrigger(action)
    call TriggerRegisterGameStateEventTimeOfDay(t, test, hour)
    return t
endfunction

function InitDNCSounds takes nothing returns nothing
    set bj_dawnSound = ow3_Cue("RoosterSound")
    set bj_duskSound = ow3_Cue("WolfSound")
    set bj_dncSoundsDawn = ow3_AtHour(EQUAL, bj_TOD_DAWN, function SetDNCSoundsDawn)
    set bj_dncSoundsDusk = ow3_AtHour(EQUAL, bj_TOD_DUSK, function SetDNCSoundsDusk)
    set bj_dncSoundsDay = ow3_AtHour(GREATER_THAN_OR_EQUAL, bj_TOD_DAWN, function SetDNCSoundsDay)
    call TriggerRegisterGameStateEventTimeOfDay(bj_dncSoundsDay, LESS_THAN, bj_TOD_DUSK)
    set bj_dncSoundsNight = ow3_AtHour(GREATER_THAN_OR_EQUAL, bj_TOD_DUSK, function SetDNCSoundsNight)
    call TriggerRegisterGameStateEventTimeOfDay(bj_dncSoundsNight, LESS_THAN, bj_TOD_DAWN)
endfunction
