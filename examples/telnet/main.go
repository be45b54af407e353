// Command telnet is a tiny board with the help character embedded in it.
//
//	go run ./examples/telnet
//	telnet 127.0.0.1 2323
package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"os"
	"strings"
	"time"

	"bbs.example/master"
	"bbs.example/master/data"
	"bbs.example/master/llm"
)

func main() {
	address := flag.String("listen", "127.0.0.1:2323", "where callers connect")
	flag.Parse()

	board, err := master.Open(data.Starter(), master.Config{LLM: llm.Settings{URL: os.Getenv("BBS_LLM_URL")}})
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	log.Println("listening on", listener.Addr())
	for {
		conn, err := listener.Accept()
		if err != nil {
			log.Fatal(err)
		}
		go call(conn, board)
	}
}

// call talks with one caller. It negotiates nothing, so the caller's client edits and echoes each line.
func call(conn net.Conn, board *master.Board) {
	defer conn.Close()
	fmt.Fprint(conn, "Copper Kettle BBS. Ask anything, or G to log off.\r\n> ")
	lines := bufio.NewScanner(conn)
	for conn.SetDeadline(time.Now().Add(5*time.Minute)) == nil && lines.Scan() {
		if strings.EqualFold(strings.TrimSpace(lines.Text()), "g") {
			return
		}
		patience, stop := context.WithTimeout(context.Background(), 10*time.Second)
		answer := board.Ask(patience, master.Question{Text: lines.Text()})
		stop()
		fmt.Fprintf(conn, "%s\r\n> ", answer.Text)
	}
}
