package webfont

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// woff packs a font as WOFF 1.0, in which each table is compressed.
func woff(font tables) []byte {
	const header, entry, plainHeader, plainEntry, trueType = 44, 20, 12, 16, 0x10000
	start, unpacked := header+entry*len(font), plainHeader+plainEntry*len(font)
	var directory, body []byte
	for _, tag := range slices.Sorted(maps.Keys(font)) {
		table := font[tag]
		whole, stored := padded(slices.Clone(table)), compressed(table)
		directory = slices.Concat(directory, []byte(tag), longs(start+len(body), len(stored), len(table), checksum(whole)))
		body = padded(append(body, stored...))
		unpacked += len(whole)
	}
	return slices.Concat([]byte("wOFF"), longs(trueType, start+len(body)), words(len(font), 0), longs(unpacked),
		words(1, 0), longs(0, 0, 0, 0, 0), directory, body) // a version, and no metadata
}

func checksum(table []byte) int {
	var sum uint32
	for part := range slices.Chunk(table, 4) {
		sum += binary.BigEndian.Uint32(part)
	}
	return int(sum)
}

var compressors = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

// compressed gives the table itself if that is no longer.
func compressed(table []byte) []byte {
	const leastWorthTrying = 128
	if len(table) < leastWorthTrying {
		return table
	}
	var out bytes.Buffer
	compressor, _ := compressors.Get().(*zlib.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&out)
	_, _ = compressor.Write(table) // a buffer never fails
	_ = compressor.Close()
	if out.Len() >= len(table) {
		return table
	}
	return out.Bytes()
}
