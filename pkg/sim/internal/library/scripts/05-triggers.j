// Running triggers, and the queue that runs them one after another.

function ow3_NewTrigger takes code action returns trigger
    local trigger t = CreateTrigger()
    call TriggerAddAction(t, action)
    return t
endfunction

function TriggerExecuteBJ takes trigger t, boolean check returns boolean
    if check and not TriggerEvaluate(t) then
        return false
    endif
    call TriggerExecute(t)
    return true
endfunction

function ConditionalTriggerExecute takes trigger t returns nothing
    call TriggerExecuteBJ(t, true)
endfunction

function PostTriggerExecuteBJ takes trigger t, boolean check returns boolean
    if check and not TriggerEvaluate(t) then
        return false
    endif
    call TriggerRegisterTimerEvent(t, 0, false)
    return true
endfunction

function QueuedTriggerCheck takes nothing returns nothing
    local string text = "Queued triggers: " + I2S(bj_queuedExecTotal)
    local integer i = 0
    loop
        exitwhen i >= bj_queuedExecTotal
        set text = text + " " + I2S(GetHandleId(bj_queuedExecTriggers[i]))
        set i = i + 1
    endloop
    call DisplayTimedTextToPlayer(Player(0), 0, 0, 600, text)
endfunction

function QueuedTriggerGetIndex takes trigger t returns integer
    local integer i = 0
    loop
        exitwhen i >= bj_queuedExecTotal
        if bj_queuedExecTriggers[i] == t then
            return i
        endif
        set i = i + 1
    endloop
    return -1
endfunction

function QueuedTriggerRemoveByIndex takes integer index returns boolean
    local integer i
    if index < 0 or index >= bj_queuedExecTotal then
        return false
    endif
    set bj_queuedExecTotal = bj_queuedExecTotal - 1
    set i = index
    loop
        exitwhen i >= bj_queuedExecTotal
        set bj_queuedExecTriggers[i] = bj_queuedExecTriggers[i + 1]
        set bj_queuedExecUseConds[i] = bj_queuedExecUseConds[i + 1]
        set i = i + 1
    endloop
    return true
endfunction

function QueuedTriggerAttemptExec takes nothing returns boolean
    loop
        exitwhen bj_queuedExecTotal <= 0
        if TriggerExecuteBJ(bj_queuedExecTriggers[0], bj_queuedExecUseConds[0]) then
            call TimerStart(bj_queuedExecTimeoutTimer, bj_QUEUED_TRIGGER_TIMEOUT, false, null)
            return true
        endif
        call QueuedTriggerRemoveByIndex(0)
    endloop
    return false
endfunction

function QueuedTriggerAddBJ takes trigger t, boolean check returns boolean
    local integer place = bj_queuedExecTotal
    if place >= bj_MAX_QUEUED_TRIGGERS then
        return false
    endif
    set bj_queuedExecTriggers[place] = t
    set bj_queuedExecUseConds[place] = check
    set bj_queuedExecTotal = place + 1
    if place == 0 then
        call QueuedTriggerAttemptExec()
    endif
    return true
endfunction

function QueuedTriggerDoneBJ takes nothing returns nothing
    if QueuedTriggerRemoveByIndex(0) then
        call PauseTimer(bj_queuedExecTimeoutTimer)
        call QueuedTriggerAttemptExec()
    endif
endfunction

function QueuedTriggerRemoveBJ takes trigger t returns nothing
    local integer place = QueuedTriggerGetIndex(t)
    if place == 0 then
        call QueuedTriggerDoneBJ()
    else
        call QueuedTriggerRemoveByIndex(place)
    endif
endfunction

function QueuedTriggerClearBJ takes nothing returns nothing
    set bj_queuedExecTotal = 0
    call PauseTimer(bj_queuedExecTimeoutTimer)
endfunction

function QueuedTriggerClearInactiveBJ takes nothing returns nothing
    set bj_queuedExecTotal = IMinBJ(1, bj_queuedExecTotal)
endfunction

function QueuedTriggerCountBJ takes nothing returns integer
    return bj_queuedExecTotal
endfunction

function IsTriggerQueueEmptyBJ takes nothing returns boolean
    return bj_queuedExecTotal < 1
endfunction

function IsTriggerQueuedBJ takes trigger t returns boolean
    return QueuedTriggerGetIndex(t) >= 0
endfunction

function InitQueuedTriggers takes nothing returns nothing
    set bj_queuedExecTimeout = ow3_NewTrigger(function QueuedTriggerDoneBJ)
    call TriggerRegisterTimerExpireEvent(bj_queuedExecTimeout, bj_queuedExecTimeoutTimer)
endfunction
