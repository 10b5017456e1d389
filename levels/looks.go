package levels

// Shapes lists the shapes that an enemy can have.
func Shapes() []string {
	return []string{
		"square", "chevron", "orb", "cross", "wave", "dart", "turret", "star", "cluster", "mite",
		"diamond", "lance", "target", "warden", "hive", "core",
	}
}

// Colours lists the colours that an enemy, a power-up or a wall can have. Cyan
// and orange are not among them: they belong to the player and to enemy bullets.
func Colours() []string {
	return []string{"pink", "yellow", "violet", "green", "red", "sky", "lime", "teal", "rose", "blue", "white"}
}

// Tunes lists the music that an arena can have.
func Tunes() []string { return []string{"grid", "foundry", "void", "boss", "title"} }
