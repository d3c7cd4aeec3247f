package vector

import (
	"cmp"
	"slices"
	"strings"

	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
)

// root draws the file, or the element that the options pick.
func (r *reader) root() (doc.Size, []doc.Shape) {
	root := r.file.all[0]
	size := r.ownSize(root)
	if sized := size.W > 0 && size.H > 0; !sized {
		r.fail(root, fault.New("vector.no-size"))
		return doc.Size{}, nil
	}
	scale := cmp.Or(r.options.Width/size.W, pixel)
	r.checkReach(root, size.W*scale, size.H*scale)
	c := r.styled(root, initial(r.options.Colour))
	c.matrix = doc.Scaling(float64(scale), float64(scale))
	area := doc.Area(0, 0, size.W, size.H)
	size = doc.Size{W: size.W * scale, H: size.H * scale}
	if r.options.ID != "" {
		return size, r.picked(r.viewed(root, c, area))
	}
	return size, r.viewport(root, c, area)
}

// ownSize is in pixels. What the file leaves out follows from its viewBox.
func (r *reader) ownSize(root *element) doc.Size {
	side := func(name string) doc.Length {
		if root.attributes[name] == "auto" {
			return 0
		}
		return r.length(root, name, 0, 16)
	}
	size := doc.Size{W: side("width"), H: side("height")}
	switch view, has := r.viewBox(root); {
	case !has:
	case size == doc.Size{}:
		size = doc.Size{W: view.W, H: view.H}
	case size.W == 0:
		size.W = size.H * view.W / view.H
	case size.H == 0:
		size.H = size.W * view.H / view.W
	}
	return size
}

func (r *reader) picked(c context) []doc.Shape {
	e := r.file.byID[r.options.ID]
	if e == nil {
		r.fail(r.file.all[0], fault.New("vector.no-id", message.Quote("id", r.options.ID)))
		return nil
	}
	var ancestors []*element
	for outer := e.parent; outer != nil && outer.parent != nil; outer = outer.parent {
		ancestors = append(ancestors, outer)
	}
	for _, outer := range slices.Backward(ancestors) {
		c, _ = r.entered(outer, c)
	}
	if e.name == "symbol" || e.parent == nil {
		return r.children(e, r.styled(e, c))
	}
	return r.draw(e, c)
}

// length reads an attribute, which is zero if it is missing.
func (r *reader) length(e *element, name string, whole, em doc.Length) doc.Length {
	value, has := e.attributes[name]
	length, ok := parseLength(value, whole, em)
	if !ok {
		if has {
			r.omit(e, Unreadable, name)
		}
		return 0
	}
	return length
}

func (r *reader) point(e *element, c context, x, y string) doc.Point {
	return doc.Pos(r.length(e, x, c.viewport.W, c.font.size), r.length(e, y, c.viewport.H, c.font.size))
}

func (r *reader) area(e *element, c context) doc.Rect {
	corner, size := r.point(e, c, "x", "y"), r.point(e, c, "width", "height")
	return doc.Area(corner.X, corner.Y, size.X, size.Y)
}

func (r *reader) viewBox(e *element) (view doc.Rect, has bool) {
	value, has := e.attributes["viewBox"]
	v, ok := numbers(value)
	if !ok || len(v) != 4 || v[2] <= 0 || v[3] <= 0 {
		if has {
			r.omit(e, Unreadable, "viewBox")
		}
		return doc.Rect{}, false
	}
	return doc.Area(doc.Length(v[0]), doc.Length(v[1]), doc.Length(v[2]), doc.Length(v[3])), true
}

// fitted places something of a size in an area, as preserveAspectRatio asks.
func fitted(e *element, size doc.Size, area doc.Rect) doc.Rect {
	how := e.attributes["preserveAspectRatio"]
	if strings.Contains(how, "none") {
		return area
	}
	scale := min(area.W/size.W, area.H/size.H)
	if strings.Contains(how, "slice") {
		scale = max(area.W/size.W, area.H/size.H)
	}
	offset := func(axis string, spare doc.Length) doc.Length {
		switch {
		case strings.Contains(how, axis+"Min"):
			return 0
		case strings.Contains(how, axis+"Max"):
			return spare
		}
		return spare / 2
	}
	w, h := size.W*scale, size.H*scale
	return doc.Area(area.X+offset("x", area.W-w), area.Y+offset("Y", area.H-h), w, h)
}

// viewed is the context inside an svg or symbol that fills an area.
func (r *reader) viewed(e *element, c context, area doc.Rect) context {
	view, has := r.viewBox(e)
	if !has {
		view = doc.Area(0, 0, area.W, area.H)
	}
	c.viewport = doc.Size{W: view.W, H: view.H}
	place := fitted(e, c.viewport, area)
	c.matrix = doc.Translation(doc.Pos(-view.X, -view.Y)).Then(doc.Scaling(float64(place.W/view.W), float64(place.H/view.H))).
		Then(doc.Translation(doc.Pos(place.X, place.Y))).Then(c.matrix)
	return c
}

func (r *reader) viewport(e *element, c context, area doc.Rect) []doc.Shape {
	area.W, area.H = cmp.Or(area.W, c.viewport.W), cmp.Or(area.H, c.viewport.H)
	shapes := r.children(e, r.viewed(e, c, area))
	if overflow := e.attributes["overflow"]; overflow == "visible" || overflow == "auto" || len(shapes) == 0 {
		return shapes
	}
	return []doc.Shape{doc.Group{Clip: r.placed(e, doc.RoundedRect(area, 0, 0), c.matrix), Shapes: shapes}}
}

func (r *reader) children(e *element, c context) (shapes []doc.Shape) {
	for _, child := range e.children {
		shapes = append(shapes, r.draw(child, c)...)
	}
	return shapes
}

// entered is an element's own context.
func (r *reader) entered(e *element, c context) (own context, shows bool) {
	m, flat, ok := parseTransform(e.attributes["transform"])
	if !ok {
		r.omit(e, Unreadable, "transform")
	}
	c = r.styled(e, c)
	c.matrix = m.Then(c.matrix)
	least, _ := c.matrix.Stretch()
	return c, !flat && least != 0 && e.attributes["display"] != "none"
}

// unseen elements draw nothing where they stand. One that is referred to is dealt with there.
var unseen = []string{
	"", "defs", "symbol", "clipPath", "style", "title", "desc", "metadata",
	"linearGradient", "radialGradient", "pattern", "mask", "marker", "filter",
}

func (r *reader) draw(e *element, c context) []doc.Shape {
	r.spend(e, cost{elements: 1})
	if r.depth >= maxDepth { // also ends a use that holds itself
		r.fail(e, tooDeep())
	}
	if r.err != nil || slices.Contains(unseen, e.name) || isActive[e.name] && e.name != "a" {
		return nil
	}
	c, shows := r.entered(e, c)
	if !shows {
		return nil
	}
	r.depth++
	before := r.spent
	shapes := r.content(e, c)
	r.depth--
	each := cost{r.spent.elements - before.elements, r.spent.points - before.points, r.spent.pictures - before.pictures}
	return r.clipped(e, c, shapes, each)
}

func (r *reader) content(e *element, c context) []doc.Shape {
	switch e.name {
	case "g", "a":
		return r.children(e, c)
	case "svg":
		return r.viewport(e, c, r.area(e, c))
	case "use":
		return r.use(e, c)
	case "switch":
		return r.firstChoice(e, c)
	case "text":
		return r.text(e, c)
	case "image":
		return r.image(e, c)
	}
	return r.curve(e, c)
}

// firstChoice draws the first child that sets no condition: editors put plain text there, after a foreignObject.
func (r *reader) firstChoice(e *element, c context) []doc.Shape {
	for _, child := range e.children {
		conditions := child.attributes["requiredExtensions"] + child.attributes["requiredFeatures"] + child.attributes["systemLanguage"]
		if conditions == "" && child.name != "foreignObject" && !slices.Contains(unseen, child.name) {
			return r.draw(child, c)
		}
	}
	r.omit(e, Unsupported, e.name)
	return nil
}

func (r *reader) use(e *element, c context) []doc.Shape {
	target, area := r.follow(e, "href", e.attributes["href"]), r.area(e, c)
	switch {
	case target == nil:
		return nil
	case target.name == "symbol":
		own := r.area(target, c)
		area.W, area.H = cmp.Or(area.W, own.W), cmp.Or(area.H, own.H)
		return r.viewport(target, r.styled(target, c), area)
	}
	c.matrix = doc.Translation(doc.Pos(area.X, area.Y)).Then(c.matrix)
	return r.draw(target, c)
}

// clipped draws the shapes once through each part of the element's clip path. As paint is opaque, that gives the parts' union.
func (r *reader) clipped(e *element, c context, shapes []doc.Shape, each cost) (groups []doc.Shape) {
	value := strings.TrimSpace(e.attributes["clip-path"])
	if value == "" || value == "none" || len(shapes) == 0 {
		return shapes
	}
	address, _, is := reference(value)
	if !is {
		r.omit(e, Unsupported, "clip-path")
		return shapes
	}
	path := r.follow(e, "clip-path", address)
	if path == nil {
		return shapes
	}
	if path.name != "clipPath" || path.attributes["clipPathUnits"] == "objectBoundingBox" {
		r.omit(e, Unsupported, "clip-path")
		return shapes
	}
	if e.name == "use" {
		c.matrix = doc.Translation(r.point(e, c, "x", "y")).Then(c.matrix)
	}
	c.clipEvenOdd = false
	c, _ = r.entered(path, c)
	for _, part := range path.children {
		group := r.clipOf(part, c)
		if len(group.Clip) > 0 {
			if len(groups) > 0 {
				r.spend(e, each)
			}
			group.Shapes = shapes
			groups = append(groups, group)
		}
	}
	return groups
}

func (r *reader) clipOf(part *element, c context) doc.Group {
	r.spend(part, cost{elements: 1})
	if r.err != nil || slices.Contains(unseen, part.name) {
		return doc.Group{}
	}
	if part.attributes["clip-path"] != "" || part.parent.attributes["clip-path"] != "" {
		r.omit(part, Unsupported, "clip-path")
	}
	c, shows := r.entered(part, c)
	if shows && part.name == "use" {
		c.matrix = doc.Translation(r.point(part, c, "x", "y")).Then(c.matrix)
		part = r.follow(part, "href", part.attributes["href"])
		if part == nil {
			return doc.Group{}
		}
		c, shows = r.entered(part, c)
	}
	if !shows {
		return doc.Group{}
	}
	return doc.Group{Clip: r.placed(part, r.outline(part, c), c.matrix), ClipEvenOdd: c.clipEvenOdd}
}
