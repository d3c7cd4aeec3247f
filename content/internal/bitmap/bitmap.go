// Package bitmap reads a user's picture, and makes it fit for every format.
package bitmap

import (
	"bytes"
	"image"
	"image/color"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers the format

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 20 << 20

const (
	maxMegapixels = 50
	maxSide       = 30_000
	longestSide   = 2000 // pixels: 300 to the inch across a page of text
	pixel         = doc.Inch / 96
)

// convert turns a picture the right way up, and lays it on white. It is encoded afresh, which also
// leaves behind where and when a photograph was taken.
func convert(data []byte, makeRoom func(pixels int)) (*doc.Image, error) {
	unreadable := fault.New("picture.unreadable")
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || header.Width < 1 || header.Height < 1 || !slices.Contains([]string{"png", "jpeg", "gif", "webp"}, format) {
		return nil, unreadable
	}
	if int64(header.Width)*int64(header.Height) > maxMegapixels*1e6 || max(header.Width, header.Height) > maxSide {
		return nil, fault.New("picture.too-large", message.Number("width", header.Width), message.Number("height", header.Height),
			message.Number("millions", maxMegapixels), message.Number("side", maxSide), message.Number("enough", longestSide))
	}
	makeRoom(header.Width * header.Height)
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, unreadable
	}
	size := doc.Size{W: doc.Length(picture.Bounds().Dx()) * pixel, H: doc.Length(picture.Bounds().Dy()) * pixel}
	fitted := imaging.Fit(picture, longestSide, longestSide, imaging.CatmullRom)
	flat := imaging.Overlay(imaging.New(fitted.Rect.Dx(), fitted.Rect.Dy(), color.White), fitted, image.Point{}, 1)

	kind, encoding := doc.PNG, imaging.PNG
	if format == "jpeg" {
		kind, encoding = doc.JPEG, imaging.JPEG
	}
	var out bytes.Buffer
	if imaging.Encode(&out, flat, encoding, imaging.JPEGQuality(88)) != nil {
		return nil, unreadable
	}
	return &doc.Image{Kind: kind, Data: out.Bytes(), Size: size}, nil
}
