package workbook

import (
	"bufio"
	"encoding/xml"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"printkit/internal/fault"
	"printkit/internal/roster"
)

// rationed is a part's bytes. It fails once its ration is used, so that no one element can fill the memory.
type rationed struct {
	*bufio.Reader
	left int
}

func (r *rationed) ReadByte() (byte, error) {
	r.left--
	if r.left < 0 {
		return 0, roster.TooLarge()
	}
	return r.Reader.ReadByte()
}

// withPart hands a part's XML to a function. Any error but a fault means that the workbook is damaged.
func (b *book) withPart(name string, use func(*xml.Decoder, *rationed) error) error {
	part := b.parts[name]
	if part == nil {
		return damaged()
	}
	opened, err := part.Open()
	if err != nil {
		return damaged()
	}
	defer func() { _ = opened.Close() }() // it was only read
	input := &rationed{bufio.NewReader(transform.NewReader(opened, unicode.BOMOverride(transform.Nop))), maxPart}
	decoder := xml.NewDecoder(input)
	decoder.CharsetReader = func(string, io.Reader) (io.Reader, error) { return input, nil } // UTF-16 is UTF-8 by now
	err = use(decoder, input)
	if _, isFault := errors.AsType[*fault.Error](err); err != nil && !isFault {
		return damaged()
	}
	return err
}

// decode reads a whole part into a struct with XML tags.
func (b *book) decode(name string, into any) error {
	if part := b.parts[name]; part != nil && part.UncompressedSize64 > maxPart {
		return roster.TooLarge()
	}
	return b.withPart(name, func(decoder *xml.Decoder, _ *rationed) error {
		return xml.NewTokenDecoder(&counted{decoder, maxTokens}).Decode(into)
	})
}

const maxTokens = 2 << 20

// counted ends a part that has too many tags, since each costs far more memory than its few bytes.
type counted struct {
	decoder *xml.Decoder
	left    int
}

func (c *counted) Token() (xml.Token, error) {
	c.left--
	if c.left < 0 {
		return nil, roster.TooLarge()
	}
	return c.decoder.RawToken()
}

func attribute(element xml.StartElement, name string) string {
	for _, attr := range element.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

func isHidden(element xml.StartElement) bool {
	hidden := attribute(element, "hidden")
	return hidden == "1" || hidden == "true"
}
