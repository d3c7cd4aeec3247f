// Command outsider uses printkit from another module, as the first release allows. It must build unchanged for ever.
package main

import (
	"context"
	"fmt"
	"io/fs"
	"log"
	"os"
	"strings"

	"printkit/content"
	"printkit/render"
	"printkit/templates"
)

// build calls a printable's Build, whose argument has a type that cannot be named from here.
func build[V interface{ With(name, text string) V }, B any](from func(V) (B, error), options ...string) B {
	var values V
	for _, option := range options {
		name, text, _ := strings.Cut(option, "=")
		values = values.With(name, text)
	}
	return must(from(values))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func save(name string, data []byte) {
	if err := os.WriteFile(name, data, 0o600); err != nil {
		log.Fatal(err)
	}
}

func main() {
	if err := os.Chdir(os.Args[1]); err != nil {
		log.Fatal(err)
	}
	for _, printable := range content.Printables() {
		fmt.Println("printable", printable.Name)
		if printable.Name == "worksheet" {
			worksheets(printable)
		}
	}
	fmt.Println("template", len(must(fs.ReadFile(templates.Files(), "de/chessboard.md"))) > 0)
	fmt.Println("asset", strings.Contains(templates.Asset("page.css"), "{"))
}

func worksheets(printable content.Printable) {
	ctx := context.Background()
	bundle := build(printable.Build, "seed=7", "copies=2", "problems=2", "squares=16", "paper=a4", "title=From outside", "format=pdf,html")
	var reports, warnings []string = bundle.Reports, bundle.Warnings
	fmt.Println("reports", strings.Join(reports, " "))
	fmt.Println("warnings", len(warnings))
	for _, file := range bundle.Files {
		save(file.Name, file.Data)
	}
	for i := range bundle.Documents {
		document := &bundle.Documents[i]
		fmt.Println("document", document.Name, document.Formats, document.Title)
		for _, format := range document.Formats {
			for _, file := range must(render.Files(ctx, document, format)) {
				fmt.Println("file", file.Name, file.Pages)
				save(file.Name, file.Data)
			}
		}
		for _, file := range must(render.Pictures(ctx, document, 1)) {
			save(file.Name, file.Data)
		}
	}
	fmt.Println("markdown", must(render.Files(ctx, &bundle.Documents[0], "md"))[0].Name != "")
}
