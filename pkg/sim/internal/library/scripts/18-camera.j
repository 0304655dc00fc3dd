// Moving players' cameras.

function GetCurrentCameraSetup takes nothing returns camerasetup
    local camerasetup shot = CreateCameraSetup()
    local camerafield field
    local integer n = 0
    loop
        exitwhen n > GetHandleId(CAMERA_FIELD_LOCAL_ROLL)
        set field = ConvertCameraField(n)
        if field == CAMERA_FIELD_TARGET_DISTANCE or field == CAMERA_FIELD_FARZ or field == CAMERA_FIELD_NEARZ or field == CAMERA_FIELD_ZOFFSET then
            call CameraSetupSetField(shot, field, GetCameraField(field), 0)
        else
            call CameraSetupSetField(shot, field, GetCameraField(field) * bj_RADTODEG, 0)
        endif
        set n = n + 1
    endloop
    call CameraSetupSetDestPosition(shot, GetCameraTargetPositionX(), GetCameraTargetPositionY(), 0)
    return shot
endfunction

function CameraSetupApplyForPlayer takes boolean pan, camerasetup shot, player p, real seconds returns nothing
    if GetLocalPlayer() == p then
        call CameraSetupApplyForceDuration(shot, pan, seconds)
    endif
endfunction

function CameraSetupApplyForPlayerSmooth takes boolean pan, camerasetup shot, player p, real seconds, real easeIn, real easeOut, real smoothing returns nothing
    if GetLocalPlayer() == p then
        call BlzCameraSetupApplyForceDurationSmooth(shot, pan, seconds, easeIn, easeOut, smoothing)
    endif
endfunction

function CameraSetupGetFieldSwap takes camerafield field, camerasetup shot returns real
    return CameraSetupGetField(shot, field)
endfunction

function SetCameraFieldForPlayer takes player p, camerafield field, real value, real seconds returns nothing
    if GetLocalPlayer() == p then
        call SetCameraField(field, value, seconds)
    endif
endfunction

function SetCameraTargetControllerNoZForPlayer takes player p, unit u, real dx, real dy, boolean turns returns nothing
    if GetLocalPlayer() == p then
        call SetCameraTargetController(u, dx, dy, turns)
    endif
endfunction

function SetCameraOrientControllerForPlayerBJ takes player p, unit u, real dx, real dy returns nothing
    if GetLocalPlayer() == p then
        call SetCameraOrientController(u, dx, dy)
    endif
endfunction

function SetCameraPositionForPlayer takes player p, real x, real y returns nothing
    if GetLocalPlayer() == p then
        call SetCameraPosition(x, y)
    endif
endfunction

function SetCameraPositionLocForPlayer takes player p, location at returns nothing
    call SetCameraPositionForPlayer(p, GetLocationX(at), GetLocationY(at))
endfunction

function RotateCameraAroundLocBJ takes real angle, location at, player p, real seconds returns nothing
    if GetLocalPlayer() == p then
        call SetCameraRotateMode(GetLocationX(at), GetLocationY(at), angle * bj_DEGTORAD, seconds)
    endif
endfunction

function PanCameraToForPlayer takes player p, real x, real y returns nothing
    if GetLocalPlayer() == p then
        call PanCameraTo(x, y)
    endif
endfunction

function PanCameraToLocForPlayer takes player p, location at returns nothing
    call PanCameraToForPlayer(p, GetLocationX(at), GetLocationY(at))
endfunction

function PanCameraToTimedForPlayer takes player p, real x, real y, real seconds returns nothing
    if GetLocalPlayer() == p then
        call PanCameraToTimed(x, y, seconds)
    endif
endfunction

function PanCameraToTimedLocForPlayer takes player p, location at, real seconds returns nothing
    call PanCameraToTimedForPlayer(p, GetLocationX(at), GetLocationY(at), seconds)
endfunction

function PanCameraToTimedLocWithZForPlayer takes player p, location at, real z, real seconds returns nothing
    if GetLocalPlayer() == p then
        call PanCameraToTimedWithZ(GetLocationX(at), GetLocationY(at), z, seconds)
    endif
endfunction

// It jumps to what is far, pans to what is near, and stays for what is in view.
function SmartCameraPanBJ takes player p, location at, real seconds returns nothing
    local real distance
    if GetLocalPlayer() == p then
        set distance = ow3_Length(GetLocationX(at) - GetCameraTargetPositionX(), GetLocationY(at) - GetCameraTargetPositionY())
        if distance >= bj_SMARTPAN_TRESHOLD_SNAP then
            call PanCameraToTimed(GetLocationX(at), GetLocationY(at), 0)
        elseif distance >= bj_SMARTPAN_TRESHOLD_PAN then
            call PanCameraToTimed(GetLocationX(at), GetLocationY(at), seconds)
        endif
    endif
endfunction

function SetCinematicCameraForPlayer takes player p, string model returns nothing
    if GetLocalPlayer() == p then
        call SetCinematicCamera(model)
    endif
endfunction

function ResetToGameCameraForPlayer takes player p, real seconds returns nothing
    if GetLocalPlayer() == p then
        call ResetToGameCamera(seconds)
    endif
endfunction

function StopCameraForPlayerBJ takes player p returns nothing
    if GetLocalPlayer() == p then
        call StopCamera()
    endif
endfunction

function CameraSetSourceNoiseForPlayer takes player p, real size, real speed returns nothing
    if GetLocalPlayer() == p then
        call CameraSetSourceNoise(size, speed)
    endif
endfunction

function CameraSetTargetNoiseForPlayer takes player p, real size, real speed returns nothing
    if GetLocalPlayer() == p then
        call CameraSetTargetNoise(size, speed)
    endif
endfunction

function CameraSetEQNoiseForPlayer takes player p, real size returns nothing
    local real speed = size * Pow(10, RMinBJ(RMaxBJ(size, 2), 5))
    if GetLocalPlayer() == p then
        call CameraSetSourceNoiseEx(2 * size, speed, true)
        call CameraSetTargetNoiseEx(2 * size, speed, true)
    endif
endfunction

function CameraClearNoiseForPlayer takes player p returns nothing
    call CameraSetSourceNoiseForPlayer(p, 0, 0)
    call CameraSetTargetNoiseForPlayer(p, 0, 0)
endfunction

function GetCurrentCameraBoundsMapRectBJ takes nothing returns rect
    return Rect(GetCameraBoundMinX(), GetCameraBoundMinY(), GetCameraBoundMaxX(), GetCameraBoundMaxY())
endfunction

function ow3_BoundCamera takes real west, real south, real east, real north returns nothing
    call SetCameraBounds(west, south, west, north, east, north, east, south)
endfunction

function SetCameraBoundsToRect takes rect area returns nothing
    call ow3_BoundCamera(GetRectMinX(area), GetRectMinY(area), GetRectMaxX(area), GetRectMaxY(area))
endfunction

function SetCameraBoundsToRectForPlayerBJ takes player p, rect area returns nothing
    if GetLocalPlayer() == p then
        call SetCameraBoundsToRect(area)
    endif
endfunction

// Bounds that would cross meet in the middle.
function AdjustCameraBoundsBJ takes integer method, real west, real east, real north, real south returns nothing
    local real sign = IntegerTertiaryOp(method == bj_CAMERABOUNDS_ADJUST_SUB, -1, 1)
    set west = GetCameraBoundMinX() - sign * west
    set east = GetCameraBoundMaxX() + sign * east
    set south = GetCameraBoundMinY() - sign * south
    set north = GetCameraBoundMaxY() + sign * north
    call ow3_BoundCamera(RMinBJ(west, (west + east) / 2), RMinBJ(south, (south + north) / 2), RMaxBJ(east, (west + east) / 2), RMaxBJ(north, (south + north) / 2))
endfunction

function AdjustCameraBoundsForPlayerBJ takes integer method, player p, real west, real east, real north, real south returns nothing
    if GetLocalPlayer() == p then
        call AdjustCameraBoundsBJ(method, west, east, north, south)
    endif
endfunction

function SetCameraQuickPositionLoc takes location at returns nothing
    call SetCameraQuickPosition(GetLocationX(at), GetLocationY(at))
endfunction

function SetCameraQuickPositionForPlayer takes player p, real x, real y returns nothing
    if GetLocalPlayer() == p then
        call SetCameraQuickPosition(x, y)
    endif
endfunction

function SetCameraQuickPositionLocForPlayer takes player p, location at returns nothing
    call SetCameraQuickPositionForPlayer(p, GetLocationX(at), GetLocationY(at))
endfunction

function CameraSetSmoothingFactorBJ takes real factor returns nothing
    call CameraSetSmoothingFactor(factor)
endfunction

function CameraResetSmoothingFactorBJ takes nothing returns nothing
    call CameraSetSmoothingFactor(0)
endfunction
