package app

import (
	"errors"

	"printkit/internal/roster"
)

// Class is what was made of a class list: its names, or else a question.
type Class struct {
	Count    string    `json:"count"`
	Names    []string  `json:"names"`
	Notes    []string  `json:"notes"`
	Question *Question `json:"question,omitempty"`
}

// Question shows the first rows of a list that can be read in several ways. The preview's Problem words it.
type Question struct {
	Columns []string      `json:"columns"`
	Rows    []QuestionRow `json:"rows"`
	Answers []Answer      `json:"answers"`
}

// QuestionRow is one row of the user's file.
type QuestionRow struct {
	Number int      `json:"number"`
	Cells  []string `json:"cells"`
}

// Answer is a value for a field of the form that settles a question.
type Answer struct {
	Field string `json:"field"`
	Value string `json:"value"`
	Label string `json:"label"`
}

// class is nil without a list that can be read; the printable itself reports why.
func (v Voice) class(list roster.List, err error) *Class {
	if asked, is := errors.AsType[*roster.Question](err); is {
		return &Class{Count: v.sentence(asked.Fault.Cause), Question: v.question(asked)}
	}
	if err != nil || len(list.Pupils) == 0 {
		return nil
	}
	reading := list.Reading("")
	return &Class{Count: v.say(reading.Summary), Names: list.Names(), Notes: v.sentences(reading.Details)}
}

func (v Voice) question(asked *roster.Question) *Question {
	question := &Question{Columns: asked.Columns}
	for _, row := range asked.Rows {
		question.Rows = append(question.Rows, QuestionRow{row.Number, row.Cells})
	}
	for _, answer := range asked.Answers {
		label := v.Label(answer.Option) + " " + answer.Value + " → " + v.say(answer.Result())
		question.Answers = append(question.Answers, Answer{answer.Option, answer.Value, label})
	}
	return question
}
