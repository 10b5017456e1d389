package probe

import (
	"strings"

	"neonbreak/term"
)

// Relayed is a sender for the terminal outside a multiplexer.
type Relayed interface {
	// Relay has the multiplexer pass a question on, and not answer it.
	Relay(question string) string
}

// ForgetImages drops all that is known of the terminal's images, and returns what releases its sender.
func (p *Probe) ForgetImages() (release string) {
	if sender := p.Sender(); sender != nil {
		release = sender.Release()
	}
	p.senders, p.awaitsImages = nil, false
	p.Images, p.ImageWay, p.ImageErr, p.ImagesTooSlow = Unknown, "", nil, false
	return release
}

// AskImages asks about each way to send images in turn, until the terminal confirms one.
func (p *Probe) AskImages(senders ...term.ImageSender) string {
	if p.printsQuestions {
		senders = nil
	}
	for i, sender := range senders {
		query, err := sender.Query()
		p.ImageErr = err
		if err == nil {
			p.senders = senders[i:]
			p.Images = Unknown
			p.awaitsImages = true
			if relayed, ok := sender.(Relayed); ok {
				return query + relayed.Relay(askAttributes)
			}
			return query + askAttributes
		}
	}
	p.senders = nil
	p.Images = Unsupported
	return ""
}

// Sender is the way that is being asked about or has been confirmed, or else nil.
func (p *Probe) Sender() term.ImageSender {
	if len(p.senders) == 0 {
		return nil
	}
	return p.senders[0]
}

func (p *Probe) learnImages(answer string) string {
	if !p.awaitsImages {
		return ""
	}
	sender := p.Sender()
	confirmed := sender.Confirms(answer)
	isAttributes := strings.HasPrefix(answer, "\x1b[?") && strings.HasSuffix(answer, "c")
	if !confirmed && !isAttributes {
		return ""
	}
	p.awaitsImages = false
	if !confirmed {
		return sender.Release() + p.AskImages(p.senders[1:]...)
	}
	p.Images = Supported
	p.ImageWay = sender.Name()
	return sender.Release()
}
