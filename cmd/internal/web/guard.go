package web

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"printkit/cmd/internal/app"
	"printkit/internal/roster"
)

const (
	maxRequestBytes = roster.MaxBytes + 1<<20
	maxWorking      = 2
	maxWaiting      = 30
)

// private turns away other sites: by Host, those whose name was pointed at this computer, and by Origin the rest.
func private(host string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set(
			"Content-Security-Policy",
			"default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; form-action 'self'; base-uri 'none'",
		)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		if origin := r.Header.Get("Origin"); !isOwnHost(r, host) || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "printkit answers only its own page. Open the address that it printed.", http.StatusForbidden)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, maxRequestBytes)
		next.ServeHTTP(w, r)
	})
}

func isOwnHost(r *http.Request, host string) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	if address, err := netip.ParseAddr(name); err == nil {
		local, known := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
		if address.IsLoopback() || known && address == local.AddrPort().Addr().Unmap() {
			return true
		}
	}
	return strings.EqualFold(name, "localhost") || name != "" && strings.EqualFold(name, host)
}

// workshop lets a few requests work at once, and a few more wait.
type workshop struct{ working, admitted chan struct{} }

func newWorkshop() workshop {
	return workshop{make(chan struct{}, maxWorking), make(chan struct{}, maxWorking+maxWaiting)}
}

func (s workshop) admit(next http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case s.admitted <- struct{}{}:
			defer func() { <-s.admitted }()
		default:
			w.Header().Set("Retry-After", "1")
			refuse(w, http.StatusServiceUnavailable, &app.Problem{Message: voiceOf(r).Label("busy")})
			return
		}
		select {
		case s.working <- struct{}{}:
			defer func() { <-s.working }()
			next(w, r)
		case <-r.Context().Done():
		}
	})
}
