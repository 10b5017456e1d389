package probe

import (
	"strings"

	"neonbreak/term"
)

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
