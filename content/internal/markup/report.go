package markup

import (
	"errors"

	"github.com/yuin/goldmark/ast"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// warn notes a fault on a node's line, and gives nil so that the work goes on.
// A scope without a report tolerates nothing, and gets the fault back. So does any error that is no fault.
func (c converter) warn(err error, node ast.Node) error {
	return c.warnAt(err, c.template.line(node))
}

func (c converter) warnAt(err error, line int) error {
	err = fault.Locate(err, c.template.source.File, line)
	warning, isFault := errors.AsType[*fault.Error](err)
	if !isFault || c.scope.Report == nil {
		return err
	}
	c.scope.Report.Warn(warning)
	if c.scope.Report.Warned > maxWarnings {
		return fault.New("markdown.too-many-warnings", message.Number("most", maxWarnings)).At(warning.File, warning.Line)
	}
	return nil
}

// fail is like warn, for a fault that stops the run once the whole page has been read.
func (c converter) fail(err error, node ast.Node) error {
	err = c.template.locate(err, node)
	if c.scope.Report == nil || c.scope.Report.Warned > maxWarnings {
		return err
	}
	return c.scope.Report.Fail(err)
}
