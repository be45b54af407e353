package master_test

import (
	"context"
	"fmt"
	"log"

	"bbs.example/master"
	"bbs.example/master/data"
)

func Example() {
	board, err := master.Open(data.Starter(), master.Config{}) // or os.DirFS("myboard")
	if err != nil {
		log.Fatal(err)
	}
	defer board.Close()

	answer := board.Ask(context.Background(), master.Question{Text: "how do I get out of here?"})
	fmt.Println(answer.Kind, "-", answer.Text)
	// Output: verbatim - Press G on any menu to log off.
}
