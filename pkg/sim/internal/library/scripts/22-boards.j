// Leaderboards and multiboards. The editor counts rows and columns from one; zero means all.

function GetLastCreatedLeaderboard takes nothing returns leaderboard
    return bj_lastCreatedLeaderboard
endfunction

function LeaderboardResizeBJ takes leaderboard board returns nothing
    call LeaderboardSetSizeByItemCount(board, LeaderboardGetItemCount(board) - IntegerTertiaryOp(LeaderboardGetLabelText(board) == "", 1, 0))
endfunction

function LeaderboardSetPlayerItemValueBJ takes player p, leaderboard board, integer value returns nothing
    call LeaderboardSetItemValue(board, LeaderboardGetPlayerIndex(board, p), value)
endfunction

function LeaderboardSetPlayerItemLabelBJ takes player p, leaderboard board, string label returns nothing
    call LeaderboardSetItemLabel(board, LeaderboardGetPlayerIndex(board, p), label)
endfunction

function LeaderboardSetPlayerItemStyleBJ takes player p, leaderboard board, boolean label, boolean value, boolean icon returns nothing
    call LeaderboardSetItemStyle(board, LeaderboardGetPlayerIndex(board, p), label, value, icon)
endfunction

function LeaderboardSetPlayerItemLabelColorBJ takes player p, leaderboard board, real red, real green, real blue, real transparency returns nothing
    call LeaderboardSetItemLabelColor(board, LeaderboardGetPlayerIndex(board, p), PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function LeaderboardSetPlayerItemValueColorBJ takes player p, leaderboard board, real red, real green, real blue, real transparency returns nothing
    call LeaderboardSetItemValueColor(board, LeaderboardGetPlayerIndex(board, p), PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function LeaderboardSetLabelColorBJ takes leaderboard board, real red, real green, real blue, real transparency returns nothing
    call LeaderboardSetLabelColor(board, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function LeaderboardSetValueColorBJ takes leaderboard board, real red, real green, real blue, real transparency returns nothing
    call LeaderboardSetValueColor(board, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function LeaderboardSetLabelBJ takes leaderboard board, string label returns nothing
    call LeaderboardSetLabel(board, label)
    call LeaderboardResizeBJ(board)
endfunction

function LeaderboardSetStyleBJ takes leaderboard board, boolean label, boolean names, boolean values, boolean icons returns nothing
    call LeaderboardSetStyle(board, label, names, values, icons)
endfunction

function LeaderboardGetItemCountBJ takes leaderboard board returns integer
    return LeaderboardGetItemCount(board)
endfunction

function LeaderboardHasPlayerItemBJ takes leaderboard board, player p returns boolean
    return LeaderboardHasPlayerItem(board, p)
endfunction

function ForceSetLeaderboardBJ takes leaderboard board, force f returns nothing
    local integer p = 0
    loop
        exitwhen p >= bj_MAX_PLAYERS
        if IsPlayerInForce(Player(p), f) then
            call PlayerSetLeaderboard(Player(p), board)
        endif
        set p = p + 1
    endloop
endfunction

function CreateLeaderboardBJ takes force f, string label returns leaderboard
    local leaderboard board = CreateLeaderboard()
    call LeaderboardSetLabel(board, label)
    call ForceSetLeaderboardBJ(board, f)
    call LeaderboardDisplay(board, true)
    set bj_lastCreatedLeaderboard = board
    return board
endfunction

function DestroyLeaderboardBJ takes leaderboard board returns nothing
    call DestroyLeaderboard(board)
endfunction

function LeaderboardDisplayBJ takes boolean on, leaderboard board returns nothing
    call LeaderboardDisplay(board, on)
endfunction

function LeaderboardRemovePlayerItemBJ takes player p, leaderboard board returns nothing
    call LeaderboardRemovePlayerItem(board, p)
    call LeaderboardResizeBJ(board)
endfunction

function LeaderboardAddItemBJ takes player p, leaderboard board, string label, integer value returns nothing
    call LeaderboardRemovePlayerItem(board, p)
    call LeaderboardAddItem(board, label, value, p)
    call LeaderboardResizeBJ(board)
endfunction

function LeaderboardSortItemsByPlayerBJ takes leaderboard board, boolean rising returns nothing
    call LeaderboardSortItemsByPlayer(board, rising)
endfunction

function LeaderboardSortItemsByLabelBJ takes leaderboard board, boolean rising returns nothing
    call LeaderboardSortItemsByLabel(board, rising)
endfunction

function LeaderboardSortItemsBJ takes leaderboard board, integer by, boolean rising returns nothing
    if by == bj_SORTTYPE_SORTBYPLAYER then
        call LeaderboardSortItemsByPlayer(board, rising)
    elseif by == bj_SORTTYPE_SORTBYLABEL then
        call LeaderboardSortItemsByLabel(board, rising)
    else
        call LeaderboardSortItemsByValue(board, rising)
    endif
endfunction

function LeaderboardGetPlayerIndexBJ takes player p, leaderboard board returns integer
    return LeaderboardGetPlayerIndex(board, p) + 1
endfunction

function LeaderboardGetIndexedPlayerBJ takes integer place, leaderboard board returns player
    local integer p = 0
    loop
        exitwhen p >= bj_MAX_PLAYERS
        if LeaderboardGetPlayerIndexBJ(Player(p), board) == place then
            return Player(p)
        endif
        set p = p + 1
    endloop
    return Player(PLAYER_NEUTRAL_PASSIVE)
endfunction

function PlayerGetLeaderboardBJ takes player p returns leaderboard
    return PlayerGetLeaderboard(p)
endfunction

function GetLastCreatedMultiboard takes nothing returns multiboard
    return bj_lastCreatedMultiboard
endfunction

function CreateMultiboardBJ takes integer columns, integer rows, string title returns multiboard
    local multiboard board = CreateMultiboard()
    call MultiboardSetColumnCount(board, columns)
    call MultiboardSetRowCount(board, rows)
    call MultiboardSetTitleText(board, title)
    call MultiboardDisplay(board, true)
    set bj_lastCreatedMultiboard = board
    return board
endfunction

function DestroyMultiboardBJ takes multiboard board returns nothing
    call DestroyMultiboard(board)
endfunction

function MultiboardDisplayBJ takes boolean on, multiboard board returns nothing
    call MultiboardDisplay(board, on)
endfunction

function MultiboardMinimizeBJ takes boolean on, multiboard board returns nothing
    call MultiboardMinimize(board, on)
endfunction

function MultiboardSetTitleTextColorBJ takes multiboard board, real red, real green, real blue, real transparency returns nothing
    call MultiboardSetTitleTextColor(board, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
endfunction

function MultiboardAllowDisplayBJ takes boolean on returns nothing
    call MultiboardSuppressDisplay(not on)
endfunction

// The number of cells that a column and a row select.
function ow3_CellCount takes multiboard board, integer column, integer row returns integer
    if column < 0 or row < 0 or column > MultiboardGetColumnCount(board) or row > MultiboardGetRowCount(board) then
        return 0
    endif
    return IntegerTertiaryOp(column == 0, MultiboardGetColumnCount(board), 1) * IntegerTertiaryOp(row == 0, MultiboardGetRowCount(board), 1)
endfunction

// The n-th of those cells; release it after use.
function ow3_Cell takes multiboard board, integer column, integer row, integer n returns multiboarditem
    local integer across = IntegerTertiaryOp(column == 0, MultiboardGetColumnCount(board), 1)
    return MultiboardGetItem(board, IMaxBJ(row - 1, 0) + n / across, IMaxBJ(column - 1, 0) + ModuloInteger(n, across))
endfunction

function MultiboardSetItemStyleBJ takes multiboard board, integer column, integer row, boolean text, boolean icon returns nothing
    local multiboarditem cell
    local integer n = 0
    loop
        exitwhen n >= ow3_CellCount(board, column, row)
        set cell = ow3_Cell(board, column, row, n)
        call MultiboardSetItemStyle(cell, text, icon)
        call MultiboardReleaseItem(cell)
        set n = n + 1
    endloop
endfunction

function MultiboardSetItemValueBJ takes multiboard board, integer column, integer row, string text returns nothing
    local multiboarditem cell
    local integer n = 0
    loop
        exitwhen n >= ow3_CellCount(board, column, row)
        set cell = ow3_Cell(board, column, row, n)
        call MultiboardSetItemValue(cell, text)
        call MultiboardReleaseItem(cell)
        set n = n + 1
    endloop
endfunction

function MultiboardSetItemColorBJ takes multiboard board, integer column, integer row, real red, real green, real blue, real transparency returns nothing
    local multiboarditem cell
    local integer n = 0
    loop
        exitwhen n >= ow3_CellCount(board, column, row)
        set cell = ow3_Cell(board, column, row, n)
        call MultiboardSetItemValueColor(cell, PercentTo255(red), PercentTo255(green), PercentTo255(blue), ow3_Alpha(transparency))
        call MultiboardReleaseItem(cell)
        set n = n + 1
    endloop
endfunction

function MultiboardSetItemWidthBJ takes multiboard board, integer column, integer row, real percent returns nothing
    local multiboarditem cell
    local integer n = 0
    loop
        exitwhen n >= ow3_CellCount(board, column, row)
        set cell = ow3_Cell(board, column, row, n)
        call MultiboardSetItemWidth(cell, percent * 0.01)
        call MultiboardReleaseItem(cell)
        set n = n + 1
    endloop
endfunction

function MultiboardSetItemIconBJ takes multiboard board, integer column, integer row, string file returns nothing
    local multiboarditem cell
    local integer n = 0
    loop
        exitwhen n >= ow3_CellCount(board, column, row)
        set cell = ow3_Cell(board, column, row, n)
        call MultiboardSetItemIcon(cell, file)
        call MultiboardReleaseItem(cell)
        set n = n + 1
    endloop
endfunction
