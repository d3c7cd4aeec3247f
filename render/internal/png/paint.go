package png

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"printkit/internal/doc"
	"printkit/internal/look"
)

// painter paints marks on one band at a time.
type painter struct {
	sharp    bool // a pixel is covered wholly or not at all
	band     image.RGBA
	masker   masker
	clips    []clipMask // by depth, for this band
	pictures map[*doc.Image]image.Image
}

type clipMask struct {
	of   *region
	mask image.Alpha
}

// paint gives a band, which lasts until the next one.
func (p *painter) paint(ctx context.Context, marks []mark, rows image.Rectangle) (*image.RGBA, error) {
	size := 4 * rows.Dx() * rows.Dy()
	p.band = image.RGBA{Pix: slices.Grow(p.band.Pix[:0], size)[:size], Stride: 4 * rows.Dx(), Rect: rows}
	draw.Draw(&p.band, rows, image.White, image.Point{}, draw.Src)
	for i := range p.clips {
		p.clips[i].of = nil
	}
	for i := range marks {
		if area := marks[i].bounds.Intersect(rows); !area.Empty() {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if err := p.mark(&marks[i], area); err != nil {
				return nil, err
			}
		}
	}
	return &p.band, nil
}

func (p *painter) mark(m *mark, area image.Rectangle) error {
	clip := p.clip(m.clip)
	if m.bitmap.Image != nil {
		return p.bitmap(m, within(p.masker.filled(&m.region, area), clip))
	}
	if m.paint.Fill != doc.NoInk {
		p.cover(within(p.masker.filled(&m.region, area), clip), m.paint.Fill)
	}
	if m.paint.Stroke != doc.NoInk {
		var thinnest doc.Length
		if p.sharp {
			thinnest = 1
		}
		p.cover(within(p.masker.stroked(&m.region, area, m.paint, thinnest), clip), m.paint.Stroke)
	}
	return nil
}

// clip is nil if there is none. Marks in one clip follow each other, so only the last of each depth is kept.
func (p *painter) clip(r *region) *image.Alpha {
	if r == nil {
		return nil
	}
	for len(p.clips) <= r.depth {
		p.clips = append(p.clips, clipMask{})
	}
	kept := &p.clips[r.depth]
	if kept.of != r {
		outer := p.clip(r.clip)
		mask := within(p.masker.filled(r, r.bounds.Intersect(p.band.Rect)), outer)
		*kept = clipMask{r, image.Alpha{Pix: append(kept.mask.Pix[:0], mask.Pix...), Stride: mask.Stride, Rect: mask.Rect}}
	}
	return &kept.mask
}

// within takes from a mask what a clip hides.
func within(mask, clip *image.Alpha) *image.Alpha {
	if clip == nil {
		return mask
	}
	for y := range mask.Rect.Dy() {
		row, shown := mask.Pix[y*mask.Stride:][:mask.Stride], clip.Pix[clip.PixOffset(mask.Rect.Min.X, mask.Rect.Min.Y+y):]
		for x, cover := range row {
			if shown[x] != 255 {
				row[x] = uint8(int(cover) * int(shown[x]) / 255)
			}
		}
	}
	return mask
}

func (p *painter) cover(mask *image.Alpha, ink doc.Ink) {
	colour := look.ColourOf(ink)
	for y := range mask.Rect.Dy() {
		row, pixels := mask.Pix[y*mask.Stride:][:mask.Stride], p.band.Pix[p.band.PixOffset(mask.Rect.Min.X, mask.Rect.Min.Y+y):]
		for x := 0; x < len(row); x++ {
			switch cover := int(row[x]); {
			case cover == 0 && x+8 <= len(row) && binary.LittleEndian.Uint64(row[x:]) == 0: // most of a frame is empty
				x += 7
			case cover == 255, p.sharp && cover >= 128:
				*(*look.Colour)(pixels[4*x:]) = colour
			case !p.sharp:
				for i, part := range colour {
					pixels[4*x+i] = uint8((int(part)*cover + int(pixels[4*x+i])*(255-cover) + 127) / 255)
				}
			}
		}
	}
}

func (p *painter) bitmap(m *mark, mask *image.Alpha) error {
	picture, err := p.decoded(m.bitmap.Image)
	if err != nil {
		return err
	}
	size, r := picture.Bounds().Size(), m.bitmap.Rect
	place := doc.Scaling(float64(r.W)/float64(size.X), float64(r.H)/float64(size.Y)).Then(doc.Translation(doc.Pos(r.X, r.Y))).Then(m.matrix)
	method := draw.ApproxBiLinear
	switch least, _ := place.Stretch(); {
	case least < 1e-4: // it is far thinner than a pixel
		return nil
	case least < 0.5: // the quick method would skip pixels
		method = draw.BiLinear
	}
	scaled := image.NewRGBA(mask.Rect)
	affine := f64.Aff3{place.A, place.C, float64(place.E), place.B, place.D, float64(place.F)}
	method.Transform(scaled, affine, picture, picture.Bounds(), draw.Src, nil)
	draw.DrawMask(&p.band, mask.Rect, scaled, mask.Rect.Min, mask, mask.Rect.Min, draw.Over)
	return nil
}

func (p *painter) decoded(bitmap *doc.Image) (image.Image, error) {
	const mostKept = 6 // of up to 16 MB each
	if picture := p.pictures[bitmap]; picture != nil {
		return picture, nil
	}
	data, err := bitmap.Bytes()
	if err != nil {
		return nil, err
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("drawing an image: %w", err)
	}
	if p.pictures == nil || len(p.pictures) == mostKept {
		p.pictures = map[*doc.Image]image.Image{}
	}
	p.pictures[bitmap] = picture
	return picture, nil
}
