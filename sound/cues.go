package sound

// Cue is one sound effect.
type Cue *recipe

// recipe is the tones that a cue plays together, and how it shares the mix with the others.
type recipe struct {
	tones []Tone
	role  role
}

type role uint8

const (
	ordinaryRole role = iota
	chatterRole
	alertRole
	arrivalRole
)

func ordinary(tones []Tone) Cue { return &recipe{tones, ordinaryRole} }

// Chatter makes a cue that comes many times a second. It gets quieter as it gets denser, and gives way to alerts.
func Chatter(tones []Tone) Cue { return &recipe{tones, chatterRole} }

// alert makes a cue that must be heard, so it has voices that no other cue can take.
func alert(tones []Tone) Cue { return &recipe{tones, alertRole} }

// arrival makes an alert that plays once for a whole crowd.
func arrival(tones []Tone) Cue { return &recipe{tones, arrivalRole} }

// Arpeggio plays a tone at each pitch in turn, step seconds apart.
func Arpeggio(model Tone, step float64, pitches ...float64) []Tone {
	tones := make([]Tone, len(pitches))
	for i, hz := range pitches {
		tones[i] = model
		tones[i].Hz = hz
		tones[i].Delay = model.Delay + step*float64(i)
	}
	return tones
}
