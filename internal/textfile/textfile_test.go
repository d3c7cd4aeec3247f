package textfile

import (
	"strings"
	"testing"
)

func TestEncodingsGiveOneText(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8": "Zoë Š\nAl\n", "BOM and CRLF": "\uFEFFZoë Š\r\nAl\r\n", "old Mac lines": "Zoë Š\rAl\r",
		"decomposed": "Zoe\u0308 S\u030C\nAl\n", "Windows-1252": "Zo\xEB \x8A\r\nAl\r\n",
		"UTF-16LE":          "\xFF\xFEZ\x00o\x00\xEB\x00 \x00\x60\x01\n\x00A\x00l\x00\n\x00",
		"UTF-16BE, no mark": "\x00Z\x00o\x00\xEB\x00 \x01\x60\x00\n\x00A\x00l\x00\n",
	} {
		if got, err := Decode(name, []byte(data), Unstated); got.Body != "Zoë Š\nAl\n" || err != nil {
			t.Errorf("%s: %q, %v", name, got.Body, err)
		}
	}
}

func TestWhatWouldBeMisreadIsRefused(t *testing.T) {
	for data, want := range map[string]string{
		"Zoë\nJ\xF6rn\n": "f:2:", "\uFEFFAl\nJ\xF6rn": "f:2:", "%PDF\x01\x02\x00": "not a text file",
	} {
		if _, err := Decode("f", []byte(data), Unstated); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", data, err, want)
		}
	}
}
