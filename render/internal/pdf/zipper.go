package pdf

import (
	"bytes"

	"github.com/klauspost/compress/zlib"
)

// zipper compresses stream after stream. fpdf would set up a megabyte of tables for every page.
type zipper struct {
	writer *zlib.Writer
	zipped bytes.Buffer
}

func newZipper() *zipper {
	const level = 5 // a higher one costs far more time than it saves space
	z := &zipper{}
	z.writer, _ = zlib.NewWriterLevel(&z.zipped, level) // the level is valid
	return z
}

// zip gives each part codes of its own. The result lasts until the next call.
func (z *zipper) zip(parts ...[]byte) []byte {
	z.zipped.Reset()
	z.writer.Reset(&z.zipped)
	for i, part := range parts {
		if i > 0 {
			_ = z.writer.Flush()
		}
		_, _ = z.writer.Write(part) // a buffer cannot fail
	}
	_ = z.writer.Close()
	return z.zipped.Bytes()
}
