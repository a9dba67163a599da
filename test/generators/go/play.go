package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func ptr[T any](value T) *T { return &value }

// quicktype makes only the models, so this is the whole client. A nil body makes it a GET.
func call[Reply any](path string, body any) (reply Reply) {
	method, sent := "GET", []byte(nil)
	if body != nil {
		method, sent = "POST", must(json.Marshal(body))
	}
	request := must(http.NewRequest(method, os.Getenv("UMPIRE_URL")+"/v1/"+path, bytes.NewReader(sent)))
	request.Header.Set("Authorization", "Bearer "+os.Getenv("UMPIRE_KEY"))
	request.Header.Set("X-Player", "ada")
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	if _, isProblem := any(reply).(Problem); isProblem != (response.StatusCode >= 400) {
		log.Fatalf("%s %s gave %s", path, sent, response.Status)
	}
	must(0, json.NewDecoder(response.Body).Decode(&reply))
	return reply
}

func playCodebreaker() {
	game := call[CodebreakerGame]("codebreaker/games", NewCodebreakerGame{Preset: ptr(Wordle), Seed: ptr("clients")})
	path := "codebreaker/games/" + game.ID
	refusal := call[Problem](path+"/moves", CodebreakerMoveRequest{Guess: &CodebreakerCode{String: ptr("qqqqq")}})
	fmt.Println("refused:", refusal.Code)
	for game.FinishedAt == nil {
		hint := call[CodebreakerHint](path+"/hint", CodebreakerHintRequest{Tier: ptr[int64](2)})
		game = call[CodebreakerMoveReply](path+"/moves", CodebreakerMoveRequest{Guess: hint.Move.Guess}).Game
	}
}

func playScoundrel() {
	game := call[ScoundrelGame]("scoundrel/games", NewScoundrelGame{Seed: ptr("clients")})
	for game.FinishedAt == nil {
		move := game.State.LegalMoves[0].Move
		request := ScoundrelMoveRequest{Type: &move.Type, Card: move.Card, Weapon: move.Weapon}
		game = call[ScoundrelMoveReply]("scoundrel/games/"+game.ID+"/moves", request).Game
	}
}

func playStealth() {
	layout := StealthLayout{
		Grid: []string{"S...#", ".#...", "...#G", "#####", "....."},
		Guards: []StealthPost{
			{Type: "rotating", Row: ptr[int64](0), Col: ptr[int64](2), Facing: ptr(Up)},
			{Type: "static", Row: ptr[int64](4), Col: ptr[int64](0), Radius: ptr[int64](1)},
		},
	}
	game := call[StealthGame]("stealth/games", NewStealthGame{Layout: &layout})
	for _, move := range call[StealthSolution]("stealth/solve", StealthSolveRequest{Layout: layout}).Moves {
		request := StealthMoveRequest{Type: ptr(move.Type), Direction: move.Direction}
		call[StealthMoveReply]("stealth/games/"+game.ID+"/moves", request)
	}
}

func playWavingHands() {
	options := NewWavingHandsGame{Opponents: []Opponent{{Type: "bot"}}, Seed: ptr("clients")}
	game := call[WavingHandsGame]("waving-hands/games", options)
	for game.FinishedAt == nil {
		stab := WavingHandsMoveRequest{Left: ptr[WavingHandsGesture](">"), Right: ptr[WavingHandsGesture]("W")}
		game = call[WavingHandsMoveReply]("waving-hands/games/"+game.ID+"/moves", stab).Game
	}
}

func main() {
	playCodebreaker()
	playScoundrel()
	playStealth()
	playWavingHands()
	games := call[GameList]("games?ended=true", nil).Items
	for index := range games {
		game := games[len(games)-1-index]
		fmt.Printf("%s: %s at step %d\n", game.Kind, game.Status, game.Step)
	}
}
