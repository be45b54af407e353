package main

import (
	"bbs.example/master"
	"bbs.example/master/facts"
	"bbs.example/master/persona"
	"bbs.example/master/settings"
)

func helpContents() master.Contents {
	return master.Contents{
		Settings: settings.Board{Name: "Pocket BBS", Synonyms: [][]string{{"wall", "graffiti"}}},
		Persona:  &persona.Persona{Name: "Pip", Greeting: "What would you like to know?"},
		Facts: []facts.Fact{
			{
				Title: "Reading the wall", Keys: []string{"wall", "read wall"},
				Text: "Press R on the main menu to read the wall.",
			},
			{
				Title: "Posting", Keys: []string{"post", "write on wall"},
				Text: "Press P on the main menu to post one line.",
			},
			{Title: "Logging off", Keys: []string{"log off", "hang up"}, Text: "Press G on the main menu to log off."},
		},
	}
}
