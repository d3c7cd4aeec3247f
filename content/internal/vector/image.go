package vector

import (
	"encoding/base64"
	"strconv"
	"strings"

	"printkit/internal/doc"
)

func (r *reader) image(e *element, c context) []doc.Shape {
	r.spend(e, cost{pictures: 1})
	if r.err != nil || c.hidden || c.opacity == 0 {
		return nil
	}
	image, known := r.images[e]
	if !known {
		image = r.decode(e)
		r.images[e] = image
	}
	if image == nil {
		return nil
	}
	if c.opacity < 1 {
		r.omit(e, Unsupported, "opacity")
	}
	area, own := r.area(e, c), doc.Size{W: image.Size.W / pixel, H: image.Size.H / pixel}
	switch {
	case area.W <= 0 && area.H <= 0:
		area.W, area.H = own.W, own.H
	case area.W <= 0:
		area.W = area.H * own.W / own.H
	case area.H <= 0:
		area.H = area.W * own.H / own.W
	}
	_, most := c.matrix.Stretch()
	scale := doc.Length(most)
	area = doc.Area(area.X*scale, area.Y*scale, area.W*scale, area.H*scale)
	place := fitted(e, own, area)
	r.checkReach(e, place.X, place.Y, place.W, place.H)
	group := r.transformed(e, c.matrix, most, doc.Bitmap{Rect: place, Image: image})
	group.Clip = r.placed(e, doc.RoundedRect(area, 0, 0), doc.Matrix{})
	return []doc.Shape{group}
}

// decode reads a picture that the file itself holds. It is encoded afresh, so nothing but its pixels gets through.
func (r *reader) decode(e *element) *doc.Image {
	address := strings.TrimSpace(e.attributes["href"])
	if !strings.HasPrefix(address, "data:") {
		r.omit(e, Outside, e.name)
		return nil
	}
	_, encoded, _ := strings.Cut(address, ";base64,")
	image, err := r.pictures.Image(strconv.Itoa(len(r.images)), func() ([]byte, error) {
		return base64.StdEncoding.DecodeString(strings.Join(strings.Fields(encoded), ""))
	})
	if err != nil {
		r.omit(e, Unreadable, e.name)
	}
	return image
}
