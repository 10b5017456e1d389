package tanks

func (w *World) SeatOf(tank int) int { return w.seatOf(tank) }
