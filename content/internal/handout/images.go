package handout

import (
	"cmp"
	"encoding/base64"
	"errors"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"printkit/content/internal/bitmap"
	"printkit/content/internal/markup"
	"printkit/content/internal/phrase"
	"printkit/content/internal/vector"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/option"
)

// Pictures holds the images of a run, so that each is read once. The zero value is ready for use.
type Pictures struct {
	bitmaps  bitmap.Store
	drawings vector.Store
}

// pastLimits are the faults of an image that stop a run, as any input past a limit does.
var pastLimits = []message.ID{"file.too-large", "picture.too-large", "vector.too-large", "vector.too-detailed", "vector.too-deep"}

// imageOrWords warns of an image that cannot be shown, and gives words to stand in its place.
func (a *author) imageOrWords(link markup.Image) (image *doc.Image, standIn string, err error) {
	image, name, err := a.readImage(link)
	a.transcript.Image(link.Address, image)
	problem, isFault := errors.AsType[*fault.Error](err)
	if !isFault || slices.Contains(pastLimits, problem.Cause.ID) {
		return image, "", inHandout(err, name)
	}
	a.warn(aboutImage(problem, name).At(a.Source.File, link.Line))
	described := cmp.Or(strings.TrimSpace(link.Alt), link.Title, message.Clip(path.Base(cmp.Or(name, link.Address))))
	return nil, a.Book.Plain("handout.no-image", phrase.Values{"description": phrase.Str(described)}), nil
}

// image is for a picture that nothing can stand in for.
func (a *author) image(link markup.Image) (*doc.Image, error) {
	image, name, err := a.readImage(link)
	return image, inHandout(err, name)
}

func inHandout(err error, name string) error {
	if problem, isFault := errors.AsType[*fault.Error](err); isFault {
		return aboutImage(problem, name)
	}
	return err
}

// aboutImage names the file in a fault's cause, and not as its place: the line to mend is the handout's.
func aboutImage(problem *fault.Error, name string) *fault.Error {
	if name == "" {
		return problem
	}
	if problem.Line > 0 {
		name += ":" + strconv.Itoa(problem.Line)
	}
	return &fault.Error{
		Cause:  message.New("picture.in-handout", message.Quote("text", name), message.Part("cause", problem.Cause)),
		WayOut: problem.WayOut,
	}
}

// readImage also gives the name of the file, if it got as far as reading one.
func (a *author) readImage(link markup.Image) (image *doc.Image, name string, err error) {
	file, err := imageFileAt(a.File, link.Address)
	if err != nil {
		return nil, "", err
	}
	if a.Pictures == nil {
		a.Pictures = &Pictures{}
	}
	if file.isSVG {
		image, err = a.readDrawing(file, link.Line)
	} else {
		image, err = a.Pictures.bitmaps.Image(file.key, file.read)
	}
	if err != nil {
		return nil, file.name, err
	}
	image.Alt, image.Caption = cmp.Or(strings.TrimSpace(link.Alt), link.Title), doc.Plain(link.Title)
	if image.Alt == "" {
		image.Alt = path.Base(file.name)
		a.warn(fault.New("picture.no-description").At(a.Source.File, link.Line))
	}
	return image, file.name, nil
}

func (a *author) readDrawing(file imageFile, line int) (*doc.Image, error) {
	drawing, omissions, err := a.Pictures.drawings.Drawing(file.key, file.read, a.Book.Fonts, &a.drawn)
	if err != nil {
		return nil, err
	}
	for _, omission := range omissions {
		a.warn(aboutImage(omission.Warning(), file.name).At(a.Source.File, line))
	}
	return &doc.Image{Drawing: &drawing, Size: drawing.Size}, nil
}

// imageFile is where an image comes from. It does not refer to the author, whose blocks a store would keep alive.
type imageFile struct {
	name  string // for messages
	key   string // tells it from the run's other images
	isSVG bool
	read  func() ([]byte, error)
}

// imageFileAt finds a file in the handout's folder, or one that the address itself holds.
func imageFileAt(handout option.Input, address string) (imageFile, error) {
	if kind, encoded, is := strings.Cut(address, ";base64,"); is && strings.HasPrefix(kind, "data:image/") {
		return imageFile{name: kind, key: address, isSVG: strings.Contains(kind, "/svg"), read: func() ([]byte, error) {
			data, err := base64.StdEncoding.DecodeString(encoded)
			if err != nil {
				return nil, fault.New("picture.unreadable")
			}
			return data, nil
		}}, nil
	}
	name, err := localName(address)
	if err != nil {
		return imageFile{}, err
	}
	if handout.Folder == nil {
		return imageFile{}, fault.New("picture.no-folder", message.Quote("text", name))
	}
	return imageFile{name: name, key: handout.Inside(name), isSVG: strings.EqualFold(path.Ext(name), ".svg"), read: func() ([]byte, error) {
		file, err := handout.Open(name, bitmap.MaxBytes)
		return file.Data, err
	}}, nil
}

// localName refuses an address that leads out of the handout's folder.
func localName(address string) (string, error) {
	name, _, _ := strings.Cut(strings.ReplaceAll(address, `\`, "/"), "?") // GitHub's ?raw=true
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	name = path.Clean(name)
	if !fs.ValidPath(name) || strings.Contains(name, ":") {
		return "", fault.New("picture.outside-folder", message.Quote("text", address))
	}
	return name, nil
}
