// Plays Master Word with the client that openapi-generator makes for Go.
package main

import (
	"context"
	"fmt"
	"net/http"
	"os"

	api "parlour"
)

const large = int64(1) << 40

func must[T any](value T, _ *http.Response, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func holder(seat *api.Seat) context.Context {
	return context.WithValue(context.Background(), api.ContextAccessToken, seat.Token)
}

func main() {
	settings := api.NewConfiguration()
	settings.Servers = api.ServerConfigurations{{URL: os.Args[1]}}
	client, anybody := api.NewAPIClient(settings), context.Background()
	send := func(seat *api.Seat, action api.Action) *api.MasterWordView {
		return must(client.PlayAPI.Act(holder(seat), seat.Code).Action(action).Execute()).MasterWordView
	}

	deck := must(client.DecksAPI.UploadDeck(anybody).Kind("words").Body("hint,word\nBird,Puffin\n").Execute())
	options := api.NewMasterWordOptions()
	options.SetDeck(deck.Id)
	options.SetSeconds(600)
	options.SetSeed(large)
	creation := api.NewMasterWordCreateRequest("master_word", "Al")
	creation.SetSide("guide")
	creation.SetOptions(*options)
	al := must(client.SessionsAPI.CreateSession(anybody).CreateRequest(api.CreateRequest{MasterWordCreateRequest: creation}).Execute())
	join := func(name string) *api.Seat {
		return must(client.SessionsAPI.JoinSession(anybody, al.Code).JoinRequest(*api.NewJoinRequest(name)).Execute())
	}
	bo, cy := join("Bo"), join("Cy")

	change := api.NewMasterWordOptions()
	change.SetGraceSeconds(7)
	setOptions := api.NewSessionSetOptions("session.set_options", api.SessionSetOptionsOptions{MasterWordOptions: change})
	shown := send(al, api.Action{SessionSetOptions: setOptions}).Options
	fmt.Println("options", shown.GetSeconds(), shown.GraceSeconds)
	start := api.Action{SessionStart: api.NewSessionStart("session.start")}
	_, _, err := client.PlayAPI.Act(holder(bo), al.Code).Action(start).Execute()
	fmt.Println("refused", err.(*api.GenericOpenAPIError).Model().(api.Problem).Code)

	send(al, start)
	begun := send(al, api.Action{MasterWordBegin: api.NewMasterWordBegin("master_word.begin")})
	fmt.Println("word", begun.State.Get().GetWord())
	for _, seeker := range []*api.Seat{bo, cy} {
		send(seeker, api.Action{MasterWordClue: api.NewMasterWordClue("master_word.clue", "Flies")})
		send(seeker, api.Action{MasterWordPass: api.NewMasterWordPass("master_word.pass")})
	}
	send(al, api.Action{MasterWordTokens: api.NewMasterWordTokens("master_word.tokens", 2)})
	send(bo, api.Action{MasterWordSolution: api.NewMasterWordSolution("master_word.solution", "Puffin")})
	fmt.Println("status", must(client.PlayAPI.GetView(holder(cy), al.Code).After(large).Execute()).MasterWordView.Status)

	fmt.Print("record")
	for _, entry := range must(client.PlayAPI.GetRecord(holder(cy), al.Code, 1).Execute()).MasterWordRecord.Actions {
		fmt.Print(" ", entry.Action.Get().GetActualInstance().(interface{ GetType() string }).GetType())
	}
	fmt.Println()
}
