package web

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"printkit/cmd/internal/host"
	"printkit/content"
	"printkit/internal/fault"
	"printkit/internal/option"
)

// order is a printable with the options that a form gave it.
type order struct {
	content.Printable
	values option.Values
}

func printableNamed(name string) (content.Printable, bool) {
	all := host.World().Printables()
	if at := slices.IndexFunc(all, func(p content.Printable) bool { return p.Name == name }); at >= 0 {
		return all[at], true
	}
	return content.Printable{}, false
}

// onForm leaves out the options that would name a place on this computer.
func onForm(specs []option.Spec) []option.Spec {
	return slices.DeleteFunc(slices.Clone(specs), func(spec option.Spec) bool { return spec.Kind == option.Folder || spec.Kind == option.Files })
}

// takesFile reports whether a field brings a file's contents, dropped or typed.
func takesFile(spec option.Spec) bool { return spec.Kind == option.File && spec.Choices == nil }

// readOrder keeps only values that differ from their defaults, as someone typing the command would.
func readOrder(r *http.Request) (order, error) {
	if r.ContentLength > maxRequestBytes {
		return order{}, &http.MaxBytesError{Limit: maxRequestBytes}
	}
	if err := r.ParseForm(); err != nil {
		return order{}, err
	}
	// With room for the whole request, no upload is put in a temporary file.
	if err := r.ParseMultipartForm(2 * maxRequestBytes); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return order{}, err
	}
	printable, known := printableNamed(r.FormValue("make"))
	if !known {
		return order{}, errors.New("there is no such printable")
	}
	o := order{printable, option.NewValues()}
	for _, spec := range onForm(printable.Options) {
		text := strings.Join(r.Form[spec.Name], ",")
		switch {
		case takesFile(spec):
			if err := o.readFile(r, spec); err != nil {
				return o, fault.Blame(err, spec.Name)
			}
		case spec.Argument || text != "" && text != spec.Default:
			o.values.Text[spec.Name] = text
		}
	}
	return o, nil
}

func (o order) readFile(r *http.Request, spec option.Spec) (err error) {
	if upload, header, missing := r.FormFile(spec.Name); missing == nil {
		defer func() { _ = upload.Close() }() // it is in memory
		o.values.Inputs[spec.Name], err = option.ReadInput(path.Base(strings.ReplaceAll(header.Filename, `\`, "/")), upload, spec.MaxBytes)
	} else if typed := r.PostFormValue(spec.Name); strings.TrimSpace(typed) != "" {
		o.values.Inputs[spec.Name], err = option.ReadInput(spec.Name+".txt", strings.NewReader(typed), spec.MaxBytes)
	}
	return err
}

// check names the field of a faulty argument too, which on the command line has no flag.
func (o order) check() error {
	for _, spec := range o.Options {
		if err := o.values.Check([]option.Spec{spec}); err != nil {
			return fault.Blame(err, spec.Name)
		}
	}
	return nil
}

// query is the address of the form as it stands, without anyone's name.
func (o order) query() string {
	query := url.Values{}
	for _, spec := range o.Options {
		if text := o.values.Text[spec.Name]; text != "" && !spec.Personal {
			query.Set(spec.Name, text)
		}
	}
	return strings.TrimSuffix("make="+o.Name+"&"+query.Encode(), "&")
}

// command is what gives the same files in a terminal.
func (o order) command() string {
	texts := maps.Clone(o.values.Text)
	for name, input := range o.values.Inputs {
		texts[name] = input.Name
	}
	line := []string{"printkit", o.Name}
	for _, spec := range o.Options {
		switch text := texts[spec.Name]; {
		case text == "":
		case spec.Argument:
			line = append(line, quoted(text))
		case spec.Kind == option.Switch && text == "true":
			line = append(line, "--"+spec.Name)
		case spec.Kind == option.Switch:
			line = append(line, "--"+spec.Name+"="+quoted(text))
		default:
			line = append(line, "--"+spec.Name, quoted(text))
		}
	}
	return strings.Join(line, " ")
}

var needsNoQuotes = regexp.MustCompile(`^[\w.,-]+$`)

// quoted prefers double quotes, which Windows reads too.
func quoted(text string) string {
	switch {
	case needsNoQuotes.MatchString(text):
		return text
	case !strings.ContainsAny(text, "\"$`\\!"):
		return `"` + text + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
