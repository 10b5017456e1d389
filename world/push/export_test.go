package push

func (w *World) SetHeat(c Cell, heat Heat) { w.setHeat(c, heat) }

func (p *Player) Skinned() bool { return p.hasSkin() }
