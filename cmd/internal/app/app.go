// Package app is what a user can ask for: a form, a preview, the files, the marks.
// It knows neither HTTP nor the disk, so that any transport can carry it.
package app

import (
	"slices"

	"printkit/content"
)

// App offers the printables of one world.
type App struct{ Printables []content.Printable }

// New starts the application on a computer.
func New(world content.World) App { return App{world.Printables()} }

// Printable finds one by its name.
func (a App) Printable(name string) (printable content.Printable, found bool) {
	at := slices.IndexFunc(a.Printables, func(p content.Printable) bool { return p.Name == name })
	if at < 0 {
		return content.Printable{}, false
	}
	return a.Printables[at], true
}
