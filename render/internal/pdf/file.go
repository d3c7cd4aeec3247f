package pdf

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strconv"
)

// file is fpdf's draft with objects added and replaced, and the small ones packed into compressed streams.
type file struct {
	draft
	out     []byte
	entries []entry // by object number
	pack    pack
	zipper  *zipper
}

// entry says where an object is: at an offset, or at an index in an object stream. It is zero until then.
type entry struct {
	packed bool
	index  uint16
	place  uint32
}

// pack is the object stream being filled.
type pack struct {
	id            objectID
	count         uint16
	index, bodies []byte
}

func newFile(objects draft, z *zipper) *file {
	const header = "%PDF-1.7\n%\xE2\xE3\xCF\xD3\n"
	likelySize := 0
	for _, body := range objects {
		likelySize += 2 * len(body) // the tags take about as much again
	}
	return &file{draft: objects, out: append(make([]byte, 0, likelySize), header...), entries: make([]entry, len(objects)), zipper: z}
}

// reserve returns the first of some new, consecutive object numbers.
func (f *file) reserve(count int) objectID {
	first := objectID(len(f.entries))
	f.entries = append(f.entries, make([]entry, count)...)
	return first
}

func (f *file) add(body string) objectID {
	id := f.reserve(1)
	f.put(id, body)
	return id
}

func (f *file) put(id objectID, body string) { f.putBytes(id, []byte(body)) }

func (f *file) putBytes(id objectID, body []byte) {
	const packSize = 1000 // a viewer must unpack a whole stream to reach one object
	p := &f.pack
	if p.count == 0 {
		p.id = f.reserve(1)
	}
	f.entries[id] = entry{packed: true, place: uint32(p.id), index: p.count}
	p.index = append(strconv.AppendInt(p.index, int64(id), 10), ' ')
	p.index = append(strconv.AppendInt(p.index, int64(len(p.bodies)), 10), ' ')
	p.bodies = append(append(p.bodies, body...), '\n')
	if p.count++; p.count == packSize {
		f.flush()
	}
}

func (f *file) flush() {
	if p := &f.pack; p.count > 0 {
		f.putStream(p.id, fmt.Sprintf("/Type/ObjStm/N %d/First %d", p.count, len(p.index)), p.index, p.bodies)
		*p = pack{index: p.index[:0], bodies: p.bodies[:0]}
	}
}

const deflated = "/Filter/FlateDecode"

func (f *file) putStream(id objectID, keys string, parts ...[]byte) {
	f.putRawStream(id, keys+deflated, f.zipper.zip(parts...))
}

func (f *file) putRawStream(id objectID, keys string, data []byte) {
	f.putLoose(id, fmt.Appendf(nil, "<<%s/Length %d>>\nstream\n", keys, len(data)), data, []byte("\nendstream\n"))
}

// putLoose writes an object outside any pack, as a stream must be.
func (f *file) putLoose(id objectID, parts ...[]byte) {
	f.entries[id] = entry{place: uint32(len(f.out))}
	f.out = append(strconv.AppendInt(f.out, int64(id), 10), " 0 obj\n"...)
	for _, part := range parts {
		f.out = append(f.out, part...)
	}
	f.out = append(f.out, "endobj\n"...)
}

// finish takes over every object of the draft that was not replaced, and returns the whole file.
func (f *file) finish() []byte {
	for id := pagesID; id <= f.catalog(); id++ {
		switch _, isStream := f.stream(id); {
		case f.entries[id] != entry{}:
		case isStream:
			f.putLoose(id, f.draft[id])
		default:
			f.putBytes(id, f.draft[id])
		}
	}
	f.flush()
	id, start := f.reserve(1), len(f.out)
	f.entries[id] = entry{place: uint32(start)}
	fileID := fmt.Sprintf("<%016x%016x>", crc32.ChecksumIEEE(f.out), start)
	f.putStream(id, fmt.Sprintf("/Type/XRef/Size %d/W[1 4 2]/Root %s/Info %s/ID[%s%s]/DecodeParms<</Predictor 12/Columns %d>>",
		len(f.entries), f.catalog(), f.info(), fileID, fileID, rowWidth), f.crossReferences())
	return fmt.Appendf(f.out, "startxref\n%d\n%%%%EOF\n", start)
}

const rowWidth = 7

// crossReferences stores each entry as its difference from the one above (PNG's "up" filter).
func (f *file) crossReferences() []byte {
	const upFilter = 2
	rows := make([]byte, 0, len(f.entries)*(rowWidth+1))
	var above, row [rowWidth]byte
	for i, e := range f.entries {
		switch {
		case i == 0:
			e = entry{index: 0xFFFF}
		case e.packed:
			row[0] = 2
		default:
			row[0] = 1
		}
		binary.BigEndian.PutUint32(row[1:], e.place)
		binary.BigEndian.PutUint16(row[5:], e.index)
		rows = append(rows, upFilter)
		for j := range row {
			rows = append(rows, row[j]-above[j])
		}
		above = row
	}
	return rows
}
