package pdf

import (
	"fmt"
	"strconv"

	"printkit/internal/doc"
	"printkit/render/internal/layout"
)

// structure builds the tree that screen readers follow. A class set has tens of thousands
// of elements, so they are small records in flat lists.
type structure struct {
	elements []element
	kids     []kid
	alts     map[elementID]string
	marks    [][]elementID // for each page, the owner of each marked stretch of content
	current  elementID
	marking  marking
	outline  doc.Outline
}

type elementID int32

type element struct {
	parent      elementID
	first, last int32 // kids, counted from 1
	role        layout.Role
}

// kid is an element, a marked stretch of a page, or a link's annotation.
type kid struct {
	kind        kidKind
	index, page int32
	next        int32
}

type kidKind uint8

const (
	kidElement kidKind = iota
	kidContent
	kidLink
)

type marking uint8

const (
	unmarked marking = iota
	markedContent
	markedArtifact
)

const root elementID = 0

var tags = [...]struct{ name, attributes string }{
	layout.Section: {"Sect", ""}, layout.Division: {"Div", ""}, layout.Paragraph: {"P", ""}, layout.Quote: {"BlockQuote", ""},
	layout.Bullets:  {"L", "/A<</O/List/ListNumbering/Disc>>"},
	layout.Numbers:  {"L", "/A<</O/List/ListNumbering/Decimal>>"},
	layout.ListItem: {"LI", ""}, layout.ListLabel: {"Lbl", ""}, layout.ListBody: {"LBody", ""},
	layout.Table: {"Table", ""}, layout.Row: {"TR", ""}, layout.Cell: {"TD", ""},
	layout.ColumnHeader: {"TH", "/A<</O/Table/Scope/Column>>"},
	layout.RowHeader:    {"TH", "/A<</O/Table/Scope/Row>>"},
	layout.Figure:       {"Figure", "/A<</O/Layout/Placement/Block>>"}, layout.Link: {"Link", ""},
	layout.Heading: {"H1", ""}, {"H2", ""}, {"H3", ""}, {"H4", ""}, {"H5", ""}, {"H6", ""},
}

func (s *structure) start() {
	s.elements, s.kids, s.alts = make([]element, 1), make([]kid, 1), map[elementID]string{}
}

func (s *structure) startPage() { s.marks = append(s.marks, nil) }

func (s *structure) adopt(kind kidKind, index int) {
	id, parent := int32(len(s.kids)), &s.elements[s.current]
	s.kids = append(s.kids, kid{kind: kind, index: int32(index), page: int32(len(s.marks) - 1)})
	if parent.first == 0 {
		parent.first = id
	} else {
		s.kids[parent.last].next = id
	}
	parent.last = id
}

func (s *structure) open(c *canvas, part layout.Open) {
	s.endContent(c)
	if part.Role >= layout.Heading {
		part.Role = layout.Heading + layout.Role(s.outline.Depth(int(part.Role))-1)
	}
	s.adopt(kidElement, len(s.elements))
	s.elements = append(s.elements, element{parent: s.current, role: part.Role})
	s.current = elementID(len(s.elements) - 1)
	if part.Alt != "" {
		s.alts[s.current] = part.Alt
	}
}

func (s *structure) close(c *canvas) {
	s.endContent(c)
	s.current = s.elements[s.current].parent
}

// mark makes what is drawn next belong to the open element, or to none if it is decoration.
func (s *structure) mark(c *canvas, decoration bool) {
	wanted := markedContent
	if decoration {
		wanted = markedArtifact
	}
	if s.marking == wanted {
		return
	}
	s.endMark(c)
	if s.marking = wanted; decoration {
		c.op("/Artifact BMC\n")
		return
	}
	marks := &s.marks[len(s.marks)-1]
	c.op("/").op(tags[s.elements[s.current].role].name).op("<</MCID ").op(strconv.Itoa(len(*marks))).op(">>BDC\n")
	s.adopt(kidContent, len(*marks))
	*marks = append(*marks, s.current)
}

func (s *structure) endContent(c *canvas) {
	if s.marking == markedContent {
		s.endMark(c)
	}
}

func (s *structure) endMark(c *canvas) {
	if s.marking != unmarked {
		s.marking = unmarked
		c.endText().op("EMC\n")
	}
}

// write adds the tree to the update, and returns its root.
func (s *structure) write(u *update, links []placedLink) objectID {
	tree, first := u.reserve(1), u.reserve(len(s.elements))
	var body []byte
	for i := range s.elements {
		body = s.appendElement(body[:0], elementID(i), tree, first, links)
		u.putBytes(first+objectID(i), body)
	}
	var parents []byte
	for page, owners := range s.marks {
		body = append(body[:0], '[')
		for _, owner := range owners {
			body = append((first + objectID(owner)).appendTo(body), ' ')
		}
		list := u.reserve(1)
		u.putBytes(list, append(body, ']'))
		parents = fmt.Appendf(parents, "%d %s ", page, list)
	}
	for i, link := range links {
		parents = fmt.Appendf(parents, "%d %s ", len(s.marks)+i, first+objectID(link.owner))
	}
	u.put(tree, fmt.Sprintf("<</Type/StructTreeRoot/K %s/ParentTree %s/ParentTreeNextKey %d>>",
		first, u.add("<</Nums["+string(parents)+"]>>"), len(s.marks)+len(links)))
	return tree
}

func (s *structure) appendElement(out []byte, id elementID, tree, first objectID, links []placedLink) []byte {
	e := s.elements[id]
	if id == root {
		out = tree.appendTo(append(out, "<</S/Document/P "...))
	} else {
		out = append(append(append(out, "<</S/"...), tags[e.role].name...), tags[e.role].attributes...)
		out = (first + objectID(e.parent)).appendTo(append(out, "/P "...))
	}
	if e.role == layout.Figure || e.role == layout.Link {
		out = append(append(out, "/Alt"...), textString(s.alts[id])...)
	}
	if e.first == 0 {
		return append(out, ">>"...)
	}
	home := int32(-1) // the page of its first content
	out = append(out, "/K["...)
	for next := e.first; next != 0; next = s.kids[next].next {
		k := s.kids[next]
		switch {
		case k.kind == kidElement:
			out = (first + objectID(k.index)).appendTo(out)
		case k.kind == kidLink:
			out = fmt.Appendf(out, "<</Type/OBJR/Obj %s/Pg %s>>", links[k.index].id, pageID(int(k.page)))
		case home < 0 || home == k.page:
			out, home = strconv.AppendInt(out, int64(k.index), 10), k.page
		default:
			out = fmt.Appendf(out, "<</Type/MCR/Pg %s/MCID %d>>", pageID(int(k.page)), k.index)
		}
		out = append(out, ' ')
	}
	out[len(out)-1] = ']'
	if home >= 0 {
		out = pageID(int(home)).appendTo(append(out, "/Pg "...))
	}
	return append(out, ">>"...)
}
