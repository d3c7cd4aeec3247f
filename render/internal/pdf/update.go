package pdf

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
)

// objectID is the number of an object in the file.
type objectID int

func (id objectID) appendTo(out []byte) []byte {
	return append(strconv.AppendInt(out, int64(id), 10), " 0 R"...)
}

func (id objectID) String() string { return string(id.appendTo(nil)) }

// fpdf numbers these objects in a fixed way. Each page is followed by its content.
const (
	pagesID     objectID = 1
	resourcesID objectID = 2
)

func pageID(index int) objectID { return objectID(3 + 2*index) }

// update appends new and replaced objects to fpdf's file, as an incremental update.
// Small objects are packed into compressed object streams.
type update struct {
	out      []byte
	entries  []entry // by object number; fpdf's own objects included
	catalog  objectID
	previous int // where fpdf's cross-reference table starts
	pack     pack
	zipper   *zlib.Writer
	zipped   bytes.Buffer
}

// entry says where an object is: at an offset, or at an index in an object stream.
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

var errUnexpectedFile = errors.New("fpdf's file is not laid out as expected")

func newUpdate(base []byte) (*update, error) {
	const entryLength, offsetDigits = 20, 10
	u := &update{out: base, previous: bytes.LastIndex(base, []byte("\nxref\n0 ")) + 1}
	var count int
	table := base[u.previous:]
	if _, err := fmt.Fscanf(bytes.NewReader(table), "xref\n0 %d\n", &count); err != nil {
		return nil, errUnexpectedFile
	}
	table = table[len(fmt.Sprintf("xref\n0 %d\n", count)):]
	for i := range count {
		offset, err := strconv.Atoi(string(table[i*entryLength:][:offsetDigits]))
		if err != nil {
			return nil, errUnexpectedFile
		}
		u.entries = append(u.entries, entry{place: uint32(offset)})
	}
	u.catalog = objectID(count - 1)
	copy(base, "%PDF-1.7") // tags and object streams are newer than the version that fpdf states
	u.zipper = zlib.NewWriter(&u.zipped)
	return u, nil
}

// find returns the last of fpdf's objects that starts with the given text, or 0.
func (u *update) find(start string) objectID {
	for id := u.catalog; id > 0; id-- {
		if e := u.entries[id]; !e.packed {
			if _, body, _ := bytes.Cut(u.out[e.place:], []byte("obj\n")); bytes.HasPrefix(body, []byte(start)) {
				return id
			}
		}
	}
	return 0
}

// reserve returns the first of some new, consecutive object numbers.
func (u *update) reserve(count int) objectID {
	first := objectID(len(u.entries))
	u.entries = append(u.entries, make([]entry, count)...)
	return first
}

func (u *update) add(body string) objectID {
	id := u.reserve(1)
	u.put(id, body)
	return id
}

func (u *update) put(id objectID, body string) { u.putBytes(id, []byte(body)) }

func (u *update) putBytes(id objectID, body []byte) {
	const packSize = 1000 // a viewer must unpack a whole stream to reach one object
	p := &u.pack
	if p.count == 0 {
		p.id = u.reserve(1)
	}
	u.entries[id] = entry{packed: true, place: uint32(p.id), index: p.count}
	p.index = append(strconv.AppendInt(p.index, int64(id), 10), ' ')
	p.index = append(strconv.AppendInt(p.index, int64(len(p.bodies)), 10), ' ')
	p.bodies = append(append(p.bodies, body...), '\n')
	if p.count++; p.count == packSize {
		u.flush()
	}
}

func (u *update) flush() {
	if p := &u.pack; p.count > 0 {
		u.putStream(p.id, fmt.Sprintf("/Type/ObjStm/N %d/First %d", p.count, len(p.index)), append(p.index, p.bodies...))
		*p = pack{index: p.index[:0], bodies: p.bodies[:0]}
	}
}

func (u *update) putStream(id objectID, keys string, data []byte) {
	u.zipped.Reset()
	u.zipper.Reset(&u.zipped)
	_, _ = u.zipper.Write(data) // a buffer cannot fail
	_ = u.zipper.Close()
	u.putRawStream(id, keys+"/Filter/FlateDecode", u.zipped.Bytes())
}

func (u *update) putRawStream(id objectID, keys string, data []byte) {
	u.entries[id] = entry{place: uint32(len(u.out))}
	u.out = fmt.Appendf(u.out, "%d 0 obj\n<<%s/Length %d>>\nstream\n", int(id), keys, len(data))
	u.out = append(append(u.out, data...), "\nendstream\nendobj\n"...)
}

// finish writes the cross-reference stream, and returns the whole file.
func (u *update) finish(catalog objectID) []byte {
	u.flush()
	id, start := u.reserve(1), len(u.out)
	u.entries[id] = entry{place: uint32(start)}

	// Each row is stored as its difference from the one above (PNG's "up" filter).
	const width, upFilter = 7, 2
	rows := make([]byte, 0, len(u.entries)*(width+1))
	var above, row [width]byte
	for i, e := range u.entries {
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
	fileID := fmt.Sprintf("<%016x%016x>", crc32.ChecksumIEEE(u.out), start)
	u.putStream(id, fmt.Sprintf("/Type/XRef/Size %d/W[1 4 2]/Root %s/Info %s/Prev %d/ID[%s%s]/DecodeParms<</Predictor 12/Columns %d>>",
		len(u.entries), catalog, catalog-1, u.previous, fileID, fileID, width), rows)
	return fmt.Appendf(u.out, "startxref\n%d\n%%%%EOF\n", start)
}
