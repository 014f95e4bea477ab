package repl

import (
	"strings"

	"parlor/internal/game"
	"parlor/internal/play/session"
	"parlor/prompt"
	"parlor/render"
)

// A jsonPrinter prints one object for each line, once the whole reply is known.
type jsonPrinter struct{}

func (jsonPrinter) remarks(*session.Round, *session.Reply, *prompt.Output) {}

func (jsonPrinter) waiting(_ *session.Round, reply *session.Reply, notice string, _ *prompt.Output) {
	reply.Notes = append(reply.Notes, notice)
}

func (jsonPrinter) leave(*session.Round, *prompt.Output) {}

func (jsonPrinter) answer(round *session.Round, reply *session.Reply, _ int, out *prompt.Output) {
	object, err := round.Game().JSON(sharedKeys(round, reply))
	if err != nil {
		panic(err) // only a NaN can fail, and no game has one
	}
	out.Print(jsonLine(object))
}

func sharedKeys(round *session.Round, reply *session.Reply) *game.CommonKeys {
	keys := &game.CommonKeys{
		Over:   round.Game().Over(),
		Played: append([]string{}, reply.Played...), // never null
		Moves:  reply.Moves,
		Review: reply.Mistakes,
		Why:    reply.Why,
		Proof:  reply.Proof,
		Text:   commandText(round, reply),
		Notes:  reply.Notes,
	}
	round.Mode.AddKeys(keys)
	if why := round.WhyGone(); why != "" {
		keys.Notes = append(keys.Notes, why)
	}
	if keys.Over {
		keys.Result = round.Game().Outcome().Result
	}
	if refusal := reply.Refusal; refusal != nil {
		keys.Error = refusal.Code
		keys.Message = refusal.Message
	}
	if hint := reply.Hint; hint != nil {
		keys.Hint = hint.Move
		keys.Reason = hint.Reason
		keys.Estimate = &hint.Estimate
		keys.Risk = hint.Risk
	}
	seedIsRevealed := round.Ranking.SecretSeed && keys.Over
	if reply.Heading != "" || seedIsRevealed {
		keys.Seed = round.Mode.Seed()
	}
	return keys
}

// commandText returns what a command printed that has no key of its own.
func commandText(round *session.Round, reply *session.Reply) string {
	printed := passage{paragraphs: reply.Text}.Append(nil, nil)
	picture := reply.Picture
	if reply.Command && reply.Redraw && len(reply.Played) == 0 {
		picture = round.CurrentPicture() // it can show more than the key board does, as under cheat
	}
	if picture != nil && reply.Hint == nil && reply.Why == nil { // those have keys for what it marks
		printed = picture.Append(printed, nil)
	}
	return strings.TrimSuffix(string(printed), "\n")
}

// A jsonLine is printed as it is, with no colour.
type jsonLine []byte

func (l jsonLine) Append(out []byte, _ *render.Palette) []byte {
	out = append(out, l...)
	return append(out, '\n')
}
