package arena

import (
	"slices"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/front/arena/cards"
)

func (c *controller) build() cards.Build {
	return cards.Build{Theme: &c.Window.Theme, World: c.world, Ship: c.ship()}
}

// ExtendPause is part of front.PauseExtender.
func (c *controller) ExtendPause(menu *ui.Menu) {
	if !c.build().Empty() {
		menu.Aside = c.summarizeBuild
		menu.InsertBeforeLast(c.buildItem())
	}
}

// extendResults adds an item only where the build cannot stand beside the menu, since its row is the score's.
func (c *controller) extendResults(menu *ui.Menu) {
	if c.build().Empty() {
		return
	}
	menu.Aside = c.summarizeBuild
	if !menu.AsideFits() {
		item := c.buildItem()
		item.Hint = ""
		// The last two items are the way out and the next thing to try.
		menu.Items = slices.Insert(menu.Items, len(menu.Items)-2, item)
	}
}

func (c *controller) summarizeBuild(width, rows int) []string { return c.build().Summary(width, rows) }

func (c *controller) buildItem() ui.Item {
	const width = 62
	open := func() {
		c.Window.Push(&ui.Menu{Window: c.Window, Title: "BUILD", Width: width, Items: c.build().Items()})
	}
	return ui.Item{Label: "Build", Hint: "What each upgrade does", Select: open}
}
