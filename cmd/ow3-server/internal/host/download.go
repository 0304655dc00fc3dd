package host

import "github.com/ow3-project/ow3/pkg/netproto"

// download is one client's place in the map's file. KCP has no congestion control here, so the amount in flight
// grows while little is sent twice, and halves when much is.
type download struct {
	active      bool
	offset      int
	window      int
	retransmits uint64
}

const (
	chunkSize = 8 << 10
	minWindow = 2 * chunkSize
	maxWindow = 256 << 10
)

func (h *Host) startDownload(m *member, request *netproto.MapRequest) {
	if ref := h.stage.info.Map; request.Hash == ref.Hash && request.Offset < ref.Size {
		m.download = download{active: true, offset: int(request.Offset), window: 2 * minWindow, retransmits: m.conn.Stats().Retransmits}
	}
}

func (h *Host) sendDownloads() {
	downloading := func(m *member) bool { return m.peer != nil && m.download.active }
	n := h.count(downloading)
	if n == 0 {
		return
	}
	share, file := max(h.Settings.DownloadRate/netproto.TickRate/n, 1), h.stage.file.Bytes()
	for _, m := range h.members {
		if !downloading(m) {
			continue
		}
		d := &m.download
		d.adapt(m.conn.Stats().Retransmits)
		for left := share; d.active && left > 0 && m.conn.Backlog() < d.window; {
			size := min(chunkSize, left, len(file)-d.offset)
			h.send(m, &netproto.MapChunk{Hash: h.stage.info.Map.Hash, Offset: uint64(d.offset), Data: file[d.offset:][:size]})
			d.offset += size
			left -= size
			d.active = d.offset < len(file)
		}
	}
}

func (d *download) adapt(retransmits uint64) {
	const segment = 1100 // bytes, roughly
	if again := int(retransmits-d.retransmits) * segment; again > d.window/4 {
		d.window = max(d.window/2, minWindow)
	} else {
		d.window = min(d.window+chunkSize/2, maxWindow)
	}
	d.retransmits = retransmits
}
