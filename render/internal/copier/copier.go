// Package copier redraws pages and figures in black and white alone, so that a photocopy loses nothing.
//
// Dark inks become black and pale ones white, and each shape is then made to stand out
// from whatever lies beneath it. Photographs become grey.
package copier

import (
	"crypto/sha256"
	"slices"

	"printkit/internal/doc"
	"printkit/render/internal/layout"
)

// Copier redraws one document. Layers that were shared stay shared. The zero value is ready.
type Copier struct {
	layers    map[*doc.Layer][]*redrawn
	greys     map[[sha256.Size]byte][]byte
	greyBytes int
}

// redrawn is a layer in black and white. It serves wherever the same tones lie beneath it.
type redrawn struct {
	layer   *doc.Layer
	grounds []ground
	probes  []probe
}

// Page redraws a page that is to be in black ink, and gives any other as it is.
func (c *Copier) Page(page layout.Page) layout.Page {
	if page.BlackInk {
		page.Items = c.items(page.Items)
	}
	return page
}

func (c *Copier) items(items []layout.Item) []layout.Item {
	items = slices.Clone(items)
	for i, item := range items {
		switch it := item.(type) {
		case layout.Group:
			it.Items = c.items(it.Items)
			if later := it.Later; later != nil {
				it.Later = func() []layout.Item { return c.items(later()) }
			}
			items[i] = it
		case layout.Text:
			it.Ink = Ink(it.Ink)
			items[i] = it
		case layout.Art:
			it.Drawing.Layers = c.Layers(it.Drawing.Layers)
			items[i] = it
		case layout.Picture:
			it.Image = c.Image(it.Image)
			items[i] = it
		case layout.Ornament:
			it.Shape = c.shape(it.Shape, onPaper())
			items[i] = it
		case layout.Open, layout.Close:
		}
	}
	return items
}

// Layers redraws the layers of one drawing.
func (c *Copier) Layers(layers []*doc.Layer) []*doc.Layer {
	layers, on := slices.Clone(layers), onPaper()
	for i, layer := range layers {
		if layer.Shared {
			layers[i] = c.shared(layer, doc.Matrix{}, on)
		} else {
			layers[i] = &doc.Layer{Shapes: c.shapes(layer.All(), on), Solution: layer.Solution}
		}
	}
	return layers
}

func (c *Copier) shared(layer *doc.Layer, place doc.Matrix, on *surface) *doc.Layer {
	differs := func(p probe) bool { return on.toneAt(place.Apply(p.at), p.width) != p.found }
	at := slices.IndexFunc(c.layers[layer], func(r *redrawn) bool { return !slices.ContainsFunc(r.probes, differs) })
	if at < 0 {
		inner := on.inside(place)
		copied := &doc.Layer{Shapes: c.shapes(layer.All(), inner), Shared: layer.Shared, Solution: layer.Solution}
		if c.layers == nil {
			c.layers = map[*doc.Layer][]*redrawn{}
		}
		at = len(c.layers[layer])
		c.layers[layer] = append(c.layers[layer], &redrawn{copied, inner.grounds, inner.probes})
	}
	on.addGroup(c.layers[layer][at].grounds, doc.Group{Transform: place})
	return c.layers[layer][at].layer
}

func (c *Copier) shapes(shapes []doc.Shape, on *surface) []doc.Shape {
	copied := make([]doc.Shape, len(shapes))
	for i, shape := range shapes {
		copied[i] = c.shape(shape, on)
	}
	return copied
}

func (c *Copier) shape(shape doc.Shape, on *surface) doc.Shape {
	switch s := shape.(type) {
	case doc.Box:
		s.Paint = on.curve(s.Curve())
		return s
	case doc.Path:
		s.Paint = on.curve(s.Curve())
		return s
	case doc.Curve:
		s.Paint = on.curve(s)
		return s
	case doc.Discs:
		s.Paint = on.discs(s)
		return s
	case doc.Label:
		within := doc.Pos(s.Size/4-s.Align.Offset(s.Size/2), 0)
		s.Ink = textInk(s.Ink, on.toneAt(s.At.Add(s.Turn.Apply(within)), s.Size))
		return s
	case doc.Bitmap:
		s.Image = c.Image(s.Image)
		return s
	case doc.Stamp:
		s.Layer = c.shared(s.Layer, s.Matrix(), on)
		return s
	case doc.Group:
		inner := on.inside(s.Transform)
		s.Shapes = c.shapes(s.Shapes, inner)
		on.addGroup(inner.grounds, s)
		return s
	}
	panic(doc.Unhandled(shape))
}
