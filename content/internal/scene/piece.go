package scene

import (
	"fmt"
	"io/fs"
	"regexp"
	"strconv"

	"printkit/content/internal/vector"
	"printkit/internal/doc"
	"printkit/templates"
)

// pieceName is the name of a file in templates/art, without its ending.
type pieceName string

// piece gives a file's shapes in the file's own coordinates, whose origin is the point to place it by.
func (s *Studio) piece(name pieceName) []doc.Curve {
	if _, known := s.pieces[name]; !known {
		curves, err := readPiece(name)
		if err != nil {
			panic("scene: the embedded artwork " + string(name) + " is damaged: " + err.Error())
		}
		s.pieces[name] = curves
	}
	return s.pieces[name]
}

var viewBoxCorner = regexp.MustCompile(`viewBox="(-?\d+) (-?\d+) `)

func readPiece(name pieceName) ([]doc.Curve, error) {
	source, err := fs.ReadFile(templates.Files(), "art/"+string(name)+".svg")
	if err != nil {
		return nil, err
	}
	drawing, omitted, err := vector.Read(source, vector.Options{})
	if err != nil {
		return nil, err
	}
	corner := viewBoxCorner.FindSubmatch(source)
	if corner == nil || len(omitted) > 0 {
		return nil, fmt.Errorf("it needs a viewBox that starts on whole millimetres, and no omissions: %v", omitted)
	}
	x, _ := strconv.Atoi(string(corner[1])) // digits, by the pattern
	y, _ := strconv.Atoi(string(corner[2]))
	return flatten(drawing.Layers[0].All(), doc.Translation(doc.Pos(doc.Length(x), doc.Length(y))))
}

// flatten turns shapes into bare curves, whose colours and line weight a stage can change.
func flatten(shapes []doc.Shape, m doc.Matrix) ([]doc.Curve, error) {
	var curves []doc.Curve
	for _, shape := range shapes {
		if group, is := shape.(doc.Group); is && group.Clip == nil {
			inner, err := flatten(group.Shapes, group.Transform.Then(m))
			if err != nil {
				return nil, err
			}
			curves = append(curves, inner...)
			continue
		}
		curve, is := shape.(doc.Curve)
		if !is {
			return nil, fmt.Errorf("it may hold only paths, shapes and unclipped groups, but has a %T", shape)
		}
		curves = append(curves, doc.Curve{Steps: curve.Steps.Transformed(m), Paint: curve.Paint})
	}
	return curves, nil
}
