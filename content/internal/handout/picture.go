package handout

import (
	"path"

	"printkit/content/internal/markup"
	"printkit/content/internal/phrase"
	"printkit/content/internal/scene"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

// pictureRoom is what the built-in pictures fill.
var pictureRoom = doc.Size{W: 182 * doc.MM, H: 99 * doc.MM}

// picture opens a handout: one of ours by its name, or the author's file.
func (a *author) picture(link markup.Image) (*doc.Figure, error) {
	if figure, found := a.Studio.Opening(scene.Name(link.Address)); found {
		if link.Alt != "" {
			figure.Alt = link.Alt
		}
		return figure, nil
	}
	if path.Ext(link.Address) == "" {
		names := phrase.Commas(scene.Names())
		return nil, fault.New("picture.no-such-scene", message.Quote("text", link.Address), message.Text("names", names))
	}
	image, err := a.image(link)
	if err != nil {
		return nil, err
	}
	scale := min(pictureRoom.W/image.Size.W, pictureRoom.H/image.Size.H)
	figure := image.Figure(doc.Size{W: image.Size.W * scale, H: image.Size.H * scale})
	figure.FlushLeft = true
	return figure, nil
}
