package bitmap

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"printkit/internal/testtool"
)

func TestAPictureWithoutRoomIsReadAgain(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, 3, 2))); err != nil {
		t.Fatal(err)
	}
	reads := 0
	read := func() ([]byte, error) { //nolint:unparam // the store asks for this type
		reads++
		return file.Bytes(), nil
	}
	var store Store
	load := func(path string) []byte {
		picture, err := store.Image(path, read)
		if err != nil {
			t.Fatal(err)
		}
		data, err := picture.Bytes()
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	held := load("held.png")
	load("held.png")
	if reads != 1 {
		t.Errorf("a picture that is held was read %d times", reads)
	}

	store.held = mostHeld
	if again := load("spare.png"); reads != 3 || !bytes.Equal(again, held) || store.held != mostHeld {
		t.Errorf("after %d reads the store holds %d bytes; the same picture came back: %t", reads, store.held, bytes.Equal(again, held))
	}

	file.WriteString("edited")
	picture, _ := store.Image("spare.png", read)
	if _, err := picture.Bytes(); !testtool.Refused(t, err) || !strings.Contains(err.Error(), "spare.png: the picture was changed") {
		t.Errorf("a picture that changed during the run: %v", err)
	}
}

func TestOnlyACostlyPictureMakesTheStoreDropOthers(t *testing.T) {
	photograph := &picture{data: make([]byte, mostHeld/4)}
	store := Store{pictures: map[string]*picture{"a.png": photograph}, held: mostHeld / 4}
	store.makeRoom(mostWhole)
	if photograph.data == nil {
		t.Error("a picture was dropped although there was room")
	}
	store.makeRoom(300 << 20)
	if photograph.data != nil || store.held != 0 {
		t.Errorf("the store still holds %d bytes", store.held)
	}
}
