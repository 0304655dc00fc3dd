// The quest log and its announcements.

function GetLastCreatedQuestBJ takes nothing returns quest
    return bj_lastCreatedQuest
endfunction

function CreateQuestBJ takes integer kind, string title, string text, string icon returns quest
    local quest q = CreateQuest()
    call QuestSetTitle(q, title)
    call QuestSetDescription(q, text)
    call QuestSetIconPath(q, icon)
    call QuestSetRequired(q, kind <= bj_QUESTTYPE_REQ_UNDISCOVERED)
    call QuestSetDiscovered(q, ModuloInteger(kind, 2) == 0)
    set bj_lastCreatedQuest = q
    return q
endfunction

function DestroyQuestBJ takes quest q returns nothing
    call DestroyQuest(q)
endfunction

function QuestSetEnabledBJ takes boolean on, quest q returns nothing
    call QuestSetEnabled(q, on)
endfunction

function QuestSetTitleBJ takes quest q, string title returns nothing
    call QuestSetTitle(q, title)
endfunction

function QuestSetDescriptionBJ takes quest q, string text returns nothing
    call QuestSetDescription(q, text)
endfunction

function QuestSetCompletedBJ takes quest q, boolean on returns nothing
    call QuestSetCompleted(q, on)
endfunction

function QuestSetFailedBJ takes quest q, boolean on returns nothing
    call QuestSetFailed(q, on)
endfunction

function QuestSetDiscoveredBJ takes quest q, boolean on returns nothing
    call QuestSetDiscovered(q, on)
endfunction

function GetLastCreatedQuestItemBJ takes nothing returns questitem
    return bj_lastCreatedQuestItem
endfunction

function CreateQuestItemBJ takes quest q, string text returns questitem
    set bj_lastCreatedQuestItem = QuestCreateItem(q)
    call QuestItemSetDescription(bj_lastCreatedQuestItem, text)
    return bj_lastCreatedQuestItem
endfunction

function QuestItemSetDescriptionBJ takes questitem step, string text returns nothing
    call QuestItemSetDescription(step, text)
endfunction

function QuestItemSetCompletedBJ takes questitem step, boolean on returns nothing
    call QuestItemSetCompleted(step, on)
endfunction

function GetLastCreatedDefeatConditionBJ takes nothing returns defeatcondition
    return bj_lastCreatedDefeatCondition
endfunction

function CreateDefeatConditionBJ takes string text returns defeatcondition
    set bj_lastCreatedDefeatCondition = CreateDefeatCondition()
    call DefeatConditionSetDescription(bj_lastCreatedDefeatCondition, text)
    return bj_lastCreatedDefeatCondition
endfunction

function DestroyDefeatConditionBJ takes defeatcondition rule returns nothing
    call DestroyDefeatCondition(rule)
endfunction

function DefeatConditionSetDescriptionBJ takes defeatcondition rule, string text returns nothing
    call DefeatConditionSetDescription(rule, text)
endfunction

function FlashQuestDialogButtonBJ takes nothing returns nothing
    call FlashQuestDialogButton()
endfunction

function QuestMessageBJ takes force f, integer kind, string text returns nothing
    local real seconds = bj_TEXT_DELAY_QUEST
    local sound cue = null
    if kind == bj_QUESTMESSAGE_DISCOVERED then
        set cue = bj_questDiscoveredSound
    elseif kind == bj_QUESTMESSAGE_UPDATED then
        set cue = bj_questUpdatedSound
    elseif kind == bj_QUESTMESSAGE_COMPLETED then
        set cue = bj_questCompletedSound
    elseif kind == bj_QUESTMESSAGE_FAILED or kind == bj_QUESTMESSAGE_MISSIONFAILED then
        set cue = bj_questFailedSound
    elseif kind == bj_QUESTMESSAGE_SECRET then
        set cue = bj_questSecretSound
        set seconds = bj_TEXT_DELAY_SECRET
    elseif kind == bj_QUESTMESSAGE_ITEMACQUIRED then
        set cue = bj_questItemAcquiredSound
        set seconds = bj_TEXT_DELAY_ITEMACQUIRED
    elseif kind == bj_QUESTMESSAGE_WARNING then
        set cue = bj_questWarningSound
        set seconds = bj_TEXT_DELAY_WARNING
    elseif kind != bj_QUESTMESSAGE_REQUIREMENT then
        set cue = bj_questHintSound
        set seconds = bj_TEXT_DELAY_HINT
    endif
    if IsPlayerInForce(GetLocalPlayer(), f) then
        call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, seconds, text)
        if cue != null then
            call StartSound(cue)
        endif
        if kind <= bj_QUESTMESSAGE_FAILED then
            call FlashQuestDialogButton()
        endif
    endif
endfunction
