package pdf

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	_ "image/jpeg" // registers the format
	_ "image/png"  // registers the format
	"slices"
	"strconv"

	"printkit/internal/doc"
	"printkit/render/internal/layout"
)

// storedImage is a bitmap that the file holds once, however often it is drawn.
type storedImage struct {
	image  *doc.Image
	digest [sha256.Size]byte
}

func imageName(index int) string { return "P" + strconv.Itoa(index) }

func (w *Writer) drawPicture(picture layout.Picture, offset doc.Point) {
	data, err := picture.Image.Bytes()
	w.canvas.fail(err)
	digest := sha256.Sum256(data)
	index := slices.IndexFunc(w.images, func(known storedImage) bool { return known.digest == digest })
	if index < 0 {
		index = len(w.images)
		w.images = append(w.images, storedImage{picture.Image, digest})
	}
	c, r := &w.canvas, picture.Rect
	saved := c.save()
	c.length(r.W).op("0 0 ").length(r.H).point(offset.Add(doc.Pos(r.X, r.Bottom()))).op("cm\n")
	c.use(imageName(index))
	c.restore(saved)
}

// writeImage adds an opaque colour bitmap. fpdf would write images of one width in varying order.
func writeImage(out *file, bitmap *doc.Image) (objectID, error) {
	data, err := bitmap.Bytes()
	if err != nil {
		return 0, err
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return 0, fmt.Errorf("embedding an image: %w", err)
	}
	id := out.reserve(1)
	keys := fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8", size.Width, size.Height)
	if bitmap.Kind == doc.JPEG {
		out.putRawStream(id, keys+"/Filter/DCTDecode", data)
		return id, nil
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return 0, fmt.Errorf("embedding an image: %w", err)
	}
	samples := make([]byte, 0, 3*size.Width*size.Height)
	for y := range size.Height {
		for x := range size.Width {
			r, g, b, _ := picture.At(x, y).RGBA()
			samples = append(samples, byte(r>>8), byte(g>>8), byte(b>>8))
		}
	}
	out.putStream(id, keys, samples)
	return id, nil
}
