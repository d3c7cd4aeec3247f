package handout

import (
	"cmp"
	"errors"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"printkit/content/internal/bitmap"
	"printkit/content/internal/markup"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

func (a *author) image(link markup.Image) (*doc.Image, error) {
	name, err := localName(link.Address)
	if err != nil {
		return nil, err
	}
	image, err := a.readImage(name)
	if err != nil {
		return nil, err
	}
	image.Alt, image.Caption = cmp.Or(strings.TrimSpace(link.Alt), link.Title), doc.Plain(link.Title)
	if image.Alt == "" {
		image.Alt = path.Base(name)
		a.warn(fault.New("picture.no-description").At(a.Source.File, link.Line))
	}
	return image, nil
}

// localName refuses an address that leads out of the handout's folder.
func localName(address string) (string, error) {
	name := strings.ReplaceAll(address, `\`, "/")
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	name = path.Clean(name)
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return "", fault.New("picture.outside-folder", message.Quote("text", address))
	}
	return name, nil
}

func (a *author) readImage(name string) (*doc.Image, error) {
	if a.File.Folder == nil {
		return nil, fault.New("picture.no-folder", message.Quote("text", name))
	}
	from := a.File // and not a, whose blocks the store would keep alive
	image, err := a.Pictures.Image(from.Inside(name), func() ([]byte, error) {
		file, err := from.Open(name, bitmap.MaxBytes)
		return file.Data, err
	})
	if cause, is := errors.AsType[*fault.Error](err); is { // the line to mend is the handout's
		return nil, &fault.Error{
			Cause:  message.New("picture.in-handout", message.Quote("text", name), message.Part("cause", cause.Cause)),
			WayOut: cause.WayOut,
		}
	}
	return image, err
}
