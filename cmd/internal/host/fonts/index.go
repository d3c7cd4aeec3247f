package fonts

import (
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
)

// installed lists the computer's fonts. That takes seconds, so go-text keeps the list in the cache folder.
// If it cannot write there it drops the whole list, and will not try again; then we read the fonts ourselves.
func installed() []fontscan.Footprint {
	quiet := log.New(io.Discard, "", 0)
	if cache, err := os.UserCacheDir(); err == nil {
		if index, err := fontscan.SystemFonts(quiet, filepath.Join(cache, "printkit")); err == nil && len(index) > 0 {
			return index
		}
	}
	folders, _ := fontscan.DefaultFontDirectories(quiet) // without any, a character is reported as missing
	return scan(folders)
}

// scan passes over whatever it cannot read as a font.
func scan(folders []string) []fontscan.Footprint {
	var index []fontscan.Footprint
	seen := map[string]bool{} // one folder may lie inside another
	for _, folder := range folders {
		// The separator makes the walk enter a folder that is a link.
		_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && !seen[path] {
				seen[path] = true
				index = append(index, footprints(path)...)
			}
			return nil
		})
	}
	return index
}

func footprints(path string) []fontscan.Footprint {
	var all []fontscan.Footprint
	eachFont(path, func(at fontscan.Location, loader *opentype.Loader) {
		characters, err := charactersOf(loader)
		if err != nil {
			return
		}
		description, _ := font.Describe(loader, nil)
		family := font.NormalizeFamily(description.Family)
		all = append(all, fontscan.Footprint{Location: at, Family: family, Aspect: description.Aspect, Runes: characters})
	})
	return all
}

func charactersOf(loader *opentype.Loader) (fontscan.RuneSet, error) {
	raw, err := loader.RawTable(opentype.MustNewTag("cmap"))
	if err != nil {
		return nil, err
	}
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return nil, err
	}
	cmap, _, err := font.ProcessCmap(table, tables.FPNone)
	if err != nil {
		return nil, err
	}
	var characters fontscan.RuneSet
	for all := cmap.Iter(); all.Next(); {
		r, _ := all.Char()
		characters.Add(r)
	}
	return characters, nil
}

// load gives nil for a font that is gone or damaged.
func load(location fontscan.Location) *font.Font {
	var loaded *font.Font
	eachFont(location.File, func(at fontscan.Location, loader *opentype.Loader) {
		if at.Index != location.Index {
			return
		}
		if parsed, err := font.NewFont(loader); err == nil {
			loaded = parsed
		}
	})
	return loaded
}

// eachFont visits the fonts in a file, which may be a collection.
func eachFont(path string, visit func(fontscan.Location, *opentype.Loader)) {
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer func() { _ = file.Close() }()     // it was only read
	loaders, _ := opentype.NewLoaders(file) // another kind of file has none
	for i, loader := range loaders {
		visit(fontscan.Location{File: path, Index: uint16(i)}, loader)
	}
}
