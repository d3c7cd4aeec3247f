package copier

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"

	"printkit/internal/doc"
)

// Image gives a picture in grey. It is converted when it is asked for.
func (c *Copier) Image(picture *doc.Image) *doc.Image {
	grey := *picture
	grey.Data, grey.Load = nil, func() ([]byte, error) { return c.grey(picture) }
	return &grey
}

func (c *Copier) grey(picture *doc.Image) ([]byte, error) {
	const mostKept = 32 << 20
	data, err := picture.Bytes()
	if err != nil {
		return nil, err
	}
	digest := sha256.Sum256(data)
	if known := c.greys[digest]; known != nil {
		return known, nil
	}
	data, err = inGrey(data, picture.Kind)
	if err != nil {
		return nil, fmt.Errorf("turning an image grey: %w", err)
	}
	if c.greys == nil || c.greyBytes > mostKept {
		c.greys, c.greyBytes = map[[sha256.Size]byte][]byte{}, 0
	}
	c.greys[digest] = data
	c.greyBytes += cap(data)
	return data, nil
}

func inGrey(data []byte, kind doc.ImageKind) ([]byte, error) {
	colour, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	grey := image.NewGray(colour.Bounds())
	draw.Draw(grey, grey.Rect, colour, grey.Rect.Min, draw.Src)
	var file bytes.Buffer
	if kind == doc.JPEG {
		err = jpeg.Encode(&file, grey, &jpeg.Options{Quality: 88})
	} else {
		err = png.Encode(&file, grey)
	}
	return file.Bytes(), err
}
