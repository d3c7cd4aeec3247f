package web

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"printkit/internal/fault"
	"printkit/internal/message"
)

// problem is a fault as the page shows it: beside its field, if it has one.
type problem struct {
	Field   string `json:"field,omitempty"`
	Message string `json:"message"`
}

func (v voice) problem(err error) (status int, p problem) {
	if _, is := errors.AsType[*http.MaxBytesError](err); is {
		return http.StatusRequestEntityTooLarge, problem{Message: v.Say("too-large")}
	}
	mistake, is := errors.AsType[*fault.Error](err)
	if !is {
		return http.StatusBadRequest, problem{Message: err.Error()}
	}
	p = problem{mistake.Option, sentence(v.say(mistake.Cause)) + " " + sentence(v.say(mistake.WayOut))}
	if mistake.Line > 0 {
		p.Message = v.say(message.New("general.on-line", message.Number("line", mistake.Line))) + " " + p.Message
	}
	return http.StatusUnprocessableEntity, p
}

// sentence gives a message its capital and full stop.
func sentence(text string) string {
	letters := []rune(text)
	if len(letters) == 0 {
		return ""
	}
	if !strings.ContainsRune(".?!", letters[len(letters)-1]) {
		letters = append(letters, '.')
	}
	return strings.ToUpper(string(letters[0])) + string(letters[1:])
}

func refuse(w http.ResponseWriter, status int, p problem) { sendJSON(w, status, reply{Problem: &p}) }

func sendJSON(w http.ResponseWriter, status int, answer reply) {
	w.Header().Set("Content-Type", mediaTypes[".json"])
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer) // the browser has gone, and wants no answer
}
