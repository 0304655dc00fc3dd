package panels

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Multiboards is the natives of multiboards. A viewer is shown one at most.
type Multiboards struct {
	*stage.Stage
	state struct {
		Open       vm.PerViewer[vm.Handle]
		Suppressed world.PlayerSet
	}
	boards *host.Store[*multiboard]
	items  *host.Store[*cellRef]
	sheet  *stage.Sheet
}

type multiboard struct {
	host.Object
	ID    netproto.ObjectID
	Head  vm.PerViewer[boardHead]
	Cells [][]vm.PerViewer[cell] // by row; enough for every viewer's size
}

type boardHead struct {
	Board         netproto.Board
	Rows, Columns int
}

type cell struct {
	Cell           netproto.BoardCell
	NoText, NoIcon bool
}

// cellRef is the script's multiboarditem.
type cellRef struct {
	host.Object
	Board       vm.Handle
	Row, Column int
}

const maxRows = 128

func bindMultiboards(s *stage.Stage) {
	n := &Multiboards{Stage: s}
	s.World.Keep("script multiboards", &n.state, nil)
	n.boards, n.items = host.NewStore[*multiboard](s.Host, "multiboards", nil), host.NewStore[*cellRef](s.Host, "multiboard items", nil)
	n.items.Mentions = func(r *cellRef, mention func(vm.Handle)) { mention(r.Board) }
	n.items.CollectLeaks()
	n.sheet = s.NewSheet(n.draw)
	s.Bind(n.Natives())
}

func (n *Multiboards) draw() {
	for audience, open := range stage.Versions(&n.state.Open, ^n.state.Suppressed) {
		b, ok := n.boards.Get(open)
		if !ok {
			continue
		}
		for who, head := range stage.Versions(&b.Head, audience) {
			stage.Put(n.sheet, b.ID, who, head.Board)
			for row := range head.Rows {
				n.drawRow(b, row, b.Cells[row][:head.Columns], who)
			}
		}
	}
}

func (n *Multiboards) drawRow(b *multiboard, row int, cells []vm.PerViewer[cell], audience world.PlayerSet) {
	groups := []world.PlayerSet{audience}
	for i := range cells {
		groups = stage.Split(groups, &cells[i])
	}
	for _, who := range groups {
		out := &netproto.BoardRow{Board: b.ID, Row: uint16(row), Cells: make([]netproto.BoardCell, len(cells))}
		for i := range cells {
			c := cells[i].For(stage.First(who))
			if c.NoText {
				c.Cell.Text = ""
			}
			if c.NoIcon {
				c.Cell.Icon = ""
			}
			out.Cells[i] = c.Cell
		}
		n.sheet.PutList(b.ID+1+netproto.ObjectID(row), who, out)
	}
}

//ow3:handle multiboard
func (n *Multiboards) asBoard(h vm.Handle) (*multiboard, bool) { return n.boards.Get(h) }

//ow3:handle multiboarditem
func (n *Multiboards) asItem(h vm.Handle) (*cellRef, bool) { return n.items.Get(h) }

//ow3:native sim
func (n *Multiboards) CreateMultiboard() vm.Handle {
	return n.boards.Add(&multiboard{ID: n.NewID(), Head: vm.Same(boardHead{Board: netproto.Board{TitleColor: gold}})}).Handle
}

//ow3:native sim
func (n *Multiboards) DestroyMultiboard(b *multiboard) {
	stage.Edit(n.sheet, &n.state.Open, func(open *vm.Handle) {
		if *open == b.Handle {
			*open = 0
		}
	})
	n.boards.Remove(b)
}

// MultiboardDisplay closes whichever board is open, as the original does.
//
//ow3:native local
func (n *Multiboards) MultiboardDisplay(b *multiboard, show bool) {
	stage.Edit(n.sheet, &n.state.Open, func(open *vm.Handle) {
		if *open = 0; show {
			*open = b.Handle
		}
	})
}

//ow3:native read
func (n *Multiboards) IsMultiboardDisplayed(b *multiboard) vm.PerViewer[bool] {
	return stage.Read(n.Stage, &n.state.Open, func(open vm.Handle) bool { return open == b.Handle })
}

//ow3:native local
func (n *Multiboards) MultiboardSuppressDisplay(on bool) {
	n.Switch(&n.state.Suppressed, on)
	n.sheet.Touch()
}

//ow3:native local
func (n *Multiboards) MultiboardMinimize(b *multiboard, on bool) {
	stage.Edit(n.sheet, &b.Head, func(h *boardHead) { h.Board.Minimized = on; h.Board.Folds++ })
}

// IsMultiboardMinimized answers with what the script last set.
//
//ow3:native read
func (n *Multiboards) IsMultiboardMinimized(b *multiboard) vm.PerViewer[bool] {
	return stage.Read(n.Stage, &b.Head, func(h boardHead) bool { return h.Board.Minimized })
}

//ow3:native local
func (n *Multiboards) MultiboardSetTitleText(b *multiboard, title string) {
	stage.Edit(n.sheet, &b.Head, func(h *boardHead) { h.Board.Title = n.Label(title) })
}

//ow3:native read
func (n *Multiboards) MultiboardGetTitleText(b *multiboard) vm.PerViewer[string] {
	return stage.Read(n.Stage, &b.Head, func(h boardHead) string { return h.Board.Title })
}

//ow3:native local
func (n *Multiboards) MultiboardSetTitleTextColor(board *multiboard, r, g, b, _ int32) {
	stage.Edit(n.sheet, &board.Head, func(h *boardHead) { h.Board.TitleColor = ink(r, g, b) })
}

//ow3:native read
func (n *Multiboards) MultiboardGetRowCount(b *multiboard) vm.PerViewer[int] {
	return stage.Read(n.Stage, &b.Head, func(h boardHead) int { return h.Rows })
}

//ow3:native read
func (n *Multiboards) MultiboardGetColumnCount(b *multiboard) vm.PerViewer[int] {
	return stage.Read(n.Stage, &b.Head, func(h boardHead) int { return h.Columns })
}

//ow3:native local
func (n *Multiboards) MultiboardSetRowCount(b *multiboard, rows int) {
	n.resize(b, func(h *boardHead) { h.Rows = max(rows, 0) })
}

//ow3:native local
func (n *Multiboards) MultiboardSetColumnCount(b *multiboard, columns int) {
	n.resize(b, func(h *boardHead) { h.Columns = max(columns, 0) })
}

//ow3:native local
func (n *Multiboards) MultiboardClear(b *multiboard) {
	n.resize(b, func(h *boardHead) { h.Rows, h.Columns = 0, 0 })
}

func (n *Multiboards) resize(b *multiboard, change func(*boardHead)) {
	stage.Edit(n.sheet, &b.Head, func(h *boardHead) {
		if change(h); h.Rows > maxRows || h.Columns > maxEntries {
			n.Warn("a multiboard has room for 128 rows and 36 columns")
			h.Rows, h.Columns = min(h.Rows, maxRows), min(h.Columns, maxEntries)
		}
	})
	var rows, columns int
	for _, h := range stage.Versions(&b.Head, netproto.Everyone) {
		rows, columns = max(rows, h.Rows), max(columns, h.Columns)
	}
	b.Cells = resized(b.Cells, rows, nil)
	for i := range b.Cells {
		b.Cells[i] = resized(b.Cells[i], columns, vm.Same(cell{Cell: netproto.BoardCell{Color: stage.White, Width: 0.03}}))
	}
}

func resized[T any](s []T, length int, fresh T) []T {
	for len(s) < length {
		s = append(s, fresh)
	}
	return s[:length]
}

//ow3:native local
func (n *Multiboards) MultiboardGetItem(b *multiboard, row, column int) vm.Handle {
	return n.items.Add(&cellRef{Board: b.Handle, Row: row, Column: column}).Handle
}

//ow3:native local
func (n *Multiboards) MultiboardReleaseItem(r *cellRef) { n.items.Remove(r) }

func (n *Multiboards) editOne(r *cellRef, change func(*cell)) {
	if b, ok := n.boards.Get(r.Board); ok && r.Row >= 0 && r.Row < len(b.Cells) && r.Column >= 0 && r.Column < len(b.Cells[r.Row]) {
		stage.Edit(n.sheet, &b.Cells[r.Row][r.Column], change)
	}
}

func (n *Multiboards) editAll(b *multiboard, change func(*cell)) {
	for _, row := range b.Cells {
		for i := range row {
			stage.Edit(n.sheet, &row[i], change)
		}
	}
}

//ow3:native local
func (n *Multiboards) MultiboardSetItemStyle(r *cellRef, text, icon bool) {
	n.editOne(r, func(c *cell) { c.NoText, c.NoIcon = !text, !icon })
}

//ow3:native local
func (n *Multiboards) MultiboardSetItemsStyle(b *multiboard, text, icon bool) {
	n.editAll(b, func(c *cell) { c.NoText, c.NoIcon = !text, !icon })
}

//ow3:native local
func (n *Multiboards) MultiboardSetItemValue(r *cellRef, text string) {
	n.editOne(r, func(c *cell) { c.Cell.Text = n.Label(text) })
}

//ow3:native local
func (n *Multiboards) MultiboardSetItemsValue(b *multiboard, text string) {
	n.editAll(b, func(c *cell) { c.Cell.Text = n.Label(text) })
}

//ow3:native local
func (n *Multiboards) MultiboardSetItemValueColor(ref *cellRef, r, g, b, _ int32) {
	n.editOne(ref, func(c *cell) { c.Cell.Color = ink(r, g, b) })
}

//ow3:native local
func (n *Multiboards) MultiboardSetItemsValueColor(board *multiboard, r, g, b, _ int32) {
	n.editAll(board, func(c *cell) { c.Cell.Color = ink(r, g, b) })
}

//ow3:native local
func (n *Multiboards) MultiboardSetItemWidth(r *cellRef, width float32) {
	n.editOne(r, func(c *cell) { c.Cell.Width = max(host.Finite(width), 0) })
}

//ow3:native local
func (n *Multiboards) MultiboardSetItemsWidth(b *multiboard, width float32) {
	n.editAll(b, func(c *cell) { c.Cell.Width = max(host.Finite(width), 0) })
}

//ow3:native local
func (n *Multiboards) MultiboardSetItemIcon(r *cellRef, path string) {
	n.editOne(r, func(c *cell) { c.Cell.Icon = n.Label(path) })
}

//ow3:native local
func (n *Multiboards) MultiboardSetItemsIcon(b *multiboard, path string) {
	n.editAll(b, func(c *cell) { c.Cell.Icon = n.Label(path) })
}
