package app

import (
	"context"
	"errors"
	"slices"

	"printkit/content"
	"printkit/internal/doc"
	"printkit/internal/fault"
	"printkit/internal/message"
	"printkit/internal/option"
	"printkit/render"
)

// Result is all that a request made.
type Result struct {
	Files     []doc.File
	Reports   []string
	Warnings  []string
	Subfolder string
	IsSite    bool
	Advice    []string // what to print, for a pack
}

// Run makes a printable. What does not fit is refused, naming a paper that would do.
func Run(ctx context.Context, printable content.Printable, values option.Values, progress *Progress) (Result, error) {
	result, err := run(ctx, printable, values, progress)
	return result, withPaperThatFits(ctx, printable, values, err)
}

// withPaperThatFits turns a want of room into advice. Other errors pass.
func withPaperThatFits(ctx context.Context, printable content.Printable, values option.Values, err error) error {
	cramped, is := errors.AsType[*doc.TooSmallError](err)
	if !is {
		return err
	}
	refusal := fault.New("paper.too-small", message.Part("what", message.New(cramped.What))).For("paper")
	for _, paper := range doc.Papers() {
		if fits(ctx, printable, values.With("paper", string(paper))) {
			return refusal.Hint("paper.use", message.Choice("paper", paper))
		}
	}
	return refusal
}

func run(ctx context.Context, printable content.Printable, values option.Values, progress *Progress) (Result, error) {
	bundle, err := printable.Build(values)
	if err != nil {
		return Result{}, err
	}
	result := Result{Reports: bundle.Reports, Warnings: bundle.Warnings, Subfolder: bundle.Subfolder, IsSite: bundle.IsSite}
	progress.follow(bundle.Documents)
	for _, document := range bundle.Documents {
		for _, format := range document.Formats {
			files, err := renderer(printable).Files(ctx, &document, format)
			if err != nil {
				return Result{}, err
			}
			result.Files = append(result.Files, files...)
		}
	}
	result.Files = append(result.Files, bundle.Files...)
	if bundle.IsPack {
		result.Advice = advice(bundle.Documents, result.Files)
	}
	return result, nil
}

// fits tries the first pages of each document: the rest of a class set are like them.
func fits(ctx context.Context, printable content.Printable, values option.Values) bool {
	const sample = 12
	bundle, err := printable.Build(values)
	return err == nil && !slices.ContainsFunc(bundle.Documents, func(document doc.Document) bool {
		_, err := renderer(printable).Pictures(ctx, &document, sample)
		return err != nil
	})
}

// renderer draws with the fonts that the printable's text was checked against.
func renderer(printable content.Printable) render.Renderer {
	return render.New(printable.World().Fonts)
}
