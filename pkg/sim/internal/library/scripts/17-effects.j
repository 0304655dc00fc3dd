// Effects, lightning, images and text that float in the world.

function GetLastCreatedEffectBJ takes nothing returns effect
    return bj_lastCreatedEffect
endfunction

function AddSpecialEffectLocBJ takes location at, string model returns effect
    set bj_lastCreatedEffect = AddSpecialEffectLoc(model, at)
    return bj_lastCreatedEffect
endfunction

function AddSpecialEffectTargetUnitBJ takes string point, widget target, string model returns effect
    set bj_lastCreatedEffect = AddSpecialEffectTarget(model, target, point)
    return bj_lastCreatedEffect
endfunction

function DestroyEffectBJ takes effect e returns nothing
    call DestroyEffect(e)
endfunction

function GetLastCreatedLightningBJ takes nothing returns lightning
    return bj_lastCreatedLightning
endfunction

function AddLightningLoc takes string kind, location from, location to returns lightning
    set bj_lastCreatedLightning = AddLightningEx(kind, true, GetLocationX(from), GetLocationY(from), GetLocationZ(from), GetLocationX(to), GetLocationY(to), GetLocationZ(to))
    return bj_lastCreatedLightning
endfunction

function MoveLightningLoc takes lightning bolt, location from, location to returns boolean
    return MoveLightningEx(bolt, true, GetLocationX(from), GetLocationY(from), GetLocationZ(from), GetLocationX(to), GetLocationY(to), GetLocationZ(to))
endfunction

function DestroyLightningBJ takes lightning bolt returns boolean
    return DestroyLightning(bolt)
endfunction

function GetLightningColorABJ takes lightning bolt returns real
    return GetLightningColorA(bolt)
endfunction

function GetLightningColorRBJ takes lightning bolt returns real
    return GetLightningColorR(bolt)
endfunction

function GetLightningColorGBJ takes lightning bolt returns real
    return GetLightningColorG(bolt)
endfunction

function GetLightningColorBBJ takes lightning bolt returns real
    return GetLightningColorB(bolt)
endfunction

function SetLightningColorBJ takes lightning bolt, real red, real green, real blue, real alpha returns boolean
    return SetLightningColor(bolt, red, green, blue, alpha)
endfunction

function GetLastCreatedImage takes nothing returns image
    return bj_lastCreatedImage
endfunction

function CreateImageBJ takes string file, real size, location at, real z, integer layer returns image
    set bj_lastCreatedImage = CreateImage(file, size, size, size, GetLocationX(at), GetLocationY(at), z, 0, 0, 0, layer)
    return bj_lastCreatedImage
endfunction

function ShowImageBJ takes boolean on, image picture returns nothing
    call ShowImage(picture, on)
endfunction

function SetImagePositionBJ takes image picture, location at, real z returns nothing
    call SetImagePosition(picture, GetLocationX(at), GetLocationY(at), z)
endfunction

function SetImageColorBJ takes image picture, real red, real green, real blue, real transparency returns nothing
    call SetImageColor(picture, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function GetLastCreatedUbersplat takes nothing returns ubersplat
    return bj_lastCreatedUbersplat
endfunction

function CreateUbersplatBJ takes location at, string name, real red, real green, real blue, real transparency, boolean paused, boolean instant returns ubersplat
    set bj_lastCreatedUbersplat = CreateUbersplat(GetLocationX(at), GetLocationY(at), name, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency), paused, instant)
    return bj_lastCreatedUbersplat
endfunction

function ShowUbersplatBJ takes boolean on, ubersplat splat returns nothing
    call ShowUbersplat(splat, on)
endfunction

function GetLastCreatedTextTag takes nothing returns texttag
    return bj_lastCreatedTextTag
endfunction

function TextTagSize2Height takes real size returns real
    return size * 0.0023
endfunction

function TextTagSpeed2Velocity takes real speed returns real
    return speed * 0.071 / 128
endfunction

function SetTextTagColorBJ takes texttag tag, real red, real green, real blue, real transparency returns nothing
    call SetTextTagColor(tag, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function SetTextTagVelocityBJ takes texttag tag, real speed, real angle returns nothing
    call SetTextTagVelocity(tag, TextTagSpeed2Velocity(speed) * CosBJ(angle), TextTagSpeed2Velocity(speed) * SinBJ(angle))
endfunction

function SetTextTagTextBJ takes texttag tag, string text, real size returns nothing
    call SetTextTagText(tag, text, TextTagSize2Height(size))
endfunction

function SetTextTagPosBJ takes texttag tag, location at, real z returns nothing
    call SetTextTagPos(tag, GetLocationX(at), GetLocationY(at), z)
endfunction

function SetTextTagPosUnitBJ takes texttag tag, unit u, real z returns nothing
    call SetTextTagPosUnit(tag, u, z)
endfunction

function SetTextTagSuspendedBJ takes texttag tag, boolean on returns nothing
    call SetTextTagSuspended(tag, on)
endfunction

function SetTextTagPermanentBJ takes texttag tag, boolean on returns nothing
    call SetTextTagPermanent(tag, on)
endfunction

function SetTextTagAgeBJ takes texttag tag, real seconds returns nothing
    call SetTextTagAge(tag, seconds)
endfunction

function SetTextTagLifespanBJ takes texttag tag, real seconds returns nothing
    call SetTextTagLifespan(tag, seconds)
endfunction

function SetTextTagFadepointBJ takes texttag tag, real seconds returns nothing
    call SetTextTagFadepoint(tag, seconds)
endfunction

function ow3_NewTextTag takes string text, real size, real red, real green, real blue, real transparency returns texttag
    set bj_lastCreatedTextTag = CreateTextTag()
    call SetTextTagTextBJ(bj_lastCreatedTextTag, text, size)
    call SetTextTagColor(bj_lastCreatedTextTag, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
    return bj_lastCreatedTextTag
endfunction

function CreateTextTagLocBJ takes string text, location at, real z, real size, real red, real green, real blue, real transparency returns texttag
    call SetTextTagPosBJ(ow3_NewTextTag(text, size, red, green, blue, transparency), at, z)
    return bj_lastCreatedTextTag
endfunction

function CreateTextTagUnitBJ takes string text, unit u, real z, real size, real red, real green, real blue, real transparency returns texttag
    call SetTextTagPosUnit(ow3_NewTextTag(text, size, red, green, blue, transparency), u, z)
    return bj_lastCreatedTextTag
endfunction

function DestroyTextTagBJ takes texttag tag returns nothing
    call DestroyTextTag(tag)
endfunction

function ShowTextTagForceBJ takes boolean on, texttag tag, force f returns nothing
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call SetTextTagVisibility(tag, on)
    endif
endfunction
