package sshserver

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/VictoriaMetrics/metrics"
)

// counts is what the server counts besides its lobby's lobby.Monitor.
type counts struct {
	sent, received, droppedFrames, refusedLogins atomic.Uint64
}

// countedConn adds its bytes to a server's counts.
type countedConn struct {
	net.Conn
	counts *counts
}

func (c countedConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.counts.received.Add(uint64(n))
	return n, err
}

func (c countedConn) Write(p []byte) (int, error) {
	n, err := c.Conn.Write(p)
	c.counts.sent.Add(uint64(n))
	return n, err
}

// serveMetrics answers Prometheus until ctx ends.
func (s *Server) serveMetrics(ctx context.Context) {
	const timeout, largestHeader = 10 * time.Second, 8 << 10
	metrics.ExposeMetadata(true)
	routes := http.NewServeMux()
	routes.HandleFunc("GET /metrics", func(out http.ResponseWriter, _ *http.Request) {
		out.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		s.figures().write(out)
		metrics.WriteGoMetrics(out)
		metrics.WriteProcMetrics(out)
		metrics.WriteFDMetrics(out)
	})
	server := &http.Server{
		Handler: routes, ReadTimeout: timeout, WriteTimeout: timeout, MaxHeaderBytes: largestHeader,
		ErrorLog: slog.NewLogLogger(s.Log.Handler(), slog.LevelError),
	}
	cancelClose := context.AfterFunc(ctx, func() { _ = server.Close() })
	defer cancelClose()
	if err := server.Serve(s.Metrics); !errors.Is(err, http.ErrServerClosed) {
		s.Log.Error("cannot serve metrics", "error", err)
	}
}

func (f Figures) write(out io.Writer) {
	metrics.WriteGaugeUint64(out, "neonbreak_players", uint64(f.Players))
	metrics.WriteGaugeUint64(out, "neonbreak_max_players", uint64(f.MaxPlayers))
	metrics.WriteGaugeUint64(out, "neonbreak_connections", uint64(f.Connections))
	metrics.WriteGaugeUint64(out, "neonbreak_rooms", uint64(f.Rooms))
	metrics.WriteGaugeUint64(out, "neonbreak_games", uint64(f.Games))
	metrics.WriteCounterUint64(out, "neonbreak_ticks_total", f.Ticks)
	metrics.WriteCounterUint64(out, "neonbreak_late_ticks_total", f.LateTicks)
	metrics.WriteCounterUint64(out, "neonbreak_dropped_frames_total", f.DroppedFrames)
	metrics.WriteCounterUint64(out, "neonbreak_sent_bytes_total", f.BytesSent)
	metrics.WriteCounterUint64(out, "neonbreak_received_bytes_total", f.BytesReceived)
	metrics.WriteCounterUint64(out, "neonbreak_save_failures_total", f.SaveFailures)
	metrics.WriteCounterUint64(out, "neonbreak_refused_logins_total", f.RefusedLogins)
}
